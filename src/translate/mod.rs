//! Address translation: from a texel or a buffer offset to a byte of pool memory.
//!
//! `geometry` finds the resource's tile and the offset in it, and one load from `table` then gives
//! the pool tile or the fault. `scalar` does that for one address, and `vector` for many at once.
//! `snapshot` fills the table from the device's mappings.
#![cfg_attr(not(target_arch = "x86_64"), allow(dead_code, reason = "only vector code reads some sizes"))]

mod address;
mod backend;
mod geometry;
mod hint;
mod offset_bits;
mod scalar;
mod shortcuts;
mod snapshot;
mod subresource;
mod table;
mod translator;
#[cfg_attr(not(target_arch = "x86_64"), path = "no_vector.rs")]
mod vector;

pub use address::{Address, Fault, Texel, Translation};
pub use backend::Backend;
pub(crate) use snapshot::Snapshot;
pub use translator::Translator;
#[cfg(feature = "sampling")]
pub(crate) use vector::prefetch;
