//! What `tilemu run` prints, and its exit status.

use crate::trial::*;

const NULL_ACCESS: &str = "error[null-access]";

#[test]
fn a_legal_program_passes_and_the_end_says_what_was_checked() {
    let ended = Trial::new("device frames").with("FRAMES", "3").run("");
    let last = ended.assert(0, &[]).out.lines().last().unwrap();
    assert!(
        ["passed", "calls", "0 draws run", "3 frames"].iter().all(|words| last.contains(words)),
        "{last}"
    );
}

#[test]
fn a_fault_is_printed_once_for_all_repeats_and_profiles() {
    let ended = Trial::new("device null").run("--profile all");
    ended.assert(1, &[NULL_ACCESS]).says(&upload_site()).says("\"terrain\"").says("under every profile");
    assert_eq!(headings(&ended.err), [NULL_ACCESS; 5], "standard error has it as it happens");
}

#[cfg(unix)]
#[test]
fn where_both_streams_meet_a_fault_is_printed_once() {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#""$0" run -- "$@" 2>&1"#, TILEMU]).arg(std::env::current_exe().unwrap());
    Trial::new("device null").start(shell.args(crate::program::ARGUMENTS)).assert(1, &[NULL_ACCESS]);
}

#[test]
fn the_program_sees_the_tail_of_each_profile() {
    let ended = Trial::new("device tail").run("--profile all --format json");
    let tails =
        ended.err.lines().filter_map(|line| line.split_once("the tail has ")?.1.strip_suffix(" tiles"));
    let is_right: Vec<_> = tails.map(|tiles| tiles == "1").collect();
    assert!(is_right.contains(&true) && is_right.contains(&false), "{ended:#?}");
    assert_eq!(ended.replays().iter().map(|replay| replay["passed"] == true).collect::<Vec<_>>(), is_right);
    assert_eq!(ended.status, Some(1));
}

#[test]
fn levels_come_from_flags_and_from_the_environment() {
    let trial = Trial::new("device null");
    trial.run("--allow null-access").assert(0, &[]);
    trial.run("--tier 2").assert(0, &[]);
    trial.run("--warn null-access --deny-warnings").assert(1, &["warning[null-access]"]);
    trial.run("--warn null-access --deny null-access").assert(2, &[]).says("set to both");
    let trial = trial.with("TILEMU_WARN", "null-access");
    trial.run("").assert(0, &["warning[null-access]"]);
    trial.run("--warn empty-region").assert(1, &[NULL_ACCESS]);
}

#[test]
fn a_rejected_call_is_always_reported() {
    let trial = Trial::new("device reject");
    trial.run("").assert(1, &["error[rejected-call]"]).says("UpdateTiles was rejected");
    trial.run("--allow rejected-call").assert(0, &["warning[rejected-call]"]);
}

#[test]
fn a_program_may_try_a_creation_that_fails() {
    let trial = Trial::new("device probe");
    trial.run("--record run.jsonl").assert(0, &["warning[rejected-call]"]).says("1 warning");
    trial.tilemu("replay run.jsonl").assert(0, &["warning[rejected-call]"]).says("1 warning");
    trial.run("--deny rejected-call").assert(1, &["error[rejected-call]"]).says("1 error");
}

#[cfg(unix)]
#[test]
fn a_run_that_is_stopped_gives_the_reports_so_far() {
    use std::{
        io::{BufRead, BufReader, Read},
        process::{Command, Stdio},
    };

    for (signal, status) in [("-INT", 130), ("-TERM", 1)] {
        let mut command = Command::new(TILEMU);
        command.args(["run", "--"]).arg(std::env::current_exe().unwrap()).args(crate::program::ARGUMENTS);
        let mut run = command
            .env("STEPS", "device null hang")
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let (mut out, mut rest) = (BufReader::new(run.stdout.take().unwrap()), String::new());
        assert!(out.by_ref().lines().any(|line| line.unwrap().ends_with("hanging")));
        Command::new("sh").args(["-c", &format!("kill {signal} {}", run.id())]).status().unwrap();
        out.read_to_string(&mut rest).unwrap();
        assert_eq!(
            (run.wait().unwrap().code(), headings(&rest).first()),
            (Some(status), Some(&NULL_ACCESS)),
            "{rest}"
        );
    }
}

