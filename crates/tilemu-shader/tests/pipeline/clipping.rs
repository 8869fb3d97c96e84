//! Clipping, and interpolation before and after it (specification 15.4 and 16.4).

use tilemu_shader::*;

use crate::scene::*;

/// A wall whose value goes from 0 at the left edge to 1 at the right.
fn wall(scene: &Scene, depths: [f32; 2], w: [f32; 2]) -> Vec<Vertex> {
    let side = scene.side as f32;
    let mesh = scene.shaded_box([0.0, 0.0, side, side], |x, _| [x / side, 0.0, 0.0, 1.0]);
    mesh.into_iter()
        .map(|vertex| moved(vertex, depths[vertex[1][0] as usize], w[vertex[1][0] as usize]))
        .collect()
}

#[test]
fn attributes_are_the_same_whether_or_not_the_primitive_is_clipped() {
    for (depths, columns) in [([0.0, 1.0], 0..8), ([-0.5, 1.5], 2..6)] {
        let [mut perspective, mut screen] = [Scene::new(8), Scene::new(8).shaded_by("screen")];
        for scene in [&mut perspective, &mut screen] {
            assert_eq!(scene.draw(wall(scene, depths, [1.0, 4.0])).samples_passed, 8 * columns.len() as u64);
        }
        for column in columns {
            let across = (column as f32 + 0.5) / 8.0;
            let inverse_w = 1.0 - across + across / 4.0;
            assert_near(perspective.colors()[8 + column][0], across / 4.0 / inverse_w);
            let expected = [across, 1.5, depths[0] + across * (depths[1] - depths[0]), 1.0 / inverse_w];
            screen.colors()[8 + column]
                .into_iter()
                .zip(expected)
                .for_each(|(got, expected)| assert_near(got, expected));
        }
    }
}

#[test]
fn without_depth_clip_the_depth_is_clamped_to_the_viewport() {
    let mut scene = Scene::new(4);
    let depth = scene.add_depth(tilemu::Format::D32_FLOAT, 1.0);
    scene.pipeline.rasterizer.depth_clip = false;
    scene.pipeline.viewport = Viewport { min_depth: 0.25, max_depth: 0.75, ..Viewport::new(4, 4) };
    scene.draw(wall(&scene, [-0.5, 1.5], [1.0; 2]));
    assert_eq!(scene.floats(&depth)[..4], [0.25, 0.375, 0.625, 0.75]);
}

#[test]
fn a_floor_that_runs_behind_the_eye_fills_the_screen_below_its_far_edge() {
    for depth_clip in [true, false] {
        let mut scene = Scene::new(8).adding();
        scene.pipeline.rasterizer.depth_clip = depth_clip;
        scene.pipeline.topology = Some(Topology::TriangleStrip);
        let floor = [[-50.0, 4.0], [50.0, 4.0], [-50.0, -4.0], [50.0, -4.0]];
        scene.draw(floor.map(|[x, ahead]| [[x, -1.0, ahead - 0.5, ahead], [1.0, ahead, 0.0, 1.0]]).into());
        assert_eq!(scene.digits(0), ["........ ".repeat(5), "11111111 11111111 11111111".into()].concat());
        // The centre of the last row is 7/8 of the way down, and sees the floor 8/7 ahead.
        assert_near(scene.colors()[60][1], 8.0 / 7.0);
    }
}

#[test]
fn a_fan_that_leaves_the_guard_band_covers_each_pixel_once() {
    let mut scene = Scene::new(32).adding();
    let spoke = |nth: u32| {
        let (sine, cosine) = ((nth % 17) as f32 * std::f32::consts::TAU / 17.0).sin_cos();
        [cosine * 3e7, sine * 3e7]
    };
    scene.draw((0..17).flat_map(|nth| scene.white(&[[13.3, 17.9], spoke(nth), spoke(nth + 1)])).collect());
    assert!(scene.colors().iter().all(|color| color[0] == 1.0));
}

#[test]
fn a_position_of_nan_draws_nothing_and_no_position_panics() {
    let (mut scene, mut rng) = (Scene::new(4), fastrand::Rng::with_seed(2));
    for component in 0..4 {
        let mut mesh = scene.white(&[[0.0, 0.0], [9.0, 0.0], [0.0, 9.0]]);
        mesh[1][0][component] = f32::NAN;
        assert_eq!(scene.draw(mesh).samples_passed, 0);
    }
    let odd = [
        0.0,
        -0.0,
        1.0,
        -1.0,
        0.5,
        1e-40,
        1e-30,
        1e30,
        -1e30,
        f32::MAX,
        f32::INFINITY,
        f32::NEG_INFINITY,
        f32::NAN,
    ];
    for round in 0..24 {
        let state = &mut scene.pipeline.rasterizer;
        (state.depth_clip, state.multisample, state.depth_bias) = (rng.bool(), rng.bool(), rng.i32(..));
        state.fill = if rng.bool() { FillMode::Solid } else { FillMode::Wireframe };
        scene.pipeline.topology = Topology::try_from(round % 5 + 1).ok();
        scene.draw((0..300).map(|_| [[(); 4].map(|()| rng.choice(odd).unwrap()), WHITE]).collect());
    }
}

#[test]
fn a_clip_distance_cuts_a_primitive_and_a_cull_distance_only_drops_it() {
    let drawn = |distances: fn(f32) -> [f32; 2]| {
        let mut scene = Scene::new(4);
        scene.pipeline.vertex.shader = Some(shader("distances"));
        scene.draw(
            scene.shaded_box([0.0, 0.0, 4.0, 1.0], |x, _| [distances(x)[0], distances(x)[1], 0.0, 0.0]),
        );
        scene.digits(0)[..4].to_owned()
    };
    assert_eq!(drawn(|x| [x - 1.0, 0.0]), ".111");
    assert_eq!(drawn(|x| [0.0, x - 3.0]), "1111");
    assert_eq!(drawn(|x| [0.0, x - 5.0]), "....");
    assert_eq!(drawn(|_| [f32::NAN, 0.0]), "....");
    assert_eq!(drawn(|_| [0.0, f32::NAN]), "....");
}

#[test]
fn a_wireframe_lacks_the_edges_that_clipping_made() {
    let mut scene = Scene::new(8);
    scene.pipeline.rasterizer.fill = FillMode::Wireframe;
    let mut mesh = scene.white(&[[0.5, 0.5], [0.5, 7.5], [14.5, 0.5]]);
    mesh[2] = moved(mesh[2], 1.5, 1.0);
    let outcome = scene.draw(mesh);
    assert_eq!((outcome.statistics.clipper_invocations, outcome.statistics.clipper_primitives), (1, 2));
    let inside = |&[x, y]: &[u32; 2]| x > 0 && (1..3).contains(&y);
    assert!(scene.drawn().len() > 18 && !scene.drawn().iter().any(inside), "{}", scene.digits(0));
}
