//! A big scene: what a frame costs as time and textures grow, and what the bookkeeping weighs.
//!
//! Each texture is 16384x16384 BC7. All of them share a pool of 24,576 tiles, whose tile 0 is the dummy.
//! A frame evicts 4,096 tiles to the dummy, and maps and uploads as many, with one call for each step.
//!
//! After it come the workloads of `growth`. `cargo bench --bench scale -- growth` runs only those.

mod figures;
mod growth;

use std::time::Instant;

use fastrand::Rng;
use figures::{peak_mb, print};
use tilemu::{
    Data, Device, Format, PoolDesc, Resource, Result, TILE_BYTES, TextureDesc, TileCoord, TilePool,
    TileRegion,
};

const POOL_TILES: u32 = 24_576;
const TILES_A_FRAME: u32 = 4096;

struct Scene {
    device: Device,
    pool: TilePool,
    textures: Vec<Resource>,
    /// Where each pool tile is mapped now.
    owners: Vec<Option<(usize, TileCoord)>>,
    uploads: u32,
    random: Rng,
}

impl Scene {
    fn new(textures: usize) -> Result<Self> {
        let device = Device::new();
        let pool = device.create_tile_pool("pool", PoolDesc::tiles(POOL_TILES))?;
        let desc = TextureDesc::new(Format::BC7_UNORM, 16384, 16384).full_mip_chain();
        let create = |_| {
            let texture = device.create_texture("texture", desc)?;
            device.map_to_single(&texture, TileRegion::Whole, &pool, 0)?;
            Ok(texture)
        };
        let textures = (0..textures).map(create).collect::<Result<Vec<_>>>()?;
        device.update_tiles(&textures[0], TileCoord::new(0, 0, 0), Data::zeros())?;
        device.barrier(None, None)?;
        let owners = vec![None; POOL_TILES as usize];
        Ok(Self { device, pool, textures, owners, uploads: 0, random: Rng::with_seed(3) })
    }

    /// Runs one frame, and gives its time in milliseconds.
    fn frame(&mut self, data: Data<'_>) -> Result<f64> {
        let (device, start) = (&self.device, Instant::now());
        for _ in 0..TILES_A_FRAME {
            let pool_tile = 1 + self.uploads % (POOL_TILES - 1);
            self.uploads += 1;
            let texture = self.random.usize(..self.textures.len());
            let tile = TileCoord::new(self.random.u32(..64), self.random.u32(..64), 0);
            if let Some((texture, tile)) = self.owners[pool_tile as usize].replace((texture, tile)) {
                device.map(&self.textures[texture], tile, &self.pool, 0)?;
            }
            device.map(&self.textures[texture], tile, &self.pool, pool_tile)?;
            device.update_tiles(&self.textures[texture], tile, data)?;
        }
        device.end_frame();
        Ok(start.elapsed().as_secs_f64() * 1e3)
    }

    fn frames(&mut self, count: usize, data: Data<'_>) -> Result<Vec<f64>> {
        let times = (0..count).map(|_| self.frame(data)).collect();
        self.device.ensure_clean().and(times)
    }
}

fn least(times: &[f64]) -> f64 {
    times.iter().copied().fold(f64::INFINITY, f64::min)
}

fn main() -> Result<()> {
    if let Some(outcome) = growth::run_as_child() {
        return outcome;
    }
    if !std::env::args().any(|argument| argument == "growth") {
        print_scene()?;
    }
    growth::print_bounds();
    growth::print_growth()
}

fn print_scene() -> Result<()> {
    // With no texel data, a frame is all bookkeeping, and so is the process's memory.
    let mut scene = Scene::new(1000)?;
    let times = scene.frames(1000, Data::unspecified())?;
    let (early, late) = (least(&times[9..29]), least(&times[980..]));
    print("frame_10_ms", early);
    print("frame_1000_over_frame_10", late / early);
    print("peak_mb_without_data", peak_mb());

    let mut tile = vec![0; TILE_BYTES as usize];
    Rng::with_seed(4).fill(&mut tile);
    let with_data = least(&scene.frames(30, Data::bytes(&tile))?[9..]);
    print("frame_with_data_ms", with_data);
    print(
        "peak_mb_beyond_tiles_written",
        peak_mb().map(|peak| peak - f64::from(POOL_TILES - 1) * TILE_BYTES as f64 / 1e6),
    );

    let mut small = Scene::new(100)?;
    for (name, data) in [("with", Data::bytes(&tile)), ("without", Data::unspecified())] {
        // The two take turns, each for long enough to have the caches to itself.
        let (mut many, mut few) = (Vec::new(), Vec::new());
        for _ in 0..5 {
            many.extend(scene.frames(8, data)?);
            few.extend(small.frames(8, data)?);
        }
        print(&format!("frame_{name}_data_1000_textures_over_100"), least(&many[8..]) / least(&few[8..]));
    }

    // The first allocation after so many frees pays for the allocator's tidying, so it is tried a few times.
    let times = (0..5).map(|_| create_huge_array()).collect::<Result<Vec<_>>>()?;
    print("create_1_tib_array_us", least(&times));
    Ok(())
}

/// Its time in microseconds.
fn create_huge_array() -> Result<f64> {
    let desc = TextureDesc::new(Format::R8G8B8A8_UNORM, 16384, 16384).array_size(1024);
    let (device, start) = (Device::new(), Instant::now());
    let array = device.create_texture("array", desc)?;
    let time = start.elapsed();
    assert_eq!(array.tiling().total_bytes(), 1 << 40);
    Ok(time.as_secs_f64() * 1e6)
}
