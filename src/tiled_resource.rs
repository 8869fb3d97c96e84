//! A buffer or texture, and its page table. An untiled resource has one too, which points at a pool of its own.
//!
//! The page table is hot: one small entry a tile, in which zero means NULL. History is cold, and is
//! kept apart, only for tiles that were unmapped and for those of render and depth targets.

mod barriers;
mod chunk;
mod entry;
mod gpu_uses;
mod history;

pub(crate) use barriers::IncomingBarriers;
pub(crate) use entry::TableEntry;
pub(crate) use gpu_uses::*;
pub(crate) use history::*;

use std::{ops::Range, sync::Arc};

use self::chunk::ChunkSummary;
use crate::{
    layout::Tiling,
    report::{Call, Identity, LevelOverrides},
    tile_pool::{ByteSet, PageId, PoolMemory, ResourceRecord, TileTraffic},
    types::{CHUNK, HANDLE_BYTES, PoolId, ResourceId, Span, SparseArray},
};

#[derive(Debug)]
pub(crate) struct TiledResource {
    pub record: Arc<ResourceRecord>,
    pub created_by: Arc<Call>,
    /// The one pool of a Direct3D 11 resource, kept even while nothing is mapped.
    pub pool: Option<PoolId>,
    table: SparseArray<TableEntry>,
    /// Counts the calls that have changed, or tried to change, the table.
    pub revision: u64,
    chunks: SparseArray<ChunkSummary>,
    pub mapped_tail_tiles: u32,
    pub tail_changed_by: Option<Arc<Call>>,
    pub history: SparseArray<TileHistory>,
    coverage: SparseArray<Coverage>,
    /// The heap memory of the sets in `coverage`.
    coverage_set_bytes: u64,
    /// Each tile's latest access, kept only while `no-overwrite-hazard` is on.
    pub last_access: SparseArray<Option<Arc<Call>>>,
    /// The latest write to each NULL tile, kept only while `null-write-read` is on.
    pub null_writes: SparseArray<Option<Arc<Call>>>,
    pub barriers: IncomingBarriers,
    /// Its own level for each rule, in place of the device's.
    pub levels: LevelOverrides,
    /// What SetResourceMinLOD last set.
    #[cfg(feature = "sampling")]
    pub min_lod: f32,
    /// On Direct3D 12, the latest access or mapping call that used it.
    pub last_use: Option<Arc<Call>>,
    pub gpu_uses: GpuUses,
    pub is_tiled: bool,
    /// What the device counts for it: its `bytes` after the last edit.
    pub counted_bytes: u64,
    pub is_buffer: bool,
    is_target: bool,
    tail: Range<u32>,
}

impl TiledResource {
    /// Its record and its handle.
    pub const BYTES: u64 = size_of::<Self>() as u64 + HANDLE_BYTES;

    pub fn new(identity: Arc<Identity>, created_by: Arc<Call>) -> Self {
        Self {
            is_tiled: identity.tiling.desc.is_tiled(),
            counted_bytes: Self::BYTES,
            last_use: None,
            gpu_uses: GpuUses::default(),
            is_buffer: identity.tiling.desc.is_buffer(),
            is_target: identity.tiling.desc.is_target(),
            tail: identity.tiling.tail_indices(),
            record: Arc::new(ResourceRecord { identity, outgoing: Arc::default() }),
            created_by,
            pool: None,
            table: SparseArray::default(),
            revision: 0,
            chunks: SparseArray::default(),
            mapped_tail_tiles: 0,
            tail_changed_by: None,
            history: SparseArray::default(),
            coverage: SparseArray::default(),
            coverage_set_bytes: 0,
            null_writes: SparseArray::default(),
            last_access: SparseArray::default(),
            barriers: IncomingBarriers::default(),
            levels: LevelOverrides::default(),
            #[cfg(feature = "sampling")]
            min_lod: 0.0,
        }
    }

    pub fn identity(&self) -> &Arc<Identity> {
        &self.record.identity
    }

    pub fn id(&self) -> ResourceId {
        self.record.identity.id
    }

    pub fn tiling(&self) -> &Tiling {
        &self.record.identity.tiling
    }

    /// Its host memory.
    #[inline]
    pub fn bytes(&self) -> u64 {
        let tables = self.table.bytes()
            + self.history.bytes()
            + self.coverage.bytes()
            + self.last_access.bytes()
            + self.null_writes.bytes()
            + self.gpu_uses.bytes();
        Self::BYTES + tables + self.chunks.bytes() + self.coverage_set_bytes + self.barriers.bytes()
    }

    pub fn coverage(&self) -> &SparseArray<Coverage> {
        &self.coverage
    }

    /// Notes that a clear or a copy has covered some bytes of a target's tile.
    pub fn cover(&mut self, tile: u32, span: Span, call: &Call, forgets_earlier: bool) {
        let coverage = self.coverage.entry(tile);
        self.coverage_set_bytes -= coverage.bytes.heap_bytes();
        if forgets_earlier {
            coverage.bytes = ByteSet::default();
        }
        coverage.bytes.insert(span.ranges());
        coverage.as_of = call.moment;
        self.coverage_set_bytes += coverage.bytes.heap_bytes();
    }

