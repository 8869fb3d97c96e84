//! Decoded blocks, found by their bits. It knows nothing of tiles, so nothing can make it stale.

/// Enough for the blocks under a few rows of pixels, in two mips.
const MOST_BLOCKS: usize = 2048;

pub(super) struct BlockCache<T> {
    /// Each block has one place. It is empty until the first use.
    places: Vec<Option<(u128, T)>>,
    size: usize,
}

impl<T: Copy> BlockCache<T> {
    /// For about this many entries of a batch.
    pub fn new(entries: usize) -> Self {
        Self { places: Vec::new(), size: (4 * entries).min(MOST_BLOCKS).next_power_of_two() }
    }

    #[inline(always)]
    pub fn get(&mut self, bits: u128, decode: impl FnOnce(u128) -> T) -> &T {
        if self.places.is_empty() {
            self.places = vec![None; self.size];
        }
        let folded = (bits as u64).rotate_left(29) ^ (bits >> 64) as u64;
        let hash = (folded.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - MOST_BLOCKS.ilog2())) as usize;
        let place = &mut self.places[hash & (self.size - 1)];
        place.take_if(|(held, _)| *held != bits);
        &place.get_or_insert_with(|| (bits, decode(bits))).1
    }
}
