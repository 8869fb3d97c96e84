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

/// Reference, ID3D12GraphicsCommandList::CopyTextureRegion.
#[test]
fn a_whole_depth_subresource_can_be_uploaded() {
    let (desc, far) = (TextureDesc::new(Format::D32_FLOAT, 128, 128).bind(DSV), 1.0_f32.to_le_bytes());
    for (rig, is_accepted) in apis().into_iter().zip([false, true]) {
        let depth = rig.mapped("depth", desc, 0);
        assert_eq!(rig.update_subresource(&depth, 0, Data::repeat(&far)).is_ok(), is_accepted);
        assert_eq!(rig.read(&depth, texel(0, 9, 9)).ok(), is_accepted.then(|| far.to_vec()));
        assert_eq!(
            rejection(rig.update_subresource(&depth, texel(0, 0, 0), &far)),
            Why::UpdateOfDepthOrMultisampled
        );
    }
}

#[test]
fn a_shader_may_view_a_typed_depth_texture() -> Result<()> {
    let [d3d11, d3d12] = apis();
    let desc = TextureDesc::new(Format::D32_FLOAT, 128, 128).bind(DSV | SRV);
    assert!(matches!(rejection(d3d11.create_texture("depth", desc)), Why::FormatBindFlags { .. }));
    let depth = d3d12.mapped("depth", desc, 0);
    d3d12.clear(&depth, 0, &0.5_f32.to_le_bytes())?;
    #[cfg(feature = "sampling")]
    {
        let view = depth.view(ViewDesc::default().format(Format::R32_FLOAT));
        assert_eq!(d3d12.sample(view, &Sampler::point(), Sample::level([0.5, 0.5], 0.0))?[0], 0.5);
    }
    Ok(())
}

/// Reference, ID3D12Device::CreatePlacedResource, on initialisation.
#[test]
fn a_discard_readies_a_target() {
    for (rig, verdict) in apis().into_iter().zip([Some(Rule::StaleRenderTarget), None]) {
        let texture = rig.mapped("texture", target(1), 0);
        rig.silent(rig.discard(&texture, 0));
        assert_eq!(rig.verdict(rig.render(&texture, texel(0, 0, 0), &RED)), verdict);
        rig.breaks(Rule::UndefinedContents, rig.read(&texture, texel(0, 1, 0)));
    }
}

/// The same.
#[test]
fn a_target_needs_initialising_before_an_unordered_write() -> Result<()> {
    for (rig, verdict) in apis().into_iter().zip([None, Some(Rule::StaleRenderTarget)]) {
        let texture = rig.mapped("texture", strip(1).bind(RTV | UAV), 0);
        assert_eq!(rig.verdict(rig.shader_write(&texture, 0, ANY)), verdict);
        rig.clear(&texture, 0, &RED)?;
        rig.silent(rig.shader_write(&texture, 0, ANY));
        rig.silent(rig.shader_write(&rig.mapped("no target", strip(1).bind(UAV), 1), 0, ANY));
    }
    Ok(())
}

/// Specification 5.6.2.1; Direct3D 12's enhanced barriers, Self Resource Copy.
#[test]
fn a_copy_may_not_overlap_itself() {
    for (rig, verdict) in apis().into_iter().zip([None, Some(Rule::OverlappingCopy)]) {
        let (texture, buffer) =
            (rig.filled("texture", strip(1), 0), rig.filled("buffer", BufferDesc::tiles(1), 1));
        let shift = |x| {
            rig.copy_subresource_region(
                &texture,
                Corner::texel(0, x, 0),
                &texture,
                Area::texels(0, 0..8, 0..8),
            )
        };
        assert_eq!([rig.verdict(shift(7)), rig.verdict(shift(8))], [verdict, None]);
        assert_eq!(
            rig.verdict(rig.copy_subresource_region(&buffer, Corner::byte(4), &buffer, Area::bytes(0..8))),
            verdict
        );
    }
}

/// Reference, D3D12_HEAP_DESC.
#[test]
fn a_heap_may_have_any_size() -> Result<()> {
    let [d3d11, d3d12] = apis();
    let desc = PoolDesc::bytes(100_000);
    assert_eq!(rejection(d3d11.create_tile_pool("pool", desc)), Why::PoolNotWholeTiles { bytes: 100_000 });
    assert_eq!(d3d12.create_tile_pool("heap", desc)?.tiles(), 1);
    Ok(())
}

/// Reference, D3D12_HEAP_FLAGS.
#[test]
fn a_heap_holds_only_what_its_flags_allow() -> Result<()> {
    let [d3d11, rig] = apis();
    let heap = |flags| PoolDesc::tiles(1).heap_flags(flags);
    assert!(matches!(
        rejection(d3d11.create_tile_pool("pool", heap(HeapFlags::DENY_BUFFERS))),
        Why::HeapFlagsOnPool { .. }
    ));
    assert_eq!(rejection(rig.create_tile_pool("heap", heap(HeapFlags::ALLOW_DISPLAY))), Why::DisplayHeap);
    let resources = [BufferDesc::tiles(1).into(), target(1).into(), strip(1).into()]
        .map(|desc: ResourceDesc| rig.unmapped("resource", desc));
    let only = [
        HeapFlags::ALLOW_ONLY_BUFFERS,
        HeapFlags::ALLOW_ONLY_RT_DS_TEXTURES,
        HeapFlags::ALLOW_ONLY_NON_RT_DS_TEXTURES,
    ];
    for (allowed, flags) in only.into_iter().enumerate() {
        let heap = rig.create_tile_pool("heap", heap(flags))?;
        rig.map(&resources[allowed], WHOLE, &heap, 0)?;
        for (_, other) in resources.iter().enumerate().filter(|&(nth, _)| nth != allowed) {
            assert!(matches!(rejection(rig.map(other, WHOLE, &heap, 0)), Why::HeapDenies { .. }));
            assert!(matches!(
                rejection(rig.copy_tile_mappings(other, tile(0), &resources[allowed], WHOLE)),
                Why::HeapDenies { .. }
            ));
        }
    }
    Ok(())
}

/// Reference, D3D12_RESOURCE_HEAP_TIER.
#[test]
fn on_heap_tier_1_each_heap_is_for_one_kind() {
    let device = Device::builder().api(Api::D3D12).heap_tier(HeapTier::One).build();
    let create = |flags| device.create_tile_pool("heap", PoolDesc::tiles(1).heap_flags(flags));
    for flags in [HeapFlags::empty(), HeapFlags::DENY_BUFFERS] {
        assert_eq!(rejection(create(flags)), Why::MixedHeapOnHeapTier1 { flags });
    }
    assert!(create(HeapFlags::ALLOW_ONLY_BUFFERS).is_ok());
}

/// Reference, D3D12_RESOURCE_DESC.
#[test]
fn a_multisampled_texture_must_be_a_target() {
    let ([d3d11, d3d12], desc) = (apis(), rgba(64, 64).samples(4));
    assert!(
        d3d11.create_texture("texture", desc).is_ok()
            && d3d12.create_texture("target", desc.bind(RTV)).is_ok()
    );
    assert_eq!(
        rejection(d3d12.create_texture("texture", desc)),
        Why::MultisampledWithoutTarget { bind: SRV }
    );
}
