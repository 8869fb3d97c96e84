//! The depth and stencil tests' state.

use tilemu::Comparison;

use super::numbered::numbered;

numbered! {
    /// A `D3D11_STENCIL_OP`: what becomes of the stencil value.
    StencilOp, "stencil operation",
    /// It stays.
    Keep = 1,
    /// It becomes 0.
    Zero = 2,
    /// It becomes the reference.
    Replace = 3,
    /// It goes up by one, as far as 255.
    IncrementSaturate = 4,
    /// It goes down by one, as far as 0.
    DecrementSaturate = 5,
    /// Its bits are flipped.
    Invert = 6,
    /// It goes up by one, and wraps.
    Increment = 7,
    /// It goes down by one, and wraps.
    Decrement = 8,
}

/// A `D3D11_DEPTH_STENCILOP_DESC`: the stencil test for triangles that face one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StencilFace {
    /// When the stencil test fails.
    pub fail: StencilOp,
    /// When the stencil test passes and the depth test fails.
    pub depth_fail: StencilOp,
    /// When both pass.
    pub pass: StencilOp,
    /// Compares the reference, on the left, with the stored value.
    pub test: Comparison,
}

impl Default for StencilFace {
    fn default() -> Self {
        let keep = StencilOp::Keep;
        Self { fail: keep, depth_fail: keep, pass: keep, test: Comparison::Always }
    }
}

/// A `D3D11_DEPTH_STENCIL_DESC`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DepthStencilState {
    /// Whether depth is tested. Without that it is not written either.
    pub depth: bool,
    /// Whether a sample that passes writes its depth.
    pub depth_write: bool,
    /// Compares the new depth, on the left, with the stored one.
    pub depth_test: Comparison,
    /// Whether stencil is tested and written.
    pub stencil: bool,
    /// The bits that the stencil test compares.
    pub stencil_read_mask: u8,
    /// The bits that a stencil operation changes.
    pub stencil_write_mask: u8,
    /// For points, lines, and triangles that face the front.
    pub front: StencilFace,
    /// For triangles that face the back.
    pub back: StencilFace,
}

impl Default for DepthStencilState {
    fn default() -> Self {
        Self {
            depth: true,
            depth_write: true,
            depth_test: Comparison::Less,
            stencil: false,
            stencil_read_mask: u8::MAX,
            stencil_write_mask: u8::MAX,
            front: StencilFace::default(),
            back: StencilFace::default(),
        }
    }
}
