//! A batch in two steps: arithmetic finds each query's tile, and plain loads then fetch the tile's entry.
//!
//! The loads run some way behind the arithmetic, so that neither waits for the other. On Zen 5 this is
//! faster than the gather instructions.

use std::mem::MaybeUninit;

use super::lanes::{Lanes, Query};
use crate::translate::address::Translation;

/// The loads lag behind the arithmetic by this many vectors, or this many groups if that is more.
const LAG_VECTORS: usize = 8;
const MIN_LAG_GROUPS: usize = 4;

/// The tiles of one vector of queries, and what to XOR with the entry of each.
#[derive(Clone, Copy)]
pub(super) struct Locations<V> {
    pub tiles: V,
    pub bits: V,
}

/// The two steps, for a group of `VECTORS` vectors of queries.
///
/// This is a trait because a closure would not be compiled for the caller's CPU.
pub(super) trait Kernel<const VECTORS: usize> {
    type Query: Query;
    /// What the first step leaves for the second.
    type Located<V: Copy>: Copy;

    /// `None` if the kernel cannot translate some query of the group.
    fn locate<const N: usize, V: Lanes<N>>(
        &self,
        table: &Entries<'_, N, V>,
        queries: &[[Self::Query; N]; VECTORS],
    ) -> Option<Self::Located<V>>;

    /// # Safety
    /// `located` came from `locate`, with the same table.
    unsafe fn fetch<const N: usize, V: Lanes<N>>(
        &self,
        table: &Entries<'_, N, V>,
        located: &Self::Located<V>,
        results: &mut [[Translation; N]; VECTORS],
    );
}

/// A translator's table, which is not empty.
pub(super) struct Entries<'a, const N: usize, V> {
    entries: &'a [u64],
    /// The last index that 32 bits can hold, in each 32-bit lane.
    last: V,
    /// The last index that 16 bits can hold, in each 16-bit lane.
    last_16: V,
}

impl<const N: usize, V: Lanes<N>> Entries<'_, N, V> {
    /// Any vector, as proof of the CPU.
    #[inline(always)]
    pub fn cpu(&self) -> V {
        self.last
    }

    /// Makes each 32-bit lane an index of the table.
    #[inline(always)]
    pub fn clamp(&self, tiles: V) -> V {
        tiles.min(self.last)
    }

    /// Makes each 16-bit lane an index of the table.
    #[inline(always)]
    pub fn clamp_16(&self, tiles: V) -> V {
        tiles.min_16(self.last_16)
    }

    /// The entry that one lane names. `Lane` is `u32` or `u16`.
    ///
    /// # Safety
    /// `tiles` has that lane, and came from the clamp for lanes of that size.
    #[inline(always)]
    pub unsafe fn entry<Lane: Copy + Into<u32>>(&self, tiles: &V, lane: usize) -> &u64 {
        // SAFETY: `Lanes` promises that a vector is its lanes, and that the clamp keeps to the table.
        // The lane is read as volatile so that it stays a load, which is cheaper than an extract.
        unsafe {
            let tile: u32 = std::ptr::from_ref(tiles).cast::<Lane>().add(lane).read_volatile().into();
            self.entries.get_unchecked(tile as usize)
        }
    }
}

/// Translates leading groups of queries until the kernel refuses one. Says how many queries that was.
#[inline(always)]
pub(super) fn run<const N: usize, const VECTORS: usize, K: Kernel<VECTORS>>(
    cpu: impl Lanes<N>,
    kernel: &K,
    entries: &[u64],
    queries: &[K::Query],
    results: &mut [Translation],
) -> usize {
    let groups = queries.as_chunks::<N>().0.as_chunks::<VECTORS>().0;
    let results = &mut results.as_chunks_mut::<N>().0.as_chunks_mut::<VECTORS>().0[..groups.len()];
    let Some(last) = entries.len().checked_sub(1) else { return 0 };
    let table = Entries {
        entries,
        last: cpu.splat(last.try_into().unwrap_or(u32::MAX)),
        last_16: cpu.splat_16(last.try_into().unwrap_or(u16::MAX)),
    };

    let lag = LAG_VECTORS.div_ceil(VECTORS).max(MIN_LAG_GROUPS);
    let (lead_in, rest) = groups.split_at(lag.min(groups.len()));
    let mut in_flight = [MaybeUninit::uninit(); LAG_VECTORS];
    let (mut located, mut fetched) = (0, 0);
    for (slot, group) in in_flight.iter_mut().zip(lead_in) {
        let Some(next) = kernel.locate(&table, group) else { break };
        slot.write(next);
        located += 1;
    }
    if located == lag {
        for (group, results) in rest.iter().zip(&mut *results) {
            let slot = &mut in_flight[located % lag];
            // SAFETY: `locate` filled the slot `lag` groups ago.
            unsafe { kernel.fetch(&table, slot.assume_init_ref(), results) };
            fetched += 1;
            let Some(next) = kernel.locate(&table, group) else { break };
            slot.write(next);
            located += 1;
        }
    }
    for nth in fetched..located {
        // SAFETY: `locate` filled the slot of each group below `located`.
        unsafe { kernel.fetch(&table, in_flight[nth % lag].assume_init_ref(), &mut results[nth]) };
    }
    located * VECTORS * N
}
