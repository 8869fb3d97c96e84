//! When a pixel's access to a tiled resource is a fault.

use tilemu::{
    Area, BindFlags, BufferDesc, Comparison, Device, Format, Level, PoolDesc, Rule, Sampler, TextureDesc,
    TileCoord, TileRegion,
};
use tilemu_shader::*;

use crate::scene::*;

const WRITTEN: [f32; 2] = [0.25, 0.25];
const UNWRITTEN: [f32; 2] = [0.75, 0.25];
const NULL: [f32; 2] = [0.25, 0.75];

/// Its shader samples `image` at the value's xy, and throws the texel away unless w is positive.
pub fn textured(side: u32) -> Scene {
    let mut scene = Scene::new(side).shaded_by("textured");
    let image = patchy(&scene.device, "image", RGBA8, BindFlags::SHADER_RESOURCE, [255; 4]);
    scene.pipeline.pixel.views.set(3, ShaderResourceView::new(&image, None).unwrap());
    scene.pipeline.pixel.samplers.set(0, Sampler::point());
    scene.device.set_level(Rule::PossibleNullAccess, Level::Error);
    scene
}

/// The rule that a draw breaks, and where.
fn verdict(result: Result<Outcome, DrawError>) -> Option<(Rule, Vec<[u32; 2]>)> {
    match result {
        Ok(outcome) => {
            assert!(outcome.faulting_pixels.is_empty());
            None
        }
        Err(DrawError::Device { error, faulting_pixels }) => {
            Some((error.rule().unwrap(), faulting_pixels.iter().collect()))
        }
        Err(error) => panic!("{error}"),
    }
}

/// Draws pixel (1, 2) at depth 0.5.
fn sample_once([u, v]: [f32; 2], is_used: bool, old_depth: f32) -> Option<Rule> {
    let mut scene = textured(4);
    scene.add_depth(Format::D32_FLOAT, old_depth);
    let (rule, pixels) =
        verdict(scene.try_draw(scene.flat_box([1.0, 2.0, 2.0, 3.0], [u, v, 0.0, is_used.into()])))?;
    let quad = [[0, 2], [1, 2], [0, 3], [1, 3]];
    assert_eq!(
        pixels,
        quad[if [u, v] == NULL { 0..4 } else { 1..2 }],
        "the helpers possibly touch a NULL tile too"
    );
    Some(rule)
}

#[test]
fn a_value_that_reaches_the_target_breaks_any_rule() {
    assert_eq!(sample_once(WRITTEN, true, 1.0), None);
    assert_eq!(sample_once(UNWRITTEN, true, 1.0), Some(Rule::UndefinedContents));
    assert_eq!(sample_once(NULL, true, 1.0), Some(Rule::NullAccess));
}

#[test]
fn a_value_that_is_thrown_away_breaks_only_the_rule_about_null_tiles() {
    assert_eq!(sample_once(UNWRITTEN, false, 1.0), None);
    assert_eq!(sample_once(NULL, false, 1.0), Some(Rule::NullAccess));
}

#[test]
fn a_channel_that_the_write_mask_drops_is_thrown_away() {
    let mut scene = textured(2);
    scene.pipeline.blend.targets[0].write_mask = 0;
    assert_eq!(verdict(scene.try_draw(scene.everywhere([UNWRITTEN[0], UNWRITTEN[1], 0.0, 1.0]))), None);
}

#[test]
fn a_pixel_that_fails_the_depth_test_only_possibly_makes_its_access() {
    assert_eq!(sample_once(UNWRITTEN, true, 0.0), None);
    assert_eq!(sample_once(NULL, true, 0.0), Some(Rule::PossibleNullAccess));
}

#[test]
fn a_helper_lane_only_possibly_makes_its_access() {
    for ([u, v], expected) in [(UNWRITTEN, None), (NULL, Some(Rule::PossibleNullAccess))] {
        // Only pixel (0, 0) is covered. The helpers to its right are half the texture away.
        let mut scene = textured(2);
        let value = |x: f32, _| [0.25 + (u - 0.25) * (x - 0.5), 0.25 + (v - 0.25) * (x - 0.5), 0.0, 1.0];
        assert_eq!(
            verdict(scene.try_draw(scene.shaded_box([0.0, 0.0, 1.0, 1.0], value))).map(|found| found.0),
            expected
        );
    }
}

