//! What a shader asks of a texture, and what a load gives back.

use super::sampler::BIAS_RANGE;

/// A sample's offset runs from minus this to one less than this.
pub(super) const MAX_SAMPLE_OFFSET: u32 = 8;
/// The same for a gather.
pub(super) const MAX_GATHER_OFFSET: u32 = 32;

/// A component of a texel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Channel {
    /// The first.
    Red,
    /// The second.
    Green,
    /// The third.
    Blue,
    /// The fourth.
    Alpha,
}

/// The instruction of a [`Sample`], with its own operands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum SampleKind {
    /// SampleLevel, at this LOD.
    Level(f32),
    /// SampleGrad, with the derivatives of the position along the screen's x and y.
    Grad([[f32; 3]; 2]),
    /// Gather, of this component.
    Gather(Channel),
}

/// One SampleLevel, SampleGrad or Gather.
///
/// A position of two numbers is a uv. One of three is a direction, and samples the view as cubes, unless it is
/// put [in a volume](Self::in_volume). A 1D texture ignores v.
///
/// ```
/// use tilemu::{Channel, Sample};
///
/// let plain = Sample::level([0.25, 0.5], 1.5);
/// let in_array = Sample::grad([0.25, 0.5], [0.01, 0.0], [0.0, 0.002]).slice(3.0);
/// let sky = Sample::level([1.0, 0.2, -0.3], 0.0);
/// let four_reds = Sample::gather([0.25, 0.5], Channel::Red).offset(-1, 0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Sample {
    /// The instruction.
    pub kind: SampleKind,
    /// u, v and w, which only a volume has; or a direction.
    pub position: [f32; 3],
    /// Whether the position is a direction.
    pub is_cube: bool,
    /// The slice, or the cube, counted from the view's first. It is rounded and clamped.
    pub slice: f32,
    /// Texels added in each mip: -8 to 7. A gather takes the low 6 bits. Not on cubes.
    pub offset: [i32; 2],
    /// The same in the depth of a volume.
    pub offset_w: i8,
    /// Added to the LOD of the gradients, as the sampler's bias is. It is clamped to the same range.
    pub bias: f32,
    /// The finest LOD of this sample. Past the view's last mip the result is zero. Not on Tier 1.
    pub lod_clamp: Option<f32>,
    /// The value that a comparison sampler compares with.
    pub reference: Option<f32>,
}

fn widen<const N: usize>(vector: [f32; N]) -> [f32; 3] {
    const { assert!(N == 2 || N == 3, "a position is a uv or a cube's direction") };
    std::array::from_fn(|axis| vector.get(axis).copied().unwrap_or(0.0))
}

impl Sample {
    fn new<const N: usize>(position: [f32; N], kind: SampleKind) -> Self {
        let (position, is_cube) = (widen(position), N == 3);
        Self {
            kind,
            position,
            is_cube,
            slice: 0.0,
            offset: [0; 2],
            offset_w: 0,
            bias: 0.0,
            lod_clamp: None,
            reference: None,
        }
    }

    /// SampleLevel. It is never anisotropic, and still takes the sampler's bias and clamps.
    pub fn level<const N: usize>(position: [f32; N], lod: f32) -> Self {
        Self::new(position, SampleKind::Level(lod))
    }

    /// SampleGrad, which also stands for a pixel shader's Sample.
    pub fn grad<const N: usize>(position: [f32; N], ddx: [f32; N], ddy: [f32; N]) -> Self {
        Self::new(position, SampleKind::Grad([widen(ddx), widen(ddy)]))
    }

    /// Gather: one component of the four bilinear texels of the view's first mip, in the order
    /// lower left, lower right, upper right, upper left.
    pub fn gather<const N: usize>(position: [f32; N], channel: Channel) -> Self {
        Self::new(position, SampleKind::Gather(channel))
    }

