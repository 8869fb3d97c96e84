//! One tile as a shader sees it: its bytes, and the rules that reading some of them would break.

use smallvec::{SmallVec, smallvec};

use crate::{
    layout::{Piece, Storage, Tiling},
    report::{Rule, RuleSet},
    rules::{Touch, broken_by_read, tile_fault, visible_bytes},
    state::Gpu,
    tier1,
    tile_pool::{ByteSet, Contents, TileView},
    tiled_resource::TiledResource,
    types::{Span, TILE_BYTES},
};

/// A resource on a locked device.
pub(crate) struct TileSource<'a> {
    gpu: &'a Gpu,
    resource: &'a TiledResource,
    active_rules: RuleSet,
}

/// It owns its data, so it is read with no lock.
#[derive(Debug, Default)]
pub(crate) enum PinnedTile {
    /// It reads as zero, as on Tier 2.
    #[default]
    Null,
    /// Every texel is defined, though padding need not be.
    Defined(Contents),
    /// Its undefined texels read as garbage.
    Doubtful { view: Box<TileView>, is_mapped: bool },
}

/// What the rules about bytes say of a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Verdict {
    #[default]
    Unknown,
    /// Every byte may be read.
    Clean,
    /// Every texel may be read, though some padding may not.
    CleanTexels,
    /// Reading some texel breaks each of these rules.
    Faulty(RuleSet),
}

impl<'a> TileSource<'a> {
    pub fn new(gpu: &'a Gpu, resource: &'a TiledResource) -> Self {
        Self::with_rules(gpu, resource, RuleSet::active(&gpu.levels(resource)))
    }

    /// For a caller that already knows which rules are not off.
    pub fn with_rules(gpu: &'a Gpu, resource: &'a TiledResource, active_rules: RuleSet) -> Self {
        Self { gpu, resource, active_rules }
    }

    /// The rule that any access to a tile breaks, whatever its level.
    pub fn fault(&self, tile: u32) -> Option<Rule> {
        tile_fault(self.gpu.tier, self.resource, self.gpu.page_behind(self.resource, tile))
    }

    pub(crate) fn pin(&self, tile: u32) -> PinnedTile {
        let is_mapped = self.resource.page(tile).is_some();
        if !is_mapped && tier1::null_reads_zero(self.gpu.tier) {
            return PinnedTile::Null;
        }
        let view = visible_bytes(self.gpu, self.resource, tile);
        let defined = &view.contents.defined;
        let is_defined = defined.is_all()
            || texel_spans(self.resource.tiling(), tile).iter().all(|&(_, span)| defined.contains(span));
        if is_defined {
            PinnedTile::Defined(view.contents)
        } else {
            PinnedTile::Doubtful { view: view.into(), is_mapped }
        }
    }

    pub(crate) fn verdict(&self, tile: u32) -> Verdict {
        let tiling = self.resource.tiling();
        let rules = self.broken(whole(tiling, tile), self.active_rules);
        if rules.is_empty() {
            return Verdict::Clean;
        }
        let spans = texel_spans(tiling, tile);
        match spans.iter().all(|&(at, span)| self.broken((at, piece(tile, span)), rules).is_empty()) {
            true => Verdict::CleanTexels,
            false => Verdict::Faulty(rules),
        }
    }

    /// Which of `rules` a read of a piece of a subresource breaks.
    pub(crate) fn broken(&self, (subresource, piece): (u32, Piece), rules: RuleSet) -> RuleSet {
        let touch = Touch { piece, subresource, entry: self.resource.entry(piece.tile) };
        broken_by_read(self.gpu, self.resource, &touch, rules)
    }
}

impl Verdict {
    /// A read that stands for any read of a clean tile.
    pub fn clean_read(self, tiling: &Tiling, tile: u32) -> Option<(u32, Piece)> {
        match self {
            Self::Clean => Some(whole(tiling, tile)),
            Self::CleanTexels => texel_spans(tiling, tile).first().map(|&(at, span)| (at, piece(tile, span))),
            Self::Unknown | Self::Faulty(_) => None,
        }
    }
}

pub(crate) fn piece(tile: u32, span: Span) -> Piece {
    Piece { tile, span, row: 0, column: 0 }
}

fn whole(tiling: &Tiling, tile: u32) -> (u32, Piece) {
    (tiling.subresource_of(tile), piece(tile, Span::WHOLE))
}

/// Spans that hold all of a tile's texels and little else, each with its subresource.
fn texel_spans(tiling: &Tiling, tile: u32) -> SmallVec<[(u32, Span); 8]> {
    if !tiling.is_packed(tile) {
        return smallvec![(tiling.subresource_of(tile), tiling.real_span(tile))];
    }
    let (element, tile_start) = (&tiling.element, u64::from(tile - tiling.tail_start()) * TILE_BYTES);
    let spans = tiling.mips.iter().zip(0..).filter_map(|(mip, subresource)| {
        let Storage::Packed(packed) = mip.storage else { return None };
        let len = (mip.width as u32).div_ceil(element.block) * element.bytes();
        let rows = mip.height.div_ceil(element.block);
        let mip_end = packed.offset + u64::from(rows - 1) * u64::from(packed.pitch) + u64::from(len);
        let [start, end] = [packed.offset, mip_end].map(|at| at.saturating_sub(tile_start).min(TILE_BYTES));
        let span = match end - start == mip_end - packed.offset {
            true => Span { start: start as u32, len, stride: packed.pitch, rows },
            false => Span::run(start as u32, (end - start) as u32),
        };
        (start < end).then_some((subresource, span))
    });
    spans.collect()
}

impl PinnedTile {
    pub fn is_mapped(&self) -> bool {
        matches!(self, Self::Defined(_) | Self::Doubtful { is_mapped: true, .. })
    }

    /// Copies out the bytes from `offset` on.
    #[inline]
    pub fn read(&self, offset: u32, out: &mut [u8]) {
        match self {
            Self::Null => out.fill(0),
            Self::Defined(contents) => contents.read(offset, out),
            Self::Doubtful { view, .. } => view.read(offset, out),
        }
    }

    #[inline(always)]
    pub fn defined_contents(&self) -> Option<&Contents> {
        if let Self::Defined(contents) = self { Some(contents) } else { None }
    }

    /// `None` unless some of its texels are undefined.
    pub fn defined_bytes(&self) -> Option<&ByteSet> {
        if let Self::Doubtful { view, .. } = self { Some(&view.contents.defined) } else { None }
    }

    /// The memory that it does not share with the device.
    pub fn heap_bytes(&self) -> u64 {
        match self {
            Self::Null => 0,
            Self::Defined(contents) => contents.defined.unshared_heap_bytes(),
            Self::Doubtful { view, .. } => {
                size_of::<TileView>() as u64 + view.contents.defined.unshared_heap_bytes()
            }
        }
    }
}
