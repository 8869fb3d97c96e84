//! `dxgi.dll`. It passes each call on to tilemu's `d3d11.dll`, so that the two share their objects.

#![cfg(windows)]
#![allow(unsafe_code, non_snake_case)]

use std::ffi::c_void;

/// Exports each function under DXGI's name. It is imported under another, since a DLL cannot use one name for both.
/// Only our `d3d11.dll` has those names, so beside any other this library fails to load.
macro_rules! forward {
    ($($name:ident => $target:ident($($argument:ident: $type:ty),*);)*) => {
        #[link(name = "d3d11", kind = "raw-dylib")]
        unsafe extern "system" {
            $(fn $target($($argument: $type),*) -> i32;)*
        }
        $(
            #[doc = concat!("DXGI's `", stringify!($name), "`.")]
            ///
            /// # Safety
            /// Each pointer is NULL or valid, as DXGI documents it.
            #[unsafe(no_mangle)]
            pub unsafe extern "system" fn $name($($argument: $type),*) -> i32 {
                // SAFETY: the two functions have one contract.
                unsafe { $target($($argument),*) }
            }
        )*
    };
}

forward! {
    CreateDXGIFactory => TilemuCreateDXGIFactory(iid: *const c_void, factory: *mut c_void);
    CreateDXGIFactory1 => TilemuCreateDXGIFactory1(iid: *const c_void, factory: *mut c_void);
    CreateDXGIFactory2 => TilemuCreateDXGIFactory2(flags: u32, iid: *const c_void, factory: *mut c_void);
    DXGIGetDebugInterface1 => TilemuDXGIGetDebugInterface1(flags: u32, iid: *const c_void, debug: *mut c_void);
}
