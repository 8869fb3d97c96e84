//! Where an element lies inside a standard tile. Tier 1 leaves this to the vendor.
//!
//! Every layout here deals the bits of x, y and the sample index into the 16 bits of a byte offset.
//! Direct3D 12's standard swizzle for 32-bit texels, with `-` for a byte within the texel:
//!
//! ```text
//! XYXY XYXY XYYY XX--
//! ```

use super::element::Element;
use crate::types::PAGE_BYTES;

/// The bits of a byte offset that each coordinate fills, lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Swizzle {
    pub x: u16,
    pub y: u16,
    pub sample: u16,
}

impl Swizzle {
    /// Buffers and mip tails keep their bytes in order.
    pub const LINEAR: Self = Self { x: 0xffff, y: 0, sample: 0 };

    /// A layout from the masks of a single-sampled tile, if they cover it exactly once.
    /// A 4x tile is half as wide and high, so the top bit of each mask goes to the sample index.
    pub fn new([x, y]: [u16; 2], element: &Element) -> Option<Self> {
        let single = Element::texture(element.sample_bytes, 1, 1);
        let exact = x.count_ones() == single.tile_columns.ilog2()
            && y.count_ones() == single.tile_rows.ilog2()
            && u32::from(x | y) == PAGE_BYTES - element.sample_bytes;
        exact.then(|| {
            let sample = if element.samples > 1 { 1 << x.ilog2() | 1 << y.ilog2() } else { 0 };
            Self { x: x & !sample, y: y & !sample, sample }
        })
    }

    /// The byte offset of a sample of element (`x`, `y`) of the tile.
    pub fn offset(&self, x: u32, y: u32, sample: u32) -> u32 {
        deposit(x, self.x) | deposit(y, self.y) | deposit(sample, self.sample)
    }

    /// Where the byte at a swizzled offset lies when the tile is stored row by row.
    pub fn linear_offset(&self, offset: u32) -> u32 {
        let within_sample = !(self.x | self.y | self.sample);
        [self.y, self.x, self.sample, within_sample]
            .into_iter()
            .fold(0, |linear, mask| linear << mask.count_ones() | extract(offset, mask))
    }
}

// These two are plain loops, since iterators are many times slower in a user's debug build.
fn deposit(mut value: u32, mut mask: u16) -> u32 {
    let mut deposited = 0;
    while mask != 0 {
        deposited |= (value & 1) << mask.trailing_zeros();
        (value, mask) = (value >> 1, mask & (mask - 1));
    }
    deposited
}

fn extract(value: u32, mut mask: u16) -> u32 {
    let (mut extracted, mut count) = (0, 0);
    while mask != 0 {
        extracted |= (value >> mask.trailing_zeros() & 1) << count;
        (count, mask) = (count + 1, mask & (mask - 1));
    }
    extracted
}

/// X and Y masks for elements of 1, 2, 4, 8 and 16 bytes.
pub(crate) type MaskTable = [[u16; 2]; 5];

/// Direct3D 12's 64 KB standard swizzle.
pub(crate) const STANDARD: MaskTable =
    [[0xaa0f, 0x55f0], [0xaa8e, 0x5570], [0xaa8c, 0x5570], [0xaac8, 0x5530], [0xaac0, 0x5530]];
pub(crate) const MORTON: MaskTable =
    [[0x5555, 0xaaaa], [0xaaaa, 0x5554], [0x5554, 0xaaa8], [0xaaa8, 0x5550], [0x5550, 0xaaa0]];
pub(crate) const COLUMN_MAJOR: MaskTable =
    [[0xff00, 0x00ff], [0xff00, 0x00fe], [0xfe00, 0x01fc], [0xfe00, 0x01f8], [0xfc00, 0x03f0]];
/// Measured on lavapipe 26.2.3.
pub(crate) const ROW_MAJOR: MaskTable =
    [[0x00ff, 0xff00], [0x01fe, 0xfe00], [0x01fc, 0xfe00], [0x03f8, 0xfc00], [0x03f0, 0xfc00]];
/// Measured on an NVIDIA H100 through Vulkan.
pub(crate) const NVIDIA: MaskTable =
    [[0xc14f, 0x3eb0], [0xe14e, 0x1eb0], [0xe14c, 0x1eb0], [0xf148, 0x0eb0], [0xf140, 0x0eb0]];
pub(crate) const NVIDIA_16_BIT_DEPTH: [u16; 2] = [0xe18e, 0x1e70];

#[cfg(test)]
mod tests {
    use super::*;

    const SIZES: [u32; 5] = [1, 2, 4, 8, 16];

    #[test]
    fn the_standard_swizzle_matches_microsofts_diagram() {
        let offsets = [2389, 3162, 9428, 12696, 37712];
        for ((masks, bytes), expected) in STANDARD.into_iter().zip(SIZES).zip(offsets) {
            let swizzle = Swizzle::new(masks, &Element::texture(bytes, 1, 1)).unwrap();
            assert_eq!(swizzle.offset(37, 21, 0), expected);
        }
    }

    #[test]
    fn every_layout_leads_back_to_row_order() {
        for table in [STANDARD, MORTON, COLUMN_MAJOR, ROW_MAJOR, NVIDIA] {
            for (masks, bytes) in table.into_iter().zip(SIZES) {
                for samples in [1, 4] {
                    let element = Element::texture(bytes, samples, 1);
                    let swizzle = Swizzle::new(masks, &element).unwrap();
                    for nth in (0..PAGE_BYTES / bytes).step_by(61) {
                        let pixel = nth / samples;
                        let (x, y) = (pixel % element.tile_columns, pixel / element.tile_columns);
                        let last_byte = swizzle.offset(x, y, nth % samples) + bytes - 1;
                        assert_eq!(swizzle.linear_offset(last_byte), (nth + 1) * bytes - 1);
                    }
                }
            }
        }
    }
}
