//! The rules about what is mapped.

use super::touch::{IsBroken, Touch, any_broken};
use crate::{effect::Effect, state::State};

pub fn partial_mip_tail(&Touch { state, tile, .. }: &Touch<'_>) -> IsBroken {
    Ok(state.has_partial_tail(tile.resource))
}

pub fn null_access(&Touch { state, tile, .. }: &Touch<'_>) -> IsBroken {
    Ok(state.is_tier_1() && state.entry(tile).mapped_to.is_none())
}

pub fn released_heap_access(&Touch { state, tile, .. }: &Touch<'_>) -> IsBroken {
    Ok(state.entry(tile).mapped_to.is_some_and(|pool_tile| state.is_in_released_heap(pool_tile)))
}

pub fn buffer_texture_switch(&Touch { state, tile, .. }: &Touch<'_>) -> IsBroken {
    let live = state.entry(tile).mapped_to.filter(|&pool_tile| !state.is_in_released_heap(pool_tile));
    let is_buffer = state.desc(tile.resource).is_buffer();
    Ok(state.is_tier_1()
        && live.is_some_and(|pool_tile| state.memory(pool_tile).last_mapped_for_buffer != is_buffer))
}

pub fn possible_null_access(state: &State, effect: &Effect) -> Vec<usize> {
    let null = effect.possibly_touched.iter().filter(|&&tile| state.entry(tile).mapped_to.is_none());
    null.filter(|_| state.is_tier_1()).map(|tile| tile.resource).collect()
}

pub fn null_write_read(touch: &Touch<'_>) -> IsBroken {
    if touch.bytes_read.is_empty() {
        Ok(false)
    } else {
        any_broken(&touch.state.entry(touch.tile).null_writes)
    }
}
