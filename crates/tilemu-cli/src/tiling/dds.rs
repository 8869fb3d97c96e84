//! The description in a `.dds` file's header (Microsoft's "DDS_HEADER structure"). No texel is read.

use std::io::{self, Read};

use tilemu::{Dimension, Format, TextureDesc};

#[derive(Debug, thiserror::Error)]
pub enum DdsError {
    #[error("{0}")]
    Io(io::Error),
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
    #[error("{0} is not a DXGI format")]
    Format(u32),
    #[error("the resource dimension {0} is not a texture's")]
    Dimension(u32),
    #[error("the cube has {0} faces, and Direct3D 11 needs all 6")]
    PartialCube(u32),
}

const FOUR_CC: u32 = 0x4;
const SIGNED: u32 = 0x8_0000;
const CUBE: u32 = 0x200;
const CUBE_FACES: u32 = 0xfc00;
const VOLUME: u32 = 0x20_0000;
const DX10_CUBE: u32 = 0x4;

fn words<const COUNT: usize>(file: &mut impl Read) -> Result<[u32; COUNT], DdsError> {
    let mut words = [[0; 4]; COUNT];
    file.read_exact(words.as_flattened_mut()).map_err(|error| match error.kind() {
        io::ErrorKind::UnexpectedEof => DdsError::Truncated,
        _ => DdsError::Io(error),
    })?;
    Ok(words.map(u32::from_le_bytes))
}

pub fn describe(mut file: impl Read) -> Result<TextureDesc, DdsError> {
    if words(&mut file)? != [u32::from_le_bytes(*b"DDS ")] {
        return Err(DdsError::Magic);
    }
    let [size, _, height, width, _, _, mips, ..] = words::<18>(&mut file)?;
    if size != 124 {
        return Err(DdsError::HeaderSize(size));
    }
    let [_, flags, four_cc, bits, red, green, blue, alpha, _, caps2, _, _, _] = words(&mut file)?;
    // Writers often leave out the flag that says the count is valid, so loaders go by the count.
    let texture = |format| TextureDesc::new(format, width, height).mip_levels(mips.max(1));

    if flags & FOUR_CC != 0 && four_cc.to_le_bytes() == *b"DX10" {
        let [format, dimension, misc, array_size, _] = words(&mut file)?;
        let desc = texture(Format::try_from(format).map_err(|_| DdsError::Format(format))?);
        let array_size = array_size.max(1);
        return match dimension {
            2 => Ok(desc.dimension(Dimension::Texture1D)),
            3 if misc & DX10_CUBE != 0 => Ok(desc.cube().array_size(array_size.saturating_mul(6))),
            3 => Ok(desc.array_size(array_size)),
            4 => Ok(desc.dimension(Dimension::Texture3D)),
            _ => Err(DdsError::Dimension(dimension)),
        };
    }

    let masks = [red, green, blue, alpha];
    let desc = texture(match flags & FOUR_CC {
        0 => masked_format(flags & SIGNED != 0, bits, masks).ok_or(DdsError::Masks { bits, masks })?,
        _ => four_cc_format(four_cc).ok_or(DdsError::FourCc(four_cc))?,
    });
    match (caps2 & CUBE != 0, (caps2 & CUBE_FACES).count_ones()) {
        (true, 6) => Ok(desc.cube()),
        (true, faces) => Err(DdsError::PartialCube(faces)),
        _ if caps2 & VOLUME != 0 => Ok(desc.dimension(Dimension::Texture3D)),
        _ => Ok(desc),
    }
}

/// Four letters, or the number of a Direct3D 9 format.
fn four_cc_format(four_cc: u32) -> Option<Format> {
    Some(match (&four_cc.to_le_bytes(), four_cc) {
        (b"DXT1", _) => Format::BC1_UNORM,
        (b"DXT2" | b"DXT3", _) => Format::BC2_UNORM,
        (b"DXT4" | b"DXT5" | b"RXGB", _) => Format::BC3_UNORM,
        (b"ATI1" | b"BC4U", _) => Format::BC4_UNORM,
        (b"BC4S", _) => Format::BC4_SNORM,
        (b"ATI2" | b"BC5U", _) => Format::BC5_UNORM,
        (b"BC5S", _) => Format::BC5_SNORM,
        (b"RGBG", _) => Format::R8G8_B8G8_UNORM,
        (b"GRGB", _) => Format::G8R8_G8B8_UNORM,
        (b"YUY2", _) => Format::YUY2,
        (_, 36) => Format::R16G16B16A16_UNORM,
        (_, 110) => Format::R16G16B16A16_SNORM,
        (_, 111) => Format::R16_FLOAT,
        (_, 112) => Format::R16G16_FLOAT,
        (_, 113) => Format::R16G16B16A16_FLOAT,
        (_, 114) => Format::R32_FLOAT,
        (_, 115) => Format::R32G32_FLOAT,
        (_, 116) => Format::R32G32B32A32_FLOAT,
        _ => return None,
    })
}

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
