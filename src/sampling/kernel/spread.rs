//! How far a sample's gradients spread it. On a flat texture the pixels of a quad share this.

use crate::sampling::{
    gradients::{Gradients, LodRange, Probes},
    instruction::Sample,
    lod::MipSelector,
    plan::SamplerPlan,
    point::{ANISOTROPIC_WIDTH, Addressing, SamplePoint},
};

pub(super) struct Spread {
    pub gradients: Gradients,
    pub lods: LodRange,
    pub probes: Probes,
    /// Under an anisotropic sampler: the first and last mip that some hardware takes, and how far in u and v its
    /// line may run to each side.
    line: Option<([u32; 2], [f64; 2])>,
}

impl Spread {
    #[inline(always)]
    pub fn new(
        plan: &SamplerPlan<'_>,
        selector: &MipSelector,
        point: &SamplePoint,
        sample: &Sample,
        derivatives: &[[f32; 3]; 2],
    ) -> Self {
        let gradients = plan.gradients(point, sample, derivatives);
        let mut spread = Self { lods: gradients.lods(), gradients, probes: Probes::NONE, line: None };
        if plan.sampler.is_anisotropic() {
            let ideal = gradients.ideal();
            let [a, b] = [ideal.half_major, gradients.exact.half_major];
            // Unlike `max`, a NaN in either half gives a NaN, which is inside no tile.
            let longer = |axis: usize| a[axis].abs().max(b[axis].abs()) + 0.0 * (a[axis] + b[axis]);
            spread.probes = ideal.probes();
            spread.line = Some((selector.choose_for_gradients(spread.lods).possible, [longer(0), longer(1)]));
        }
        spread
    }

    /// False if no hardware touches more than the tiles under the point, which its central filter notes.
    #[inline(always)]
    pub fn may_reach_other_tiles(&self, plan: &SamplerPlan<'_>, point: &SamplePoint) -> bool {
        if point.addressing == Addressing::Cube && self.gradients.leave_face(point.uv) {
            return true;
        }
        let Some(([finest, coarsest], half_line)) = self.line else { return false };
        let shape = plan.surface.tiling.tile_shape();
        for mip in finest..coarsest + 1 {
            let size = plan.surface.size(mip);
            let stays_in_tile = |axis: usize, tile_size: u32| {
                let size = f64::from(size[axis]);
                let centre = point.uv[axis] * size + f64::from(point.offset[axis]);
                // The extra texel is more than any difference in rounding from the scalar sampler.
                let reach = half_line[axis] * size + ANISOTROPIC_WIDTH + 1.0;
                let (low, high) = (centre - reach, centre + reach);
                low >= 0.0 && high < size && ((low as i32 ^ high as i32) as u32) < tile_size
            };
            if !(stays_in_tile(0, shape.width) && stays_in_tile(1, shape.height)) {
                return true;
            }
        }
        false
    }
}
