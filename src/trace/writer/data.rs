//! The bytes of a write, in full.

use std::{iter, ops::Range};

use crate::{
    layout::{LaidOutData, Piece, Rows},
    trace::syntax::output::Output,
    types::{Fill, Span, TILE_BYTES},
};

/// A box of a write's bytes, no larger than a tile, with its rows tightly packed.
pub(crate) fn gather(data: &LaidOutData<'_>, [across, down]: [Range<u64>; 2]) -> Vec<u8> {
    let (len, rows) = ((across.end - across.start) as u32, (down.end - down.start) as u32);
    let span = Span { rows, ..Span::run(0, len) };
    let piece = Piece { tile: 0, span, row: down.start as u32, column: across.start };
    let mut bytes = vec![0; span.bytes() as usize];
    bytes.chunks_mut(len as usize).zip(0..).for_each(|(out, row)| data.write_row(&piece, row, out));
    bytes
}

/// Joins equal neighbours, adding up their counts.
pub(crate) fn joined<T: PartialEq>(
    entries: impl Iterator<Item = (T, u64)>,
) -> impl Iterator<Item = (T, u64)> {
    let mut entries = entries.peekable();
    iter::from_fn(move || {
        let (value, mut count) = entries.next()?;
        while let Some((_, more)) = entries.next_if(|(next, _)| *next == value) {
            count += more;
        }
        Some((value, count))
    })
}

fn run(pattern: &[u8], len: u64) -> String {
    format!("[\"{}\", {len}]", hex::encode(pattern))
}

impl Output {
    /// A long pattern is cut into runs, since only a list can be spread over `part` lines.
    pub fn pattern(&mut self, field: &str, pattern: &[u8]) {
        match pattern.len() as u64 {
            0 => {}
            1..=TILE_BYTES => _ = self.line.field(field, format_args!("\"{}\"", hex::encode(pattern))),
            _ => self
                .list(field, pattern.chunks(TILE_BYTES as usize).map(|chunk| run(chunk, chunk.len() as u64))),
        }
    }

    /// Chunks of bytes, end to end, none longer than a tile.
    pub fn runs(&mut self, field: &str, chunks: impl Iterator<Item = Vec<u8>>) {
        let folded = chunks.map(|mut bytes| {
            let len = bytes.len() as u64;
            bytes.truncate(Fill::period_of(&bytes).unwrap_or(bytes.len()));
            (bytes, len)
        });
        // Every chunk is a whole number of its periods.
        self.list(field, joined(folded).map(|(pattern, len)| run(&pattern, len)));
    }

    pub fn rows(&mut self, field: &str, data: &LaidOutData<'_>, rows: Rows) {
        let chunks = (0..u64::from(rows.count)).flat_map(|row| {
            (0..rows.row_bytes)
                .step_by(TILE_BYTES as usize)
                .map(move |start| gather(data, [start..rows.row_bytes.min(start + TILE_BYTES), row..row + 1]))
        });
        self.runs(field, chunks);
    }
}
