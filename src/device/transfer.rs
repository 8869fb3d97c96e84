//! Uploads, readbacks and copies.

use super::{context::Device, handles::Resource};
use crate::{
    commands::{
        Answer, Command, CopyCommand, ReadCall, ReadCommand, Readback, Room, WriteCall, WriteCommand,
    },
    report::Result,
    types::{Area, Corner, Data, Payload, Sink, SinkKind, TileRegion},
};

impl Device {
    /// UpdateTiles, or CopyTiles into a resource: writes whole standard tiles.
    ///
    /// # Errors
    /// The data is too short or has another pitch than a tile's, or the region leaves the resource or covers a
    /// packed tile.
    #[track_caller]
    pub fn update_tiles<'a>(
        &self,
        resource: &Resource,
        region: impl Into<TileRegion>,
        data: impl Into<Data<'a>>,
    ) -> Result<()> {
        self.write(resource, WriteCall::UpdateTiles(region.into()), data.into())
    }

    /// CopyTiles out of a resource: reads whole standard tiles into a new vector.
    ///
    /// # Errors
    /// The region leaves the resource or covers a packed tile.
    #[track_caller]
    pub fn read_tiles(&self, resource: &Resource, region: impl Into<TileRegion>) -> Result<Vec<u8>> {
        self.read_to_vector(resource, ReadCall::ReadTiles(region.into()))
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
        self.read_to_sink(resource, ReadCall::ReadTiles(region.into()), sink.into())
    }

    /// UpdateSubresource: writes a subresource or a box of it. This is how packed mips are filled.
    ///
    /// # Errors
    /// The data is too short; the box leaves the subresource or splits a BC block or a structure; or the
    /// texture is multisampled or depth-stencil. Direct3D 12 can fill a whole depth subresource.
    #[track_caller]
    pub fn update_subresource<'a>(
        &self,
        resource: &Resource,
        area: impl Into<Area>,
        data: impl Into<Data<'a>>,
    ) -> Result<()> {
        self.write(resource, WriteCall::UpdateSubresource(area.into()), data.into())
    }

    /// Reads a subresource or a box of it, as a shader or a copy to the CPU would, into a new vector.
    ///
    /// # Errors
    /// The box leaves the subresource or splits a BC block.
    #[track_caller]
    pub fn read(&self, resource: &Resource, area: impl Into<Area>) -> Result<Vec<u8>> {
        self.read_to_vector(resource, ReadCall::Read(area.into()))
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
        self.read_to_sink(resource, ReadCall::Read(area.into()), sink.into())
    }

    /// CopySubresourceRegion, between resources that may be tiled or not. Undefined texels are carried along in silence.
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
        let (destination, source) = (self.id_of(destination)?, self.id_of(source)?);
        let (corner, area) = (corner.into(), area.into());
        self.execute(&Command::Copy(CopyCommand::Region { destination, corner, source, area })).map(drop)
    }

    /// CopyResource: copies every subresource.
    ///
    /// # Errors
    /// The two are one resource, or differ in kind, size, format family, samples or stride.
    #[track_caller]
    pub fn copy_resource(&self, destination: &Resource, source: &Resource) -> Result<()> {
        let (destination, source) = (self.id_of(destination)?, self.id_of(source)?);
        self.execute(&Command::Copy(CopyCommand::Resource { destination, source })).map(drop)
    }

    #[track_caller]
    pub(crate) fn write(&self, resource: &Resource, call: WriteCall, data: Data<'_>) -> Result<()> {
        let command =
            WriteCommand { resource: self.id_of(resource)?, call, payload: Payload::Borrowed(data) };
        self.execute(&Command::Write(command)).map(drop)
    }

    /// The bytes of a read, unless the caller wants none or the call is dropped.
    #[track_caller]
    pub(crate) fn read_back(
        &self,
        resource: &Resource,
        call: ReadCall,
        room: Room,
    ) -> Result<Option<Readback>> {
        let command = Command::Read(ReadCommand { resource: self.id_of(resource)?, call, room });
        Ok(if let Answer::Bytes(bytes) = self.execute(&command)? { Some(bytes) } else { None })
    }

    #[track_caller]
    pub(super) fn read_to_sink(&self, resource: &Resource, call: ReadCall, sink: Sink<'_>) -> Result<()> {
        if let (Some(readback), SinkKind::Memory { bytes, .. }) =
            (self.read_back(resource, call, Room::from(&sink))?, sink.0)
        {
            readback.copy_to(bytes);
        }
        Ok(())
    }

    #[track_caller]
    pub(super) fn read_to_vector(&self, resource: &Resource, call: ReadCall) -> Result<Vec<u8>> {
        let Some(readback) = self.read_back(resource, call, Room::NewVector)? else { return Ok(Vec::new()) };
        let mut bytes = vec![0; readback.len() as usize];
        readback.copy_to(&mut bytes);
        Ok(bytes)
    }
}
