//! The bytes that a call writes. A caller's slice stands for any untiled buffer or staging texture.

// Only traces make runs and cells.
#![cfg_attr(not(feature = "trace"), allow(dead_code, unused_imports))]

mod cells;
mod length;
mod runs;

use std::fmt;

pub(crate) use cells::{Cell, Cells, Grid};
pub(crate) use runs::Runs;

use crate::{
    InvalidArgument, TILE_BYTES, Tiling,
    access::{Supply, Touch},
    contents::{Contents, Fill, Patch},
    error::require,
    pieces::{Piece, Rect, Span},
    region::Walk,
};

/// What to write. Slices, arrays and vectors of bytes convert into it.
///
/// Tiles are laid end to end, 65536 bytes each, row by row at the full width of a tile. A box is laid
/// row by row, a row of BC being a row of blocks. Each pixel's samples are together.
#[derive(Clone, Copy)]
pub struct Data<'a>(pub(crate) Source<'a>);

impl fmt::Debug for Data<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Data").finish_non_exhaustive()
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Source<'a> {
    Memory { bytes: &'a [u8], row_pitch: Option<u64> },
    Repeat(&'a [u8]),
    Runs(&'a Runs),
    Cells(&'a Cells),
    Unspecified,
}

impl<'a> Data<'a> {
    /// Rows that are tightly packed. Bytes past those that the call needs are ignored.
    pub const fn bytes(bytes: &'a [u8]) -> Self {
        Self(Source::Memory { bytes, row_pitch: None })
    }

    /// Rows that start `row_pitch` bytes apart. Whole tiles have no pitch of their own, and ignore it.
    pub const fn pitched(bytes: &'a [u8], row_pitch: u64) -> Self {
        Self(Source::Memory { bytes, row_pitch: Some(row_pitch) })
    }

    /// A pattern repeated for as long as the call needs. Tiles of one colour take no memory.
    pub const fn repeat(pattern: &'a [u8]) -> Self {
        Self(Source::Repeat(pattern))
    }

    /// Zeros, which take no memory.
    pub const fn zeros() -> Self {
        Self::repeat(&[0])
    }

    /// Some defined content, for a test that has no texel data. It takes no memory. It is neither zero
    /// nor one colour, and is the same in every tile, so it is never a `duplicate-write`.
    pub const fn unspecified() -> Self {
        Self(Source::Unspecified)
    }
}

impl<'a, T: AsRef<[u8]> + ?Sized> From<&'a T> for Data<'a> {
    fn from(bytes: &'a T) -> Self {
        Self::bytes(bytes.as_ref())
    }
}

/// The shape of the caller's side of a transfer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rows {
    pub row_bytes: u64,
    pub count: u32,
    pub grid: Grid,
}

impl Rows {
    pub fn of_rect(tiling: &Tiling, rect: &Rect) -> Self {
        Self {
            row_bytes: rect.width() * u64::from(tiling.element.bytes()),
            count: rect.height(),
            grid: Grid::of_rect(tiling, rect),
        }
    }

    /// One long row, which stops short if it ends in a buffer's partly used last tile.
    pub fn of_tiles(tiling: &Tiling, walk: Walk) -> Self {
        let (tiles, last) = walk.runs().fold((0, 0), |(tiles, _), run| (tiles + run.len() as u64, run.end));
        let missing =
            if tiles == 0 { 0 } else { TILE_BYTES - u64::from(tiling.copied_span(last - 1).bytes()) };
        Self { row_bytes: tiles * TILE_BYTES - missing, count: 1, grid: Grid::OF_TILES }
    }

    pub fn bytes(self) -> u64 {
        self.row_bytes * u64::from(self.count)
    }

    /// From the start of the first row to the end of the last.
    fn span(self, pitch: u64) -> u64 {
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

/// Data that has been checked against the shape of its call.
pub(crate) struct DataSupply<'a> {
    source: Source<'a>,
    rows: Rows,
    pitch: u64,
    /// One period of the pattern, if a fill can hold that.
    period: Option<&'a [u8]>,
}

impl<'a> DataSupply<'a> {
    pub fn new(Data(source): Data<'a>, rows: Rows) -> Result<Self, InvalidArgument> {
        let mut supply = Self { source, rows, pitch: rows.row_bytes, period: None };
        match source {
            Source::Memory { bytes, row_pitch } => supply.pitch = rows.pitch_in(bytes.len(), row_pitch)?,
            Source::Repeat(pattern) => {
                require!(!pattern.is_empty(), EmptyPattern);
                supply.period = Fill::period_of(pattern).map(|period| &pattern[..period]);
            }
            Source::Runs(runs) => require!(runs.len() > 0 || rows.bytes() == 0, EmptyPattern),
            Source::Cells(cells) => require!(!cells.is_empty() || rows.bytes() == 0, EmptyPattern),
            Source::Unspecified => {}
        }
        Ok(supply)
    }

    /// The fill of a piece whose bytes repeat `period`, the first of them being its byte `phase`.
    fn repeating(&self, period: &[u8], phase: u64, span: Span) -> Option<Fill> {
        let rows_are_in_step =
            span.rows == 1 || self.pitch.abs_diff(span.stride.into()).is_multiple_of(period.len() as u64);
        rows_are_in_step.then(|| Fill::repeating(period, phase, span.start))
    }

    /// The fill that a piece gets, if that can be told cheaply.
    pub fn fill_of(&self, piece: &Piece) -> Option<Fill> {
        let (span, start) = (piece.span, piece.position(0, self.pitch));
        match self.source {
            Source::Unspecified => Some(UNSPECIFIED),
            Source::Memory { bytes, .. }
                if span.is_whole() && (span.rows == 1 || self.pitch == u64::from(span.len)) =>
            {
                Fill::of_tile(&bytes[start as usize..][..TILE_BYTES as usize])
            }
            Source::Memory { .. } => None,
            Source::Repeat(_) => self.repeating(self.period?, start, span),
            Source::Cells(cells) => cells.fill_of(self.rows, piece),
            Source::Runs(runs) => {
                let end = piece.position(span.rows - 1, self.pitch) + u64::from(span.len);
                runs.period_over(start..end).and_then(|(period, phase)| self.repeating(period, phase, span))
            }
        }
    }

    /// Writes one row of a piece.
    pub fn write_row(&self, piece: &Piece, row: u32, out: &mut [u8]) {
        let position = piece.position(row, self.pitch);
        match self.source {
            Source::Memory { bytes, .. } => out.copy_from_slice(&bytes[position as usize..][..out.len()]),
            Source::Repeat(pattern) => write_repeated(pattern, position, out),
            Source::Runs(runs) => runs.write(position, out),
            Source::Cells(cells) => cells.write(self.rows, piece.row + row, piece.column, out),
            Source::Unspecified => UNSPECIFIED.write(piece.span.row(row).start, out),
        }
    }
}

/// The key of unspecified data.
const UNSPECIFIED: Fill = Fill::Noise(0);

impl Supply for DataSupply<'_> {
    fn fill(&self, touch: &Touch) -> Option<Fill> {
        self.fill_of(&touch.piece)
    }

    fn patch(&self, touch: &Touch) -> Patch<'_> {
        let piece = &touch.piece;
        match (self.fill_of(piece), self.source) {
            (Some(fill), _) => Patch::Tile(fill.into()),
            (None, Source::Memory { bytes, .. }) => Patch::Rows {
                bytes: &bytes[piece.position(0, self.pitch) as usize..],
                pitch: self.pitch as usize,
            },
            (None, _) => {
                Patch::Tile(Contents::staged(piece.span, |row, out| self.write_row(piece, row, out)))
            }
        }
    }
}

/// Writes the bytes of an endless repetition of `pattern`, from `position` on.
pub(crate) fn write_repeated(pattern: &[u8], position: u64, out: &mut [u8]) {
    let (before, from) = pattern.split_at((position % pattern.len() as u64) as usize);
    let mut filled = 0;
    for part in [from, before] {
        let len = part.len().min(out.len() - filled);
        out[filled..][..len].copy_from_slice(&part[..len]);
        filled += len;
    }
    while filled < out.len() {
        let len = filled.min(out.len() - filled);
        out.copy_within(..len, filled);
        filled += len;
    }
}
