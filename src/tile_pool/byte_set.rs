//! A set of one tile's bytes. An edit costs only the bytes that it names, however ragged the set is.

use std::{iter, ops::Range, sync::Arc};

use super::bitmap::Bitmap;
use crate::types::{ARC_BYTES, PAGE_BYTES, Span};

/// Cheap to clone. Two sets of the same bytes may differ in form, and are then not equal.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ByteSet {
    /// Nothing, everything or one box, which need no allocation. Its rows never abut.
    Span(Span),
    /// Neither empty nor full.
    Bitmap(Arc<Bitmap>),
}

impl Default for ByteSet {
    fn default() -> Self {
        Self::Span(Span::EMPTY)
    }
}

impl From<Span> for ByteSet {
    fn from(span: Span) -> Self {
        Self::Span(if span.rows <= 1 || span.len == span.stride || span.is_empty() {
            Span::run(span.start, span.bytes())
        } else {
            span
        })
    }
}

fn run(range: Range<u32>) -> Span {
    Span::run(range.start, range.end.saturating_sub(range.start))
}

/// From a span's first byte to just past its last.
fn extent(span: Span) -> Range<u32> {
    span.start..span.row(span.rows - 1).end
}

/// The union, where that is simple to see as one span. The span does not hold all of the range.
fn span_with(span: Span, new: &Range<u32>) -> Option<Span> {
    let old = extent(span);
    if span.is_empty() || new.start <= old.start && old.end <= new.end {
        return Some(run(new.clone()));
    }
    if span.rows == 1 && new.start <= old.end && old.start <= new.end {
        return Some(run(old.start.min(new.start)..old.end.max(new.end)));
    }
    let stride = if span.rows == 1 { new.start.checked_sub(span.start)? } else { span.stride };
    let grown = Span { stride, rows: span.rows + 1, ..span };
    (grown.row(span.rows) == *new).then_some(grown)
}

/// The difference, where that is simple to see as one span. The two share a byte.
fn span_without(span: Span, gone: &Range<u32>) -> Option<Span> {
    let old = extent(span);
    match (gone.start <= old.start, old.end <= gone.end) {
        (true, true) => Some(Span::EMPTY),
        (true, false) if span.rows == 1 => Some(run(gone.end..old.end)),
        (false, true) if span.rows == 1 => Some(run(old.start..gone.start)),
        _ => (span.row(0) == *gone).then(|| Span {
            start: span.start + span.stride,
            rows: span.rows - 1,
            ..span
        }),
    }
}

impl ByteSet {
    /// The most host memory that a set takes beyond its own size.
    pub const MAX_HEAP_BYTES: u64 = size_of::<Bitmap>() as u64 + ARC_BYTES;

    pub fn all() -> Self {
        Self::Span(Span::WHOLE)
    }

    pub fn len(&self) -> u32 {
        match self {
            Self::Span(span) => span.bytes(),
            Self::Bitmap(bitmap) => bitmap.ones(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn is_all(&self) -> bool {
        matches!(self, Self::Span(span) if span.len == PAGE_BYTES)
    }

    pub fn heap_bytes(&self) -> u64 {
        if matches!(self, Self::Bitmap(_)) { Self::MAX_HEAP_BYTES } else { 0 }
    }

    /// The same, but 0 if another set holds that memory too.
    pub fn unshared_heap_bytes(&self) -> u64 {
        if matches!(self, Self::Bitmap(bitmap) if Arc::strong_count(bitmap) == 1) {
            Self::MAX_HEAP_BYTES
        } else {
            0
        }
    }

    /// Ascending, not empty, and never abutting.
    pub fn ranges(&self) -> impl Iterator<Item = Range<u32>> + '_ {
        self.within(0..PAGE_BYTES)
    }

    fn first_within(&self, window: Range<u32>) -> Option<Range<u32>> {
        if window.is_empty() || self.is_empty() {
            return None;
        }
        match self {
            Self::Span(span) => {
                let rows_before =
                    (window.start + span.stride).saturating_sub(span.start + span.len) / span.stride;
                let row = (rows_before < span.rows).then(|| span.row(rows_before))?;
                Some(row.start.max(window.start)..row.end.min(window.end)).filter(|part| !part.is_empty())
            }
            Self::Bitmap(bitmap) => {
                let start = bitmap.find(window.clone(), true)?;
                Some(start..bitmap.find(start..window.end, false).unwrap_or(window.end))
            }
        }
    }

    /// The parts of `window` that are in the set.
    pub fn within(&self, mut window: Range<u32>) -> impl Iterator<Item = Range<u32>> + '_ {
        iter::from_fn(move || self.first_within(window.clone()).inspect(|part| window.start = part.end))
    }

    /// The parts of `window` that are not in the set.
    pub fn gaps(&self, window: Range<u32>) -> impl Iterator<Item = Range<u32>> + '_ {
        let mut next = window.start;
        self.within(window.clone())
            .chain(iter::once(window.end..window.end))
            .map(move |present| std::mem::replace(&mut next, present.end)..present.start)
            .filter(|gap| !gap.is_empty())
    }

