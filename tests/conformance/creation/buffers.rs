//! Pools and tiled buffers.

use super::*;

/// Specification 5.9.2.4.
#[test]
fn a_pool_is_whole_tiles() -> Result<()> {
    assert_eq!(create_pool(PoolDesc::bytes(3 * 65536))?.tiles(), 3);
    for bytes in [1, 65535, 65537, u64::MAX] {
        assert_eq!(rejection(create_pool(PoolDesc::bytes(bytes))), Why::PoolNotWholeTiles { bytes });
    }
    Ok(())
}

/// Reference, D3D11_BUFFER_DESC: ByteWidth has 32 bits.
#[test]
fn a_new_pool_has_at_most_65535_tiles() -> Result<()> {
    assert_eq!(create_pool(PoolDesc::tiles(65535))?.tiles(), 65535);
    let cause = Why::NewPoolTooLarge { bytes: 1 << 32, max: 0xffff_0000 };
    assert_eq!(rejection(create_pool(PoolDesc::tiles(65536))), cause);
    Ok(())
}

/// Specification 5.9.2.8.4: only a pool may be empty, and only a pool must be whole tiles.
#[test]
fn a_buffer_has_at_least_one_byte() {
    boundary(BufferDesc::bytes(1), BufferDesc::bytes(0), Why::EmptyBuffer);
}

/// Reference, D3D11_BUFFER_DESC: ByteWidth has 32 bits.
#[test]
fn a_buffer_is_smaller_than_4_gib() {
    let (max, bytes) = (0xffff_ffff, 1 << 32);
    boundary(BufferDesc::bytes(max), BufferDesc::bytes(bytes), Why::BufferTooLarge { bytes, max });
}

/// Reference, D3D11_BUFFER_DESC and D3D11_REQ_MULTI_ELEMENT_STRUCTURE_SIZE_IN_BYTES.
#[test]
fn a_stride_is_a_multiple_of_4_from_4_to_2048() {
    let buffer = |stride| BufferDesc::tiles(1).bind(SRV).structured(stride);
    for (legal, stride) in [(4, 0), (4, 2), (8, 6), (2048, 2052), (2048, u32::MAX)] {
        boundary(buffer(legal), buffer(stride), Why::StructureStride { stride, max: 2048 });
    }
}

/// Wine's Direct3D 11 tests.
#[test]
fn the_stride_of_an_unstructured_buffer_is_ignored_and_reads_back_as_0() -> Result<()> {
    let mut desc = BufferDesc::tiles(1);
    desc.stride = 7;
    assert_eq!(create(desc)?.desc(), &BufferDesc::tiles(1).into());
    Ok(())
}

/// Specification 5.1.4.
#[test]
fn a_buffer_is_raw_or_structured_but_not_both() {
    let (first, second) = (MiscFlags::BUFFER_ALLOW_RAW_VIEWS, MiscFlags::BUFFER_STRUCTURED);
    let raw = BufferDesc::tiles(1).bind(SRV).misc(first);
    boundary(raw, raw.structured(4), Why::ExclusiveMiscFlags { first, second });
}

/// Wine's Direct3D 11 tests.
#[test]
fn raw_views_need_a_shader_bind_flag() {
    let raw = BufferDesc::tiles(1).misc(MiscFlags::BUFFER_ALLOW_RAW_VIEWS);
    for (legal, bind) in [(SRV, BindFlags::empty()), (UAV, RTV)] {
        boundary(raw.bind(legal), raw.bind(bind), Why::RawViewsWithoutShaderBind { bind });
    }
}

/// No document forbids either, so neither is reported.
#[test]
fn a_structured_buffer_may_end_inside_a_structure_or_hold_draw_arguments() -> Result<()> {
    let rig = Rig::new();
    rig.create_buffer("ragged", BufferDesc::tiles(1).bind(SRV).structured(12))?;
    rig.create_buffer(
        "draws",
        BufferDesc::tiles(1).bind(UAV).structured(16).misc(MiscFlags::DRAWINDIRECT_ARGS),
    )?;
    rig.ensure_clean()
}
