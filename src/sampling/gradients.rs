//! From a pixel's gradients to a LOD and a line of anisotropy (specification 7.18.11).
//!
//! The specification allows approximations and states no bound, so the bounds here are measured.

/// How far NVIDIA's Vulkan driver on an H100 is below and above the LOD of the exact ellipse.
const ELLIPSE_ERROR: [f32; 2] = [0.2, 0.16];
/// How far lavapipe, which skips the ellipse, is below the LOD of the longer gradient.
const LOGARITHM_ERROR: f32 = 0.05;
/// The exact ellipse of parallel gradients is at most this much coarser than the longer of them.
pub(super) const PARALLEL_EXCESS: f32 = 0.5;
/// Gradients count as parallel up to this sine, which is the rounding of an `f32`.
const PARALLEL_SINE: f64 = 2.0 * f32::EPSILON as f64;

/// The LOD of ideal hardware, and those that other hardware may take. All are before bias and clamps.
#[derive(Clone, Copy, Debug)]
pub(super) struct LodRange {
    pub ideal: f32,
    pub finest: f32,
    pub coarsest: f32,
}

impl LodRange {
    /// A LOD that the shader gives. NaN is 0.
    #[inline(always)]
    pub fn exact(lod: f32) -> Self {
        let ideal = if lod.is_nan() { 0.0 } else { lod };
        Self { ideal, finest: ideal, coarsest: ideal }
    }

    /// A LOD that hardware works out from an ellipse.
    pub fn of_ellipse(lod: f32) -> Self {
        let Self { ideal, .. } = Self::exact(lod);
        Self { ideal, finest: ideal - ELLIPSE_ERROR[0], coarsest: ideal + ELLIPSE_ERROR[1] }
    }

    /// With no limit on the fine side.
    pub fn and_any_finer(self) -> Self {
        Self { finest: f32::NEG_INFINITY, ..self }
    }
}

/// The area that a pixel covers on a texture.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ellipse {
    pub lod: f32,
    /// The length of the major axis over that of the minor, as far as the sampler follows it.
    pub ratio: f64,
    /// Half the major axis, in uv.
    pub half_major: [f64; 2],
}

impl Ellipse {
    /// What an isotropic filter makes of one. It follows no axis.
    fn circle(major_squared: f64) -> Self {
        Self { lod: (major_squared.log2() / 2.0) as f32, ratio: 1.0, half_major: [0.0; 2] }
    }

    pub fn probes(&self) -> Probes {
        let pairs = ((self.ratio - 1.0) / 2.0).ceil() as i32;
        Probes { pairs, extent: 1.0 - 1.0 / self.ratio, half_major: self.half_major }
    }
}

/// The trilinear probes of an anisotropic filter, which lie in pairs around its central one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Probes {
    pairs: i32,
    /// The share of the major axis that they cover.
    extent: f64,
    half_major: [f64; 2],
}

impl Probes {
    pub const NONE: Self = Self { pairs: 0, extent: 0.0, half_major: [0.0; 2] };

    #[inline(always)]
    pub fn count(&self) -> i32 {
        2 * self.pairs
    }

    /// From the centre to a probe, in uv.
    #[inline(always)]
    pub fn step(&self, nth: i32) -> [f64; 2] {
        let place = nth - self.pairs + i32::from(nth >= self.pairs);
        let along = f64::from(place) / f64::from(self.pairs) * self.extent;
        [along * self.half_major[0], along * self.half_major[1]]
    }
}

/// How a position on a texture changes from one pixel to the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gradients {
    /// Along the screen's x and y, in texels of the view's first mip.
    vectors: [[f64; 2]; 2],
    size: [f64; 2],
    max_anisotropy: u32,
    /// The sample's own, which [`Self::lods`] includes.
    pub bias: f32,
    /// The ellipse that has the gradients as conjugate diameters.
    pub exact: Ellipse,
}

fn length_squared([u, v]: [f64; 2]) -> f64 {
    u * u + v * v
}

fn length(vector: [f64; 2]) -> f64 {
    length_squared(vector).sqrt()
}

/// `hypot` is slow, and needed only where the squares leave the range of an `f64`.
#[inline]
fn hypotenuse(sides: [f64; 2]) -> f64 {
    match length_squared(sides) {
        squared if squared.is_normal() || sides == [0.0; 2] => squared.sqrt(),
        _ => sides[0].hypot(sides[1]),
    }
}

/// The square of the ellipse's major axis: the greater eigenvalue of [`Gradients::moments`].
#[inline]
fn major_squared([uu, uv, vv]: [f64; 3]) -> f64 {
    (uu + vv) / 2.0 + hypotenuse([(uu - vv) / 2.0, uv])
}

impl Gradients {
    /// From the derivatives of uv along the screen's axes, and the size of the view's first mip.
    pub fn new(derivatives: [[f64; 2]; 2], size: [i32; 2], max_anisotropy: u32) -> Self {
        let gradients = Self::without_ellipse(derivatives, size, max_anisotropy);
        Self { exact: gradients.find_ellipse(), ..gradients }
    }

    #[inline]
    fn without_ellipse(derivatives: [[f64; 2]; 2], size: [i32; 2], max_anisotropy: u32) -> Self {
        let size = size.map(f64::from);
        let vectors = derivatives.map(|[du, dv]| [du * size[0], dv * size[1]]);
        Self { vectors, size, max_anisotropy: max_anisotropy.max(1), bias: 0.0, exact: Ellipse::default() }
    }

