//! Turns the fuzzer's bytes into numbers: mostly near a limit that matters, and sometimes anything.

/// Reads as zeros once it runs out.
#[derive(Clone)]
pub struct Input<'a>(pub &'a [u8]);

impl Input<'_> {
    pub fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    pub fn flag(&mut self) -> bool {
        self.byte() & 1 == 1
    }

    pub fn rarely(&mut self) -> bool {
        self.byte() >= 240
    }

    pub fn below(&mut self, bound: usize) -> usize {
        usize::from(self.byte()) % bound.max(1)
    }

    pub fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> T {
        let mut choices = Vec::from_iter(choices);
        choices.swap_remove(self.below(choices.len()))
    }

    pub fn maybe<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.flag().then(|| make(self))
    }

    pub fn list<T>(&mut self, most: usize, mut make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..(self.below(most + 1) + 1) % (most + 1)).map(|_| make(self)).collect()
    }

    /// A number that is usually valid if `limit` is the most that it may be.
    pub fn near(&mut self, limit: u64) -> u64 {
        match self.byte() {
            small @ 0..96 => u64::from(small % 8).min(limit.saturating_sub(1)),
            96..128 => limit,
            nearby @ 128..144 => limit.wrapping_add_signed(i64::from(nearby % 4) - 2),
            share @ 144..208 => {
                limit / 64 * u64::from(share - 144) + limit % 64 * u64::from(share - 144) / 64
            }
            nearby @ 208..240 => (1u64 << self.below(64)).wrapping_add_signed(i64::from(nearby % 4) - 2),
            last @ 240..248 => u64::MAX - u64::from(last % 8),
            length => (248..=length).fold(0, |number, _| number << 8 | u64::from(self.byte())),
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
        match self.byte() {
            step @ 0..=128 => f32::from(step) / 128.0 * scale,
            step @ 129..192 => (f32::from(step) - 160.0) / 8.0 * scale,
            step @ 192..208 => (f32::from(step - 192) / 8.0 * scale).next_down(),
            step @ 208..224 => scale / f32::from(1u16 << (step - 208)),
            odd @ 224..248 => ODD[usize::from(odd % 8)] * if odd >= 240 { -1.0 } else { 1.0 },
            _ => f32::from_le_bytes([(); 4].map(|()| self.byte())),
        }
    }
}
