//! The record of one pool tile.

use super::{
    access_history::AccessHistory,
    contents::{Contents, TileView},
    held_calls::HeldCall,
    write_history::WriteHistory,
};
use crate::{report::NamedPoolTile, types::Fill};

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
    /// Its pool is released, or now ends before it.
    pub(super) is_orphan: bool,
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
