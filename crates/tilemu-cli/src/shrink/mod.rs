//! `tilemu shrink`: cuts a failing trace down to a few lines with the same fault.

// A trace, and its fault
mod fault;
mod fields;
mod original;
mod script;
mod standalone;

// Ways to cut it
mod bisect;
mod extent;
mod lists;
mod mapping_arrays;

mod judge;
mod search;
mod supervisor;

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use same_file::Handle;
use tilemu::Profile;

use self::{
    judge::{Judge, Verdict},
    original::{Choice, Original},
    standalone::{Rewriter, SHRUNK_TRACE},
    supervisor::{Effort, Ending},
};
use crate::{
    device_options::DeviceOptions,
    human,
    input::{self, Input},
    interrupt, names,
    outcome::FAILED_EXPECTATION,
    output_file::OutputFile,
    status::{Fatal, Status},
    terminal::{BOLD, GREEN, IgnoreBrokenPipe, MAX_SENTENCE, counted, printable},
};

pub const EXIT_STATUSES: &str = "Exit status:
  0    the shrunk trace was written
  1    the trace has no such fault, and nothing was written
  2    the command line or the trace could not be read, or the output could not be written
  130  Ctrl-C stopped it; the shortest trace so far was written, if there was one";

#[derive(Debug, clap::Args)]
pub struct Options {
    /// A trace in JSON Lines; - is standard input
    trace: PathBuf,
    /// Where the shrunk trace goes; - is standard output. It replaces only an empty file or an earlier shrunk trace
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Keep the first fault with this code, such as null-access, invalid-argument or failed-expectation
    #[arg(long, value_name = "CODE", value_parser = names::fault_code)]
    rule: Option<&'static str>,
    /// Keep the fault on this line of the trace
    #[arg(long, value_name = "N")]
    line: Option<u64>,
    /// Stop the search after this long, and write the shortest trace so far
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    time_limit: u64,
    /// The vendor profile (compact, padded, late, nvidia, lavapipe), in place of the trace's
    #[arg(long, value_name = "NAME", value_parser = names::profile)]
    profile: Option<Profile>,
    #[command(flatten)]
    device: DeviceOptions,
}

impl Options {
    /// `None` for standard output.
    fn output_file(&self) -> Result<Option<OutputFile<'_>>, Fatal> {
        if self.output == Path::new("-") {
            return Ok(None);
        }
        // Only plain files are compared: opening a named pipe would wait for its other end.
        let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let input = if self.trace == Path::new("-") { Handle::stdin().ok() } else { handle(&self.trace) };
        if input.is_some() && input == handle(&self.output) {
            return Err(Fatal::file(&self.output, "this is the trace itself; give --output another name"));
        }
        OutputFile::check(&self.output, &SHRUNK_TRACE).map(Some)
    }
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<Status, Fatal> {
    let file = input::name_of(&options.trace);
    let rewriter = Rewriter::new(&file, options.profile.as_ref(), &options.device)?;
    let output = options.output_file()?;
    interrupt::catch();
    let errors = &mut IgnoreBrokenPipe(anstream::stderr());

    let mut input = Input::open(&options.trace, false).map_err(|cause| Fatal::file(&options.trace, cause))?;
    let replay_options = options
        .profile
        .iter()
        .cloned()
        .fold(options.device.replay_options()?, |replay, profile| replay.profile(profile));
    let choice = Choice { code: options.rule, line: options.line };
    let original = Original::read(&file, &mut input, replay_options, choice);
    let Some(fault) = original.fault.clone().filter(|_| !interrupt::is_requested()) else {
        return Ok(print_why_nothing_is_written(&file, &original, errors)?);
    };
    if let Some(unreadable) = &original.unreadable {
        writeln!(
            errors,
            "{BOLD}note{BOLD:#}: {file} was not read to its end, and may have an error later: {unreadable}"
        )?;
    }
    if let Some(mismatch) = &original.mismatch {
        writeln!(errors, "{BOLD}note{BOLD:#}: {file}: {}", mismatch.caveat())?;
    }

    let (script, line) = (rewriter.script(&original, &fault), fault.line);
    let may_come_second = fault.code == FAILED_EXPECTATION && original.raised.contains_key(&line);
    drop(original);
    let judge = Judge { fault, may_come_second };
    let Verdict::Reproduces(whole) = judge.verdict(&script) else {
        let cause =
            format!("the fault on line {line} did not arise again when the calls up to it were replayed");
        return Err(Fatal::file(&options.trace, cause));
    };
    let effort = supervisor::search(*whole, judge, Duration::from_secs(options.time_limit))?;
    let best = &effort.best;

    let is_plain_file = fs::metadata(&options.output).map_or(output.is_some(), |file| file.is_file());
    match &output {
        Some(output) => output.write(&best.script.text())?,
        None => out.write_all(best.script.text().as_bytes()).and_then(|()| out.flush())?,
    }
    // A stream may be standard output, where the trace must stand alone.
    let mut words: &mut dyn Write = if is_plain_file { out } else { errors };
    let name =
        output.map_or("<stdout>".into(), |_| printable(&options.output.to_string_lossy(), MAX_SENTENCE));
    human::print_finding(&best.finding, &name, None, &mut words)?;
    writeln!(words)?;
    let [before, after] = [line, best.script.line_count()].map(|lines| counted(lines, "line"));
    let (replays, seconds) = (counted(effort.replays, "replay"), effort.time.as_secs_f64());
    writeln!(
        words,
        "{GREEN}shrunk{GREEN:#} {file} from its first {before} to {after} in {name}; {replays} in {seconds:.1} s"
    )?;
    Ok(print_ending(&effort, options.time_limit, &mut words)?)
}

fn print_ending(effort: &Effort, time_limit: u64, out: &mut impl Write) -> io::Result<Status> {
    let (cause, status) = match effort.ending {
        Ending::Finished => return Ok(Status::Passed),
        Ending::OutOfTime => {
            (format!("the search stopped at its --time-limit of {time_limit} s"), Status::Passed)
        }
        Ending::Interrupted => ("interrupted".into(), Status::Interrupted),
    };
    writeln!(
        out,
        "{BOLD}note{BOLD:#}: {cause}; this is the shortest trace so far, and shrinking it goes on from there"
    )?;
    Ok(status)
}

fn print_why_nothing_is_written(file: &str, original: &Original, out: &mut impl Write) -> io::Result<Status> {
    if interrupt::is_requested() {
        human::print_error("interrupted before the search began; nothing was written", None, out)?;
        return Ok(Status::Interrupted);
    }
    if let Some(unreadable) = &original.unreadable {
        return human::print_unreadable(file, unreadable, out).map(|()| Status::Unreadable);
    }
    let others: Vec<_> =
        original.passed_over.iter().map(|(code, line)| format!("{code} on line {line}")).collect();
    let (verdict, detail) = match others.is_empty() {
        true => ("does not fail", format!("no unexpected error or warning arose; {}", original.totals)),
        false => ("has no such fault", format!("the first of each code is: {}", others.join(", "))),
    };
    human::print_error(&format!("{file} {verdict}, so nothing was written"), Some(&detail), out)?;
    Ok(Status::Failed)
}
