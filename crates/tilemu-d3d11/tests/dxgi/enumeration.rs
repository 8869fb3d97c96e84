use std::{ffi::c_void, ptr};

use crate::support::*;

fn factory() -> IDXGIFactory3 {
    let mut factory = ptr::null_mut::<c_void>();
    assert_eq!(d3d11::CreateDXGIFactory2(1, (&IDXGIFactory3::IID).into(), (&mut factory).into()), S_OK);
    unsafe { IDXGIFactory3::from_raw(factory) }
}

#[test]
fn a_factory_has_one_adapter_with_one_output() {
    let factory = factory();
    unsafe {
        assert_eq!(factory.GetCreationFlags(), DXGI_CREATE_FACTORY_DEBUG);
        assert_eq!(code(factory.EnumAdapters(1)), DXGI_ERROR_NOT_FOUND);
        let adapter = factory.EnumAdapters1(0).unwrap();
        let desc = adapter.GetDesc1().unwrap();
        assert_eq!((PCWSTR::decode(desc.Description.into_iter()).as_str(), desc.Flags), ("tilemu", 0));
        assert_eq!(code(adapter.EnumOutputs(1)), DXGI_ERROR_NOT_FOUND);

        let output = adapter.EnumOutputs(0).unwrap();
        assert_eq!(output.GetParent::<IDXGIAdapter1>().unwrap(), adapter);
        assert_eq!(adapter.GetParent::<IDXGIFactory3>().unwrap(), factory);
        assert_eq!(code(factory.GetParent::<IUnknown>()), E_NOINTERFACE);
    }
}

#[test]
fn a_factory_is_refused_for_null_pointers_other_interfaces_and_unknown_flags() {
    let mut object = ptr::dangling_mut::<c_void>();
    assert_eq!(d3d11::CreateDXGIFactory((&ID3D11Device::IID).into(), (&mut object).into()), E_NOINTERFACE);
    assert!(object.is_null());
    let iid = (&IDXGIFactory::IID).into();
    assert_eq!(d3d11::CreateDXGIFactory1(iid, Out::default()), DXGI_ERROR_INVALID_CALL);
    assert_eq!(d3d11::CreateDXGIFactory1(In::default(), (&mut object).into()), DXGI_ERROR_INVALID_CALL);
    assert_eq!(d3d11::CreateDXGIFactory2(2, iid, (&mut object).into()), DXGI_ERROR_INVALID_CALL);
}

#[test]
fn modes_are_counted_listed_and_matched() {
    let format = DXGI_FORMAT_B8G8R8A8_UNORM;
    unsafe {
        let output = factory().EnumAdapters(0).unwrap().EnumOutputs(0).unwrap();
        let list = |format, count: &mut u32, modes| {
            code(output.GetDisplayModeList(format, Default::default(), count, modes))
        };
        let mut count = 0;
        assert_eq!(list(format, &mut count, None), S_OK);
        let mut modes = vec![DXGI_MODE_DESC::default(); count as usize];
        assert_eq!(list(format, &mut (count - 1), Some(modes.as_mut_ptr())), DXGI_ERROR_MORE_DATA);
        assert_eq!(modes.last().unwrap().Width, 0);
        assert_eq!(list(format, &mut count, Some(modes.as_mut_ptr())), S_OK);
        assert_eq!((list(DXGI_FORMAT_BC1_UNORM, &mut count, None), count), (S_OK, 0));

        for mode in modes {
            let (near, mut found) = (DXGI_MODE_DESC { Width: mode.Width + 3, ..mode }, Default::default());
            output.FindClosestMatchingMode(&near, &mut found, None).unwrap();
            assert_eq!((found, found.Format), (mode, format));
        }
    }
}

#[test]
fn a_device_leads_to_its_adapter_and_keeps_its_frame_latency() {
    let gpu = Gpu::new();
    let device: IDXGIDevice1 = gpu.device.cast().unwrap();
    unsafe {
        assert_eq!(device.GetAdapter().unwrap(), device.GetParent().unwrap());
        for (asked, kept) in [(16, 16), (0, 3)] {
            device.SetMaximumFrameLatency(asked).unwrap();
            assert_eq!(device.GetMaximumFrameLatency(), Ok(kept));
        }
        gpu.assert_clean();
        assert_eq!(code(device.SetMaximumFrameLatency(17)), DXGI_ERROR_INVALID_CALL);
    }
    gpu.assert_reported("MaxLatency is 17");
}
