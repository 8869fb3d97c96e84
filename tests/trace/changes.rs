//! What `Replay::take_changes` gives.

use tilemu::trace::{Change, Replay, ReplayOptions};

const TRACE: &str = r#"{"call": "create_tile_pool", "id": "pool", "size": 262144}
{"call": "create_buffer", "id": "tiled", "size": 262144}
{"call": "create_buffer", "id": "plain", "size": 16, "tiled": false}
{"call": "update_tile_mappings", "resource": "tiled", "pool": "pool", "offsets": [0]}
{"call": "set_label", "id": "pool", "label": "pages"}
{"call": "set_label", "id": "tiled", "label": "points"}
{"call": "update_tiles", "resource": "tiled", "at": [2, 0, 0, 0], "size": 2}
{"call": "update_subresource", "resource": "tiled", "box": [0, 4]}
{"call": "update_subresource", "resource": "tiled", "box": [4, 8]}
{"call": "update_subresource", "resource": "plain"}
{"call": "update_tiles", "resource": "tiled", "at": [1, 0, 0, 0], "size": 9}"#;

fn labels_and_writes(options: ReplayOptions) -> Vec<String> {
    let mut replay = Replay::new(TRACE.as_bytes(), options.track_changes(true)).unwrap();
    replay.by_ref().for_each(|step| _ = step.unwrap());
    let described = replay.take_changes().into_iter().filter_map(|change| match change {
        Change::PoolLabelled { label, .. } => Some(format!("pool {label}")),
        Change::ResourceLabelled { label, .. } => Some(format!("resource {label}")),
        Change::Written { tiles, .. } => Some(format!("wrote {tiles:?}")),
        _ => None,
    });
    assert!(replay.take_changes().is_empty());
    described.collect()
}

#[test]
fn each_written_tile_of_a_tiled_resource_is_given_once_if_asked_for() {
    let with_writes = labels_and_writes(ReplayOptions::new().track_writes(true));
    assert_eq!(with_writes, ["pool pages", "resource points", "wrote [0, 2, 3]"]);
    assert_eq!(labels_and_writes(ReplayOptions::new()), ["pool pages", "resource points"]);
}
