//! What a device can create, asked without one. Creation goes through the same code, so the two
//! cannot disagree.

use super::{
    description::{check_buffer, check_texture},
    untiled::{offers_samples, untiled_tiling},
    views::check_view_format,
};
use crate::{
    layout::{Element, Profile, Tiling},
    report::Result,
    tier1,
    types::{
        Api, BindFlags, Format, FormatUses, FormatUses2, Limit, MAX_ADDRESS_SPACE, ResourceDesc, TextureDesc,
        Tier, TileShape,
    },
};

/// A tier, an API and a vendor profile, at feature level 11.0.
///
/// ```
/// use tilemu::{Capabilities, Format, TextureDesc, Tier};
///
/// let array = TextureDesc::new(Format::R8G8B8A8_UNORM, 500, 500).array_size(4);
/// assert!(Capabilities::default().tiling(array).is_err());
/// assert!(Capabilities::default().tier(Tier::Two).tiling(array).is_ok());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct Capabilities {
    /// The tiled resources tier.
    pub tier: Tier,
    /// The API.
    pub api: Api,
    /// The vendor's choices.
    pub profile: Profile,
}

/// What a tiled texture of one format can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FormatSupport {
    /// The tile shape with one sample.
    pub tile_shape: TileShape,
    /// The tile shape with four samples, if the format can have them.
    pub multisampled_tile_shape: Option<TileShape>,
    /// The bind flags that it can take, though not always together.
    pub bind: BindFlags,
    /// Whether it can be a cube.
    pub cube: bool,
    /// Whether a sampler can filter it.
    pub filter: bool,
    /// Whether GenerateMips works on it.
    pub generate_mips: bool,
}

impl Capabilities {
    /// Sets the tier.
    pub fn tier(self, tier: Tier) -> Self {
        Self { tier, ..self }
    }

    /// Sets the API.
    pub fn api(self, api: Api) -> Self {
        Self { api, ..self }
    }

    /// Sets the vendor profile.
    pub fn profile(self, profile: impl Into<Profile>) -> Self {
        Self { profile: profile.into(), ..self }
    }

    /// The tiling that creation would give.
    ///
    /// # Errors
    /// The reason for which creation would be rejected.
    pub fn tiling(&self, desc: impl Into<ResourceDesc>) -> Result<Tiling> {
        match desc.into() {
            ResourceDesc::Buffer(desc) => {
                check_buffer(&desc, self.api)?;
                Limit::AddressSpace.check(desc.bytes, MAX_ADDRESS_SPACE)?;
                Ok(Tiling::of_buffer(desc.resolved()))
            }
            ResourceDesc::Texture(desc) => {
                let desc = desc.resolved();
                tier1::check_texture_kind(&desc)?;
                check_texture(&desc, self.api)?;
                tier1::check_array(&desc, Element::of(&desc)?, self.tier)?;
                Ok(Tiling::of_texture(desc, &self.profile, self.tier)?)
            }
        }
    }

    /// CheckFormatSupport: what a tiled texture of this format can do, or `None` if there can be none.
    pub fn format_support(&self, format: Format) -> Option<FormatSupport> {
        Some(FormatSupport {
            tile_shape: tile_shape(format, 1)?,
            multisampled_tile_shape: tile_shape(format, 4),
            bind: format.bind_flags_on(self.api),
            cube: format.can_be_cube(),
            filter: format.can_filter(),
            generate_mips: format.can_generate_mips(),
        })
    }

    /// CheckMultisampleQualityLevels1 for a tiled texture: 1 if it can have this many samples, else 0.
    pub fn multisample_quality_levels(&self, format: Format, samples: u32) -> u32 {
        tile_shape(format, samples).is_some().into()
    }

    /// The layout that [an untiled resource](crate::Device::create_untiled_with) would have: its description as
    /// Direct3D reads it back, and the sizes of its mips.
    ///
    /// # Errors
    /// The reason for which creation would be rejected.
    pub fn untiled_layout(&self, desc: impl Into<ResourceDesc>) -> Result<Tiling> {
        untiled_tiling(desc.into(), self.api)
    }

    /// CheckFormatSupport for untiled resources. It is empty for a format that cannot be used at all.
    ///
    /// ```
    /// use tilemu::{Capabilities, Format, FormatUses};
    ///
    /// let uses = Capabilities::default().format_uses(Format::R8G8B8A8_UINT);
    /// assert!(uses.contains(FormatUses::RENDER_TARGET) && !uses.contains(FormatUses::BLENDABLE));
    /// ```
    pub fn format_uses(&self, format: Format) -> FormatUses {
        format.uses()
    }

    /// CheckFeatureSupport with `D3D11_FEATURE_FORMAT_SUPPORT2`.
    pub fn format_uses2(&self, format: Format) -> FormatUses2 {
        format.uses2()
    }

    /// CheckMultisampleQualityLevels for an untiled texture: 1 if it can have this many samples, else 0.
    pub fn untiled_quality_levels(&self, format: Format, samples: u32) -> u32 {
        offers_samples(format, samples).into()
    }

    /// Whether Direct3D 11 lets a view of a resource have this format. `bind` is the one flag of the kind of view. A
    /// raw view has `R32_TYPELESS`, and a structured one `UNKNOWN`.
    ///
    /// # Errors
    /// The reason for which the view would be rejected.
    pub fn check_view_format(&self, desc: &ResourceDesc, format: Format, bind: BindFlags) -> Result<()> {
        Ok(check_view_format(desc, format, bind)?)
    }
}

fn tile_shape(format: Format, samples: u32) -> Option<TileShape> {
    let desc = TextureDesc::new(format, 4, 4).samples(samples);
    tier1::check_texture_kind(&desc)
        .and_then(|()| Element::of(&desc))
        .ok()
        .map(|element| element.tile_shape())
}

impl Tiling {
    /// The tiling of a description on Direct3D 11 Tier 1, with no device.
    /// [`Capabilities::tiling`] answers for other tiers and APIs.
    ///
    /// # Errors
    /// The reason for which creation would be rejected.
    pub fn new(desc: impl Into<ResourceDesc>, profile: &Profile) -> Result<Self> {
        Capabilities::default().profile(profile.clone()).tiling(desc)
    }
}
