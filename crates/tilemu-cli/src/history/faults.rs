//! Each time that something went wrong, with its own words while there is room.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use serde::Serialize;

use crate::terminal::grouped;

/// After this many, only the first of each severity in a frame is kept.
const MAX_FAULTS: usize = 10_000;
const MAX_WORD_BYTES: usize = 2 << 20;
/// A report keeps this many faults, with their words, however many the other reports have.
const ASSURED_PER_REPORT: usize = 10;
/// About what a fault, or the frame of its words, takes in the page.
const JSON_BYTES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
    /// The line's `expect` names it.
    Expected,
}

#[derive(Debug, Serialize)]
pub struct Fault {
    pub severity: Severity,
    pub code: &'static str,
    /// `None` if its code has too many reports for another.
    pub report: Option<usize>,
    pub resource: Option<u64>,
    pub tile: Option<u32>,
    /// The resource and tile on the other side of a fault that takes two.
    pub other: Option<(u64, u32)>,
}

/// `Text` is a string, or its position among the page's texts.
#[derive(Debug, Serialize)]
pub struct Words<Text> {
    pub message: Text,
    pub notes: Vec<Text>,
    pub help: Option<Text>,
    pub earlier: Option<Quote<Text>>,
    pub at: Quote<Text>,
}

#[derive(Debug, Serialize)]
pub struct Quote<Text> {
    pub line: u64,
    pub when: Text,
    pub text: Text,
}

#[derive(Debug, Serialize)]
struct KeptFault {
    moment: usize,
    #[serde(flatten)]
    fault: Fault,
    words: Option<Words<usize>>,
}

#[derive(Debug, Default, Serialize)]
pub struct Faults {
    faults: Vec<KeptFault>,
    texts: IndexSet<String>,
    #[serde(skip)]
    word_bytes: usize,
    #[serde(skip)]
    kept_of_report: BTreeMap<usize, usize>,
    /// The latest fault of each report that had no room for its words. It gets them at the end.
    #[serde(skip)]
    awaiting_words: BTreeMap<usize, (usize, Words<String>)>,
    #[serde(skip)]
    severities_in_frame: Vec<Severity>,
    #[serde(skip)]
    has_dropped_one: bool,
}

impl Faults {
    /// Returns whether it was kept.
    pub fn add(&mut self, moment: usize, fault: Fault, words: impl FnOnce() -> Words<String>) -> bool {
        let kept_of_report = fault.report.map(|report| self.kept_of_report.entry(report).or_default());
        let is_assured = kept_of_report.as_ref().is_some_and(|kept| **kept < ASSURED_PER_REPORT);
        if !self.severities_in_frame.contains(&fault.severity) {
            self.severities_in_frame.push(fault.severity);
        } else if !is_assured && self.faults.len() >= MAX_FAULTS {
            self.has_dropped_one = true;
            return false;
        }
        kept_of_report.into_iter().for_each(|kept| *kept += 1);

        let mut kept = KeptFault { moment, fault, words: None };
        if is_assured || self.word_bytes < MAX_WORD_BYTES {
            kept.words = Some(self.keep_words(words()));
        } else if let Some(report) = kept.fault.report {
            self.awaiting_words.insert(report, (self.faults.len(), words()));
        }
        self.faults.push(kept);
        true
    }

    pub fn end_frame(&mut self) {
        self.severities_in_frame.clear();
    }

    pub fn finish(&mut self) {
        for (position, words) in std::mem::take(&mut self.awaiting_words).into_values() {
            self.faults[position].words = Some(self.keep_words(words));
        }
    }

    /// What those past the limit take. They grow with the frames, so they count against the frames' budget.
    pub fn excess_bytes(&self) -> usize {
        self.faults.len().saturating_sub(MAX_FAULTS) * JSON_BYTES
    }

    pub fn omission(&self) -> Option<String> {
        let most = grouped(MAX_FAULTS as u64);
        self.has_dropped_one.then(|| format!("After {most} faults, only the first in each frame is marked."))
    }

    fn keep_words(&mut self, words: Words<String>) -> Words<usize> {
        self.word_bytes += JSON_BYTES;
        Words {
            message: self.keep_text(words.message),
            notes: words.notes.into_iter().map(|note| self.keep_text(note)).collect(),
            help: words.help.map(|help| self.keep_text(help)),
            earlier: words.earlier.map(|quote| self.keep_quote(quote)),
            at: self.keep_quote(words.at),
        }
    }

    fn keep_quote(&mut self, Quote { line, when, text }: Quote<String>) -> Quote<usize> {
        Quote { line, when: self.keep_text(when), text: self.keep_text(text) }
    }

    fn keep_text(&mut self, text: String) -> usize {
        let bytes = text.len();
        let (position, is_new) = self.texts.insert_full(text);
        self.word_bytes += if is_new { bytes } else { 0 };
        position
    }
}