    #[inline]
    pub fn note_upload(&mut self, tile: u32, is_whole: bool, traffic: &mut TileTraffic) {
        self.table.entry(tile).note_upload(is_whole, traffic);
    }

    #[inline]
    pub fn note_read(&mut self, tile: u32) {
        self.table.entry(tile).note_read();
    }

    /// The page behind a tile, or `None` for NULL.
    #[inline]
    pub fn page(&self, tile: u32) -> Option<PageId> {
        self.entry(tile).page
    }

    #[inline]
    pub fn entry(&self, tile: u32) -> TableEntry {
        self.table.get(tile).copied().unwrap_or_default()
    }

    /// What mapping these tiles adds to its tables. A target keeps the history of every tile.
    pub fn mapping_growth(&self, tiles: impl Iterator<Item = u32> + Clone) -> u64 {
        let chunks = self.chunks.growth(tiles.clone().map(|tile| tile / CHUNK));
        chunks
            + self.table.growth(tiles.clone())
            + if self.is_target { self.history.growth(tiles) } else { 0 }
    }

    /// The most that mapping every tile of a new resource adds to its tables.
    pub fn growth_when_full(tiling: &Tiling) -> u64 {
        let (len, chunks) = (tiling.total_tiles(), tiling.total_tiles().div_ceil(CHUNK));
        let history = if tiling.desc.is_target() {
            SparseArray::<TileHistory>::most_growth(chunks.into(), len)
        } else {
            0
        };
        SparseArray::<TableEntry>::most_growth(chunks.into(), len)
            + SparseArray::<ChunkSummary>::most_growth(chunks.div_ceil(CHUNK).into(), chunks)
            + history
    }

    /// A quick upper bound on what mapping any `count` tiles adds to its tables.
    pub fn most_mapping_growth(&self, count: u64) -> u64 {
        let len = self.tiling().total_tiles();
        2 * SparseArray::<TableEntry>::most_growth(count, len)
            + SparseArray::<TileHistory>::most_growth(count, len)
    }

    /// The mapped tiles of a range. It passes quickly over chunks that have none.
    pub fn mapped(&self, tiles: Range<u32>) -> impl Iterator<Item = (u32, PageId)> {
        self.chunks
            .iter(tiles.start / CHUNK..tiles.end.div_ceil(CHUNK).min(self.table.chunk_count()))
            .filter(|(_, summary)| summary.mapped_tiles() > 0)
            .flat_map(move |(chunk, _)| self.table.in_chunk(chunk, tiles.clone()))
            .filter_map(|(tile, entry)| Some((tile, { entry.page }?)))
    }

    pub fn all_mapped(&self) -> impl Iterator<Item = (u32, PageId)> {
        self.mapped(0..self.tiling().total_tiles())
    }

    /// Ranges that hold every tile whose mapping changed after this revision.
    pub fn changed_since(&self, revision: u64) -> impl Iterator<Item = Range<u32>> {
        let changed = self.chunks.iter(0..u32::MAX).filter(move |(_, summary)| summary.revision() > revision);
        changed.map(|(chunk, _)| chunk * CHUNK..((chunk + 1) * CHUNK).min(self.tiling().total_tiles()))
    }

    /// Points one tile at a page, or at NULL.
    #[inline(always)]
    pub fn point(&mut self, tile: u32, page: Option<PageId>, remap: Remap<'_>, memory: &mut PoolMemory) {
        let entry = self.table.entry(tile);
        let old = entry.page;
        memory.traffic.evicted_unread += u64::from(old != page && entry.is_unread_upload());
        entry.point(page, remap.call.moment, remap.no_overwrite);
        if let Some(page) = page {
            memory.point(page, remap.call, tile, self.is_buffer, old != Some(page));
        }
        if old != page {
            self.note_change(tile, old, page, remap, memory);
        }
        if let Some(old) = old {
            memory.unpoint(old);
        }
    }

    pub fn unmap(&mut self, tiles: Range<u32>, remap: Remap<'_>, memory: &mut PoolMemory) {
        let mut next = tiles.start;
        while let Some((tile, _)) = { self.mapped(next..tiles.end).next() } {
            self.point(tile, None, remap, memory);
            next = tile + 1;
        }
    }

    #[inline(always)]
    fn note_change(
        &mut self,
        tile: u32,
        old: Option<PageId>,
        new: Option<PageId>,
        remap: Remap<'_>,
        memory: &PoolMemory,
    ) {
        self.chunks.entry(tile / CHUNK).note_change(self.revision, old.is_some(), new.is_some());

        if self.tail.contains(&tile) && old.is_some() != new.is_some() {
            self.mapped_tail_tiles =
                self.mapped_tail_tiles + u32::from(new.is_some()) - u32::from(old.is_some());
            self.tail_changed_by = Some(remap.call.clone());
        }
        if new.is_none() && self.history.bytes() >= remap.history_limit {
            self.history.get_mut(tile).map(std::mem::take);
        } else if self.is_target || new.is_none() {
            let name = |page: Option<PageId>| page.map(|page| &memory[page].name);
            self.history.entry(tile).note(name(old), name(new), remap);
        }
    }
}
