//! The arithmetic step: from a vector of texels or offsets to each lane's tile and offset.

use super::{
    lane_geometry::{LaneGeometry, LastTexel, RECIPROCAL_BITS},
    lanes::Lanes,
};
use crate::translate::{address::Fault, hint::unlikely};

/// A vector of [`Location`](crate::translate::geometry::Location)s. A lane that is out of bounds has a tile
/// past the last, and its fault for bits.
#[derive(Clone, Copy)]
pub(super) struct Locations<V> {
    pub tiles: V,
    pub bits: V,
}

/// This is a trait because a closure would not be compiled for the caller's CPU.
pub(super) trait Locate {
    /// `low` and `high` are the halves of the queries.
    fn locate<const N: usize, V: Lanes<N>>(&self, low: V, high: V) -> Locations<V>;
}

pub(super) struct Texels<'a, const IS_ARRAY: bool>(pub &'a LaneGeometry);

impl<const IS_ARRAY: bool> Locate for Texels<'_, IS_ARRAY> {
    #[inline(always)]
    fn locate<const N: usize, V: Lanes<N>>(&self, low: V, high: V) -> Locations<V> {
        let (cpu, plan, shifts) = (low, self.0, &self.0.shifts);
        let (subresource, (y, sample)) = (halves(low).0, halves(high));

        // Tables see only the low four bits, so `low` can stand for the mip as it is.
        let (mut mip, mut slice_start) = (low, cpu.splat(0));
        if IS_ARRAY {
            let slice = shr(subresource.mul(cpu.splat(plan.mips_reciprocal)), RECIPROCAL_BITS);
            mip = subresource.sub(slice.mul(cpu.splat(plan.mips)));
            slice_start = slice.mul(cpu.splat(plan.tiles_per_slice));
        }
        let (first, pitch) = (mip.pick(&plan.first).add(slice_start), mip.pick(&plan.pitch));
        let (column, row) = (shr(low, 16 + shifts.block), shr(y, shifts.block));
        let tiles = shr(y, shifts.tile_height).mul(pitch).add(shr(low, 16 + shifts.tile_width)).add(first);
        let bits = deposit(column, &plan.column_bits).xor(deposit(row, &plan.row_bits));
        if plan.standard_subresources > 0 && !Excess::of(low, high, mip, &plan.last_plain).any() {
            return Locations { tiles, bits };
        }

        // Some lane is multisampled, packed or out of bounds.
        unlikely();
        let element = first.add(row.mul(pitch)).add(column);
        let byte = shl(element, shifts.element_bytes).xor(shl(sample, shifts.sample_bytes));
        let packed_bits = halves(byte).0.xor(cpu.splat(plan.null));
        let last_standard = cpu.splat(plan.standard_subresources.wrapping_sub(1));
        let locations = Locations {
            tiles: subresource.if_above(last_standard, shr(element, 16 - shifts.element_bytes), tiles),
            bits: subresource.if_above(last_standard, packed_bits, bits.xor(sample.pick(&plan.sample_bits))),
        };
        let excess = Excess::of(low, high, mip, &plan.last);
        if excess.any() { excess.mark_faults(locations) } else { locations }
    }
}

/// How far each field of each texel is past its limit.
struct Excess<const N: usize, V> {
    low: V,
    high: V,
}

impl<const N: usize, V: Lanes<N>> Excess<N, V> {
    #[inline(always)]
    fn of(low: V, high: V, mip: V, limits: &LastTexel) -> Self {
        Self { low: low.excess(mip.pick(&limits.low)), high: high.excess(mip.pick(&limits.high)) }
    }

    #[inline(always)]
    fn any(&self) -> bool {
        self.low.any(self.high)
    }

    #[inline(always)]
    fn mark_faults(&self, locations: Locations<V>) -> Locations<V> {
        let (cpu, (subresource, x), (y, sample)) = (self.low, halves(self.low), halves(self.high));
        let (zero, mut fault) = (cpu.splat(0), cpu.splat(0));
        for (excess, cause) in [
            (sample, Fault::SampleOutOfBounds),
            (y, Fault::YOutOfBounds),
            (x, Fault::XOutOfBounds),
            (subresource, Fault::SubresourceOutOfBounds),
        ] {
            fault = excess.if_above(zero, cpu.splat(cause.to_bits()), fault);
        }
        Locations {
            tiles: fault.if_above(zero, cpu.splat(u32::MAX), locations.tiles),
            bits: fault.if_above(zero, fault, locations.bits),
        }
    }
}

pub(super) struct Bytes<'a>(pub &'a LaneGeometry);

impl Locate for Bytes<'_> {
    #[inline(always)]
    fn locate<const N: usize, V: Lanes<N>>(&self, low: V, high: V) -> Locations<V> {
        let (cpu, &LaneGeometry { last_byte, null, .. }) = (low, self.0);
        let (last_tile, last_offset) =
            (cpu.splat((last_byte >> 16) as u32), cpu.splat(last_byte as u32 & 0xffff));
        // No buffer nears 2^46 bytes, and below that a tile is a positive number.
        let (offset, tile_low) = halves(low);
        let tiles = shl(high.min(cpu.splat(1 << 14)), 16).add(tile_low);
        let reach = offset.if_above(last_offset, tiles.add(cpu.splat(1)), tiles);
        Locations {
            tiles: reach.if_above(last_tile, cpu.splat(u32::MAX), tiles),
            bits: reach.if_above(
                last_tile,
                cpu.splat(Fault::OffsetOutOfBounds.to_bits()),
                offset.xor(cpu.splat(null)),
            ),
        }
    }
}

#[inline(always)]
fn shl<const N: usize, V: Lanes<N>>(lanes: V, count: u32) -> V {
    lanes.shl(lanes.splat(count))
}

#[inline(always)]
fn shr<const N: usize, V: Lanes<N>>(lanes: V, count: u32) -> V {
    lanes.shr(lanes.splat(count))
}

/// The low and the high 16 bits.
#[inline(always)]
fn halves<const N: usize, V: Lanes<N>>(lanes: V) -> (V, V) {
    (lanes.and(lanes.splat(0xffff)), shr(lanes, 16))
}

#[inline(always)]
fn deposit<const N: usize, V: Lanes<N>>(value: V, [low, high]: &[[u32; 16]; 2]) -> V {
    value.pick(low).xor(shr(value, 4).pick(high))
}
