//! `--format json`: one document for the whole command.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::{outcome::Outcome, status::Status};

pub fn print(
    outcomes: &[Outcome],
    skipped: &[Outcome],
    denies_warnings: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let passed = |outcome: &Outcome| outcome.status(denies_warnings) == Status::Passed;
    let replays: Vec<_> = outcomes.iter().map(|outcome| replay(outcome, passed(outcome))).collect();
    let mut document = json!({ "passed": outcomes.iter().all(passed), "replays": replays });
    if !skipped.is_empty() {
        document["skipped"] = skipped.iter().map(skipped_replay).collect();
    }
    writeln!(out, "{document:#}")
}

fn skipped_replay(outcome: &Outcome) -> Value {
    json!({ "file": outcome.file, "profile": outcome.profile(), "mismatch": outcome.mismatch })
}

fn replay(outcome: &Outcome, passed: bool) -> Value {
    let (device, summary) = (outcome.device.as_ref(), &outcome.summary);
    let mut replay = json!({
        "file": outcome.file,
        "profile": outcome.profile(),
        "tier": device.map(|device| device.tier as u8),
        "api": device.map(|device| format!("d3d{}", device.api as u8)),
        "passed": passed,
        "reports": outcome.findings.unexpected().collect::<Vec<_>>(),
        "omitted": outcome.findings.omitted,
        "unreadable": outcome.unreadable,
        "summary": {
            "lines": summary.lines,
            "calls": summary.calls,
            "frames": summary.frames,
            "accesses": summary.accesses,
            "errors": summary.errors,
            "warnings": summary.warnings,
            "expectations_held": summary.expectations_held,
            "expectations_failed": summary.expectations_failed,
        },
    });
    if let Some(statistics) = &outcome.statistics {
        replay["stats"] = json!(statistics);
    }
    if outcome.is_of_program {
        replay["problems"] = json!(outcome.problems);
        replay["run"] = json!(outcome.run_counts);
    }
    if let Some(mismatch) = &outcome.mismatch {
        replay["mismatch"] = json!(mismatch);
    }
    replay
}
