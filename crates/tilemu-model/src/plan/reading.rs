//! The bytes that a read sees.

use tilemu::{Level, Rule};

use crate::{
    effect::Access,
    geometry::TILE,
    state::{Bytes, KNOWN, ResourceTile, State, UNDEFINED, UNKNOWN, Unpredictable},
};

/// As they lie in the caller's memory.
pub fn bytes_read(state: &State, access: &Access) -> Result<Bytes, Unpredictable> {
    let mut read = Bytes::new(access.length(), UNDEFINED);
    for &tile in &access.tiles {
        let seen = seen_through(state, tile)?;
        access.runs_in(tile).for_each(|run| read.copy_from(run.in_caller_memory(), &seen, run.bytes.clone()));
    }
    Ok(read)
}

/// Bytes that the rules about aliases forbid to this tile are undefined.
fn seen_through(state: &State, tile: ResourceTile) -> Result<Bytes, Unpredictable> {
    let memory = match state.entry(tile).mapped_to {
        None if !state.is_tier_1() => return Ok(Bytes::new(TILE, KNOWN)),
        Some(pool_tile) if !state.is_in_released_heap(pool_tile) => state.memory(pool_tile),
        _ => return Ok(Bytes::new(TILE, UNDEFINED)),
    };
    if memory.is_scratch {
        return Ok(Bytes::new(TILE, UNKNOWN));
    } else if !memory.contents.suits(state.layout(tile))? {
        return Ok(Bytes::new(TILE, UNDEFINED));
    }
    let mut bytes = memory.contents.bytes.clone();
    if state.level(Rule::RenderedAlias, tile.resource) != Level::Off {
        for write in memory.contents.writes.iter().filter(|write| write.is_rendered && write.through != tile)
        {
            write.remaining.fill(&mut bytes.states, 0..TILE, UNDEFINED);
        }
    }
    Ok(bytes)
}
