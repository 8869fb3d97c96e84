//! One texel of a BC1 to BC5 block for each lane. Working out one entry of a palette is quicker than finding
//! the whole block in a cache.

use crate::sampling::block::Compression;

/// Two multiplications that give the same bits as dividing a byte's code by its greatest, and more quickly.
#[derive(Clone, Copy)]
pub(super) struct ByteScale(f32, f32);

impl ByteScale {
    pub const UNORM: Self = Self(3.0, 1.0 / (255.0 * 3.0));
    const SNORM: Self = Self(31.0, 1.0 / (127.0 * 31.0));

    #[inline(always)]
    pub fn value(self, code: i32) -> f32 {
        code as f32 * self.0 * self.1
    }
}

/// Replaces each lane's BC1, BC2 or BC3 block with its texel's four bytes, in the first word.
#[inline(always)]
pub(super) fn colors<const N: usize>(
    compression: Compression,
    count: usize,
    words: &mut [[u32; N]; 4],
    in_block: &[u32; N],
) {
    let [first, second, third, fourth] = words;
    if compression == Compression::Bc1 {
        for lane in 0..count.min(N) {
            let has_thirds = first[lane] & 0xffff > first[lane] >> 16;
            first[lane] = color(first[lane], second[lane], in_block[lane] % 16, has_thirds);
        }
        return;
    }
    for lane in 0..count.min(N) {
        let (low, high, texel) = (first[lane], second[lane], in_block[lane] % 16);
        let alpha = match compression {
            Compression::Bc2 => (if texel < 8 { low } else { high } >> (texel % 8 * 4) & 15) * 17,
            _ => interpolated_alpha(low, high, texel),
        };
        first[lane] = color(third[lane], fourth[lane], texel, true) & 0xff_ffff | alpha << 24;
    }
}

/// The nearest whole number, up to 255.
#[inline(always)]
fn nearest(value: f32) -> u32 {
    // The sum has no room for a fraction, so its last bits are the rounded value.
    (value + (3 << 22) as f32).to_bits() & 0xff
}

/// A texel of a colour block, whose palette has two thirds between its ends, or else a half and black.
#[inline(always)]
fn color(ends: u32, indices: u32, texel: u32, has_thirds: bool) -> u32 {
    // For each index, four bits: the weight of the first end and of the second, in sixths.
    let (first_weights, second_weights) = if has_thirds { (0x2406, 0x4260) } else { (0x0306, 0x0360) };
    let place = (indices >> (2 * texel) & 3) * 4;
    let weights = (first_weights >> place & 15u32) | (second_weights >> place & 15u32) << 16;
    let component = |shift: u32, greatest: u32| {
        // The product's upper half is the sum of both ends times their weights.
        let both = ends >> shift & (greatest << 16 | greatest);
        let sixths = both.wrapping_mul(weights.rotate_left(16)) >> 16;
        // The thousandth makes a half round up.
        nearest(sixths as i32 as f32 * (255.001 / (6 * greatest) as f32))
    };
    component(11, 31)
        | component(5, 63) << 8
        | component(0, 31) << 16
        | if weights == 0 { 0 } else { 0xff << 24 }
}

/// The 3-bit index of a texel, in a block that has two bytes of ends before them.
#[inline(always)]
fn ramp_index(low: u32, high: u32, texel: u32) -> i32 {
    let eight = if texel < 8 { low >> 16 | high << 16 } else { high >> 8 };
    (eight >> (texel % 8 * 3) & 7) as i32
}

/// A texel of BC3's alpha block.
#[inline(always)]
fn interpolated_alpha(low: u32, high: u32, texel: u32) -> u32 {
    let (from, to, index) = ((low & 0xff) as i32, (low >> 8 & 0xff) as i32, ramp_index(low, high, texel));
    let steps = if from > to { 7 } else { 5 };
    let step = if index < 2 { index * steps } else { index - 1 };
    // The ramp rounds down from one part in `steps` above its exact value.
    let ramp = nearest(((steps - step) * from + step * to + 1 - steps / 2) as f32 / steps as f32);
    if index <= steps { ramp } else { (index as u32 & 1) * 255 }
}

/// A texel of each lane's BC4 block, which is also half of a BC5 block.
#[inline(always)]
pub(super) fn bc4<const N: usize>(
    count: usize,
    [low, high]: &[[u32; N]; 2],
    in_block: &[u32; N],
    is_signed: bool,
    plane: &mut [f32; N],
) {
    let (sign, lowest, scale) =
        if is_signed { (0x80, -127, ByteScale::SNORM) } else { (0, 0, ByteScale::UNORM) };
    for lane in 0..count.min(N) {
        let code = |shift: u32| ((low[lane] >> shift & 0xff) ^ sign) as i32 - sign as i32;
        let index = ramp_index(low[lane], high[lane], in_block[lane] % 16);
        let (from, to) = (scale.value(code(0).max(lowest)), scale.value(code(8).max(lowest)));
        let steps = if code(0) > code(8) { 7 } else { 5 };
        let ramp = ((steps + 1 - index) as f32 * from + (index - 1) as f32 * to) / steps as f32;
        let extreme = if index == 7 { 1.0 } else { scale.value(lowest) };
        let between = if index <= steps { ramp } else { extreme };
        plane[lane] = if index > 1 {
            between
        } else if index == 1 {
            to
        } else {
            from
        };
    }
}
