//! For a whole range of LODs at once: which of them touch a mip, and how far from the uv.
//!
//! The answers come from searching the sampler's own choice of mips, so the two cannot disagree.

use std::ops::RangeInclusive;

use super::{
    address::{ONE, ROUNDING},
    lod::GRADIENT_SLACK,
    plan::{ANISOTROPIC_WIDTH, Plan},
    sampler::Filter,
};

/// No bias brings a LOD past this back among the mips.
pub(crate) const LOD_LIMIT: f32 = 48.0;

/// Which hardware a search allows for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tolerance {
    /// The taps that have weight on ideal hardware.
    Ideal,
    /// All that any hardware's filter may touch.
    AnyFilter,
    /// The same, when the read of a residency map may round either way too.
    AnyMapRead,
}

/// One way for samples to touch a mip.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reach {
    /// The coarsest LOD, before the bias and the clamps, that does so. It may be infinite.
    pub top_lod: f32,
    /// How far before and after a texel, in the mip's own texels, a position touches it.
    pub texels: [f64; 2],
    /// How much further in any one direction, in texels of the view's first mip: half the longest
    /// line of an anisotropic filter.
    pub line: f64,
}

/// The greatest LOD of a range that passes a test which, once failed, fails from there on.
fn last_passing(lods: &RangeInclusive<f32>, passes: impl Fn(f32) -> bool) -> Option<f32> {
    if lods.is_empty() || !passes(*lods.start()) {
        return None;
    }
    if passes(*lods.end()) {
        return Some(*lods.end());
    }
    let (mut low, mut high) = (lods.start().max(-LOD_LIMIT), lods.end().min(LOD_LIMIT));
    loop {
        let middle = (low + high) / 2.0;
        if middle <= low || middle >= high {
            return Some(low);
        }
        *(if passes(middle) { &mut low } else { &mut high }) = middle;
    }
}

impl Reach {
    /// The ways in which samples with these LODs touch a mip: with gradients if the sampler is
    /// anisotropic, and otherwise with an explicit LOD.
    pub fn of_mip(
        plan: &Plan<'_>,
        mip: u32,
        is_cube: bool,
        tolerance: Tolerance,
        lods: &RangeInclusive<f32>,
    ) -> impl Iterator<Item = Self> {
        let is_ideal = tolerance == Tolerance::Ideal;
        let slack = if plan.sampler.is_anisotropic() && !is_ideal { GRADIENT_SLACK } else { 0.0 };
        let max_anisotropy = if is_ideal { 1 } else { plan.max_anisotropy(is_cube) };
        let mag_is_wider =
            (plan.sampler.min_filter, plan.sampler.mag_filter) == (Filter::Point, Filter::Linear);
        [false, true].into_iter().filter(move |&magnified| !magnified || mag_is_wider).filter_map(
            move |magnified| {
                let selector = plan.lod.as_ref()?;
                let outcome = |lod| match selector.choose(lod, slack) {
                    choice if is_ideal => ([choice.mip, choice.last()], choice.filter, choice.magnifies),
                    choice => (choice.possible, choice.possible_filter, choice.may_magnify),
                };
                let top_lod = last_passing(lods, |lod| {
                    let ([finest, _], _, magnifies) = outcome(lod);
                    finest <= mip && (magnifies || !magnified)
                })?;
                let ([_, coarsest], filter, _) = outcome(top_lod);
                let half_step = 0.5 / f64::from(ONE);
                let (texels, line) = match filter {
                    _ if max_anisotropy > 1 => (
                        [ANISOTROPIC_WIDTH; 2],
                        f64::from(top_lod.min(LOD_LIMIT)).exp2() * f64::from(max_anisotropy) / 2.0,
                    ),
                    _ if !is_ideal => ([filter.half_width() + ROUNDING; 2], 0.0),
                    Filter::Linear => ([0.5 - half_step; 2], 0.0),
                    Filter::Point => ([half_step, -half_step], 0.0),
                };
                (coarsest >= mip).then_some(Self { top_lod, texels, line })
            },
        )
    }

    /// The line along one axis in uv, cut off where it can reach nothing new.
    pub fn line_in_uv(&self, plan: &Plan<'_>, axis: usize) -> f64 {
        (self.line / f64::from(plan.surface.size(0)[axis])).min(32.0)
    }
}
