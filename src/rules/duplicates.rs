//! One call that reaches the same pool bytes through two tiles.

use std::collections::BTreeMap;

use super::{
    RuleContext,
    access::{Access, Role, Touch, WriteSource},
};
use crate::{
    report::{Detail, Finding},
    state::Gpu,
    tile_pool::{ByteSet, Contents, NewBytes, PageId},
};

/// The touches on each page that more than one resource tile maps.
fn by_shared_page<'a>(gpu: &Gpu, access: &'a Access) -> BTreeMap<PageId, Vec<&'a Touch>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for touch in access.with_bytes() {
        if let Some(id) = touch.page()
            && let page = &gpu.memory[id]
            && page.mappings > 1
            && page.is_tracked()
        {
            groups.entry(id).or_default().push(touch);
        }
    }
    groups
}

pub(super) fn overlapping_copy(context: &RuleContext<'_>) -> Option<Finding> {
    let source =
        context.work.read.filter(|read| read.role == Role::CopySource && context.access.role.writes())?;
    let sources = by_shared_page(context.gpu, source);
    context.access.touches.iter().enumerate().find_map(|(nth, touch)| {
        let candidates = sources.get(&touch.page()?)?;
        let written = context.access.moved_bytes(nth);
        let is_other_tile =
            |read: &Touch| (source.resource, read.tile()) != (context.access.resource, touch.tile());
        let read = candidates.iter().find(|read| is_other_tile(read) && written.intersects(read.span()))?;
        let other = context.gpu[source.resource].identity().tile(read.tile());
        Some(context.finding(touch.tile(), Detail::Overlap).with_other(other))
    })
}

/// Bytes of one page that a write leaves undefined by reaching them twice.
#[derive(Debug)]
pub(crate) struct Conflict {
    pub touch: Touch,
    pub page: PageId,
    pub bytes: ByteSet,
    /// The two tiles to blame. `None` if they differ only in padding, or where one is undefined.
    culprits: Option<[u32; 2]>,
}

pub(super) fn duplicate_write(context: &RuleContext<'_>) -> Option<Finding> {
    let conflicts = context.access.role.writes().then_some(context.work.conflicts)?;
    let [first, second] = conflicts.iter().find_map(|conflict| conflict.culprits)?;
    let detail = Detail::Duplicate { renders: context.access.role == Role::Render };
    Some(context.finding(second, detail).with_other(context.resource.identity().tile(first)))
}

pub(crate) fn find_conflicts(gpu: &Gpu, write: &Access, supply: &dyn WriteSource) -> Vec<Conflict> {
    if write.touches.len() < 2 {
        return Vec::new();
    }
    let conflict_on = |(page, touches): (PageId, Vec<&Touch>)| {
        let touch = **touches.iter().find(|touch| touch.tile() != touches[0].tile())?;
        let mut conflict = Conflict { touch, page, bytes: ByteSet::default(), culprits: None };
        if write.role == Role::Render {
            touches.iter().for_each(|touch| conflict.bytes.insert(touch.span().ranges()));
            conflict.culprits = Some([touches[0].tile(), touch.tile()]);
        } else {
            compare_writes(gpu, write, &touches, supply, &mut conflict);
        }
        (!conflict.bytes.is_empty()).then_some(conflict)
    };
    by_shared_page(gpu, write).into_iter().filter_map(conflict_on).collect()
}

/// Plays the touches onto a blank tile, comparing each with what the earlier ones left.
fn compare_writes(
    gpu: &Gpu,
    write: &Access,
    touches: &[&Touch],
    supply: &dyn WriteSource,
    conflict: &mut Conflict,
) {
    let tiling = gpu[write.resource].tiling();
    let (mut so_far, mut written, mut real) = (Contents::default(), ByteSet::default(), ByteSet::default());
    for (nth, touch) in touches.iter().enumerate() {
        let mut next = Contents::default();
        next.write(touch.span(), supply.new_bytes(touch));
        real.insert(write.real_span(tiling, touch).ranges());
        for overlap in touch.span().ranges().flat_map(|range| written.within(range)) {
            conflict.bytes.insert(so_far.defined.gaps(overlap.clone()));
            for differing in so_far.differences(&next, overlap, tiling.element.sample_bytes) {
                if conflict.culprits.is_none() && real.within(differing.clone()).next().is_some() {
                    let reaches = |other: &&&Touch| {
                        ByteSet::from(other.span()).within(differing.clone()).next().is_some()
                    };
                    conflict.culprits =
                        touches[..nth].iter().rfind(reaches).map(|other| [other.tile(), touch.tile()]);
                }
                conflict.bytes.insert([differing]);
            }
        }
        if conflict.bytes.is_all() && conflict.culprits.is_some() {
            return;
        }
        written.insert(touch.span().ranges());
        so_far.write(touch.span(), NewBytes::Tile(next));
    }
}
