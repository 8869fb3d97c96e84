//! Where the bytes that a call reads go.

use std::fmt;

use super::{invalid_argument::InvalidArgument, limit::Limit};
use crate::{
    layout::{Piece, Rows},
    report::Result,
    state::Gpu,
    tile_pool::TileView,
};

/// Where to put what is read, laid out as [`Data`](crate::Data) is. Mutable slices, arrays and vectors
/// of bytes convert into it; none of them is resized.
pub struct Sink<'a>(pub(crate) SinkKind<'a>);

pub(crate) enum SinkKind<'a> {
    Discard,
    Memory {
        bytes: &'a mut [u8],
        row_pitch: Option<u64>,
    },
    /// Sized to fit, within the memory budget.
    Growing(&'a mut Vec<u8>),
    /// Shown the pieces one by one, so that a read of any size needs no buffer.
    #[cfg_attr(not(feature = "trace"), allow(dead_code))]
    Visitor(&'a mut Visitor<'a>),
}

pub(crate) type Visitor<'a> = dyn FnMut(Rows, &mut dyn Iterator<Item = (Piece, TileView)>) + Send + Sync + 'a;

impl<'a> Sink<'a> {
    /// Nowhere: the read is checked and counts as an access, but moves no bytes.
    pub const fn discard() -> Self {
        Self(SinkKind::Discard)
    }

    /// Rows that are tightly packed.
    pub const fn bytes(bytes: &'a mut [u8]) -> Self {
        Self(SinkKind::Memory { bytes, row_pitch: None })
    }

    /// Rows that start `row_pitch` bytes apart. What lies between them is left alone.
    pub const fn pitched(bytes: &'a mut [u8], row_pitch: u64) -> Self {
        Self(SinkKind::Memory { bytes, row_pitch: Some(row_pitch) })
    }

    /// The pitch to use, if the rows fit.
    pub(crate) fn check(&self, rows: Rows) -> Result<u64, InvalidArgument> {
        match &self.0 {
            SinkKind::Memory { bytes, row_pitch } => rows.pitch_in(bytes.len(), *row_pitch),
            _ => Ok(rows.row_bytes),
        }
    }

    pub(crate) fn check_budget(&self, rows: Rows, gpu: &Gpu) -> Result<()> {
        let needed = if matches!(self.0, SinkKind::Growing(_)) { rows.bytes() } else { 0 };
        Ok(Limit::MemoryBudget.check(needed, gpu.limits.memory_budget)?)
    }

    /// Takes the pieces of a read that has been accepted.
    pub(crate) fn receive(self, rows: Rows, pitch: u64, mut pieces: impl Iterator<Item = (Piece, TileView)>) {
        let bytes = match self.0 {
            SinkKind::Discard => return,
            SinkKind::Visitor(visit) => return visit(rows, &mut pieces),
            SinkKind::Memory { bytes, .. } => bytes,
            SinkKind::Growing(bytes) => {
                *bytes = vec![0; rows.bytes() as usize];
                bytes
            }
        };
        for (piece, view) in pieces {
            for row in 0..piece.span.rows {
                let out = &mut bytes[piece.position(row, pitch) as usize..][..piece.span.len as usize];
                view.read(piece.span.row(row).start, out);
            }
        }
    }
}

impl<'a, T: AsMut<[u8]> + ?Sized> From<&'a mut T> for Sink<'a> {
    fn from(bytes: &'a mut T) -> Self {
        Self::bytes(bytes.as_mut())
    }
}

impl fmt::Debug for Sink<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sink").finish_non_exhaustive()
    }
}
