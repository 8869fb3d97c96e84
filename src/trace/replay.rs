//! Runs a trace, a line at a time.

use super::{
    calls::{
        entry::{CallKind, IN_PARTS, ON_ANY_LINE},
        rejections::recorded_error,
        table,
    },
    header,
    reader::{
        changes::{Change, Tracker},
        context::LineContext,
        expect::{Expectations, LineAnswer},
        failure::LineFailure,
        objects::{Object, Objects},
        options::ReplayOptions,
        step::{Raised, Rejection, Step, Summary},
    },
    syntax::{
        error::{Cause, Parsed, ReadError},
        fields::{Fields, Parts},
        lines::Lines,
        values::caller,
    },
};
use crate::{
    device::{Device, DeviceBuilder, Resource},
    layout::Profile,
    report::{Error, Site},
    sampling::MapExcess,
};
use std::{fmt, io::BufRead, iter::FusedIterator, mem};

/// A trace being run on a device of its own. It is an iterator with a [`Step`] for each call, and holds
/// one line at a time.
///
/// It goes on after a call that fails, and ends after a line that it cannot read.
pub struct Replay<R> {
    lines: Lines<R>,
    position: Position,
    recorded_profile: Option<Profile>,
    runner: Runner,
}

#[derive(Clone, Copy, PartialEq)]
enum Position {
    /// The line that was read to find the header is still to be run.
    AtFirstLine,
    BetweenLines,
    Ended,
}

struct Runner {
    device: Device,
    options: ReplayOptions,
    objects: Objects,
    parts: Parts,
    tracker: Option<Tracker>,
    summary: Summary,
    map_excess: Option<MapExcess>,
}

/// Reads the device's options from the first line that is not blank or a comment, and says whether there is one.
fn start(
    lines: &mut Lines<impl BufRead>,
    options: &ReplayOptions,
) -> Parsed<(DeviceBuilder, Position, Option<Profile>)> {
    while lines.advance()? {
        let fields = Fields::of_line(lines.text()?)?;
        if fields.json("call").is_none() && fields.json("trace").is_some() {
            return Ok((
                header::read_header(options, &fields)?,
                Position::AtFirstLine,
                header::recorded_profile(&fields)?,
            ));
        }
        if fields.allow(&[&["note", "site"]]).is_err() {
            return Ok((header::read_header(options, &Fields::default())?, Position::AtFirstLine, None));
        }
    }
    Ok((header::read_header(options, &Fields::default())?, Position::Ended, None))
}

impl<R: BufRead> Replay<R> {
    /// Reads as far as the header, if there is one, and makes the device.
    ///
    /// # Errors
    /// One of those lines cannot be read.
    pub fn new(reader: R, options: ReplayOptions) -> Result<Self, ReadError> {
        let mut lines = Lines::new(reader);
        let (builder, position, recorded_profile) =
            start(&mut lines, &options).map_err(|cause| lines.error(cause))?;
        let tracker = options.tracks_changes.then(Tracker::default);
        let hook = tracker.as_ref().filter(|_| options.tracks_writes).map(Tracker::write_hook);
        let device = builder.build_with_hook(hook);
        let (objects, parts, summary) = Default::default();
        Ok(Self {
            lines,
            position,
            recorded_profile,
            runner: Runner { device, options, objects, parts, tracker, summary, map_excess: None },
        })
    }

    /// The device. Its log stays empty, since each step takes its own reports.
    pub fn device(&self) -> &Device {
        &self.runner.device
    }

    /// The profile that the program saw, if the trace is a recording. Its calls hold that profile's mip tails, so
    /// under another they may fail although the program is right.
    pub fn recorded_profile(&self) -> Option<&Profile> {
        self.recorded_profile.as_ref()
    }

    /// The resources that are alive, in order of their ids in the trace. A clone keeps one from being released.
    pub fn resources(&self) -> impl Iterator<Item = &Resource> {
        self.runner.objects.all().filter_map(|object| match object {
            Object::Resource(resource) => Some(resource),
            Object::Pool(_) => None,
        })
    }

    /// What has changed since the last time: creations, labels, resizes and releases in order, then the net
    /// change of each live resource's mappings, and then any writes. Empty without [`ReplayOptions::track_changes`].
    pub fn take_changes(&mut self) -> Vec<Change> {
        let Runner { tracker, device, .. } = &mut self.runner;
        tracker.as_mut().map(|tracker| tracker.take(device)).unwrap_or_default()
    }

    /// How much coarser the maps of the `prove_residency` lines so far were than they need be, taken together.
    /// `None` if there was none, or without [`ReplayOptions::measure_maps`].
    pub fn map_excess(&self) -> Option<MapExcess> {
        self.runner.map_excess
    }

    /// The bytes taken from the reader so far.
    pub fn bytes_read(&self) -> u64 {
        self.lines.bytes_read
    }

    /// The totals so far.
    pub fn summary(&self) -> Summary {
        let stats = self.device().stats();
        Summary {
            lines: self.lines.number,
            accesses: stats.accesses,
            frames: stats.frames,
            ..self.runner.summary
        }
    }

