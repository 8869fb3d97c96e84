//! A thread's cache of the part of one target that lies in one bin.
//!
//! A *span* is 64 elements of two rows, and never crosses a tile's edge, so
//! loading it touches no tile that a covered pixel does not. A span that holds bad bytes is not cached: each of its
//! elements is read and written by itself, so that only the bytes which matter are blamed or become written.

use tilemu::draw::Worker;

use super::layout::Layout;
use crate::{
    bits::{ones, runs},
    channels::{ByteMask, MAX_TEXEL_BYTES},
    memory::Memory,
    raster::shape::{QuadSamples, each_lane},
};

/// The side of a bin, in pixels. It is that of a tile of 32-bit texels, so two threads seldom share a tile.
pub(crate) const BIN: i32 = 128;
const SPAN: usize = 64;

#[derive(Debug)]
struct Span {
    /// Its first element, and its upper row.
    start: [u32; 2],
    is_cached: bool,
    /// The cached elements of each row that have changed.
    changed: [u64; 2],
}

#[derive(Debug)]
pub(crate) struct Surface {
    layout: Layout,
    /// For each span of the bin, its place in `spans` counted from 1, or 0.
    places: Vec<u16>,
    spans: Vec<Span>,
    /// The upper and the lower row of each span.
    bytes: Vec<u8>,
}

/// The four cached texels of a quad, in a target that has one sample of 32 bits. Most targets are of this kind,
/// and the work on them vectorises.
pub(super) struct Words<'a> {
    rows: &'a mut [[[u8; 4]; 2]; SPAN],
    column: usize,
    changed: &'a mut [u64; 2],
}

impl Words<'_> {
    #[inline(always)]
    pub fn get(&self) -> [[u8; 4]; 4] {
        let ([a, b], [c, d]) = (self.rows[self.column], self.rows[self.column + SPAN / 2]);
        [a, b, c, d]
    }

    /// Changes the lanes whose [mask](crate::bits::mask) is set.
    #[inline(always)]
    pub fn set(&mut self, words: [[u8; 4]; 4], masks: [u32; 4]) {
        let old = self.get();
        let [a, b, c, d] = each_lane(|lane| {
            (u32::from_ne_bytes(words[lane]) & masks[lane] | u32::from_ne_bytes(old[lane]) & !masks[lane])
                .to_ne_bytes()
        });
        (self.rows[self.column], self.rows[self.column + SPAN / 2]) = ([a, b], [c, d]);
        for row in 0..2 {
            self.changed[row] |= u64::from(masks[2 * row] & 1 | masks[2 * row + 1] & 2) << (2 * self.column);
        }
    }
}

impl Surface {
    pub(super) fn new(layout: Layout) -> Self {
        let places = vec![0; (BIN * BIN) as usize * layout.samples as usize / (2 * SPAN)];
        Self { layout, places, spans: Vec::new(), bytes: Vec::new() }
    }

    #[inline(always)]
    fn key(&self, [element, row]: [u32; 2]) -> usize {
        let across = BIN as usize * self.layout.samples as usize / SPAN;
        row as usize % BIN as usize / 2 * across + ((element as usize / SPAN) & (across - 1))
    }

    /// Where the bytes of an element of the span at `place` start.
    #[inline(always)]
    fn offset(&self, place: usize, [element, row]: [u32; 2]) -> usize {
        ((place * 2 + row as usize % 2) * SPAN + element as usize % SPAN) * self.layout.element_bytes
    }

    /// The place of the span that holds a quad.
    #[inline(always)]
    fn find(&mut self, memory: &mut Memory<'_>, quad: QuadSamples) -> usize {
        match self.places[self.key(self.layout.element((quad.corner, 0)))] {
            0 => self.load(memory, quad),
            place => usize::from(place) - 1,
        }
    }

