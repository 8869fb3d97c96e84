//! Barriers, waits and frames.

use super::entry::calls;
use crate::{
    commands::OrderCommand,
    report::{Call, Moment},
    trace::{
        reader::{context::LineContext, failure::LineResult},
        syntax::{fields::Fields, values::U64},
        writer::recording::Recording,
    },
};

calls! {
    barrier: "before" "after";
    submit: ;
    signal: "fence";
    wait: "fence";
    frame: ;
}

fn barrier(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let side = |field| context.objects.optional_resource(fields, field);
    Ok(context.device.barrier(side("before")?, side("after")?)?)
}

fn submit(context: &mut LineContext<'_>, _: &Fields<'_>) -> LineResult {
    Ok(context.device.submit()?)
}

fn signal(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let U64(value) = fields.required("fence")?;
    Ok(context.objects.add_fence(value, context.device.signal()?)?)
}

fn wait(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let value = fields.optional("fence")?;
    // A removed device has refused the signal too.
    context.device.check_not_removed()?;
    match value {
        Some(U64(value)) => context.device.wait_for(context.objects.reach_fence(value)?)?,
        None => {
            context.device.wait_idle()?;
            context.objects.finish_fences();
        }
    }
    Ok(())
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
