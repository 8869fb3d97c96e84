//! Uploads, readbacks and copies.

use super::{Device, command::Command, handles::Resource};
use crate::{
    commands::Extent,
    report::Result,
    rules::Role,
    types::{Area, Corner, Data, Sink, SinkKind, TileRegion},
    validation,
};

impl Device {
    /// UpdateTiles, or CopyTiles into a resource: writes whole standard tiles.
    ///
    /// # Errors
    /// The data is too short, or the region leaves the resource or covers a packed tile.
    #[track_caller]
    pub fn update_tiles<'a>(
        &self,
        resource: &Resource,
        region: impl Into<TileRegion>,
        data: impl Into<Data<'a>>,
    ) -> Result<()> {
        let (region, data) = (region.into(), data.into());
        self.call(Command::UpdateTiles { resource, region, data }, |engine| {
            engine.write(resource.id(), &Extent::Tiles(region), Role::Overwrite, data)
        })
    }

    /// CopyTiles out of a resource: reads whole standard tiles into a new vector.
    ///
    /// # Errors
    /// The region leaves the resource or covers a packed tile.
    #[track_caller]
    pub fn read_tiles(&self, resource: &Resource, region: impl Into<TileRegion>) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.read_tiles_into(resource, region, Sink(SinkKind::Growing(&mut bytes)))?;
        Ok(bytes)
    }

    /// [`read_tiles`](Self::read_tiles) into the caller's memory, or nowhere.
    ///
    /// # Errors
    /// Also if the memory is too short.
    #[track_caller]
    pub fn read_tiles_into<'a>(
        &self,
        resource: &Resource,
        region: impl Into<TileRegion>,
        sink: impl Into<Sink<'a>>,
    ) -> Result<()> {
        let (region, sink) = (region.into(), sink.into());
        self.call(Command::ReadTiles { resource, region }, |engine| {
            engine.read(resource.id(), &Extent::Tiles(region), Role::CopyOut, sink)
        })
    }

    /// UpdateSubresource: writes a subresource or a box of it. This is how packed mips are filled.
    ///
    /// # Errors
    /// The data is too short; the box leaves the subresource or splits a BC block or a structure; or the
    /// texture is depth-stencil or multisampled.
    #[track_caller]
    pub fn update_subresource<'a>(
        &self,
        resource: &Resource,
        area: impl Into<Area>,
        data: impl Into<Data<'a>>,
    ) -> Result<()> {
        let (area, data) = (&area.into(), data.into());
        self.call(Command::UpdateSubresource { resource, area, data }, |engine| {
            validation::check_update(resource.tiling(), area)?;
            engine.write(resource.id(), &Extent::Exact(area.clone()), Role::Overwrite, data)
        })
    }

    /// Reads a subresource or a box of it, as a shader or a copy to the CPU would, into a new vector.
    ///
    /// # Errors
    /// The box leaves the subresource or splits a BC block.
    #[track_caller]
    pub fn read(&self, resource: &Resource, area: impl Into<Area>) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.read_into(resource, area, Sink(SinkKind::Growing(&mut bytes)))?;
        Ok(bytes)
    }

    /// [`read`](Self::read) into the caller's memory, or with [`Sink::discard`] only to declare what a
    /// draw reads.
    ///
    /// # Errors
    /// Also if the memory is too short.
    #[track_caller]
    pub fn read_into<'a>(
        &self,
        resource: &Resource,
        area: impl Into<Area>,
        sink: impl Into<Sink<'a>>,
    ) -> Result<()> {
        let (area, sink) = (&area.into(), sink.into());
        self.call(Command::Read { resource, area }, |engine| {
            engine.read(resource.id(), &Extent::Exact(area.clone()), Role::Read, sink)
        })
    }

    /// CopySubresourceRegion between tiled resources. Undefined texels are carried along in silence.
    /// For a copy from or to an untiled resource, use [`update_subresource`](Self::update_subresource) or
    /// [`read`](Self::read).
    ///
    /// # Errors
    /// The two differ in kind, format family, samples or (if both are structured) stride; a box leaves its
    /// subresource or splits a block or a structure; or it is a part of a depth-stencil or multisampled
    /// texture.
    #[track_caller]
    pub fn copy_subresource_region(
        &self,
        destination: &Resource,
        corner: impl Into<Corner>,
        source: &Resource,
        area: impl Into<Area>,
    ) -> Result<()> {
        let (corner, area) = (corner.into(), &area.into());
        self.call(Command::CopySubresourceRegion { destination, corner, source, area }, |engine| {
            engine.copy_region(destination.id(), corner, source.id(), area)
        })
    }

    /// CopyResource: copies every subresource.
    ///
    /// # Errors
    /// The two are one resource, or differ in kind, size, format family, samples or stride.
    #[track_caller]
    pub fn copy_resource(&self, destination: &Resource, source: &Resource) -> Result<()> {
        self.call(Command::CopyResource { destination, source }, |engine| {
            engine.copy_resource(destination.id(), source.id())
        })
    }
}
