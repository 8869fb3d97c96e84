//! Copies that have tiles or rows of texels in a buffer resource on one side.

use tilemu::{Area, Format, Resource};

use crate::{
    TilemuDevice, TilemuResource, TilemuResult, TilemuSite,
    d3d::*,
    instance::call,
    pointers::required,
    readback::Rows,
    status::{Outcome, require},
};

/// `tilemu_copy_tiles`, with a buffer resource in place of the caller's memory.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_copy_tiles_with_buffer_at(
    device: TilemuDevice,
    resource: TilemuResource,
    start: Option<&TilemuCoordinate>,
    size: Option<&TilemuRegionSize>,
    buffer: TilemuResource,
    buffer_offset: u64,
    flags: u32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let (resource, region, buffer) = (call.get(resource)?, region(start, size)?, call.get(buffer)?);
        Ok(match call.with_tile_copy_flags(flags)? {
            (device, true) => device.copy_tiles_from_buffer(&resource, region, &buffer, buffer_offset),
            (device, false) => device.copy_tiles_to_buffer(&buffer, buffer_offset, &resource, region),
        }?)
    })
}

impl TilemuSubresourceFootprint {
    /// Gives the texture's format, if the footprint's can stand for it.
    fn check(&self, texture: &Resource) -> Outcome<Format> {
        let own = Format::try_from(self.Format)?;
        let format = texture.tiling().desc().texture().map(|desc| desc.format);
        let is_alike = |format: &Format| {
            (format.element_bytes(), format.block_size()) == (own.element_bytes(), own.block_size())
        };
        require!(self.Depth == 1, "the footprint's Depth is {}, and a 2D texture's is 1", self.Depth);
        require!(format.is_some(), "{:?} is a buffer, not a texture", texture.label());
        require!(
            format.as_ref().is_some_and(is_alike),
            "the footprint's format {own} has texels or blocks of another size than {:?}",
            texture.label()
        );
        Ok(own)
    }
}

/// Direct3D 12's CopyTextureRegion from all of a footprint in a buffer. This is how an upload buffer fills
/// packed mips.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_copy_buffer_to_texture_at(
    device: TilemuDevice,
    texture: TilemuResource,
    subresource: u32,
    x: u32,
    y: u32,
    z: u32,
    buffer: TilemuResource,
    footprint: Option<&TilemuPlacedFootprint>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let (texture, buffer) = (call.get(texture)?, call.get(buffer)?);
        let &TilemuPlacedFootprint { Offset: offset, Footprint: rows } = required(footprint, "footprint")?;
        rows.check(&texture)?;
        let columns = u64::from(x)..u64::from(x) + u64::from(rows.Width);
        let area =
            Area::from_box(subresource, columns, y..y.saturating_add(rows.Height), z..z.saturating_add(1));
        require!(y.max(z) < u32::MAX, "a texture has no row {y} at depth {z}");
        Ok(call.device.copy_texels_from_buffer(&texture, area, &buffer, offset, rows.RowPitch.into())?)
    })
}

/// Direct3D 12's CopyTextureRegion to the top left of a footprint in a buffer. A NULL box is the whole
/// subresource.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_copy_texture_to_buffer_at(
    device: TilemuDevice,
    buffer: TilemuResource,
    footprint: Option<&TilemuPlacedFootprint>,
    texture: TilemuResource,
    subresource: u32,
    bounds: Option<&TilemuBox>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let (texture, buffer, area) = (call.get(texture)?, call.get(buffer)?, area(subresource, bounds));
        let &TilemuPlacedFootprint { Offset: offset, Footprint: rows } = required(footprint, "footprint")?;
        let (format, copied) = (rows.check(&texture)?, Rows::of_area(texture.tiling(), &area));
        let blocks = |texels: u32| u64::from(texels.div_ceil(format.block_size()));
        let row_bytes = blocks(rows.Width) * u64::from(format.element_bytes().unwrap_or(0));
        require!(
            copied.row_bytes == 0 || (copied.row_bytes <= row_bytes && copied.count <= blocks(rows.Height)),
            "the box is larger than the footprint of {}x{} texels",
            rows.Width,
            rows.Height
        );
        Ok(call.device.copy_texels_to_buffer(&buffer, offset, rows.RowPitch.into(), &texture, area)?)
    })
}
