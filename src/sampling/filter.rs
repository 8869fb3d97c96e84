//! From one entry's taps to its result, a texel at a time. The kernel must give the same bits.

use super::{
    block::Block,
    codec::{Codec, Encoding},
    instruction::{Sample, SampleKind, TexelValue},
    pinned::PinnedTile,
    sampler::{Reduction, Sampler},
    taps::Tap,
    touched::TouchedTiles,
};
use crate::types::Span;

/// The weights of a quad's texels, row by row, from the fractions of its position in 256ths.
#[inline(always)]
pub(super) fn bilinear_shares(across: i32, down: i32) -> [f32; 4] {
    let (across, down) = (across as f32 / 256.0, down as f32 / 256.0);
    [(1.0 - across) * (1.0 - down), across * (1.0 - down), (1.0 - across) * down, across * down]
}

/// Rounding may not take a mean outside its texels (specification 7.18.16.3).
#[inline(always)]
pub(super) fn bounded_mean(sum: f32, total_weight: f32, least: f32, greatest: f32) -> f32 {
    match sum / total_weight {
        mean if mean < least => least,
        mean if mean > greatest => greatest,
        mean => mean,
    }
}

/// Reads pinned tiles.
pub(crate) struct Reader<'a> {
    codec: &'a Codec,
    pitch: u32,
    tiles: &'a TouchedTiles,
    /// Neighbouring taps mostly share a block.
    last_block: Option<(u128, Block)>,
}

impl<'a> Reader<'a> {
    pub fn new(codec: &'a Codec, pitch: u32, tiles: &'a TouchedTiles) -> Self {
        Self { codec, pitch, tiles, last_block: None }
    }

    fn texel(&mut self, tile: &PinnedTile, offset: u32, in_block: u8) -> TexelValue {
        let (offset, bytes, in_block) = match self.codec.encoding {
            Encoding::Pairs { .. } => (offset & !3, 4, offset as u8 >> 1 & 1),
            _ => (offset, self.codec.bytes, in_block),
        };
        let mut element = [0; 16];
        match tile {
            PinnedTile::Null => return self.codec.zero(),
            PinnedTile::Defined(contents) => contents.read(offset, &mut element[..bytes]),
            PinnedTile::Doubtful { view, .. } => view.read(offset, &mut element[..bytes]),
        }
        let element = u128::from_le_bytes(element);
        let Some(compression) = self.codec.compression() else { return self.codec.decode(element, in_block) };
        self.last_block.take_if(|(last, _)| *last != element);
        let (_, block) =
            self.last_block.get_or_insert_with(|| (element, compression.decode(element, self.codec.numeric)));
        TexelValue::Float(block[usize::from(in_block)])
    }

    /// Whether no tap is on a NULL tile.
    pub fn fully_mapped(&self, taps: &[Tap]) -> bool {
        taps.iter().all(|tap| self.tiles.pinned(tap.tile).is_none_or(PinnedTile::is_mapped))
    }

    pub fn load(&mut self, taps: &[Tap]) -> TexelValue {
        let mut value = None;
        for tap in taps {
            let Some(tile) = self.tiles.pinned(tap.tile) else { continue };
            match (&mut value, self.texel(tile, tap.offset.into(), tap.in_block)) {
                (Some(so_far), word) => {
                    let mut words = TexelValue::to_bits(*so_far);
                    words[usize::from(tap.component)] = word.to_bits()[0];
                    *so_far = self.codec.value_of_bits(words.map(f32::from_bits));
                }
                (value, texel) => *value = Some(texel),
            }
        }
        value.unwrap_or_else(|| self.codec.zero())
    }

    pub fn sample(&mut self, taps: &[Tap], sampler: &Sampler, sample: &Sample) -> [f32; 4] {
        let (codec, reduction) = (self.codec, sampler.reduction);
        let reference = sample.reference.map_or(0.0, |reference| codec.comparand(reference));
        let gathered =
            if let SampleKind::Gather(channel) = sample.kind { Some(channel as usize) } else { None };
        // Negative zero, and NaN for the extremes, leave the first texel as it is.
        let (mut sum, mut total) = ([-0.0; 4], [0.0; 4]);
        let (mut least, mut greatest) = ([f32::NAN; 4], [f32::NAN; 4]);
        let mut add = |component: u8, weight: f32, mut texel: [f32; 4]| {
            if let Reduction::Comparison(comparison) = reduction {
                let passes = comparison.passes(reference, codec.comparand(texel[gathered.unwrap_or(0)]));
                texel = [f32::from(passes); 4];
            }
            for channel in (0..4).filter(|&channel| gathered.is_none() || channel == usize::from(component)) {
                let value = texel[gathered.unwrap_or(channel)];
                sum[channel] += value * weight;
                total[channel] += weight;
                if value < least[channel] || least[channel].is_nan() {
                    least[channel] = value;
                }
                if value > greatest[channel] || greatest[channel].is_nan() {
                    greatest[channel] = value;
                }
            }
        };
        if taps.is_empty() {
            (0..4).for_each(|component| add(component, 1.0, codec.zero().to_f32()));
        }
        for tap in taps {
            let Some(tile) = self.tiles.pinned(tap.tile) else {
                add(tap.component, tap.weight, codec.fit(sampler.border_color));
                continue;
            };
            let (bytes, [across, down]) = (codec.bytes as u32, tap.fraction);
            let offsets = [0, bytes, self.pitch, self.pitch + bytes].map(|step| u32::from(tap.offset) + step);
            for (offset, share) in offsets.into_iter().zip(bilinear_shares(across.into(), down.into())) {
                // An optional tap raises no rule, so it skips undefined texels.
                let is_defined = || match tile {
                    PinnedTile::Doubtful { view, .. } => {
                        view.contents.defined.contains(Span::run(offset, bytes))
                    }
                    PinnedTile::Null | PinnedTile::Defined(_) => true,
                };
                if share > 0.0 && (!tap.optional || is_defined()) {
                    add(tap.component, tap.weight * share, self.texel(tile, offset, tap.in_block).to_f32());
                }
            }
        }
        let result = match reduction {
            Reduction::Minimum if gathered.is_none() => least,
            Reduction::Maximum if gathered.is_none() => greatest,
            _ => std::array::from_fn(|nth| bounded_mean(sum[nth], total[nth], least[nth], greatest[nth])),
        };
        // Processors differ in the bits of the NaN that arithmetic gives.
        result.map(|value| if value.is_nan() { f32::from_bits(0x7fc0_0000) } else { value })
    }
}
