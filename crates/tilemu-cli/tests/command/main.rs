//! The command as a user runs it.

mod explain;
mod replay;
mod tiling;

use std::{
    fmt,
    io::Write,
    process::{Command, Stdio},
};

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}[exit status {}]", self.out, self.err, self.status)
    }
}

/// The command with these space-separated arguments, and no colour settings.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilemu"));
    command.args(arguments.split_whitespace());
    command.env_remove("NO_COLOR").env_remove("CLICOLOR").env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    // It may rightly stop reading early.
    _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

fn tilemu(arguments: &str) -> Run {
    run(&mut command(arguments), "")
}
