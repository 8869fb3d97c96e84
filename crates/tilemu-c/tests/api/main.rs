//! The exported functions, called as C would call them. `.ci/c` calls them from C and C++ too.
#![allow(unsafe_code, unused_unsafe, clippy::undocumented_unsafe_blocks, reason = "every call is foreign")]

#[macro_use]
mod rig;

mod capabilities;
mod creation;
mod faults;
mod handles;
mod layouts;
mod mapping;
mod ordering;
mod reports;
mod residency;
mod shaders;
mod statistics;
mod transfer;
mod uninitialised;
mod untiled;
mod vectors;
