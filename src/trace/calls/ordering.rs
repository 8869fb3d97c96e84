//! Barriers, waits, frames and rule levels.

use super::{Context, Ran, calls};
use crate::{
    report::{Level, Rule},
    trace::{
        error::Cause,
        fields::{Fields, Read},
        values::{Text, U64},
    },
};

calls! {
    barrier: "before" "after";
    submit: ;
    signal: "fence";
    wait: "fence";
    frame: ;
    set_level: "rule" "level" "resource";
    begin_scope: "rule" "level" "id";
    end_scope: "id";
}

fn barrier(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let side = |field| context.objects.optional_resource(fields, field);
    Ok(context.device.barrier(side("before")?, side("after")?)?)
}

fn submit(context: &mut Context<'_>, _: &Fields<'_>) -> Ran {
    Ok(context.device.submit()?)
}

fn signal(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let U64(value) = fields.required("fence")?;
    Ok(context.objects.add_fence(value, context.device.signal()?)?)
}

fn wait(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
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

fn frame(context: &mut Context<'_>, _: &Fields<'_>) -> Ran {
    context.device.end_frame();
    Ok(())
}

fn rule_and_level(context: &Context<'_>, fields: &Fields<'_>) -> Read<(Rule, Level)> {
    let rule = fields.required_name("rule")?;
    Ok((rule, context.options.level_of(rule, fields.required_name("level")?)))
}

fn set_level(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let (rule, level) = rule_and_level(context, fields)?;
    match context.objects.optional_resource(fields, "resource")? {
        Some(resource) => context.device.set_resource_level(resource, rule, level)?,
        None => context.device.set_level(rule, level),
    }
    Ok(())
}

fn begin_scope(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
    let (rule, level) = rule_and_level(context, fields)?;
    let id = fields.optional::<Text<'_>>("id")?.map(|id| id.0.into());
    context.objects.scopes.push((id, context.device.scoped_level(rule, level)));
    Ok(())
}

fn end_scope(context: &mut Context<'_>, fields: &Fields<'_>) -> Ran {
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
