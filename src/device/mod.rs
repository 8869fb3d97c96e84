//! The public face of the emulator. Each method makes a command and executes it.

mod builder;
mod context;
mod creation;
mod deferred;
mod draw;
mod every_profile;
mod faults;
mod fences;
mod handles;
#[cfg(feature = "sampling")]
mod map_excess;
mod mapped;
mod mapping;
mod ordering;
mod queries;
mod reporting;
#[cfg(feature = "sampling")]
mod sampling;
mod statistics;
#[cfg(feature = "sampling")]
mod targets;
mod transfer;
mod translate;
mod untiled;

pub use builder::DeviceBuilder;
pub use context::Device;
pub use deferred::CommandList;
#[cfg(feature = "trace")]
pub(crate) use every_profile::failure_of;
pub use every_profile::{ProfileFailures, for_each_profile};
pub use faults::AllocationFailures;
#[cfg(feature = "trace")]
pub(crate) use fences::SignalledValues;
pub use fences::ValueFence;
pub use handles::{Resource, TilePool};
pub use mapped::MappedMemory;
pub use ordering::Fence;
pub use queries::{PoolUse, Residency};
pub use reporting::LevelScope;
#[cfg(feature = "sampling")]
pub use sampling::View;
pub use statistics::{LiveObject, ObjectKind, Stats};
