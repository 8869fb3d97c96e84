//! What has changed in a replay's pools and page tables, at a cost that follows the changes.

use std::collections::{BTreeMap, BTreeSet};

use super::objects::Object;
use crate::{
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
}

#[derive(Default)]
pub(crate) struct Tracker {
    changes: Vec<Change>,
    remapped: BTreeSet<ResourceId>,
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
        std::mem::take(&mut self.changes)
    }
}
