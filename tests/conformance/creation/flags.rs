//! Usage, CPU access, bind and miscellaneous flags, on each kind of object.

use super::*;

/// The bits of a 32-bit field, other than `allowed`, that `cause_of` is to reject one by one.
fn each_bit(allowed: u32, attempt: impl Fn(u32) -> Result<()>, cause_of: impl Fn(u32) -> Why) {
    for bit in (0..32).map(|bit| 1 << bit) {
        let expected = if allowed & bit != 0 { Ok(()) } else { Err(cause_of(bit).into()) };
        assert_eq!(attempt(bit), expected, "bit {bit:#x}");
    }
}

fn each_bind_flag(what: &'static str, allowed: u32, attempt: impl Fn(BindFlags) -> Result<()>) {
    let flags = BindFlags::from_bits_retain;
    let cause_of = |bit| Why::BindFlags { flags: flags(bit), allowed: flags(allowed), what };
    each_bit(allowed, |bit| attempt(flags(bit)), cause_of);
}

fn each_misc_flag(what: &'static str, allowed: u32, attempt: impl Fn(MiscFlags) -> Result<()>) {
    let flags = MiscFlags::from_bits_retain;
    let cause_of = |bit| Why::MiscFlags { flags: flags(bit), allowed: flags(allowed), what };
    each_bit(allowed, |bit| attempt(flags(bit)), cause_of);
}

/// The Windows SDK's d3d11.h.
#[test]
fn flags_have_direct3d_values() {
    let binds: Vec<_> =
        BindFlags::all().iter_names().map(|(name, flag)| format!("{name}={:x}", flag.bits())).collect();
    assert_eq!(
        binds.join(" "),
        "VERTEX_BUFFER=1 INDEX_BUFFER=2 CONSTANT_BUFFER=4 SHADER_RESOURCE=8 STREAM_OUTPUT=10 RENDER_TARGET=20 \
         DEPTH_STENCIL=40 UNORDERED_ACCESS=80 DECODER=200 VIDEO_ENCODER=400"
    );
    let misc: Vec<_> =
        MiscFlags::all().iter_names().map(|(name, flag)| format!("{name}={:x}", flag.bits())).collect();
    assert_eq!(
        misc.join(" "),
        "GENERATE_MIPS=1 SHARED=2 TEXTURECUBE=4 DRAWINDIRECT_ARGS=10 BUFFER_ALLOW_RAW_VIEWS=20 \
         BUFFER_STRUCTURED=40 RESOURCE_CLAMP=80 SHARED_KEYEDMUTEX=100 GDI_COMPATIBLE=200 SHARED_NTHANDLE=800 \
         RESTRICTED_CONTENT=1000 RESTRICT_SHARED_RESOURCE=2000 RESTRICT_SHARED_RESOURCE_DRIVER=4000 \
         GUARDED=8000 TILE_POOL=20000 TILED=40000 HW_PROTECTED=80000"
    );
    assert_eq!((CpuAccess::WRITE.bits(), CpuAccess::READ.bits()), (0x10000, 0x20000));
    let usages = [Usage::Default, Usage::Immutable, Usage::Dynamic, Usage::Staging];
    assert_eq!([0, 1, 2, 3].map(Usage::try_from), usages.map(Ok));
    assert_eq!(Usage::try_from(4), Err(Why::UnknownValue { what: "usage", value: 4 }));
}

/// Specification 5.9.2.3 and 5.9.2.4.
#[test]
fn usage_is_default() {
    for usage in [Usage::Immutable, Usage::Dynamic, Usage::Staging] {
        boundary(strip(1).usage(Usage::Default), strip(1).usage(usage), Why::Usage { usage });
        boundary(BufferDesc::tiles(1), BufferDesc::tiles(1).usage(usage), Why::Usage { usage });
        assert_eq!(rejection(create_pool(PoolDesc::tiles(1).usage(usage))), Why::Usage { usage });
    }
}

/// Reference, D3D11_RESOURCE_MISC_TILED.
#[test]
fn the_cpu_has_no_access() {
    for flags in [CpuAccess::READ, CpuAccess::WRITE] {
        boundary(strip(1), strip(1).cpu_access(flags), Why::CpuAccess { flags });
        boundary(BufferDesc::tiles(1), BufferDesc::tiles(1).cpu_access(flags), Why::CpuAccess { flags });
        assert_eq!(rejection(create_pool(PoolDesc::tiles(1).cpu_access(flags))), Why::CpuAccess { flags });
    }
}

