//! The sampler on a group of lanes at a time.
//!
//! A [`Group`] takes three steps. It *locates* its lanes' texels and notes their tiles. If a tile is new or has
//! faulty texels, it *consults* the device. It then *reads* the pinned tiles. Only the second step needs a lock.
//!
//! Each stage is a plain loop over arrays of lanes, which the compiler turns into vector code, once each for
//! any processor, AVX2 and AVX-512. The arithmetic is the scalar sampler's, in the same order, so all give the same
//! bits. A lane that meets something rare is left to the scalar sampler: the border, a cube's edge, an undefined
//! texel or a NaN.
#![allow(clippy::needless_range_loop, reason = "a lane's number indexes several arrays alike")]

mod bc7;
mod blend;
mod block_cache;
mod cpu;
mod decode;
mod fetch;
mod group;
mod lanes;
mod locate;
mod mask;
mod palettes;
mod points;
mod quads;
mod read;
mod recent;
mod spread;

pub(crate) use cpu::Cpu;
pub(crate) use group::Group;

#[cfg(test)]
mod tests;
