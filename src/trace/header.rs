//! The options of a replay's device: those of the trace's first line, and the user's, which outrank them.

use std::collections::BTreeMap;

use super::{
    error::Cause,
    fields::{Fields, Read},
    names::{Named, Word},
    values::U64,
};
use crate::{
    device::{Device, DeviceBuilder},
    layout::Profile,
    report::{Level, Rule},
    types::{Api, Tier},
};

pub(super) const VERSION: u64 = 1;

pub(super) const FIELDS: &[&str] = &[
    "trace",
    "profile",
    "tier",
    "api",
    "seed",
    "device_removal",
    "levels",
    "address_space",
    "max_pool_size",
    "memory_budget",
];

/// How to replay a trace. Whatever is set here outranks the trace.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ReplayOptions {
    pub(super) name: Option<String>,
    pub(super) profile: Option<Profile>,
    tier: Option<Tier>,
    api: Option<Api>,
    levels: BTreeMap<Rule, Level>,
    pub(super) tracks_changes: bool,
}

impl ReplayOptions {
    /// Leaves everything to the trace.
    pub fn new() -> Self {
        Self::default()
    }

    /// The trace's file name, which is the site of a line that gives none. It is `trace` by default.
    pub fn name(self, name: &str) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// The vendor profile.
    pub fn profile(self, profile: impl Into<Profile>) -> Self {
        Self { profile: Some(profile.into()), ..self }
    }

    /// The tier.
    pub fn tier(self, tier: Tier) -> Self {
        Self { tier: Some(tier), ..self }
    }

    /// The API.
    pub fn api(self, api: Api) -> Self {
        Self { api: Some(api), ..self }
    }

    /// A rule's level for the whole trace, whatever its lines set for the device, a resource or a scope.
    pub fn level(mut self, rule: Rule, level: Level) -> Self {
        self.levels.insert(rule, level);
        self
    }

    /// Whether to keep what [`Replay::take_changes`](super::Replay::take_changes) gives. Off by default.
    pub fn track_changes(self, tracks_changes: bool) -> Self {
        Self { tracks_changes, ..self }
    }

    /// The level that a rule gets when the trace asks for `level`.
    pub(super) fn level_of(&self, rule: Rule, level: Level) -> Level {
        self.levels.get(&rule).copied().unwrap_or(level)
    }

    pub(super) fn device(&self, header: &Fields<'_>) -> Read<Device> {
        if let Some(U64(version)) = header.optional("trace")?
            && version != VERSION
        {
            return Err(Cause::value(
                "trace",
                format!("this is version {version}, and only {VERSION} is known"),
            ));
        }
        header.allow(&[FIELDS, super::calls::ON_ANY_LINE])?;
        let mut builder = Device::builder()
            .profile(self.profile.clone().or(header.named("profile")?).unwrap_or_default())
            .tier(self.tier.or(header.named("tier")?).unwrap_or_default())
            .api(self.api.or(header.named("api")?).unwrap_or_default())
            .device_removal(header.switch("device_removal")?);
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
        Ok(self.levels.iter().fold(builder, |builder, (&rule, &level)| builder.level(rule, level)).build())
    }
}
