//! A texture that both Direct3D's Tier 1 and Vulkan can describe.

use std::fmt;

use ash::vk::Format as Vk;
use tilemu::{BindFlags, Format, Profile, TextureDesc, Tiling};

use crate::vulkan::ImageShape;

/// Every element size, with colour, blocks and depth apart because drivers may tell them apart.
pub(super) const FORMATS: [(Format, Vk); 15] = [
    (Format::R8_UNORM, Vk::R8_UNORM),
    (Format::R8G8_UNORM, Vk::R8G8_UNORM),
    (Format::R16_FLOAT, Vk::R16_SFLOAT),
    (Format::R8G8B8A8_UNORM, Vk::R8G8B8A8_UNORM),
    (Format::R32_FLOAT, Vk::R32_SFLOAT),
    (Format::R16G16B16A16_FLOAT, Vk::R16G16B16A16_SFLOAT),
    (Format::R32G32B32A32_FLOAT, Vk::R32G32B32A32_SFLOAT),
    (Format::BC1_UNORM, Vk::BC1_RGBA_UNORM_BLOCK),
    (Format::BC3_UNORM, Vk::BC3_UNORM_BLOCK),
    (Format::BC4_UNORM, Vk::BC4_UNORM_BLOCK),
    (Format::BC5_UNORM, Vk::BC5_UNORM_BLOCK),
    (Format::BC6H_UF16, Vk::BC6H_UFLOAT_BLOCK),
    (Format::BC7_UNORM, Vk::BC7_UNORM_BLOCK),
    (Format::D16_UNORM, Vk::D16_UNORM),
    (Format::D32_FLOAT, Vk::D32_SFLOAT),
];

/// Why a texture cannot be probed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CaseError {
    /// The probe has no Vulkan counterpart of the format.
    #[error("the probe does not measure {0}; it measures {known}", known = known_formats())]
    Format(Format),
    /// Tier 1 cannot create the texture.
    #[error("{0}")]
    NotTier1(#[from] tilemu::Error),
}

fn known_formats() -> String {
    FORMATS.map(|(format, _)| format.name()).join(", ")
}

/// A texture to ask about. Tier 1 can create it, so it is valid to hand to a driver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    desc: TextureDesc,
    vulkan_format: Vk,
}

impl Case {
    /// Checks `desc`. Its bind flags become those that its format and samples call for.
    pub fn new(desc: TextureDesc) -> Result<Self, CaseError> {
        let (_, vulkan_format) = FORMATS
            .into_iter()
            .find(|&(format, _)| format == desc.format)
            .ok_or(CaseError::Format(desc.format))?;
        let desc = desc.bind(match desc.format {
            Format::D16_UNORM | Format::D32_FLOAT => BindFlags::DEPTH_STENCIL,
            _ if desc.samples > 1 => BindFlags::SHADER_RESOURCE | BindFlags::RENDER_TARGET,
            _ => BindFlags::SHADER_RESOURCE,
        });
        let mip_levels = Tiling::new(desc, &Profile::default())?.mip_levels();
        Ok(Self { desc: desc.mip_levels(mip_levels), vulkan_format })
    }

    /// The texture as Direct3D describes it, with its real number of mips.
    pub fn desc(&self) -> TextureDesc {
        self.desc
    }

    pub(super) fn shape(&self) -> ImageShape {
        let TextureDesc { width, height, mip_levels, array_size, samples, .. } = self.desc;
        ImageShape { format: self.vulkan_format, width, height, mip_levels, array_size, samples }
    }
}

/// The first six columns of the case's line.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let TextureDesc { format, width, height, mip_levels, array_size, samples, .. } = self.desc;
        write!(f, "{format},{width},{height},{mip_levels},{array_size},{samples}")
    }
}
