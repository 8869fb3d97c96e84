//! A sampler's description, as `D3D11_SAMPLER_DESC` gives it.

use crate::types::{InvalidArgument, require};

const MAX_ANISOTROPY: u32 = 16;
pub(super) const BIAS_RANGE: std::ops::RangeInclusive<f32> = -16.0..=15.99;

/// How texels, or mips, are combined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Filter {
    /// The nearest one.
    Point,
    /// The two nearest along each axis, by their distance.
    Linear,
}

/// Declares an enum with Direct3D's numbers, and the conversion from them.
macro_rules! numbered {
    ($(#[$doc:meta])* $name:ident, $what:literal, $($(#[$variant_doc:meta])* $variant:ident = $value:literal,)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($(#[$variant_doc])* $variant = $value,)*
        }

        impl TryFrom<u32> for $name {
            type Error = InvalidArgument;

            fn try_from(value: u32) -> Result<Self, InvalidArgument> {
                match value {
                    $($value => Ok(Self::$variant),)*
                    _ => Err(InvalidArgument::UnknownValue { what: $what, value }),
                }
            }
        }
    };
}

numbered! {
    /// What lies outside a texture: a `D3D11_TEXTURE_ADDRESS_MODE`.
    AddressMode, "texture address mode",
    /// The texture repeats.
    Wrap = 1,
    /// The texture repeats, every other copy flipped.
    Mirror = 2,
    /// The edge's texels.
    Clamp = 3,
    /// The border colour. No memory is read.
    Border = 4,
    /// One flipped copy below zero, then the edge's texels.
    MirrorOnce = 5,
}

numbered! {
    /// A `D3D11_COMPARISON_FUNC`. The sample's reference is on the left, and the texel on the right.
    Comparison, "comparison function",
    /// Never passes.
    Never = 1,
    /// `<`
    Less = 2,
    /// `==`
    Equal = 3,
    /// `<=`
    LessEqual = 4,
    /// `>`
    Greater = 5,
    /// `!=`
    NotEqual = 6,
    /// `>=`
    GreaterEqual = 7,
    /// Always passes.
    Always = 8,
}

impl Comparison {
    pub(crate) fn passes(self, reference: f32, texel: f32) -> bool {
        match self {
            Self::Never => false,
            Self::Less => reference < texel,
            Self::Equal => reference == texel,
            Self::LessEqual => reference <= texel,
            Self::Greater => reference > texel,
            Self::NotEqual => reference != texel,
            Self::GreaterEqual => reference >= texel,
            Self::Always => true,
        }
    }
}

/// What a filter makes of the texels that have weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reduction {
    /// Their weighted average.
    Average,
    /// The weighted share of them whose red passes this comparison.
    Comparison(Comparison),
    /// The least of each component. Not on Tier 1.
    Minimum,
    /// The greatest of each component. Not on Tier 1.
    Maximum,
}

/// A sampler state. It is judged when it is used.
///
/// ```
/// use tilemu::{AddressMode, Filter, Sampler};
///
/// let terrain = Sampler::anisotropic(8).address(AddressMode::Wrap);
/// let bilinear = Sampler::linear().mip_filter(Filter::Point);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Sampler {
    /// The filter inside a mip, when the LOD is above 0.
    pub min_filter: Filter,
    /// The filter inside a mip, when the LOD is 0 or below.
    pub mag_filter: Filter,
    /// The filter between mips.
    pub mip_filter: Filter,
    /// Up to 16. Above 1 the filter is anisotropic, and the other three count as linear.
    pub max_anisotropy: u32,
    /// What becomes of the filtered texels.
    pub reduction: Reduction,
    /// The address modes of u and v. Cubes ignore them.
    pub address: [AddressMode; 2],
    /// The address mode of w, in a volume.
    pub address_w: AddressMode,
    /// The colour of [`AddressMode::Border`].
    pub border_color: [f32; 4],
    /// Added to every LOD: -16 to 15.99.
    pub bias: f32,
    /// The finest LOD, counted from the view's first mip. It wins over `max_lod`.
    pub min_lod: f32,
    /// The coarsest LOD, counted from the view's first mip.
    pub max_lod: f32,
}

impl Default for Sampler {
    fn default() -> Self {
        Self::linear()
    }
}

impl Sampler {
    /// Direct3D's default sampler: trilinear, clamped to the edge, with a white border colour.
    pub fn linear() -> Self {
        Self {
            min_filter: Filter::Linear,
            mag_filter: Filter::Linear,
            mip_filter: Filter::Linear,
            max_anisotropy: 1,
            reduction: Reduction::Average,
            address: [AddressMode::Clamp; 2],
            address_w: AddressMode::Clamp,
            border_color: [1.0; 4],
            bias: 0.0,
            min_lod: f32::MIN,
            max_lod: f32::MAX,
        }
    }

