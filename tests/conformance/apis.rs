//! Direct3D 11 against Direct3D 12. Each test is a row of `docs/tiers-and-apis.md`.

use crate::support::*;

fn apis() -> [Rig; 2] {
    [Api::D3D11, Api::D3D12].map(|api| Rig::with(Device::builder().api(api)))
}

/// Reference, ID3D12CommandQueue::UpdateTileMappings.
#[test]
fn one_resource_maps_into_many_heaps() -> Result<()> {
    for (rig, expected) in apis().into_iter().zip(["- 0", "5 0"]) {
        let (texture, second) =
            (rig.mapped("texture", strip(2), 5), rig.create_tile_pool("second", PoolDesc::tiles(1))?);
        rig.map(&texture, tile(1), &second, 0)?;
        assert_eq!(rig.table(&texture), expected);
        assert_eq!(rig.mapping(&texture, tile(1))?, Some(second.tile(0)));
    }
    Ok(())
}

/// Reference, ID3D12CommandQueue::CopyTileMappings.
#[test]
fn copied_mappings_keep_the_other_heaps() -> Result<()> {
    for (rig, expected) in apis().into_iter().zip(["- 0", "5 0"]) {
        let (destination, source) =
            (rig.mapped("destination", strip(2), 5), rig.unmapped("source", strip(1)));
        let second = rig.create_tile_pool("second", PoolDesc::tiles(1))?;
        rig.map(&source, WHOLE, &second, 0)?;
        rig.copy_tile_mappings(&destination, tile(1), &source, WHOLE)?;
        assert_eq!(rig.table(&destination), expected);
    }
    Ok(())
}

/// Direct3D 12 guide; d3d12.h has no ResizeTilePool.
#[test]
fn a_heap_cannot_be_resized() {
    assert_eq!(
        apis().map(|rig| rig.resize_tile_pool(&rig.pool, 65536)),
        [Ok(()), Err(Why::HeapResize.into())]
    );
}

/// vkd3d-proton's sparse tests.
#[test]
fn mappings_do_not_keep_a_heap_alive() -> Result<()> {
    for (rig, expected) in apis().into_iter().zip([None, Some(Rule::ReleasedHeapAccess)]) {
        let (texture, pool) =
            (rig.unmapped("texture", strip(1)), rig.create_tile_pool("heap", PoolDesc::tiles(1))?);
        rig.map(&texture, WHOLE, &pool, 0)?;
        pool.clone().release();
        rig.silent(rig.update_tiles(&texture, WHOLE, ANY));
        pool.release();
        assert_eq!(rig.verdict(rig.read(&texture, 0)), expected);
    }
    Ok(())
}

/// Reference, ID3D12CommandQueue::ExecuteCommandLists.
#[test]
fn a_submission_orders_accesses() {
    let verdicts = apis().map(|rig| {
        let (_writer, reader) = (rig.filled("writer", strip(1), 0), rig.mapped("reader", strip(1), 0));
        rig.breaks(Rule::MissingBarrier, rig.read(&reader, 0));
        rig.verdict(rig.submit().and(rig.read(&reader, 0)))
    });
    assert_eq!(verdicts, [Some(Rule::MissingBarrier), None]);
}

/// Reference, D3D12_TILED_RESOURCES_TIER, which does not state the rule.
#[test]
fn the_buffer_texture_rule_is_off_until_asked_for() {
    for (rig, expected) in apis().into_iter().zip([Some(Rule::BufferTextureSwitch), None]) {
        let (buffer, _texture) =
            (rig.mapped("buffer", BufferDesc::tiles(1), 0), rig.mapped("texture", strip(1), 0));
        assert_eq!(rig.verdict(rig.update_tiles(&buffer, WHOLE, ANY)), expected);
        rig.set_level(Rule::BufferTextureSwitch, Level::Error);
        rig.breaks(Rule::BufferTextureSwitch, rig.update_tiles(&buffer, WHOLE, ANY));
    }
}

/// Reference, D3D12_RESOURCE_DESC and D3D12_HEAP_DESC: sizes have 64 bits.
#[test]
fn buffers_and_heaps_may_pass_4_gib() -> Result<()> {
    let ([d3d11, d3d12], bytes) = (apis(), 8 << 30);
    assert!(matches!(
        rejection(d3d11.create_buffer("big", BufferDesc::bytes(bytes))),
        Why::BufferTooLarge { .. }
    ));
    assert!(matches!(
        rejection(d3d11.create_tile_pool("big", PoolDesc::bytes(bytes))),
        Why::NewPoolTooLarge { .. }
    ));

    let (buffer, heap) = (
        d3d12.unmapped("big", BufferDesc::bytes(bytes)),
        d3d12.create_tile_pool("big", PoolDesc::bytes(bytes))?,
    );
    d3d12.map(&buffer, run(65535, 2), &heap, 131_070)?;
    let across_4_gib = || Area::bytes((1 << 32) - 2..(1 << 32) + 2);
    d3d12.update_subresource(&buffer, across_4_gib(), b"wide")?;
    assert_eq!(d3d12.read(&buffer, across_4_gib())?, b"wide");
    assert_eq!(shortage(d3d12.create_buffer("endless", BufferDesc::bytes(u64::MAX))).0, Limit::AddressSpace);
    Ok(())
}

/// Reference, D3D12_RESOURCE_FLAGS, which has no flag for these uses.
#[test]
fn a_buffer_may_hold_vertices_indices_constants_or_stream_output() {
    for bind in [
        BindFlags::VERTEX_BUFFER,
        BindFlags::INDEX_BUFFER,
        BindFlags::CONSTANT_BUFFER,
        BindFlags::STREAM_OUTPUT,
    ] {
        assert_eq!(
            apis().map(|rig| rig.create_buffer("buffer", BufferDesc::tiles(1).bind(bind | SRV)).is_ok()),
            [false, true]
        );
    }
}

/// Reference, D3D12_FEATURE_DATA_D3D12_OPTIONS3: CastingFullyTypedFormatSupported.
#[test]
#[cfg(feature = "sampling")]
fn a_view_casts_a_typed_format_within_its_family() {
    let view_format = Format::R8G8B8A8_UINT;
    let loads = apis().map(|rig| {
        let texture = rig.mapped("texture", strip(1), 0);
        rig.update_tiles(&texture, WHOLE, Data::repeat(&RED))?;
        rig.load(texture.view(ViewDesc::default().format(view_format)), Load::texel([0, 0], 0))
    });
    let cause = Why::ViewFormat { view_format, texture_format: RGBA };
    assert_eq!(loads, [Err(cause.into()), Ok(TexelValue::Uint([255, 0, 0, 255]))]);
}

/// Reference, D3D12_TILED_RESOURCES_TIER and D3D12_RESOURCE_ALIASING_BARRIER.
#[test]
fn the_array_rule_null_access_and_barriers_hold_on_both_apis() -> Result<()> {
    for rig in apis() {
        let array = strip(1).mip_levels(2).array_size(2);
        assert!(matches!(rejection(rig.create_texture("array", array)), Why::ArrayMipNotTileMultiple { .. }));
        rig.breaks(Rule::NullAccess, rig.read(&rig.unmapped("hole", strip(1)), 0));
        let (writer, reader) = (rig.filled("writer", strip(1), 0), rig.mapped("reader", strip(1), 0));
        rig.barrier(Some(&writer), Some(&reader))?;
        rig.silent(rig.read(&reader, 0));
    }
    Ok(())
}
