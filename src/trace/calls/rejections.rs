//! Calls that failed for a cause which a trace does not hold: the caller's own memory or pointers, a hook, or the
//! host's memory. Their lines carry the error, so that a replay fails in the same way.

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
            values::{Text, U64},
        },
    },
    types::{InvalidArgument, Limit, OutOfMemory},
};

calls! {
    malformed: "name";
}

/// A call whose arguments could not be written down at all.
fn malformed(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    fields.json("rejected").ok_or(Cause::Missing("rejected"))?;
    Err(context.device.fail("call", InvalidArgument::described("")).into())
}

/// The error that a line says its call failed with.
pub(crate) fn recorded_error(fields: &Fields<'_>) -> Parsed<Option<Error>> {
    fields.at_most_one_of(&["rejected", "over_budget"])?;
    let over_budget = fields
        .array("over_budget")?
        .map(|[U64(needed), U64(max)]| OutOfMemory { limit: Limit::MemoryBudget, needed, max }.into());
    let rejected =
        fields.optional::<Text<'_>>("rejected")?.map(|reason| InvalidArgument::described(&reason).into());
    Ok(over_budget.or(rejected))
}

/// Adds the call's error to its line, unless a replay will meet it anyway. Returns whether it did.
pub(super) fn record_error(line: &mut JsonObject, executed: &Executed<'_>) -> bool {
    use InvalidArgument::{BoxNotWholeBlocks, DataTooShort, EmptyPattern, RowPitch, TexelSize, TilePitch};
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
            | BoxNotWholeBlocks { .. }),
        ) => line.field("rejected", Quoted(&cause.to_string())),
        Error::InvalidArgument(cause) if is_outside_trace => {
            line.field("rejected", Quoted(&cause.to_string()))
        }
        other if is_outside_trace => line.field("rejected", Quoted(other.code())),
        _ => return false,
    };
    true
}
