//! One thread's sampler, which takes up to `N` entries of a batch at a time.

use super::{
    blend::{Blend, compare},
    cpu::Cpu,
    decode::{Decoder, Elements, Planes},
    fetch::Fetch,
    lanes::{Lanes, Locating},
    locate::Layers,
    mask::LaneMask,
};
use crate::{
    sampling::{
        codec::Codec,
        entries::{Entries, EntryList, Results},
        filter::Reader,
        instruction::{Channel, Sample, SampleKind, TexelValue},
        pinned::TileSource,
        sampler::{Reduction, Sampler},
        taps::Taps,
        touched::TouchedTiles,
    },
    types::InvalidArgument,
};

/// The corners of a quad, in the order of a gather's result.
const GATHER_ORDER: [usize; 4] = [2, 3, 1, 0];

/// The texels at each corner of one layer.
#[repr(C, align(64))]
struct LayerTexels<const N: usize> {
    elements: Elements<N>,
    /// Components that the format lacks never change.
    corners: [Planes<N>; 4],
}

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
    decoder: Decoder,
    /// What a NULL texel reads as on Tier 2, as planes hold it.
    zero: [f32; 4],
    layer: LayerTexels<N>,
    /// The lanes that have read a NULL tile.
    unmapped: LaneMask,
}

