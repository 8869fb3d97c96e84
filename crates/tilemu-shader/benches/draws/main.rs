//! Prints the figures of `docs/shaders.md`. Both sides of each ratio are measured in one run, with every rule at
//! its default level.
//!
//! `cargo bench -p tilemu-shader --bench draws -- terrain` runs only the sections that are named.

#[path = "../../../../benches/ratios/processor.rs"]
mod processor;
#[path = "../../../../benches/ratios/table.rs"]
mod table;
mod terrain;
#[path = "../../../../benches/ratios/timing.rs"]
mod timing;

use std::{env, hint::black_box, time::Duration};

use rayon::ThreadPoolBuilder;
use table::{at_least, at_most, figure, header, row};
use terrain::{Result, SCREEN, Terrain, shader};
use tilemu::{BindFlags, Channel, Comparison, Format, Sample, Sampler, TextureDesc};
use tilemu_shader::{RenderTargetView, Viewport};
use timing::{fastest, fastest_by_wall_clock};

/// The time for one figure.
const BUDGET: Duration = Duration::from_secs(3);
/// The squares along a side of each mesh. Smaller triangles have more helper lanes, whose samples a batch lacks.
const MESHES: [u32; 2] = [32, 128];
const TEXTURE_SIDE: u32 = 4096;

type Section = fn() -> Result<()>;

fn main() -> Result<()> {
    let wanted: Vec<String> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let sections: [(&str, Section); 3] =
        [("terrain", against_samples), ("threads", two_threads), ("triangle", one_triangle)];
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|wanted| name.contains(wanted));
    if !sections.iter().any(|(name, _)| is_wanted(name)) {
        // Not an error: `cargo bench FILTER` hands the filter to every benchmark.
        println!("Nothing was measured. The sections are terrain, threads and triangle.");
        return Ok(());
    }
    println!("Processor: {}.", processor::name().unwrap_or_else(|| "not named by this system".into()));
    let one_thread = ThreadPoolBuilder::new().num_threads(1).build()?;
    sections.into_iter().filter(|(name, _)| is_wanted(name)).try_for_each(|(_, run)| one_thread.install(run))
}

/// The u, v and LOD at which each visible pixel samples the terrain. They go in squares of 8x8 pixels, as the
/// draw takes them, which is also the quickest order for a batch.
fn places(terrain: &Terrain) -> Result<Vec<[f32; 3]>> {
    let ([width, height], mut pipeline) = (SCREEN, terrain.pipeline.clone());
    let desc = TextureDesc::new(Format::R32G32B32A32_FLOAT, width, height).bind(BindFlags::RENDER_TARGET);
    let target = terrain.device.create_untiled_texture("places", desc)?;
    terrain.device.clear(&target, 0, &[0; 16])?;
    pipeline.render_targets.set(0, RenderTargetView::new(&target, None)?);
    pipeline.pixel.shader = shader(include_bytes!("places.dxbc"));
    terrain.frame(&pipeline)?;
    let floats: Vec<f32> = terrain
        .device
        .read(&target, 0)?
        .as_chunks()
        .0
        .iter()
        .map(|&bytes| f32::from_le_bytes(bytes))
        .collect();
    let mut pixels: Vec<_> =
        (0..).zip(floats.as_chunks::<4>().0).filter(|(_, place)| place[3] != 0.0).collect();
    pixels.sort_by_key(|&(nth, _)| (nth / width / 8, nth % width / 8));
    Ok(pixels.into_iter().map(|(_, &[u, v, lod, _])| [u, v, lod]).collect())
}

fn against_samples() -> Result<()> {
    header(&[
        "1280x720 terrain, one thread",
        "Frame, ms",
        "BC7 samples, ms",
        "Residency gathers, ms",
        "Frame over both (at most 2)",
    ]);
    MESHES.into_iter().try_for_each(mesh_against_samples)
}

fn mesh_against_samples(squares: u32) -> Result<()> {
    let terrain @ Terrain { device, pipeline, texture, residency, .. } =
        &Terrain::new(squares, TEXTURE_SIDE, SCREEN)?;
    let places = places(terrain)?;
    let colors: Vec<_> = places.iter().map(|&[u, v, lod]| Sample::level([u, v], lod)).collect();
    let clamps: Vec<_> = places.iter().map(|&[u, v, _]| Sample::gather([u, v], Channel::Red)).collect();
    let batch =
        |view, samples| drop(black_box(device.sample_batch(view, &Sampler::linear(), samples).unwrap()));
    let [draw, colors, clamps] = fastest(
        BUDGET,
        [&mut || drop(terrain.frame(pipeline).unwrap()), &mut || batch(texture, &colors), &mut || {
            batch(residency, &clamps)
        }],
    );
    let [draw_ms, colors_ms, clamps_ms] = [draw, colors, clamps].map(|time| figure(time / 1e6));
    row(&[
        &format!("{} triangles", 2 * squares * squares),
        &draw_ms,
        &colors_ms,
        &clamps_ms,
        &at_most(2.0, draw / (colors + clamps)),
    ]);
    Ok(device.ensure_clean()?)
}

fn two_threads() -> Result<()> {
    let (terrain, two) =
        (Terrain::new(MESHES[1], TEXTURE_SIDE, SCREEN)?, ThreadPoolBuilder::new().num_threads(2).build()?);
    let frame = || drop(terrain.frame(&terrain.pipeline).unwrap());
    let [alone, together] = fastest_by_wall_clock(BUDGET, [&mut || frame(), &mut || two.install(frame)]);
    header(&["1280x720 terrain, 32768 triangles", "Frame, ms", "Speed over one thread's (at least 1.7)"]);
    row(&["Two threads", &figure(together / 1e6), &at_least(1.7, alone / together)]);
    Ok(terrain.device.ensure_clean()?)
}

fn one_triangle() -> Result<()> {
    const CALLS: u32 = 64;
    header(&[
        "One triangle of the terrain",
        "Pixels",
        "Draw, µs",
        "One `sample` call, µs",
        "Ratio (at most 20)",
    ]);
    for (texture_side, target_side) in [(1024, 256), (16384, 16384)] {
        let mut terrain = Terrain::new(MESHES[0], texture_side, [target_side; 2])?;
        terrain.clear()?;
        terrain.pipeline.viewport = Viewport::new(128, 72);
        terrain.pipeline.depth_stencil.depth_test = Comparison::LessEqual;
        let Terrain { device, texture, .. } = &terrain;
        let sample = |nth| Sample::level([0.5 + nth as f32 / 4096.0, 0.25], 1.5);
        let [draw, sample] = fastest_by_wall_clock(
            BUDGET / 3,
            [&mut || (0..CALLS).for_each(|_| drop(terrain.triangle().unwrap())), &mut || {
                (0..CALLS).for_each(|nth| {
                    _ = black_box(device.sample(texture, &Sampler::linear(), sample(nth)).unwrap())
                });
            }],
        )
        .map(|time| time / f64::from(CALLS) / 1e3);
        let (name, pixels) = (
            format!("Texture of {texture_side}, targets of {target_side}"),
            terrain.triangle()?.samples_passed,
        );
        row(&[name, pixels.to_string(), figure(draw), figure(sample), at_most(20.0, draw / sample)]);
        device.ensure_clean()?;
    }
    Ok(())
}
