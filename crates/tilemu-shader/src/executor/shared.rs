//! The groupshared memory of one thread group. Taints pass through it.

use super::{ledger::Taint, propagation::Word};

#[derive(Debug, Default)]
pub(super) struct SharedMemory {
    values: Vec<u32>,
    /// Empty until a tainted value is stored.
    taints: Vec<Taint>,
}

impl SharedMemory {
    /// Direct3D leaves it undefined. Zeros make a run repeatable.
    pub fn reset(&mut self, bytes: u32) {
        self.values.clear();
        self.values.resize(bytes as usize / 4, 0);
        self.taints.clear();
    }

    /// For use while nothing is tainted.
    pub fn values_mut(&mut self) -> &mut [u32] {
        &mut self.values
    }

    pub fn load(&self, index: usize) -> Word {
        Word { value: self.values[index], taint: self.taints.get(index).copied().unwrap_or_default() }
    }

    pub fn store(&mut self, index: usize, word: Word) {
        self.values[index] = word.value;
        if !word.taint.is_clean() {
            self.taints.resize(self.values.len(), Taint::default());
        }
        if let Some(taint) = self.taints.get_mut(index) {
            *taint = word.taint;
        }
    }
}
