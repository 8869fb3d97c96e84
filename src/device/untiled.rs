//! Untiled resources, Map, and the copies that have rows in a buffer on one side.

use super::{context::Device, handles::Resource};
use crate::{
    commands::{Command, LinearCopyCommand, LinearPart, ReadCall, WriteCall},
    report::Result,
    types::{
        Area, BufferDesc, Data, Initial, InitialKind, MapMode, ResourceDesc, Sink, TextureDesc, TileRegion,
    },
    validation,
};

impl Device {
    /// Creates a buffer with memory of its own, which starts undefined. The description's `TILED` is ignored.
    ///
    /// ```
    /// # use tilemu::*;
    /// let device = Device::builder().api(Api::D3D12).preset(Preset::Streamer).build();
    /// # let heap = device.create_tile_pool("heap", PoolDesc::tiles(1))?;
    /// # let texture = device.create_texture("texture", TextureDesc::new(Format::BC7_UNORM, 256, 256))?;
    /// # device.map(&texture, TileRegion::Whole, &heap, 0)?;
    /// let desc = BufferDesc::tiles(4).usage(Usage::Dynamic).cpu_access(CpuAccess::WRITE);
    /// let ring = device.create_untiled_buffer("ring", desc)?;
    /// let stage = || device.cpu_write(&ring, Area::bytes(0..TILE_BYTES), Data::unspecified(), MapMode::NoWait);
    /// stage()?;
    /// device.copy_tiles_from_buffer(&texture, TileCoord::at([0, 0], 0), &ring, 0)?;
    /// assert_eq!(stage().unwrap_err().rule(), Some(Rule::StagingHazard));
    /// device.wait_idle()?;
    /// stage()?;
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// Direct3D would reject the description.
    #[track_caller]
    pub fn create_untiled_buffer(&self, label: &str, desc: BufferDesc) -> Result<Resource> {
        self.create_untiled_with(label, desc, Initial::Undefined)
    }

    /// Creates a texture with memory of its own, which starts undefined. The description's `TILED` is ignored.
    ///
    /// # Errors
    /// Direct3D would reject the description.
    #[track_caller]
    pub fn create_untiled_texture(&self, label: &str, desc: TextureDesc) -> Result<Resource> {
        self.create_untiled_with(label, desc, Initial::Undefined)
    }

    /// Creates an untiled buffer or texture, and says what it holds at first.
    ///
    /// ```
    /// # use tilemu::*;
    /// # let device = Device::new();
    /// let desc = TextureDesc::volume(Format::R8_UNORM, 2, 1, 2).usage(Usage::Immutable);
    /// let slices = [Data::bytes(&[1, 2]), Data::bytes(&[3, 4])];
    /// let volume = device.create_untiled_with("volume", desc, Initial::Data(&slices))?;
    /// assert_eq!(device.read(&volume, 1)?, [3, 4]);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// Direct3D would reject the description; an immutable resource has no data, or a multisampled one has some; or
    /// the data is too short.
    #[track_caller]
    pub fn create_untiled_with(
        &self,
        label: &str,
        desc: impl Into<ResourceDesc>,
        initial: Initial<'_>,
    ) -> Result<Resource> {
        let desc = desc.into();
        let data = match initial {
            Initial::Undefined => return self.create_untiled(label, desc, InitialKind::Undefined),
            Initial::Zeros => return self.create_untiled(label, desc, InitialKind::Zeros),
            Initial::Data(data) => data,
        };
        let tiling = self.capabilities().untiled_layout(desc).and_then(|tiling| {
            validation::check_initial_data(&tiling, data)?;
            Ok(tiling)
        });
        let resource = self.create_with_tiling(label, desc, Some(InitialKind::Data), tiling)?;
        for subresource in resource.tiling().whole_rects().map(|rect| rect.subresource) {
            self.write(&resource, WriteCall::Initial(subresource.into()), data[subresource as usize])?;
        }
        Ok(resource)
    }

    #[track_caller]
    pub(crate) fn create_untiled(
        &self,
        label: &str,
        desc: ResourceDesc,
        initial: InitialKind,
    ) -> Result<Resource> {
        self.create_with_tiling(label, desc, Some(initial), self.capabilities().untiled_layout(desc))
    }

