//! Questions about one tile, for callers that have no business with pages.

use super::gpu::Gpu;
use crate::{report::NamedPoolTile, tile_pool::Page, tiled_resource::TiledResource, types::ResourceId};

impl Gpu {
    /// The page behind a resource's tile, or `None` for NULL.
    pub fn page_behind(&self, resource: &TiledResource, tile: u32) -> Option<&Page> {
        resource.page(tile).map(|page| &self.memory[page])
    }

    /// The pool tile that a resource's tile points at, or `None` for NULL.
    pub fn pool_tile(&self, resource: ResourceId, tile: u32) -> Option<NamedPoolTile> {
        self.page_behind(&self[resource], tile).map(|page| page.name.clone())
    }

    /// The revision of a page table, and where each tile points that may have changed since an earlier one.
    #[cfg(feature = "trace")]
    pub fn mappings_since(
        &self,
        resource: ResourceId,
        revision: u64,
    ) -> (u64, impl Iterator<Item = (u32, Option<crate::types::PoolTile>)>) {
        let resource = &self[resource];
        let now = move |tile| (tile, self.page_behind(resource, tile).map(|page| page.name.id()));
        (resource.revision, resource.changed_since(revision).flatten().map(now))
    }

    /// Whether a pool tile has been mapped, and still exists.
    #[cfg(feature = "trace")]
    pub fn has_pool_tile(&self, tile: crate::types::PoolTile) -> bool {
        self.memory.find(tile.pool, tile.index).is_some()
    }

    #[cfg(feature = "trace")]
    pub fn is_on_scratch(&self, resource: ResourceId, tile: u32) -> bool {
        self.page_behind(&self[resource], tile).is_some_and(|page| page.is_scratch)
    }

    /// The texel that fills a tile, if the whole tile is defined and one colour.
    #[cfg(feature = "trace")]
    pub fn solid_texel(&self, resource: ResourceId, tile: u32) -> Option<Vec<u8>> {
        let (resource, texel_bytes) = (&self[resource], self[resource].tiling().element.sample_bytes);
        let contents = &self.page_behind(resource, tile)?.used.as_ref()?.contents;
        contents.is_solid(texel_bytes).then(|| {
            let mut texel = vec![0; texel_bytes as usize];
            contents.read(0, &mut texel);
            texel
        })
    }
}
