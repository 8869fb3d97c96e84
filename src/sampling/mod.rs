//! A Direct3D sampler that knows exactly which texels it touches.
//!
//! The scalar sampler is the definition: a [`plan::SamplerPlan`] turns one sample into [`taps::Taps`], and a
//! [`filter::Reader`] turns those into its result. The [`kernel`] does the same for a group of lanes at a time.
//! It collects [`touched::TouchedTiles`], which the device then judges as one access.

mod address;
mod block;
pub(crate) mod codec;
mod cube;
mod depth_codec;
pub(crate) mod entries;
pub(crate) mod filter;
mod footprint;
mod gradients;
mod instruction;
pub(crate) mod kernel;
mod lod;
mod lod_query;
pub(crate) mod mips;
mod numeric;
pub(crate) mod pinned;
pub(crate) mod plan;
mod point;
mod reach;
pub(crate) mod residency;
mod sampler;
pub(crate) mod taps;
mod texel_codec;
pub(crate) mod touched;
pub(crate) mod view;
mod volume;

pub use depth_codec::DepthCodec;
pub use footprint::{Footprint, SampleRegion};
pub use instruction::{Channel, Feedback, Load, Sample, SampleKind, TexelValue};
pub use residency::{Counterexample, MapDesc, MapExcess, MapRead, Missing, Proof, ResidencyMap};
pub use sampler::{AddressMode, Comparison, Filter, Reduction, Sampler};
pub use texel_codec::{TexelCodec, TexelKind};
pub use view::ViewDesc;
