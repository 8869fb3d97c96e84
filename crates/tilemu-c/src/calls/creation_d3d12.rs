//! Direct3D 12's creation calls.

use tilemu::{
    Api, BindFlags, BufferDesc, Capabilities, Dimension, HeapFlags, InvalidArgument, MiscFlags, PoolDesc,
    TILE_BYTES, TextureDesc,
};

use crate::{
    Text, TilemuDevice, TilemuPool, TilemuResource, TilemuResult, TilemuSite,
    constants::*,
    d3d::*,
    instance::create,
    pointers::{Out, required},
    status::{Outcome, require},
};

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
        let (alignment, has) = (self.Alignment, |flags| self.Flags & flags != 0);
        require!(
            matches!(alignment, 0 | TILE_BYTES),
            "a reserved resource's Alignment is 0 or {TILE_BYTES}, not {alignment}"
        );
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
        let texture = TextureDesc::new(self.Format.try_into()?, width as u32, self.Height)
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
        check_d3d12(device.capabilities())?;
        desc.check()?;
        Ok(match desc.Dimension {
            TILEMU_DIMENSION_BUFFER => device.create_buffer(&label.or("buffer"), desc.buffer()?)?,
            _ => device.create_texture(&label.or("texture"), desc.texture(device.capabilities())?)?,
        })
    })
}
