//! From the words of one element for each lane to its components.

use super::{bc7, block_cache::BlockCache, cpu::Cpu, fetch::Words, palettes};
use crate::sampling::{
    block::{Block, Compression},
    codec::{ALPHA, Codec, Encoding, Field},
    numeric::{Numeric, srgb_table},
};

/// Red, green, blue and alpha of each lane. An integer format keeps its integers' bits here.
pub(super) type Planes<const N: usize> = [[f32; N]; 4];

const BYTES: [Field; 4] = [
    Field { shift: 0, bits: 8 },
    Field { shift: 8, bits: 8 },
    Field { shift: 16, bits: 8 },
    Field { shift: 24, bits: 8 },
];

pub(super) struct Decoder {
    codec: Codec,
    bc6_blocks: BlockCache<Block>,
    bc7_blocks: BlockCache<[u32; 16]>,
}

impl Decoder {
    /// For about this many entries of a batch.
    pub fn new(codec: Codec, entries: usize) -> Self {
        Self { codec, bc6_blocks: BlockCache::new(entries), bc7_blocks: BlockCache::new(entries) }
    }

    /// Writes the planes of the components that the format has. It may overwrite `words`.
    pub fn decode<const N: usize>(
        &mut self,
        cpu: Cpu,
        count: usize,
        words: &mut Words<N>,
        in_block: &[u32; N],
        planes: &mut Planes<N>,
    ) {
        let (codec, numeric) = (&self.codec, self.codec.numeric);
        let block_at = |words: &Words<N>, lane: usize| {
            let half =
                |nth: usize| u128::from(u64::from(words[nth][lane]) | u64::from(words[nth + 1][lane]) << 32);
            half(0) | half(2) << 64
        };
        let fields = match &codec.encoding {
            Encoding::Fields(fields) => fields,
            Encoding::SharedExponent | Encoding::Structure { .. } => {
                for lane in 0..count.min(N) {
                    let texel = codec.decode(words[0][lane].into(), 0).to_f32();
                    (0..4).for_each(|channel| planes[channel][lane] = texel[channel]);
                }
                return;
            }
            &Encoding::Blocks(compression @ Compression::Bc6 { .. }) => {
                for lane in 0..count.min(N) {
                    let block =
                        self.bc6_blocks.get(block_at(words, lane), |bits| compression.decode(bits, numeric));
                    (0..3).for_each(|channel| {
                        planes[channel][lane] = block[in_block[lane] as usize % 16][channel]
                    });
                }
                return;
            }
            Encoding::Blocks(Compression::Bc7) => {
                for lane in 0..count.min(N) {
                    let block = self.bc7_blocks.get(block_at(words, lane), bc7::decode);
                    words[0][lane] = block[in_block[lane] as usize % 16];
                }
                &BYTES
            }
            Encoding::Blocks(Compression::Bc4 | Compression::Bc5) => {
                let (halves, is_signed) = (words.as_chunks().0, numeric == Numeric::Snorm);
                for (half, plane) in halves.iter().zip(planes).take(codec.bytes / 8) {
                    cpu.run::<N, _>(
                        #[inline(always)]
                        || palettes::bc4(count, half, in_block, is_signed, plane),
                    );
                }
                return;
            }
            &Encoding::Blocks(compression) => {
                cpu.run::<N, _>(
                    #[inline(always)]
                    || palettes::colors(compression, count, words, in_block),
                );
                &BYTES
            }
        };
        cpu.run::<N, _>(
            #[inline(always)]
            || {
                for (channel, (&field, plane)) in fields.iter().zip(planes).enumerate() {
                    let numeric =
                        if (numeric, channel) == (Numeric::Srgb, ALPHA) { Numeric::Unorm } else { numeric };
                    if field.bits > 0 {
                        convert(numeric, field, count, &words[usize::from(field.shift / 32) % 4], plane);
                    }
                }
            },
        );
    }
}

/// One component of each lane, from the word that holds its field.
#[inline(always)]
fn convert<const N: usize>(
    numeric: Numeric,
    field: Field,
    count: usize,
    words: &[u32; N],
    plane: &mut [f32; N],
) {
    let (shift, mask) = (u32::from(field.shift % 32), field.mask());
    macro_rules! each {
        (|$raw:ident| $value:expr) => {
            for lane in 0..count.min(N) {
                let $raw = words[lane] >> shift & mask;
                plane[lane] = $value;
            }
        };
    }
    match (numeric, field.bits) {
        (Numeric::Uint, _) | (Numeric::Float, 32) => each!(|raw| f32::from_bits(raw)),
        (Numeric::Sint, _) => each!(|raw| f32::from_bits(field.signed(raw) as u32)),
        // The small floats are a half without its sign and its last bits.
        (Numeric::Float, bits) => each!(|raw| half_to_f32(raw << 15u8.saturating_sub(bits))),
        (Numeric::Snorm, _) => {
            each!(|raw| field.signed(raw).max(-((mask / 2) as i32)) as f32 / (mask / 2) as f32)
        }
        (Numeric::Unorm, _) => each!(|raw| raw as i32 as f32 / mask as f32),
        (Numeric::Srgb, _) => {
            let table = srgb_table();
            each!(|raw| table[raw as usize % 256])
        }
    }
}

/// With no branch, and no arithmetic on a denormal `f32`.
#[inline(always)]
fn half_to_f32(half: u32) -> f32 {
    const INFINITY: i32 = 0x7c00;
    const REBIAS: i32 = (127 - 15) << 23;
    let magnitude = (half & 0x7fff) as i32;
    let denormal = (magnitude as f32 / (1 << 24) as f32).to_bits() as i32;
    let normal = (magnitude << 13) + if magnitude < INFINITY { REBIAS } else { 2 * REBIAS };
    let quiet = if magnitude > INFINITY { 1 << 22 } else { 0 };
    f32::from_bits((half & 0x8000) << 16 | (if magnitude < 0x400 { denormal } else { normal | quiet }) as u32)
}
