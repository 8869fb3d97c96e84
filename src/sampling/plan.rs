//! Which texels a sample reads, and which tiles it may touch besides (specification 7.18).
//!
//! The taps are those of ideal hardware: positions and LODs rounded to the nearest 256th. The
//! possible tiles add what other hardware may touch: texels and mips of zero weight, the other
//! side of a rounding, and the line that an anisotropic filter follows.

use super::{
    address::{ONE, ROUNDING, fixed, rounded, scaled},
    cube::{self, FACES},
    gradients::{Ellipse, Gradients, LodRange},
    instruction::{Sample, SampleKind},
    lod::{MipChoice, MipSelector},
    point::{ANISOTROPIC_WIDTH, Addressing, SamplePoint},
    sampler::{Filter, Sampler},
    taps::{Possible, Tap, Taps},
    view::Surface,
};
use crate::{
    layout::Storage,
    tier1::{self, SamplerFeature},
    types::{InvalidArgument, Tier, require},
};

/// The bits of fraction of a uv in fixed point, which keep every `f32` from 2^-17 up exact.
const UV_BITS: u32 = 40;
/// A gather's texels, in the order of its result.
const GATHER_ORDER: [[i32; 2]; 4] = [[0, 1], [1, 1], [1, 0], [0, 0]];

/// A sampler on a view.
#[derive(Clone, Debug)]
pub(crate) struct SamplerPlan<'a> {
    pub surface: Surface<'a>,
    pub sampler: Sampler,
    /// `None` if every sample is out of bounds.
    pub(super) selector: Option<MipSelector>,
    tier: Tier,
}

impl Sample {
    /// The LOD and uv of the commonest sample, which has nothing to check or reduce: a SampleLevel
    /// inside a 2D texture, with no other operand.
    #[inline(always)]
    fn as_plain(&self) -> Option<(f32, [f64; 2])> {
        let &Self {
            kind: SampleKind::Level(lod),
            position: [u, v, _],
            is_cube: false,
            offset: [0, 0],
            lod_clamp: None,
            reference: None,
            ..
        } = self
        else {
            return None;
        };
        (u.to_bits().max(v.to_bits()) < 1f32.to_bits()).then_some((lod, [u.into(), v.into()]))
    }
}

/// Rounds to the nearest even and clamps; NaN is 0.
#[inline]
fn nearest_slice(slice: f32, count: u32) -> u32 {
    if slice > 0.5 { (slice.round_ties_even() as u32).min(count - 1) } else { 0 }
}

impl<'a> SamplerPlan<'a> {
    pub fn new(surface: Surface<'a>, sampler: &Sampler, tier: Tier) -> Result<Self, InvalidArgument> {
        let Some(texture) = surface.tiling.desc.texture() else {
            return Err(InvalidArgument::SampleOfBuffer);
        };
        require!(texture.samples == 1, SampleOfMultisampled { samples: texture.samples });
        let sampler = sampler.resolved()?;
        if sampler.takes_extremes() {
            tier1::check_sampler_feature(SamplerFeature::MinMaxFilter, tier)?;
        }
        Ok(Self { selector: MipSelector::new(&sampler, &surface), surface, sampler, tier })
    }

    pub fn taps(&self, samples: &[Sample]) -> Result<Taps, InvalidArgument> {
        // Room for two mips and a few edges; what is not used is never touched.
        let mut taps = Taps { taps: Vec::with_capacity(samples.len() * 9 / 4 + 6), ..Taps::default() };
        let plain_selector = self.selector.filter(|_| !self.sampler.compares());
        let mut latest = None;
        for (index, sample) in (0..).zip(samples) {
            let (Some(selector), Some((lod, uv))) = (&plain_selector, sample.as_plain()) else {
                self.add(index, sample, &mut taps)?;
                continue;
            };
            let slice = nearest_slice(sample.slice, self.surface.slice_count());
            let point =
                SamplePoint { sample: index, slice, addressing: self.addressing(false), uv, offset: [0; 2] };
            latest.take_if(|&mut (latest, _)| latest != lod);
            let (_, choice) = latest.get_or_insert_with(|| (lod, selector.choose(LodRange::exact(lod))));
            self.isotropic(&point, choice, &mut taps);
        }
        Ok(taps)
    }

