//! The kinds of number that a format's components hold, and the sRGB curve.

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
            "UNORM" => Self::Unorm,
            "UNORM_SRGB" => Self::Srgb,
            "SNORM" => Self::Snorm,
            "UINT" => Self::Uint,
            "SINT" => Self::Sint,
            "FLOAT" | "SHAREDEXP" | "UF16" | "SF16" => Self::Float,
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

static SRGB_TO_LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|code| {
        let value = code as f64 / 255.0;
        (if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }) as f32
    })
});

pub(super) fn srgb_table() -> &'static [f32; 256] {
    &SRGB_TO_LINEAR
}

pub(super) fn srgb_to_linear(code: u8) -> f32 {
    SRGB_TO_LINEAR[usize::from(code)]
}

pub(super) fn linear_to_srgb(value: f32) -> f32 {
    if value <= 0.003_130_8 { value * 12.92 } else { 1.055 * value.powf(1.0 / 2.4) - 0.055 }
}