/// Specification 5.9.2.3: so no vertex, index, constant or stream-output buffer.
#[test]
fn a_buffer_binds_only_as_shader_resource_render_target_or_unordered_access() {
    each_bind_flag("tiled buffer", 0x8 | 0x20 | 0x80, |bind| {
        create(BufferDesc::tiles(1).bind(bind)).map(drop)
    });
}

/// Specification 5.9.2.3.
#[test]
fn a_texture_binds_as_those_or_as_depth() {
    let texture = TextureDesc::new(Format::R32_TYPELESS, 128, 128);
    each_bind_flag("tiled texture", 0x8 | 0x20 | 0x40 | 0x80, |bind| create(texture.bind(bind)).map(drop));
}

/// Specification 5.9.2.4: a pool is only memory.
#[test]
fn a_pool_has_no_bind_flag() {
    each_bind_flag("tile pool", 0, |bind| create_pool(PoolDesc::tiles(1).bind(bind)).map(drop));
}

/// Specification 5.9.2.3.
#[test]
fn a_buffer_takes_only_the_miscellaneous_flags_of_buffers() {
    let mut buffer = BufferDesc::tiles(1).bind(SRV);
    buffer.stride = 4;
    each_misc_flag("tiled buffer", 0x10 | 0x20 | 0x40 | 0x40000, |misc| create(buffer.misc(misc)).map(drop));
}

/// Specification 5.9.2.3.
#[test]
fn a_texture_takes_only_the_miscellaneous_flags_of_textures() {
    let texture = target(1).array_size(6);
    each_misc_flag("tiled texture", 0x1 | 0x4 | 0x80 | 0x40000, |misc| create(texture.misc(misc)).map(drop));
}

/// Specification 5.9.2.4.
#[test]
fn a_pool_takes_only_the_sharing_flags() {
    let attempt = |misc| create_pool(PoolDesc::tiles(1).misc(misc)).map(drop);
    each_misc_flag("tile pool", 0x2 | 0x100 | 0x800 | 0x20000, attempt);
}

/// Reference, D3D11_RESOURCE_MISC_FLAG.
#[test]
fn a_pool_is_shared_in_one_way() -> Result<()> {
    let (first, second) = (MiscFlags::SHARED, MiscFlags::SHARED_KEYEDMUTEX);
    create_pool(PoolDesc::tiles(1).misc(second | MiscFlags::SHARED_NTHANDLE))?;
    let both = PoolDesc::tiles(1).misc(first | second);
    assert_eq!(rejection(create_pool(both)), Why::ExclusiveMiscFlags { first, second });
    Ok(())
}

/// Specification 5.9.2.3.
#[test]
fn a_rejection_blames_only_the_flags_at_fault() {
    let error = create(BufferDesc::tiles(1).bind(SRV | BindFlags::VERTEX_BUFFER)).unwrap_err();
    assert_eq!(error.code(), "invalid-argument");
    assert_snapshot!(error, @"error[invalid-argument]: a tiled buffer cannot bind as VERTEX_BUFFER; allowed: SHADER_RESOURCE | RENDER_TARGET | UNORDERED_ACCESS");
}

/// Specification 5.3.6.3 and 5.3.9.1.
#[test]
fn depth_excludes_render_target_and_unordered_access() {
    let texture = TextureDesc::new(Format::R32_TYPELESS, 128, 128);
    for second in [RTV, UAV, RTV | UAV] {
        let cause = Why::ExclusiveBindFlags { first: DSV, second };
        boundary(texture.bind(DSV | SRV), texture.bind(DSV | SRV | second), cause);
    }
}

/// Wine's Direct3D 11 tests.
#[test]
fn a_typed_depth_format_is_not_a_shader_resource() {
    let (format, bind) = (Format::D32_FLOAT, DSV | SRV);
    let [typeless, typed] =
        [Format::R32_TYPELESS, format].map(|format| TextureDesc::new(format, 8, 8).bind(bind));
    boundary(typeless, typed, Why::FormatBindFlags { format, flags: SRV, allowed: DSV });
}

/// Reference, D3D11_RESOURCE_MISC_GENERATE_MIPS.
#[test]
fn generate_mips_needs_render_target_and_shader_resource() {
    let texture = target(1).full_mip_chain().misc(MiscFlags::GENERATE_MIPS);
    for bind in [SRV, RTV] {
        boundary(texture, texture.bind(bind), Why::GenerateMipsBindFlags { bind });
    }
}
