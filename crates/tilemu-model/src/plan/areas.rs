//! From a call's tile region or box to the bytes that it touches.

use tilemu::{Api, BindFlags, Rule, TileRegion};

use super::refusal::{Refusal, reject_if};
use crate::{
    call::Area,
    effect::{Access, Extent, Kind},
    geometry::Rect,
    state::State,
};

/// The tiles of a tile copy, packed or not.
pub fn tiles_in(state: &State, resource: usize, region: TileRegion) -> Result<Vec<usize>, Refusal> {
    let tiling = state.tiling(resource);
    reject_if(!tiling.desc.is_tiled())?;
    // A box has no meaning in a tail, so only its start is checked.
    let region =
        if tiling.is_box_on_packed_mip(region) { tiling.start_and_size(region).0.into() } else { region };
    tiling.tiles_of(region).ok_or(Refusal::OutOfBounds(Rule::RegionOutOfBounds, resource))
}

pub fn of_tiles(state: &State, resource: usize, kind: Kind, region: TileRegion) -> Result<Access, Refusal> {
    let (tiling, tiles) = (state.tiling(resource), tiles_in(state, resource, region)?);
    if tiles.iter().any(|&tile| tiling.tail_position(tile).is_some()) {
        return Err(Refusal::OutOfBounds(Rule::PackedTileCopy, resource));
    }
    Ok(Access::new(resource, kind, Extent::WholeTiles, tiling.tile_runs(&tiles)))
}

/// The box must be inside the resource.
pub fn of_rect(state: &State, resource: usize, kind: Kind, rect: &Rect) -> Result<Access, Refusal> {
    let (tiling, is_empty) = (state.tiling(resource), rect.x.is_empty() || rect.y.is_empty());
    let whole = tiling.whole(rect.subresource);
    if rect.subresource >= tiling.desc.subresources()
        || !is_empty && (rect.x.end > whole.x.end || rect.y.end > whole.y.end)
    {
        return Err(Refusal::OutOfBounds(Rule::RegionOutOfBounds, resource));
    }
    let runs = if is_empty { Vec::new() } else { tiling.runs(rect) };
    Ok(Access::new(resource, kind, Extent::OneBox { subresource: rect.subresource }, runs))
}

pub fn of_subresources(
    state: &State,
    resource: usize,
    kind: Kind,
    subresources: impl Iterator<Item = usize>,
) -> Access {
    let tiling = state.tiling(resource);
    let runs = tiling.runs_of_all(subresources.map(|subresource| tiling.whole(subresource)));
    Access::new(resource, kind, Extent::ManyBoxes, runs)
}

/// An area in elements, whether or not it is inside its resource.
pub fn in_elements(state: &State, resource: usize, area: &Area) -> Result<Rect, Refusal> {
    let (desc, subresource) = (state.desc(resource), area.subresource);
    let Some((x, y)) = area.bounds.clone() else { return Ok(state.tiling(resource).whole(subresource)) };
    if x.is_empty() || y.is_empty() || subresource >= desc.subresources() {
        return Ok(Rect { subresource, x: 0..0, y: 0..0 });
    }
    let ((width, height), block) = (desc.texels(subresource % desc.mips), desc.block());
    let [x, y] = [(x, width), (y, height)].map(|(side, edge)| {
        let cuts_a_block = side.start % block != 0 || side.end % block != 0 && side.end != edge;
        reject_if(cuts_a_block).map(|()| side.start / block..side.end.div_ceil(block))
    });
    Ok(Rect { subresource, x: x?, y: y? })
}

/// The box of an update or a read, which may not pass the edge.
pub fn exact(state: &State, resource: usize, kind: Kind, area: &Area) -> Result<Access, Refusal> {
    of_rect(state, resource, kind, &in_elements(state, resource, area)?)
}

/// Only Direct3D 12 copies between a depth target and rows in memory, and only a whole subresource.
pub fn check_rows_in_memory(state: &State, resource: usize, area: &Area) -> Result<(), Refusal> {
    let desc = state.desc(resource);
    let is_whole = area.is_all_of(desc) || area.subresource >= desc.subresources();
    let uploads_depth = state.options.api == Api::D3D12 && desc.samples == 1 && is_whole;
    reject_if(desc.is_depth_or_multisampled() && !uploads_depth)
}

/// The box of a clear, a draw or a shader. The resource needs one of `bind`.
pub fn clipped(
    state: &State,
    resource: usize,
    kind: Kind,
    area: &Area,
    bind: BindFlags,
) -> Result<Access, Refusal> {
    reject_if(!state.desc(resource).bind.intersects(bind))?;
    inside(state, resource, kind, area)
}

fn inside(state: &State, resource: usize, kind: Kind, area: &Area) -> Result<Access, Refusal> {
    let (mut rect, whole) =
        (in_elements(state, resource, area)?, state.tiling(resource).whole(area.subresource));
    rect.x.end = rect.x.end.min(whole.x.end);
    rect.y.end = rect.y.end.min(whole.y.end);
    of_rect(state, resource, kind, &rect)
}

/// The mapped part of a box, or of every subresource. Only a box of BC blocks is not clipped.
pub fn discarded(state: &State, resource: usize, area: Option<&Area>) -> Result<Access, Refusal> {
    let (desc, kind) = (state.desc(resource), Kind::Discard);
    let Access { extent, mut runs, .. } = match area {
        None => of_subresources(state, resource, kind, 0..desc.subresources()),
        Some(area) if desc.block() > 1 => exact(state, resource, kind, area)?,
        Some(area) => inside(state, resource, kind, area)?,
    };
    runs.retain(|run| state.resources[resource].tiles[run.tile].mapped_to.is_some());
    Ok(Access::new(resource, kind, extent, runs))
}
