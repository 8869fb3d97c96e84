//! Creating pools and resources.

use super::{
    context::Device,
    handles::{Resource, TilePool},
};
use crate::{
    commands::{Answer, Command, Created, ObjectCommand},
    layout::Tiling,
    report::Result,
    types::{BufferDesc, InitialKind, PoolDesc, ResourceDesc, TextureDesc},
    validation::capabilities::Capabilities,
};

impl Device {
    /// Creates a tile pool, or on Direct3D 12 a heap. Reports call it by `label`.
    /// Its tiles start undefined, and cost no memory until they are used.
    ///
    /// # Errors
    /// Its size is past the limit or, on Direct3D 11, not whole tiles; or it has flags that a pool cannot take.
    #[track_caller]
    pub fn create_tile_pool(&self, label: &str, desc: PoolDesc) -> Result<TilePool> {
        let command = Command::Object(ObjectCommand::CreatePool { label: label.into(), desc });
        let Answer::Created(Created::Pool(name)) = self.execute(&command)? else {
            unreachable!("a creation answers with its object")
        };
        Ok(TilePool::new(self.for_object(), name))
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
        self.create_with_tiling(label, desc, None, capabilities.tiling(desc))
    }

    /// Only an untiled resource has an `initial`.
    #[track_caller]
    pub(super) fn create_with_tiling(
        &self,
        label: &str,
        desc: ResourceDesc,
        initial: Option<InitialKind>,
        tiling: Result<Tiling>,
    ) -> Result<Resource> {
        let command = Command::Object(ObjectCommand::CreateResource {
            label: label.into(),
            desc,
            is_tiled: initial.is_none(),
            initial: initial.unwrap_or(InitialKind::Undefined),
            tiling: tiling.into(),
        });
        let Answer::Created(Created::Resource(identity)) = self.execute(&command)? else {
            unreachable!("a creation answers with its object")
        };
        Ok(Resource::new(self.for_object(), identity))
    }

    /// Gives a resource a new name in later reports, as a debug name does. [`Resource::label`] stays as it was.
    ///
    /// # Errors
    /// Only those of [any call](Device#errors).
    #[track_caller]
    pub fn set_label(&self, resource: &Resource, label: &str) -> Result<()> {
        let (resource, label) = (self.id_of(resource)?, label.into());
        self.execute(&Command::Object(ObjectCommand::RenameResource { resource, label })).map(drop)
    }

    /// Gives a pool a new name in later reports. [`TilePool::label`] stays as it was.
    ///
    /// # Errors
    /// Only those of [any call](Device#errors).
    #[track_caller]
    pub fn set_pool_label(&self, pool: &TilePool, label: &str) -> Result<()> {
        let (pool, label) = (self.id_of_pool(pool)?, label.into());
        self.execute(&Command::Object(ObjectCommand::RenamePool { pool, label })).map(drop)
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
        self.execute(&Command::Object(ObjectCommand::ResizePool { pool: self.id_of_pool(pool)?, bytes }))
            .map(drop)
    }

    /// Declares a pool tile to be a dummy, for `dummy-read` and `dummy-write`. A tile that REUSE_SINGLE_TILE gives to
    /// several tiles is one already. It stops being one when its last mapping goes.
    ///
    /// # Errors
    /// The pool has no such tile.
    #[track_caller]
    pub fn mark_dummy(&self, pool: &TilePool, tile: u32) -> Result<()> {
        self.execute(&Command::Object(ObjectCommand::MarkDummy { pool: self.id_of_pool(pool)?, tile }))
            .map(drop)
    }

    /// Declares a pool tile to be scratch: it absorbs writes, and nobody relies on its contents.
    /// The rules about contents, aliases, barriers and dummies are no longer judged on it.
    ///
    /// # Errors
    /// The pool has no such tile.
    #[track_caller]
    pub fn mark_scratch(&self, pool: &TilePool, tile: u32) -> Result<()> {
        self.execute(&Command::Object(ObjectCommand::MarkScratch { pool: self.id_of_pool(pool)?, tile }))
            .map(drop)
    }
}
