//! What traces may say, and how a replay takes it.

use std::{fs, path::Path};

use tilemu::{
    Api, Level, Profile, Rule, Tier,
    trace::{Replay, ReplayOptions},
};

use crate::{assert_passes, replay, replay_with, surprises};

/// A pool of 4 tiles, and a texture of 2x2 tiles of which the first is mapped to pool tile 3.
pub const SET_UP: &str = r#"{"call": "create_tile_pool", "id": "p", "size": 262144}
{"call": "create_texture", "id": "t", "format": "R8G8B8A8_UNORM", "width": 256, "height": 256}
{"call": "update_tile_mappings", "resource": "t", "pool": "p", "coordinates": [[0,0,0,0]], "offsets": [3]}
"#;
const READ_NULL: &str = r#"{"call": "read", "resource": "t", "box": [128, 0, 129, 1]}"#;

#[test]
fn every_scenario_passes() -> std::io::Result<()> {
    let mut count = 0;
    for group in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/scenarios"))? {
        for file in fs::read_dir(group?.path())? {
            let path = file?.path();
            let (steps, summary) = replay(fs::read(&path)?);
            assert_eq!(surprises(&steps), [""; 0], "{}", path.display());
            assert!(summary.passed());
            count += 1;
        }
    }
    assert_eq!(count, 42);
    Ok(())
}

