//! What `shrink` reads, what it may replace, and how it ends early.

use std::{fs, path::Path};

use tilemu::trace::RecordedData;

use crate::{
    BUFFER, READ, Run, command, first_replay, replay, run,
    streamer::{Bug, recording},
};

fn shrink_in(folder: impl AsRef<Path>, arguments: &str, trace: impl AsRef<[u8]>) -> Run {
    run(command(&format!("shrink {arguments}")).current_dir(folder), trace)
}

#[test]
fn a_trace_with_no_such_fault_says_so_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (clean, failing) = (recording(6, Bug::None, RecordedData::Summary), [BUFFER, READ].concat());
    for (options, trace, status, words) in [
        ("", clean.as_str(), 1, "does not fail"),
        ("--allow null-access --allow undefined-contents", &failing, 1, "does not fail"),
        ("--line 1", &failing, 1, "null-access on line 2"),
        ("", "", 2, "the trace is empty"),
        ("", READ, 2, "<stdin>:1: unknown id"),
        ("--rule nul-acess", &failing, 2, "the nearest is `null-access`"),
    ] {
        let run = shrink_in(&folder, &format!("- --output small.jsonl {options}"), trace);
        assert!(run.status == status && run.err.contains(words), "{run}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn only_an_earlier_result_is_replaced_and_never_the_input() {
    let folder = tempfile::tempdir().unwrap();
    let (trace, path) = ([BUFFER, READ].concat(), |name| folder.path().join(name));
    fs::write(path("t.jsonl"), &trace).unwrap();
    for _ in 0..2 {
        let run = shrink_in(&folder, "t.jsonl --output small.jsonl", "");
        assert!(
            run.status == 0 && run.out.contains("--> small.jsonl:3") && run.out.contains("^ t.jsonl:2"),
            "{run}"
        );
    }
    let small = fs::read(path("small.jsonl")).unwrap();
    fs::hard_link(path("small.jsonl"), path("link.jsonl")).unwrap();
    for (arguments, words) in [
        ("t.jsonl -o ./t.jsonl", "the trace itself"),
        ("small.jsonl -o link.jsonl", "the trace itself"),
        ("small.jsonl -o t.jsonl", "not an earlier shrunk trace"),
        ("missing.jsonl -o missing/small.jsonl", "cannot write in"),
    ] {
        let run = shrink_in(&folder, arguments, "");
        assert!(run.status == 2 && run.err.contains(words), "{run}");
    }
    let mut redirected = command("shrink - -o small.jsonl");
    redirected.current_dir(&folder).stdin(fs::File::open(path("small.jsonl")).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!([path("t.jsonl"), path("small.jsonl")].map(|it| fs::read(it).unwrap()), [trace.into(), small]);
}

#[test]
fn a_trace_saved_by_powershell_or_cut_off_after_its_fault_shrinks_the_same() {
    let trace = [BUFFER, "\n", READ].concat().replace("\"b\"", "\"地形\"");
    let saved = format!("\u{feff}{}", trace.replace('\n', "\r\n"));
    let expected = shrink_in(".", "- -o -", &trace).out;
    assert!(expected.contains("地形"));
    let utf_16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf_16, saved.into(), format!("{trace}{{\"call\": \"re").into()] {
        assert_eq!(shrink_in(".", "- -o -", bytes).out, expected);
    }
}

#[test]
fn at_the_time_limit_the_best_so_far_is_written_and_said_to_be_that() {
    let run =
        shrink_in(".", "- -o - --time-limit 0", recording(20, Bug::DrawsEvicted, RecordedData::Summary));
    assert!(run.status == 0 && run.err.contains("stopped at its --time-limit of 0 s"), "{run}");
    assert_eq!(first_replay(&replay("--format json", run.out))["reports"][0]["site"], "draw.cpp:7");
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_keeps_the_best_so_far() {
    use std::{process::Command, thread, time::Duration};

    // Every allocation counts towards the limit, so the search must try each line in vain.
    let header = format!("{{\"trace\": 1, \"address_space\": {}}}\n", 3000 * 65536);
    let buffers: String = (0..=3000).map(|id| BUFFER.replace("\"b\"", &id.to_string())).collect();
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("t.jsonl"), header + &buffers).unwrap();
    let child = command("shrink t.jsonl -o small.jsonl").current_dir(&folder).spawn().unwrap();
    // The search's thread appears when there is a result to keep.
    let threads = || fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().flatten();
    let is_search =
        |thread: fs::DirEntry| fs::read(thread.path().join("comm")).is_ok_and(|name| name == b"search\n");
    assert!((0..3000).any(|_| {
        thread::sleep(Duration::from_millis(20));
        threads().any(is_search)
    }));
    assert!(
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
    );

    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(
        String::from_utf8(output.stdout).unwrap().contains("interrupted; this is the shortest trace so far")
    );
    let small = fs::read(folder.path().join("small.jsonl")).unwrap();
    assert_eq!(first_replay(&replay("--format json", small))["reports"][0]["code"], "out-of-memory");
}
