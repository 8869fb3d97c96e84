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
mod d3d;
mod handles;
mod pointers;
mod status;
mod text;

// The one path that every call takes
mod instance;
mod listener;
mod report;

// The calls
mod creation;
mod device;
mod draw;
mod levels;
mod mapping;
mod ordering;
mod queries;
mod sampling;
mod transfer;
mod translation;

pub use creation::*;
pub use d3d::*;
pub use device::*;
pub use draw::*;
pub use handles::*;
pub use levels::*;
pub use mapping::*;
pub use ordering::*;
pub use pointers::Out;
pub use queries::*;
pub use report::*;
pub use sampling::*;
pub use status::*;
pub use text::{Text, TilemuSite};
pub use transfer::*;
pub use translation::*;
