//! `tilemu replay`: runs traces and reports on them.

mod human;
mod json;

use std::{
    collections::BTreeMap,
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use tilemu::{Api, Level, Rule, Tier, trace::ReplayOptions};

use crate::{
    input::Input,
    names::{self, Profiles},
    outcome::Outcome,
    page,
    status::{Fatal, Status},
    terminal::{IgnoreBrokenPipe, MAX_SENTENCE, printable},
};

pub const EXIT_STATUSES: &str = "Exit status:
  0  every expectation held and no other error arose
  1  an expectation failed, or an unexpected error arose
  2  the command line or a trace could not be read";

#[derive(Debug, clap::Args)]
pub struct Options {
    /// Traces in JSON Lines, each run on a new device; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The vendor profile (compact, padded, late, nvidia, lavapipe), in place of the trace's
    #[arg(long, value_name = "NAME|all", value_parser = names::profiles)]
    profile: Option<Profiles>,
    /// The tiled resources tier, in place of the trace's
    #[arg(long, value_name = "1|2", value_parser = names::tier)]
    tier: Option<Tier>,
    /// The API, in place of the trace's
    #[arg(long, value_name = "d3d11|d3d12", value_parser = names::api)]
    api: Option<Api>,
    /// Switch a rule off
    #[arg(long, value_name = "RULE", value_parser = names::rule, value_delimiter = ',')]
    allow: Vec<Rule>,
    /// Make a rule a warning: it is reported and the call goes on
    #[arg(long, value_name = "RULE", value_parser = names::rule, value_delimiter = ',')]
    warn: Vec<Rule>,
    /// Make a rule an error: it is reported and the call changes nothing
    #[arg(long, value_name = "RULE", value_parser = names::rule, value_delimiter = ',')]
    deny: Vec<Rule>,
    /// Exit with status 1 after an unexpected warning too
    #[arg(long)]
    deny_warnings: bool,
    /// How to print the reports
    #[arg(long, value_enum, default_value = "human")]
    format: OutputFormat,
    /// Also write a page that shows the tiles frame by frame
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
        let mut options = ReplayOptions::new();
        let mut levels = BTreeMap::new();
        for (rules, level) in
            [(&self.allow, Level::Off), (&self.warn, Level::Warning), (&self.deny, Level::Error)]
        {
            for &rule in rules {
                if let Some(other) = levels.insert(rule, level).filter(|&other| other != level) {
                    return Err(Fatal::Usage(format!("{rule} is set to both {other} and {level}")));
                }
                options = options.level(rule, level);
            }
        }
        options = self.tier.into_iter().fold(options, ReplayOptions::tier);
        options = self.api.into_iter().fold(options, ReplayOptions::api);
        Ok(match &self.profile {
            Some(Profiles(all)) => {
                all.iter().map(|profile| options.clone().profile(profile.clone())).collect()
            }
            None => vec![options],
        })
    }

    /// `--html *.jsonl` would take the first trace for the page.
    fn check_page_is_no_trace(&self, page: &Path) -> Result<(), Fatal> {
        let is_page = |file: &PathBuf| {
            fs::canonicalize(file).is_ok_and(|file| fs::canonicalize(page).ok() == Some(file))
        };
        if page.extension().is_some_and(|extension| extension == "jsonl") || self.files.iter().any(is_page) {
            return Err(Fatal::file(page, "this is a trace; --html takes the name of the page to write"));
        }
        Ok(())
    }
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<Status, Fatal> {
    let replays = options.replays()?;
    options.html.iter().try_for_each(|page| options.check_page_is_no_trace(page))?;

    let mut outcomes = Vec::new();
    for path in &options.files {
        let of_file = replay_file(path, &replays, options.html.is_some());
        print_file(&of_file, options, out)?;
        outcomes.extend(of_file);
    }
    match options.format {
        OutputFormat::Json => json::print(&outcomes, options.deny_warnings, out)?,
        OutputFormat::Human if outcomes.len() > 1 => {
            human::print_total(&outcomes, options.deny_warnings, out)?
        }
        OutputFormat::Human => {}
    }
    if let Some(path) =
        options.html.as_ref().filter(|_| outcomes.iter().any(|outcome| outcome.history.is_some()))
    {
        let page = page::render(&outcomes).map_err(|cause| Fatal::file(path, cause))?;
        fs::write(path, page).map_err(|cause| Fatal::file(path, cause))?;
    }
    Ok(outcomes.iter().map(|outcome| outcome.status(options.deny_warnings)).fold(Status::Passed, Status::max))
}

fn replay_file(path: &Path, replays: &[ReplayOptions], keeps_history: bool) -> Vec<Outcome> {
    let file = if path == Path::new("-") {
        "<stdin>".into()
    } else {
        printable(&path.to_string_lossy(), MAX_SENTENCE)
    };
    let mut input = match Input::open(path, replays.len() > 1) {
        Ok(input) => input,
        Err(error) => return vec![Outcome { file, unreadable: Some(error.into()), ..Outcome::default() }],
    };
    let mut outcomes: Vec<Outcome> = Vec::new();
    for options in replays {
        if outcomes.last().is_none_or(|last| last.unreadable.is_none()) {
            outcomes.push(Outcome::of(&file, &mut input, options.clone(), keeps_history));
        }
    }
    outcomes
}

/// Whatever the format, a trace that cannot be read is reported on standard error.
fn print_file(outcomes: &[Outcome], options: &Options, out: &mut impl Write) -> Result<(), Fatal> {
    if options.format == OutputFormat::Human {
        human::print_reports(outcomes, out)?;
    }
    for outcome in outcomes {
        if let Some(unreadable) = &outcome.unreadable {
            out.flush()?;
            human::print_unreadable(&outcome.file, unreadable, &mut IgnoreBrokenPipe(anstream::stderr()))?;
        }
        if options.format == OutputFormat::Human {
            human::print_summary(outcome, outcome.status(options.deny_warnings), out)?;
        }
    }
    Ok(out.flush()?)
}
