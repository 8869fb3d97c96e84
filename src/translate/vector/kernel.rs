//! Translation of a vector of queries, in two steps: arithmetic finds each lane's tile and offset,
//! and plain loads then fetch the tiles' entries.
//!
//! The loads run a few vectors behind the arithmetic, so that neither waits for the other. On Zen 5
//! this takes under three quarters of the time of the gather instructions.

use std::array;

use super::lanes::{Lanes, lane_of, pair};
use crate::{
    Fault, Texel, Tiling, Translation,
    translate::{
        geometry::{Geometry, Level, Shifts},
        table::Table,
    },
};

/// How many vectors the loads lag behind the arithmetic.
const LAG: usize = 8;
/// Enough fraction bits to divide any subresource by any number of mips exactly.
const RECIPROCAL_BITS: u32 = 19;

type PerMip = [u32; 16];

/// The greatest value of each field of a texel, in the halves of the texel's own layout.
#[derive(Debug)]
struct Limits {
    low: PerMip,
    high: PerMip,
}

impl Limits {
    /// How far each field is past its limit, and whether any is.
    #[inline(always)]
    fn excess<const N: usize, V: Lanes<N>>(&self, mip: V, low: V, high: V) -> (V, V, bool) {
        let (low, high) = (low.excess(mip.pick(&self.low)), high.excess(mip.pick(&self.high)));
        (low, high, low.any(high))
    }
}

/// A resource's geometry as tables of 16, each of which fits a register or two.
#[derive(Debug)]
#[repr(C, align(64))]
pub(in crate::translate) struct Plan {
    last: Limits,
    /// Passed also by a texel that is packed, or not of sample 0.
    last_plain: Limits,
    first: PerMip,
    pitch: PerMip,
    /// The bits that the low and the high four bits of an element's column or row add to an offset.
    /// The first table carries `null` as well.
    column_bits: [[u32; 16]; 2],
    row_bits: [[u32; 16]; 2],
    sample_bits: [u32; 16],
    shifts: Shifts,
    mips: u32,
    mips_reciprocal: u32,
    standard_subresources: u32,
    tiles_per_slice: u32,
    is_array: bool,
    last_byte: u64,
}

impl Plan {
    pub fn new(tiling: &Tiling, geometry: &Geometry) -> Self {
        let per_mip =
            |field: &dyn Fn(&Level) -> u32| array::from_fn(|mip| geometry.levels.get(mip).map_or(0, field));
        let limits = |subresources: u32, samples: u32| Limits {
            low: per_mip(&|level| subresources.saturating_sub(1) | level.last.x() << 16),
            high: per_mip(&|level| level.last.y() | (samples - 1) << 16),
        };
        let swizzle = tiling.swizzle;
        Self {
            last: limits(tiling.subresource_count(), tiling.element.samples),
            last_plain: limits(geometry.standard_subresources, 1),
            first: per_mip(&|level| level.first),
            pitch: per_mip(&|level| level.pitch),
            column_bits: [(0, geometry.null), (4, 0)]
                .map(|(shift, null)| array::from_fn(|x| swizzle.offset((x as u32) << shift, 0, 0) ^ null)),
            row_bits: [0, 4].map(|shift| array::from_fn(|y| swizzle.offset(0, (y as u32) << shift, 0))),
            sample_bits: array::from_fn(|sample| swizzle.offset(0, 0, sample as u32)),
            shifts: geometry.shifts,

            mips: tiling.mip_levels(),
            mips_reciprocal: (1u32 << RECIPROCAL_BITS).div_ceil(tiling.mip_levels()),
            standard_subresources: geometry.standard_subresources,
            tiles_per_slice: tiling.tiles_per_slice,
            is_array: tiling.slices > 1,
            last_byte: geometry.buffer_bytes.saturating_sub(1),
        }
    }
}

/// A texel or a buffer offset.
///
/// # Safety
///
/// The type is 8 bytes with no padding, since vectors are loaded straight from arrays of it.
pub(in crate::translate) unsafe trait Query: Sized {
    fn translate<const N: usize>(
        cpu: impl Lanes<N>,
        plan: &Plan,
        table: &Table,
        queries: &[Self],
        results: &mut [Translation],
    ) -> usize;
}

