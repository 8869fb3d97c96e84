//! What an accepted read sees. Bytes that a rule would have forbidden, had it been an error, are garbage.

use super::layouts::shares_data;
use crate::{
    report::{Level, Rule},
    state::Gpu,
    tier1,
    tile_pool::{ByteSet, Contents, TileView},
    tiled_resource::TiledResource,
    types::Fill,
};

/// What a read sees of one tile of a resource.
pub(crate) fn visible_bytes(gpu: &Gpu, resource: &TiledResource, tile: u32) -> TileView {
    let Some(page) = gpu.page_behind(resource, tile) else {
        return TileView {
            contents: if tier1::null_reads_zero(gpu.tier) { Fill::ZERO.into() } else { Contents::default() },
            garbage: Fill::noise([gpu.seed, 0, resource.id().0, tile.into()]),
        };
    };
    let mut view = page.view(gpu.seed);
    if let Some(used) = page.used.as_deref().filter(|_| !page.is_scratch) {
        if !shares_data(used, resource.tiling(), tile) {
            view.contents.defined = ByteSet::default();
        }
        // Engines that switch this rule off run on GPUs which show the rendered bytes through any alias.
        let claims = &used.writes.claims;
        if claims.any_rendered() && gpu.level(resource, Rule::RenderedAlias) != Level::Off {
            claims.remove_from(&mut view.contents.defined, |claim| {
                claim.rendered && !claim.write.is_through(resource.id(), tile)
            });
        }
    }
    view
}
