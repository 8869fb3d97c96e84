//! Sorts primitives into squares of the screen, and shares the squares among threads.
//!
//! A thread sees only its own writes, so a bin stays for the whole draw with the thread that first took it. Nothing
//! that is done in a bin depends on which thread that is.

use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use rayon::prelude::*;

use crate::{
    merger::surface::BIN,
    raster::{primitive::Primitive, rect::Rect},
};

/// A round ends once it has this many entries, which bounds its memory.
const ROUND_ENTRIES: usize = 1 << 18;
const UNOWNED: usize = usize::MAX;

/// A primitive that may touch a bin. They sort by bin, and within one in the draw's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry(u64);

impl Entry {
    fn new([x, y]: [i32; 2], primitive: usize) -> Self {
        Self((y as u64) << 48 | (x as u64) << 32 | primitive as u64)
    }

    fn bin(self) -> u32 {
        (self.0 >> 32) as u32
    }

    pub fn primitive(self) -> u32 {
        self.0 as u32
    }
}

/// One bin's work in one round.
pub(super) struct Task<'a> {
    /// Its place in the draw. Each thread gets its tasks in rising order.
    pub part: u64,
    pub rect: Rect,
    pub entries: &'a [Entry],
}

#[derive(Debug, Default)]
pub(super) struct Bins {
    entries: Vec<Entry>,
    /// The thread of each bin that has been drawn in.
    owners: BTreeMap<u32, usize>,
    parts: u64,
}

impl Bins {
    /// Numbers a part of the draw that is not a bin.
    pub fn next_part(&mut self) -> u64 {
        self.parts += 1;
        self.parts
    }

    /// Starts a round with primitives from `first` on, and returns the number of the first that it left.
    pub fn sort(&mut self, primitives: &[Primitive], first: usize) -> usize {
        self.entries.clear();
        let mut next = first;
        while let Some(Primitive { shape, .. }) =
            primitives.get(next).filter(|_| self.entries.len() < ROUND_ENTRIES)
        {
            let is_small = shape.bounds.area() <= (BIN * BIN) as u64;
            let touched = shape
                .bounds
                .squares::<BIN>()
                .filter(|&bin| is_small || shape.may_touch(Rect::square(bin, BIN)));
            self.entries.extend(touched.map(|bin| Entry::new(bin, next)));
            next += 1;
        }
        self.entries.sort_unstable();
        next
    }

    /// The number of bins in this round.
    pub fn count(&self) -> usize {
        self.entries.chunk_by(|a, b| a.bin() == b.bin()).count()
    }

    /// Runs the round. Unless `in_parallel`, the calling thread stands in for each of `threads` in turn.
    /// The error is that of the first bin that has one.
    pub fn run<T: Send, E: Send>(
        &mut self,
        threads: &mut [T],
        in_parallel: bool,
        work: impl Fn(&mut T, Task<'_>) -> Result<(), E> + Sync,
    ) -> Result<(), E> {
        let owner = |entries: &[Entry]| {
            AtomicUsize::new(self.owners.get(&entries[0].bin()).copied().unwrap_or(UNOWNED))
        };
        let bins: Vec<_> = self
            .entries
            .chunk_by(|a, b| a.bin() == b.bin())
            .map(|entries| (entries, owner(entries)))
            .collect();
        let (first_part, first_failure) = (self.parts + 1, AtomicUsize::new(usize::MAX));
        let take_bins = |(number, thread): (usize, &mut T)| {
            let wanted = bins.iter().enumerate().take_while(|&(nth, _)| nth < first_failure.load(Relaxed));
            let mut own = wanted.filter(|(_, (_, owner))| {
                owner.compare_exchange(UNOWNED, number, Relaxed, Relaxed).is_ok()
                    || owner.load(Relaxed) == number
            });
            own.find_map(|(nth, &(entries, _))| {
                let corner = [entries[0].bin() & 0xffff, entries[0].bin() >> 16].map(|at| at as i32);
                let task = Task { part: first_part + nth as u64, rect: Rect::square(corner, BIN), entries };
                let error = work(thread, task).err()?;
                first_failure.fetch_min(nth, Relaxed);
                Some((nth, error))
            })
        };
        let failure = match in_parallel {
            true => threads
                .par_iter_mut()
                .with_max_len(1)
                .enumerate()
                .filter_map(take_bins)
                .min_by_key(|failure| failure.0),
            false => threads.iter_mut().enumerate().filter_map(take_bins).min_by_key(|failure| failure.0),
        };
        self.parts += bins.len() as u64;
        self.owners.extend(bins.into_iter().map(|(entries, owner)| (entries[0].bin(), owner.into_inner())));
        failure.map_or(Ok(()), |(_, error)| Err(error))
    }
}
