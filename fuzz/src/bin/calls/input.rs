//! Numbers from the fuzzer's input: mostly near a limit that matters, and sometimes anything.

use arbitrary::{Arbitrary, Unstructured};

/// Gives zeros and first choices once it runs out.
pub struct Input<'a>(pub Unstructured<'a>);

impl Clone for Input<'_> {
    fn clone(&self) -> Self {
        Self(Unstructured::new(self.0.peek_bytes(self.0.len()).unwrap_or_default()))
    }
}

impl<'a> Input<'a> {
    pub fn any<T: Arbitrary<'a> + Default>(&mut self) -> T {
        self.0.arbitrary().unwrap_or_default()
    }

    pub fn flag(&mut self) -> bool {
        self.any()
    }

    pub fn rarely(&mut self) -> bool {
        self.below(16) == 15
    }

    /// 0 if `bound` is.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.choose_index(bound).unwrap_or(0)
    }

    pub fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> T {
        self.0.choose_iter(Vec::from_iter(choices)).expect("there is a choice")
    }

    pub fn maybe<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.flag().then(|| make(self))
    }

    pub fn list<T>(&mut self, most: usize, mut make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..(self.below(most + 1) + 1) % (most + 1)).map(|_| make(self)).collect()
    }

    /// A number that is usually valid if `limit` is the most that it may be.
    pub fn near(&mut self, limit: u64) -> u64 {
        match self.any::<u8>() {
            small @ 0..96 => u64::from(small % 8).min(limit.saturating_sub(1)),
            96..128 => limit,
            nearby @ 128..144 => limit.wrapping_add_signed(i64::from(nearby % 4) - 2),
            share @ 144..208 => {
                limit / 64 * u64::from(share - 144) + limit % 64 * u64::from(share - 144) / 64
            }
            nearby @ 208..240 => (1u64 << self.below(64)).wrapping_add_signed(i64::from(nearby % 4) - 2),
            last @ 240..248 => u64::MAX - u64::from(last % 8),
            length => self.any::<u64>() >> (8 * (255 - length)),
        }
    }

    pub fn near_u32(&mut self, limit: u32) -> u32 {
        self.near(limit.into()) as u32
    }

    /// Usually `usual`.
    pub fn unless_odd(&mut self, usual: u32) -> u32 {
        if self.rarely() { self.near_u32(usual) } else { usual }
    }

    /// A float that is usually from 0 to `scale`.
    pub fn float(&mut self, scale: f32) -> f32 {
        const ODD: [f32; 8] = [f32::NAN, f32::INFINITY, f32::MAX, 3e9, 16_777_216.0, 1e-30, 1e-45, 0.0];
        match self.any::<u8>() {
            step @ 0..=128 => f32::from(step) / 128.0 * scale,
            step @ 129..192 => (f32::from(step) - 160.0) / 8.0 * scale,
            step @ 192..208 => (f32::from(step - 192) / 8.0 * scale).next_down(),
            step @ 208..224 => scale / f32::from(1u16 << (step - 208)),
            odd @ 224..248 => ODD[usize::from(odd % 8)] * if odd >= 240 { -1.0 } else { 1.0 },
            _ => self.any(),
        }
    }
}
