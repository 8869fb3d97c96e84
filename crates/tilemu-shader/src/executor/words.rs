//! One lane's access to up to four words of memory, once its address is known.

use std::ops::Range;

use tilemu::draw::{Origin, Position, Slot, Suspect};

use super::{
    alu::Alu,
    code::{MemoryAction, Results, Update},
    ledger::{Taint, Use},
    machine::Machine,
    propagation::{Word, compute},
    rows::Row,
};

/// Where one lane's access goes.
#[derive(Clone, Copy)]
pub(super) enum WordAddress {
    Shared { first_word: usize },
    Bound(ByteAccess),
}

/// The start of some bytes of a resource, and who asks for them.
#[derive(Clone, Copy)]
pub(super) struct ByteAccess {
    pub slot: Slot,
    pub at: Position,
    pub origin: Origin,
    pub lanes: u64,
}

impl ByteAccess {
    fn skip(self, bytes: usize) -> Self {
        Self { at: self.at.skip(bytes as u32), ..self }
    }
}

/// From the first word that is wanted and in bounds to the last.
pub(super) fn wanted_words(results: &Results, in_bounds: usize) -> Range<usize> {
    let mut words = results.wanted().map(|(word, _)| word).filter(|&word| word < in_bounds);
    words.next().map_or(0..0, |first| first..words.next_back().unwrap_or(first) + 1)
}

impl Machine<'_, '_> {
    pub fn access_words(
        &mut self,
        action: &MemoryAction,
        address: WordAddress,
        in_bounds: usize,
        lane: usize,
    ) {
        match *action {
            _ if in_bounds == 0 => {}
            MemoryAction::Load(results) => {
                let wanted = wanted_words(&results, in_bounds);
                let words = self.read_words(address, wanted.clone());
                results.wanted().for_each(|(component, row)| self.wave.set_word(row, lane, words[component]));
                if let WordAddress::Bound(run) = address {
                    self.set_status(results.status, run.skip(4 * wanted.start), 4 * wanted.len(), lane);
                }
            }
            MemoryAction::Store { values, words } => {
                let mut stored = [Word::default(); 4];
                for (word, &row) in stored.iter_mut().zip(&values[..words]) {
                    *word = self.wave.word(row, lane);
                }
                self.write_words(address, &stored[..words.min(in_bounds)], lane);
            }
            MemoryAction::Atomic { update, operand, old: old_row } => {
                let (old, operand) = (self.read_words(address, 0..1)[0], self.wave.word(operand, lane));
                let ledger = &mut self.common.ledger;
                let new = match update {
                    Update::Combine(alu) => compute(alu, &[old, operand], ledger),
                    Update::Exchange => operand,
                    Update::ExchangeIfEqual(row) => {
                        let is_equal = compute(Alu::Ieq, &[old, self.wave.word(row, lane)], ledger);
                        compute(Alu::Movc, &[is_equal, operand, old], ledger)
                    }
                };
                self.write_words(address, &[new], lane);
                self.wave.set_word(old_row, lane, old);
            }
        }
    }

    /// The words outside `wanted` are zero.
    #[inline]
    pub fn read_words(&mut self, address: WordAddress, wanted: Range<usize>) -> [Word; 4] {
        let mut words = [Word::default(); 4];
        match address {
            _ if wanted.is_empty() => {}
            WordAddress::Shared { first_word } => {
                wanted.for_each(|word| words[word] = self.common.shared.load(first_word + word))
            }
            WordAddress::Bound(run) => {
                let (mut bytes, first) = ([[0; 4]; 4], run.skip(4 * wanted.start));
                let suspect = self.worker.read(
                    run.slot,
                    first.at,
                    bytes[wanted.clone()].as_flattened_mut(),
                    run.origin,
                );
                for word in wanted {
                    words[word].value = u32::from_le_bytes(bytes[word]);
                    let run = run.skip(4 * word);
                    // Each word is an access of its own, since the shader may use only some.
                    if let Some(suspect) =
                        suspect.and_then(|_| self.worker.read(run.slot, run.at, &mut [0; 4], run.origin))
                    {
                        let (entry, bad_bits) = self.examine(suspect, run, 4);
                        words[word].taint = Taint { bits: bad_bits as u32, entry, is_bounded: false };
                    }
                }
            }
        }
        words
    }

    /// Enters a suspect read in the ledger, and finds which of its bits are bad.
    #[cold]
    pub fn examine(&mut self, suspect: Suspect, run: ByteAccess, bytes: usize) -> (u32, u128) {
        let bad_bytes = (0..bytes)
            .filter(|&byte| self.worker.read(run.slot, run.skip(byte).at, &mut [0], run.origin).is_some());
        let bad_bits = bad_bytes.fold(0, |bits, byte| bits | 0xff << (8 * byte));
        (self.common.ledger.add_access(suspect, run.lanes, self.wave.helpers), bad_bits)
    }

    #[inline]
    fn write_words(&mut self, address: WordAddress, words: &[Word], lane: usize) {
        match address {
            WordAddress::Shared { first_word } => {
                words
                    .iter()
                    .zip(first_word..)
                    .for_each(|(&word, index)| self.common.shared.store(index, word));
            }
            WordAddress::Bound(run) => {
                let mut bytes = [[0; 4]; 4];
                for (bytes, word) in bytes.iter_mut().zip(words) {
                    self.common.ledger.note_use(word.taint, lane, Use::ByStore);
                    *bytes = word.value.to_le_bytes();
                }
                self.write(run, bytes[..words.len()].as_flattened());
            }
        }
    }

    pub fn write(&mut self, run: ByteAccess, bytes: &[u8]) {
        if self.worker.write(run.slot, run.at, bytes, run.origin) {
            self.common.ledger.faulting_lanes |= run.lanes;
        }
    }

    #[inline]
    pub fn set_status(&mut self, status: Row, run: ByteAccess, bytes: usize, lane: usize) {
        if status != Row::SINK && bytes > 0 && !self.worker.is_mapped(run.slot, run.at, bytes) {
            self.wave.row_mut(status)[lane] = 0;
        }
    }
}
