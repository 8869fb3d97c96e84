//! The GPU's accesses to a resource that the CPU can map, kept until a wait covers them.

use std::{collections::BTreeMap, ops::Range, sync::Arc};

use crate::{
    report::Call,
    types::{Span, tree_bytes},
};

/// Some bytes of one tile, and what the GPU does to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GpuUse {
    pub tile: u32,
    pub span: Span,
    pub writes: bool,
    /// `false` for a batch of samples or loads, which says only that it reads somewhere in the tile.
    pub is_exact: bool,
}

/// The latest call to make each use.
#[derive(Debug, Default)]
pub(crate) struct GpuUses {
    latest: BTreeMap<GpuUse, Arc<Call>>,
    /// The size at which the finished ones are next dropped.
    prune_at: usize,
}

impl GpuUses {
    pub fn bytes(&self) -> u64 {
        tree_bytes::<(GpuUse, Arc<Call>)>(self.latest.len())
    }

    /// The most that this many uses add to `bytes`.
    pub fn most_growth(uses: usize) -> u64 {
        tree_bytes::<(GpuUse, Arc<Call>)>(uses)
    }

    pub fn on_tiles(&self, tiles: Range<u32>) -> impl Iterator<Item = (GpuUse, &Arc<Call>)> {
        let first_on =
            |tile| GpuUse { tile, span: Span { rows: 0, ..Span::EMPTY }, writes: false, is_exact: false };
        self.latest.range(first_on(tiles.start)..first_on(tiles.end)).map(|(&used, call)| (used, call))
    }

    pub fn add(&mut self, used: GpuUse, call: &Arc<Call>, is_finished: impl Fn(&Call) -> bool) {
        self.latest.insert(used, call.clone());
        if self.latest.len() > self.prune_at {
            self.latest.retain(|_, call| !is_finished(call));
            self.prune_at = 2 * self.latest.len();
        }
    }

    /// Drops the uses of some tiles that `is_over`.
    pub fn forget(&mut self, tiles: Range<u32>, is_over: impl Fn(&Call) -> bool) {
        let over: Vec<_> =
            self.on_tiles(tiles).filter(|(_, call)| is_over(call)).map(|(used, _)| used).collect();
        over.iter().for_each(|used| _ = self.latest.remove(used));
    }
}