#[test]
fn a_report_names_the_line_the_instruction_the_slot_the_pixel_and_the_uv() {
    let mut scene = textured(4);
    let mesh = scene.flat_box([1.0, 2.0, 2.0, 3.0], [NULL[0], NULL[1], 0.0, 1.0]);
    let (report, line) = (scene.try_draw(mesh).unwrap_err().to_string(), line!());
    for words in [
        &format!("faults.rs:{line}"),
        "pixel shader",
        "textured.hlsl:6",
        "t3",
        "\"image\"",
        "pixel (1, 2)",
        "0.25",
        "LOD",
    ] {
        assert!(report.contains(words), "no {words} in {report}");
    }
    assert!(scene.drawn().is_empty(), "a draw that fails changes nothing");
}

fn tiled_target() -> Scene {
    let device = Device::new();
    let target =
        patchy(&device, "canvas", RGBA8, BindFlags::RENDER_TARGET | BindFlags::SHADER_RESOURCE, [0; 4]);
    device.set_level(Rule::StaleRenderTarget, Level::Off);
    Scene::on(device, target)
}

#[test]
fn a_tile_that_was_never_cleared_is_a_fault_only_if_a_pixel_of_it_is_covered() {
    let mut scene = tiled_target().adding();
    scene.device.set_level(Rule::StaleRenderTarget, Level::Error);
    assert_eq!(verdict(scene.try_draw(scene.flat_box([127.0, 127.0, 128.4, 128.4], WHITE))), None);
    let mut scene = Scene::on(scene.device, scene.target);
    let rule = verdict(scene.try_draw(scene.flat_box([127.0, 0.0, 129.0, 1.0], WHITE))).map(|found| found.0);
    assert_eq!(rule, Some(Rule::StaleRenderTarget));
}

#[test]
fn a_discarded_pixel_touches_no_target_and_its_branch_counts_only_if_it_is_visible() {
    let mut scene = textured(256).shaded_by("cutout");
    let depth =
        patchy(&scene.device, "depth", Format::D32_FLOAT, BindFlags::DEPTH_STENCIL, 0.5_f32.to_le_bytes());
    scene.pipeline.depth_stencil_view = DepthStencilView::new(&depth, None).ok();
    let mut discard = |[u, v]: [f32; 2], depth| {
        let mesh = at_depth(depth, scene.flat_box([126.0, 126.0, 130.0, 130.0], [u, v, 0.0, 9.0]));
        verdict(scene.try_draw(mesh)).map(|found| found.0)
    };
    assert_eq!(discard(WRITTEN, 0.25), None);
    assert_eq!(discard(UNWRITTEN, 0.25), Some(Rule::UndefinedContents));
    assert_eq!(discard(UNWRITTEN, 0.75), None);
}

#[test]
fn only_covered_pixels_of_a_tiled_target_are_written() {
    let mut scene = tiled_target();
    assert_eq!(verdict(scene.try_draw(scene.flat_box([127.0, 127.0, 129.0, 128.0], WHITE))), None);
    assert_eq!(
        scene.device.read(&scene.target, Area::texels(0, 126..129, 127..128)).unwrap()[3..],
        [0, 255, 255, 255, 255, 255, 255, 255, 255]
    );
    let beside = scene.device.read(&scene.target, Area::texels(0, 129..130, 127..128));
    assert_eq!(beside.unwrap_err().rule(), Some(Rule::UndefinedContents));
    let over_the_edge = scene.try_draw(scene.flat_box([5.0, 127.0, 7.0, 129.0], WHITE));
    assert_eq!(verdict(over_the_edge), Some((Rule::NullAccess, vec![[5, 128], [6, 128]])));
}

#[test]
fn a_blend_is_a_fault_only_at_pixels_that_were_never_written() {
    let mut scene = tiled_target();
    scene.draw(scene.flat_box([130.0, 0.0, 132.0, 1.0], WHITE));
    let mut scene = scene.adding();
    assert_eq!(verdict(scene.try_draw(scene.flat_box([130.0, 0.0, 132.0, 1.0], WHITE))), None);
    let result = scene.try_draw(scene.flat_box([130.0, 0.0, 133.0, 1.0], WHITE));
    assert!(
        result.as_ref().unwrap_err().to_string().contains("render target 0, pixel (132, 0)"),
        "{result:?}"
    );
    assert_eq!(verdict(result), Some((Rule::UndefinedContents, vec![[132, 0]])));
}

