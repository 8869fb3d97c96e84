//! A line that cannot be read ends the replay, with its number and the cause.

use std::io::{self, BufRead, BufReader, Read};

use tilemu::{
    InvalidArgument,
    trace::{Cause, MAX_LINE_BYTES, ReadError, Replay, ReplayOptions},
};

use crate::{assert_passes, format::SET_UP, replay};

fn error_in(trace: impl BufRead) -> ReadError {
    Replay::new(trace, ReplayOptions::new()).map_or_else(
        |error| error,
        |mut replay| {
            let error = replay.find_map(Result::err).expect("the trace is readable");
            assert!(replay.next().is_none());
            error
        },
    )
}

#[track_caller]
fn assert_refused(cases: &[(&str, &str)]) {
    for (line, cause) in cases {
        let error = error_in(format!("{SET_UP}{line}\n").as_bytes());
        assert!(error.to_string().starts_with(&format!("line 4: {cause}")), "{line}\n{error}");
    }
}

#[test]
fn a_line_is_one_json_object() {
    let lines = [r#"{"call": "frame""#, r#"{"call": "frame"},"#, "[]", "frame", r#"{'call': 'frame'}"#];
    assert_refused(&lines.map(|line| (line, "not a JSON object")));
}

#[test]
fn an_unknown_name_is_told_with_the_nearest() {
    assert_refused(&[
        (r#"{"call": "barier"}"#, r#"unknown call "barier"; the nearest is "barrier""#),
        (r#"{"call": "barrier", "befor": "t"}"#, r#"unknown field "befor"; the nearest is "before""#),
        (r#"{"call": "frame", "expect": {"eror": 1}}"#, r#"unknown field "eror"; the nearest is "error""#),
        (r#"{"call": "read", "resource": "tt"}"#, r#"unknown id "tt"; the nearest is "t""#),
        (
            r#"{"call": "create_texture", "id": 1, "format": "BC7_UNROM", "width": 4, "height": 4}"#,
            r#"unknown format "BC7_UNROM"; the nearest is "BC7_UNORM""#,
        ),
        (r#"{"call": "\u001b[2J"}"#, r#"unknown call "\u{1b}[2J""#),
    ]);
}

#[test]
fn a_field_is_missing_repeated_or_at_odds_with_the_rest() {
    assert_refused(&[
        (r#"{"resource": "t"}"#, r#"the field "call" is missing"#),
        (r#"{"call": "read", "resource": null}"#, r#"the field "resource" is missing"#),
        (
            r#"{"call": "read", "resource": "t", "resource": "t"}"#,
            r#"in "resource": the field is given twice"#,
        ),
        (r#"{"trace": 1}"#, r#"in "trace": a header must come first"#),
        (r#"{"call": "create_tile_pool", "id": "t", "size": 0}"#, r#"in "id": "t" is in use"#),
        (r#"{"call": "wait", "fence": 1}"#, r#"in "fence": no signal has reached"#),
        (r#"{"call": "end_scope"}"#, r#"in "call": no scope is open"#),
        (r#"{"call": "part", "offsets": [1]}"#, r#"in "call": the trace ends after a part"#),
        (
            r#"{"call": "update_tile_mappings", "resource": "t", "offsets": [0, 1], "counts": [1]}"#,
            r#"in "counts": its length is 1, and that of "offsets" is 2"#,
        ),
    ]);
}

#[test]
fn a_value_is_of_the_wrong_kind_or_out_of_range() {
    for value in ["-1", "1.5", "4294967296", "1e99", r#""one""#, "[0]", "true"] {
        let line = format!(r#"{{"call": "read", "resource": "t", "subresource": {value}}}"#);
        assert_refused(&[(&line, r#"in "subresource""#)]);
    }
    for data in [r#""abc""#, r#""zz""#, r#""""#, "12", r#"[["ab"]]"#, r#"[["ab", -1]]"#] {
        let line = format!(r#"{{"call": "update_subresource", "resource": "t", "data": {data}}}"#);
        assert_refused(&[(&line, r#"in "data""#)]);
    }
    assert_refused(&[(r#"{"call": "read", "resource": "t", "box": [0, 0, 1]}"#, r#"in "box""#)]);
}

#[test]
fn a_huge_number_sizes_no_allocation() {
    assert_passes(format!(
        r#"{SET_UP}{{"call": "create_tile_pool", "id": 1, "size": 18446744073709486080, "expect": {{"error": "invalid-argument"}}}}
        {{"call": "mappings", "resource": "t", "count": 4294967295, "expect": {{"error": "invalid-argument"}}}}
        {{"call": "read_tiles", "resource": "t", "at": [0,0,0,0], "size": 4294967295, "expect": {{"error": "region-out-of-bounds"}}}}
        {{"call": "update_tiles", "resource": "t", "at": [0,0,0,0], "size": 1, "data": [["ab", 9000000000000000000]]}}"#
    ));
}

#[test]
fn an_id_of_the_wrong_kind_or_a_query_past_the_end_is_rejected_and_the_replay_goes_on() {
    let (steps, _) = replay(format!(
        r#"{SET_UP}{{"call": "read", "resource": "p"}}
        {{"call": "resize_tile_pool", "pool": "t", "size": 0}}
        {{"call": "mappings", "resource": "t", "first": 3, "count": 2}}"#
    ));
    let errors: Vec<_> = steps.iter().filter_map(|step| Some(step.rejection()?.error.clone())).collect();
    let causes = [
        InvalidArgument::WrongKind { field: "resource", needs: "tiled resource" },
        InvalidArgument::WrongKind { field: "pool", needs: "tile pool" },
        InvalidArgument::TilesPastEnd { first: 3, count: 2, total_tiles: 4 },
    ];
    assert_eq!(errors, causes.map(Into::into));
}

#[test]
fn a_later_version_is_refused_before_its_fields_are() {
    let error = error_in(&br#"{"trace": 2, "queues": 2}"#[..]);
    assert_eq!(error.to_string(), r#"line 1: in "trace": this is version 2, and only 1 is known"#);
}

#[test]
fn lines_that_end_in_a_lone_cr_are_told_which_endings_are_read() {
    let error = error_in(SET_UP.replace('\n', "\r").as_bytes());
    assert!(error.line() == 1 && error.to_string().ends_with("ended by LF or CRLF"), "{error}");
}

#[test]
fn utf_16_is_named_as_the_cause() {
    let trace: Vec<u8> = format!("\u{feff}{SET_UP}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(matches!(error_in(&trace[..]).cause(), Cause::NotUtf8));
}

#[test]
fn an_endless_line_is_refused_at_the_limit() {
    let mut endless = io::repeat(b'x').take(u64::MAX);
    assert!(matches!(error_in(BufReader::new(&mut endless)).cause(), Cause::LineTooLong));
    assert!(u64::MAX - endless.limit() < MAX_LINE_BYTES as u64 + 65536);
}
