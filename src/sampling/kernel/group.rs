//! One thread's sampler, which takes up to `N` entries of a batch at a time.

use super::{
    cpu::Cpu,
    lanes::{Lanes, Locating},
    locate::Layers,
    mask::LaneMask,
    read::{LayerReader, Located},
};
use crate::{
    sampling::{
        codec::Codec,
        entries::{Entries, EntryList, Results},
        filter::Reader,
        instruction::{Channel, Sample, SampleKind, TexelValue},
        pinned::TileSource,
        sampler::Sampler,
        taps::Taps,
        touched::TouchedTiles,
    },
    types::InvalidArgument,
};

/// It serves any number of lists of entries, all on one view and one list of tiles.
pub(crate) struct Group<const N: usize> {
    cpu: Cpu,
    /// The entry in lane 0.
    first: usize,
    lanes: Lanes<N>,
    layers: Layers<N>,
    /// The lanes that are left to the scalar sampler.
    scalar: LaneMask,
    taps: Taps,
    reader: LayerReader<N>,
}

impl<const N: usize> Group<N> {
    /// Its caches are sized for about `expected` entries.
    #[inline]
    pub fn new(cpu: Cpu, codec: Codec, expected: usize) -> Self {
        const { assert!(N <= 64, "a mask has 64 lanes") };
        Self {
            cpu,
            first: 0,
            lanes: Lanes::new(),
            layers: Layers::new(expected),
            scalar: LaneMask::default(),
            taps: Taps::default(),
            reader: LayerReader::new(cpu, codec, expected),
        }
    }

    /// Takes up to `N` entries from `first` on into the lanes, and notes every tile that they may touch.
    pub fn locate(
        &mut self,
        entries: &Entries<'_>,
        first: usize,
        tiles: &mut TouchedTiles,
    ) -> Result<(), InvalidArgument> {
        (self.first, tiles.current_entry) = (first, first as u32);
        self.scalar = match &entries.list {
            EntryList::Samples(plan, samples) => {
                self.taps.clear();
                let mut with = Locating { cpu: self.cpu, plan, tiles, taps: &mut self.taps };
                self.lanes.fill(&samples[first..], &mut with)?;
                self.layers.locate_samples(&self.lanes, &mut with)
            }
            EntryList::Loads(surface, loads) => {
                self.lanes.reset((loads.len() - first).min(N));
                self.layers.locate_loads(surface, &entries.codec, &loads[first..][..self.lanes.count], tiles)
            }
        };
        for lane in self.scalar.lanes() {
            self.find_taps(entries, lane);
            tiles.note_taps(&self.taps);
        }
        Ok(())
    }

    fn find_taps(&mut self, entries: &Entries<'_>, lane: usize) {
        entries.find_taps(self.first + lane, &mut self.taps).expect("the lane's entry was admitted");
    }

    /// Settles the tiles that were just noted, and judges each texel of those that have faulty ones.
    pub fn consult(
        &mut self,
        entries: &Entries<'_>,
        source: &TileSource<'_>,
        pins: bool,
        tiles: &mut TouchedTiles,
    ) {
        if !tiles.settle(source, pins) {
            return;
        }
        self.forget_recent_tiles();
        for lane in 0..self.lanes.count {
            if self.may_read(lane, |slot| tiles.is_suspect(slot)) {
                self.find_taps(entries, lane);
                let (surface, bytes) = (entries.surface(), entries.codec.bytes as u32);
                tiles.judge_taps(source, surface, bytes, &self.taps.taps);
            }
        }
    }

    /// The next read of a faulty tile must be noted again, to be judged too.
    pub fn forget_recent_tiles(&mut self) {
        self.layers.recent.clear();
    }

    /// False if no texel that a lane reads is in a slot that is `wanted`.
    pub fn may_read(&self, lane: usize, wanted: impl Fn(u32) -> bool) -> bool {
        self.scalar.contains(lane)
            || self.layers.quads().iter().flat_map(|quads| quads.slots(lane)).any(wanted)
    }

    /// Adds the lanes' results. Their tiles are pinned.
    pub fn read(&mut self, entries: &Entries<'_>, tiles: &TouchedTiles, results: &mut Results) {
        let count = self.lanes.count.min(N);
        let (first_color, first_texel) = (results.colors.len(), results.texels.len());
        let located = Located { layers: self.layers.quads(), count, tiles: tiles.slots() };
        self.reader.begin();
        match &entries.list {
            EntryList::Samples(plan, samples) => {
                let (samples, colors) = (&samples[self.first..][..count], &mut results.colors);
                let has_nan = match self.gathered_channel(&entries.codec, &plan.sampler, samples) {
                    Some(channel) => self.reader.gather(located, channel, colors),
                    None => self.reader.filter(
                        located,
                        &entries.codec,
                        &plan.sampler,
                        (samples, self.lanes.gathers),
                        colors,
                    ),
                };
                let is_nan = |lane: &usize| colors[first_color + lane].iter().any(|value| value.is_nan());
                (0..if has_nan { count } else { 0 }).filter(is_nan).for_each(|lane| self.scalar.insert(lane));
            }
            EntryList::Loads(..) => self.reader.load(located, &entries.codec, &mut results.texels),
        }
        self.reader.undefined.lanes().for_each(|lane| self.scalar.insert(lane));
        for lane in self.scalar.lanes() {
            self.find_taps(entries, lane);
            let mut reader =
                Reader::new(&entries.codec, entries.surface().tiling.element.tile_pitch(), tiles);
            let taps = &self.taps.taps;
            match &entries.list {
                EntryList::Samples(plan, samples) => {
                    results.colors[first_color + lane] =
                        reader.sample(taps, &plan.sampler, &samples[self.first + lane])
                }
                EntryList::Loads(..) => results.texels[first_texel + lane] = reader.load(taps),
            }
            if !reader.fully_mapped(taps) {
                self.reader.unmapped.insert(lane);
            }
        }
        if let Some(fully_mapped) = &mut results.fully_mapped {
            fully_mapped.extend((0..count).map(|lane| !self.reader.unmapped.contains(lane)));
        }
    }

    /// The lanes that have just read a NULL tile.
    pub fn unmapped_lanes(&self) -> impl Iterator<Item = usize> {
        self.reader.unmapped.lanes()
    }

    /// The channel that every lane gathers, if the texels need no comparing or converting.
    fn gathered_channel(&self, codec: &Codec, sampler: &Sampler, samples: &[Sample]) -> Option<Channel> {
        let SampleKind::Gather(channel) = samples.first()?.kind else { return None };
        let is_plain = !sampler.compares() && matches!(codec.zero(), TexelValue::Float(_));
        let is_alike = |sample: &Sample| matches!(sample.kind, SampleKind::Gather(other) if other == channel);
        (is_plain && self.layers.quads().len() == 1 && samples.iter().all(is_alike)).then_some(channel)
    }
}
