//! Creating pools and resources.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use super::{
    Device,
    command::Command,
    handles::{Resource, TilePool},
};
use crate::{
    report::{Identity, PoolName, Result},
    types::{BufferDesc, Limit, PoolDesc, PoolId, ResourceDesc, ResourceId, TextureDesc},
    validation::{self, capabilities::Capabilities},
};

impl Device {
    /// Creates a tile pool, or on Direct3D 12 a heap. Reports call it by `label`.
    /// Its tiles start undefined, and cost no memory until they are used.
    ///
    /// # Errors
    /// Its size is not whole tiles or is past the limit, or it has flags that a pool cannot take.
    #[track_caller]
    pub fn create_tile_pool(&self, label: &str, desc: PoolDesc) -> Result<TilePool> {
        let next = |created: u32| created.checked_add(1);
        let id = PoolId(
            self.shared.pools_created.fetch_update(Relaxed, Relaxed, next).map_or(u32::MAX, |last| last + 1),
        );
        let name = Arc::new(PoolName { id, label: label.into() });
        self.call(Command::CreateTilePool { id, label, desc: &desc }, |engine| {
            validation::check_pool(&desc, engine.gpu.api)?;
            Limit::PoolSize.check(desc.bytes, engine.gpu.limits.pool_size)?;
            Limit::PoolCount.check(id.0.into(), PoolId::MAX.into())?;
            engine.gpu.memory.create_pool(name.clone(), &desc);
            Ok(())
        })?;
        Ok(TilePool::new(self.at(self.site()), name, desc))
    }

    /// Creates a tiled buffer with every tile NULL. Reports call it by `label`.
    ///
    /// # Errors
    /// Direct3D would reject the description, or the address space is full.
    #[track_caller]
    pub fn create_buffer(&self, label: &str, desc: BufferDesc) -> Result<Resource> {
        self.create_resource(label, desc.into(), self.capabilities())
    }

    /// Creates a tiled texture with every tile NULL. Reports call it by `label`.
    ///
    /// # Errors
    /// Direct3D would reject the description on this tier, or the address space is full.
    #[track_caller]
    pub fn create_texture(&self, label: &str, desc: TextureDesc) -> Result<Resource> {
        self.create_resource(label, desc.into(), self.capabilities())
    }

    /// `capabilities` are the device's own, except that a trace may fix one texture's profile.
    #[track_caller]
    pub(crate) fn create_resource(
        &self,
        label: &str,
        desc: ResourceDesc,
        capabilities: &Capabilities,
    ) -> Result<Resource> {
        let id = ResourceId(self.shared.resources_created.fetch_add(1, Relaxed) + 1);
        // A custom profile is the user's code, so it runs before the lock is taken.
        let identity =
            capabilities.tiling(desc).map(|tiling| Arc::new(Identity { id, label: label.into(), tiling }));
        let tiling = identity.as_ref().ok().map(|identity| &identity.tiling);
        self.call(Command::CreateResource { id, label, desc: &desc, tiling }, |engine| {
            Ok(engine.gpu.create_resource(identity.clone()?, &engine.call)?)
        })?;
        Ok(Resource::new(self.at(self.site()), identity?))
    }

    /// ResizeTilePool, to a size in **bytes**. New tiles are undefined. Mappings past a new end keep
    /// working, with a warning.
    ///
    /// ```
    /// # use tilemu::*;
    /// # let device = Device::new();
    /// let pool = device.create_tile_pool("pool", PoolDesc::tiles(0))?;
    /// device.resize_tile_pool(&pool, 16 * TILE_BYTES)?;
    /// assert_eq!(pool.tiles(), 16);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// The size is not whole tiles or is past the limit, or the pool is shared or a Direct3D 12 heap.
    #[track_caller]
    pub fn resize_tile_pool(&self, pool: &TilePool, bytes: u64) -> Result<()> {
        self.call(Command::ResizeTilePool { pool, bytes }, |engine| {
            validation::check_resize(pool.desc(), bytes, engine.gpu.api)?;
            engine.resize_pool(pool.id(), bytes)
        })
    }

    /// Declares a pool tile to be a dummy that absorbs writes, and whose contents nobody relies on.
    /// The rules about contents, aliases and barriers are no longer judged on it.
    ///
    /// # Errors
    /// The pool has no such tile.
    #[track_caller]
    pub fn mark_scratch(&self, pool: &TilePool, tile: u32) -> Result<()> {
        self.call(Command::MarkScratch { pool, tile }, |engine| engine.mark_scratch(pool.id(), tile))
    }
}
