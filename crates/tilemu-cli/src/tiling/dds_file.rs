//! The description in a `.dds` file's header (Microsoft's "DDS_HEADER structure"). No texel is read.

use std::io::{self, Read};

use dds::{
    HeaderError,
    header::{
        Caps2, DdsFlags, Dx9Header, FourCC, Header, MiscFlags, PixelFormatFlags, RawDx10Header, RawHeader,
        RawPixelFormat, ResourceDimension,
    },
};
use tilemu::{Dimension, Format, TextureDesc};

use crate::names;

#[derive(Debug, thiserror::Error)]
pub enum DdsError {
    #[error("{0}")]
    Header(HeaderError),
    #[error("not a DDS file: it does not start with \"DDS \"")]
    Magic,
    #[error("not a whole DDS file: it ends inside its header")]
    Truncated,
    #[error("the DDS header gives its size as {0} bytes, not 124")]
    HeaderSize(u32),
    #[error("the FourCC \"{}\" is no DXGI format", .0.to_le_bytes().escape_ascii())]
    FourCc(u32),
    #[error("no DXGI format has {bits} bits a texel with the masks {masks:x?}; convert the file first")]
    Masks { bits: u32, masks: [u32; 4] },
    #[error("{0}")]
    Format(String),
    #[error("the resource dimension {0} is not a texture's")]
    Dimension(u32),
    #[error("the cube has {0} faces, and Direct3D 11 needs all 6")]
    PartialCube(u32),
}

impl From<HeaderError> for DdsError {
    fn from(error: HeaderError) -> Self {
        match error {
            HeaderError::InvalidMagicBytes(_) => Self::Magic,
            HeaderError::Io(cause) if cause.kind() == io::ErrorKind::UnexpectedEof => Self::Truncated,
            other => Self::Header(other),
        }
    }
}

pub fn describe(mut file: impl Read) -> Result<TextureDesc, DdsError> {
    Header::read_magic(&mut file)?;
    // The raw header, because the checked one refuses flaws that Direct3D's own loaders overlook.
    let header = RawHeader::read(&mut file).map_err(HeaderError::Io)?;
    if header.size != 124 {
        return Err(DdsError::HeaderSize(header.size));
    }
    // Writers often leave out the flag that says the count is valid, so loaders go by the count.
    let desc = TextureDesc::new(format(&header)?, header.width, header.height)
        .mip_levels(header.mipmap_count.max(1));
    match &header.dx10 {
        Some(extension) => with_dx10_shape(desc, extension),
        None => with_legacy_shape(desc, &header),
    }
}

fn with_dx10_shape(desc: TextureDesc, extension: &RawDx10Header) -> Result<TextureDesc, DdsError> {
    let count = extension.array_size.max(1);
    Ok(match ResourceDimension::try_from(extension.resource_dimension).map_err(DdsError::Dimension)? {
        ResourceDimension::Texture1D => desc.dimension(Dimension::Texture1D),
        ResourceDimension::Texture2D if extension.misc_flag.contains(MiscFlags::TEXTURE_CUBE) => {
            desc.cube().array_size(count.saturating_mul(6))
        }
        ResourceDimension::Texture2D => desc.array_size(count),
        ResourceDimension::Texture3D => desc.dimension(Dimension::Texture3D),
    })
}

fn with_legacy_shape(desc: TextureDesc, header: &RawHeader) -> Result<TextureDesc, DdsError> {
    if header.caps2.contains(Caps2::CUBE_MAP) {
        return match header.caps2.intersection(Caps2::CUBE_MAP_ALL_FACES).bits().count_ones() {
            6 => Ok(desc.cube()),
            faces => Err(DdsError::PartialCube(faces)),
        };
    }
    let is_volume = header.flags.contains(DdsFlags::DEPTH) || header.caps2.contains(Caps2::VOLUME);
    Ok(if is_volume { desc.dimension(Dimension::Texture3D) } else { desc })
}

fn format(header: &RawHeader) -> Result<Format, DdsError> {
    let RawPixelFormat {
        flags,
        four_cc,
        rgb_bit_count: bits,
        r_bit_mask,
        g_bit_mask,
        b_bit_mask,
        a_bit_mask,
        ..
    } = header.pixel_format;
    let number = match &header.dx10 {
        Some(extension) => extension.dxgi_format,
        None if flags.contains(PixelFormatFlags::FOURCC) => {
            // RXGB is DXT5 with two channels swapped, so it is tiled as that is.
            let code = if four_cc == FourCC::RXGB { FourCC::DXT5 } else { four_cc };
            let converted = Dx9Header::new_image(1, 1, code.into()).to_dx10();
            converted.ok_or(DdsError::FourCc(four_cc.0))?.dxgi_format.into()
        }
        None => {
            let masks = [r_bit_mask, g_bit_mask, b_bit_mask, a_bit_mask];
            let is_signed = flags.contains(PixelFormatFlags::BUMP_DUDV);
            return masked_format(is_signed, bits, masks).ok_or(DdsError::Masks { bits, masks });
        }
    };
    names::format_of_number(number).map_err(DdsError::Format)
}

/// Wider than the library's table, which lacks unused alpha bits and the masks that D3DX wrote wrongly.
fn masked_format(signed: bool, bits: u32, masks: [u32; 4]) -> Option<Format> {
    Some(match (signed, bits, masks) {
        (false, 32, [0xff, 0xff00, 0xff_0000, _]) => Format::R8G8B8A8_UNORM,
        (false, 32, [0xff_0000, 0xff00, 0xff, 0]) => Format::B8G8R8X8_UNORM,
        (false, 32, [0xff_0000, 0xff00, 0xff, _]) => Format::B8G8R8A8_UNORM,
        (false, 32, [_, 0xf_fc00, _, _]) => Format::R10G10B10A2_UNORM,
        (false, 32, [0xffff, 0xffff_0000, 0, 0]) => Format::R16G16_UNORM,
        (false, 32, [0xffff_ffff, 0, 0, 0]) => Format::R32_FLOAT,
        (false, 16, [0xf800, 0x7e0, 0x1f, 0]) => Format::B5G6R5_UNORM,
        (false, 16, [0x7c00, 0x3e0, 0x1f, _]) => Format::B5G5R5A1_UNORM,
        (false, 16, [0xf00, 0xf0, 0xf, _]) => Format::B4G4R4A4_UNORM,
        (false, 16, [0xffff, _, _, 0]) => Format::R16_UNORM,
        (false, 16, [0xff, _, _, 0xff00] | [0xff, 0xff00, 0, 0]) => Format::R8G8_UNORM,
        (false, 8, [0xff, _, _, 0]) => Format::R8_UNORM,
        (false, 8, [0, 0, 0, 0xff]) => Format::A8_UNORM,
        (true, 16, [0xff, 0xff00, 0, 0]) => Format::R8G8_SNORM,
        (true, 32, [0xff, 0xff00, 0xff_0000, 0xff00_0000]) => Format::R8G8B8A8_SNORM,
        (true, 32, [0xffff, 0xffff_0000, 0, 0]) => Format::R16G16_SNORM,
        _ => return None,
    })
}
