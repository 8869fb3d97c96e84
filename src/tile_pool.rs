//! Tile pools and heaps: 64 KB pages, backed on first write.
//!
//! A pool tile gets a [`Page`] when it is first mapped, so an untouched pool costs nothing. The pages
//! of all pools live in one slab, which lets a page table name any of them with one small number.
//! A page past its pool's end, or in a released pool, lives for as long as something maps it.

mod access_history;
mod bitmap;
mod byte_set;
mod claims;
mod contents;
mod held_calls;
mod page;
mod past_access;
mod pool;
mod traffic;
mod write_history;

pub(crate) use access_history::*;
pub(crate) use byte_set::*;
pub(crate) use claims::*;
pub(crate) use contents::*;
pub(crate) use held_calls::*;
pub(crate) use page::*;
pub(crate) use past_access::*;
pub(crate) use pool::*;
pub(crate) use traffic::*;
pub(crate) use write_history::*;

use std::{
    collections::BTreeMap,
    num::NonZeroU32,
    ops::{Index, IndexMut},
    sync::Arc,
};

use crate::{
    report::{Call, NamedPoolTile, PoolName},
    types::{PoolDesc, PoolId, SparseArray, TILE_BYTES},
};

/// Every pool of a device.
#[derive(Debug, Default)]
pub(crate) struct PoolMemory {
    pools: BTreeMap<PoolId, Pool>,
    slab: Vec<Option<Page>>,
    free: Vec<PageId>,
    mapping_calls: HeldCalls,
    bytes: u64,
    video_tiles: u64,
    pub traffic: TileTraffic,
    /// Rises whenever the verdict on a mapped tile may have changed without a change to its mapping:
    /// its heap was released, or its pool tile went from buffers to textures or back.
    pub fault_epoch: u64,
}

impl PoolMemory {
    /// The host memory that pools and pages take. The slot of a freed page counts until it is used again.
    pub fn bytes(&self) -> u64 {
        self.bytes + self.slab.len() as u64 * Page::BYTES + self.mapping_calls.bytes()
    }

    /// How many new pages would take no new memory.
    pub fn free_slots(&self) -> u64 {
        self.free.len() as u64
    }

    pub fn create_pool(&mut self, name: Arc<PoolName>, desc: PoolDesc, call: &Arc<Call>) {
        let tiles = (desc.bytes / TILE_BYTES) as u32;
        let pool = Pool {
            name,
            desc,
            tiles,
            created_by: call.clone(),
            last_use: None,
            is_lost: false,
            released_by: None,
            orphans: 0,
            pages: SparseArray::default(),
            page_count: 0,
            fault_epoch: 0,
        };
        self.bytes += Pool::BYTES;
        self.video_tiles += pool.video_tiles();
        self.pools.insert(pool.name.id, pool);
    }

    pub fn rename(&mut self, name: Arc<PoolName>) {
        for page in self[name.id].pages(0..u32::MAX).collect::<Vec<_>>() {
            self[page].name.pool = name.clone();
        }
        let id = name.id;
        self.pool_mut(id).name = name;
    }

    /// `None` once it is released and nothing maps it.
    pub fn pool(&self, id: PoolId) -> Option<&Pool> {
        self.pools.get(&id)
    }

    /// The pools that the program holds, in order of creation.
    pub fn live_pools(&self) -> impl Iterator<Item = &Pool> {
        self.pools
            .range(..=PoolId(PoolId::MAX))
            .map(|(_, pool)| pool)
            .filter(|pool| pool.released_by.is_none())
    }

    pub fn video_bytes(&self) -> u64 {
        self.video_tiles * TILE_BYTES
    }

    pub fn note_use(&mut self, id: PoolId, call: &Arc<Call>) {
        self.pool_mut(id).last_use = Some(call.clone());
    }

