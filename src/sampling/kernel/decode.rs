//! From the elements under a layer of quads to their components.

use half::{f16, slice::HalfFloatSliceExt};

use super::{
    bc7,
    block_cache::BlockCache,
    cpu::Cpu,
    fetch::{Fetch, Oddities},
    palettes,
    quads::Quads,
};
use crate::sampling::{
    block::{Block, Compression},
    codec::{ALPHA, Codec, Encoding, Field},
    numeric::{Numeric, srgb_table},
};

/// The little-endian words of one element for each lane. A short element has only the first.
pub(super) type Words<const N: usize> = [[u32; N]; 4];
/// Red, green, blue and alpha of each lane. An integer format keeps its integers' bits here.
pub(super) type Planes<const N: usize> = [[f32; N]; 4];

const BYTES: [Field; 4] = [
    Field { shift: 0, bits: 8 },
    Field { shift: 8, bits: 8 },
    Field { shift: 16, bits: 8 },
    Field { shift: 24, bits: 8 },
];

const THREE_FLOATS: [Field; 4] = [
    Field { shift: 0, bits: 32 },
    Field { shift: 32, bits: 32 },
    Field { shift: 64, bits: 32 },
    Field { shift: 0, bits: 0 },
];

/// The elements at each corner of one layer.
#[repr(C, align(64))]
pub(super) struct Elements<const N: usize> {
    pub words: [Words<N>; 4],
    /// Room for elements of several words, before they are dealt out.
    whole: [[[u8; 16]; N]; 4],
}

impl<const N: usize> Elements<N> {
    pub const ZERO: Self = Self { words: [[[0; N]; 4]; 4], whole: [[[0; 16]; N]; 4] };
}

pub(super) struct Decoder {
    codec: Codec,
    /// Whether a texel is four bytes, once any block is decoded.
    has_bytes: bool,
    bc6_blocks: BlockCache<Block>,
    bc7_blocks: BlockCache<[u32; 16]>,
}

impl Decoder {
    /// For about this many entries of a batch.
    pub fn new(codec: Codec, entries: usize) -> Self {
        let has_bytes = match codec.encoding {
            Encoding::Fields(fields) => fields == BYTES,
            Encoding::Blocks(compression) => {
                matches!(
                    compression,
                    Compression::Bc1 | Compression::Bc2 | Compression::Bc3 | Compression::Bc7
                )
            }
            Encoding::SharedExponent | Encoding::Pairs { .. } | Encoding::Structure { .. } => false,
        };
        let mut decoder =
            Self { codec, has_bytes, bc6_blocks: BlockCache::UNUSED, bc7_blocks: BlockCache::UNUSED };
        match codec.compression() {
            Some(Compression::Bc6 { .. }) => decoder.bc6_blocks = BlockCache::new(entries),
            Some(Compression::Bc7) => decoder.bc7_blocks = BlockCache::new(entries),
            _ => {}
        }
        decoder
    }

    /// Fetches the words of each corner's element. In BC6H and BC7 they are those of its decoded texel.
    pub fn fetch<const N: usize, const CORNERS: usize>(
        &mut self,
        cpu: Cpu,
        fetch: Fetch<'_, N, CORNERS>,
        elements: &mut Elements<N>,
    ) -> Oddities {
        let words = &mut elements.words;
        let (Quads { in_block, offset, .. }, numeric) = (fetch.quads, self.codec.numeric);
        match (self.codec.compression(), self.codec.bytes) {
            (Some(bc6 @ Compression::Bc6 { .. }), _) => {
                let mut blocks = self.bc6_blocks.places();
                fetch.run(|corner, lane, slot, block| {
                    let texel = blocks
                        .get(slot, offset[corner][lane], || bc6.decode(u128::from_le_bytes(*block), numeric))
                        [in_block[corner][lane] as usize % 16];
                    (0..3).for_each(|channel| words[corner][channel][lane] = texel[channel].to_bits());
                })
            }
            (Some(Compression::Bc7), _) => {
                let mut blocks = self.bc7_blocks.places();
                fetch.run(
                    #[inline(always)]
                    |corner, lane, slot, block| {
                        words[corner][0][lane] = blocks
                            .get(slot, offset[corner][lane], || bc7::decode(u128::from_le_bytes(*block)))
                            [in_block[corner][lane] as usize % 16];
                    },
                )
            }
            (_, 1) => fetch.run(|corner, lane, _, &[byte]| words[corner][0][lane] = byte.into()),
            (_, 2) => {
                fetch.run(|corner, lane, _, &bytes| words[corner][0][lane] = u16::from_le_bytes(bytes).into())
            }
            (_, 4) => fetch.run(|corner, lane, _, &bytes| words[corner][0][lane] = u32::from_le_bytes(bytes)),
            (_, 8) => fetch_long::<N, CORNERS, 8>(cpu, fetch, elements),
            _ => fetch_long::<N, CORNERS, 16>(cpu, fetch, elements),
        }
    }

