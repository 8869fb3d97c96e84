//! Private data and debug names.

use std::ptr::null;

use crate::support::*;

const KEY: GUID = GUID::from_u128(7);

/// The code, the size and the bytes that GetPrivateData gives for this much room.
fn get(object: &ID3D11DeviceChild, mut size: u32) -> (HRESULT, u32, [u8; 4]) {
    let mut bytes = [9; 4];
    (code(unsafe { object.GetPrivateData(&KEY, &mut size, Some(bytes.as_mut_ptr().cast())) }), size, bytes)
}

#[test]
fn bytes_are_stored_measured_and_removed() {
    let pool = Gpu::new().pool(1);
    let set = unsafe { pool.assume_vtable::<ID3D11DeviceChild>() }.SetPrivateData;
    assert_eq!(get(&pool, 4), (DXGI_ERROR_NOT_FOUND, 0, [9; 4]));
    assert_eq!(unsafe { set(pool.as_raw(), &KEY, 3, [1_u8, 2, 3].as_ptr().cast()) }, S_OK);
    assert_eq!(get(&pool, 4), (S_OK, 3, [1, 2, 3, 9]));
    assert_eq!(get(&pool, 2), (DXGI_ERROR_MORE_DATA, 3, [9; 4]));
    let mut size = 0;
    assert_eq!((code(unsafe { pool.GetPrivateData(&KEY, &mut size, None) }), size), (S_OK, 3));
    assert_eq!([0, 1].map(|_| unsafe { set(pool.as_raw(), &KEY, 0, null()) }), [S_OK, S_FALSE]);
    assert_eq!(unsafe { set(pool.as_raw(), null(), 0, null()) }, E_INVALIDARG);
}

#[test]
fn an_interface_is_counted() {
    let (device, stored) = (Gpu::new().device, Gpu::new().device);
    unsafe { device.SetPrivateDataInterface(&KEY, &stored) }.unwrap();
    let (mut found, mut size) = (None::<IUnknown>, size_of::<usize>() as u32);
    unsafe { device.GetPrivateData(&KEY, &mut size, Some((&raw mut found).cast())) }.unwrap();
    assert_eq!((found.as_ref().map(IUnknown::as_raw), references(&stored)), (Some(stored.as_raw()), 3));
    unsafe { device.SetPrivateData(&KEY, 0, None) }.unwrap();
    assert_eq!(references(&stored), 2);
}

#[test]
fn a_debug_name_is_the_label_in_reports() {
    let gpu = Gpu::new();
    let buffer = gpu.buffer(buffer_desc(TILE, 0, TILED), &[]).unwrap();
    gpu.read_buffer(&buffer);
    gpu.assert_reported("\"buffer 1\"");

    let buffer = gpu.buffer(buffer_desc(TILE, 0, TILED), &[]).unwrap();
    set_name(&buffer, "heights\0");
    gpu.read_buffer(&buffer);
    gpu.assert_reported("\"heights\"");

    let buffer = gpu.buffer(buffer_desc(TILE, 0, TILED), &[]).unwrap();
    let wide: Vec<WCHAR> = "höhen".encode_utf16().map(WCHAR::from).collect();
    let (size, data) = (size_of_val(&wide[..]) as u32, Some(wide.as_ptr().cast()));
    unsafe { buffer.SetPrivateData(&WKPDID_D3DDebugObjectNameW, size, data) }.unwrap();
    gpu.read_buffer(&buffer);
    gpu.assert_reported("\"höhen\"");
}
