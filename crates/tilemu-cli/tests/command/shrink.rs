//! What `shrink` keeps and what it cuts.

use serde_json::{Value, json};
use tilemu::trace::RecordedData;

use crate::{
    BUFFER, READ, WARNS, command, first_replay, lines, replay, run,
    streamer::{Bug, recording},
};

const POOL: &str = "{\"call\": \"create_tile_pool\", \"id\": \"p\", \"size\": 67108864}\n";
const TEXTURE: &str = "{\"call\": \"create_texture\", \"id\": \"t\", \"format\": \"R8G8B8A8_UNORM\", \"width\": 4096, \"height\": 4096}\n";

fn reports(options: &str, trace: &str) -> Vec<Value> {
    first_replay(&replay(&format!("--format json {options}"), trace))["reports"].as_array().unwrap().clone()
}

/// The calls of the shrunk trace. With no options, it must give the original's `nth` report, first.
fn shrunk(device: &str, choice: &str, trace: &str, nth: usize) -> Vec<Value> {
    let run = run(&mut command(&format!("shrink - --output - {device} {choice}")), trace);
    assert!(run.status == 0 && !run.err.contains("so far"), "{run}");
    let (before, after) = (&reports(device, trace)[nth], &reports("", &run.out)[0]);
    for field in ["level", "code", "resource", "tile"] {
        assert_eq!(before[field], after[field], "{field}: {run}");
    }
    for (before, after) in [(before, after), (&before["earlier"], &after["earlier"])] {
        let own_line = before["line"].as_u64().map(|line| format!("<stdin>:{line}"));
        assert_eq!(before["site"].as_str().or(own_line.as_deref()), after["site"].as_str(), "{run}");
    }
    run.out.lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn names(calls: &[Value]) -> Vec<&str> {
    calls.iter().map(|call| call["call"].as_str().unwrap()).collect()
}

#[test]
fn a_long_recording_comes_down_to_the_mapping_the_eviction_and_one_sample() {
    for data in [RecordedData::Summary, RecordedData::Full] {
        let trace = recording(100, Bug::DrawsEvicted, data);
        assert!(trace.lines().count() > 1000);
        for word in ["solid", "cells", "begin_scope", "fence"] {
            assert!(data == RecordedData::Full || trace.contains(word), "{word}");
        }
        let calls = shrunk("", "", &trace, 0);
        let mapping = "update_tile_mappings";
        assert_eq!(names(&calls), ["create_tile_pool", "create_texture", mapping, mapping, "sample"]);
        // Page 198, in slot 6.
        assert_eq!((&calls[2]["coordinates"], &calls[2]["offsets"]), (&json!([[6, 6, 0, 0]]), &json!([6])));
        assert_eq!(calls[3]["coordinates"], json!([[6, 6, 0, 0]]));
        assert_eq!(calls[4]["samples"].as_array().unwrap().len(), 1);
    }
}

#[test]
fn a_hazard_keeps_the_upload_that_is_in_flight_and_loses_its_data() {
    let calls = shrunk("", "", &recording(20, Bug::ReusesTooSoon, RecordedData::Summary), 0);
    assert_eq!(names(&calls)[2..], ["update_tile_mappings", "update_tiles", "update_tiles"]);
    assert!(calls.iter().all(|call| call.get("cells").is_none()));
}

#[test]
fn a_rejection_keeps_its_cause_and_only_the_range_at_fault() {
    let calls = shrunk("", "", &recording(20, Bug::Overflows, RecordedData::Summary), 0);
    assert_eq!((calls.len(), &calls[2]["offsets"]), (3, &json!([16])));
}

#[test]
fn a_wide_read_is_narrowed_so_that_the_uploads_before_its_hole_can_go() {
    let map = json!({"call": "update_tile_mappings", "resource": "t", "pool": "p", "offsets": [0]});
    let upload = |tile| json!({"call": "update_tiles", "resource": "t", "at": [tile % 32, tile / 32, 0, 0], "size": 1});
    let start =
        [POOL, TEXTURE, &lines([map]), &lines((0..1024).filter(|&tile| tile != 1000).map(upload))].concat();
    let other = TEXTURE.replace("\"t\"", "\"u\"");
    for (read, field, narrowed) in [
        (json!({"call": "read", "resource": "t"}), "box", json!([1024, 3968, 1152, 4096])),
        (json!({"call": "read_tiles", "resource": "t", "size": "all"}), "at", json!([8, 31, 0, 0])),
        (
            json!({"call": "read_tiles", "resource": "t", "at": [2, 2, 0, 0], "size": [9, 30, 1]}),
            "size",
            json!([1, 1, 1]),
        ),
    ] {
        let calls = shrunk("", "", &[&start, other.as_str(), &lines([read])].concat(), 0);
        assert_eq!((calls.len(), &calls[3][field]), (4, &narrowed));
    }
}

#[test]
fn parts_are_joined_and_the_ranges_of_one_region_are_skipped() {
    let offsets = |tiles: std::ops::Range<u32>| tiles.map(|tile| 1023 - tile).collect::<Vec<_>>();
    let load = |tile: u32| json!({"at": [tile % 32 * 128, tile / 32 * 128]});
    let trace = lines([
        json!({"call": "part", "offsets": offsets(0..500)}),
        json!({"call": "update_tile_mappings", "resource": "t", "pool": "p", "offsets": offsets(500..1024)}),
        json!({"call": "update_tiles", "resource": "t", "at": [0, 0, 0, 0], "size": 700, "data": "0102"}),
        json!({"call": "part", "loads": (690..699).map(load).collect::<Vec<_>>()}),
        json!({"call": "load", "resource": "t", "loads": (699..720).map(load).collect::<Vec<_>>()}),
    ]);
    let calls = shrunk("", "", &[POOL, TEXTURE, &trace].concat(), 0);
    assert_eq!(names(&calls)[2..], ["update_tile_mappings", "load"]);
    assert_eq!((&calls[2]["counts"], &calls[2]["offsets"][1]), (&json!([700, 1, 323]), &json!(323)));
    assert_eq!(calls[3]["loads"], json!([load(700)]));
}

#[test]
fn a_failed_expectation_keeps_the_data_that_it_got() {
    let write = |x, data| json!({"call": "update_tiles", "resource": "t", "at": [x, 0, 0, 0], "size": 1, "data": data});
    let loads = [0, 128, 256].map(|x| json!({"at": [x, 0]}));
    let trace = lines([
        json!({"call": "update_tile_mappings", "resource": "t", "pool": "p", "offsets": [0]}),
        write(0, "ff".into()),
        write(1, "ff0000ff".repeat(500)),
        write(2, "ff".into()),
        json!({"call": "load", "resource": "t", "loads": loads, "expect": {"values": vec![[1; 4]; 3]}}),
    ]);
    let calls = shrunk("", "", &[POOL, TEXTURE, &trace].concat(), 0);
    assert_eq!((calls.len(), &calls[3]["data"]), (5, &json!("ff0000ff".repeat(4))));
    assert_eq!(
        (&calls[4]["loads"], &calls[4]["expect"]["values"]),
        (&json!([loads[1]]), &json!([[1, 1, 1, 1]]))
    );
}

#[test]
fn the_first_error_is_chosen_over_an_earlier_warning_unless_an_option_says_otherwise() {
    let trace = [WARNS, READ, &BUFFER.replace("\"b\"", "\"c\""), &READ.replace("\"b\"", "\"c\"")].concat();
    for (choice, nth, calls) in [("", 1, 4), ("--rule undefined-copy", 0, 4), ("--line 7", 2, 2)] {
        assert_eq!(shrunk("", choice, &trace, nth).len(), calls, "{choice}");
    }
    assert_eq!(shrunk("", "", WARNS, 0).len(), 4);
}

#[test]
fn an_earlier_fault_that_the_chosen_one_needs_becomes_expected() {
    let write = json!({"call": "update_subresource", "resource": "b"});
    let map =
        json!({"call": "update_tile_mappings", "resource": "b", "pool": "p", "sizes": [1], "offsets": [0]});
    let read = json!({"call": "read", "resource": "b", "box": [0, 4]});
    let trace = [POOL, &BUFFER.replace("65536", "131072"), &lines([map, write, read])].concat();
    let calls = shrunk("", "--rule undefined-contents", &trace, 1);
    assert_eq!(calls[3]["expect"], json!({"error": "null-access"}));
}

#[test]
fn options_go_into_the_trace_and_still_outrank_its_lines() {
    let header = json!({"trace": 1, "tier": 2, "seed": 5, "levels": {"NULL-ACCESS": "off"}});
    let scope = json!({"call": "begin_scope", "rule": "null-access", "level": "off"});
    let trace = [&lines([header, scope]), BUFFER, READ].concat();
    let device = "--tier 1 --api d3d12 --profile padded --warn null-access";
    assert_eq!(shrunk(device, "", &trace, 0).len(), 2);
    let out = run(&mut command(&format!("shrink - -o - {device}")), &trace).out;
    let mut header: Value = serde_json::from_str(out.lines().next().unwrap()).unwrap();
    header["note"].take();
    let levels = json!({"null-access": "warning"});
    assert_eq!(
        header,
        json!({"trace": 1, "note": null, "tier": 1, "seed": 5, "api": "d3d12", "profile": "padded", "levels": levels})
    );
}

#[test]
fn ids_that_are_used_again_and_the_scope_that_matters_are_told_apart() {
    let release = lines([json!({"call": "release", "id": "b"})]);
    let scope = |rule| json!({"call": "begin_scope", "rule": rule, "level": "warning"});
    let scopes = lines([scope("null-access"), scope("undefined-copy"), json!({"call": "end_scope"})]);
    let calls = shrunk("", "", &[&[BUFFER, &release].concat().repeat(50), &scopes, BUFFER, READ].concat(), 0);
    assert_eq!(names(&calls), ["begin_scope", "create_buffer", "read"]);
    assert_eq!(calls[1]["site"], "<stdin>:104");
}

#[test]
fn a_dummy_stays_a_dummy_and_the_preset_goes_into_the_trace() {
    let tiles: Vec<_> = (0..32).map(|x| [x, 0, 0, 0]).collect();
    let upload = |x| json!({"call": "update_tiles", "resource": "t", "at": [x, 0, 0, 0], "size": 1});
    let map = json!({"call": "update_tile_mappings", "resource": "t", "pool": "p", "coordinates": tiles, "range_flags": [4], "offsets": [9]});
    let calls =
        shrunk("--preset streamer", "", &[POOL, TEXTURE, &lines([map, upload(3), upload(20)])].concat(), 0);
    assert_eq!(calls[2]["coordinates"], json!([tiles[3], tiles[20]]));
    assert_eq!((&calls[2]["range_flags"], &calls[2]["offsets"]), (&json!([4]), &json!([9])));

    let overflow = recording(6, Bug::Overflows, RecordedData::Summary);
    assert_eq!(shrunk("--preset streamer", "--rule invalid-argument", &overflow, 0).len(), 3);
}

#[test]
fn an_injected_failure_needs_none_of_the_allocations_before_it() {
    let map = |x| json!({"call": "update_tile_mappings", "resource": "t", "pool": "p", "coordinates": [[x, 0, 0, 0]], "offsets": [x]});
    let upload = json!({"call": "update_tiles", "resource": "t", "at": [0, 0, 0, 0], "size": 32});
    let fail = lines([json!({"call": "fail_allocation", "nth": 2 + 30})]);
    let trace = [&fail, POOL, TEXTURE, &lines((0..32).map(map).chain([upload]))].concat();
    assert_eq!(names(&shrunk("", "", &trace, 0))[2..], ["fail_allocation", "update_tile_mappings"]);
    let calls = shrunk("", "--rule null-access", &trace, 1);
    assert_eq!(names(&calls)[2..], ["fail_allocation", "update_tile_mappings", "update_tiles"]);
}

#[test]
fn a_copy_from_an_upload_ring_is_narrowed_with_its_offset() {
    let slots = |first: u64, end: u64| json!({"call": "cpu_write", "resource": "ring", "box": [first * 65536, end * 65536]});
    let trace = lines([
        json!({"call": "create_buffer", "id": "ring", "size": 64 * 65536, "tiled": false, "usage": "DYNAMIC", "cpu_access": "WRITE"}),
        json!({"call": "update_tile_mappings", "resource": "t", "pool": "p", "offsets": [0]}),
        slots(0, 64),
        json!({"call": "copy_tiles_from_buffer", "resource": "t", "at": [0, 0, 0, 0], "size": 64, "buffer": "ring"}),
        json!({"call": "signal", "id": "copies", "fence": 1}),
        slots(40, 50),
    ]);
    let calls = shrunk("--api d3d12 --preset streamer", "", &[POOL, TEXTURE, &trace].concat(), 0);
    let copy = calls.iter().find(|call| call["call"] == "copy_tiles_from_buffer").unwrap();
    assert_eq!((&copy["size"], &copy["offset"]), (&json!(1), &json!(40 * 65536)));
}
