//! A caller's data, laid over the rows of its transfer.

use super::{pieces::Piece, rows::Rows};
use crate::types::{Data, DataKind, Fill, InvalidArgument, Span, TILE_BYTES, require, write_repeated};

/// Data that has been checked against the shape of its call.
pub(crate) struct LaidOutData<'a> {
    source: DataKind<'a>,
    rows: Rows,
    pitch: u64,
    /// One period of the pattern, if a fill can hold that.
    period: Option<&'a [u8]>,
}

impl<'a> LaidOutData<'a> {
    pub fn new(Data(source): Data<'a>, rows: Rows) -> Result<Self, InvalidArgument> {
        let mut supply = Self { source, rows, pitch: rows.row_bytes, period: None };
        match source {
            DataKind::Memory { bytes, row_pitch } => supply.pitch = rows.pitch_in(bytes.len(), row_pitch)?,
            DataKind::Repeat(pattern) => {
                require!(!pattern.is_empty(), EmptyPattern);
                supply.period = Fill::period_of(pattern).map(|period| &pattern[..period]);
            }
            DataKind::Runs(runs) => require!(runs.len() > 0 || rows.bytes() == 0, EmptyPattern),
            DataKind::Cells(cells) => require!(!cells.is_empty() || rows.bytes() == 0, EmptyPattern),
            DataKind::Unspecified => {}
        }
        Ok(supply)
    }

    /// The fill of a piece whose bytes repeat `period`, the first of them being its byte `phase`.
    fn repeating(&self, period: &[u8], phase: u64, span: Span) -> Option<Fill> {
        let rows_are_in_step =
            span.rows == 1 || self.pitch.abs_diff(span.stride.into()).is_multiple_of(period.len() as u64);
        rows_are_in_step.then(|| Fill::repeating(period, phase, span.start))
    }

    /// The fill that a piece gets, if that can be told cheaply.
    pub fn fill_of(&self, piece: &Piece) -> Option<Fill> {
        let (span, start) = (piece.span, piece.position(0, self.pitch));
        match self.source {
            DataKind::Unspecified => Some(Fill::UNSPECIFIED),
            DataKind::Memory { bytes, .. }
                if span.is_whole() && (span.rows == 1 || self.pitch == u64::from(span.len)) =>
            {
                Fill::of_tile(&bytes[start as usize..][..TILE_BYTES as usize])
            }
            DataKind::Memory { .. } => None,
            DataKind::Repeat(_) => self.repeating(self.period?, start, span),
            DataKind::Cells(cells) => cells.fill_of(self.rows, piece),
            DataKind::Runs(runs) => {
                let end = piece.position(span.rows - 1, self.pitch) + u64::from(span.len);
                runs.period_over(start..end).and_then(|(period, phase)| self.repeating(period, phase, span))
            }
        }
    }

    /// Writes one row of a piece.
    pub fn write_row(&self, piece: &Piece, row: u32, out: &mut [u8]) {
        let position = piece.position(row, self.pitch);
        match self.source {
            DataKind::Memory { bytes, .. } => out.copy_from_slice(&bytes[position as usize..][..out.len()]),
            DataKind::Repeat(pattern) => write_repeated(pattern, position, out),
            DataKind::Runs(runs) => runs.write(position, out),
            DataKind::Cells(cells) => cells.write(self.rows, piece.row + row, piece.column, out),
            DataKind::Unspecified => Fill::UNSPECIFIED.write(piece.span.row(row).start, out),
        }
    }

    /// The caller's memory from a piece's first byte on, and its pitch, if the data is memory.
    pub fn memory_of(&self, piece: &Piece) -> Option<(&'a [u8], usize)> {
        let DataKind::Memory { bytes, .. } = self.source else { return None };
        Some((&bytes[piece.position(0, self.pitch) as usize..], self.pitch as usize))
    }
}
