//! `tilemu replay`: runs traces and reports on them.

mod json;
mod output;
mod statistics;

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use tilemu::trace::ReplayOptions;

pub use self::output::{Output, OutputOptions, Recording};
use crate::{
    device_options::DeviceOptions,
    human,
    input::{self, Input},
    interrupt,
    names::{self, Profiles},
    outcome::{Extras, OnMismatch, Outcome},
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
    #[command(flatten)]
    output: OutputOptions,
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
    let output = options.output.open()?;
    interrupt::catch();

    let on_mismatch = if replays.len() > 1 { OnMismatch::Skip } else { OnMismatch::Explain };
    let extras = Extras { on_mismatch: options.profile.is_some().then_some(on_mismatch), ..output.extras() };
    let (mut outcomes, mut skipped) = (Vec::new(), Vec::new());
    for (nth, path) in options.files.iter().enumerate() {
        let (skipped_of_file, of_file): (Vec<_>, Vec<_>) =
            replay_file(path, &replays, extras).into_iter().partition(|outcome| outcome.is_skipped(extras));
        output.print_together(&of_file, &skipped_of_file, out)?;
        let status = output.status(&of_file);
        skipped.extend(skipped_of_file);
        outcomes.extend(of_file);
        if status == Status::Interrupted {
            let errors = &mut IgnoreBrokenPipe(anstream::stderr());
            human::print_files_not_run(options.files.len() - nth - 1, errors)?;
            break;
        }
    }
    output.finish(&outcomes, &skipped, out)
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