#[test]
fn a_write_mask_leaves_the_other_channels_unwritten() {
    let (mut scene, pixel) = (tiled_target(), Area::texels(0, 130..131, 0..1));
    for (write_mask, read) in [(0b0111, Err(Some(Rule::UndefinedContents))), (0b1000, Ok(vec![255; 4]))] {
        scene.pipeline.blend.targets[0].write_mask = write_mask;
        scene.draw(scene.flat_box([130.0, 0.0, 131.0, 1.0], WHITE));
        assert_eq!(scene.device.read(&scene.target, pixel.clone()).map_err(|error| error.rule()), read);
    }
}

#[test]
fn a_depth_test_reads_a_tiled_buffer_only_if_it_compares() {
    let mut scene = Scene::of(target_desc(RGBA8, 256));
    let depth =
        patchy(&scene.device, "depth", Format::D32_FLOAT, BindFlags::DEPTH_STENCIL, 1.0_f32.to_le_bytes());
    scene.pipeline.depth_stencil_view = DepthStencilView::new(&depth, None).ok();
    scene.device.set_level(Rule::StaleRenderTarget, Level::Off);
    let mut draw_at = |[x, y]: [f32; 2], test| {
        scene.pipeline.depth_stencil.depth_test = test;
        verdict(scene.try_draw(scene.flat_box([x, y, x + 1.0, y + 1.0], WHITE)))
    };
    assert_eq!(draw_at([127.0, 127.0], Comparison::Less), None);
    assert_eq!(draw_at([128.0, 127.0], Comparison::Less), Some((Rule::UndefinedContents, vec![[128, 127]])));
    assert_eq!(draw_at([128.0, 127.0], Comparison::Always), None);
    assert_eq!(draw_at([128.0, 127.0], Comparison::Less), None);
    assert_eq!(draw_at([127.0, 128.0], Comparison::Less), Some((Rule::NullAccess, vec![[127, 128]])));
}

#[test]
fn a_depth_test_that_no_pixel_passes_still_needs_its_tile_cleared() {
    let mut scene = Scene::of(target_desc(RGBA8, 128));
    let (device, desc) = (scene.device.clone(), TextureDesc::new(Format::D32_FLOAT, 128, 128));
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(1)).unwrap();
    let depth = device.create_texture("depth", desc.bind(BindFlags::DEPTH_STENCIL)).unwrap();
    device.map(&depth, TileRegion::Whole, &pool, 0).unwrap();
    device.clear(&depth, 0, &[0; 4]).unwrap();
    scene.pipeline.depth_stencil_view = DepthStencilView::new(&depth, None).ok();
    assert_eq!(scene.draw(scene.everywhere(WHITE)).samples_passed, 0);

    device.unmap(&depth, TileRegion::Whole).unwrap();
    device.map(&depth, TileRegion::Whole, &pool, 0).unwrap();
    let rule = verdict(scene.try_draw(scene.everywhere(WHITE))).map(|found| found.0);
    assert_eq!(rule, Some(Rule::StaleRenderTarget));
}

#[test]
fn a_dummy_tile_absorbs_the_depth_of_pixels_that_nobody_wants() {
    let mut scene = Scene::of(target_desc(RGBA8, 256));
    let (device, desc) = (scene.device.clone(), TextureDesc::new(Format::D32_FLOAT, 256, 256));
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(2)).unwrap();
    let depth = device.create_texture("shadows", desc.bind(BindFlags::DEPTH_STENCIL)).unwrap();
    device.map_to_single(&depth, TileRegion::Whole, &pool, 0).unwrap();
    device.map(&depth, TileCoord::new(0, 0, 0), &pool, 1).unwrap();
    device.clear(&depth, 0, &1.0_f32.to_le_bytes()).unwrap();
    scene.pipeline.depth_stencil_view = DepthStencilView::new(&depth, None).ok();
    for z in [0.5, 0.25] {
        scene.draw(at_depth(z, scene.everywhere(WHITE)));
    }
    assert_eq!(device.read(&depth, Area::texels(0, 5..6, 5..6)).unwrap(), 0.25_f32.to_le_bytes());
    assert!(device.take_reports().iter().all(|report| report.rule() == Rule::DuplicateWrite));

    device.clear(&depth, 0, &1.0_f32.to_le_bytes()).unwrap();
    device.discard(&depth, Area::texels(0, 128..256, 0..128)).unwrap();
    let rule = verdict(scene.try_draw(scene.flat_box([130.0, 0.0, 131.0, 1.0], WHITE))).map(|found| found.0);
    assert_eq!(rule, Some(Rule::UndefinedContents));
}