    /// `None` if the target is of another kind or the quad is not cached, when [`update`](Self::update) must serve.
    #[inline(always)]
    pub(super) fn words(&mut self, memory: &mut Memory<'_>, quad: QuadSamples) -> Option<Words<'_>> {
        if self.layout.element_bytes != 4 || self.layout.samples != 1 {
            return None;
        }
        let place = self.find(memory, quad);
        let Span { is_cached, changed, .. } = &mut self.spans[place];
        let rows = &mut self.bytes.as_chunks_mut().0.as_chunks_mut().0.as_chunks_mut().0[place];
        is_cached.then_some(Words { rows, column: quad.corner[0] as usize % SPAN / 2, changed })
    }

    /// Lets `change` see each of a quad's elements, with its lane and sample, and keeps the bytes that it says it
    /// changed. A rule is broken if any of the bytes that its lane has `needed` is bad.
    #[inline]
    pub(super) fn update(
        &mut self,
        memory: &mut Memory<'_>,
        quad: QuadSamples,
        needed: impl Fn(usize) -> ByteMask,
        mut change: impl FnMut(usize, usize, &mut [u8]) -> ByteMask,
    ) {
        let place = self.find(memory, quad);
        for lane in 0..4 {
            for sample in ones(quad.samples[lane]) {
                let at = self.layout.element((quad.pixel(lane), sample));
                let offset = self.offset(place, at);
                let (span, element) =
                    (&mut self.spans[place], &mut self.bytes[offset..][..self.layout.element_bytes]);
                if !span.is_cached {
                    self.layout.read_exactly(memory, at, needed(lane), element);
                }
                let changed = change(lane, sample, element);
                if span.is_cached {
                    span.changed[lane / 2] |= u64::from(changed != 0) << (at[0] as usize % SPAN);
                } else {
                    self.layout.write_exactly(memory, at, changed, element);
                }
            }
        }
    }

    /// Shows one element without adding a tile to those that the draw has touched. One that is not at hand is read
    /// by `scout`, whose work is never committed. `None` if its bytes are bad.
    pub(super) fn peek<T>(
        &self,
        scout: &mut Worker<'_>,
        pixel: ([i32; 2], usize),
        look: impl FnOnce(&[u8]) -> T,
    ) -> Option<T> {
        let (at, size) = (self.layout.element(pixel), self.layout.element_bytes);
        let place = usize::from(self.places[self.key(at)]).checked_sub(1);
        if let Some(place) = place.filter(|&place| self.layout.reads && self.spans[place].is_cached) {
            return Some(look(&self.bytes[self.offset(place, at)..][..size]));
        }
        let ((position, origin), element) = (self.layout.locate(at), &mut [0; MAX_TEXEL_BYTES][..size]);
        let is_good = scout.read(self.layout.slot, position, element, origin).is_none();
        scout.forget_suspects();
        (is_good || !self.layout.reads).then(|| look(element))
    }

    #[inline(never)]
    fn load(&mut self, memory: &mut Memory<'_>, quad: QuadSamples) -> usize {
        let (layout, lane) =
            (self.layout, quad.samples.iter().position(|&samples| samples != 0).unwrap_or(0));
        let (at, place) = (layout.element((quad.pixel(lane), 0)), self.spans.len());
        let (key, start) = (self.key(at), [at[0] - at[0] % SPAN as u32, at[1] & !1]);
        self.bytes.resize(self.bytes.len() + 2 * SPAN * layout.element_bytes, 0);
        let length = SPAN.min((layout.size[0] - start[0]) as usize) * layout.element_bytes;
        let read_row = |row: u32| {
            let (offset, position) = (self.offset(place, [start[0], row]), layout.locate([start[0], row]).0);
            memory
                .worker
                .read(layout.slot, position, &mut self.bytes[offset..][..length], layout.locate(at).1)
                .is_none()
        };
        // A view of a buffer may start anywhere, so its spans could cross tiles.
        let is_cached = !layout.reads
            || layout.first_byte.is_none() && (start[1]..layout.size[1].min(start[1] + 2)).all(read_row);
        self.spans.push(Span { start, is_cached, changed: [0; 2] });
        self.places[key] = self.spans.len() as u16;
        place
    }

    /// Writes what has changed, and empties the cache for another bin.
    pub fn flush(&mut self, memory: &mut Memory<'_>) {
        let (layout, size) = (&self.layout, self.layout.element_bytes);
        for (place, span) in self.spans.iter().enumerate() {
            let key = self.key(span.start);
            self.places[key] = 0;
            for (row, run) in (span.start[1]..)
                .zip(span.changed)
                .flat_map(|(row, changed)| runs(changed).map(move |run| (row, run)))
            {
                let at = |within: usize| [span.start[0] + within as u32, row];
                let ((position, origin), offset) =
                    (layout.locate(at(run.start)), self.offset(place, at(run.start)));
                if memory.worker.write(
                    layout.slot,
                    position,
                    &self.bytes[offset..][..run.len() * size],
                    origin,
                ) {
                    run.for_each(|within| memory.faulting_pixels.insert(layout.pixel(at(within))));
                }
            }
        }
        self.spans.clear();
        self.bytes.clear();
    }
}
