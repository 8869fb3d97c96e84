//! The `tilemu` command.

mod describe;
mod device_options;
mod explain;
mod history;
mod human;
mod input;
mod interrupt;
mod names;
mod outcome;
mod output_file;
mod page;
mod replay;
mod run;
mod shrink;
mod status;
mod terminal;
mod tiling;

use std::{
    io::{BufWriter, Write},
    process::ExitCode,
};

use clap::Parser;
use status::{Fatal, Status};
use terminal::{IgnoreBrokenPipe, RED};

/// Finds undefined behaviour in a program's use of Direct3D tiled resources, with no GPU.
#[derive(Debug, Parser)]
#[command(name = "tilemu", version)]
enum Command {
    /// Run a Direct3D 11 program on an emulated device and report the rules that it breaks
    #[command(after_help = run::AFTER_HELP)]
    Run(run::Options),
    /// Run traces on an emulated device and report the rules that they break
    #[command(after_help = replay::EXIT_STATUSES)]
    Replay(replay::Options),
    /// Cut a failing trace down to a few lines with the same report
    #[command(after_help = shrink::EXIT_STATUSES)]
    Shrink(shrink::Options),
    /// Show how a texture is cut into tiles under each vendor profile, or why it is rejected
    Tiling(tiling::Options),
    /// List the rules, or explain one
    Explain(explain::Options),
}

fn run(command: &Command) -> Result<Status, Fatal> {
    let out = &mut BufWriter::new(IgnoreBrokenPipe(anstream::stdout().lock()));
    let status = match command {
        Command::Run(options) => run::run(options, out)?,
        Command::Replay(options) => replay::run(options, out)?,
        Command::Shrink(options) => shrink::run(options, out)?,
        Command::Tiling(options) => tiling::run(options, out)?,
        Command::Explain(options) => explain::run(options, out).map(|()| Status::Passed)?,
    };
    out.flush()?;
    Ok(status)
}

fn main() -> ExitCode {
    let status = run(&Command::parse()).unwrap_or_else(|fatal| {
        // If standard error cannot be written either, the exit status still shows the failure.
        _ = writeln!(anstream::stderr(), "{RED}error{RED:#}: {fatal}");
        Status::Unreadable
    });
    status.into()
}