#[test]
fn what_is_unsupported_fails_the_run_once() {
    Trial::new("device unsupported legal unsupported").run("").assert(1, &["error[unsupported]"]);
}

#[test]
fn device_removal_is_an_option() {
    let trial = Trial::new("device null");
    trial.run("--device-removal").assert(1, &[NULL_ACCESS]).says("1 error");
    trial.run("").says("3 errors");
}

#[test]
fn a_program_that_makes_no_device_has_not_passed() {
    Trial::new("").run("").assert(1, &["error[no-device]"]).says("D3D11CreateDevice");
    Trial::new("").tilemu("run -- ./absent").assert(2, &[]).says("cannot start it");
}

#[test]
fn a_program_that_fails_or_crashes_keeps_its_reports() {
    Trial::new("device legal fail").run("").assert(1, &["error[program-failed]"]).says("status 3");
    Trial::new("device null abort").run("").assert(1, &[NULL_ACCESS, "error[program-crashed]"]);
}

#[test]
fn the_info_queue_breaks_after_the_report_is_safe() {
    Trial::new("device break null")
        .run("")
        .assert(1, &[NULL_ACCESS, "error[program-crashed]"])
        .says("2 errors");
}

#[test]
fn every_device_of_every_process_counts() {
    let replays = Trial::new("device legal child device legal").run("--format json").replays();
    let verdicts: Vec<_> = replays.iter().map(|replay| replay["passed"] == true).collect();
    assert_eq!(verdicts, [true, false, true]);
    assert_eq!(replays[1]["reports"][0]["count"], 3);
    assert_eq!(replays[0]["run"], replays[2]["run"]);
    assert!(replays[0]["run"]["calls"].as_u64().unwrap() >= 5);
}

#[cfg(target_os = "linux")]
#[test]
fn the_loader_is_given_the_library() {
    let trial = Trial::new("").with("LD_LIBRARY_PATH", "/earlier").with("WINEDLLOVERRIDES", "mshtml=");
    trial.tilemu("run --library . -- env").assert(2, &[]).says("--library takes libd3d11.so");
    std::fs::write(trial.path("libd3d11.so"), "").unwrap();
    let ended = trial.tilemu("run --library libd3d11.so -- env");
    ended.says(&format!("LD_LIBRARY_PATH={}:/earlier\n", trial.path("").canonicalize().unwrap().display()));
    ended.says("WINEDLLOVERRIDES=mshtml=;d3d11,dxgi=n\n");
}

#[cfg(unix)]
#[test]
fn under_wine_the_program_finds_the_dlls_beside_it_and_its_folder_does_not_keep_them() {
    let trial = Trial::new("");
    for file in ["dlls/d3d11.dll", "dlls/dxgi.dll", "game/game.exe", "game/level.dat"] {
        std::fs::create_dir_all(trial.path(file).parent().unwrap()).unwrap();
        std::fs::write(trial.path(file), file).unwrap();
    }
    let stand_in = r#"cd "$(dirname "$1")" && cat d3d11.dll dxgi.dll level.dat && echo > game.log"#;
    std::fs::write(trial.path("wine"), stand_in).unwrap();
    trial
        .tilemu("run --library dlls -- sh wine game/game.exe")
        .says("dlls/d3d11.dlldlls/dxgi.dllgame/level.dat");
    assert_eq!(trial.files_in("game"), ["game.exe", "game.log", "level.dat"]);
    assert_eq!(trial.files_in(""), ["dlls", "game", "wine"]);
}
