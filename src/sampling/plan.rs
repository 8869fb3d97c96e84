//! Which texels a sample reads, and which tiles it may touch besides (specification 7.18).
//!
//! The taps are those of ideal hardware: positions and LODs rounded to the nearest 256th. The
//! possible tiles add what other hardware may touch: texels and mips of zero weight, the other
//! side of a rounding, and the line that an anisotropic filter follows.

use std::ops::RangeInclusive;

use super::{
    address::{ONE, ROUNDING, fixed, indices_near, rounded, scaled},
    cube::{self, FACES},
    instruction::{Sample, SampleKind},
    lod::{Ellipse, GRADIENT_SLACK, MipChoice, MipSelector},
    sampler::{AddressMode, Filter, Sampler},
    taps::{BORDER, Possible, Tap, Taps},
    view::Surface,
};
use crate::{
    layout::Storage,
    tier1::{self, SamplerFeature},
    types::{InvalidArgument, Tier, require},
};

/// How far from its line, in texels, an anisotropic filter may read.
pub(crate) const ANISOTROPIC_WIDTH: f64 = 1.0;
/// The bits of fraction of a uv in fixed point, which keep every `f32` from 2^-17 up exact.
const UV_BITS: u32 = 40;
/// A gather's texels, in the order of its result.
const GATHER_ORDER: [[i32; 2]; 4] = [[0, 1], [1, 1], [1, 0], [0, 0]];

/// A sampler on a view.
#[derive(Clone, Debug)]
pub(crate) struct Plan<'a> {
    pub surface: Surface<'a>,
    pub sampler: Sampler,
    /// `None` if every sample is out of bounds.
    pub lod: Option<MipSelector>,
    tier: Tier,
}

/// A sample's slice and uv, which are the same in every mip.
#[derive(Clone, Copy)]
struct SamplePoint {
    sample: u32,
    slice: u32,
    is_cube: bool,
    uv: [f64; 2],
    offset: [i32; 2],
}

impl SamplePoint {
    /// The position in texels of a mip of this size, minus `behind`. NaN becomes 0.
    #[inline(always)]
    fn position(&self, size: [i32; 2], behind: f64) -> [f64; 2] {
        [0, 1].map(|axis| {
            let position = self.uv[axis] * f64::from(size[axis]) - behind;
            f64::from(self.offset[axis]) + if position.is_nan() { 0.0 } else { position }
        })
    }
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

impl<'a> Plan<'a> {
    pub fn new(surface: Surface<'a>, sampler: &Sampler, tier: Tier) -> Result<Self, InvalidArgument> {
        let Some(texture) = surface.tiling.desc.texture() else {
            return Err(InvalidArgument::SampleOfBuffer);
        };
        require!(texture.samples == 1, SampleOfMultisampled { samples: texture.samples });
        let sampler = sampler.resolved()?;
        if sampler.takes_extremes() {
            tier1::check_sampler_feature(SamplerFeature::MinMaxFilter, tier)?;
        }
        Ok(Self { lod: MipSelector::new(&sampler, &surface), surface, sampler, tier })
    }

