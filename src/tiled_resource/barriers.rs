//! The barriers that lead to one resource. The timeline decides what they order.

use std::{
    collections::BTreeMap,
    sync::{Arc, Weak},
};

use crate::{
    report::Moment,
    tile_pool::{OutgoingBarriers, ResourceRecord},
    types::{ResourceId, tree_bytes, tree_entry_bytes},
};

/// The latest barriers whose *after* is one resource.
#[derive(Debug, Default)]
pub(crate) struct IncomingBarriers {
    from_all: Moment,
    from: BTreeMap<ResourceId, (Moment, Weak<OutgoingBarriers>)>,
    /// The size at which `from` next drops the resources that no tile remembers.
    prune_at: usize,
}

type Incoming = (ResourceId, (Moment, Weak<OutgoingBarriers>));

impl IncomingBarriers {
    /// The most that one barrier adds to `bytes`.
    pub const MOST_GROWTH: u64 = 5 * tree_entry_bytes::<Incoming>();

    pub fn bytes(&self) -> u64 {
        tree_bytes::<Incoming>(self.from.len())
    }

    pub fn add(&mut self, before: Option<&ResourceRecord>, barrier: Moment) {
        let Some(before) = before else {
            *self = Self { from_all: barrier, ..Self::default() };
            return;
        };
        before.outgoing.add(barrier, false);
        self.from.insert(before.identity.id, (barrier, Arc::downgrade(&before.outgoing)));
        if self.from.len() > self.prune_at {
            self.from.retain(|_, (_, outgoing)| outgoing.strong_count() > 0);
            self.prune_at = 2 * self.from.len();
        }
    }

    /// The latest barrier whose *before* is this resource or NULL.
    pub fn latest_from(&self, before: ResourceId) -> Moment {
        // A barrier from NULL empties `from`, so whatever is there is later.
        self.from.get(&before).map_or(self.from_all, |&(barrier, _)| barrier)
    }
}
