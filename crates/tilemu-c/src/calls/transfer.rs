//! Uploads, readbacks and copies.

use std::{borrow::Cow, ffi::c_void};

use tilemu::{Area, Corner, Device, Resource};

use crate::{
    TilemuDevice, TilemuResource, TilemuResult, TilemuSite,
    constants::*,
    d3d::*,
    instance::{Call, call},
    pointers::CallerBytes,
    readback::{Rows, receive},
    status::{Outcome, require},
};

/// The caller's memory, which stands for an untiled buffer. See `tilemu_memory`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct TilemuMemory {
    /// Its first byte, or `TILEMU_NO_DATA`.
    pub data: *mut c_void,
    /// Its size in bytes. It is checked even with `TILEMU_NO_DATA`.
    pub size: u64,
}

impl TilemuMemory {
    fn bytes(self, offset: u64, needed: u64) -> Outcome<CallerBytes> {
        let (size, bytes) = (self.size, CallerBytes { start: self.data, bytes: needed, row_pitch: 0 });
        require!(!self.data.is_null(), "the buffer's `data` is NULL");
        require!(
            offset.checked_add(needed).is_some_and(|end| end <= size),
            "the buffer has {size} bytes, but the call needs {needed} from offset {offset}"
        );
        let start = if bytes.is_no_data() { self.data } else { self.data.wrapping_byte_add(offset as usize) };
        Ok(CallerBytes { start, ..bytes })
    }
}

/// CopyTiles, of either API. With neither direction in `flags` it copies to the buffer.
/// Each tile takes 65536 bytes there, row by row at the full width of a tile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_copy_tiles_at(
    device: TilemuDevice,
    resource: TilemuResource,
    start: Option<&TilemuCoordinate>,
    size: Option<&TilemuRegionSize>,
    buffer: TilemuMemory,
    buffer_offset: u64,
    flags: u32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let (resource, region) = (call.get(resource)?, region(start, size)?);
        let (device, is_upload) = call.with_tile_copy_flags(flags)?;
        let bytes = buffer.bytes(buffer_offset, resource.tiling().region_bytes(region).unwrap_or(0))?;
        if is_upload {
            // SAFETY: the bytes lie inside the caller's buffer.
            Ok(device.update_tiles(&resource, region, unsafe { bytes.data() }?)?)
        } else {
            // SAFETY: the bytes lie inside the caller's buffer.
            unsafe {
                receive(&device, bytes, Rows::one(bytes.bytes), |sink| {
                    device.read_tiles_into(&resource, region, sink)
                })
            }
        }
    })
}

/// UpdateTiles. `data` is laid out as for `tilemu_copy_tiles`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_update_tiles_at(
    device: TilemuDevice,
    resource: TilemuResource,
    start: Option<&TilemuCoordinate>,
    size: Option<&TilemuRegionSize>,
    data: *const c_void,
    flags: u32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let (resource, region) = (call.get(resource)?, region(start, size)?);
        let bytes = resource.tiling().region_bytes(region).unwrap_or(0);
        // SAFETY: Direct3D reads the same bytes.
        let data = unsafe { CallerBytes { start: data, bytes, row_pitch: 0 }.data() }?;
        Ok(call.with_flags(flags, 0)?.update_tiles(&resource, region, data)?)
    })
}

/// UpdateSubresource, which also stands for Direct3D 12's CopyTextureRegion and CopyBufferRegion from an
/// upload buffer. This is how packed mips are filled. A `row_pitch` of 0 means tightly packed rows;
/// `depth_pitch` is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_update_subresource_at(
    device: TilemuDevice,
    resource: TilemuResource,
    subresource: u32,
    bounds: Option<&TilemuBox>,
    data: *const c_void,
    row_pitch: u32,
    #[allow(unused_variables, reason = "no tiled texture has depth")] depth_pitch: u32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let (resource, area) = (call.get(resource)?, area(subresource, bounds));
        let pitch = (row_pitch != 0).then_some(row_pitch.into());
        let bytes = resource.tiling().area_bytes(&area, pitch).unwrap_or(0);
        // SAFETY: Direct3D reads the same bytes.
        let data = unsafe { CallerBytes { start: data, bytes, row_pitch }.data() }?;
        Ok(call.device.update_subresource(&resource, area, data)?)
    })
}