// SAFETY: an array of 8 bytes.
unsafe impl Query for Texel {
    #[inline(always)]
    fn translate<const N: usize>(
        cpu: impl Lanes<N>,
        plan: &Plan,
        table: &Table,
        texels: &[Self],
        results: &mut [Translation],
    ) -> usize {
        if plan.is_array {
            run(cpu, Texels::<true>(plan), table, texels, results)
        } else {
            run(cpu, Texels::<false>(plan), table, texels, results)
        }
    }
}

// SAFETY: an integer of 8 bytes.
unsafe impl Query for u64 {
    #[inline(always)]
    fn translate<const N: usize>(
        cpu: impl Lanes<N>,
        plan: &Plan,
        table: &Table,
        offsets: &[Self],
        results: &mut [Translation],
    ) -> usize {
        run(cpu, Bytes(plan), table, offsets, results)
    }
}

/// The arithmetic step. It is a trait because a closure would not be compiled for the caller's CPU.
trait Locate {
    /// From the halves of the queries, each lane's tile and what to XOR with that tile's entry: the
    /// offset and `null`. A lane that is out of bounds gets a tile past the last, and its fault.
    fn locate<const N: usize, V: Lanes<N>>(&self, low: V, high: V, null: V) -> (V, V);
}

struct Texels<'a, const IS_ARRAY: bool>(&'a Plan);

impl<const IS_ARRAY: bool> Locate for Texels<'_, IS_ARRAY> {
    #[inline(always)]
    fn locate<const N: usize, V: Lanes<N>>(&self, low: V, high: V, null: V) -> (V, V) {
        let (cpu, plan, shifts) = (low, self.0, &self.0.shifts);
        let (subresource, (y, sample)) = (halves(low).0, halves(high));

        let (mut mip, mut slice_start) = (low, cpu.splat(0));
        if IS_ARRAY {
            let slice = subresource.mul(cpu.splat(plan.mips_reciprocal)).shr(cpu.splat(RECIPROCAL_BITS));
            mip = subresource.sub(slice.mul(cpu.splat(plan.mips)));
            slice_start = slice.mul(cpu.splat(plan.tiles_per_slice));
        }
        let (first, pitch) = (mip.pick(&plan.first).add(slice_start), mip.pick(&plan.pitch));
        let (column, row) = (low.shr(cpu.splat(16 + shifts.block)), y.shr(cpu.splat(shifts.block)));
        let mut tile = y
            .shr(cpu.splat(shifts.tile_height))
            .mul(pitch)
            .add(low.shr(cpu.splat(16 + shifts.tile_width)))
            .add(first);
        let mut bits = deposit(column, &plan.column_bits).xor(deposit(row, &plan.row_bits));

        if plan.standard_subresources > 0 && !plan.last_plain.excess(mip, low, high).2 {
            return (tile, bits);
        }

        // Some lane is multisampled, packed or out of bounds.
        let last_standard = cpu.splat(plan.standard_subresources.wrapping_sub(1));
        let element = first.add(row.mul(pitch)).add(column);
        let byte =
            element.shl(cpu.splat(shifts.element_bytes)).xor(sample.shl(cpu.splat(shifts.sample_bytes)));
        tile = subresource.if_above(last_standard, element.shr(cpu.splat(16 - shifts.element_bytes)), tile);
        bits = subresource.if_above(
            last_standard,
            halves(byte).0.xor(null),
            bits.xor(sample.pick(&plan.sample_bits)),
        );

        let excess = plan.last.excess(mip, low, high);
        if !excess.2 {
            return (tile, bits);
        }
        let ((subresource, x), (y, sample)) = (halves(excess.0), halves(excess.1));
        let (zero, mut fault) = (cpu.splat(0), cpu.splat(0));
        for (excess, cause) in [
            (sample, Fault::SampleOutOfBounds),
            (y, Fault::YOutOfBounds),
            (x, Fault::XOutOfBounds),
            (subresource, Fault::SubresourceOutOfBounds),
        ] {
            fault = excess.if_above(zero, cpu.splat(cause.to_bits()), fault);
        }
        (fault.if_above(zero, cpu.splat(u32::MAX), tile), fault.if_above(zero, fault, bits))
    }
}

