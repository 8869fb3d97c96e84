//! The dummy tile, which stands behind everything that is not resident.

use super::{
    access::{Role, Touch, WriteSource},
    context::{RuleContext, TileRead},
    layouts::shares_data,
};
use crate::{
    layout::Tiling,
    report::{Detail, Finding},
    tile_pool::{Contents, Page, PageLife},
    types::Fill,
};

pub(super) fn dummy_read(read: &TileRead<'_>) -> Option<Finding> {
    // A copy only carries the bytes along. The report comes where they are used.
    if !read.page.is_dummy() || read.role == Role::CopySource {
        return None;
    }
    Some(read.finding(Detail::DummyRead { was_resident: read.touch.entry.was_ever_uploaded() }))
}

/// A dummy absorbs the pixels that nobody wants, so a depth test or a blend may use what they have left in it.
#[cfg(feature = "sampling")]
pub(crate) fn excused_on_target(page: &Page) -> crate::report::RuleSet {
    use crate::report::{Rule, WhyUndefined};
    let spoiled = page.used.as_ref().and_then(|used| used.writes.spoiled.as_ref());
    let has_collided = spoiled.is_some_and(|spoiled| matches!(spoiled.why, WhyUndefined::DuplicateWrite));
    let rules = [Rule::RenderedAlias].into_iter().chain(has_collided.then_some(Rule::UndefinedContents));
    rules.filter(|_| page.is_dummy()).collect()
}

pub(super) fn dummy_write(context: &RuleContext<'_>) -> Option<Finding> {
    let source = context.call.writes.iter().find(|write| std::ptr::eq(write.access, context.access))?.source;
    let mut dummies =
        context.on_tracked_pages().filter(|(touch, page)| page.is_dummy() && !touch.span().is_empty());
    let (touch, page) =
        dummies.find(|(touch, page)| changes(page, context.resource.tiling(), touch, source))?;
    Some(context.clash(
        touch,
        page.used.as_ref()?.writes.latest.as_ref()?,
        Detail::DummyWritten { was_resident: touch.entry.was_ever_uploaded() },
    ))
}

fn changes(page: &Page, tiling: &Tiling, touch: &Touch, source: &dyn WriteSource) -> bool {
    let Some(used) = page.used.as_deref() else { return false };
    let (span, old, fill) = (touch.span(), &used.contents, source.fill(touch));
    let is_takeover = !span.is_whole() && !old.is_zero() && !shares_data(used, tiling, touch.tile());
    if !old.defined.intersects(span) || is_takeover {
        return is_takeover && !old.defined.is_empty();
    }
    if fill == Some(Fill::UNSPECIFIED) {
        return true;
    }
    let mut new = Contents::default();
    new.write(span, source.new_bytes(touch));
    if new.is_solid(tiling.element.sample_bytes) && page.life.contains(PageLife::ABANDONED) && !old.is_zero()
    {
        return false;
    }
    span.ranges().any(|range| {
        let loses_bytes = new.defined.gaps(range.clone()).any(|gap| old.defined.within(gap).next().is_some());
        loses_bytes || !old.differences(&new, range, tiling.element.sample_bytes).is_empty()
    })
}
