//! One thing that went wrong on a line, in words that are safe to show.

use serde::{Serialize, Serializer};
use tilemu::{
    Call, Error, Level, Report, ResourceId, Rule, Site,
    trace::{FailedExpectation, Rejection, Step},
};

use crate::{
    describe,
    terminal::{MAX_LABEL, MAX_SENTENCE, grouped, printable},
};

pub const FAILED_EXPECTATION: &str = "failed-expectation";
const LISTED_REPEATS: usize = 5;

/// One fault on one line, as the library gives it. Only the first of its kind is put into words.
#[derive(Clone, Copy)]
pub enum Occurrence<'a> {
    Rule { report: &'a Report, expected: bool },
    Rejection(&'a Rejection),
    Expectation(&'a FailedExpectation),
}

impl<'a> Occurrence<'a> {
    /// A rejection and its `rejected-call` report are one fault. The report stands for it if that is an error,
    /// as the rejection always is.
    pub fn all_of(step: &'a Step) -> impl Iterator<Item = Self> {
        let is_echo = |report: &Report, level| report.rule() == Rule::RejectedCall && report.level() == level;
        let is_reported = step.reports().iter().any(|raised| is_echo(&raised.report, Level::Error));
        let rules = (step.reports().iter())
            .filter(move |raised| step.rejection().is_none() || !is_echo(&raised.report, Level::Warning));
        rules
            .map(|raised| Self::Rule { report: &raised.report, expected: raised.expected })
            .chain(step.rejection().filter(|_| !is_reported).map(Self::Rejection))
            .chain(step.failed_expectations().iter().map(Self::Expectation))
    }

    /// A program may probe with calls that it knows can fail, so there a `rejected-call` warning stands for the
    /// rejection too. A call that fails only because the device was removed adds nothing to the report of that.
    pub fn all_of_program(step: &'a Step) -> impl Iterator<Item = Self> {
        let is_removed = step.rejection().is_some_and(|it| matches!(it.error, Error::DeviceRemoved(_)));
        let is_reported = step.reports().iter().any(|raised| raised.report.rule() == Rule::RejectedCall);
        let rules =
            step.reports().iter().map(|raised| Self::Rule { report: &raised.report, expected: false });
        rules
            .chain(step.rejection().filter(|_| !is_reported).map(Self::Rejection))
            .filter(move |_| !is_removed)
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Rule { report, .. } => report.rule().code(),
            Self::Rejection(rejection) => rejection.error.code(),
            Self::Expectation(_) => FAILED_EXPECTATION,
        }
    }

    pub fn is_expected(self) -> bool {
        match self {
            Self::Rule { expected, .. } => expected,
            Self::Rejection(rejection) => rejection.expected,
            Self::Expectation(_) => false,
        }
    }

    pub fn report(self) -> Option<&'a Report> {
        match self {
            Self::Rule { report, .. } => Some(report),
            Self::Rejection(_) | Self::Expectation(_) => None,
        }
    }

    pub fn level(self) -> Level {
        self.report().map_or(Level::Error, Report::level)
    }

    /// The resource at fault, and the index of its tile.
    pub fn subject(self) -> Option<(ResourceId, Option<u32>)> {
        let report = self.report().filter(|report| report.resource().get() != 0)?;
        Some((report.resource(), report.tile().map(|tile| tile.index())))
    }
}

/// The program's own file and line, if the trace gives them.
pub fn caller(site: &Site) -> Option<String> {
    site.trace_line().is_none_or(|line| line.names_caller).then(|| printable(&site.to_string(), MAX_SENTENCE))
}

/// A line of the trace, as a report quotes it.
#[derive(Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Excerpt {
    pub line: u64,
    pub text: String,
    pub site: Option<String>,
    pub frame: u64,
    /// The file and line of `site`, as the trace gives them.
    #[serde(skip)]
    pub source: Option<(String, u32)>,
}

impl Excerpt {
    fn new(site: &Site, frame: u64) -> Self {
        let (line, text) = site.trace_line().map_or((0, ""), |line| (line.number, line.text));
        let source = caller(site).map(|_| (site.file().into(), site.line()));
        Self { line, text: printable(text, MAX_SENTENCE), site: caller(site), frame, source }
    }

