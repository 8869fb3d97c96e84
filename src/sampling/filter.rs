//! From taps and the contents of their tiles to results. It needs no lock.

use super::{
    block::Block,
    codec::Codec,
    instruction::{Sample, SampleKind, TexelValue},
    sampler::{Reduction, Sampler},
    slots::Slots,
    sweep::Sweep,
    taps::Tap,
    tile_texels::TileTexels,
};

/// The value of each 8-bit UNORM code.
static UNORM_BYTE: [f32; 256] = {
    let (mut values, mut code) = ([0.0; 256], 0);
    while code < 256 {
        values[code] = code as f32 / 255.0;
        code += 1;
    }
    values
};

/// The `N` bytes of the element at `offset`.
#[inline(always)]
fn element<const N: usize>(bytes: &[u8], offset: usize) -> [u8; N] {
    let start = offset & (bytes.len() - 1);
    bytes[start..start + N].try_into().unwrap_or([0; N])
}

#[inline(always)]
fn divided([a, b, c, d]: [f32; 4], by: f32) -> [f32; 4] {
    [a / by, b / by, c / by, d / by]
}

/// The taps of each of `count` samples.
fn by_sample(mut taps: &[Tap], count: usize) -> impl Iterator<Item = &[Tap]> {
    (0..count as u32).map(move |index| {
        let own;
        (own, taps) = taps.split_at(taps.iter().take_while(|tap| tap.sample == index).count());
        own
    })
}

/// The texels under a batch's taps.
pub(crate) struct Reader<'a> {
    codec: Codec,
    zero: TexelValue,
    pitch: usize,
    slots: &'a Slots,
    /// One for each slot.
    tiles: &'a [TileTexels<'a>],
    /// Neighbouring taps mostly share a block.
    last_block: Option<(u128, Block)>,
}

impl<'a> Reader<'a> {
    pub fn new(codec: Codec, pitch: u32, slots: &'a Slots, tiles: &'a [TileTexels<'a>]) -> Self {
        Self { codec, zero: codec.zero(), pitch: pitch as usize, slots, tiles, last_block: None }
    }

    /// `None` for the border.
    #[inline(always)]
    fn tile(&self, tap: &Tap) -> Option<&'a TileTexels<'a>> {
        self.tiles.get(self.slots.of(tap.tile))
    }

    #[inline(always)]
    fn offsets(&self, tap: &Tap) -> [usize; 4] {
        let right = if tap.fraction[0] > 0 { self.codec.bytes } else { 0 };
        let down = if tap.fraction[1] > 0 { self.pitch } else { 0 };
        [0, right, down, down + right].map(|step| usize::from(tap.offset) + step)
    }

    fn texel(&mut self, tile: &TileTexels<'_>, offset: usize, in_block: u8) -> TexelValue {
        let Some(view) = tile.view else { return self.zero };
        let element = match (tile.bytes, self.codec.bytes) {
            (Some(bytes), 1) => u8::from_le_bytes(element(bytes, offset)).into(),
            (Some(bytes), 2) => u16::from_le_bytes(element(bytes, offset)).into(),
            (Some(bytes), 4) => u32::from_le_bytes(element(bytes, offset)).into(),
            (Some(bytes), 8) => u64::from_le_bytes(element(bytes, offset)).into(),
            (Some(bytes), _) => u128::from_le_bytes(element(bytes, offset)),
            (None, bytes) => {
                let mut element = [0; 16];
                view.read(offset as u32, &mut element[..bytes]);
                u128::from_le_bytes(element)
            }
        };
        let Some(compression) = self.codec.compression() else { return self.codec.decode(element, 0) };
        self.last_block.take_if(|(last, _)| *last != element);
        let (_, block) =
            self.last_block.get_or_insert_with(|| (element, compression.decode(element, self.codec.numeric)));
        TexelValue::Float(block[usize::from(in_block)])
    }

    /// Whether no tap of each of `count` samples is on a NULL tile.
    pub fn fully_mapped(&self, taps: &[Tap], count: usize) -> Vec<bool> {
        let mut mapped = vec![true; count];
        for tap in taps {
            mapped[tap.sample as usize] &= self.tile(tap).is_none_or(|tile| tile.is_mapped);
        }
        mapped
    }

    fn sweep(&self, taps: &[Tap]) -> Sweep<'a> {
        Sweep::new(taps, self.slots, self.tiles, self.pitch)
    }

