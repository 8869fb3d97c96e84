//! The line of a report that says how a sample came to the tile at fault.

use crate::{
    report::{Detail, Report, Rule},
    sampling::{
        Filter, Load, Sample, SampleKind, Sampler,
        entries::{Entries, EntryList},
        plan::SamplerPlan,
        taps::{BORDER, Tap, Taps},
        touched::{TileUse, TouchedTiles},
        view::Surface,
    },
    types::TileCoord,
};

/// Which entry of a batch reached a report's tile, and how.
#[cold]
pub(super) fn explain(report: &Report, entries: &Entries<'_>, tiles: &TouchedTiles) -> Option<String> {
    if let Detail::SampleOutside(_) = report.finding.detail {
        let (index, load) = entries.load_of_missing_sample()?;
        return Some(describe_load(load, index, entries.len()));
    }
    let (tile, is_certain) = (report.finding.tile?, report.rule() != Rule::PossibleNullAccess);
    let index = entry_at_fault(report, tile, entries, tiles)?;
    match &entries.list {
        EntryList::Samples(plan, samples) => {
            let (footprint, route) = footprint_and_route(plan, &samples[index], tile, is_certain)?;
            Some(format!("the {footprint} {route}{}", number_in_batch(index, samples.len())))
        }
        EntryList::Loads(_, loads) => Some(describe_load(&loads[index], index, loads.len())),
    }
}

/// What a sample's footprint is, and how it comes to a tile.
pub(crate) fn footprint_and_route(
    plan: &SamplerPlan<'_>,
    sample: &Sample,
    tile: u32,
    is_certain: bool,
) -> Option<(String, String)> {
    let taps = plan.taps(sample).ok()?;
    let reads = Reads { surface: &plan.surface, taps: &taps.taps };
    Some((describe(&plan.sampler, sample, reads.mip_count()), reads.route(tile, is_certain)))
}

/// The first entry that has a tap at fault, or else the first that may touch the tile.
fn entry_at_fault(report: &Report, tile: u32, entries: &Entries<'_>, tiles: &TouchedTiles) -> Option<usize> {
    let (tiling, is_certain) = (entries.surface().tiling, report.rule() != Rule::PossibleNullAccess);
    let is_the_tile = |other: u32| other == tile || tiling.is_packed(other) && tiling.is_packed(tile);
    let is_at_fault = |tap: &Tap| {
        let holds_texel = |subresource, x, y| {
            let (span, block) = (tap.span(entries.codec.bytes as u32, tiling), tiling.element.block);
            let element = tiling.element_at(subresource, x / u64::from(block), y / block);
            element.is_some_and(|(_, at)| {
                span.ranges().any(|range| range.start < at + tiling.element.bytes() && at < range.end)
            })
        };
        match report.finding.detail {
            _ if tap.optional && is_certain && report.rule() != Rule::DummyRead => false,
            Detail::Undefined { subresource, x, y, .. } => tap.tile == tile && holds_texel(subresource, x, y),
            _ => is_the_tile(tap.tile),
        }
    };
    let ((first, how), mut taps) = (tiles.history(is_the_tile)?, Taps::default());
    (first as usize..entries.len()).find(|&index| {
        entries.find_taps(index, &mut taps).is_ok()
            && match how {
                TileUse::Possible => !is_certain && taps.possible.iter().copied().any(is_the_tile),
                TileUse::Optional | TileUse::Read => taps.taps.iter().any(is_at_fault),
            }
    })
}

/// The taps of one sample.
struct Reads<'a> {
    surface: &'a Surface<'a>,
    taps: &'a [Tap],
}

impl Reads<'_> {
    fn read_taps(&self) -> impl Iterator<Item = &Tap> {
        self.taps.iter().filter(|tap| tap.tile != BORDER && !tap.optional)
    }

    fn mip_of(&self, tap: &Tap) -> u32 {
        self.surface.subresource_of(tap) % self.surface.tiling.mip_levels()
    }

    fn mip_count(&self) -> u32 {
        self.read_taps().fold(0u32, |mips, tap| mips | 1 << self.mip_of(tap)).count_ones()
    }

    /// How a sample comes to a tile from the one that has most of its weight.
    fn route(&self, tile: u32, is_certain: bool) -> String {
        let tiling = self.surface.tiling;
        let (subresource, mips) = (tiling.subresource_of(tile), tiling.mip_levels());
        let is_elsewhere =
            |tap: &&Tap| tap.tile != tile && !(tiling.is_packed(tap.tile) && tiling.is_packed(tile));
        let rank = |tap: &&Tap| (self.mip_of(tap) == subresource % mips, tap.weight.to_bits());
        let Some(from) = self.read_taps().filter(is_elsewhere).max_by_key(rank) else {
            return if is_certain { "lies in it" } else { "comes within reach of it" }.into();
        };
        let TileCoord { x, y, subresource: other, .. } = tiling.tile_coord(from.tile).unwrap_or_default();
        match (is_certain, self.mip_of(from)) {
            (true, mip) if mip != subresource % mips => format!("blends it with mip {mip}"),
            // Only at a cube's edge can hardware's LOD be more than a whole mip finer.
            (false, mip) if self.read_taps().all(|tap| self.mip_of(tap) > subresource % mips + 1) => {
                format!(
                    "reads mip {mip}, and may take any finer one, as its gradients cross an edge of the cube"
                )
            }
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

fn number_in_batch(index: usize, length: usize) -> String {
    if length > 1 { format!(" (number {index} of the batch)") } else { String::new() }
}

fn describe_load(load: &Load, index: usize, length: usize) -> String {
    let [x, y] = load.position;
    format!("the load is at ({x}, {y}){}", number_in_batch(index, length))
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
