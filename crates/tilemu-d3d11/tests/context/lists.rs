//! Deferred contexts and command lists.

use crate::rig::*;

/// Records a copy that moves a buffer of four bytes down by one.
fn shift(deferred: &ID3D11DeviceContext2, buffer: &ID3D11Buffer) {
    unsafe {
        deferred.CopySubresourceRegion1(buffer, 0, 0, 0, 0, buffer, 0, Some(&part([1, 4], [0, 1], [0, 1])), 0)
    };
}

#[test]
fn a_list_runs_each_time_that_it_is_executed() {
    let (gpu, context) = start();
    let (buffer, deferred) = (gpu.plain_buffer(&[1, 2, 3, 4], 0), gpu.deferred());
    shift(&deferred, &buffer);
    update(&deferred, &buffer, Some(part([3, 4], [0, 1], [0, 1])), &[9], 0);
    let list = finish(&deferred, false);
    drop(deferred);
    for expected in [[1, 2, 3, 4], [2, 3, 4, 9], [3, 4, 9, 9]] {
        assert_eq!(gpu.read_buffer(&buffer), expected);
        unsafe { context.ExecuteCommandList(&list, false) };
    }
    gpu.assert_clean();
}

#[test]
fn a_list_holds_the_lists_that_it_executes() {
    let (gpu, context) = start();
    let (buffer, deferred) = (gpu.plain_buffer(&[1, 2, 3, 4], 0), gpu.deferred());
    shift(&deferred, &buffer);
    let inner = finish(&deferred, false);
    unsafe {
        deferred.ExecuteCommandList(&inner, false);
        deferred.ExecuteCommandList(&inner, false);
        drop(inner);
        context.ExecuteCommandList(&finish(&deferred, false), false);
    }
    assert_eq!(gpu.read_buffer(&buffer), [3, 4, 4, 4]);
    gpu.assert_clean();
}

#[test]
fn a_list_copies_its_data_and_keeps_its_pool() {
    let (gpu, context) = start();
    let (texture, pool) =
        (gpu.texture(texture_desc(RGBA8, 128, 128, SHADER_RESOURCE, TILED), &[]).unwrap(), gpu.pool(1));
    let (deferred, mut bytes) = (gpu.deferred(), vec![7_u8; TILE as usize]);
    map_tiles(&deferred, &texture, (tile(0, 0, 0), run(1)), &pool, 0).unwrap();
    unsafe { deferred.UpdateTiles(&texture, &tile(0, 0, 0), &run(1), bytes.as_ptr().cast(), 0) };
    bytes[..12].copy_from_slice(&[1, 1, 1, 1, 0, 0, 0, 0, 2, 2, 2, 2]);
    update(&deferred, &texture, Some(part([1, 2], [0, 2], [0, 1])), &bytes, 8);
    bytes.fill(0);
    drop(pool);
    unsafe { context.ExecuteCommandList(&finish(&deferred, false), false) };
    assert_eq!(
        words(&gpu.read_texture(&texture, 0, [8, 2])),
        [0x0707_0707, 0x0101_0101, 0x0707_0707, 0x0202_0202]
    );
    gpu.assert_clean();
}

#[test]
fn a_fault_is_reported_at_the_line_that_recorded_it_and_stops_nothing() {
    let (gpu, context) = start();
    let (unmapped, plain, deferred) = (gpu.tiled_buffer(1), gpu.plain_buffer(&[0; 4], 0), gpu.deferred());
    /// Gives the line of its call.
    #[inline(never)]
    fn record_a_fault(deferred: &ID3D11DeviceContext2, unmapped: &ID3D11Buffer) -> u32 {
        unsafe { deferred.UpdateSubresource(unmapped, 0, None, [1_u8; TILE as usize].as_ptr().cast(), 0, 0) };
        line!() - 1
    }
    let line = record_a_fault(&deferred, &unmapped);
    update(&deferred, &plain, None, &[5; 4], 0);
    let list = finish(&deferred, false);
    gpu.assert_clean();
    unsafe { context.ExecuteCommandList(&list, false) };
    let [report] = gpu.take_reports().try_into().unwrap();
    // A build without debug information names the function.
    assert!(report.contains(&format!("lists.rs:{line}")) || report.contains("record_a_fault"), "{report}");
    assert_eq!(gpu.read_buffer(&plain), [5; 4]);
}

#[test]
fn state_is_cleared_unless_it_is_to_be_restored() {
    let (gpu, context) = start();
    let (deferred, points) = (gpu.deferred(), D3D_PRIMITIVE_TOPOLOGY(1));
    for restores in [true, false] {
        let expected = if restores { points } else { D3D_PRIMITIVE_TOPOLOGY(0) };
        unsafe {
            context.IASetPrimitiveTopology(points);
            deferred.IASetPrimitiveTopology(points);
            context.ExecuteCommandList(&finish(&deferred, restores), restores);
            assert_eq!([context.IAGetPrimitiveTopology(), deferred.IAGetPrimitiveTopology()], [expected; 2]);
        }
    }
    gpu.assert_clean();
}

#[test]
fn finishing_a_list_closes_its_maps_and_queries() {
    let (gpu, context) = start();
    let (ring, query, deferred) =
        (gpu.dynamic_buffer(4, VERTEX_BUFFER), gpu.query(D3D11_QUERY_OCCLUSION), gpu.deferred());
    let mut mapped = D3D11_MAPPED_SUBRESOURCE::default();
    unsafe {
        deferred.Begin(&query);
        deferred.Map(&ring, 0, D3D11_MAP_WRITE_DISCARD, 0, Some(&mut mapped)).unwrap();
        mapped.pData.cast::<[u8; 4]>().write([4; 4]);
        context.ExecuteCommandList(&finish(&deferred, false), false);
    }
    assert_eq!(gpu.read_buffer(&ring), [4; 4]);
    assert_eq!(result_of::<u64>(&context, &query), Ok(0));
    gpu.assert_clean();
}

#[test]
fn each_kind_of_context_refuses_the_others_calls() {
    let (gpu, context) = start();
    assert_eq!(
        code(created(|out| unsafe { context.FinishCommandList(false, out) })),
        DXGI_ERROR_INVALID_CALL
    );
    gpu.assert_reported("has no command list");
    let event = gpu.query(D3D11_QUERY_EVENT);
    unsafe { context.End(&event) };
    assert_eq!(code(result_of::<BOOL>(&gpu.deferred(), &event)), DXGI_ERROR_INVALID_CALL);
    gpu.assert_reported("deferred context");
}

#[test]
fn a_bad_pool_size_fails_when_it_is_recorded() {
    let (gpu, context) = start();
    let (pool, deferred) = (gpu.pool(1), gpu.deferred());
    assert_eq!(code(unsafe { deferred.ResizeTilePool(&pool, 5) }), E_INVALIDARG);
    gpu.assert_reported("multiple of 65536");
    unsafe { deferred.ResizeTilePool(&pool, (2 * TILE).into()) }.unwrap();
    unsafe { context.ExecuteCommandList(&finish(&deferred, false), false) };
    assert_eq!(described(|desc| unsafe { pool.GetDesc(desc) }).ByteWidth, 2 * TILE);
    gpu.assert_clean();
}
