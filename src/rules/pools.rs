//! Mappings past a pool's end.

use std::cmp::Reverse;

use super::context::{Violation, finding_at};
use crate::{
    report::{Detail, Finding, LevelOverrides, Rule},
    state::Gpu,
    tile_pool::PageId,
    tiled_resource::TiledResource,
    types::PoolId,
};

/// A mapping that shrinking a pool to `pool_tiles` would leave past its end. It is taken from the resource
/// with the strictest level for this rule.
pub(crate) fn stranded_by_shrink(gpu: &Gpu, id: PoolId, pool_tiles: u32) -> Option<Violation> {
    let (memory, pool) = (&gpu.memory, &gpu.memory[id]);
    let cut_off = || pool.pages(pool_tiles..pool.tiles).filter(|&page| memory[page].mappings > 0);
    let tiles = cut_off().count() as u32 + pool.orphans;
    if pool_tiles >= pool.tiles || tiles == 0 {
        return None;
    }

    // The call that last mapped a page names a tile that usually still points at it, which saves a search.
    let last_mapping = |page: PageId| {
        let (call, tile) = memory.pointed_by(&memory[page])?;
        let resource = gpu.resource(call.resource.as_ref()?.id)?;
        (resource.page(tile) == Some(page)).then_some((resource, tile, page))
    };
    let search = || {
        let mut users: Vec<_> = gpu.resources().filter(|resource| resource.pool == Some(id)).collect();
        users.sort_by_key(|resource| Reverse(gpu.level(resource, Rule::MappedPastPoolEnd)));
        users.into_iter().find_map(|resource| {
            let (tile, page) =
                resource.all_mapped().find(|&(_, page)| memory[page].name.index >= pool_tiles)?;
            Some((resource, tile, page))
        })
    };
    let [common, own] = [&LevelOverrides::default(), &gpu.resource_levels]
        .map(|levels| gpu.levels_with(levels)[Rule::MappedPastPoolEnd]);
    let known = pool
        .pages(pool_tiles..u32::MAX)
        .find_map(last_mapping)
        .filter(|(resource, ..)| gpu.level(resource, Rule::MappedPastPoolEnd) >= common.max(own));
    let (resource, tile, page) = known.or_else(search)?;
    let finding = finding_at(gpu, resource, tile, Detail::Stranded { tiles, pool_tiles });
    Some(Violation::new(Rule::MappedPastPoolEnd, finding.after(memory.pointed_by(&memory[page])?.0)))
}

/// A copy of a mapping that a shrink left past the end. `copies` are tiles of the destination and of the source.
/// A released pool has no end to pass.
pub(crate) fn copied_past_end(
    gpu: &Gpu,
    destination: &TiledResource,
    source: &TiledResource,
    mut copies: impl Iterator<Item = (u32, u32)>,
) -> Option<Violation> {
    let pool = gpu.memory.pool(source.pool?).filter(|pool| pool.orphans > 0 && pool.released_by.is_none())?;
    let (to, from, page) = copies.find_map(|(to, from)| {
        let page = &gpu.memory[source.page(from).filter(|&page| destination.page(to) != Some(page))?];
        (page.name.index >= pool.tiles).then_some((to, from, page))
    })?;
    let finding = finding_at(gpu, destination, to, Detail::CopiedPastEnd { pool_tiles: pool.tiles });
    let finding =
        Finding { pool_tile: Some(page.name.clone()), ..finding }.with_other(source.identity().tile(from));
    Some(Violation::new(Rule::MappedPastPoolEnd, finding.after(gpu.memory.pointed_by(page)?.0)))
}
