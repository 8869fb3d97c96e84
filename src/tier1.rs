//! What Tier 1 forbids or leaves undefined, and which of that Tier 2 lifts.
//!
//! Each limit is decided here once, from plain facts, for commands, samplers and translators alike.

use crate::{
    layout::Element,
    mip_packing::MipChain,
    types::{Dimension, InvalidArgument, TextureDesc, Tier, require},
};

/// The kinds of texture that no tier here can tile (specification 5.9.2.8.2 and 5.9.7.1.1).
pub(crate) fn check_texture_kind(desc: &TextureDesc) -> Result<(), InvalidArgument> {
    let &TextureDesc { dimension, format, samples, .. } = desc;
    require!(dimension == Dimension::Texture2D, Dimension { dimension });
    format.check_tileable()?;
    require!(samples == 1 || samples == 4, SampleCount { samples });
    require!(samples == 1 || format.can_multisample(), MultisampledFormat { format });
    Ok(())
}

/// What a sampler can do from Tier 2 on.
#[cfg(feature = "sampling")]
#[derive(Clone, Copy)]
pub(crate) enum SamplerFeature {
    MinMaxFilter,
    LodClamp,
    StatusFeedback,
}

/// The tier whose sampler reads a resource. Tier 1's limits are on tiled resources alone.
#[cfg(feature = "sampling")]
pub(crate) fn sampler_tier(desc: &crate::types::ResourceDesc, tier: Tier) -> Tier {
    if desc.is_tiled() { tier } else { Tier::Two }
}

/// Tier 1 has none of them (specification 5.9.7.1.1).
#[cfg(feature = "sampling")]
pub(crate) fn check_sampler_feature(feature: SamplerFeature, tier: Tier) -> Result<(), InvalidArgument> {
    match feature {
        _ if tier >= Tier::Two => Ok(()),
        SamplerFeature::MinMaxFilter => Err(InvalidArgument::MinMaxFilterOnTier1),
        SamplerFeature::LodClamp => Err(InvalidArgument::LodClampOnTier1),
        SamplerFeature::StatusFeedback => Err(InvalidArgument::StatusFeedbackOnTier1),
    }
}

/// An array may not have a mip that some driver could pack, whatever this profile does with it
/// (specification 5.9.7.1.1). Mip 0 counts.
pub(crate) fn check_array(desc: &TextureDesc, element: Element, tier: Tier) -> Result<(), InvalidArgument> {
    let chain = MipChain { desc, element };
    let mip = chain.guaranteed_standard(tier);
    if desc.array_size == 1 || mip == desc.mip_levels {
        return Ok(());
    }
    let ((width, height), shape) = (chain.texels(mip), element.tile_shape());
    Err(match tier {
        Tier::One => InvalidArgument::ArrayMipNotTileMultiple { mip, width, height, shape },
        Tier::Two => InvalidArgument::ArrayMipSmallerThanTile { mip, width, height, shape },
    })
}

/// Whether NULL tiles read as zero and swallow writes, instead of being undefined.
pub(crate) fn null_reads_zero(tier: Tier) -> bool {
    tier >= Tier::Two
}

/// A tail is mapped wholly or not at all, on every tier (specification 5.9.2.8.5).
pub(crate) fn is_partial_tail(mapped_tiles: u32, tail_tiles: u32) -> bool {
    mapped_tiles != 0 && mapped_tiles != tail_tiles
}

/// Whether one pool tile may serve buffers and textures at the same time.
pub(crate) fn mixes_buffers_and_textures(tier: Tier) -> bool {
    tier >= Tier::Two
}
