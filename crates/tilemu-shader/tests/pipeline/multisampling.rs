//! Several samples in a pixel (specification 3.5, 16.3.2, 16.5, 16.9.4, 17.17 and 17.18).

use tilemu::Format;

use crate::scene::*;

/// One pixel.
fn pixel(samples: u32, shader: &str) -> Scene {
    Scene::of(target_desc(RGBA32F, 1).samples(samples)).shaded_by(shader)
}

/// One triangle that covers the pixel to the right of `left`. Its value is the place.
fn right_of(scene: &Scene, left: f32) -> Vec<Vertex> {
    [[left, -2.0], [left + 8.0, 0.5], [left, 3.0]].map(|[x, y]| scene.at(x, y, [x, y, 0.0, 1.0])).into()
}

fn channel(scene: &Scene, channel: usize) -> Vec<f32> {
    scene.colors().iter().map(|color| color[channel]).collect()
}

#[test]
fn a_shader_that_runs_for_each_sample_sees_the_standard_pattern() {
    for sixteenths in [&[[4, 4], [-4, -4]][..], &[[-2, -6], [6, -2], [-6, 2], [2, 6]]] {
        let mut scene = pixel(sixteenths.len() as u32, "each_sample");
        assert_eq!(scene.draw(right_of(&scene, -1.0)).statistics.pixel_invocations, sixteenths.len() as u64);
        for (nth, (color, offset)) in scene.colors().into_iter().zip(sixteenths).enumerate() {
            assert_eq!(color[2], nth as f32);
            (0..2).for_each(|axis| assert_near(color[axis], 0.5 + offset[axis] as f32 / 16.0));
        }
    }
}

#[test]
fn coverage_is_the_primitives_and_the_sample_masks() {
    let mut scene = pixel(4, "facts");
    scene.pipeline.sample_mask = !0b1000;
    let outcome = scene.draw(right_of(&scene, 0.25));
    assert_eq!(channel(&scene, 3), [3.0, 3.0, 0.0, 0.0]);
    assert_eq!((outcome.samples_passed, outcome.statistics.pixel_invocations), (2, 1));
}

#[test]
fn the_centroid_is_the_centre_or_the_first_covered_sample() {
    for (left, centroid) in [(-1.0, 0.5), (0.25, 0.375), (0.5625, 0.875)] {
        let mut scene = pixel(4, "pulled");
        scene.draw(right_of(&scene, left));
        scene.colors()[1]
            .into_iter()
            .zip([centroid, centroid, 0.875, 0.0])
            .for_each(|(got, expected)| assert_near(got, expected));
    }
}

#[test]
fn each_sample_has_its_own_depth() {
    let mut scene = pixel(4, "value");
    let depth = scene.add_depth(Format::D32_FLOAT, 0.15625);
    let ramp =
        right_of(&scene, -1.0).into_iter().map(|vertex| moved(vertex, (vertex[1][0] + 2.0) / 16.0, 1.0));
    assert_eq!(scene.draw(ramp.collect()).samples_passed, 2);
    assert_eq!(scene.floats(&depth), [2.375 / 16.0, 0.15625, 2.125 / 16.0, 0.15625]);
}

#[test]
fn the_shaders_coverage_masks_samples() {
    let mut scene = pixel(4, "late");
    assert_eq!(scene.draw(scene.everywhere([1.0, 0.0, 10.5, 0.0])).samples_passed, 2);
    assert_eq!(channel(&scene, 0), [0.0, 1.0, 0.0, 1.0]);
}

#[test]
fn alpha_to_coverage_grows_from_nothing_to_all() {
    let mut scene = pixel(4, "value");
    scene.pipeline.blend.alpha_to_coverage = true;
    let counts = [f32::NAN, -1.0, 0.0, 0.5, 1.0, 9.0]
        .map(|alpha| scene.draw(scene.everywhere([alpha; 4])).samples_passed);
    assert_eq!(counts, [0, 0, 0, 2, 4, 4]);
}

#[test]
fn a_forced_count_rasterises_apart_from_the_target() {
    let mut scene = pixel(1, "facts");
    scene.pipeline.rasterizer.forced_sample_count = 8;
    assert_eq!(scene.draw(right_of(&scene, 0.75)).samples_passed, 2);
    assert_eq!(channel(&scene, 3), [f32::from(0b1000_0100_u8)]);

    let mut scene = pixel(4, "facts");
    scene.pipeline.rasterizer.forced_sample_count = 1;
    scene.draw(right_of(&scene, 0.4375));
    assert_eq!(channel(&scene, 3), [1.0; 4]);
}
