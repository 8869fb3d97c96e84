//! The `tilemu-probe` command.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use tilemu::Format;
use tilemu_probe::{Gpu, tiling, timing};

/// Measures how a Vulkan driver tiles, maps and samples sparse textures.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Use the device whose name contains NAME [default: the first with sparse residency]
    #[arg(long, global = true, value_name = "NAME")]
    device: Option<String>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Write the device's tiling as CSV, and say which of tilemu's profiles match
    Tiling {
        /// Write the CSV to FILE [default: standard output]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
        /// Ask about the textures of this CSV [default: a generated set]
        #[arg(long, value_name = "FILE")]
        cases: Option<PathBuf>,
    },
    /// Time remapping and sampling, with lavapipe held to one thread
    Time {
        /// Sample a texture of this format
        #[arg(long, default_value_t = Format::R8G8B8A8_UNORM, ignore_case = true, value_parser = timed_format())]
        format: Format,
        /// Let the workloads take turns for this long
        #[arg(long, default_value_t = 4)]
        seconds: u16,
    },
}

fn main() -> ExitCode {
    let Arguments { device, command } = Arguments::parse();
    let outcome = match command {
        Command::Tiling { out, cases } => tiling(device.as_deref(), cases.as_deref(), out.as_deref()),
        Command::Time { format, seconds } => {
            time(device.as_deref(), format, Duration::from_secs(seconds.into()))
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn tiling(device: Option<&str>, cases: Option<&Path>, out: Option<&Path>) -> Result<(), Box<dyn Error>> {
    let cases = match cases {
        Some(path) => naming_file(path, || Ok(tiling::read_cases(File::open(path)?)?))?,
        None => tiling::generated_cases(),
    };
    let gpu = Gpu::open(device)?;
    let rows = tiling::measure(&gpu, &cases)?;
    match out {
        Some(path) => {
            naming_file(path, || Ok(tiling::write_rows(BufWriter::new(File::create(path)?), &rows)?))?
        }
        None => match tiling::write_rows(BufWriter::new(io::stdout()), &rows) {
            // A reader such as `head` has seen all that it wants.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
            written => written?,
        },
    }
    eprintln!("{} offers {} of {} textures", gpu.name(), rows.len(), cases.len());
    for comparison in tiling::compare(&rows) {
        eprintln!("{comparison}");
    }
    Ok(())
}

/// Names the file in any error of `work`.
fn naming_file<T>(path: &Path, work: impl FnOnce() -> Result<T, Box<dyn Error>>) -> Result<T, String> {
    work().map_err(|error| format!("{path:?}: {error}"))
}

fn timed_format() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(timing::formats().map(Format::name)).try_map(|name| name.parse::<Format>())
}

fn time(device: Option<&str>, format: Format, budget: Duration) -> Result<(), Box<dyn Error>> {
    #[allow(unsafe_code, reason = "lavapipe takes its thread count from the environment alone")]
    // SAFETY: the process has one thread until the driver is loaded.
    unsafe {
        std::env::set_var("LP_NUM_THREADS", "1");
    }
    let gpu = Gpu::open(device)?;
    let figures = timing::measure(&gpu, format, budget)?;
    let mut out = io::stdout().lock();
    writeln!(out, "device={}", gpu.name())?;
    for (name, nanoseconds) in figures {
        writeln!(out, "{name}={nanoseconds:.3}")?;
    }
    Ok(())
}