impl<const N: usize> Group<N> {
    /// Its caches are sized for about `expected` entries.
    #[inline]
    pub fn new(cpu: Cpu, codec: Codec, expected: usize) -> Self {
        const { assert!(N <= 64, "a mask has 64 lanes") };
        let zero = codec.zero_bits();
        Self {
            cpu,
            first: 0,
            lanes: Lanes::new(),
            layers: Layers::new(expected),
            scalar: LaneMask::default(),
            taps: Taps::default(),
            decoder: Decoder::new(codec, expected),
            zero,
            layer: LayerTexels {
                elements: Elements::ZERO,
                corners: [zero.map(|component| [component; N]); 4],
            },
            unmapped: LaneMask::default(),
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
        self.unmapped = LaneMask::default();
        match &entries.list {
            EntryList::Samples(plan, samples) => {
                let (samples, colors) = (&samples[self.first..][..count], &mut results.colors);
                let has_nan = match self.gathered_channel(&entries.codec, &plan.sampler, samples) {
                    Some(channel) => self.gather(channel, tiles, colors),
                    None => self.filter(&entries.codec, &plan.sampler, samples, tiles, colors),
                };
                let is_nan = |lane: &usize| colors[first_color + lane].iter().any(|value| value.is_nan());
                (0..if has_nan { count } else { 0 }).filter(is_nan).for_each(|lane| self.scalar.insert(lane));
            }
            EntryList::Loads(..) => {
                self.prefetch::<1>(tiles);
                self.read_layer::<1>(0, tiles);
                let texel = |lane: usize| entries.codec.value_of_bits(texel_of(&self.layer.corners[0], lane));
                results.texels.extend((0..count).map(texel));
            }
        }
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
                self.unmapped.insert(lane);
            }
        }
        if let Some(fully_mapped) = &mut results.fully_mapped {
            fully_mapped.extend((0..count).map(|lane| !self.unmapped.contains(lane)));
        }
    }

    /// The lanes that have just read a NULL tile.
    pub fn unmapped_lanes(&self) -> impl Iterator<Item = usize> {
        self.unmapped.lanes()
    }

    fn prefetch<const CORNERS: usize>(&self, tiles: &TouchedTiles) {
        for quads in self.layers.quads() {
            Fetch::<N, CORNERS> { quads, count: self.lanes.count, tiles: tiles.slots() }.prefetch();
        }
    }

    /// Fetches and decodes the first `CORNERS` corners of a layer.
    fn read_layer<const CORNERS: usize>(&mut self, layer: usize, tiles: &TouchedTiles) {
        let (quads, count) = (&self.layers.quads()[layer], self.lanes.count);
        let fetch = Fetch::<N, CORNERS> { quads, count, tiles: tiles.slots() };
        let oddities = self.decoder.fetch(self.cpu, fetch, &mut self.layer.elements);
        oddities.undefined.lanes().for_each(|lane| self.scalar.insert(lane));
        let (decoder, LayerTexels { elements, corners }) = (&self.decoder, &mut self.layer);
        self.cpu.run::<N, _>(
            #[inline(always)]
            || {
                for corner in 0..CORNERS {
                    decoder.decode(
                        count,
                        &mut elements.words[corner],
                        &quads.in_block[corner],
                        &mut corners[corner],
                    );
                }
            },
        );
        for (corner, planes) in corners.iter_mut().enumerate().take(CORNERS) {
            for lane in oddities.null[corner].lanes() {
                planes.iter_mut().zip(self.zero).for_each(|(plane, zero)| plane[lane] = zero);
                self.unmapped.insert(lane);
            }
        }
    }

    /// The channel that every lane gathers, if the texels need no comparing or converting.
    fn gathered_channel(&self, codec: &Codec, sampler: &Sampler, samples: &[Sample]) -> Option<Channel> {
        let SampleKind::Gather(channel) = samples.first()?.kind else { return None };
        let is_plain = !sampler.compares() && matches!(codec.zero(), TexelValue::Float(_));
        let is_alike = |sample: &Sample| matches!(sample.kind, SampleKind::Gather(other) if other == channel);
        (is_plain && self.layers.quads().len() == 1 && samples.iter().all(is_alike)).then_some(channel)
    }

    /// Adds each lane's four texels. True if any is NaN.
    fn gather(&mut self, channel: Channel, tiles: &TouchedTiles, colors: &mut Vec<[f32; 4]>) -> bool {
        self.prefetch::<4>(tiles);
        self.read_layer::<4>(0, tiles);
        let (count, planes) = (
            self.lanes.count.min(N),
            GATHER_ORDER.map(|corner| self.layer.corners[corner][channel as usize]),
        );
        self.cpu.run::<N, _>(
            #[inline(always)]
            || {
                colors.extend((0..count).map(|lane| texel_of(&planes, lane)));
                planes.as_flattened().iter().fold(false, |any, texel| any | texel.is_nan())
            },
        )
    }

    /// Adds each lane's colour. True if any is NaN.
    fn filter(
        &mut self,
        codec: &Codec,
        sampler: &Sampler,
        samples: &[Sample],
        tiles: &TouchedTiles,
        colors: &mut Vec<[f32; 4]>,
    ) -> bool {
        let (cpu, count) = (self.cpu, samples.len().min(N));
        let (channels, first) = (codec.channels(), colors.len());
        let (mut blend, mut references) = (Blend::EMPTY, [0.0; N]);
        if sampler.compares() {
            for (reference, sample) in references.iter_mut().zip(samples) {
                *reference = codec.comparand(sample.reference.unwrap_or(0.0));
            }
        }
        let mut gathered = if self.lanes.gathers.is_empty() { None } else { Some([[0.0; 4]; N]) };
        self.prefetch::<4>(tiles);
        for layer in 0..self.layers.quads().len() {
            self.read_layer::<4>(layer, tiles);
            let (corners, weights) = (&mut self.layer.corners, &self.layers.quads()[layer].weight);
            cpu.run::<N, _>(
                #[inline(always)]
                || {
                    if let Reduction::Comparison(comparison) = sampler.reduction {
                        for [red, ..] in corners.iter_mut() {
                            compare(comparison, count, &references, red);
                        }
                    }
                    blend.add(count, channels, corners, weights);
                },
            );
            if let Some(gathered) = gathered.as_mut().filter(|_| layer == 0) {
                for lane in self.lanes.gathers.lanes() {
                    let SampleKind::Gather(channel) = samples[lane].kind else { continue };
                    let bits = GATHER_ORDER.map(|corner| corners[corner][channel as usize][lane]);
                    gathered[lane] = codec.value_of_bits(bits).to_f32();
                }
            }
        }
        let planes = &mut self.zero.map(|component| [component; N]);
        let has_nan = cpu.run::<N, _>(
            #[inline(always)]
            || {
                let has_nan = blend.finish(count, channels, sampler.reduction, planes);
                match sampler.compares() {
                    true => colors.extend(planes[0][..count].iter().map(|&share| [share; 4])),
                    false => colors.extend((0..count).map(|lane| texel_of(planes, lane))),
                }
                has_nan
            },
        );
        if let Some(gathered) = &gathered {
            self.lanes.gathers.lanes().for_each(|lane| colors[first + lane] = gathered[lane]);
        }
        has_nan
    }
}

#[inline(always)]
fn texel_of<const N: usize>(planes: &Planes<N>, lane: usize) -> [f32; 4] {
    [planes[0][lane], planes[1][lane], planes[2][lane], planes[3][lane]]
}
