//! D3D11CreateDevice.

use std::ptr::null_mut;

use d3d11::D3D11CreateDevice;

use crate::support::*;

fn level_for(levels: &[D3D_FEATURE_LEVEL]) -> Result<D3D_FEATURE_LEVEL, HRESULT> {
    let gpu = Gpu::with(levels, Default::default()).map_err(|error| error.code())?;
    Ok(unsafe { gpu.device.GetFeatureLevel() })
}

#[test]
fn the_first_level_up_to_11_0_is_chosen() {
    assert_eq!(level_for(&[]), Ok(D3D_FEATURE_LEVEL_11_0));
    assert_eq!(level_for(&[D3D_FEATURE_LEVEL_11_1, D3D_FEATURE_LEVEL_11_0]), Ok(D3D_FEATURE_LEVEL_11_0));
    assert_eq!(level_for(&[D3D_FEATURE_LEVEL_10_0, D3D_FEATURE_LEVEL_11_0]), Ok(D3D_FEATURE_LEVEL_10_0));
    assert_eq!(level_for(&[D3D_FEATURE_LEVEL_12_0, D3D_FEATURE_LEVEL_11_1]), Err(DXGI_ERROR_UNSUPPORTED));
}

#[test]
fn with_nothing_to_create_only_the_level_is_given() {
    let probe = |driver| {
        let mut level = D3D_FEATURE_LEVEL(-1);
        let (adapter, software, flags) = Default::default();
        let (levels, device, context) = (null_mut(), null_mut(), null_mut());
        let code = unsafe {
            D3D11CreateDevice(
                adapter,
                driver,
                software,
                flags,
                levels,
                0,
                D3D11_SDK_VERSION,
                device,
                &mut level,
                context,
            )
        };
        (code, level)
    };
    assert_eq!(probe(D3D_DRIVER_TYPE_WARP), (S_FALSE, D3D_FEATURE_LEVEL_11_0));
    for driver in [D3D_DRIVER_TYPE_UNKNOWN, D3D_DRIVER_TYPE_SOFTWARE, D3D_DRIVER_TYPE(6)] {
        assert_eq!(probe(driver), (E_INVALIDARG, D3D_FEATURE_LEVEL(0)), "{driver:?}");
    }
}

#[test]
fn a_single_threaded_device_has_no_deferred_context() {
    let gpu = Gpu::with(&[], D3D11_CREATE_DEVICE_SINGLETHREADED).unwrap();
    assert_eq!(unsafe { gpu.device.GetCreationFlags() }, 1);
    assert_eq!(code(unsafe { gpu.device.CreateDeferredContext(0, None) }), DXGI_ERROR_INVALID_CALL);
    gpu.assert_reported("SINGLETHREADED");
}

#[test]
fn null_for_the_object_asks_only_whether_it_could_be_created() {
    let gpu = Gpu::new();
    let create = Interface::vtable(&gpu.device).base__.base__.CreateBuffer;
    let ask = |desc| unsafe { create(gpu.device.as_raw(), desc, null_mut(), null_mut()) };
    assert_eq!(ask(&buffer_desc(16, 0, 0)), S_FALSE);
    assert_eq!(references(&gpu.device), 1);
    gpu.assert_clean();
    assert_eq!(ask(null_mut()), E_INVALIDARG);
    gpu.assert_reported("pDesc is NULL");
}

#[test]
fn a_context_state_is_for_direct3d_11_at_the_devices_level() {
    let gpu = Gpu::new();
    let create = |levels: &[D3D_FEATURE_LEVEL], emulated| {
        let mut chosen = D3D_FEATURE_LEVEL(-1);
        let created = created(|out| unsafe {
            gpu.device.CreateDeviceContextState(
                0,
                levels,
                D3D11_SDK_VERSION,
                &emulated,
                Some(&mut chosen),
                out,
            )
        });
        (code(created), chosen.0)
    };
    assert_eq!(create(&[D3D_FEATURE_LEVEL_11_1, D3D_FEATURE_LEVEL_11_0], ID3D11Device1::IID), (S_OK, 0xb000));
    assert_eq!(create(&[], ID3D11Device1::IID), (E_INVALIDARG, 0));
    assert_eq!(create(&[D3D_FEATURE_LEVEL_10_0], ID3D11Device::IID), (E_NOTIMPL, 0));
    assert_eq!(create(&[D3D_FEATURE_LEVEL_11_0], GUID::from_u128(10)), (E_NOTIMPL, 0));
}

#[test]
fn what_is_lacking_is_named() {
    let gpu = Gpu::new();
    assert_eq!(code(unsafe { gpu.device.CreateClassLinkage() }), E_NOTIMPL);
    gpu.assert_reported("class linkage (CreateClassLinkage)");
    let shared =
        texture_desc(DXGI_FORMAT_R8_UNORM, 4, 4, SHADER_RESOURCE, D3D11_RESOURCE_MISC_SHARED.0 as u32);
    assert_eq!(code(gpu.texture(shared, &[])), E_NOTIMPL);
    gpu.assert_reported("shared resources");
    let video_device = GUID::from_u128(0x10ec4d5b_975a_4689_b9e4_d0aac30fe333);
    assert_eq!(unsafe { gpu.device.query(&video_device, &mut null_mut()) }, E_NOINTERFACE);
    gpu.assert_reported("ID3D11VideoDevice");
}