    pub fn load(&mut self, taps: &[Tap], count: usize) -> Vec<TexelValue> {
        let mut values = vec![self.zero; count];
        if let Some(order) = self.codec.unorm_bytes() {
            let sweep = self.sweep(taps);
            sweep.load(|index, texel| {
                values[index] =
                    TexelValue::Float(order.arrange(texel.map(|code| UNORM_BYTE[usize::from(code)])));
            });
            if sweep.is_complete {
                return values;
            }
        }
        for tap in taps {
            if let Some(tile) = self.tile(tap) {
                match (&mut values[tap.sample as usize], self.texel(tile, tap.offset.into(), tap.in_block)) {
                    (TexelValue::Uint(words), TexelValue::Uint([word, ..])) if tap.lane > 0 => {
                        words[usize::from(tap.lane)] = word
                    }
                    (value, texel) => *value = texel,
                }
            }
        }
        values
    }

    pub fn sample(&mut self, taps: &[Tap], sampler: &Sampler, samples: &[Sample]) -> Vec<[f32; 4]> {
        let border = self.codec.fit(sampler.border_color);
        let by_sample = by_sample(taps, samples.len()).zip(samples);
        let Some(order) = self.codec.unorm_bytes().filter(|_| sampler.reduction == Reduction::Average) else {
            return by_sample
                .map(|(taps, sample)| self.reduce(taps, sampler.reduction, border, sample))
                .collect();
        };
        let sweep = self.sweep(taps);
        let mut values = sweep.sums(samples.len());
        values.iter_mut().for_each(|value| *value = order.arrange(divided(*value, 255.0)));
        for (value, (taps, sample)) in values.iter_mut().zip(by_sample).take_while(|_| !sweep.is_complete) {
            if taps.iter().any(|tap| tap.lane > 0 || self.tile(tap).is_none_or(|tile| tile.bytes.is_none())) {
                *value = self.reduce(taps, sampler.reduction, border, sample);
            } else if taps.iter().any(|tap| tap.optional) {
                *value = divided(*value, taps.iter().map(|tap| tap.weight).sum());
            }
        }
        values
    }

    /// Any format, under any reduction.
    #[inline(never)]
    fn reduce(&mut self, taps: &[Tap], reduction: Reduction, border: [f32; 4], sample: &Sample) -> [f32; 4] {
        let codec = self.codec;
        let reference = sample.reference.map_or(0.0, |reference| codec.comparand(reference));
        let gathered =
            if let SampleKind::Gather(channel) = sample.kind { Some(channel as usize) } else { None };
        // Negative zero, and NaN for the extremes, leave the first texel as it is.
        let (mut sum, mut total) = ([-0.0; 4], [0.0; 4]);
        let (mut least, mut greatest) = ([f32::NAN; 4], [f32::NAN; 4]);
        let mut add = |lane: u8, weight: f32, mut texel: [f32; 4]| {
            if let Reduction::Comparison(comparison) = reduction {
                texel =
                    [f32::from(comparison.passes(reference, codec.comparand(texel[gathered.unwrap_or(0)])));
                        4];
            }
            for channel in (0..4).filter(|&channel| gathered.is_none() || channel == usize::from(lane)) {
                let value = texel[gathered.unwrap_or(channel)];
                sum[channel] += value * weight;
                total[channel] += weight;
                least[channel] = least[channel].min(value);
                greatest[channel] = greatest[channel].max(value);
            }
        };
        if taps.is_empty() {
            (0..4).for_each(|lane| add(lane, 1.0, self.zero.to_f32()));
        }
        for tap in taps {
            let Some(tile) = self.tile(tap) else {
                add(tap.lane, tap.weight, border);
                continue;
            };
            let [across, down] = tap.fraction.map(|fraction| f32::from(fraction) / 256.0);
            let shares =
                [(1.0 - across) * (1.0 - down), across * (1.0 - down), (1.0 - across) * down, across * down];
            for (offset, share) in self.offsets(tap).into_iter().zip(shares) {
                if share > 0.0 && tile.serves(tap, offset, self.codec.bytes) {
                    add(tap.lane, tap.weight * share, self.texel(tile, offset, tap.in_block).to_f32());
                }
            }
        }
        match reduction {
            Reduction::Minimum if gathered.is_none() => least,
            Reduction::Maximum if gathered.is_none() => greatest,
            // Rounding may not take a mean outside its texels (specification 7.18.16.3).
            _ => std::array::from_fn(|channel| match sum[channel] / total[channel] {
                mean if mean < least[channel] => least[channel],
                mean if mean > greatest[channel] => greatest[channel],
                mean => mean,
            }),
        }
    }
}
