//! Clears, and what draws and dispatches touch. The caller declares it; an interpreter uses `crate::draw`.

use super::{context::Device, handles::Resource};
use crate::{
    commands::{Command, DiscardCommand, ReadCall, WriteCall},
    report::Result,
    types::{Area, Data, Sink},
};

impl Device {
    /// Clears a render target, a depth target or an unordered-access resource, or a box of it, to the
    /// bytes of one texel. A buffer takes a pattern of any length. The box is clipped.
    ///
    /// The bytes are in the resource's own format, and not Direct3D's four floats. To clear one tile, name
    /// its [area](crate::Tiling::tile_area): all of a subresource includes its NULL tiles.
    ///
    /// ```
    /// # use tilemu::*;
    /// # let device = Device::new();
    /// # let pool = device.create_tile_pool("pool", PoolDesc::tiles(1))?;
    /// let desc = TextureDesc::new(Format::D32_FLOAT, 4096, 4096).bind(BindFlags::DEPTH_STENCIL);
    /// let (depth, page) = (device.create_texture("depth", desc)?, TileCoord::new(3, 1, 0));
    /// device.map(&depth, page, &pool, 0)?;
    /// device.clear(&depth, depth.tiling().tile_area(page).unwrap(), &1.0_f32.to_le_bytes())?;
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// The resource has none of those bind flags, or `texel` is not the size of one.
    #[track_caller]
    pub fn clear(&self, resource: &Resource, area: impl Into<Area>, texel: &[u8]) -> Result<()> {
        self.write(resource, WriteCall::Clear(area.into()), Data::repeat(texel))
    }

    /// DiscardResource with a region, or DiscardView: the contents of a subresource, or of a box of it, become
    /// undefined. NULL tiles are left alone. On Direct3D 12 it readies a target for rendering, as a clear does.
    ///
    /// # Errors
    /// There is no such subresource, or the box splits a BC block.
    #[track_caller]
    pub fn discard(&self, resource: &Resource, area: impl Into<Area>) -> Result<()> {
        let command = DiscardCommand { resource: self.id_of(resource)?, area: Some(area.into()) };
        self.execute(&Command::Discard(command)).map(drop)
    }

    /// [`discard`](Self::discard) of every subresource.
    ///
    /// # Errors
    /// Only those of [any call](Device#errors).
    #[track_caller]
    pub fn discard_resource(&self, resource: &Resource) -> Result<()> {
        self.execute(&Command::Discard(DiscardCommand { resource: self.id_of(resource)?, area: None }))
            .map(drop)
    }

    /// Declares that a draw writes colour or depth to every texel of a box. The box is clipped, and
    /// `data` is for what is left of it; [`Data::unspecified`] will do. There is no depth test or blending.
    ///
    /// # Errors
    /// The resource is not a render or depth target, or the data is too short.
    #[track_caller]
    pub fn render<'a>(
        &self,
        resource: &Resource,
        area: impl Into<Area>,
        data: impl Into<Data<'a>>,
    ) -> Result<()> {
        self.write(resource, WriteCall::Render(area.into()), data.into())
    }

    /// Declares that a shader writes a box through an unordered-access view. The box is clipped, and
    /// `data` is for what is left of it.
    ///
    /// # Errors
    /// The resource lacks `UNORDERED_ACCESS`, or the data is too short.
    #[track_caller]
    pub fn shader_write<'a>(
        &self,
        resource: &Resource,
        area: impl Into<Area>,
        data: impl Into<Data<'a>>,
    ) -> Result<()> {
        self.write(resource, WriteCall::ShaderWrite(area.into()), data.into())
    }

    /// Declares that a shader reads a box through an unordered-access view. The box is clipped, and
    /// `sink` gets what is left of it. For a shader-resource view, use [`read_into`](Self::read_into).
    ///
    /// # Errors
    /// The resource lacks `UNORDERED_ACCESS`, or the memory is too short.
    #[track_caller]
    pub fn shader_read<'a>(
        &self,
        resource: &Resource,
        area: impl Into<Area>,
        sink: impl Into<Sink<'a>>,
    ) -> Result<()> {
        self.read_to_sink(resource, ReadCall::ShaderRead(area.into()), sink.into())
    }
}
