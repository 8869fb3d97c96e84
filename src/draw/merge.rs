//! From the work of every thread to one list of accesses.

use std::ops::Range;

use super::{
    bindings::{Bindings, BoundResource},
    bytes::ByteTile,
    evidence::{Faults, Witness},
    overlay::Overlay,
    terms::Binding,
    worker::Work,
};
use crate::{
    commands::{DrawAccess, KnownBytes},
    layout::Piece,
    report::{Result, Rule},
    rules::Role,
    sampling::pinned::{PinnedTile, piece},
    types::{InvalidArgument, ResourceId, Span},
};

/// The first read or write of a tile.
pub(super) struct FirstAccess {
    pub resource: ResourceId,
    pub tile: u32,
    pub witness: Witness,
}

#[derive(Default)]
pub(super) struct Merged {
    pub accesses: Vec<DrawAccess>,
    pub bytes: KnownBytes,
    pub faults: Faults,
    pub first_accesses: Vec<FirstAccess>,
}

impl Merged {
    pub fn new(bindings: &Bindings<'_>, works: impl IntoIterator<Item = Work>) -> Result<Self> {
        let (mut merged, mut byte_tiles) = (Self::default(), Vec::new());
        for work in works {
            if work.draw != bindings.id {
                return Err(InvalidArgument::described("the work is another draw's").into());
            }
            work.failure.map_or(Ok(()), Err)?;
            work.faults
                .0
                .iter()
                .for_each(|fault| merged.faults.add(fault.resource, fault.read, &fault.witness));
            for (bound, tiles) in bindings.views.iter().zip(work.views) {
                let resource = bound.subject.resource.id();
                tiles
                    .into_iter()
                    .for_each(|(read, first)| merged.add_read(resource, Role::Read, read, first));
            }
            for (slot, work) in work.resources.into_iter().enumerate() {
                byte_tiles.extend(work.tiles.into_iter().map(|tile| (slot, tile)));
            }
        }

        // Writes go in the order of their parts, so that the result does not depend on who made them.
        byte_tiles.sort_by_key(|(slot, it)| {
            (*slot, it.tile, it.subresource, it.written.as_ref().map(|(first, _)| first.part))
        });
        let is_same = |(a, of_a): &(usize, ByteTile), (b, of_b): &(usize, ByteTile)| {
            (a, of_a.tile, of_a.subresource) == (b, of_b.tile, of_b.subresource)
        };
        for shares in byte_tiles.chunk_by_mut(is_same) {
            merged.add_byte_tile(&bindings.resources[shares[0].0], shares);
        }

        for nth in 0..merged.faults.0.len() {
            let (resource, read) = (merged.faults.0[nth].resource, merged.faults.0[nth].read);
            let access = merged.access(resource, Role::Read);
            match read.rule {
                Rule::PossibleNullAccess => access.possible.push(read.piece.tile),
                _ => access.pieces.push((read.subresource, read.piece)),
            }
        }
        for access in merged.accesses.iter_mut().filter(|access| access.role == Role::Read) {
            let key = |&(subresource, piece): &(u32, Piece)| (piece.tile, subresource, piece.span);
            access.pieces.sort_unstable_by_key(key);
            access.pieces.dedup_by_key(|read| key(read));
        }
        merged.accesses.sort_unstable_by_key(|access| (access.role as u8, access.resource));
        Ok(merged)
    }

    fn access(&mut self, resource: ResourceId, role: Role) -> &mut DrawAccess {
        let known =
            self.accesses.iter().rposition(|access| (access.resource, access.role) == (resource, role));
        let place = known.unwrap_or_else(|| {
            self.accesses.push(DrawAccess {
                resource,
                role,
                pieces: Default::default(),
                possible: Vec::new(),
            });
            self.accesses.len() - 1
        });
        &mut self.accesses[place]
    }

    fn add_read(&mut self, resource: ResourceId, role: Role, read: (u32, Piece), first: Option<Witness>) {
        self.access(resource, role).pieces.push(read);
        self.first_accesses.extend(first.map(|witness| FirstAccess { resource, tile: read.1.tile, witness }));
    }

