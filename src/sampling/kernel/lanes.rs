//! A group's samples, operand by operand, and the mips that each one takes.

use super::{
    cpu::{Cpu, prefetch_around},
    mask::LaneMask,
    points::Points,
    spread::Spread,
};
use crate::{
    sampling::{
        gradients::{LodRange, Probes},
        instruction::{Channel, Sample, SampleKind},
        lod::MipSelector,
        plan::{SamplerPlan, nearest_slice},
        point::SamplePoint,
        sampler::{AddressMode, Filter},
        taps::Taps,
        touched::{TileUse, TouchedTiles},
    },
    types::InvalidArgument,
};

/// What locating takes, and where it notes tiles.
pub(super) struct Locating<'a, 'p> {
    pub cpu: Cpu,
    pub plan: &'a SamplerPlan<'p>,
    pub tiles: &'a mut TouchedTiles,
    /// For the possible tiles that the scalar sampler finds.
    pub taps: &'a mut Taps,
}

impl Locating<'_, '_> {
    /// Moves the possible tiles from `taps` to `tiles`.
    #[inline]
    pub fn note_possible(&mut self) {
        self.taps.possible.drain(..).for_each(|tile| _ = self.tiles.note(tile, TileUse::Possible));
    }
}

/// The fields of each lane's `MipChoice`. A lane that the scalar sampler takes has no possible mip.
#[repr(C, align(64))]
pub(super) struct Choices<const N: usize> {
    pub mip: [i32; N],
    pub blend: [i32; N],
    pub possible: [[i32; N]; 2],
    /// All ones for a linear filter, and 0 for a point filter.
    pub is_linear: [i32; N],
    pub may_be_linear: [i32; N],
}

#[repr(C, align(64))]
pub(super) struct Lanes<const N: usize> {
    pub points: Points<N>,
    pub choices: Choices<N>,
    /// Valid only under an anisotropic sampler.
    pub probes: [Probes; N],
    /// 1 for a gather, and otherwise 0.
    pub is_gather: [i32; N],
    /// The ideal, finest and coarsest LOD, and the lower clamp.
    lods: [[f32; N]; 4],
    pub count: usize,
    pub gathers: LaneMask,
    /// The lanes that are left to the scalar sampler.
    pub scalar: LaneMask,
}

impl<const N: usize> Lanes<N> {
    pub fn new() -> Self {
        Self {
            count: 0,
            points: Points::ZERO,
            choices: Choices {
                mip: [0; N],
                blend: [0; N],
                possible: [[0; N]; 2],
                is_linear: [0; N],
                may_be_linear: [0; N],
            },
            probes: [Probes::NONE; N],
            is_gather: [0; N],
            gathers: LaneMask::default(),
            scalar: LaneMask::default(),
            lods: [[0.0; N]; 4],
        }
    }

    /// Empties it for `count` new entries.
    pub fn reset(&mut self, count: usize) {
        (self.count, self.gathers, self.scalar) = (count, LaneMask::default(), LaneMask::default());
        self.is_gather = [0; N];
    }

