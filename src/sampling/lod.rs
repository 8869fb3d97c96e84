//! From derivatives to a LOD, and from a LOD to mips (specification 7.18.10 and 7.18.11).

use super::{
    address::{ONE, ROUNDING, rounded, scaled},
    sampler::{Filter, Sampler},
    view::Surface,
};

/// How far hardware's LOD from derivatives may be from the ideal one. The specification states no
/// bound; NVIDIA's Vulkan driver on an H100 is off by up to 0.085.
pub(crate) const GRADIENT_SLACK: f32 = 0.1;

/// The ellipse that a pixel covers on a texture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ellipse {
    pub lod: f32,
    /// The length of the major axis over that of the minor, as far as the sampler follows it.
    pub ratio: f64,
    /// Half the major axis, in uv.
    pub half_major: [f64; 2],
}

impl Ellipse {
    /// From the derivatives of uv along the screen's axes, and the size of the view's first mip.
    pub fn new(derivatives: [[f64; 2]; 2], size: [i32; 2], max_anisotropy: u32) -> Self {
        let size = size.map(f64::from);
        let [a, b] = derivatives.map(|[du, dv]| [du * size[0], dv * size[1]]);
        let (uu, uv, vv) = (a[0] * a[0] + b[0] * b[0], a[0] * a[1] + b[0] * b[1], a[1] * a[1] + b[1] * b[1]);
        if !(uu + vv).is_normal() {
            return Self { lod: (uu + vv).log2() as f32, ratio: 1.0, half_major: [0.0; 2] };
        }
        let major_squared = (uu + vv) / 2.0 + ((uu - vv) / 2.0).hypot(uv);
        let (major, area) = (major_squared.sqrt(), (a[0] * b[1] - a[1] * b[0]).abs());
        let ratio = (major_squared / area).clamp(1.0, max_anisotropy.max(1).into());
        let minor = major / ratio;

        // Either row of the eigenvector's equation will do; the longer is the more exact.
        let axis = if uu >= vv { [major_squared - vv, uv] } else { [uv, major_squared - uu] };
        let length = axis[0].hypot(axis[1]);
        let unit = if length > 0.0 { axis.map(|along| along / length) } else { [1.0, 0.0] };
        Self {
            lod: minor.log2() as f32,
            ratio: if minor < 1.0 { (ratio * minor).max(1.0) } else { ratio },
            half_major: [0, 1].map(|axis| unit[axis] * major / 2.0 / size[axis]),
        }
    }
}

/// The mips that one LOD leads to, counted from the view's first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MipChoice {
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
pub(crate) struct MipSelector {
    bias: f32,
    floor: f32,
    ceiling: f32,
    last_mip: i32,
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
        (surface.min_lod <= last_mip as f32).then_some(Self {
            bias,
            floor,
            ceiling,
            last_mip,
            min_filter,
            mag_filter,
            mip_filter,
        })
    }

    /// With a sample's own clamp as one more lower limit.
    pub fn clamped(&self, lod: f32) -> Self {
        Self { floor: self.floor.max(lod).min(self.last_mip as f32 + 1.0), ..*self }
    }

    /// `slack` is how far hardware's `lod` may be off, before the bias and the clamps.
    #[inline(always)]
    pub fn choose(&self, lod: f32, slack: f32) -> MipChoice {
        let biased = if lod.is_nan() { 0.0 } else { lod } + self.bias;
        let limit = |lod: f32| {
            let lod = if lod < self.ceiling { lod } else { self.ceiling };
            if lod > self.floor { lod } else { self.floor }
        };
        let ideal = limit(biased);
        let (low, high) =
            if slack == 0.0 { (ideal, ideal) } else { (limit(biased - slack), limit(biased + slack)) };
        let blends = i32::from(self.mip_filter == Filter::Linear);
        // With 16 bits of fraction, and for the point filter half a mip further.
        let fine = |lod: f32| scaled(lod.into(), 16) + (i64::from(1 - blends) << 15);
        let in_view = |mip: i64| (mip as i32).max(0).min(self.last_mip) as u32;
        let position = rounded(fine(ideal), 8).max(0).min(self.last_mip * ONE);
        let filter_at = |lod: f32| if lod <= 0.0 { self.mag_filter } else { self.min_filter };
        MipChoice {
            mip: (position >> 8) as u32,
            blend: (position & (ONE - 1)) * blends,
            // More bits of fraction can only keep a LOD from rounding up, so a whole LOD never reaches a finer mip.
            possible: [
                in_view(fine(low) >> 16),
                in_view(((fine(high) + scaled(ROUNDING, 16)) >> 16) + i64::from(blends)),
            ],
            filter: filter_at(ideal),
            possible_filter: if filter_at(low) == Filter::Linear { Filter::Linear } else { filter_at(high) },
            magnifies: ideal <= 0.0,
            may_magnify: low <= 0.0,
        }
    }
}
