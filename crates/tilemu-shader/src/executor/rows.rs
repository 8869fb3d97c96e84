//! Lanes, and the numbers of the rows that hold them.

/// How many invocations run together.
pub(crate) const LANES: usize = 64;

/// One component of a register, for each lane.
pub(crate) type Lanes = [u32; LANES];

/// The lanes of a mask, in rising order.
pub(super) fn lanes_of(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize % LANES);
        mask &= mask.wrapping_sub(1);
        lane
    })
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
