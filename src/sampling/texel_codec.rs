//! The conversions between a texel and a shader's register, for callers that run shaders of their own.

use half::f16;

use super::{
    codec::{ALPHA, Codec, Encoding},
    numeric::{Numeric, SRGB_ENCODER, half_toward_zero, srgb_table},
};
use crate::types::Format;

/// What a shader's register holds of a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TexelKind {
    /// Floats, which the normalised formats give too.
    Float,
    /// Unsigned integers.
    Uint,
    /// Signed integers.
    Sint,
}

/// Converts between the texels of one format and the bits of a register: red, green, blue and alpha.
///
/// It follows the specification's section 3.2: normalised components round to the nearest, small floats round toward
/// zero, and integers saturate. A component that the format lacks reads as 0, or 1 for alpha.
///
/// A texel is the first [`bytes`](Self::bytes) of a slice. A slice that is too short reads as zeros, and is not written.
///
/// ```
/// use tilemu::{Format, TexelCodec};
///
/// let (codec, mut texel) = (TexelCodec::new(Format::B8G8R8A8_UNORM).unwrap(), [0; 4]);
/// codec.encode_floats([1.0, 0.5, -3.0, 0.2], &mut texel);
/// assert_eq!(texel, [0, 128, 255, 51]);
/// assert_eq!(f32::from_bits(codec.decode(&texel)[3]), 0.2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TexelCodec(Codec);

#[inline(always)]
fn saturate(bits: u32) -> f32 {
    let value = f32::from_bits(bits);
    let value = if value > 0.0 { value } else { 0.0 };
    if value < 1.0 { value } else { 1.0 }
}

#[inline(always)]
fn unorm_byte(bits: u32) -> u8 {
    // A cast would saturate, which does not vectorise. This sum has no room for a fraction, so its low bits are the
    // nearest whole number.
    const SHIFT: f32 = (1 << 23) as f32;
    let scaled = saturate(bits) * 255.0 + 0.5;
    let nearest = scaled + SHIFT;
    (nearest.to_bits() - u32::from(nearest - SHIFT > scaled)) as u8
}

#[inline(always)]
fn unorm_bits(byte: u8) -> u32 {
    (f32::from(byte) / 255.0).to_bits()
}

#[inline(always)]
fn decode_each<const BYTES: usize>(
    texels: &[u8],
    out: &mut [[u32; 4]],
    decode: impl Fn([u8; BYTES]) -> [u32; 4],
) {
    out.iter_mut().zip(texels.as_chunks().0).for_each(|(out, &texel)| *out = decode(texel));
}

#[inline(always)]
fn encode_each<const BYTES: usize>(
    values: &[[u32; 4]],
    out: &mut [u8],
    encode: impl Fn([u32; 4]) -> [u8; BYTES],
) {
    out.as_chunks_mut().0.iter_mut().zip(values).for_each(|(out, &value)| *out = encode(value));
}

impl TexelCodec {
    /// `None` for a format that is typeless, that stores texels in blocks or pairs, or that no shader can read.
    /// [`DepthCodec`](crate::DepthCodec) has the depth formats.
    pub fn new(format: Format) -> Option<Self> {
        Codec::of(format)
            .filter(|codec| matches!(codec.encoding, Encoding::Fields(_) | Encoding::SharedExponent))
            .map(Self)
    }

    /// The format.
    pub fn format(&self) -> Format {
        self.0.format
    }

    /// The size of a texel.
    #[inline]
    pub fn bytes(&self) -> usize {
        self.0.bytes
    }

    /// The type of the register.
    #[inline]
    pub fn kind(&self) -> TexelKind {
        match self.0.numeric {
            Numeric::Uint => TexelKind::Uint,
            Numeric::Sint => TexelKind::Sint,
            Numeric::Unorm | Numeric::Srgb | Numeric::Snorm | Numeric::Float => TexelKind::Float,
        }
    }

    /// Whether the format stores a component, from 0 for red to 3 for alpha.
    pub fn has_channel(&self, channel: usize) -> bool {
        channel <= ALPHA && self.0.has(channel)
    }

    /// The least and greatest value of a normalised format, to which blending clamps its inputs.
    pub fn range(&self) -> Option<[f32; 2]> {
        match self.0.numeric {
            Numeric::Unorm | Numeric::Srgb => Some([0.0, 1.0]),
            Numeric::Snorm => Some([-1.0, 1.0]),
            Numeric::Uint | Numeric::Sint | Numeric::Float => None,
        }
    }

    /// The register that a texel gives.
    #[inline]
    pub fn decode(&self, texel: &[u8]) -> [u32; 4] {
        let mut value = [[0; 4]];
        self.decode_row(texel, &mut value);
        value[0]
    }

    /// Writes a register as a texel.
    #[inline]
    pub fn encode(&self, value: [u32; 4], texel: &mut [u8]) {
        self.encode_row(&[value], texel);
    }

    /// Writes four floats as a clear does. An integer format takes their whole parts, and NaN as 0.
    pub fn encode_floats(&self, color: [f32; 4], texel: &mut [u8]) {
        let convert = |value: f32| match self.kind() {
            TexelKind::Float => value.to_bits(),
            TexelKind::Uint => value as u32,
            TexelKind::Sint => value as i32 as u32,
        };
        self.encode(color.map(convert), texel);
    }

    /// Writes the low bits of each component with no conversion, as ClearUnorderedAccessViewUint does.
    pub fn encode_low_bits(&self, value: [u32; 4], texel: &mut [u8]) {
        if let Some(texel) = texel.get_mut(..self.bytes()) {
            texel.copy_from_slice(&self.0.pack(|channel, _| value[channel]).to_le_bytes()[..self.bytes()]);
        }
    }

