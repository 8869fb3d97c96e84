//! The lines that say what passed, and how much was checked.

use std::io::{self, Write};

use crate::{
    outcome::{Outcome, RunCounts},
    status::Status,
    terminal::{BOLD, GREEN, RED, YELLOW, counted, grouped},
};

pub fn print_files_not_run(files: usize, out: &mut impl Write) -> io::Result<()> {
    if files == 0 {
        return Ok(());
    }
    writeln!(out, "{BOLD}note{BOLD:#}: {} not run", counted(files as u64, "later file"))
}

pub fn print_summary(outcome: &Outcome, status: Status, out: &mut impl Write) -> io::Result<()> {
    outcome.findings.omissions().try_for_each(|omission| writeln!(out, "{BOLD}note{BOLD:#}: {omission}"))?;
    if let Some(mismatch) = &outcome.mismatch {
        writeln!(out, "{BOLD}note{BOLD:#}: {}: {}", outcome.file, mismatch.caveat())?;
    }
    let (style, verdict) = match status {
        Status::Passed if outcome.summary.warnings > 0 || outcome.summary.accesses == 0 => (YELLOW, "passed"),
        Status::Passed => (GREEN, "passed"),
        Status::Failed => (RED, "failed"),
        Status::Unreadable | Status::Interrupted if outcome.device.is_none() => return Ok(()),
        Status::Unreadable | Status::Interrupted => (RED, "stopped"),
    };
    writeln!(out, "{style}{verdict}{style:#} {}: {}", outcome.title(), outcome.totals())
}

pub fn print_skipped(skipped: &[Outcome], out: &mut impl Write) -> io::Result<()> {
    for (title, mismatch) in
        skipped.iter().filter_map(|outcome| Some((outcome.title(), outcome.mismatch.as_ref()?)))
    {
        writeln!(out, "{YELLOW}skipped{YELLOW:#} {title}: {mismatch}")?;
    }
    Ok(())
}

pub fn print_total(
    outcomes: &[Outcome],
    skipped: usize,
    denies_warnings: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let passed = outcomes.iter().filter(|outcome| outcome.status(denies_warnings) == Status::Passed).count();
    let style = if passed == outcomes.len() { GREEN } else { RED };
    let is_of_program = outcomes.iter().any(|outcome| outcome.is_of_program);
    let noun = if is_of_program { "run" } else { "replay" };
    let (passed, all) = (grouped(passed as u64), counted(outcomes.len() as u64, noun));
    let accesses = counted(outcomes.iter().map(|outcome| outcome.summary.accesses).sum(), "access");
    write!(out, "\n{style}{passed} of {all} passed{style:#}; {accesses} checked")?;
    if is_of_program {
        let counts: RunCounts = outcomes.iter().map(|outcome| outcome.run_counts).sum();
        let frames = counted(outcomes.iter().map(|outcome| outcome.summary.frames).sum(), "frame");
        let devices = outcomes.iter().filter(|outcome| outcome.device.is_some()).count();
        write!(out, " in {counts}, {frames}, on {}", counted(devices as u64, "device"))?;
    }
    writeln!(out)?;
    if skipped > 0 {
        writeln!(
            out,
            "{YELLOW}{} skipped and not checked{YELLOW:#}: a recording's calls hold the mip tails of one profile; \
             to test another, record the program under it",
            counted(skipped as u64, "replay")
        )?;
    }
    Ok(())
}
