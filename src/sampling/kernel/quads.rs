//! One bilinear quad for each lane, in a mip of the lane's own: which texels, with what weights, and where.

use super::lanes::{Lanes, Points};
use crate::{
    layout::Storage,
    sampling::{
        address::{ONE, fixed, stays_in_tile},
        filter::bilinear_shares,
        point::position_along,
        view::Surface,
    },
};

/// In place of a slot: the lane reads nothing.
pub(super) const NO_SLOT: u32 = u32::MAX;
/// In place of a share: the lane has no quad.
pub(super) const UNUSED: i32 = -1;

/// The four corners of each lane's quad, row by row. A corner of no weight repeats one that has weight.
#[derive(Clone)]
pub(super) struct Quads<const N: usize> {
    pub slot: [[u32; N]; 4],
    /// The byte offset of the element in its tile.
    pub offset: [[u32; N]; 4],
    /// The texel of a BC block.
    pub in_block: [[u32; N]; 4],
    pub weight: [[f32; N]; 4],
}

impl<const N: usize> Quads<N> {
    pub const ZERO: Self =
        Self { slot: [[0; N]; 4], offset: [[0; N]; 4], in_block: [[0; N]; 4], weight: [[0.0; N]; 4] };
}

/// The quad runs off its slice.
pub(super) const OUTSIDE: u32 = 1;
/// Other hardware may touch a tile that no corner is in.
pub(super) const MAY_STRAY: u32 = 2;
/// The corners are in more than one tile.
pub(super) const STRADDLES: u32 = 4;

/// The quads on their way from positions to tiles.
pub(super) struct Placement<const N: usize> {
    pub mip: [i32; N],
    /// The mip's weight in 256ths. At 0 the quad is only possible.
    pub share: [i32; N],
    pub flags: [u32; N],
    /// For each axis, the indices of the near and the far texel.
    pub index: [[[i32; N]; 2]; 2],
    pub tile: [[u32; N]; 4],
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
        let ([width, height], shape) = (surface.size(0), surface.tiling.tile_shape());
        for lane in 0..lanes.count.min(N) {
            let (is_linear, is_gather) = (lanes.choices.is_linear[lane], lanes.is_gather[lane]);
            let mut along = |axis: usize, first_size: i32, tile_size: u32| {
                let size = (first_size >> (self.mip[lane] & 31)).max(1);
                let behind = if is_linear { 0.5 } else { 0.0 };
                let position =
                    fixed(position_along(points.uv[axis][lane], size, behind, points.offset[axis][lane]));
                let fraction = if is_linear { position & (ONE - 1) } else { 0 };
                let near = position >> 8;
                let far = near + i32::from((fraction > 0) | is_gather);
                (self.index[axis][0][lane], self.index[axis][1][lane]) = (near, far);

                // No rounding moves a quad that is this far from its texels' centres.
                let is_firm = (fraction > 1) & (fraction < ONE - 1);
                let outside = if (near < 0) | (far >= size) { OUTSIDE } else { 0 };
                (
                    fraction,
                    outside | if stays_in_tile(position, size, tile_size) | is_firm { 0 } else { MAY_STRAY },
                )
            };
            let ((across, x_flags), (down, y_flags)) =
                (along(0, width, shape.width), along(1, height, shape.height));
            self.flags[lane] = x_flags | y_flags;
            let (mip_weight, shares) =
                (self.share[lane].max(0) as f32 / ONE as f32, bilinear_shares(across, down));
            for (weight, share) in quads.weight.iter_mut().zip(shares) {
                weight[lane] = mip_weight * share;
            }
        }
    }

    /// Looks up where each lane's subresource is stored.
    #[inline(always)]
    pub fn find_subresources(&mut self, surface: &Surface<'_>, count: usize, slices: &[u32; N]) {
        let tiling = surface.tiling;
        let (tile_pitch, tail_start, tiles_per_slice) =
            (tiling.element.tile_pitch(), tiling.tail_start(), tiling.tiles_per_slice);
        for (lane, slice) in slices.iter().enumerate().take(count) {
            let Some(mip) = surface.mips.get(self.mip[lane] as usize) else { continue };
            let first_tile;
            (first_tile, self.tiles_across[lane], self.start[lane], self.pitch[lane]) = match mip.storage {
                Storage::Standard(grid) => (grid.first_tile, grid.width, 0, tile_pitch),
                Storage::Packed(packed) => (
                    tail_start + (packed.offset >> 16) as u32,
                    0,
                    packed.offset as u32 & 0xffff,
                    packed.pitch,
                ),
            };
            self.first_tile[lane] = (surface.slices.start + slice) * tiles_per_slice + first_tile;
        }
    }

    /// Finds the tile and the offset of each corner. They are arbitrary for an index outside the slice.
    #[inline(always)]
    pub fn find_tiles(&mut self, surface: &Surface<'_>, count: usize, quads: &mut Quads<N>) {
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
            self.flags[lane] |= if differences == 0 { 0 } else { STRADDLES };
        }
    }
}
