//! The bits of a texel, and the numbers that they stand for (specification 3.2).

use std::sync::OnceLock;

use half::f16;

use super::{
    block::Compression,
    instruction::TexelValue,
    numeric::{Numeric, SRGB_ENCODER, half_toward_zero, srgb_to_linear},
};
use crate::types::{BindFlags, Format};

/// One component's bits. A component that the format lacks has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Field {
    pub shift: u8,
    pub bits: u8,
}

impl Field {
    #[inline(always)]
    pub fn mask(self) -> u32 {
        ((1u64 << self.bits) - 1) as u32
    }

    #[inline(always)]
    pub fn signed(self, raw: u32) -> i32 {
        (raw << (32 - self.bits)) as i32 >> (32 - self.bits)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    Fields([Field; 4]),
    SharedExponent,
    Blocks(Compression),
    /// Two texels in four bytes: a red and a blue for both, and a green for each.
    Pairs {
        starts_with_green: bool,
    },
    /// Elements of a buffer that may straddle two tiles, and so are read one 32-bit word at a time.
    Structure {
        stride: u32,
    },
}

/// How to read and write one typed format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Codec {
    pub format: Format,
    /// The size of a texel, or of a BC block.
    pub bytes: usize,
    pub numeric: Numeric,
    pub(super) encoding: Encoding,
}

pub(super) const ALPHA: usize = 3;
/// What a component reads as when the format lacks it.
const ABSENT: [f32; 4] = [0.0, 0.0, 0.0, 1.0];

/// Reads a name such as `B5G6R5`, which lists the components from the lowest bit.
fn fields_named(components: &str) -> [Field; 4] {
    let mut fields = [Field { shift: 0, bits: 0 }; 4];
    let (mut current, mut shift) = (Field { shift: 0, bits: 0 }, 0);
    let mut channel = None;
    for symbol in components.bytes() {
        if symbol.is_ascii_digit() {
            current.bits = current.bits * 10 + (symbol - b'0');
            shift = current.shift + current.bits;
        } else {
            (current, channel) = (Field { shift, bits: 0 }, b"RGBA".iter().position(|&name| name == symbol));
        }
        if let Some(channel) = channel {
            fields[channel] = current;
        }
    }
    fields
}

impl Codec {
    /// `None` for a format that no shader resource view can have.
    pub fn of(format: Format) -> Option<Self> {
        // Reading a format's name takes longer than a sample does.
        static KNOWN: [OnceLock<Option<Codec>>; 128] = [const { OnceLock::new() }; 128];
        let known = KNOWN.get(format as usize);
        known.map_or_else(|| Self::from_name(format), |known| *known.get_or_init(|| Self::from_name(format)))
    }

    fn from_name(format: Format) -> Option<Self> {
        let bytes = format
            .bytes_per_element()
            .filter(|_| format.bind_flags().contains(BindFlags::SHADER_RESOURCE))?;
        let (numeric, (components, _)) = (Numeric::of(format)?, format.name().split_once('_')?);
        let components = match format {
            Format::X24_TYPELESS_G8_UINT => "X24G8",
            Format::X32_TYPELESS_G8X24_UINT => "X32G8",
            _ => components,
        };
        let encoding = match Compression::of(format) {
            Some(compression) => Encoding::Blocks(compression),
            None if format == Format::R9G9B9E5_SHAREDEXP => Encoding::SharedExponent,
            None if format.is_paired() => Encoding::Pairs { starts_with_green: components == "G8R8" },
            None => Encoding::Fields(fields_named(components)),
        };
        Some(Self { format, bytes: bytes as usize, numeric, encoding })
    }

    /// The codec of a structured buffer's view, which has no format.
    pub fn structured(stride: u32) -> Self {
        Self {
            format: Format::UNKNOWN,
            bytes: 4,
            numeric: Numeric::Uint,
            encoding: Encoding::Structure { stride },
        }
    }

    pub fn structure_stride(&self) -> Option<u32> {
        if let Encoding::Structure { stride } = self.encoding { Some(stride) } else { None }
    }

    /// The bytes from one element of a buffer to the next.
    #[inline]
    pub fn stride(&self) -> u64 {
        self.structure_stride().map_or(self.bytes as u64, u64::from)
    }

