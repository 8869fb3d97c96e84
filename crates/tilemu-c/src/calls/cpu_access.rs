//! Map. A call stands for a Map, one box that the CPU writes or reads, and the Unmap: a pointer would not tell which
//! bytes were touched, and the rules need to know.

use std::ffi::c_void;

use tilemu::{Api, Area, CpuAccess, MapMode, Resource, ResourceDesc};

use crate::{
    TilemuBox, TilemuDevice, TilemuResource, TilemuResult, TilemuSite,
    constants::*,
    d3d::{area, byte_range},
    instance::{Call, call},
    pointers::CallerBytes,
    readback::{Rows, receive},
    status::{Failure, Outcome, require},
};

impl Call<'_> {
    /// The mode of a Map whose purpose is `access`, which is READ or WRITE.
    fn map_mode(&self, resource: &Resource, map_type: u32, access: CpuAccess) -> Outcome<MapMode> {
        let (mode, offered) = match (self.device.capabilities().api, map_type) {
            (Api::D3D12, TILEMU_MAP_TYPE_D3D12) => return Ok(MapMode::NoWait),
            (Api::D3D11, TILEMU_MAP_TYPE_READ) => (MapMode::Wait, CpuAccess::READ),
            (Api::D3D11, TILEMU_MAP_TYPE_WRITE) => (MapMode::Wait, CpuAccess::WRITE),
            (Api::D3D11, TILEMU_MAP_TYPE_READ_WRITE) => (MapMode::Wait, CpuAccess::READ | CpuAccess::WRITE),
            (Api::D3D11, TILEMU_MAP_TYPE_WRITE_DISCARD) => (MapMode::Discard, CpuAccess::WRITE),
            (Api::D3D11, TILEMU_MAP_TYPE_WRITE_NO_OVERWRITE) => (MapMode::NoWait, CpuAccess::WRITE),
            _ => Err(Failure::Argument(format!(
                "`map_type` is a D3D11_MAP from 1 to 5 on Direct3D 11, and 0 on Direct3D 12, not {map_type}"
            )))?,
        };
        require!(offered.contains(access), "a `map_type` of {map_type} gives no {access} access");
        let flags = match resource.tiling().desc() {
            ResourceDesc::Buffer(buffer) => buffer.cpu_access,
            desc => desc.texture().map_or(CpuAccess::empty(), |texture| texture.cpu_access),
        };
        // The device checks the access that is made, and knows nothing of the other half of READ_WRITE.
        require!(
            flags.contains(offered - access),
            "READ_WRITE needs both CPU access flags, and these are {flags}"
        );
        Ok(mode)
    }

    unsafe fn cpu_write(
        &self,
        resource: &Resource,
        area: Area,
        map_type: u32,
        memory: CallerBytes,
    ) -> Outcome {
        let mode = self.map_mode(resource, map_type, CpuAccess::WRITE)?;
        // SAFETY: passed on from the caller.
        Ok(self.device.cpu_write(resource, area, unsafe { memory.data() }?, mode)?)
    }

    unsafe fn cpu_read(
        &self,
        resource: &Resource,
        area: Area,
        map_type: u32,
        memory: CallerBytes,
    ) -> Outcome {
        let (mode, rows) =
            (self.map_mode(resource, map_type, CpuAccess::READ)?, Rows::of_area(resource.tiling(), &area));
        // SAFETY: passed on from the caller.
        unsafe {
            receive(&self.device, memory, rows, |sink| self.device.cpu_read_into(resource, area, sink, mode))
        }
    }
}

/// Map of an untiled resource, a write of one box from the `size` bytes at `data`, and Unmap. `map_type` is one
/// of `TILEMU_MAP_TYPE_*`. After WRITE_DISCARD, write further boxes of the same Map with WRITE_NO_OVERWRITE.
/// A `row_pitch` of 0 means tightly packed rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_cpu_write_at(
    device: TilemuDevice,
    resource: TilemuResource,
    subresource: u32,
    map_type: u32,
    bounds: Option<&TilemuBox>,
    data: *const c_void,
    size: u64,
    row_pitch: u32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    let memory = CallerBytes { start: data, bytes: size, row_pitch };
    // SAFETY: the caller gives the memory's size.
    call(device, site, |call| unsafe {
        call.cpu_write(&call.get(resource)?, area(subresource, bounds), map_type, memory)
    })
}

/// Map of an untiled resource, a read of one box into the `size` bytes at `data`, and Unmap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_cpu_read_at(
    device: TilemuDevice,
    resource: TilemuResource,
    subresource: u32,
    map_type: u32,
    bounds: Option<&TilemuBox>,
    data: *mut c_void,
    size: u64,
    row_pitch: u32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    let memory = CallerBytes { start: data, bytes: size, row_pitch };
    // SAFETY: the caller gives the memory's size.
    call(device, site, |call| unsafe {
        call.cpu_read(&call.get(resource)?, area(subresource, bounds), map_type, memory)
    })
}

/// `tilemu_cpu_write` for `size` bytes of a buffer, such as a slot of an upload ring.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_cpu_write_buffer_at(
    device: TilemuDevice,
    buffer: TilemuResource,
    map_type: u32,
    offset: u64,
    data: *const c_void,
    size: u64,
    site: TilemuSite<'_>,
) -> TilemuResult {
    let memory = CallerBytes { start: data, bytes: size, row_pitch: 0 };
    // SAFETY: the caller gives the memory's size.
    call(device, site, |call| unsafe {
        call.cpu_write(&call.buffer(buffer)?, byte_range(offset, size)?, map_type, memory)
    })
}

/// `tilemu_cpu_read` for `size` bytes of a buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_cpu_read_buffer_at(
    device: TilemuDevice,
    buffer: TilemuResource,
    map_type: u32,
    offset: u64,
    data: *mut c_void,
    size: u64,
    site: TilemuSite<'_>,
) -> TilemuResult {
    let memory = CallerBytes { start: data, bytes: size, row_pitch: 0 };
    // SAFETY: the caller gives the memory's size.
    call(device, site, |call| unsafe {
        call.cpu_read(&call.buffer(buffer)?, byte_range(offset, size)?, map_type, memory)
    })
}
