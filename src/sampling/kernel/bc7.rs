//! BC7 (specification 19.5.14), several times as fast as `bcdec_rs`, which the scalar sampler uses.
//!
//! A colour is four 16-bit numbers in one `u64`, so one multiplication interpolates all of a texel.

/// For each partition into two subsets, and into three: two bits for the subset of each texel.
const PARTITIONS: [[u32; 64]; 2] = [
    [
        0x50505050, 0x40404040, 0x54545454, 0x54505040, 0x50404000, 0x55545450, 0x55545040, 0x54504000,
        0x50400000, 0x55555450, 0x55544000, 0x54400000, 0x55555440, 0x55550000, 0x55555500, 0x55000000,
        0x55150100, 0x00004054, 0x15010000, 0x00405054, 0x00004050, 0x15050100, 0x05010000, 0x40505054,
        0x00404050, 0x05010100, 0x14141414, 0x05141450, 0x01155440, 0x00555500, 0x15014054, 0x05414150,
        0x44444444, 0x55005500, 0x11441144, 0x05055050, 0x05500550, 0x11114444, 0x41144114, 0x44111144,
        0x15055054, 0x01055040, 0x05041050, 0x05455150, 0x14414114, 0x50050550, 0x41411414, 0x00141400,
        0x00041504, 0x00105410, 0x10541000, 0x04150400, 0x50410514, 0x41051450, 0x05415014, 0x14054150,
        0x41050514, 0x41505014, 0x40011554, 0x54150140, 0x50505500, 0x00555050, 0x15151010, 0x54540404,
    ],
    [
        0xaa685050, 0x6a5a5040, 0x5a5a4200, 0x5450a0a8, 0xa5a50000, 0xa0a05050, 0x5555a0a0, 0x5a5a5050,
        0xaa550000, 0xaa555500, 0xaaaa5500, 0x90909090, 0x94949494, 0xa4a4a4a4, 0xa9a59450, 0x2a0a4250,
        0xa5945040, 0x0a425054, 0xa5a5a500, 0x55a0a0a0, 0xa8a85454, 0x6a6a4040, 0xa4a45000, 0x1a1a0500,
        0x0050a4a4, 0xaaa59090, 0x14696914, 0x69691400, 0xa08585a0, 0xaa821414, 0x50a4a450, 0x6a5a0200,
        0xa9a58000, 0x5090a0a8, 0xa8a09050, 0x24242424, 0x00aa5500, 0x24924924, 0x24499224, 0x50a50a50,
        0x500aa550, 0xaaaa4444, 0x66660000, 0xa5a0a5a0, 0x50a050a0, 0x69286928, 0x44aaaa44, 0x66666600,
        0xaa444444, 0x54a854a8, 0x95809580, 0x96969600, 0xa85454a8, 0x80959580, 0xaa141414, 0x96960000,
        0xaaaa1414, 0xa05050a0, 0xa0a5a5a0, 0x96000000, 0x40804080, 0xa9a8a9a8, 0xaaaaaa44, 0x2a4a5254,
    ],
];

