//! The scopes that a trace has opened.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    device::LevelScope,
    trace::syntax::error::{Cause, Parsed},
};

#[derive(Default)]
pub(crate) struct OpenScopes {
    /// Numbered in order of opening, each with its id if it has one.
    by_age: BTreeMap<u64, (Option<Box<str>>, LevelScope)>,
    by_id: BTreeSet<(Box<str>, u64)>,
    opened: u64,
}

impl OpenScopes {
    pub fn open(&mut self, id: Option<&str>, scope: LevelScope) {
        self.opened += 1;
        self.by_id.extend(id.map(|id| (id.into(), self.opened)));
        self.by_age.insert(self.opened, (id.map(Into::into), scope));
    }

    /// Closes the newest scope with this id, or with `None` the newest of all.
    pub fn close(&mut self, id: Option<&str>) -> Parsed<()> {
        let number = match id {
            None => {
                *self.by_age.keys().next_back().ok_or_else(|| Cause::value("call", "no scope is open"))?
            }
            Some(id) => {
                let newest = self.by_id.range((id.into(), 0)..=(id.into(), u64::MAX)).next_back();
                newest
                    .ok_or_else(|| Cause::unknown("scope", id, self.by_id.iter().map(|(open, _)| &**open)))?
                    .1
            }
        };
        if let Some((Some(id), _)) = self.by_age.remove(&number) {
            self.by_id.remove(&(id, number));
        }
        Ok(())
    }
}
