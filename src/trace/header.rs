//! The first line of a trace, which holds the options of its device.

use std::collections::BTreeMap;

use super::{
    calls::entry::ON_ANY_LINE,
    reader::options::ReplayOptions,
    syntax::{
        error::{Cause, Parsed},
        fields::Fields,
        names::{Named, Word},
        output::{JsonObject, Name, Output},
        values::U64,
    },
};
use crate::{
    device::{Device, DeviceBuilder},
    layout::Profile,
    report::{Level, Rule},
    state::Limits,
    types::HeapTier,
};

pub(crate) const VERSION: u64 = 1;

pub(crate) const FIELDS: &[&str] = &[
    "trace",
    "profile",
    "recorded",
    "heap_tier",
    "preset",
    "tier",
    "api",
    "seed",
    "device_removal",
    "keep_going",
    "levels",
    "address_space",
    "max_pool_size",
    "memory_budget",
];

/// The options of the device that a header asks for. The user's options outrank it.
pub(crate) fn read_header(options: &ReplayOptions, header: &Fields<'_>) -> Parsed<DeviceBuilder> {
    if let Some(U64(version)) = header.optional("trace")?
        && version != VERSION
    {
        return Err(Cause::value("trace", format!("this is version {version}, and only {VERSION} is known")));
    }
    header.allow(&[FIELDS, ON_ANY_LINE])?;
    let mut builder = Device::builder()
        .profile(options.profile.clone().or(header.named("profile")?).unwrap_or_default())
        .tier(options.tier.or(header.named("tier")?).unwrap_or_default())
        .api(options.api.or(header.named("api")?).unwrap_or_default())
        .heap_tier(header.named("heap_tier")?.unwrap_or_default())
        .device_removal(header.switch("device_removal")?)
        .keep_going(header.switch("keep_going")?);
    builder.preset = options.preset.or(header.named("preset")?);
    for (field, set) in [
        ("seed", DeviceBuilder::seed as fn(_, _) -> _),
        ("address_space", DeviceBuilder::address_space),
        ("max_pool_size", DeviceBuilder::max_pool_size),
        ("memory_budget", DeviceBuilder::memory_budget),
    ] {
        if let Some(U64(value)) = header.optional(field)? {
            builder = set(builder, value);
        }
    }
    for (rule, level) in header.optional::<BTreeMap<String, Word<'_>>>("levels")?.unwrap_or_default() {
        builder = builder.level(Rule::of_name(&rule)?, Level::of_word(&level)?);
    }
    Ok(options.levels.iter().fold(builder, |builder, (&rule, &level)| builder.level(rule, level)))
}

pub(crate) fn record_header(out: &mut Output, options: &DeviceBuilder) {
    let (capabilities, limits, default) = (&options.capabilities, options.limits, Limits::default());
    let mut levels = JsonObject::default();
    options.levels.iter().for_each(|(rule, &level)| _ = levels.field(rule.code(), Name(level)));
    let line = out.line.field("trace", VERSION);
    line.optional(
        "profile",
        (!matches!(capabilities.profile, Profile::Custom(_))).then(|| Name(capabilities.profile.clone())),
    )
    .field("recorded", true)
    .field("tier", capabilities.tier as u32)
    .field("api", Name(capabilities.api))
    .unless("heap_tier", options.heap_tier as u32, HeapTier::default() as u32)
    .optional("preset", options.preset.map(Name))
    .unless("seed", options.seed, 0)
    .unless("device_removal", options.on_error.removes_device, false)
    .unless("keep_going", options.on_error.keeps_going, false)
    .optional("levels", (!options.levels.is_empty()).then_some(levels))
    .unless("address_space", limits.address_space, default.address_space)
    .unless("max_pool_size", limits.pool_size, default.pool_size)
    .unless("memory_budget", limits.memory_budget, default.memory_budget);
    out.end_line();
}

/// The profile that a recording saw. `None` for a trace that was written some other way, or under a custom profile.
pub(crate) fn recorded_profile(header: &Fields<'_>) -> Parsed<Option<Profile>> {
    Ok(if header.switch("recorded")? { header.named("profile")? } else { None })
}
