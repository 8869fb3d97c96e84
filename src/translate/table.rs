//! One answer for each tile of a resource: the address of its first byte, or its fault.

use super::address::{Fault, Translation};

/// The entries in one page of host memory.
const PAGE_ENTRIES: usize = 512;

/// A flat table that takes host memory only where a tile is not NULL.
///
/// An entry is its answer XOR the answer for NULL, so NULL is zero on every tier and the allocator's
/// untouched pages serve for it. One more entry, always zero, follows the last tile: vector lanes that
/// are out of bounds load it.
#[derive(Debug)]
pub(crate) struct Table {
    entries: Vec<u64>,
    null: Fault,
    /// Which pages of `entries` were ever written.
    is_written: Vec<bool>,
}

impl Table {
    /// A table in which every tile answers `null`.
    pub fn new(tiles: u32, null: Fault) -> Self {
        let entries = tiles as usize + 1;
        Self { entries: vec![0; entries], null, is_written: vec![false; entries.div_ceil(PAGE_ENTRIES)] }
    }

    pub fn set(&mut self, tile: u32, answer: Translation) {
        let (tile, entry) = (tile as usize, answer.0 ^ u64::from(self.null.to_bits()));
        if self.entries[tile] != entry {
            self.entries[tile] = entry;
            self.is_written[tile / PAGE_ENTRIES] = true;
        }
    }

    #[inline]
    pub(super) fn entries(&self) -> &[u64] {
        &self.entries
    }

    pub(super) fn null(&self) -> Fault {
        self.null
    }
}

/// Copies only the written pages, so that the rest stay untouched in both tables.
impl Clone for Table {
    fn clone(&self) -> Self {
        let mut entries = vec![0; self.entries.len()];
        for page in (0..self.is_written.len()).filter(|&page| self.is_written[page]) {
            let span = page * PAGE_ENTRIES..entries.len().min((page + 1) * PAGE_ENTRIES);
            entries[span.clone()].copy_from_slice(&self.entries[span]);
        }
        Self { entries, null: self.null, is_written: self.is_written.clone() }
    }
}