    #[inline(never)]
    fn add(&self, index: u32, sample: &Sample, taps: &mut Taps) -> Result<(), InvalidArgument> {
        let compares = self.sampler.compares();
        require!(compares || sample.reference.is_none(), ReferenceWithoutComparison);
        require!(!compares || sample.reference.is_some(), ComparisonWithoutReference);
        let point = self.locate(index, sample)?;
        let clamped;
        let selector = match sample.lod_clamp {
            None => &self.selector,
            Some(lod) => {
                tier1::check_sampler_feature(SamplerFeature::LodClamp, self.tier)?;
                clamped = self.selector.and_then(|selector| selector.clamped(lod));
                &clamped
            }
        };
        match (&sample.kind, selector) {
            (SampleKind::Gather(_), _) => self.gather(&point, taps),
            (_, None) => {}
            (&SampleKind::Level(lod), Some(selector)) => {
                self.isotropic(&point, &selector.choose(LodRange::exact(lod)), taps)
            }
            (SampleKind::Grad(derivatives), Some(selector)) => {
                self.with_gradients(&point, sample, derivatives, selector, taps)
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn locate(&self, index: u32, sample: &Sample) -> Result<SamplePoint, InvalidArgument> {
        let &Sample { position, is_cube, mut offset, .. } = sample;
        if offset != [0; 2] {
            require!(!is_cube, OffsetOnCube { offset });
            match sample.kind {
                SampleKind::Gather(_) => offset = offset.map(|offset| offset << 26 >> 26),
                _ => require!(offset.iter().all(|offset| (-8..8).contains(offset)), SampleOffset { offset }),
            }
        }
        let (slice, uv) = if is_cube {
            let (face, uv) = cube::project(position);
            (nearest_slice(sample.slice, self.surface.cubes()?) * FACES + face, uv)
        } else {
            let uv =
                [self.sampler.address[0].reduce(position[0]), self.sampler.address[1].reduce(position[1])];
            (nearest_slice(sample.slice, self.surface.slice_count()), uv)
        };
        Ok(SamplePoint { sample: index, slice, addressing: self.addressing(is_cube), uv, offset })
    }

    #[inline(always)]
    fn isotropic(&self, point: &SamplePoint, choice: &MipChoice, taps: &mut Taps) {
        // NaN becomes a position outside the texture, so `inner_quad` declines it.
        let fine = |along: f64| scaled(if along > -16.0 { along } else { -64.0 }, UV_BITS);
        let uv = [fine(point.uv[0]), fine(point.uv[1])];
        for mip in choice.possible[0]..choice.possible[1] + 1 {
            match self.inner_quad(point, uv, mip, choice.filter) {
                Some(quad) if choice.share(mip) > 0 => {
                    taps.taps.push(Tap { weight: choice.weight(mip), ..quad })
                }
                Some(quad) => taps.possible.push(Possible { tile: quad.tile, sample: point.sample }),
                None => self.outer_quad(*point, mip, *choice, taps),
            }
        }
    }

    /// The common case: everything that any hardware may touch in this mip is in one standard tile.
    #[inline(always)]
    fn inner_quad(&self, point: &SamplePoint, uv: [i64; 2], mip: u32, filter: Filter) -> Option<Tap> {
        let (mip_layout, element) = (&self.surface.mips[mip as usize], &self.surface.tiling.element);
        let Storage::Standard(grid) = mip_layout.storage else { return None };
        let size = [mip_layout.width as i32, mip_layout.height as i32];
        let behind = if filter == Filter::Linear { ONE / 2 } else { 0 };
        let along = |axis: usize| {
            rounded(uv[axis] * i64::from(size[axis]), UV_BITS - 8) + point.offset[axis] * ONE - behind
        };
        let (x, y) = (along(0), along(1));
        let is_inner = |position: i32, size: i32, tile_size: u32| {
            let (first, last) = ((position - ONE / 2 - 2) >> 8, ((position + 1) >> 8) + 1);
            ((first ^ last) as u32) < tile_size && (last as u32) < size as u32
        };
        if !(is_inner(x, size[0], element.tile_columns) && is_inner(y, size[1], element.tile_rows))
            || element.block > 1
        {
            return None;
        }
        Some(Tap {
            sample: point.sample,
            fraction: if filter == Filter::Linear { [x as u8, y as u8] } else { [0; 2] },
            ..self.surface.standard_tap(grid, point.slice, [(x >> 8) as u32, (y >> 8) as u32])
        })
    }

    #[inline(never)]
    #[cold]
    fn outer_quad(&self, point: SamplePoint, mip: u32, choice: MipChoice, taps: &mut Taps) {
        let surface = &self.surface;
        point.add_filter(
            surface,
            mip,
            choice.filter,
            Tap { weight: choice.weight(mip), ..Tap::default() },
            taps,
        );
        let behind = choice.filter.half_width();
        let position = point.position(surface.size(mip), behind).map(|position| position + behind);
        point.add_possible_near(
            surface,
            mip,
            [position; 2],
            choice.possible_filter.half_width() + ROUNDING,
            taps,
        );
    }

    fn gather(&self, point: &SamplePoint, taps: &mut Taps) {
        let surface = &self.surface;
        if surface.hides(0) {
            return;
        }
        let position = point.position(surface.size(0), 0.5);
        let [x, y] = position.map(|position| fixed(position) >> 8);
        for (lane, [right, down]) in (0..).zip(GATHER_ORDER) {
            point.add_texel(
                surface,
                0,
                [x + right, y + down],
                Tap { weight: 1.0, lane, ..Tap::default() },
                taps,
            );
        }
        point.add_possible_near(
            surface,
            0,
            [position.map(|position| position + 0.5); 2],
            0.5 + ROUNDING,
            taps,
        );
    }

    fn with_gradients(
        &self,
        point: &SamplePoint,
        sample: &Sample,
        derivatives: &[[f32; 3]; 2],
        selector: &MipSelector,
        taps: &mut Taps,
    ) {
        let derivatives = derivatives.map(|change| match sample.is_cube {
            true => cube::derivative(point.slice % FACES, sample.position, change),
            false => [change[0].into(), change[1].into()],
        });
        let gradients = Gradients::new(derivatives, self.surface.size(0), self.sampler.max_anisotropy);
        let lods = gradients.lods();
        let choice = selector.choose_for_gradients(lods);
        self.isotropic(point, &choice, taps);
        if self.sampler.is_anisotropic() {
            let (ideal, exact) = (gradients.ideal(), gradients.exact());
            self.add_probes(point, &ideal, &choice, taps);
            // The two differ for parallel gradients. Only hardware that skips the ellipse takes the finer mips.
            let first_of_exact = selector.choose(LodRange::of_ellipse(exact.lod)).possible[0];
            for mip in choice.possible[0]..=choice.possible[1] {
                let ellipse = if mip < first_of_exact { &ideal } else { &exact };
                point.add_possible_line(&self.surface, mip, ellipse.half_major, taps);
            }
        }
        if sample.is_cube && gradients.leave_face(point.uv) {
            for mip in selector.choose(lods.and_any_finer()).possible[0]..choice.possible[0] {
                let centre = point.position(self.surface.size(mip), 0.0);
                point.add_possible_near(&self.surface, mip, [centre; 2], self.widest_filter(), taps);
            }
        }
    }

    /// How far a filter of any direction and ratio reaches in a mip that its LOD selects, in texels.
    pub(super) fn widest_filter(&self) -> f64 {
        match self.sampler.is_anisotropic() {
            true => f64::from(self.sampler.max_anisotropy) + ANISOTROPIC_WIDTH,
            false => Filter::Linear.half_width() + ROUNDING,
        }
    }

    /// Adds pairs of trilinear probes along the major axis.
    fn add_probes(&self, point: &SamplePoint, ellipse: &Ellipse, choice: &MipChoice, taps: &mut Taps) {
        let pairs = ((ellipse.ratio - 1.0) / 2.0).ceil() as i32;
        for probe in (-pairs..=pairs).filter(|&probe| probe != 0) {
            let along = f64::from(probe) / f64::from(pairs) * (1.0 - 1.0 / ellipse.ratio);
            let probe = point.moved(ellipse.half_major.map(|half| along * half));
            for mip in choice.mip..=choice.last() {
                let whole = Tap { weight: choice.weight(mip), optional: true, ..Tap::default() };
                probe.add_filter(&self.surface, mip, Filter::Linear, whole, taps);
            }
        }
    }

    pub(super) fn addressing(&self, is_cube: bool) -> Addressing {
        if is_cube { Addressing::Cube } else { Addressing::Flat(self.sampler.address) }
    }
}
