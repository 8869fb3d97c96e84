//! Untiled resources, Map, and copies through buffers.

use std::ptr::null;

use crate::rig::*;

fn heap(kind: u32) -> TilemuHeapProperties {
    TilemuHeapProperties { Type: kind, ..Default::default() }
}

fn buffer_desc_12(bytes: usize) -> TilemuResourceDesc {
    TilemuResourceDesc {
        Dimension: 1,
        Width: bytes as u64,
        Height: 1,
        DepthOrArraySize: 1,
        MipLevels: 1,
        SampleDesc: TilemuSampleDesc { Count: 1, Quality: 0 },
        Layout: 1,
        ..Default::default()
    }
}

fn committed(rig: &Rig, kind: u32, desc: TilemuResourceDesc) -> TilemuResource {
    out!(tilemu_create_committed_resource_at(rig.device, Some(&heap(kind)), Some(&desc), c"committed".into()))
}

fn footprint(offset: u64, width: u32, height: u32) -> TilemuPlacedFootprint {
    let rows =
        TilemuSubresourceFootprint { Format: RGBA8, Width: width, Height: height, Depth: 1, RowPitch: 256 };
    TilemuPlacedFootprint { Offset: offset, Footprint: rows }
}

#[test]
fn an_upload_ring_carries_a_tile_there_and_back_and_must_be_waited_for() {
    let rig = Rig::streamer(12);
    let (device, texture) = (rig.device, rig.mapped(rig.texture(texture_desc(128, 128, 1)), 0));
    let [ring, readback] = [2, 3].map(|kind| committed(&rig, kind, buffer_desc_12(2 * TILE)));
    let (tile, mut back): (Vec<_>, _) = ((0..TILE).map(|byte| (byte % 251) as u8).collect(), vec![0; TILE]);
    let (start, size, bytes) = (at(0, 0, 0), run(1), TILE as u64);

    ok!(tilemu_cpu_write_buffer_at(device, ring, 0, bytes, tile.as_ptr().cast(), bytes));
    ok!(tilemu_copy_tiles_with_buffer_at(device, texture, Some(&start), Some(&size), ring, bytes, 2));
    ok!(tilemu_copy_tiles_with_buffer_at(device, texture, Some(&start), Some(&size), readback, 0, 0));
    fails!(
        E_INVALIDARG,
        "both directions",
        tilemu_copy_tiles_with_buffer_at(device, texture, Some(&start), Some(&size), ring, 0, 6)
    );
    ok!(tilemu_cpu_write_buffer_at(device, ring, 0, 0, NO_DATA, bytes));
    fails!(RULE_BROKEN, "staging-hazard", tilemu_cpu_write_buffer_at(device, ring, 0, bytes - 1, NO_DATA, 2));
    fails!(RULE_BROKEN, "staging-hazard", tilemu_cpu_read_buffer_at(device, readback, 0, 0, NO_DATA, 4));
    ok!(tilemu_wait_idle_at(device));
    ok!(tilemu_cpu_read_buffer_at(device, readback, 0, 0, back.as_mut_ptr().cast(), bytes));
    assert_eq!(back, tile);
}

