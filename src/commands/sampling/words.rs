//! The line of a report that says how a sample came to the tile at fault.

use super::{batch::Batch, call::ViewCall};
use crate::{
    report::{Detail, Error, Report, Result, Rule},
    sampling::{
        Filter, Load, Sample, SampleKind, Sampler,
        taps::{BORDER, Tap},
    },
    types::TileCoord,
};

impl Batch<'_> {
    /// Adds that line to the call's error or warnings.
    pub(super) fn explain_reports(
        &self,
        mut result: Result<()>,
        warnings: &mut [Report],
        call: &ViewCall<'_>,
    ) -> Result<()> {
        let error = if let Err(Error::Rule(report)) = &mut result { Some(&mut **report) } else { None };
        warnings.iter_mut().chain(error).for_each(|report| report.context = self.explain(report, call));
        result
    }

    /// Which sample of the batch reached a report's tile, and how.
    #[cold]
    fn explain(&self, report: &Report, call: &ViewCall<'_>) -> Option<String> {
        if let (Detail::SampleOutside(_), ViewCall::Load { loads, .. }) = (&report.finding.detail, call) {
            return Some(describe_load(loads, self.taps.load_of_missing_sample?));
        }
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
                Detail::Undefined { subresource, x, y, .. } => {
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
        match call {
            ViewCall::Sample { sampler, samples, .. } => {
                let footprint = describe(sampler, &samples[index as usize], self.mip_count(index));
                Some(format!(
                    "the {footprint} {}{}",
                    self.route(index, tile, is_certain),
                    number_in_batch(index, samples.len())
                ))
            }
            ViewCall::Load { loads, .. } => Some(describe_load(loads, index)),
            ViewCall::GenerateMips
            | ViewCall::SetResourceMinLod(_)
            | ViewCall::ProveResidency { .. }
            | ViewCall::FinestSafeMap { .. } => None,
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
            // Only at a cube's edge can hardware's LOD be more than a whole mip finer.
            (false, mip) if self.read_taps(sample).all(|tap| self.mip_of(tap) > subresource % mips + 1) => {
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

fn number_in_batch(index: u32, length: usize) -> String {
    if length > 1 { format!(" (number {index} of the batch)") } else { String::new() }
}

fn describe_load(loads: &[Load], index: u32) -> String {
    let [x, y] = loads[index as usize].position;
    format!("the load is at ({x}, {y}){}", number_in_batch(index, loads.len()))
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
