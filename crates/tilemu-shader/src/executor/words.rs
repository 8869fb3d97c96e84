//! One lane's access to up to four words of memory, once its address is known.

use std::ops::Range;

use tilemu::draw::{Origin, Position, Slot, Suspect};

use super::{
    alu::Alu,
    bounds::Bounds,
    code::{MemoryAction, Results, Update},
    ledger::{Taint, Use},
    machine::Machine,
    propagation::{Word, compute},
    rows::{Row, lanes_of},
    weights,
};
use crate::bytecode::ResourceKind;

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

/// The byte that a raw or structured address names, and how many of the four words from there are in bounds.
#[inline]
pub(super) fn locate_words(kind: ResourceKind, [first, second, _]: [u32; 3], bytes: u64) -> (u64, usize) {
    let (start, end) = match kind {
        ResourceKind::Structured { stride } => {
            let structure = u64::from(first) * u64::from(stride);
            (structure + u64::from(second & !3), bytes.min(structure + u64::from(stride)))
        }
        _ => ((first & !3).into(), bytes),
    };
    (start, (end.saturating_sub(start) / 4).min(4) as usize)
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
                if let WordAddress::Bound(access) = address {
                    self.set_status(results.status, access.skip(4 * wanted.start), 4 * wanted.len());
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
            WordAddress::Bound(access) => {
                let (mut bytes, first) = ([[0; 4]; 4], access.skip(4 * wanted.start));
                let suspect = self.worker.read(
                    access.slot,
                    first.at,
                    bytes[wanted.clone()].as_flattened_mut(),
                    access.origin,
                );
                for word in wanted {
                    words[word].value = u32::from_le_bytes(bytes[word]);
                    let access = access.skip(4 * word);
                    // Each word is an access of its own, since the shader may use only some.
                    if let Some(suspect) = suspect
                        .and_then(|_| self.worker.read(access.slot, access.at, &mut [0; 4], access.origin))
                    {
                        let (entry, bad_bits) = self.examine(suspect, access, 4);
                        words[word].taint =
                            Taint { bits: bad_bits as u32, ..Taint::new(entry, word, Bounds::NONE) };
                    }
                }
            }
        }
        words
    }

    /// Enters a suspect read in the ledger, and finds which of its bits are bad.
    #[cold]
    pub fn examine(&mut self, suspect: Suspect, access: ByteAccess, bytes: usize) -> (u32, u128) {
        self.common.weight += weights::SUSPECT * bytes as u64 / 4;
        let bad_bytes = (0..bytes).filter(|&byte| {
            self.worker.read(access.slot, access.skip(byte).at, &mut [0], access.origin).is_some()
        });
        let bad_bits = bad_bytes.fold(0, |bits, byte| bits | 0xff << (8 * byte));
        (self.common.ledger.add_access(suspect, access.lanes, self.wave.helpers), bad_bits)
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
            WordAddress::Bound(access) => {
                let mut bytes = [[0; 4]; 4];
                for (bytes, word) in bytes.iter_mut().zip(words) {
                    self.common.ledger.note_use(word.taint, lane, Use::ByStore);
                    *bytes = word.value.to_le_bytes();
                }
                self.write(access, bytes[..words.len()].as_flattened());
            }
        }
    }

    pub fn write(&mut self, access: ByteAccess, bytes: &[u8]) {
        if self.worker.write(access.slot, access.at, bytes, access.origin) {
            self.common.ledger.faulting_lanes |= access.lanes;
        }
    }

    #[inline]
    pub fn set_status(&mut self, status: Row, access: ByteAccess, bytes: usize) {
        if status != Row::SINK && bytes > 0 && !self.worker.is_mapped(access.slot, access.at, bytes) {
            lanes_of(access.lanes).for_each(|lane| self.wave.row_mut(status)[lane] = 0);
        }
    }
}
