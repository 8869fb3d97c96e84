//! The public face of the emulator. Each method makes a command and executes it.

mod builder;
mod context;
mod creation;
mod deferred;
mod draw;
mod every_profile;
mod handles;
mod mapping;
mod ordering;
mod queries;
mod reporting;
#[cfg(feature = "sampling")]
mod sampling;
mod transfer;
mod translate;

pub use builder::DeviceBuilder;
pub use context::Device;
pub use deferred::CommandList;
pub use every_profile::{ProfileFailures, for_each_profile};
pub use handles::{Resource, TilePool};
pub use ordering::Fence;
pub use queries::{PoolUse, Residency, Stats};
pub use reporting::LevelScope;
#[cfg(feature = "sampling")]
pub use sampling::View;
