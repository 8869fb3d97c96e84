//! DXGI: a factory with one adapter and one output, swap chains that draw off screen, and the DXGI faces of the
//! device and its resources.

mod adapter;
mod back_buffers;
mod device;
mod exports;
mod factory;
mod object;
mod output;
mod resource;
mod swap_chain;
mod swap_chain_description;
mod swap_chain_methods;
mod system;

pub use exports::{CreateDXGIFactory, CreateDXGIFactory1, CreateDXGIFactory2};
pub(crate) use factory::default_adapter;
