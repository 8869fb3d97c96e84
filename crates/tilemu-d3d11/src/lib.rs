//! A drop-in Direct3D 11 device that runs on tilemu.
//!
//! The shared library stands in for `d3d11.dll`, and `docs/direct3d11.md` in the `tilemu` crate is its manual. A Rust
//! program links this crate instead, and finds the interfaces in [`bindings`].
//!
//! ```
//! use std::ptr::{null, null_mut};
//!
//! use d3d11::{D3D11CreateDevice, bindings::*};
//!
//! let (mut device, mut pool) = (None, None);
//! let (adapter, software, flags) = Default::default();
//! let (driver, version) = (D3D_DRIVER_TYPE_HARDWARE, D3D11_SDK_VERSION);
//! let misc = D3D11_RESOURCE_MISC_TILE_POOL.0 as u32;
//! let desc = D3D11_BUFFER_DESC { ByteWidth: 16 * 65536, MiscFlags: misc, ..Default::default() };
//! unsafe {
//!     D3D11CreateDevice(adapter, driver, software, flags, null(), 0, version, &mut device, null_mut(), null_mut()).ok()?;
//!     device.unwrap().CreateBuffer(&desc, None, Some(&mut pool))?;
//! }
//! assert!(pool.is_some());
//! # Ok::<(), windows_core::Error>(())
//! ```

#![allow(unsafe_code, non_snake_case, reason = "this is the COM boundary")]

// The layers, in order. Each imports only those before it.
mod emulator;

mod com;

mod objects;

mod context;

mod device;

mod dxgi;

mod entry;

pub use dxgi::{CreateDXGIFactory, CreateDXGIFactory1, CreateDXGIFactory2};
pub use entry::{D3D11CreateDevice, D3D11CreateDeviceAndSwapChain};
pub use tilemu_d3d11_bindings as bindings;
