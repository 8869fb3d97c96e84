//! A batch of taps as one access: a touch for each tile, and exact texels only where they matter.

use super::sample::ViewCall;
use crate::{
    commands::Engine,
    layout::Piece,
    report::{Error, Level, Result, Rule},
    rules::{self, Access, Role, Touch},
    sampling::{
        codec::Codec,
        slots::{Slots, Use},
        taps::Taps,
        view::Surface,
    },
    state::Gpu,
    tier1,
    tile_pool::TileView,
    types::{ResourceId, Span},
};

pub(super) struct Batch<'a> {
    pub surface: Surface<'a>,
    pub codec: Codec,
    pub taps: Taps,
    pub slots: Slots,
}

fn piece(tile: u32, span: Span) -> Piece {
    Piece { tile, span, row: 0, column: 0 }
}

/// What a read sees of a whole tile.
pub(super) fn view_of(engine: &Engine<'_>, resource: ResourceId, tile: u32) -> TileView {
    engine.view(
        resource,
        &Touch { piece: piece(tile, Span::WHOLE), subresource: 0, entry: engine.gpu[resource].entry(tile) },
    )
}

impl<'a> Batch<'a> {
    pub fn new(surface: Surface<'a>, codec: Codec, taps: Taps) -> Self {
        Self { slots: Slots::new(&taps, surface.tiling.total_tiles()), surface, codec, taps }
    }

    /// Has the batch judged and committed. For each slot, returns its contents, or `None` if it reads
    /// as zero or is not read, and whether it is mapped.
    pub fn perform(
        &self,
        engine: &mut Engine<'_>,
        resource: ResourceId,
        call: ViewCall<'_>,
    ) -> Result<Vec<(Option<TileView>, bool)>> {
        let mut access = Access::new(engine.gpu, resource, Role::Read, self.pieces(engine.gpu, resource))?;
        access.possible =
            self.slots.tiles.iter().filter(|&&(_, how)| how != Use::Read).map(|&(tile, _)| tile).collect();
        let mut result = engine.perform(Some(&access), None);
        let error = if let Err(Error::Rule(report)) = &mut result { Some(&mut **report) } else { None };
        for report in engine.warnings.iter_mut().chain(error) {
            report.context = self.explain(report, call);
        }
        result?;

        let (tiled, null_is_zero) = (&engine.gpu[resource], tier1::null_reads_zero(engine.gpu.tier));
        let seen = |&(tile, how): &(u32, Use)| {
            let is_mapped = { tiled.entry(tile).page }.is_some();
            (
                (how != Use::Possible && (is_mapped || !null_is_zero))
                    .then(|| view_of(engine, resource, tile)),
                is_mapped,
            )
        };
        Ok(self.slots.tiles.iter().map(seen).collect())
    }

    /// A tile in which any bytes get the same verdict is touched whole. In any other, the taps that
    /// stand for the rest are the first, and the first to meet each kind of fault.
    fn pieces(&self, gpu: &Gpu, resource: ResourceId) -> Vec<(u32, Piece)> {
        const TOUCHED: u8 = 0x80;
        let (tiled, tiling) = (&gpu[resource], self.surface.tiling);
        let recycling = gpu.levels(tiled)[Rule::RecycledTileRead] != Level::Off;
        let faults = |tile: u32, span| {
            { tiled.entry(tile).page }
                .map_or(0, |page| rules::faults_in_bytes(&gpu.memory[page], tiled, tile, span, recycling))
        };
        let (mut pieces, mut still_to_meet) = (Vec::new(), vec![0; self.slots.tiles.len()]);
        for (slot, &(tile, _)) in
            self.slots.tiles.iter().enumerate().filter(|(_, (_, how))| *how == Use::Read)
        {
            match faults(tile, Span::WHOLE) {
                0 => pieces.push((tiling.subresource_of(tile), piece(tile, Span::WHOLE))),
                faults => still_to_meet[slot] = faults | TOUCHED,
            }
        }
        if still_to_meet.iter().any(|&faults| faults != 0) {
            for tap in self.taps.taps.iter().filter(|tap| !tap.optional) {
                let Some(open) = still_to_meet.get_mut(self.slots.of(tap.tile)).filter(|open| **open != 0)
                else {
                    continue;
                };
                let span = tap.span(self.codec.bytes as u32, tiling);
                let met = *open & (faults(tap.tile, span) | TOUCHED);
                if met != 0 {
                    *open &= !met;
                    pieces.push((self.surface.subresource_of(tap), piece(tap.tile, span)));
                }
            }
            pieces.sort_by_key(|(_, piece)| piece.tile);
        }
        pieces
    }
}
