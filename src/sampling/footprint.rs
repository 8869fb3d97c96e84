//! The tiles that samples need, which is what a streamer asks. No device is involved.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::{
    address::indices_near,
    gradients::PARALLEL_EXCESS,
    instruction::Sample,
    plan::SamplerPlan,
    reach::{Reach, Tolerance, longest_gradient},
    sampler::Sampler,
    taps::BORDER,
    view::{Surface, ViewDesc},
};
use crate::{
    layout::Tiling,
    report::Result,
    types::{InvalidArgument, Tier, TileCoord, require},
};

/// Every sample in a rectangle of uv and a range of LODs.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct SampleRegion {
    /// Two opposite corners.
    pub corners: [[f32; 2]; 2],
    /// The LODs, before the sampler's bias and clamps.
    pub lods: RangeInclusive<f32>,
    /// Counted from the view's first slice.
    pub slice: u32,
    /// Whether the slice is a cube's face, so that filters cross onto its neighbours.
    pub is_cube: bool,
}

impl SampleRegion {
    /// The rectangle between two corners, in slice 0.
    pub fn new(corner: [f32; 2], opposite: [f32; 2], lods: RangeInclusive<f32>) -> Self {
        Self { corners: [corner, opposite], lods, slice: 0, is_cube: false }
    }

    /// Puts it in a slice of an array.
    pub fn slice(self, slice: u32) -> Self {
        Self { slice, is_cube: false, ..self }
    }

    /// Puts it on a face: `6 * cube + face`, with faces in the order +X, -X, +Y, -Y, +Z, -Z.
    pub fn cube_face(self, slice: u32) -> Self {
        Self { slice, is_cube: true, ..self }
    }
}

/// The tiles that some samples and regions need. With all of them mapped, none of those samples
/// raises `null-access` or `possible-null-access`.
///
/// ```
/// use tilemu::{Footprint, Format, Profile, Sample, Sampler, TextureDesc, TileCoord, Tiling};
///
/// let tiling = Tiling::new(TextureDesc::new(Format::R8G8B8A8_UNORM, 512, 512), &Profile::Compact)?;
/// let mut footprint = Footprint::new(&tiling, &Sampler::linear())?;
/// footprint.add_sample(Sample::level([0.25, 0.1], 0.0))?;
/// assert!(footprint.tiles().eq([TileCoord::new(0, 0, 0), TileCoord::new(1, 0, 0)]));
/// # Ok::<(), tilemu::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Footprint<'a> {
    plan: SamplerPlan<'a>,
    /// Whether a tap of [`Self::add_sample`] has weight there. A tail is named by its first tile.
    tiles: BTreeMap<u32, bool>,
}

impl<'a> Footprint<'a> {
    /// An empty footprint of a sampler on a whole texture.
    ///
    /// # Errors
    /// If the sampler is invalid, or the resource cannot be sampled.
    pub fn new(tiling: &'a Tiling, sampler: &Sampler) -> Result<Self> {
        Self::of_view(tiling, &ViewDesc::default(), sampler)
    }

    /// The same on a view, whose format does not matter.
    ///
    /// # Errors
    /// As [`Self::new`], or if the texture lacks the view's mips or slices.
    pub fn of_view(tiling: &'a Tiling, view: &ViewDesc, sampler: &Sampler) -> Result<Self> {
        let plan = SamplerPlan::new(Surface::new(tiling, view, 0.0)?, sampler, Tier::Two)?;
        Ok(Self { plan, tiles: BTreeMap::new() })
    }

    /// Adds the tiles of one sample.
    ///
    /// # Errors
    /// If the sample is invalid on every tier.
    pub fn add_sample(&mut self, sample: Sample) -> Result<()> {
        let (taps, tiling) = (self.plan.taps(&sample)?, self.plan.surface.tiling);
        let read = taps.taps.iter().filter(|tap| tap.tile != BORDER).map(|tap| (tap.tile, !tap.optional));
        for (tile, has_weight) in read.chain(taps.possible.iter().map(|&tile| (tile, false))) {
            *self
                .tiles
                .entry(if tiling.is_packed(tile) { tiling.tail_start() } else { tile })
                .or_default() |= has_weight;
        }
        Ok(())
    }

    /// Adds the tiles of every SampleLevel in a region; with an anisotropic sampler, those of every
    /// SampleGrad whose LOD is in the range, whatever its direction and ratio.
    ///
    /// # Errors
    /// If the region holds a NaN, or the view lacks its slice.
    pub fn add_region(&mut self, region: &SampleRegion) -> Result<()> {
        let &SampleRegion { corners: [a, b], slice, is_cube, .. } = region;
        let (plan, lods) = (&self.plan, [*region.lods.start(), *region.lods.end()]);
        let slices = plan.surface.sampled_slices(is_cube)?;
        require!(slice < slices, RegionSlice { slice, slices });
        if [a, b, lods].as_flattened().iter().any(|number| number.is_nan()) {
            return Err(InvalidArgument::NotANumber { what: "a bound of the region" }.into());
        }
        let spans = [0, 1].map(|axis| {
            let (low, high) = (a[axis].min(b[axis]), a[axis].max(b[axis]));
            if is_cube {
                [low, high].map(|end| end.clamp(0.0, 1.0).into())
            } else {
                plan.sampler.address[axis].reduce_span(low, high)
            }
        });
        let excess = if plan.sampler.is_anisotropic() { PARALLEL_EXCESS } else { 0.0 };
        let lods = lods[0]..=if region.lods.is_empty() { lods[1] } else { lods[1] + excess };
        let to_edge = spans.iter().map(|&[low, high]| low.min(1.0 - high)).fold(f64::INFINITY, f64::min);
        let may_cross_edge = is_cube
            && !lods.is_empty()
            && longest_gradient(plan, *lods.end()) >= to_edge * f64::from(plan.surface.size(0)[0]);
        for mip in 0..=plan.surface.last_mip() {
            let size = plan.surface.size(mip).map(f64::from);
            let at_edge = Reach::at_cube_edge(plan, mip, *lods.end()).filter(|_| may_cross_edge);
            for reach in Reach::of_mip(plan, mip, Tolerance::AnyFilter, &lods).chain(at_edge) {
                let indices = [0, 1].map(|axis| {
                    let ([low, high], line) = (spans[axis], reach.line_in_uv(plan, axis));
                    indices_near((low - line) * size[axis], (high + line) * size[axis], reach.texels[0])
                });
                plan.addressing(is_cube).tiles_named(&plan.surface, mip, slice, indices, &mut |tile| {
                    _ = self.tiles.entry(tile).or_default()
                });
            }
        }
        Ok(())
    }

    /// Every tile that some hardware may touch, in the resource's order. A packed mip needs the whole tail.
    pub fn tiles(&self) -> impl Iterator<Item = TileCoord> {
        self.coords(self.tiles.keys().copied())
    }

    /// The tiles that the added samples read with weight, where NULL is an error and not a warning.
    pub fn weighted_tiles(&self) -> impl Iterator<Item = TileCoord> {
        self.coords(self.tiles.iter().filter(|&(_, &has_weight)| has_weight).map(|(&tile, _)| tile))
    }

    fn coords(&self, tiles: impl Iterator<Item = u32>) -> impl Iterator<Item = TileCoord> {
        let tiling = self.plan.surface.tiling;
        tiles
            .flat_map(|tile| if tiling.is_packed(tile) { tiling.tail_indices() } else { tile..tile + 1 })
            .filter_map(|tile| tiling.tile_coord(tile))
    }
}
