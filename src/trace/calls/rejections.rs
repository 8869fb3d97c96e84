//! Calls that failed for a cause which a trace does not hold: the caller's own memory or pointers, a hook, or the
//! host's memory. Their lines carry the error, so that a replay fails in the same way.

use std::collections::BTreeSet;

use parking_lot::Mutex;

use super::entry::calls;
use crate::{
    commands::{Command, Executed},
    report::Error,
    trace::{
        reader::{context::LineContext, failure::LineResult},
        syntax::{
            error::{Cause, Parsed},
            fields::Fields,
            output::{JsonObject, Quoted, Tuple},
            values::U64,
        },
    },
    types::{InvalidArgument, Limit, OutOfMemory},
};

calls! {
    malformed: "name";
}

/// A call's name has to last for ever, so only so many are taken from traces, and only plain ones.
fn interned(name: &str) -> Option<&'static str> {
    const MAX_NAMES: usize = 1024;
    const MAX_NAME_BYTES: usize = 96;
    static NAMES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let is_plain = (1..=MAX_NAME_BYTES).contains(&name.len())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_:".contains(&byte));
    let mut names = NAMES.lock();
    if is_plain && names.len() < MAX_NAMES && !names.contains(name) {
        names.insert(String::from(name).leak());
    }
    names.get(name).copied()
}

/// A call whose arguments could not be written down at all.
fn malformed(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    fields.json("rejected").ok_or(Cause::Missing("rejected"))?;
    let name = fields.text("name")?.and_then(|name| interned(&name));
    Err(context.device.fail(name.unwrap_or("call"), InvalidArgument::described("")).into())
}

/// The error that a line says its call failed with.
pub(crate) fn recorded_error(fields: &Fields<'_>) -> Parsed<Option<Error>> {
    if fields.json("rejected").or(fields.json("over_budget")).is_none() {
        return Ok(None);
    }
    fields.at_most_one_of(&["rejected", "over_budget"])?;
    let over_budget = fields
        .array("over_budget")?
        .map(|[U64(needed), U64(max)]| OutOfMemory { limit: Limit::MemoryBudget, needed, max }.into());
    let rejected = fields.text("rejected")?.map(|reason| InvalidArgument::described(&reason).into());
    Ok(over_budget.or(rejected))
}

/// Adds the call's error to its line, unless a replay will meet it anyway. Returns whether it did.
pub(super) fn record_error(line: &mut JsonObject, executed: &Executed<'_>) -> bool {
    use InvalidArgument::{
        BoxNotWholeBlocks, DataTooShort, EmptyPattern, ListLength, RowPitch, TexelSize, TilePitch,
    };
    let Err(error) = executed.outcome else { return false };
    let is_outside_trace = executed.failed_by_hook || matches!(executed.command, Command::Malformed { .. });
    match error {
        Error::OutOfMemory(cause) if cause.limit == Limit::MemoryBudget => {
            line.field("over_budget", Tuple([cause.needed, cause.max]))
        }
        // A replayed read has no memory of the caller's, and so may split blocks.
        Error::InvalidArgument(
            cause @ (DataTooShort { .. }
            | RowPitch { .. }
            | TilePitch { .. }
            | TexelSize { .. }
            | EmptyPattern
            | BoxNotWholeBlocks { .. }
            | ListLength { .. }),
        ) => line.field("rejected", Quoted(&cause.to_string())),
        Error::InvalidArgument(cause) if is_outside_trace => {
            line.field("rejected", Quoted(&cause.to_string()))
        }
        other if is_outside_trace => line.field("rejected", Quoted(other.code())),
        _ => return false,
    };
    true
}
