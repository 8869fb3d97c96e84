//! The frame loop: stream, prove the residency map, draw, and check the bytes behind addresses.

use std::{
    f32::consts::TAU,
    fmt,
    time::{Duration, Instant},
};

use tilemu::{
    Backend, Device, Level, Proof, ResidencyMap, Result, Rule, Sample, Sampler, Sink, Texel, TileCoord,
    Translation,
};

use crate::{
    bug::Bug,
    ground::{self, SIZE, TILE},
    streamer::{CELLS, DUMMY, MINIMAP_MIP, POOL_TILES, Streamer},
};

/// The view is a square of this many pixels each way.
const VIEW: u32 = 160;

#[derive(Default)]
pub struct Summary {
    frames: u32,
    uploads: u32,
    pub evictions: u32,
    samples: usize,
    addresses: usize,
    unmapped: usize,
    translating: Duration,
}

pub fn fly(device: &Device, frames: u32, bug: Option<Bug>) -> Result<Summary> {
    let (mut streamer, mut summary) = (Streamer::new(device, bug)?, Summary { frames, ..Summary::default() });
    let sampler = Sampler::linear();
    for frame in 0..frames {
        let is_map_late = matches!(bug, Some(Bug::StaleMap | Bug::EvictToNull));
        let late_map = is_map_late.then(|| streamer.residency_map());
        let angle = TAU * frame as f32 / frames as f32;
        let camera = [0.5 + 0.3 * angle.cos(), 0.5 + 0.3 * angle.sin()];
        streamer.stream_around(camera.map(|uv| (uv * SIZE as f32) as u32))?;
        let map = late_map.unwrap_or_else(|| streamer.residency_map())?;

        if let Proof::Unsafe(counterexample) = device.prove_residency(&streamer.terrain, &sampler, &map)? {
            println!("the residency map is not safe: {counterexample}");
            device.sample(&streamer.terrain, &sampler, counterexample.sample)?;
        }

        let pixels: Vec<_> = (0..VIEW * VIEW).map(|pixel| look(camera, pixel)).collect();
        let samples: Vec<_> =
            pixels.iter().map(|&(uv, lod)| Sample::level(uv, lod.max(clamp_at(&map, uv)))).collect();
        summary.samples += device.sample_batch(&streamer.terrain, &sampler, &samples)?.len();
        draw_minimap(device, &streamer)?;

        // With a bug, it is for the device to find it, not for these assertions.
        if bug.is_none() {
            check_addresses(device, &streamer, &pixels, &mut summary)?;
        }
        device.ensure_clean()?;
        device.end_frame();
    }
    Ok(Summary { uploads: streamer.uploads, evictions: streamer.evictions, ..summary })
}

fn draw_minimap(device: &Device, streamer: &Streamer<'_>) -> Result<()> {
    // The minimap shows the dummy on purpose, as black where the terrain is not resident.
    let _scope = device.scoped_level(Rule::DummyRead, Level::Off);
    device.read_into(&streamer.terrain, MINIMAP_MIP, Sink::discard())
}

/// The uv that a pixel sees, and the LOD that it wants: the farther from the camera, the coarser.
fn look(camera: [f32; 2], pixel: u32) -> ([f32; 2], f32) {
    let offset = [pixel % VIEW, pixel / VIEW].map(|at| 0.5 * (2.0 * at as f32 / VIEW as f32 - 1.0).powi(3));
    let uv = [0, 1].map(|axis| (camera[axis] + offset[axis]).clamp(0.0, 0.9999));
    (uv, (offset[0].hypot(offset[1]) * 40.0).log2().max(0.0))
}

/// Tier 1 has no LOD clamp, so the shader reads one from the map.
fn clamp_at(map: &ResidencyMap, uv: [f32; 2]) -> f32 {
    let [x, y] = uv.map(|uv| (uv * CELLS as f32) as u32);
    map.lods()[(y * CELLS + x) as usize]
}

/// Translates the texel that each pixel wants, resident or not, and looks at the memory there.
fn check_addresses(
    device: &Device,
    streamer: &Streamer<'_>,
    pixels: &[([f32; 2], f32)],
    summary: &mut Summary,
) -> Result<()> {
    let texel = |&(uv, lod): &([f32; 2], f32)| {
        Texel::at(uv.map(|uv| (uv * SIZE as f32) as u32 >> lod as u32), lod as u32)
    };
    let texels: Vec<_> = pixels.iter().map(texel).collect();
    let (translator, mut results) =
        (device.translator(&streamer.terrain)?, vec![Translation::default(); texels.len()]);
    let start = Instant::now();
    translator.translate_batch(&texels, &mut results)?;
    summary.translating += start.elapsed();
    summary.addresses += texels.len();

    for (texel, result) in texels.into_iter().zip(results) {
        let (mip, x, y) = (texel.subresource(), texel.x(), texel.y());
        let is_resident = streamer.is_resident(TileCoord::at([x / TILE, y / TILE], mip));
        let Ok(address) = result.address() else {
            assert!(!is_resident, "{texel:?} is resident, but has no address");
            summary.unmapped += 1;
            continue;
        };
        let mut block = [0; 16];
        device.peek(address, &mut block)?;
        assert_eq!(address.tile().index == DUMMY, !is_resident, "{texel:?}");
        assert_eq!(block, if is_resident { ground::block(mip, x / 4, y / 4) } else { [0; 16] }, "{texel:?}");
    }
    Ok(())
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { frames, uploads, evictions, samples, addresses, unmapped, .. } = *self;
        let rate = addresses as f64 / self.translating.as_secs_f64() / 1e6;
        writeln!(
            f,
            "  streamed    {uploads} tiles in {frames} frames through a pool of {POOL_TILES}, evicting {evictions}"
        )?;
        writeln!(f, "  sampled     {samples} times, and proved the residency map in every frame")?;
        writeln!(
            f,
            "  translated  {addresses} addresses on {}, at {rate:.0} million a second",
            Backend::best()
        )?;
        writeln!(
            f,
            "  verified    the bytes behind {}; the other {unmapped} were unmapped",
            addresses - unmapped
        )?;
        write!(f, "  no reports")
    }
}
