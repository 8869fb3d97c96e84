//! GetResourceTiling.

use std::ptr::null_mut;

use crate::support::*;

type Grid = (u32, u16, u16, u32);

/// The total, the tail, the shape and the grids.
fn tiling(
    gpu: &Gpu,
    resource: &ID3D11Resource,
    first: u32,
    room: u32,
) -> (u32, D3D11_PACKED_MIP_DESC, [u32; 3], Vec<Grid>) {
    let (mut total, mut count, mut tail, mut shape) =
        (u32::MAX, room, Default::default(), D3D11_TILE_SHAPE::default());
    let mut grids = vec![D3D11_SUBRESOURCE_TILING::default(); room as usize];
    unsafe {
        let (total, tail, shape) = (Some(&raw mut total), Some(&raw mut tail), Some(&raw mut shape));
        gpu.device.GetResourceTiling(
            resource,
            total,
            tail,
            shape,
            Some(&mut count),
            first,
            grids.as_mut_ptr(),
        );
    }
    let grids = grids[..count as usize].iter();
    let grids = grids
        .map(|it| (it.WidthInTiles, it.HeightInTiles, it.DepthInTiles, it.StartTileIndexInOverallResource));
    (total, tail, [shape.WidthInTexels, shape.HeightInTexels, shape.DepthInTexels], grids.collect())
}

#[test]
fn a_texture_has_grids_and_a_tail() {
    let gpu = Gpu::new();
    let desc = texture_desc(DXGI_FORMAT_R8G8B8A8_UNORM, 512, 256, SHADER_RESOURCE, TILED);
    let texture = gpu.texture(D3D11_TEXTURE2D_DESC { MipLevels: 4, ..desc }, &[]).unwrap();
    let (total, tail, shape, grids) = tiling(&gpu, &texture, 0, 9);
    let packed = (0, 0, 0, D3D11_PACKED_TILE);
    assert_eq!((shape, grids), ([128, 128, 1], vec![(4, 2, 1, 0), (2, 1, 1, 8), packed, packed]));
    assert_eq!((tail.NumStandardMips, tail.NumPackedMips, tail.StartTileIndexInOverallResource), (2, 2, 10));
    assert_eq!(total, 10 + tail.NumTilesForPackedMips);
    assert_eq!(tiling(&gpu, &texture, 1, 1).3, [(2, 1, 1, 8)]);
    assert_eq!(tiling(&gpu, &texture, u32::MAX, 1).3, []);
    unsafe { gpu.device.GetResourceTiling(&texture, None, None, None, None, 0, null_mut()) };
    gpu.assert_clean();
    unsafe { gpu.device.GetResourceTiling(&texture, None, None, None, Some(&mut 1), 0, null_mut()) };
    gpu.assert_reported("is NULL");
}

#[test]
fn a_buffer_is_one_row_of_tiles() {
    let gpu = Gpu::new();
    let buffer = gpu.buffer(buffer_desc(2 * TILE + 1, 0, TILED), &[]).unwrap();
    assert_eq!(tiling(&gpu, &buffer, 0, 2), (3, Default::default(), [TILE, 1, 1], vec![(3, 1, 1, 0)]));
}

#[test]
fn anything_else_gives_zeros_and_a_report() {
    let gpu = Gpu::new();
    for (buffer, words) in
        [(gpu.buffer(buffer_desc(4, 0, 0), &[]).unwrap(), "not tiled"), (gpu.pool(1), "tile pool")]
    {
        assert_eq!(tiling(&gpu, &buffer, 0, 1), Default::default());
        gpu.assert_reported(words);
    }
}
