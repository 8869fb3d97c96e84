//! Which texels a sample reads, and which tiles it may touch besides (specification 7.18).
//!
//! The taps are those of ideal hardware: positions and LODs rounded to the nearest 256th. The
//! possible tiles add what other hardware may touch: texels and mips of zero weight, the other
//! side of a rounding, and the line that an anisotropic filter follows.

use super::{
    address::{ROUNDING, stays_in_tile},
    cube::{self, FACES},
    gradients::{Gradients, LodRange},
    instruction::{Sample, SampleKind},
    lod::{MipChoice, MipSelector},
    point::{ANISOTROPIC_WIDTH, Addressing, SamplePoint},
    sampler::{AddressMode, Filter, Sampler},
    taps::{Tap, Taps},
    view::Surface,
    volume,
};
use crate::{
    layout::Storage,
    tier1::{self, SamplerFeature},
    types::{Dimension, InvalidArgument, Tier, require},
    validation::capabilities::Capabilities,
};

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

impl Capabilities {
    /// Whether CreateSamplerState would take a sampler.
    ///
    /// # Errors
    /// A number is out of range, or on Tier 1 the filter takes a minimum or a maximum.
    pub fn check_sampler(&self, sampler: &Sampler) -> crate::report::Result<()> {
        Ok(checked(sampler, self.tier).map(drop)?)
    }
}

/// The sampler as it behaves, if the tier has it.
fn checked(sampler: &Sampler, tier: Tier) -> Result<Sampler, InvalidArgument> {
    let sampler = sampler.resolved()?;
    if sampler.takes_extremes() {
        tier1::check_sampler_feature(SamplerFeature::MinMaxFilter, tier)?;
    }
    Ok(sampler)
}

/// Rounds to the nearest even and clamps; NaN is 0.
#[inline(always)]
pub(super) fn nearest_slice(slice: f32, count: u32) -> u32 {
    if slice > 0.5 { (slice.round_ties_even() as u32).min(count - 1) } else { 0 }
}

impl<'a> SamplerPlan<'a> {
    pub fn new(surface: Surface<'a>, sampler: &Sampler, tier: Tier) -> Result<Self, InvalidArgument> {
        let Some(texture) = surface.tiling.desc.texture() else {
            return Err(InvalidArgument::SampleOfBuffer);
        };
        require!(texture.samples == 1, SampleOfMultisampled { samples: texture.samples });
        let tier = tier1::sampler_tier(&surface.tiling.desc, tier);
        let mut sampler = checked(sampler, tier)?;
        if texture.dimension != Dimension::Texture2D {
            sampler.max_anisotropy = 1;
        }
        if texture.dimension == Dimension::Texture1D {
            sampler.address[1] = AddressMode::Clamp;
        }
        Ok(Self { selector: MipSelector::new(&sampler, &surface), surface, sampler, tier })
    }

    pub fn taps(&self, sample: &Sample) -> Result<Taps, InvalidArgument> {
        let mut taps = Taps::default();
        self.add(sample, &mut taps).map(|()| taps)
    }

    pub fn add(&self, sample: &Sample, taps: &mut Taps) -> Result<(), InvalidArgument> {
        let point = self.admit(sample)?;
        match (&sample.kind, self.selector_for(sample)) {
            (SampleKind::Gather(_), _) => self.gather(&point, taps),
            (_, None) => {}
            (kind, Some(selector)) if self.surface.tiling.desc.is_volume() => {
                let lods = match kind {
                    SampleKind::Grad(derivatives) => self.gradients(&point, sample, derivatives).lods(),
                    &SampleKind::Level(lod) => LodRange::exact(lod),
                    SampleKind::Gather(_) => unreachable!("a volume admits no gather"),
                };
                volume::add_taps(
                    &self.surface,
                    self.sampler.address_w,
                    &point,
                    sample,
                    &selector.choose(lods),
                    taps,
                )
            }
            (&SampleKind::Level(lod), Some(selector)) => {
                self.isotropic(&point, &selector.choose(LodRange::exact(lod)), taps)
            }
            (SampleKind::Grad(derivatives), Some(selector)) => {
                let gradients = self.gradients(&point, sample, derivatives);
                let lods = gradients.lods();
                let choice = selector.choose_for_gradients(lods);
                self.isotropic(&point, &choice, taps);
                if self.sampler.is_anisotropic() {
                    self.add_probes(&point, &gradients, &choice, taps);
                }
                self.add_possible_by_gradients(&point, &gradients, lods, &selector, taps);
            }
        }
        Ok(())
    }

    /// With the sample's own clamp. `None` if the sample is out of bounds.
    #[inline(always)]
    pub(super) fn selector_for(&self, sample: &Sample) -> Option<MipSelector> {
        sample.lod_clamp.map_or(self.selector, |lod| self.selector?.clamped(lod))
    }

    /// Where a sample lies, or why it is invalid.
    #[inline(always)]
    pub(super) fn admit(&self, sample: &Sample) -> Result<SamplePoint, InvalidArgument> {
        let compares = self.sampler.compares();
        require!(compares || sample.reference.is_none(), ReferenceWithoutComparison);
        require!(!compares || sample.reference.is_some(), ComparisonWithoutReference);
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
        if self.surface.is_irregular {
            volume::check(&self.surface, sample)?;
        }
        if sample.lod_clamp.is_some() {
            tier1::check_sampler_feature(SamplerFeature::LodClamp, self.tier)?;
        }
        Ok(SamplePoint { slice, addressing: self.addressing(is_cube), uv, offset })
    }

