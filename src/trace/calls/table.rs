//! Finds the reader of a line, and the writer of a command.

use super::{
    copy, draw, entry::CallKind, faults, levels, mapping, objects, ordering, read, rejections, sampling,
    write,
};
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
        draw::CALLS,
        copy::CALLS,
        ordering::CALLS,
        levels::CALLS,
        objects::CALLS,
        faults::CALLS,
        rejections::CALLS,
    ];
    families.into_iter().flatten()
}

pub(crate) fn find(name: &str) -> Parsed<&'static CallKind> {
    let known = all().map(|call| call.name).chain(["part"]);
    all().find(|call| call.name == name).ok_or_else(|| Cause::unknown("call", name, known))
}

/// Adds the fields of a call to the recording's line.
pub(crate) fn record(recording: &mut Recording, executed: &Executed<'_>) {
    let name = match executed.call.name {
        _ if matches!(executed.command, Command::Malformed { .. }) => "malformed",
        // A report tells a pool's drop from its release. A trace has one call for both.
        "drop" => "release",
        name => name,
    };
    recording.out.line.field("call", Quoted(name));
    let carries_error = rejections::record_error(&mut recording.out.line, executed);
    match executed.command {
        Command::Object(command) => objects::record(recording, executed, command),
        Command::Mapping(command) => mapping::record(recording, executed.gpu, command),
        Command::Write(command) => write::record(recording, executed.gpu, command, !carries_error),
        Command::LinearCopy(command) => copy::record_linear(recording, executed.gpu, command),
        Command::Fault(command) => faults::record(&mut recording.out.line, *command),
        Command::Discard(command) => write::record_discard(recording, executed.gpu, command),
        Command::Read(command) => read::record(recording, executed.gpu, command),
        Command::Copy(command) => copy::record(recording, executed.gpu, command),
        Command::View(command) => sampling::record(recording, command),
        Command::Draw(command) => draw::record(recording, executed, command),
        Command::Order(command) => ordering::record(recording, executed.call, *command),
        Command::Level(command) => levels::record(recording, executed.call, *command),
        Command::Malformed { name, .. } => _ = recording.out.line.field("name", Quoted(name)),
    }
    recording.out.line.unless("no_overwrite", executed.no_overwrite, false);
}
