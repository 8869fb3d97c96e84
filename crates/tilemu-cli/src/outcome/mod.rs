//! One trace run under one profile, and what came of it.

mod finding;
mod findings;
mod marks;
mod mismatch;
mod problem;
mod run_counts;
mod source;
mod statistics;
mod unreadable;

use std::{collections::BTreeMap, io::BufRead, mem};

use tilemu::{
    Capabilities, Level,
    trace::{ReadError, Replay, ReplayOptions, Step, Summary},
};

use self::findings::Findings;
pub use self::{
    finding::{Excerpt, FAILED_EXPECTATION, Finding, Occurrence},
    mismatch::{Mismatch, OnMismatch, recorded_device},
    problem::Problem,
    run_counts::RunCounts,
    source::SourceFiles,
    statistics::Statistics,
    unreadable::Unreadable,
};
use crate::{
    history::History,
    input::Input,
    interrupt,
    status::Status,
    terminal::{MAX_SENTENCE, counted, printable},
};

/// How much of a trace is kept, to tell why it cannot be read.
const HEAD_BYTES: usize = 1 << 16;

/// What the command wants of a replay, beyond the library's options.
#[derive(Clone, Copy, Debug)]
pub struct Extras {
    pub keeps_history: bool,
    pub keeps_statistics: bool,
    /// `None` if the trace runs under its own profile.
    pub on_mismatch: Option<OnMismatch>,
    /// Whether the trace is the recording of a program that the command has just run.
    pub is_of_program: bool,
}

#[derive(Debug, Default)]
pub struct Outcome {
    pub file: String,
    /// `None` if not even the first line could be read.
    pub device: Option<Capabilities>,
    pub summary: Summary,
    pub findings: Findings,
    pub history: Option<History>,
    pub statistics: Option<Statistics>,
    pub unreadable: Option<Unreadable>,
    pub mismatch: Option<Mismatch>,
    /// Its reports then point at the program's source, since the user may never see the trace.
    pub is_of_program: bool,
    pub problems: Vec<Problem>,
    pub run_counts: RunCounts,
    /// A PNG file for some of the frames.
    pub pictures: BTreeMap<u64, Vec<u8>>,
    /// The profile that a program was given, if it made no device.
    unused_profile: Option<String>,
    is_interrupted: bool,
}

impl Outcome {
    pub fn of(file: &str, input: &mut Input, options: ReplayOptions, extras: Extras) -> Self {
        let mut outcome = Self { file: file.into(), is_of_program: extras.is_of_program, ..Self::default() };
        let options = options
            .name(if extras.is_of_program { "recording" } else { file })
            .measure_maps(extras.keeps_statistics)
            .track_writes(extras.keeps_history)
            .track_changes(extras.keeps_history || extras.on_mismatch.is_some());
        let mut first_bytes = Vec::new();
        let ran = match input.reader(file, &mut first_bytes, HEAD_BYTES) {
            Ok(reader) => Replay::new(reader, options).and_then(|replay| outcome.run(replay, extras)),
            Err(error) => return outcome.stopped_by(error.into()),
        };
        match ran {
            Err(error) => outcome.stopped_by(Unreadable::of_error(&error, &first_bytes)),
            // Ctrl-C also ends the program that feeds a pipe, so a pipe's end may not be the trace's.
            Ok(()) if interrupt::is_requested() => outcome.interrupted(),
            Ok(()) if outcome.summary.calls > 0 => outcome,
            Ok(()) => match Unreadable::unless_it_has_a_header(&first_bytes) {
                Some(empty) => {
                    Self { device: None, history: None, statistics: None, ..outcome }.stopped_by(empty)
                }
                None => outcome,
            },
        }
    }

    /// Of a file that no device was made for.
    pub fn unopened(file: &str, cause: Unreadable) -> Self {
        Self { file: file.into(), ..Self::default() }.stopped_by(cause)
    }

    /// Of a program that ran under this profile and left no recording. It passes until it is given a problem.
    pub fn without_device(name: &str, profile: &str) -> Self {
        let (file, unused_profile) = (printable(name, MAX_SENTENCE), Some(profile.into()));
        Self { file, unused_profile, is_of_program: true, ..Self::default() }
    }

    /// It counts as one error or warning.
    pub fn add_problem(&mut self, problem: Problem) {
        self.count(problem.level);
        self.problems.push(problem);
    }

    /// After Ctrl-C, a failed read or a cut line is only its effect.
    fn stopped_by(self, cause: Unreadable) -> Self {
        if interrupt::is_requested() { self.interrupted() } else { Self { unreadable: Some(cause), ..self } }
    }

    fn interrupted(self) -> Self {
        let cause = Unreadable::whole_file("interrupted; the rest was not checked");
        Self { unreadable: Some(cause), is_interrupted: true, ..self }
    }

