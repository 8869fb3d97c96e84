//! Bytes given for each cell of a write. A cell is the part of a write that lies in one square of the tile grid.

// Only traces make cells.
#![cfg_attr(not(feature = "trace"), allow(dead_code))]

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    /// Repeated from the cell's first byte. Not empty.
    Bytes(Box<[u8]>),
    /// Stands for bytes that are not one colour, and equal those of the same hash.
    Hash(u64),
}

/// Runs of equal cells. After the last comes the first again. Each run is stored with the index at which it ends.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cells(Vec<(Cell, u64)>);

impl Cells {
    fn len(&self) -> u64 {
        self.0.last().map_or(0, |&(_, end)| end)
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn push(&mut self, cell: Cell, count: u64) {
        self.0.push((cell, self.len().saturating_add(count)));
    }

    pub fn get(&self, index: u64) -> &Cell {
        let index = index % self.len();
        &self.0[self.0.partition_point(|&(_, end)| end <= index)].0
    }
}
