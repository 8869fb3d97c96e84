//! One bilinear quad for each lane, in a mip of the lane's own: which texels, with what weights, and where.

use super::{lanes::Lanes, mask::LaneMask, points::Points, recent::key_of};
use crate::{
    layout::Storage,
    sampling::{
        address::{ONE, fixed, stays_in_tile},
        filter::bilinear_shares,
        touched::TileUse,
        view::Surface,
    },
};

/// In place of a slot: the lane reads nothing.
pub(super) const NO_SLOT: u32 = u32::MAX;
/// In place of a slot: the corners are in more than one tile.
pub(super) const STRADDLING: u32 = u32::MAX - 1;
/// In place of a share: the lane has no quad.
pub(super) const UNUSED: i32 = -1;

/// The four corners of each lane's quad, row by row. A corner of no weight repeats one that has weight.
#[derive(Clone)]
#[repr(C, align(64))]
pub(super) struct Quads<const N: usize> {
    pub slot: [u32; N],
    /// The slot of each corner of a straddling quad.
    pub corner_slots: [[u32; 4]; N],
    /// The byte offset of the element in its tile.
    pub offset: [[u32; N]; 4],
    /// The texel of a BC block.
    pub in_block: [[u32; N]; 4],
    pub weight: [[f32; N]; 4],
}

impl<const N: usize> Quads<N> {
    pub const ZERO: Self = Self {
        slot: [0; N],
        corner_slots: [[0; 4]; N],
        offset: [[0; N]; 4],
        in_block: [[0; N]; 4],
        weight: [[0.0; N]; 4],
    };

    pub fn slots(&self, lane: usize) -> [u32; 4] {
        if self.slot[lane] == STRADDLING { self.corner_slots[lane] } else { [self.slot[lane]; 4] }
    }
}

/// The quad runs off its slice.
pub(super) const OUTSIDE: i32 = 1;
/// Other hardware may touch a tile that no corner is in.
pub(super) const MAY_STRAY: i32 = 2;

/// The quads on their way from positions to tiles.
#[repr(C, align(64))]
pub(super) struct Placement<const N: usize> {
    pub mip: [i32; N],
    /// The mip's weight in 256ths. At 0 the quad is only possible.
    pub share: [i32; N],
    pub flags: [i32; N],
    /// For each axis, the indices of the near and the far texel.
    pub index: [[[i32; N]; 2]; 2],
    pub tile: [[u32; N]; 4],
    /// The quad's tile and how it is used, or else `NO_SLOT` or `STRADDLING`.
    pub key: [u32; N],
    /// The first tile of the lane's subresource.
    first_tile: [u32; N],
    /// Tiles across a standard mip, and 0 for a packed one.
    tiles_across: [u32; N],
    /// The offset of the mip in its first tile, and the bytes from one row of elements to the next.
    start: [u32; N],
    pitch: [u32; N],
}

impl<const N: usize> Placement<N> {
    pub const ZERO: Self = Self {
        mip: [0; N],
        share: [0; N],
        flags: [0; N],
        index: [[[0; N]; 2]; 2],
        tile: [[0; N]; 4],
        key: [0; N],
        first_tile: [0; N],
        tiles_across: [0; N],
        start: [0; N],
        pitch: [0; N],
    };

    /// Finds the indices and weights, before any address mode.
    #[inline(always)]
    pub fn find_texels(
        &mut self,
        surface: &Surface<'_>,
        lanes: &Lanes<N>,
        points: &Points<N>,
        quads: &mut Quads<N>,
    ) {
        let (count, shape, first_size) = (lanes.count.min(N), surface.tiling.tile_shape(), surface.size(0));
        let mut fractions = [[0; N]; 2];
        self.flags = [0; N];
        for (axis, tile_size) in [shape.width, shape.height].into_iter().enumerate() {
            let (mut size, mut centre) = ([0; N], [0; N]);
            for lane in 0..count {
                size[lane] = (first_size[axis] >> (self.mip[lane] & 31)).max(1);
            }
            // In a loop of their own, the wide numbers do not halve the vectors of the rest.
            for lane in 0..count {
                centre[lane] = fixed(points.uv[axis][lane] * f64::from(size[lane]));
            }
            for lane in 0..count {
                let (is_linear, size) = (lanes.choices.is_linear[lane], size[lane]);
                // A NaN coordinate gives any position, and its lane is left to the scalar sampler.
                let position =
                    (centre[lane] << 2 >> 2) + points.offset[axis][lane] * ONE - (is_linear & (ONE / 2));
                let fraction = position & is_linear & (ONE - 1);
                let near = position >> 8;
                let far = near + (fraction | lanes.is_gather[lane]).min(1);
                (self.index[axis][0][lane], self.index[axis][1][lane]) = (near, far);
                fractions[axis][lane] = fraction;

                // No rounding moves a quad that is this far from its texels' centres.
                let is_firm = (fraction > 1) & (fraction < ONE - 1);
                let may_stray =
                    if stays_in_tile(position, size, tile_size) | is_firm { 0 } else { MAY_STRAY };
                let outside = if (near < 0) | (far >= size) { OUTSIDE } else { 0 };
                self.flags[lane] |= (outside | may_stray) & !(self.share[lane] >> 31);
            }
        }
        for lane in 0..count {
            let mip_weight = self.share[lane].max(0) as f32 / ONE as f32;
            let shares = bilinear_shares(fractions[0][lane], fractions[1][lane]);
            for (weight, share) in quads.weight.iter_mut().zip(shares) {
                weight[lane] = mip_weight * share;
            }
        }
    }

