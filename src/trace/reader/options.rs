//! The user's options for a replay.

use std::collections::BTreeMap;

use crate::{
    layout::Profile,
    report::{Level, Rule},
    rules::Preset,
    types::{Api, Tier},
};

/// How to replay a trace. Whatever is set here outranks the trace.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ReplayOptions {
    pub(crate) name: Option<String>,
    pub(crate) profile: Option<Profile>,
    pub(crate) tier: Option<Tier>,
    pub(crate) api: Option<Api>,
    pub(crate) levels: BTreeMap<Rule, Level>,
    pub(crate) preset: Option<Preset>,
    pub(crate) tracks_changes: bool,
    pub(crate) tracks_writes: bool,
    pub(crate) measures_maps: bool,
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

    /// The preset. Levels that the trace sets by name still outrank it.
    pub fn preset(self, preset: Preset) -> Self {
        Self { preset: Some(preset), ..self }
    }

    /// Whether to work out what [`Replay::map_excess`](crate::trace::Replay::map_excess) gives. Off by default.
    pub fn measure_maps(self, measures_maps: bool) -> Self {
        Self { measures_maps, ..self }
    }

    /// A rule's level for the whole trace, whatever its lines set for the device, a resource or a scope.
    pub fn level(mut self, rule: Rule, level: Level) -> Self {
        self.levels.insert(rule, level);
        self
    }

    /// Whether to keep what [`Replay::take_changes`](crate::trace::Replay::take_changes) gives. Off by default.
    pub fn track_changes(self, tracks_changes: bool) -> Self {
        Self { tracks_changes, ..self }
    }

    /// Whether those changes include [`Change::Written`](crate::trace::Change::Written). Off by default.
    pub fn track_writes(self, tracks_writes: bool) -> Self {
        Self { tracks_writes, ..self }
    }

    /// The level that a rule gets when the trace asks for `level`.
    pub(crate) fn level_of(&self, rule: Rule, level: Level) -> Level {
        self.levels.get(&rule).copied().unwrap_or(level)
    }
}
