//! Random loads and samples, as the probe makes them on a Vulkan driver, and the residency proof.

use std::{cell::RefCell, hint::black_box, time::Duration};

use fastrand::Rng;
use tilemu::{
    AddressMode, Data, Device, Filter, Format, Load, MapDesc, MapRead, PoolDesc, Resource, Result, Sample,
    Sampler, TextureDesc, TileCoord, TileRegion,
};

use crate::timing::{fastest, print};

const SIZE: u32 = 4096;
const BATCH: usize = 65536;

pub fn run() -> Result<()> {
    random_samples()?;
    residency_proof()
}

/// With every tile mapped to a pool tile of its own.
fn mapped_texture(device: &Device, size: u32) -> Result<Resource> {
    let texture = device
        .create_texture("texture", TextureDesc::new(Format::R8G8B8A8_UNORM, size, size).full_mip_chain())?;
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(texture.tiling().total_tiles()))?;
    device.map(&texture, TileRegion::Whole, &pool, 0)?;
    Ok(texture)
}

fn random_samples() -> Result<()> {
    let device = Device::new();
    let texture = mapped_texture(&device, SIZE)?;
    (0..texture.tiling().mip_levels()).try_for_each(|mip| {
        let mut texels = vec![0; 4 * (SIZE as usize >> mip).pow(2)];
        Rng::with_seed(mip.into()).fill(&mut texels);
        device.update_subresource(&texture, mip, &texels)
    })?;

    // Each round visits new places, which are drawn in a job of their own.
    let (loads, samples, random) =
        (RefCell::new(Vec::new()), RefCell::new(Vec::new()), RefCell::new(Rng::with_seed(7)));
    let mut draw_loads = || {
        let (mut loads, mut random) = (loads.borrow_mut(), random.borrow_mut());
        loads.clear();
        loads.extend((0..BATCH).map(|_| Load::texel([(); 2].map(|()| random.i32(0..SIZE as i32)), 0)));
    };
    let draw_samples = |lods: f32| {
        let (mut samples, mut random) = (samples.borrow_mut(), random.borrow_mut());
        samples.clear();
        samples.extend((0..BATCH).map(|_| Sample::level([random.f32(), random.f32()], random.f32() * lods)));
    };
    let trilinear = Sampler::linear().address(AddressMode::Wrap);
    let sample =
        |sampler| drop(black_box(device.sample_batch(&texture, &sampler, &samples.borrow()).unwrap()));
    let [_, fetch, _, bilinear, _, trilinear] = fastest(
        Duration::from_secs(3),
        [
            &mut draw_loads,
            &mut || drop(black_box(device.load_batch(&texture, &loads.borrow()).unwrap())),
            &mut || draw_samples(0.0),
            &mut || sample(trilinear.mip_filter(Filter::Point)),
            &mut || draw_samples(1.0),
            &mut || sample(trilinear),
        ],
    );
    print("fetch_random_ns", fetch / BATCH as f64);
    print("bilinear_random_ns", bilinear / BATCH as f64);
    print("trilinear_random_ns", trilinear / BATCH as f64);
    device.ensure_clean()
}

/// A 16384x16384 texture as a streamer has it: in each mip, the tiles near the camera. The map has a
/// cell for each tile of mip 0, and is safe, so the proof cannot stop early.
fn residency_proof() -> Result<()> {
    let device = Device::new();
    let texture = mapped_texture(&device, 16384)?;
    let tiling = texture.tiling();
    (0..tiling.mip_levels())
        .try_for_each(|mip| device.update_subresource(&texture, mip, Data::repeat(&[1])))?;
    for tile @ TileCoord { x, y, subresource: mip, .. } in
        (0..tiling.first_packed_tile()).filter_map(|index| tiling.tile_coord(index))
    {
        if x.abs_diff(50 >> mip).pow(2) + y.abs_diff(70 >> mip).pow(2) > 36 {
            device.unmap(&texture, tile)?;
        }
    }

    let (trilinear, cells) = (Sampler::linear().address(AddressMode::Wrap), MapDesc::new(128, 128));
    for (suffix, sampler, desc) in [
        ("", trilinear, cells.read(MapRead::GatherMax)),
        ("_point", trilinear, cells),
        ("_bilinear_anisotropic", Sampler::anisotropic(16), cells.read(MapRead::Bilinear)),
    ] {
        let finest = || device.finest_safe_map(&texture, &sampler, desc).unwrap().unwrap();
        let map = finest();
        let [proof, search] = fastest(
            Duration::from_millis(500),
            [
                &mut || assert!(device.prove_residency(&texture, &sampler, &map).unwrap().is_safe()),
                &mut || drop(black_box(finest())),
            ],
        );
        print(&format!("residency_proof{suffix}_ms"), proof / 1e6);
        print(&format!("finest_safe_map{suffix}_ms"), search / 1e6);
    }
    device.ensure_clean()
}
