//! The bytes of one pool tile, and which of them are defined.
//!
//! Definedness is tracked to the byte. A fresh, zeroed or solid tile stores no bytes, and a wholly
//! written one no bitmap. Direct3D never shows pool memory, so bytes are kept in the linear order of
//! whichever layout wrote them, and swizzled only when someone looks behind an address.

use std::{ops::Range, sync::Arc};

use super::byte_set::ByteSet;
use crate::types::{Fill, PAGE_BYTES, Span, TILE_BYTES, copy_part};

/// A small buffer stores no more than it needs, up to this many bytes.
const MAX_SHORT_BYTES: u32 = 16384;
static ZEROS: [u8; PAGE_BYTES as usize] = [0; _];

#[derive(Clone, Debug)]
enum Bytes {
    Fill(Fill),
    /// Shared with copies and with readers outside the lock, until one side writes. It may stop short of the tile's
    /// end, at a power of two that no defined byte lies past.
    Stored(Arc<[u8]>),
}

/// Cheap to clone.
#[derive(Clone, Debug)]
pub(crate) struct Contents {
    bytes: Bytes,
    pub defined: ByteSet,
}

/// New bytes for one span of a tile.
pub(crate) enum NewBytes<'a> {
    /// A caller's memory, from the span's first byte, with rows `pitch` apart.
    Rows { bytes: &'a [u8], pitch: usize },
    /// A whole tile, of which the span is taken.
    Tile(Contents),
}

