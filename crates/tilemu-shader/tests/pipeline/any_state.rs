//! Any mixture of state gives an outcome or an error.

use fastrand::Rng;
use tilemu::{Capabilities, Format, FormatUses};
use tilemu_shader::*;

use crate::{scene::*, unordered::append_buffer};

const PIXEL_SHADERS: [&str; 11] = [
    "value",
    "screen",
    "facts",
    "each_sample",
    "pulled",
    "late",
    "two",
    "textured",
    "cutout",
    "append",
    "append_early",
];

fn any<T: TryFrom<u32>>(rng: &mut Rng) -> T {
    std::iter::repeat_with(|| rng.u32(..20)).find_map(|number| T::try_from(number).ok()).unwrap()
}

fn any_scene(rng: &mut Rng) -> Scene {
    let capabilities = Capabilities::default();
    let formats: Vec<_> = Format::all()
        .filter(|&format| capabilities.format_uses(format).contains(FormatUses::RENDER_TARGET))
        .collect();
    let (format, samples) = (rng.choice(formats).unwrap(), 1 << rng.u32(..4));
    let samples = if capabilities.untiled_quality_levels(format, samples) == 0 { 1 } else { samples };
    let mut scene = Scene::of(target_desc(format, rng.u32(1..20)).samples(samples))
        .shaded_by(rng.choice(PIXEL_SHADERS).unwrap());
    match rng.choice([
        Format::D16_UNORM,
        Format::D24_UNORM_S8_UINT,
        Format::D32_FLOAT_S8X24_UINT,
        Format::UNKNOWN,
    ]) {
        Some(Format::UNKNOWN) | None => scene.pipeline.rasterizer.forced_sample_count = 1 << rng.u32(..5),
        Some(format) => drop(scene.add_depth(format, rng.f32())),
    }
    let uav = append_buffer(&scene, 16);
    let pipeline = &mut scene.pipeline;
    pipeline.pixel_uavs.set(1, uav);
    (pipeline.topology, pipeline.sample_mask) = (Some(any(rng)), rng.u32(..) | rng.u32(..));
    let state = &mut pipeline.rasterizer;
    (state.fill, state.multisample, state.antialiased_lines) = (any(rng), rng.bool(), rng.bool());
    let [front, back] = [(); 2].map(|()| StencilFace {
        fail: any(rng),
        depth_fail: any(rng),
        pass: any(rng),
        test: any(rng),
    });
    pipeline.depth_stencil =
        DepthStencilState { depth_test: any(rng), stencil: rng.bool(), front, back, ..Default::default() };
    let color = Blend { source: any(rng), destination: any(rng), op: any(rng) };
    pipeline.blend.targets[0] =
        TargetBlend { enabled: rng.bool(), color, write_mask: rng.u8(..16), ..Default::default() };
    pipeline.blend.alpha_to_coverage = rng.u8(..4) == 0;
    scene
}

#[test]
fn a_target_changes_only_if_a_sample_passes() {
    let (mut rng, mut changed) = (Rng::with_seed(4), 0);
    for _ in 0..400 {
        let mut scene = any_scene(&mut rng);
        let mut vertex = || {
            [
                [rng.f32() * 3.0 - 1.5, rng.f32() * 3.0 - 1.5, rng.f32(), rng.f32() + 0.5],
                [(); 4].map(|()| rng.f32() * 2.0),
            ]
        };
        let (mesh, before) = ((0..12).map(|_| vertex()).collect(), scene.peek(&scene.target));
        let samples_passed = match scene.try_draw(mesh) {
            Err(DrawError::Invalid(InvalidState::Conflict { .. })) => 0,
            result => result.unwrap().samples_passed,
        };
        let has_changed = scene.peek(&scene.target) != before;
        assert!(samples_passed > 0 || !has_changed, "{:?}", scene.pipeline);
        changed += u32::from(has_changed);
    }
    assert!(changed > 50, "only {changed} draws did anything");
}
