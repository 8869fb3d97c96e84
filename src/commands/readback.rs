//! The bytes of an accepted read. They are pinned under the lock, and copied out after it is let go.

use std::ops::Range;

use crate::{
    layout::{Piece, Rect, Rows},
    rules::visible_bytes,
    state::Gpu,
    tile_pool::TileView,
    types::{ResourceId, copy_part},
};

/// Changes that are nearer to each other than about this many bytes count as one.
const CHANGE_GAP: usize = 32;

pub(crate) struct Readback {
    pub(super) rows: Rows,
    pub(super) pitch: u64,
    pub(super) pieces: Vec<(Piece, TileView)>,
}

/// The first place at which a read differs from what was wanted.
#[cfg(feature = "trace")]
pub(crate) struct Mismatch {
    /// Counted in tightly packed rows.
    pub position: u64,
    /// A few bytes from there on.
    pub wanted: Vec<u8>,
    pub got: Vec<u8>,
}

impl Readback {
    /// What a rect holds, with no access and no rule.
    pub fn unjudged(gpu: &Gpu, resource: ResourceId, rect: &Rect) -> Self {
        let (resource, rows) = (&gpu[resource], Rows::of_rect(gpu[resource].tiling(), rect));
        let pieces =
            resource.tiling().pieces(rect).map(|piece| (piece, visible_bytes(gpu, resource, piece.tile)));
        Self { rows, pitch: rows.row_bytes, pieces: pieces.collect() }
    }

    pub fn with_pitch(self, pitch: u64) -> Self {
        Self { pitch, ..self }
    }

    /// Where `new` differs from the buffer that was read. A tile with undefined bytes differs throughout, since a
    /// byte written there may happen to equal the garbage.
    pub fn changes_in(&self, new: &[u8]) -> Vec<Range<usize>> {
        let (mut changes, mut old) = (Vec::<Range<usize>>::new(), Vec::new());
        let mut note = |change: Range<usize>| match changes.last_mut() {
            Some(last) if change.start - last.end < CHANGE_GAP => last.end = change.end,
            _ => changes.push(change),
        };
        for (piece, view) in &self.pieces {
            let start = piece.column as usize;
            let new = &new[start..][..piece.span.len as usize];
            if !view.contents.defined.contains(piece.span) {
                note(start..start + new.len());
                continue;
            }
            let old =
                view.contents.stored().and_then(|stored| stored.get(..new.len())).unwrap_or_else(|| {
                    old.resize(new.len(), 0);
                    view.read(0, &mut old);
                    &old
                });
            if old == new {
                continue;
            }
            let chunks =
                old.chunks(CHANGE_GAP).zip(new.chunks(CHANGE_GAP)).zip((start..).step_by(CHANGE_GAP));
            for ((old, new), start) in chunks.filter(|((old, new), _)| old != new) {
                let mut differing = (0..new.len()).filter(|&at| old[at] != new[at]);
                let first = differing.next().unwrap_or(0);
                note(start + first..start + differing.next_back().unwrap_or(first) + 1);
            }
        }
        changes
    }

    /// The bytes of all its rows together.
    pub fn len(&self) -> u64 {
        self.rows.bytes()
    }

    /// `out` is the memory that the read was checked against.
    pub fn copy_to(&self, out: &mut [u8]) {
        let end = self.len() as usize;
        for (piece, view) in &self.pieces {
            let stored = view.contents.stored().filter(|_| view.contents.defined.is_all());
            for row in 0..piece.span.rows {
                let (position, from) = (piece.position(row, self.pitch) as usize, piece.span.row(row));
                let out = &mut out[position..][..from.len()];
                match stored.and_then(|stored| stored.get(from.start as usize..from.end as usize)) {
                    Some(bytes) => copy_part(out, bytes, end.saturating_sub(position)),
                    None => view.read(from.start, out),
                }
            }
        }
    }

    /// Compares one row of one tile at a time, so that a read of any size needs no buffer.
    #[cfg(feature = "trace")]
    pub fn first_mismatch(
        &self,
        wanted: crate::types::Data<'_>,
    ) -> Result<Option<Mismatch>, crate::types::InvalidArgument> {
        let wanted = crate::layout::LaidOutData::new(wanted, self.rows)?;
        let (mut expected, mut read) = (Vec::new(), Vec::new());
        Ok(self.pieces.iter().find_map(|(piece, view)| {
            let fill = view.contents.fill().filter(|_| view.contents.defined.is_all());
            if fill.is_some() && fill == wanted.fill_of(piece) {
                return None;
            }
            expected.resize(piece.span.len as usize, 0);
            read.resize(piece.span.len as usize, 0);
            (0..piece.span.rows).find_map(|row| {
                wanted.write_row(piece, row, &mut expected);
                view.read(piece.span.row(row).start, &mut read);
                let at = (expected != read)
                    .then(|| expected.iter().zip(&read).take_while(|(a, b)| a == b).count())?;
                let excerpt = |bytes: &[u8]| bytes[at..bytes.len().min(at + 8)].to_vec();
                let position = piece.position(row, self.rows.row_bytes) + at as u64;
                Some(Mismatch { position, wanted: excerpt(&expected), got: excerpt(&read) })
            })
        }))
    }
}