    /// Takes the first `N` of the samples that are left, and notes the tiles that their gradients may reach.
    pub fn fill(&mut self, samples: &[Sample], with: &mut Locating<'_, '_>) -> Result<(), InvalidArgument> {
        let (cpu, plan, (samples, later)) = (with.cpu, with.plan, samples.split_at(samples.len().min(N)));
        self.reset(samples.len());
        if plan.surface.is_irregular {
            samples.iter().try_for_each(|sample| plan.admit(sample).map(drop))?;
            self.scalar = LaneMask::first(samples.len());
            return Ok(());
        }
        if plan.sampler.is_anisotropic() {
            self.probes = [Probes::NONE; N];
        }
        cpu.run::<N, _>(
            #[inline(always)]
            || {
                let [others, graded] = self.set_as_plain(plan, samples, later);
                for lane in others.lanes() {
                    self.set(lane, &samples[lane], with)?;
                }
                self.points.find_nans(samples.len(), &mut self.scalar);
                self.set_plain_gradients(graded.without(self.scalar), samples, with);
                Ok::<_, InvalidArgument>(())
            },
        )?;
        cpu.run::<N, _>(
            #[inline(always)]
            || self.choose_mips(plan),
        );
        let Choices { mip, blend, possible: [finest, coarsest], is_linear, may_be_linear } =
            &mut self.choices;
        if !self.gathers.is_empty() {
            for lane in 0..N {
                let gathers = -self.is_gather[lane];
                for choice in [&mut *mip, blend, finest, coarsest] {
                    choice[lane] &= !gathers;
                }
                (is_linear[lane], may_be_linear[lane]) =
                    (is_linear[lane] | gathers, may_be_linear[lane] | gathers);
            }
        }
        self.scalar.lanes().for_each(|lane| (coarsest[lane], self.probes[lane]) = (-1, Probes::NONE));
        Ok(())
    }

    /// Takes each sample as a plain one, which has nothing to check: at a uv, with no other operand but its slice.
    /// Gives the lanes that are not plain, and the plain ones whose gradients are still to be taken.
    #[inline(always)]
    fn set_as_plain(
        &mut self,
        plan: &SamplerPlan<'_>,
        samples: &[Sample],
        later: &[Sample],
    ) -> [LaneMask; 2] {
        let [mut others, mut graded] = [LaneMask::default(); 2];
        let Some(selector) = plan.selector.filter(|_| !plan.sampler.compares()) else {
            return [LaneMask::first(samples.len()), graded];
        };
        let (mut operands, count, can_gather) = ([[0.0; N]; 3], samples.len().min(N), !plan.surface.hides(0));
        for (lane, sample) in samples[..count].iter().enumerate() {
            if let Some(later) = later.get(lane) {
                prefetch_around(&later.is_cube);
            }
            let Sample { is_cube: false, offset: [0, 0], lod_clamp: None, reference: None, .. } = sample
            else {
                others.insert(lane);
                continue;
            };
            [operands[0][lane], operands[1][lane], _] = sample.position;
            match sample.kind {
                SampleKind::Level(lod) => operands[2][lane] = lod,
                SampleKind::Grad(_) => graded.insert(lane),
                SampleKind::Gather(_) if can_gather => self.note_gather(lane),
                SampleKind::Gather(_) => others.insert(lane),
            }
        }
        let points = &mut self.points;
        (points.slice, points.offset, points.is_cube) = ([0; N], [[0; N]; 2], [false; N]);
        if let slices @ 2.. = plan.surface.slice_count() {
            for (slice, sample) in points.slice.iter_mut().zip(samples) {
                *slice = nearest_slice(sample.slice, slices);
            }
        }
        for ((reduced, given), mode) in points.uv.iter_mut().zip(&operands).zip(plan.sampler.address) {
            // With the mode a constant, the loop has no branch.
            match mode {
                AddressMode::Wrap => reduce(AddressMode::Wrap, given, reduced),
                AddressMode::Mirror => reduce(AddressMode::Mirror, given, reduced),
                _ => reduce(AddressMode::Clamp, given, reduced),
            }
        }
        for (lane, lod) in operands[2].into_iter().enumerate() {
            let lod = LodRange::exact(lod).ideal;
            [self.lods[0][lane], self.lods[1][lane], self.lods[2][lane], self.lods[3][lane]] =
                [lod, lod, lod, selector.floor];
        }
        [others, graded]
    }

    #[inline(always)]
    fn note_gather(&mut self, lane: usize) {
        self.is_gather[lane] = 1;
        self.gathers.insert(lane);
    }

