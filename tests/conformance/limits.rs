//! Running out, handles from elsewhere, and numbers at the ends of their types.

use crate::support::*;

/// 2^40 bytes.
fn terabyte() -> TextureDesc {
    rgba(16384, 16384).array_size(1024)
}

/// Guide, Address space available for tiled resources: at least 40 bits.
#[test]
fn live_resources_may_fill_but_not_pass_the_address_space() -> Result<()> {
    let device = Device::new();
    let all = device.create_texture("all", terabyte())?;
    assert_eq!(device.stats().address_space, 1 << 40);
    let one_more = || device.create_buffer("one more", BufferDesc::bytes(1));
    assert_eq!(shortage(one_more()), (Limit::AddressSpace, (1 << 40) + 65536, 1 << 40));
    assert_eq!(one_more().unwrap_err().code(), "out-of-memory");
    drop(all);
    let _fits = one_more()?;
    assert_eq!(device.stats().address_space, 65536);
    Ok(())
}

/// Reference, D3D11_TEXTURE2D_DESC: the largest extents make 2^27 tiles.
#[test]
fn the_largest_texture_is_out_of_memory_rather_than_wrapped() {
    let largest = TextureDesc::new(Format::R32G32B32A32_FLOAT, 16384, 16384).array_size(2048);
    assert_eq!(
        shortage(Device::new().create_texture("largest", largest)),
        (Limit::AddressSpace, 1 << 43, 1 << 40)
    );
}

/// Specification 5.9.2.2.1 caps a pool by video memory; here the cap is an option.
#[test]
fn a_small_gpu_can_be_imitated() -> Result<()> {
    let device = Device::builder().address_space(2 * 65536).max_pool_size(128 << 20).build();
    device.create_buffer("fits", BufferDesc::tiles(2))?;
    assert_eq!(
        shortage(device.create_texture("wide", strip(3))),
        (Limit::AddressSpace, 3 * 65536, 2 * 65536)
    );
    let pool = device.create_tile_pool("fits", PoolDesc::tiles(2048))?;
    let too_large = (Limit::PoolSize, 2049 * 65536, 128 << 20);
    assert_eq!(shortage(device.create_tile_pool("large", PoolDesc::tiles(2049))), too_large);
    assert_eq!(shortage(device.resize_tile_pool(&pool, 2049 * 65536)), too_large);
    assert_eq!(pool.tiles(), 2048);
    Ok(())
}

/// Reference, ResizeTilePool: the size has 64 bits.
#[test]
fn a_pool_may_grow_as_large_as_the_address_space() -> Result<()> {
    let rig = Rig::new();
    rig.resize_tile_pool(&rig.pool, 1 << 40)?;
    let last = rig.mapped("last", BufferDesc::tiles(1), (1 << 24) - 1);
    rig.update_tiles(&last, WHOLE, Data::repeat(b"end"))?;
    assert_eq!(rig.read(&last, Area::bytes(0..3))?, b"end");
    for bytes in [(1 << 40) + 65536, u64::MAX - 65535] {
        assert_eq!(shortage(rig.resize_tile_pool(&rig.pool, bytes)), (Limit::PoolSize, bytes, 1 << 40));
    }
    Ok(())
}

#[test]
fn a_write_past_the_memory_budget_is_refused_whole() -> Result<()> {
    let rig = Rig::with(Device::builder().memory_budget(1 << 20));
    let buffer = rig.mapped("buffer", BufferDesc::tiles(32), 0);
    rig.update_tiles(&buffer, WHOLE, Data::zeros())?;
    let (limit, needed, max) = shortage(rig.update_tiles(&buffer, WHOLE, &noise(1, 32 * TILE)));
    assert!((limit, max) == (Limit::MemoryBudget, 1 << 20) && needed >= 2 << 20);
    assert_eq!(rig.read_tiles(&buffer, tile(0))?, [0; TILE]);

    // Bytes that replace others take no more room.
    for seed in 0..3 {
        rig.update_tiles(&buffer, run(0, 12), &noise(seed, 12 * TILE))?;
    }
    assert!(rig.stats().memory <= 1 << 20);
    Ok(())
}

#[test]
fn a_mapping_or_a_readback_past_the_memory_budget_is_refused_at_once() {
    let rig = Rig::with(Device::builder().memory_budget(1 << 20));
    let array = rig.unmapped("array", terabyte());
    assert_eq!(shortage(rig.map_to_single(&array, WHOLE, &rig.pool, 0)).0, Limit::MemoryBudget);
    assert_eq!(shortage(rig.read(&array, 0)), (Limit::MemoryBudget, 1 << 30, 1 << 20));
    assert_eq!(rig.residency(&array).unwrap().mapped(), []);
}

#[test]
fn one_call_cannot_name_endlessly_many_tiles() {
    let rig = Rig::new();
    let array = rig.unmapped("array", terabyte());
    let ranges = [TileRange::Null { count: 1 << 24 }; 100];
    let (limit, needed, _) = shortage(rig.update_tile_mappings(&array, &[WHOLE; 100], None, &ranges));
    assert_eq!((limit, needed), (Limit::TilesInOneCall, 100 << 24));
}

