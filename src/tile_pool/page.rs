//! The record of one pool tile.

use super::{
    access_history::AccessHistory,
    contents::{Contents, TileView},
    held_calls::HeldCall,
    write_history::WriteHistory,
};
use crate::{report::NamedPoolTile, types::Fill};

bitflags::bitflags! {
    /// What has happened to a page's mappings.
    #[derive(Clone, Copy, Debug, Default)]
    pub(crate) struct PageLife: u8 {
        /// Its pool is released, or now ends before it.
        const ORPHAN = 1;
        /// The user has marked it, or REUSE_SINGLE_TILE has given it to several tiles. It lasts until nothing maps it.
        const DUMMY = 1 << 1;
        /// REUSE_SINGLE_TILE has given it to a tile. It lasts as long.
        const REUSED = 1 << 2;
        /// A tile has been mapped here since the last write.
        const NEWLY_MAPPED = 1 << 3;
        /// At some time since the last write, or the last read of it as a dummy, nothing mapped it.
        const ABANDONED = 1 << 4;
    }
}

#[derive(Debug)]
pub(crate) struct Page {
    pub name: NamedPoolTile,
    /// How many resource tiles point here.
    pub mappings: u32,
    /// The latest call that mapped anything here, and the tile of its resource that it mapped.
    pub(super) pointed_by: Option<(HeldCall, u32)>,
    /// Whether the latest resource to point here is a buffer.
    pub for_buffer: bool,
    pub is_scratch: bool,
    /// Its Direct3D 12 heap has been released.
    pub is_lost: bool,
    pub life: PageLife,
    /// `None` until it is first accessed.
    pub used: Option<Box<UsedPage>>,
}

/// What a page gains when it is first accessed.
#[derive(Debug, Default)]
pub(crate) struct UsedPage {
    pub contents: Contents,
    pub accesses: AccessHistory,
    pub writes: WriteHistory,
}

impl Page {
    /// Its slot in the slab and in the list of free slots, with their spare room.
    pub const BYTES: u64 = (size_of::<Self>() + 2 * size_of::<u32>()) as u64 * 5 / 4;
    pub const USED_BYTES: u64 = size_of::<UsedPage>() as u64;

    /// Whether the rules about contents, aliases and barriers apply to it.
    pub fn is_tracked(&self) -> bool {
        !self.is_scratch && !self.is_lost
    }

    pub fn is_dummy(&self) -> bool {
        self.life.contains(PageLife::DUMMY) && !self.is_scratch
    }

    /// Notes that REUSE_SINGLE_TILE is about to give it to this many more tiles.
    pub fn reuse(&mut self, tiles: u64) {
        if tiles > 1 || tiles == 1 && self.life.contains(PageLife::REUSED) {
            self.life |= PageLife::DUMMY;
        }
        self.life |= PageLife::REUSED;
    }

    /// The host memory behind `used`.
    pub fn used_bytes(&self) -> u64 {
        let heap_bytes = |used: &UsedPage| {
            used.contents.heap_bytes() + used.accesses.heap_bytes() + used.writes.heap_bytes()
        };
        self.used.as_deref().map_or(0, |used| Self::USED_BYTES + heap_bytes(used))
    }

    pub fn garbage(&self, seed: u64) -> Fill {
        Fill::noise([seed, self.name.pool.id.0.into(), self.name.index.into()])
    }

    pub fn view(&self, seed: u64) -> TileView {
        let contents = self.used.as_ref().map(|used| used.contents.clone()).unwrap_or_default();
        TileView { contents, garbage: self.garbage(seed) }
    }
}
