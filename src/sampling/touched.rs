//! The tiles that one thread's samples have met. Its memory follows them, and not the samples or the resource.

use smallvec::SmallVec;

use super::{
    pinned::{PinnedTile, TileSource, Verdict, piece},
    taps::{BORDER, Tap, Taps},
    view::Surface,
};
use crate::{
    layout::{Piece, Tiling},
    report::{Rule, RuleSet},
    rules::Touch,
};

/// Up to this many tiles are searched one by one, and need no allocation.
const FEW: usize = 4;
const VACANT: (u32, u32) = (u32::MAX, 0);

/// How a sample uses a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum TileUse {
    /// Some hardware may touch it.
    Possible,
    /// Only optional taps read it.
    Optional,
    Read,
}

#[derive(Debug)]
pub(crate) struct TouchedTile {
    pub tile: u32,
    /// The strongest use so far.
    pub how: TileUse,
    /// Uses up to this one need nothing more from the device.
    settled_for: TileUse,
    /// No earlier entry of the batch touches it.
    first_entry: u32,
    /// A rule leaves `Faulty` once a tap has broken it.
    pub verdict: Verdict,
    has_tap: bool,
    pub pinned: PinnedTile,
}

/// Each tile has a *slot*: its position in the order in which they were met.
#[derive(Debug, Default)]
pub(crate) struct TouchedTiles {
    slots: SmallVec<[TouchedTile; FEW]>,
    /// Tiles and their slots, in a hash table that is at most half full. Empty while there are few.
    index: Vec<(u32, u32)>,
    /// The slots that wait for [`Self::settle`].
    unsettled: SmallVec<[u32; FEW]>,
    /// Whether `index` has grown since then, so that the memory budget is due another look.
    has_grown: bool,
    /// In each tile that has faulty texels: the first read, and the first to break each rule.
    exact_reads: Vec<(u32, Piece)>,
    /// The memory of pinned tiles' own lists of defined bytes.
    pinned_bytes: u64,
    /// The first entry of the group of lanes whose tiles are being noted.
    pub(super) current_entry: u32,
}

