//! `--html`: one self-contained page.

mod pictures;

use indexmap::IndexSet;
use serde::Serialize;

use self::pictures::Pictures;
use crate::{
    history::History,
    outcome::{Outcome, Problem, Unreadable},
    output_file::OutputKind,
    status::Status,
    terminal::{counted, grouped},
};

pub const PAGE: OutputKind = OutputKind {
    option: "--html",
    noun: "page",
    signature: ["<!doctype html>", "<title>tilemu replay</title>"],
    is_trace: false,
};

const MARKUP: &str = include_str!("web/page.html");
const STYLE: &str = include_str!("web/page.css");
/// Each file uses only those before it.
const SCRIPT: &str = concat!(
    include_str!("web/spans.js"),
    include_str!("web/decode.js"),
    include_str!("web/mappings.js"),
    include_str!("web/replay.js"),
    include_str!("web/phrases.js"),
    include_str!("web/shapes.js"),
    include_str!("web/place.js"),
    include_str!("web/events.js"),
    include_str!("web/scene.js"),
    include_str!("web/dom.js"),
    include_str!("web/grid.js"),
    include_str!("web/cards.js"),
    include_str!("web/tooltip.js"),
    include_str!("web/inspector.js"),
    include_str!("web/reports.js"),
    include_str!("web/timeline.js"),
    include_str!("web/picture.js"),
    include_str!("web/header.js"),
    include_str!("web/viewer.js"),
    include_str!("web/controls.js"),
);

/// The `PageData` of `decode.js`.
#[derive(Serialize)]
struct PageData<'a> {
    replays: Vec<ReplayData<'a>>,
    pictures: Vec<String>,
}

/// The `ReplayData` of `decode.js`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ReplayData<'a> {
    file: &'a str,
    title: String,
    verdict: Verdict,
    summary: String,
    is_of_program: bool,
    problems: Vec<Problem>,
    omissions: Vec<String>,
    reports: Vec<ReportData>,
    pictures: Vec<(u64, usize)>,
    #[serde(flatten)]
    history: &'a History,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Passed,
    Failed,
    /// At a line that could not be read.
    Stopped,
    Unreadable,
    Skipped,
}

/// A report's words are those of its first fault.
#[derive(Serialize)]
struct ReportData {
    /// The same number in each replay that has the same mistake.
    mistake: usize,
    count: u64,
}

pub fn render(
    outcomes: &[Outcome],
    skipped: &[Outcome],
    denies_warnings: bool,
) -> serde_json::Result<String> {
    let judged = outcomes.iter().map(|outcome| (outcome, verdict(outcome, denies_warnings)));
    let (all, verdicts): (Vec<_>, Vec<_>) =
        judged.chain(skipped.iter().map(|outcome| (outcome, Verdict::Skipped))).unzip();
    let (pictures, no_history, mut mistakes) = (Pictures::choose(&all), History::default(), IndexSet::new());
    let replays = all.iter().zip(verdicts).map(|(outcome, verdict)| {
        let history = outcome.history.as_ref().filter(|_| verdict != Verdict::Skipped);
        let reports = outcome.findings.kept().filter(|_| history.is_some()).map(|(mistake, finding)| {
            ReportData { mistake: mistakes.insert_full(mistake).0, count: finding.count }
        });
        let has_run = outcome.device.is_some() && verdict != Verdict::Skipped;
        let pictures = pictures.of(outcome);
        ReplayData {
            file: &outcome.file,
            title: outcome.title(),
            verdict,
            summary: if has_run { outcome.totals() } else { "nothing was checked".into() },
            is_of_program: outcome.is_of_program,
            problems: problems(outcome, verdict),
            omissions: omissions(outcome, pictures.len()),
            reports: reports.collect(),
            pictures,
            history: history.unwrap_or(&no_history),
        }
    });
    let data = PageData { replays: replays.collect(), pictures: pictures.in_base64() };
    // `<` occurs only inside JSON strings, and without it no text can end the script element.
    let data = serde_json::to_string(&data)?.replace('<', "\\u003c");
    let markup = MARKUP.replace("</head>", &format!("<style>\n{STYLE}</style>\n</head>"));
    Ok(format!(
        "{markup}<script id=\"data\" type=\"application/json\">{data}</script>\n\
         <script>\n\"use strict\";\n{SCRIPT}</script>\n</body>\n</html>\n"
    ))
}

fn verdict(outcome: &Outcome, denies_warnings: bool) -> Verdict {
    match outcome.status(denies_warnings) {
        Status::Passed => Verdict::Passed,
        Status::Failed => Verdict::Failed,
        Status::Unreadable | Status::Interrupted if outcome.device.is_none() => Verdict::Unreadable,
        Status::Unreadable | Status::Interrupted => Verdict::Stopped,
    }
}

/// All that is wrong and has no moment.
fn problems(outcome: &Outcome, verdict: Verdict) -> Vec<Problem> {
    let unreadable = outcome.unreadable.iter().map(|cause @ Unreadable { text, .. }| {
        let problem = Problem::error("unreadable", format_args!("{}: {cause}", outcome.file));
        if text.is_empty() { problem } else { problem.note(text) }
    });
    let mismatch = outcome.mismatch.iter().map(|mismatch| match verdict {
        Verdict::Skipped => {
            Problem::warning("skipped", mismatch).help("record the program under this profile")
        }
        _ => Problem::warning("other-profile", mismatch.caveat()),
    });
    unreadable.chain(mismatch).chain(outcome.problems.iter().cloned()).collect()
}

fn omissions(outcome: &Outcome, pictures_kept: usize) -> Vec<String> {
    let pictures = (pictures_kept < outcome.pictures.len()).then(|| {
        let (kept, all) = (grouped(pictures_kept as u64), counted(outcome.pictures.len() as u64, "picture"));
        format!("The page has room for {kept} of {all}.")
    });
    let tiles = (outcome.device.is_some() && outcome.history.is_none()).then(|| {
        "The recording did not replay as the program ran, so no tiles are shown; --record-bytes may mend that.".into()
    });
    let unlisted = outcome.findings.omissions().map(|omission| format!("{omission}."));
    unlisted.chain(outcome.history.iter().flat_map(History::omissions)).chain(tiles).chain(pictures).collect()
}
