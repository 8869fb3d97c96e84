//! The bits of a texel, and the numbers that they stand for (specification 3.2).

use std::sync::OnceLock;

use half::f16;

use super::{
    block::Compression,
    instruction::TexelValue,
    numeric::{Numeric, linear_to_srgb, srgb_to_linear},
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
    /// Structures of this many bytes, read one 32-bit word at a time.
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
    /// `None` for a format that no view of a tiled resource can have.
    pub fn of(format: Format) -> Option<Self> {
        // Reading a format's name takes longer than a sample does.
        static KNOWN: [OnceLock<Option<Codec>>; 128] = [const { OnceLock::new() }; 128];
        let known = KNOWN.get(format as usize);
        known.map_or_else(|| Self::from_name(format), |known| *known.get_or_init(|| Self::from_name(format)))
    }

    fn from_name(format: Format) -> Option<Self> {
        let bytes =
            format.element_bytes().filter(|_| format.bind_flags().contains(BindFlags::SHADER_RESOURCE))?;
        let (numeric, (components, _)) = (Numeric::of(format)?, format.name().split_once('_')?);
        let encoding = match Compression::of(format) {
            Some(compression) => Encoding::Blocks(compression),
            None if format == Format::R9G9B9E5_SHAREDEXP => Encoding::SharedExponent,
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

    pub fn suits_buffers(&self) -> bool {
        matches!(self.encoding, Encoding::Fields(_))
            && self.numeric != Numeric::Srgb
            && self.format != Format::A8_UNORM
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
            Encoding::SharedExponent => channel != ALPHA,
            Encoding::Blocks(compression) => channel < compression.channels(),
            Encoding::Structure { .. } => true,
        }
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

    /// Decodes an element, given as its little-endian bytes. In a BC format, `in_block` picks the texel.
    pub fn decode(&self, element: u128, in_block: u8) -> TexelValue {
        let fields = match self.encoding {
            Encoding::Fields(fields) => fields,
            Encoding::Blocks(compression) => {
                return TexelValue::Float(compression.decode(element, self.numeric)[usize::from(in_block)]);
            }
            Encoding::Structure { .. } => return TexelValue::Uint([element as u32, 0, 0, 0]),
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

    /// The nearest texel to a colour, in a format that GenerateMips supports.
    pub fn encode(&self, color: [f32; 4]) -> u128 {
        let Encoding::Fields(fields) = self.encoding else { return 0 };
        let component = |(channel, field): (usize, Field)| {
            let value = self.limit(color[channel]);
            let raw = match (self.numeric, field.bits) {
                (_, 0) => 0,
                (Numeric::Float, 32) => value.to_bits(),
                (Numeric::Float, 16) => f16::from_f32(value).to_bits().into(),
                (Numeric::Float, _) if value.is_nan() => field.mask(),
                (Numeric::Float, bits) => {
                    let half = u32::from(f16::from_f32(value.max(0.0).abs()).to_bits());
                    (half + (1 << (14 - bits))) >> (15 - bits)
                }
                (Numeric::Snorm, _) => (value * (field.mask() / 2) as f32).round() as i32 as u32,
                (Numeric::Srgb, _) if channel != ALPHA => (linear_to_srgb(value) * 255.0 + 0.5) as u32,
                _ => (value * field.mask() as f32 + 0.5) as u32,
            };
            u128::from(raw & field.mask()) << field.shift
        };
        fields.into_iter().enumerate().map(component).sum()
    }
}
