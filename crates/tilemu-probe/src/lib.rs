//! Measures how a Vulkan driver tiles, maps and samples sparse textures, to compare with tilemu.
//!
//! The driver is loaded at run time, so building and testing need no Vulkan. What it reports is
//! Vulkan's sparse residency: not Direct3D, and not Tier 1 hardware.

mod error;
pub mod tiling;
pub mod timing;
#[allow(unsafe_code, reason = "every Vulkan call is unsafe")]
mod vulkan;

pub use error::Error;
pub use vulkan::Gpu;
