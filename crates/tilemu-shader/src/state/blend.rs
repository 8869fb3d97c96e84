//! The blender's state.

use super::numbered::numbered;
use crate::error::InvalidState;

numbered! {
    /// A `D3D11_BLEND`. The source is the shader's output, and the destination is what the target holds.
    BlendFactor, "blend factor",
    /// 0.
    Zero = 1,
    /// 1.
    One = 2,
    /// The source.
    SourceColor = 3,
    /// 1 less the source.
    InverseSourceColor = 4,
    /// The source's alpha.
    SourceAlpha = 5,
    /// 1 less the source's alpha.
    InverseSourceAlpha = 6,
    /// The destination's alpha.
    DestinationAlpha = 7,
    /// 1 less the destination's alpha.
    InverseDestinationAlpha = 8,
    /// The destination.
    DestinationColor = 9,
    /// 1 less the destination.
    InverseDestinationColor = 10,
    /// The lesser of the source's alpha and 1 less the destination's; 1 for alpha itself.
    SourceAlphaSaturate = 11,
    /// The bound blend factor.
    Constant = 14,
    /// 1 less the bound blend factor.
    InverseConstant = 15,
    /// The shader's second output.
    SecondColor = 16,
    /// 1 less the shader's second output.
    InverseSecondColor = 17,
    /// The alpha of the shader's second output.
    SecondAlpha = 18,
    /// 1 less the alpha of the shader's second output.
    InverseSecondAlpha = 19,
}

impl BlendFactor {
    fn is_color(self) -> bool {
        use BlendFactor::*;
        matches!(self, SourceColor | InverseSourceColor | DestinationColor | InverseDestinationColor)
            || matches!(self, SecondColor | InverseSecondColor)
    }

    pub(crate) fn is_second(self) -> bool {
        self as u32 >= Self::SecondColor as u32
    }
}

numbered! {
    /// A `D3D11_BLEND_OP`.
    BlendOp, "blend operation",
    /// Source plus destination.
    Add = 1,
    /// Source less destination.
    Subtract = 2,
    /// Destination less source.
    ReverseSubtract = 3,
    /// The lesser, with no factors.
    Min = 4,
    /// The greater, with no factors.
    Max = 5,
}

/// One blend equation. The default replaces the destination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blend {
    /// Multiplies the source.
    pub source: BlendFactor,
    /// Multiplies the destination.
    pub destination: BlendFactor,
    /// Combines the two.
    pub op: BlendOp,
}

impl Default for Blend {
    fn default() -> Self {
        Self { source: BlendFactor::One, destination: BlendFactor::Zero, op: BlendOp::Add }
    }
}

/// A `D3D11_RENDER_TARGET_BLEND_DESC`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TargetBlend {
    /// Whether the equations apply. An integer target ignores them.
    pub enabled: bool,
    /// For red, green and blue.
    pub color: Blend,
    /// For alpha.
    pub alpha: Blend,
    /// The components that are written, with red in bit 0.
    pub write_mask: u8,
}

impl Default for TargetBlend {
    fn default() -> Self {
        Self { enabled: false, color: Blend::default(), alpha: Blend::default(), write_mask: 0xf }
    }
}

impl TargetBlend {
    pub(crate) fn is_dual_source(&self) -> bool {
        let reads_second = |blend: Blend| blend.source.is_second() || blend.destination.is_second();
        self.enabled && (reads_second(self.color) || reads_second(self.alpha))
    }
}

/// A `D3D11_BLEND_DESC`. Where that has no `IndependentBlendEnable`, give every target the first one's state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BlendState {
    /// Whether the first output's alpha also decides how many samples are covered.
    pub alpha_to_coverage: bool,
    /// The state of each render target.
    pub targets: [TargetBlend; 8],
}

impl BlendState {
    /// Checks it as CreateBlendState does.
    ///
    /// # Errors
    /// A write mask has more than four bits, or an equation for alpha has a colour as a factor.
    pub fn validate(&self) -> Result<(), InvalidState> {
        self.targets.iter().try_for_each(|target| {
            InvalidState::check_range("a render target's write mask", target.write_mask, 0, 0xf)?;
            let has_color = target.alpha.source.is_color() || target.alpha.destination.is_color();
            InvalidState::check(!(target.enabled && has_color), "a blend factor for alpha cannot be a colour")
        })
    }
}
