//! Direct3D 11's creation calls, and the later life of pools, heaps and resources.

use tilemu::{BindFlags, BufferDesc, CpuAccess, MiscFlags, PoolDesc, TextureDesc};

use crate::{
    Text, TilemuDevice, TilemuPool, TilemuResource, TilemuResult, TilemuSite,
    d3d::*,
    instance::{call, create},
    pointers::{Out, required},
    status::{Outcome, require},
};

/// Copies the usage and flags that every Direct3D 11 description has, for an object of this kind.
macro_rules! with_d3d11_flags {
    ($converted:expr, $desc:expr, $kind:expr) => {{
        let misc = MiscFlags::from_bits_retain($desc.MiscFlags);
        check_kind(misc, $kind)?;
        $converted
            .usage($desc.Usage.try_into()?)
            .bind(BindFlags::from_bits_retain($desc.BindFlags))
            .cpu_access(CpuAccess::from_bits_retain($desc.CPUAccessFlags))
            .misc(misc)
    }};
}

const UNTILED: MiscFlags = MiscFlags::empty();

/// `kind` is TILE_POOL, TILED or `UNTILED`.
fn check_kind(misc: MiscFlags, kind: MiscFlags) -> Outcome {
    let hint = if kind == MiscFlags::TILED {
        "; an untiled resource has a `tilemu_create_untiled_` call"
    } else {
        ""
    };
    require!(misc.contains(kind), "MiscFlags must have {kind}, but is {misc}{hint}");
    require!(
        kind != UNTILED || !misc.contains(MiscFlags::TILED),
        "an untiled resource's MiscFlags cannot have TILED"
    );
    Ok(())
}

unsafe fn buffer_desc(desc: Option<&TilemuBufferDesc>, kind: MiscFlags) -> Outcome<BufferDesc> {
    let desc = required(desc, "desc")?;
    let mut buffer = with_d3d11_flags!(BufferDesc::bytes(desc.ByteWidth.into()), desc, kind);
    if buffer.misc.contains(MiscFlags::BUFFER_STRUCTURED) {
        // SAFETY: whoever asks for a structured buffer sets its stride.
        buffer.stride = unsafe { desc.StructureByteStride.assume_init() };
    }
    Ok(buffer)
}

fn texture_desc(desc: Option<&TilemuTexture2DDesc>, kind: MiscFlags) -> Outcome<TextureDesc> {
    let desc = required(desc, "desc")?;
    let texture = TextureDesc::new(desc.Format.try_into()?, desc.Width, desc.Height)
        .mip_levels(desc.MipLevels)
        .array_size(desc.ArraySize)
        .samples(desc.SampleDesc.Count)
        .quality(desc.SampleDesc.Quality);
    Ok(with_d3d11_flags!(texture, desc, kind))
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
        // SAFETY: the description is one that Direct3D could read.
        let desc = unsafe { buffer_desc(desc, MiscFlags::TILED) }?;
        Ok(call.device.create_buffer(&label.or("buffer"), desc)?)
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
        Ok(call.device.create_texture(&label.or("texture"), texture_desc(desc, MiscFlags::TILED)?)?)
    })
}

/// Direct3D 11's CreateBuffer, for a buffer with memory of its own. That starts undefined.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_create_untiled_buffer_at(
    device: TilemuDevice,
    desc: Option<&TilemuBufferDesc>,
    label: Text<'_>,
    resource: Out<'_, TilemuResource>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    create(device, resource, site, |call| {
        // SAFETY: the description is one that Direct3D could read.
        let desc = unsafe { buffer_desc(desc, UNTILED) }?;
        Ok(call.device.create_untiled_buffer(&label.or("buffer"), desc)?)
    })
}

/// Direct3D 11's CreateTexture2D, for a texture with memory of its own. That starts undefined.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_create_untiled_texture2d_at(
    device: TilemuDevice,
    desc: Option<&TilemuTexture2DDesc>,
    label: Text<'_>,
    resource: Out<'_, TilemuResource>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    create(device, resource, site, |call| {
        Ok(call.device.create_untiled_texture(&label.or("texture"), texture_desc(desc, UNTILED)?)?)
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

/// Declares a pool tile to be a dummy, for the rules dummy-read and dummy-write, until its last mapping goes.
/// A tile that REUSE_SINGLE_TILE gives to several tiles is one already.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_mark_dummy_at(
    device: TilemuDevice,
    pool: TilemuPool,
    tile: u32,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| Ok(call.device.mark_dummy(&call.get(pool)?, tile)?))
}

/// Declares a pool tile to be scratch: it absorbs writes, and nobody relies on its contents.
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

/// The last Release of a resource. As with a heap, it succeeds even if it is reported as released-in-flight.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_release_resource_at(
    device: TilemuDevice,
    resource: TilemuResource,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| call.take(resource).map(|resource| resource.release_at(call.site.clone())))
}
