//! Direct3D 12's creation calls.

use tilemu::{
    Api, BindFlags, BufferDesc, Capabilities, CpuAccess, Dimension, HeapFlags, InvalidArgument, MiscFlags,
    PoolDesc, TILE_BYTES, TextureDesc, Usage,
};

use crate::{
    Text, TilemuDevice, TilemuPool, TilemuResource, TilemuResult, TilemuSite,
    constants::*,
    d3d::*,
    instance::create,
    pointers::{Out, required},
    status::{Outcome, require},
};

const SMALL_ALIGNMENT: u64 = 4096;
const MULTISAMPLED_HEAP_ALIGNMENT: u64 = 4 << 20;

fn check_d3d12(capabilities: &Capabilities) -> Outcome {
    // On Direct3D 11 a second heap would drop the first one's mappings, and every report would mislead.
    require!(capabilities.api == Api::D3D12, "this call needs a device whose `api` is TILEMU_API_D3D12");
    Ok(())
}

/// Direct3D 12's CreateHeap. Its `Flags` say which kinds of resource it may hold.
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
        check_d3d12(call.device.capabilities())?;
        let alignment = desc.Alignment;
        require!(
            matches!(alignment, 0 | TILE_BYTES | MULTISAMPLED_HEAP_ALIGNMENT),
            "Alignment is 0, {TILE_BYTES} or {MULTISAMPLED_HEAP_ALIGNMENT}, not {alignment}"
        );
        let kind = desc.Properties.Type;
        require!((1..=5).contains(&kind), "Properties.Type is a D3D12_HEAP_TYPE from 1 to 5, not {kind}");
        let heap = PoolDesc::bytes(desc.SizeInBytes).heap_flags(HeapFlags::from_bits_retain(desc.Flags));
        Ok(call.device.create_tile_pool(&label.or("heap"), heap)?)
    })
}

impl TilemuResourceDesc {
    /// The rules about what `tilemu`'s own descriptions do not hold.
    fn check(&self) -> Outcome {
        let has = |flags| self.Flags & flags != 0;
        let is_depth = has(TILEMU_RESOURCE_FLAG_ALLOW_DEPTH_STENCIL);
        let (is_buffer, is_multisampled) =
            (self.Dimension == TILEMU_DIMENSION_BUFFER, self.SampleDesc.Count > 1);
        require!(
            is_depth || !has(TILEMU_RESOURCE_FLAG_DENY_SHADER_RESOURCE),
            "DENY_SHADER_RESOURCE needs ALLOW_DEPTH_STENCIL"
        );
        require!(
            !has(TILEMU_RESOURCE_FLAG_ALLOW_SIMULTANEOUS_ACCESS)
                || !(is_buffer || is_depth || is_multisampled),
            "ALLOW_SIMULTANEOUS_ACCESS is not for a buffer, a depth target or a multisampled texture"
        );
        Ok(())
    }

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
        require!(unknown == 0, "the resource cannot take the Flags {unknown:#x}");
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

    fn texture(&self) -> Outcome<TextureDesc> {
        let dimension = [Dimension::Texture1D, Dimension::Texture2D, Dimension::Texture3D]
            .into_iter()
            .find(|&dimension| dimension as u32 == self.Dimension)
            .ok_or(InvalidArgument::UnknownValue { what: "resource dimension", value: self.Dimension })?;
        let (width, bind) = (self.Width, self.bind()?);
        require!(width <= u32::MAX.into(), "a texture cannot be {width} texels wide");
        Ok(TextureDesc::new(self.Format.try_into()?, width as u32, self.Height)
            .dimension(dimension)
            .mip_levels(self.MipLevels.into())
            .array_size(self.DepthOrArraySize.into())
            .samples(self.SampleDesc.Count)
            .quality(self.SampleDesc.Quality)
            .bind(bind)
            // Direct3D 12 leaves LOD clamps and cubes to views, so they are allowed wherever they can be.
            .misc(MiscFlags::RESOURCE_CLAMP))
    }

