//! Faults that a test injects.

use super::entry::calls;
use crate::{
    commands::FaultCommand,
    trace::{
        reader::{context::LineContext, failure::LineResult},
        syntax::{fields::Fields, output::JsonObject, values::U64},
    },
};

calls! {
    fail_allocation: "nth";
    set_video_memory_budget: "size";
    remove_device: ;
}

fn fail_allocation(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    context.device.fail_allocation(fields.optional("nth")?.map_or(1, |U64(nth)| nth));
    Ok(())
}

fn set_video_memory_budget(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    context.device.set_video_memory_budget(fields.required::<U64>("size")?.0);
    Ok(())
}

fn remove_device(context: &mut LineContext<'_>, _: &Fields<'_>) -> LineResult {
    context.device.remove_device();
    Ok(())
}

pub(super) fn record(line: &mut JsonObject, command: FaultCommand) {
    match command {
        FaultCommand::FailAllocation { nth } => line.field("nth", nth),
        FaultCommand::SetVideoMemoryBudget { bytes } => line.field("size", bytes),
        FaultCommand::RemoveDevice => line,
    };
}
