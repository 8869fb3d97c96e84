//! Clears, and what draws and dispatches touch.

use std::ffi::c_void;

use tilemu::{ResourceDesc, Sink, Tiling};

use crate::{
    TilemuBox, TilemuDevice, TilemuResource, TilemuResult, TilemuSite,
    d3d::area,
    instance::call,
    pointers::{CallerBytes, array},
    readback::{Rows, receive},
};

/// Clears a render target, a depth target or an unordered-access resource to the `size` bytes of one
/// texel. The box is clipped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_clear_at(
    device: TilemuDevice,
    resource: TilemuResource,
    subresource: u32,
    bounds: Option<&TilemuBox>,
    texel: *const c_void,
    size: u32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        // SAFETY: the caller gives the texel's size.
        let texel = unsafe { array(texel.cast(), size as usize, "texel") }?;
        Ok(call.device.clear(&call.get(resource)?, area(subresource, bounds), texel)?)
    })
}

/// DiscardResource or DiscardView, for one subresource or a box of it: its contents become undefined. On
/// Direct3D 12 it readies a target for rendering, as a clear does.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_discard_at(
    device: TilemuDevice,
    resource: TilemuResource,
    subresource: u32,
    bounds: Option<&TilemuBox>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| Ok(call.device.discard(&call.get(resource)?, area(subresource, bounds))?))
}

/// Declares that a draw writes colour or depth to every texel of a box. The box is clipped, and `data`
/// is for what is left of it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_render_at(
    device: TilemuDevice,
    target: TilemuResource,
    subresource: u32,
    bounds: Option<&TilemuBox>,
    data: *const c_void,
    size: u64,
    row_pitch: u32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    let bytes = CallerBytes { start: data, bytes: size, row_pitch };
    call(device, site, |call| {
        // SAFETY: the caller gives the memory's size.
        Ok(call.device.render(&call.get(target)?, area(subresource, bounds), unsafe { bytes.data() }?)?)
    })
}

/// Declares that a shader writes a box through an unordered-access view. The box is clipped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_shader_write_at(
    device: TilemuDevice,
    resource: TilemuResource,
    subresource: u32,
    bounds: Option<&TilemuBox>,
    data: *const c_void,
    size: u64,
    row_pitch: u32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        // SAFETY: the caller gives the memory's size.
        let data = unsafe { CallerBytes { start: data, bytes: size, row_pitch }.data() }?;
        Ok(call.device.shader_write(&call.get(resource)?, area(subresource, bounds), data)?)
    })
}

/// Declares that a shader reads a box through an unordered-access view. The box is clipped.
/// For a shader-resource view, use `tilemu_read`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_shader_read_at(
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
        let (resource, memory) = (call.get(resource)?, CallerBytes { start: data, bytes: size, row_pitch });
        let inside = bounds.map(|bounds| clipped(resource.tiling(), subresource, bounds));
        let rows = Rows::of_area(resource.tiling(), &area(subresource, inside.as_ref()));
        let read = |sink: Sink<'_>| call.device.shader_read(&resource, area(subresource, bounds), sink);
        // SAFETY: the caller gives the memory's size.
        unsafe { receive(&call.device, memory, rows, read) }
    })
}

/// The part of a box that lies inside its subresource.
fn clipped(tiling: &Tiling, subresource: u32, bounds: &TilemuBox) -> TilemuBox {
    let mip = subresource % tiling.mip_levels();
    let [width, height] = match tiling.desc() {
        ResourceDesc::Buffer(buffer) => [buffer.bytes.try_into().unwrap_or(u32::MAX), 1],
        desc => desc.texture().map_or([0; 2], |it| [it.width, it.height].map(|side| (side >> mip).max(1))),
    };
    TilemuBox {
        right: bounds.right.min(width),
        bottom: bounds.bottom.min(height),
        back: bounds.back.min(1),
        ..*bounds
    }
}