    #[inline(always)]
    fn set_lods(&mut self, lane: usize, lods: LodRange, floor: f32) {
        [self.lods[0][lane], self.lods[1][lane], self.lods[2][lane], self.lods[3][lane]] =
            [lods.ideal, lods.finest, lods.coarsest, floor];
    }

    /// The four pixels of a quad have the same gradients, so those are worked out once.
    #[inline(always)]
    fn set_plain_gradients(&mut self, lanes: LaneMask, samples: &[Sample], with: &mut Locating<'_, '_>) {
        let (Some(selector), mut last) = (with.plan.selector, None) else { return };
        for lane in lanes.lanes() {
            let sample = &samples[lane];
            let SampleKind::Grad(derivatives @ [[a, b, _], [c, d, _]]) = &sample.kind else { continue };
            let (operands, point) =
                ([*a, *b, *c, *d, sample.bias].map(f32::to_bits), self.points.get(with.plan, lane));
            if !matches!(&last, Some((known, _)) if *known == operands) {
                last = Some((operands, Spread::new(with.plan, &selector, &point, sample, derivatives)));
            }
            if let Some((_, spread)) = &last {
                self.set_spread(lane, &point, spread, &selector, with);
            }
        }
    }

    #[inline(always)]
    fn set_spread(
        &mut self,
        lane: usize,
        point: &SamplePoint,
        spread: &Spread,
        selector: &MipSelector,
        with: &mut Locating<'_, '_>,
    ) {
        if spread.may_reach_other_tiles(with.plan, point) {
            with.plan.add_possible_by_gradients(point, &spread.gradients, spread.lods, selector, with.taps);
            with.note_possible();
        }
        self.probes[lane] = spread.probes;
        self.set_lods(lane, selector.of_gradients(spread.lods), selector.floor);
    }

    #[inline(always)]
    fn set(
        &mut self,
        lane: usize,
        sample: &Sample,
        with: &mut Locating<'_, '_>,
    ) -> Result<(), InvalidArgument> {
        let plan = with.plan;
        let point = plan.admit(sample)?;
        self.points.set(lane, &point, sample.is_cube);
        match (&sample.kind, plan.selector_for(sample)) {
            (&SampleKind::Level(lod), Some(selector)) => {
                self.set_lods(lane, LodRange::exact(lod), selector.floor)
            }
            (SampleKind::Grad(derivatives), Some(selector)) => {
                let spread = Spread::new(plan, &selector, &point, sample, derivatives);
                self.set_spread(lane, &point, &spread, &selector, with);
            }
            (&SampleKind::Gather(channel), _)
                if !plan.surface.hides(0) && (channel == Channel::Red || !plan.sampler.compares()) =>
            {
                self.note_gather(lane)
            }
            _ => self.scalar.insert(lane),
        }
        Ok(())
    }

    #[inline(always)]
    fn choose_mips(&mut self, plan: &SamplerPlan<'_>) {
        let (Some(mut selector), [ideal, finest, coarsest, floor]) = (plan.selector, &self.lods) else {
            return;
        };
        let choices = &mut self.choices;
        for lane in 0..self.count.min(N) {
            selector.floor = floor[lane];
            let choice = selector.choose(LodRange {
                ideal: ideal[lane],
                finest: finest[lane],
                coarsest: coarsest[lane],
            });
            (choices.mip[lane], choices.blend[lane]) = (choice.mip as i32, choice.blend);
            choices.possible[0][lane] = choice.possible[0] as i32;
            choices.possible[1][lane] = choice.possible[1] as i32;
            choices.is_linear[lane] = -i32::from(choice.filter == Filter::Linear);
            choices.may_be_linear[lane] = -i32::from(choice.possible_filter == Filter::Linear);
        }
    }
}

#[inline(always)]
fn reduce<const N: usize>(mode: AddressMode, given: &[f32; N], reduced: &mut [f64; N]) {
    for (reduced, &given) in reduced.iter_mut().zip(given) {
        *reduced = mode.reduce_any(given.into());
    }
}
