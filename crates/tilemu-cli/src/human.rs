//! Reports as a compiler prints them.

use std::io::{self, Write};

use anstyle::Style;

use crate::{
    outcome::{Excerpt, Finding, Outcome, Unreadable},
    status::Status,
    terminal::{BLUE, BOLD, GREEN, RED, YELLOW, counted, grouped, level_style, printable},
};

const EXCERPT_COLUMNS: usize = 160;

/// The reports of one trace under each profile. One that several profiles raise is printed once.
pub fn print_reports(outcomes: &[Outcome], any_was_skipped: bool, out: &mut impl Write) -> io::Result<()> {
    let mut distinct: Vec<(&Finding, Vec<&str>)> = Vec::new();
    for outcome in outcomes {
        let profile = outcome.device.as_ref().map_or("", |device| device.profile.name());
        for finding in outcome.findings.unexpected() {
            match distinct.iter_mut().find(|(known, _)| *known == finding) {
                Some((_, profiles)) => profiles.push(profile),
                None => distinct.push((finding, vec![profile])),
            }
        }
    }
    distinct.sort_by_key(|(finding, _)| finding.at.line);
    for (finding, profiles) in distinct {
        let under = match (profiles.len(), outcomes.len()) {
            (_, 1) if !any_was_skipped => None,
            (some, all) if some == all && !any_was_skipped => Some("under every profile".into()),
            (some, _) => Some(format!("under {}: {}", counted(some as u64, "profile"), profiles.join(", "))),
        };
        print_finding(finding, &outcomes[0].file, under, out)?;
    }
    Ok(())
}

pub fn print_finding(
    finding: &Finding,
    file: &str,
    under: Option<String>,
    out: &mut impl Write,
) -> io::Result<()> {
    let Finding { level, code, message, at, .. } = finding;
    let (style, gutter) = (level_style(*level), Gutter::for_line(at.line));
    writeln!(out, "{style}{level}[{code}]{style:#}{BOLD}: {message}{BOLD:#}")?;
    gutter.location(file, at.line, out)?;
    if let Some(earlier) = finding.earlier.as_ref().filter(|earlier| earlier.line < at.line) {
        gutter.excerpt(earlier.line, &earlier.text, out)?;
        gutter.underline(earlier, "-", "set up here, ", BLUE, out)?;
        if earlier.line + 1 < at.line {
            writeln!(out, "{BLUE}...{BLUE:#}")?;
        }
    }
    gutter.excerpt(at.line, &at.text, out)?;
    gutter.underline(at, "^", "", style, out)?;
    for note in finding.notes.iter().chain(&finding.repeats()).chain(&under) {
        gutter.remark("note", note, out)?;
    }
    finding.help.iter().try_for_each(|help| gutter.remark("help", help, out))?;
    writeln!(out)
}

pub fn print_unreadable(file: &str, unreadable: &Unreadable, out: &mut impl Write) -> io::Result<()> {
    let Unreadable { message, line, text } = unreadable;
    let Some(line) = *line else {
        return writeln!(out, "{RED}error{RED:#}{BOLD}: {file}: {message}{BOLD:#}");
    };
    writeln!(out, "{RED}error{RED:#}{BOLD}: {file}:{line}: {message}{BOLD:#}")?;
    if text.is_empty() { Ok(()) } else { Gutter::for_line(line).excerpt(line, text, out) }
}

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
    let (passed, all) = (grouped(passed as u64), counted(outcomes.len() as u64, "replay"));
    let accesses = counted(outcomes.iter().map(|outcome| outcome.summary.accesses).sum(), "access");
    writeln!(out, "\n{style}{passed} of {all} passed{style:#}; {accesses} checked")?;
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

/// The margin of line numbers.
struct Gutter {
    blank: String,
}

impl Gutter {
    fn for_line(line: u64) -> Self {
        Self { blank: " ".repeat(line.to_string().len()) }
    }

    fn location(&self, file: &str, line: u64, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{0}{BLUE}-->{BLUE:#} {file}:{line}\n{0} {BLUE}|{BLUE:#}", self.blank)
    }

    fn excerpt(&self, line: u64, text: &str, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{BLUE}{line:0$} |{BLUE:#} {1}", self.blank.len(), printable(text, EXCERPT_COLUMNS))
    }

    fn underline(
        &self,
        excerpt: &Excerpt,
        mark: &str,
        lead: &str,
        style: Style,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let (indent, width) = call_name_span(&excerpt.text).unwrap_or((0, 1));
        let (marks, when) = (mark.repeat(width), excerpt.when());
        writeln!(out, "{} {BLUE}|{BLUE:#} {:indent$}{style}{marks} {lead}{when}{style:#}", self.blank, "")
    }

    fn remark(&self, kind: &str, text: &str, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{} {BLUE}={BLUE:#} {BOLD}{kind}{BOLD:#}: {text}", self.blank)
    }
}

/// The column and width of the value of `"call"`, if the excerpt reaches it.
fn call_name_span(text: &str) -> Option<(usize, usize)> {
    let (_, after_key) = text.split_once("\"call\"")?;
    let from_name = after_key.trim_start().strip_prefix(':')?.trim_start().strip_prefix('"')?;
    let column = text[..text.len() - from_name.len()].chars().count();
    Some((column, from_name.find('"')?)).filter(|(column, width)| column + width <= EXCERPT_COLUMNS)
}
