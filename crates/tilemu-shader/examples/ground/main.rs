//! Draws a tiled ground texture with compiled shaders. With `--wrong-clamp`, the pixel shader has Tier 1's typical bug.

use std::{env, error::Error, process::ExitCode};

use tilemu::{
    BindFlags, Data, Device, Format, PoolDesc, Resource, Sampler, TextureDesc, TileCoord, TileRegion,
};
use tilemu_shader::{DrawCall, Pipeline, RenderTargetView, Shader, ShaderResourceView, Topology, Viewport};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const RGBA: Format = Format::R8G8B8A8_UNORM;
/// The tiles along each side of mip 0.
const TILES: u32 = 8;

/// Loads all of the ground but mip 0, and one tile of that. Gives it with its residency map.
fn stream(device: &Device) -> Result<[Resource; 2]> {
    let ground =
        device.create_texture("ground", TextureDesc::new(RGBA, 128 * TILES, 128 * TILES).mip_levels(4))?;
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(ground.tiling().total_tiles()))?;
    device.map(&ground, TileRegion::Whole, &pool, 0)?;
    for mip in 0..4 {
        device.update_subresource(&ground, mip, Data::repeat(&[60 * mip as u8, 160, 40, 255]))?;
    }

    let mut finest_mips = Vec::new();
    for (x, y) in (0..TILES).flat_map(|y| (0..TILES).map(move |x| (x, y))) {
        let is_near = (x, y) == (4, 0);
        if !is_near {
            device.unmap(&ground, TileCoord::at([x, y], 0))?;
        }
        finest_mips.push(u8::from(!is_near));
    }
    let residency =
        device.create_untiled_texture("residency", TextureDesc::new(Format::R8_UNORM, TILES, TILES))?;
    device.update_subresource(&residency, 0, &finest_mips)?;
    Ok([ground, residency])
}

/// Draws one frame, and gives the number of pixels that were shaded.
fn draw(pixel_shader: &[u8], [width, height]: [u32; 2]) -> Result<u64> {
    let device = Device::new();
    let [ground, residency] = stream(&device)?;
    let screen = TextureDesc::new(RGBA, width, height).bind(BindFlags::RENDER_TARGET);
    let screen = device.create_untiled_texture("screen", screen)?;

    let mut pipeline = Pipeline::default();
    pipeline.topology = Some(Topology::TriangleStrip);
    pipeline.vertex.shader = Some(Shader::new(include_bytes!("project.dxbc"))?);
    pipeline.viewport = Viewport::new(width, height);
    pipeline.pixel.shader = Some(Shader::new(pixel_shader)?);
    pipeline.pixel.views.set(0, ShaderResourceView::new(&ground, None)?);
    pipeline.pixel.views.set(1, ShaderResourceView::new(&residency, None)?);
    pipeline.pixel.samplers.set(0, Sampler::linear());
    pipeline.pixel.samplers.set(1, Sampler::point());
    pipeline.render_targets.set(0, RenderTargetView::new(&screen, None)?);

    let outcome = pipeline.draw(&device, &DrawCall::Plain { vertices: 4, start_vertex: 0 })?;
    device.ensure_clean()?;
    Ok(outcome.samples_passed)
}

fn main() -> ExitCode {
    let pixel_shader: &[u8] = match &env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [] => include_bytes!("shade.dxbc"),
        [flag] if flag == "--wrong-clamp" => include_bytes!("shade_with_wrong_clamp.dxbc"),
        _ => {
            eprintln!("usage: ground [--wrong-clamp]");
            return ExitCode::from(2);
        }
    };
    match draw(pixel_shader, [1280, 720]) {
        Ok(pixels) => {
            println!("{pixels} pixels shaded, and every texel that they touched checked: no reports");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

#[test]
fn only_the_wrong_clamp_is_reported() -> Result<()> {
    assert!(draw(include_bytes!("shade.dxbc"), [320, 180])? > 320 * 180 / 2);
    let report = draw(include_bytes!("shade_with_wrong_clamp.dxbc"), [320, 180]).unwrap_err().to_string();
    let lines = include_str!("ground.hlsl").lines().zip(1..);
    let (_, line) =
        lines.filter(|(text, _)| text.contains("ground.SampleLevel")).last().ok_or("no sample")?;
    assert!(
        report.starts_with("error[null-access]") && report.contains(&format!("ground.hlsl:{line},")),
        "{report}"
    );
    Ok(())
}
