//! The findings of one replay: repeats are merged, and the whole is bounded.

use std::{
    collections::{BTreeMap, HashMap},
    mem::{self, Discriminant},
};

use tilemu::{Error, InvalidArgument, Level, trace::Step};

use super::finding::{Fault, Finding, caller};
use crate::terminal::{LABEL, counted, printable};

/// A limit for each code, so that a flood of one fault cannot hide another.
const MAX_PER_CODE: usize = 25;

/// Faults with equal keys are one mistake made again. The trace's line number is no part of it, since a
/// loop in the program writes a new line each time.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Key {
    code: &'static str,
    level: Level,
    expected: bool,
    call: &'static str,
    caller: Option<String>,
    cause: Cause,
}

#[derive(Debug, PartialEq, Eq, Hash)]
enum Cause {
    Rule { resource: String, earlier: Option<(&'static str, Option<String>)> },
    Rejection(Option<Discriminant<InvalidArgument>>),
    Expectation(String),
}

impl Key {
    fn of(fault: Fault<'_>, step: &Step) -> Self {
        let cause = match fault {
            Fault::Rule { report, .. } => Cause::Rule {
                resource: printable(report.label(), LABEL),
                earlier: report.earlier_call().map(|call| (call.name(), caller(call.site()))),
            },
            Fault::Rejection(rejection) => Cause::Rejection(match &rejection.error {
                Error::InvalidArgument(cause) => Some(mem::discriminant(cause)),
                _ => None,
            }),
            Fault::Expectation(failed) => Cause::Expectation(failed.to_string()),
        };
        let (code, level, expected) = (fault.code(), fault.level(), fault.is_expected());
        Self { code, level, expected, call: step.call(), caller: caller(step.site()), cause }
    }
}

#[derive(Debug, Default)]
pub struct Findings {
    kept: Vec<Finding>,
    position_of: HashMap<Key, usize>,
    kept_of_kind: HashMap<(&'static str, Level, bool), usize>,
    /// The unexpected faults that did not fit, by code.
    pub omitted: BTreeMap<&'static str, u64>,
}

impl Findings {
    /// Returns the position of the finding that the fault went into, if there was room for it.
    pub fn add(&mut self, fault: Fault<'_>, step: &Step, frame: u64) -> Option<usize> {
        let key = Key::of(fault, step);
        if let Some(&position) = self.position_of.get(&key) {
            self.kept[position].repeat(step.line());
            return Some(position);
        }
        let kept = self.kept_of_kind.entry((key.code, key.level, key.expected)).or_default();
        if *kept == MAX_PER_CODE {
            if !key.expected {
                *self.omitted.entry(key.code).or_default() += 1;
            }
            return None;
        }
        *kept += 1;
        self.position_of.insert(key, self.kept.len());
        self.kept.push(Finding::new(fault, step, frame));
        Some(self.kept.len() - 1)
    }

    pub fn kept(&self) -> &[Finding] {
        &self.kept
    }

    pub fn unexpected(&self) -> impl Iterator<Item = &Finding> {
        self.kept.iter().filter(|finding| !finding.expected)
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
