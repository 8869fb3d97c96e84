//! The reports of a run: repeats are merged, and the whole is bounded.

use std::{collections::HashMap, fmt, ops::Deref};

use super::{broken_rule::Report, level::Level, rule::Rule, site::Site};
use crate::types::ResourceId;

const MAX_REPORTS: usize = 1000;

/// Errors and warnings, oldest first. It dereferences to a slice of [`Report`].
///
/// Reports of one rule, at one site, through one resource are merged and counted.
/// The first 1,000 different ones are kept.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Reports {
    kept: Vec<Report>,
    omitted: u64,
}

impl Reports {
    /// How many more did not fit.
    pub fn omitted(&self) -> u64 {
        self.omitted
    }

    /// The rule of each report, in order.
    pub fn rules(&self) -> Vec<Rule> {
        self.iter().map(Report::rule).collect()
    }
}

impl Deref for Reports {
    type Target = [Report];

    fn deref(&self) -> &[Report] {
        &self.kept
    }
}

impl IntoIterator for Reports {
    type Item = Report;
    type IntoIter = std::vec::IntoIter<Report>;

    fn into_iter(self) -> Self::IntoIter {
        self.kept.into_iter()
    }
}

impl<'a> IntoIterator for &'a Reports {
    type Item = &'a Report;
    type IntoIter = std::slice::Iter<'a, Report>;

    fn into_iter(self) -> Self::IntoIter {
        self.kept.iter()
    }
}

impl fmt::Display for Reports {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for report in self {
            write!(f, "{separator}{report}")?;
            separator = "\n\n";
        }
        if self.omitted == 0 { Ok(()) } else { write!(f, "\n\nand {} more", self.omitted) }
    }
}

impl fmt::Debug for Reports {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() { f.write_str("no reports") } else { fmt::Display::fmt(self, f) }
    }
}

#[derive(Default)]
pub(crate) struct Log {
    reports: Reports,
    position_of: HashMap<(Rule, Level, Site, ResourceId), usize>,
}

impl Log {
    pub fn push(&mut self, report: Report) {
        let Reports { kept, omitted } = &mut self.reports;
        let key = (report.rule(), report.level(), report.call().site.clone(), report.resource());
        match self.position_of.get(&key) {
            Some(&position) => kept[position].count += 1,
            None if kept.len() == MAX_REPORTS => *omitted += 1,
            None => {
                self.position_of.insert(key, kept.len());
                kept.push(report);
            }
        }
    }

    pub fn reports(&self) -> &Reports {
        &self.reports
    }

    pub fn take(&mut self) -> Reports {
        self.position_of.clear();
        std::mem::take(&mut self.reports)
    }
}
