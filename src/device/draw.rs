//! Clears, and what draws and dispatches touch. There are no shaders: the caller declares it.

use super::{Device, command::Command, handles::Resource};
use crate::{
    commands::Extent,
    report::Result,
    rules::Role,
    types::{Area, BindFlags, Data, Sink, require},
    validation::check_bind,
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
        let (area, tiling) = (&area.into(), resource.tiling());
        self.call(Command::Clear { resource, area, texel }, |engine| {
            check_bind(tiling, BindFlags::TARGET | BindFlags::UNORDERED_ACCESS)?;
            let (bytes, texel_bytes) = (texel.len() as u64, tiling.element.sample_bytes);
            require!(
                tiling.desc.is_buffer() || bytes == u64::from(texel_bytes),
                TexelSize { bytes, texel_bytes }
            );
            engine.write(resource.id(), &Extent::Clipped(area.clone()), Role::Overwrite, Data::repeat(texel))
        })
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
        let (area, data) = (&area.into(), data.into());
        self.call(Command::Render { resource, area, data }, |engine| {
            check_bind(resource.tiling(), BindFlags::TARGET)?;
            engine.write(resource.id(), &Extent::Clipped(area.clone()), Role::Render, data)
        })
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
        let (area, data) = (&area.into(), data.into());
        self.call(Command::ShaderWrite { resource, area, data }, |engine| {
            check_bind(resource.tiling(), BindFlags::UNORDERED_ACCESS)?;
            engine.write(resource.id(), &Extent::Clipped(area.clone()), Role::ShaderWrite, data)
        })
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
        let (area, sink) = (&area.into(), sink.into());
        self.call(Command::ShaderRead { resource, area }, |engine| {
            check_bind(resource.tiling(), BindFlags::UNORDERED_ACCESS)?;
            engine.read(resource.id(), &Extent::Clipped(area.clone()), Role::Read, sink)
        })
    }
}
