//! What the rules need of a write's bytes: whether they are zero, one colour, or equal to other bytes.

use std::collections::{BTreeMap, BTreeSet};

use super::data::{gather, joined};
use crate::{
    commands::{Located, WrittenTile},
    layout::{LaidOutData, Tiling},
    state::Gpu,
    trace::syntax::output::Output,
    types::{Cell, Fill, PoolTile, ResourceId, Span},
};

/// The pool tiles in which a replay may have stand-in bytes.
#[derive(Default)]
pub(crate) struct HashedTiles {
    tiles: BTreeSet<PoolTile>,
    /// The size at which those that no longer exist are next dropped.
    prune_at: usize,
}

fn summary_of(bytes: &[u8]) -> Cell {
    if let Some(period) = Fill::period_of(bytes) {
        return Cell::Bytes(bytes[..period].into());
    }
    let (words, rest) = bytes.as_chunks();
    let words = words.iter().map(|&word| u64::from_le_bytes(word));
    Cell::Hash(Fill::key(words.chain(rest.iter().map(|&byte| byte.into()))))
}

/// Each tile written, and the bytes of it. Unless they are packed, these match the cells one for one.
fn spans<'a>(located: &'a Located, tiling: &'a Tiling) -> Box<dyn Iterator<Item = (u32, Span)> + 'a> {
    match located {
        Located::Tiles(walk) => Box::new(walk.tiles().map(|tile| (tile, tiling.copied_span(tile)))),
        Located::Rect(rect) => Box::new(tiling.pieces(rect).map(|piece| (piece.tile, piece.span))),
    }
}

impl HashedTiles {
    /// The texel that a write has left all over a tile, if a replay would have stand-in bytes there instead.
    /// A write to part of a tile, a copy, a draw or GenerateMips can do that.
    pub fn became_solid(&mut self, gpu: &Gpu, written: &WrittenTile, is_drawn: bool) -> Option<Vec<u8>> {
        let &WrittenTile { resource, tile, is_whole, is_derived } = written;
        let is_derived = is_derived || is_drawn;
        let pool_tile = gpu.pool_tile(resource, tile)?.id();
        // Nothing aliases an untiled resource, so its colours matter only once they are copied to tiles.
        let Some(texel) = gpu[resource].is_tiled.then(|| gpu.solid_texel(resource, tile)).flatten() else {
            self.tiles.extend(is_derived.then_some(pool_tile));
            return None;
        };
        let was_hashed = self.tiles.remove(&pool_tile);
        (is_derived || was_hashed && !is_whole).then_some(texel)
    }

    pub fn forget_freed(&mut self, gpu: &Gpu) {
        if self.tiles.len() > self.prune_at {
            self.tiles.retain(|&tile| gpu.has_pool_tile(tile));
            self.prune_at = 2 * self.tiles.len();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.tiles.is_empty()
    }

    /// Summarises each cell. Cells that meet in one pool tile with different bytes keep them all, since
    /// only the texels that differ become undefined.
    pub fn summarise<'a>(
        &mut self,
        gpu: &Gpu,
        resource: ResourceId,
        located: &Located,
        data: &'a LaidOutData<'_>,
    ) -> impl Iterator<Item = Cell> + use<'a> {
        let tiling = gpu[resource].tiling();
        let rows = located.rows(tiling);
        let summaries: Vec<_> = rows.cells().map(|cell| summary_of(&gather(data, cell))).collect();
        let is_hash = |cell: &Cell| matches!(cell, Cell::Hash(_));
        let is_packed = spans(located, tiling).any(|(tile, _)| tiling.is_packed(tile));

        let mut by_page = BTreeMap::<_, Vec<_>>::new();
        for (nth, (tile, span)) in spans(located, tiling).enumerate() {
            if let Some(page) = gpu.pool_tile(resource, tile).filter(|_| !gpu.is_on_scratch(resource, tile)) {
                by_page.entry(page.id()).or_default().push((nth, tile, span));
            }
        }
        let mut is_exact = vec![false; summaries.len()];
        for (page, writes) in by_page {
            let (first, first_tile, first_span) = writes[0];
            if is_packed {
                // Cells and tiles do not line up here.
                if writes.iter().any(|&(_, tile, _)| tile != first_tile) {
                    is_exact.fill(true);
                }
            } else if writes
                .iter()
                .any(|&(nth, _, span)| (&summaries[nth], span) != (&summaries[first], first_span))
            {
                writes.iter().for_each(|&(nth, ..)| is_exact[nth] = true);
            }
            if is_packed || is_hash(&summaries[first]) {
                self.tiles.insert(page);
            }
        }
        rows.cells().zip(summaries).zip(is_exact).map(move |((cell, summary), is_exact)| {
            if is_exact && is_hash(&summary) { Cell::Bytes(gather(data, cell).into()) } else { summary }
        })
    }
}

impl Output {
    pub fn cells(&mut self, cells: impl Iterator<Item = Cell>) {
        let entries = joined(cells.map(|cell| (cell, 1))).map(|(cell, count)| match cell {
            Cell::Bytes(bytes) => format!("[\"{}\", {count}]", hex::encode(bytes)),
            Cell::Hash(hash) => format!("[\"#{hash:016x}\", {count}]"),
        });
        self.list("cells", entries);
    }
}
