//! The rasteriser's state.

use super::numbered::numbered;
use crate::error::InvalidState;

numbered! {
    /// A `D3D11_FILL_MODE`.
    FillMode, "fill mode",
    /// A triangle is drawn as three lines.
    Wireframe = 2,
    /// A triangle is filled.
    Solid = 3,
}

numbered! {
    /// A `D3D11_CULL_MODE`: the triangles that are not drawn.
    CullMode, "cull mode",
    /// All are drawn.
    None = 1,
    /// Those that face the front.
    Front = 2,
    /// Those that face the back.
    Back = 3,
}

/// A `D3D11_RASTERIZER_DESC1`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RasterizerState {
    /// How triangles are drawn.
    pub fill: FillMode,
    /// Which triangles are dropped.
    pub cull: CullMode,
    /// Whether a counter-clockwise triangle faces the front.
    pub front_counter_clockwise: bool,
    /// Added to a triangle's depth, in the depth format's smallest steps.
    pub depth_bias: i32,
    /// The bound on the whole bias; 0 is none.
    pub depth_bias_clamp: f32,
    /// Added to a triangle's depth, times its steepest slope.
    pub slope_scaled_depth_bias: f32,
    /// Whether primitives are clipped at the near and far planes.
    pub depth_clip: bool,
    /// Whether the scissor rectangle applies.
    pub scissor: bool,
    /// Whether lines are drawn as quadrilaterals. It has no other effect.
    pub multisample: bool,
    /// Whether lines that are not quadrilaterals put their coverage in alpha.
    pub antialiased_lines: bool,
    /// The samples of a pixel, whatever the targets have; 0 is off.
    pub forced_sample_count: u32,
}

impl Default for RasterizerState {
    fn default() -> Self {
        Self {
            fill: FillMode::Solid,
            cull: CullMode::Back,
            front_counter_clockwise: false,
            depth_bias: 0,
            depth_bias_clamp: 0.0,
            slope_scaled_depth_bias: 0.0,
            depth_clip: true,
            scissor: false,
            multisample: false,
            antialiased_lines: false,
            forced_sample_count: 0,
        }
    }
}

impl RasterizerState {
    /// Checks it as CreateRasterizerState does.
    ///
    /// # Errors
    /// The forced sample count is not one of Direct3D's.
    pub fn validate(&self) -> Result<(), InvalidState> {
        match self.forced_sample_count {
            0 | 1 | 2 | 4 | 8 | 16 => Ok(()),
            value => Err(InvalidState::UnknownValue { what: "forced sample count", value }),
        }
    }
}

/// A `D3D11_VIEWPORT`. The default is empty, so nothing is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    /// The left edge, in pixels.
    pub x: f32,
    /// The top edge, in pixels.
    pub y: f32,
    /// The width in pixels.
    pub width: f32,
    /// The height in pixels.
    pub height: f32,
    /// The depth of the near plane.
    pub min_depth: f32,
    /// The depth of the far plane.
    pub max_depth: f32,
}

impl Viewport {
    /// All of a target of this size, with depths from 0 to 1.
    pub fn new(width: u32, height: u32) -> Self {
        Self { width: width as f32, height: height as f32, max_depth: 1.0, ..Self::default() }
    }

    /// Checks it as RSSetViewports does (specification 15.6.1).
    ///
    /// # Errors
    /// An edge is outside -32768 to 32767, a size is negative, or a depth is outside 0 to 1.
    pub fn validate(&self) -> Result<(), InvalidState> {
        const MIN: f32 = -32768.0;
        const MAX: f32 = 32767.0;
        InvalidState::check_range("the viewport's left edge", self.x, MIN, MAX)?;
        InvalidState::check_range("the viewport's top edge", self.y, MIN, MAX)?;
        InvalidState::check_range("the viewport's width", self.width, 0.0, MAX - self.x)?;
        InvalidState::check_range("the viewport's height", self.height, 0.0, MAX - self.y)?;
        InvalidState::check_range("the viewport's MinDepth", self.min_depth, 0.0, 1.0)?;
        InvalidState::check_range("the viewport's MaxDepth", self.max_depth, 0.0, 1.0)
    }
}

/// A `D3D11_RECT`. The default is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scissor {
    /// The first column.
    pub left: i32,
    /// The first row.
    pub top: i32,
    /// One past the last column.
    pub right: i32,
    /// One past the last row.
    pub bottom: i32,
}
