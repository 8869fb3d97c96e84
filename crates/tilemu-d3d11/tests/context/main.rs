//! The immediate and deferred contexts, through COM.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "every COM call is unsafe")]

#[path = "../support/mod.rs"]
mod support;

mod bindings;
mod clears;
mod discards;
mod draws;
mod hazards;
mod lifetimes;
mod lists;
mod maps;
mod rig;
mod tiles;
mod transfers;
mod wild_lengths;
