//! `tilemu replay`: runs traces and reports on them.

mod json;
mod statistics;

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use tilemu::trace::ReplayOptions;

use crate::{
    device_options::DeviceOptions,
    human,
    input::{self, Input},
    interrupt,
    names::{self, Profiles},
    outcome::{Extras, OnMismatch, Outcome},
    output_file::OutputFile,
    page::{self, PAGE},
    status::{Fatal, Status},
    terminal::IgnoreBrokenPipe,
};

pub const EXIT_STATUSES: &str = "Exit status:
  0    every expectation held and no other error arose
  1    an expectation failed, or an unexpected error arose
  2    the command line or a trace could not be read, or a trace is empty
  130  Ctrl-C stopped the replay";

#[derive(Debug, clap::Args)]
pub struct Options {
    /// Traces in JSON Lines, each run on a new device; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The vendor profile (compact, padded, late, nvidia, lavapipe), in place of the trace's
    #[arg(long, value_name = "NAME|all", value_parser = names::profiles)]
    profile: Option<Profiles>,
    #[command(flatten)]
    device: DeviceOptions,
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

impl Options {
    /// The options of each replay that a trace gets.
    fn replays(&self) -> Result<Vec<ReplayOptions>, Fatal> {
        let options = self.device.replay_options()?;
        Ok(match &self.profile {
            Some(Profiles(all)) => {
                all.iter().map(|profile| options.clone().profile(profile.clone())).collect()
            }
            None => vec![options],
        })
    }
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<Status, Fatal> {
    let replays = options.replays()?;
    let page_file = options.html.as_deref().map(|path| OutputFile::check(path, &PAGE)).transpose()?;
    interrupt::catch();

    let on_mismatch = if replays.len() > 1 { OnMismatch::Skip } else { OnMismatch::Explain };
    let extras = Extras {
        keeps_history: page_file.is_some(),
        keeps_statistics: options.stats,
        on_mismatch: options.profile.is_some().then_some(on_mismatch),
    };
    let (mut outcomes, mut skipped) = (Vec::new(), Vec::new());
    let mut status = Status::Passed;
    for (nth, path) in options.files.iter().enumerate() {
        let (skipped_of_file, of_file): (Vec<_>, Vec<_>) =
            replay_file(path, &replays, extras).into_iter().partition(|outcome| outcome.is_skipped(extras));
        print_file(&of_file, &skipped_of_file, options, out)?;
        skipped.extend(skipped_of_file);
        status =
            of_file.iter().map(|outcome| outcome.status(options.deny_warnings)).fold(status, Status::max);
        outcomes.extend(of_file);
        if status == Status::Interrupted {
            human::print_files_not_run(
                options.files.len() - nth - 1,
                &mut IgnoreBrokenPipe(anstream::stderr()),
            )?;
            break;
        }
    }
    match options.format {
        OutputFormat::Json => json::print(&outcomes, &skipped, options.deny_warnings, out)?,
        OutputFormat::Human if outcomes.len() + skipped.len() > 1 => {
            human::print_total(&outcomes, skipped.len(), options.deny_warnings, out)?
        }
        OutputFormat::Human => {}
    }
    out.flush()?;
    if let Some(file) = page_file
        && status != Status::Interrupted
        && outcomes.iter().any(|outcome| outcome.history.is_some())
    {
        file.write(&page::render(&outcomes).map_err(|cause| file.failure(cause))?)?;
    }
    Ok(status)
}

fn replay_file(path: &Path, replays: &[ReplayOptions], extras: Extras) -> Vec<Outcome> {
    let file = input::name_of(path);
    let mut input = match Input::open(path, replays.len() > 1) {
        Ok(input) => input,
        Err(error) => return vec![Outcome::unopened(&file, error.into())],
    };
    let mut outcomes: Vec<Outcome> = Vec::new();
    for options in replays {
        if outcomes.last().is_none_or(|last| last.unreadable.is_none()) {
            outcomes.push(Outcome::of(&file, &mut input, options.clone(), extras));
        }
    }
    outcomes
}

/// Whatever the format, a trace that cannot be read is reported on standard error.
fn print_file(
    outcomes: &[Outcome],
    skipped: &[Outcome],
    options: &Options,
    out: &mut impl Write,
) -> Result<(), Fatal> {
    if options.format == OutputFormat::Human {
        human::print_reports(outcomes, !skipped.is_empty(), out)?;
    }
    for outcome in outcomes {
        if let Some(unreadable) = &outcome.unreadable {
            out.flush()?;
            human::print_unreadable(&outcome.file, unreadable, &mut IgnoreBrokenPipe(anstream::stderr()))?;
        }
        if options.format == OutputFormat::Human {
            human::print_summary(outcome, outcome.status(options.deny_warnings), out)?;
            outcome.statistics.iter().try_for_each(|stats| statistics::print(stats, out))?;
        }
    }
    if options.format == OutputFormat::Human {
        human::print_skipped(skipped, out)?;
    }
    Ok(out.flush()?)
}
