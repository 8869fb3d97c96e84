//! Batches on vector instructions, written once over the `Lanes` of `avx2` and `avx512`.
//!
//! There are two kernels. `narrow` works in 16-bit lanes, and takes the texels that most batches are made
//! of. `wide` works in 32-bit lanes and more slowly, and takes any texel or buffer offset.
//! `pipeline` runs either over a batch, and `batch` chooses between them.
#![allow(unsafe_code)]

mod avx2;
mod avx512;
mod batch;
mod lanes;
mod narrow;
mod narrow_tables;
mod pipeline;
#[cfg(feature = "sampling")]
mod prefetch;
mod wide;
mod wide_tables;

pub(super) use batch::Kernels;
#[cfg(feature = "sampling")]
pub(crate) use prefetch::prefetch;
