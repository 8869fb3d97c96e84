//! One access, as the pool tile that it touched remembers it.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use crate::{
    report::{Call, Identity, Moment, ResourceTile},
    types::ResourceId,
};

/// A resource as the pool tiles that it used remember it, which may be after its release.
/// The atomics are only for sharing: the device's lock is held whenever they are used.
#[derive(Debug)]
pub(crate) struct ResourceRecord {
    pub identity: Arc<Identity>,
    barrier_to_all: AtomicU64,
    released: AtomicBool,
}

impl ResourceRecord {
    pub fn new(identity: Arc<Identity>) -> Self {
        Self { identity, barrier_to_all: AtomicU64::new(0), released: AtomicBool::new(false) }
    }

    /// The latest barrier from this resource to NULL.
    pub fn barrier_to_all(&self) -> Moment {
        Moment::numbered(self.barrier_to_all.load(Relaxed))
    }

    pub fn add_barrier_to_all(&self, barrier: Moment) {
        self.barrier_to_all.store(barrier.number(), Relaxed);
    }

    pub fn release(&self) {
        self.released.store(true, Relaxed);
    }

    pub fn is_released(&self) -> bool {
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
