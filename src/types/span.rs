//! Some bytes of one tile, in its linear order.

use std::ops::Range;

use super::units::PAGE_BYTES;

/// Bytes of one tile: `rows` runs of `len` bytes, `stride` apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span {
    pub start: u32,
    pub len: u32,
    pub stride: u32,
    pub rows: u32,
}

impl Span {
    pub const EMPTY: Self = Self::run(0, 0);
    pub const WHOLE: Self = Self::run(0, PAGE_BYTES);

    pub const fn run(start: u32, len: u32) -> Self {
        Self { start, len, stride: len, rows: 1 }
    }

    pub fn bytes(&self) -> u32 {
        self.len * self.rows
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn is_whole(&self) -> bool {
        self.bytes() == PAGE_BYTES
    }

    pub fn row(&self, row: u32) -> Range<u32> {
        let start = self.start + row * self.stride;
        start..start + self.len
    }

    /// The bytes as ascending ranges; rows that abut are joined.
    pub fn ranges(self) -> impl Iterator<Item = Range<u32>> + Clone {
        let joined = if self.len == self.stride { Self::run(self.start, self.bytes()) } else { self };
        (0..joined.rows).map(move |row| joined.row(row)).filter(|range| !range.is_empty())
    }
}
