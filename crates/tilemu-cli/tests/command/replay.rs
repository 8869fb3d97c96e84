use std::{fs, io::Write, path::Path};

use insta::assert_snapshot;
use serde_json::json;

use crate::{BUFFER, READ, WARNS, command, first_replay, replay, run, tilemu};

const DEMO: &str = "tests/data/streamer.jsonl";

#[test]
fn reports_point_at_both_lines() {
    assert_snapshot!(tilemu(&format!("replay {DEMO}")));
}

#[test]
fn json() {
    assert_snapshot!(replay("--format json", [BUFFER, READ, READ].concat()));
}

#[test]
fn every_scenario_passes_quietly() {
    let root = Path::new("../../tests/data/scenarios");
    let entries = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = entries(root)
        .filter(|path| path.is_dir() && !path.ends_with("sampling"))
        .flat_map(|folder| entries(&folder))
        .collect();
    let run = run(command("replay --deny-warnings").args(&files), "");
    assert!(run.status == 0 && files.len() >= 22, "{run}");
    assert_eq!(run.out.lines().filter(|line| line.starts_with("passed ")).count(), files.len());
    assert_eq!(run.out.lines().count(), files.len() + 2, "expected errors are not printed");
}

#[test]
fn several_files_are_all_run_and_the_worst_status_counts() {
    let mut command = command("replay pool-switch.jsonl - array-rules.jsonl");
    let run = run(
        command.current_dir("../../tests/data/scenarios/core"),
        [BUFFER, READ, "{\"call\": \"raed\"}"].concat(),
    );
    assert_snapshot!(run);
}

#[test]
fn rejections_and_failed_expectations() {
    let trace = r#"{"call": "create_tile_pool", "id": "p", "size": 1000, "site": "pool.cpp:7"}
{"call": "create_buffer", "id": "b", "size": 65536, "expect": {"error": "out-of-memory"}}
{"call": "get_resource_tiling", "resource": "b", "expect": {"total_tiles": 2}}
{"call": "read", "resource": "b", "expect": {"error": "null-access"}}"#;
    assert_snapshot!(replay("", trace));
}

#[test]
fn every_profile_on_standard_input() {
    let trace = r#"{"call": "create_tile_pool", "id": "p", "size": 655360}
{"call": "create_texture", "id": "t", "format": "R8G8B8A8_UNORM", "width": 128, "height": 128, "mip_levels": 3}
{"call": "update_tile_mappings", "resource": "t", "pool": "p", "sizes": [2], "offsets": [0]}
{"call": "update_subresource", "resource": "t", "subresource": 2}"#;
    assert_snapshot!(replay("--profile all", trace));
}

#[test]
fn a_trace_with_no_access_says_so() {
    assert_snapshot!(replay("", BUFFER));
}

#[test]
fn options_decide_the_status() {
    let null_read = [BUFFER, READ].concat();
    let on_tier_2 = ["{\"trace\": 1, \"tier\": 2}\n", &null_read].concat();
    let huge_buffer = r#"{"call": "create_buffer", "id": "b", "size": 8589934592}"#;
    for (trace, options, status, text) in [
        (WARNS, "", 0, "warning[undefined-copy]"),
        (WARNS, "--deny-warnings", 1, "warning[undefined-copy]"),
        (WARNS, "--deny undefined-copy", 1, "error[undefined-copy]"),
        (WARNS, "--deny-warnings --allow undefined-copy", 0, "0 warnings"),
        (WARNS, "--allow undefined-copy --deny undefined-copy", 2, "both off and error"),
        (WARNS, "--allow undefined-cpy", 2, "the nearest is `undefined-copy`"),
        (WARNS, "--profile amd", 2, "compact, padded"),
        (WARNS, "--profile NVIDIA", 0, "(nvidia, Tier 1, D3D11)"),
        (WARNS, "missing.jsonl", 2, "error: missing.jsonl: "),
        (WARNS, "tests", 2, "error: tests: is a directory"),
        (&null_read, "", 1, "error[null-access]"),
        (&null_read, "--warn null-access", 0, "warning[null-access]"),
        (&null_read, "--tier 2", 0, "Tier 2"),
        (&on_tier_2, "", 0, "Tier 2"),
        (&on_tier_2, "--tier 1", 1, "error[null-access]"),
        (huge_buffer, "", 1, "error[invalid-argument]"),
        (huge_buffer, "--api d3d12", 0, "D3D12"),
    ] {
        let run = replay(options, trace);
        assert!(run.status == status && run.to_string().contains(text), "{options}: {run}");
    }
}

