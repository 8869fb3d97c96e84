//! The terrain's texels. Every block differs, so a wrong address cannot go unnoticed.

use std::ops::Range;

/// Texels along each side of mip 0.
pub const SIZE: u32 = 16384;
/// Texels along each side of a BC7 tile.
pub const TILE: u32 = 256;

/// A BC7 block in mode 6, whose colours and indices spell out where it is.
pub fn block(mip: u32, column: u32, row: u32) -> [u8; 16] {
    let place = u128::from(mip << 24 | row << 12 | column);
    (place.wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835) << 7 | 0x40).to_le_bytes()
}

/// The blocks under a box of texels, row by row.
pub fn blocks(mip: u32, x: Range<u32>, y: Range<u32>) -> Vec<u8> {
    let in_blocks = |texels: &Range<u32>| texels.start / 4..texels.end.div_ceil(4);
    let rows = in_blocks(&y).flat_map(|row| in_blocks(&x).map(move |column| block(mip, column, row)));
    rows.collect::<Vec<_>>().into_flattened()
}