    /// The codec of a buffer's view in this format, if there can be one.
    pub fn for_buffer(self) -> Option<Self> {
        // The 16-bit BGR formats are optional in a buffer.
        let is_optional =
            matches!(self.format, Format::B5G6R5_UNORM | Format::B5G5R5A1_UNORM | Format::B4G4R4A4_UNORM);
        let codec = if self.bytes == 12 {
            Self { bytes: 4, encoding: Encoding::Structure { stride: 12 }, ..self }
        } else {
            self
        };
        (is_optional || self.format.is_for_buffers()).then_some(codec)
    }

    pub fn compression(&self) -> Option<Compression> {
        if let Encoding::Blocks(compression) = self.encoding { Some(compression) } else { None }
    }

    /// The components up to the last that the format has.
    pub fn channels(&self) -> usize {
        (0..4).rfind(|&channel| self.has(channel)).map_or(0, |last| last + 1)
    }

    pub fn has(&self, channel: usize) -> bool {
        match self.encoding {
            Encoding::Fields(fields) => fields[channel].bits > 0,
            Encoding::SharedExponent | Encoding::Pairs { .. } => channel != ALPHA,
            Encoding::Blocks(compression) => channel < compression.channels(),
            Encoding::Structure { .. } => channel != ALPHA || self.format == Format::UNKNOWN,
        }
    }

    /// The bytes of an element on which a channel depends.
    pub fn bytes_of(&self, channel: usize) -> std::ops::Range<u32> {
        let Encoding::Fields(fields) = self.encoding else { return 0..self.bytes as u32 };
        let [shift, bits] = [fields[channel].shift, fields[channel].bits].map(u32::from);
        shift / 8..(shift + bits).div_ceil(8)
    }

    /// A colour as the format could hold it: in its range, and with only its components.
    pub fn fit(&self, color: [f32; 4]) -> [f32; 4] {
        std::array::from_fn(
            |channel| if self.has(channel) { self.limit(color[channel]) } else { ABSENT[channel] },
        )
    }

    /// Clamps a component to the format's range.
    fn limit(&self, value: f32) -> f32 {
        match self.numeric {
            Numeric::Uint | Numeric::Sint | Numeric::Float => value,
            _ if value.is_nan() => 0.0,
            Numeric::Unorm | Numeric::Srgb => value.clamp(0.0, 1.0),
            Numeric::Snorm => value.clamp(-1.0, 1.0),
        }
    }

    /// A number as a comparison sees it: at the format's precision, and with a denormal as zero
    /// (specification 22.4.3 and 22.4.19).
    pub fn comparand(&self, value: f32) -> f32 {
        if value.is_subnormal() { 0.0 } else { self.decode(self.encode([value; 4]), 0).to_f32()[0] }
    }

    /// What is read out of bounds, and on Tier 2 from a NULL tile.
    pub fn zero(&self) -> TexelValue {
        self.value_of_bits(self.zero_bits())
    }

    /// The same, as [`Self::value_of_bits`] takes it.
    #[inline]
    pub fn zero_bits(&self) -> [f32; 4] {
        let one = if matches!(self.numeric, Numeric::Uint | Numeric::Sint) { f32::from_bits(1) } else { 1.0 };
        [0.0, 0.0, 0.0, if self.has(ALPHA) { 0.0 } else { one }]
    }

    /// A texel from its components, which in an integer format are the bits of integers.
    #[inline(always)]
    pub fn value_of_bits(&self, bits: [f32; 4]) -> TexelValue {
        match self.numeric {
            Numeric::Uint => TexelValue::Uint(bits.map(f32::to_bits)),
            Numeric::Sint => TexelValue::Sint(bits.map(|component| component.to_bits() as i32)),
            _ => TexelValue::Float(bits),
        }
    }

    /// Decodes an element, given as its little-endian bytes. In a BC block or a pair, `in_block` picks the texel.
    pub fn decode(&self, element: u128, in_block: u8) -> TexelValue {
        let fields = match self.encoding {
            Encoding::Fields(fields) => fields,
            Encoding::Blocks(compression) => {
                return TexelValue::Float(compression.decode(element, self.numeric)[usize::from(in_block)]);
            }
            Encoding::Structure { .. } => {
                return self.value_of_bits([
                    f32::from_bits(element as u32),
                    0.0,
                    0.0,
                    self.zero_bits()[ALPHA],
                ]);
            }
            Encoding::Pairs { starts_with_green } => {
                let byte =
                    |nth: u8| f32::from((element >> (8 * (nth ^ u8::from(starts_with_green)))) as u8) / 255.0;
                return TexelValue::Float([byte(0), byte(1 + 2 * in_block), byte(2), 1.0]);
            }
            Encoding::SharedExponent => {
                let scale = f32::from_bits(((element as u32 >> 27) + 127 - 24) << 23);
                let component = |shift: u32| (element as u32 >> shift & 0x1ff) as f32 * scale;
                return TexelValue::Float([component(0), component(9), component(18), 1.0]);
            }
        };
        let raw = |channel: usize| {
            let field = fields[channel];
            (field.bits > 0).then(|| (field, (element >> field.shift) as u32 & field.mask()))
        };
        let channels = [0, 1, 2, 3];
        match self.numeric {
            Numeric::Uint => {
                TexelValue::Uint(channels.map(|c| raw(c).map_or(ABSENT[c] as u32, |(_, raw)| raw)))
            }
            Numeric::Sint => TexelValue::Sint(
                channels.map(|c| raw(c).map_or(ABSENT[c] as i32, |(field, raw)| field.signed(raw))),
            ),
            _ => TexelValue::Float(
                channels.map(|c| raw(c).map_or(ABSENT[c], |(field, raw)| self.number(c, field, raw))),
            ),
        }
    }

