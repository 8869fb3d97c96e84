//! How seriously each rule is taken.

use std::sync::Arc;

use tilemu::{InvalidArgument, Level, Rule};

use crate::{
    Text, TilemuDevice, TilemuLevelScope, TilemuResource, TilemuResult, TilemuSite,
    instance::{call, create},
    pointers::{Out, required},
    status::Outcome,
};

/// Nothing is said, and the call goes on as it would after a warning.
pub const TILEMU_LEVEL_OFF: u32 = 0;
/// The rule is reported, and the call goes on.
pub const TILEMU_LEVEL_WARNING: u32 = 1;
/// The rule is reported, and the call fails with `TILEMU_E_RULE_BROKEN`.
pub const TILEMU_LEVEL_ERROR: u32 = 2;

fn setting(rule: Text<'_>, level: u32) -> Outcome<(Rule, Level)> {
    let level = match level {
        TILEMU_LEVEL_OFF => Level::Off,
        TILEMU_LEVEL_WARNING => Level::Warning,
        TILEMU_LEVEL_ERROR => Level::Error,
        value => Err(InvalidArgument::UnknownValue { what: "level", value })?,
    };
    Ok((required(rule.get(), "rule")?.parse()?, level))
}

/// Sets a rule's level for the whole device. `rule` is its code, such as "null-access".
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_set_level_at(
    device: TilemuDevice,
    rule: Text<'_>,
    level: u32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| setting(rule, level).map(|(rule, level)| call.device.set_level(rule, level)))
}

/// Sets a rule's level for accesses through one resource, in place of the device's.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_set_resource_level_at(
    device: TilemuDevice,
    resource: TilemuResource,
    rule: Text<'_>,
    level: u32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let (rule, level) = setting(rule, level)?;
        Ok(call.device.set_resource_level(&call.get(resource)?, rule, level)?)
    })
}

/// Sets a rule's level on every thread until the scope is ended, in place of the device's and every
/// resource's. Of the scopes that are open, the newest counts.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_begin_level_scope_at(
    device: TilemuDevice,
    rule: Text<'_>,
    level: u32,
    scope: Out<'_, TilemuLevelScope>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    let wanted = required(scope.as_ref(), "scope").map(drop);
    create(device, scope, site, |call| {
        let (rule, level) = wanted.and(setting(rule, level))?;
        Ok(Arc::new(call.device.scoped_level(rule, level)))
    })
}

/// Ends a scope. Scopes may be ended in any order.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_end_level_scope_at(
    device: TilemuDevice,
    scope: TilemuLevelScope,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| call.take(scope).map(drop))
}
