//! What a texture can do with each format, and the names and numbers of formats.

use std::{fmt, str::FromStr};

use super::table::{self, Format, Kind, Uses};
use crate::types::{flags::BindFlags, invalid_argument::InvalidArgument, platform::Api};

impl Format {
    /// Every format, tileable or not, in DXGI's order.
    pub fn all() -> impl Iterator<Item = Self> {
        table::ALL.iter().copied()
    }

    /// DXGI's name without its `DXGI_FORMAT_` prefix.
    pub fn name(self) -> &'static str {
        table::row(self).name
    }

    /// The bytes of one element: a texel, or a 4x4 block of a BC format.
    /// `None` for a format that cannot be tiled.
    pub fn element_bytes(self) -> Option<u32> {
        self.check_tileable().ok()
    }

    /// The bytes of one element in any texture, tiled or not. `None` for a format that no texture can have:
    /// `UNKNOWN`, `R1_UNORM` and the video formats.
    pub fn bytes_per_element(self) -> Option<u32> {
        let row = table::row(self);
        (!matches!(row.kind, Kind::Video | Kind::Other)).then_some(row.bits / 8)
    }

    /// The width and height of one element in texels: 4 for a BC format, otherwise 1.
    pub fn block_size(self) -> u32 {
        if self.is_block_compressed() { 4 } else { 1 }
    }

    /// Whether this is one of BC1 to BC7.
    pub fn is_block_compressed(self) -> bool {
        table::row(self).kind == Kind::Compressed
    }

    /// The typeless format of this one's family, or itself if it has none.
    pub fn family(self) -> Self {
        table::row(self).family
    }

    /// The bytes of an element, or why the format has no tile shape (specification 5.9.2.8.2).
    pub(crate) fn check_tileable(self) -> Result<u32, InvalidArgument> {
        let row = table::row(self);
        match row.kind {
            Kind::Stencil => Err(InvalidArgument::StencilFormat { format: self }),
            Kind::Video => Err(InvalidArgument::VideoFormat { format: self }),
            Kind::Paired | Kind::Other => Err(InvalidArgument::UntileableFormat { format: self }),
            _ if row.bits == 96 => Err(InvalidArgument::ThreeWordFormat { format: self }),
            _ => Ok(row.bits / 8),
        }
    }

    pub(crate) fn bind_flags(self) -> BindFlags {
        BindFlags::from_bits_retain(table::row(self).uses.bits() & 0xff)
    }

    /// Direct3D 12 also lets a shader view a typed depth texture.
    pub(crate) fn bind_flags_on(self, api: Api) -> BindFlags {
        let flags = self.bind_flags();
        if api == Api::D3D12 && flags.contains(BindFlags::DEPTH_STENCIL) {
            flags | BindFlags::SHADER_RESOURCE
        } else {
            flags
        }
    }

    pub(crate) fn can_multisample(self) -> bool {
        table::row(self).uses.contains(Uses::MSAA)
    }

    pub(crate) fn can_generate_mips(self) -> bool {
        table::row(self).uses.contains(Uses::MIPS)
    }

    pub(crate) fn can_filter(self) -> bool {
        table::row(self).uses.contains(Uses::FILTER)
    }

    pub(crate) fn can_compare(self) -> bool {
        matches!(
            self,
            Self::R32_FLOAT | Self::R16_UNORM | Self::R24_UNORM_X8_TYPELESS | Self::R32_FLOAT_X8X24_TYPELESS
        )
    }

    /// Whether it leaves the type of every component to a view.
    pub(crate) fn is_typeless(self) -> bool {
        self.family() == self && self.name().ends_with("TYPELESS")
    }

    pub(crate) fn is_paired(self) -> bool {
        table::row(self).kind == Kind::Paired
    }

    pub(crate) fn has_stencil(self) -> bool {
        table::row(self).kind == Kind::Stencil
    }

    /// The format of a depth-stencil view, in a family that has one.
    pub(crate) fn depth_format(self) -> Option<Self> {
        match self.family() {
            Self::R16_TYPELESS => Some(Self::D16_UNORM),
            Self::R32_TYPELESS => Some(Self::D32_FLOAT),
            Self::R24G8_TYPELESS => Some(Self::D24_UNORM_S8_UINT),
            Self::R32G8X24_TYPELESS => Some(Self::D32_FLOAT_S8X24_UINT),
            _ => None,
        }
    }

    /// Whether its family can be read as one 32-bit word a texel, through a view or an alias.
    pub(crate) fn is_like_r32(self) -> bool {
        matches!(
            self.family(),
            Self::R10G10B10A2_TYPELESS
                | Self::R8G8B8A8_TYPELESS
                | Self::B8G8R8A8_TYPELESS
                | Self::B8G8R8X8_TYPELESS
                | Self::R16G16_TYPELESS
        )
    }

    pub(crate) fn can_be_cube(self) -> bool {
        table::row(self).uses.contains(Uses::CUBE)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl From<Format> for u32 {
    fn from(format: Format) -> Self {
        format as u32
    }
}

impl TryFrom<u32> for Format {
    type Error = InvalidArgument;

    fn try_from(value: u32) -> Result<Self, InvalidArgument> {
        Self::all()
            .find(|&format| format as u32 == value)
            .ok_or(InvalidArgument::UnknownValue { what: "format", value })
    }
}

/// Takes DXGI's name in any letter case, with or without its prefix.
impl FromStr for Format {
    type Err = InvalidArgument;

    fn from_str(name: &str) -> Result<Self, InvalidArgument> {
        let upper = name.to_ascii_uppercase();
        let bare = upper.strip_prefix("DXGI_FORMAT_").unwrap_or(&upper);
        Self::all()
            .find(|format| format.name() == bare)
            .ok_or_else(|| InvalidArgument::UnknownName { what: "format", name: name.into() })
    }
}
