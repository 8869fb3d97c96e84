//! The kernel in 32-bit lanes, for any texel or buffer offset.

use super::{
    lanes::{Lanes, Query, lane_of},
    pipeline::{Entries, Kernel, Locations},
    wide_tables::{LastTexel, RECIPROCAL_BITS, WideTables},
};
use crate::translate::{
    address::{Fault, Texel, Translation},
    hint::unlikely,
};

/// The arithmetic for one kind of query.
pub(super) trait Wide {
    type Query: Query;

    /// `low` and `high` are the halves of the queries. A lane that is out of bounds gets a tile past the
    /// last, whose entry is zero, and its fault for bits.
    fn locations<const N: usize, V: Lanes<N>>(&self, low: V, high: V) -> Locations<V>;
}

impl<W: Wide> Kernel<1> for W {
    type Query = W::Query;
    type Located<V: Copy> = Locations<V>;

    #[inline(always)]
    fn locate<const N: usize, V: Lanes<N>>(
        &self,
        table: &Entries<'_, N, V>,
        [queries]: &[[W::Query; N]; 1],
    ) -> Option<Locations<V>> {
        let (low, high) = table.cpu().load(queries);
        let Locations { tiles, bits } = self.locations(low, high);
        Some(Locations { tiles: table.clamp(tiles), bits })
    }

    #[inline(always)]
    unsafe fn fetch<const N: usize, V: Lanes<N>>(
        &self,
        table: &Entries<'_, N, V>,
        Locations { tiles, bits }: &Locations<V>,
        [results]: &mut [[Translation; N]; 1],
    ) {
        // SAFETY: `locate` clamped the tiles, and `lane_of` names one of their lanes.
        bits.store(|query| unsafe { table.entry::<u32>(tiles, lane_of::<N>(query)) }, results);
    }
}

pub(super) struct Texels<'a, const IS_ARRAY: bool>(pub &'a WideTables);

impl<const IS_ARRAY: bool> Wide for Texels<'_, IS_ARRAY> {
    type Query = Texel;

    #[inline(always)]
    fn locations<const N: usize, V: Lanes<N>>(&self, low: V, high: V) -> Locations<V> {
        let (cpu, tables, shifts) = (low, self.0, &self.0.shifts);
        let (subresource, (y, sample)) = (halves(low).0, halves(high));

        // Tables see only the low four bits, so `low` can stand for the mip as it is.
        let (mut mip, mut slice_start) = (low, cpu.splat(0));
        if IS_ARRAY {
            let slice = shr(subresource.mul(cpu.splat(tables.mips_reciprocal)), RECIPROCAL_BITS);
            mip = subresource.sub(slice.mul(cpu.splat(tables.mips)));
            slice_start = slice.mul(cpu.splat(tables.tiles_per_slice));
        }
        let (first, pitch) = (mip.pick(&tables.first).add(slice_start), mip.pick(&tables.pitch));
        let (column, row) = (shr(low, 16 + shifts.block), shr(y, shifts.block));
        let tiles = shr(y, shifts.tile_height).mul(pitch).add(shr(low, 16 + shifts.tile_width)).add(first);
        let bits = deposit(column, &tables.column_bits).xor(deposit(row, &tables.row_bits));
        if tables.standard_subresources > 0 && !Excess::of(low, high, mip, &tables.last_standard).any() {
            return Locations { tiles, bits };
        }

        // Some lane is multisampled, packed or out of bounds.
        unlikely();
        let element = first.add(row.mul(pitch)).add(column);
        let byte = shl(element, shifts.element_bytes).xor(shl(sample, shifts.sample_bytes));
        let packed_bits = halves(byte).0.xor(cpu.splat(tables.null));
        let last_standard = cpu.splat(tables.standard_subresources.wrapping_sub(1));
        let locations = Locations {
            tiles: subresource.if_above(last_standard, shr(element, 16 - shifts.element_bytes), tiles),
            bits: subresource.if_above(
                last_standard,
                packed_bits,
                bits.xor(sample.pick(&tables.sample_bits)),
            ),
        };
        let excess = Excess::of(low, high, mip, &tables.last);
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
    fn of(low: V, high: V, mip: V, last: &LastTexel) -> Self {
        Self { low: low.excess_16(mip.pick(&last.low)), high: high.excess_16(mip.pick(&last.high)) }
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

pub(super) struct Offsets<'a>(pub &'a WideTables);

impl Wide for Offsets<'_> {
    type Query = u64;

    #[inline(always)]
    fn locations<const N: usize, V: Lanes<N>>(&self, low: V, high: V) -> Locations<V> {
        let (cpu, &WideTables { last_byte, null, .. }) = (low, self.0);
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