/// The place in a hash table that holds a tile, or else the vacant one that it would take.
#[inline(always)]
fn place_in(index: &[(u32, u32)], tile: u32) -> usize {
    let mut place = (u64::from(tile).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize;
    loop {
        place &= index.len() - 1;
        if index[place].0 == tile || index[place].0 == VACANT.0 {
            return place;
        }
        place += 1;
    }
}

impl TouchedTiles {
    #[inline(always)]
    pub fn slot_of(&self, tile: u32) -> Option<u32> {
        if self.index.is_empty() {
            return self.slots.iter().position(|touched| touched.tile == tile).map(|slot| slot as u32);
        }
        let (found, slot) = self.index[place_in(&self.index, tile)];
        (found != VACANT.0).then_some(slot)
    }

    /// Notes a use of a tile, and gives its slot.
    #[inline(always)]
    pub(super) fn note(&mut self, tile: u32, how: TileUse) -> u32 {
        match self.slot_of(tile) {
            Some(slot) if how <= self.slots[slot as usize].settled_for => slot,
            known => self.note_unsettled(known, tile, how),
        }
    }

    #[inline(never)]
    fn note_unsettled(&mut self, known: Option<u32>, tile: u32, how: TileUse) -> u32 {
        let slot = known.unwrap_or_else(|| self.insert(tile));
        let touched = &mut self.slots[slot as usize];
        (touched.how, touched.settled_for) = (touched.how.max(how), how);
        if how > TileUse::Possible {
            self.unsettled.push(slot);
        }
        slot
    }

    fn insert(&mut self, tile: u32) -> u32 {
        let slot = self.slots.len();
        self.slots.push(TouchedTile {
            tile,
            how: TileUse::Possible,
            settled_for: TileUse::Possible,
            first_entry: self.current_entry,
            verdict: Verdict::Unknown,
            has_tap: false,
            pinned: PinnedTile::default(),
        });
        if slot >= FEW {
            let is_full = 2 * slot >= self.index.len();
            if is_full {
                (self.index, self.has_grown) = (vec![VACANT; (4 * slot).next_power_of_two()], true);
            }
            for slot in if is_full { 0 } else { slot }..=slot {
                let tile = self.slots[slot].tile;
                let place = place_in(&self.index, tile);
                self.index[place] = (tile, slot as u32);
            }
        }
        slot as u32
    }

    pub(super) fn note_taps(&mut self, taps: &Taps) {
        for tap in taps.taps.iter().filter(|tap| tap.tile != BORDER) {
            self.note(tap.tile, if tap.optional { TileUse::Optional } else { TileUse::Read });
        }
        for &tile in &taps.possible {
            self.note(tile, TileUse::Possible);
        }
    }

    /// Whether the tiles noted so far can be read with no further look at the device.
    pub fn is_settled(&self) -> bool {
        self.unsettled.is_empty() && !self.has_grown
    }

    /// The slots that have been read since they were last settled, for the first time or on faulty texels.
    pub fn unsettled(&self) -> &[u32] {
        &self.unsettled
    }

    /// Looks up the tiles that have been read since the last time, and if `pins`, keeps their bytes.
    /// True if one has faulty texels, so that the taps on it must go to [`Self::judge_taps`].
    pub fn settle(&mut self, source: &TileSource<'_>, pins: bool) -> bool {
        let mut has_faults = false;
        for &slot in &self.unsettled {
            let touched = &mut self.slots[slot as usize];
            if touched.verdict == Verdict::Unknown {
                touched.verdict = source.verdict(touched.tile);
                if pins {
                    touched.pinned = source.pin(touched.tile);
                    self.pinned_bytes += touched.pinned.heap_bytes();
                }
            }
            if touched.unbroken_rules().contains(Rule::DummyRead) {
                (touched.settled_for, has_faults) = (TileUse::Possible, true);
            } else if !touched.unbroken_rules().is_empty() && touched.how == TileUse::Read {
                (touched.settled_for, has_faults) = (TileUse::Optional, true);
            }
        }
        self.unsettled.clear();
        self.has_grown = false;
        has_faults
    }

    /// Drops all that was learned from the device, which has changed since.
    pub fn unsettle(&mut self) {
        (self.exact_reads, self.pinned_bytes) = (Vec::new(), 0);
        self.unsettled.clear();
        for (slot, touched) in (0..).zip(&mut self.slots).filter(|(_, it)| it.how > TileUse::Possible) {
            (touched.verdict, touched.has_tap, touched.pinned) = Default::default();
            touched.settled_for = touched.how;
            self.unsettled.push(slot);
        }
    }

    /// Whether a further read of this slot could break a rule that none has broken yet.
    pub fn is_suspect(&self, slot: u32) -> bool {
        self.slots.get(slot as usize).is_some_and(|touched| !touched.unbroken_rules().is_empty())
    }

    /// Puts the taps on tiles that have faulty texels to the rules, and keeps those that stand for the rest.
    pub(super) fn judge_taps(
        &mut self,
        source: &TileSource<'_>,
        surface: &Surface<'_>,
        bytes: u32,
        taps: &[Tap],
    ) {
        for tap in taps {
            let Some(slot) = self.slot_of(tap.tile).filter(|&slot| self.is_suspect(slot)) else { continue };
            let touched = &mut self.slots[slot as usize];
            let read = (surface.subresource_of(tap), piece(tap.tile, tap.span(bytes, surface.tiling)));
            let broken = source.broken(read, touched.rules_for(tap));
            let is_first = !tap.optional && !std::mem::replace(&mut touched.has_tap, true);
            if is_first || !broken.is_empty() {
                touched.verdict = Verdict::Faulty(touched.unbroken_rules() - broken);
                self.exact_reads.push(read);
            }
        }
    }

    pub fn slots(&self) -> &[TouchedTile] {
        &self.slots
    }

    /// `None` for the border.
    pub fn pinned(&self, tile: u32) -> Option<&PinnedTile> {
        self.slot_of(tile).map(|slot| &self.slots[slot as usize].pinned)
    }

    /// The reads that stand for all of them before the rules, in the order of their tiles.
    pub fn reads(&self, tiling: &Tiling) -> SmallVec<[(u32, Piece); FEW]> {
        let read = self.slots.iter().filter(|touched| touched.how == TileUse::Read);
        let mut reads = SmallVec::<[_; FEW]>::from_slice(&self.exact_reads);
        reads.extend(read.filter_map(|touched| touched.verdict.clean_read(tiling, touched.tile)));
        reads.sort_by_key(|(_, piece)| piece.tile);
        reads
    }

    /// The tiles that only some hardware touches, in order. A packed mip touches all of its tail.
    pub fn only_possible(&self, tiling: &Tiling) -> Vec<u32> {
        let (mut possible, mut tail) = (Vec::new(), None);
        for touched in &self.slots {
            if tiling.is_packed(touched.tile) {
                tail = tail.max(Some(touched.how));
            } else if touched.how != TileUse::Read {
                possible.push(touched.tile);
            }
        }
        possible.sort_unstable();
        if tail.is_some_and(|how| how != TileUse::Read) {
            possible.extend(tiling.tail_indices());
        }
        possible
    }

    /// Of the tiles that are `wanted`: an entry before which none is touched, and their strongest use.
    pub fn history(&self, wanted: impl Fn(u32) -> bool) -> Option<(u32, TileUse)> {
        let touched = self.slots.iter().filter(|touched| wanted(touched.tile));
        touched.map(|touched| (touched.first_entry, touched.how)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    }

    /// The memory that it takes, with the access that will be made of it.
    pub fn working_bytes(&self) -> u64 {
        let slots = self.slots.capacity() * (size_of::<TouchedTile>() + 2 * size_of::<Touch>());
        (slots + size_of_val(&self.index[..]) + size_of_val(&self.exact_reads[..])) as u64 + self.pinned_bytes
    }
}

impl TouchedTile {
    /// The rules that a tap may yet break. A vendor may leave out an optional one, but ours shows the dummy.
    pub fn rules_for(&self, tap: &Tap) -> RuleSet {
        if tap.optional { self.unbroken_rules().only(Rule::DummyRead) } else { self.unbroken_rules() }
    }

    pub fn unbroken_rules(&self) -> RuleSet {
        if let Verdict::Faulty(rules) = self.verdict { rules } else { RuleSet::default() }
    }
}
