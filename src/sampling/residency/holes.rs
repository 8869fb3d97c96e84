//! Finds the texels of a subresource that are unmapped or unwritten.

use std::{
    collections::HashMap,
    ops::{ControlFlow, Range},
};

use crate::{
    layout::{Piece, Tiling},
    report::{Level, Rule, RuleSet},
    rules::{Touch, broken_by_read},
    sampling::view::Surface,
    state::Gpu,
    tier1,
    tile_pool::ByteSet,
    tiled_resource::TiledResource,
};

/// What a tile lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Missing {
    /// Memory: it is NULL, or its heap was released.
    Mapping,
    /// Defined contents.
    Contents,
    /// A pool tile of its own: it is on a dummy, and `dummy-read` is on.
    Dummy,
    /// Its own data: reading it breaks `stale-mapping-read` or `recycled-tile-read`, and that rule is on.
    OwnData,
}

/// Texels of one subresource that a sample must not reach.
#[derive(Clone, Debug)]
pub(super) struct Hole {
    pub texels: [Range<i32>; 2],
    /// The tile at fault.
    pub tile: u32,
    pub missing: Missing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TileState {
    Ready,
    Lacks(Missing),
    /// Its defined bytes are at this index of [`Readiness::partly_defined`].
    PartlyDefined(u32),
}

/// Which texels of a view were mapped and written at one moment. It is read with no lock.
pub(crate) struct Readiness {
    first_tile: u32,
    /// For each tile of the view's slices.
    tiles: Vec<TileState>,
    /// One for each pool tile, however many tiles share it.
    partly_defined: Vec<ByteSet>,
    has_partial_tail: bool,
}

impl Readiness {
    pub fn new(gpu: &Gpu, resource: &TiledResource, surface: &Surface<'_>) -> Self {
        let tiling = surface.tiling;
        let [first_tile, end] =
            [surface.slices.start, surface.slices.end].map(|slice| slice * tiling.tiles_per_slice);
        let (mut partly_defined, mut indices) = (Vec::new(), HashMap::new());
        let levels = gpu.levels(resource);
        let is_on = |&rule: &Rule| levels[rule] != Level::Off;
        let streamer_rules = [Rule::DummyRead, Rule::StaleMappingRead, Rule::RecycledTileRead]
            .into_iter()
            .filter(is_on)
            .collect();
        let state = |tile| {
            let Some(id) = { resource.entry(tile).page }.filter(|&id| !gpu.memory[id].is_lost) else {
                return TileState::Lacks(Missing::Mapping);
            };
            let page = &gpu.memory[id];
            if let Some(missing) = wrong_data(gpu, resource, tile, streamer_rules) {
                return TileState::Lacks(missing);
            }
            match page.used.as_ref().map(|used| &used.contents.defined) {
                _ if page.is_scratch => TileState::Ready,
                Some(defined) if defined.is_all() => TileState::Ready,
                Some(defined) if !defined.is_empty() => {
                    TileState::PartlyDefined(*indices.entry(id).or_insert_with(|| {
                        partly_defined.push(defined.clone());
                        partly_defined.len() as u32 - 1
                    }))
                }
                _ => TileState::Lacks(Missing::Contents),
            }
        };
        let tiles = (first_tile..end).map(state).collect();
        let has_partial_tail = tier1::is_partial_tail(resource.mapped_tail_tiles, tiling.packed_tiles());
        Self { first_tile, tiles, partly_defined, has_partial_tail }
    }

    fn state(&self, tile: u32) -> TileState {
        self.tiles[(tile - self.first_tile) as usize]
    }

    pub(super) fn each_hole<B>(
        &self,
        tiling: &Tiling,
        subresource: u32,
        mut visit: impl FnMut(Hole) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Some((rect, (mip, _))) = tiling.whole_rect(subresource).zip(tiling.locate(subresource)) else {
            return ControlFlow::Continue(());
        };
        let (size, element) = ([mip.width as i32, mip.height as i32], &tiling.element);
        let needs_tail = subresource % tiling.mip_levels() >= tiling.standard_mips() || self.has_partial_tail;
        let is_unmapped = |&tile: &u32| self.state(tile) == TileState::Lacks(Missing::Mapping);
        if let Some(tile) = tiling.tail_indices().take_while(|_| needs_tail).find(is_unmapped) {
            return visit(Hole { texels: size.map(|size| 0..size), tile, missing: Missing::Mapping });
        }

        for piece in tiling.pieces(&rect) {
            // Converts bytes of the piece's rows, and those rows, to texels of the mip.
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
            match self.state(piece.tile) {
                TileState::Ready => {}
                TileState::Lacks(missing) => visit(hole(0..piece.span.len, 0..piece.span.rows, missing))?,
                TileState::PartlyDefined(index) => gaps(&self.partly_defined[index as usize], &piece)
                    .into_iter()
                    .try_for_each(|(bytes, rows)| visit(hole(bytes, rows, Missing::Contents)))?,
            }
        }
        ControlFlow::Continue(())
    }
}

/// Why a tile holds something other than its own data, if one of `rules` says so of any of its texels.
fn wrong_data(gpu: &Gpu, resource: &TiledResource, tile: u32, rules: RuleSet) -> Option<Missing> {
    let (tiling, rules) = (resource.tiling(), Some(rules).filter(|rules| !rules.is_empty())?);
    let breaks = |subresource, piece| {
        broken_by_read(gpu, resource, &Touch { piece, subresource, entry: resource.entry(tile) }, rules)
    };
    let broken = if tiling.is_packed(tile) {
        // The bytes between a tail's mips may keep another's data for ever.
        let mips = (tiling.standard_mips()..tiling.mip_levels()).filter_map(|mip| tiling.whole_rect(mip));
        let mut pieces =
            mips.flat_map(|rect| tiling.pieces(&rect).map(move |piece| (rect.subresource, piece)));
        pieces.find_map(|(mip, piece)| {
            Some(piece)
                .filter(|piece| piece.tile == tile)
                .map(|piece| breaks(mip, piece))
                .filter(|broken| !broken.is_empty())
        })?
    } else {
        breaks(tiling.subresource_of(tile), Piece { tile, span: tiling.real_span(tile), row: 0, column: 0 })
    };
    (!broken.is_empty())
        .then(|| if broken.contains(Rule::DummyRead) { Missing::Dummy } else { Missing::OwnData })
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
