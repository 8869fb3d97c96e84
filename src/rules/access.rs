//! An access: the tiles and bytes of one resource that a call touches, and what it does to them.
//!
//! Copies, clears, reads, renders and samples all say what they do in these terms. The judge checks
//! that description and `commands` commits it, so no command knows about any rule.

use std::collections::{BTreeMap, BTreeSet};

use smallvec::SmallVec;

use crate::{
    layout::{Piece, Rect, Tiling, Walk},
    report::{Level, Rule},
    state::Gpu,
    tier1,
    tile_pool::{ByteSet, Contents, NewBytes, PageId},
    tiled_resource::{TableEntry, TiledResource},
    types::{Fill, Limit, MapMode, OutOfMemory, ResourceId, Span, TILE_BYTES},
};

/// The most tiles in one access: 256 GiB of a resource.
const MAX_TOUCHES: u64 = 1 << 22;
/// What a touch takes during its call: in its own list, and in those of the checks and of the bytes pinned.
const WORKING_BYTES_A_TOUCH: u64 = 384;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// A shader or the CPU uses the bytes.
    Read,
    /// A depth test or a blend looks at a target's tile. Any bad bytes that it uses are a `Read` besides.
    #[cfg_attr(not(feature = "sampling"), allow(dead_code, reason = "only a draw has it"))]
    TargetRead,
    /// CopyTiles or a Map takes the bytes out of the resource, and nothing shows which of them are then used.
    CopyOut,
    /// A copy carries the bytes, defined or not, into a tiled resource.
    CopySource,
    /// An update, a clear, the destination of a copy, or GenerateMips.
    Overwrite,
    /// Colour or depth from a draw.
    Render,
    /// An unordered-access write.
    ShaderWrite,
    /// The bytes become undefined.
    Discard,
}

impl Role {
    pub fn writes(self) -> bool {
        matches!(self, Self::Overwrite | Self::Render | Self::ShaderWrite | Self::Discard)
    }
}

/// Some bytes of one tile. A packed mip also touches the rest of its tail, with empty spans: those count
/// for the NULL and barrier rules, but move no bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Touch {
    pub piece: Piece,
    pub subresource: u32,
    pub entry: TableEntry,
}

impl Touch {
    pub fn tile(&self) -> u32 {
        self.piece.tile
    }

    pub fn span(&self) -> Span {
        self.piece.span
    }

    pub fn page(&self) -> Option<PageId> {
        self.entry.page
    }

    /// The first of its bytes that a copy brought undefined out of a tiled resource, and that still are.
    pub fn undefined_from_tiles(&self, gpu: &Gpu) -> Option<Span> {
        let page = gpu.memory[self.page()?].used.as_deref()?;
        let spoiled = page.writes.spoiled.as_deref().filter(|spoiled| spoiled.is_from_tiles)?;
        let mut carried = self.span().ranges().flat_map(|range| spoiled.bytes.within(range));
        let gap = carried.find_map(|range| page.contents.defined.gaps(range).next())?;
        Some(Span::run(gap.start, gap.end - gap.start))
    }
}

/// Where the bytes of a write come from.
pub(crate) trait WriteSource {
    /// The fill that the touch gets, if its bytes can be computed. This is asked first, and must be cheap, so that a
    /// write can be refused for want of memory before any is used.
    fn fill(&self, touch: &Touch) -> Option<Fill>;

    /// Whether any of them may be undefined. It too must be cheap.
    fn may_be_undefined(&self, _touch: &Touch) -> bool {
        false
    }

    /// The resource tile that a copy takes the touch's first bytes from.
    fn copied_from(&self, _touch: &Touch) -> Option<(ResourceId, u32)> {
        None
    }

    /// The bytes that the touch gets.
    fn new_bytes(&self, touch: &Touch) -> NewBytes<'_>;

    /// Whether those bytes are all defined and zero.
    fn is_zero(&self, touch: &Touch) -> bool {
        let mut new = Contents::default();
        new.write(touch.span(), self.new_bytes(touch));
        new.is_zero_in(touch.span())
    }
}

/// A write, with its bytes.
#[derive(Clone, Copy)]
pub(crate) struct SourcedWrite<'a> {
    pub access: &'a Access,
    pub source: &'a dyn WriteSource,
}

#[derive(Debug)]
pub(crate) struct Access {
    pub resource: ResourceId,
    pub role: Role,
    pub touches: SmallVec<[Touch; 2]>,
    /// Whole tiles are moved, with any padding past a mip's edge.
    pub has_padding: bool,
    /// It brings data into a tiled resource from outside, for the statistics.
    pub is_upload: bool,
    /// Any undefined texels that it copies began in a tiled resource.
    pub is_from_tiles: bool,
    /// Set if the CPU makes it, through a Map.
    pub map_mode: Option<MapMode>,
    /// Tiles that only some hardware would touch.
    pub possible: Vec<u32>,
    /// The bytes that a copy puts back where they were, by the index of their touch in `touches`.
    pub unmoved: BTreeMap<usize, ByteSet>,
    /// Pages that this copy leaves unchanged. They need no barrier between the copy's two resources.
    pub copied_onto_themselves: BTreeSet<PageId>,
}

