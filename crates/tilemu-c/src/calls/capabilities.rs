//! What a device can create.

use tilemu::{Api, Format, Profile};

use crate::{
    TILEMU_API_D3D11, TILEMU_API_D3D12, Text, TilemuDevice, TilemuResult, TilemuSite, TilemuTileShape,
    growable::{self, Growable},
    instance::call,
    pointers::{Out, required},
    text::profile_name,
};

/// What a device emulates. Later versions may add fields at the end.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct TilemuCapabilities<'a> {
    /// `sizeof(TilemuCapabilities)`, which the caller sets.
    pub size: u32,
    /// `TILEMU_API_D3D11` or `TILEMU_API_D3D12`.
    pub api: u32,
    /// The tiled resources tier, as CheckFeatureSupport gives it.
    pub tier: u32,
    /// The name of the vendor profile. It lasts as long as the library.
    pub profile: Text<'a>,
}

// SAFETY: it is `repr(C)`, starts with the size, and holds only numbers and pointers.
unsafe impl Growable for TilemuCapabilities<'_> {
    const FIRST_SIZE: usize = std::mem::offset_of!(Self, profile) + size_of::<Text<'_>>();
}

/// What a tiled texture of one format can do: all zeros if there can be none. Later versions may add
/// fields at the end.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TilemuFormatSupport {
    /// `sizeof(TilemuFormatSupport)`, which the caller sets.
    pub size: u32,
    /// Whether a texture of this format can be tiled.
    pub tiled: i32,
    /// The tile shape with one sample.
    pub tile_shape: TilemuTileShape,
    /// The tile shape with four samples; zeros if the format cannot have them.
    pub multisampled_tile_shape: TilemuTileShape,
    /// The `TILEMU_BIND_*` flags that it can take, though not always together.
    pub bind_flags: u32,
    /// Whether it can be a cube.
    pub cube: i32,
    /// Whether a sampler can filter it.
    pub filter: i32,
    /// Whether GenerateMips works on it.
    pub generate_mips: i32,
}

// SAFETY: it is `repr(C)`, starts with the size, and holds only numbers.
unsafe impl Growable for TilemuFormatSupport {
    const FIRST_SIZE: usize = 48;
}

/// CheckFeatureSupport: fills in `capabilities`, whose `size` must be set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_get_capabilities_at(
    device: TilemuDevice,
    capabilities: *mut TilemuCapabilities<'_>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let known = call.device.capabilities();
        let answer = TilemuCapabilities {
            size: 0,
            api: if known.api == Api::D3D12 { TILEMU_API_D3D12 } else { TILEMU_API_D3D11 },
            tier: known.tier as u32,
            profile: Profile::built_in()
                .position(|profile| profile == known.profile)
                .and_then(profile_name)
                .map(Text::from)
                .unwrap_or_default(),
        };
        // SAFETY: the structure has as many bytes as it claims.
        unsafe { growable::write(capabilities, "capabilities", || Ok(answer)) }
    })
}

/// CheckFormatSupport for a tiled texture: fills in `support`, whose `size` must be set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_check_format_support_at(
    device: TilemuDevice,
    format: u32,
    support: *mut TilemuFormatSupport,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let found = call.device.capabilities().format_support(Format::try_from(format)?);
        let answer = found.map(|found| TilemuFormatSupport {
            size: 0,
            tiled: 1,
            tile_shape: found.tile_shape.into(),
            multisampled_tile_shape: found.multisampled_tile_shape.map(Into::into).unwrap_or_default(),
            bind_flags: found.bind.bits(),
            cube: found.cube.into(),
            filter: found.filter.into(),
            generate_mips: found.generate_mips.into(),
        });
        // SAFETY: the structure has as many bytes as it claims.
        unsafe { growable::write(support, "support", || Ok(answer.unwrap_or_default())) }
    })
}

/// CheckMultisampleQualityLevels1 for a tiled texture: 1 if it can have this many samples, or else 0.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_check_multisample_quality_levels_at(
    device: TilemuDevice,
    format: u32,
    samples: u32,
    quality_levels: Out<'_, u32>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let levels = call.device.capabilities().multisample_quality_levels(format.try_into()?, samples);
        required(quality_levels, "quality_levels")?.write(levels);
        Ok(())
    })
}
