//! The input assembler (specification 8).

use tilemu::{BindFlags, Format, MiscFlags};
use tilemu_shader::*;

use crate::scene::*;

/// The leading vertex, id and facing of each triangle, when every vertex that is a corner lies on a zigzag.
fn triangles(topology: Topology, count: u32, spacing: u32) -> Vec<[u32; 3]> {
    let mut scene = Scene::new(32).shaded_by("facts");
    scene.pipeline.topology = Some(topology);
    let vertex = |nth: u32| {
        scene.at((nth / spacing * 4) as f32, [8.0, 0.0][(nth / spacing % 2) as usize], [nth as f32; 4])
    };
    scene.draw((0..count).map(vertex).collect());
    let row = scene.colors().into_iter().skip(4 * 32).take(32).filter(|color| color[3] != 0.0);
    let mut facts: Vec<_> =
        row.map(|[leading, id, front, _]| [leading as u32, id as u32, front as u32]).collect();
    facts.dedup();
    facts
}

#[test]
fn each_topology_of_triangles_has_its_leading_vertices_and_winding() {
    assert_eq!(triangles(Topology::TriangleList, 8, 1), [[0, 0, 1], [3, 1, 0]]);
    assert_eq!(triangles(Topology::TriangleStrip, 5, 1), [[0, 0, 1], [1, 1, 1], [2, 2, 1]]);
    assert_eq!(triangles(Topology::TriangleListAdjacency, 17, 2), [[0, 0, 1], [6, 1, 0]]);
    assert_eq!(triangles(Topology::TriangleStripAdjacency, 11, 2), [[0, 0, 1], [2, 1, 1], [4, 2, 1]]);
}

#[test]
fn each_topology_of_lines_has_its_leading_vertices() {
    for (topology, expected) in [
        (Topology::LineList, "1.3.5.7."),
        (Topology::LineStrip, "1234567."),
        (Topology::LineListAdjacency, ".2...6.."),
        (Topology::LineStripAdjacency, ".23456.."),
    ] {
        let mut scene = Scene::new(8).shaded_by("facts");
        scene.pipeline.topology = Some(topology);
        scene.draw((0..8).map(|nth| scene.at(nth as f32 + 0.5, 0.5, [nth as f32 + 1.0; 4])).collect());
        assert_eq!(&scene.digits(0)[..8], expected, "{topology:?}");
    }
}

/// Each vertex is a point in the column of its id and the row of its instance. The buffer holds 1 to 6.
fn points(step: Step) -> Scene {
    let (mut scene, vertex) = (Scene::new(8), shader("instances"));
    let element = InputElement { step, ..InputElement::new("value", Format::R32_FLOAT) };
    scene.pipeline.input_layout = Some(InputLayout::new(&[element], vertex.input_signature()).unwrap());
    scene.pipeline.vertex.shader = Some(vertex);
    scene.pipeline.topology = Some(Topology::PointList);
    scene.bind_vertices(&[1.0, 2.0, 3.0, 4.0, 5.0, 6.0], 4);
    scene
}

fn bind_indices(scene: &mut Scene, indices: &[u16]) {
    let bytes: Vec<u8> = indices.iter().flat_map(|index| index.to_le_bytes()).collect();
    let resource = scene.buffer(|desc| desc.bind(BindFlags::INDEX_BUFFER), &bytes);
    scene.pipeline.index_buffer = Some(IndexBuffer { resource, format: Format::R16_UINT, offset: 2 });
}

#[test]
fn the_start_vertex_moves_the_data_and_not_the_id_and_past_the_end_is_zero() {
    let scene = points(Step::Vertex);
    scene.pipeline.draw(&scene.device, &DrawCall::Plain { vertices: 6, start_vertex: 2 }).unwrap();
    assert_eq!(&scene.digits(0)[..8], "3456....");
    assert_eq!(scene.colors()[5], [0.0, 0.0, 0.0, 1.0], "what the format lacks keeps its default");
}

#[test]
fn instance_data_steps_at_its_rate_from_the_start_instance() {
    for (rate, expected) in [(0, [2.0; 5]), (1, [2.0, 3.0, 4.0, 5.0, 6.0]), (2, [2.0, 2.0, 3.0, 3.0, 4.0])] {
        let scene = points(Step::Instances(rate));
        let call = DrawCall::Instanced { vertices: 2, instances: 5, start_vertex: 3, start_instance: 1 };
        scene.pipeline.draw(&scene.device, &call).unwrap();
        assert_eq!([0, 1, 2, 3, 4].map(|row| scene.colors()[row * 8 + 1][0]), expected);
    }
}

#[test]
fn an_index_is_the_id_and_the_base_vertex_moves_only_the_data() {
    let mut scene = points(Step::Vertex);
    bind_indices(&mut scene, &[4, 4, 7, 0xffff, 3, 1]);
    let arguments =
        scene.buffer(|desc| desc.misc(MiscFlags::DRAWINDIRECT_ARGS), &words(&[9, 5, 1, 1, -2_i32 as u32, 0]));
    let outcome = scene
        .pipeline
        .draw(&scene.device, &DrawCall::IndexedInstancedIndirect { arguments, offset: 4 })
        .unwrap();
    assert_eq!(&scene.digits(0)[..8], "...2...6");
    assert_eq!(scene.drawn(), [[0, 0], [1, 0], [3, 0], [7, 0]], "an index past the end is 0");
    assert_eq!((outcome.statistics.vertices, outcome.statistics.primitives), (4, 4));
}

#[test]
fn a_cut_restarts_a_strip_and_a_shared_vertex_is_shaded_once() {
    let mut scene = points(Step::Vertex);
    scene.pipeline.topology = Some(Topology::LineStrip);
    bind_indices(&mut scene, &[9, 0, 1, 2, 0xffff, 3, 0xffff, 4, 5]);
    let call = DrawCall::Indexed { indices: 8, start_index: 0, base_vertex: 0 };
    let statistics = scene.pipeline.draw(&scene.device, &call).unwrap().statistics;
    assert_eq!(&scene.digits(0)[..8], "12..5...");
    assert_eq!(
        (statistics.primitives, statistics.vertex_invocations, statistics.pixel_invocations),
        (3, 5, 3)
    );
}
