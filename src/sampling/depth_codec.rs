//! The depth and the stencil of a texel, for callers that run a depth test of their own.

use crate::types::Format;

/// Reads and writes the texels of a depth format.
///
/// A texel is the first [`bytes`](Self::bytes) of a slice. A slice that is too short reads as zeros, and is not written.
///
/// ```
/// use tilemu::{DepthCodec, Format};
///
/// let (codec, mut texel) = (DepthCodec::new(Format::D24_UNORM_S8_UINT).unwrap(), [0; 4]);
/// codec.set_stencil(7, &mut texel);
/// codec.set_depth(0.5, &mut texel);
/// assert_eq!(texel, [0, 0, 0x80, 7]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DepthCodec(Layout);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Layout {
    D16,
    D24S8,
    D32,
    D32S8,
}

const MAX_16: u32 = 0xffff;
const MAX_24: u32 = 0xff_ffff;

/// The nearest code. The cast takes NaN and negative numbers to 0.
#[inline(always)]
fn code(depth: f32, max: u32) -> u32 {
    ((f64::from(depth) * f64::from(max) + 0.5) as u32).min(max)
}

#[inline(always)]
fn start_of<const N: usize>(texel: &[u8]) -> [u8; N] {
    texel.first_chunk().copied().unwrap_or([0; N])
}

impl DepthCodec {
    /// `None` for any but the four formats of a depth-stencil view.
    pub fn new(format: Format) -> Option<Self> {
        Some(Self(match format {
            Format::D16_UNORM => Layout::D16,
            Format::D24_UNORM_S8_UINT => Layout::D24S8,
            Format::D32_FLOAT => Layout::D32,
            Format::D32_FLOAT_S8X24_UINT => Layout::D32S8,
            _ => return None,
        }))
    }

    /// The size of a texel.
    #[inline]
    pub fn bytes(&self) -> usize {
        match self.0 {
            Layout::D16 => 2,
            Layout::D24S8 | Layout::D32 => 4,
            Layout::D32S8 => 8,
        }
    }

    /// Whether the format has a stencil.
    #[inline]
    pub fn has_stencil(&self) -> bool {
        matches!(self.0, Layout::D24S8 | Layout::D32S8)
    }

    /// A depth as the format would hold it, which is what a depth test compares.
    #[inline]
    pub fn quantize(&self, depth: f32) -> f32 {
        match self.0 {
            Layout::D16 => code(depth, MAX_16) as f32 / MAX_16 as f32,
            Layout::D24S8 => code(depth, MAX_24) as f32 / MAX_24 as f32,
            Layout::D32 | Layout::D32S8 => depth,
        }
    }

    /// A texel's depth.
    #[inline]
    pub fn depth(&self, texel: &[u8]) -> f32 {
        match self.0 {
            Layout::D16 => f32::from(u16::from_le_bytes(start_of(texel))) / MAX_16 as f32,
            Layout::D24S8 => (u32::from_le_bytes(start_of(texel)) & MAX_24) as f32 / MAX_24 as f32,
            Layout::D32 | Layout::D32S8 => f32::from_le_bytes(start_of(texel)),
        }
    }

    /// Sets a texel's depth, and keeps its stencil. A normalised format clamps it to the range 0 to 1.
    #[inline]
    pub fn set_depth(&self, depth: f32, texel: &mut [u8]) {
        let Some(texel) = texel.get_mut(..self.bytes()) else { return };
        match self.0 {
            Layout::D16 => texel[..2].copy_from_slice(&code(depth, MAX_16).to_le_bytes()[..2]),
            Layout::D24S8 => texel[..3].copy_from_slice(&code(depth, MAX_24).to_le_bytes()[..3]),
            Layout::D32 | Layout::D32S8 => texel[..4].copy_from_slice(&depth.to_le_bytes()),
        }
    }

    #[inline]
    fn stencil_offset(&self) -> Option<usize> {
        match self.0 {
            Layout::D24S8 => Some(3),
            Layout::D32S8 => Some(4),
            Layout::D16 | Layout::D32 => None,
        }
    }

    /// A texel's stencil, or 0 if the format has none.
    #[inline]
    pub fn stencil(&self, texel: &[u8]) -> u8 {
        self.stencil_offset().and_then(|offset| texel.get(offset).copied()).unwrap_or(0)
    }

    /// Sets a texel's stencil, if the format has one, and keeps its depth.
    #[inline]
    pub fn set_stencil(&self, stencil: u8, texel: &mut [u8]) {
        if let Some(byte) = self.stencil_offset().and_then(|offset| texel.get_mut(offset)) {
            *byte = stencil;
        }
    }
}