    /// Adds what each worker did to one tile.
    fn add_byte_tile(&mut self, bound: &BoundResource<'_>, shares: &mut [(usize, ByteTile)]) {
        let (resource, tiling) = (bound.subject.resource.id(), bound.subject.resource.tiling());
        let readers = shares.iter_mut().filter_map(|(_, share)| Some((share.first_read.take()?, &*share)));
        let first_reader = readers.min_by_key(|(first, _)| first.part);
        if let Some((first, share)) = first_reader.filter(|(_, share)| share.fault.is_none()) {
            // The exact bytes matter only where the CPU can race with them.
            let is_exact = !tiling.desc.is_tiled() && !tiling.desc.usage().1.is_empty();
            let Range { mut start, end } = share.good_run;
            if is_exact && start == 0 && end > 1 {
                // In two pieces, since one that has all of the tile stands for a sample's read of any part.
                self.add_read(
                    resource,
                    Role::Read,
                    (share.subresource, piece(share.tile, Span::run(0, 1))),
                    None,
                );
                start = 1;
            }
            let span = match share.pinned {
                _ if is_exact => Span::run(start, end - start),
                PinnedTile::Null => Span::WHOLE,
                PinnedTile::Defined(_) | PinnedTile::Doubtful { .. } => Span::EMPTY,
            };
            let is_target =
                bound.binding == Binding::Target && share.pinned.is_mapped() && tiling.desc.is_tiled();
            let role = if is_target { Role::TargetRead } else { Role::Read };
            self.add_read(resource, role, (share.subresource, piece(share.tile, span)), Some(first));
        }

        let mut written: Option<Box<Overlay>> = None;
        for (_, share) in shares.iter_mut() {
            if let Some((witness, overlay)) = share.written.take() {
                self.first_accesses.push(FirstAccess { resource, tile: share.tile, witness });
                match &mut written {
                    Some(all) => all.absorb(&overlay),
                    None => written = Some(overlay),
                }
            }
        }
        let whole = shares.iter_mut().find_map(|(_, share)| share.whole.take());
        let (Some(overlay), (_, share)) = (written, &shares[0]) else { return };
        if let Some(contents) = whole {
            let column = self.bytes.add_tile(contents);
            return self.add_write(bound, share, Span::WHOLE, column);
        }

        // No rule asks which bytes of defined, untiled memory were written, and one box is far cheaper than many.
        let is_box = !tiling.desc.is_tiled() && share.pinned.defined_contents().is_some();
        let spans = match overlay.ranges() {
            ranges if is_box => vec![box_around(&ranges, tiling.element.tile_pitch())],
            ranges => spans_of(ranges),
        };
        for span in spans {
            let column = self.bytes.add(span, |row, out| {
                share.pinned.read(span.row(row).start, out);
                overlay.cover(span.row(row).start, out);
            });
            self.add_write(bound, share, span, column);
        }
    }

    fn add_write(&mut self, bound: &BoundResource<'_>, to: &ByteTile, span: Span, column: u64) {
        let pieces = &mut self.access(bound.subject.resource.id(), bound.write_role()).pieces;
        pieces.push((to.subresource, Piece { column, ..piece(to.tile, span) }));
    }
}

/// The smallest box that holds some ascending ranges, of which there is at least one.
fn box_around(ranges: &[Range<u32>], pitch: u32) -> Span {
    let (top, bottom) = (ranges[0].start / pitch, (ranges[ranges.len() - 1].end - 1) / pitch);
    let (left, right) = ranges.iter().fold((pitch, 0), |(left, right), range| {
        match (range.start % pitch, range.start % pitch + range.len() as u32) {
            (start, end) if end <= pitch => (left.min(start), right.max(end)),
            _ => (0, pitch),
        }
    });
    Span { start: top * pitch + left, len: right - left, stride: pitch, rows: bottom - top + 1 }
}

/// Exactly the bytes of some ascending ranges, with those that follow each other evenly joined.
fn spans_of(ranges: Vec<Range<u32>>) -> Vec<Span> {
    let mut spans = Vec::<Span>::new();
    for range in ranges {
        match spans.last_mut().filter(|last| last.len == range.len() as u32) {
            Some(last) if last.rows == 1 => (last.stride, last.rows) = (range.start - last.start, 2),
            Some(last) if range.start == last.start + last.rows * last.stride => last.rows += 1,
            _ => spans.push(Span::run(range.start, range.len() as u32)),
        }
    }
    spans
}
