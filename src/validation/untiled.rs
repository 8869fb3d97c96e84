//! What the runtime rejects of untiled resources and of Map.

use super::description::{
    check_cube, check_extent, check_multisampling, check_structure, check_texture_binds,
};
use crate::{
    layout::{Profile, Tiling},
    report::Result,
    types::{
        Api, BindFlags, BufferDesc, CpuAccess, Dimension, InvalidArgument, Limit, MAX_ADDRESS_SPACE, MapMode,
        MiscFlags, ResourceDesc, TextureDesc, Tier, Usage, require,
    },
};

/// An untiled resource is laid out in standard tiles too, with no tail.
pub(crate) fn untiled_tiling(desc: ResourceDesc, api: Api) -> Result<Tiling> {
    check_usage(&desc, api)?;
    let is_dynamic = desc.usage().0 == Usage::Dynamic;
    match desc {
        ResourceDesc::Buffer(desc) => {
            let (raw, structured) = (MiscFlags::BUFFER_ALLOW_RAW_VIEWS, MiscFlags::BUFFER_STRUCTURED);
            let desc = BufferDesc { misc: desc.misc - MiscFlags::TILED, ..desc.resolved() };
            let binds =
                BindFlags::all() - BindFlags::DEPTH_STENCIL - BindFlags::DECODER - BindFlags::VIDEO_ENCODER;
            check_flags(
                "buffer",
                desc.bind,
                binds,
                desc.misc,
                MiscFlags::DRAWINDIRECT_ARGS | raw | structured,
            )?;
            check_structure(&desc, api)?;
            Limit::AddressSpace.check(desc.bytes, MAX_ADDRESS_SPACE)?;
            Ok(Tiling::of_buffer(desc))
        }
        ResourceDesc::Texture(desc) => {
            let desc = TextureDesc { misc: desc.misc - MiscFlags::TILED, ..desc.resolved() };
            let TextureDesc { mip_levels, array_size, samples, .. } = desc;
            require!(desc.dimension == Dimension::Texture2D, UntiledKind { what: "1D and 3D textures" });
            require!(
                desc.format.element_bytes().is_some(),
                UntiledKind { what: "textures in a format that cannot be tiled" }
            );
            require!(
                samples == 1 || samples == 4 && desc.format.can_multisample(),
                UntiledKind { what: "textures with other sample counts than tiled ones" }
            );
            let binds = BindFlags::SHADER_RESOURCE | BindFlags::TARGET | BindFlags::UNORDERED_ACCESS;
            let misc = MiscFlags::GENERATE_MIPS | MiscFlags::TEXTURECUBE | MiscFlags::RESOURCE_CLAMP;
            check_flags("texture", desc.bind, binds, desc.misc, misc)?;
            check_extent(&desc)?;
            check_texture_binds(&desc, api)?;
            check_multisampling(&desc, api)?;
            check_cube(&desc)?;
            require!(
                !is_dynamic || [mip_levels, array_size, samples] == [1; 3],
                DynamicTexture { mip_levels, array_size, samples }
            );
            Ok(Tiling::of_texture(desc, &Profile::Lavapipe, Tier::Two)?)
        }
    }
}

fn check_flags(
    what: &'static str,
    bind: BindFlags,
    binds: BindFlags,
    misc: MiscFlags,
    allowed: MiscFlags,
) -> Result<(), InvalidArgument> {
    require!(binds.contains(bind), BindFlags { flags: bind - binds, allowed: binds, what });
    require!(allowed.contains(misc), MiscFlags { flags: misc - allowed, allowed, what });
    Ok(())
}

/// The reference's page on `D3D11_USAGE`.
fn check_usage(desc: &ResourceDesc, api: Api) -> Result<(), InvalidArgument> {
    let ((usage, cpu_access), bind) = (desc.usage(), desc.bind());
    let written_by_gpu = BindFlags::TARGET | BindFlags::UNORDERED_ACCESS | BindFlags::STREAM_OUTPUT;
    let (suits_access, suits_bind) = match usage {
        Usage::Default => (cpu_access.is_empty(), true),
        Usage::Immutable => {
            return Err(InvalidArgument::UntiledKind {
                what: "immutable resources; use the default usage, and update it once",
            });
        }
        Usage::Dynamic => (
            cpu_access == CpuAccess::WRITE,
            !bind.intersects(written_by_gpu) && (api == Api::D3D12 || !bind.is_empty()),
        ),
        Usage::Staging => (!cpu_access.is_empty() && CpuAccess::all().contains(cpu_access), bind.is_empty()),
    };
    require!(suits_access, UsageAccess { usage, cpu_access });
    require!(suits_bind, UsageBindFlags { usage, bind });
    Ok(())
}

pub(crate) fn check_tiled(tiling: &Tiling) -> Result<(), InvalidArgument> {
    require!(tiling.desc.is_tiled(), NotTiled);
    Ok(())
}

/// `needs` is READ or WRITE.
pub(crate) fn check_map(
    tiling: &Tiling,
    needs: CpuAccess,
    mode: MapMode,
    api: Api,
) -> Result<(), InvalidArgument> {
    let (usage, flags) = tiling.desc.usage();
    // Direct3D 12 maps an upload heap for reading and a readback heap for writing too, only slowly.
    require!(
        flags.contains(needs) || api == Api::D3D12 && !flags.is_empty(),
        MissingCpuAccess { needs, flags }
    );
    let is_offered = match api {
        Api::D3D11 => (mode == MapMode::Wait) == (usage == Usage::Staging),
        Api::D3D12 => mode == MapMode::NoWait,
    };
    require!(is_offered, MapMode { mode, usage, api });
    Ok(())
}

/// Where a texture's rows lie in a buffer, for Direct3D 12's CopyTextureRegion.
pub(crate) fn check_footprint(
    texture: &Tiling,
    offset: u64,
    row_pitch: u64,
    api: Api,
) -> Result<(), InvalidArgument> {
    require!(api == Api::D3D12 && !texture.desc.is_buffer(), CopyBetweenBufferAndTexture);
    require!(
        offset.is_multiple_of(512) && row_pitch.is_multiple_of(256),
        FootprintAlignment { offset, row_pitch }
    );
    Ok(())
}
