//! The recordings, frames and page that `tilemu run` leaves.

use std::fs;

use crate::session::*;

#[test]
fn a_recording_replays_to_the_same_reports() {
    let session = Session::new("device reject null");
    let live = session.run("--record run.jsonl");
    let replayed = session.tilemu("replay run.jsonl");
    let first_lines = |text: &str| {
        text.lines().filter(|line| line.starts_with("error[")).map(String::from).collect::<Vec<_>>()
    };
    replayed.assert(1, &["error[rejected-call]", "error[null-access]"]).says(&upload_site());
    assert_eq!(first_lines(&replayed.out), first_lines(&live.err));
}

#[test]
fn a_run_that_failed_for_no_broken_rule_does_not_replay_as_passed() {
    for (steps, code) in
        [("device legal unsupported", "unsupported"), ("device legal abort", "program-crashed")]
    {
        let session = Session::new(steps);
        session.run("--record run.jsonl").assert(1, &[&format!("error[{code}]")]);
        session.tilemu("replay run.jsonl").assert(1, &["error[rejected-call]"]).says(code);
    }
    let session = Session::new("device legal unsupported").with("TILEMU_RECORD", "run.jsonl");
    assert!(!session.run_alone().err.contains("rejected-call"));
    session.tilemu("replay run.jsonl").assert(1, &["error[rejected-call]"]).says("does not support");
}

#[test]
fn a_fault_of_a_summarys_stand_in_bytes_is_not_the_programs() {
    let session = Session::new("device duplicate");
    session.run("--record run.jsonl --deny duplicate-write").assert(0, &[]);
    session.tilemu("replay run.jsonl").assert(1, &["error[duplicate-write]"]);
}

#[test]
fn a_recording_is_a_summary_unless_the_bytes_are_asked_for() {
    let session = Session::new("device frames").with("FRAMES", "10");
    let size = |options| {
        session.run(options).assert(0, &[]);
        fs::metadata(session.path("run.jsonl")).unwrap().len()
    };
    assert!(size("--record run.jsonl") < 65536);
    assert!(size("--record run.jsonl --record-bytes") > 10 * 65536);
}

#[test]
fn each_profile_and_device_has_its_own_recording() {
    let session = Session::new("device device");
    session.run("--profile all --record run.jsonl").assert(0, &[]);
    let files = session.files_in("");
    assert_eq!(
        (files.len(), &files[..2]),
        (10, &["run-compact-2.jsonl", "run-compact.jsonl"].map(String::from)[..])
    );
}

#[test]
fn a_file_that_is_no_recording_is_not_replaced() {
    let session = Session::new("device");
    fs::write(session.path("engine.cpp"), "int main() {}").unwrap();
    session.run("--record engine.cpp").assert(2, &[]).says("not replaced");
    let session = session.with("TILEMU_RECORD", "engine.cpp");
    session.run_alone().assert(9, &[]).says("not replaced");
    assert_eq!(fs::read_to_string(session.path("engine.cpp")).unwrap(), "int main() {}");
}

#[test]
fn each_frame_is_saved_and_shown_on_the_page() {
    let session = Session::new("device frames").with("FRAMES", "2");
    session.run("--frames frames --html run.html").assert(0, &[]);
    assert_eq!(session.files_in("frames"), ["frame-00000.png", "frame-00001.png"]);
    let png = fs::read(session.path("frames/frame-00001.png")).unwrap();
    assert_eq!(png[12..24], *b"IHDR\0\0\0\x30\0\0\0\x20");
    // A PNG's signature, in Base64.
    assert!(fs::read_to_string(session.path("run.html")).unwrap().contains("iVBORw0KGgo"));
}
