//! The accesses to a pool tile that a later one may need ordering against.

use std::{collections::BTreeMap, sync::Arc};

use smallvec::SmallVec;

use super::past_access::PastAccess;
use crate::types::{ResourceId, tree_bytes, tree_entry_bytes};

/// The latest read through each subresource.
pub(crate) type Reads = BTreeMap<(ResourceId, u32), PastAccess>;

/// What a history asks of the timeline, so that it stays short.
pub(crate) trait ReadOrder {
    /// Whether `earlier` is ordered before everything that can follow.
    fn is_settled(&self, earlier: &PastAccess) -> bool;

    /// Drops the reads that can change no later verdict.
    fn forget_needless(&self, reads: &mut Reads);
}

/// The last write, and each subresource's latest read since. Mapping changes never alter it.
#[derive(Debug, Default)]
pub(crate) struct AccessHistory {
    /// One call may write through many subresources. Two of each resource are enough: a later access is
    /// through at most one of them, and needs ordering against the other.
    writes: SmallVec<[PastAccess; 1]>,
    /// Kept apart so that a tile with one reader allocates nothing.
    latest_read: Option<PastAccess>,
    earlier_reads: Reads,
    /// The size at which `earlier_reads` is next thinned out.
    prune_at: usize,
}

type Read = ((ResourceId, u32), PastAccess);

impl AccessHistory {
    pub fn heap_bytes(&self) -> u64 {
        let writes = if self.writes.spilled() { self.writes.capacity() * size_of::<PastAccess>() } else { 0 };
        writes as u64 + tree_bytes::<Read>(self.earlier_reads.len())
    }

    /// The most that this many touches of one call add to `heap_bytes`.
    pub const fn most_growth(touches: u64) -> u64 {
        (touches + 4) * tree_entry_bytes::<Read>()
    }

    /// Whether a read through this subresource would only replace the last.
    pub fn was_last_read_through(&self, resource: ResourceId, subresource: u32) -> bool {
        self.latest_read
            .as_ref()
            .is_none_or(|read| (read.resource(), read.subresource) == (resource, subresource))
    }

    pub fn writes(&self) -> impl Iterator<Item = &PastAccess> {
        self.writes.iter()
    }

    pub fn reads(&self) -> impl Iterator<Item = &PastAccess> {
        self.latest_read.iter().chain(self.earlier_reads.values())
    }

    /// The accesses through one subresource, however many other readers a dummy tile has.
    pub fn through(&self, resource: ResourceId, subresource: u32) -> impl Iterator<Item = &PastAccess> {
        let latest = self.writes().chain(&self.latest_read);
        latest
            .filter(move |access| (access.resource(), access.subresource) == (resource, subresource))
            .chain(self.earlier_reads.get(&(resource, subresource)))
    }

    pub fn add_write(&mut self, write: &PastAccess) {
        if !self.writes.first().is_some_and(|first| Arc::ptr_eq(&first.call, &write.call)) {
            *self = Self { writes: [write.clone()].into(), ..Self::default() };
            return;
        }
        let mut of_resource = self.writes.iter().filter(|other| other.resource() == write.resource());
        if of_resource.next().is_none_or(|first| first.subresource != write.subresource)
            && of_resource.next().is_none()
        {
            self.writes.push(write.clone());
        }
    }

    pub fn add_read(&mut self, read: &PastAccess, order: &impl ReadOrder) {
        let key = |read: &PastAccess| (read.resource(), read.subresource);
        self.earlier_reads.remove(&key(read));
        if let Some(previous) = self.latest_read.replace(read.clone())
            && key(&previous) != key(read)
            && !order.is_settled(&previous)
        {
            self.earlier_reads.insert(key(&previous), previous);
            if self.earlier_reads.len() > self.prune_at {
                order.forget_needless(&mut self.earlier_reads);
                self.prune_at = 2 * self.earlier_reads.len().max(8);
            }
        }
    }
}
