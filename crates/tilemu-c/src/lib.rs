//! The C library of [`tilemu`]. Its interface is `include/tilemu.h`, which is generated from this crate;
//! Rust programs use `tilemu` itself. Only the header is stable: the Rust items are public for the tests.
//!
//! This is a shell: it converts arguments, and `tilemu` judges them.
//!
//! # Safety
//!
//! A function is `unsafe` if it takes an array or a block of memory. That is either NULL or holds as much
//! as the other arguments say, and no other thread changes it during the call.
#![allow(unsafe_code)]
#![allow(clippy::missing_safety_doc, reason = "there is one contract, and it is stated above")]

// What crosses the boundary
mod constants;
mod d3d;
mod formats;
mod growable;
mod handles;
mod pointers;
mod readback;
mod shader_types;
mod status;
mod text;

// The one path that every call takes
mod exit;
mod instance;
mod listener;

// The exports
mod calls;

pub use calls::*;
pub use constants::*;
pub use d3d::*;
pub use formats::*;
pub use handles::*;
pub use pointers::Out;
pub use shader_types::*;
pub use status::*;
pub use text::{Text, TilemuSite};
