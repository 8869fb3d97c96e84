//! Clears, and what draws and dispatches touch.

use std::ffi::c_void;

use crate::{
    TilemuBox, TilemuDevice, TilemuResource, TilemuResult, TilemuSite,
    d3d::area,
    instance::call,
    pointers::{CallerBytes, array},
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
        // SAFETY: the caller gives the memory's size.
        let sink = unsafe { CallerBytes { start: data, bytes: size, row_pitch }.sink() }?;
        Ok(call.device.shader_read(&call.get(resource)?, area(subresource, bounds), sink)?)
    })
}
