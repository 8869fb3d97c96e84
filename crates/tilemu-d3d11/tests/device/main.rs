//! The device and what it creates, through COM.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "every COM call is unsafe")]

#[path = "../support/mod.rs"]
mod support;

mod capabilities;
mod creation;
mod identity;
mod manual;
mod private_data;
mod resources;
mod shaders;
mod states;
mod tiling;
mod views;
