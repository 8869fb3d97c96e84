//! From a LOD to mips (specification 5.8 and 7.18.10).

use super::{
    address::{ONE, ROUNDING},
    gradients::LodRange,
    sampler::{Filter, Sampler},
    view::Surface,
};

/// A LOD below 64 with 16 bits of fraction, rounded to the nearest even.
#[inline(always)]
fn in_65536ths(lod: f32) -> i32 {
    // The sum has no room for more fraction, so the addition rounds.
    const SHIFT: f32 = 192.0;
    (lod + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits()) as i32
}

/// The mips that one LOD leads to, counted from the view's first.
#[derive(Clone, Copy, Debug)]
pub(super) struct MipChoice {
    /// The finest mip that has weight.
    pub mip: u32,
    /// The weight of the next one, in 256ths.
    pub blend: i32,
    /// The finest and the coarsest that some hardware may touch.
    pub possible: [u32; 2],
    pub filter: Filter,
    /// The wider filter, if hardware may take either.
    pub possible_filter: Filter,
    pub magnifies: bool,
    pub may_magnify: bool,
}

impl MipChoice {
    /// The weight of a mip, in 256ths.
    #[inline]
    pub fn share(&self, mip: u32) -> i32 {
        i32::from(mip == self.mip) * (ONE - self.blend) + i32::from(mip == self.mip + 1) * self.blend
    }

    #[inline]
    pub fn weight(&self, mip: u32) -> f32 {
        self.share(mip) as f32 / ONE as f32
    }

    /// The coarsest mip that has weight.
    pub fn last(&self) -> u32 {
        self.mip + u32::from(self.blend > 0)
    }
}

/// The bias, clamps and filters that turn a LOD into mips.
#[derive(Clone, Copy, Debug)]
pub(super) struct MipSelector {
    bias: f32,
    /// The lower clamp, which a sample may raise.
    pub floor: f32,
    ceiling: f32,
    last_mip: i32,
    /// Whether it matters that an anisotropic filter may raise its LOD to 0 before the bias.
    may_clamp_before_bias: bool,
    min_filter: Filter,
    mag_filter: Filter,
    mip_filter: Filter,
}

impl MipSelector {
    /// `None` if the per-resource clamp lies past the view, so that every sample is out of bounds.
    pub fn new(sampler: &Sampler, surface: &Surface<'_>) -> Option<Self> {
        let &Sampler { bias, min_filter, mag_filter, mip_filter, .. } = sampler;
        let last_mip = surface.last_mip() as i32;
        // Any LOD outside this range behaves as its end does.
        let limit = |lod: f32| lod.clamp(-1.0, last_mip as f32 + 1.0);
        let (floor, ceiling) = (limit(sampler.min_lod.max(surface.min_lod)), limit(sampler.max_lod));
        (!surface.hides(surface.last_mip())).then_some(Self {
            bias,
            floor,
            ceiling,
            last_mip,
            may_clamp_before_bias: sampler.is_anisotropic() && bias > 0.0,
            min_filter,
            mag_filter,
            mip_filter,
        })
    }

    /// With a sample's own clamp as one more lower limit. `None` if that leaves no mip
    /// (specification 5.9.4.5.4).
    #[inline]
    pub fn clamped(&self, lod: f32) -> Option<Self> {
        (lod.is_nan() || lod <= self.last_mip as f32).then_some(Self { floor: self.floor.max(lod), ..*self })
    }

    /// The LODs that this sampler may make of those of some gradients.
    pub fn of_gradients(&self, lods: LodRange) -> LodRange {
        let coarsest = if self.may_clamp_before_bias { lods.coarsest.max(0.0) } else { lods.coarsest };
        LodRange { coarsest, ..lods }
    }

    /// The mips of a LOD that comes from gradients.
    pub fn choose_for_gradients(&self, lods: LodRange) -> MipChoice {
        self.choose(self.of_gradients(lods))
    }

    #[inline(always)]
    pub fn choose(&self, lods: LodRange) -> MipChoice {
        let limit = |lod: f32| {
            let lod = if lod < self.ceiling { lod } else { self.ceiling };
            if lod > self.floor { lod } else { self.floor }
        };
        let (ideal, low, high) =
            (limit(lods.ideal + self.bias), limit(lods.finest + self.bias), limit(lods.coarsest + self.bias));
        let blends = i32::from(self.mip_filter == Filter::Linear);
        // With 16 bits of fraction, and for the point filter half a mip further.
        let fine = |lod: f32| in_65536ths(lod) + ((1 - blends) << 15);
        let in_view = |mip: i32| mip.max(0).min(self.last_mip) as u32;
        let nearest_256th = (fine(ideal) + 0x7f + (fine(ideal) >> 8 & 1)) >> 8;
        let position = nearest_256th.max(0).min(self.last_mip * ONE);
        // The clamps limit the second mip of a trilinear filter as well.
        let last_allowed = (in_65536ths(limit(f32::INFINITY)) + 0xffff) >> 16;
        let filter_at = |lod: f32| if lod <= 0.0 { self.mag_filter } else { self.min_filter };
        MipChoice {
            mip: (position >> 8) as u32,
            blend: (position & (ONE - 1)) * blends,
            // More bits of fraction can only keep a LOD from rounding up, so a whole LOD never
            // reaches a finer mip.
            possible: [
                in_view(fine(low) >> 16),
                in_view((((fine(high) + in_65536ths(ROUNDING as f32)) >> 16) + blends).min(last_allowed)),
            ],
            filter: filter_at(ideal),
            possible_filter: if filter_at(low) == Filter::Linear { Filter::Linear } else { filter_at(high) },
            magnifies: ideal <= 0.0,
            may_magnify: low <= 0.0,
        }
    }
}
