//! BC1 to BC7, decoded by `bcdec_rs`.

use super::numeric::{Numeric, srgb_to_linear};
use crate::types::Format;

/// The texels of a block, row by row.
pub(crate) type Block = [[f32; 4]; 16];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Compression {
    Bc1,
    Bc2,
    Bc3,
    Bc4,
    Bc5,
    Bc6 { signed: bool },
    Bc7,
}

/// The SNORM endpoints -127 and -128 are both -1, but their raw order selects the ramp of eight values
/// (specification 19.5.10), which are then all -1. `bcdec_rs` would take the ramp that ends in +1.
fn settle_lowest_endpoints(channel: &mut [u8; 8]) {
    if channel.starts_with(&[-127i8 as u8, -128i8 as u8]) {
        channel[2..].fill(0);
    }
}

impl Compression {
    pub fn of(format: Format) -> Option<Self> {
        Some(match format.family() {
            Format::BC1_TYPELESS => Self::Bc1,
            Format::BC2_TYPELESS => Self::Bc2,
            Format::BC3_TYPELESS => Self::Bc3,
            Format::BC4_TYPELESS => Self::Bc4,
            Format::BC5_TYPELESS => Self::Bc5,
            Format::BC6H_TYPELESS => Self::Bc6 { signed: format == Format::BC6H_SF16 },
            Format::BC7_TYPELESS => Self::Bc7,
            _ => return None,
        })
    }

    pub fn channels(self) -> usize {
        match self {
            Self::Bc4 => 1,
            Self::Bc5 => 2,
            Self::Bc6 { .. } => 3,
            Self::Bc1 | Self::Bc2 | Self::Bc3 | Self::Bc7 => 4,
        }
    }

    pub fn decode(self, block: u128, numeric: Numeric) -> Block {
        let mut block = block.to_le_bytes();
        if numeric == Numeric::Snorm {
            block.as_chunks_mut().0.iter_mut().for_each(settle_lowest_endpoints);
        }
        let floats = |decode: fn(&[u8], &mut [f32], usize, bool), signed| {
            let (channels, mut packed) = (self.channels(), [0.0; 48]);
            decode(&block, &mut packed, 4 * channels, signed);
            std::array::from_fn(|texel| {
                let mut color = [0.0, 0.0, 0.0, 1.0];
                color[..channels].copy_from_slice(&packed[texel * channels..][..channels]);
                color
            })
        };
        let bytes = |decode: fn(&[u8], &mut [u8], usize)| {
            let mut texels = [[0; 4]; 16];
            decode(&block, texels.as_flattened_mut(), 16);
            texels.map(|texel @ [red, green, blue, alpha]| match numeric {
                Numeric::Srgb => [
                    srgb_to_linear(red),
                    srgb_to_linear(green),
                    srgb_to_linear(blue),
                    f32::from(alpha) / 255.0,
                ],
                _ => texel.map(|code| f32::from(code) / 255.0),
            })
        };
        match self {
            Self::Bc1 => bytes(bcdec_rs::bc1),
            Self::Bc2 => bytes(bcdec_rs::bc2),
            Self::Bc3 => bytes(bcdec_rs::bc3),
            Self::Bc4 => floats(bcdec_rs::bc4_float, numeric == Numeric::Snorm),
            Self::Bc5 => floats(bcdec_rs::bc5_float, numeric == Numeric::Snorm),
            Self::Bc6 { signed } => floats(bcdec_rs::bc6h_float, signed),
            Self::Bc7 => bytes(bcdec_rs::bc7),
        }
    }
}
