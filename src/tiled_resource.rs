//! A buffer or texture, and its page table.
//!
//! The page table is hot: one small entry a tile, in which zero means NULL. History is cold, and is
//! kept apart, only for tiles that were unmapped and for those of render and depth targets.

mod barriers;

pub(crate) use barriers::IncomingBarriers;

use std::{collections::BTreeMap, ops::Range, sync::Arc};

use crate::{
    layout::Tiling,
    report::{Call, Identity, Level, Moment, NamedPoolTile, Rule},
    tile_pool::{ByteSet, PageId, PoolMemory, ResourceRecord},
    types::{CHUNK, PoolId, ResourceId, SparseArray},
};

/// One entry of a page table. Packed to 12 bytes, since a scene has millions of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, packed(4))]
pub(crate) struct TableEntry {
    pub page: Option<PageId>,
    /// Twice the number of the call that made the mapping, plus 1 unless it promised NO_OVERWRITE.
    stamp: u64,
}

impl TableEntry {
    /// When the mapping was made.
    pub fn made_at(self) -> Moment {
        Moment::numbered(self.stamp >> 1)
    }

    pub fn promised_no_overwrite(self) -> bool {
        self.stamp & 1 == 0
    }
}

/// The latest change to one tile's mapping.
#[derive(Debug, Default)]
pub(crate) struct TileHistory {
    pub changed_by: Option<Arc<Call>>,
    /// The change before that one. It is restored if overlapping regions of one call end up where they began.
    change_before: Option<Arc<Call>>,
    /// Where the tile pointed until then.
    pub previous: Option<NamedPoolTile>,
    pub by_pool_switch: bool,
}

/// The bytes of a target's tile that clears and copies have covered.
#[derive(Debug, Default)]
pub(crate) struct Coverage {
    /// The latest of those calls.
    pub as_of: Moment,
    pub bytes: ByteSet,
}

/// What a tile needs to know of the mapping call that changes it.
#[derive(Clone, Copy)]
pub(crate) struct Remap<'a> {
    pub call: &'a Arc<Call>,
    pub no_overwrite: bool,
    pub is_pool_switch: bool,
}

#[derive(Debug)]
pub(crate) struct TiledResource {
    pub record: Arc<ResourceRecord>,
    pub created_by: Arc<Call>,
    /// The one pool of a Direct3D 11 resource, kept even while nothing is mapped.
    pub pool: Option<PoolId>,
    table: SparseArray<TableEntry>,
    /// Counts the calls that have changed, or tried to change, the table.
    pub revision: u64,
    /// For each chunk of the table, the revision of its latest change.
    chunk_changes: Vec<u64>,
    pub mapped_tail_tiles: u32,
    pub tail_changed_by: Option<Arc<Call>>,
    pub history: SparseArray<TileHistory>,
    pub coverage: SparseArray<Coverage>,
    /// Each tile's latest access, kept only while `no-overwrite-hazard` is on.
    pub last_access: SparseArray<Option<Arc<Call>>>,
    pub barriers: IncomingBarriers,
    pub levels: BTreeMap<Rule, Level>,
    /// What SetResourceMinLOD last set.
    #[cfg(feature = "sampling")]
    pub min_lod: f32,
    pub is_buffer: bool,
    is_target: bool,
    tail: Range<u32>,
}

impl TiledResource {
    pub fn new(identity: Arc<Identity>, created_by: Arc<Call>) -> Self {
        Self {
            is_buffer: identity.tiling.desc.is_buffer(),
            is_target: identity.tiling.desc.is_target(),
            tail: identity.tiling.tail_indices(),
            record: Arc::new(ResourceRecord::new(identity)),
            created_by,
            pool: None,
            table: SparseArray::default(),
            revision: 0,
            chunk_changes: Vec::new(),
            mapped_tail_tiles: 0,
            tail_changed_by: None,
            history: SparseArray::default(),
            coverage: SparseArray::default(),
            last_access: SparseArray::default(),
            barriers: IncomingBarriers::default(),
            levels: BTreeMap::new(),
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

    /// The host memory of its tables.
    pub fn bytes(&self) -> u64 {
        self.table.bytes() + self.history.bytes() + self.coverage.bytes() + self.last_access.bytes()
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
        self.table.growth(tiles.clone()) + if self.is_target { self.history.growth(tiles) } else { 0 }
    }

    /// A quick upper bound on what mapping any `count` tiles adds to its tables.
    pub fn most_mapping_growth(&self, count: u64) -> u64 {
        let len = self.tiling().total_tiles();
        SparseArray::<TableEntry>::most_growth(count, len)
            + SparseArray::<TileHistory>::most_growth(count, len)
    }

    /// The mapped tiles of a range. It passes quickly over parts that were never mapped.
    pub fn mapped(&self, tiles: Range<u32>) -> impl Iterator<Item = (u32, PageId)> {
        self.table.iter(tiles).filter_map(|(tile, entry)| Some((tile, { entry.page }?)))
    }

    pub fn all_mapped(&self) -> impl Iterator<Item = (u32, PageId)> {
        self.mapped(0..self.tiling().total_tiles())
    }

    /// Ranges that hold every tile whose mapping changed after this revision.
    pub fn changed_since(&self, revision: u64) -> impl Iterator<Item = Range<u32>> {
        let changed = (0..).zip(&self.chunk_changes).filter(move |&(_, &latest)| latest > revision);
        changed.map(|(chunk, _)| chunk * CHUNK..((chunk + 1) * CHUNK).min(self.tiling().total_tiles()))
    }

    /// Points one tile at a page, or at NULL.
    #[inline(always)]
    pub fn point(&mut self, tile: u32, page: Option<PageId>, remap: Remap<'_>, memory: &mut PoolMemory) {
        let entry = self.table.entry(tile);
        let old = entry.page;
        if old != page || !remap.no_overwrite {
            *entry =
                TableEntry { page, stamp: remap.call.moment.number() << 1 | u64::from(!remap.no_overwrite) };
        }
        if let Some(page) = page {
            memory.point(page, remap.call, tile, self.is_buffer);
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
        let chunk = (tile / CHUNK) as usize;
        if chunk >= self.chunk_changes.len() {
            self.chunk_changes.resize(chunk + 1, 0);
        }
        self.chunk_changes[chunk] = self.revision;

        if self.tail.contains(&tile) && old.is_some() != new.is_some() {
            self.mapped_tail_tiles =
                self.mapped_tail_tiles + u32::from(new.is_some()) - u32::from(old.is_some());
            self.tail_changed_by = Some(remap.call.clone());
        }
        if self.is_target || new.is_none() {
            let name = |page: Option<PageId>| page.map(|page| &memory[page].name);
            self.history.entry(tile).note(name(old), name(new), remap);
        }
    }
}

impl TileHistory {
    #[inline(never)]
    fn note(&mut self, old: Option<&NamedPoolTile>, new: Option<&NamedPoolTile>, remap: Remap<'_>) {
        let is_second_change = self.changed_by.as_ref().is_some_and(|call| Arc::ptr_eq(call, remap.call));
        if !is_second_change {
            self.change_before = self.changed_by.replace(remap.call.clone());
            self.previous = old.cloned();
        } else if new.is_some() && new == self.previous.as_ref() {
            self.changed_by = self.change_before.take();
        }
        self.by_pool_switch = remap.is_pool_switch;
    }
}
