//! A thread's cache of the part of one target that lies in one bin.
//!
//! An *element* is one sample of one pixel. A *span* is 64 elements of a row, and never crosses a tile's edge, so
//! loading it touches no tile that a covered pixel does not. A span that holds bad bytes is not cached: each of its
//! elements is read and written by itself, so that only the bytes which matter are blamed or become written.

use tilemu::draw::{Binding, Draw, Origin, Position, Slot, Worker};

use crate::{
    bits::{ones, runs},
    channels::{ByteMask, MAX_TEXEL_BYTES},
    memory::{FixedPart, Memory},
    raster::shape::QuadSamples,
    view::{View, ViewDimension},
};

/// The side of a bin, in pixels. It is that of a tile of 32-bit texels, so two threads seldom share a tile.
pub(crate) const BIN: i32 = 128;
const SPAN: u32 = 64;

/// Where a target's elements are.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    slot: Slot,
    part: FixedPart,
    number: u32,
    subresource: u32,
    /// Only a buffer has one.
    first_byte: Option<u64>,
    row_elements: u32,
    samples: u32,
    pub element_bytes: usize,
    /// Whether old bytes are needed, or must be kept.
    pub reads: bool,
}

impl Layout {
    /// `number` is the target's slot. Only a geometry shader could choose a slice other than the view's first.
    pub fn bind<'a>(
        draw: &mut Draw<'a>,
        view: &'a View,
        (part, number): (FixedPart, u32),
        element_bytes: usize,
    ) -> tilemu::Result<Self> {
        let (description, samples) = (view.description(), view.samples());
        Ok(Self {
            slot: draw.bind(view.resource(), Binding::Target)?,
            part,
            number,
            subresource: view
                .resource()
                .tiling()
                .subresource(description.first_mip, description.first_slice)
                .unwrap_or(0),
            first_byte: (description.dimension == ViewDimension::Buffer).then(|| view.bytes().start),
            row_elements: view.size()[0] * samples,
            samples,
            element_bytes,
            reads: true,
        })
    }

    /// The number in its row, and the row, of one sample of a pixel.
    #[inline]
    fn element(&self, ([x, y], sample): ([i32; 2], usize)) -> [u32; 2] {
        [x as u32 * self.samples + sample as u32, y as u32]
    }

    fn pixel(&self, [element, row]: [u32; 2]) -> [u32; 2] {
        [element / self.samples, row]
    }

    fn locate(&self, at: [u32; 2]) -> (Position, Origin) {
        let (pixel, bytes) = (self.pixel(at), self.element_bytes as u32);
        let position = match self.first_byte {
            Some(first) => Position::byte(first + u64::from(at[0] * bytes)),
            None => Position::texel(pixel, self.subresource).skip(at[0] % self.samples * bytes),
        };
        (position, self.part.origin(self.number, pixel))
    }
}

#[derive(Debug)]
struct Span {
    /// Its first element, and its row.
    start: [u32; 2],
    is_cached: bool,
    /// The cached elements that have changed.
    changed: u64,
}

#[derive(Debug)]
pub(crate) struct Surface {
    layout: Layout,
    /// For each span of the bin, its place in `spans` counted from 1, or 0.
    places: Vec<u16>,
    spans: Vec<Span>,
    bytes: Vec<u8>,
}

impl Surface {
    pub(super) fn new(layout: Layout) -> Self {
        let places = vec![0; (BIN * BIN) as usize * layout.samples as usize / SPAN as usize];
        Self { layout, places, spans: Vec::new(), bytes: Vec::new() }
    }

    #[inline]
    fn key(&self, [element, row]: [u32; 2]) -> usize {
        let across = BIN as u32 * self.layout.samples / SPAN;
        (row % BIN as u32 * across + ((element / SPAN) & (across - 1))) as usize
    }

