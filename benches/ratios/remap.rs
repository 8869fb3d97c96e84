//! Remapping 1,024 scattered tiles in one call, as the probe does on a Vulkan driver.

use std::time::Duration;

use tilemu::{Device, Format, PoolDesc, Result, TextureDesc, TileCoord, TileRange, TileRegion};

use crate::{
    random::Random,
    timing::{fastest, print},
};

const TILES: u32 = 1024;
/// Different shuffles, taken in turn, so that every call replaces live mappings.
const CALLS: usize = 16;

pub fn run() -> Result<()> {
    let device = Device::new();
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(TILES))?;
    let texture = device.create_texture("texture", TextureDesc::new(Format::R8G8B8A8_UNORM, 16384, 16384))?;
    let mut random = Random::new(2);
    let scattered = random.permutation(128 * 128);
    let region =
        |nth: u32| TileCoord::new(scattered[nth as usize] % 128, scattered[nth as usize] / 128, 0).into();
    let calls: Vec<Vec<TileRegion>> =
        (0..CALLS).map(|_| random.permutation(TILES).into_iter().map(region).collect()).collect();
    let ranges: Vec<_> = (0..TILES).map(|first| TileRange::Pool { first, count: 1 }).collect();

    let mut remap = || {
        for regions in &calls {
            device.update_tile_mappings(&texture, regions, Some(&pool), &ranges).unwrap();
        }
    };
    let [time] = fastest(Duration::from_secs(1), [&mut remap]);
    print("remap_ns", time / (CALLS as f64 * f64::from(TILES)));
    device.ensure_clean()
}
