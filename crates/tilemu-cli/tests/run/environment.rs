//! The program by itself, with its options in the environment.

use serde_json::Value;

use crate::trial::*;

#[test]
fn a_report_goes_to_standard_error_once_and_the_program_goes_on() {
    let ended = Trial::new("device null null legal").run_alone();
    ended.assert(0, &[]).says(&format!("{}, frame 0", upload_site()));
    assert_eq!(headings(&ended.err), ["error[null-access]"]);
}

#[test]
fn each_option_reaches_the_device() {
    let reports_with =
        |variable, value| headings(&Trial::new("device null").with(variable, value).run_alone().err).concat();
    assert_eq!(reports_with("TILEMU_ALLOW", "empty-region, null-access"), "");
    assert_eq!(reports_with("TILEMU_WARN", "null-access"), "warning[null-access]");
    assert_eq!(reports_with("TILEMU_TIER", "2"), "");
    assert_eq!(reports_with("TILEMU_TIER", ""), "error[null-access]");

    let trial = Trial::new("device null").with("TILEMU_FORMAT", "json").with("TILEMU_RECORD", "run.jsonl");
    let trial = trial.with("TILEMU_PROFILE", "nvidia").with("TILEMU_PRESET", "streamer");
    let report: Value = serde_json::from_str(&trial.run_alone().err).unwrap();
    assert_eq!((&report["code"], &report["level"]), (&"null-access".into(), &"error".into()));
    let recording = std::fs::read_to_string(trial.path("run.jsonl")).unwrap();
    let header: Value = serde_json::from_str(recording.lines().next().unwrap()).unwrap();
    assert_eq!((&header["profile"], &header["preset"]), (&"nvidia".into(), &"streamer".into()));
}

#[test]
fn a_bad_value_makes_no_device_and_says_why() {
    for (variable, value, why) in [
        ("TILEMU_PROFILE", "amd", "one of compact, padded"),
        ("TILEMU_PROFILE", "all", "`tilemu run`"),
        ("TILEMU_HTML", "run.html", "`tilemu run`"),
        ("TILEMU_TIER", "3", "one of 1, 2"),
        ("TILEMU_DENY", "null-acess", "is not a rule"),
        ("TILEMU_DEVICE_REMOVAL", "maybe", "one of 1, 0"),
        ("TILEMU_MEMORY_BUDGET", "-1", "whole number"),
    ] {
        let ended = Trial::new("device").with(variable, value).run_alone();
        ended.assert(9, &[]).says(&format!("{variable} is {value:?}")).says(why);
        assert_eq!(headings(&ended.err), ["error[bad-option]"]);
    }
}

#[test]
fn the_recordings_of_a_crashed_parent_and_its_child_are_apart_and_whole() {
    let trial = Trial::new("device legal child legal abort").with("TILEMU_RECORD", "run.jsonl");
    trial.run_alone();
    trial.tilemu("replay run.jsonl").assert(0, &[]).says("2 accesses checked");
    trial.tilemu("replay run-2.jsonl").assert(1, &["error[null-access]"]);
}
