//! `tilemu replay --html`: one self-contained page.

use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    history::History,
    outcome::{Finding, Outcome},
    output_file::OutputKind,
};

pub const PAGE: OutputKind = OutputKind {
    option: "--html",
    noun: "page",
    signature: ["<!doctype html>", "<title>tilemu replay</title>"],
    is_trace: false,
};

const MARKUP: &str = include_str!("web/page.html");
const STYLE: &str = include_str!("web/page.css");
const SCRIPT: &str = concat!(
    include_str!("web/history.js"),
    include_str!("web/grid.js"),
    include_str!("web/cards.js"),
    include_str!("web/viewer.js"),
);

/// The `Replay` of `history.js`.
#[derive(Serialize)]
struct ReplayData<'a> {
    title: String,
    summary: String,
    omissions: Vec<String>,
    reports: Vec<Value>,
    #[serde(flatten)]
    history: &'a History,
}

pub fn render(outcomes: &[Outcome]) -> serde_json::Result<String> {
    let replays: Vec<_> = outcomes.iter().filter_map(data).collect();
    // `<` occurs only inside JSON strings, and without it no text can end the script element.
    let data = serde_json::to_string(&replays)?.replace('<', "\\u003c");
    let markup = MARKUP.replace("</head>", &format!("<style>\n{STYLE}</style>\n</head>"));
    Ok(format!(
        "{markup}<script id=\"data\" type=\"application/json\">{data}</script>\n\
         <script>\n\"use strict\";\n{SCRIPT}</script>\n</body>\n</html>\n"
    ))
}

fn data(outcome: &Outcome) -> Option<ReplayData<'_>> {
    let history = outcome.history.as_ref()?;
    let reports = outcome.findings.kept().iter().enumerate();
    let unreadable = outcome.unreadable.iter().map(|error| format!("The replay stopped early: {error}."));
    let caveat = outcome
        .mismatch
        .iter()
        .map(|mismatch| format!("The profile is not the recording's: {}.", mismatch.caveat()));
    let unlisted = outcome.findings.omissions().map(|omission| format!("{omission}."));
    Some(ReplayData {
        title: outcome.title(),
        summary: outcome.totals(),
        omissions: unreadable.chain(caveat).chain(unlisted).chain(history.omissions()).collect(),
        reports: reports.map(|(nth, finding)| report(finding, history.moment_of_report(nth))).collect(),
        history,
    })
}

fn report(finding: &Finding, moment: usize) -> Value {
    let lines = finding.earlier.iter().chain([&finding.at]);
    let repeats = finding.repeats().map(|repeats| format!(" · {repeats}")).unwrap_or_default();
    json!({
        "level": finding.level.to_string(),
        "expected": finding.expected,
        "code": finding.code,
        "message": finding.message,
        "location": format!("line {} · {}{repeats}", finding.at.line, finding.at.when()),
        "notes": finding.notes,
        "help": finding.help,
        "lines": lines.map(|excerpt| format!("{}: {}", excerpt.line, excerpt.text)).collect::<Vec<_>>(),
        "moment": moment,
        "resource": finding.subject.map(|(resource, _)| resource.get()),
        "tile": finding.subject.and_then(|(_, tile)| tile),
    })
}
