//! A drop-in Direct3D 11 device that runs on tilemu.

#![allow(unsafe_code, non_snake_case, reason = "this is the COM boundary")]
#![allow(dead_code, unused_imports)] // STAGED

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