    fn run(&mut self, mut replay: Replay<impl BufRead>, extras: Extras) -> Result<(), ReadError> {
        self.history = extras.keeps_history.then(History::default);
        let recorded_device = recorded_device(&replay);
        let mut sources = self.is_of_program.then(SourceFiles::default);
        let mut result = Ok(());
        let (mut frame, mut ends_with_frame) = (0, false);
        while !interrupt::is_requested()
            && let Some(step) = replay.next()
        {
            let step = match step {
                Ok(step) => step,
                Err(error) => {
                    result = Err(error);
                    break;
                }
            };
            if let Some(recorded) = &recorded_device
                && self.mismatch.is_none()
                && step.call() == "create_texture"
            {
                let changes = replay.take_changes();
                self.mismatch = Mismatch::find(recorded, &changes, step.line());
                if let Some(history) = &mut self.history {
                    history.record(changes);
                }
                if self.mismatch.is_some() && extras.on_mismatch == Some(OnMismatch::Skip) {
                    break;
                }
            }
            match &mut sources {
                Some(sources) => Occurrence::all_of_program(&step).for_each(|occurrence| {
                    self.count(occurrence.level());
                    self.add_fault(occurrence, &step, frame, Some(sources));
                }),
                None => Occurrence::all_of(&step).for_each(|it| self.add_fault(it, &step, frame, None)),
            }
            if let Some(history) = &mut self.history {
                history.end_line(&mut replay, &step, frame, || finding::caller(step.site()));
            }
            ends_with_frame = step.ends_frame();
            frame += u64::from(ends_with_frame);
        }
        if let Some(history) = &mut self.history {
            history.finish(&mut replay, frame, ends_with_frame);
        }
        self.statistics = extras.keeps_statistics.then(|| Statistics::of(&replay));
        let counted = mem::replace(&mut self.summary, replay.summary());
        if self.is_of_program {
            (self.summary.errors, self.summary.warnings) = (counted.errors, counted.warnings);
        }
        self.device = Some(replay.device().capabilities().clone());
        result
    }

    fn add_fault(
        &mut self,
        occurrence: Occurrence<'_>,
        step: &Step,
        frame: u64,
        sources: Option<&mut SourceFiles>,
    ) {
        let report = self.findings.add(occurrence, step, frame);
        if let Some(history) = &mut self.history {
            let words = || marks::words(Finding::new(occurrence, step, frame), sources);
            history.add_fault(marks::fault(occurrence, report), words);
        }
    }

    fn count(&mut self, level: Level) {
        *if level == Level::Error { &mut self.summary.errors } else { &mut self.summary.warnings } += 1;
    }

    /// Whether it stopped at a mismatch, and so has no verdict.
    pub fn is_skipped(&self, extras: Extras) -> bool {
        self.mismatch.is_some() && extras.on_mismatch == Some(OnMismatch::Skip) && !self.is_interrupted
    }

    pub fn status(&self, denies_warnings: bool) -> Status {
        if self.is_interrupted {
            Status::Interrupted
        } else if self.unreadable.is_some() {
            Status::Unreadable
        } else if !self.summary.passed() || (denies_warnings && self.summary.warnings > 0) {
            Status::Failed
        } else {
            Status::Passed
        }
    }

    pub fn profile(&self) -> Option<&str> {
        self.device.as_ref().map(|device| device.profile.name()).or(self.unused_profile.as_deref())
    }

    /// `run.jsonl (compact, Tier 1, D3D11)`.
    pub fn title(&self) -> String {
        match (&self.device, &self.unused_profile) {
            (Some(device), _) => {
                format!("{} ({}, Tier {}, {:?})", self.file, device.profile, device.tier as u8, device.api)
            }
            (None, Some(profile)) => format!("{} ({profile})", self.file),
            (None, None) => self.file.clone(),
        }
    }

    /// `2 errors, 1 warning; 120 accesses checked in 155 lines, 10 frames`.
    pub fn totals(&self) -> String {
        let Summary { lines, accesses, frames, errors, warnings, .. } = self.summary;
        let if_any = |count, noun, verb| {
            if count == 0 { String::new() } else { format!(", {}{verb}", counted(count, noun)) }
        };
        format!(
            "{}, {}{}{}; {} checked in {}{}{}",
            counted(errors, "error"),
            counted(warnings, "warning"),
            if_any(self.summary.expectations_failed, "expectation", " failed"),
            if_any(self.summary.expectations_held, "expectation", " held"),
            counted(accesses, "access"),
            if self.is_of_program { self.run_counts.to_string() } else { counted(lines, "line") },
            if_any(frames, "frame", ""),
            if accesses == 0 { ", so no rule about accesses was tested" } else { "" },
        )
    }
}
