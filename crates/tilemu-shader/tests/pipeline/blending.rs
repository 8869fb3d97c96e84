//! Blending, write masks and target formats (specification 17.1 to 17.6 and 17.15).

use tilemu::{BindFlags, Format};
use tilemu_shader::{BlendFactor::*, *};

use crate::scene::*;

const SOURCE: [f32; 4] = [0.5, 0.25, 2.0, 0.75];
const OLD: [f32; 4] = [8.0, 4.0, 2.0, 0.5];

fn blended(source: BlendFactor, destination: BlendFactor, op: BlendOp) -> [f32; 4] {
    let mut scene = Scene::new(1).shaded_by("two");
    scene.draw(scene.everywhere(OLD));
    let color = Blend { source, destination, op };
    scene.pipeline.blend.targets[0] = TargetBlend { enabled: true, color, ..TargetBlend::default() };
    scene.pipeline.blend_factor = [3.0, 0.0, -1.0, 0.0];
    scene.draw(scene.everywhere(SOURCE));
    scene.colors()[0]
}

#[test]
fn each_factor_has_its_value() {
    for (factor, inverse, value) in [
        (One, Some(Zero), [1.0; 3]),
        (SourceColor, Some(InverseSourceColor), [0.5, 0.25, 2.0]),
        (SourceAlpha, Some(InverseSourceAlpha), [0.75; 3]),
        (DestinationColor, Some(InverseDestinationColor), [8.0, 4.0, 2.0]),
        (DestinationAlpha, Some(InverseDestinationAlpha), [0.5; 3]),
        (SourceAlphaSaturate, None, [0.5; 3]),
        (Constant, Some(InverseConstant), [3.0, 0.0, -1.0]),
        (SecondColor, Some(InverseSecondColor), [0.75, 2.0, 0.25]),
        (SecondAlpha, Some(InverseSecondAlpha), [0.5; 3]),
    ] {
        assert_eq!(
            blended(factor, Zero, BlendOp::Add)[..3],
            [0, 1, 2].map(|at| SOURCE[at] * value[at]),
            "{factor:?}"
        );
        if let Some(inverse) = inverse {
            assert_eq!(
                blended(Zero, inverse, BlendOp::Add)[..3],
                [0, 1, 2].map(|at| OLD[at] * (1.0 - value[at])),
                "{inverse:?}"
            );
        }
    }
}

#[test]
fn each_operation_has_its_result_and_alpha_has_its_own() {
    assert_eq!(blended(One, One, BlendOp::Subtract), [-7.5, -3.75, 0.0, 0.75]);
    assert_eq!(blended(One, One, BlendOp::ReverseSubtract), [7.5, 3.75, 0.0, 0.75]);
    assert_eq!(blended(Zero, Zero, BlendOp::Min), [0.5, 0.25, 2.0, 0.75]);
    assert_eq!(blended(Zero, Zero, BlendOp::Max), [8.0, 4.0, 2.0, 0.75]);
}

#[test]
fn an_srgb_target_blends_in_linear_light_with_its_source_clamped() {
    let mut scene = Scene::of(target_desc(Format::R8G8B8A8_UNORM_SRGB, 1)).adding();
    scene.draw(scene.everywhere([0.25, 1.0, 0.0, 0.2]));
    scene.draw(scene.everywhere([0.25, -1.0, f32::NAN, 0.2]));
    assert_eq!(scene.peek(&scene.target), [188, 255, 0, 102]);
}

#[test]
fn a_write_mask_keeps_the_other_channels_of_a_packed_format() {
    let mut scene = Scene::of(target_desc(Format::R10G10B10A2_UNORM, 1));
    scene.draw(scene.everywhere(WHITE));
    scene.pipeline.blend.targets[0].write_mask = 0b0010;
    scene.draw(scene.everywhere([0.0; 4]));
    assert_eq!(scene.peek(&scene.target), (!(0x3ff_u32 << 10)).to_le_bytes());
}

#[test]
fn each_output_goes_to_its_own_view_of_a_slice_a_mip_or_a_buffer() {
    let mut scene = Scene::new(1).shaded_by("two");
    let array = scene
        .device
        .create_untiled_texture("array", target_desc(RGBA8, 2).mip_levels(2).array_size(3))
        .unwrap();
    let buffer = scene.buffer(|desc| desc.bind(BindFlags::RENDER_TARGET), &[9; 12]);
    let slice = ViewDescription::new(ViewDimension::Texture2DArray, RGBA8).mips(1, 1).slices(2, 1);
    let element = ViewDescription::new(ViewDimension::Buffer, RGBA8).elements(1, 2);
    scene.pipeline.render_targets.set(0, RenderTargetView::new(&array, Some(slice)).unwrap());
    scene.pipeline.render_targets.set(1, RenderTargetView::new(&buffer, Some(element)).unwrap());
    scene.pipeline.render_targets.set(2, RenderTargetView::new(&scene.target, None).unwrap());
    scene.pipeline.blend.targets[1].write_mask = 0b0111;
    scene.draw(scene.everywhere([0.0, 0.2, 0.4, 1.0]));
    assert_eq!(scene.device.read(&array, 5).unwrap(), [0, 51, 102, 255]);
    assert_eq!(scene.device.read(&buffer, 0).unwrap(), [9, 9, 9, 9, 255, 102, 51, 9, 9, 9, 9, 9]);
    assert_eq!(scene.colors(), [[0.0; 4]], "the shader has no third output");
}
