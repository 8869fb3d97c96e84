//! A worker's reads and writes of one resource's bytes.

use std::{collections::BTreeMap, ops::Range};

use super::{
    bindings::BoundResource,
    evidence::{BadReads, Evidence, Request, Witness},
    overlay::Overlay,
    terms::{Binding, Origin, Position, Suspect},
};
use crate::{
    layout::{Storage, Tiling},
    report::{Result, Rule, RuleSet},
    rules::excused_on_target,
    sampling::pinned::{PinnedTile, Verdict, piece},
    tile_pool::Contents,
    types::{InvalidArgument, PAGE_BYTES, Span, TILE_BYTES},
};

/// What the record of a tile takes, with its touches when the draw is judged.
const TILE_RECORD_BYTES: u64 = 1024;

/// One subresource's share of a tile.
#[derive(Debug)]
pub(super) struct ByteTile {
    pub tile: u32,
    pub subresource: u32,
    pub pinned: PinnedTile,
    /// The rule, not off, that any access to it breaks.
    pub fault: Option<Rule>,
    /// The rules that reading some of its bytes would break.
    doubts: RuleSet,
    pub first_read: Option<Witness>,
    /// Good bytes that were all read in the part of the first read. They stand for every good read of the tile.
    pub good_run: Range<u32>,
    pub written: Option<(Witness, Box<Overlay>)>,
    /// What takes the overlay's place when the worker finishes, if it has written every byte.
    pub whole: Option<Contents>,
    /// Known once it is written.
    is_bad_to_write: bool,
}

#[derive(Debug, Default)]
pub(super) struct ByteWork {
    pub tiles: Vec<ByteTile>,
    /// The place in `tiles` of each tile and subresource, once there are two.
    places: BTreeMap<(u32, u32), usize>,
    latest: usize,
}

/// The part of a run that lies in one tile.
struct Cut {
    tile: u32,
    offset: u32,
    /// Which of the run's bytes it has.
    of_run: Range<usize>,
}

/// Cuts a run at the edges of tiles.
#[inline]
fn cuts(tiling: &Tiling, at: Position, len: usize) -> Result<impl Iterator<Item = Cut>, InvalidArgument> {
    let (element, bytes) = (&tiling.element, u64::from(tiling.element.bytes()));
    let start = at.x.saturating_mul(bytes).saturating_add(at.skipped.into());
    let in_blocks = |texels: u64| texels.div_ceil(element.block.into());
    let fits = |width, height: u32| {
        start.saturating_add(len as u64) <= in_blocks(width) * bytes
            && u64::from(at.y) < in_blocks(height.into())
    };
    let Some((mip, _)) = tiling.locate(at.subresource).filter(|(mip, _)| fits(mip.width, mip.height)) else {
        return Err(leaves_row(at, len));
    };
    let mut done = 0;
    Ok(std::iter::from_fn(move || {
        let (column, within) = match start + done as u64 {
            _ if done == len => return None,
            _ if done == 0 && at.skipped == 0 => (at.x, 0),
            byte => (byte / bytes, (byte % bytes) as u32),
        };
        let (tile, offset) = tiling.element_at(at.subresource, column, at.y)?;
        let room = match mip.storage {
            Storage::Standard(_) => {
                (element.tile_columns - (column as u32 & (element.tile_columns - 1))) * bytes as u32
            }
            Storage::Packed(_) => PAGE_BYTES - offset,
        };
        let of_run = done..len.min(done + (room - within) as usize);
        done = of_run.end;
        Some(Cut { tile, offset: offset + within, of_run })
    }))
}

#[cold]
fn leaves_row(at: Position, len: usize) -> InvalidArgument {
    let Position { subresource, x, y, .. } = at;
    InvalidArgument::described(&format!(
        "{len} bytes at ({x}, {y}) of subresource {subresource} leave its row"
    ))
}

impl ByteWork {
    #[inline]
    fn tile(
        &mut self,
        bound: &BoundResource<'_>,
        evidence: &mut Evidence,
        key: (u32, u32),
    ) -> Result<&mut ByteTile> {
        if self.tiles.get(self.latest).is_none_or(|latest| (latest.tile, latest.subresource) != key) {
            self.latest = match self.places.get(&key) {
                Some(&place) => place,
                None => self.meet(bound, evidence, key)?,
            };
        }
        Ok(&mut self.tiles[self.latest])
    }

    #[inline(never)]
    fn meet(&mut self, bound: &BoundResource<'_>, evidence: &mut Evidence, key: (u32, u32)) -> Result<usize> {
        let (tile, subresource) = key;
        let met = bound.subject.consult(|gpu, source| {
            let (pinned, page) = (source.pin(tile), gpu.page_behind(&gpu[bound.subject.resource.id()], tile));
            let doubts = match source.verdict(tile) {
                Verdict::Faulty(rules) if bound.binding == Binding::Target => {
                    rules - page.map_or_else(RuleSet::default, excused_on_target)
                }
                Verdict::Faulty(rules) => rules,
                Verdict::Unknown | Verdict::Clean | Verdict::CleanTexels => RuleSet::default(),
            };
            evidence.reserve(gpu, TILE_RECORD_BYTES + pinned.heap_bytes()).map(|()| ByteTile {
                tile,
                subresource,
                pinned,
                fault: source.fault(tile).filter(|&rule| bound.subject.rules.contains(rule)),
                doubts,
                first_read: None,
                good_run: 0..0,
                written: None,
                whole: None,
                is_bad_to_write: false,
            })
        })?;
        if let Some(first) = self.tiles.first() {
            self.places.extend([((first.tile, first.subresource), 0), (key, self.tiles.len())]);
        }
        self.tiles.push(met);
        Ok(self.tiles.len() - 1)
    }