    /// Changes a pool's size or life, and keeps the count of video memory true.
    fn edit_pool<T>(&mut self, id: PoolId, edit: impl FnOnce(&mut Pool) -> T) -> T {
        let pool = self.pool_mut(id);
        let (before, result, after) = (pool.video_tiles(), edit(pool), pool.video_tiles());
        self.video_tiles = self.video_tiles + after - before;
        result
    }

    fn pool_mut(&mut self, id: PoolId) -> &mut Pool {
        self.pools.get_mut(&id).expect("a pool lives as long as its handle and its pages")
    }

    /// The page of a pool tile, if the pool still exists and the tile has ever been mapped.
    pub fn find(&self, pool: PoolId, index: u32) -> Option<PageId> {
        self.pools.get(&pool)?.page(index)
    }

    /// The page of a tile inside the pool, made now if need be.
    #[inline]
    pub fn page_at(&mut self, pool: PoolId, index: u32) -> PageId {
        self.find(pool, index).unwrap_or_else(|| self.create_page(pool, index))
    }

    fn create_page(&mut self, pool: PoolId, index: u32) -> PageId {
        let id = self.free.pop().unwrap_or_else(|| {
            if self.slab.len() == self.slab.capacity() {
                // Doubling would leave too much room that the budget does not count.
                self.slab.reserve_exact(self.slab.len() / 4 + 16);
            }
            self.slab.push(None);
            PageId(NonZeroU32::MIN.saturating_add(self.slab.len() as u32 - 1))
        });
        let pool = self.pool_mut(pool);
        let before = pool.pages.bytes();
        *pool.pages.entry(index) = Some(id);
        pool.page_count += 1;
        let name = NamedPoolTile { pool: pool.name.clone(), index };
        self.bytes += pool.pages.bytes() - before;
        *self.slot(id) = Some(Page {
            name,
            mappings: 0,
            pointed_by: None,
            for_buffer: false,
            is_scratch: false,
            is_lost: false,
            life: PageLife::empty(),
            used: None,
        });
        id
    }

    fn slot(&mut self, id: PageId) -> &mut Option<Page> {
        &mut self.slab[id.0.get() as usize - 1]
    }

    /// Changes what a page holds or remembers, and keeps the count of memory true.
    #[inline]
    pub fn edit(&mut self, id: PageId, edit: impl FnOnce(&mut UsedPage)) {
        let page = &mut self[id];
        let before = page.used_bytes();
        edit(page.used.get_or_insert_default());
        let after = page.used_bytes();
        self.bytes = self.bytes + after - before;
    }

    /// Counts a mapping to the page, made by `call` for `tile` of its resource. `is_new` unless it pointed here already.
    #[inline(always)]
    pub fn point(&mut self, id: PageId, call: &Arc<Call>, tile: u32, for_buffer: bool, is_new: bool) {
        let held = self.mapping_calls.hold(call);
        let page = &mut self[id];
        let changes_verdicts = page.for_buffer != for_buffer && page.mappings > 0;
        let (was_unused, is_real) = (page.mappings == 0, !page.is_dummy() && !page.is_scratch);
        page.mappings += 1;
        page.for_buffer = for_buffer;
        if is_new {
            page.life |= PageLife::NEWLY_MAPPED;
        }
        if let Some((earlier, _)) = page.pointed_by.replace((held, tile)) {
            self.mapping_calls.release(earlier);
        }
        self.traffic.pages_in_use += u64::from(was_unused);
        self.traffic.mapped += u64::from(is_new && is_real);
        if changes_verdicts {
            self.begin_fault_epoch(self[id].name.pool.id);
        }
    }

    #[cold]
    fn begin_fault_epoch(&mut self, pool: PoolId) {
        self.fault_epoch += 1;
        self.pool_mut(pool).fault_epoch = self.fault_epoch;
    }

    /// The epoch in which verdicts on this pool's tiles last changed. `None` if the pool is gone.
    pub fn fault_epoch_of(&self, pool: PoolId) -> Option<u64> {
        self.pools.get(&pool).map(|pool| pool.fault_epoch)
    }

