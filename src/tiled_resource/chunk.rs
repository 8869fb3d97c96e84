//! What a resource knows of a whole chunk of its page table, so that it can pass over the chunk.

const COUNT_BITS: u32 = 9;
const _: () = assert!(crate::types::CHUNK < 1 << COUNT_BITS);

/// The revision of its latest change, above the number of its mapped tiles.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ChunkSummary(u64);

impl ChunkSummary {
    pub fn revision(self) -> u64 {
        self.0 >> COUNT_BITS
    }

    pub fn mapped_tiles(self) -> u64 {
        self.0 % (1 << COUNT_BITS)
    }

    #[inline(always)]
    pub fn note_change(&mut self, revision: u64, was_mapped: bool, is_mapped: bool) {
        self.0 =
            revision << COUNT_BITS | (self.mapped_tiles() + u64::from(is_mapped) - u64::from(was_mapped));
    }
}
