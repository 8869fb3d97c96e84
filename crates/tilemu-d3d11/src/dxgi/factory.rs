//! The factory.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use parking_lot::Mutex;
use tilemu_d3d11_bindings::*;

use super::{
    adapter::{Adapter, only_first},
    object::{DxgiClass, given, invalid_call, store, store_new},
    swap_chain::SwapChain,
    swap_chain_description::Description,
};
use crate::{
    com::{Class, Face, Handle, Object, faces, find},
    device::Device,
    emulator::Fallible,
};

pub(super) struct Factory {
    flags: DXGI_CREATE_FACTORY_FLAGS,
    window: Mutex<HWND>,
    last_cookie: AtomicU32,
}

impl Factory {
    pub(super) fn create(flags: DXGI_CREATE_FACTORY_FLAGS) -> Handle<Self> {
        Object::new((), Self { flags, window: Mutex::default(), last_cookie: AtomicU32::new(0) })
    }
}

/// The adapter of a device that was created without one. It has a factory of its own.
pub(crate) fn default_adapter() -> IDXGIAdapter {
    Adapter::create(Factory::create(Default::default())).interface().expect("an adapter has this interface")
}

impl Class for Factory {
    type Parent = ();

    const FACES: &[Face] = faces![IDXGIFactory3];
}

impl DxgiClass for Factory {
    fn dxgi_parent(_: &Object<Self>) -> Option<IUnknown> {
        None
    }
}

impl Object<Factory> {
    fn enumerate<I: Interface>(&self, method: &'static str, index: u32, adapter: Out<Option<I>>) -> HRESULT {
        let create = || only_first(index).map(|()| Adapter::create(self.handle()).interface());
        self.respond(method, || store_new(adapter, "ppAdapter", create))
    }

    /// A bad description is reported by the device, so that it reaches that device's info queue.
    fn create_swap_chain<I: Interface>(
        &self,
        method: &'static str,
        device: Ref<IUnknown>,
        swap_chain: Out<Option<I>>,
        describe: impl FnOnce() -> Fallible<Description>,
    ) -> HRESULT {
        let create = || {
            let device = find::<Device>(given(device.as_ref(), "pDevice")?)
                .ok_or_else(|| invalid_call("pDevice is not a Direct3D 11 device that tilemu created"))?;
            let create = |_: &_| SwapChain::create(method, &device, self.handle(), describe()?);
            Ok(device.emulator().call(method, create)?.interface())
        };
        self.respond(method, || store_new(swap_chain, "ppSwapChain", create))
    }

    /// Stereo stays off and nothing is ever hidden, so no notice is ever due.
    fn register(&self, method: &'static str, cookie: Out<u32>) -> HRESULT {
        self.give(method, cookie, "pdwCookie", self.last_cookie.fetch_add(1, Relaxed).wrapping_add(1))
    }
}

impl IDXGIFactory_Impl for Object<Factory> {
    fn EnumAdapters(&self, index: u32, adapter: Out<Option<IDXGIAdapter>>) -> HRESULT {
        self.enumerate("EnumAdapters", index, adapter)
    }

    fn MakeWindowAssociation(&self, window: HWND, flags: DXGI_MWA_FLAGS) -> HRESULT {
        self.respond("MakeWindowAssociation", || {
            if flags.0 & !DXGI_MWA_VALID.0 != 0 {
                return Err(invalid_call(format!("Flags is {:#x}, which has unknown bits", flags.0)));
            }
            *self.window.lock() = window;
            Ok(())
        })
    }

    fn GetWindowAssociation(&self, window: Out<HWND>) -> HRESULT {
        self.respond("GetWindowAssociation", || store(window, "pWindowHandle", *self.window.lock()))
    }

    fn CreateSwapChain(
        &self,
        device: Ref<IUnknown>,
        desc: In<DXGI_SWAP_CHAIN_DESC>,
        swap_chain: Out<Option<IDXGISwapChain>>,
    ) -> HRESULT {
        self.create_swap_chain("CreateSwapChain", device, swap_chain, || {
            Ok(given(desc.get(), "pDesc")?.into())
        })
    }

