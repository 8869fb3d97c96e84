//! A batch of taps as one access: a touch for each tile, and exact texels only where they matter.

use super::sample::ViewCall;
use crate::{
    Error, Filter, Level, Report, ResourceId, Result, Rule, Sample, SampleKind, Sampler, TileCoord,
    access::{Access, Role, Touch},
    contents::TileView,
    engine::Engine,
    gpu::Gpu,
    hazards,
    pieces::{Piece, Span},
    sampling::{
        codec::Codec,
        slots::{Slots, Use},
        taps::{BORDER, Tap, Taps},
        view::Surface,
    },
    tier1,
};

pub(super) struct Batch<'a> {
    surface: Surface<'a>,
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
                .map_or(0, |page| hazards::faults_in_bytes(&gpu.memory[page], tiled, tile, span, recycling))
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

    /// Which sample of the batch reached a report's tile, and how.
    #[cold]
    fn explain(&self, report: &Report, call: ViewCall<'_>) -> Option<String> {
        let (tile, tiling) = (report.finding.tile?, self.surface.tiling);
        let is_certain = report.rule() != Rule::PossibleNullAccess;
        let is_at_fault = |tap: &&Tap| {
            let holds_texel = |subresource, x, y| {
                let (span, block) = (tap.span(self.codec.bytes as u32, tiling), tiling.element.block);
                let element = tiling.element_at(subresource, x / u64::from(block), y / block);
                element.is_some_and(|(_, at)| {
                    span.ranges().any(|range| range.start < at + tiling.element.bytes() && at < range.end)
                })
            };
            match report.finding.detail {
                _ if tap.optional && is_certain => false,
                crate::report::Detail::Undefined { subresource, x, y, .. } => {
                    tap.tile == tile && holds_texel(subresource, x, y)
                }
                _ => tap.tile == tile || tiling.is_packed(tap.tile) && tiling.is_packed(tile),
            }
        };
        let possibly = || self.taps.possible.iter().find(|possible| !is_certain && possible.tile == tile);
        let index = self
            .taps
            .taps
            .iter()
            .find(is_at_fault)
            .map(|tap| tap.sample)
            .or_else(|| Some(possibly()?.sample))?;
        let nth = |length: usize| {
            if length > 1 { format!(" (number {index} of the batch)") } else { String::new() }
        };
        match call {
            ViewCall::Sample { sampler, samples, .. } => {
                let footprint = describe(sampler, &samples[index as usize], self.mip_count(index));
                Some(format!("the {footprint} {}{}", self.route(index, tile, is_certain), nth(samples.len())))
            }
            ViewCall::Load { loads, .. } => {
                let [x, y] = loads[index as usize].position;
                Some(format!("the load is at ({x}, {y}){}", nth(loads.len())))
            }
            _ => None,
        }
    }

    fn read_taps(&self, sample: u32) -> impl Iterator<Item = &Tap> {
        self.taps.of_sample(sample).iter().filter(|tap| tap.tile != BORDER && !tap.optional)
    }

    fn mip_of(&self, tap: &Tap) -> u32 {
        self.surface.subresource_of(tap) % self.surface.tiling.mip_levels()
    }

    fn mip_count(&self, sample: u32) -> u32 {
        self.read_taps(sample).fold(0u32, |mips, tap| mips | 1 << self.mip_of(tap)).count_ones()
    }

    /// How a sample comes to a tile from the one that has most of its weight.
    fn route(&self, sample: u32, tile: u32, is_certain: bool) -> String {
        let tiling = self.surface.tiling;
        let (subresource, mips) = (tiling.subresource_of(tile), tiling.mip_levels());
        let is_elsewhere =
            |tap: &&Tap| tap.tile != tile && !(tiling.is_packed(tap.tile) && tiling.is_packed(tile));
        let rank = |tap: &&Tap| (self.mip_of(tap) == subresource % mips, tap.weight.to_bits());
        let Some(from) = self.read_taps(sample).filter(is_elsewhere).max_by_key(rank) else {
            return if is_certain { "lies in it" } else { "comes within reach of it" }.into();
        };
        let TileCoord { x, y, subresource: other, .. } = tiling.tile_coord(from.tile).unwrap_or_default();
        match (is_certain, self.mip_of(from)) {
            (true, mip) if mip != subresource % mips => format!("blends it with mip {mip}"),
            (false, mip) if mip != subresource % mips => {
                format!("reads mip {mip}, and may touch this one too")
            }
            _ => {
                let verb = if is_certain { "crosses" } else { "may cross" };
                let face =
                    if other == subresource { String::new() } else { format!(" of slice {}", other / mips) };
                format!("{verb} over from tile ({x}, {y}){face}")
            }
        }
    }
}

/// `bilinear footprint at uv (0.0938, 0.2344)`.
fn describe(sampler: &Sampler, sample: &Sample, mips: u32) -> String {
    let filter = match (sample.kind, sampler.min_filter, sampler.mag_filter) {
        (SampleKind::Gather(_), ..) => "gather's",
        (SampleKind::Grad(_), ..) if sampler.is_anisotropic() => "anisotropic",
        (_, Filter::Point, Filter::Point) if !sampler.is_anisotropic() => "point",
        (_, min, mag) if min != mag && !sampler.is_anisotropic() => "filter's",
        _ if mips > 1 => "trilinear",
        _ => "bilinear",
    };
    match sample.position {
        [x, y, z] if sample.is_cube => format!("{filter} footprint in direction ({x:.4}, {y:.4}, {z:.4})"),
        [u, v, _] => format!("{filter} footprint at uv ({u:.4}, {v:.4})"),
    }
}
