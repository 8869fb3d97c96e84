//! Replays the user's trace as far as the fault to shrink, and keeps what the search needs of it.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    io::BufRead,
    sync::Arc,
};

use tilemu::{
    Error, Level, Limit, Tiling,
    trace::{Change, ReadError, Replay, ReplayOptions, Step},
};

use super::fault::Fault;
use crate::{
    input::Input,
    interrupt,
    outcome::{Mismatch, Occurrence, Unreadable, recorded_device},
    terminal::counted,
};

/// The most of a trace that may lie before its fault, since all of that is held in memory.
const MAX_BYTES: usize = 1 << 30;

/// Which faults the user will take.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub code: Option<&'static str>,
    pub line: Option<u64>,
}

impl Choice {
    fn takes(self, occurrence: Occurrence<'_>, step: &Step) -> bool {
        // A `rejected-call` report also goes by its rejection's code.
        let rejection = occurrence.report().and(step.rejection()).map(|rejection| rejection.error.code());
        self.code.is_none_or(|code| occurrence.code() == code || rejection == Some(code))
            && self.line.is_none_or(|line| line == step.line())
    }
}

#[derive(Debug, Default)]
pub struct Original {
    /// The trace as UTF-8, at least as far as the fault.
    pub text: Vec<u8>,
    /// The first unexpected error that the user will take, or else the first such warning.
    pub fault: Option<Fault>,
    /// The errors and warnings of each line that has any, expected or not.
    pub raised: HashMap<u64, Vec<(&'static str, Level)>>,
    /// By the line that creates the resource.
    pub tilings: HashMap<u64, Arc<Tiling>>,
    /// The lines that `fail_allocation` made fail.
    pub injected: HashSet<u64>,
    pub unreadable: Option<Unreadable>,
    pub mismatch: Option<Mismatch>,
    /// The first line of each code that the user's choice passed over.
    pub passed_over: BTreeMap<&'static str, u64>,
    /// `120 accesses checked in 155 lines`.
    pub totals: String,
}

impl Original {
    pub fn read(file: &str, input: &mut Input, options: ReplayOptions, choice: Choice) -> Self {
        let (mut original, mut text) = (Self::default(), Vec::new());
        let ran = input.reader(file, &mut text, MAX_BYTES).map(|reader| {
            let replay = Replay::new(reader, options.name(file).track_changes(true))?;
            original.run(replay, choice)
        });
        let unreadable = match ran {
            Err(error) => Some(error.into()),
            Ok(Err(error)) => Some(Unreadable::of_error(&error, &text)),
            Ok(Ok(0)) if original.fault.is_none() => Unreadable::unless_it_has_a_header(&text),
            Ok(Ok(_)) => original.unreadable,
        };
        Self { text, unreadable, ..original }
    }

    /// Returns the number of calls that ran.
    fn run(&mut self, mut replay: Replay<impl BufRead>, choice: Choice) -> Result<u64, ReadError> {
        let recorded_device = recorded_device(&replay);
        while !interrupt::is_requested()
            && self.fault.as_ref().is_none_or(|fault| fault.level != Level::Error)
            && let Some(step) = replay.next().transpose()?
        {
            if replay.bytes_read() > MAX_BYTES as u64 {
                let cause = format!("shrink reads only the first {} GiB of a trace", MAX_BYTES >> 30);
                self.unreadable = Some(Unreadable::whole_file(cause));
                break;
            }
            if step.call().starts_with("create_") {
                let changes = replay.take_changes();
                if let (Some(recorded), None) = (&recorded_device, &self.mismatch) {
                    self.mismatch = Mismatch::find(recorded, &changes, step.line());
                }
                for change in changes {
                    if let Change::ResourceCreated { tiling, .. } = change {
                        self.tilings.insert(step.line(), Arc::new(Tiling::clone(&tiling)));
                    }
                }
            }
            if let Some(Error::OutOfMemory(cause)) = step.rejection().map(|rejection| &rejection.error)
                && cause.limit == Limit::Injected
            {
                self.injected.insert(step.line());
            }
            Occurrence::all_of(&step).for_each(|occurrence| self.note(occurrence, &step, choice));
        }
        let summary = replay.summary();
        self.totals =
            format!("{} checked in {}", counted(summary.accesses, "access"), counted(summary.lines, "line"));
        Ok(summary.calls)
    }

    fn note(&mut self, occurrence: Occurrence<'_>, step: &Step, choice: Choice) {
        if !matches!(occurrence, Occurrence::Expectation(_)) {
            self.raised.entry(step.line()).or_default().push((occurrence.code(), occurrence.level()));
        }
        if occurrence.is_expected() {
            return;
        }
        let outranks = |fault: &Fault| fault.level != Level::Error && occurrence.level() == Level::Error;
        if !choice.takes(occurrence, step) {
            self.passed_over.entry(occurrence.code()).or_insert(step.line());
        } else if self.fault.as_ref().is_none_or(outranks) {
            self.fault = Some(Fault::of(occurrence, step, |line| line));
        }
    }
}
