//! For a whole range of LODs at once: which of them touch a mip, and how far from the uv.
//!
//! The answers come from searching the sampler's own choice of mips, so the two cannot disagree.

use std::ops::RangeInclusive;

use super::{
    address::{ONE, ROUNDING},
    gradients::LodRange,
    instruction::{MAX_GATHER_OFFSET, MAX_SAMPLE_OFFSET},
    plan::SamplerPlan,
    point::ANISOTROPIC_WIDTH,
    sampler::Filter,
};

/// No bias brings a LOD past this back among the mips.
pub(crate) const LOD_LIMIT: f32 = 48.0;

/// Half the step between two positions in fixed point.
const HALF_STEP: f64 = 0.5 / ONE as f64;

/// Which hardware a search allows for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tolerance {
    /// The taps that have weight on ideal hardware.
    Ideal,
    /// All that any hardware's filter may touch.
    AnyFilter,
    /// The same, when the read of a residency map may round either way too.
    AnyMapRead,
    /// The same, with the finer mips that hardware may take where gradients cross a cube's edge.
    AnyCubeEdge,
}

/// The samples that a [`Reach`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReachKind {
    /// Those whose LOD selects the mip.
    Filter,
    /// Those of a coarser LOD whose gradients cross a cube's edge.
    CubeEdge,
    Gather,
}

/// One way for samples to touch a mip.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reach {
    pub kind: ReachKind,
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

/// The longest gradient that has this LOD, in texels of the view's first mip.
pub(super) fn longest_gradient(plan: &SamplerPlan<'_>, lod: f32) -> f64 {
    f64::from(lod.min(LOD_LIMIT)).exp2() * f64::from(plan.sampler.max_anisotropy)
}

impl Reach {
    /// The ways in which samples with these LODs touch a mip: with gradients if the sampler is
    /// anisotropic, and otherwise with an explicit LOD.
    pub fn of_mip(
        plan: &SamplerPlan<'_>,
        mip: u32,
        tolerance: Tolerance,
        lods: &RangeInclusive<f32>,
    ) -> impl Iterator<Item = Self> {
        let is_ideal = tolerance == Tolerance::Ideal;
        let max_anisotropy = if is_ideal { 1 } else { plan.sampler.max_anisotropy };
        let mag_is_wider =
            (plan.sampler.min_filter, plan.sampler.mag_filter) == (Filter::Point, Filter::Linear);
        [false, true].into_iter().filter(move |&magnified| !magnified || mag_is_wider).filter_map(
            move |magnified| {
                let selector = plan.selector.as_ref()?;
                let choose = |lod| match max_anisotropy > 1 {
                    true => selector.choose_for_gradients(LodRange::of_ellipse(lod)),
                    false => selector.choose(LodRange::exact(lod)),
                };
                let outcome = |lod| match choose(lod) {
                    choice if is_ideal => ([choice.mip, choice.last()], choice.filter, choice.magnifies),
                    choice => (choice.possible, choice.possible_filter, choice.may_magnify),
                };
                let top_lod = last_passing(lods, |lod| {
                    let ([finest, _], _, magnifies) = outcome(lod);
                    finest <= mip && (magnifies || !magnified)
                })?;
                let ([_, coarsest], filter, _) = outcome(top_lod);
                let (texels, line) = match filter {
                    _ if max_anisotropy > 1 => {
                        ([ANISOTROPIC_WIDTH; 2], longest_gradient(plan, top_lod) / 2.0)
                    }
                    _ if !is_ideal => ([filter.half_width() + ROUNDING; 2], 0.0),
                    Filter::Linear => ([0.5 - HALF_STEP; 2], 0.0),
                    Filter::Point => ([HALF_STEP, -HALF_STEP], 0.0),
                };
                (coarsest >= mip).then_some(Self { kind: ReachKind::Filter, top_lod, texels, line })
            },
        )
    }

    /// How anisotropic samples up to `top_lod` touch a finer mip, if their gradients cross a cube's edge.
    pub fn at_cube_edge(plan: &SamplerPlan<'_>, mip: u32, top_lod: f32) -> Option<Self> {
        let selector = plan.selector.filter(|_| plan.sampler.is_anisotropic())?;
        let finest = |lods| selector.choose(lods).possible[0];
        let lods = LodRange::of_ellipse(top_lod);
        let reach = Self { kind: ReachKind::CubeEdge, top_lod, texels: [plan.widest_filter(); 2], line: 0.0 };
        (finest(lods.and_any_finer())..finest(lods)).contains(&mip).then_some(reach)
    }

    /// How gathers touch a mip, from wherever the LOD is below 1.
    pub fn of_gathers(plan: &SamplerPlan<'_>, mip: u32, tolerance: Tolerance) -> Option<Self> {
        let texels = if tolerance == Tolerance::Ideal {
            [0.5 + HALF_STEP, 0.5 - HALF_STEP]
        } else {
            [0.5 + ROUNDING; 2]
        };
        let reach = Self { kind: ReachKind::Gather, top_lod: 1f32.next_down(), texels, line: 0.0 };
        (mip == 0 && !plan.surface.hides(0)).then_some(reach)
    }

    /// The offsets that its instruction can have, up to `max_offset` each way.
    pub fn offsets(&self, max_offset: u32) -> RangeInclusive<i32> {
        let limit = if self.kind == ReachKind::Gather { MAX_GATHER_OFFSET } else { MAX_SAMPLE_OFFSET };
        -(max_offset.min(limit) as i32)..=max_offset.min(limit - 1) as i32
    }

    /// The line along one axis in uv, cut off where it can reach nothing new.
    pub fn line_in_uv(&self, plan: &SamplerPlan<'_>, axis: usize) -> f64 {
        (self.line / f64::from(plan.surface.size(0)[axis])).min(32.0)
    }
}
