//! Numbers the tiles of a batch, at a cost that follows the batch and not the texture.

use crate::sampling::taps::{BORDER, Tap, Taps};

const UNUSED: u32 = u32::MAX;

/// How a batch uses a tile, from the weakest way to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Use {
    /// Some hardware may touch it.
    Possible = 1,
    /// Only optional taps read it.
    Optional,
    Read,
}

/// The tiles that a batch names, in ascending order.
#[derive(Debug)]
pub(crate) struct Slots {
    pub tiles: Vec<(u32, Use)>,
    /// The slot of every tile of the resource; empty if the batch is too small to pay for that.
    by_tile: Vec<u32>,
}

impl Slots {
    pub fn new(taps: &Taps, total_tiles: u32) -> Self {
        let use_of = |tap: &Tap| (tap.tile, if tap.optional { Use::Optional } else { Use::Read });
        let read = taps.taps.iter().filter(|tap| tap.tile != BORDER).map(use_of);
        let named = read.chain(taps.possible.iter().map(|possible| (possible.tile, Use::Possible)));
        if (taps.taps.len() + taps.possible.len()) * 8 < total_tiles as usize {
            let mut tiles: Vec<_> = named.collect();
            tiles.sort_unstable_by_key(|&(tile, how)| (tile, std::cmp::Reverse(how)));
            tiles.dedup_by_key(|&mut (tile, _)| tile);
            return Self { tiles, by_tile: Vec::new() };
        }
        let mut uses = vec![None; total_tiles as usize];
        named.for_each(|(tile, how)| uses[tile as usize] = uses[tile as usize].max(Some(how)));
        let tiles: Vec<_> = (0..).zip(uses).filter_map(|(tile, how)| Some((tile, how?))).collect();
        let mut by_tile = vec![UNUSED; total_tiles as usize];
        (0..).zip(&tiles).for_each(|(slot, &(tile, _))| by_tile[tile as usize] = slot);
        Self { tiles, by_tile }
    }

    /// The position of a tile in `tiles`; for [`BORDER`], one past them all.
    #[inline]
    pub fn of(&self, tile: u32) -> usize {
        match self.by_tile.get(tile as usize) {
            Some(&slot) => slot as usize,
            None => self.tiles.partition_point(|&(other, _)| other < tile),
        }
    }
}
