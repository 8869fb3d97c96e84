//! The bytes that a worker has written to one tile. Its memory follows them, so a small draw is cheap.

use std::ops::Range;

use crate::{
    tile_pool::Contents,
    types::{PAGE_BYTES, Span},
};

const CHUNK_BYTES: u32 = 256;
const CHUNKS: usize = (PAGE_BYTES / CHUNK_BYTES) as usize;

#[derive(Clone, Debug)]
struct Chunk {
    bytes: [u8; CHUNK_BYTES as usize],
    /// A bit for each byte.
    written: [u64; CHUNK_BYTES as usize / 64],
}

#[derive(Debug)]
pub(super) struct Overlay {
    /// For each chunk of the tile, its place in `chunks` counted from 1, or 0.
    places: [u16; CHUNKS],
    chunks: Vec<Chunk>,
}

impl Default for Overlay {
    fn default() -> Self {
        Self { places: [0; CHUNKS], chunks: Vec::with_capacity(4) }
    }
}

/// Cuts a range where it crosses a multiple of `unit`: each unit's number, and the range inside it.
#[inline]
fn cut(range: Range<u32>, unit: u32) -> impl Iterator<Item = (usize, Range<u32>)> {
    (range.start / unit..range.end.div_ceil(unit)).map(move |nth| {
        let start = nth * unit;
        (nth as usize, range.start.saturating_sub(start)..(range.end - start).min(unit))
    })
}

/// The bits of a range that is not empty.
#[inline]
fn bits(range: &Range<u32>) -> u64 {
    u64::MAX >> (64 - range.len()) << range.start
}

impl Overlay {
    pub const MOST_BYTES: u64 = (size_of::<Self>() + CHUNKS * size_of::<Chunk>()) as u64;

    #[inline]
    pub fn write(&mut self, offset: u32, mut bytes: &[u8]) {
        for (nth, range) in cut(offset..offset + bytes.len() as u32, CHUNK_BYTES) {
            if self.places[nth] == 0 {
                // Past a few, growing by steps would copy more than the rest of the tile costs.
                if self.chunks.len() == CHUNKS / 8 {
                    self.chunks.reserve_exact(CHUNKS - CHUNKS / 8);
                }
                self.chunks.push(Chunk { bytes: [0; _], written: [0; _] });
                self.places[nth] = self.chunks.len() as u16;
            }
            let (chunk, (now, rest)) =
                (&mut self.chunks[usize::from(self.places[nth]) - 1], bytes.split_at(range.len()));
            chunk.bytes[range.start as usize..range.end as usize].copy_from_slice(now);
            cut(range, 64).for_each(|(word, range)| chunk.written[word] |= bits(&range));
            bytes = rest;
        }
    }

    /// Visits the written runs inside a range in order, each with its offset. Two runs may abut.
    #[inline]
    pub fn for_each_run(&self, range: Range<u32>, mut visit: impl FnMut(u32, &[u8])) {
        for (nth, range) in cut(range, CHUNK_BYTES) {
            let Some(chunk) = self.chunks.get(usize::from(self.places[nth]).wrapping_sub(1)) else {
                continue;
            };
            let mut run = |start: u32, end: u32| {
                visit(nth as u32 * CHUNK_BYTES + start, &chunk.bytes[start as usize..end as usize]);
            };
            if chunk.written == [u64::MAX; _] {
                run(range.start, range.end);
                continue;
            }
            for (word, range) in cut(range, 64) {
                let (mut left, base) = (chunk.written[word] & bits(&range), word as u32 * 64);
                while left != 0 {
                    let start = left.trailing_zeros();
                    let end = start + (left >> start).trailing_ones();
                    run(base + start, base + end);
                    left &= !bits(&(start..end));
                }
            }
        }
    }

    /// Puts the written bytes over those that `out` holds from `offset` on.
    #[inline]
    pub fn cover(&self, offset: u32, out: &mut [u8]) {
        self.for_each_run(offset..offset + out.len() as u32, |start, bytes| {
            out[(start - offset) as usize..][..bytes.len()].copy_from_slice(bytes);
        });
    }

    /// The parts of a range that have not been written.
    pub fn gaps(&self, range: Range<u32>) -> Vec<Range<u32>> {
        let (mut gaps, mut next) = (Vec::new(), range.start);
        self.for_each_run(range.clone(), |start, bytes| {
            gaps.extend((next < start).then_some(next..start));
            next = start + bytes.len() as u32;
        });
        gaps.extend((next < range.end).then_some(next..range.end));
        gaps
    }

    /// Every written range, with those that abut joined.
    pub fn ranges(&self) -> Vec<Range<u32>> {
        let mut ranges = Vec::<Range<u32>>::with_capacity(self.chunks.len());
        self.for_each_run(0..PAGE_BYTES, |start, bytes| match ranges.last_mut() {
            Some(last) if last.end == start => last.end += bytes.len() as u32,
            _ => ranges.push(start..start + bytes.len() as u32),
        });
        ranges
    }

    /// The tile, if every byte of it has been written.
    pub fn whole_tile(&self) -> Option<Contents> {
        let is_whole =
            self.chunks.len() == CHUNKS && self.chunks.iter().all(|chunk| chunk.written == [u64::MAX; _]);
        is_whole.then(|| Contents::staged(Span::WHOLE, |_, out| self.cover(0, out)))
    }

    pub fn absorb(&mut self, other: &Self) {
        other.for_each_run(0..PAGE_BYTES, |start, bytes| self.write(start, bytes));
    }
}
