//! What becomes of outcomes: text or JSON, the page, and the exit status.

use std::{collections::BTreeMap, io::Write, path::PathBuf};

use tilemu::trace::ReplayOptions;

use super::{json, statistics};
use crate::{
    human,
    input::Input,
    outcome::{Extras, Outcome},
    output_file::OutputFile,
    page::{self, PAGE},
    status::{Fatal, Status},
    terminal::{IgnoreBrokenPipe, MAX_SENTENCE, printable},
};

#[derive(Debug, clap::Args)]
pub struct OutputOptions {
    /// Exit with status 1 after an unexpected warning too
    #[arg(long)]
    deny_warnings: bool,
    /// Also print what was mapped, uploaded and wasted, and the objects that are alive at the end
    #[arg(long)]
    stats: bool,
    /// How to print the reports
    #[arg(long, value_enum, default_value = "human")]
    format: OutputFormat,
    /// Also write a page that shows the tiles frame by frame; it replaces only an empty file or an earlier page
    #[arg(long, value_name = "PAGE.html")]
    html: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum OutputFormat {
    Human,
    Json,
}

impl OutputOptions {
    /// Fails if the page could not be written, so that nothing is run in vain.
    pub fn open(&self) -> Result<Output<'_>, Fatal> {
        let page = self.html.as_deref().map(|path| OutputFile::check(path, &PAGE)).transpose()?;
        Ok(Output { options: self, page })
    }
}

/// What one device of a program left behind.
pub struct Recording {
    /// What to call it, such as the program's name. The profile is added to that.
    pub name: String,
    pub path: PathBuf,
    /// A PNG file for some of the frames, which are counted from 0.
    pub pictures: BTreeMap<u64, Vec<u8>>,
}

pub struct Output<'a> {
    options: &'a OutputOptions,
    page: Option<OutputFile<'a>>,
}

impl Output<'_> {
    pub fn wants_page(&self) -> bool {
        self.page.is_some()
    }

    pub fn is_json(&self) -> bool {
        self.options.format == OutputFormat::Json
    }

    /// Replays it as its header says.
    pub fn replay_recording(&self, recording: Recording) -> Outcome {
        let name = printable(&recording.name, MAX_SENTENCE);
        let extras = Extras { is_of_program: true, ..self.extras() };
        let mut outcome = match Input::open(&recording.path, false) {
            Ok(mut input) => Outcome::of(&name, &mut input, ReplayOptions::new(), extras),
            Err(error) => Outcome::unopened(&name, error.into()),
        };
        (outcome.is_of_program, outcome.pictures) = (true, recording.pictures);
        outcome
    }

    /// Prints what came of one program under each profile, writes the page, and gives the exit status.
    pub fn present_run(&self, outcomes: &[Outcome], out: &mut impl Write) -> Result<Status, Fatal> {
        self.print_together(outcomes, &[], out)?;
        self.finish(outcomes, &[], out)
    }

    pub(super) fn extras(&self) -> Extras {
        let (keeps_history, keeps_statistics) = (self.wants_page(), self.options.stats);
        Extras { keeps_history, keeps_statistics, on_mismatch: None, is_of_program: false }
    }

    pub(super) fn status(&self, outcomes: &[Outcome]) -> Status {
        let statuses = outcomes.iter().map(|outcome| outcome.status(self.options.deny_warnings));
        statuses.fold(Status::Passed, Status::max)
    }

    /// The outcomes of one trace or program. Whatever the format, what cannot be read is reported on standard error.
    pub(super) fn print_together(
        &self,
        outcomes: &[Outcome],
        skipped: &[Outcome],
        out: &mut impl Write,
    ) -> Result<(), Fatal> {
        if !self.is_json() {
            human::print_reports(outcomes, !skipped.is_empty(), out)?;
        }
        for outcome in outcomes {
            if let Some(unreadable) = &outcome.unreadable {
                out.flush()?;
                human::print_unreadable(
                    &outcome.file,
                    unreadable,
                    &mut IgnoreBrokenPipe(anstream::stderr()),
                )?;
            }
            if !self.is_json() {
                human::print_summary(outcome, outcome.status(self.options.deny_warnings), out)?;
                outcome
                    .statistics
                    .iter()
                    .try_for_each(|stats| statistics::print(stats, outcome.is_of_program, out))?;
            }
        }
        if !self.is_json() {
            human::print_skipped(skipped, out)?;
        }
        Ok(out.flush()?)
    }

    /// Prints the total or the JSON document, and writes the page.
    pub(super) fn finish(
        &self,
        outcomes: &[Outcome],
        skipped: &[Outcome],
        out: &mut impl Write,
    ) -> Result<Status, Fatal> {
        let (status, denies_warnings) = (self.status(outcomes), self.options.deny_warnings);
        if self.is_json() {
            json::print(outcomes, skipped, denies_warnings, out)?;
        } else if outcomes.len() + skipped.len() > 1 {
            human::print_total(outcomes, skipped.len(), denies_warnings, out)?;
        }
        out.flush()?;
        if let Some(file) = &self.page
            && status != Status::Interrupted
            && outcomes.iter().any(|outcome| outcome.history.is_some() || outcome.is_of_program)
        {
            let page = page::render(outcomes, skipped, denies_warnings);
            file.write(&page.map_err(|cause| file.failure(cause))?)?;
        }
        Ok(status)
    }
}
