//! The descriptions of pools and tiled resources that the runtime rejects.

use crate::types::{
    Api, BindFlags, BufferDesc, CpuAccess, HeapFlags, HeapTier, InvalidArgument, MiscFlags, PoolDesc,
    TILE_BYTES, TextureDesc, Usage, require,
};

const MAX_TEXTURE_SIZE: u32 = 16384;
const MAX_ARRAY_SIZE: u32 = 2048;
const MAX_STRUCTURE_STRIDE: u32 = 2048;
/// Direct3D 11's `ByteWidth` has 32 bits.
const MAX_BYTE_WIDTH: u64 = u32::MAX as u64;

/// The flags that one kind of object may take (specification 5.9.2.3 and 5.9.2.4).
struct Allowed {
    what: &'static str,
    bind: BindFlags,
    misc: MiscFlags,
}

impl Allowed {
    fn check(
        self,
        usage: Usage,
        bind: BindFlags,
        cpu_access: CpuAccess,
        misc: MiscFlags,
    ) -> Result<(), InvalidArgument> {
        let what = self.what;
        require!(usage == Usage::Default, Usage { usage });
        require!(cpu_access.is_empty(), CpuAccess { flags: cpu_access });
        require!(self.bind.contains(bind), BindFlags { flags: bind - self.bind, allowed: self.bind, what });
        require!(self.misc.contains(misc), MiscFlags { flags: misc - self.misc, allowed: self.misc, what });
        Ok(())
    }
}

const BINDS_OF_ANY_RESOURCE: BindFlags =
    BindFlags::SHADER_RESOURCE.union(BindFlags::RENDER_TARGET).union(BindFlags::UNORDERED_ACCESS);

fn check_exclusive(misc: MiscFlags, first: MiscFlags, second: MiscFlags) -> Result<(), InvalidArgument> {
    require!(!misc.contains(first | second), ExclusiveMiscFlags { first, second });
    Ok(())
}

pub(crate) fn check_pool(desc: &PoolDesc, api: Api, heap_tier: HeapTier) -> Result<(), InvalidArgument> {
    let allowed = Allowed {
        what: "tile pool",
        bind: BindFlags::empty(),
        misc: MiscFlags::TILE_POOL | MiscFlags::ANY_SHARING,
    };
    allowed.check(desc.usage, desc.bind, desc.cpu_access, desc.misc)?;
    check_exclusive(desc.misc, MiscFlags::SHARED, MiscFlags::SHARED_KEYEDMUTEX)?;
    let (bytes, max) = (desc.bytes, MAX_BYTE_WIDTH / TILE_BYTES * TILE_BYTES);
    if api == Api::D3D12 {
        return check_heap_flags(desc.heap_flags, heap_tier);
    }
    require!(bytes.is_multiple_of(TILE_BYTES), PoolNotWholeTiles { bytes });
    require!(bytes <= max, NewPoolTooLarge { bytes, max });
    require!(desc.heap_flags.is_empty(), HeapFlagsOnPool { flags: desc.heap_flags });
    Ok(())
}

fn check_heap_flags(flags: HeapFlags, heap_tier: HeapTier) -> Result<(), InvalidArgument> {
    require!(!flags.contains(HeapFlags::ALLOW_DISPLAY), DisplayHeap);
    let denied = (flags & (HeapFlags::ALLOW_ONLY_BUFFERS | HeapFlags::DENY_BUFFERS)).bits().count_ones();
    require!(denied < 3, HeapHoldsNothing);
    require!(heap_tier > HeapTier::One || denied == 2, MixedHeapOnHeapTier1 { flags });
    Ok(())
}

pub(crate) fn check_resize(desc: &PoolDesc, bytes: u64, api: Api) -> Result<(), InvalidArgument> {
    require!(api == Api::D3D11, HeapResize);
    require!(!desc.misc.intersects(MiscFlags::ANY_SHARING), SharedPoolResize);
    require!(bytes.is_multiple_of(TILE_BYTES), PoolNotWholeTiles { bytes });
    Ok(())
}

pub(crate) fn check_buffer(desc: &BufferDesc, api: Api) -> Result<(), InvalidArgument> {
    let &BufferDesc { bind, misc, .. } = desc;
    let (raw, structured) = (MiscFlags::BUFFER_ALLOW_RAW_VIEWS, MiscFlags::BUFFER_STRUCTURED);
    let mut allowed = Allowed {
        what: "tiled buffer",
        bind: BINDS_OF_ANY_RESOURCE,
        misc: MiscFlags::TILED | MiscFlags::DRAWINDIRECT_ARGS | raw | structured,
    };
    if api == Api::D3D12 {
        // Direct3D 12 has no flags for these uses, and so cannot refuse them.
        allowed.bind |= BindFlags::VERTEX_BUFFER
            | BindFlags::INDEX_BUFFER
            | BindFlags::CONSTANT_BUFFER
            | BindFlags::STREAM_OUTPUT;
    }
    allowed.check(desc.usage, bind, desc.cpu_access, misc)?;
    check_structure(desc, api)
}

