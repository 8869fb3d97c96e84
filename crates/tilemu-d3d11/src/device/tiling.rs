//! GetResourceTiling.

use tilemu::{SubresourceTiling, Tiling};
use tilemu_d3d11_bindings::*;

use crate::{
    com::Owner,
    emulator::Fallible,
    objects::{Resource, require},
};

/// Fills `tilings` from subresource `first` on. It gives how many it wrote, the total of tiles, the tail and the tile shape.
///
/// # Safety
/// `tilings` is NULL, or has room for `room` entries.
pub(super) unsafe fn describe(
    owner: &Owner,
    resource: Ref<ID3D11Resource>,
    first: u32,
    room: u32,
    tilings: Out<D3D11_SUBRESOURCE_TILING>,
) -> Fallible<(u32, u32, D3D11_PACKED_MIP_DESC, D3D11_TILE_SHAPE)> {
    let resource = owner.find::<Resource>(resource.as_ref(), "pTiledResource")?;
    let tiling = resource.resource("pTiledResource")?.tiling();
    require!(tiling.desc().is_tiled(), "pTiledResource is not tiled");
    let written = tiling.subresource_count().saturating_sub(first).min(room);
    require!(written == 0 || !tilings.is_null(), "pSubresourceTilingsForNonPackedMips is NULL");
    // SAFETY: the caller's promise.
    unsafe { tilings.fill(subresources(tiling, first).take(written as usize)) };
    Ok((written, tiling.total_tiles(), packed_mips(tiling), tile_shape(tiling)))
}

fn packed_mips(tiling: &Tiling) -> D3D11_PACKED_MIP_DESC {
    D3D11_PACKED_MIP_DESC {
        NumStandardMips: tiling.standard_mips() as u8,
        NumPackedMips: tiling.packed_mips() as u8,
        NumTilesForPackedMips: tiling.packed_tiles(),
        StartTileIndexInOverallResource: tiling.first_packed_tile(),
    }
}

fn tile_shape(tiling: &Tiling) -> D3D11_TILE_SHAPE {
    let shape = tiling.tile_shape();
    D3D11_TILE_SHAPE { WidthInTexels: shape.width, HeightInTexels: shape.height, DepthInTexels: 1 }
}

/// The tilings of the subresources from `first` on.
fn subresources(tiling: &Tiling, first: u32) -> impl Iterator<Item = D3D11_SUBRESOURCE_TILING> {
    let tilings = (first..u32::MAX).map_while(|subresource| tiling.subresource_tiling(subresource));
    tilings.map(|tiling| match tiling {
        SubresourceTiling::Standard(grid) => D3D11_SUBRESOURCE_TILING {
            WidthInTiles: grid.width,
            HeightInTiles: grid.height as u16,
            DepthInTiles: 1,
            StartTileIndexInOverallResource: grid.first_tile,
        },
        SubresourceTiling::Packed => D3D11_SUBRESOURCE_TILING {
            StartTileIndexInOverallResource: D3D11_PACKED_TILE,
            ..Default::default()
        },
    })
}
