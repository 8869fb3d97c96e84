//! GetResourceTiling's structures.

use tilemu::{SubresourceTiling, Tiling};
use tilemu_d3d11_bindings::*;

pub(super) fn packed_mips(tiling: &Tiling) -> D3D11_PACKED_MIP_DESC {
    D3D11_PACKED_MIP_DESC {
        NumStandardMips: tiling.standard_mips() as u8,
        NumPackedMips: tiling.packed_mips() as u8,
        NumTilesForPackedMips: tiling.packed_tiles(),
        StartTileIndexInOverallResource: tiling.first_packed_tile(),
    }
}

pub(super) fn tile_shape(tiling: &Tiling) -> D3D11_TILE_SHAPE {
    let shape = tiling.tile_shape();
    D3D11_TILE_SHAPE { WidthInTexels: shape.width, HeightInTexels: shape.height, DepthInTexels: 1 }
}

/// The tilings of the subresources from `first` on.
pub(super) fn subresources(tiling: &Tiling, first: u32) -> impl Iterator<Item = D3D11_SUBRESOURCE_TILING> {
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
