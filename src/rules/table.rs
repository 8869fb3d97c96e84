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
    /// On each access that writes.
    EachWrite(fn(&RuleContext<'_>) -> Option<Finding>),
    /// On the bytes that a read takes from each tile. Samples are judged by these to the texel.
    EachRead(fn(&TileRead<'_>) -> Option<Finding>),
}

#[inline]
const fn row(rule: Rule) -> (Level, Check) {
    use Check::{Arguments, EachAccess, EachRead, EachWrite};
    use Level::{Error, Off, Warning};
    match rule {
        Rule::RejectedCall => (Off, Arguments),
        Rule::EmptyRegion => (Off, Arguments),
        Rule::ReleasedInFlight => (Off, Arguments),
        Rule::StagingHazard => (Off, EachAccess(in_flight::staging_hazard)),
        Rule::DummyWrite => (Off, EachWrite(dummies::dummy_write)),
        Rule::StaleMappingRead => (Off, EachRead(aliasing::stale_mapping_read)),
        Rule::DummyRead => (Off, EachRead(dummies::dummy_read)),
        Rule::RegionOutOfBounds => (Error, Arguments),
        Rule::PackedTileCopy => (Error, Arguments),
        Rule::PartialMipTail => (Error, EachAccess(residency::partial_mip_tail)),
        Rule::NullAccess => (Error, EachAccess(residency::null_access)),
        Rule::ReleasedHeapAccess => (Error, EachAccess(residency::released_heap_access)),
        Rule::BufferTextureSwitch => (Error, EachAccess(residency::buffer_texture_switch)),
        Rule::OverlappingCopy => (Error, EachWrite(duplicates::overlapping_copy)),
        Rule::MissingBarrier => (Error, EachAccess(ordering::missing_barrier)),
        Rule::StaleRenderTarget => (Error, EachAccess(targets::stale_render_target)),
        Rule::RenderedAlias => (Error, EachRead(aliasing::rendered_alias)),
        Rule::IncompatibleAlias => (Error, EachRead(aliasing::incompatible_alias)),
        Rule::UndefinedContents => (Error, EachRead(aliasing::undefined_contents)),
        Rule::UndefinedCopy => (Warning, EachRead(aliasing::undefined_copy)),
        Rule::DuplicateWrite => (Warning, EachWrite(duplicates::duplicate_write)),
        Rule::MissingSubresourceBarrier => (Warning, EachAccess(ordering::missing_subresource_barrier)),
        Rule::PossibleNullAccess => (Warning, EachAccess(residency::possible_null_access)),
        Rule::MappedPastPoolEnd => (Warning, Arguments),
        Rule::NoOverwriteHazard => (Off, EachWrite(ordering::no_overwrite_hazard)),
        Rule::UnorderedRecycle => (Off, EachWrite(ordering::unordered_recycle)),
        Rule::NullWriteRead => (Off, EachAccess(residency::null_write_read)),
        Rule::RecycledTileRead => (Off, EachRead(aliasing::recycled_tile_read)),
    }
}

/// The rules that are judged on a read, with their checks, in order of precedence.
pub(super) static READ_CHECKS: [(Rule, Check); count_checks(false)] = list_checks(false);
/// The same for a write.
pub(super) static WRITE_CHECKS: [(Rule, Check); count_checks(true)] = list_checks(true);

const fn applies(rule: Rule, writes: bool) -> bool {
    match row(rule).1 {
        Check::Arguments => false,
        Check::EachAccess(_) => true,
        Check::EachWrite(_) => writes,
        Check::EachRead(_) => !writes,
    }
}

const fn count_checks(writes: bool) -> usize {
    let (mut count, mut next) = (0, 0);
    while next < Rule::COUNT {
        count += applies(Rule::ALL[next], writes) as usize;
        next += 1;
    }
    count
}

const fn list_checks<const COUNT: usize>(writes: bool) -> [(Rule, Check); COUNT] {
    let (mut checks, mut count, mut next) = ([(Rule::NullAccess, Check::Arguments); COUNT], 0, 0);
    while next < Rule::COUNT {
        if applies(Rule::ALL[next], writes) {
            checks[count] = (Rule::ALL[next], row(Rule::ALL[next]).1);
            count += 1;
        }
        next += 1;
    }
    checks
}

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
