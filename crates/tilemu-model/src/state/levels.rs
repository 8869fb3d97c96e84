//! Every level that the program has set, and when.

use std::ops::Range;

use tilemu::{Api, Level, Rule};

use super::ids::Time;

/// What a setting applies to. A later variant outranks an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Device,
    Resource(usize),
    Scope,
}

struct Setting {
    reach: Reach,
    rule: Rule,
    level: Level,
    lifetime: Range<Time>,
}

pub struct Levels {
    api: Api,
    streamer_preset: bool,
    /// When the program first signalled or waited.
    first_fence_use: Time,
    settings: Vec<Setting>,
}

impl Levels {
    pub fn new(api: Api, streamer_preset: bool) -> Self {
        Self { api, streamer_preset, first_fence_use: Time::MAX, settings: Vec::new() }
    }

    pub fn note_fence_use(&mut self, now: Time) {
        self.first_fence_use = self.first_fence_use.min(now);
    }

    pub fn set(&mut self, now: Time, resource: Option<usize>, rule: Rule, level: Level) {
        let reach = resource.map_or(Reach::Device, Reach::Resource);
        self.settings.push(Setting { reach, rule, level, lifetime: now..Time::MAX });
    }

    pub fn begin_scope(&mut self, now: Time, rule: Rule, level: Level) {
        self.settings.push(Setting { reach: Reach::Scope, rule, level, lifetime: now..Time::MAX });
    }

    pub fn end_scope(&mut self, now: Time, number: usize) {
        let mut scopes = self.settings.iter_mut().filter(|setting| setting.reach == Reach::Scope);
        let lifetime = &mut scopes.nth(number).unwrap().lifetime;
        lifetime.end = lifetime.end.min(now);
    }

    pub fn scope_count(&self) -> usize {
        self.settings.iter().filter(|setting| setting.reach == Reach::Scope).count()
    }

    pub fn at(&self, time: Time, rule: Rule, resource: Option<usize>) -> Level {
        let applies = |setting: &&Setting| {
            setting.rule == rule
                && setting.lifetime.contains(&time)
                && !matches!(setting.reach, Reach::Resource(other) if Some(other) != resource)
        };
        let chosen = self
            .settings
            .iter()
            .filter(applies)
            .max_by_key(|setting| (setting.reach, setting.lifetime.start));
        chosen.map_or_else(|| self.default_of(time, rule), |setting| setting.level)
    }

    /// Whether `no-overwrite-hazard` was on, or the preset was waiting to switch it on.
    pub fn watched_uses(&self, time: Time, resource: usize) -> bool {
        let rule = Rule::NoOverwriteHazard;
        let outranks_preset = |setting: &Setting| {
            (setting.rule, setting.reach) == (rule, Reach::Device) && setting.lifetime.start < time
        };
        self.at(time, rule, Some(resource)) != Level::Off
            || self.streamer_preset
                && time < self.first_fence_use
                && !self.settings.iter().any(outranks_preset)
    }

    fn default_of(&self, time: Time, rule: Rule) -> Level {
        let in_preset = |level| if self.streamer_preset { level } else { Level::Off };
        match rule {
            Rule::BufferTextureSwitch if self.api == Api::D3D12 => Level::Off,
            Rule::NoOverwriteHazard if time > self.first_fence_use => in_preset(Level::Error),
            Rule::NoOverwriteHazard | Rule::UnorderedRecycle | Rule::NullWriteRead => Level::Off,
            Rule::DummyRead | Rule::EmptyRegion => in_preset(Level::Warning),
            Rule::RejectedCall
            | Rule::ReleasedInFlight
            | Rule::StagingHazard
            | Rule::DummyWrite
            | Rule::StaleMappingRead
            | Rule::RecycledTileRead => in_preset(Level::Error),
            Rule::UndefinedCopy
            | Rule::DuplicateWrite
            | Rule::MissingSubresourceBarrier
            | Rule::PossibleNullAccess
            | Rule::MappedPastPoolEnd => Level::Warning,
            _ => Level::Error,
        }
    }
}