impl Access {
    /// An access to pieces, each with its subresource. They are taken lazily and only up to a NULL
    /// tile that is sure to fail the call, so a huge unmapped resource is refused at once.
    pub fn new(
        gpu: &Gpu,
        resource: ResourceId,
        role: Role,
        pieces: impl IntoIterator<Item = (u32, Piece)>,
    ) -> Result<Self, OutOfMemory> {
        let tiled = &gpu[resource];
        let stops_at_null = stops_at_null(gpu, resource);
        let mut touches = SmallVec::<[Touch; 2]>::new();
        for (subresource, piece) in pieces {
            let entry = tiled.entry(piece.tile);
            touches.push(Touch { piece, subresource, entry });
            if stops_at_null && { entry.page }.is_none() {
                break;
            }
            if touches.len() % 1024 == 1 {
                check_touches(gpu, touches.len() as u64)?;
            }
        }
        if touches.iter().any(|touch| tiled.tiling().is_packed(touch.tile())) {
            check_touches(gpu, touches.len() as u64 + u64::from(tiled.tiling().packed_tiles()))?;
            touches.extend(whole_tail(tiled));
        }
        let (possible, unmoved, copied_onto_themselves) = Default::default();
        Ok(Self {
            resource,
            role,
            touches,
            has_padding: false,
            is_upload: false,
            is_from_tiles: false,
            map_mode: None,
            possible,
            unmoved,
            copied_onto_themselves,
        })
    }

    pub fn of_rects(
        gpu: &Gpu,
        resource: ResourceId,
        role: Role,
        rects: &[Rect],
    ) -> Result<Self, OutOfMemory> {
        let tiling = gpu[resource].tiling();
        check_size(gpu, resource, rects.iter().map(|rect| tiling.standard_tiles_under(rect)).sum())?;
        let pieces = rects.iter().flat_map(|rect| tiling.pieces(rect).map(|piece| (rect.subresource, piece)));
        Self::new(gpu, resource, role, pieces)
    }

    /// Whole standard tiles, laid end to end in the caller's memory.
    pub fn of_tiles(gpu: &Gpu, resource: ResourceId, role: Role, walk: Walk) -> Result<Self, OutOfMemory> {
        let tiling = gpu[resource].tiling();
        check_size(gpu, resource, walk.tile_count())?;
        let pieces = walk.tiles().zip(0..).map(|(tile, nth)| {
            let span = tiling.copied_span(tile);
            (tiling.subresource_of(tile), Piece { tile, span, row: 0, column: nth * TILE_BYTES })
        });
        Ok(Self { has_padding: true, ..Self::new(gpu, resource, role, pieces)? })
    }

    /// Says of a write that it copies the texels of a read.
    pub fn copying(self, gpu: &Gpu, read: &Self) -> Self {
        let is_upload = !gpu[read.resource].is_tiled;
        let is_from_tiles =
            !is_upload || read.touches.iter().any(|touch| touch.undefined_from_tiles(gpu).is_some());
        Self { is_upload, is_from_tiles, ..self }
    }

    /// The touches that have bytes.
    pub fn with_bytes(&self) -> impl Iterator<Item = &Touch> {
        self.touches.iter().filter(|touch| !touch.span().is_empty())
    }

    /// The bytes of the `nth` touch that do not stay where they were.
    pub fn moved_bytes(&self, nth: usize) -> ByteSet {
        let mut bytes = ByteSet::from(self.touches[nth].span());
        if let Some(unmoved) = self.unmoved.get(&nth) {
            bytes.remove(unmoved.ranges());
        }
        bytes
    }

    /// The bytes of a touch that are not padding.
    pub fn real_span(&self, tiling: &Tiling, touch: &Touch) -> Span {
        if self.has_padding { tiling.real_span(touch.tile()) } else { touch.span() }
    }
}

fn stops_at_null(gpu: &Gpu, resource: ResourceId) -> bool {
    !tier1::null_reads_zero(gpu.tier)
        && gpu.level(&gpu[resource], Rule::NullAccess) == Level::Error
        && gpu.on_error.fails_call_for(Rule::NullAccess)
}

fn check_touches(gpu: &Gpu, touches: u64) -> Result<(), OutOfMemory> {
    Limit::TilesInOneCall.check(touches, MAX_TOUCHES)?;
    gpu.check_working_memory(touches * WORKING_BYTES_A_TOUCH)
}

/// Refuses an access that is sure to pass a limit, before any of its tiles is listed.
fn check_size(gpu: &Gpu, resource: ResourceId, tiles: u64) -> Result<(), OutOfMemory> {
    check_touches(gpu, tiles)
        .or_else(|refusal| if stops_at_null(gpu, resource) { Ok(()) } else { Err(refusal) })
}

/// Nobody knows where a vendor puts a packed mip, so it counts as touching every tile of the tail.
fn whole_tail(resource: &TiledResource) -> impl Iterator<Item = Touch> {
    let subresource = resource.tiling().standard_mips();
    resource.tiling().tail_indices().map(move |tile| Touch {
        piece: Piece { tile, span: Span::EMPTY, row: 0, column: 0 },
        subresource,
        entry: resource.entry(tile),
    })
}
