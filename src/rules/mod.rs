//! The table of rules, and every check of one. Nothing here changes any state.
//!
//! A check looks only at the tiles that a call touches, and returns the first fault that it finds.

mod access;
mod aliasing;
mod bounds;
mod context;
mod dropped;
mod dummies;
mod duplicates;
mod in_flight;
mod judge;
mod layouts;
mod ordering;
mod pools;
mod preset;
mod rejections;
mod residency;
mod table;
mod targets;
#[cfg(feature = "sampling")]
mod texel_reads;
mod visible;

pub(crate) use access::*;
pub(crate) use bounds::*;
pub(crate) use context::{Accesses, Conflict, Violation};
#[cfg(feature = "sampling")]
pub(crate) use dummies::excused_on_target;
pub(crate) use duplicates::find_conflicts;
pub(crate) use in_flight::{heap_in_flight, resource_in_flight};
pub(crate) use judge::*;
pub(crate) use layouts::shares_data;
pub(crate) use ordering::mapping_in_flight;
pub(crate) use pools::*;
pub use preset::Preset;
pub(crate) use rejections::*;
pub(crate) use residency::tile_fault;
pub(crate) use table::default_levels;
pub(crate) use targets::valid_coverage;
#[cfg(feature = "sampling")]
pub(crate) use texel_reads::*;
pub(crate) use visible::*;
