//! Map and Unmap.

use crate::rig::*;

#[test]
fn bytes_that_the_program_leaves_alone_stay() {
    let (gpu, context) = start();
    let (staging, ring) = (gpu.staging_buffer(&[1, 2, 3, 4]), gpu.dynamic_buffer(4, VERTEX_BUFFER));
    write_mapped(&context, &staging, D3D11_MAP_WRITE, |bytes| bytes[1] = 9).unwrap();
    write_mapped(&context, &staging, D3D11_MAP_READ_WRITE, |bytes| bytes[3] += bytes[1]).unwrap();
    assert_eq!(gpu.read_buffer(&staging), [1, 9, 3, 13]);
    write_mapped(&context, &ring, D3D11_MAP_WRITE_DISCARD, |bytes| bytes.fill(5)).unwrap();
    write_mapped(&context, &ring, D3D11_MAP_WRITE_NO_OVERWRITE, |bytes| bytes[2] = 0).unwrap();
    assert_eq!(gpu.read_buffer(&ring), [5, 5, 0, 5]);
    gpu.assert_clean();
}

#[test]
fn maps_and_unmaps_must_pair() {
    let (gpu, context) = start();
    let (staging, other) = (gpu.staging_buffer(&[1; 4]), gpu.plain_buffer(&[2; 4], 0));
    let while_mapped = |_: &mut [u8]| {
        assert_eq!(code(write_mapped(&context, &staging, D3D11_MAP_READ, |_| {})), E_INVALIDARG);
        gpu.assert_reported("already mapped");
        gpu.copy(&other, &staging);
        gpu.assert_reported("\"buffer 1\", which is still mapped");
    };
    write_mapped(&context, &staging, D3D11_MAP_WRITE, while_mapped).unwrap();
    assert_eq!(gpu.read_buffer(&other), [2; 4]);
    unsafe { context.Unmap(&staging, 0) };
    gpu.assert_reported("is not mapped");
    assert_eq!(code(unsafe { context.Map(&staging, 0, D3D11_MAP_READ, 0, None) }), E_INVALIDARG);
    gpu.assert_reported("pMappedResource is NULL");
}

#[test]
fn a_failed_map_gives_a_null_pointer() {
    let (gpu, context) = start();
    let buffer = gpu.dynamic_buffer(4, VERTEX_BUFFER);
    let do_not_wait = D3D11_MAP_FLAG_DO_NOT_WAIT.0 as u32;
    for (subresource, kind, flags) in [
        (0, D3D11_MAP_READ, 0),
        (1, D3D11_MAP_WRITE_DISCARD, 0),
        (0, D3D11_MAP(9), 0),
        (0, D3D11_MAP_WRITE_DISCARD, do_not_wait),
    ] {
        for context in [&context, &gpu.deferred()] {
            let mut mapped =
                D3D11_MAPPED_SUBRESOURCE { pData: std::ptr::dangling_mut(), ..Default::default() };
            assert_eq!(
                code(unsafe { context.Map(&buffer, subresource, kind, flags, Some(&mut mapped)) }),
                E_INVALIDARG
            );
            assert!(mapped.pData.is_null());
            gpu.assert_reported("rejected");
        }
    }
}

#[test]
fn a_deferred_map_takes_effect_in_the_order_of_its_list() {
    let (gpu, context) = start();
    let (ring, early, deferred) =
        (gpu.dynamic_buffer(1024, VERTEX_BUFFER), gpu.plain_buffer(&[0; 1024], 0), gpu.deferred());
    let without_discard = write_mapped(&deferred, &ring, D3D11_MAP_WRITE_NO_OVERWRITE, |_| {});
    assert_eq!(code(without_discard), D3D11_ERROR_DEFERRED_CONTEXT_MAP_WITHOUT_INITIAL_DISCARD);
    gpu.assert_reported("must discard");

    write_mapped(&deferred, &ring, D3D11_MAP_WRITE_DISCARD, |bytes| bytes.fill(3)).unwrap();
    unsafe { deferred.CopyResource(&early, &ring) };
    write_mapped(&deferred, &ring, D3D11_MAP_WRITE_NO_OVERWRITE, |bytes| bytes[700] += bytes[0]).unwrap();
    let list = finish(&deferred, false);
    write_mapped(&context, &ring, D3D11_MAP_WRITE_DISCARD, |bytes| bytes.fill(1)).unwrap();
    assert_eq!(gpu.read_buffer(&ring), [1; 1024]);

    unsafe { context.ExecuteCommandList(&list, false) };
    let mut expected = [3; 1024];
    assert_eq!(gpu.read_buffer(&early), expected);
    expected[700] = 6;
    assert_eq!(gpu.read_buffer(&ring), expected);
    gpu.assert_clean();
}

#[test]
fn a_deferred_discard_allows_no_overwrite() {
    let (gpu, context) = start();
    let (ring, deferred) = (gpu.dynamic_buffer(4, VERTEX_BUFFER), gpu.deferred());
    unsafe { deferred.DiscardResource(&ring) };
    write_mapped(&deferred, &ring, D3D11_MAP_WRITE_NO_OVERWRITE, |bytes| {
        bytes.copy_from_slice(&[0, 1, 0, 2])
    })
    .unwrap();
    unsafe { context.ExecuteCommandList(&finish(&deferred, false), false) };
    assert_eq!(gpu.read_buffer(&ring), [0, 1, 0, 2]);
    gpu.assert_clean();
}

#[test]
fn a_large_ring_shows_every_other_write_to_it() {
    let (gpu, context) = start();
    let (ring, deferred) = (gpu.dynamic_buffer(2 * TILE, VERTEX_BUFFER), gpu.deferred());
    let fives = gpu.plain_buffer(&[5; 2 * TILE as usize], 0);
    let discard =
        |context| write_mapped(context, &ring, D3D11_MAP_WRITE_DISCARD, |bytes| bytes.fill(5)).unwrap();
    let writes: [&dyn Fn(); 3] = [&|| gpu.copy(&ring, &fives), &|| discard(&context), &|| {
        discard(&deferred);
        unsafe { context.ExecuteCommandList(&finish(&deferred, false), false) };
    }];
    for write in writes {
        write();
        for (at, value) in [(0, 1), (70_000, 2)] {
            write_mapped(&context, &ring, D3D11_MAP_WRITE_NO_OVERWRITE, |bytes| bytes[at] = value).unwrap();
        }
        let read = gpu.read_buffer(&ring);
        assert_eq!([0, 1, 70_000].map(|at| read[at]), [1, 5, 2]);
    }
    gpu.assert_clean();
}
