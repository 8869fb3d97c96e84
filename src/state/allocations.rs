//! Allocations, which a test can make fail, and the video memory that they take.

use crate::{
    layout::{Mip, Rows, Tiling},
    types::{Limit, OutOfMemory, PoolId, Usage},
};

#[derive(Debug)]
pub(crate) struct Allocations {
    /// Those attempted so far, with any that failed here.
    pub count: u64,
    /// The value of `count` at which one is to fail.
    pub fails_at: Option<u64>,
    pub video_budget: u64,
    pub untiled_video_bytes: u64,
    pub untiled_tiles: u64,
    last_private_pool: u32,
}

impl Default for Allocations {
    fn default() -> Self {
        Self {
            count: 0,
            fails_at: None,
            video_budget: u64::MAX,
            untiled_video_bytes: 0,
            untiled_tiles: 0,
            last_private_pool: PoolId::MAX,
        }
    }
}

/// The bytes of an untiled resource's texels, with no padding. A tiled resource has no memory of its own.
pub(crate) fn own_bytes_of(tiling: &Tiling) -> u64 {
    let bytes_of = |(mip, number): (&Mip, u32)| {
        Some(Rows::of_rect(tiling, &tiling.whole_rect(number)?).bytes() * u64::from(mip.slices))
    };
    if tiling.desc.is_tiled() { 0 } else { tiling.mips.iter().zip(0..).filter_map(bytes_of).sum() }
}

/// What the CPU can map lives in system memory.
pub(super) fn video_bytes_of(tiling: &Tiling) -> u64 {
    if matches!(tiling.desc.usage().0, Usage::Default | Usage::Immutable) { own_bytes_of(tiling) } else { 0 }
}

fn untiled_tiles_of(tiling: &Tiling) -> u64 {
    if tiling.desc.is_tiled() { 0 } else { tiling.total_tiles().into() }
}

impl Allocations {
    pub(super) fn attempt(&mut self, pool_bytes: u64, more: u64) -> Result<(), OutOfMemory> {
        self.count += 1;
        if self.fails_at.take_if(|fails_at| *fails_at == self.count).is_some() {
            return Limit::Injected.check(self.count, self.count - 1);
        }
        if more == 0 {
            return Ok(());
        }
        Limit::VideoMemory.check(pool_bytes + self.untiled_video_bytes + more, self.video_budget)
    }

    pub(super) fn add(&mut self, tiling: &Tiling) {
        self.untiled_video_bytes += video_bytes_of(tiling);
        self.untiled_tiles += untiled_tiles_of(tiling);
    }

    pub(super) fn release(&mut self, tiling: &Tiling) {
        self.untiled_video_bytes -= video_bytes_of(tiling);
        self.untiled_tiles -= untiled_tiles_of(tiling);
    }

    /// An id above those of the program's own pools. They start again when they run out.
    pub(super) fn next_private_pool(&mut self, is_free: impl Fn(PoolId) -> bool) -> PoolId {
        loop {
            self.last_private_pool = self.last_private_pool.checked_add(1).unwrap_or(PoolId::MAX + 1);
            if is_free(PoolId(self.last_private_pool)) {
                return PoolId(self.last_private_pool);
            }
        }
    }
}
