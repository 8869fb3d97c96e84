//! The tile calls.

use std::ptr;

use crate::rig::*;

/// A pool whose tile `n` is full of the byte `first + n`, written through a texture of `RGBA8`.
fn numbered_pool(gpu: &Gpu, tiles: u32, first: u8) -> ID3D11Buffer {
    let (context, pool) = (gpu.context(), gpu.pool(tiles));
    let window = tiled_texture(gpu, [tiles, 1], 1);
    let bytes: Vec<u8> = (0..tiles as u8).flat_map(|n| [first + n; TILE as usize]).collect();
    map_tiles(&context, &window, (tile(0, 0, 0), run(tiles)), &pool, 0).unwrap();
    unsafe {
        context.UpdateTiles(&window, &tile(0, 0, 0), &run(tiles), bytes.as_ptr().cast(), 0);
        context.TiledResourceBarrier(&window, None);
    }
    pool
}

fn tiled_texture(gpu: &Gpu, [across, down]: [u32; 2], slices: u32) -> ID3D11Texture2D {
    let desc = texture_desc(RGBA8, across * 128, down * 128, SHADER_RESOURCE, TILED);
    gpu.texture(D3D11_TEXTURE2D_DESC { ArraySize: slices, ..desc }, &[]).unwrap()
}

/// The first byte of each of some tiles, from the first on.
fn numbers(gpu: &Gpu, resource: &ID3D11Resource, tiles: u32) -> Vec<u8> {
    let buffer = gpu.buffer(buffer_desc(tiles * TILE, 0, 0), &[]).unwrap();
    let to_buffer = D3D11_TILE_COPY_SWIZZLED_TILED_RESOURCE_TO_LINEAR_BUFFER.0 as u32;
    unsafe { gpu.context().CopyTiles(resource, &tile(0, 0, 0), &run(tiles), &buffer, 0, to_buffer) };
    gpu.read_buffer(&buffer).into_iter().step_by(TILE as usize).collect()
}

#[test]
fn the_depth_of_a_box_steps_through_array_slices() {
    let (gpu, context) = start();
    let (pool, texture) = (numbered_pool(&gpu, 12, 0), tiled_texture(&gpu, [2, 2], 3));
    map_tiles(&context, &texture, (tile(0, 0, 0), run(12)), &pool, 0).unwrap();
    let column = D3D11_TILE_REGION_SIZE { NumTiles: 4, bUseBox: true.into(), Width: 1, Height: 2, Depth: 2 };
    map_tiles(&context, &texture, (tile(1, 0, 1), column), &pool, 0).unwrap();
    assert_eq!(numbers(&gpu, &texture, 12), [0, 1, 2, 3, 4, 0, 6, 1, 8, 2, 10, 3]);
    gpu.assert_clean();
}

#[test]
fn without_counts_each_of_several_ranges_is_one_tile() {
    let (gpu, context) = start();
    let (pool, texture) = (numbered_pool(&gpu, 6, 0), tiled_texture(&gpu, [3, 1], 1));
    let offsets = [5, 1, 3];
    unsafe {
        context.UpdateTileMappings(&texture, 1, None, None, &pool, 3, None, Some(offsets.as_ptr()), None, 0)
    }
    .unwrap();
    assert_eq!(numbers(&gpu, &texture, 3), [5, 1, 3]);
    gpu.assert_clean();
}

#[test]
fn x_is_an_offset_into_a_mip_tail() {
    let (gpu, context) = start();
    let desc =
        D3D11_TEXTURE2D_DESC { MipLevels: 0, ..texture_desc(RGBA8, 1024, 128, SHADER_RESOURCE, TILED) };
    let (texture, mut tail) = (gpu.texture(desc, &[]).unwrap(), D3D11_PACKED_MIP_DESC::default());
    unsafe { gpu.device.GetResourceTiling(&texture, None, Some(&mut tail), None, None, 0, ptr::null_mut()) };
    let (first_packed, tiles) = (u32::from(tail.NumStandardMips), tail.NumTilesForPackedMips);
    assert!(tiles > 1, "{tail:?}");
    let pool = gpu.pool(tiles);
    let fill_last_mip =
        || unsafe { context.UpdateSubresource(&texture, 10, None, [1_u8, 2, 3, 4].as_ptr().cast(), 4, 0) };

    map_tiles(&context, &texture, (tile(1, 0, first_packed), run(tiles - 1)), &pool, 1).unwrap();
    fill_last_mip();
    gpu.assert_reported("partial-mip-tail");
    map_tiles(&context, &texture, (tile(0, 0, first_packed), run(1)), &pool, 0).unwrap();
    fill_last_mip();
    assert_eq!(gpu.read_texture(&texture, 10, [4, 1]), [1, 2, 3, 4]);
    gpu.assert_clean();
}

#[test]
fn naming_a_second_pool_drops_the_mappings_to_the_first() {
    let (gpu, context) = start();
    let (first, second) = (numbered_pool(&gpu, 2, 10), numbered_pool(&gpu, 1, 20));
    let texture = tiled_texture(&gpu, [2, 1], 1);
    map_tiles(&context, &texture, (tile(0, 0, 0), run(2)), &first, 0).unwrap();
    map_tiles(&context, &texture, (tile(0, 0, 0), run(1)), &second, 0).unwrap();
    assert_eq!(numbers(&gpu, &texture, 1), [20]);
    gpu.assert_clean();
    numbers(&gpu, &texture, 2);
    gpu.assert_reported("null-access");
}

