//! What the model remembers of pools and resources, and of their tiles.

use tilemu::HeapFlags;

use super::{
    bytes::{ByteSet, Unpredictable},
    contents::Contents,
    ids::{PoolTile, Time},
    timeline::TileAccess,
};
use crate::geometry::{Run, Tiling};

/// The state of a pool tile.
#[derive(Clone, Default)]
pub struct Memory {
    pub contents: Contents,
    pub accesses: Vec<TileAccess>,
    /// When its bytes were written.
    pub written_at: Vec<Time>,
    /// When a tile that pointed elsewhere was mapped here.
    pub newly_mapped_at: Vec<Time>,
    /// Whether its last mapping has gone at some time since the last write.
    pub is_recycled: bool,
    /// Whether REUSE_SINGLE_TILE has given it to any tile, since nothing mapped it.
    pub is_reused: bool,
    pub is_dummy: bool,
    pub last_mapped_for_buffer: bool,
    pub is_scratch: bool,
}

impl Memory {
    /// Those that no later write, and no later read through the same subresource, has replaced.
    pub fn latest_accesses(&self) -> impl Iterator<Item = &TileAccess> {
        self.accesses
            .iter()
            .filter(|earlier| !self.accesses.iter().rev().any(|later| later.replaces(earlier)))
    }
}

#[derive(Default)]
pub struct Pool {
    /// In tiles. After a shrink, `memory` is longer.
    pub size: usize,
    pub memory: Vec<Memory>,
    pub heap_flags: HeapFlags,
    /// Each access or mapping call that used it, with the resource that the call acted on.
    pub uses: Vec<(Time, usize)>,
    /// It is the memory of an untiled resource, and no call can name it.
    pub is_private: bool,
    pub is_released: bool,
}

impl Pool {
    pub fn new(size: usize) -> Self {
        Self { size, memory: vec![Memory::default(); size], ..Self::default() }
    }
}

/// The state of a resource tile.
#[derive(Clone, Default)]
pub struct Entry {
    pub mapped_to: Option<PoolTile>,
    pub mapped_at: Time,
    /// Whether that mapping was made without NO_OVERWRITE.
    pub mapping_waits: bool,
    /// Every access through the tile, whatever it was mapped to.
    pub accessed_at: Vec<Time>,
    /// What clears and copies have covered since the mapping changed or another resource wrote there.
    pub ready_for_rendering: ByteSet,
    /// For each write that has vanished since it became NULL, on Tier 2 and with `null-write-read` on: whether it
    /// was of anything but zeros.
    pub null_writes: Vec<Result<bool, Unpredictable>>,
}

/// The GPU's access to a resource that the CPU can map.
pub struct GpuAccess {
    pub time: Time,
    pub runs: Vec<Run>,
    pub is_write: bool,
    /// By samples or loads.
    pub is_by_texel: bool,
}

pub struct Resource {
    pub tiling: Tiling,
    pub tiles: Vec<Entry>,
    /// On Direct3D 11, the one pool that it maps.
    pub pool: Option<usize>,
    /// Each access or mapping call that used it.
    pub used_at: Vec<Time>,
    /// Since WRITE_DISCARD last gave it fresh memory.
    pub gpu_accesses: Vec<GpuAccess>,
    pub is_released: bool,
}
