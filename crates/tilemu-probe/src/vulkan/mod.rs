//! The little of Vulkan that the probe needs, with every object freed on drop.

mod compute;
mod gpu;
mod memory;
mod queue;
mod sparse_image;

pub(crate) use compute::Kernel;
pub use gpu::Gpu;
pub(crate) use sparse_image::{ImageShape, SparseImage};
