//! What is rejected when state is created, and when it is drawn with.

use tilemu::{Area, BindFlags, Format, TextureDesc};
use tilemu_shader::{InvalidState::*, ViewDimension::*, *};

use crate::scene::*;

#[test]
fn an_input_layout_is_checked_against_the_signature_and_its_offsets_are_filled_in() {
    let (vertex, position) = (shader("pass"), InputElement::new("Position", Format::R8G8_SNORM));
    let with = |value| InputLayout::new(&[position.clone(), value], vertex.input_signature());
    let value = || InputElement::new("VALUE", Format::R32G32B32_FLOAT);
    assert_eq!(with(value()).unwrap().elements()[1].offset, 4);
    assert!(matches!(with(InputElement { index: 1, ..value() }), Err(MissingSemantic { index: 0, .. })));
    assert!(matches!(with(position.clone()), Err(RepeatedSemantic { .. })));
    assert!(matches!(with(InputElement { offset: 6, ..value() }), Err(Misaligned { multiple: 4, .. })));
    assert!(matches!(with(InputElement { slot: 32, ..value() }), Err(OutOfRange { .. })));
    assert!(matches!(with(InputElement { step: Step::Instances(1), ..value() }), Err(Conflict { .. })));
    assert!(matches!(with(InputElement::new("VALUE", Format::BC1_UNORM)), Err(InvalidState::Format { .. })));
}

#[test]
fn a_view_is_resolved_against_its_resource() {
    let device = tilemu::Device::new();
    let desc = target_desc(Format::R8G8B8A8_TYPELESS, 8).mip_levels(3).array_size(12).cube();
    let cubes = device.create_untiled_texture("cubes", desc).unwrap();
    let read = |description| ShaderResourceView::new(&cubes, Some(description));
    let write = |description| RenderTargetView::new(&cubes, Some(description));

    let coarse = read(ViewDescription::new(TextureCubeArray, RGBA8).mips(1, ViewDescription::ALL)).unwrap();
    assert_eq!(
        (coarse.description().mip_levels, coarse.description().array_size, coarse.size()),
        (2, 12, [4, 4])
    );
    let face = |mip| write(ViewDescription::new(Texture2DArray, RGBA8).mips(mip, 1).slices(7, 1)).unwrap();
    assert!(!coarse.overlaps(&face(0)) && coarse.overlaps(&face(2)));
    assert_eq!(face(2).areas().collect::<Vec<_>>(), [Area::subresource(7 * 3 + 2)]);

    assert!(ShaderResourceView::new(&cubes, None).is_err(), "it is typeless");
    assert!(read(ViewDescription::new(Texture2D, Format::R32_FLOAT)).is_err());
    assert!(matches!(
        read(ViewDescription::new(Texture2D, RGBA8).mips(2, 2)),
        Err(ViewRange { total: 3, .. })
    ));
    assert!(matches!(read(ViewDescription::new(Texture3D, RGBA8)), Err(Conflict { .. })));
    assert!(matches!(write(ViewDescription::new(TextureCube, RGBA8)), Err(Conflict { .. })));
    assert!(matches!(UnorderedAccessView::new(&cubes, None), Err(BindFlag { .. })));
}

fn rejection(change: impl FnOnce(&mut Scene)) -> InvalidState {
    let mut scene = Scene::new(2);
    change(&mut scene);
    match scene.try_draw(scene.everywhere(WHITE)) {
        Err(DrawError::Invalid(why)) if scene.drawn().is_empty() => why,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_draw_with_state_that_does_not_fit_together_is_rejected() {
    assert!(matches!(rejection(|scene| scene.pipeline.topology = None), Unbound { .. }));
    assert!(matches!(rejection(|scene| scene.pipeline.input_layout = None), Unbound { .. }));
    assert!(matches!(rejection(|scene| scene.pipeline.vertex.shader = None), Unbound { .. }));
    assert!(matches!(rejection(|scene| scene.pipeline.pixel.shader = Some(shader("pass"))), Conflict { .. }));
    assert!(matches!(rejection(|scene| scene.pipeline.viewport.width = f32::NAN), OutOfRange { .. }));
    assert!(matches!(
        rejection(|scene| scene.pipeline.rasterizer.forced_sample_count = 3),
        UnknownValue { .. }
    ));
    let no_value = |scene: &mut Scene| scene.pipeline.vertex.shader = Some(shader("position"));
    assert!(matches!(rejection(no_value), Linkage { register: 1, .. }));
    let same_twice = |scene: &mut Scene| {
        _ = scene.pipeline.render_targets.set(1, RenderTargetView::new(&scene.target, None).ok())
    };
    assert!(matches!(rejection(same_twice), Conflict { .. }));
    let more_samples = |scene: &mut Scene| {
        let desc = TextureDesc::new(Format::D32_FLOAT, 2, 2).samples(4).bind(BindFlags::DEPTH_STENCIL);
        let depth = scene.device.create_untiled_texture("depth", desc).unwrap();
        scene.pipeline.depth_stencil_view = DepthStencilView::new(&depth, None).ok();
    };
    assert!(matches!(rejection(more_samples), Conflict { .. }));
}