#[test]
fn the_traces_in_the_manual_pass() {
    let blocks = include_str!("../../docs/traces.md").split("```jsonl").skip(1);
    let passed = blocks.map(|block| assert_passes(block.split("```").next().unwrap()));
    assert_eq!(passed.map(|summary| summary.expectations_held).collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn a_file_as_editors_save_it_reads_like_a_clean_one() {
    let clean = format!("{{\"trace\": 1}}\n{SET_UP}{READ_NULL}\n");
    for saved in [
        clean.clone(),
        clean.replace('\n', "\r\n"),
        format!("\u{feff}{clean}"),
        clean.trim_end().into(),
        format!("{} \n\n\t\n", clean.replace('\n', " \t\n  ")),
    ] {
        let (steps, summary) = replay(&saved);
        assert_eq!(surprises(&steps), ["5: null-access"], "{saved:?}");
        assert_eq!((summary.calls, summary.errors), (4, 1));
    }
}

#[test]
fn an_empty_trace_checks_nothing() {
    for trace in ["", "\n", "\u{feff}", r#"{"trace": 1}"#, r#"{"note": "later"}"#] {
        let (_, summary) = replay(trace);
        assert!(summary.passed() && summary.calls == 0 && summary.accesses == 0, "{trace:?}");
    }
}

#[test]
fn names_are_taken_in_any_case_with_a_prefix_or_as_numbers() {
    for (format, bind) in [
        (r#""r16_float""#, r#"["render_target", "Shader_Resource"]"#),
        (r#""DXGI_FORMAT_R16_FLOAT""#, r#""D3D11_BIND_RENDER_TARGET|D3D11_BIND_SHADER_RESOURCE""#),
        ("54", "40"),
        ("54", "[8, 32]"),
    ] {
        assert_passes(format!(
            r#"{{"call": "create_texture", "id": 7, "format": {format}, "bind": {bind}, "width": 256, "height": 128}}
            {{"call": "get_resource_tiling", "resource": 7, "expect": {{"tile_shape": [256, 128, 1]}}}}
            {{"call": "render", "resource": "7", "expect": {{"error": "null-access"}}}}"#
        ));
    }
}

#[test]
fn data_is_repeated_cut_or_given_in_runs() {
    for (data, bytes) in [
        (r#""010203""#, "0102030102030102"),
        (r#""0102030405060708090a""#, "0102030405060708"),
        (r#"[["ab", 3], ["0102", 5]]"#, "ababab0102010201"),
    ] {
        assert_passes(format!(
            r#"{SET_UP}{{"call": "update_subresource", "resource": "t", "box": [0, 0, 1, 2], "data": {data}}}
            {{"call": "read", "resource": "t", "box": [0, 0, 1, 2], "expect": {{"bytes": "{bytes}"}}}}"#
        ));
    }
}

#[test]
fn a_replay_goes_on_after_faults_and_tells_each_failed_expectation() {
    let (steps, summary) = replay(format!(
        r#"{SET_UP}{READ_NULL}
        {{"call": "resize_tile_pool", "pool": "p", "size": 1}}
        {{"call": "update_tiles", "resource": "t", "at": [0,0,0,0], "size": 1, "data": "aa", "expect": {{"error": "null-access"}}}}
        {{"call": "read", "resource": "t", "box": [0, 0, 1, 1], "expect": {{"bytes": "aaaabbaa"}}}}
        {{"call": "mappings", "resource": "t", "expect": {{"tiles": [3, null, 0, null]}}}}
        {{"call": "get_resource_tiling", "resource": "t", "expect": {{"total_tiles": 5, "packed_mips": 0}}}}
        {{"call": "sample", "resource": "t", "uv": [0.25, 0.25], "expect": {{"value": [0.67, 0.67, 0.67, 0.68]}}}}
        {{"call": "frame", "expect": {{"bytes": "00", "warning": "undefined-contents"}}}}"#
    ));
    let failed =
        steps.iter().flat_map(|step| step.failed_expectations().iter().map(|f| (step.line(), f.key)));
    let keys = [(6, "error"), (7, "bytes"), (8, "tiles"), (9, "total_tiles"), (10, "value")];
    assert_eq!(failed.collect::<Vec<_>>(), [&keys[..], &[(11, "warning"), (11, "bytes")]].concat());
    assert_eq!(surprises(&steps)[..2], ["4: null-access", "5: invalid-argument"]);
    assert_eq!((summary.errors, summary.expectations_held, summary.expectations_failed), (2, 1, 7));
}

#[test]
fn options_outrank_the_header_and_later_levels() -> Result<(), tilemu::trace::ReadError> {
    let header = r#"{"trace": 1, "profile": "late", "tier": 2, "api": "d3d12"}"#;
    let of = |options| Replay::new(header.as_bytes(), options).map(|r| r.device().capabilities().clone());
    let told = of(ReplayOptions::new())?;
    assert_eq!((told.profile.name(), told.tier, told.api), ("late", Tier::Two, Api::D3D12));
    let told = of(ReplayOptions::new().profile(Profile::Padded).tier(Tier::One).api(Api::D3D11))?;
    assert_eq!((told.profile.name(), told.tier, told.api), ("padded", Tier::One, Api::D3D11));

    let trace = format!(r#"{SET_UP}{{"call": "set_level", "rule": "null-access", "level": "off"}}"#);
    let trace = format!("{trace}\n{READ_NULL}");
    assert_eq!(replay(&trace).1.warnings, 0);
    assert_eq!(
        replay_with(ReplayOptions::new().level(Rule::NullAccess, Level::Warning), &trace).1.warnings,
        1
    );
    Ok(())
}

#[test]
fn a_tier_2_trace_runs_to_its_end_on_tier_1_though_a_creation_is_rejected() {
    let trace = format!(
        r#"{{"trace": 1, "tier": 2}}
        {SET_UP}{{"call": "create_texture", "id": "array", "format": 28, "width": 200, "height": 200, "array_size": 2}}
        {{"call": "read", "resource": "array"}}
        {{"call": "release", "id": "array"}}
        {READ_NULL}"#
    );
    assert_eq!(surprises(&replay(&trace).0), [""; 0]);
    let (steps, _) = replay_with(ReplayOptions::new().tier(Tier::One), &trace);
    assert_eq!(surprises(&steps), ["5: invalid-argument", "6: invalid-argument", "8: null-access"]);
}

#[test]
fn a_report_shows_the_site_or_else_the_line_of_the_trace() {
    for (site, shown) in [
        (r#", "site": "C:\\src\\a.cpp:12""#, r"C:\src\a.cpp:12"),
        (r#", "site": ["a.cpp", 12]"#, "a.cpp:12"),
        (r#", "site": "the \u001b[2J pass""#, r"the \u{1b}[2J pass"),
        ("", "run.jsonl:4"),
    ] {
        let trace = format!(r#"{SET_UP}{{"call": "read", "resource": "t"{site}}}"#);
        let (steps, _) = replay_with(ReplayOptions::new().name("run.jsonl"), trace);
        let report = steps[3].reports()[0].report.to_string();
        assert!(report.contains(&format!("at {shown}, frame 0")), "{report}");
    }
}
