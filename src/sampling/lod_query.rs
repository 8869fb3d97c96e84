//! CalculateLevelOfDetail (specification 22.5.6).

use super::{
    address::ONE,
    gradients::LodRange,
    instruction::{Sample, SampleKind},
    plan::SamplerPlan,
};
use crate::types::InvalidArgument;

impl SamplerPlan<'_> {
    /// The LOD that a sample reads, counted from the view's first mip, and its LOD before any clamp.
    pub fn lods(&self, sample: &Sample) -> Result<[f32; 2], InvalidArgument> {
        // A query compares nothing, so it takes either kind of sampler.
        let point = self.admit(&Sample { reference: self.sampler.compares().then_some(0.0), ..*sample })?;
        let lods = match &sample.kind {
            SampleKind::Gather(_) => return Ok([0.0; 2]),
            &SampleKind::Level(lod) => LodRange::exact(lod),
            SampleKind::Grad(derivatives) => self.gradients(&point, sample, derivatives).lods(),
        };
        let read = self.selector_for(sample).map_or(0.0, |selector| {
            let choice = selector.choose(lods);
            choice.mip as f32 + choice.blend as f32 / ONE as f32
        });
        Ok([read, lods.ideal + self.sampler.bias])
    }
}
