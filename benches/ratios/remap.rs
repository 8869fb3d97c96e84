//! Remapping 1,024 scattered tiles in one call, as the probe does on a Vulkan driver.

use std::time::Duration;

use fastrand::Rng;
use tilemu::{Device, Format, PoolDesc, Result, TextureDesc, TileCoord, TileRange, TileRegion};

use crate::{
    lavapipe::Lavapipe,
    table::{at_most, figure, header, row},
    timing::fastest,
    workloads::permutation,
};

const TILES: u32 = 1024;
/// Different shuffles, taken in turn, so that every call replaces live mappings.
const CALLS: usize = 16;

pub fn run() -> Result<()> {
    let device = Device::new();
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(TILES))?;
    let texture = device.create_texture("texture", TextureDesc::new(Format::R8G8B8A8_UNORM, 16384, 16384))?;
    let mut random = Rng::with_seed(2);
    let scattered = permutation(128 * 128, &mut random);
    let region =
        |nth: u32| TileCoord::new(scattered[nth as usize] % 128, scattered[nth as usize] / 128, 0).into();
    let calls: Vec<Vec<TileRegion>> =
        (0..CALLS).map(|_| permutation(TILES, &mut random).into_iter().map(region).collect()).collect();
    let ranges: Vec<_> = (0..TILES).map(|first| TileRange::Pool { first, count: 1 }).collect();

    let mut remap = || {
        for regions in &calls {
            device.update_tile_mappings(&texture, regions, Some(&pool), &ranges).unwrap();
        }
    };
    let [time] = fastest(Duration::from_secs(1), [&mut remap]);
    let ours = time / (CALLS as f64 * f64::from(TILES));
    let lavapipe = Lavapipe::measure(Format::R8G8B8A8_UNORM);
    let theirs = lavapipe.nanoseconds("remap_ns");
    header(&["Remapping", "tilemu, ns", "lavapipe, ns", "Per cent of lavapipe's (at most 1)"]);
    let per_cent = theirs.map(|theirs| 100.0 * ours / theirs);
    row(&["One of 1,024 scattered tiles", &figure(ours), &figure(theirs), &at_most(1.0, per_cent)]);
    lavapipe.print_note();
    device.ensure_clean()
}
