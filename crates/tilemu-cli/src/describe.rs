//! Descriptions and rejections in a few words.

use tilemu::{Dimension, Error, MiscFlags, ResourceDesc, TextureDesc};

use crate::terminal::counted;

/// `BC7_UNORM 4096x4096 cube, 13 mips`.
pub fn resource(desc: &ResourceDesc) -> String {
    match desc {
        ResourceDesc::Buffer(buffer) => format!("buffer of {}", counted(buffer.bytes, "byte")),
        _ => desc.texture().map(texture).unwrap_or_default(),
    }
}

pub fn texture(desc: &TextureDesc) -> String {
    let shape = match (desc.misc.contains(MiscFlags::TEXTURECUBE), desc.array_size) {
        (false, 1) => String::new(),
        (false, depth) if desc.dimension == Dimension::Texture3D => format!("x{depth} volume"),
        (true, 6) => " cube".into(),
        (false, slices) => format!(" array of {}", counted(slices.into(), "slice")),
        (true, slices) => format!(" cube array of {}", counted(slices.into(), "slice")),
    };
    let mips = if desc.mip_levels == 0 { "all mips".into() } else { counted(desc.mip_levels.into(), "mip") };
    let samples = if desc.samples == 1 { String::new() } else { format!(", {} samples", desc.samples) };
    format!("{} {}x{}{shape}, {mips}{samples}", desc.format, desc.width, desc.height)
}

/// The width and height of a mip in texels.
pub fn mip_size(desc: &TextureDesc, mip: u32) -> String {
    format!("{}x{}", (desc.width >> mip).max(1), (desc.height >> mip).max(1))
}

/// Why a call was rejected, without the code in front.
pub fn cause(rejection: &Error) -> String {
    match rejection {
        Error::InvalidArgument(cause) => cause.to_string(),
        Error::OutOfMemory(cause) => cause.to_string(),
        Error::DeviceRemoved(reason) => format!("the device was removed by {}", reason.rule()),
        other => other.to_string(),
    }
}
