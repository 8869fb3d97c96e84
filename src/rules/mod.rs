//! Judges an access against the rules. Nothing here changes any state.
//!
//! Each rule is a function that looks at the tiles which the access touches, and at nothing else,
//! and returns the first fault that it finds.

mod access;
mod aliasing;
mod duplicates;
mod layouts;
mod ordering;
mod residency;
mod targets;

use std::sync::Arc;

pub(crate) use access::*;
#[cfg(feature = "sampling")]
pub(crate) use aliasing::faults_in_bytes;
pub(crate) use aliasing::unreadable_bytes;
pub(crate) use duplicates::{Conflict, find_conflicts};
pub(crate) use layouts::shares_data;
pub(crate) use ordering::mapping_in_flight;
pub(crate) use targets::valid_coverage;

use crate::{
    report::{Call, Detail, Finding, Level, Levels, Report, Rule},
    state::{Gpu, PastAccess},
    tile_pool::{Page, UsedPage},
    tiled_resource::TiledResource,
};

type Check = fn(&RuleContext<'_>) -> Option<Finding>;

/// In order of precedence.
const CHECKS: [(Rule, Check); 17] = [
    (Rule::PartialMipTail, residency::partial_mip_tail),
    (Rule::NullAccess, residency::null_access),
    (Rule::ReleasedHeapAccess, residency::released_heap_access),
    (Rule::BufferTextureSwitch, residency::buffer_texture_switch),
    (Rule::OverlappingCopy, duplicates::overlapping_copy),
    (Rule::MissingBarrier, ordering::missing_barrier),
    (Rule::StaleRenderTarget, targets::stale_render_target),
    (Rule::RenderedAlias, aliasing::rendered_alias),
    (Rule::IncompatibleAlias, aliasing::incompatible_alias),
    (Rule::UndefinedContents, aliasing::undefined_contents),
    (Rule::UndefinedCopy, aliasing::undefined_copy),
    (Rule::DuplicateWrite, duplicates::duplicate_write),
    (Rule::MissingSubresourceBarrier, ordering::missing_subresource_barrier),
    (Rule::PossibleNullAccess, residency::possible_null_access),
    (Rule::NoOverwriteHazard, ordering::no_overwrite_hazard),
    (Rule::UnorderedRecycle, ordering::unordered_recycle),
    (Rule::RecycledTileRead, aliasing::recycled_tile_read),
];

const _: () = {
    let mut next = 1;
    while next < CHECKS.len() {
        assert!((CHECKS[next - 1].0 as u8) < CHECKS[next].0 as u8, "the table of rules sets the order");
        next += 1;
    }
};

/// All that one call does to memory.
#[derive(Clone, Copy, Default)]
pub(crate) struct Accesses<'a> {
    pub read: Option<&'a Access>,
    pub write: Option<&'a Access>,
    /// Where the write disagrees with itself.
    pub conflicts: &'a [Conflict],
    pub no_overwrite: bool,
}

/// The warnings that the work raises, or its first error.
pub(crate) fn judge(gpu: &Gpu, call: &Arc<Call>, work: Accesses<'_>) -> Result<Vec<Report>, Box<Report>> {
    let scenes = [work.read, work.write].map(|access| {
        let access = access.filter(|access| !(access.touches.is_empty() && access.possible.is_empty()))?;
        let resource = &gpu[access.resource];
        Some(RuleContext { gpu, work, access, resource, levels: gpu.levels(resource) })
    });
    let mut warnings = Vec::new();
    for (rule, check) in CHECKS {
        for context in scenes.iter().flatten() {
            let level = context.levels[rule];
            if level != Level::Off
                && let Some(finding) = check(context)
            {
                let report = Report::new(rule, level, call, finding);
                if level == Level::Error {
                    return Err(Box::new(report));
                }
                warnings.push(report);
            }
        }
    }
    Ok(warnings)
}

/// One access, and everything that a rule may look at.
struct RuleContext<'a> {
    gpu: &'a Gpu,
    work: Accesses<'a>,
    access: &'a Access,
    resource: &'a TiledResource,
    levels: Levels,
}

impl<'a> RuleContext<'a> {
    fn page(&self, touch: &Touch) -> Option<&'a Page> {
        touch.page().map(|page| &self.gpu.memory[page])
    }

    /// The touches on which the rules about contents, aliases and barriers are judged.
    fn on_real_memory(&self) -> impl Iterator<Item = (&'a Touch, &'a Page)> {
        let mapped = self.access.touches.iter().filter_map(|touch| Some((touch, self.page(touch)?)));
        mapped.filter(|(_, page)| page.is_tracked())
    }

    /// Those of them whose page has been accessed before.
    fn on_used_memory(&self) -> impl Iterator<Item = (&'a Touch, &'a UsedPage)> {
        self.on_real_memory().filter_map(|(touch, page)| Some((touch, page.used.as_deref()?)))
    }

    fn finding(&self, tile: u32, detail: Detail) -> Finding {
        Finding {
            tile: Some(tile),
            pool_tile: { self.resource.entry(tile).page }.map(|page| self.gpu.memory[page].name.clone()),
            writes: self.access.role.writes(),
            ..Finding::new(self.resource.identity(), detail)
        }
    }

    /// A finding that names both sides.
    fn clash(&self, touch: &Touch, earlier: &PastAccess, detail: Detail) -> Finding {
        self.finding(touch.tile(), detail).after(&earlier.call).with_other(earlier.resource_tile())
    }
}