    /// Lets `change` see each of a quad's elements, with its lane and sample, and keeps the bytes that it says it
    /// changed. A rule is broken if any of the `needed` bytes is bad.
    #[inline(always)]
    pub(super) fn update(
        &mut self,
        memory: &mut Memory<'_>,
        quad: QuadSamples,
        needed: ByteMask,
        mut change: impl FnMut(usize, usize, &mut [u8]) -> ByteMask,
    ) {
        let (samples, size) = (self.layout.samples as usize, self.layout.element_bytes);
        for left in [0, 2] {
            // The elements of two neighbouring pixels lie together, in one span.
            let elements = u64::from(quad.samples[left]) | u64::from(quad.samples[left + 1]) << samples;
            if elements == 0 {
                continue;
            }
            let [first, row] = self.layout.element((quad.pixel(left), 0));
            let place = match self.places[self.key([first, row])] {
                0 => self.load(memory, [first + elements.trailing_zeros(), row]),
                place => usize::from(place) - 1,
            };
            let (within, span) = ((first % SPAN) as usize, &mut self.spans[place]);
            let bytes = &mut self.bytes[(place * SPAN as usize + within) * size..];
            for nth in ones(elements) {
                let (element, at) = (&mut bytes[nth * size..][..size], [first + nth as u32, row]);
                if !span.is_cached {
                    read_exactly(&self.layout, memory, at, needed, element);
                }
                let changed = change(left + usize::from(nth >= samples), nth & (samples - 1), element);
                if span.is_cached {
                    span.changed |= u64::from(changed != 0) << (within + nth);
                } else {
                    write_exactly(&self.layout, memory, at, changed, element);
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
            return Some(look(
                &self.bytes[(place * SPAN as usize + (at[0] % SPAN) as usize) * size..][..size],
            ));
        }
        let ((position, origin), element) = (self.layout.locate(at), &mut [0; MAX_TEXEL_BYTES][..size]);
        let is_good = scout.read(self.layout.slot, position, element, origin).is_none();
        scout.forget_suspects();
        (is_good || !self.layout.reads).then(|| look(element))
    }

    #[inline(never)]
    fn load(&mut self, memory: &mut Memory<'_>, at: [u32; 2]) -> usize {
        let (layout, key, start) = (&self.layout, self.key(at), [at[0] / SPAN * SPAN, at[1]]);
        let first = self.bytes.len();
        self.bytes.resize(first + SPAN as usize * layout.element_bytes, 0);
        let length = SPAN.min(layout.row_elements - start[0]) as usize * layout.element_bytes;
        let (position, origin) = (layout.locate(start).0, layout.locate(at).1);
        // A view of a buffer may start anywhere, so its spans could cross tiles.
        let is_cached = !layout.reads
            || layout.first_byte.is_none()
                && memory
                    .worker
                    .read(layout.slot, position, &mut self.bytes[first..][..length], origin)
                    .is_none();
        self.spans.push(Span { start, is_cached, changed: 0 });
        self.places[key] = self.spans.len() as u16;
        self.spans.len() - 1
    }

    /// Writes what has changed, and empties the cache for another bin.
    pub fn flush(&mut self, memory: &mut Memory<'_>) {
        let (layout, size) = (&self.layout, self.layout.element_bytes);
        for (span, bytes) in self.spans.iter().zip(self.bytes.chunks_exact(SPAN as usize * size)) {
            let key = self.key(span.start);
            self.places[key] = 0;
            for run in runs(span.changed) {
                let at = |within: usize| [span.start[0] + within as u32, span.start[1]];
                let (position, origin) = layout.locate(at(run.start));
                if memory.worker.write(
                    layout.slot,
                    position,
                    &bytes[run.start * size..run.end * size],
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

#[cold]
fn read_exactly(
    layout: &Layout,
    memory: &mut Memory<'_>,
    at: [u32; 2],
    needed: ByteMask,
    element: &mut [u8],
) {
    let (position, origin) = layout.locate(at);
    if memory.worker.read(layout.slot, position, element, origin).is_none() {
        return;
    }
    for run in runs(needed) {
        if memory.read_used(layout.slot, position.skip(run.start as u32), &mut element[run], origin) {
            memory.faulting_pixels.insert(layout.pixel(at));
        }
    }
}

#[cold]
fn write_exactly(layout: &Layout, memory: &mut Memory<'_>, at: [u32; 2], changed: ByteMask, element: &[u8]) {
    let (position, origin) = layout.locate(at);
    for run in runs(changed) {
        if memory.worker.write(layout.slot, position.skip(run.start as u32), &element[run], origin) {
            memory.faulting_pixels.insert(layout.pixel(at));
        }
    }
}