    /// Sets the slice of an array, or the cube of an array of cubes.
    pub fn slice(self, slice: f32) -> Self {
        Self { slice, ..self }
    }

    /// Sets the offset in texels.
    pub fn offset(self, x: i32, y: i32) -> Self {
        Self { offset: [x, y], ..self }
    }

    /// Takes the position and the gradients as u, v and w in a volume, whose filter is never anisotropic.
    pub fn in_volume(self) -> Self {
        Self { is_cube: false, ..self }
    }

    /// Sets the offset in the depth of a volume.
    pub fn offset_w(self, z: i32) -> Self {
        Self { offset_w: z.clamp(i8::MIN.into(), i8::MAX.into()) as i8, ..self }
    }

    /// Sets the bias of a SampleGrad, which makes it a SampleBias.
    pub fn bias(self, bias: f32) -> Self {
        Self { bias, ..self }
    }

    #[inline]
    pub(super) fn clamped_bias(&self) -> f32 {
        if self.bias.is_nan() { 0.0 } else { self.bias.clamp(*BIAS_RANGE.start(), *BIAS_RANGE.end()) }
    }

    /// Sets the per-sample LOD clamp.
    pub fn lod_clamp(self, lod: f32) -> Self {
        Self { lod_clamp: Some(lod), ..self }
    }

    /// Makes it a comparison with `reference`, as SampleCmp and GatherCmp are.
    pub fn compare(self, reference: f32) -> Self {
        Self { reference: Some(reference), ..self }
    }
}

/// One Load. A position, mip or slice out of range is defined: it gives zero, and touches no tile.
/// A buffer ignores the row, the mip and the slice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[must_use]
pub struct Load {
    /// The texel's column and row, with any offset added. In a buffer, the element and 0.
    pub position: [i32; 2],
    /// Counted from the view's first mip.
    pub mip: u32,
    /// Counted from the view's first slice. In a volume, the depth slice.
    pub slice: u32,
    /// The sample of a multisampled texel. One that the texture lacks is `region-out-of-bounds`.
    pub sample: u32,
}

impl Load {
    /// A texel of a mip.
    pub fn texel(position: [i32; 2], mip: u32) -> Self {
        Self { position, mip, slice: 0, sample: 0 }
    }

    /// An element of a buffer, whose view gives the format. A structured buffer's view has none, and
    /// gives the first four 32-bit words of a structure, with zeros past its end.
    pub fn element(index: i32) -> Self {
        Self::texel([index, 0], 0)
    }

    /// Sets the slice.
    pub fn slice(self, slice: u32) -> Self {
        Self { slice, ..self }
    }

    /// Sets the sample.
    pub fn sample(self, sample: u32) -> Self {
        Self { sample, ..self }
    }
}

/// Red, green, blue and alpha, in the type that a shader gets from the format.
/// A component that the format lacks is 0, or 1 for alpha.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TexelValue {
    /// From any format that is not an integer one.
    Float([f32; 4]),
    /// From a UINT format.
    Uint([u32; 4]),
    /// From a SINT format.
    Sint([i32; 4]),
}

impl TexelValue {
    /// The components as a shader's register holds them.
    #[inline]
    pub fn to_bits(self) -> [u32; 4] {
        match self {
            Self::Float(value) => value.map(f32::to_bits),
            Self::Uint(value) => value,
            Self::Sint(value) => value.map(|component| component as u32),
        }
    }

    /// The components as floats. An integer past 2^24 is rounded.
    pub fn to_f32(self) -> [f32; 4] {
        match self {
            Self::Float(value) => value,
            Self::Uint(value) => value.map(|component| component as f32),
            Self::Sint(value) => value.map(|component| component as f32),
        }
    }
}

/// A result with its status, as CheckAccessFullyMapped reads it. Not on Tier 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Feedback<T> {
    /// The result, in which NULL texels count as zero.
    pub value: T,
    /// Whether every texel that had weight was mapped.
    pub fully_mapped: bool,
}