/// Guide, Introduction to a Device: an object is used only with the device that made it.
#[test]
fn a_handle_of_another_device_is_rejected() -> Result<()> {
    let (rig, other) = (Rig::new(), Rig::new());
    let (ours, theirs) = (rig.filled("ours", target(1), 0), other.filled("theirs", target(1), 0));
    let with_their_resource = [
        rig.map(&theirs, WHOLE, &rig.pool, 0),
        rig.copy_tile_mappings(&ours, tile(0), &theirs, WHOLE),
        rig.copy_resource(&theirs, &ours),
        rig.copy_subresource_region(&ours, 0, &theirs, 0),
        rig.update_tiles(&theirs, WHOLE, ANY),
        rig.read(&theirs, 0).map(drop),
        rig.clear(&theirs, 0, &RED),
        rig.barrier(Some(&theirs), None),
        rig.barrier(None, Some(&theirs)),
        rig.set_resource_level(&theirs, Rule::NullAccess, Level::Off),
        rig.mapping(&theirs, tile(0)).map(drop),
        rig.residency(&theirs).map(drop),
    ];
    let with_their_pool = [
        rig.map(&ours, WHOLE, &other.pool, 0),
        rig.resize_tile_pool(&other.pool, 0),
        rig.mark_scratch(&other.pool, 0),
        rig.mappings_of(&other.pool, 0).map(drop),
        rig.pool_use(&other.pool).map(drop),
    ];
    assert_eq!(with_their_resource.map(rejection), [const { Why::ForeignHandle { what: "resource" } }; 12]);
    assert_eq!(with_their_pool.map(rejection), [const { Why::ForeignHandle { what: "pool" } }; 5]);
    assert_eq!(rejection(rig.wait_for(&other.signal()?)), Why::ForeignHandle { what: "fence" });
    rig.ensure_clean()
}

const HUGE: [u32; 3] = [1 << 31, u32::MAX - 1, u32::MAX];

/// Specification 5.9.3.1.
#[test]
fn huge_regions_are_out_of_bounds_rather_than_wrapped() {
    let rig = Rig::new();
    let array = rig.filled("array", rgba(256, 256).array_size(2), 0);
    for huge in HUGE {
        let starts = [[huge, 0, 0, 0], [0, huge, 0, 0], [0, 0, huge, 0], [0, 0, 0, huge]];
        let boxes = [[huge, 1, 1], [1, huge, 1], [1, 1, huge], [huge; 3]].map(RegionSize::Box);
        let sizes = boxes.into_iter().chain([RegionSize::Run(huge)]);
        let regions = sizes.map(|size| TileRegion::At(TileCoord::new(1, 1, 1), size));
        for region in regions.chain(starts.map(|start| TileCoord::from(start).into())) {
            rig.breaks(Rule::RegionOutOfBounds, rig.map_to_single(&array, region, &rig.pool, 0));
            rig.breaks(Rule::RegionOutOfBounds, rig.copy_tile_mappings(&array, tile(0), &array, region));
            let report = rig.breaks(Rule::RegionOutOfBounds, rig.update_tiles(&array, region, ANY));
            assert!(report.to_string().contains(&huge.to_string()), "{report}");
        }
        let cause = Why::PoolOverrun { range: 0, first: huge, count: 8, pool_tiles: POOL_TILES };
        assert_eq!(rejection(rig.map(&array, WHOLE, &rig.pool, huge)), cause);
    }
    assert_eq!(rig.table(&array), "0 1 2 3 4 5 6 7");
}

/// Reference, CopySubresourceRegion.
#[test]
fn huge_boxes_corners_and_pitches_are_refused_rather_than_wrapped() {
    let rig = Rig::new();
    let (texture, buffer) =
        (rig.filled("texture", strip(1), 0), rig.filled("buffer", BufferDesc::tiles(1), 1));
    for huge in HUGE {
        let far = u64::from(huge) << 32 | u64::from(huge);
        for resource in [&texture, &buffer] {
            let boxes = [
                (0..far, 0..1, 0..1),
                (far - 1..far, 0..1, 0..1),
                (0..1, 0..huge, 0..1),
                (0..1, 0..1, 0..huge),
            ];
            for (x, y, z) in boxes {
                rig.breaks(Rule::RegionOutOfBounds, rig.read(resource, Area::from_box(0, x, y, z)));
            }
            for (subresource, x, y, z) in [(huge, 0, 0, 0), (0, far, 0, 0), (0, 0, huge, 0), (0, 0, 0, huge)]
            {
                let corner = Corner::from_xyz(subresource, x, y, z);
                rig.breaks(
                    Rule::RegionOutOfBounds,
                    rig.copy_subresource_region(resource, corner, resource, 0),
                );
            }
        }
        let short = rejection(rig.update_subresource(&texture, 0, Data::pitched(&[0; TILE], far)));
        assert_eq!(short, Why::DataTooShort { bytes: 65536, needed: u64::MAX });
    }
}
