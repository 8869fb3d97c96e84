//! A group's samples, operand by operand, and the mips that each one takes.

use super::{
    cpu::{Cpu, prefetch_around},
    mask::LaneMask,
};
use crate::{
    sampling::{
        gradients::{LodRange, Probes},
        instruction::{Channel, Sample, SampleKind},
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

/// A place in the texture for each lane.
#[derive(Clone)]
#[repr(C, align(32))]
pub(super) struct Points<const N: usize> {
    pub slice: [u32; N],
    pub uv: [[f64; N]; 2],
    pub offset: [[i32; N]; 2],
    pub is_cube: [bool; N],
}

impl<const N: usize> Points<N> {
    pub const ZERO: Self =
        Self { slice: [0; N], uv: [[0.0; N]; 2], offset: [[0; N]; 2], is_cube: [false; N] };

    #[inline(always)]
    pub fn get(&self, plan: &SamplerPlan<'_>, lane: usize) -> SamplePoint {
        SamplePoint {
            slice: self.slice[lane],
            addressing: plan.addressing(self.is_cube[lane]),
            uv: [self.uv[0][lane], self.uv[1][lane]],
            offset: [self.offset[0][lane], self.offset[1][lane]],
        }
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, point: &SamplePoint, is_cube: bool) {
        (self.slice[lane], self.is_cube[lane]) = (point.slice, is_cube);
        [self.uv[0][lane], self.uv[1][lane]] = point.uv;
        [self.offset[0][lane], self.offset[1][lane]] = point.offset;
    }

    /// Adds the lanes that have a NaN coordinate.
    #[inline(always)]
    pub fn find_nans(&self, count: usize, lanes: &mut LaneMask) {
        let is_nan = |lane: usize| self.uv[0][lane].is_nan() | self.uv[1][lane].is_nan();
        if (0..count.min(N)).fold(false, |any, lane| any | is_nan(lane)) {
            (0..count.min(N)).filter(|&lane| is_nan(lane)).for_each(|lane| lanes.insert(lane));
        }
    }
}

/// The fields of each lane's `MipChoice`. A lane that the scalar sampler takes has no possible mip.
#[repr(C, align(32))]
pub(super) struct Choices<const N: usize> {
    pub mip: [i32; N],
    pub blend: [i32; N],
    pub possible: [[i32; N]; 2],
    /// All ones for a linear filter, and 0 for a point filter.
    pub is_linear: [i32; N],
    pub may_be_linear: [i32; N],
}

#[repr(C, align(32))]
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
                for lane in self.set_as_plain(plan, samples, later).lanes() {
                    self.set(lane, &samples[lane], with)?;
                }
                self.points.find_nans(samples.len(), &mut self.scalar);
                Ok::<_, InvalidArgument>(())
            },
        )?;
        cpu.run::<N, _>(
            #[inline(always)]
            || self.choose_mips(plan),
        );
        let Choices { mip, blend, possible: [finest, coarsest], is_linear, may_be_linear } =
            &mut self.choices;
        for lane in self.gathers.lanes() {
            (mip[lane], blend[lane], finest[lane], coarsest[lane]) = (0, 0, 0, 0);
            (is_linear[lane], may_be_linear[lane]) = (-1, -1);
        }
        self.scalar.lanes().for_each(|lane| (coarsest[lane], self.probes[lane]) = (-1, Probes::NONE));
        Ok(())
    }

    /// Takes each sample as the commonest kind, which has nothing to check: a SampleLevel at a uv, with no
    /// other operand but its slice. Gives the lanes that are of another kind.
    #[inline(always)]
    fn set_as_plain(&mut self, plan: &SamplerPlan<'_>, samples: &[Sample], later: &[Sample]) -> LaneMask {
        let Some(selector) = plan.selector.filter(|_| !plan.sampler.compares()) else {
            return LaneMask::first(samples.len());
        };
        let (mut others, mut operands, count) = (LaneMask::default(), [[0.0; N]; 3], samples.len().min(N));
        for (lane, sample) in samples[..count].iter().enumerate() {
            if let Some(later) = later.get(lane) {
                prefetch_around(&later.is_cube);
            }
            match *sample {
                Sample {
                    kind: SampleKind::Level(lod),
                    position: [u, v, _],
                    is_cube: false,
                    offset: [0, 0],
                    lod_clamp: None,
                    reference: None,
                    ..
                } => [operands[0][lane], operands[1][lane], operands[2][lane]] = [u, v, lod],
                _ => others.insert(lane),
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
        others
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
        let (lods, floor) = match (&sample.kind, plan.selector_for(sample)) {
            (&SampleKind::Level(lod), Some(selector)) => (LodRange::exact(lod), selector.floor),
            (SampleKind::Grad(derivatives), Some(selector)) => {
                let gradients = plan.gradients(&point, sample, derivatives);
                let lods = gradients.lods();
                plan.add_possible_by_gradients(&point, &gradients, lods, &selector, with.taps);
                with.note_possible();
                if plan.sampler.is_anisotropic() {
                    self.probes[lane] = gradients.ideal().probes();
                }
                (selector.of_gradients(lods), selector.floor)
            }
            (&SampleKind::Gather(channel), _)
                if !plan.surface.hides(0) && (channel == Channel::Red || !plan.sampler.compares()) =>
            {
                self.is_gather[lane] = 1;
                self.gathers.insert(lane);
                return Ok(());
            }
            _ => {
                self.scalar.insert(lane);
                return Ok(());
            }
        };
        [self.lods[0][lane], self.lods[1][lane], self.lods[2][lane], self.lods[3][lane]] =
            [lods.ideal, lods.finest, lods.coarsest, floor];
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
