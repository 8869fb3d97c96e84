//! What Tier 1 forbids or leaves undefined, and which of that Tier 2 lifts.
//!
//! Each limit is decided here once, from plain facts, for commands, samplers and translators alike.

use crate::{
    Dimension, InvalidArgument, TextureDesc, Tier, element::Element, mip_packing::MipChain,
    validation::require,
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
