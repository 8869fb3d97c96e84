//! From the layers of quads that a group has located to its lanes' results.

use super::{
    blend::{Blend, compare},
    cpu::Cpu,
    decode::{Decoder, Elements, Planes},
    fetch::Fetch,
    mask::LaneMask,
    quads::Quads,
};
use crate::sampling::{
    codec::Codec,
    instruction::{Channel, Sample, SampleKind, TexelValue},
    sampler::{Reduction, Sampler},
    touched::TouchedTile,
};

/// The corners of a quad, in the order of a gather's result.
const GATHER_ORDER: [usize; 4] = [2, 3, 1, 0];

/// The quads of the first `count` lanes, whose tiles are pinned.
#[derive(Clone, Copy)]
pub(super) struct Located<'a, const N: usize> {
    pub layers: &'a [Quads<N>],
    pub count: usize,
    pub tiles: &'a [TouchedTile],
}

impl<'a, const N: usize> Located<'a, N> {
    fn fetch<const CORNERS: usize>(self, layer: usize) -> Fetch<'a, N, CORNERS> {
        Fetch { quads: &self.layers[layer], count: self.count, tiles: self.tiles }
    }

    fn prefetch<const CORNERS: usize>(self) {
        (0..self.layers.len()).for_each(|layer| self.fetch::<CORNERS>(layer).prefetch());
    }
}

#[repr(C, align(64))]
pub(super) struct LayerReader<const N: usize> {
    elements: Elements<N>,
    /// The texels at each corner of one layer. Components that the format lacks never change.
    corners: [Planes<N>; 4],
    blend: Blend<N>,
    /// Each lane's result. The same components never change.
    means: Planes<N>,
    cpu: Cpu,
    decoder: Decoder,
    /// What a NULL texel reads as on Tier 2, as planes hold it.
    zero: [f32; 4],
    /// The lanes that have read a NULL tile.
    pub unmapped: LaneMask,
    /// The lanes on a tile that has undefined texels, whose results mean nothing.
    pub undefined: LaneMask,
}

impl<const N: usize> LayerReader<N> {
    #[inline]
    pub fn new(cpu: Cpu, codec: Codec, expected: usize) -> Self {
        let zero = codec.zero_bits();
        Self {
            elements: Elements::ZERO,
            corners: [zero.map(|component| [component; N]); 4],
            blend: Blend::EMPTY,
            means: zero.map(|component| [component; N]),
            cpu,
            decoder: Decoder::new(codec, expected),
            zero,
            unmapped: LaneMask::default(),
            undefined: LaneMask::default(),
        }
    }

    /// Forgets the lanes of the last group.
    pub fn begin(&mut self) {
        (self.unmapped, self.undefined) = Default::default();
    }

    /// Adds the texel at each lane's first corner.
    pub fn load(&mut self, located: Located<'_, N>, codec: &Codec, texels: &mut Vec<TexelValue>) {
        located.prefetch::<1>();
        self.read_layer::<1>(located, 0);
        texels.extend(
            (0..located.count.min(N)).map(|lane| codec.value_of_bits(texel_of(&self.corners[0], lane))),
        );
    }

    /// Fetches and decodes the first `CORNERS` corners of a layer.
    fn read_layer<const CORNERS: usize>(&mut self, located: Located<'_, N>, layer: usize) {
        let fetch @ Fetch { quads, count, .. } = located.fetch::<CORNERS>(layer);
        let oddities = self.decoder.fetch(self.cpu, fetch, &mut self.elements);
        oddities.undefined.lanes().for_each(|lane| self.undefined.insert(lane));
        let (decoder, elements, corners) = (&self.decoder, &mut self.elements, &mut self.corners);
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

    /// Adds each lane's four texels. True if any is NaN.
    pub fn gather(&mut self, located: Located<'_, N>, channel: Channel, colors: &mut Vec<[f32; 4]>) -> bool {
        located.prefetch::<4>();
        self.read_layer::<4>(located, 0);
        let (count, planes) =
            (located.count.min(N), GATHER_ORDER.map(|corner| self.corners[corner][channel as usize]));
        self.cpu.run::<N, _>(
            #[inline(always)]
            || {
                colors.extend((0..count).map(|lane| texel_of(&planes, lane)));
                planes.as_flattened().iter().fold(false, |any, texel| any | texel.is_nan())
            },
        )
    }

    /// Adds each lane's colour. True if any is NaN.
    pub fn filter(
        &mut self,
        located: Located<'_, N>,
        codec: &Codec,
        sampler: &Sampler,
        (samples, gathers): (&[Sample], LaneMask),
        colors: &mut Vec<[f32; 4]>,
    ) -> bool {
        let (cpu, count) = (self.cpu, samples.len().min(N));
        let (channels, first) = (codec.channels(), colors.len());
        let mut references = [0.0; N];
        cpu.run::<N, _>(
            #[inline(always)]
            || self.blend.clear(channels),
        );
        if sampler.compares() {
            for (reference, sample) in references.iter_mut().zip(samples) {
                *reference = codec.comparand(sample.reference.unwrap_or(0.0));
            }
        }
        let mut gathered = if gathers.is_empty() { None } else { Some([[0.0; 4]; N]) };
        located.prefetch::<4>();
        for layer in 0..located.layers.len() {
            self.read_layer::<4>(located, layer);
            let (corners, weights) = (&mut self.corners, &located.layers[layer].weight);
            cpu.run::<N, _>(
                #[inline(always)]
                || {
                    if let Reduction::Comparison(comparison) = sampler.reduction {
                        for [red, ..] in corners.iter_mut() {
                            compare(comparison, count, &references, red);
                        }
                    }
                    self.blend.add(count, channels, corners, weights);
                },
            );
            if let Some(gathered) = gathered.as_mut().filter(|_| layer == 0) {
                for lane in gathers.lanes() {
                    let SampleKind::Gather(channel) = samples[lane].kind else { continue };
                    let bits = GATHER_ORDER.map(|corner| corners[corner][channel as usize][lane]);
                    gathered[lane] = codec.value_of_bits(bits).to_f32();
                }
            }
        }
        let planes = &mut self.means;
        let has_nan = cpu.run::<N, _>(
            #[inline(always)]
            || {
                let has_nan = self.blend.finish(count, channels, sampler.reduction, planes);
                match sampler.compares() {
                    true => colors.extend(planes[0][..count].iter().map(|&share| [share; 4])),
                    false => colors.extend((0..count).map(|lane| texel_of(planes, lane))),
                }
                has_nan
            },
        );
        if let Some(gathered) = &gathered {
            gathers.lanes().for_each(|lane| colors[first + lane] = gathered[lane]);
        }
        has_nan
    }
}

#[inline(always)]
fn texel_of<const N: usize>(planes: &Planes<N>, lane: usize) -> [f32; 4] {
    [planes[0][lane], planes[1][lane], planes[2][lane], planes[3][lane]]
}
