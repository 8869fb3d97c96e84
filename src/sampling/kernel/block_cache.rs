//! Decoded blocks, found by their bits. It knows nothing of tiles, so nothing can make it stale.

/// Enough for the blocks under a few rows of pixels, in two mips.
const MOST_BLOCKS: usize = 2048;

/// Each block has one place.
pub(super) struct BlockCache<T>(Vec<([u64; 2], T)>);

impl<T: Copy> BlockCache<T> {
    pub const UNUSED: Self = Self(Vec::new());

    /// For about this many entries of a batch. `zero` is what a block of zeros decodes to.
    pub fn new(entries: usize, zero: T) -> Self {
        Self(vec![([0; 2], zero); (2 * entries).min(MOST_BLOCKS).next_power_of_two()])
    }

    /// The places alone, so that a loop can keep them in registers.
    #[inline(always)]
    pub fn places(&mut self) -> Places<'_, T> {
        assert!(!self.0.is_empty(), "the cache is of another format");
        Places(&mut self.0)
    }
}

pub(super) struct Places<'a, T>(&'a mut [([u64; 2], T)]);

impl<T> Places<'_, T> {
    #[inline(always)]
    pub fn get(&mut self, block: &[u8; 16], decode: impl FnOnce(u128) -> T) -> &T {
        let bits = u128::from_le_bytes(*block);
        let [low, high] = [bits as u64, (bits >> 64) as u64];
        let hash = (low.wrapping_add(high).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - MOST_BLOCKS.ilog2()))
            as usize;
        let (held, texels) = &mut self.0[hash & (self.0.len() - 1)];
        if held[0] != low || held[1] != high {
            (*held, *texels) = ([low, high], decode(bits));
        }
        texels
    }
}