/// A buffer's size, its stride, and the flags that go with them.
pub(super) fn check_structure(desc: &BufferDesc, api: Api) -> Result<(), InvalidArgument> {
    let &BufferDesc { bytes, stride, bind, misc, .. } = desc;
    let (raw, structured) = (MiscFlags::BUFFER_ALLOW_RAW_VIEWS, MiscFlags::BUFFER_STRUCTURED);
    require!(bytes > 0, EmptyBuffer);
    require!(api == Api::D3D12 || bytes <= MAX_BYTE_WIDTH, BufferTooLarge { bytes, max: MAX_BYTE_WIDTH });

    check_exclusive(misc, raw, structured)?;
    let is_shader_visible = bind.intersects(BindFlags::SHADER_RESOURCE | BindFlags::UNORDERED_ACCESS);
    require!(!misc.contains(raw) || is_shader_visible, RawViewsWithoutShaderBind { bind });
    let is_valid_stride = stride.is_multiple_of(4) && (4..=MAX_STRUCTURE_STRIDE).contains(&stride);
    require!(
        !misc.contains(structured) || is_valid_stride,
        StructureStride { stride, max: MAX_STRUCTURE_STRIDE }
    );
    Ok(())
}

/// `desc` has its real number of mips.
pub(crate) fn check_texture(desc: &TextureDesc, api: Api) -> Result<(), InvalidArgument> {
    let allowed = Allowed {
        what: "tiled texture",
        bind: BINDS_OF_ANY_RESOURCE | BindFlags::DEPTH_STENCIL,
        misc: MiscFlags::TILED
            | MiscFlags::GENERATE_MIPS
            | MiscFlags::TEXTURECUBE
            | MiscFlags::RESOURCE_CLAMP,
    };
    desc.format.check_tileable()?;
    allowed.check(desc.usage, desc.bind, desc.cpu_access, desc.misc)?;
    check_extent(desc)?;
    check_texture_binds(desc, api)?;
    check_multisampling(desc, api)?;
    check_cube(desc)
}

pub(super) fn check_extent(desc: &TextureDesc) -> Result<(), InvalidArgument> {
    let &TextureDesc { width, height, mip_levels, array_size, .. } = desc;
    let sizes = 1..=MAX_TEXTURE_SIZE;
    require!(
        sizes.contains(&width) && sizes.contains(&height),
        TextureSize { width, height, max: MAX_TEXTURE_SIZE }
    );
    require!((1..=MAX_ARRAY_SIZE).contains(&array_size), ArraySize { array_size, max: MAX_ARRAY_SIZE });
    let max = desc.full_chain_length();
    require!(mip_levels <= max, TooManyMips { mip_levels, max });
    let block = desc.format.block_size();
    require!(width.is_multiple_of(block) && height.is_multiple_of(block), NotWholeBlocks { width, height });
    Ok(())
}

pub(super) fn check_texture_binds(desc: &TextureDesc, api: Api) -> Result<(), InvalidArgument> {
    let &TextureDesc { format, bind, .. } = desc;
    let (first, second) =
        (BindFlags::DEPTH_STENCIL, bind & (BindFlags::RENDER_TARGET | BindFlags::UNORDERED_ACCESS));
    require!(!bind.contains(first) || second.is_empty(), ExclusiveBindFlags { first, second });
    let allowed = format.bind_flags_on(api);
    require!(allowed.contains(bind), FormatBindFlags { format, flags: bind - allowed, allowed });
    let can_generate = bind.contains(BindFlags::RENDER_TARGET | BindFlags::SHADER_RESOURCE);
    require!(!desc.misc.contains(MiscFlags::GENERATE_MIPS) || can_generate, GenerateMipsBindFlags { bind });
    Ok(())
}

pub(super) fn check_multisampling(desc: &TextureDesc, api: Api) -> Result<(), InvalidArgument> {
    let &TextureDesc { samples, quality, mip_levels, .. } = desc;
    let qualities = [0, TextureDesc::STANDARD_PATTERN, TextureDesc::CENTER_PATTERN];
    require!(qualities.contains(&quality), SampleQuality { quality });
    let is_unordered = desc.bind.contains(BindFlags::UNORDERED_ACCESS);
    require!(!is_unordered || (samples, quality) == (1, 0), MultisampledUnorderedAccess { samples, quality });
    if samples > 1 {
        require!(mip_levels == 1, MultisampledMips { mip_levels });
        require!(!desc.misc.contains(MiscFlags::TEXTURECUBE), MultisampledCube);
        require!(
            api == Api::D3D11 || desc.bind.intersects(BindFlags::TARGET),
            MultisampledWithoutTarget { bind: desc.bind }
        );
    }
    Ok(())
}

pub(super) fn check_cube(desc: &TextureDesc) -> Result<(), InvalidArgument> {
    let &TextureDesc { format, width, height, array_size, .. } = desc;
    if desc.misc.contains(MiscFlags::TEXTURECUBE) {
        require!(width == height, CubeNotSquare { width, height });
        // The API reference asks for a multiple of 6, but Windows accepts 7, 9 and 10.
        require!(array_size >= 6, CubeTooFewSlices { array_size });
        require!(format.can_be_cube(), CubeFormat { format });
    }
    Ok(())
}