    fn CreateSoftwareAdapter(&self, _: HMODULE, adapter: Out<Option<IDXGIAdapter>>) -> HRESULT {
        adapter.write(None);
        self.lack("CreateSoftwareAdapter", "other drivers")
    }
}

impl IDXGIFactory1_Impl for Object<Factory> {
    fn EnumAdapters1(&self, index: u32, adapter: Out<Option<IDXGIAdapter1>>) -> HRESULT {
        self.enumerate("EnumAdapters1", index, adapter)
    }

    fn IsCurrent(&self) -> BOOL {
        true.into()
    }
}

impl IDXGIFactory2_Impl for Object<Factory> {
    fn IsWindowedStereoEnabled(&self) -> BOOL {
        false.into()
    }

    fn CreateSwapChainForHwnd(
        &self,
        device: Ref<IUnknown>,
        window: HWND,
        desc: In<DXGI_SWAP_CHAIN_DESC1>,
        fullscreen: In<DXGI_SWAP_CHAIN_FULLSCREEN_DESC>,
        _: Ref<IDXGIOutput>,
        swap_chain: Out<Option<IDXGISwapChain1>>,
    ) -> HRESULT {
        self.create_swap_chain("CreateSwapChainForHwnd", device, swap_chain, || {
            Ok(Description::new(*given(desc.get(), "pDesc")?, Some(window), fullscreen.get()))
        })
    }

    /// The window is never asked anything, so one that gives no size has the desktop's.
    fn CreateSwapChainForCoreWindow(
        &self,
        device: Ref<IUnknown>,
        window: Ref<IUnknown>,
        desc: In<DXGI_SWAP_CHAIN_DESC1>,
        _: Ref<IDXGIOutput>,
        swap_chain: Out<Option<IDXGISwapChain1>>,
    ) -> HRESULT {
        self.create_swap_chain("CreateSwapChainForCoreWindow", device, swap_chain, || {
            given(window.as_ref(), "pWindow")?;
            Ok(Description::new(*given(desc.get(), "pDesc")?, None, None))
        })
    }

    fn CreateSwapChainForComposition(
        &self,
        device: Ref<IUnknown>,
        desc: In<DXGI_SWAP_CHAIN_DESC1>,
        _: Ref<IDXGIOutput>,
        swap_chain: Out<Option<IDXGISwapChain1>>,
    ) -> HRESULT {
        self.create_swap_chain("CreateSwapChainForComposition", device, swap_chain, || {
            let desc = given(desc.get(), "pDesc")?;
            if desc.Width == 0 || desc.Height == 0 {
                return Err(invalid_call("Width or Height is 0, and there is no window to give it"));
            }
            Ok(Description::new(*desc, None, None))
        })
    }

    fn GetSharedResourceAdapterLuid(&self, _: HANDLE, _: Out<LUID>) -> HRESULT {
        self.lack("GetSharedResourceAdapterLuid", "shared handles")
    }

    fn RegisterStereoStatusWindow(&self, _: HWND, _: u32, cookie: Out<u32>) -> HRESULT {
        self.register("RegisterStereoStatusWindow", cookie)
    }

    fn RegisterStereoStatusEvent(&self, _: HANDLE, cookie: Out<u32>) -> HRESULT {
        self.register("RegisterStereoStatusEvent", cookie)
    }

    fn UnregisterStereoStatus(&self, _: u32) {}

    fn RegisterOcclusionStatusWindow(&self, _: HWND, _: u32, cookie: Out<u32>) -> HRESULT {
        self.register("RegisterOcclusionStatusWindow", cookie)
    }

    fn RegisterOcclusionStatusEvent(&self, _: HANDLE, cookie: Out<u32>) -> HRESULT {
        self.register("RegisterOcclusionStatusEvent", cookie)
    }

    fn UnregisterOcclusionStatus(&self, _: u32) {}
}

impl IDXGIFactory3_Impl for Object<Factory> {
    fn GetCreationFlags(&self) -> DXGI_CREATE_FACTORY_FLAGS {
        self.flags
    }
}