#[test]
fn an_opaque_pixel_blends_over_what_was_never_written() {
    let mut scene = tiled_target();
    let over = Blend {
        source: BlendFactor::SourceAlpha,
        destination: BlendFactor::InverseSourceAlpha,
        ..Blend::default()
    };
    scene.pipeline.blend.targets[0] =
        TargetBlend { enabled: true, color: over, alpha: over, write_mask: 0xf };
    assert_eq!(verdict(scene.try_draw(scene.flat_box([130.0, 0.0, 131.0, 1.0], [1.0, 0.0, 1.0, 1.0]))), None);
    assert_eq!(
        scene.device.read(&scene.target, Area::texels(0, 130..131, 0..1)).unwrap(),
        [255, 0, 255, 255]
    );
    let clear = scene.try_draw(scene.flat_box([131.0, 0.0, 132.0, 1.0], [1.0, 0.0, 1.0, 0.9]));
    assert_eq!(verdict(clear), Some((Rule::UndefinedContents, vec![[131, 0]])));
}

#[test]
fn undefined_bytes_of_a_vertex_are_a_fault_only_if_they_are_used() {
    let mut scene = Scene::new(2);
    let buffer = scene
        .device
        .create_untiled_buffer("mesh", BufferDesc::bytes(32).bind(BindFlags::VERTEX_BUFFER))
        .unwrap();
    scene.device.update_subresource(&buffer, Area::bytes(0..20), &bytes(&[0.5, 0.5, 0.5, 1.0, 7.0])).unwrap();
    scene.pipeline.vertex_buffers.set(0, VertexBuffer { resource: buffer, stride: 32, offset: 0 });
    scene.pipeline.topology = Some(Topology::PointList);
    let draw =
        |scene: &Scene| scene.pipeline.draw(&scene.device, &DrawCall::Plain { vertices: 1, start_vertex: 0 });
    let report = draw(&scene).unwrap_err().to_string();
    assert!(
        report.contains("undefined-contents") && report.contains("vertex buffer 0, vertex 0"),
        "{report}"
    );
    // This shader reads only the value's x.
    assert_eq!(verdict(draw(&scene.shaded_by("facts"))), None);
}

#[test]
fn drawing_on_a_dummy_tile_is_a_fault() {
    let mut scene = tiled_target();
    let pool = scene.device.create_tile_pool("pool", PoolDesc::tiles(1)).unwrap();
    scene.device.map_to_single(&scene.target, TileRegion::Whole, &pool, 0).unwrap();
    scene.device.clear(&scene.target, Area::texels(0, 0..128, 0..128), &[0; 4]).unwrap();
    scene.device.set_level(Rule::DummyWrite, Level::Error);
    let rule = verdict(scene.try_draw(scene.flat_box([1.0, 1.0, 2.0, 2.0], WHITE))).map(|found| found.0);
    assert_eq!(rule, Some(Rule::DummyWrite));
}

#[test]
fn a_read_only_depth_buffer_may_be_sampled_by_the_draw_that_tests_it() {
    let mut scene = textured(256);
    let bind = BindFlags::DEPTH_STENCIL | BindFlags::SHADER_RESOURCE;
    let depth = patchy(&scene.device, "depth", Format::R32_TYPELESS, bind, 0.75_f32.to_le_bytes());
    let view = |format| Some(ViewDescription::new(ViewDimension::Texture2D, format).read_only(true, false));
    scene.pipeline.depth_stencil_view = DepthStencilView::new(&depth, view(Format::D32_FLOAT)).ok();
    scene.pipeline.pixel.views.set(3, ShaderResourceView::new(&depth, view(Format::R32_FLOAT)).unwrap());
    assert_eq!(
        verdict(scene.try_draw(scene.flat_box([0.0, 0.0, 2.0, 2.0], [WRITTEN[0], WRITTEN[1], 0.0, 1.0]))),
        None
    );
    assert_eq!(scene.colors()[0], [0.75, 0.0, 0.0, 1.0]);
}