/// Writes one pool tile through one buffer and then through another, and gives the reports.
fn write_through_aliases(between: impl Fn(&Gpu, [&ID3D11Buffer; 2], &ID3D11Buffer)) -> Vec<String> {
    let (gpu, context) = start();
    let (pool, first, second) = (gpu.pool(1), gpu.tiled_buffer(1), gpu.tiled_buffer(1));
    for buffer in [&first, &second] {
        map_tiles(&context, buffer, (tile(0, 0, 0), run(1)), &pool, 0).unwrap();
    }
    update(&context, &first, None, &[1; TILE as usize], 0);
    between(&gpu, [&first, &second], &pool);
    update(&context, &second, None, &[2; TILE as usize], 0);
    gpu.take_reports()
}

fn lacks_barrier(reports: Vec<String>) -> bool {
    assert!(reports.iter().all(|report| report.contains("missing-barrier")), "{reports:#?}");
    !reports.is_empty()
}

#[test]
fn a_barrier_on_views_orders_their_resources() {
    let barrier_from = |before: usize| {
        write_through_aliases(move |gpu, buffers, _| unsafe {
            let mut desc = D3D11_SHADER_RESOURCE_VIEW_DESC {
                Format: DXGI_FORMAT_R32_UINT,
                ViewDimension: D3D11_SRV_DIMENSION_BUFFEREX,
                ..Default::default()
            };
            desc.Anonymous.BufferEx.NumElements = 4;
            let views = buffers.map(|buffer| {
                created(|out| gpu.device.CreateShaderResourceView(buffer, Some(&desc), out)).unwrap()
            });
            gpu.context().TiledResourceBarrier(&views[before], &views[1 - before]);
        })
    };
    assert!(!lacks_barrier(barrier_from(0)));
    assert!(lacks_barrier(barrier_from(1)));
}

#[test]
fn a_mapping_with_no_overwrite_orders_nothing() {
    let remap_with = |flags: u32| {
        write_through_aliases(move |gpu, [_, second], pool| unsafe {
            gpu.context()
                .UpdateTileMappings(second, 1, None, None, pool, 1, None, Some(&0), None, flags)
                .unwrap();
        })
    };
    assert!(!lacks_barrier(remap_with(0)));
    assert!(lacks_barrier(remap_with(D3D11_TILE_MAPPING_NO_OVERWRITE.0 as u32)));
}

#[test]
fn an_event_is_a_wait_only_once_its_result_is_read() {
    let event_that = |is_read: bool| {
        write_through_aliases(move |gpu, _, _| unsafe {
            let (context, event) = (gpu.context(), gpu.query(D3D11_QUERY_EVENT));
            context.End(&event);
            context.Flush();
            assert!(!is_read || result_of::<BOOL>(&context, &event).unwrap().as_bool());
        })
    };
    assert!(!lacks_barrier(event_that(true)));
    assert!(lacks_barrier(event_that(false)));
}

#[test]
fn a_map_that_blocks_is_a_wait() {
    let read_back = |gpu: &Gpu, [first, _]: [&ID3D11Buffer; 2], _: &ID3D11Buffer| _ = gpu.read_buffer(first);
    assert!(!lacks_barrier(write_through_aliases(read_back)));
}

#[test]
fn bad_arguments_are_reported_and_change_nothing() {
    let (gpu, context) = start();
    let (pool, texture, buffer) =
        (numbered_pool(&gpu, 2, 0), tiled_texture(&gpu, [1, 1], 1), gpu.plain_buffer(&[0; 4], 0));
    let (at, one, byte) = (tile(0, 0, 0), run(1), [0_u8].as_ptr().cast());
    map_tiles(&context, &texture, (at, one), &pool, 1).unwrap();
    unsafe {
        assert_eq!(code(map_tiles(&context, &texture, (at, one), &buffer, 0)), E_INVALIDARG);
        gpu.assert_reported("pTilePool is not a tile pool");
        let uneven =
            D3D11_TILE_REGION_SIZE { NumTiles: 2, bUseBox: true.into(), Width: 1, Height: 1, Depth: 1 };
        assert_eq!(code(map_tiles(&context, &texture, (at, uneven), &pool, 0)), E_INVALIDARG);
        gpu.assert_reported("rejected");
        let flagged = context.UpdateTileMappings(&texture, 1, None, None, &pool, 1, None, Some(&0), None, 6);
        assert_eq!(code(flagged), E_INVALIDARG);
        gpu.assert_reported("unknown flags 0x6");
        assert_eq!(
            code(context.CopyTileMappings(&texture, ptr::null(), &texture, &at, &one, 0)),
            E_INVALIDARG
        );
        gpu.assert_reported("pDestRegionStartCoordinate is NULL");
        context.UpdateTiles(&texture, &at, &one, ptr::null(), 0);
        gpu.assert_reported("pSourceTileData is NULL");
        context.UpdateTiles(&texture, &at, &run(u32::MAX), byte, 0);
        gpu.assert_reported("region-out-of-bounds");
        context.CopyTiles(&texture, &at, &one, &buffer, 0, 6);
        gpu.assert_reported("both directions");
        context.TiledResourceBarrier(&pool, None);
        gpu.assert_reported("is a tile pool");
        context.TiledResourceBarrier(&gpu.query(D3D11_QUERY_EVENT), None);
        gpu.assert_reported("another kind");
    }
    assert_eq!(numbers(&gpu, &texture, 1), [1]);
    gpu.assert_clean();
}
