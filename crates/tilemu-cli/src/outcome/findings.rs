//! The findings of one replay: repeats are merged, and the whole is bounded.

use std::{
    collections::{BTreeMap, HashMap},
    mem::{self, Discriminant},
};

use indexmap::IndexMap;
use tilemu::{Error, InvalidArgument, Level, trace::Step};

use super::finding::{Finding, Occurrence, caller};
use crate::terminal::{MAX_LABEL, counted, printable};

/// A limit for each code, so that a flood of one fault cannot hide another.
const MAX_PER_CODE: usize = 25;

/// What faults must have in common to be merged. The trace's line number is no part of it, since a
/// loop in the program writes a new line each time.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Mistake {
    code: &'static str,
    level: Level,
    expected: bool,
    call: &'static str,
    caller: Option<String>,
    /// The kind of cause, if the call was rejected for an argument.
    cause: Option<Discriminant<InvalidArgument>>,
    detail: Detail,
}

#[derive(Debug, PartialEq, Eq, Hash)]
enum Detail {
    Rule { resource: String, earlier: Option<(&'static str, Option<String>)> },
    Rejection,
    Expectation(String),
}

impl Mistake {
    fn of(occurrence: Occurrence<'_>, step: &Step) -> Self {
        let detail = match occurrence {
            Occurrence::Rule { report, .. } => Detail::Rule {
                resource: printable(report.label(), MAX_LABEL),
                earlier: report.earlier_call().map(|call| (call.name(), caller(call.site()))),
            },
            Occurrence::Rejection(_) => Detail::Rejection,
            Occurrence::Expectation(failed) => Detail::Expectation(failed.to_string()),
        };
        let cause = step.rejection().and_then(|rejection| match &rejection.error {
            Error::InvalidArgument(cause) => Some(mem::discriminant(cause)),
            _ => None,
        });
        let (code, level, expected) = (occurrence.code(), occurrence.level(), occurrence.is_expected());
        Self { code, level, expected, call: step.call(), caller: caller(step.site()), cause, detail }
    }
}

#[derive(Debug, Default)]
pub struct Findings {
    kept: IndexMap<Mistake, Finding>,
    kept_of_kind: HashMap<(&'static str, Level, bool), usize>,
    /// The unexpected faults that did not fit, by code.
    pub omitted: BTreeMap<&'static str, u64>,
}

impl Findings {
    /// Returns the position of the finding that the fault went into, if there was room for it.
    pub fn add(&mut self, occurrence: Occurrence<'_>, step: &Step, frame: u64) -> Option<usize> {
        let mistake = Mistake::of(occurrence, step);
        if let Some((position, _, finding)) = self.kept.get_full_mut(&mistake) {
            finding.repeat(step.line(), frame);
            return Some(position);
        }
        let kept = self.kept_of_kind.entry((mistake.code, mistake.level, mistake.expected)).or_default();
        if *kept == MAX_PER_CODE {
            if !mistake.expected {
                *self.omitted.entry(mistake.code).or_default() += 1;
            }
            return None;
        }
        *kept += 1;
        Some(self.kept.insert_full(mistake, Finding::new(occurrence, step, frame)).0)
    }

    pub fn kept(&self) -> impl Iterator<Item = (&Mistake, &Finding)> {
        self.kept.iter()
    }

    pub fn unexpected(&self) -> impl Iterator<Item = &Finding> {
        self.kept.values().filter(|finding| !finding.expected)
    }

    /// A sentence for each code that had too many findings.
    pub fn omissions(&self) -> impl Iterator<Item = String> {
        self.omitted.iter().map(|(code, &count)| {
            format!(
                "{code} is shown for its first {MAX_PER_CODE} causes, and arose {}",
                counted(count, "more time")
            )
        })
    }
}
