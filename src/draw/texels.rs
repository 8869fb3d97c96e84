//! A worker's samples and loads of one view. The kernel takes them; only lanes near a fault are looked at singly.

use super::{
    bindings::BoundView,
    evidence::{Evidence, Request, Witness},
    lane_faults::{LaneJudge, TileNote},
    terms::{Fetched, Origin, ViewSlot},
};
use crate::{
    layout::Piece,
    report::{Result, Rule},
    sampling::{
        Load, Sample, SampleKind, Sampler, TexelValue,
        entries::{Entries, EntryList, Results},
        filter::Reader,
        kernel::{Cpu, Group},
        pinned::piece,
        plan::SamplerPlan,
        taps::Taps,
        touched::{TileUse, TouchedTiles},
    },
    types::{InvalidArgument, Span},
};

const LANES: usize = 64;
/// Setting up a wide group does not pay for so few entries.
const FEW_ENTRIES: usize = 4;
/// The kernel's caches grow with the entries taken, up to this many.
const MOST_EXPECTED: usize = 1 << 14;
/// What the record of a tile takes, with its touch when the draw is judged.
const TILE_RECORD_BYTES: u64 = 1024;

/// One instruction's lanes.
pub(super) struct Lanes<'w, 'a> {
    pub slot: ViewSlot,
    pub bound: &'w BoundView<'a>,
    pub evidence: &'w mut Evidence,
    pub out: &'w mut [Fetched],
    pub origin: &'w dyn Fn(usize) -> Origin,
}

impl Lanes<'_, '_> {
    fn witness(&self, entries: &Entries<'_>, index: usize) -> Witness {
        let request = match &entries.list {
            EntryList::Samples(plan, samples) => {
                Request::Sample(self.slot, (plan.sampler, samples[index]).into())
            }
            EntryList::Loads(_, loads) => Request::Load(loads[index]),
        };
        self.evidence.witness((self.origin)(index), request)
    }
}

/// The tiles that were read, each with a read that stands for all good ones, and its first access.
pub(super) type ViewTiles = Vec<((u32, Piece), Option<Witness>)>;

#[derive(Default)]
pub(super) struct ViewWork<'a> {
    plans: Vec<(Sampler, SamplerPlan<'a>)>,
    narrow: Option<Box<Group<1>>>,
    /// With the number of entries that its caches were sized for.
    wide: Option<(usize, Box<Group<LANES>>)>,
    taken: usize,
    met: MetTiles,
}

#[derive(Default)]
struct MetTiles {
    tiles: TouchedTiles,
    /// By the slot in `tiles`.
    notes: Vec<TileNote>,
    /// Whether some lane has come near a tile that no access may touch. From then on every lane is looked at.
    has_faulty_tile: bool,
    taps: Taps,
    results: Results,
}

impl<'a> ViewWork<'a> {
    pub fn plan(
        &mut self,
        bound: &BoundView<'a>,
        sampler: &Sampler,
    ) -> Result<&SamplerPlan<'a>, InvalidArgument> {
        let place = match self.plans.iter().position(|(known, _)| known == sampler) {
            Some(place) => place,
            None => {
                // A shader has at most 16 samplers. One with a NaN in it is never found again.
                self.plans.truncate(16);
                self.plans.push((*sampler, bound.plan(sampler)?));
                self.plans.len() - 1
            }
        };
        Ok(&self.plans[place].1)
    }

    pub fn sample(&mut self, sampler: &Sampler, samples: &[Sample], lanes: Lanes<'_, 'a>) -> Result<()> {
        let plan = self.plan(lanes.bound, sampler)?.clone();
        self.take(&Entries::of_samples(plan, lanes.bound.codec, samples)?, lanes)
    }

    pub fn load(&mut self, loads: &[Load], lanes: Lanes<'_, 'a>) -> Result<()> {
        let list = EntryList::Loads(lanes.bound.surface.clone(), loads);
        self.take(&Entries { list, codec: lanes.bound.codec }, lanes)
    }

    fn take(&mut self, entries: &Entries<'_>, mut lanes: Lanes<'_, 'a>) -> Result<()> {
        check_room(lanes.out, entries.len())?;
        self.taken += entries.len();
        if self.taken <= FEW_ENTRIES {
            let group = self.narrow.get_or_insert_with(|| Group::new(Cpu::detect(), entries.codec, 1).into());
            return self.met.take(group, entries, &mut lanes);
        }
        self.wide.take_if(|(expected, _)| *expected < MOST_EXPECTED && self.taken > 16 * *expected);
        let (_, group) = self.wide.get_or_insert_with(|| {
            (self.taken, Group::new(Cpu::detect(), entries.codec, self.taken.min(MOST_EXPECTED)).into())
        });
        self.met.take(group, entries, &mut lanes)
    }

    /// It leaves out the tiles that no access may touch: those count only through a suspect.
    pub fn into_tiles(self, bound: &BoundView<'_>) -> ViewTiles {
        let (tiling, MetTiles { tiles, notes, .. }) = (bound.surface.tiling, self.met);
        let is_allowed = |note: &TileNote| note.fault.is_none_or(|rule| !bound.subject.rules.contains(rule));
        let read =
            tiles.slots().iter().zip(notes).filter(|(it, note)| it.how == TileUse::Read && is_allowed(note));
        read.map(|(it, note)| {
            let unjudged = || (tiling.subresource_of(it.tile), piece(it.tile, Span::EMPTY));
            (it.verdict.clean_read(tiling, it.tile).unwrap_or_else(unjudged), note.first_read)
        })
        .collect()
    }
}