    /// Looks up where each lane's subresource is stored. A group has few mips, so they are taken in turn.
    #[inline(always)]
    pub fn find_subresources(&mut self, surface: &Surface<'_>, count: usize, slices: &[u32; N]) {
        let (tiling, count) = (surface.tiling, count.min(N));
        let (first_slice, tiles_per_slice) = (surface.slices.start, tiling.tiles_per_slice);
        let mips = (0..count)
            .fold(0u32, |mips, lane| mips | u32::from(self.share[lane] != UNUSED) << (self.mip[lane] & 31));
        for number in LaneMask::of_bits(mips.into()).lanes() {
            let (first_tile, tiles_across, start, pitch) = match surface.mips[number].storage {
                Storage::Standard(grid) => (grid.first_tile, grid.width, 0, tiling.element.tile_pitch()),
                Storage::Packed(packed) => (
                    tiling.tail_start() + (packed.offset >> 16) as u32,
                    0,
                    packed.offset as u32 & 0xffff,
                    packed.pitch,
                ),
            };
            let is_first = number as u32 == mips.trailing_zeros();
            let values = [first_tile, tiles_across, start, pitch];
            for (field, value) in
                [&mut self.first_tile, &mut self.tiles_across, &mut self.start, &mut self.pitch]
                    .into_iter()
                    .zip(values)
            {
                if is_first {
                    *field = [value; N];
                    continue;
                }
                for (field, &mip) in field.iter_mut().zip(&self.mip) {
                    *field ^= (*field ^ value) & u32::from(mip == number as i32).wrapping_neg();
                }
            }
        }
        for (first_tile, slice) in self.first_tile.iter_mut().zip(slices) {
            *first_tile = first_tile.wrapping_add((first_slice + slice) * tiles_per_slice);
        }
    }

    /// Finds the tile and the offset of each corner. They are arbitrary for an index outside the slice.
    #[inline(always)]
    pub fn find_tiles(&mut self, surface: &Surface<'_>, count: usize, how: TileUse, quads: &mut Quads<N>) {
        let ([across, down, bytes], block) = (surface.shifts, surface.tiling.element.block.trailing_zeros());
        for lane in 0..count.min(N) {
            // A packed mip is as one tile of any size, whose bytes run on into the next tiles.
            let (tiles_across, pitch) = (self.tiles_across[lane], self.pitch[lane]);
            let whole = if tiles_across == 0 { u32::MAX } else { 0 };
            let split = |index: i32, shift: u32| {
                let (element, in_tile) = (index as u32 >> block, whole | ((1 << shift) - 1));
                ((element & !in_tile) >> shift, element & in_tile, index as u32 & 3)
            };
            let column = |x: i32| {
                let (tile, element, in_block) = split(x, across);
                (
                    tile.wrapping_add(self.first_tile[lane]),
                    (element << bytes).wrapping_add(self.start[lane]),
                    in_block,
                )
            };
            let row = |y: i32| {
                let (tile, element, in_block) = split(y, down);
                (tile.wrapping_mul(tiles_across), element.wrapping_mul(pitch), in_block * 4)
            };
            let columns = [column(self.index[0][0][lane]), column(self.index[0][1][lane])];
            let rows = [row(self.index[1][0][lane]), row(self.index[1][1][lane])];
            let mut differences = 0;
            for corner in 0..4 {
                let (column, row) = (columns[corner % 2], rows[corner / 2]);
                let byte = column.1.wrapping_add(row.1);
                self.tile[corner][lane] = column.0.wrapping_add(row.0).wrapping_add(byte >> 16);
                (quads.offset[corner][lane], quads.in_block[corner][lane]) =
                    (byte & 0xffff, column.2 + row.2);
                differences |= self.tile[corner][lane] ^ self.tile[0][lane];
            }
            let (share, tile) = (self.share[lane], self.tile[0][lane]);
            let key = if share > 0 { key_of(tile, how) } else { key_of(tile, TileUse::Possible) };
            self.key[lane] = if share == UNUSED {
                NO_SLOT
            } else if differences != 0 {
                STRADDLING
            } else {
                key
            };
        }
    }
}
