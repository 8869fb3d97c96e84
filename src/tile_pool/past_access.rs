//! One access, as the pool tile that it touched remembers it.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use crate::{
    report::{Call, Identity, Moment, ResourceTile},
    types::{ARC_BYTES, ResourceId},
};

/// A resource as the pool tiles that it used remember it, which may be after its release.
#[derive(Debug)]
pub(crate) struct ResourceRecord {
    pub identity: Arc<Identity>,
    /// Shared with the records of the resource's earlier labels.
    pub outgoing: Arc<OutgoingBarriers>,
}

/// The barriers whose *before* is one resource.
/// The atomics are only for sharing: the device's lock is held whenever they are used.
#[derive(Debug, Default)]
pub(crate) struct OutgoingBarriers {
    to_all: AtomicU64,
    to_one: AtomicU64,
    released: AtomicBool,
}

impl ResourceRecord {
    pub const BYTES: u64 = 2 * ARC_BYTES + (size_of::<Self>() + size_of::<OutgoingBarriers>()) as u64;
}

impl OutgoingBarriers {
    /// The latest barrier whose *after* is NULL.
    pub fn to_all(&self) -> Moment {
        Moment::numbered(self.to_all.load(Relaxed))
    }

    /// The latest barrier whose *after* is some resource.
    pub fn to_one(&self) -> Moment {
        Moment::numbered(self.to_one.load(Relaxed))
    }

    pub fn add(&self, barrier: Moment, is_to_all: bool) {
        if is_to_all { &self.to_all } else { &self.to_one }.store(barrier.number(), Relaxed);
    }

    /// The resource is gone, so there will be no more.
    pub fn close(&self) {
        self.released.store(true, Relaxed);
    }

    pub fn is_closed(&self) -> bool {
        self.released.load(Relaxed)
    }
}

/// One call's access to one resource tile.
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
