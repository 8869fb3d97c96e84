//! The one adapter.

use tilemu_d3d11_bindings::*;

use super::{
    object::{DxgiClass, Link, store_new, wide},
    output::Output,
};
use crate::{
    com::{Class, Face, Handle, Object, faces},
    emulator::{Failure, Fallible},
};

/// Programs choose an adapter by this, and size their pools from it.
const VIDEO_MEMORY: usize = 2 << 30;

pub(super) struct Adapter {
    factory: Link,
}

impl Adapter {
    pub(super) fn create(factory: Link) -> Handle<Self> {
        Object::new((), Self { factory })
    }
}

impl Class for Adapter {
    type Parent = ();

    const FACES: &[Face] = faces![IDXGIAdapter2];
}

impl DxgiClass for Adapter {
    fn dxgi_parent(adapter: &Object<Self>) -> Option<IUnknown> {
        adapter.factory.unknown()
    }
}

/// Ends an enumeration of one object.
pub(super) fn only_first(index: u32) -> Fallible {
    if index == 0 { Ok(()) } else { Err(Failure::quiet(DXGI_ERROR_NOT_FOUND)) }
}

/// It names no vendor, so that no program takes a vendor's own path. Programs pass over a software adapter, which
/// they know by its flag or by ids that are all zero.
macro_rules! description {
    ($type:ident) => {
        $type {
            Description: wide("tilemu"),
            DeviceId: 1,
            DedicatedVideoMemory: VIDEO_MEMORY,
            SharedSystemMemory: VIDEO_MEMORY,
            AdapterLuid: LUID { LowPart: u32::from_le_bytes(*b"tile"), HighPart: 0 },
            ..Default::default()
        }
    };
}

impl IDXGIAdapter_Impl for Object<Adapter> {
    fn EnumOutputs(&self, index: u32, output: Out<Option<IDXGIOutput>>) -> HRESULT {
        let create = || only_first(index).map(|()| Output::create(self.handle()).interface());
        self.respond("EnumOutputs", || store_new(output, "ppOutput", create))
    }

    fn GetDesc(&self, desc: Out<DXGI_ADAPTER_DESC>) -> HRESULT {
        self.give("GetDesc", desc, "pDesc", description!(DXGI_ADAPTER_DESC))
    }

    /// Programs ask about `IDXGIDevice` to learn the driver's version. Direct3D 11's interfaces always fail here.
    fn CheckInterfaceSupport(&self, interface: In<GUID>, driver_version: Out<i64>) -> HRESULT {
        if interface.get() != Some(&IDXGIDevice::IID) {
            return DXGI_ERROR_UNSUPPORTED;
        }
        let parts = [
            env!("CARGO_PKG_VERSION_MAJOR"),
            env!("CARGO_PKG_VERSION_MINOR"),
            env!("CARGO_PKG_VERSION_PATCH"),
        ];
        driver_version.write(parts.iter().fold(0, |high, part| (high | part.parse().unwrap_or(0)) << 16));
        S_OK
    }
}

impl IDXGIAdapter1_Impl for Object<Adapter> {
    fn GetDesc1(&self, desc: Out<DXGI_ADAPTER_DESC1>) -> HRESULT {
        self.give("GetDesc1", desc, "pDesc", description!(DXGI_ADAPTER_DESC1))
    }
}

impl IDXGIAdapter2_Impl for Object<Adapter> {
    fn GetDesc2(&self, desc: Out<DXGI_ADAPTER_DESC2>) -> HRESULT {
        self.give("GetDesc2", desc, "pDesc", description!(DXGI_ADAPTER_DESC2))
    }
}
