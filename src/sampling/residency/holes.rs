//! Finds the texels of a subresource that are unmapped or unwritten.

use std::ops::Range;

use crate::{layout::Piece, state::Gpu, tier1, tile_pool::ByteSet, tiled_resource::TiledResource};

/// What a tile lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Missing {
    /// Memory: it is NULL, or its heap was released.
    Mapping,
    /// Defined contents.
    Contents,
}

/// Texels of one subresource that a sample must not reach.
#[derive(Clone, Debug)]
pub(crate) struct Hole {
    pub texels: [Range<i32>; 2],
    /// The tile at fault.
    pub tile: u32,
    pub missing: Missing,
}

pub(crate) fn holes(gpu: &Gpu, resource: &TiledResource, subresource: u32) -> Vec<Hole> {
    let tiling = resource.tiling();
    let Some((rect, (mip, _))) = tiling.whole_rect(subresource).zip(tiling.locate(subresource)) else {
        return Vec::new();
    };
    let page =
        |tile| { resource.entry(tile).page }.map(|page| &gpu.memory[page]).filter(|page| !page.is_lost);
    let size = [mip.width as i32, mip.height as i32];

    let needs_tail = subresource % tiling.mip_levels() >= tiling.standard_mips()
        || tier1::is_partial_tail(resource.mapped_tail_tiles, tiling.packed_tiles());
    if let Some(tile) = tiling.tail_indices().take_while(|_| needs_tail).find(|&tile| page(tile).is_none()) {
        return vec![Hole { texels: size.map(|size| 0..size), tile, missing: Missing::Mapping }];
    }

    let (element, mut holes) = (&tiling.element, Vec::new());
    for piece in tiling.pieces(&rect) {
        // Bytes of the piece's rows, and rows, as texels of the mip.
        let hole = |bytes: Range<u32>, rows: Range<u32>, missing| {
            let (start, end) = (piece.column as u32 + bytes.start, piece.column as u32 + bytes.end);
            let elements = [
                start / element.bytes()..end.div_ceil(element.bytes()),
                piece.row + rows.start..piece.row + rows.end,
            ];
            let texels = [0, 1].map(|axis| {
                (elements[axis].start * element.block) as i32
                    ..size[axis].min((elements[axis].end * element.block) as i32)
            });
            Hole { texels, tile: piece.tile, missing }
        };
        let whole = |missing| hole(0..piece.span.len, 0..piece.span.rows, missing);
        match page(piece.tile)
            .map(|page| (page.is_scratch, page.used.as_ref().map(|used| &used.contents.defined)))
        {
            None => holes.push(whole(Missing::Mapping)),
            Some((true, _)) => {}
            Some((_, Some(defined))) if defined.contains(piece.span) => {}
            Some((_, Some(defined))) if !defined.is_empty() => {
                holes.extend(
                    gaps(defined, &piece)
                        .into_iter()
                        .map(|(bytes, rows)| hole(bytes, rows, Missing::Contents)),
                );
            }
            Some(_) => holes.push(whole(Missing::Contents)),
        }
    }
    holes
}

/// The undefined parts of a piece, as bytes of its rows and rows. A run of rows that are alike is joined.
fn gaps(defined: &ByteSet, piece: &Piece) -> Vec<(Range<u32>, Range<u32>)> {
    let (mut gaps, mut of_last_row) = (Vec::<(Range<u32>, Range<u32>)>::new(), 0);
    for row in 0..piece.span.rows {
        let bytes = piece.span.row(row);
        let in_row = || defined.gaps(bytes.clone()).map(|gap| gap.start - bytes.start..gap.end - bytes.start);
        if gaps[of_last_row..].iter().map(|(bytes, _)| bytes.clone()).eq(in_row()) {
            gaps[of_last_row..].iter_mut().for_each(|(_, rows)| rows.end += 1);
        } else {
            of_last_row = gaps.len();
            gaps.extend(in_row().map(|gap| (gap, row..row + 1)));
        }
    }
    gaps
}
