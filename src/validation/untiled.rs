//! What the runtime rejects of untiled resources and of Map.

use super::description::{
    check_cube, check_extent, check_multisampling, check_structure, check_texture_binds,
};
use crate::{
    layout::{LaidOutData, Rows, Tiling},
    report::Result,
    types::{
        Api, BindFlags, BufferDesc, CpuAccess, Data, Dimension, Format, FormatUses, InvalidArgument, Limit,
        MAX_ADDRESS_SPACE, MapKind, MapMode, MiscFlags, ResourceDesc, TextureDesc, Usage, require,
    },
};

const MAX_VOLUME_SIZE: u32 = 2048;
const SHADER_BINDS: BindFlags = BindFlags::SHADER_RESOURCE.union(BindFlags::UNORDERED_ACCESS);

/// An untiled resource is laid out in tiles too, with no tail.
pub(crate) fn untiled_tiling(desc: ResourceDesc, api: Api) -> Result<Tiling> {
    check_usage(&desc, api)?;
    match desc {
        ResourceDesc::Buffer(desc) => {
            let desc = BufferDesc { misc: desc.misc - MiscFlags::TILED, ..desc.resolved() };
            check_buffer(&desc, api)?;
            Limit::AddressSpace.check(desc.bytes, MAX_ADDRESS_SPACE)?;
            Ok(Tiling::of_buffer(desc))
        }
        ResourceDesc::Texture(desc) => {
            let desc = TextureDesc { misc: desc.misc - MiscFlags::TILED, ..desc.resolved() };
            check_texture(&desc, api)?;
            Ok(Tiling::of_untiled_texture(desc))
        }
    }
}

fn check_buffer(desc: &BufferDesc, api: Api) -> Result<(), InvalidArgument> {
    let binds = BindFlags::all() - BindFlags::DEPTH_STENCIL - BindFlags::DECODER - BindFlags::VIDEO_ENCODER;
    let misc =
        MiscFlags::DRAWINDIRECT_ARGS | MiscFlags::BUFFER_ALLOW_RAW_VIEWS | MiscFlags::BUFFER_STRUCTURED;
    check_flags("buffer", desc.bind, binds, desc.misc, misc)?;
    check_structure(desc, api)?;
    let first = BindFlags::CONSTANT_BUFFER;
    if api == Api::D3D11 && desc.bind.contains(first) {
        require!(desc.bind == first, ExclusiveBindFlags { first, second: desc.bind - first });
        require!(desc.bytes.is_multiple_of(16), ConstantBufferSize { bytes: desc.bytes });
    }
    Ok(())
}

fn check_texture(desc: &TextureDesc, api: Api) -> Result<(), InvalidArgument> {
    let &TextureDesc { dimension, format, width, height, mip_levels, array_size, samples, usage, .. } = desc;
    let (binds, misc) =
        (SHADER_BINDS | BindFlags::TARGET, MiscFlags::GENERATE_MIPS | MiscFlags::RESOURCE_CLAMP);
    let (what, needs, binds, misc) = match dimension {
        Dimension::Texture1D => ("1D texture", FormatUses::TEXTURE1D, binds, misc),
        Dimension::Texture2D => ("texture", FormatUses::TEXTURE2D, binds, misc | MiscFlags::TEXTURECUBE),
        Dimension::Texture3D => ("volume", FormatUses::TEXTURE3D, binds - BindFlags::DEPTH_STENCIL, misc),
    };
    require!(format.uses().contains(needs), DimensionFormat { dimension, format });
    check_flags(what, desc.bind, binds, desc.misc, misc)?;

    require!(dimension != Dimension::Texture1D || height == 1, Texture1DHeight { height });
    require!(
        !desc.is_volume() || width.max(height) <= MAX_VOLUME_SIZE,
        TextureSize { width, height, max: MAX_VOLUME_SIZE }
    );
    check_extent(desc)?;
    require!(!format.is_paired() || width.is_multiple_of(2), OddPairedEdge { edge: width.into() });
    require!(mip_levels == 1 || format.uses().contains(FormatUses::MIP), TooManyMips { mip_levels, max: 1 });
    check_texture_binds(desc, api)?;

    require!(offers_samples(format, samples), UntiledSamples { samples, format });
    require!(
        samples == 1 || (dimension, usage) == (Dimension::Texture2D, Usage::Default),
        MultisampledKind { dimension, usage }
    );
    check_multisampling(desc, api)?;
    check_cube(desc)?;
    require!(
        usage != Usage::Dynamic || mip_levels == 1 && (array_size == 1 || desc.is_volume()),
        DynamicTexture { mip_levels, array_size, samples }
    );
    Ok(())
}

pub(super) fn offers_samples(format: Format, samples: u32) -> bool {
    match samples {
        1 => format.bytes_per_element().is_some(),
        2 | 4 | 8 => format.can_multisample_untiled(),
        _ => false,
    }
}

/// Whether a resource may start with data, or without.
pub(crate) fn check_initial(tiling: &Tiling, has_data: bool) -> Result<(), InvalidArgument> {
    require!(has_data || tiling.desc.usage().0 != Usage::Immutable, NoInitialData);
    require!(!has_data || tiling.element.samples == 1, MultisampledInitialData);
    Ok(())
}

pub(crate) fn check_initial_data(tiling: &Tiling, data: &[Data<'_>]) -> Result<(), InvalidArgument> {
    let (length, expected) = (data.len(), tiling.subresource_count() as usize);
    require!(length == expected, ListLength { list: "initial data", length, expected });
    tiling.whole_rects().try_for_each(|rect| {
        LaidOutData::new(data[rect.subresource as usize], Rows::of_rect(tiling, &rect)).map(drop)
    })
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
        Usage::Default => {
            // Direct3D 11.2 maps default buffers. Windows accepts the flags on textures too, but does not map them.
            let binds = if desc.is_buffer() { SHADER_BINDS } else { SHADER_BINDS | BindFlags::RENDER_TARGET };
            let may_ask = api == Api::D3D11 && binds.contains(bind) && CpuAccess::all().contains(cpu_access);
            (cpu_access.is_empty() || may_ask, true)
        }
        Usage::Immutable => (cpu_access.is_empty(), !bind.intersects(written_by_gpu) && !bind.is_empty()),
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
        Api::D3D11 if usage == Usage::Default => mode == MapMode::Wait && tiling.desc.is_buffer(),
        Api::D3D11 => (mode == MapMode::Wait) == (usage == Usage::Staging),
        Api::D3D12 => mode == MapMode::NoWait,
    };
    require!(is_offered, MapMode { mode, usage, api });
    Ok(())
}

/// A Map of all of one of Direct3D 11's subresources. Gives the subresource of each of its depth slices.
pub(crate) fn check_whole_map(
    tiling: &Tiling,
    subresource: u32,
    kind: MapKind,
    api: Api,
) -> Result<impl Iterator<Item = u32> + Clone + use<>, InvalidArgument> {
    check_map(tiling, kind.access(), kind.mode(), api)?;
    require!(
        kind != MapKind::WriteNoOverwrite || tiling.desc.is_buffer() || api == Api::D3D12,
        NoOverwriteOfTexture
    );
    let (mip_levels, is_volume) = (tiling.mip_levels(), tiling.desc.is_volume());
    let count = if is_volume { mip_levels } else { tiling.subresource_count() };
    require!(subresource < count, NoSuchSubresource { subresource, count });
    let depth = if is_volume { tiling.mips[subresource as usize].slices } else { 1 };
    Ok((0..depth).map(move |z| subresource + z * mip_levels))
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
