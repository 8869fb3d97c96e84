//! Proof that a residency map keeps every sample off the tiles that are not ready.
//!
//! The shader reads a LOD from the map and asks for none finer: with SampleLevel, or under an
//! anisotropic sampler by scaling the gradients of SampleGrad.

mod coords;
mod excess;
mod finest;
mod holes;
mod map;
mod proof;
mod scan;

pub use excess::MapExcess;
pub use holes::Missing;
pub(crate) use holes::Readiness;
pub use map::{MapDesc, MapRead, ResidencyMap};
pub use proof::{Counterexample, Proof};
pub(crate) use scan::Scan;