    #[inline]
    pub fn read(
        &mut self,
        bound: &BoundResource<'_>,
        evidence: &mut Evidence,
        at: Position,
        out: &mut [u8],
        origin: Origin,
    ) -> Result<Option<Suspect>> {
        let mut bad = BadReads::default();
        for Cut { tile, offset, of_run } in cuts(bound.subject.resource.tiling(), at, out.len())? {
            let (tile, out) = (self.tile(bound, evidence, (tile, at.subresource))?, &mut out[of_run]);
            tile.pinned.read(offset, out);
            // Tier 2 drops a write to a NULL tile.
            if let Some((_, overlay)) = tile.written.as_ref().filter(|_| tile.pinned.is_mapped()) {
                overlay.cover(offset, out);
            }
            if tile.first_read.is_none() {
                tile.first_read = Some(evidence.witness(origin, Request::Read(at)));
            }
            let range = offset..offset + out.len() as u32;
            if tile.fault.is_none() && tile.doubts.is_empty() {
                tile.note_good_read(range, evidence.part);
            } else {
                tile.judge_read(bound, range, evidence.part, &mut bad);
            }
        }
        let witness = |evidence: &Evidence| evidence.witness(origin, Request::Read(at));
        Ok((!bad.is_empty()).then(|| evidence.suspect(&bound.subject, bad, witness(evidence))))
    }

    /// Does on the worker's thread what would otherwise be left for the one that finishes the draw.
    pub fn gather_whole_tiles(&mut self) {
        for tile in &mut self.tiles {
            let Some((_, overlay)) = &mut tile.written else { continue };
            tile.whole = overlay.whole_tile().inspect(|_| **overlay = Overlay::default());
        }
    }

    pub fn is_mapped(
        &mut self,
        bound: &BoundResource<'_>,
        evidence: &mut Evidence,
        at: Position,
        len: usize,
    ) -> Result<bool> {
        cuts(bound.subject.resource.tiling(), at, len)?.try_fold(true, |so_far, cut| {
            Ok(so_far && self.tile(bound, evidence, (cut.tile, at.subresource))?.pinned.is_mapped())
        })
    }

    #[inline]
    pub fn write(
        &mut self,
        bound: &BoundResource<'_>,
        evidence: &mut Evidence,
        at: Position,
        bytes: &[u8],
        origin: Origin,
    ) -> Result<bool> {
        if bound.binding == Binding::Input {
            return Err(InvalidArgument::described("a draw writes to one of its inputs").into());
        }
        let mut is_fault = false;
        for Cut { tile, offset, of_run } in cuts(bound.subject.resource.tiling(), at, bytes.len())? {
            let tile = self.tile(bound, evidence, (tile, at.subresource))?;
            let (_, overlay) = match &mut tile.written {
                Some(written) => written,
                unwritten => {
                    // The bytes are gathered once more when the draw finishes.
                    tile.is_bad_to_write = bound.subject.consult(|gpu, _| {
                        evidence.reserve(gpu, Overlay::MOST_BYTES + TILE_BYTES)?;
                        let first = piece(tile.tile, Span::run(offset, of_run.len() as u32));
                        bound.would_break_a_rule(gpu, (at.subresource, first))
                    })?;
                    unwritten.insert((evidence.witness(origin, Request::Write(at)), Box::default()))
                }
            };
            overlay.write(offset, &bytes[of_run]);
            is_fault |= tile.is_bad_to_write;
        }
        Ok(is_fault)
    }
}

impl ByteTile {
    #[inline]
    fn note_good_read(&mut self, range: Range<u32>, part: u64) {
        let run = &mut self.good_run;
        // Which later parts this worker takes depends on the number of threads, and no verdict may.
        if self.first_read.as_ref().is_some_and(|first| first.part != part) {
            return;
        }
        if run.start == run.end {
            *run = range;
        } else if range.start <= run.end && run.start <= range.end {
            *run = run.start.min(range.start)..run.end.max(range.end);
        }
    }

    #[inline(never)]
    fn judge_read(&mut self, bound: &BoundResource<'_>, range: Range<u32>, part: u64, bad: &mut BadReads) {
        if let Some(rule) = self.fault {
            return bad.add_tile(rule, self.subresource, self.tile);
        }
        // What the worker has written itself is good.
        let gaps = self.written.as_ref().map(|(_, overlay)| overlay.gaps(range.clone()));
        for range in gaps.as_deref().unwrap_or(std::slice::from_ref(&range)) {
            let read = (self.subresource, piece(self.tile, Span::run(range.start, range.len() as u32)));
            match bound.subject.consult(|_, source| source.broken(read, self.doubts)) {
                broken if broken.is_empty() => self.note_good_read(range.clone(), part),
                broken => bad.add(broken.iter(), read),
            }
        }
    }
}
