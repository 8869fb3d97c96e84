//! A set of one tile's bytes, as sorted ranges. None, all or one range needs no allocation.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use crate::types::{PAGE_BYTES, Span};

/// The ranges are ascending, not empty, and never touch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ByteSet(SmallVec<[Range<u32>; 2]>);

impl ByteSet {
    pub fn all() -> Self {
        Self(smallvec![0..PAGE_BYTES])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_all(&self) -> bool {
        self.0.first() == Some(&(0..PAGE_BYTES))
    }

    pub fn ranges(&self) -> impl Iterator<Item = Range<u32>> + '_ {
        self.0.iter().cloned()
    }

    /// The positions of the ranges that share a byte with `start..end`.
    fn overlapping(&self, start: u32, end: u32) -> Range<usize> {
        self.0.partition_point(|range| range.end <= start)..self.0.partition_point(|range| range.start < end)
    }

    /// The parts of a non-empty `window` that are in the set.
    pub fn within(&self, window: Range<u32>) -> impl Iterator<Item = Range<u32>> + '_ {
        let overlapping = &self.0[self.overlapping(window.start, window.end)];
        overlapping.iter().map(move |range| range.start.max(window.start)..range.end.min(window.end))
    }

    /// The parts of a non-empty `window` that are not in the set.
    pub fn gaps(&self, window: Range<u32>) -> impl Iterator<Item = Range<u32>> + '_ {
        let mut next = window.start;
        self.within(window.clone())
            .chain(std::iter::once(window.end..window.end))
            .map(move |present| std::mem::replace(&mut next, present.end)..present.start)
            .filter(|gap| !gap.is_empty())
    }

    pub fn first_missing(&self, span: Span) -> Option<u32> {
        if self.is_all() {
            return None;
        }
        span.ranges().find_map(|range| self.gaps(range).next()).map(|gap| gap.start)
    }

    pub fn contains(&self, span: Span) -> bool {
        self.first_missing(span).is_none()
    }

    pub fn intersects(&self, span: Span) -> bool {
        !self.is_empty() && span.ranges().any(|range| self.within(range).next().is_some())
    }

    /// Adds ranges that are not empty.
    pub fn insert(&mut self, ranges: impl IntoIterator<Item = Range<u32>>) {
        for mut new in ranges {
            let touching = self.overlapping(new.start.saturating_sub(1), new.end + 1);
            if let [first, .., last] | [first @ last] = &self.0[touching.clone()] {
                new = new.start.min(first.start)..new.end.max(last.end);
            }
            self.replace(touching, [new]);
        }
    }

    /// Takes out ranges that are not empty.
    pub fn remove(&mut self, ranges: impl IntoIterator<Item = Range<u32>>) {
        for gone in ranges {
            let overlapping = self.overlapping(gone.start, gone.end);
            if let [first, .., last] | [first @ last] = &self.0[overlapping.clone()] {
                let rest = [first.start..gone.start, gone.end..last.end];
                self.replace(overlapping, rest.into_iter().filter(|range| !range.is_empty()));
            }
        }
    }

    fn replace(&mut self, mut positions: Range<usize>, ranges: impl IntoIterator<Item = Range<u32>>) {
        for range in ranges {
            match positions.next() {
                Some(position) => self.0[position] = range,
                None => {
                    self.0.insert(positions.end, range);
                    positions = positions.end + 1..positions.end + 1;
                }
            }
        }
        if !positions.is_empty() {
            self.0.drain(positions);
            if self.0.len() < 2 {
                self.0.shrink_to_fit();
            }
        }
    }
}

impl From<Span> for ByteSet {
    fn from(span: Span) -> Self {
        Self(span.ranges().collect())
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn it_behaves_as_a_bit_mask(edits in prop::collection::vec((any::<bool>(), 0..48u32, 1..16u32), 0..20)) {
            let mask_of = |range: Range<u32>| range.map(|bit| 1u64 << bit).sum::<u64>();
            let (mut set, mut mask) = (ByteSet::default(), 0u64);
            for (insert, start, len) in edits {
                let (range, bits) = (start..start + len, mask_of(start..start + len));
                prop_assert_eq!(set.gaps(range.clone()).map(mask_of).sum::<u64>(), bits & !mask);
                prop_assert_eq!(set.intersects(Span::run(start, len)), bits & mask != 0);
                if insert {
                    set.insert([range]);
                    mask |= bits;
                } else {
                    set.remove([range]);
                    mask &= !bits;
                }
                prop_assert_eq!(set.ranges().map(mask_of).sum::<u64>(), mask);
                prop_assert_eq!(set.ranges().count() as u32, (mask & !(mask << 1)).count_ones());
            }
        }
    }
}
