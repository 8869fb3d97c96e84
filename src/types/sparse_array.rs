//! A flat array that costs only the chunks which have been written.

use std::{collections::BTreeSet, ops::Range};

/// Entries in a chunk.
pub(crate) const CHUNK: u32 = 256;

/// Every entry starts as `T::default()`.
#[derive(Debug)]
pub(crate) struct SparseArray<T> {
    chunks: Vec<Option<Box<[T; CHUNK as usize]>>>,
    allocated: u64,
}

impl<T> Default for SparseArray<T> {
    fn default() -> Self {
        Self { chunks: Vec::new(), allocated: 0 }
    }
}

impl<T: Default> SparseArray<T> {
    const CHUNK_BYTES: u64 = size_of::<[T; CHUNK as usize]>() as u64;

    /// The pointers of so many chunks, in a vector that has room for at least four, and up to twice as many as it needs.
    fn slot_bytes(slots: u64) -> u64 {
        if slots == 0 { 0 } else { (2 * slots).max(4) * size_of::<usize>() as u64 }
    }

    /// `None` where nothing nearby has been written.
    #[inline]
    pub fn get(&self, index: u32) -> Option<&T> {
        let chunk = self.chunks.get((index / CHUNK) as usize)?.as_ref()?;
        Some(&chunk[(index % CHUNK) as usize])
    }

    pub fn get_mut(&mut self, index: u32) -> Option<&mut T> {
        let chunk = self.chunks.get_mut((index / CHUNK) as usize)?.as_mut()?;
        Some(&mut chunk[(index % CHUNK) as usize])
    }

    #[inline]
    pub fn entry(&mut self, index: u32) -> &mut T {
        let position = (index / CHUNK) as usize;
        if position >= self.chunks.len() {
            self.chunks.resize_with(position + 1, || None);
        }
        let chunk = self.chunks[position].get_or_insert_with(|| Self::new_chunk(&mut self.allocated));
        &mut chunk[(index % CHUNK) as usize]
    }

    #[cold]
    fn new_chunk(allocated: &mut u64) -> Box<[T; CHUNK as usize]> {
        *allocated += 1;
        Box::new(std::array::from_fn(|_| T::default()))
    }

    /// The entries of `range` that lie in written chunks, with their indices.
    pub fn iter(&self, range: Range<u32>) -> impl Iterator<Item = (u32, &T)> {
        let last = range.end.div_ceil(CHUNK).min(self.chunk_count());
        (range.start / CHUNK..last).flat_map(move |position| self.in_chunk(position, range.clone()))
    }

    /// The same in one chunk.
    pub fn in_chunk(&self, position: u32, range: Range<u32>) -> impl Iterator<Item = (u32, &T)> {
        let (first, chunk) =
            (position * CHUNK, self.chunks.get(position as usize).and_then(Option::as_deref));
        let [start, end] = [range.start, range.end].map(|index| index.saturating_sub(first).min(CHUNK));
        let entries = chunk.and_then(|chunk| chunk.get(start as usize..end as usize)).unwrap_or_default();
        (first + start..).zip(entries)
    }

    /// No chunk from this one on has been written.
    pub fn chunk_count(&self) -> u32 {
        self.chunks.len() as u32
    }

    /// The most by which `bytes` would grow if these entries were written.
    pub fn growth(&self, indices: impl Iterator<Item = u32>) -> u64 {
        let fresh: BTreeSet<_> =
            indices.filter(|&index| self.get(index).is_none()).map(|index| index / CHUNK).collect();
        let slots = fresh
            .last()
            .map(|&last| last as usize + 1)
            .filter(|&slots| slots > self.chunks.capacity())
            .unwrap_or(0);
        fresh.len() as u64 * Self::CHUNK_BYTES + Self::slot_bytes(slots as u64)
    }

    /// The most that `count` writes can add to an array of `len` entries.
    pub fn most_growth(count: u64, len: u32) -> u64 {
        count * Self::CHUNK_BYTES + Self::slot_bytes(len.div_ceil(CHUNK).into())
    }

    pub fn bytes(&self) -> u64 {
        self.allocated * Self::CHUNK_BYTES + self.chunks.capacity() as u64 * size_of::<usize>() as u64
    }
}
