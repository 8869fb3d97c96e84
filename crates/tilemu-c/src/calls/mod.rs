//! The exported functions, a file for each family.

mod capabilities;
mod creation;
mod creation_d3d12;
mod device;
mod draw;
mod footprint;
mod levels;
mod mapping;
mod ordering;
mod queries;
mod report;
mod residency;
mod sampling;
mod transfer;
mod translation;

pub use capabilities::*;
pub use creation::*;
pub use creation_d3d12::*;
pub use device::*;
pub use draw::*;
pub use footprint::*;
pub use levels::*;
pub use mapping::*;
pub use ordering::*;
pub use queries::*;
pub use report::*;
pub use residency::*;
pub use sampling::*;
pub use transfer::*;
pub use translation::*;
