//! Bytes given for each cell: each part of a write that lies in one square of the tile grid.
//!
//! The grid is laid over packed mips too, so the cells of a write are the same under every profile.

use std::ops::Range;

use super::{Rows, write_repeated};
use crate::{
    Tiling,
    contents::Fill,
    pieces::{Piece, Rect},
    units::PAGE_BYTES,
};

/// How the rows of a transfer lie on the tile grid. Each pair is bytes across, then rows down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Grid {
    square: [u32; 2],
    /// Where in its square the transfer starts.
    corner: [u32; 2],
}

impl Grid {
    /// Whole tiles, end to end in one row.
    pub const OF_TILES: Self = Self { square: [PAGE_BYTES, 1], corner: [0; 2] };

    pub fn of_rect(tiling: &Tiling, rect: &Rect) -> Self {
        // A tile's sides are powers of two.
        let element = &tiling.element;
        let column = rect.columns.start as u32 & (element.tile_columns - 1);
        Self {
            square: [element.tile_pitch(), element.tile_rows],
            corner: [column * element.bytes(), rect.rows.start & (element.tile_rows - 1)],
        }
    }
}

/// One byte of a transfer, as its cell sees it.
struct Spot {
    cell: u64,
    /// The bytes of a row and the rows that the cell covers.
    covers: [Range<u64>; 2],
    /// The byte's position among those of the cell, rows tightly packed.
    in_cell: u64,
    in_square: u32,
}

impl Rows {
    fn cells_along(self, axis: usize) -> u64 {
        let length = [self.row_bytes, self.count.into()][axis];
        (length + u64::from(self.grid.corner[axis])).div_ceil(self.grid.square[axis].into())
    }

    fn covered_along(self, axis: usize, nth: u64) -> Range<u64> {
        let (side, corner) = (u64::from(self.grid.square[axis]), u64::from(self.grid.corner[axis]));
        (nth * side).saturating_sub(corner)
            ..((nth + 1) * side - corner).min([self.row_bytes, self.count.into()][axis])
    }

    /// The bytes of a row and the rows that each cell covers, left to right and then downwards.
    pub fn cells(self) -> impl Iterator<Item = [Range<u64>; 2]> {
        let down = if self.bytes() == 0 { 0 } else { self.cells_along(1) };
        (0..down).flat_map(move |y| {
            (0..self.cells_along(0)).map(move |x| [self.covered_along(0, x), self.covered_along(1, y)])
        })
    }

    fn spot(self, row: u32, column: u64) -> Spot {
        let [width, height] = self.grid.square.map(u64::from);
        let (x, y) = (column + u64::from(self.grid.corner[0]), u64::from(row + self.grid.corner[1]));
        let [across, down] = [self.covered_along(0, x / width), self.covered_along(1, y / height)];
        Spot {
            cell: y / height * self.cells_along(0) + x / width,
            in_cell: (u64::from(row) - down.start) * (across.end - across.start) + column - across.start,
            in_square: (y % height * width + x % width) as u32,
            covers: [across, down],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    /// Repeated from the cell's first byte. Not empty.
    Bytes(Box<[u8]>),
    /// Stands for bytes that are not one colour, and equal those of the same hash.
    Hash(u64),
}

/// Runs of equal cells. After the last comes the first again.
#[derive(Debug, Default)]
pub(crate) struct Cells(Vec<(Cell, u64)>);

impl Cells {
    fn len(&self) -> u64 {
        self.0.last().map_or(0, |&(_, end)| end)
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn push(&mut self, cell: Cell, count: u64) {
        self.0.push((cell, self.len().saturating_add(count)));
    }

    fn get(&self, index: u64) -> &Cell {
        let index = index % self.len();
        &self.0[self.0.partition_point(|&(_, end)| end <= index)].0
    }

    pub fn fill_of(&self, rows: Rows, piece: &Piece) -> Option<Fill> {
        let (span, spot) = (piece.span, rows.spot(piece.row, piece.column));
        let [across, down] = &spot.covers;
        if piece.column + u64::from(span.len) > across.end || u64::from(piece.row + span.rows) > down.end {
            return None;
        }
        match self.get(spot.cell) {
            &Cell::Hash(key) => {
                let lies_as_in_a_tile = span.rows == 1 || span.stride == rows.grid.square[0];
                (lies_as_in_a_tile && span.start == spot.in_square).then_some(Fill::Noise(key))
            }
            Cell::Bytes(bytes) => {
                let period = Fill::period_of(bytes)?;
                let drift = (across.end - across.start).abs_diff(span.stride.into());
                (span.rows == 1 || drift.is_multiple_of(period as u64))
                    .then(|| Fill::repeating(&bytes[..period], spot.in_cell, span.start))
            }
        }
    }

    /// Writes part of one row of the transfer.
    pub fn write(&self, rows: Rows, row: u32, mut column: u64, mut out: &mut [u8]) {
        while !out.is_empty() {
            let spot = rows.spot(row, column);
            let (part, rest) = out.split_at_mut(out.len().min((spot.covers[0].end - column) as usize));
            match self.get(spot.cell) {
                &Cell::Hash(key) => Fill::Noise(key).write(spot.in_square, part),
                Cell::Bytes(bytes) => write_repeated(bytes, spot.in_cell, part),
            }
            (column, out) = (column + part.len() as u64, rest);
        }
    }
}