    fn reserved_texture(&self, capabilities: &Capabilities) -> Outcome<TextureDesc> {
        let (texture, layout) = (self.texture()?, self.Layout);
        require!(
            layout == TILEMU_LAYOUT_64KB_UNDEFINED_SWIZZLE,
            "a reserved texture's Layout is 64KB_UNDEFINED_SWIZZLE, which is 2, not {layout}"
        );
        let cube = texture.misc(MiscFlags::TEXTURECUBE);
        Ok(if capabilities.tiling(cube).is_ok() { cube } else { texture })
    }

    fn committed_texture(&self, capabilities: &Capabilities) -> Outcome<TextureDesc> {
        let (texture, layout, alignment) = (self.texture()?, self.Layout, self.Alignment);
        require!(
            matches!(layout, TILEMU_LAYOUT_UNKNOWN | TILEMU_LAYOUT_64KB_UNDEFINED_SWIZZLE),
            "a committed texture's Layout is UNKNOWN or 64KB_UNDEFINED_SWIZZLE, which are 0 and 2, not {layout}"
        );
        require!(
            matches!(alignment, 0 | SMALL_ALIGNMENT | TILE_BYTES | MULTISAMPLED_HEAP_ALIGNMENT),
            "Alignment is 0, {SMALL_ALIGNMENT}, {TILE_BYTES} or {MULTISAMPLED_HEAP_ALIGNMENT}, not {alignment}"
        );
        // Its format, slices and samples can make a cube if a tiled texture of whole tiles can have them.
        let mut probe = texture.mip_levels(1).misc(MiscFlags::TEXTURECUBE);
        (probe.width, probe.height) = (512, 512);
        let can_be_cube = texture.width == texture.height && capabilities.tiling(probe).is_ok();
        Ok(if can_be_cube { texture.misc(MiscFlags::TEXTURECUBE) } else { texture })
    }

    fn check_tile_alignment(&self, what: &str) -> Outcome {
        let alignment = self.Alignment;
        require!(
            matches!(alignment, 0 | TILE_BYTES),
            "a {what}'s Alignment is 0 or {TILE_BYTES}, not {alignment}"
        );
        Ok(())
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
        check_d3d12(device.capabilities())?;
        desc.check_tile_alignment("reserved resource")?;
        desc.check()?;
        Ok(match desc.Dimension {
            TILEMU_DIMENSION_BUFFER => device.create_buffer(&label.or("buffer"), desc.buffer()?)?,
            _ => {
                device.create_texture(&label.or("texture"), desc.reserved_texture(device.capabilities())?)?
            }
        })
    })
}

/// Direct3D 12's CreateCommittedResource, which also stands for a placed resource that nothing aliases: an untiled
/// resource, whose memory starts undefined. The heap's `Type` is DEFAULT, or for a buffer UPLOAD or READBACK.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_create_committed_resource_at(
    device: TilemuDevice,
    heap: Option<&TilemuHeapProperties>,
    desc: Option<&TilemuResourceDesc>,
    label: Text<'_>,
    resource: Out<'_, TilemuResource>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    create(device, resource, site, |call| {
        let (kind, desc, device) = (required(heap, "heap")?.Type, required(desc, "desc")?, &call.device);
        check_d3d12(device.capabilities())?;
        desc.check()?;
        if desc.Dimension != TILEMU_DIMENSION_BUFFER {
            require!(
                kind == TILEMU_HEAP_TYPE_DEFAULT,
                "a texture's heap Type is DEFAULT, which is 1, not {kind}"
            );
            return Ok(device.create_untiled_texture(
                &label.or("texture"),
                desc.committed_texture(device.capabilities())?,
            )?);
        }
        desc.check_tile_alignment("buffer")?;
        let buffer = desc.buffer()?;
        let buffer = match kind {
            TILEMU_HEAP_TYPE_DEFAULT => buffer,
            TILEMU_HEAP_TYPE_UPLOAD => buffer.usage(Usage::Dynamic).cpu_access(CpuAccess::WRITE),
            TILEMU_HEAP_TYPE_READBACK => buffer
                .usage(Usage::Staging)
                .cpu_access(CpuAccess::all())
                .bind(buffer.bind - BindFlags::SHADER_RESOURCE),
            value => {
                Err(InvalidArgument::UnknownValue { what: "heap type that is emulated: 1, 2 or 3", value })?
            }
        };
        Ok(device.create_untiled_buffer(&label.or("buffer"), buffer)?)
    })
}