    fn of(call: &Call) -> Self {
        Self::new(call.site(), call.frame())
    }

    /// `render.cpp:212, frame 311`.
    pub fn when(&self) -> String {
        let site = self.site.as_ref().map(|site| format!("{site}, ")).unwrap_or_default();
        format!("{site}frame {}", self.frame)
    }
}

#[derive(Debug, PartialEq, Eq, Hash, Serialize)]
struct Tile {
    x: u32,
    y: u32,
    subresource: u32,
    packed: bool,
}

/// A fault, and how often the same mistake was repeated. It serialises as a report of `--format json`.
#[derive(Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Finding {
    #[serde(serialize_with = "displayed")]
    pub level: Level,
    pub code: &'static str,
    pub message: String,
    #[serde(flatten)]
    pub at: Excerpt,
    pub earlier: Option<Excerpt>,
    resource: Option<String>,
    tile: Option<Tile>,
    pub notes: Vec<String>,
    pub help: Option<String>,
    pub count: u64,
    repeated_on: Vec<u64>,
    last_line: u64,
    #[serde(skip)]
    last_frame: u64,
    #[serde(skip)]
    pub expected: bool,
}

pub fn displayed<S: Serializer>(level: &Level, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(level)
}

impl Finding {
    pub fn new(occurrence: Occurrence<'_>, step: &Step, frame: u64) -> Self {
        let message = match occurrence {
            Occurrence::Rule { report, .. } => report.message(),
            Occurrence::Rejection(rejection) => {
                format!("{}: {}", step.call(), describe::cause(&rejection.error))
            }
            Occurrence::Expectation(failed) => failed.to_string(),
        };
        let report = occurrence.report();
        let notes = report.into_iter().flat_map(|report| {
            let rule = report.rule();
            report.notes().into_iter().chain([format!("{} ({})", rule.consequence(), rule.source())])
        });
        Self {
            level: occurrence.level(),
            code: occurrence.code(),
            message: printable(&message, MAX_SENTENCE),
            at: Excerpt::new(step.site(), frame),
            earlier: report.and_then(Report::earlier_call).map(Excerpt::of),
            resource: occurrence.subject().and(report).map(|report| printable(report.label(), MAX_LABEL)),
            tile: report.and_then(Report::tile).map(|tile| {
                let coord = tile.coord();
                Tile { x: coord.x, y: coord.y, subresource: coord.subresource, packed: tile.is_packed() }
            }),
            notes: notes.map(|note| printable(&note, MAX_SENTENCE)).collect(),
            help: report.map(|report| printable(&report.help(), MAX_SENTENCE)),
            count: 1,
            repeated_on: Vec::new(),
            last_line: step.line(),
            last_frame: frame,
            expected: occurrence.is_expected(),
        }
    }

    pub fn repeat(&mut self, line: u64, frame: u64) {
        self.count += 1;
        (self.last_line, self.last_frame) = (line, frame);
        if self.repeated_on.len() < LISTED_REPEATS {
            self.repeated_on.push(line);
        }
    }

    /// `1,000 times in all, the last in frame 59`, for a reader who has no trace to look lines up in.
    pub fn repeats_by_frame(&self) -> Option<String> {
        (self.count > 1)
            .then(|| format!("{} times in all, the last in frame {}", grouped(self.count), self.last_frame))
    }

    /// `1,000 times in all: again on lines 5, 6, 7, 8, 9, …, 1003`.
    pub fn repeats(&self) -> Option<String> {
        let mut lines: Vec<_> = self.repeated_on.iter().map(u64::to_string).collect();
        match self.count - 1 - lines.len() as u64 {
            0 => {}
            1 => lines.push(self.last_line.to_string()),
            _ => lines.extend(["…".into(), self.last_line.to_string()]),
        }
        let noun = if self.count == 2 { "line" } else { "lines" };
        (self.count > 1)
            .then(|| format!("{} times in all: again on {noun} {}", grouped(self.count), lines.join(", ")))
    }
}
