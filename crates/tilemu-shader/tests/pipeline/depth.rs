//! Depth bias, and the depth and stencil tests (specification 15.10, 16.9 and 17.8 to 17.13).

use tilemu::{Comparison, Format};
use tilemu_shader::*;

use crate::scene::*;

#[test]
fn each_comparison_has_the_new_depth_on_its_left_in_every_format() {
    let expected = ["...", "1..", ".1.", "11.", "..1", "1.1", ".11", "111"];
    for format in
        [Format::D16_UNORM, Format::D24_UNORM_S8_UINT, Format::D32_FLOAT, Format::D32_FLOAT_S8X24_UINT]
    {
        for (number, expected) in (1..).zip(expected) {
            let mut scene = Scene::new(4);
            scene.add_depth(format, 0.3);
            scene.pipeline.depth_stencil.depth_test = Comparison::try_from(number).unwrap();
            let column = |(x, depth)| at_depth(depth, scene.flat_box([x, 0.0, x + 1.0, 1.0], WHITE));
            let outcome =
                scene.draw([(0.0, 0.2), (1.0, 0.3), (2.0, 0.4)].into_iter().flat_map(column).collect());
            assert_eq!(&scene.digits(0)[..3], expected, "{format}");
            assert_eq!(outcome.samples_passed, expected.matches('1').count() as u64);
        }
    }
}

#[test]
fn primitives_of_one_draw_are_tested_in_order() {
    let mut scene = Scene::new(2);
    scene.add_depth(Format::D32_FLOAT, 1.0);
    let layer = |(depth, value)| at_depth(depth, scene.everywhere([value; 4]));
    let outcome =
        scene.draw([(0.5, 1.0), (0.25, 2.0), (0.25, 3.0), (0.75, 4.0)].into_iter().flat_map(layer).collect());
    assert_eq!((scene.digits(0).as_str(), outcome.samples_passed), ("22 22", 8));
}

#[test]
fn a_read_only_view_is_tested_and_not_written() {
    let mut scene = Scene::new(2);
    let depth = scene.add_depth(Format::D32_FLOAT, 0.75);
    let description = ViewDescription::new(ViewDimension::Texture2D, Format::UNKNOWN).read_only(true, false);
    scene.pipeline.depth_stencil_view = DepthStencilView::new(&depth, Some(description)).ok();
    assert_eq!(scene.draw(scene.everywhere(WHITE)).samples_passed, 4);
    assert_eq!(scene.floats(&depth), [0.75; 4]);
}

#[test]
fn the_bias_counts_in_the_formats_steps_and_the_triangles_slope() {
    let biased = |format, state: RasterizerState| {
        let mut scene = Scene::new(4);
        let depth = scene.add_depth(format, 1.0);
        (scene.pipeline.rasterizer, scene.pipeline.pixel.shader) = (state, None);
        // The depth is 0.25 at the centre of the first pixel, and grows by 1/32 a pixel.
        let ramp = scene.shaded_box([0.5, 0.0, 4.5, 4.0], |x, _| [0.25 + (x - 0.5) / 32.0; 4]);
        scene.draw(ramp.into_iter().map(|vertex| moved(vertex, vertex[1][0], 1.0)).collect());
        scene.peek(&depth)[..4].to_vec()
    };
    let constant = RasterizerState { depth_bias: 100, ..RasterizerState::default() };
    assert_eq!(biased(Format::D16_UNORM, constant)[..2], (16384_u16 + 100).to_le_bytes());
    assert_eq!(biased(Format::D32_FLOAT, constant), (0.25_f32.to_bits() + 100).to_le_bytes());
    let sloped = RasterizerState { slope_scaled_depth_bias: -4.0, ..RasterizerState::default() };
    assert_eq!(biased(Format::D32_FLOAT, sloped), 0.125_f32.to_le_bytes());
    assert_eq!(
        biased(Format::D32_FLOAT, RasterizerState { depth_bias_clamp: -0.0625, ..sloped }),
        0.1875_f32.to_le_bytes()
    );
}

#[test]
fn a_shader_may_discard_and_replace_the_depth() {
    let mut scene = Scene::new(4).shaded_by("late");
    let depth = scene.add_depth(Format::D32_FLOAT, 0.25);
    let values = [[-1.0, 0.125, 1.0], [1.0, 0.125, 1.0], [1.0, 0.375, 1.0], [1.0, f32::NAN, 1.0]];
    let column = |(x, [keep, depth, mask]): (u8, [f32; 3])| {
        scene.flat_box([x.into(), 0.0, (x + 1).into(), 1.0], [keep, depth, mask, 0.0])
    };
    assert_eq!(scene.draw((0..).zip(values).flat_map(column).collect()).samples_passed, 2);
    assert_eq!(&scene.digits(0)[..4], ".1.1");
    assert_eq!(scene.floats(&depth)[..4], [0.25, 0.125, 0.25, 0.0]);
}

/// The stencil value after one clockwise draw at depth 0.5, with a reference of 0x35.
fn stencil_after(old: u8, old_depth: f32, state: DepthStencilState) -> u8 {
    let mut scene = Scene::new(1);
    let buffer = scene.add_depth(Format::D24_UNORM_S8_UINT, old_depth);
    scene.device.clear_depth_stencil(&buffer, 0, None, Some(old)).unwrap();
    scene.pipeline.depth_stencil = DepthStencilState { stencil: true, ..state };
    scene.pipeline.stencil_reference = 0x135;
    scene.draw(scene.everywhere(WHITE));
    scene.peek(&buffer)[3]
}

#[test]
fn each_stencil_operation_has_its_result() {
    let expected = [[0, 255], [0, 0], [0x35, 0x35], [1, 255], [0, 254], [255, 0], [1, 0], [255, 254]];
    for (number, expected) in (1..).zip(expected) {
        let front = StencilFace { pass: StencilOp::try_from(number).unwrap(), ..StencilFace::default() };
        assert_eq!(
            [0, 255].map(|old| stencil_after(old, 1.0, DepthStencilState { front, ..Default::default() })),
            expected
        );
    }
}

#[test]
fn the_tests_choose_the_stencil_operation_and_the_masks_apply() {
    let front = StencilFace {
        fail: StencilOp::Zero,
        depth_fail: StencilOp::Invert,
        pass: StencilOp::Increment,
        test: Comparison::Less,
    };
    let state =
        DepthStencilState { front, stencil_read_mask: 0x0f, stencil_write_mask: 0x3f, ..Default::default() };
    assert_eq!(stencil_after(0xc5, 1.0, state), 0xc0);
    assert_eq!(stencil_after(0x06, 0.0, state), 0x39);
    assert_eq!(stencil_after(0x06, 1.0, state), 0x07);
    assert_eq!(
        stencil_after(0x06, 1.0, DepthStencilState { front: StencilFace::default(), back: front, ..state }),
        0x06
    );
}
