//! One trace run under one profile, and what came of it.

mod finding;
mod findings;

use std::{fmt, io::BufRead};

use serde::Serialize;
use tilemu::{
    Capabilities,
    trace::{ReadError, Replay, ReplayOptions, Summary},
};

pub use self::finding::{Excerpt, Finding};
use self::{finding::Occurrence, findings::Findings};
use crate::{
    history::History,
    input::{Input, Progress},
    status::Status,
    terminal::{MAX_SENTENCE, counted, printable},
};

/// Why a trace could not be read to its end.
#[derive(Debug, Serialize)]
pub struct Unreadable {
    pub message: String,
    pub line: Option<u64>,
    pub text: String,
}

impl From<ReadError> for Unreadable {
    fn from(error: ReadError) -> Self {
        let [message, text] =
            [&error.cause().to_string(), error.text()].map(|text| printable(text, MAX_SENTENCE));
        Self { message, line: Some(error.line()), text }
    }
}

impl From<std::io::Error> for Unreadable {
    fn from(error: std::io::Error) -> Self {
        Self { message: error.to_string(), line: None, text: String::new() }
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.iter().try_for_each(|line| write!(f, "line {line}: "))?;
        f.write_str(&self.message)
    }
}

#[derive(Debug, Default)]
pub struct Outcome {
    pub file: String,
    /// `None` if not even the first line could be read.
    pub device: Option<Capabilities>,
    pub summary: Summary,
    pub findings: Findings,
    pub history: Option<History>,
    pub unreadable: Option<Unreadable>,
}

impl Outcome {
    pub fn of(file: &str, input: &mut Input, options: ReplayOptions, keeps_history: bool) -> Self {
        let mut outcome = Self { file: file.into(), ..Self::default() };
        let progress = input.progress(file);
        let options = options.name(file).track_changes(keeps_history);
        match input.reader().map_err(Unreadable::from).and_then(|reader| Ok(Replay::new(reader, options)?)) {
            Ok(replay) => {
                outcome.history = keeps_history.then(History::default);
                outcome.run(replay, &progress);
            }
            Err(unreadable) => outcome.unreadable = Some(unreadable),
        }
        outcome
    }

    fn run(&mut self, mut replay: Replay<impl BufRead>, progress: &Progress) {
        let (mut frame, mut ends_with_frame) = (0, false);
        while let Some(step) = replay.next() {
            let step = match step {
                Ok(step) => step,
                Err(error) => {
                    self.unreadable = Some(error.into());
                    break;
                }
            };
            for occurrence in Occurrence::all_of(&step) {
                if let (Some(position), Some(history)) =
                    (self.findings.add(occurrence, &step, frame), &mut self.history)
                {
                    history.mark_fault(&mut replay, position, occurrence.subject());
                }
            }
            ends_with_frame = step.ends_frame();
            frame += u64::from(ends_with_frame);
            if let Some(history) = self.history.as_mut().filter(|_| ends_with_frame) {
                history.end_frame(&mut replay);
            }
            progress.show(replay.bytes_read());
        }
        if let Some(history) = &mut self.history {
            history.finish(&mut replay, ends_with_frame);
        }
        (self.device, self.summary) = (Some(replay.device().capabilities().clone()), replay.summary());
    }

    pub fn status(&self, denies_warnings: bool) -> Status {
        if self.unreadable.is_some() {
            Status::Unreadable
        } else if !self.summary.passed() || (denies_warnings && self.summary.warnings > 0) {
            Status::Failed
        } else {
            Status::Passed
        }
    }

    /// `run.jsonl (compact, Tier 1, D3D11)`.
    pub fn title(&self) -> String {
        match &self.device {
            Some(device) => {
                format!("{} ({}, Tier {}, {:?})", self.file, device.profile, device.tier as u8, device.api)
            }
            None => self.file.clone(),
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
            counted(lines, "line"),
            if_any(frames, "frame", ""),
            if accesses == 0 { ", so no rule about accesses was tested" } else { "" },
        )
    }
}