    /// The latest call that pointed anything at the page, and the tile of its resource that it pointed.
    pub fn pointed_by(&self, page: &Page) -> Option<(&Arc<Call>, u32)> {
        page.pointed_by.as_ref().map(|(held, tile)| (&self.mapping_calls[held], *tile))
    }

    #[inline]
    pub fn unpoint(&mut self, id: PageId) {
        let page = &mut self[id];
        page.mappings -= 1;
        if page.mappings == 0 {
            page.life = (page.life - PageLife::DUMMY - PageLife::REUSED) | PageLife::ABANDONED;
            if page.life.contains(PageLife::ORPHAN) {
                self.free_page(id);
            }
            self.traffic.pages_in_use -= 1;
        }
    }

    fn free_page(&mut self, id: PageId) {
        let Some(page) = self.slot(id).take() else { return };
        self.free.push(id);
        self.bytes -= page.used_bytes();
        if let Some((held, _)) = page.pointed_by {
            self.mapping_calls.release(held);
        }
        self.edit_pool(page.name.pool.id, |pool| {
            *pool.pages.entry(page.name.index) = None;
            pool.page_count -= 1;
            pool.orphans -= u32::from(page.life.contains(PageLife::ORPHAN));
        });
        self.forget_if_dead(page.name.pool.id);
        if self.free.len() == self.slab.len() {
            (self.slab, self.free, self.mapping_calls) = Default::default();
        }
    }

    fn forget_if_dead(&mut self, id: PoolId) {
        if self.pools.get(&id).is_some_and(|pool| pool.released_by.is_some() && pool.page_count == 0) {
            self.bytes -=
                self.pools.remove(&id).map_or(0, |pool| Pool::BYTES - Call::BYTES + pool.pages.bytes());
        }
    }

    /// Tiles cut off by a shrink keep their contents only while they stay mapped
    /// (specification 5.9.2.2.2).
    pub fn resize(&mut self, id: PoolId, tiles: u32) {
        let old = self.edit_pool(id, |pool| std::mem::replace(&mut pool.tiles, tiles));
        let crossing: Vec<_> = self[id].pages(old.min(tiles)..old.max(tiles)).collect();
        for page in crossing {
            self[page].life.set(PageLife::ORPHAN, tiles < old);
            self.edit_pool(id, |pool| {
                pool.orphans = if tiles < old { pool.orphans + 1 } else { pool.orphans - 1 }
            });
            if self[page].mappings == 0 {
                self.free_page(page);
            }
        }
    }

    /// Mappings keep a Direct3D 11 pool's memory, but not a heap's.
    pub fn release(&mut self, id: PoolId, call: &Arc<Call>, is_heap: bool) {
        // From here on the call is metered by itself.
        self.bytes -= Call::BYTES;
        self.resize(id, 0);
        self.edit_pool(id, |pool| {
            (pool.released_by, pool.last_use, pool.is_lost) = (Some(call.clone()), None, is_heap)
        });
        if is_heap {
            for page in self[id].pages(0..u32::MAX).collect::<Vec<_>>() {
                self.bytes -= self[page].used_bytes();
                self[page].used = None;
                self[page].is_lost = true;
                self.begin_fault_epoch(id);
            }
        }
        self.forget_if_dead(id);
    }
}

impl Index<PoolId> for PoolMemory {
    type Output = Pool;

    fn index(&self, id: PoolId) -> &Pool {
        &self.pools[&id]
    }
}

impl Index<PageId> for PoolMemory {
    type Output = Page;

    #[inline]
    fn index(&self, id: PageId) -> &Page {
        self.slab[id.0.get() as usize - 1].as_ref().expect("a page lives as long as anything names it")
    }
}

impl IndexMut<PageId> for PoolMemory {
    #[inline]
    fn index_mut(&mut self, id: PageId) -> &mut Page {
        self.slot(id).as_mut().expect("a page lives as long as anything names it")
    }
}
