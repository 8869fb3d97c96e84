//! The kinds of slot, and of what a shader expects in one.

use super::error::Defect;

/// How a typed view is addressed, and what it returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    /// How many numbers make a position: 1 to 3.
    pub axes: usize,
    pub is_buffer: bool,
    pub is_array: bool,
    pub is_cube: bool,
    pub is_multisampled: bool,
    /// Signed or unsigned, rather than floats. `None` if the components differ.
    pub has_integers: Option<bool>,
}

impl Shape {
    pub(super) fn from_numbers(value: u32, return_types: u32) -> Result<Self, Defect> {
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
            // Each component has a `D3D_RESOURCE_RETURN_TYPE`.
            has_integers: match return_types & 0xffff {
                0x1111 | 0x2222 | 0x5555 => Some(false),
                0x3333 | 0x4444 => Some(true),
                _ => None,
            },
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
