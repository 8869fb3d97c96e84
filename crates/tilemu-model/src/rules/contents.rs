//! The rules about contents and aliases.

use tilemu::Api;

use super::touch::{IsBroken, Touch};
use crate::{
    effect::{Extent, Kind, moved_bytes},
    state::{ByteSet, UNDEFINED, Unpredictable},
    writing::{by_pool_tile, duplicates},
};

pub fn overlapping_copy(&Touch { state, effect, access: to, tile, memory, .. }: &Touch<'_>) -> IsBroken {
    let (Some(from), Some(_), true) = (&effect.read, memory, to.is_write()) else { return Ok(false) };
    let is_alias = |&&source: &&_| {
        (source != tile || state.options.api == Api::D3D12)
            && state.entry(source).mapped_to == state.entry(tile).mapped_to
    };
    Ok(from.tiles.iter().filter(is_alias).any(|&source| {
        let read = ByteSet::of(from.bytes_in(source));
        to.runs_in(tile).filter(|run| read.contains_any(run.bytes.clone())).any(|run| {
            !effect.is_plain_copy || moved_bytes(state, run, to, from).any(|byte| read.contains(byte))
        })
    }))
}

pub fn stale_render_target(&Touch { state, access, tile, memory, .. }: &Touch<'_>) -> IsBroken {
    let desc = state.desc(tile.resource);
    let needs_initialising = state.options.api == Api::D3D12 && desc.is_target() && !desc.is_buffer();
    let renders = access.kind == Kind::Render || access.kind == Kind::ShaderWrite && needs_initialising;
    let (true, Extent::OneBox { subresource }, Some(_)) = (renders && desc.is_tiled(), access.extent, memory)
    else {
        return Ok(false);
    };
    let (real, ready) = (
        state.tiling(tile.resource).real_bytes(tile.index, subresource),
        &state.entry(tile).ready_for_rendering,
    );
    Ok(access.tiles.contains(&tile) && !real.into_iter().all(|bytes| ready.contains_all(bytes)))
}

pub fn rendered_alias(touch: &Touch<'_>) -> IsBroken {
    Ok(touch.writes_read().any(|write| write.is_rendered && write.through != touch.tile))
}

pub fn incompatible_alias(touch: &Touch<'_>) -> IsBroken {
    let Some(memory) = touch.memory.filter(|_| !touch.bytes_read.is_empty()) else { return Ok(false) };
    Ok(!memory.contents.suits(touch.state.layout(touch.tile))?)
}

fn reads_undefined_bytes(touch: &Touch<'_>) -> bool {
    let Some(memory) = touch.memory else { return false };
    touch.bytes_read.iter().any(|bytes| memory.contents.bytes.states[bytes.clone()].contains(&UNDEFINED))
}

pub fn undefined_contents(touch: &Touch<'_>) -> IsBroken {
    Ok(touch.access.kind == Kind::Read && reads_undefined_bytes(touch))
}

pub fn undefined_copy(touch: &Touch<'_>) -> IsBroken {
    Ok(touch.access.kind == Kind::ReadTiles && reads_undefined_bytes(touch))
}

pub fn duplicate_write(&Touch { state, effect, access, tile, .. }: &Touch<'_>) -> IsBroken {
    // The first of the tiles that share a pool tile answers for them all.
    let groups = if access.is_write() { by_pool_tile(state, access) } else { Vec::new() };
    let Some((_, tiles)) = groups.iter().find(|(_, tiles)| tiles[0] == tile) else { return Ok(false) };
    let found = duplicates(state, access, &effect.data, tiles);
    if found.may_be_more && !found.is_reported { Err(Unpredictable) } else { Ok(found.is_reported) }
}
