//! Tables of the bits that one coordinate adds to an offset in a tile.

/// `offset` of each index. A swizzle only moves bits, so it is asked about single bits alone, which
/// matters in a debug build.
pub(super) fn offset_bits<const N: usize>(offset: impl Fn(u32) -> u32) -> [u32; N] {
    let (mut table, mut index) = ([0; N], 1);
    while index < N {
        let without_lowest = index & (index - 1);
        table[index] = match without_lowest {
            0 => offset(index as u32),
            _ => table[without_lowest] | table[index - without_lowest],
        };
        index += 1;
    }
    table
}
