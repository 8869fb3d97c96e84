//! Handles to pools and resources. Cloning one is `AddRef`, and dropping it is `Release`.

use std::{fmt, sync::Arc};

use parking_lot::Mutex;

use super::context::Device;
use crate::{
    commands::{Command, ObjectCommand},
    layout::Tiling,
    report::{Identity, PoolName, Result, Site},
    translate::Snapshot,
    types::{InvalidArgument, PoolId, PoolTile, ResourceId},
    validation,
};

/// A buffer or texture, tiled unless it was created untiled. It is released with its last clone.
#[derive(Clone)]
pub struct Resource(Arc<OwnedResource>);

struct OwnedResource {
    /// Its site is the one that the release is given: where the resource was created, unless `release_at` says.
    device: Device,
    identity: Arc<Identity>,
    latest_snapshot: Mutex<Option<Snapshot>>,
}

impl Resource {
    pub(super) fn new(device: Device, identity: Arc<Identity>) -> Self {
        Self(Arc::new(OwnedResource { device, identity, latest_snapshot: Mutex::new(None) }))
    }

    #[cfg(feature = "sampling")]
    pub(super) fn device(&self) -> &Device {
        &self.0.device
    }

    pub(super) fn latest_snapshot(&self) -> &Mutex<Option<Snapshot>> {
        &self.0.latest_snapshot
    }

    #[cfg(feature = "sampling")]
    pub(crate) fn identity(&self) -> &Arc<Identity> {
        &self.0.identity
    }

    /// The id by which reports and queries name it.
    pub fn id(&self) -> ResourceId {
        self.0.identity.id
    }

    /// The label that it was created with.
    pub fn label(&self) -> &str {
        &self.0.identity.label
    }

    /// GetResourceTiling, and the description.
    pub fn tiling(&self) -> &Tiling {
        &self.0.identity.tiling
    }

    /// Drops this handle. If it is the last, reports can name this line, which they cannot for a plain drop.
    #[track_caller]
    pub fn release(self) {
        self.release_at(Site::caller());
    }

    /// Drops this handle; if it is the last, a recording shows the release at `site`.
    pub fn release_at(self, site: Site) {
        if let Some(mut owned) = Arc::into_inner(self.0) {
            owned.device.site = Some(site);
        }
    }
}

impl Drop for OwnedResource {
    fn drop(&mut self) {
        _ = self
            .device
            .execute(&Command::Object(ObjectCommand::ReleaseResource { resource: self.identity.id }));
    }
}

impl fmt::Debug for Resource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Resource").field(&self.label()).finish()
    }
}

/// A tile pool, or on Direct3D 12 a heap. It is released with its last clone.
///
/// On Direct3D 11 its tiles live on for as long as they are mapped. On Direct3D 12 they do not.
#[derive(Clone)]
pub struct TilePool(Arc<OwnedPool>);

struct OwnedPool {
    /// Its site is the one that the release is given: where the pool was created, unless `release` says.
    device: Device,
    name: Arc<PoolName>,
    released_by_name: bool,
}

impl TilePool {
    pub(super) fn new(device: Device, name: Arc<PoolName>) -> Self {
        Self(Arc::new(OwnedPool { device, name, released_by_name: false }))
    }

    /// The id by which addresses and queries name it.
    pub fn id(&self) -> PoolId {
        self.0.name.id
    }

    /// The label that it was created with.
    pub fn label(&self) -> &str {
        &self.0.name.label
    }

    /// Its size now, in tiles.
    pub fn tiles(&self) -> u32 {
        self.0.device.state().gpu.memory[self.id()].tiles
    }

    /// The name of one of its tiles, to compare with what a query or a report gives.
    pub fn tile(&self, index: u32) -> PoolTile {
        PoolTile { pool: self.id(), index }
    }

    /// Drops this handle. If it is the last, reports can name this line, which they cannot for a plain drop.
    #[track_caller]
    pub fn release(self) {
        self.release_at(Site::caller());
    }

    /// [`release`](Self::release), for bindings to other languages.
    pub fn release_at(self, site: Site) {
        self.end_at(site, true);
    }

    pub(crate) fn end_at(self, site: Site, released_by_name: bool) {
        if let Some(mut owned) = Arc::into_inner(self.0) {
            owned.device.site = Some(site);
            owned.released_by_name = released_by_name;
        }
    }
}

impl Drop for OwnedPool {
    fn drop(&mut self) {
        let (pool, dropped) = (self.name.id, !self.released_by_name);
        _ = self.device.execute(&Command::Object(ObjectCommand::ReleasePool { pool, dropped }));
    }
}

impl fmt::Debug for TilePool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("TilePool").field(&self.label()).finish()
    }
}

impl Device {
    /// Rejects a query about another device's resource.
    pub(crate) fn check_resource(&self, resource: &Resource) -> Result<(), InvalidArgument> {
        self.check_handle(&resource.0.device, &resource.0, "resource")
    }

    /// Rejects a query about the mappings of another device's resource, or of one that has none.
    pub(super) fn check_tiled(&self, resource: &Resource) -> Result<(), InvalidArgument> {
        self.check_resource(resource).and_then(|()| validation::check_tiled(resource.tiling()))
    }

    /// Rejects a query about another device's pool.
    pub(super) fn check_pool(&self, pool: &TilePool) -> Result<(), InvalidArgument> {
        self.check_handle(&pool.0.device, &pool.0, "pool")
    }

    /// The id by which a command names a resource. Another device's fails the call.
    #[track_caller]
    pub(super) fn id_of(&self, resource: &Resource) -> Result<ResourceId> {
        match self.check_resource(resource) {
            Ok(()) => Ok(resource.id()),
            Err(cause) => Err(self.fail("call", cause)),
        }
    }

    #[track_caller]
    pub(super) fn id_if_any(&self, resource: Option<&Resource>) -> Result<Option<ResourceId>> {
        Ok(if let Some(resource) = resource { Some(self.id_of(resource)?) } else { None })
    }

    /// The id by which a command names a pool. Another device's fails the call.
    #[track_caller]
    pub(super) fn id_of_pool(&self, pool: &TilePool) -> Result<PoolId> {
        match self.check_pool(pool) {
            Ok(()) => Ok(pool.id()),
            Err(cause) => Err(self.fail("call", cause)),
        }
    }

    #[track_caller]
    pub(super) fn id_of_pool_if_any(&self, pool: Option<&TilePool>) -> Result<Option<PoolId>> {
        Ok(if let Some(pool) = pool { Some(self.id_of_pool(pool)?) } else { None })
    }
}