struct Bytes<'a>(&'a Plan);

impl Locate for Bytes<'_> {
    #[inline(always)]
    fn locate<const N: usize, V: Lanes<N>>(&self, low: V, high: V, null: V) -> (V, V) {
        let (cpu, last_byte) = (low, self.0.last_byte);
        let (last_tile, last_offset) =
            (cpu.splat((last_byte >> 16) as u32), cpu.splat(last_byte as u32 & 0xffff));
        // No buffer nears 2^46 bytes, and below that a tile is a positive number.
        let (offset, tile_low) = halves(low);
        let tile = high.min(cpu.splat(1 << 14)).shl(cpu.splat(16)).add(tile_low);
        let reach = offset.if_above(last_offset, tile.add(cpu.splat(1)), tile);
        (
            reach.if_above(last_tile, cpu.splat(u32::MAX), tile),
            reach.if_above(last_tile, cpu.splat(Fault::OffsetOutOfBounds.to_bits()), offset.xor(null)),
        )
    }
}

/// The low and the high 16 bits.
#[inline(always)]
fn halves<const N: usize, V: Lanes<N>>(lanes: V) -> (V, V) {
    (lanes.and(lanes.splat(0xffff)), lanes.shr(lanes.splat(16)))
}

#[inline(always)]
fn deposit<const N: usize, V: Lanes<N>>(value: V, [low, high]: &[[u32; 16]; 2]) -> V {
    value.pick(low).xor(value.shr(value.splat(4)).pick(high))
}

/// A vector between the two steps.
#[derive(Clone, Copy)]
struct Located<V> {
    /// Each is at most the index of the last entry.
    tiles: V,
    bits: V,
}

struct Pipeline<'a, V, L> {
    step: L,
    entries: &'a [u64],
    last_entry: V,
    null: V,
}

impl<V, L: Locate> Pipeline<'_, V, L> {
    #[inline(always)]
    fn start<const N: usize>(&self, queries: &[impl Query; N]) -> Located<V>
    where
        V: Lanes<N>,
    {
        let (low, high) = self.null.load(queries);
        let (tiles, bits) = self.step.locate(low, high, self.null);
        Located { tiles: tiles.min(self.last_entry), bits }
    }

    #[inline(always)]
    fn finish<const N: usize>(&self, located: &Located<V>, results: &mut [Translation; N])
    where
        V: Lanes<N>,
    {
        let tiles = (&raw const located.tiles).cast::<u32>();
        // SAFETY: `tiles` has `N` lanes, and each was clamped to the last entry. The read is
        // volatile so that it stays a load, which is cheaper than extracting the lane.
        let entry = |query| unsafe {
            self.entries
                .as_ptr()
                .cast::<f64>()
                .add(tiles.add(lane_of::<N>(query)).read_volatile() as usize)
                .read()
        };
        located.bits.store(|query| pair(entry(query), entry(query + 1)), results);
    }
}

#[inline(always)]
fn run<const N: usize, V: Lanes<N>, Q: Query>(
    cpu: V,
    step: impl Locate,
    table: &Table,
    queries: &[Q],
    results: &mut [Translation],
) -> usize {
    let (queries, results) = (queries.as_chunks::<N>().0, results.as_chunks_mut::<N>().0);
    let (vectors, entries) = (queries.len().min(results.len()), table.entries());
    let Some(last_entry) = entries.len().checked_sub(1) else { return 0 };
    let pipeline = Pipeline {
        step,
        entries,
        last_entry: cpu.splat(last_entry as u32),
        null: cpu.splat(table.null().to_bits()),
    };

    let lag = LAG.min(vectors);
    let mut in_flight = [Located { tiles: cpu.splat(0), bits: cpu }; LAG];
    for (slot, queries) in in_flight.iter_mut().zip(&queries[..lag]) {
        *slot = pipeline.start(queries);
    }
    for (nth, (queries, results)) in queries[lag..vectors].iter().zip(&mut *results).enumerate() {
        let slot = &mut in_flight[nth % LAG];
        pipeline.finish(slot, results);
        *slot = pipeline.start(queries);
    }
    for nth in vectors - lag..vectors {
        pipeline.finish(&in_flight[nth % LAG], &mut results[nth]);
    }
    vectors * N
}
