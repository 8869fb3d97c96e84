//! The watchdog ends a call that is too long, and the call then changes nothing.

use tilemu_shader::*;

use crate::scene::*;

#[track_caller]
fn limit(result: Result<Outcome, DrawError>) -> u64 {
    match result {
        Err(DrawError::Watchdog { limit, .. }) => limit,
        other => panic!("{other:?}"),
    }
}

#[test]
fn huge_counts_are_refused_before_the_work() {
    let mut scene = Scene::of(target_desc(RGBA8, 2048));
    scene.bind_vertices(scene.everywhere(WHITE).as_flattened().as_flattened(), 32);
    let instanced = |vertices, instances| {
        scene.pipeline.draw(
            &scene.device,
            &DrawCall::Instanced { vertices, instances, start_vertex: 0, start_instance: 0 },
        )
    };
    assert_eq!(limit(instanced(u32::MAX, u32::MAX)), 1 << 26);
    assert_eq!(limit(instanced(6, 1 << 20)), 1 << 32);
    assert_eq!(instanced(0, u32::MAX).unwrap(), Outcome::default());

    scene.pipeline.compute.shader = Some(shader("threads"));
    assert_eq!(limit(scene.pipeline.dispatch(&scene.device, &DispatchCall::Groups([65535; 3]))), 1 << 32);
    assert!(scene.pipeline.dispatch(&scene.device, &DispatchCall::Groups([65535, 65535, 0])).is_ok());
}

#[test]
fn an_endless_loop_ends_and_leaves_the_target_as_it_was() {
    let mut scene = Scene::new(2).shaded_by("spin");
    scene.pipeline.limits.steps = 10_000;
    scene.draw(scene.everywhere([3.0; 4]));
    assert_eq!(limit(scene.try_draw(scene.everywhere([-1.0; 4]))), 10_000);
    assert_eq!(scene.digits(0), "33 33");
}
