//! What a pool tile remembers of the accesses to it. Mapping changes never alter any of this.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::byte_set::ByteSet;
use crate::{
    report::WhyUndefined,
    state::{PastAccess, Timeline},
    types::{ResourceId, Span},
};

/// The accesses that a later one may need ordering against: the last write, and each subresource's
/// latest read since.
#[derive(Debug, Default)]
pub(crate) struct AccessHistory {
    /// Two if the call wrote through several subresources, so that one differs from any reader's.
    writes: SmallVec<[PastAccess; 1]>,
    latest_read: Option<PastAccess>,
    earlier_reads: BTreeMap<(ResourceId, u32), PastAccess>,
    prune_at: usize,
}

impl AccessHistory {
    pub fn writes(&self) -> impl Iterator<Item = &PastAccess> {
        self.writes.iter()
    }

    pub fn reads(&self) -> impl Iterator<Item = &PastAccess> {
        self.latest_read.iter().chain(self.earlier_reads.values())
    }

    pub fn add_write(&mut self, write: &PastAccess) {
        match self.writes.as_slice() {
            [first, rest @ ..] if first.call.sequence == write.call.sequence => {
                if rest.is_empty() && first.subresource != write.subresource {
                    self.writes.push(write.clone());
                }
            }
            _ => *self = Self { writes: [write.clone()].into(), ..Self::default() },
        }
    }

    pub fn add_read(&mut self, read: &PastAccess, timeline: &Timeline) {
        let key = |read: &PastAccess| (read.resource(), read.subresource);
        self.earlier_reads.remove(&key(read));
        if let Some(previous) = self.latest_read.replace(read.clone())
            && key(&previous) != key(read)
            && !timeline.is_settled(&previous)
        {
            self.earlier_reads.insert(key(&previous), previous);
            if self.earlier_reads.len() > self.prune_at {
                self.prune(timeline);
            }
        }
    }

    /// A dummy tile outlives any number of resources. Of those released, the latest reader stands
    /// for the rest: no barrier can name them now, and whatever else orders it orders them.
    fn prune(&mut self, timeline: &Timeline) {
        self.earlier_reads.retain(|_, read| !timeline.is_settled(read));
        let released = self.earlier_reads.values().filter(|read| read.record.is_released());
        let latest = released.map(|read| read.call.sequence).max();
        self.earlier_reads.retain(|_, read| !read.record.is_released() || Some(read.call.sequence) == latest);
        self.prune_at = 2 * self.earlier_reads.len().max(8);
    }
}

/// Bytes that were last written through one resource tile, in one way.
#[derive(Debug)]
pub(crate) struct Claim {
    pub write: PastAccess,
    pub rendered: bool,
    pub bytes: ByteSet,
}

/// Bytes that a write left undefined.
#[derive(Debug)]
pub(crate) struct Spoiled {
    pub write: PastAccess,
    pub why: WhyUndefined,
    pub bytes: ByteSet,
}

/// Who wrote the bytes that the tile holds.
#[derive(Debug, Default)]
pub(crate) struct WriteHistory {
    /// Its layout is the tile's.
    pub latest: Option<PastAccess>,
    /// The latest write by any resource but that of `latest`.
    latest_by_another: Option<PastAccess>,
    /// No two share a byte.
    pub claims: SmallVec<[Claim; 1]>,
    /// Only the latest is kept: it explains a report and decides nothing.
    pub spoiled: Option<Box<Spoiled>>,
}

impl WriteHistory {
    pub fn latest_not_by(&self, resource: ResourceId) -> Option<&PastAccess> {
        self.latest.iter().chain(&self.latest_by_another).find(|write| write.resource() != resource)
    }

    pub fn add(&mut self, write: &PastAccess, span: Span, rendered: bool) {
        if let Some(previous) = self.latest.replace(write.clone())
            && previous.resource() != write.resource()
        {
            self.latest_by_another = Some(previous);
        }

        let is_ours = |claim: &Claim| {
            claim.rendered == rendered && claim.write.is_through(write.resource(), write.tile)
        };
        self.claims.retain(|claim| {
            is_ours(claim) || {
                claim.bytes.remove(span.ranges());
                !claim.bytes.is_empty()
            }
        });
        match self.claims.iter_mut().find(|claim| is_ours(claim)) {
            Some(claim) => {
                claim.write = write.clone();
                claim.bytes.insert(span.ranges());
            }
            None => self.claims.push(Claim { write: write.clone(), rendered, bytes: span.into() }),
        }
    }
}
