//! The kernel in 16-bit lanes, for texels in bounds in the first eight standard mips.
//!
//! Narrow lanes halve the vectors to work on, and let byte shuffles serve as tables, where 32-bit lanes
//! need permutes across the whole register. Offsets are worked out in 8-bit lanes, and so a group is four
//! vectors of queries.

use super::{
    lanes::{Lanes, lane_of},
    narrow_tables::{Deposit, NarrowTables},
    pipeline::{Entries, Kernel, Locations},
};
use crate::translate::address::{Texel, Translation};

pub(super) struct Narrow<'a, const IS_ARRAY: bool>(pub &'a NarrowTables);

/// Two vectors of texels, in 16-bit lanes.
struct Half<V> {
    tiles: V,
    /// The low byte of each element's column and row, which is all that an offset depends on.
    columns: V,
    rows: V,
    /// Not zero in the lanes of texels that this kernel cannot translate.
    refused: V,
}

impl<const IS_ARRAY: bool> Kernel<4> for Narrow<'_, IS_ARRAY> {
    type Query = Texel;
    type Located<V: Copy> = [Locations<V>; 2];

    #[inline(always)]
    fn locate<const N: usize, V: Lanes<N>>(
        &self,
        table: &Entries<'_, N, V>,
        [a, b, c, d]: &[[Texel; N]; 4],
    ) -> Option<[Locations<V>; 2]> {
        let (first, second) = (self.half(table.cpu(), a, b), self.half(table.cpu(), c, d));
        if first.refused.any(second.refused) {
            return None;
        }
        let [column_low, column_high] = deposit(first.columns.pack_8(second.columns), &self.0.column_bits);
        let [row_low, row_high] = deposit(first.rows.pack_8(second.rows), &self.0.row_bits);
        let offsets = column_low.xor(row_low).interleave_8(column_high.xor(row_high));
        Some([
            Locations { tiles: table.clamp_16(first.tiles), bits: offsets[0] },
            Locations { tiles: table.clamp_16(second.tiles), bits: offsets[1] },
        ])
    }

    #[inline(always)]
    unsafe fn fetch<const N: usize, V: Lanes<N>>(
        &self,
        table: &Entries<'_, N, V>,
        located: &[Locations<V>; 2],
        results: &mut [[Translation; N]; 4],
    ) {
        for (Locations { tiles, bits }, results) in located.iter().zip(results.as_chunks_mut::<2>().0) {
            let bits = bits.interleave_16(bits.constant(&self.0.null));
            for vector in 0..2 {
                // SAFETY: `locate` clamped the tiles, and `packed_lane` names one of their lanes.
                let entry =
                    |query| unsafe { table.entry::<u16>(tiles, packed_lane(vector, lane_of::<N>(query))) };
                bits[vector].store(entry, &mut results[vector]);
            }
        }
    }
}

impl<const IS_ARRAY: bool> Narrow<'_, IS_ARRAY> {
    #[inline(always)]
    fn half<const N: usize, V: Lanes<N>>(&self, cpu: V, first: &[Texel; N], second: &[Texel; N]) -> Half<V> {
        let (tables, (low_a, high_a), (low_b, high_b)) = (self.0, cpu.load(first), cpu.load(second));
        // Packing saturates. So a field of 2^15 or more stays out of bounds, and any sample but 0 puts y there.
        let subresource =
            low_a.and(cpu.constant(&tables.low_half)).pack_16(low_b.and(cpu.constant(&tables.low_half)));
        let x = low_a.shr(cpu.splat(16)).pack_16(low_b.shr(cpu.splat(16)));
        let y = high_a.pack_16(high_b);

        let (mut mip, mut slice_start, mut refused) = (subresource, cpu.splat(0), cpu.splat(0));
        if IS_ARRAY {
            // The quotient is never too small. If it were too large, the mip would wrap and be refused.
            let slice = subresource.add_16(subresource).mul_high_16(cpu.constant(&tables.mips_reciprocal));
            mip = subresource.sub_16(slice.mul_16(cpu.constant(&tables.mips)));
            slice_start = slice.mul_16(cpu.constant(&tables.tiles_per_slice));
            refused = subresource.excess_16(cpu.constant(&tables.last_subresource));
        }
        // The indices of the two bytes of a mip's value: 2 * mip, and one more.
        let of_mip = mip.mul_16(cpu.splat_16(0x0202)).add_16(cpu.splat_16(0x0100));
        refused = refused
            .or(mip.excess_16(cpu.constant(&tables.last_mip)))
            .or(x.excess_16(of_mip.pick_8(&tables.last_x)))
            .or(y.excess_16(of_mip.pick_8(&tables.last_y)));

        let tile_x = x.mul_high_16(cpu.constant(&tables.tile_reciprocals[0]));
        let tile_y = y.mul_high_16(cpu.constant(&tables.tile_reciprocals[1]));
        let first_tile = of_mip.pick_8(&tables.first_tile).add_16(slice_start);
        let (block_reciprocal, down_8_bits) = (cpu.constant(&tables.block_reciprocal), cpu.splat_16(256));
        Half {
            tiles: tile_y.mul_16(of_mip.pick_8(&tables.pitch)).add_16(tile_x).add_16(first_tile),
            columns: x.mul_16(block_reciprocal).mul_high_16(down_8_bits),
            rows: y.mul_16(block_reciprocal).mul_high_16(down_8_bits),
            refused,
        }
    }
}

/// The low and the high byte of what each byte's column or row adds to an offset.
#[inline(always)]
fn deposit<const N: usize, V: Lanes<N>>(bytes: V, [low_byte, high_byte]: &Deposit) -> [V; 2] {
    let nibble = bytes.splat(0x0f0f_0f0f);
    let (low, high) = (bytes.and(nibble), bytes.shr(bytes.splat(4)).and(nibble));
    [
        low.pick_8(&low_byte[0]).xor(high.pick_8(&low_byte[1])),
        low.pick_8(&high_byte[0]).xor(high.pick_8(&high_byte[1])),
    ]
}

/// Where [`Lanes::pack_16`] puts a 32-bit lane of its first or second vector.
const fn packed_lane(vector: usize, lane: usize) -> usize {
    lane / 4 * 8 + vector * 4 + lane % 4
}
