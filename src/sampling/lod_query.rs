//! CalculateLevelOfDetail (specification 22.5.6).

use super::{
    address::ONE,
    cube,
    gradients::{Gradients, LodRange},
    instruction::{Sample, SampleKind},
    plan::SamplerPlan,
};
use crate::types::InvalidArgument;

impl SamplerPlan<'_> {
    /// The LOD that a sample reads, counted from the view's first mip, and its LOD before any clamp.
    pub fn lods(&self, sample: &Sample) -> Result<[f32; 2], InvalidArgument> {
        // A query reads no texel, so it takes either kind of sampler, and most operands do not matter.
        if sample.lod_clamp.is_some() {
            self.admit(&Sample { reference: self.sampler.compares().then_some(0.0), ..*sample })?;
        }
        let face = match sample.is_cube {
            true => self.surface.cubes().map(|_| cube::face_of(sample.position.map(f64::from)))?,
            false => 0,
        };
        let lods = LodRange::exact(match &sample.kind {
            SampleKind::Gather(_) => return Ok([0.0; 2]),
            &SampleKind::Level(lod) => lod,
            SampleKind::Grad(derivatives) => {
                let derivatives = self.derivatives_of_uv(face, sample, derivatives);
                Gradients::ideal_lod(derivatives, self.surface.size(0), self.sampler.max_anisotropy)
                    + sample.clamped_bias()
            }
        });
        let read = self.selector_for(sample).map_or(0.0, |selector| {
            let choice = selector.choose(lods);
            choice.mip as f32 + choice.blend as f32 / ONE as f32
        });
        Ok([read, lods.ideal + self.sampler.bias])
    }
}
