//! A Direct3D sampler that knows exactly which texels it touches.
//!
//! Nothing here needs a device. A [`plan::SamplerPlan`] turns samples into [`taps::Taps`]; the device
//! judges their tiles and hands their contents to a [`filter::Reader`].

mod address;
mod block;
pub(crate) mod codec;
mod cube;
pub(crate) mod filter;
mod footprint;
mod gradients;
mod instruction;
mod lod;
pub(crate) mod mips;
mod numeric;
pub(crate) mod plan;
mod point;
mod reach;
pub(crate) mod residency;
mod sampler;
pub(crate) mod slots;
mod sweep;
pub(crate) mod taps;
pub(crate) mod tile_texels;
pub(crate) mod view;

pub use footprint::{Footprint, SampleRegion};
pub use instruction::{Channel, Feedback, Load, Sample, SampleKind, TexelValue};
pub use residency::{Counterexample, MapDesc, MapRead, Missing, Proof, ResidencyMap};
pub use sampler::{AddressMode, Comparison, Filter, Reduction, Sampler};
pub use view::ViewDesc;
