//! Stands in for `vector` on CPUs for which it has no code: every batch takes the portable path.

use super::{address::Translation, backend::Backend, geometry::Geometry};
use crate::layout::Tiling;

#[derive(Debug)]
pub(super) struct LaneGeometry;

impl LaneGeometry {
    pub fn new(_: &Tiling, _: &Geometry) -> Self {
        Self
    }
}

pub(super) fn translate<Q>(_: Backend, _: &LaneGeometry, _: &[u64], _: &[Q], _: &mut [Translation]) -> usize {
    0
}

#[cfg(feature = "sampling")]
pub(crate) fn prefetch(_: &u8) {}
