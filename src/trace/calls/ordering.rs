//! Barriers, waits and frames.

use super::entry::calls;
use crate::{
    commands::OrderCommand,
    report::{Call, Moment},
    trace::{
        reader::{context::LineContext, failure::LineResult, objects::key},
        syntax::{
            error::{Cause, Parsed},
            fields::Fields,
            values::U64,
        },
        writer::recording::Recording,
    },
    types::InvalidArgument,
};

calls! {
    barrier: "before" "after";
    submit: ;
    signal: "fence" "id";
    wait: "fence" "id";
    frame: ;
}

fn barrier(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let side = |field| context.objects.optional_resource(fields, field);
    Ok(context.device.barrier(side("before")?, side("after")?)?)
}

fn submit(context: &mut LineContext<'_>, _: &Fields<'_>) -> LineResult {
    Ok(context.device.submit()?)
}

/// A fence takes memory that the budget does not count, so their number is bounded.
const MAX_FENCES: usize = 64;

fn fence_id(fields: &Fields<'_>) -> Parsed<Option<Box<str>>> {
    Ok(fields.text("id")?.map(|id| key(&id).into()))
}

fn bad_value(cause: InvalidArgument) -> Cause {
    Cause::value("fence", cause.to_string())
}

fn signal(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (U64(value), id, fences) =
        (fields.required("fence")?, fence_id(fields)?, &mut context.objects.fences);
    if fences.len() == MAX_FENCES && !fences.contains_key(&id) {
        return Err(Cause::value("id", format!("a trace has at most {MAX_FENCES} fences")).into());
    }
    let (signal, signals) = (context.device.signal()?, fences.entry(id).or_default());
    signals.check_rises(value).map_err(bad_value)?;
    signals.push(value, signal);
    Ok(())
}

fn wait(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (value, id) = (fields.optional("fence")?, fence_id(fields)?);
    // A removed device has refused the signal too.
    context.device.check_not_removed()?;
    let Some(U64(value)) = value else { return Ok(context.device.wait_idle()?) };
    let never = || bad_value(InvalidArgument::FenceValueNeverSignalled { value });
    let signal = context.objects.fences.get_mut(&id).ok_or_else(never)?.reach(value).map_err(bad_value)?;
    Ok(context.device.wait_for(signal)?)
}

fn frame(context: &mut LineContext<'_>, _: &Fields<'_>) -> LineResult {
    context.device.end_frame();
    Ok(())
}

pub(super) fn record(recording: &mut Recording, call: &Call, command: OrderCommand) {
    let (line, ids) = (&mut recording.out.line, &recording.ids);
    match command {
        OrderCommand::Barrier { before, after } => line
            .optional("before", before.map(|before| ids.resource(before)))
            .optional("after", after.map(|after| ids.resource(after))),
        OrderCommand::Submit | OrderCommand::EndFrame => line,
        OrderCommand::Signal => line.field("fence", call.moment.number()),
        OrderCommand::Wait { fence } => line.optional("fence", fence.map(Moment::number)),
    };
}
