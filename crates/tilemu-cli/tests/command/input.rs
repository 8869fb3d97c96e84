//! Traces as people save them, and reads that end early.

use std::fs;

use crate::{BUFFER, READ, WARNS, command, first_replay, replay, run};

#[test]
fn a_trace_saved_on_windows_reads_the_same() {
    let saved = format!("\u{feff}{}", WARNS.trim_end().replace('\n', "\r\n"));
    assert_eq!(replay("", saved).to_string(), replay("", WARNS).to_string());
}

#[test]
fn utf_16_reads_the_same_from_a_file_and_a_pipe() {
    let trace = WARNS.replace("\"b\"", "\"地形🗺\"");
    let saved = format!("\u{feff}{}", trace.replace('\n', "\r\n"));
    let folder = tempfile::tempdir().unwrap();
    let from_file = |bytes: &[u8]| {
        fs::write(folder.path().join("t.jsonl"), bytes).unwrap();
        run(command("replay t.jsonl --profile all").current_dir(&folder), "").to_string()
    };
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = saved.encode_utf16().flat_map(order).collect();
        assert!(replay("", &bytes).out.contains("地形🗺"));
        assert_eq!(replay("", &bytes).to_string(), replay("", &trace).to_string());
        assert_eq!(from_file(&bytes), from_file(trace.as_bytes()));
    }
}

#[test]
fn a_trace_with_no_header_and_no_call_is_unreadable() {
    for trace in [&b""[..], b"\n \r\n", b"\xef\xbb\xbf", b"\xff\xfe", b"{\"note\": \"trace\"}\n"] {
        for options in ["", "--profile all"] {
            let run = replay(options, trace);
            assert!(run.status == 2 && run.out.is_empty(), "{run}");
            assert!(run.err.starts_with("error: <stdin>: the trace is empty"), "{run}");
        }
        assert_eq!(first_replay(&replay("--format json", trace))["passed"], false);
    }
    let header_alone = replay("", "\u{feff}{\"note\": 1}\n{\"trace\": 1}\n");
    assert!(header_alone.status == 0 && header_alone.out.contains("0 accesses"), "{header_alone}");
}

#[test]
fn the_usual_mistakes_are_named() {
    let with =
        |value: &str| format!(r#"{{"call": "frame", "note": {value}, "site": "a.cpp:1"}}"#).into_bytes();
    let far = |value: &str| with(&format!("[{}{value}]", "0.5, ".repeat(100)));
    let unmarked_utf_16 = BUFFER.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (trace, cause) in [
        (b"\x1f\x8b\x08\0\0\0\0\0\0\x03\xabV".to_vec(), "compressed with gzip"),
        (b"\x28\xb5\x2f\xfd\x04\x58".to_vec(), "compressed with zstd"),
        (b"PK\x03\x04\n\0\0\0".to_vec(), "compressed with zip"),
        (unmarked_utf_16, "UTF-16 with no byte-order mark"),
        (b"\xef\xbb\xbf{\"note\": \"caf\xe9\"}".to_vec(), "Windows code page"),
        (with(r#""C:\src\a.cpp""#), "a backslash is doubled"),
        (with(r#""C:\users\a.cpp""#), "a backslash is doubled"),
        (with(r#""C:\""#), "a backslash is doubled"),
        (far(r#""C:\src""#), "a backslash is doubled"),
        (with("NaN"), "NaN at column 27: JSON has no NaN"),
        (with("[0.5,nan]"), "JSON has no NaN"),
        (with("-nan(ind)"), "JSON has no NaN"),
        (with("-Infinity"), "JSON has no NaN"),
        (with("inf"), "JSON has no NaN"),
        (with("1.#INF00"), "JSON has no NaN"),
        (far("NaN"), "JSON has no NaN"),
        (with("information"), "not a JSON object"),
        (with(r#""C:\\" 1"#), "not a JSON object"),
    ] {
        let run = replay("", &trace);
        assert!(run.status == 2 && run.err.contains(cause), "{}: {run}", trace.escape_ascii());
    }
}

#[test]
#[cfg(unix)]
fn a_missing_temporary_folder_is_named() {
    let run = run(command("replay - --profile all").env("TMPDIR", "no-such-folder"), WARNS);
    assert!(run.status == 2 && run.err.contains("\"no-such-folder\"") && run.err.contains("TMPDIR"), "{run}");
}

#[test]
#[cfg(unix)]
fn ctrl_c_prints_the_reports_so_far() {
    use std::{io::Write, process::Command};

    let folder = tempfile::tempdir().unwrap();
    let mut child = command("replay - later.jsonl --html page.html").current_dir(&folder).spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    // More than every buffer holds, so the first lines have run when the write returns. The pipe stays open.
    let notes = format!("{{\"note\": \"{}\"}}\n", "x".repeat(1000)).repeat(2000);
    pipe.write_all([BUFFER, READ, &notes].concat().as_bytes()).unwrap();
    let signal = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());

    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.code(), Some(130), "{out}{err}");
    assert!(out.contains("error[null-access]") && out.contains("stopped <stdin>"), "{out}");
    assert_eq!(err, "error: <stdin>: interrupted; the rest was not checked\nnote: 1 later file not run\n");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
