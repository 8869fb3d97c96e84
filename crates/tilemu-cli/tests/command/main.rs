//! The command as a user runs it.

mod explain;
mod input;
mod page_file;
mod preset;
mod recordings;
mod replay;
mod shrink;
mod shrink_files;
mod streamer;
mod tiling;

use std::{
    fmt,
    io::Write,
    process::{Command, Stdio},
};

use serde_json::Value;

const BUFFER: &str = "{\"call\": \"create_buffer\", \"id\": \"b\", \"size\": 65536}\n";
const READ: &str = "{\"call\": \"read\", \"resource\": \"b\"}\n";
const WARNS: &str = r#"{"call": "create_tile_pool", "id": "p", "size": 65536}
{"call": "create_buffer", "id": "b", "size": 65536}
{"call": "update_tile_mappings", "resource": "b", "pool": "p", "offsets": [0]}
{"call": "read_tiles", "resource": "b", "at": [0, 0, 0, 0], "size": 1}
"#;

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

fn replay(options: &str, trace: impl AsRef<[u8]>) -> Run {
    run(&mut command(&format!("replay - {options}")), trace)
}

fn lines(calls: impl IntoIterator<Item = Value>) -> String {
    calls.into_iter().map(|call| format!("{call}\n")).collect()
}

fn first_replay(run: &Run) -> Value {
    serde_json::from_str::<Value>(&run.out).unwrap()["replays"][0].take()
}
