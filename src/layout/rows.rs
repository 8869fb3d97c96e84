//! The caller's side of a transfer: its rows, and its cells.
//!
//! A cell is the part of a transfer that lies in one square of the tile grid. The grid is laid over packed mips too, so the cells of a write are the same under every profile.

use std::ops::Range;

use super::{
    pieces::{Piece, Rect},
    tiling::Tiling,
    walk::Walk,
};
use crate::types::{Cell, Cells, Fill, InvalidArgument, PAGE_BYTES, TILE_BYTES, require, write_repeated};

/// The shape of the caller's side of a transfer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rows {
    pub row_bytes: u64,
    pub count: u32,
    pub grid: CellGrid,
}

impl Rows {
    pub fn of_rect(tiling: &Tiling, rect: &Rect) -> Self {
        Self {
            row_bytes: rect.width() * u64::from(tiling.element.bytes()),
            count: rect.height(),
            grid: CellGrid::of_rect(tiling, rect),
        }
    }

    /// One long row, which stops short if it ends in a buffer's partly used last tile.
    pub fn of_tiles(tiling: &Tiling, walk: Walk) -> Self {
        let (tiles, last) = walk.runs().fold((0, 0), |(tiles, _), run| (tiles + run.len() as u64, run.end));
        let missing =
            if tiles == 0 { 0 } else { TILE_BYTES - u64::from(tiling.copied_span(last - 1).bytes()) };
        Self { row_bytes: tiles * TILE_BYTES - missing, count: 1, grid: CellGrid::OF_TILES }
    }

    pub fn bytes(self) -> u64 {
        self.row_bytes * u64::from(self.count)
    }

    /// From the start of the first row to the end of the last.
    pub fn span(self, pitch: u64) -> u64 {
        pitch.saturating_mul(self.count.saturating_sub(1).into()).saturating_add(self.row_bytes)
    }

    /// The pitch to use in a caller's memory of `bytes` bytes, if the rows fit there.
    pub fn pitch_in(self, bytes: usize, row_pitch: Option<u64>) -> Result<u64, InvalidArgument> {
        let (bytes, row_bytes) = (bytes as u64, self.row_bytes);
        let pitch = row_pitch.filter(|_| self.count > 1).unwrap_or(row_bytes);
        require!(pitch >= row_bytes, RowPitch { pitch, row_bytes });
        let needed = self.span(pitch);
        require!(bytes >= needed, DataTooShort { bytes, needed });
        Ok(pitch)
    }
}

impl Piece {
    /// Where one of its rows starts in the caller's memory.
    pub(crate) fn position(&self, row: u32, pitch: u64) -> u64 {
        u64::from(self.row + row) * pitch + self.column
    }
}

/// How the rows of a transfer lie on the tile grid. Each pair is bytes across, then rows down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellGrid {
    square: [u32; 2],
    /// Where in its square the transfer starts.
    corner: [u32; 2],
}

impl CellGrid {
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
struct ByteInCell {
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
    #[cfg(feature = "trace")]
    pub fn cells(self) -> impl Iterator<Item = [Range<u64>; 2]> {
        let down = if self.bytes() == 0 { 0 } else { self.cells_along(1) };
        (0..down).flat_map(move |y| {
            (0..self.cells_along(0)).map(move |x| [self.covered_along(0, x), self.covered_along(1, y)])
        })
    }

    fn byte_in_cell(self, row: u32, column: u64) -> ByteInCell {
        let [width, height] = self.grid.square.map(u64::from);
        let (x, y) = (column + u64::from(self.grid.corner[0]), u64::from(row + self.grid.corner[1]));
        let [across, down] = [self.covered_along(0, x / width), self.covered_along(1, y / height)];
        ByteInCell {
            cell: y / height * self.cells_along(0) + x / width,
            in_cell: (u64::from(row) - down.start) * (across.end - across.start) + column - across.start,
            in_square: (y % height * width + x % width) as u32,
            covers: [across, down],
        }
    }
}

impl Cells {
    /// The fill that a piece gets, if it lies in one cell that a fill can stand for.
    pub fn fill_of(&self, rows: Rows, piece: &Piece) -> Option<Fill> {
        let (span, byte) = (piece.span, rows.byte_in_cell(piece.row, piece.column));
        let [across, down] = &byte.covers;
        if piece.column + u64::from(span.len) > across.end || u64::from(piece.row + span.rows) > down.end {
            return None;
        }
        match self.get(byte.cell) {
            &Cell::Hash(key) => {
                let lies_as_in_a_tile = span.rows == 1 || span.stride == rows.grid.square[0];
                (lies_as_in_a_tile && span.start == byte.in_square).then_some(Fill::Noise(key))
            }
            Cell::Bytes(bytes) => {
                let period = Fill::period_of(bytes)?;
                let drift = (across.end - across.start).abs_diff(span.stride.into());
                (span.rows == 1 || drift.is_multiple_of(period as u64))
                    .then(|| Fill::repeating(&bytes[..period], byte.in_cell, span.start))
            }
        }
    }

    /// Writes part of one row of the transfer.
    pub fn write(&self, rows: Rows, row: u32, mut column: u64, mut out: &mut [u8]) {
        while !out.is_empty() {
            let byte = rows.byte_in_cell(row, column);
            let (part, rest) = out.split_at_mut(out.len().min((byte.covers[0].end - column) as usize));
            match self.get(byte.cell) {
                &Cell::Hash(key) => Fill::Noise(key).write(byte.in_square, part),
                Cell::Bytes(bytes) => write_repeated(bytes, byte.in_cell, part),
            }
            (column, out) = (column + part.len() as u64, rest);
        }
    }
}
