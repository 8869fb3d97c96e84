//! A batch of taps as one access: a touch for each tile, and exact texels only where they matter.

use crate::{
    commands::execution::Execution,
    layout::Piece,
    report::{Result, RuleSet},
    rules::{Access, Role, Touch, broken_by_read, visible_bytes},
    sampling::{
        codec::Codec,
        filter::Reader,
        slots::{Slots, TileUse},
        taps::{Tap, Taps},
        tile_texels::TileTexels,
        view::Surface,
    },
    state::Gpu,
    tier1,
    tile_pool::TileView,
    types::{ResourceId, Span},
};

pub(crate) struct Batch<'a> {
    pub surface: Surface<'a>,
    pub codec: Codec,
    pub taps: Taps,
    pub slots: Slots,
    /// Once the batch is accepted: for each slot its contents, or `None` if it reads as zero or is not read,
    /// and whether it is mapped.
    pinned: Vec<(Option<TileView>, bool)>,
}

fn piece(tile: u32, span: Span) -> Piece {
    Piece { tile, span, row: 0, column: 0 }
}

impl<'a> Batch<'a> {
    pub(super) fn new(surface: Surface<'a>, codec: Codec, taps: Taps) -> Self {
        Self {
            slots: Slots::new(&taps, surface.tiling.total_tiles()),
            surface,
            codec,
            taps,
            pinned: Vec::new(),
        }
    }

    /// Has the batch judged and committed, and pins the tiles that it reads.
    pub(super) fn perform(&mut self, execution: &mut Execution<'_>, resource: ResourceId) -> Result<()> {
        let mut access =
            Access::new(execution.gpu, resource, Role::Read, self.pieces(execution.gpu, resource))?;
        access.possible = self.possible_tiles();
        execution.perform(&[&access], &[])?;

        let (gpu, tiled) = (&*execution.gpu, &execution.gpu[resource]);
        let seen = |&(tile, how): &(u32, TileUse)| {
            let is_mapped = tiled.page(tile).is_some();
            let is_read = how != TileUse::Possible && (is_mapped || !tier1::null_reads_zero(gpu.tier));
            (is_read.then(|| visible_bytes(gpu, tiled, tile)), is_mapped)
        };
        self.pinned = self.slots.tiles.iter().map(seen).collect();
        Ok(())
    }

    /// The tiles that only some hardware touches. A packed mip touches all of its tail.
    fn possible_tiles(&self) -> Vec<u32> {
        let (tiling, tiles) = (self.surface.tiling, &self.slots.tiles);
        let (standard, tail) = tiles.split_at(tiles.partition_point(|&(tile, _)| !tiling.is_packed(tile)));
        let is_possible = |&(_, how): &(u32, TileUse)| how != TileUse::Read;
        let mut possible: Vec<_> =
            standard.iter().filter(|slot| is_possible(slot)).map(|&(tile, _)| tile).collect();
        if !tail.is_empty() && tail.iter().all(is_possible) {
            possible.extend(tiling.tail_indices());
        }
        possible
    }

    /// Reads the pinned tiles. It needs no lock.
    pub fn read<T>(&self, read: impl FnOnce(&mut Reader<'_>, &[Tap]) -> T) -> T {
        let tiles: Vec<_> =
            self.pinned.iter().map(|(view, is_mapped)| TileTexels::new(view.as_ref(), *is_mapped)).collect();
        let pitch = self.surface.tiling.element.tile_pitch();
        read(&mut Reader::new(self.codec, pitch, &self.slots, &tiles), &self.taps.taps)
    }

    /// A tile whose every byte may be read is touched whole. In any other, the taps that stand for the rest
    /// are the first, and the first to break each rule.
    fn pieces(&self, gpu: &Gpu, resource: ResourceId) -> Vec<(u32, Piece)> {
        let (tiled, tiling) = (&gpu[resource], self.surface.tiling);
        let active = RuleSet::active(&gpu.levels(tiled));
        let broken = |subresource, piece: Piece, rules| {
            broken_by_read(gpu, tiled, &Touch { piece, subresource, entry: tiled.entry(piece.tile) }, rules)
        };
        // For each slot that has faulty bytes: the rules that no tap has broken yet, and whether it has a tap.
        let (mut pieces, mut suspects) = (Vec::new(), Vec::new());
        for (slot, &(tile, _)) in
            self.slots.tiles.iter().enumerate().filter(|(_, (_, how))| *how == TileUse::Read)
        {
            let whole = (tiling.subresource_of(tile), piece(tile, Span::WHOLE));
            let rules = broken(whole.0, whole.1, active);
            if rules.is_empty() {
                pieces.push(whole);
            } else {
                suspects.resize(self.slots.tiles.len(), (RuleSet::default(), true));
                suspects[slot] = (rules, false);
            }
        }
        if suspects.is_empty() {
            return pieces;
        }
        for tap in self.taps.taps.iter().filter(|tap| !tap.optional) {
            let suspect = suspects.get_mut(self.slots.of(tap.tile));
            let Some((unbroken, has_tap)) = suspect.filter(|(unbroken, _)| !unbroken.is_empty()) else {
                continue;
            };
            let read = (
                self.surface.subresource_of(tap),
                piece(tap.tile, tap.span(self.codec.bytes as u32, tiling)),
            );
            let rules = broken(read.0, read.1, *unbroken);
            if !std::mem::replace(has_tap, true) || !rules.is_empty() {
                *unbroken = *unbroken - rules;
                pieces.push(read);
            }
        }
        pieces.sort_by_key(|(_, piece)| piece.tile);
        pieces
    }
}
