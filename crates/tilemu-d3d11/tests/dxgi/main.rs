//! DXGI, through COM. What is expected comes from DXGI's reference.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "every COM call is unsafe")]

#[path = "../support/mod.rs"]
mod support;

mod enumeration;
mod resources;
mod swap_chains;