    pub fn first_missing(&self, span: Span) -> Option<u32> {
        if self.is_all() || matches!(self, Self::Span(own) if *own == span) {
            return None;
        }
        span.ranges().find_map(|range| self.gaps(range).next()).map(|gap| gap.start)
    }

    pub fn contains(&self, span: Span) -> bool {
        self.first_missing(span).is_none()
    }

    pub fn intersects(&self, span: Span) -> bool {
        !self.is_empty() && span.ranges().any(|range| self.first_within(range).is_some())
    }

    /// Whether the span holds all of the set.
    pub fn lies_in(&self, span: Span) -> bool {
        let shared = || span.ranges().flat_map(|range| self.within(range)).map(|part| part.end - part.start);
        self.is_empty() || self.len() <= span.bytes() && shared().sum::<u32>() == self.len()
    }

    pub fn insert(&mut self, ranges: impl IntoIterator<Item = Range<u32>>) {
        for range in ranges {
            if self.is_all() {
                return;
            }
            if self.gaps(range.clone()).next().is_some() {
                self.edit(range, true, span_with);
            }
        }
    }

    pub fn remove(&mut self, ranges: impl IntoIterator<Item = Range<u32>>) {
        for range in ranges {
            if self.first_within(range.clone()).is_some() {
                self.edit(range, false, span_without);
            }
        }
    }

    fn edit(&mut self, range: Range<u32>, value: bool, as_span: fn(Span, &Range<u32>) -> Option<Span>) {
        if let Self::Span(span) = *self {
            *self =
                as_span(span, &range).map_or_else(|| Self::Bitmap(Arc::new(Bitmap::of(span))), Self::from);
        }
        if let Self::Bitmap(bitmap) = self {
            Arc::make_mut(bitmap).set(range, value);
            match bitmap.ones() {
                0 => *self = Self::default(),
                PAGE_BYTES => *self = Self::all(),
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn boxes_behave_as_an_array_of_flags(edits in prop::collection::vec((any::<bool>(), 0..80u32, 1..5u32, 1..5u32), 0..6)) {
            let (mut set, mut flags) = (ByteSet::default(), [false; 200]);
            for (insert, start, len, rows) in edits {
                let span = Span { start: start * 2, len: len * 2, stride: 8, rows };
                let in_span = |byte: u32| span.ranges().any(|range| range.contains(&byte));
                prop_assert_eq!(set.lies_in(span), (0..200).all(|byte| !flags[byte as usize] || in_span(byte)));
                prop_assert_eq!(set.first_missing(span), span.ranges().flatten().find(|&byte| !flags[byte as usize]));
                if insert { set.insert(span.ranges()) } else { set.remove(span.ranges()) }
                span.ranges().flatten().for_each(|byte| flags[byte as usize] = insert);
                prop_assert!(set.ranges().flatten().eq((0..200).filter(|&byte| flags[byte as usize])));
            }
        }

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
