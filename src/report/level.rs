//! How seriously each rule is taken.

use std::{fmt, ops::Index};

use super::rule::Rule;

/// What happens when a rule is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Nothing is said, and the call goes on as it would after a warning.
    Off,
    /// The report is logged and the call goes on. Undefined bytes read as seeded garbage.
    Warning,
    /// The report is logged and returned, and the call changes nothing, unless the device
    /// [keeps going](crate::DeviceBuilder::keep_going).
    Error,
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Off => "off",
            Self::Warning => "warning",
            Self::Error => "error",
        })
    }
}

/// What becomes of a call that breaks a rule whose level is *error*. By default it fails, and that is all.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ErrorPolicy {
    pub keeps_going: bool,
    /// Whether an error that may remove a real device removes this one.
    pub removes_device: bool,
}

impl ErrorPolicy {
    pub fn removes_device_for(self, rule: Rule) -> bool {
        self.removes_device && rule.removes_device()
    }

    pub fn fails_call_for(self, rule: Rule) -> bool {
        !self.keeps_going || self.removes_device_for(rule)
    }
}

/// A level for every rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Levels([Level; Rule::COUNT]);

impl Levels {
    pub fn new(level_of: impl Fn(Rule) -> Level) -> Self {
        let mut levels = Self([Level::Off; Rule::COUNT]);
        Rule::all().for_each(|rule| levels.set(rule, level_of(rule)));
        levels
    }

    pub fn set(&mut self, rule: Rule, level: Level) {
        self.0[rule as usize] = level;
    }
}

/// Levels for some rules, which outrank others.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LevelOverrides {
    levels: [Option<Level>; Rule::COUNT],
    /// So that the usual case, with none, costs nothing.
    ever_set: bool,
}

impl Default for LevelOverrides {
    fn default() -> Self {
        Self { levels: [None; Rule::COUNT], ever_set: false }
    }
}

impl LevelOverrides {
    #[inline]
    pub fn get(&self, rule: Rule) -> Option<Level> {
        self.levels[rule as usize]
    }

    pub fn set(&mut self, rule: Rule, level: Option<Level>) {
        self.levels[rule as usize] = level;
        self.ever_set = true;
    }

    #[inline]
    pub fn apply_to(&self, levels: &mut Levels) {
        if self.ever_set {
            levels.0.iter_mut().zip(self.levels).for_each(|(level, own)| *level = own.unwrap_or(*level));
        }
    }
}

impl Index<Rule> for Levels {
    type Output = Level;

    fn index(&self, rule: Rule) -> &Level {
        &self.0[rule as usize]
    }
}
