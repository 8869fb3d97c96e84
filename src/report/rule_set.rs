//! A set of rules in one word.

use std::ops::Sub;

use super::{
    level::{Level, Levels},
    rule::Rule,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RuleSet(u64);

impl RuleSet {
    /// The rules that are not off.
    pub fn active(levels: &Levels) -> Self {
        Rule::all().filter(|&rule| levels[rule] != Level::Off).collect()
    }

    /// Without any other rule.
    #[cfg(feature = "sampling")]
    pub fn only(self, rule: Rule) -> Self {
        Self(self.0 & 1 << rule as u32)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[cfg_attr(not(feature = "sampling"), allow(dead_code))]
    pub fn iter(self) -> impl Iterator<Item = Rule> {
        Rule::all().take_while(move |_| !self.is_empty()).filter(move |&rule| self.contains(rule))
    }

    pub fn contains(self, rule: Rule) -> bool {
        self.0 >> rule as u32 & 1 == 1
    }
}

impl FromIterator<Rule> for RuleSet {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        Self(rules.into_iter().fold(0, |set, rule| set | 1 << rule as u32))
    }
}

impl Sub for RuleSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
