//! A bit for each byte of a tile.

use std::ops::Range;

use crate::types::{PAGE_BYTES, Span};

const WORDS: usize = PAGE_BYTES as usize / 64;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bitmap {
    words: [u64; WORDS],
    ones: u32,
}

/// The words that a non-empty range lies in, each with the mask of the range's bits.
fn masks(range: Range<u32>) -> impl Iterator<Item = (usize, u64)> {
    (range.start / 64..range.end.div_ceil(64)).map(move |word| {
        let (low, high) = (range.start.saturating_sub(word * 64), (range.end - word * 64).min(64));
        (word as usize, u64::MAX >> (64 - (high - low)) << low)
    })
}

impl Bitmap {
    pub fn of(span: Span) -> Self {
        let mut bitmap = Self { words: [0; WORDS], ones: 0 };
        span.ranges().for_each(|range| bitmap.set(range, true));
        bitmap
    }

    pub fn ones(&self) -> u32 {
        self.ones
    }

    pub fn set(&mut self, range: Range<u32>, value: bool) {
        for (index, mask) in masks(range) {
            let word = &mut self.words[index];
            self.ones -= word.count_ones();
            *word = if value { *word | mask } else { *word & !mask };
            self.ones += word.count_ones();
        }
    }

    /// The first bit of a non-empty range that has this value.
    pub fn find(&self, range: Range<u32>, value: bool) -> Option<u32> {
        masks(range).find_map(|(index, mask)| {
            let matching = mask & if value { self.words[index] } else { !self.words[index] };
            (matching != 0).then(|| index as u32 * 64 + matching.trailing_zeros())
        })
    }
}
