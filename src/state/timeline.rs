//! What orders two accesses: barriers and waits, kept as the sequence numbers of their calls.
//!
//! A barrier stores one number and visits no tile. The question is put when a tile is accessed.

use std::{
    collections::BTreeMap,
    sync::{
        Arc, Weak,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
};

use crate::{
    report::{Call, Identity, ResourceTile},
    types::ResourceId,
};

/// A resource as the tiles that it used remember it, which may be after its release.
/// The atomics are only for sharing: the device's lock is held whenever they are used.
#[derive(Debug)]
pub(crate) struct ResourceRecord {
    pub identity: Arc<Identity>,
    /// The latest barrier from this resource to NULL.
    before_all: AtomicU64,
    released: AtomicBool,
}

impl ResourceRecord {
    pub fn new(identity: Arc<Identity>) -> Self {
        Self { identity, before_all: AtomicU64::new(0), released: AtomicBool::new(false) }
    }

    pub fn release(&self) {
        self.released.store(true, Relaxed);
    }

    pub fn is_released(&self) -> bool {
        self.released.load(Relaxed)
    }
}

/// One call's use of one resource tile.
#[derive(Clone, Debug)]
pub(crate) struct PastAccess {
    pub call: Arc<Call>,
    pub record: Arc<ResourceRecord>,
    pub tile: u32,
    /// The subresource; all packed mips count as the first of them.
    pub subresource: u32,
}

impl PastAccess {
    pub fn resource(&self) -> ResourceId {
        self.record.identity.id
    }

    pub fn resource_tile(&self) -> ResourceTile {
        self.record.identity.tile(self.tile)
    }

    pub fn is_through(&self, resource: ResourceId, tile: u32) -> bool {
        self.tile == tile && self.resource() == resource
    }
}

/// The barriers whose *after* is one resource.
#[derive(Debug, Default)]
pub(crate) struct IncomingBarriers {
    from_all: u64,
    from: BTreeMap<ResourceId, (u64, Weak<ResourceRecord>)>,
    prune_at: usize,
}

impl IncomingBarriers {
    pub fn add(&mut self, before: Option<&Arc<ResourceRecord>>, sequence: u64) {
        let Some(before) = before else {
            *self = Self { from_all: sequence, ..Self::default() };
            return;
        };
        self.from.insert(before.identity.id, (sequence, Arc::downgrade(before)));
        if self.from.len() > self.prune_at {
            self.from.retain(|_, (_, record)| record.strong_count() > 0);
            self.prune_at = 2 * self.from.len();
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Timeline {
    /// The program has waited for every call up to this one.
    finished: u64,
    /// The latest barrier from NULL to NULL.
    full_barrier: u64,
}

impl Timeline {
    pub fn finish(&mut self, sequence: u64) {
        self.finished = self.finished.max(sequence);
    }

    /// A barrier whose *after* is NULL.
    pub fn add_barrier_to_all(&mut self, before: Option<&ResourceRecord>, sequence: u64) {
        match before {
            Some(record) => record.before_all.store(sequence, Relaxed),
            None => self.full_barrier = sequence,
        }
    }

    pub fn is_finished(&self, call: &Call) -> bool {
        call.sequence <= self.finished
    }

    /// Whether `earlier` is ordered before everything that can follow.
    pub fn is_settled(&self, earlier: &PastAccess) -> bool {
        let latest_barrier = self.full_barrier.max(earlier.record.before_all.load(Relaxed));
        self.is_finished(&earlier.call) || earlier.call.sequence < latest_barrier
    }

    /// Whether `earlier` is ordered before an access now by the resource with these barriers.
    pub fn orders(&self, earlier: &PastAccess, barriers: &IncomingBarriers) -> bool {
        let sequence = earlier.call.sequence;
        self.is_settled(earlier)
            || sequence < barriers.from_all
            || barriers.from.get(&earlier.resource()).is_some_and(|&(barrier, _)| sequence < barrier)
    }
}