impl MetTiles {
    fn take<const N: usize>(
        &mut self,
        group: &mut Group<N>,
        entries: &Entries<'_>,
        lanes: &mut Lanes<'_, '_>,
    ) -> Result<()> {
        for first in (0..entries.len()).step_by(N) {
            let count = N.min(entries.len() - first);
            group.locate(entries, first, &mut self.tiles)?;
            lanes.out[first..][..count].fill(Fetched { fully_mapped: true, ..Fetched::default() });
            if self.has_faulty_tile || !self.tiles.is_settled() || self.notes.len() < self.tiles.slots().len()
            {
                self.consult(group, entries, first, lanes)?;
            }

            self.results.colors.clear();
            self.results.texels.clear();
            group.read(entries, &self.tiles, &mut self.results);
            let (results, out) = (&self.results, &mut lanes.out[first..][..count]);
            out.iter_mut().zip(&results.colors).for_each(|(out, color)| out.bits = color.map(f32::to_bits));
            out.iter_mut().zip(&results.texels).for_each(|(out, &texel)| out.bits = texel.to_bits());
            group.unmapped_lanes().for_each(|lane| out[lane].fully_mapped = false);
            if !matches!(entries.codec.zero(), TexelValue::Float(_)) {
                (first..).zip(out).for_each(|(index, out)| self.gather_integers(entries, index, out));
            }
        }
        Ok(())
    }

    /// Looks up the tiles that a group has newly met, and gives a suspect to each lane that met a fault.
    #[inline(never)]
    fn consult<const N: usize>(
        &mut self,
        group: &mut Group<N>,
        entries: &Entries<'_>,
        first: usize,
        lanes: &mut Lanes<'_, '_>,
    ) -> Result<()> {
        let (subject, count) = (lanes.bound.subject, N.min(entries.len() - first));
        let newly_read =
            |&&slot: &&u32| self.notes.get(slot as usize).is_none_or(|note| note.first_read.is_none());
        let newly_read: Vec<u32> = self.tiles.unsettled().iter().filter(newly_read).copied().collect();
        let bad_lanes = subject.consult(|gpu, source| {
            let new_tiles = &self.tiles.slots()[self.notes.len()..];
            for fault in new_tiles.iter().map(|it| source.fault(it.tile)) {
                let is_reported = |rule| {
                    subject.rules.contains(rule)
                        || rule == Rule::NullAccess && subject.rules.contains(Rule::PossibleNullAccess)
                };
                self.has_faulty_tile |= fault.is_some_and(is_reported);
                self.notes.push(TileNote { fault, first_read: None });
            }
            let new_bytes = new_tiles.len() as u64 * TILE_RECORD_BYTES;
            let has_bad_texels = self.tiles.settle(source, true);
            if has_bad_texels {
                group.forget_recent_tiles();
            }
            let mut bad_lanes = Vec::new();
            for lane in 0..if has_bad_texels || self.has_faulty_tile { count } else { 0 } {
                if self.has_faulty_tile || group.may_read(lane, |slot| self.tiles.is_suspect(slot)) {
                    _ = entries.find_taps(first + lane, &mut self.taps);
                    let judge =
                        LaneJudge { source, bound: lanes.bound, tiles: &self.tiles, notes: &self.notes };
                    let (reads, components) = judge.bad_reads(entries, first + lane, &self.taps);
                    bad_lanes.extend((!reads.is_empty()).then_some((first + lane, reads, components)));
                }
            }
            lanes.evidence.reserve(gpu, new_bytes).map(|()| bad_lanes)
        })?;

        // The interpreter is asked for origins only now, with the lock let go.
        for (index, reads, components) in bad_lanes {
            let suspect = lanes.evidence.suspect(&subject, reads, lanes.witness(entries, index));
            (lanes.out[index].suspect, lanes.out[index].bad_components) = (Some(suspect), components);
        }
        for slot in newly_read {
            let touched = &self.tiles.slots()[slot as usize];
            if touched.how == TileUse::Read && self.notes[slot as usize].first_read.is_none() {
                let is_scalar = |lane: usize| group.may_read(lane, |_| false);
                let mut scalar_reads = |lane: usize| {
                    entries.find_taps(first + lane, &mut self.taps).is_ok()
                        && self.taps.taps.iter().any(|tap| tap.tile == touched.tile)
                };
                let mut reads_it = |&lane: &usize| match is_scalar(lane) {
                    true => scalar_reads(lane),
                    false => group.may_read(lane, |other| other == slot),
                };
                let lane = (0..count).find(&mut reads_it).unwrap_or(0);
                self.notes[slot as usize].first_read = Some(lanes.witness(entries, first + lane));
            }
        }
        Ok(())
    }

    /// The kernel gathers floats, which cannot hold every integer.
    #[cold]
    fn gather_integers(&mut self, entries: &Entries<'_>, index: usize, out: &mut Fetched) {
        let EntryList::Samples(plan, samples) = &entries.list else { return };
        let SampleKind::Gather(channel) = samples[index].kind else { return };
        let is_signed = matches!(entries.codec.zero(), TexelValue::Sint(_));
        out.bits = out
            .bits
            .map(f32::from_bits)
            .map(|value| if is_signed { value as i32 as u32 } else { value as u32 });
        _ = entries.find_taps(index, &mut self.taps);
        let mut reader = Reader::new(&entries.codec, plan.surface.tiling.element.tile_pitch(), &self.tiles);
        for tap in self.taps.taps.iter().filter(|tap| self.tiles.slot_of(tap.tile).is_some()) {
            out.bits[usize::from(tap.component)] = reader.load(&[*tap]).to_bits()[channel as usize];
        }
    }
}

pub(super) fn check_room<T>(out: &[T], lanes: usize) -> Result<(), InvalidArgument> {
    match out.len() < lanes {
        true => Err(InvalidArgument::described("there is no room for every lane's result")),
        false => Ok(()),
    }
}
