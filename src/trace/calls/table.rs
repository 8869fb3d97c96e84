//! Finds the reader of a line, and the writer of a command.

use super::{copy, entry::CallKind, levels, mapping, objects, ordering, read, sampling, write};
use crate::{
    commands::{Command, Executed},
    trace::{
        syntax::{
            error::{Cause, Parsed},
            output::Quoted,
        },
        writer::recording::Recording,
    },
};

pub(crate) fn all() -> impl Iterator<Item = &'static CallKind> {
    let families = [
        mapping::CALLS,
        write::CALLS,
        read::CALLS,
        sampling::CALLS,
        copy::CALLS,
        ordering::CALLS,
        levels::CALLS,
        objects::CALLS,
    ];
    families.into_iter().flatten()
}

pub(crate) fn find(name: &str) -> Parsed<&'static CallKind> {
    let known = all().map(|call| call.name).chain(["part"]);
    all().find(|call| call.name == name).ok_or_else(|| Cause::unknown("call", name, known))
}

/// Adds the fields of a call to the recording's line.
pub(crate) fn record(recording: &mut Recording, executed: &Executed<'_>) {
    // A report tells a pool's drop from its release. A trace has one call for both.
    let name = if executed.call.name == "drop" { "release" } else { executed.call.name };
    recording.out.line.field("call", Quoted(name));
    match executed.command {
        Command::Object(command) => objects::record(recording, executed, command),
        Command::Mapping(command) => mapping::record(recording, executed.gpu, command),
        Command::Write(command) => write::record(recording, executed.gpu, command),
        Command::Read(command) => read::record(recording, executed.gpu, command),
        Command::Copy(command) => copy::record(recording, executed.gpu, command),
        Command::View(command) => sampling::record(recording, command),
        Command::Order(command) => ordering::record(recording, executed.call, *command),
        Command::Level(command) => levels::record(recording, executed.call, *command),
        Command::Malformed { .. } => {}
    }
    recording.out.line.unless("no_overwrite", executed.no_overwrite, false);
}
