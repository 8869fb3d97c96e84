//! The rules about the order of accesses, decided from a pool tile's whole history.

use tilemu::Rule;

use super::touch::{IsBroken, Touch};
use crate::{
    effect::Kind,
    state::{Order, TileAccess},
};

/// The earlier accesses that no barrier or wait puts before this one, each with the rule that this breaks.
///
/// A write that is itself ordered after an access answers for it from then on. Mere recycling does not
/// answer for bytes that are still there: a read of another resource's data needs a barrier or a wait.
pub fn races<'a>(touch: &Touch<'a>) -> Vec<(Rule, &'a TileAccess)> {
    let Some(memory) = touch.memory else { return Vec::new() };
    let (timeline, ours) =
        (&touch.state.timeline, touch.effect.tile_access(touch.state, touch.access, touch.tile));
    let is_answered_for = |earlier: &TileAccess| {
        let its_data_is_read = || {
            touch.writes_read().any(|write| (write.time, write.through) == (earlier.time, earlier.through))
        };
        // Within one call, the reads come before the writes.
        let is_later =
            |write: &&TileAccess| write.is_write && (write.time, true) > (earlier.time, earlier.is_write);
        memory.accesses.iter().filter(is_later).any(|write| match timeline.order(earlier, write) {
            Order::Certain => true,
            Order::OnlyRecycling => !its_data_is_read(),
            Order::Nothing => false,
        })
    };
    let race = |earlier: &'a TileAccess| {
        let rule = match timeline.order(earlier, &ours) {
            Order::Certain => return None,
            Order::OnlyRecycling => Rule::UnorderedRecycle,
            Order::Nothing if earlier.through.resource == touch.tile.resource => {
                Rule::MissingSubresourceBarrier
            }
            Order::Nothing => Rule::MissingBarrier,
        };
        (!is_answered_for(earlier)).then_some((rule, earlier))
    };
    memory.accesses.iter().filter_map(race).collect()
}

fn has_race(touch: &Touch<'_>, rule: Rule) -> IsBroken {
    Ok(races(touch).iter().any(|&(broken, _)| broken == rule))
}

pub fn missing_barrier(touch: &Touch<'_>) -> IsBroken {
    has_race(touch, Rule::MissingBarrier)
}

pub fn missing_subresource_barrier(touch: &Touch<'_>) -> IsBroken {
    has_race(touch, Rule::MissingSubresourceBarrier)
}

pub fn unordered_recycle(touch: &Touch<'_>) -> IsBroken {
    has_race(touch, Rule::UnorderedRecycle)
}

/// A write's promise covers the pool tile, through whichever resource it is in use.
pub fn no_overwrite_hazard(&Touch { state, effect, access, memory, .. }: &Touch<'_>) -> IsBroken {
    let mut accesses = memory.into_iter().flat_map(|memory| &memory.accesses);
    Ok(effect.no_overwrite
        && access.kind == Kind::Upload
        && accesses.any(|earlier| state.is_unfinished(earlier.time)))
}
