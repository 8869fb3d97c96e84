//! Where a command writes, and its bytes in full.

use std::{iter, ops::Range};

use super::{Recorder, line::Output};
use crate::{
    device::{Command, JournalEntry, Resource},
    layout::{LaidOutData, Piece, Rect, Rows, Walk},
    types::{Area, Data, DataKind, Fill, Span, TILE_BYTES},
    validation,
};

/// A longer pattern is real data, which a summary leaves out.
const MAX_COLOUR_BYTES: usize = 64;

/// A pattern repeated over more bytes than this is recorded as it is, since that is much quicker.
const MAX_SUMMARISED_REPEAT: u64 = 1 << 30;

pub(super) enum Place {
    Tiles(Walk),
    Rect(Rect),
}

/// The part of a resource that a command writes.
pub(super) struct Destination<'a> {
    pub resource: &'a Resource,
    pub place: Place,
}

impl<'a> Destination<'a> {
    /// `None` for a command that has no one place, or whose place is not valid.
    pub fn of(command: &Command<'a>) -> Option<Self> {
        let exact =
            |resource: &Resource, area: &Area| validation::rect_of(resource.tiling(), area).ok().flatten();
        let (resource, place) = match *command {
            Command::UpdateTiles { resource, region, .. } => {
                (resource, Place::Tiles(region.walk(resource.tiling())?))
            }
            Command::UpdateSubresource { resource, area, .. } => {
                (resource, Place::Rect(exact(resource, area)?))
            }
            Command::Clear { resource, area, .. }
            | Command::Render { resource, area, .. }
            | Command::ShaderWrite { resource, area, .. } => {
                (resource, Place::Rect(validation::clipped_rect_of(resource.tiling(), area)?))
            }
            Command::CopySubresourceRegion { destination, corner, source, area } => {
                let landing =
                    validation::landing_area(destination.tiling(), corner, &exact(source, area)?).ok()?;
                (destination, Place::Rect(exact(destination, &landing)?))
            }
            _ => return None,
        };
        Some(Self { resource, place })
    }

    pub fn rows(&self) -> Rows {
        match &self.place {
            Place::Tiles(walk) => Rows::of_tiles(self.resource.tiling(), *walk),
            Place::Rect(rect) => Rows::of_rect(self.resource.tiling(), rect),
        }
    }

    /// Each tile and the bytes of it. Unless they are packed, these match the cells one for one.
    pub fn spans(&self) -> Box<dyn Iterator<Item = (u32, Span)> + '_> {
        let tiling = self.resource.tiling();
        match &self.place {
            Place::Tiles(walk) => Box::new(walk.tiles().map(|tile| (tile, tiling.copied_span(tile)))),
            Place::Rect(rect) => Box::new(tiling.pieces(rect).map(|piece| (piece.tile, piece.span))),
        }
    }
}

/// Some bytes of each of some rows, tightly packed. They are no more than a tile's.
pub(super) fn gather(supply: &LaidOutData<'_>, [across, down]: [Range<u64>; 2]) -> Vec<u8> {
    let (len, rows) = ((across.end - across.start) as u32, (down.end - down.start) as u32);
    let span = Span { rows, ..Span::run(0, len) };
    let piece = Piece { tile: 0, span, row: down.start as u32, column: across.start };
    let mut bytes = vec![0; span.bytes() as usize];
    bytes.chunks_mut(len as usize).zip(0..).for_each(|(out, row)| supply.write_row(&piece, row, out));
    bytes
}

/// Joins equal neighbours, adding up their counts.
pub(super) fn joined<T: PartialEq>(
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
    /// A list of runs repeats as a whole, just as a string does.
    fn pattern(&mut self, field: &str, pattern: &[u8]) {
        match pattern.len() as u64 {
            0 => {}
            1..=TILE_BYTES => _ = self.line.field(field, format_args!("\"{}\"", hex::encode(pattern))),
            _ => self
                .list(field, pattern.chunks(TILE_BYTES as usize).map(|chunk| run(chunk, chunk.len() as u64))),
        }
    }

    fn rows(&mut self, field: &str, supply: &LaidOutData<'_>, rows: Rows) {
        let chunks = (0..u64::from(rows.count)).flat_map(|row| {
            (0..rows.row_bytes).step_by(TILE_BYTES as usize).map(move |start| {
                let mut bytes = gather(supply, [start..rows.row_bytes.min(start + TILE_BYTES), row..row + 1]);
                let len = bytes.len() as u64;
                bytes.truncate(Fill::period_of(&bytes).unwrap_or(bytes.len()));
                (bytes, len)
            })
        });
        // Every chunk is a whole number of its periods.
        self.list(field, joined(chunks).map(|(pattern, len)| run(&pattern, len)));
    }
}

impl Recorder {
    /// Adds the bytes of a write. Those of a call that has no valid place for them are left out.
    pub(super) fn data(&mut self, entry: &JournalEntry<'_>) {
        let (field, data) = match *entry.command {
            Command::Clear { texel, .. } => return self.out.pattern("data", texel),
            Command::Render { resource, data: Data(DataKind::Repeat(texel)), .. }
                if texel.len() == resource.tiling().element.sample_bytes as usize =>
            {
                return self.out.pattern("data", texel);
            }
            Command::Render { data, .. } => ("rows", data),
            Command::UpdateTiles { data, .. }
            | Command::UpdateSubresource { data, .. }
            | Command::ShaderWrite { data, .. } => ("data", data),
            _ => return,
        };
        let destination = Destination::of(entry.command);
        let rows = destination.as_ref().map_or(Rows::default(), Destination::rows);
        match (data.0, &mut self.hashed) {
            (DataKind::Unspecified, _) => {}
            (DataKind::Repeat(pattern), hashed)
                if hashed.is_none()
                    || pattern.len() <= MAX_COLOUR_BYTES
                    || rows.bytes() > MAX_SUMMARISED_REPEAT =>
            {
                self.out.pattern(field, pattern);
            }
            (_, hashed) => match (destination, LaidOutData::new(data, rows), hashed) {
                (Some(destination), Ok(supply), Some(hashed)) => {
                    self.out.cells(hashed.summarise(entry, &destination, &supply))
                }
                (Some(_), Ok(supply), None) => self.out.rows(field, &supply, rows),
                _ => {}
            },
        }
    }
}
