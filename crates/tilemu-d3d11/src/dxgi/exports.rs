//! The functions of `dxgi.dll`. That library forwards them to this one.

use std::ffi::c_void;

use tilemu_d3d11_bindings::*;

use super::{
    factory::Factory,
    object::{invalid_call, store_as},
};
use crate::emulator::Emulator;

fn create_factory(function: &'static str, flags: u32, iid: In<GUID>, factory: Out<*mut c_void>) -> HRESULT {
    let create = || match flags & !DXGI_CREATE_FACTORY_DEBUG.0 {
        0 => Ok(Factory::create(DXGI_CREATE_FACTORY_FLAGS(flags)).interface()),
        unknown => Err(invalid_call(format!("Flags has the unknown bits {unknown:#x}"))),
    };
    Emulator::without_device(function, || store_as(iid, factory, create)).into()
}

/// Exports each function, and on Windows a twin for `dxgi.dll`, which cannot import a name that it exports.
macro_rules! export {
    ($($(#[$doc:meta])* fn $name:ident / $twin:ident($($argument:ident: $type:ty),*) $body:block)*) => {$(
        $(#[$doc])*
        #[unsafe(no_mangle)]
        pub extern "system" fn $name($($argument: $type),*) -> HRESULT $body

        #[cfg(windows)]
        #[unsafe(no_mangle)]
        extern "system" fn $twin($($argument: $type),*) -> HRESULT {
            $name($($argument),*)
        }
    )*};
}

export! {
    /// Creates a factory, whose one adapter is tilemu.
    fn CreateDXGIFactory / TilemuCreateDXGIFactory(iid: In<GUID>, factory: Out<*mut c_void>) {
        create_factory("CreateDXGIFactory", 0, iid, factory)
    }

    /// The same as [`CreateDXGIFactory`].
    fn CreateDXGIFactory1 / TilemuCreateDXGIFactory1(iid: In<GUID>, factory: Out<*mut c_void>) {
        create_factory("CreateDXGIFactory1", 0, iid, factory)
    }

    /// The same, with `DXGI_CREATE_FACTORY_DEBUG` or no flags.
    fn CreateDXGIFactory2 / TilemuCreateDXGIFactory2(flags: u32, iid: In<GUID>, factory: Out<*mut c_void>) {
        create_factory("CreateDXGIFactory2", flags, iid, factory)
    }

    /// Gives `E_NOINTERFACE`, as Windows does without its graphics tools. Reports go to `ID3D11InfoQueue`.
    fn DXGIGetDebugInterface1 / TilemuDXGIGetDebugInterface1(_flags: u32, iid: In<GUID>, debug: Out<*mut c_void>) {
        Emulator::without_device("DXGIGetDebugInterface1", || store_as(iid, debug, || Ok(None))).into()
    }
}