/// Reads a subresource or a box of it, as a shader or a copy to the CPU would, into the `size` bytes at
/// `data`. A `row_pitch` of 0 means tightly packed rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_read_at(
    device: TilemuDevice,
    resource: TilemuResource,
    subresource: u32,
    bounds: Option<&TilemuBox>,
    data: *mut c_void,
    size: u64,
    row_pitch: u32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let memory = CallerBytes { start: data, bytes: size, row_pitch };
        // SAFETY: the caller gives the memory's size.
        unsafe { call.read(&call.get(resource)?, area(subresource, bounds), memory) }
    })
}

/// CopySubresourceRegion, which also stands for Direct3D 12's CopyTextureRegion between textures.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_copy_subresource_region_at(
    device: TilemuDevice,
    destination: TilemuResource,
    destination_subresource: u32,
    x: u32,
    y: u32,
    z: u32,
    source: TilemuResource,
    source_subresource: u32,
    bounds: Option<&TilemuBox>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let to = Corner::from_xyz(destination_subresource, x.into(), y, z);
        let from = area(source_subresource, bounds);
        Ok(call.device.copy_subresource_region(&call.get(destination)?, to, &call.get(source)?, from)?)
    })
}

/// Direct3D 12's CopyBufferRegion, whose offsets may pass 4 GiB.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_copy_buffer_region_at(
    device: TilemuDevice,
    destination: TilemuResource,
    destination_offset: u64,
    source: TilemuResource,
    source_offset: u64,
    size: u64,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let (to, from) = (call.buffer(destination)?, call.buffer(source)?);
        let range = byte_range(source_offset, size)?;
        Ok(call.device.copy_subresource_region(&to, Corner::byte(destination_offset), &from, range)?)
    })
}

/// Writes `size` bytes of a buffer, at an offset that may pass 4 GiB.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_write_buffer_at(
    device: TilemuDevice,
    buffer: TilemuResource,
    offset: u64,
    data: *const c_void,
    size: u64,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        // SAFETY: the caller gives the memory's size.
        let data = unsafe { CallerBytes { start: data, bytes: size, row_pitch: 0 }.data() }?;
        Ok(call.device.update_subresource(&call.buffer(buffer)?, byte_range(offset, size)?, data)?)
    })
}

/// Reads `size` bytes of a buffer, at an offset that may pass 4 GiB.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_read_buffer_at(
    device: TilemuDevice,
    buffer: TilemuResource,
    offset: u64,
    data: *mut c_void,
    size: u64,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let memory = CallerBytes { start: data, bytes: size, row_pitch: 0 };
        // SAFETY: the caller gives the memory's size.
        unsafe { call.read(&call.buffer(buffer)?, byte_range(offset, size)?, memory) }
    })
}

/// CopyResource.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_copy_resource_at(
    device: TilemuDevice,
    destination: TilemuResource,
    source: TilemuResource,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| Ok(call.device.copy_resource(&call.get(destination)?, &call.get(source)?)?))
}

impl Call<'_> {
    unsafe fn read(&self, resource: &Resource, area: Area, memory: CallerBytes) -> Outcome {
        let rows = Rows::of_area(resource.tiling(), &area);
        // SAFETY: passed on from the caller.
        unsafe { receive(&self.device, memory, rows, |sink| self.device.read_into(resource, area, sink)) }
    }

    /// The device with the flags of a CopyTiles, and whether that copies to the tiled resource.
    pub fn with_tile_copy_flags(&self, flags: u32) -> Outcome<(Cow<'_, Device>, bool)> {
        const DIRECTIONS: u32 = TILEMU_TILE_COPY_TO_RESOURCE | TILEMU_TILE_COPY_TO_BUFFER;
        let device = self.with_flags(flags, DIRECTIONS)?;
        require!(flags & DIRECTIONS != DIRECTIONS, "`flags` is {flags:#x}, which asks for both directions");
        Ok((device, flags & TILEMU_TILE_COPY_TO_RESOURCE != 0))
    }

    pub fn buffer(&self, handle: TilemuResource) -> Outcome<Resource> {
        let resource = self.get(handle)?;
        require!(resource.tiling().desc().is_buffer(), "{:?} is a texture, not a buffer", resource.label());
        Ok(resource)
    }
}
