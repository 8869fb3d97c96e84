//! Which rules a call breaks. Each rule is a predicate, and has a row in one of the two tables here.

mod contents;
mod in_flight;
pub mod mappings;
mod ordering;
mod residency;
pub mod streaming;
mod touch;

use tilemu::{Level, Rule};
use touch::IsBroken;
pub use touch::Touch;

use crate::{effect::Effect, state::State};

type TouchRule = fn(&Touch<'_>) -> IsBroken;
/// Gives the resources through which the rule is broken.
type CallRule = fn(&State, &Effect) -> Vec<usize>;

/// Asked of each tile that each access touches.
const TOUCH_RULES: &[(Rule, TouchRule)] = &[
    (Rule::PartialMipTail, residency::partial_mip_tail),
    (Rule::NullAccess, residency::null_access),
    (Rule::ReleasedHeapAccess, residency::released_heap_access),
    (Rule::BufferTextureSwitch, residency::buffer_texture_switch),
    (Rule::OverlappingCopy, contents::overlapping_copy),
    (Rule::StagingHazard, in_flight::staging_hazard),
    (Rule::DummyWrite, streaming::dummy_write),
    (Rule::StaleMappingRead, streaming::stale_mapping_read),
    (Rule::DummyRead, streaming::dummy_read),
    (Rule::NoOverwriteHazard, ordering::no_overwrite_hazard),
    (Rule::MissingBarrier, ordering::missing_barrier),
    (Rule::StaleRenderTarget, contents::stale_render_target),
    (Rule::RenderedAlias, contents::rendered_alias),
    (Rule::IncompatibleAlias, contents::incompatible_alias),
    (Rule::UndefinedContents, contents::undefined_contents),
    (Rule::UndefinedCopy, contents::undefined_copy),
    (Rule::DuplicateWrite, contents::duplicate_write),
    (Rule::MissingSubresourceBarrier, ordering::missing_subresource_barrier),
    (Rule::UnorderedRecycle, ordering::unordered_recycle),
    (Rule::RecycledTileRead, streaming::recycled_tile_read),
    (Rule::NullWriteRead, residency::null_write_read),
];

/// Asked once of each call.
const CALL_RULES: &[(Rule, CallRule)] = &[
    (Rule::EmptyRegion, mappings::empty_region),
    (Rule::ReleasedInFlight, in_flight::released_in_flight),
    (Rule::PossibleNullAccess, residency::possible_null_access),
    (Rule::MappedPastPoolEnd, mappings::mapped_past_pool_end),
    (Rule::NoOverwriteHazard, mappings::no_overwrite_hazard),
];

/// A rule that is switched on, and that the call breaks or, if that is unpredictable, may break.
pub struct Violation {
    pub rule: Rule,
    pub level: Level,
    pub is_certain: bool,
}

/// In order of precedence.
pub fn violations(state: &State, effect: &Effect, touches: &[Touch<'_>]) -> Vec<Violation> {
    let mut found = Vec::new();
    let mut ask = |rule, resource: usize, is_broken: &dyn Fn() -> IsBroken| {
        let level = state.level(rule, resource);
        let answer = if level == Level::Off { Ok(false) } else { is_broken() };
        found.extend(answer.unwrap_or(true).then_some(Violation { rule, level, is_certain: answer.is_ok() }));
    };
    if let Some((rule, resource)) = effect.out_of_bounds {
        ask(rule, resource, &|| Ok(true));
    }
    for &(rule, is_broken) in TOUCH_RULES {
        touches.iter().for_each(|touch| ask(rule, touch.tile.resource, &|| is_broken(touch)));
    }
    for &(rule, culprits) in CALL_RULES {
        culprits(state, effect).into_iter().for_each(|resource| ask(rule, resource, &|| Ok(true)));
    }
    found.sort_by_key(|violation| (violation.rule, !violation.is_certain));
    found
}
