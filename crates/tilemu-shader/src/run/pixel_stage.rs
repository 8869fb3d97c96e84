//! What every thread knows about the pixels of one draw.

use super::{linkage::Linkage, stage::BoundShader, watchdog::Watchdog};
use crate::{
    bytecode::{Declarations, DepthOutput},
    merger::targets::Targets,
};

/// When the depth and stencil tests run (specification 16.12).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Timing {
    /// Before the shader, which asks for that. No GPU shades a pixel that fails.
    ForcedEarly,
    /// Before the shader, which cannot change their result. Some GPUs shade a pixel that fails.
    Early,
    /// After the shader, though some GPUs reject a hidden pixel before it.
    Late,
    /// After the shader, which every GPU runs for every covered pixel.
    ForcedLate,
}

impl Timing {
    pub fn of(shader: Option<&Declarations>, alpha_to_coverage: bool) -> Self {
        match shader {
            Some(shader) if shader.early_depth => Self::ForcedEarly,
            Some(shader) if !shader.uavs.is_empty() || shader.depth_output == Some(DepthOutput::Any) => {
                Self::ForcedLate
            }
            Some(shader)
                if shader.depth_output.is_some()
                    || shader.discards
                    || shader.writes_coverage
                    || alpha_to_coverage =>
            {
                Self::Late
            }
            _ => Self::Early,
        }
    }

    pub fn is_early(self) -> bool {
        matches!(self, Self::ForcedEarly | Self::Early)
    }
}

pub(super) struct PixelStage<'a> {
    pub bound: Option<&'a BoundShader<'a>>,
    pub targets: &'a Targets,
    pub linkage: &'a Linkage,
    pub watchdog: &'a Watchdog,
    pub timing: Timing,
    pub alpha_to_coverage: bool,
    /// Whether a quad that fails an early test is shaded even so, to find what some GPUs would touch.
    pub shades_hidden: bool,
}

impl PixelStage<'_> {
    /// The samples that alpha covers: none for 0 or NaN, and all for 1 (specification 17.18).
    pub fn coverage_of_alpha(&self, alpha: f32) -> u16 {
        let samples = (alpha.clamp(0.0, 1.0) * self.targets.samples as f32 + 0.5) as u32;
        ((1_u32 << samples) - 1) as u16
    }
}
