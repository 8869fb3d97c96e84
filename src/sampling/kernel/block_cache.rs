//! Decoded blocks, found by their slot and offset. A slot's tile is pinned, so its blocks never change.

/// Enough for the blocks under a few rows of pixels, in two mips.
const MOST_BLOCKS: usize = 2048;
const VACANT: u64 = u64::MAX;

/// Each block has one place.
pub(super) struct BlockCache<T>(Vec<(u64, T)>);

impl<T: Copy + Default> BlockCache<T> {
    pub const UNUSED: Self = Self(Vec::new());

    /// For about this many entries of a batch.
    pub fn new(entries: usize) -> Self {
        Self(vec![(VACANT, T::default()); (2 * entries).min(MOST_BLOCKS).next_power_of_two()])
    }

    /// The places alone, so that a loop can keep them in registers.
    #[inline(always)]
    pub fn places(&mut self) -> Places<'_, T> {
        assert!(!self.0.is_empty(), "the cache is of another format");
        Places(&mut self.0)
    }
}

pub(super) struct Places<'a, T>(&'a mut [(u64, T)]);

impl<T> Places<'_, T> {
    #[inline(always)]
    pub fn get(&mut self, slot: u32, offset: u32, decode: impl FnOnce() -> T) -> &T {
        let key = u64::from(slot) << 16 | u64::from(offset);
        let hash = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - MOST_BLOCKS.ilog2())) as usize;
        let (held, texels) = &mut self.0[hash & (self.0.len() - 1)];
        if *held != key {
            (*held, *texels) = (key, decode());
        }
        texels
    }
}
