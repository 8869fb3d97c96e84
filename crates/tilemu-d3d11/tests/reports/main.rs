//! What the device reports through COM, and where it says that the call was made. The lines come from the debug
//! information, so these tests need a profile that has line tables, as `cargo test` does.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "every COM call is unsafe")]

mod info_queue;
mod rules;
#[path = "../support/mod.rs"]
mod support;
