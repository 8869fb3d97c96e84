//! Seeded random numbers, so that every run of a benchmark does the same work.

// Each benchmark uses its own share of these.
#![allow(dead_code)]

/// Knuth's MMIX generator.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn below(&mut self, limit: u32) -> u32 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (((self.0 >> 32) * u64::from(limit)) >> 32) as u32
    }

    /// The numbers below `count`, shuffled.
    pub fn permutation(&mut self, count: u32) -> Vec<u32> {
        let mut numbers: Vec<_> = (0..count).collect();
        for last in 1..count {
            numbers.swap(last as usize, self.below(last + 1) as usize);
        }
        numbers
    }

    pub fn bytes(&mut self, count: usize) -> Vec<u8> {
        (0..count).map(|_| self.below(256) as u8).collect()
    }
}
