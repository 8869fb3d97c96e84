//! The kinds of number that a format's components hold, the sRGB curve, and halves.

use std::sync::LazyLock;

use crate::types::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numeric {
    Unorm,
    Srgb,
    Snorm,
    Uint,
    Sint,
    Float,
}

impl Numeric {
    /// `None` for a typeless format, and one whose components differ in kind.
    pub fn of(format: Format) -> Option<Self> {
        Some(match format.name().split_once('_')?.1 {
            "UNORM" | "UNORM_X8_TYPELESS" | "B8G8_UNORM" | "G8B8_UNORM" => Self::Unorm,
            "UNORM_SRGB" => Self::Srgb,
            "SNORM" => Self::Snorm,
            "UINT" | "TYPELESS_G8_UINT" | "TYPELESS_G8X24_UINT" => Self::Uint,
            "SINT" => Self::Sint,
            "FLOAT" | "FLOAT_X8X24_TYPELESS" | "SHAREDEXP" | "UF16" | "SF16" => Self::Float,
            _ => return None,
        })
    }

    /// Whether Direct3D 12's relaxed casting lets a texture of one kind be viewed as the other.
    pub fn casts_to(self, view: Self) -> bool {
        match (self, view) {
            (Self::Snorm, Self::Unorm | Self::Srgb) | (Self::Unorm | Self::Srgb, Self::Snorm) => false,
            _ => (self == Self::Float) == (view == Self::Float),
        }
    }
}

fn linear_of(code: f64) -> f64 {
    let value = code / 255.0;
    if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}

static SRGB_TO_LINEAR: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|code| linear_of(code as f64) as f32));

pub(super) fn srgb_table() -> &'static [f32; 256] {
    &SRGB_TO_LINEAR
}

pub(super) fn srgb_to_linear(code: u8) -> f32 {
    SRGB_TO_LINEAR[usize::from(code)]
}

/// So many equal steps from 0 to 1 that none holds the start of more than one sRGB code.
const STEPS: usize = 4096;

/// Finds the nearest sRGB code with two look-ups, where the curve itself needs a power.
pub(super) struct SrgbEncoder {
    code_at_step: [u8; STEPS + 1],
    /// For each code, the least value that gets the next one.
    ends: [f32; 256],
}

pub(super) static SRGB_ENCODER: LazyLock<SrgbEncoder> = LazyLock::new(|| {
    let ends: [f32; 256] = std::array::from_fn(|code| linear_of(code as f64 + 0.5) as f32);
    let code_at = |step: usize| ends.partition_point(|&end| end <= step as f32 / STEPS as f32) as u8;
    SrgbEncoder { code_at_step: std::array::from_fn(code_at), ends }
});

impl SrgbEncoder {
    /// `value` is from 0 to 1.
    #[inline(always)]
    pub fn code(&self, value: f32) -> u8 {
        let code = self.code_at_step[((value * STEPS as f32) as usize).min(STEPS)];
        code + u8::from(value >= self.ends[usize::from(code)])
    }
}

/// The bits of a half, rounded toward zero as Direct3D requires, so that only infinity becomes infinite.
#[inline(always)]
pub(super) fn half_toward_zero(value: f32) -> u16 {
    const SMALLEST_NORMAL: f32 = 1.0 / (1 << 14) as f32;
    let (sign, size) = (value.to_bits() >> 16 & 0x8000, value.abs());
    let magnitude = match size {
        _ if size < SMALLEST_NORMAL => (size * (1 << 24) as f32) as u32,
        _ if size.is_finite() => ((size.to_bits() - ((127 - 15) << 23)) >> 13).min(0x7bff),
        _ if size.is_nan() => 0x7e00,
        _ => 0x7c00,
    };
    (sign | magnitude) as u16
}
