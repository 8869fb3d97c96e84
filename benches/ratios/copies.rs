//! Whole-tile uploads and readbacks against memcpy, as throughputs: more is better.

use std::{hint::black_box, time::Duration};

use fastrand::Rng;
use tilemu::{Device, Format, PoolDesc, Result, TILE_BYTES, TextureDesc, TileCoord, TileRegion};

use crate::{
    timing::{fastest, print},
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

    // The first round touches every page on both sides, so the fastest has no page faults.
    let [memcpy, upload, readback] = fastest(
        Duration::from_secs(3),
        [
            &mut || black_box(&mut copied).copy_from_slice(&source),
            &mut || device.update_tiles(&texture, TileRegion::Whole, &source).unwrap(),
            &mut || device.read_tiles_into(&texture, TileRegion::Whole, &mut read_back).unwrap(),
        ],
    );
    assert!(read_back == source);
    print("memcpy_gb_per_s", source.len() as f64 / memcpy);
    print("upload_over_memcpy", memcpy / upload);
    print("readback_over_memcpy", memcpy / readback);
    device.ensure_clean()
}