fn window(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

impl Default for Contents {
    fn default() -> Self {
        Self { bytes: Bytes::Fill(Fill::ZERO), defined: ByteSet::default() }
    }
}

impl From<Fill> for Contents {
    fn from(fill: Fill) -> Self {
        Self { bytes: Bytes::Fill(fill), defined: ByteSet::all() }
    }
}

impl Contents {
    /// A tile whose span is defined, and written row by row by `write_row`.
    pub fn staged(span: Span, mut write_row: impl FnMut(u32, &mut [u8])) -> Self {
        let mut contents = Self { defined: span.into(), ..Self::default() };
        let bytes = contents.stored_mut();
        (0..span.rows).for_each(|row| write_row(row, &mut bytes[window(&span.row(row))]));
        contents
    }

    /// The fill that stands for the bytes, unless they are stored.
    pub fn fill(&self) -> Option<Fill> {
        match self.bytes {
            Bytes::Fill(fill) => Some(fill),
            Bytes::Stored(_) => None,
        }
    }

    /// The bytes if they are stored. Those that are not defined mean nothing, and may be missing from the end.
    pub fn stored(&self) -> Option<&[u8]> {
        match &self.bytes {
            Bytes::Fill(_) => None,
            Bytes::Stored(bytes) => Some(bytes),
        }
    }

    /// The stored bytes, or a pattern that repeats to give them.
    #[cfg(feature = "sampling")]
    pub fn period(&self) -> Option<&[u8]> {
        if let Bytes::Fill(Fill::Pattern(pattern)) = &self.bytes { Some(pattern) } else { self.stored() }
    }

    pub fn heap_bytes(&self) -> u64 {
        self.defined.heap_bytes() + self.stored().map_or(0, |bytes| bytes.len() as u64)
    }

    pub fn stores_whole_tile(&self) -> bool {
        self.stored().is_some_and(|bytes| bytes.len() as u64 == TILE_BYTES)
    }

    /// The one colour of some spans of tiles, if they are all defined and have the same.
    pub fn common_colour<'a>(
        spans: impl Iterator<Item = (Span, &'a Self)>,
        texel_bytes: u32,
    ) -> Option<Fill> {
        let mut fills = spans.map(|(span, contents)| {
            contents.fill().filter(|fill| fill.is_solid(texel_bytes) && contents.defined.contains(span))
        });
        let first = fills.next()??;
        fills.all(|fill| fill == Some(first)).then_some(first)
    }

    pub fn is_zero(&self) -> bool {
        self.defined.is_all() && self.fill() == Some(Fill::ZERO)
    }

    pub fn is_zero_in(&self, span: Span) -> bool {
        let zero = Fill::ZERO.into();
        self.defined.contains(span)
            && span.ranges().all(|range| self.differences(&zero, range, 16).is_empty())
    }

    pub fn is_solid(&self, element_bytes: u32) -> bool {
        self.defined.is_all() && self.fill().is_some_and(|fill| fill.is_solid(element_bytes))
    }

    /// Copies out the bytes from `offset` on, defined or not.
    #[inline]
    pub fn read(&self, offset: u32, out: &mut [u8]) {
        match &self.bytes {
            Bytes::Fill(fill) => fill.write(offset, out),
            Bytes::Stored(bytes) => match bytes.get(offset as usize..offset as usize + out.len()) {
                Some(bytes) => out.copy_from_slice(bytes),
                None => {
                    let present = bytes.get(offset as usize..).unwrap_or_default();
                    out[..present.len()].copy_from_slice(present);
                    out[present.len()..].fill(0);
                }
            },
        }
    }

    /// The elements of `range` that both sides define, and differently.
    pub fn differences(&self, other: &Self, range: Range<u32>, element_bytes: u32) -> Vec<Range<u32>> {
        let mut differences = Vec::<Range<u32>>::new();
        if self.fill().is_some() && self.fill() == other.fill() {
            return differences;
        }
        for shared in self.defined.within(range).flat_map(|range| other.defined.within(range)) {
            let [ours, theirs] = [self, other].map(|side| {
                let mut bytes = vec![0; shared.len()];
                side.read(shared.start, &mut bytes);
                bytes
            });
            if ours == theirs {
                continue;
            }
            let size = element_bytes as usize;
            for ((ours, theirs), start) in
                ours.chunks(size).zip(theirs.chunks(size)).zip(shared.step_by(size))
            {
                let end = start + ours.len() as u32;
                match differences.last_mut() {
                    _ if ours == theirs => {}
                    Some(last) if last.end == start => last.end = end,
                    _ => differences.push(start..end),
                }
            }
        }
        differences
    }

    /// Whether writing this fill over `span` would still leave nothing to store.
    pub fn absorbs(&self, span: Span, fill: Fill) -> bool {
        self.fill() == Some(fill) || span.is_whole() || self.defined.lies_in(span)
    }

    pub fn write(&mut self, span: Span, new_bytes: NewBytes<'_>) {
        match new_bytes {
            NewBytes::Tile(tile) if span.is_whole() => *self = tile,
            NewBytes::Tile(tile) => {
                match tile.fill().filter(|&fill| self.absorbs(span, fill)) {
                    Some(fill) => self.bytes = Bytes::Fill(fill),
                    None => {
                        let bytes = self.stored_for(span);
                        span.ranges().for_each(|range| tile.read(range.start, &mut bytes[window(&range)]));
                    }
                }
                self.defined.insert(span.ranges());
                if !tile.defined.is_all() {
                    self.defined.remove(span.ranges().flat_map(|range| tile.defined.gaps(range)));
                }
            }
            NewBytes::Rows { bytes, pitch }
                if span.is_whole() && (span.rows == 1 || pitch == span.len as usize) =>
            {
                self.replace_all(bytes);
            }
            NewBytes::Rows { bytes, pitch } => {
                let stored = self.stored_for(span);
                for row in 0..span.rows {
                    stored[window(&span.row(row))]
                        .copy_from_slice(&bytes[row as usize * pitch..][..span.len as usize]);
                }
                self.defined.insert(span.ranges());
            }
        }
        // Found here once, zero and solid tiles cost nothing to recognise on each read.
        if let Some(fill) = self.stored().filter(|_| self.defined.is_all()).and_then(Fill::of_tile) {
            self.bytes = Bytes::Fill(fill);
        }
    }

    /// `transfer` is the caller's memory from this tile on.
    fn replace_all(&mut self, transfer: &[u8]) {
        let new = &transfer[..PAGE_BYTES as usize];
        let unshared = match &mut self.bytes {
            Bytes::Stored(bytes) => Arc::get_mut(bytes).filter(|bytes| bytes.len() == new.len()),
            Bytes::Fill(_) => None,
        };
        match unshared {
            Some(bytes) => copy_part(bytes, new, transfer.len()),
            None => self.bytes = Bytes::Stored(new.into()),
        }
        self.defined = ByteSet::all();
    }

    /// Declares every byte defined; those that were not take their value from `garbage`.
    pub fn define_all(&mut self, garbage: Fill) {
        for gap in self.defined.clone().gaps(0..PAGE_BYTES) {
            self.write(Span::run(gap.start, gap.end - gap.start), NewBytes::Tile(garbage.into()));
        }
    }

    /// Stored bytes that reach at least to the end of a span, which is about to be written.
    fn stored_for(&mut self, span: Span) -> &mut [u8] {
        // Only a buffer or a 1D texture has rows as long as a tile.
        let end = match self.defined {
            ByteSet::Span(defined) if span.stride == PAGE_BYTES && defined.rows == 1 => {
                defined.row(0).end.max(span.row(0).end)
            }
            _ => PAGE_BYTES,
        };
        self.stored_up_to(if end <= MAX_SHORT_BYTES { end.max(16).next_power_of_two() } else { PAGE_BYTES })
    }

    /// All of the tile's bytes.
    pub fn stored_mut(&mut self) -> &mut [u8] {
        self.stored_up_to(PAGE_BYTES)
    }

    fn stored_up_to(&mut self, len: u32) -> &mut [u8] {
        if self.stored().is_none_or(|bytes| bytes.len() < len as usize) {
            // A copy, since collecting zeros goes a byte at a time in a debug build.
            let mut bytes: Arc<[u8]> = Arc::from(&ZEROS[..len as usize]);
            if self.fill() != Some(Fill::ZERO) {
                self.read(0, Arc::make_mut(&mut bytes));
            }
            self.bytes = Bytes::Stored(bytes);
        }
        match &mut self.bytes {
            Bytes::Stored(bytes) => Arc::make_mut(bytes),
            Bytes::Fill(_) => unreachable!("a fill was just turned into stored bytes"),
        }
    }
}

/// What a reader sees of one tile. It owns its data, so it can be read with no lock held.
#[derive(Clone, Debug)]
pub(crate) struct TileView {
    pub contents: Contents,
    /// What undefined bytes read as.
    pub garbage: Fill,
}

impl TileView {
    pub fn read(&self, offset: u32, out: &mut [u8]) {
        self.contents.read(offset, out);
        if !self.contents.defined.is_all() && !out.is_empty() {
            for gap in self.contents.defined.gaps(offset..offset + out.len() as u32) {
                self.garbage.write(gap.start, &mut out[window(&(gap.start - offset..gap.end - offset))]);
            }
        }
    }
}