#[test]
fn repeats_are_one_report() {
    let run = replay("", BUFFER.to_owned() + &READ.repeat(5000));
    assert_eq!(run.out.matches("error[").count(), 1);
    assert!(run.out.contains("5,000 times in all: again on lines 3, 4, 5, 6, 7, …, 5001"), "{run}");
}

#[test]
fn a_flood_from_many_sites_is_counted_and_hides_no_other_fault() {
    let read =
        |line| json!({"call": "read", "resource": "b", "site": format!("a.cpp:{line}")}).to_string() + "\n";
    let last = r#"{"call": "read", "resource": "b", "subresource": 1}"#;
    let trace = BUFFER.to_owned() + &(1..=1000).map(read).collect::<String>() + last;
    let replay = first_replay(&replay("--format json", trace));
    assert_eq!(replay["reports"][25]["code"], "region-out-of-bounds");
    assert_eq!(replay["omitted"], json!({"null-access": 975}));
    assert_eq!(replay["summary"]["errors"], 1001);
}

#[test]
fn an_unreadable_line_is_in_the_json_and_on_standard_error() {
    let run = replay("--format json", [BUFFER, "{\"call\": \n"].concat());
    assert!(run.status == 2 && run.err.starts_with("error: <stdin>:2: "), "{run}");
    assert_eq!(first_replay(&run)["unreadable"]["line"], 2);
}

#[test]
fn a_traces_text_cannot_drive_the_terminal() {
    let id = "\x1b]0;title\x07\u{9b}2J\u{202e}\r";
    let create = json!({"call": "create_buffer", "id": id, "size": 1, "site": id});
    let trace = format!("{create}\n{}\n{id}x", json!({"call": "read", "resource": id, "site": id}));
    // With colour forced, nothing on the way out strips escapes.
    for options in ["", "--format json"] {
        let run = run(command(&format!("replay - {options}")).env("CLICOLOR_FORCE", "1"), &trace).to_string();
        assert!(run.contains("null-access") && !run.contains("\x1b]"), "{run}");
        assert!(!run.contains(['\x07', '\u{9b}', '\u{202e}', '\r']), "{run}");
    }
}

#[test]
fn colour_follows_the_conventions() {
    let is_coloured = |variables: &[(&str, &str)]| {
        let run = run(command("replay -").envs(variables.iter().copied()), WARNS);
        assert_eq!(run.err, "", "no progress bar in a pipe");
        run.out.contains('\x1b')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_closed_pipe_keeps_the_status() {
    for (options, status) in [("", 0), ("--deny-warnings", 1), ("--format json", 0)] {
        let mut child = command(&format!("replay - {options}")).spawn().unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(WARNS.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(status), Vec::new()));
    }
}

#[test]
fn the_page_of_a_very_long_trace_keeps_fewer_frames() {
    let folder = tempfile::tempdir().unwrap();
    let trace = BUFFER.to_owned() + &"{\"call\": \"frame\"}\n".repeat(50_000) + READ;
    assert_eq!(run(command("replay - --html page.html").current_dir(&folder), trace).status, 1);
    let page = fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert!(page.len() < 400_000 && page.contains("only some frames are kept"), "{} bytes", page.len());
    assert!(page.contains(r#""at":{"line":50002,"#), "the report is kept");
}
