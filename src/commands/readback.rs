//! The bytes of an accepted read. They are pinned under the lock, and copied out after it is let go.

use crate::{
    layout::{Piece, Rows},
    tile_pool::TileView,
};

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
    /// The bytes of all its rows together.
    pub fn len(&self) -> u64 {
        self.rows.bytes()
    }

    /// `out` is the memory that the read was checked against.
    pub fn copy_to(&self, out: &mut [u8]) {
        for (piece, view) in &self.pieces {
            for row in 0..piece.span.rows {
                let out = &mut out[piece.position(row, self.pitch) as usize..][..piece.span.len as usize];
                view.read(piece.span.row(row).start, out);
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
