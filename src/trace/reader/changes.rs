//! What has changed in a replay's pools and page tables, at a cost that follows the changes.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use parking_lot::Mutex;

use super::objects::Object;
use crate::{
    commands::{Executed, Hook},
    device::Device,
    layout::Tiling,
    types::{PoolId, PoolTile, ResourceId, SparseArray},
};

/// One change to the pools, the resources or their mappings.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Change {
    /// A pool or heap was created.
    #[non_exhaustive]
    PoolCreated {
        /// The pool.
        pool: PoolId,
        /// Its label.
        label: String,
        /// Its size.
        tiles: u32,
    },
    /// A pool was resized.
    #[non_exhaustive]
    PoolResized {
        /// The pool.
        pool: PoolId,
        /// Its new size.
        tiles: u32,
    },
    /// A pool was released. Mappings to it stay.
    PoolReleased(PoolId),
    /// A resource was created, with nothing mapped.
    #[non_exhaustive]
    ResourceCreated {
        /// The resource.
        resource: ResourceId,
        /// Its label.
        label: String,
        /// Its description and tiles.
        tiling: Box<Tiling>,
    },
    /// A resource was released, and its mappings with it.
    ResourceReleased(ResourceId),
    /// Tiles of a resource point elsewhere than they did.
    #[non_exhaustive]
    Remapped {
        /// The resource.
        resource: ResourceId,
        /// Each tile's index in the resource, ascending, and where it points now.
        tiles: Vec<(u32, Option<PoolTile>)>,
    },
    /// A pool got another label.
    #[non_exhaustive]
    PoolLabelled {
        /// The pool.
        pool: PoolId,
        /// Its new label.
        label: String,
    },
    /// A resource got another label.
    #[non_exhaustive]
    ResourceLabelled {
        /// The resource.
        resource: ResourceId,
        /// Its new label.
        label: String,
    },
    /// Bytes were written through tiles of a tiled resource, which may have been released since. It needs
    /// [`ReplayOptions::track_writes`](crate::trace::ReplayOptions::track_writes).
    #[non_exhaustive]
    Written {
        /// The resource.
        resource: ResourceId,
        /// Each tile's index in the resource, ascending.
        tiles: Vec<u32>,
    },
}

/// The tiles written since they were last given out. The device's hook adds to them.
#[derive(Clone, Default)]
struct WrittenTiles(Arc<Mutex<BTreeMap<ResourceId, BTreeSet<u32>>>>);

impl Hook for WrittenTiles {
    fn after(&mut self, executed: &Executed<'_>) {
        for written in executed.written.chunk_by(|one, next| one.resource == next.resource) {
            let resource = written[0].resource;
            if executed.gpu[resource].is_tiled {
                self.0.lock().entry(resource).or_default().extend(written.iter().map(|write| write.tile));
            }
        }
    }
}

#[derive(Default)]
pub(crate) struct Tracker {
    changes: Vec<Change>,
    remapped: BTreeSet<ResourceId>,
    written: WrittenTiles,
    /// Each page table as it was last given out, with its revision then.
    shown: BTreeMap<ResourceId, (u64, SparseArray<Option<PoolTile>>)>,
}

impl Tracker {
    pub fn created(&mut self, object: &Object) {
        self.changes.push(match object {
            Object::Pool(pool) => {
                Change::PoolCreated { pool: pool.id(), label: pool.label().into(), tiles: pool.tiles() }
            }
            Object::Resource(resource) => Change::ResourceCreated {
                resource: resource.id(),
                label: resource.label().into(),
                tiling: resource.tiling().clone().into(),
            },
        });
    }

    /// What the device needs, for writes to be among the changes.
    pub fn write_hook(&self) -> Box<dyn Hook> {
        Box::new(self.written.clone())
    }

    pub fn labelled(&mut self, object: &Object, label: &str) {
        self.changes.push(match object {
            Object::Pool(pool) => Change::PoolLabelled { pool: pool.id(), label: label.into() },
            Object::Resource(resource) => {
                Change::ResourceLabelled { resource: resource.id(), label: label.into() }
            }
        });
    }

    pub fn resized(&mut self, pool: PoolId, tiles: u32) {
        self.changes.push(Change::PoolResized { pool, tiles });
    }

    pub fn released(&mut self, object: &Object) {
        self.changes.push(match object {
            Object::Pool(pool) => Change::PoolReleased(pool.id()),
            Object::Resource(resource) => {
                self.remapped.remove(&resource.id());
                self.shown.remove(&resource.id());
                Change::ResourceReleased(resource.id())
            }
        });
    }

    pub fn remapped(&mut self, resource: ResourceId) {
        self.remapped.insert(resource);
    }

    pub fn take(&mut self, device: &Device) -> Vec<Change> {
        let state = device.state();
        for resource in std::mem::take(&mut self.remapped) {
            let (revision, shown) = self.shown.entry(resource).or_default();
            let (latest, suspects) = state.gpu.mappings_since(resource, *revision);
            let tiles: Vec<_> =
                suspects.filter(|&(tile, now)| shown.get(tile).copied().flatten() != now).collect();
            tiles.iter().for_each(|&(tile, now)| *shown.entry(tile) = now);
            *revision = latest;
            if !tiles.is_empty() {
                self.changes.push(Change::Remapped { resource, tiles });
            }
        }
        for (resource, tiles) in std::mem::take(&mut *self.written.0.lock()) {
            self.changes.push(Change::Written { resource, tiles: tiles.into_iter().collect() });
        }
        std::mem::take(&mut self.changes)
    }
}