    fn step(&mut self) -> Parsed<Option<Step>> {
        loop {
            let is_first = mem::replace(&mut self.position, Position::BetweenLines) == Position::AtFirstLine;
            if !is_first && !self.lines.advance()? {
                let is_complete = self.runner.parts.is_empty();
                return if is_complete {
                    Ok(None)
                } else {
                    Err(Cause::value("call", "the trace ends after a part, with no call"))
                };
            }
            if let Some(step) = self.runner.run_line(self.lines.number, self.lines.text()?, is_first)? {
                return Ok(Some(step));
            }
        }
    }
}

impl Runner {
    fn run_line(&mut self, number: u64, text: &str, is_first: bool) -> Parsed<Option<Step>> {
        let parts;
        let mut fields = Fields::of_line(text)?;
        let kind = match fields.text("call")?.as_deref() {
            Some("part") => {
                fields.allow(&[IN_PARTS, &["call", "note", "site"]])?;
                let mut lists = IN_PARTS.iter().filter_map(|field| Some((field, fields.json(field)?)));
                return lists.try_for_each(|(field, json)| self.parts.add(field, json)).map(|()| None);
            }
            Some(name) => {
                let kind = table::find(name)?;
                parts = mem::take(&mut self.parts);
                fields.continue_from(&parts);
                fields.allow(kind.fields)?;
                Some(kind)
            }
            None => {
                check_line_without_call(&fields, is_first)?;
                None
            }
        };
        let expectations = Expectations::of_line(&fields)?;
        if kind.is_none() && expectations.is_none() {
            return Ok(None);
        }

        let (name, caller) =
            (self.options.name.as_deref().unwrap_or("trace"), fields.json("site").map(caller));
        let site = Site::in_trace(name, number, text, caller.as_ref().map(|(file, line)| (&**file, *line)));
        let mut step = Step { site, call: "", reports: Vec::new(), rejection: None, failed: Vec::new() };
        let answer = match kind {
            Some(kind) => self.run_call(kind, &fields, expectations.as_deref(), &mut step)?,
            None => LineAnswer::Nothing,
        };
        let judged =
            expectations.map_or(0, |expectations| expectations.judge(&mut step, &answer, &self.device));
        self.summary.add(&step, judged);
        Ok(Some(step))
    }

    fn run_call(
        &mut self,
        kind: &CallKind,
        fields: &Fields<'_>,
        expectations: Option<&Expectations<'_>>,
        step: &mut Step,
    ) -> Parsed<LineAnswer> {
        let mut device = self.device.at(step.site.clone());
        device.recorded_error = recorded_error(fields)?.map(Box::new);
        let mut context = LineContext {
            device: if fields.switch("no_overwrite")? { device.no_overwrite() } else { device },
            site: &step.site,
            options: &self.options,
            objects: &mut self.objects,
            tracker: self.tracker.as_mut(),
            expected_bytes: expectations.and_then(|expectations| expectations.bytes.as_ref()),
            map_excess: &mut self.map_excess,
            answer: LineAnswer::Nothing,
        };
        match (kind.run)(&mut context, fields) {
            Ok(()) | Err(LineFailure::Failed(Error::Rule(_))) => {}
            Err(LineFailure::Failed(error)) => {
                step.rejection = Some(Box::new(Rejection { error, expected: false }))
            }
            Err(LineFailure::Unreadable(cause)) => return Err(cause),
        }
        step.call = kind.name;
        step.reports
            .extend(self.device.take_reports().into_iter().map(|report| Raised { report, expected: false }));
        // A device that keeps going has logged its own rejections, and the error that removed it.
        step.rejection.take_if(|rejection| {
            let is_logged = !step.reports.is_empty() || matches!(rejection.error, Error::DeviceRemoved(_));
            is_logged && self.device.state().gpu.on_error.keeps_going
        });
        Ok(context.answer)
    }
}

/// Such a line is the header or a comment.
fn check_line_without_call(fields: &Fields<'_>, is_first: bool) -> Parsed<()> {
    match fields.json("trace") {
        Some(_) if is_first => Ok(()),
        Some(_) => Err(Cause::value("trace", "a header must come first, and only once")),
        None => fields.allow(&[ON_ANY_LINE]).map_err(|unknown| {
            if table::all().any(|kind| fields.allow(kind.fields).is_ok()) {
                Cause::Missing("call")
            } else if fields.allow(&[header::FIELDS, ON_ANY_LINE]).is_ok() {
                Cause::Missing("trace")
            } else {
                unknown
            }
        }),
    }
}

impl<R: BufRead> Iterator for Replay<R> {
    type Item = Result<Step, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.position == Position::Ended {
            return None;
        }
        let step = self.step().map_err(|cause| self.lines.error(cause)).transpose();
        if !matches!(step, Some(Ok(_))) {
            self.position = Position::Ended;
        }
        step
    }
}

impl<R: BufRead> FusedIterator for Replay<R> {}

impl<R> fmt::Debug for Replay<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replay").field("line", &self.lines.number).finish_non_exhaustive()
    }
}
