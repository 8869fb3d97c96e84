//! Levels that hold for a stretch of calls.

use std::collections::BTreeMap;

use crate::{
    report::{Call, Level, LevelOverrides, Moment, Rule},
    types::HANDLE_BYTES,
};

/// The open scopes. Of those for one rule, the newest counts.
#[derive(Default)]
pub(crate) struct Scopes {
    /// By rule, then by the number of the call that opened each, with the memory that it takes.
    open: BTreeMap<(Rule, u64), (Level, u64)>,
    newest: LevelOverrides,
    bytes: u64,
}

impl Scopes {
    pub fn levels(&self) -> &LevelOverrides {
        &self.newest
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    pub fn open(&mut self, call: &Call, rule: Rule, level: Level) {
        let bytes = HANDLE_BYTES + call.bytes();
        self.open.insert((rule, call.moment.number()), (level, bytes));
        self.newest.set(rule, Some(level));
        self.bytes += bytes;
    }

    pub fn close(&mut self, rule: Rule, opened_at: Moment) {
        self.bytes -= self.open.remove(&(rule, opened_at.number())).map_or(0, |(_, bytes)| bytes);
        let newest = self.open.range((rule, 0)..=(rule, u64::MAX)).next_back();
        self.newest.set(rule, newest.map(|(_, &(level, _))| level));
    }
}