    pub fn taps(&self, samples: &[Sample]) -> Result<Taps, InvalidArgument> {
        // Room for two mips and a few edges; what is not used is never touched.
        let mut taps = Taps { taps: Vec::with_capacity(samples.len() * 9 / 4 + 6), possible: Vec::new() };
        let plain_selector = self.lod.filter(|_| !self.sampler.compares());
        let mut latest = None;
        for (index, sample) in (0..).zip(samples) {
            let (Some(selector), Some((lod, uv))) = (&plain_selector, sample.as_plain()) else {
                self.add(index, sample, &mut taps)?;
                continue;
            };
            let slice = nearest_slice(sample.slice, self.surface.slice_count());
            let point = SamplePoint { sample: index, slice, is_cube: false, uv, offset: [0; 2] };
            latest.take_if(|&mut (latest, _)| latest != lod);
            let (_, choice) = latest.get_or_insert_with(|| (lod, selector.choose(lod, 0.0)));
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
            None => &self.lod,
            Some(lod) => {
                tier1::check_sampler_feature(SamplerFeature::LodClamp, self.tier)?;
                clamped = self.lod.map(|selector| selector.clamped(lod));
                &clamped
            }
        };
        match (&sample.kind, selector) {
            (SampleKind::Gather(_), _) => self.gather(&point, taps),
            (_, None) => {}
            (&SampleKind::Level(lod), Some(selector)) => {
                self.isotropic(&point, &selector.choose(lod, 0.0), taps)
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
        Ok(SamplePoint { sample: index, slice, is_cube, uv, offset })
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
        let point = &point;
        self.texel_by_texel(
            point,
            mip,
            choice.filter,
            Tap { weight: choice.weight(mip), ..Tap::default() },
            taps,
        );
        let behind = choice.filter.half_width();
        let position = point.position(self.surface.size(mip), behind).map(|position| position + behind);
        self.possible_near(point, mip, [position; 2], choice.possible_filter.half_width() + ROUNDING, taps);
    }

    /// The texels of one filter that have weight. They share the weight of `whole`.
    fn texel_by_texel(&self, point: &SamplePoint, mip: u32, filter: Filter, whole: Tap, taps: &mut Taps) {
        let size = self.surface.size(mip);
        let [mut x, mut y] = point.position(size, filter.half_width()).map(fixed);
        if point.is_cube && filter == Filter::Point {
            // The far edge itself still belongs to the face.
            [x, y] = [x, y].map(|position| position.min(size[0] * ONE - 1));
        }
        let shares = |position: i32| {
            let next =
                if filter == Filter::Linear { (position & (ONE - 1)) as f32 / ONE as f32 } else { 0.0 };
            [1.0 - next, next]
        };
        for step @ [right, down] in [[0, 0], [1, 0], [0, 1], [1, 1]] {
            let weight = whole.weight * shares(x)[right as usize] * shares(y)[down as usize];
            if weight > 0.0 {
                self.texel(
                    point,
                    mip,
                    [(x >> 8) + step[0], (y >> 8) + step[1]],
                    Tap { weight, ..whole },
                    taps,
                );
            }
        }
    }

    /// The tap for one index, after addressing. Its weight, lane and `optional` come from `template`.
    fn texel(&self, point: &SamplePoint, mip: u32, index: [i32; 2], template: Tap, taps: &mut Taps) {
        let size = self.surface.size(mip);
        let named = if point.is_cube {
            cube::texel(point.slice, index, size[0])
        } else {
            let [x, y] = [0, 1].map(|axis| self.sampler.address[axis].texel(index[axis], size[axis]));
            x.zip(y).map(|(x, y)| (point.slice, [x, y]))
        };
        let sample = point.sample;
        match named.and_then(|(slice, texel)| self.surface.tap(mip, slice, texel)) {
            Some(Tap { tile, offset, in_block, .. }) => {
                taps.taps.push(Tap { tile, offset, in_block, sample, ..template })
            }
            None if point.is_cube => {
                // Three texels meet at a corner, and share the weight of the fourth.
                let [x, y] = index.map(|index| index.clamp(0, size[0] - 1));
                for index in [[x, y], [index[0], y], [x, index[1]]] {
                    self.texel(point, mip, index, Tap { weight: template.weight / 3.0, ..template }, taps);
                }
            }
            None => taps.taps.push(Tap { tile: BORDER, sample, ..template }),
        }
    }

    fn gather(&self, point: &SamplePoint, taps: &mut Taps) {
        if self.surface.hides(0) {
            return;
        }
        let position = point.position(self.surface.size(0), 0.5);
        let [x, y] = position.map(|position| fixed(position) >> 8);
        for (lane, [right, down]) in (0..).zip(GATHER_ORDER) {
            self.texel(point, 0, [x + right, y + down], Tap { weight: 1.0, lane, ..Tap::default() }, taps);
        }
        self.possible_near(point, 0, [position.map(|position| position + 0.5); 2], 0.5 + ROUNDING, taps);
    }

    fn with_gradients(
        &self,
        point: &SamplePoint,
        sample: &Sample,
        derivatives: &[[f32; 3]; 2],
        selector: &MipSelector,
        taps: &mut Taps,
    ) {
        let derivatives = derivatives.map(|change| match point.is_cube {
            true => cube::derivative(point.slice % FACES, sample.position, change),
            false => [change[0].into(), change[1].into()],
        });
        let max_anisotropy = self.max_anisotropy(point.is_cube);
        let ellipse = Ellipse::new(derivatives, self.surface.size(0), max_anisotropy);
        let choice = selector.choose(ellipse.lod, GRADIENT_SLACK);
        self.isotropic(point, &choice, taps);
        if max_anisotropy > 1 {
            self.anisotropic(point, &ellipse, &choice, taps);
        }
    }

    /// On a cube, an anisotropic filter need only be as good as a trilinear one.
    pub fn max_anisotropy(&self, is_cube: bool) -> u32 {
        if is_cube { 1 } else { self.sampler.max_anisotropy }
    }

    /// Adds pairs of trilinear probes along the major axis, and the margin around it.
    fn anisotropic(&self, point: &SamplePoint, ellipse: &Ellipse, choice: &MipChoice, taps: &mut Taps) {
        let pairs = ((ellipse.ratio - 1.0) / 2.0).ceil() as i32;
        for probe in (-pairs..=pairs).filter(|&probe| probe != 0) {
            let along = f64::from(probe) / f64::from(pairs) * (1.0 - 1.0 / ellipse.ratio);
            let uv = [0, 1].map(|axis| {
                self.sampler.address[axis].reduce((point.uv[axis] + along * ellipse.half_major[axis]) as f32)
            });
            for mip in choice.mip..=choice.last() {
                let whole = Tap { weight: choice.weight(mip), optional: true, ..Tap::default() };
                self.texel_by_texel(&SamplePoint { uv, ..*point }, mip, Filter::Linear, whole, taps);
            }
        }
        for mip in choice.possible[0]..=choice.possible[1] {
            let size = self.surface.size(mip);
            let centre = point.position(size, 0.0);
            let end = |sign: f64| {
                [0, 1].map(|axis| centre[axis] + sign * ellipse.half_major[axis] * f64::from(size[axis]))
            };
            self.possible_along(point, mip, [end(-1.0), end(1.0)], taps);
        }
    }

    /// Adds the tiles near a line. It is halved until the box around each part meets no tile that the part misses.
    fn possible_along(
        &self,
        point: &SamplePoint,
        mip: u32,
        ends @ [from, to]: [[f64; 2]; 2],
        taps: &mut Taps,
    ) {
        let (shape, size) = (self.surface.tiling.tile_shape(), self.surface.size(mip));
        let length = [0, 1].map(|axis| (to[axis] - from[axis]).abs());
        let stays_in_tile = |axis: usize, tile_size: u32| {
            let (low, high) = (from[axis].min(to[axis]), from[axis].max(to[axis]));
            let (first, last) = indices_near(low, high, ANISOTROPIC_WIDTH).into_inner();
            ((first ^ last) as u32) < tile_size && (0..size[axis]).contains(&last)
        };
        let is_straight = length[0].min(length[1]) < 0.125
            || stays_in_tile(0, shape.width)
            || stays_in_tile(1, shape.height);
        // One that goes round the texture many times counts as covering its box.
        if is_straight || length[0] > 8.0 * f64::from(size[0]) || length[1] > 8.0 * f64::from(size[1]) {
            return self.possible_near(point, mip, ends, ANISOTROPIC_WIDTH, taps);
        }
        let middle = [0, 1].map(|axis| (from[axis] + to[axis]) / 2.0);
        self.possible_along(point, mip, [from, middle], taps);
        self.possible_along(point, mip, [middle, to], taps);
    }

    /// Adds the tiles within `reach` texels of the box between two positions.
    fn possible_near(
        &self,
        point: &SamplePoint,
        mip: u32,
        [a, b]: [[f64; 2]; 2],
        reach: f64,
        taps: &mut Taps,
    ) {
        let indices = [0, 1].map(|axis| indices_near(a[axis].min(b[axis]), a[axis].max(b[axis]), reach));
        self.tiles_named(mip, point.slice, point.is_cube, indices, &mut |tile| {
            let possible = Possible { tile, sample: point.sample };
            if taps.possible.last() != Some(&possible) {
                taps.possible.push(possible);
            }
        });
    }

    /// The tiles under a box of indices, after addressing.
    pub fn tiles_named(
        &self,
        mip: u32,
        slice: u32,
        is_cube: bool,
        indices: [RangeInclusive<i32>; 2],
        visit: &mut impl FnMut(u32),
    ) {
        let size = self.surface.size(mip);
        let modes = if is_cube { [AddressMode::Clamp; 2] } else { self.sampler.address };
        let [columns, rows] = [0, 1].map(|axis| modes[axis].texels(indices[axis].clone(), size[axis]));
        for (x, y) in columns.iter().flat_map(|x| rows.iter().map(move |y| (x, y))) {
            self.surface.tiles_under(mip, (slice, [x.clone(), y.clone()]), visit);
        }
        if is_cube {
            let sides = indices.map(|indices| [*indices.start() < 0, *indices.end() >= size[0]]);
            for texel_box in
                cube::across_edges((slice, [columns[0].clone(), rows[0].clone()]), size[0], sides)
            {
                self.surface.tiles_under(mip, texel_box, visit);
            }
        }
    }
}