    /// The nearest texel of the nearest mip.
    pub fn point() -> Self {
        Self::linear().filter(Filter::Point).mip_filter(Filter::Point)
    }

    /// An anisotropic filter, of a ratio up to 16.
    pub fn anisotropic(max_anisotropy: u32) -> Self {
        Self { max_anisotropy, ..Self::linear() }
    }

    /// From the `Filter`, `MaxAnisotropy` and `ComparisonFunc` of a `D3D11_SAMPLER_DESC`. The last
    /// two are read only if the filter uses them.
    ///
    /// # Errors
    /// If a number is not one of Direct3D's.
    pub fn from_d3d(filter: u32, max_anisotropy: u32, comparison: u32) -> Result<Self, InvalidArgument> {
        const ANISOTROPIC: u32 = 0x55;
        let (kind, reduction) = (filter & 0x7f, filter >> 7);
        let is_known = reduction < 4 && (kind & !0x15 == 0 || kind == ANISOTROPIC);
        require!(is_known, UnknownValue { what: "filter", value: filter });
        let filter_of = |bit| if kind & bit == 0 { Filter::Point } else { Filter::Linear };
        Ok(Self {
            min_filter: filter_of(0x10),
            mag_filter: filter_of(0x04),
            mip_filter: filter_of(0x01),
            max_anisotropy: if kind == ANISOTROPIC { max_anisotropy } else { 1 },
            reduction: match reduction {
                0 => Reduction::Average,
                1 => Reduction::Comparison(comparison.try_into()?),
                2 => Reduction::Minimum,
                _ => Reduction::Maximum,
            },
            ..Self::linear()
        })
    }

    /// Sets the filter for both minification and magnification.
    pub fn filter(self, filter: Filter) -> Self {
        self.min_filter(filter).mag_filter(filter)
    }

    /// Sets the filter for minification.
    pub fn min_filter(self, min_filter: Filter) -> Self {
        Self { min_filter, ..self }
    }

    /// Sets the filter for magnification.
    pub fn mag_filter(self, mag_filter: Filter) -> Self {
        Self { mag_filter, ..self }
    }

    /// Sets the filter between mips.
    pub fn mip_filter(self, mip_filter: Filter) -> Self {
        Self { mip_filter, ..self }
    }

    /// Sets the reduction.
    pub fn reduction(self, reduction: Reduction) -> Self {
        Self { reduction, ..self }
    }

    /// Sets the address mode of every axis.
    pub fn address(self, mode: AddressMode) -> Self {
        self.address_uv(mode, mode).address_w(mode)
    }

    /// Sets the address mode of w.
    pub fn address_w(self, address_w: AddressMode) -> Self {
        Self { address_w, ..self }
    }

    /// Sets the address modes of u and v.
    pub fn address_uv(self, u: AddressMode, v: AddressMode) -> Self {
        Self { address: [u, v], ..self }
    }

    /// Sets the border colour.
    pub fn border_color(self, border_color: [f32; 4]) -> Self {
        Self { border_color, ..self }
    }

    /// Sets the LOD bias.
    pub fn bias(self, bias: f32) -> Self {
        Self { bias, ..self }
    }

    /// Sets the finest LOD.
    pub fn min_lod(self, min_lod: f32) -> Self {
        Self { min_lod, ..self }
    }

    /// Sets the coarsest LOD.
    pub fn max_lod(self, max_lod: f32) -> Self {
        Self { max_lod, ..self }
    }

    pub(crate) fn is_anisotropic(&self) -> bool {
        self.max_anisotropy > 1
    }

    pub(crate) fn compares(&self) -> bool {
        matches!(self.reduction, Reduction::Comparison(_))
    }

    pub(crate) fn takes_extremes(&self) -> bool {
        matches!(self.reduction, Reduction::Minimum | Reduction::Maximum)
    }

    /// The sampler as it behaves, or why CreateSamplerState would fail.
    pub(crate) fn resolved(&self) -> Result<Self, InvalidArgument> {
        let &Self { max_anisotropy, bias, min_lod, max_lod, .. } = self;
        require!(max_anisotropy <= MAX_ANISOTROPY, MaxAnisotropy { max_anisotropy, max: MAX_ANISOTROPY });
        require!(BIAS_RANGE.contains(&bias), LodBias { bias });
        require!(!min_lod.is_nan(), NotANumber { what: "the sampler's MinLOD" });
        require!(!max_lod.is_nan(), NotANumber { what: "the sampler's MaxLOD" });
        Ok(if self.is_anisotropic() { self.filter(Filter::Linear).mip_filter(Filter::Linear) } else { *self })
    }
}