    /// Writes the planes of the components that the format has. It may overwrite `words`.
    #[inline(always)]
    pub fn decode<const N: usize>(
        &self,
        count: usize,
        words: &mut Words<N>,
        in_block: &[u32; N],
        planes: &mut Planes<N>,
    ) {
        let (codec, numeric) = (&self.codec, self.codec.numeric);
        let fields = match &codec.encoding {
            Encoding::Fields(fields) => fields,
            Encoding::SharedExponent | Encoding::Pairs { .. } | Encoding::Structure { .. } => {
                for lane in 0..count.min(N) {
                    let texel = codec.decode(words[0][lane].into(), 0).to_f32();
                    (0..4).for_each(|channel| planes[channel][lane] = texel[channel]);
                }
                return;
            }
            Encoding::Blocks(Compression::Bc6 { .. }) => &THREE_FLOATS,
            Encoding::Blocks(Compression::Bc7) => &BYTES,
            Encoding::Blocks(Compression::Bc4 | Compression::Bc5) => {
                let (halves, is_signed) = (words.as_chunks().0, numeric == Numeric::Snorm);
                for (half, plane) in halves.iter().zip(planes).take(codec.bytes / 8) {
                    palettes::bc4(count, half, in_block, is_signed, plane);
                }
                return;
            }
            &Encoding::Blocks(compression) => {
                palettes::colors(compression, count, words, in_block);
                &BYTES
            }
        };
        if self.has_bytes && matches!(numeric, Numeric::Unorm | Numeric::Srgb) {
            return convert_bytes(numeric == Numeric::Srgb, count, &words[0], planes);
        }
        for (channel, (&field, plane)) in fields.iter().zip(planes).enumerate() {
            let numeric = if (numeric, channel) == (Numeric::Srgb, ALPHA) { Numeric::Unorm } else { numeric };
            if field.bits > 0 {
                convert(numeric, field, count, &words[usize::from(field.shift / 32) % 4], plane);
            }
        }
    }
}

/// Copies elements of several words whole, and then deals out their words with vector shuffles.
fn fetch_long<const N: usize, const CORNERS: usize, const BYTES: usize>(
    cpu: Cpu,
    fetch: Fetch<'_, N, CORNERS>,
    Elements { words, whole }: &mut Elements<N>,
) -> Oddities {
    let elements = &mut whole.as_flattened_mut().as_flattened_mut().as_chunks_mut::<BYTES>().0[..CORNERS * N];
    let oddities = fetch.run(|corner, lane, _, element| elements[corner * N + lane] = *element);
    cpu.run::<N, _>(
        #[inline(always)]
        || {
            for (words, elements) in words.iter_mut().zip(elements.as_chunks::<N>().0) {
                for (lane, element) in elements.iter().enumerate() {
                    for (word, &bytes) in words.iter_mut().zip(element.as_chunks().0) {
                        word[lane] = u32::from_le_bytes(bytes);
                    }
                }
            }
        },
    );
    oddities
}

/// The commonest case, with constant shifts.
#[inline(always)]
fn convert_bytes<const N: usize>(is_srgb: bool, count: usize, words: &[u32; N], planes: &mut Planes<N>) {
    let unorm = |lane: usize, channel: usize| {
        palettes::ByteScale::UNORM.value((words[lane] >> (8 * channel) & 0xff) as i32)
    };
    if !is_srgb {
        for lane in 0..count.min(N) {
            (0..4).for_each(|channel| planes[channel][lane] = unorm(lane, channel));
        }
        return;
    }
    let table = srgb_table();
    for lane in 0..count.min(N) {
        let bytes = words[lane].to_le_bytes();
        (0..ALPHA).for_each(|channel| planes[channel][lane] = table[usize::from(bytes[channel])]);
    }
    for lane in 0..count.min(N) {
        planes[ALPHA][lane] = unorm(lane, ALPHA);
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
        (Numeric::Float, bits) => {
            let mut halves = [f16::ZERO; N];
            for (half, word) in halves.iter_mut().zip(words) {
                *half = f16::from_bits(((word >> shift & mask) << 15u8.saturating_sub(bits)) as u16);
            }
            match N {
                1 => plane[0] = halves[0].to_f32(),
                _ => halves.convert_to_f32_slice(plane),
            }
        }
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
