//! One batch of a draw, between the vertex shader and the pixel shader.

use crate::raster::primitive::Primitive;

#[derive(Debug, Default)]
pub(super) struct Geometry {
    /// The shaded vertices, `stride` words each.
    pub words: Vec<u32>,
    pub stride: usize,
    pub primitives: Vec<Primitive>,
}

impl Geometry {
    #[inline]
    pub fn word(&self, vertex: u32, word: usize) -> u32 {
        self.words[vertex as usize * self.stride + word]
    }

    pub fn vertex(&self, number: u32) -> &[u32] {
        &self.words[number as usize * self.stride..][..self.stride]
    }
}
