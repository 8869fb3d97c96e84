//! Creating and releasing pools, heaps and resources.

use std::borrow::Cow;

use tilemu::{
    Api, BindFlags, BufferDesc, Capabilities, CpuAccess, Dimension, Format, InvalidArgument, MiscFlags,
    PoolDesc, TILE_BYTES, TextureDesc,
};

use crate::{
    Text, TilemuDevice, TilemuPool, TilemuResource, TilemuResult, TilemuSite,
    d3d::*,
    instance::{call, create},
    pointers::{Out, required},
    status::{Outcome, require},
};

fn label_or<'a>(label: Text<'a>, kind: &'a str) -> Cow<'a, str> {
    label.get().unwrap_or(kind.into())
}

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
        Ok(call.device.create_tile_pool(&label_or(label, "pool"), pool)?)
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
        Ok(call.device.create_buffer(&label_or(label, "buffer"), buffer)?)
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
        Ok(call.device.create_texture(&label_or(label, "texture"), texture)?)
    })
}

/// What Direct3D 12's two descriptions have in common.
fn check_d3d12(capabilities: &Capabilities, alignment: u64) -> Outcome {
    // On Direct3D 11 a second heap would drop the first one's mappings, and every report would mislead.
    require!(capabilities.api == Api::D3D12, "this call needs a device whose `api` is TILEMU_API_D3D12");
    const MULTISAMPLED: u64 = 4 << 20;
    require!(
        matches!(alignment, 0 | TILE_BYTES | MULTISAMPLED),
        "Alignment is 0, {TILE_BYTES} or {MULTISAMPLED}, not {alignment}"
    );
    Ok(())
}

/// Direct3D 12's CreateHeap. Any heap serves any kind of resource, as on resource heap tier 2.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_create_heap_at(
    device: TilemuDevice,
    desc: Option<&TilemuHeapDesc>,
    label: Text<'_>,
    heap: Out<'_, TilemuPool>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    create(device, heap, site, |call| {
        let desc = required(desc, "desc")?;
        check_d3d12(call.device.capabilities(), desc.Alignment)?;
        let kind = desc.Properties.Type;
        require!((1..=5).contains(&kind), "Properties.Type is a D3D12_HEAP_TYPE from 1 to 5, not {kind}");
        Ok(call.device.create_tile_pool(&label_or(label, "heap"), PoolDesc::bytes(desc.SizeInBytes))?)
    })
}

impl TilemuResourceDesc {
    fn bind(&self) -> Outcome<BindFlags> {
        // ALLOW_CROSS_ADAPTER, ALLOW_SIMULTANEOUS_ACCESS and RAYTRACING_ACCELERATION_STRUCTURE.
        const WITHOUT_EFFECT: u32 = 0x130;
        let meanings = [
            (TILEMU_RESOURCE_FLAG_ALLOW_RENDER_TARGET, BindFlags::RENDER_TARGET),
            (TILEMU_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL, BindFlags::DEPTH_STENCIL),
            (TILEMU_RESOURCE_FLAG_ALLOW_UNORDERED_ACCESS, BindFlags::UNORDERED_ACCESS),
            (TILEMU_RESOURCE_FLAG_DENY_SHADER_RESOURCE, BindFlags::SHADER_RESOURCE),
        ];
        let unknown = meanings.iter().fold(self.Flags & !WITHOUT_EFFECT, |rest, (flag, _)| rest & !flag);
        require!(unknown == 0, "a reserved resource cannot take the Flags {unknown:#x}");
        let set = meanings.into_iter().filter(|(flag, _)| self.Flags & flag != 0);
        Ok(set.fold(BindFlags::SHADER_RESOURCE, |bind, (_, toggled)| bind ^ toggled))
    }

    fn buffer(&self) -> Outcome<BufferDesc> {
        let samples = (self.SampleDesc.Count, self.SampleDesc.Quality);
        let fixed = (self.Height, self.DepthOrArraySize, self.MipLevels, self.Format, samples, self.Layout);
        let expected = (1, 1, 1, 0, (1, 0), TILEMU_LAYOUT_ROW_MAJOR);
        require!(
            fixed == expected,
            "a buffer's Height, DepthOrArraySize, MipLevels, Format, SampleDesc and Layout are \
             {expected:?}, not {fixed:?}"
        );
        Ok(BufferDesc::bytes(self.Width).bind(self.bind()?))
    }

    fn texture(&self, capabilities: &Capabilities) -> Outcome<TextureDesc> {
        let dimension = [Dimension::Texture1D, Dimension::Texture2D, Dimension::Texture3D]
            .into_iter()
            .find(|&dimension| dimension as u32 == self.Dimension)
            .ok_or(InvalidArgument::UnknownValue { what: "resource dimension", value: self.Dimension })?;
        let (layout, width, bind) = (self.Layout, self.Width, self.bind()?);
        require!(
            layout == TILEMU_LAYOUT_64KB_UNDEFINED_SWIZZLE,
            "a reserved texture's Layout is 64KB_UNDEFINED_SWIZZLE, which is 2, not {layout}"
        );
        require!(width <= u32::MAX.into(), "a texture cannot be {width} texels wide");
        // Shaders may see a depth format here, where Direct3D 11 needs its typeless parent.
        let format = match Format::try_from(self.Format)? {
            depth @ (Format::D16_UNORM | Format::D32_FLOAT) if bind.contains(BindFlags::SHADER_RESOURCE) => {
                depth.family()
            }
            format => format,
        };
        let texture = TextureDesc::new(format, width as u32, self.Height)
            .dimension(dimension)
            .mip_levels(self.MipLevels.into())
            .array_size(self.DepthOrArraySize.into())
            .samples(self.SampleDesc.Count)
            .quality(self.SampleDesc.Quality)
            .bind(bind)
            // Direct3D 12 leaves LOD clamps and cubes to views, so allow them wherever they can be.
            .misc(MiscFlags::RESOURCE_CLAMP);
        let cube = texture.misc(MiscFlags::TEXTURECUBE);
        Ok(if capabilities.tiling(cube).is_ok() { cube } else { texture })
    }
}

/// Direct3D 12's CreateReservedResource. Resource states are not modelled.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_create_reserved_resource_at(
    device: TilemuDevice,
    desc: Option<&TilemuResourceDesc>,
    label: Text<'_>,
    resource: Out<'_, TilemuResource>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    create(device, resource, site, |call| {
        let (desc, device) = (required(desc, "desc")?, &call.device);
        check_d3d12(device.capabilities(), desc.Alignment)?;
        Ok(match desc.Dimension {
            TILEMU_DIMENSION_BUFFER => device.create_buffer(&label_or(label, "buffer"), desc.buffer()?)?,
            _ => device.create_texture(&label_or(label, "texture"), desc.texture(device.capabilities())?)?,
        })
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
