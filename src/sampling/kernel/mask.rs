//! A set of a group's lanes.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct LaneMask(u64);

impl LaneMask {
    pub fn of_bits(bits: u64) -> Self {
        Self(bits)
    }

    pub fn first(count: usize) -> Self {
        Self(((1u128 << count) - 1) as u64)
    }

    /// The lanes that have a number above 0.
    #[inline(always)]
    pub fn of_positive(numbers: &[i32]) -> Self {
        let mut mask = Self::default();
        if !numbers.iter().fold(false, |any, &number| any | (number > 0)) {
            return mask;
        }
        for (nth, eight) in numbers.chunks(8).enumerate() {
            if eight.iter().fold(false, |any, &number| any | (number > 0)) {
                (0..eight.len()).filter(|&at| eight[at] > 0).for_each(|at| mask.insert(8 * nth + at));
            }
        }
        mask
    }

    #[inline(always)]
    pub fn insert(&mut self, lane: usize) {
        self.0 |= 1 << lane;
    }

    #[inline(always)]
    pub fn contains(self, lane: usize) -> bool {
        self.0 >> lane & 1 != 0
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// In ascending order.
    #[inline(always)]
    pub fn lanes(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let lane = (self.0 != 0).then(|| self.0.trailing_zeros() as usize);
            self.0 &= self.0.wrapping_sub(1);
            lane
        })
    }
}

/// Neighbouring lanes mostly share a tile, so it is looked up once for a run of this many.
pub(super) const RUN: usize = 8;

/// The value that a whole run of lanes has, if there is one.
#[inline(always)]
pub(super) fn shared_by_run(values: &[u32], first: usize) -> Option<u32> {
    let run: &[u32; RUN] = values.get(first..)?.first_chunk()?;
    (run.iter().fold(0, |differences, value| differences | value ^ run[0]) == 0).then_some(run[0])
}