/// The texels besides the first whose index lacks its highest bit, as hexadecimal digits, lowest texel last.
const ANCHORS: [[u8; 64]; 2] = [
    [
        0xf, 0xf, 0xf, 0xf, 0xf, 0xf, 0xf, 0xf, 0xf, 0xf, 0xf, 0xf, 0xf, 0xf, 0xf, 0xf, 0xf, 0x2, 0x8, 0x2,
        0x2, 0x8, 0x8, 0xf, 0x2, 0x8, 0x2, 0x2, 0x8, 0x8, 0x2, 0x2, 0xf, 0xf, 0x6, 0x8, 0x2, 0x8, 0xf, 0xf,
        0x2, 0x8, 0x2, 0x2, 0x2, 0xf, 0xf, 0x6, 0x6, 0x2, 0x6, 0x8, 0xf, 0xf, 0x2, 0x2, 0xf, 0xf, 0xf, 0xf,
        0xf, 0x2, 0x2, 0xf,
    ],
    [
        0xf3, 0x83, 0xf8, 0xf3, 0xf8, 0xf3, 0xf3, 0xf8, 0xf8, 0xf8, 0xf6, 0xf6, 0xf6, 0xf5, 0xf3, 0x83, 0xf3,
        0x83, 0xf8, 0xf3, 0xf3, 0x83, 0xf6, 0xa8, 0x53, 0xf8, 0x86, 0xa6, 0xf8, 0xf5, 0xfa, 0xf8, 0xf8, 0xf3,
        0xf3, 0xa5, 0xa6, 0xa8, 0x98, 0xfa, 0xf6, 0xf3, 0xf8, 0xf5, 0xf3, 0xf6, 0xf6, 0xf8, 0xf3, 0xf3, 0xf5,
        0xf5, 0xf5, 0xf8, 0xf5, 0xfa, 0xf5, 0xfa, 0xf8, 0xfd, 0xf3, 0xfc, 0xf3, 0x83,
    ],
];

/// Where red, green, blue and alpha lie in a colour. This order packs into bytes with one shift.
const PLACES: [u32; 4] = [0, 32, 16, 48];
const ONES: u64 = 0x0001_0001_0001_0001;
const ALPHA: u64 = 0xffff << 48;

/// For indices of each width, the weights of the second end in 64ths.
const WEIGHTS: [[u8; 16]; 5] = {
    let (mut weights, mut nth) = ([[0; 16]; 5], 2 * 16);
    while nth < 5 * 16 {
        let greatest = (1 << (nth / 16)) - 1;
        weights[nth / 16][nth % 16] = (((nth & greatest) * 64 + greatest / 2) / greatest) as u8;
        nth += 1;
    }
    weights
};

/// The widths of a mode's fields, in bits.
struct Mode {
    subsets: usize,
    partition: u32,
    color: u32,
    alpha: u32,
    /// The ends that share one more low bit. 0 if there is no such bit.
    ends_to_a_low_bit: usize,
    /// The second is 0 unless alpha has indices of its own.
    indices: [u32; 2],
}

const fn mode(
    subsets: usize,
    [partition, color, alpha]: [u32; 3],
    ends_to_a_low_bit: usize,
    indices: [u32; 2],
) -> Mode {
    Mode { subsets, partition, color, alpha, ends_to_a_low_bit, indices }
}

const MODES: [Mode; 8] = [
    mode(3, [4, 4, 0], 1, [3, 0]),
    mode(2, [6, 6, 0], 2, [3, 0]),
    mode(3, [6, 5, 0], 0, [2, 0]),
    mode(2, [6, 7, 0], 1, [2, 0]),
    mode(1, [0, 5, 6], 0, [2, 3]),
    mode(1, [0, 7, 8], 0, [2, 2]),
    mode(1, [0, 7, 7], 1, [4, 0]),
    mode(2, [6, 5, 5], 1, [2, 0]),
];

/// A block, and how much of it has been read.
struct Bits(u128, u32);

impl Bits {
    #[inline(always)]
    fn take(&mut self, width: u32) -> u64 {
        self.1 += width;
        (self.0 >> (self.1 - width)) as u64 & ((1 << width) - 1)
    }

    /// Sixteen indices, with the zero put back that each anchor lacks.
    #[inline(always)]
    fn take_indices(&mut self, width: u32, subsets: usize, anchors: u8) -> u64 {
        let mut indices = self.take(16 * width - subsets as u32);
        for &anchor in &[0, anchors & 15, anchors >> 4][..subsets] {
            indices += indices & u64::MAX << ((u32::from(anchor) + 1) * width - 1);
        }
        indices
    }
}