    fn isotropic(&self, point: &SamplePoint, choice: &MipChoice, taps: &mut Taps) {
        for mip in choice.possible[0]..=choice.possible[1] {
            let weight = choice.weight(mip);
            match self.inner_quad(point, mip, choice.filter) {
                Some(quad) if weight > 0.0 => taps.taps.push(Tap { weight, ..quad }),
                Some(quad) => taps.possible.push(quad.tile),
                None => {
                    point.add_filter(
                        &self.surface,
                        mip,
                        choice.filter,
                        Tap { weight, ..Tap::default() },
                        taps,
                    );
                    point.add_possible_around(
                        &self.surface,
                        mip,
                        [choice.filter, choice.possible_filter],
                        taps,
                    );
                }
            }
        }
    }

    /// The common case: everything that any hardware may touch in this mip is in one standard tile.
    fn inner_quad(&self, point: &SamplePoint, mip: u32, filter: Filter) -> Option<Tap> {
        let (mip_layout, element) = (&self.surface.mips[mip as usize], &self.surface.tiling.element);
        let Storage::Standard(grid) = mip_layout.storage else { return None };
        let size = [mip_layout.width as i32, mip_layout.height as i32];
        let [x, y] = point.fixed_position(size, filter);
        if !(stays_in_tile(x, size[0], element.tile_columns) && stays_in_tile(y, size[1], element.tile_rows))
            || element.block > 1
            || self.surface.is_irregular
        {
            return None;
        }
        Some(Tap {
            fraction: if filter == Filter::Linear { [x as u8, y as u8] } else { [0; 2] },
            ..self.surface.standard_tap(grid, point.slice, [(x >> 8) as u32, (y >> 8) as u32])
        })
    }

    fn gather(&self, point: &SamplePoint, taps: &mut Taps) {
        let surface = &self.surface;
        if surface.hides(0) {
            return;
        }
        let [x, y] = point.fixed_position(surface.size(0), Filter::Linear).map(|position| position >> 8);
        for (component, [right, down]) in (0..).zip(GATHER_ORDER) {
            point.add_texel(
                surface,
                0,
                [x + right, y + down],
                Tap { weight: 1.0, component, ..Tap::default() },
                taps,
            );
        }
        point.add_possible_around(surface, 0, [Filter::Linear; 2], taps);
    }

    pub(super) fn gradients(
        &self,
        point: &SamplePoint,
        sample: &Sample,
        derivatives: &[[f32; 3]; 2],
    ) -> Gradients {
        let derivatives = self.derivatives_of_uv(point.slice % FACES, sample, derivatives);
        let mut gradients = Gradients::new(derivatives, self.surface.size(0), self.sampler.max_anisotropy);
        gradients.bias = sample.clamped_bias();
        gradients
    }

    /// `face` counts only on a cube.
    #[inline]
    pub(super) fn derivatives_of_uv(
        &self,
        face: u32,
        sample: &Sample,
        derivatives: &[[f32; 3]; 2],
    ) -> [[f64; 2]; 2] {
        match self.surface.tiling.desc.dimension() {
            _ if sample.is_cube => derivatives.map(|change| cube::derivative(face, sample.position, change)),
            Some(Dimension::Texture1D) => derivatives.map(|change| [change[0].into(), 0.0]),
            Some(Dimension::Texture3D) => volume::flattened(&self.surface, derivatives),
            _ => derivatives.map(|change| [change[0].into(), change[1].into()]),
        }
    }

    /// Adds the tiles along an anisotropic filter's line, and those of any finer mip at a cube's edge.
    pub(super) fn add_possible_by_gradients(
        &self,
        point: &SamplePoint,
        gradients: &Gradients,
        lods: LodRange,
        selector: &MipSelector,
        taps: &mut Taps,
    ) {
        let possible = || selector.choose_for_gradients(lods).possible;
        if self.sampler.is_anisotropic() {
            let ([finest, coarsest], ideal, exact) = (possible(), gradients.ideal(), gradients.exact);
            // The two differ for parallel gradients. Only hardware that skips the ellipse takes the finer mips.
            let first_of_exact =
                selector.choose(LodRange::of_ellipse(exact.lod + gradients.bias)).possible[0];
            for mip in finest..=coarsest {
                let ellipse = if mip < first_of_exact { &ideal } else { &exact };
                point.add_possible_line(&self.surface, mip, ellipse.half_major, taps);
            }
        }
        if point.addressing == Addressing::Cube && gradients.leave_face(point.uv) {
            for mip in selector.choose(lods.and_any_finer()).possible[0]..possible()[0] {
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
    fn add_probes(&self, point: &SamplePoint, gradients: &Gradients, choice: &MipChoice, taps: &mut Taps) {
        let probes = gradients.ideal().probes();
        for probe in (0..probes.count()).map(|nth| point.moved(probes.step(nth))) {
            for mip in choice.mip..=choice.last() {
                let whole = Tap { weight: choice.weight(mip), optional: true, ..Tap::default() };
                probe.add_filter(&self.surface, mip, Filter::Linear, whole, taps);
            }
        }
    }

    #[inline(always)]
    pub(super) fn addressing(&self, is_cube: bool) -> Addressing {
        if is_cube { Addressing::Cube } else { Addressing::Flat(self.sampler.address) }
    }
}
