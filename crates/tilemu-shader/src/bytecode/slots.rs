//! The kinds of slot, and of what a shader expects in one.

use super::error::Defect;

/// How a typed view is addressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    /// How many numbers make a position: 1 to 3.
    pub axes: usize,
    pub is_buffer: bool,
    pub is_array: bool,
    pub is_cube: bool,
    pub is_multisampled: bool,
}

impl Shape {
    pub(super) fn from_number(value: u32) -> Result<Self, Defect> {
        let axes = match value {
            1 | 2 | 7 => 1,
            3 | 4 | 8 | 9 => 2,
            5 | 6 | 10 => 3,
            _ => return Err(Defect::Unknown { what: "resource dimension", value }),
        };
        Ok(Self {
            axes,
            is_buffer: value == 1,
            is_array: value >= 7,
            is_cube: matches!(value, 6 | 10),
            is_multisampled: matches!(value, 4 | 9),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ResourceKind {
    Typed(Shape),
    Raw,
    Structured { stride: u32 },
}

/// A family of numbered slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SlotKind {
    ConstantBuffer,
    View,
    Sampler,
    Uav,
}

impl SlotKind {
    /// What a register of this kind starts with in HLSL.
    pub fn letter(self) -> char {
        ['b', 't', 's', 'u'][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["constant buffer", "shader resource", "sampler", "unordered access view"][self as usize]
    }

    pub(super) fn last_slot(self) -> u64 {
        [13, 127, 15, 7][self as usize]
    }
}
