//! The rules that one lane's sample or load would break, and the components of its result that are bad.

use super::{
    bindings::BoundView,
    evidence::{BadReads, Witness},
};
use crate::{
    report::{Rule, RuleSet},
    sampling::{
        SampleKind,
        entries::{Entries, EntryList},
        pinned::{TileSource, piece},
        taps::{Tap, Taps},
        touched::TouchedTiles,
    },
    types::Span,
};

/// What a draw knows of a tile besides what the kernel does.
pub(super) struct TileNote {
    /// The rule that any access to it breaks.
    pub fault: Option<Rule>,
    pub first_read: Option<Witness>,
}

pub(super) struct LaneJudge<'a> {
    pub source: &'a TileSource<'a>,
    pub bound: &'a BoundView<'a>,
    pub tiles: &'a TouchedTiles,
    /// One for each slot of `tiles`.
    pub notes: &'a [TileNote],
}

impl LaneJudge<'_> {
    /// `taps` are those of the entry.
    pub fn bad_reads(&self, entries: &Entries<'_>, index: usize, taps: &Taps) -> (BadReads, u8) {
        let (mut bad, mut components, rules) = (BadReads::default(), 0, self.bound.subject.rules);
        let (surface, codec) = (&self.bound.surface, &self.bound.codec);
        let all_channels: u8 = (0..4).map(|channel| u8::from(codec.has(channel)) << channel).sum();
        let components_of = |tap: &Tap, channels: u8| match &entries.list {
            EntryList::Samples(_, samples) => match samples[index].kind {
                SampleKind::Gather(channel) => (channels >> channel as u8 & 1) << tap.component,
                _ if samples[index].reference.is_some() => (channels & 1) * 0b1111,
                _ => channels,
            },
            EntryList::Loads(..) if codec.structure_stride().is_some() => 1 << tap.component,
            EntryList::Loads(..) => channels,
        };
        let mut is_null_access = false;
        for tap in &taps.taps {
            let Some(slot) = self.tiles.slot_of(tap.tile).map(|slot| slot as usize) else { continue };
            let fault = self.notes[slot].fault.filter(|_| !tap.optional);
            let doubts = self.tiles.slots()[slot].rules_for(tap);
            is_null_access |= fault == Some(Rule::NullAccess);
            if let Some(rule) = fault.filter(|&rule| rules.contains(rule)) {
                bad.add_tile(rule, surface.subresource_of(tap), tap.tile);
                components |= components_of(tap, all_channels);
            } else if !doubts.is_empty() {
                let span = tap.span(codec.bytes as u32, surface.tiling);
                let read = (surface.subresource_of(tap), piece(tap.tile, span));
                let broken = self.source.broken(read, doubts);
                bad.add(broken.iter(), read);
                if !broken.is_empty() {
                    components |= components_of(tap, all_channels & self.bad_channels(tap, span, broken));
                }
            }
        }
        if !is_null_access && rules.contains(Rule::PossibleNullAccess) {
            let is_null = |&tile: &u32| {
                let slot = self.tiles.slot_of(tile);
                slot.is_some_and(|slot| self.notes[slot as usize].fault == Some(Rule::NullAccess))
            };
            let optional = taps.taps.iter().filter(|tap| tap.optional).map(|tap| tap.tile);
            if let Some(tile) = optional.chain(taps.possible.iter().copied()).find(is_null) {
                bad.add_tile(Rule::PossibleNullAccess, surface.tiling.subresource_of(tile), tile);
            }
        }
        (bad, components)
    }

    /// A write mask can leave some channels of a texel unwritten and others good.
    fn bad_channels(&self, tap: &Tap, span: Span, broken: RuleSet) -> u8 {
        let (codec, pinned) = (&self.bound.codec, self.tiles.pinned(tap.tile));
        let Some(defined) = pinned.and_then(|it| it.defined_bytes()) else { return 0b1111 };
        if defined.is_empty() || broken != broken.only(Rule::UndefinedContents) {
            return 0b1111;
        }
        let is_bad = |channel: usize| {
            let bytes = codec.bytes_of(channel);
            (0..span.len).step_by(codec.bytes).any(|column| {
                !defined.contains(Span {
                    start: span.start + column + bytes.start,
                    len: bytes.len() as u32,
                    ..span
                })
            })
        };
        (0..4).map(|channel| u8::from(codec.has(channel) && is_bad(channel)) << channel).sum()
    }
}
