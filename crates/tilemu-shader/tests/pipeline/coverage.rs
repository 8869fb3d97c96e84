//! Which pixels points, lines and triangles cover (specification 3.4, 15.7, 15.11 and 15.13).

use tilemu_shader::*;

use crate::scene::*;

#[test]
fn a_pixel_on_an_edge_belongs_to_the_triangle_whose_top_or_left_edge_that_is() {
    let mut scene = Scene::new(4).adding();
    let mut halves = scene.flat_box([0.5, 0.5, 3.5, 3.5], WHITE);
    halves[3..].iter_mut().for_each(|vertex| vertex[1] = [2.0; 4]);
    scene.draw(halves);
    assert_eq!(scene.digits(0), "111. 112. 122. ....");
}

#[test]
fn positions_snap_to_the_nearest_256th_of_a_pixel() {
    for (past_the_centre, expected) in [(0.4 / 256.0, "11 11"), (0.6 / 256.0, ".1 .1")] {
        let mut scene = Scene::new(2);
        scene.draw(scene.flat_box([0.5 + past_the_centre, 0.0, 2.0, 2.0], WHITE));
        assert_eq!(scene.digits(0), expected);
    }
}

/// The top-left rule is the same as moving the sample a little to the right, and far less down.
#[test]
fn random_triangles_cover_the_centres_that_are_inside_once_nudged() {
    let (mut rng, mut scene) = (fastrand::Rng::with_seed(1), Scene::new(16).adding());
    let triangles: Vec<[[f32; 2]; 3]> =
        (0..200).map(|_| [(); 3].map(|()| [(); 2].map(|()| rng.i32(-8..40) as f32 / 2.0))).collect();
    scene.draw(scene.white(triangles.as_flattened()));
    for (color, nth) in scene.colors().into_iter().zip(0..) {
        let [x, y] = [f64::from(nth % 16) + 0.5 + 1e-4, f64::from(nth / 16) + 0.5 + 1e-8];
        let holds = |corners: &&[[f32; 2]; 3]| {
            let sides = [0, 1, 2].map(|edge| {
                let [[ax, ay], [bx, by]] = [edge, (edge + 1) % 3].map(|at| corners[at].map(f64::from));
                (bx - ax) * (y - ay) - (by - ay) * (x - ax)
            });
            sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0)
        };
        assert_eq!(color[0], triangles.iter().filter(holds).count() as f32, "pixel {nth}");
    }
}

#[test]
fn a_point_is_a_square_of_one_pixel() {
    let mut scene = Scene::new(4);
    scene.pipeline.topology = Some(Topology::PointList);
    scene.pipeline.rasterizer.cull = CullMode::Front;
    scene.draw(scene.white(&[[1.0, 1.0], [2.75, 0.25], [3.01, 3.99], [-0.25, 2.5]]));
    assert_eq!(scene.drawn(), [[0, 0], [2, 0], [3, 3]]);
}

fn line(start: [f32; 2], end: [f32; 2]) -> Vec<[u32; 2]> {
    let mut scene = Scene::new(16);
    scene.pipeline.topology = Some(Topology::LineList);
    scene.draw(scene.white(&[start, end]));
    scene.drawn()
}

/// Lines of the figure in section 3.4.3.
#[test]
fn an_aliased_line_covers_the_pixels_whose_diamonds_it_leaves() {
    assert_eq!(line([0.5, 0.5], [1.5, 0.75]), [[0, 0]]);
    assert_eq!(line([1.5, 2.75], [0.5, 2.5]), [[1, 2]]);
    assert_eq!(line([4.0, 2.5], [8.5, 4.0]), [[4, 2], [5, 2], [6, 3], [7, 3]]);
    assert_eq!(line([10.5, 2.0], [9.0, 6.5]), [[10, 1], [10, 2], [9, 3], [9, 4], [9, 5]]);
    assert_eq!(line([0.5, 6.0], [2.5, 4.0]), [[1, 4], [0, 5]]);
    assert_eq!(line([2.5, 4.0], [4.5, 6.0]), [[2, 3], [3, 4]]);
    assert_eq!(line([6.0, 4.5], [6.0, 6.5]), [[5, 4], [5, 5]]);
    assert_eq!(line([9.5, 8.0], [11.5, 8.0]), [[9, 7], [10, 7]]);
    assert_eq!(line([6.0, 0.5], [6.125, 0.875]), [[5, 0]]);
    assert_eq!(line([14.0, 4.5], [14.5, 5.0]), [[0; 2]; 0]);
}

#[test]
fn a_quadrilateral_line_is_wider_than_a_pixel_and_ends_square() {
    let mut scene = Scene::new(4);
    scene.pipeline.topology = Some(Topology::LineList);
    scene.pipeline.rasterizer.multisample = true;
    // Its sides are at 1.4 and 2.8, and then at 1.6 and 3.0.
    scene.draw(scene.white(&[[0.25, 2.1], [1.75, 2.1], [2.25, 2.3], [3.25, 2.3]]));
    assert_eq!(scene.digits(0), ".... 11.. 111. ....");
}

#[test]
fn an_antialiased_line_puts_its_area_in_alpha() {
    let mut scene = Scene::new(16);
    scene.pipeline.topology = Some(Topology::LineList);
    scene.pipeline.rasterizer.antialiased_lines = true;
    scene.draw(scene.white(&[[2.0, 3.25], [14.0, 8.25]]));
    let area: f32 = scene.colors().iter().map(|color| color[3]).sum();
    assert!((area - 13.0).abs() < 0.2 && scene.drawn().len() > 20, "{area}");
}

#[test]
fn a_wireframe_draws_the_edges_and_keeps_the_facing() {
    let mut scene = Scene::new(4).shaded_by("facts");
    scene.pipeline.rasterizer.fill = FillMode::Wireframe;
    scene.draw(scene.white(&[[0.5, 0.5], [0.5, 3.5], [3.5, 3.5]]));
    assert_eq!(scene.digits(0), "1... 11.. 1.1. 1111");
    assert!(scene.colors().iter().all(|color| color[2] == 0.0));
}

#[test]
fn culling_follows_the_winding_on_the_screen() {
    for (cull, front_counter_clockwise, expected) in [
        (CullMode::Back, false, 4),
        (CullMode::Back, true, 0),
        (CullMode::Front, false, 0),
        (CullMode::Front, true, 4),
    ] {
        let mut scene = Scene::new(2);
        scene.pipeline.rasterizer =
            RasterizerState { cull, front_counter_clockwise, ..RasterizerState::default() };
        assert_eq!(scene.draw(scene.everywhere(WHITE)).samples_passed, expected);
    }
}

#[test]
fn the_viewport_and_the_scissor_both_bound_a_draw() {
    let mut scene = Scene::new(4);
    scene.pipeline.viewport = Viewport { x: 1.0, y: -1.0, width: 2.75, ..Viewport::new(4, 4) };
    scene.pipeline.scissor = Scissor { left: i32::MIN, top: 1, right: i32::MAX, bottom: 9 };
    let beyond = scene.flat_box([-9.0, -9.0, 9.0, 9.0], WHITE);
    assert_eq!(scene.draw(beyond.clone()).samples_passed, 6);
    scene.pipeline.rasterizer.scissor = true;
    assert_eq!(scene.draw(beyond).samples_passed, 4);
    assert_eq!(scene.digits(0), ".11. .11. .11. ....");
}
