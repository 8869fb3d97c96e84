//! The bytes of each tile that a box of texels covers.
//!
//! Bytes are counted in a tile's linear order, as CopyTiles shows them: row by row at the full
//! tile pitch, each pixel's samples together.

use std::ops::Range;

use smallvec::SmallVec;

use super::tiling::{Storage, TileGrid, Tiling};
use crate::{
    mip_packing::PackedMip,
    types::{PAGE_BYTES, Span, TILE_BYTES, TileCoord},
};

/// A box of whole elements that is known to lie inside its subresource.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rect {
    pub subresource: u32,
    pub columns: Range<u64>,
    pub rows: Range<u32>,
}

impl Rect {
    pub fn width(&self) -> u64 {
        self.columns.end - self.columns.start
    }

    pub fn height(&self) -> u32 {
        self.rows.end - self.rows.start
    }

    pub fn is_empty(&self) -> bool {
        self.columns.is_empty() || self.rows.is_empty()
    }
}

/// The part of a [`Rect`] that lies in one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub tile: u32,
    pub span: Span,
    /// The row of the rect at which the piece starts.
    pub row: u32,
    /// The byte of that row at which it starts.
    pub column: u64,
}

impl Tiling {
    /// All of a subresource, or `None` if there is no such subresource.
    pub(crate) fn whole_rect(&self, subresource: u32) -> Option<Rect> {
        let ((mip, _), block) = (self.locate(subresource)?, self.element.block);
        let columns = mip.width.div_ceil(block.into());
        let columns = if self.has_paired_texels() { columns.next_multiple_of(2) } else { columns };
        Some(Rect { subresource, columns: 0..columns, rows: 0..mip.height.div_ceil(block) })
    }

    /// Whether a row is stored in whole pairs of texels.
    #[inline]
    pub(crate) fn has_paired_texels(&self) -> bool {
        self.element.sample_bytes == 2 && self.desc.texture().is_some_and(|desc| desc.format.is_paired())
    }

    /// Every subresource that exists, whole and in order.
    pub(crate) fn whole_rects(&self) -> impl Iterator<Item = Rect> {
        (0..self.subresource_count()).filter_map(|subresource| self.whole_rect(subresource))
    }

    /// The tile that holds an element which exists, and its linear offset there.
    #[inline]
    #[cfg(feature = "sampling")]
    pub(crate) fn element_at(&self, subresource: u32, column: u64, row: u32) -> Option<(u32, u32)> {
        let ((mip, slice_start), element) = (self.locate(subresource)?, &self.element);
        let (tile, offset) = match mip.storage {
            Storage::Standard(grid) => {
                let tile_x = (column >> element.tile_columns.trailing_zeros()) as u32;
                let tile_y = row >> element.tile_rows.trailing_zeros();
                let (x, y) = (column as u32 & (element.tile_columns - 1), row & (element.tile_rows - 1));
                (
                    grid.first_tile + tile_y * grid.width + tile_x,
                    y * element.tile_pitch() + x * element.bytes(),
                )
            }
            Storage::Packed(packed) => {
                let at = packed.offset
                    + u64::from(row) * u64::from(packed.pitch)
                    + column * u64::from(element.bytes());
                (self.tail_start() + (at / TILE_BYTES) as u32, (at % TILE_BYTES) as u32)
            }
        };
        Some((slice_start + tile, offset))
    }

    /// The texel (for a buffer, the byte) at a linear offset of a tile that holds part of `subresource`.
    pub(crate) fn texel_at(&self, subresource: u32, tile: u32, offset: u32) -> (u64, u32) {
        let element = &self.element;
        let (corner, at, pitch) = match self.locate(subresource).map(|(mip, _)| mip.storage) {
            Some(Storage::Packed(packed)) => {
                let in_tail = u64::from(tile - self.tail_start()) * TILE_BYTES + u64::from(offset);
                (TileCoord::default(), in_tail - packed.offset, packed.pitch)
            }
            _ => (self.tile_coord(tile).unwrap_or_default(), offset.into(), element.tile_pitch()),
        };
        let column = u64::from(corner.x) * u64::from(element.tile_columns)
            + at % u64::from(pitch) / u64::from(element.bytes());
        let row = corner.y * element.tile_rows + (at / u64::from(pitch)) as u32;
        (column * u64::from(element.block), row * element.block)
    }

    /// The bytes of a standard tile that are not past its mip's edge.
    pub(crate) fn real_span(&self, tile: u32) -> Span {
        let (element, corner) = (&self.element, self.tile_coord(tile).unwrap_or_default());
        let mip = self.whole_rect(corner.subresource).unwrap_or_default();
        let columns = (mip.width() - u64::from(corner.x) * u64::from(element.tile_columns))
            .min(element.tile_columns.into());
        let rows = (mip.height() - corner.y * element.tile_rows).min(element.tile_rows);
        Span { start: 0, len: columns as u32 * element.bytes(), stride: element.tile_pitch(), rows }
    }

