//! The bytes that a copy gives each tile of its destination.

use crate::{
    layout::{Piece, Rect, Tiling},
    rules::{Touch, WriteSource},
    tile_pool::{ByteSet, Contents, NewBytes, PageId},
    types::{Fill, ResourceId},
};

/// `written` and `read` pair up, and are in ascending order of subresource.
pub(super) struct CopiedBytes<'a> {
    pub to: &'a Tiling,
    pub written: &'a [Rect],
    pub from: &'a Tiling,
    pub from_id: ResourceId,
    pub read: &'a [Rect],
    /// The source as it was before the copy, in ascending order of tile.
    pub tiles: Vec<(u32, Option<PageId>, Contents)>,
}

impl CopiedBytes<'_> {
    /// The pieces of the source that one touch of the destination takes, positioned within that touch.
    fn sources(&self, touch: &Touch) -> impl Iterator<Item = (Piece, Option<PageId>, &Contents)> {
        let read = &self.read[self.written.partition_point(|rect| rect.subresource < touch.subresource)];
        let (piece, element_bytes) = (touch.piece, u64::from(self.to.element.bytes()));
        let (left, top) = (read.columns.start + piece.column / element_bytes, read.rows.start + piece.row);
        let columns = left..left + u64::from(piece.span.len) / element_bytes;
        let part = Rect { subresource: read.subresource, columns, rows: top..top + piece.span.rows };
        self.from.pieces(&part).filter_map(|piece| {
            let (_, page, contents) =
                &self.tiles[self.tiles.binary_search_by_key(&piece.tile, |(tile, ..)| *tile).ok()?];
            Some((piece, *page, contents))
        })
    }

    /// The one source tile whose bytes keep their offsets, if the touch has such a source.
    fn aligned_source(&self, touch: &Touch) -> Option<(Option<PageId>, &Contents)> {
        let (piece, page, contents) = self.sources(touch).next()?;
        piece.span.ranges().eq(touch.span().ranges()).then_some((page, contents))
    }

    /// The bytes of the touch that are copied onto themselves. Between unlike layouts, only some rows may be.
    pub fn unmoved_bytes(&self, touch: &Touch) -> ByteSet {
        let mut bytes = ByteSet::default();
        if touch.span().is_empty() {
            return bytes;
        }
        for (piece, ..) in self.sources(touch).filter(|&(_, page, _)| page == touch.page()) {
            let landing = |row| touch.span().row(piece.row + row).start + piece.column as u32;
            let rows = (0..piece.span.rows).filter(|&row| piece.span.row(row).start == landing(row));
            bytes.insert(rows.map(|row| piece.span.row(row)));
        }
        bytes
    }

    /// The one colour of every source of the touch, if they are all defined and have the same.
    fn solid_source(&self, touch: &Touch) -> Option<Fill> {
        let sources = self.sources(touch).map(|(piece, _, contents)| (piece.span, contents));
        Contents::common_colour(sources, self.from.element.sample_bytes)
    }
}

impl WriteSource for CopiedBytes<'_> {
    fn fill(&self, touch: &Touch) -> Option<Fill> {
        self.aligned_source(touch).map_or_else(|| self.solid_source(touch), |(_, contents)| contents.fill())
    }

    fn copied_from(&self, touch: &Touch) -> Option<(ResourceId, u32)> {
        self.sources(touch).next().map(|(piece, ..)| (self.from_id, piece.tile))
    }

    fn may_be_undefined(&self, touch: &Touch) -> bool {
        self.sources(touch).any(|(_, _, contents)| !contents.defined.is_all())
    }

    fn new_bytes(&self, touch: &Touch) -> NewBytes<'_> {
        if let Some((_, contents)) = self.aligned_source(touch) {
            return NewBytes::Tile(contents.clone());
        }
        if let Some(fill) = self.solid_source(touch) {
            return NewBytes::Tile(fill.into());
        }
        let (span, sources) = (touch.span(), self.sources(touch).collect::<Vec<_>>());
        let mut undefined = ByteSet::default();
        let mut staged = Contents::staged(span, |row, out| {
            for (piece, _, contents) in
                sources.iter().filter(|(piece, ..)| (piece.row..piece.row + piece.span.rows).contains(&row))
            {
                let from = piece.span.row(row - piece.row);
                contents.read(from.start, &mut out[piece.column as usize..][..from.len()]);
                let moved = |offset| offset - from.start + span.row(row).start + piece.column as u32;
                undefined
                    .insert(contents.defined.gaps(from.clone()).map(|gap| moved(gap.start)..moved(gap.end)));
            }
        });
        staged.defined.remove(undefined.ranges());
        NewBytes::Tile(staged)
    }
}
