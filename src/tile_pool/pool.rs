//! One pool or heap, and the pages that it has so far.

use std::{num::NonZeroU32, ops::Range, sync::Arc};

use super::page::Page;
use crate::{
    report::{Call, PoolName},
    types::{CHUNK, HANDLE_BYTES, PoolDesc, PoolId, SparseArray, tree_entry_bytes},
};

/// A page's place in the slab.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PageId(pub(super) NonZeroU32);

#[derive(Debug)]
pub(crate) struct Pool {
    pub name: Arc<PoolName>,
    /// As it was created. `tiles` is its size now.
    pub desc: PoolDesc,
    pub tiles: u32,
    pub created_by: Arc<Call>,
    /// On Direct3D 12, the latest access or mapping call that used it.
    pub last_use: Option<Arc<Call>>,
    /// It is a released heap, whose mappings keep no memory.
    pub(super) is_lost: bool,
    pub released_by: Option<Arc<Call>>,
    /// The pages past its end, which mappings keep alive.
    pub orphans: u32,
    pub(super) pages: SparseArray<Option<PageId>>,
    pub(super) page_count: u32,
    pub(super) fault_epoch: u64,
}

impl Pool {
    /// The tiles of video memory that it takes. The private pool of an untiled resource is counted with that.
    pub(super) fn video_tiles(&self) -> u64 {
        if self.is_lost || self.name.id.0 > PoolId::MAX {
            0
        } else {
            u64::from(self.tiles) + u64::from(self.orphans)
        }
    }

    /// Its record, its handle, and room for the record of its release, which cannot be refused.
    pub const BYTES: u64 = tree_entry_bytes::<Self>() + HANDLE_BYTES + Call::BYTES;

    /// A quick upper bound on the memory that mapping any `count` of its tiles adds.
    pub fn most_growth(&self, count: u64) -> u64 {
        count * Page::BYTES + SparseArray::<Option<PageId>>::most_growth(count, self.tiles)
    }

    /// The memory that mapping these runs of its tiles adds.
    pub fn growth(&self, mut runs: Vec<Range<u32>>, free_slots: u64) -> u64 {
        runs.sort_unstable_by_key(|run| run.start);
        let (mut counted_to, mut pages) = (0, 0);
        for run in &runs {
            let fresh = run.start.max(counted_to)..run.end.max(counted_to);
            counted_to = fresh.end;
            pages += (fresh.len() - self.pages(fresh).count()) as u64;
        }
        let chunks = runs.into_iter().flat_map(|run| run.start / CHUNK..run.end.div_ceil(CHUNK));
        u64::saturating_sub(pages, free_slots) * Page::BYTES
            + self.pages.growth(chunks.map(|chunk| chunk * CHUNK))
    }

    #[inline]
    pub fn page(&self, index: u32) -> Option<PageId> {
        *self.pages.get(index)?
    }

    pub fn pages(&self, indices: Range<u32>) -> impl Iterator<Item = PageId> {
        self.pages.iter(indices).filter_map(|(_, page)| *page)
    }
}
