//! The streamer preset, and the statistics that go with it.

use serde_json::json;

use crate::{BUFFER, first_replay, lines, replay};

#[test]
fn the_preset_finds_a_legal_fault_and_a_level_by_name_outranks_it() {
    let trace = lines([
        json!({"call": "create_tile_pool", "id": "p", "size": 65536}),
        json!({"call": "create_buffer", "id": "b", "size": 131072}),
        json!({"call": "update_tile_mappings", "resource": "b", "pool": "p", "range_flags": [4], "offsets": [0]}),
        json!({"call": "update_tiles", "resource": "b", "at": [0, 0, 0, 0], "size": 1, "data": "00"}),
        json!({"call": "update_tiles", "resource": "b", "at": [1, 0, 0, 0], "size": 1}),
    ]);
    let run = replay("--preset streamer", &trace);
    assert!(run.status == 1 && run.out.contains("error[dummy-write]"), "{run}");
    assert_eq!(
        ["", "--preset streamer --allow dummy-write"].map(|options| replay(options, &trace).status),
        [0, 0]
    );
    assert!(replay("--preset strict", "").err.contains("the nearest is `streamer`"));
}

#[test]
fn a_rejected_call_is_shown_and_counted_once() {
    let pool = |size| json!({"call": "create_tile_pool", "id": "p", "size": size});
    let trace = lines([pool(5), pool(1_u64 << 33)]);
    for (options, code) in
        [("--preset streamer", "rejected-call"), ("--warn rejected-call", "invalid-argument")]
    {
        let replay = first_replay(&replay(&format!("--format json {options}"), &trace));
        let reports = replay["reports"].as_array().unwrap();
        assert_eq!((reports.len(), &replay["summary"]["errors"]), (2, &json!(2)), "two causes, each once");
        assert!(
            reports.iter().all(|report| report["code"] == code && report["resource"].is_null()),
            "{replay}"
        );
    }
}

#[test]
fn statistics_count_a_streamers_waste() {
    let map = |x, offset| json!({"call": "update_tile_mappings", "resource": "t", "pool": "p", "coordinates": [[x, 0, 0, 0]], "offsets": [offset]});
    let upload = |x| json!({"call": "update_tiles", "resource": "t", "at": [x, 0, 0, 0], "size": 1});
    let trace = lines([
        json!({"call": "create_tile_pool", "id": "p", "size": 4 * 65536, "site": "init.cpp:3"}),
        json!({"call": "create_texture", "id": "t", "format": "R8G8B8A8_UNORM", "width": 256, "height": 128, "mip_levels": 2}),
        map(0, 0),
        upload(0),
        map(0, 1),
        upload(0),
        map(1, 0),
        upload(1),
        json!({"call": "update_tile_mappings", "resource": "t", "pool": "p", "coordinates": [[0, 0, 0, 1]], "offsets": [2]}),
        json!({"call": "update_subresource", "resource": "t", "subresource": 1}),
        json!({"call": "prove_residency", "resource": "t", "map_size": [2, 1], "lods": [0, 1]}),
    ]);
    let stats = first_replay(&replay("--stats --format json", &trace))["stats"].take();
    let figures = [
        "tiles_mapped",
        "tiles_uploaded",
        "tiles_uploaded_again",
        "tiles_evicted_unread",
        "peak_pool_tiles_in_use",
    ];
    assert_eq!(figures.map(|figure| stats[figure].as_u64().unwrap()), [4, 4, 1, 1, 3]);
    assert_eq!(stats["map_excess"], json!({"cells": 2, "coarser_cells": 1, "mean": 0.5, "max": 1.0}));
    assert_eq!(
        stats["live_objects"][0],
        json!({"label": "p", "kind": "pool", "bytes": 262144, "created_at": "init.cpp:3"})
    );
    insta::assert_snapshot!(replay("--stats", &trace));
    assert!(first_replay(&replay("--format json", &trace)).get("stats").is_none());
}

#[test]
fn a_long_list_of_live_objects_is_cut_and_counted() {
    let trace: String = (0..1200).map(|id| BUFFER.replace("\"b\"", &id.to_string())).collect();
    let out = replay("--stats", &trace).out;
    assert!(
        out.matches("created at").count() == 20
            && out.contains("and 1,180 more")
            && out.contains("not measured"),
        "{out}"
    );
    let stats = first_replay(&replay("--stats --format json", &trace))["stats"].take();
    assert_eq!(
        (stats["live_objects"].as_array().unwrap().len(), &stats["live_object_count"]),
        (1000, &json!(1200))
    );
}