/// The bytes of each texel, with red lowest. A block of no mode is all zero.
#[inline(never)]
pub(super) fn decode(block: u128) -> [u32; 16] {
    match (block as u8).trailing_zeros() {
        0 => decode_mode::<0>(block),
        1 => decode_mode::<1>(block),
        2 => decode_mode::<2>(block),
        3 => decode_mode::<3>(block),
        4 => decode_mode::<4>(block),
        5 => decode_mode::<5>(block),
        6 => decode_mode::<6>(block),
        7 => decode_mode::<7>(block),
        _ => [0; 16],
    }
}

/// The two ends of each subset, with 8 bits to a component.
#[inline(always)]
fn take_ends(mode: &Mode, bits: &mut Bits) -> [u64; 6] {
    let (mut ends, count) = ([0; 6], 2 * mode.subsets);
    for (place, width) in PLACES.into_iter().zip([mode.color, mode.color, mode.color, mode.alpha]) {
        ends[..count].iter_mut().for_each(|end| *end |= bits.take(width) << place);
    }
    let (extra, mut low_bit) = (u32::from(mode.ends_to_a_low_bit > 0), 0);
    for (nth, end) in ends[..count].iter_mut().enumerate() {
        if extra > 0 && nth.is_multiple_of(mode.ends_to_a_low_bit) {
            low_bit = bits.take(1);
        }
        // The highest bits are repeated below the lowest.
        let widened = |width: u32| {
            let aligned = (*end << extra | (low_bit * ONES)) << (8 - width - extra);
            aligned | aligned >> (width + extra) & ((0xff >> (width + extra)) * ONES)
        };
        *end = widened(mode.color) & !ALPHA
            | if mode.alpha > 0 { widened(mode.alpha) & ALPHA } else { 0xff << 48 };
    }
    ends
}

#[inline(always)]
fn decode_mode<const MODE: usize>(block: u128) -> [u32; 16] {
    let (mode, mut bits) = (&MODES[MODE], Bits(block, MODE as u32 + 1));
    let (partition, [width, second_width]) = (bits.take(mode.partition) as usize, mode.indices);
    let rotation = if second_width > 0 { bits.take(2) } else { 0 };
    let swaps_indices = second_width > width && bits.take(1) == 1;
    let mut ends = take_ends(mode, &mut bits);

    // The component that has the second indices, which a rotation swaps with alpha.
    let place = PLACES[(rotation as usize + 3) % 4];
    for end in ends.iter_mut().take(if second_width > 0 { 2 } else { 0 }) {
        let difference = (*end >> 48 ^ *end >> place) & 0xff;
        *end ^= (difference << 48) ^ (difference << place);
    }
    let by_second =
        if second_width == 0 { 0 } else { (0xffff << place) ^ if swaps_indices { u64::MAX } else { 0 } };
    let slope = |from: u64, to: u64, part: u64| (to & part).wrapping_sub(from & part);
    let line = |subset: usize| {
        let (from, to) = (ends[2 * subset], ends[2 * subset + 1]);
        (from * 64 + 32 * ONES, slope(from, to, !by_second))
    };
    let (lines, second_slope) = ([line(0), line(1), line(2), line(2)], slope(ends[0], ends[1], by_second));

    let (subsets, anchors) = match mode.subsets {
        1 => (0, 0),
        count => (PARTITIONS[count - 2][partition], ANCHORS[count - 2][partition]),
    };
    let indices = bits.take_indices(width, mode.subsets, anchors);
    let second_indices = if second_width > 0 { bits.take_indices(second_width, 1, 0) } else { 0 };
    let mut texels = [0; 16];
    for (nth, texel) in (0..16).zip(&mut texels) {
        let weight = |indices: u64, width: u32| {
            u64::from(WEIGHTS[width as usize][(indices >> (nth * width)) as usize % 16])
        };
        let (start, slope) = lines[(subsets >> (2 * nth)) as usize % 4];
        let color = start
            .wrapping_add(slope.wrapping_mul(weight(indices, width)))
            .wrapping_add(second_slope.wrapping_mul(weight(second_indices, second_width)));
        let bytes = color >> 6 & (0xff * ONES);
        *texel = (bytes | bytes >> 24) as u32;
    }
    texels
}
