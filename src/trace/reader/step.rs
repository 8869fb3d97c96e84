//! What came of one line, and of a whole trace.

use std::fmt;

use crate::report::{Error, Level, Report, Rule, Site};

/// One line that was run.
#[derive(Clone, Debug)]
pub struct Step {
    pub(crate) site: Site,
    pub(crate) call: &'static str,
    pub(crate) reports: Vec<Raised>,
    pub(crate) rejection: Option<Box<Rejection>>,
    pub(crate) failed: Vec<FailedExpectation>,
}

/// A rule that a line broke.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Raised {
    /// The error or warning. The sites of its calls have a [`Site::trace_line`].
    pub report: Report,
    /// Whether the line's `expect` names it.
    pub expected: bool,
}

/// A call that Direct3D would fail: `invalid-argument`, `out-of-memory` or `device-removed`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rejection {
    /// Why.
    pub error: Error,
    /// Whether the line's `expect` names it.
    pub expected: bool,
}

/// A key of a line's `expect` that did not hold. Its words are safe to show in a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FailedExpectation {
    /// The key, such as `error` or `bytes`.
    pub key: &'static str,
    /// What the line wanted.
    pub wanted: String,
    /// What came instead.
    pub got: String,
}

impl fmt::Display for FailedExpectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {} {}, and got {}", self.key, self.wanted, self.got)
    }
}

impl Step {
    /// The line's number, counted from 1.
    pub fn line(&self) -> u64 {
        self.site.trace_line().map_or(0, |line| line.number)
    }

    /// The line's text, cut short as [`TraceLine::text`](crate::TraceLine::text) is.
    pub fn text(&self) -> &str {
        self.site.trace_line().map_or("", |line| line.text)
    }

    /// The line's `site`, or else the line itself.
    pub fn site(&self) -> &Site {
        &self.site
    }

    /// The call's name. It is empty for a line that has only an `expect`.
    pub fn call(&self) -> &'static str {
        self.call
    }

    /// The call's one error, or its warnings; on a device that keeps going, both.
    /// A rejected call has a `rejected-call` report here if that rule is on.
    pub fn reports(&self) -> &[Raised] {
        &self.reports
    }

    /// Why the call was rejected, if it was. A device that keeps going gives only the `rejected-call` report.
    pub fn rejection(&self) -> Option<&Rejection> {
        self.rejection.as_deref()
    }

    /// The expectations that did not hold.
    pub fn failed_expectations(&self) -> &[FailedExpectation] {
        &self.failed
    }

    /// Whether the line ends a frame.
    pub fn ends_frame(&self) -> bool {
        self.call == "frame"
    }
}

/// The totals of the lines run so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Lines read, blank ones too.
    pub lines: u64,
    /// Calls run.
    pub calls: u64,
    /// Calls whose access to memory was checked. A trace with none proves nothing.
    pub accesses: u64,
    /// Frames ended.
    pub frames: u64,
    /// Errors and rejections that were not expected.
    pub errors: u64,
    /// Warnings that were not expected.
    pub warnings: u64,
    /// Expectations that held.
    pub expectations_held: u64,
    /// Expectations that did not.
    pub expectations_failed: u64,
}

impl Summary {
    /// Whether every expectation held and no other error arose. Warnings do not count.
    pub fn passed(&self) -> bool {
        self.errors == 0 && self.expectations_failed == 0
    }

    pub(crate) fn add(&mut self, step: &Step, expectations: u64) {
        self.calls += u64::from(!step.call.is_empty());
        // A rejection is counted in place of its `rejected-call` report.
        for raised in step.reports.iter().filter(|raised| {
            !raised.expected && (step.rejection.is_none() || raised.report.rule() != Rule::RejectedCall)
        }) {
            *if raised.report.level() == Level::Error { &mut self.errors } else { &mut self.warnings } += 1;
        }
        self.errors += u64::from(step.rejection().is_some_and(|rejection| !rejection.expected));
        self.expectations_failed += step.failed.len() as u64;
        self.expectations_held += expectations - step.failed.len() as u64;
    }
}
