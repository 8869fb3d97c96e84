//! Which writes left the bytes that a pool tile holds. Mapping changes never alter any of this.

use super::{
    byte_set::ByteSet,
    claims::{Claim, Claims},
    past_access::PastAccess,
};
use crate::{
    report::{Moment, WhyUndefined},
    types::{ResourceId, Span},
};

/// Bytes that a write left undefined.
#[derive(Debug)]
pub(crate) struct Spoiled {
    pub write: PastAccess,
    pub why: WhyUndefined,
    /// Whether copies of texels carried them out of a tiled resource.
    pub is_from_tiles: bool,
    /// Whether they are all that the write brought to this pool tile.
    pub is_all_of_write: bool,
    pub bytes: ByteSet,
}

/// Who wrote the bytes that the tile holds.
#[derive(Debug, Default)]
pub(crate) struct WriteHistory {
    /// The last write. Its resource decides the tile's layout.
    pub latest: Option<PastAccess>,
    /// The latest write by any resource but that of `latest`.
    latest_by_another: Option<PastAccess>,
    /// The latest write that a new mapping to the pool tile has followed, as of the last write. A tile that was
    /// mapped before it has since had to share its data's place with a newcomer.
    pub handover: Moment,
    pub claims: Claims,
    /// The last write that left bytes undefined. Only one is kept: it explains a report and decides nothing.
    pub spoiled: Option<Box<Spoiled>>,
}

impl WriteHistory {
    pub fn latest_not_by(&self, resource: ResourceId) -> Option<&PastAccess> {
        self.latest.iter().chain(&self.latest_by_another).find(|write| write.resource() != resource)
    }

    pub fn add(
        &mut self,
        write: &PastAccess,
        span: Span,
        rendered: bool,
        copied_from: Option<(ResourceId, u32)>,
    ) {
        if let Some(previous) = self.latest.replace(write.clone())
            && previous.resource() != write.resource()
        {
            self.latest_by_another = Some(previous);
        }
        // Nothing can alias an untiled resource, so nobody asks who wrote which of its bytes.
        if !write.record.identity.tiling.desc.is_tiled() {
            return;
        }
        self.claims.add(Claim { write: write.clone(), rendered, handover: self.handover, copied_from }, span);
    }

    pub fn heap_bytes(&self) -> u64 {
        let spoiled = |spoiled: &Spoiled| size_of::<Spoiled>() as u64 + spoiled.bytes.heap_bytes();
        self.claims.heap_bytes() + self.spoiled.as_deref().map_or(0, spoiled)
    }
}
