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
    settings: Vec<Setting>,
}

impl Levels {
    pub fn new(api: Api) -> Self {
        Self { api, settings: Vec::new() }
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

    pub fn at(&self, time: Time, rule: Rule, resource: usize) -> Level {
        let applies = |setting: &&Setting| {
            setting.rule == rule
                && setting.lifetime.contains(&time)
                && !matches!(setting.reach, Reach::Resource(other) if other != resource)
        };
        let chosen = self
            .settings
            .iter()
            .filter(applies)
            .max_by_key(|setting| (setting.reach, setting.lifetime.start));
        chosen.map_or_else(|| self.default_of(rule), |setting| setting.level)
    }

    fn default_of(&self, rule: Rule) -> Level {
        match rule {
            Rule::BufferTextureSwitch if self.api == Api::D3D12 => Level::Off,
            Rule::NoOverwriteHazard
            | Rule::UnorderedRecycle
            | Rule::RecycledTileRead
            | Rule::NullWriteRead => Level::Off,
            Rule::UndefinedCopy
            | Rule::DuplicateWrite
            | Rule::MissingSubresourceBarrier
            | Rule::PossibleNullAccess
            | Rule::MappedPastPoolEnd => Level::Warning,
            _ => Level::Error,
        }
    }
}