    /// The bytes of a standard tile that CopyTiles moves: all, except past the end of a buffer.
    pub(crate) fn copied_span(&self, tile: u32) -> Span {
        if self.desc.is_buffer() { self.real_span(tile) } else { Span::WHOLE }
    }

    /// The subresource as barriers see it: all packed mips count as the first of them.
    pub(crate) fn barrier_subresource(&self, subresource: u32) -> u32 {
        if self.packed_tiles() == 0 { subresource } else { subresource.min(self.standard_mips()) }
    }

    /// How many standard tiles a rect lies in.
    pub(crate) fn standard_tiles_under(&self, rect: &Rect) -> u64 {
        let is_standard =
            self.locate(rect.subresource).is_some_and(|(mip, _)| matches!(mip.storage, Storage::Standard(_)));
        if rect.is_empty() || !is_standard {
            return 0;
        }
        let across = tiles_along(&rect.columns, self.element.tile_columns);
        let down = tiles_along(&(rect.rows.start.into()..rect.rows.end.into()), self.element.tile_rows);
        (across.end - across.start) * (down.end - down.start)
    }

    /// Cuts a rect at tile borders. The pieces come in ascending order of tile.
    pub(crate) fn pieces(&self, rect: &Rect) -> impl Iterator<Item = Piece> + use<'_> {
        let located = self.locate(rect.subresource).filter(|_| !rect.is_empty());
        let (standard, packed) = match located {
            Some((mip, slice_start)) => match mip.storage {
                Storage::Standard(grid) => {
                    (Some(self.standard_pieces(rect.clone(), grid, slice_start)), None)
                }
                Storage::Packed(packed) => (None, Some(self.packed_pieces(rect, packed, slice_start))),
            },
            None => (None, None),
        };
        standard.into_iter().flatten().chain(packed.into_iter().flatten())
    }

    fn standard_pieces(
        &self,
        rect: Rect,
        grid: TileGrid,
        slice_start: u32,
    ) -> impl Iterator<Item = Piece> + use<> {
        let element = self.element;
        let rows = u64::from(rect.rows.start)..u64::from(rect.rows.end);
        split(rows, element.tile_rows).flat_map(move |down| {
            split(rect.columns.clone(), element.tile_columns).map(move |across| Piece {
                tile: slice_start + grid.first_tile + down.tile * grid.width + across.tile,
                span: Span {
                    start: down.start * element.tile_pitch() + across.start * element.bytes(),
                    len: across.len * element.bytes(),
                    stride: element.tile_pitch(),
                    rows: down.len,
                },
                row: down.skipped as u32,
                column: across.skipped * u64::from(element.bytes()),
            })
        })
    }

    /// Rows of a packed mip run straight across tile borders, so a tile may hold several pieces.
    fn packed_pieces(&self, rect: &Rect, packed: PackedMip, slice_start: u32) -> SmallVec<[Piece; 2]> {
        let element_bytes = u64::from(self.element.bytes());
        let first = packed.offset + rect.columns.start * element_bytes;
        let row_bytes = rect.width() * element_bytes;
        let mut pieces = SmallVec::<[Piece; 2]>::new();
        for (row, y) in (0..).zip(rect.rows.clone()) {
            let start = first + u64::from(y) * u64::from(packed.pitch);
            for cut in split(start..start + row_bytes, PAGE_BYTES) {
                let tile = slice_start + self.tail_start() + cut.tile;
                let is_whole_row = |len| u64::from(len) == row_bytes;
                match pieces.last_mut() {
                    Some(last)
                        if last.tile == tile && is_whole_row(last.span.len) && is_whole_row(cut.len) =>
                    {
                        last.span.rows += 1;
                    }
                    _ => {
                        let span = Span { stride: packed.pitch, ..Span::run(cut.start, cut.len) };
                        pieces.push(Piece { tile, span, row, column: cut.skipped });
                    }
                }
            }
        }
        pieces
    }
}

/// The part of a range that lies in one tile, along one axis.
#[derive(Clone, Copy)]
struct Cut {
    tile: u32,
    start: u32,
    len: u32,
    /// How much of the range came before.
    skipped: u64,
}

fn tiles_along(range: &Range<u64>, tile_size: u32) -> Range<u64> {
    range.start / u64::from(tile_size)..range.end.div_ceil(tile_size.into())
}

fn split(range: Range<u64>, tile_size: u32) -> impl Iterator<Item = Cut> {
    let size = u64::from(tile_size);
    tiles_along(&range, tile_size).map(move |tile| {
        let (from, to) = (range.start.max(tile * size), range.end.min((tile + 1) * size));
        Cut {
            tile: tile as u32,
            start: (from % size) as u32,
            len: (to - from) as u32,
            skipped: from - range.start,
        }
    })
}
