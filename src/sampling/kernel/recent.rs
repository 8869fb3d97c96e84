//! The tiles that a thread has noted lately, which it can meet again at the cost of one comparison.

use super::mask::{RUN, shared_by_run};
use crate::sampling::touched::{TileUse, TouchedTiles};

/// Enough for every tile of a 4096x4096 texture to have a place of its own.
const MOST_TILES: usize = 4096;

/// A tile and a use in one number. No shader reaches a tile past 2^30.
#[inline(always)]
pub(super) fn key_of(tile: u32, how: TileUse) -> u32 {
    tile | (how as u32) << 30
}

/// The key of no tile, nor of any marker that stands in for one.
const VACANT: u32 = 3 << 30;

/// Each key with its slot, in the one place that its tile can have.
pub(super) struct RecentTiles(Vec<(u32, u32)>);

impl RecentTiles {
    /// For about this many entries of a batch. A few are not worth the memory.
    pub fn new(entries: usize) -> Self {
        Self(if entries < 32 {
            Vec::new()
        } else {
            vec![(VACANT, 0); entries.min(MOST_TILES).next_power_of_two()]
        })
    }

    pub fn clear(&mut self) {
        self.0.fill((VACANT, 0));
    }

    /// Gives each key that it knows its slot, and asks `other` for the rest, which it may then remember.
    #[inline(always)]
    pub fn find_slots(
        &mut self,
        keys: &[u32],
        slots: &mut [u32],
        mut other: impl FnMut(usize, Noting<'_>) -> u32,
    ) {
        let places = &mut self.0[..];
        let known = |places: &[(u32, u32)], key: u32| {
            places.get(key as usize & places.len().wrapping_sub(1)).filter(|it| it.0 == key).map(|it| it.1)
        };
        let mut first = 0;
        while first < keys.len() {
            if let Some(slot) = shared_by_run(keys, first).and_then(|key| known(places, key)) {
                slots[first..][..RUN].fill(slot);
            } else {
                for lane in first..keys.len().min(first + RUN) {
                    slots[lane] = known(places, keys[lane]).unwrap_or_else(|| other(lane, Noting(places)));
                }
            }
            first += RUN;
        }
    }
}

pub(super) struct Noting<'a>(&'a mut [(u32, u32)]);

impl Noting<'_> {
    /// Notes a use of a tile, unless it has been noted lately, and gives its slot.
    #[inline]
    pub fn note(&mut self, tiles: &mut TouchedTiles, tile: u32, how: TileUse) -> u32 {
        let Some(place) = self.0.get_mut(tile as usize & self.0.len().wrapping_sub(1)) else {
            return tiles.note(tile, how);
        };
        if place.0 != key_of(tile, how) {
            *place = (key_of(tile, how), tiles.note(tile, how));
        }
        place.1
    }
}
