//! Copies between tiled resources. All of the source is read before any of it is overwritten.

use std::{collections::BTreeSet, sync::Arc};

use super::Engine;
use crate::{
    layout::{Piece, Rect, Tiling},
    report::{Identity, Result},
    rules::{Access, Role, Touch, WriteSource},
    tile_pool::{ByteSet, Contents, NewBytes, PageId},
    types::{Area, Corner, Fill, ResourceId},
    validation,
};

impl Engine<'_> {
    pub fn copy_region(
        &mut self,
        destination: ResourceId,
        corner: Corner,
        source: ResourceId,
        area: &Area,
    ) -> Result<()> {
        let (to, from) = (self.gpu[destination].identity().clone(), self.gpu[source].identity().clone());
        validation::check_copy_region(&to.tiling, corner, &from.tiling, area)?;
        let Some(read) = self.inside(source, area, validation::rect_of(&from.tiling, area)?)? else {
            return Ok(());
        };
        let landing = validation::landing_area(&to.tiling, corner, &read)?;
        let Some(written) = self.inside(destination, &landing, validation::rect_of(&to.tiling, &landing)?)?
        else {
            return Ok(());
        };
        self.copy(&to, &[written], &from, &[read])
    }

    pub fn copy_resource(&mut self, destination: ResourceId, source: ResourceId) -> Result<()> {
        let (to, from) = (self.gpu[destination].identity().clone(), self.gpu[source].identity().clone());
        validation::check_copy_resource(&to.tiling, &from.tiling)?;
        // A BC mip rounds up to whole blocks where the integer texture of its blocks rounds down.
        let common = |subresource| {
            let (a, b) = to.tiling.whole_rect(subresource).zip(from.tiling.whole_rect(subresource))?;
            Some(Rect {
                subresource,
                columns: 0..a.width().min(b.width()),
                rows: 0..a.height().min(b.height()),
            })
        };
        let rects: Vec<_> = (0..to.tiling.subresource_count()).filter_map(common).collect();
        self.copy(&to, &rects, &from, &rects)
    }

    /// The rects pair up, and are in ascending order of subresource with none left out.
    fn copy(
        &mut self,
        to: &Arc<Identity>,
        written: &[Rect],
        from: &Arc<Identity>,
        read: &[Rect],
    ) -> Result<()> {
        let mut source = Access::of_rects(self.gpu, from.id, Role::CopySource, read)?;
        let mut destination = Access::of_rects(self.gpu, to.id, Role::Overwrite, written)?;
        let snapshot = |touch: &Touch| (touch.tile(), touch.page(), self.view(from.id, touch).contents);
        let mut tiles: Vec<_> = source.with_bytes().map(snapshot).collect();
        tiles.dedup_by_key(|(tile, ..)| *tile);
        let supply = CopiedBytes { to: &to.tiling, written, from: &from.tiling, read, tiles };

        if from.tiling.desc.is_target() {
            let unmoved = destination.touches.iter().map(|touch| supply.unmoved_bytes(touch)).enumerate();
            destination.unmoved = unmoved.filter(|(_, bytes)| !bytes.is_empty()).collect();
            destination.copied_onto_themselves = pages_copied_onto_themselves(&source, &destination);
            source.copied_onto_themselves = destination.copied_onto_themselves.clone();
        }
        self.perform(Some(&source), Some((&destination, &supply)))
    }
}

fn pages_copied_onto_themselves(source: &Access, destination: &Access) -> BTreeSet<PageId> {
    let page_of = |nth: usize| destination.touches[nth].page();
    let unmoved: BTreeSet<_> = destination.unmoved.keys().copied().filter_map(page_of).collect();
    if unmoved.is_empty() {
        return unmoved;
    }
    let moving = (0..destination.touches.len()).filter(|&nth| !destination.moved_bytes(nth).is_empty());
    let moved: BTreeSet<_> = moving.filter_map(page_of).collect();
    let mut pages = &unmoved - &moved;
    if !pages.is_empty() {
        // The rest of a tail is touched only in name, and goes with the part that was copied.
        let in_name = |access: &Access| -> BTreeSet<_> {
            access.touches.iter().filter(|touch| touch.span().is_empty()).filter_map(Touch::page).collect()
        };
        pages.extend((&in_name(source) & &in_name(destination)).difference(&moved));
    }
    pages
}

struct CopiedBytes<'a> {
    to: &'a Tiling,
    written: &'a [Rect],
    from: &'a Tiling,
    read: &'a [Rect],
    /// The source as it was before the copy, in ascending order of tile.
    tiles: Vec<(u32, Option<PageId>, Contents)>,
}

impl CopiedBytes<'_> {
    /// The pieces of the source that one touch of the destination takes, positioned within that touch.
    fn sources(&self, touch: &Touch) -> impl Iterator<Item = (Piece, Option<PageId>, &Contents)> {
        let read = &self.read[(touch.subresource - self.written[0].subresource) as usize];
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

    /// The bytes of the touch that are their own source. Between unlike layouts, only some rows may be.
    fn unmoved_bytes(&self, touch: &Touch) -> ByteSet {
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
        let mut fills = self.sources(touch).map(|(piece, _, contents)| {
            contents.fill().filter(|fill| {
                fill.is_solid(self.from.element.sample_bytes) && contents.defined.contains(piece.span)
            })
        });
        let first = fills.next()??;
        fills.all(|fill| fill == Some(first)).then_some(first)
    }
}

impl WriteSource for CopiedBytes<'_> {
    fn fill(&self, touch: &Touch) -> Option<Fill> {
        self.aligned_source(touch).map_or_else(|| self.solid_source(touch), |(_, contents)| contents.fill())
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
