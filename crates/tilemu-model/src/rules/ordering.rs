//! The rules about the order of accesses, decided from a pool tile's whole history.

use tilemu::Rule;

use super::touch::{IsBroken, Touch};
use crate::{
    effect::Kind,
    state::{Memory, Order, TileAccess},
};

/// Whether an earlier access, which no barrier or wait puts before this one, makes it break `rule`.
fn has_race(&Touch { state, effect, access, tile, memory, .. }: &Touch<'_>, rule: Rule) -> IsBroken {
    let ours = effect.tile_access(state, access, tile);
    let broken_by = |earlier: &TileAccess| match state.timeline.order(earlier, &ours) {
        Order::Certain => None,
        Order::OnlyRecycling => Some(Rule::UnorderedRecycle),
        Order::Nothing if earlier.through.resource == tile.resource => Some(Rule::MissingSubresourceBarrier),
        Order::Nothing => Some(Rule::MissingBarrier),
    };
    Ok(memory.into_iter().flat_map(Memory::latest_accesses).any(|earlier| broken_by(earlier) == Some(rule)))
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

/// A write's promise covers the pool tile, through whichever resource it is in use. Untiled memory has no pool tiles.
pub fn no_overwrite_hazard(&Touch { state, effect, access, tile, memory, .. }: &Touch<'_>) -> IsBroken {
    let mut accesses = memory.into_iter().flat_map(|memory| &memory.accesses);
    Ok(effect.no_overwrite
        && state.desc(tile.resource).is_tiled()
        && access.kind == Kind::Upload
        && effect.map.is_none()
        && accesses.any(|earlier| state.is_unfinished(earlier.time)))
}
