//! Direct3D 11's creation calls, and the later life of pools, heaps and resources.

use tilemu::{BindFlags, BufferDesc, CpuAccess, MiscFlags, PoolDesc, TextureDesc};

use crate::{
    Text, TilemuDevice, TilemuPool, TilemuResource, TilemuResult, TilemuSite,
    d3d::*,
    instance::{call, create},
    pointers::{Out, required},
    status::require,
};

/// Copies the usage and flags that every Direct3D 11 description has. `MiscFlags` must include `$kind`.
macro_rules! with_d3d11_flags {
    ($converted:expr, $desc:expr, $kind:expr) => {{
        let misc = MiscFlags::from_bits_retain($desc.MiscFlags);
        require!(misc.contains($kind), "MiscFlags must have {}, but is {misc}", $kind);
        $converted
            .usage($desc.Usage.try_into()?)
            .bind(BindFlags::from_bits_retain($desc.BindFlags))
            .cpu_access(CpuAccess::from_bits_retain($desc.CPUAccessFlags))
            .misc(misc)
    }};
}

/// Direct3D 11's CreateBuffer, for a description with `TILEMU_MISC_TILE_POOL`. Reports call the pool by
/// `label`, which may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_create_tile_pool_at(
    device: TilemuDevice,
    desc: Option<&TilemuBufferDesc>,
    label: Text<'_>,
    pool: Out<'_, TilemuPool>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    create(device, pool, site, |call| {
        let desc = required(desc, "desc")?;
        let pool = with_d3d11_flags!(PoolDesc::bytes(desc.ByteWidth.into()), desc, MiscFlags::TILE_POOL);
        Ok(call.device.create_tile_pool(&label.or("pool"), pool)?)
    })
}

/// Direct3D 11's CreateBuffer, for a description with `TILEMU_MISC_TILED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_create_buffer_at(
    device: TilemuDevice,
    desc: Option<&TilemuBufferDesc>,
    label: Text<'_>,
    resource: Out<'_, TilemuResource>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    create(device, resource, site, |call| {
        let desc = required(desc, "desc")?;
        let mut buffer = with_d3d11_flags!(BufferDesc::bytes(desc.ByteWidth.into()), desc, MiscFlags::TILED);
        if buffer.misc.contains(MiscFlags::BUFFER_STRUCTURED) {
            // SAFETY: whoever asks for a structured buffer sets its stride.
            buffer.stride = unsafe { desc.StructureByteStride.assume_init() };
        }
        Ok(call.device.create_buffer(&label.or("buffer"), buffer)?)
    })
}

/// Direct3D 11's CreateTexture2D, for a description with `TILEMU_MISC_TILED`.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_create_texture2d_at(
    device: TilemuDevice,
    desc: Option<&TilemuTexture2DDesc>,
    label: Text<'_>,
    resource: Out<'_, TilemuResource>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    create(device, resource, site, |call| {
        let desc = required(desc, "desc")?;
        let texture = TextureDesc::new(desc.Format.try_into()?, desc.Width, desc.Height)
            .mip_levels(desc.MipLevels)
            .array_size(desc.ArraySize)
            .samples(desc.SampleDesc.Count)
            .quality(desc.SampleDesc.Quality);
        let texture = with_d3d11_flags!(texture, desc, MiscFlags::TILED);
        Ok(call.device.create_texture(&label.or("texture"), texture)?)
    })
}

/// SetPrivateData with a debug name, or SetName: later reports call the resource by `label`.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_set_resource_label_at(
    device: TilemuDevice,
    resource: TilemuResource,
    label: Text<'_>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        Ok(call.device.set_label(&call.get(resource)?, &required(label.get(), "label")?)?)
    })
}

/// The same for a pool or a heap.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_set_pool_label_at(
    device: TilemuDevice,
    pool: TilemuPool,
    label: Text<'_>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        Ok(call.device.set_pool_label(&call.get(pool)?, &required(label.get(), "label")?)?)
    })
}

/// ResizeTilePool.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_resize_tile_pool_at(
    device: TilemuDevice,
    pool: TilemuPool,
    bytes: u64,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| Ok(call.device.resize_tile_pool(&call.get(pool)?, bytes)?))
}

/// Declares a pool tile to be a dummy that absorbs writes, and whose contents nobody relies on.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_mark_scratch_at(
    device: TilemuDevice,
    pool: TilemuPool,
    tile: u32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| Ok(call.device.mark_scratch(&call.get(pool)?, tile)?))
}

/// The last Release of a pool or a heap. Mappings keep a pool's tiles alive, but not a heap's.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_release_pool_at(
    device: TilemuDevice,
    pool: TilemuPool,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| call.take(pool).map(|pool| pool.release_at(call.site.clone())))
}

/// The last Release of a resource.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_release_resource_at(
    device: TilemuDevice,
    resource: TilemuResource,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| call.take(resource).map(|resource| resource.release_at(call.site.clone())))
}
