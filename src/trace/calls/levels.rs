//! The levels of rules.

use super::entry::calls;
use crate::{
    commands::LevelCommand,
    report::{Call, Level, Rule},
    trace::{
        reader::{context::LineContext, failure::LineResult},
        syntax::{
            error::{Cause, Parsed},
            fields::Fields,
            output::Name,
            values::Text,
        },
        writer::recording::Recording,
    },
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
    let id = fields.optional::<Text<'_>>("id")?.map(|id| id.0.into());
    context.objects.scopes.push((id, context.device.scoped_level(rule, level)));
    Ok(())
}

fn end_scope(context: &mut LineContext<'_>, fields: &Fields<'_>) -> LineResult {
    let scopes = &mut context.objects.scopes;
    let position = match fields.optional::<Text<'_>>("id")? {
        None => scopes.len().checked_sub(1).ok_or_else(|| Cause::value("call", "no scope is open"))?,
        Some(id) => (scopes.iter().rposition(|(open, _)| open.as_deref() == Some(&id))).ok_or_else(|| {
            Cause::unknown("scope", &id, scopes.iter().filter_map(|(open, _)| open.as_deref()))
        })?,
    };
    drop(scopes.remove(position));
    Ok(())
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
        LevelCommand::EndScope { scope } => {
            recording.out.line.field("id", scope.number());
            return;
        }
    };
    line.field("rule", Name(rule)).field("level", Name(level));
}