#[test]
fn footprints_place_rows_in_a_buffer() {
    let rig = Rig::d3d12();
    let desc = TilemuResourceDesc { Dimension: 3, Height: 8, Format: RGBA8, Layout: 0, ..buffer_desc_12(8) };
    let (device, texture) = (rig.device, committed(&rig, 1, desc));
    let [upload, readback] = [2, 3].map(|kind| committed(&rig, kind, buffer_desc_12(2048)));
    let rows: Vec<u8> = (0..264).map(|byte| (byte % 250) as u8).collect();
    ok!(tilemu_cpu_write_buffer_at(device, upload, 0, 512, rows.as_ptr().cast(), 264));
    ok!(tilemu_copy_buffer_to_texture_at(device, texture, 0, 3, 5, 0, upload, Some(&footprint(512, 2, 2))));
    let (column, mut texel) = (rect(4, 5, 5, 7), [0_u8; 4]);
    ok!(tilemu_copy_texture_to_buffer_at(
        device,
        readback,
        Some(&footprint(1024, 1, 2)),
        texture,
        0,
        Some(&column)
    ));
    ok!(tilemu_cpu_read_buffer_at(device, readback, 0, 1024 + 256, texel.as_mut_ptr().cast(), 4));
    assert_eq!(texel, rows[260..]);

    for small in [footprint(0, 8, 7), footprint(0, 7, 8)] {
        fails!(
            E_INVALIDARG,
            "larger than the footprint",
            tilemu_copy_texture_to_buffer_at(device, readback, Some(&small), texture, 0, None)
        );
    }
    let (mut narrow, mut deep) = (footprint(0, 2, 2), footprint(0, 2, 2));
    (narrow.Footprint.Format, deep.Footprint.Depth) = (TILEMU_FORMAT_R8_UNORM, 2);
    for (bad, cause) in [(narrow, "another size"), (deep, "Depth is 2"), (footprint(4, 2, 2), "512")] {
        fails!(
            E_INVALIDARG,
            cause,
            tilemu_copy_buffer_to_texture_at(device, texture, 0, 0, 0, 0, upload, Some(&bad))
        );
    }
    fails!(
        RULE_BROKEN,
        "region-out-of-bounds",
        tilemu_copy_buffer_to_texture_at(device, texture, 0, 7, 0, 0, upload, Some(&footprint(512, 2, 2)))
    );
    for (kind, desc, cause) in [
        (2, desc, "heap Type is DEFAULT"),
        (4, buffer_desc_12(8), "4 is not"),
        (1, TilemuResourceDesc { Layout: 1, ..desc }, "Layout"),
        (2, TilemuResourceDesc { Flags: 4, ..buffer_desc_12(8) }, "UNORDERED_ACCESS"),
    ] {
        fails!(
            E_INVALIDARG,
            cause,
            tilemu_create_committed_resource_at(device, Some(&heap(kind)), Some(&desc), c"".into(), None)
        );
    }
}

#[test]
fn each_map_type_needs_its_usage_and_its_access() {
    let rig = Rig::new();
    let texture = |usage, bind, access| {
        let desc = TilemuTexture2DDesc {
            Usage: usage,
            BindFlags: bind,
            CPUAccessFlags: access,
            MiscFlags: 0,
            ..texture_desc(4, 4, 1)
        };
        out!(tilemu_create_untiled_texture2d_at(rig.device, Some(&desc), c"untiled".into()))
    };
    let (dynamic, upload, staging) =
        (texture(2, 0x8, 0x10000), texture(3, 0, 0x10000), texture(3, 0, 0x30000));
    let writes = |resource| {
        (0..7)
            .filter(|&map| c!(tilemu_cpu_write_at(rig.device, resource, 0, map, None, NO_DATA, 0, 0)) == 0)
            .collect::<Vec<_>>()
    };
    let reads = |resource| {
        (0..7)
            .filter(|&map| c!(tilemu_cpu_read_at(rig.device, resource, 0, map, None, NO_DATA, 0, 0)) == 0)
            .collect::<Vec<_>>()
    };
    assert_eq!([dynamic, upload, staging].map(writes), [vec![4, 5], vec![2], vec![2, 3]]);
    assert_eq!([dynamic, upload, staging].map(reads), [vec![], vec![], vec![1, 3]]);

    let (column, pitched, mut back) = (rect(1, 1, 2, 3), [1_u8, 2, 3, 4, 0, 5, 6, 7, 8], [0_u8; 8]);
    ok!(tilemu_cpu_write_at(rig.device, dynamic, 0, 4, Some(&column), pitched.as_ptr().cast(), 9, 5));
    ok!(tilemu_copy_resource_at(rig.device, staging, dynamic));
    ok!(tilemu_cpu_read_at(rig.device, staging, 0, 1, Some(&column), back.as_mut_ptr().cast(), 8, 0));
    assert_eq!(back, [1, 2, 3, 4, 5, 6, 7, 8]);
    fails!(
        RULE_BROKEN,
        "undefined-contents",
        tilemu_cpu_read_at(rig.device, staging, 0, 1, None, NO_DATA, 0, 0)
    );
}

#[test]
fn an_untiled_resource_has_no_tiles_to_map_or_count() {
    let Rig { device, pool } = &Rig::new();
    let (device, tiled) = (*device, buffer_desc(TILE, 0x40000));
    fails!(
        E_INVALIDARG,
        "cannot have TILED",
        tilemu_create_untiled_buffer_at(device, Some(&tiled), c"".into(), None)
    );
    let buffer = out!(tilemu_create_untiled_buffer_at(device, Some(&buffer_desc(100, 0)), c"plain".into()));
    fails!(
        E_INVALIDARG,
        "tiled",
        tilemu_update_tile_mappings_at(device, buffer, 1, null(), null(), *pool, 1, null(), &0, null(), 0)
    );
    fails!(
        E_INVALIDARG,
        "not tiled",
        tilemu_get_resource_tiling_at(device, buffer, None, None, None, None, 0, std::ptr::null_mut())
    );
}