    /// Map, a write of one box by the CPU, and Unmap.
    ///
    /// # Errors
    /// The resource lacks CPU write access, its usage or the API does not offer the mode, or as
    /// [`update_subresource`](Self::update_subresource).
    #[track_caller]
    pub fn cpu_write<'a>(
        &self,
        resource: &Resource,
        area: impl Into<Area>,
        data: impl Into<Data<'a>>,
        mode: MapMode,
    ) -> Result<()> {
        self.write(resource, WriteCall::Cpu(area.into(), mode), data.into())
    }

    /// Map, a read of one box by the CPU into a new vector, and Unmap.
    ///
    /// # Errors
    /// The resource lacks CPU read access, its usage or the API does not offer the mode, or as [`read`](Self::read).
    #[track_caller]
    pub fn cpu_read(&self, resource: &Resource, area: impl Into<Area>, mode: MapMode) -> Result<Vec<u8>> {
        self.read_to_vector(resource, ReadCall::Cpu(area.into(), mode))
    }

    /// [`cpu_read`](Self::cpu_read) into the caller's memory, or nowhere.
    ///
    /// # Errors
    /// Also if the memory is too short.
    #[track_caller]
    pub fn cpu_read_into<'a>(
        &self,
        resource: &Resource,
        area: impl Into<Area>,
        sink: impl Into<Sink<'a>>,
        mode: MapMode,
    ) -> Result<()> {
        self.read_to_sink(resource, ReadCall::Cpu(area.into(), mode), sink.into())
    }

    /// CopyTiles from a buffer, where the tiles lie end to end from byte `offset` on.
    ///
    /// # Errors
    /// The region leaves the resource or covers a packed tile, or the tiles pass the buffer's end.
    #[track_caller]
    pub fn copy_tiles_from_buffer(
        &self,
        resource: &Resource,
        region: impl Into<TileRegion>,
        buffer: &Resource,
        offset: u64,
    ) -> Result<()> {
        self.copy_linear(resource, LinearPart::Tiles(region.into()), buffer, offset, false)
    }

    /// CopyTiles to a buffer.
    ///
    /// # Errors
    /// As [`copy_tiles_from_buffer`](Self::copy_tiles_from_buffer).
    #[track_caller]
    pub fn copy_tiles_to_buffer(
        &self,
        buffer: &Resource,
        offset: u64,
        resource: &Resource,
        region: impl Into<TileRegion>,
    ) -> Result<()> {
        self.copy_linear(resource, LinearPart::Tiles(region.into()), buffer, offset, true)
    }

    /// Direct3D 12's CopyTextureRegion from a buffer, where rows start `row_pitch` apart from byte `offset` on.
    /// This is how an upload buffer fills packed mips.
    ///
    /// # Errors
    /// The API is Direct3D 11; the offset is no multiple of 512 or the pitch none of 256; the rows pass the buffer's
    /// end; or as [`update_subresource`](Self::update_subresource).
    #[track_caller]
    pub fn copy_texels_from_buffer(
        &self,
        texture: &Resource,
        area: impl Into<Area>,
        buffer: &Resource,
        offset: u64,
        row_pitch: u64,
    ) -> Result<()> {
        self.copy_linear(texture, LinearPart::Texels { area: area.into(), row_pitch }, buffer, offset, false)
    }

    /// Direct3D 12's CopyTextureRegion to a buffer.
    ///
    /// # Errors
    /// As [`copy_texels_from_buffer`](Self::copy_texels_from_buffer).
    #[track_caller]
    pub fn copy_texels_to_buffer(
        &self,
        buffer: &Resource,
        offset: u64,
        row_pitch: u64,
        texture: &Resource,
        area: impl Into<Area>,
    ) -> Result<()> {
        self.copy_linear(texture, LinearPart::Texels { area: area.into(), row_pitch }, buffer, offset, true)
    }

    #[track_caller]
    pub(crate) fn copy_linear(
        &self,
        resource: &Resource,
        part: LinearPart,
        buffer: &Resource,
        offset: u64,
        to_buffer: bool,
    ) -> Result<()> {
        let (resource, buffer) = (self.id_of(resource)?, self.id_of(buffer)?);
        self.execute(&Command::LinearCopy(LinearCopyCommand { resource, part, buffer, offset, to_buffer }))
            .map(drop)
    }
}
