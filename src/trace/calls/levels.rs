//! The levels of rules.

use super::entry::calls;
use crate::{
    commands::LevelCommand,
    report::{Call, Error, Level, Rule},
    trace::{
        reader::{context::LineContext, failure::LineResult},
        syntax::{error::Parsed, fields::Fields, output::Name},
        writer::recording::Recording,
    },
    types::HANDLE_BYTES,
};

calls! {
    set_level: "rule" "level" "resource";
    begin_scope: "rule" "level" "id";
    end_scope: "id";
}

fn rule_and_level(context: &LineContext<'_>, fields: &Fields<'_>) -> Parsed<(Rule, Level)> {
    let rule = fields.required_name("rule")?;
    Ok((rule, context.options.level_of(rule, fields.required_name("level")?)))
}

fn set_level(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (rule, level) = rule_and_level(context, fields)?;
    match context.objects.optional_resource(fields, "resource")? {
        Some(resource) => context.device.set_resource_level(resource, rule, level)?,
        None => context.device.set_level(rule, level),
    }
    Ok(())
}

fn begin_scope(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let (rule, level) = rule_and_level(context, fields)?;
    let id = fields.text("id")?;
    // A program holds its scopes in its own memory, so the device never refuses one. A replay holds them for it.
    context.device.state().gpu.check_budget(HANDLE_BYTES).map_err(Error::from)?;
    context.objects.scopes.open(id.as_deref(), context.device.scoped_level(rule, level));
    Ok(())
}

fn end_scope(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    Ok(context.objects.scopes.close(fields.text("id")?.as_deref())?)
}

pub(super) fn record(recording: &mut Recording, call: &Call, command: LevelCommand) {
    let (line, rule, level) = match command {
        LevelCommand::SetForDevice { rule, level } => (&mut recording.out.line, rule, level),
        LevelCommand::SetForResource { resource, rule, level } => {
            (recording.resource("resource", resource), rule, level)
        }
        LevelCommand::BeginScope { rule, level } => {
            (recording.out.line.field("id", call.moment.number()), rule, level)
        }
        LevelCommand::EndScope { scope, .. } => {
            recording.out.line.field("id", scope.number());
            return;
        }
    };
    line.field("rule", Name(rule)).field("level", Name(level));
}
