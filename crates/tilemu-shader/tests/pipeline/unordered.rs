//! Unordered access from pixel shaders and dispatches (specification 16.10 to 16.13, and 18).

use tilemu::{BindFlags, Format, MiscFlags};
use tilemu_shader::*;

use crate::scene::*;

pub fn append_buffer(scene: &Scene, length: usize) -> UnorderedAccessView {
    let buffer =
        scene.buffer(|desc| desc.structured(4).bind(BindFlags::UNORDERED_ACCESS), &vec![0; length * 4]);
    let description = ViewDescription::new(ViewDimension::Buffer, Format::UNKNOWN).counter(true);
    UnorderedAccessView::new(&buffer, Some(description)).unwrap()
}

fn appended(scene: &Scene, view: &UnorderedAccessView) -> Vec<u32> {
    let bytes = scene.device.read(view.resource(), 0).unwrap();
    let all = bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
    let mut words: Vec<u32> = all.take(view.counter().unwrap() as usize).collect();
    words.sort_unstable();
    words
}

#[test]
fn with_no_target_the_viewport_gives_the_pixels_and_helpers_write_nothing() {
    let mut scene = Scene::new(1).shaded_by("append");
    let view = append_buffer(&scene, 16);
    scene.pipeline.render_targets.clear();
    scene.pipeline.pixel_uavs.set(1, view.clone());
    scene.pipeline.viewport = Viewport { x: 301.0, y: 2.0, ..Viewport::new(3, 1) };
    assert_eq!(scene.draw(scene.everywhere(WHITE)).samples_passed, 3);
    assert_eq!(appended(&scene, &view), [301, 302, 303].map(|x| 2 << 16 | x));
}

#[test]
fn a_hidden_pixel_writes_unless_the_shader_asks_for_the_early_test() {
    for (shader, expected) in [("append", 4), ("append_early", 0)] {
        let mut scene = Scene::new(2).shaded_by(shader);
        let view = append_buffer(&scene, 16);
        scene.add_depth(Format::D32_FLOAT, 0.25);
        scene.pipeline.pixel_uavs.set(1, view.clone());
        assert_eq!(scene.draw(scene.everywhere(WHITE)).samples_passed, 0);
        assert_eq!(view.counter(), Some(expected));
    }
}

#[test]
fn a_dispatch_runs_every_thread_with_its_range_of_constants_and_goes_on_from_the_counter() {
    let mut scene = Scene::new(1);
    let view = append_buffer(&scene, 16);
    let resource =
        scene.buffer(|desc| desc.bind(BindFlags::CONSTANT_BUFFER), &words(&[[1; 64], [3; 64]].concat()));
    scene.pipeline.compute.shader = Some(shader("threads"));
    scene
        .pipeline
        .compute
        .constant_buffers
        .set(2, ConstantBuffer { resource, first_constant: 16, constants: 16 });
    scene.pipeline.compute_uavs.set(1, view.clone());
    let outcome = scene.pipeline.dispatch(&scene.device, &DispatchCall::Groups([2, 2, 1])).unwrap();
    assert_eq!(outcome.statistics.compute_invocations, 8);
    let arguments = scene.buffer(|desc| desc.misc(MiscFlags::DRAWINDIRECT_ARGS), &words(&[1, 1, 2]));
    scene.pipeline.dispatch(&scene.device, &DispatchCall::Indirect { arguments, offset: 0 }).unwrap();
    assert_eq!(appended(&scene, &view), [0, 0, 1, 1, 2, 3, 10, 11, 12, 13, 100, 101].map(|id| id * 3));
}
