//! What a shorter trace must have in common with the original to have "the same fault".

use tilemu::{Error, Level, Limit, ResourceTile, Rule, trace::Step};

use crate::{describe, outcome::Occurrence};

/// Its lines are numbered as in the original trace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub code: &'static str,
    pub level: Level,
    pub line: u64,
    pub earlier_line: Option<u64>,
    words: String,
    /// The label and the tile's index, for the guilty side and the other.
    tiles: [Option<(String, Option<u32>)>; 2],
    pool_tile: Option<u32>,
}

impl Fault {
    /// `original_line` converts the replayed trace's line numbers.
    pub fn of(occurrence: Occurrence<'_>, step: &Step, original_line: impl Fn(u64) -> u64) -> Self {
        let report = occurrence.report();
        let earlier = report.and_then(|report| report.earlier_call()?.site().trace_line());
        let index = |tile: ResourceTile| tile.index();
        Self {
            code: occurrence.code(),
            level: occurrence.level(),
            line: original_line(step.line()),
            earlier_line: earlier.map(|line| original_line(line.number)),
            words: words(occurrence, step),
            tiles: [
                report.map(|report| (report.label().into(), report.tile().map(index))),
                report
                    .and_then(|report| report.other_tile())
                    .map(|tile| (tile.label().into(), Some(tile.index()))),
            ],
            pool_tile: report.and_then(|report| report.pool_tile()).map(|tile| tile.index),
        }
    }
}

/// The fault's message, less the numbers that only measure how long the trace or a list was.
fn words(occurrence: Occurrence<'_>, step: &Step) -> String {
    match (occurrence, step.rejection().map(|rejection| &rejection.error)) {
        (Occurrence::Expectation(failed), _) if failed.key == "tiles" => failed.to_string(),
        (Occurrence::Expectation(failed), _) => without_number_after(" at index ", &failed.to_string()),
        (_, Some(Error::OutOfMemory(cause))) if cause.limit == Limit::Injected => cause.to_string(),
        (_, Some(Error::OutOfMemory(cause))) => format!("{} {}", cause.max, cause.limit),
        (_, Some(error)) => without_number_after("range ", &describe::cause(error)),
        (Occurrence::Rule { report, .. }, None) if report.rule() != Rule::MappedPastPoolEnd => {
            report.message()
        }
        _ => String::new(),
    }
}

fn without_number_after(lead: &str, text: &str) -> String {
    match text.split_once(lead) {
        Some((before, after)) => {
            [before, after.trim_start_matches(|digit: char| digit.is_ascii_digit())].concat()
        }
        None => text.into(),
    }
}
