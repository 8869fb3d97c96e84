//! Which writes left the bytes that a pool tile holds. Mapping changes never alter any of this.

use smallvec::SmallVec;

use super::{byte_set::ByteSet, past_access::PastAccess};
use crate::{
    report::WhyUndefined,
    types::{ResourceId, Span},
};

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
    /// The last write. Its resource decides the tile's layout.
    pub latest: Option<PastAccess>,
    /// The latest write by any resource but that of `latest`.
    latest_by_another: Option<PastAccess>,
    /// Each written byte belongs to exactly one of these.
    pub claims: SmallVec<[Claim; 1]>,
    /// The last write that left bytes undefined. Only one is kept: it explains a report and decides nothing.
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
