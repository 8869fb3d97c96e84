//! Lanes, and the numbers of the rows that hold them.

/// How many invocations run together.
pub(crate) const LANES: usize = 64;

/// One component of a register, for each lane.
pub(crate) type Lanes = [u32; LANES];

/// The lanes of a mask, in rising order.
#[inline(always)]
pub(super) fn lanes_of(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    (0..mask.count_ones()).map(move |_| {
        let lane = mask.trailing_zeros() as usize % LANES;
        mask &= mask - 1;
        lane
    })
}

/// The first lane of each quad that has any lane in the mask.
pub(super) fn quad_starts(lanes: u64) -> u64 {
    (lanes | lanes >> 1 | lanes >> 2 | lanes >> 3) & 0x1111_1111_1111_1111
}

/// Visits a list that has an entry for each lane of a mask. It is quickest when the lanes start at 0 and have no gap.
#[inline(always)]
pub(super) fn with_lanes<T>(entries: impl Iterator<Item = T>, mask: u64, mut visit: impl FnMut(T, usize)) {
    if mask & mask.wrapping_add(1) == 0 {
        for (entry, lane) in entries.zip(0..mask.trailing_ones() as usize) {
            visit(entry, lane);
        }
    } else {
        for (entry, lane) in entries.zip(lanes_of(mask)) {
            visit(entry, lane);
        }
    }
}

/// The number of a row of a wave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Row(pub u32);

impl Row {
    /// Always zero and clean. It stands for any source that an op does not have.
    pub const ZERO: Self = Self(0);
    /// Takes whatever nobody reads.
    pub const SINK: Self = Self(1);

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn plus(self, rows: usize) -> Self {
        Self(self.0 + rows as u32)
    }
}

/// One component of consecutive registers, which are four rows apart.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RowArray {
    pub first: Row,
    pub length: u32,
}

impl RowArray {
    pub fn get(self, index: u32) -> Option<Row> {
        (index < self.length).then(|| self.first.plus(4 * index as usize))
    }

    pub fn component(self, component: usize) -> Self {
        Self { first: self.first.plus(component), ..self }
    }
}
