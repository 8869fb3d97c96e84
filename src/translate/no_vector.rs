//! Stands in for `vector` on CPUs for which it has no code: every batch takes the portable path.

use super::{
    address::{Texel, Translation},
    backend::Backend,
    geometry::Geometry,
};
use crate::layout::Tiling;

#[derive(Debug)]
pub(super) struct Kernels;

impl Kernels {
    pub fn new(_: &Tiling, _: &Geometry) -> Self {
        Self
    }

    pub fn offsets(&self, _: Backend, _: &[u64], _: &[u64], _: &mut [Translation]) -> usize {
        0
    }

    pub fn texels(&self, _: Backend, _: &[u64], _: &[Texel], _: &mut [Translation]) -> usize {
        0
    }
}

#[cfg(feature = "sampling")]
pub(crate) fn prefetch(_: &u8) {}
