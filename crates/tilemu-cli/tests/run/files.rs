//! The recordings, frames and page that `tilemu run` leaves.

use std::fs;

use crate::trial::*;

#[test]
fn a_recording_replays_to_the_same_reports() {
    let trial = Trial::new("device reject null");
    let live = trial.run("--record run.jsonl");
    let replayed = trial.tilemu("replay run.jsonl");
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
        let trial = Trial::new(steps);
        trial.run("--record run.jsonl").assert(1, &[&format!("error[{code}]")]);
        trial.tilemu("replay run.jsonl").assert(1, &["error[rejected-call]"]).says(code);
    }
    let trial = Trial::new("device legal unsupported").with("TILEMU_RECORD", "run.jsonl");
    assert!(!trial.run_alone().err.contains("rejected-call"));
    trial.tilemu("replay run.jsonl").assert(1, &["error[rejected-call]"]).says("does not support");
}

#[test]
fn a_fault_of_a_summarys_stand_in_bytes_is_not_the_programs() {
    let trial = Trial::new("device duplicate");
    trial.run("--record run.jsonl --deny duplicate-write").assert(0, &[]);
    trial.tilemu("replay run.jsonl").assert(1, &["error[duplicate-write]"]);
}

#[test]
fn a_recording_is_a_summary_unless_the_bytes_are_asked_for() {
    let trial = Trial::new("device frames").with("FRAMES", "10");
    let size = |options| {
        trial.run(options).assert(0, &[]);
        fs::metadata(trial.path("run.jsonl")).unwrap().len()
    };
    assert!(size("--record run.jsonl") < 65536);
    assert!(size("--record run.jsonl --record-bytes") > 10 * 65536);
}

#[test]
fn each_profile_and_device_has_its_own_recording() {
    let trial = Trial::new("device device");
    trial.run("--profile all --record run.jsonl").assert(0, &[]);
    let files = trial.files_in("");
    assert_eq!(
        (files.len(), &files[..2]),
        (10, &["run-compact-2.jsonl", "run-compact.jsonl"].map(String::from)[..])
    );
}

#[test]
fn a_file_that_is_no_recording_is_not_replaced() {
    let trial = Trial::new("device");
    fs::write(trial.path("engine.cpp"), "int main() {}").unwrap();
    trial.run("--record engine.cpp").assert(2, &[]).says("not replaced");
    let trial = trial.with("TILEMU_RECORD", "engine.cpp");
    trial.run_alone().assert(9, &[]).says("not replaced");
    assert_eq!(fs::read_to_string(trial.path("engine.cpp")).unwrap(), "int main() {}");
}

#[test]
fn each_frame_is_saved_and_shown_on_the_page() {
    let trial = Trial::new("device frames").with("FRAMES", "2");
    trial.run("--frames frames --html run.html").assert(0, &[]);
    assert_eq!(trial.files_in("frames"), ["frame-00000.png", "frame-00001.png"]);
    let png = fs::read(trial.path("frames/frame-00001.png")).unwrap();
    assert_eq!(png[12..24], *b"IHDR\0\0\0\x30\0\0\0\x20");
    // A PNG's signature, in Base64.
    assert!(fs::read_to_string(trial.path("run.html")).unwrap().contains("iVBORw0KGgo"));
}