    /// [`decode`](Self::decode) of texels that lie end to end, as many as both slices have. It is much quicker.
    pub fn decode_row(&self, texels: &[u8], out: &mut [[u32; 4]]) {
        const ONE: u32 = 1f32.to_bits();
        let srgb = |table: &[f32; 256], [r, g, b, a]: [u8; 4]| {
            let linear = |code: u8| table[usize::from(code)].to_bits();
            [linear(r), linear(g), linear(b), unorm_bits(a)]
        };
        let word = |bytes: &[u8], nth: usize| u32::from_le_bytes(bytes.as_chunks().0[nth]);
        match self.0.format {
            Format::R8G8B8A8_UNORM => decode_each(texels, out, |texel| texel.map(unorm_bits)),
            Format::B8G8R8A8_UNORM => decode_each(texels, out, |[b, g, r, a]| [r, g, b, a].map(unorm_bits)),
            Format::R8G8B8A8_UNORM_SRGB => {
                let table = srgb_table();
                decode_each(texels, out, |texel| srgb(table, texel));
            }
            Format::B8G8R8A8_UNORM_SRGB => {
                let table = srgb_table();
                decode_each(texels, out, |[b, g, r, a]| srgb(table, [r, g, b, a]));
            }
            Format::R32_FLOAT => decode_each(texels, out, |texel| [u32::from_le_bytes(texel), 0, 0, ONE]),
            Format::R32G32_FLOAT => {
                decode_each::<8>(texels, out, |texel| [word(&texel, 0), word(&texel, 1), 0, ONE])
            }
            Format::R32G32B32_FLOAT => decode_each::<12>(texels, out, |texel| {
                [word(&texel, 0), word(&texel, 1), word(&texel, 2), ONE]
            }),
            Format::R32G32B32A32_FLOAT => {
                decode_each::<16>(texels, out, |texel| [0, 1, 2, 3].map(|nth| word(&texel, nth)))
            }
            Format::R16G16B16A16_FLOAT => decode_each::<8>(texels, out, |texel| {
                [0, 1, 2, 3].map(|nth| f16::from_le_bytes(texel.as_chunks().0[nth]).to_f32().to_bits())
            }),
            _ => {
                for (out, texel) in out.iter_mut().zip(texels.chunks_exact(self.bytes())) {
                    let mut element = [0; 16];
                    element[..texel.len()].copy_from_slice(texel);
                    *out = self.0.decode(u128::from_le_bytes(element), 0).to_bits();
                }
            }
        }
    }

    /// [`encode`](Self::encode) to texels that lie end to end, as many as both slices have. It is much quicker.
    pub fn encode_row(&self, values: &[[u32; 4]], out: &mut [u8]) {
        let srgb = || {
            let encoder = &*SRGB_ENCODER;
            move |[r, g, b, a]: [u32; 4]| {
                [
                    encoder.code(saturate(r)),
                    encoder.code(saturate(g)),
                    encoder.code(saturate(b)),
                    unorm_byte(a),
                ]
            }
        };
        match self.0.format {
            Format::R8G8B8A8_UNORM | Format::B8G8R8A8_UNORM => {
                let count = values.len().min(out.len() / 4);
                let texels = &mut out.as_chunks_mut::<4>().0[..count];
                let bytes = texels.as_flattened_mut().iter_mut().zip(values.as_flattened());
                bytes.for_each(|(byte, &bits)| *byte = unorm_byte(bits));
                if self.0.format == Format::B8G8R8A8_UNORM {
                    texels.iter_mut().for_each(|texel| texel.swap(0, 2));
                }
            }
            Format::R8G8B8A8_UNORM_SRGB => encode_each(values, out, srgb()),
            Format::B8G8R8A8_UNORM_SRGB => {
                let srgb = srgb();
                encode_each(values, out, |[r, g, b, a]| srgb([b, g, r, a]));
            }
            Format::R32_FLOAT => encode_each(values, out, |[red, ..]| red.to_le_bytes()),
            Format::R16G16B16A16_FLOAT => encode_each(values, out, |value| {
                let half = |bits: u32| u64::from(half_toward_zero(f32::from_bits(bits)));
                value.into_iter().rfold(0, |texel, bits| texel << 16 | half(bits)).to_le_bytes()
            }),
            _ => {
                for (texel, value) in out.chunks_exact_mut(self.bytes()).zip(values) {
                    texel.copy_from_slice(
                        &self.0.encode(value.map(f32::from_bits)).to_le_bytes()[..self.bytes()],
                    );
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_formats_agree_with_the_general_conversion() {
        let mut rng = fastrand::Rng::with_seed(1);
        for codec in Format::all().filter_map(TexelCodec::new) {
            for _ in 0..200 {
                let element = rng.u128(..);
                assert_eq!(
                    codec.decode(&element.to_le_bytes()),
                    codec.0.decode(element, 0).to_bits(),
                    "{codec:?}"
                );
                let value = [
                    rng.u32(..),
                    rng.f32().to_bits(),
                    rng.f32().to_bits(),
                    (rng.f32() * 3.0 - 1.0).to_bits(),
                ];
                let mut texel = [0; 16];
                codec.encode(value, &mut texel);
                assert_eq!(
                    u128::from_le_bytes(texel),
                    codec.0.encode(value.map(f32::from_bits)),
                    "{codec:?}"
                );
            }
        }
    }
}
