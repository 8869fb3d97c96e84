//! The table of rules: each one's default level, and its check.

use super::{
    aliasing,
    context::{RuleContext, TileRead},
    dummies, duplicates, in_flight, ordering, residency, targets,
};
use crate::{
    report::{Finding, Level, Levels, Rule},
    types::Api,
};

/// How a rule is judged.
#[derive(Clone, Copy)]
pub(super) enum Check {
    /// On a call's arguments or its outcome, by a function of this layer that gives a [`Violation`](super::Violation).
    Arguments,
    /// On each access of a call.
    EachAccess(fn(&RuleContext<'_>) -> Option<Finding>),
    /// On the bytes that a read takes from each tile. Samples are judged by these to the texel.
    EachRead(fn(&TileRead<'_>) -> Option<Finding>),
}

#[inline]
const fn row(rule: Rule) -> (Level, Check) {
    use Check::{Arguments, EachAccess, EachRead};
    use Level::{Error, Off, Warning};
    match rule {
        Rule::RejectedCall => (Off, Arguments),
        Rule::EmptyRegion => (Off, Arguments),
        Rule::ReleasedInFlight => (Off, Arguments),
        Rule::StagingHazard => (Off, EachAccess(in_flight::staging_hazard)),
        Rule::DummyWrite => (Off, EachAccess(dummies::dummy_write)),
        Rule::StaleMappingRead => (Off, EachRead(aliasing::stale_mapping_read)),
        Rule::DummyRead => (Off, EachRead(dummies::dummy_read)),
        Rule::RegionOutOfBounds => (Error, Arguments),
        Rule::PackedTileCopy => (Error, Arguments),
        Rule::PartialMipTail => (Error, EachAccess(residency::partial_mip_tail)),
        Rule::NullAccess => (Error, EachAccess(residency::null_access)),
        Rule::ReleasedHeapAccess => (Error, EachAccess(residency::released_heap_access)),
        Rule::BufferTextureSwitch => (Error, EachAccess(residency::buffer_texture_switch)),
        Rule::OverlappingCopy => (Error, EachAccess(duplicates::overlapping_copy)),
        Rule::MissingBarrier => (Error, EachAccess(ordering::missing_barrier)),
        Rule::StaleRenderTarget => (Error, EachAccess(targets::stale_render_target)),
        Rule::RenderedAlias => (Error, EachRead(aliasing::rendered_alias)),
        Rule::IncompatibleAlias => (Error, EachRead(aliasing::incompatible_alias)),
        Rule::UndefinedContents => (Error, EachRead(aliasing::undefined_contents)),
        Rule::UndefinedCopy => (Warning, EachRead(aliasing::undefined_copy)),
        Rule::DuplicateWrite => (Warning, EachAccess(duplicates::duplicate_write)),
        Rule::MissingSubresourceBarrier => (Warning, EachAccess(ordering::missing_subresource_barrier)),
        Rule::PossibleNullAccess => (Warning, EachAccess(residency::possible_null_access)),
        Rule::MappedPastPoolEnd => (Warning, Arguments),
        Rule::NoOverwriteHazard => (Off, EachAccess(ordering::no_overwrite_hazard)),
        Rule::UnorderedRecycle => (Off, EachAccess(ordering::unordered_recycle)),
        Rule::NullWriteRead => (Off, EachAccess(residency::null_write_read)),
        Rule::RecycledTileRead => (Off, EachRead(aliasing::recycled_tile_read)),
    }
}

/// Every rule with its check, in order of precedence.
pub(super) static CHECKS: [(Rule, Check); Rule::COUNT] = {
    let (mut checks, mut next) = ([(Rule::NullAccess, Check::Arguments); Rule::COUNT], 0);
    while next < Rule::COUNT {
        checks[next] = (Rule::ALL[next], row(Rule::ALL[next]).1);
        next += 1;
    }
    checks
};

impl Rule {
    /// The level on a Direct3D 11 Tier 1 device that has not been told otherwise.
    pub fn default_level(self) -> Level {
        row(self).0
    }

    /// Whether breaking it may remove a real device.
    pub fn removes_device(self) -> bool {
        matches!(
            self,
            Self::PartialMipTail | Self::NullAccess | Self::ReleasedHeapAccess | Self::BufferTextureSwitch
        )
    }
}

/// The levels of a device that has not been told otherwise.
pub(crate) fn default_levels(api: Api) -> Levels {
    Levels::new(|rule| match (rule, api) {
        // Direct3D 12's documents do not state this rule.
        (Rule::BufferTextureSwitch, Api::D3D12) => Level::Off,
        _ => rule.default_level(),
    })
}
