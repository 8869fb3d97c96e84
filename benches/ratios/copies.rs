//! Whole-tile uploads and readbacks against memcpy and the `tegra_swizzle` crate, as throughputs: more is better.

use std::{hint::black_box, time::Duration};

use fastrand::Rng;
use tegra_swizzle::{
    BlockHeight,
    swizzle::{deswizzle_block_linear, swizzle_block_linear},
};
use tilemu::{Device, Format, PoolDesc, Result, TILE_BYTES, TextureDesc, TileCoord, TileRegion};

use crate::{
    table::{at_least, figure, header, row},
    timing::fastest,
    workloads::permutation,
};

/// 256 MiB.
const TILES: u32 = 4096;

pub fn run() -> Result<()> {
    let device = Device::new();
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(TILES))?;
    let texture = device.create_texture("texture", TextureDesc::new(Format::R8G8B8A8_UNORM, 8192, 8192))?;
    let mut random = Rng::with_seed(1);
    for (tile, pool_tile) in (0..).zip(permutation(TILES, &mut random)) {
        device.map(&texture, TileCoord::new(tile % 64, tile / 64, 0), &pool, pool_tile)?;
    }
    let mut source = vec![0; TILES as usize * TILE_BYTES as usize];
    random.fill(&mut source);
    let (mut copied, mut read_back) = (vec![0; source.len()], vec![0; source.len()]);

    let stored: Vec<_> = tiles(&source).map(swizzle).collect();
    let [mut swizzled, mut deswizzled] = [(); 2].map(|()| vec![Vec::new(); TILES as usize]);

    // The first round touches every page on both sides, so the fastest has no page faults.
    let [memcpy, upload, readback, peer_upload, peer_readback] = fastest(
        Duration::from_secs(4),
        [
            &mut || black_box(&mut copied).copy_from_slice(&source),
            &mut || device.update_tiles(&texture, TileRegion::Whole, &source).unwrap(),
            &mut || device.read_tiles_into(&texture, TileRegion::Whole, &mut read_back).unwrap(),
            &mut || swizzled.iter_mut().zip(tiles(&source)).for_each(|(to, from)| *to = swizzle(from)),
            &mut || deswizzled.iter_mut().zip(&stored).for_each(|(to, from)| *to = deswizzle(from)),
        ],
    );
    assert!(read_back == source && swizzled == stored && deswizzled.iter().eq(tiles(&source)));

    let title = format!("Speed over memcpy's {} GB/s", figure(source.len() as f64 / memcpy));
    header(&[&title, "tilemu (at least 0.85)", "tegra_swizzle"]);
    row(&["Upload of 256 MiB", &at_least(0.85, memcpy / upload), &figure(memcpy / peer_upload)]);
    row(&["Readback", &at_least(0.85, memcpy / readback), &figure(memcpy / peer_readback)]);
    device.ensure_clean()
}

fn tiles(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.chunks(TILE_BYTES as usize)
}

/// The peer allocates each result. Tile by tile it reuses memory, and so pays for no page fault.
fn swizzle(tile: &[u8]) -> Vec<u8> {
    swizzle_block_linear(128, 128, 1, tile, BlockHeight::Sixteen, 4).expect("the tile is whole")
}

fn deswizzle(tile: &[u8]) -> Vec<u8> {
    deswizzle_block_linear(128, 128, 1, tile, BlockHeight::Sixteen, 4).expect("the tile is whole")
}