    #[inline]
    fn number(&self, channel: usize, field: Field, raw: u32) -> f32 {
        match (self.numeric, field.bits) {
            (Numeric::Float, 32) => f32::from_bits(raw),
            (Numeric::Float, 16) => f16::from_bits(raw as u16).to_f32(),
            // The small floats are a half without its sign and its last bits.
            (Numeric::Float, bits) => f16::from_bits((raw << (15 - bits)) as u16).to_f32(),
            (Numeric::Snorm, _) => (field.signed(raw) as f32 / (field.mask() / 2) as f32).max(-1.0),
            (Numeric::Srgb, _) if channel != ALPHA => srgb_to_linear(raw as u8),
            _ => raw as f32 / field.mask() as f32,
        }
    }

    /// The texel for a colour, which in an integer format holds the bits of integers. BC formats have none.
    pub fn encode(&self, color: [f32; 4]) -> u128 {
        match self.encoding {
            Encoding::SharedExponent => shared_exponent(color).into(),
            _ => self.pack(|channel, field| self.raw(channel, field, color[channel])),
        }
    }

    /// A texel from the low bits of each component.
    #[inline]
    pub(super) fn pack(&self, raw: impl Fn(usize, Field) -> u32) -> u128 {
        let Encoding::Fields(fields) = self.encoding else { return 0 };
        let present = fields.into_iter().enumerate().filter(|(_, field)| field.bits > 0);
        present.map(|(channel, field)| u128::from(raw(channel, field) & field.mask()) << field.shift).sum()
    }

    /// Specification 3.2.2 and 3.2.3.
    #[inline]
    fn raw(&self, channel: usize, field: Field, value: f32) -> u32 {
        let (value, mask) = (self.limit(value), field.mask());
        match (self.numeric, field.bits) {
            (Numeric::Uint, _) => value.to_bits().min(mask),
            (Numeric::Sint, _) => {
                (value.to_bits() as i32).clamp(!(mask / 2) as i32, (mask / 2) as i32) as u32
            }
            (Numeric::Float, 32) => value.to_bits(),
            (Numeric::Float, 16) => half_toward_zero(value).into(),
            (Numeric::Float, _) if value.is_nan() => mask,
            (Numeric::Float, _) if value.is_sign_negative() => 0,
            (Numeric::Float, bits) => u32::from(half_toward_zero(value)) >> (15 - bits),
            (Numeric::Snorm, _) => (value * (mask / 2) as f32).round() as i32 as u32,
            (Numeric::Srgb, _) if channel != ALPHA => SRGB_ENCODER.code(value).into(),
            // An `f32` has no room for the half.
            (_, 24) => (f64::from(value) * f64::from(mask) + 0.5) as u32,
            _ => (value * mask as f32 + 0.5) as u32,
        }
    }
}

/// Specification 19.3.2.2.
fn shared_exponent(color: [f32; 4]) -> u32 {
    const GREATEST: f32 = 65408.0;
    let rgb = [0, 1, 2].map(|channel| if color[channel] > 0.0 { color[channel].min(GREATEST) } else { 0.0 });
    let fraction =
        |value: f32, exponent: u32| (value * f32::from_bits((127 + 24 - exponent) << 23)).round() as u32;
    let greatest = rgb.into_iter().fold(0.0, f32::max);
    let exponent = (greatest.to_bits() >> 23).saturating_sub(127 - 16);
    let exponent = exponent + fraction(greatest, exponent) / 512;
    rgb.into_iter().rfold(exponent, |bits, value| bits << 9 | fraction(value, exponent))
}
