//! The number of threads changes nothing.

use tilemu::{Format, Level, Rule};

use crate::{faults::textured, scene::*, unordered::append_buffer};

fn on_threads<T: Send>(threads: usize, job: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(job)
}

/// Overlapping triangles in every bin of a target of 256x256, with any uv.
fn litter(scene: &Scene, triangles: usize, reach: f32) -> Vec<Vertex> {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut triangle = |_| {
        let [x, y] = [(); 2].map(|()| rng.f32() * 256.0);
        [(); 3].map(|()| {
            let vertex =
                scene.at(x + reach * rng.f32(), y + reach * rng.f32(), [rng.f32(), rng.f32(), 0.0, 0.5]);
            moved(vertex, rng.f32(), 1.0 + rng.f32())
        })
    };
    (0..triangles).flat_map(&mut triangle).collect()
}

#[test]
fn pixels_counts_and_reports_are_the_same() {
    let run = |threads| {
        on_threads(threads, || {
            let mut scene = textured(256).adding();
            let depth = scene.add_depth(Format::D32_FLOAT, 1.0);
            for rule in [Rule::NullAccess, Rule::PossibleNullAccess, Rule::UndefinedContents] {
                scene.device.set_level(rule, Level::Warning);
            }
            let outcome = scene.draw(litter(&scene, 100, 60.0));
            (outcome, scene.device.reports().to_string(), scene.peek(&scene.target), scene.peek(&depth))
        })
    };
    let alone = run(1);
    assert!(
        alone.0.samples_passed > 10_000
            && alone.0.faulting_pixels.len() > 1000
            && alone.1.contains("pixel (")
    );
    for threads in [2, 5] {
        assert!(run(threads) == alone, "with {threads} threads");
    }
}

#[test]
fn a_later_batch_blends_over_what_another_thread_drew() {
    on_threads(3, || {
        let mut scene = Scene::new(256).adding();
        let (all, unseen) = (scene.flat_box([64.0, 64.0, 192.0, 192.0], WHITE), vec![[[0.0; 4]; 2]; 3 << 14]);
        scene.draw([&all[..], &unseen, &all].concat());
        assert_eq!(scene.colors().iter().filter(|color| color[0] == 2.0).count(), 128 * 128);
    });
}

#[test]
fn appended_values_come_in_the_same_order() {
    let run = |threads| {
        on_threads(threads, || {
            let mut scene = Scene::of(target_desc(RGBA8, 256)).shaded_by("append");
            let view = append_buffer(&scene, 1 << 15);
            scene.pipeline.pixel_uavs.set(1, view.clone());
            let outcome = scene.draw(litter(&scene, 100, 60.0));
            assert_eq!(view.counter().map(u64::from), Some(outcome.samples_passed));
            scene.device.read(view.resource(), 0).unwrap()
        })
    };
    assert!(run(1) == run(4));
}
