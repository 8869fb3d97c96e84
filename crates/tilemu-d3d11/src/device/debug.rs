//! ID3D11Debug.

use tilemu::ObjectKind;
use tilemu_d3d11_bindings::*;

use super::object::Device;
use crate::{com::Object, emulator::Failure};

impl Object<Device> {
    /// Fails as unsupported if the program asks for anything.
    fn lacks_if(&self, is_asked: bool, method: &'static str) -> HRESULT {
        let lacks = || Failure::unsupported(format_args!("ID3D11Debug::{method}"));
        self.emulator().guard(method, || if is_asked { Err(lacks()) } else { Ok(()) }).into()
    }
}

impl ID3D11Debug_Impl for Object<Device> {
    fn SetFeatureMask(&self, mask: u32) -> HRESULT {
        self.lacks_if(mask != 0, "SetFeatureMask")
    }

    fn GetFeatureMask(&self) -> u32 {
        0
    }

    fn SetPresentPerRenderOpDelay(&self, milliseconds: u32) -> HRESULT {
        self.lacks_if(milliseconds != 0, "SetPresentPerRenderOpDelay")
    }

    fn GetPresentPerRenderOpDelay(&self) -> u32 {
        0
    }

    fn SetSwapChain(&self, swap_chain: Ref<IDXGISwapChain>) -> HRESULT {
        self.lacks_if(!swap_chain.is_null(), "SetSwapChain")
    }

    fn GetSwapChain(&self, swap_chain: Out<Option<IDXGISwapChain>>) -> HRESULT {
        if swap_chain.write(None) { S_OK } else { E_POINTER }
    }

    fn ValidateContext(&self, _: Ref<ID3D11DeviceContext>) -> HRESULT {
        self.lacks_if(true, "ValidateContext")
    }

    fn ValidateContextForDispatch(&self, _: Ref<ID3D11DeviceContext>) -> HRESULT {
        self.lacks_if(true, "ValidateContextForDispatch")
    }

    /// Each child that the program holds adds one to the device's count. Those with memory are listed.
    fn ReportLiveDeviceObjects(&self, flags: D3D11_RLDO_FLAGS) -> HRESULT {
        let result = self.emulator().guard("ReportLiveDeviceObjects", || {
            let live = self.emulator().device().live_objects();
            let bytes: u64 = live.iter().map(|object| object.bytes).sum();
            self.emulator().announce(format!(
                "live: the device, whose reference count is {}; pools and resources: {}, of {bytes} bytes",
                self.public_count(),
                live.len(),
            ));
            for object in live.iter().filter(|_| flags.contains(D3D11_RLDO_DETAIL)) {
                let kind = match object.kind {
                    ObjectKind::Pool => "tile pool",
                    ObjectKind::Buffer => "buffer",
                    _ => "texture",
                };
                let (label, bytes, site) = (&object.label, object.bytes, &object.created_at);
                self.emulator()
                    .announce(format!("live: the {kind} {label:?} of {bytes} bytes, created at {site}"));
            }
            Ok(())
        });
        result.into()
    }
}
