//! What the rules need of a write's bytes: whether they are zero, one colour, or equal to other bytes.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Recorder,
    bytes::{Destination, gather, joined},
    calls::coordinate,
    line::{Output, Quoted},
};
use crate::{
    device::{Command, JournalEntry, Resource, ViewCall},
    layout::LaidOutData,
    state::Gpu,
    tile_pool::Page,
    types::{Cell, Fill, PoolTile},
};

/// The pool tiles in which a replay may have stand-in bytes.
#[derive(Default)]
pub(super) struct Hashed(BTreeSet<PoolTile>);

fn page_of<'a>(gpu: &'a Gpu, resource: &Resource, tile: u32) -> Option<&'a Page> {
    { gpu[resource.id()].entry(tile).page }.map(|page| &gpu.memory[page])
}

fn summary_of(bytes: &[u8]) -> Cell {
    if let Some(period) = Fill::period_of(bytes) {
        return Cell::Bytes(bytes[..period].into());
    }
    let (words, rest) = bytes.as_chunks();
    let words = words.iter().map(|&word| u64::from_le_bytes(word));
    Cell::Hash(Fill::key(words.chain(rest.iter().map(|&byte| byte.into()))))
}

impl Hashed {
    /// Summarises each cell. Cells that meet in one pool tile with different bytes keep them all, since
    /// only the texels that differ become undefined.
    pub fn summarise<'a>(
        &mut self,
        entry: &JournalEntry<'_>,
        destination: &Destination<'_>,
        supply: &'a LaidOutData<'_>,
    ) -> impl Iterator<Item = Cell> + use<'a> {
        let (rows, resource) = (destination.rows(), destination.resource);
        let summaries: Vec<_> = rows.cells().map(|cell| summary_of(&gather(supply, cell))).collect();
        let is_hash = |cell: &Cell| matches!(cell, Cell::Hash(_));
        let is_packed = destination.spans().any(|(tile, _)| resource.tiling().is_packed(tile));

        let mut by_page = BTreeMap::<_, Vec<_>>::new();
        for (nth, (tile, span)) in destination.spans().enumerate() {
            if let Some(page) = page_of(entry.gpu, resource, tile).filter(|page| !page.is_scratch) {
                by_page.entry(page.name.id()).or_default().push((nth, tile, span));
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
                self.0.insert(page);
            }
        }
        rows.cells().zip(summaries).zip(is_exact).map(move |((cell, summary), is_exact)| {
            if is_exact && is_hash(&summary) { Cell::Bytes(gather(supply, cell).into()) } else { summary }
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

impl Recorder {
    /// A write to part of a tile, a copy or a mip generation can leave one colour where a replay would
    /// have stand-in bytes. Other layouts may then read the tile, so a `solid` line says so.
    pub(super) fn note_solid_tiles(&mut self, entry: &JournalEntry<'_>) {
        let Some(Hashed(hashed)) =
            self.hashed.as_mut().filter(|hashed| !hashed.0.is_empty() && entry.outcome.is_ok())
        else {
            return;
        };
        let destination = Destination::of(entry.command);
        let all_of =
            |resource: &Resource| entry.gpu[resource.id()].all_mapped().map(|(tile, _)| (tile, false));
        let (resource, tiles, derives): (_, Box<dyn Iterator<Item = _>>, _) =
            match (entry.command, &destination) {
                (command, Some(destination)) => (
                    destination.resource,
                    Box::new(destination.spans().map(|(tile, span)| (tile, span.is_whole()))),
                    matches!(command, Command::CopySubresourceRegion { .. }),
                ),
                (&Command::CopyResource { destination, .. }, _) => {
                    (destination, Box::new(all_of(destination)), true)
                }
                (&Command::OnView { view, call: ViewCall::GenerateMips }, _) => {
                    (view.resource, Box::new(all_of(view.resource)), true)
                }
                _ => return,
            };
        let tiling = resource.tiling();
        for (tile, is_whole) in tiles {
            let Some(page) = page_of(entry.gpu, resource, tile) else { continue };
            let texel_bytes = tiling.element.sample_bytes;
            match page
                .used
                .as_ref()
                .map(|used| &used.contents)
                .filter(|contents| contents.is_solid(texel_bytes))
            {
                None if derives => _ = hashed.insert(page.name.id()),
                None => {}
                Some(contents) => {
                    let was_hashed = hashed.remove(&page.name.id());
                    if derives || was_hashed && !is_whole {
                        let mut texel = vec![0; texel_bytes as usize];
                        contents.read(0, &mut texel);
                        let line = self.out.line.field("call", Quoted("solid"));
                        line.field("resource", self.ids.resource(resource))
                            .optional("at", tiling.tile_coord(tile).map(coordinate))
                            .field("data", Quoted(&hex::encode(texel)));
                        self.out.end_line();
                    }
                }
            }
        }
    }
}