    /// The ideal one of [`Self::lods`] alone, which needs no direction and is much quicker.
    #[inline]
    pub fn ideal_lod(derivatives: [[f64; 2]; 2], size: [i32; 2], max_anisotropy: u32) -> f32 {
        let gradients = Self::without_ellipse(derivatives, size, max_anisotropy);
        let moments @ [uu, _, vv] = gradients.moments();
        if !(uu + vv).is_normal() {
            return LodRange::exact((uu + vv).log2() as f32).ideal;
        }
        let squared = if gradients.are_parallel() {
            length_squared(gradients.longer())
        } else {
            major_squared(moments)
        };
        let ratio = if max_anisotropy > 1 { gradients.ratio(squared) } else { 1.0 };
        Ellipse::circle(squared / (ratio * ratio)).lod
    }

    /// The sums of uu, uv and vv over both gradients.
    #[inline]
    fn moments(&self) -> [f64; 3] {
        let [a, b] = self.vectors;
        [a[0] * a[0] + b[0] * b[0], a[0] * a[1] + b[0] * b[1], a[1] * a[1] + b[1] * b[1]]
    }

    /// The major axis over the minor, as far as the sampler follows it.
    #[inline]
    fn ratio(&self, major_squared: f64) -> f64 {
        (major_squared / self.area()).clamp(1.0, self.max_anisotropy.into())
    }

    /// The ellipse of ideal hardware, which takes parallel gradients as they are.
    pub fn ideal(&self) -> Ellipse {
        if self.are_parallel() { self.with_major_axis(self.longer()) } else { self.exact }
    }

    fn find_ellipse(&self) -> Ellipse {
        let moments @ [uu, uv, vv] = self.moments();
        if !(uu + vv).is_normal() {
            return Ellipse { lod: (uu + vv).log2() as f32, ..Ellipse::circle(1.0) };
        }
        let major_squared = major_squared(moments);
        if self.max_anisotropy == 1 {
            return Ellipse::circle(major_squared);
        }
        // Either row of the eigenvector's equation will do; the longer is the more exact.
        let axis = if uu >= vv { [major_squared - vv, uv] } else { [uv, major_squared - uu] };
        let axis_length = hypotenuse(axis);
        let unit = if axis_length > 0.0 { axis.map(|along| along / axis_length) } else { [1.0, 0.0] };
        self.with_major_axis(unit.map(|along| along * major_squared.sqrt()))
    }

    /// The LODs of hardware that works out the ellipse, and of hardware that skips it.
    pub fn lods(&self) -> LodRange {
        let LodRange { ideal, finest, coarsest } = self.unbiased_lods();
        // An anisotropic filter may raise its LOD to 0 before the bias.
        let coarsest = if self.max_anisotropy > 1 && self.bias > 0.0 { coarsest.max(0.0) } else { coarsest };
        LodRange { ideal: ideal + self.bias, finest: finest + self.bias, coarsest: coarsest + self.bias }
    }

    fn unbiased_lods(&self) -> LodRange {
        let range = LodRange::of_ellipse(self.exact.lod);
        let are_parallel = self.are_parallel();
        if self.max_anisotropy > 1 && !are_parallel || !range.ideal.is_finite() || self.area().is_nan() {
            return range;
        }
        let of_longer = self.with_major_axis(self.longer()).lod;
        LodRange {
            ideal: if are_parallel { of_longer } else { range.ideal },
            finest: range.finest.min(of_longer - LOGARITHM_ERROR),
            ..range
        }
    }

    /// Whether the ellipse through the neighbouring pixels of a uv leaves a cube's face.
    pub fn leave_face(&self, uv: [f64; 2]) -> bool {
        let [a, b] = self.vectors;
        (0..2).any(|axis| length([a[axis], b[axis]]) > uv[axis].min(1.0 - uv[axis]) * self.size[axis])
    }

    fn area(&self) -> f64 {
        let [a, b] = self.vectors;
        (a[0] * b[1] - a[1] * b[0]).abs()
    }

    /// False if a gradient is zero or not finite: the ellipse is then the other gradient, or has no shape.
    #[inline]
    fn are_parallel(&self) -> bool {
        let lengths = length(self.vectors[0]) * length(self.vectors[1]);
        lengths.is_normal() && self.area() <= lengths * PARALLEL_SINE
    }

    fn longer(&self) -> [f64; 2] {
        let [a, b] = self.vectors;
        if length_squared(a) > length_squared(b) { a } else { b }
    }

    fn with_major_axis(&self, axis: [f64; 2]) -> Ellipse {
        if self.max_anisotropy == 1 {
            return Ellipse::circle(length_squared(axis));
        }
        let major = length(axis);
        let ratio = self.ratio(major * major);
        let minor = major / ratio;
        Ellipse {
            lod: minor.log2() as f32,
            ratio: if minor < 1.0 { (ratio * minor).max(1.0) } else { ratio },
            half_major: [0, 1].map(|nth| axis[nth] / 2.0 / self.size[nth]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_lod_is_the_ideal_one_of_the_range() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let mut number = || match rng.usize(..12) {
                nth @ 0..7 => [0.0, 0.25, -0.25, 1e30, 1e-30, f64::INFINITY, f64::NAN][nth],
                _ => rng.f64() - 0.5,
            };
            let derivatives = [(); 2].map(|()| [number(), number()]);
            for max_anisotropy in [1, 16] {
                let quick = Gradients::ideal_lod(derivatives, [256, 64], max_anisotropy);
                let full = Gradients::new(derivatives, [256, 64], max_anisotropy).lods().ideal;
                assert!(quick == full || (quick - full).abs() < 1e-5, "{derivatives:?}: {quick} and {full}");
            }
        }
    }
}
