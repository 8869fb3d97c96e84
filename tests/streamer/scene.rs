//! The texture's contents, the camera's path, and the shader that draws them.

use tilemu::{Device, MapDesc, Proof, ResidencyMap, Resource, Result, Sample, Sampler, TileCoord};

/// Tiles along each side of mip 0. The residency map has a cell for each.
pub const CELLS: u32 = 8;
/// Texels along each side of mip 0, at 128 to a tile.
pub const SIZE: u32 = CELLS * 128;
/// From this mip on, everything is always resident.
pub const FIRST_PINNED_MIP: u32 = 2;
/// The cell under the camera in each frame. It comes back to tiles that it has left.
pub const PATH: [[u32; 2]; 10] =
    [[1, 2], [2, 2], [3, 2], [4, 2], [5, 2], [6, 2], [6, 3], [5, 4], [2, 3], [2, 3]];

/// How many frames a tile's disk read takes. One tile takes so long that the camera has gone by then.
pub fn latency(tile: TileCoord) -> u64 {
    if tile == TileCoord::at([3, 1], 0) { 6 } else { 1 }
}

/// Each streamed tile has a colour of its own, and so has each pinned mip.
pub fn colour(tile: TileCoord) -> [u8; 4] {
    let [x, y] = if tile.subresource < FIRST_PINNED_MIP { [tile.x, tile.y] } else { [0, 0] };
    [x as u8, y as u8, tile.subresource as u8, 255]
}

pub fn cells() -> impl Iterator<Item = [u32; 2]> {
    (0..CELLS).flat_map(|y| (0..CELLS).map(move |x| [x, y]))
}

pub fn tile_under(cell: [u32; 2], mip: u32) -> TileCoord {
    TileCoord::at(cell.map(|at| at >> mip), mip)
}

/// A square of a grid, and its neighbours.
pub fn around([x, y]: [u32; 2], side: u32) -> impl Iterator<Item = [u32; 2]> {
    let near = move |at: u32| at.saturating_sub(1)..(at + 2).min(side);
    near(y).flat_map(move |y| near(x).map(move |x| [x, y]))
}

/// Samples each cell as finely as the map lets it, at a place that runs from 0 to 1 along the cell's diagonal.
fn samples(lods: &[u8], place: f32) -> Vec<Sample> {
    let uv = |cell: [u32; 2]| cell.map(|at| (at as f32 + place) / CELLS as f32);
    cells().zip(lods).map(|(cell, &lod)| Sample::level(uv(cell), lod.into())).collect()
}

/// Proves the map that the GPU has, and draws with it. At a cell's corner the filter reaches into other tiles.
pub fn draw(device: &Device, texture: &Resource, map: &Resource) -> Result<()> {
    let (lods, sampler) = (device.read(map, 0)?, Sampler::linear());
    let map = ResidencyMap::new(MapDesc::new(CELLS, CELLS), lods.iter().copied())?;
    if let Proof::Unsafe(found) = device.prove_residency(texture, &sampler, &map)? {
        device.sample(texture, &sampler, found.sample)?;
        assert!(!device.reports().is_empty(), "the proof's sample broke no rule: {found}");
    }
    device.sample_batch(texture, &sampler, &samples(&lods, 0.001)).map(drop)
}

/// Checks that the middle of each cell shows the tile that belongs there.
pub fn check_picture(device: &Device, texture: &Resource, lods: &[u8]) -> Result<()> {
    let picture = device.sample_batch(texture, &Sampler::linear(), &samples(lods, 0.5))?;
    for ((cell, &lod), seen) in cells().zip(lods).zip(picture) {
        let seen = seen.map(|component| (component * 255.0).round() as u8);
        assert_eq!(seen, colour(tile_under(cell, lod.into())), "cell {cell:?} at LOD {lod}");
    }
    Ok(())
}
