//! The barriers that lead to one resource. The timeline decides what they order.

use std::{
    collections::BTreeMap,
    sync::{Arc, Weak},
};

use crate::{report::Moment, tile_pool::ResourceRecord, types::ResourceId};

/// The latest barriers whose *after* is one resource.
#[derive(Debug, Default)]
pub(crate) struct IncomingBarriers {
    from_all: Moment,
    from: BTreeMap<ResourceId, (Moment, Weak<ResourceRecord>)>,
    /// The size at which `from` next drops the resources that no tile remembers.
    prune_at: usize,
}

impl IncomingBarriers {
    pub fn add(&mut self, before: Option<&Arc<ResourceRecord>>, barrier: Moment) {
        let Some(before) = before else {
            *self = Self { from_all: barrier, ..Self::default() };
            return;
        };
        self.from.insert(before.identity.id, (barrier, Arc::downgrade(before)));
        if self.from.len() > self.prune_at {
            self.from.retain(|_, (_, record)| record.strong_count() > 0);
            self.prune_at = 2 * self.from.len();
        }
    }

    /// The latest barrier whose *before* is this resource or NULL.
    pub fn latest_from(&self, before: ResourceId) -> Moment {
        // A barrier from NULL empties `from`, so whatever is there is later.
        self.from.get(&before).map_or(self.from_all, |&(barrier, _)| barrier)
    }
}
