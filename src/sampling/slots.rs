//! Numbers the tiles of a batch, at a cost that follows the batch and not the texture.

use super::taps::{BORDER, Taps};

/// How a batch uses a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TileUse {
    /// Some hardware may touch it.
    Possible,
    /// Only optional taps read it.
    Optional,
    Read,
}

/// The tiles that a batch names, in ascending order.
#[derive(Debug)]
pub(crate) struct Slots {
    pub tiles: Vec<(u32, TileUse)>,
    /// For each slot, and then the border, how many taps the slots before it have.
    pub first_taps: Vec<u32>,
    /// The slot of every tile of the resource; empty if the batch is too small to pay for that.
    by_tile: Vec<u32>,
}

/// What a batch does with one tile.
#[derive(Clone, Copy, Default)]
struct Tally {
    taps: u32,
    optional_taps: u32,
    is_possible: bool,
}

impl Slots {
    pub fn new(taps: &Taps, total_tiles: u32) -> Self {
        let named =
            taps.taps.iter().map(|tap| tap.tile).chain(taps.possible.iter().map(|possible| possible.tile));
        if (taps.taps.len() + taps.possible.len()) * 8 < total_tiles as usize {
            let mut tiles: Vec<_> = named.filter(|&tile| tile != BORDER).collect();
            tiles.sort_unstable();
            tiles.dedup();
            let tallies = tally(taps, tiles.len(), |tile| tiles.partition_point(|&other| other < tile));
            return Self::of_tallies(tiles.into_iter().zip(tallies));
        }
        let mut slots = Self::of_tallies((0..).zip(tally(taps, total_tiles as usize, |tile| tile as usize)));
        slots.by_tile = vec![0; total_tiles as usize];
        (0..).zip(&slots.tiles).for_each(|(slot, &(tile, _))| slots.by_tile[tile as usize] = slot);
        slots
    }

    fn of_tallies(tallies: impl Iterator<Item = (u32, Tally)>) -> Self {
        let (mut slots, mut taps) = (Self { tiles: Vec::new(), first_taps: vec![0], by_tile: Vec::new() }, 0);
        for (tile, tally) in tallies.filter(|(_, tally)| tally.taps > 0 || tally.is_possible) {
            let how = match tally.taps {
                0 => TileUse::Possible,
                taps if taps == tally.optional_taps => TileUse::Optional,
                _ => TileUse::Read,
            };
            taps += tally.taps;
            slots.tiles.push((tile, how));
            slots.first_taps.push(taps);
        }
        slots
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

/// `position` gives each tile's place among `count`, and the border's past them.
fn tally(taps: &Taps, count: usize, position: impl Fn(u32) -> usize) -> Vec<Tally> {
    let mut tallies = vec![Tally::default(); count];
    for tap in &taps.taps {
        if let Some(tally) = tallies.get_mut(position(tap.tile)) {
            tally.taps += 1;
            tally.optional_taps += u32::from(tap.optional);
        }
    }
    taps.possible.iter().for_each(|possible| tallies[position(possible.tile)].is_possible = true);
    tallies
}
