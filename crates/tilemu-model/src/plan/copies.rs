//! CopySubresourceRegion and CopyResource.

use super::{
    areas,
    reading::bytes_read,
    refusal::{Refusal, reject_if},
};
use crate::{
    call::Area,
    effect::{Access, Effect, Kind, moved_bytes},
    geometry::Rect,
    state::{PoolTile, ResourceTile, State},
};

pub fn region(
    state: &State,
    destination: usize,
    subresource: usize,
    (x, y): (usize, usize),
    source: usize,
    area: &Area,
) -> Result<Effect, Refusal> {
    let (to, from) = (state.desc(destination), state.desc(source));
    reject_if(to.family() != from.family() || to.samples != from.samples)?;
    if !area.is_empty() && (to.is_depth_or_multisampled() || from.is_depth_or_multisampled()) {
        let sizes = (to.texels(subresource % to.mips), from.texels(area.subresource % from.mips));
        let both_exist = subresource < to.subresources() && area.subresource < from.subresources();
        reject_if(area.bounds.is_some() || (x, y) != (0, 0) || both_exist && sizes.0 != sizes.1)?;
    }
    reject_if(!area.is_empty() && (x % to.block() != 0 || y % to.block() != 0))?;
    let (read, x, y) = (areas::in_elements(state, source, area)?, x / to.block(), y / to.block());
    let written = Rect { subresource, x: x..x + read.x.len(), y: y..y + read.y.len() };
    let from = areas::of_rect(state, source, Kind::CopySource, &read)?;
    copy(state, areas::of_rect(state, destination, Kind::Upload, &written)?, from)
}

pub fn resource(state: &State, destination: usize, source: usize) -> Result<Effect, Refusal> {
    let [to, from] = [destination, source].map(|resource| {
        let desc = state.desc(resource);
        (desc.family(), desc.samples, desc.elements(0), desc.mips, desc.slices)
    });
    reject_if(destination == source || to != from)?;
    let all = |resource, kind| {
        areas::of_subresources(state, resource, kind, 0..state.desc(resource).subresources())
    };
    copy(state, all(destination, Kind::Upload), all(source, Kind::CopySource))
}

fn copy(state: &State, to: Access, from: Access) -> Result<Effect, Refusal> {
    let (data, copied_in_place) = (bytes_read(state, &from)?, copied_in_place(state, &to, &from));
    Ok(Effect {
        read: Some(from),
        write: Some(to),
        data,
        copied_in_place,
        is_plain_copy: true,
        ..Effect::default()
    })
}

/// The pool tiles that both sides touch, and in which nothing moves.
fn copied_in_place(state: &State, to: &Access, from: &Access) -> Vec<PoolTile> {
    let behind = |&tile: &ResourceTile| state.entry(tile).mapped_to;
    let nothing_moves = |pool_tile: &PoolTile| {
        let tiles = to.tiles.iter().filter(|tile| behind(tile) == Some(*pool_tile));
        tiles.flat_map(|&tile| to.runs_in(tile)).all(|run| moved_bytes(state, run, to, from).next().is_none())
    };
    let shared = |written: &[ResourceTile], read: &[ResourceTile]| -> Vec<_> {
        let is_read = |pool_tile: &PoolTile| read.iter().any(|tile| behind(tile) == Some(*pool_tile));
        written.iter().filter_map(behind).filter(is_read).filter(nothing_moves).collect()
    };
    let mut in_place = shared(&to.tiles, &from.tiles);
    if !in_place.is_empty() {
        // The rest of a tail that both sides share goes with the part that is copied.
        in_place.extend(shared(&to.tail_touched(state), &from.tail_touched(state)));
    }
    in_place
}
