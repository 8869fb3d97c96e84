//! Loads, stores and atomics on buffers, UAVs and groupshared memory, one lane after another.
//!
//! Each word that is out of bounds reads as zero and is not written.

use tilemu::{
    TexelCodec,
    draw::{Origin, Position, Slot, Suspect},
};

use super::{
    alu::Alu,
    code::{Constant, Memory, MemoryAction, MemoryOp, Resource, Results, Row, Update, lanes_of},
    ledger::{Taint, Use},
    machine::Machine,
    propagation::{Word, compute},
    shader::NOT_APPLICABLE,
    table::{Bound, CONSTANT_BYTES},
    textures::is_normalised,
};
use crate::{bytecode::ResourceKind, error::DrawError, view::View};

/// Where one lane's access goes.
#[derive(Clone, Copy)]
enum Target {
    Shared { first_word: usize },
    Bound(Run),
}

/// The start of some bytes of a resource, and who asks for them.
#[derive(Clone, Copy)]
struct Run {
    slot: Slot,
    at: Position,
    origin: Origin,
    lanes: u64,
}

impl Run {
    fn skip(self, bytes: usize) -> Self {
        Self { at: self.at.skip(bytes as u32), ..self }
    }
}

/// The byte that a raw or structured address names, and how many of the four words from there are in bounds.
fn locate_words(kind: ResourceKind, [first, second, _]: [u32; 3], bytes: u64) -> (u64, usize) {
    let (start, end) = match kind {
        ResourceKind::Structured { stride } => {
            let structure = u64::from(first) * u64::from(stride);
            (structure + u64::from(second & !3), bytes.min(structure + u64::from(stride)))
        }
        _ => ((first & !3).into(), bytes),
    };
    (start, (end.saturating_sub(start) / 4).min(4) as usize)
}

/// A typed view's texel, if it is in bounds.
fn locate_texel(view: &View, [x, y, slice]: [u32; 3]) -> Option<Position> {
    let ([width, height], description, tiling) = (view.size(), view.description(), view.resource().tiling());
    if x >= width || y >= height || slice >= description.array_size {
        return None;
    }
    if tiling.desc().is_buffer() {
        return Some(Position::byte(view.bytes().start + u64::from(x) * u64::from(view.element_bytes())));
    }
    Some(Position::texel([x, y], tiling.subresource(description.first_mip, description.first_slice + slice)?))
}

impl Machine<'_, '_> {
    pub fn access_memory(&mut self, op: &MemoryOp) -> Result<(), DrawError> {
        let (lanes, address_use) = match op.action {
            MemoryAction::Load(results) => {
                self.clear_results(&results);
                (self.wave.active, Use::ByPixel)
            }
            MemoryAction::Store { .. } => (self.wave.live(), Use::ByStore),
            MemoryAction::Atomic { old, .. } => {
                self.wave.overwrite(old).fill(0);
                (self.wave.live(), Use::ByStore)
            }
        };
        self.wave.note_use(&op.address, self.wave.live(), address_use, &mut self.common.ledger);
        match op.memory {
            Memory::Bound(resource) => return self.access_bound(op, resource, lanes),
            Memory::Shared { first_byte, bytes } => {
                for lane in lanes_of(lanes) {
                    let (start, words) = locate_words(op.kind, self.address(op, lane), bytes.into());
                    let first_word = ((u64::from(first_byte) + start) / 4) as usize;
                    self.access_words(&op.action, Target::Shared { first_word }, words, lane);
                }
            }
        }
        Ok(())
    }

    fn address(&self, op: &MemoryOp, lane: usize) -> [u32; 3] {
        op.address.map(|row| self.wave.row(row)[lane])
    }

    fn access_bound(&mut self, op: &MemoryOp, resource: Resource, lanes: u64) -> Result<(), DrawError> {
        let &Bound::Bytes { slot, ref range, view, codec } = self.table.get(resource)? else { return Ok(()) };
        let origins = self.origins(resource);
        let typed = view.zip(codec).filter(|_| matches!(op.kind, ResourceKind::Typed(_)));
        let is_atomic = matches!(op.action, MemoryAction::Atomic { .. });
        if is_atomic && typed.is_some_and(|(_, codec)| codec.bytes() != 4 || codec.has_channel(1)) {
            return Err(self.table.misuse(resource, "an atomic needs a view with one component of 32 bits"));
        }
        for lane in lanes_of(lanes) {
            let (address, run) =
                (self.address(op, lane), |at| Run { slot, at, origin: origins(lane), lanes: 1 << lane });
            let Some((view, codec)) = typed else {
                let (start, words) = locate_words(op.kind, address, range.end - range.start);
                self.access_words(
                    &op.action,
                    Target::Bound(run(Position::byte(range.start + start))),
                    words,
                    lane,
                );
                continue;
            };
            match (&op.action, locate_texel(view, address).map(run)) {
                (MemoryAction::Load(results), run) => self.load_texel(results, run, view, codec, lane),
                (MemoryAction::Store { values, .. }, Some(run)) => self.store_texel(values, run, codec, lane),
                (atomic, Some(run)) => self.access_words(atomic, Target::Bound(run), 1, lane),
                (_, None) => {}
            }
        }
        Ok(())
    }

    /// Fills the rows of a constant for all lanes.
    pub fn load_constant(&mut self, constant: &Constant) -> Result<(), DrawError> {
        let mut words = [Word::default(); 4];
        if let &Bound::Bytes { slot, ref range, .. } = self.table.get(constant.buffer)? {
            let kind = ResourceKind::Structured { stride: CONSTANT_BYTES };
            let (start, in_bounds) = locate_words(kind, [constant.index, 0, 0], range.end - range.start);
            let stage = self.table.shader.stage() as u32;
            let origin = Origin { stage, instruction: constant.buffer.site, invocation: [NOT_APPLICABLE; 4] };
            let run =
                Run { slot, at: Position::byte(range.start + start), origin, lanes: self.wave.started() };
            words = self.read_words(Target::Bound(run), wanted_words(&constant.results, in_bounds));
        }
        constant.results.wanted().for_each(|(component, row)| self.wave.fill(row, words[component]));
        Ok(())
    }

    fn access_words(&mut self, action: &MemoryAction, target: Target, in_bounds: usize, lane: usize) {
        match *action {
            _ if in_bounds == 0 => {}
            MemoryAction::Load(results) => {
                let wanted = wanted_words(&results, in_bounds);
                let words = self.read_words(target, wanted.clone());
                results.wanted().for_each(|(component, row)| self.wave.set_word(row, lane, words[component]));
                if let Target::Bound(run) = target {
                    self.set_status(results.status, run.skip(4 * wanted.start), 4 * wanted.len(), lane);
                }
            }
            MemoryAction::Store { values, words } => {
                self.write_words(
                    target,
                    &values.map(|row| self.wave.word(row, lane))[..words.min(in_bounds)],
                    lane,
                );
            }
            MemoryAction::Atomic { update, operand, old: old_row } => {
                let (old, operand) = (self.read_words(target, 0..1)[0], self.wave.word(operand, lane));
                let ledger = &mut self.common.ledger;
                let new = match update {
                    Update::Combine(alu) => compute(alu, &[old, operand], ledger),
                    Update::Exchange => operand,
                    Update::ExchangeIfEqual(row) => {
                        let is_equal = compute(Alu::Ieq, &[old, self.wave.word(row, lane)], ledger);
                        compute(Alu::Movc, &[is_equal, operand, old], ledger)
                    }
                };
                self.write_words(target, &[new], lane);
                self.wave.set_word(old_row, lane, old);
            }
        }
    }

    /// The words outside `wanted` are zero.
    fn read_words(&mut self, target: Target, wanted: std::ops::Range<usize>) -> [Word; 4] {
        let mut words = [Word::default(); 4];
        match target {
            _ if wanted.is_empty() => {}
            Target::Shared { first_word } => {
                wanted.for_each(|word| words[word] = self.common.shared.load(first_word + word))
            }
            Target::Bound(run) => {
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
    fn examine(&mut self, suspect: Suspect, run: Run, bytes: usize) -> (u32, u128) {
        let bad_bytes = (0..bytes)
            .filter(|&byte| self.worker.read(run.slot, run.skip(byte).at, &mut [0], run.origin).is_some());
        let bad_bits = bad_bytes.fold(0, |bits, byte| bits | 0xff << (8 * byte));
        (self.common.ledger.add_access(suspect, run.lanes, self.wave.helpers), bad_bits)
    }

    fn write_words(&mut self, target: Target, words: &[Word], lane: usize) {
        match target {
            Target::Shared { first_word } => {
                words
                    .iter()
                    .zip(first_word..)
                    .for_each(|(&word, index)| self.common.shared.store(index, word));
            }
            Target::Bound(run) => {
                let mut bytes = [[0; 4]; 4];
                for (bytes, word) in bytes.iter_mut().zip(words) {
                    self.common.ledger.note_use(word.taint, lane, Use::ByStore);
                    *bytes = word.value.to_le_bytes();
                }
                self.write(run, bytes[..words.len()].as_flattened());
            }
        }
    }

    fn write(&mut self, run: Run, bytes: &[u8]) {
        if self.worker.write(run.slot, run.at, bytes, run.origin) {
            self.common.ledger.faulting_lanes |= run.lanes;
        }
    }

    fn set_status(&mut self, status: Row, run: Run, bytes: usize, lane: usize) {
        if status != Row::SINK && bytes > 0 && !self.worker.is_mapped(run.slot, run.at, bytes) {
            self.wave.row_mut(status)[lane] = 0;
        }
    }

    /// Out of bounds there is no run, and the texel is that of zero bytes.
    fn load_texel(
        &mut self,
        results: &Results,
        run: Option<Run>,
        view: &View,
        codec: TexelCodec,
        lane: usize,
    ) {
        let (mut bytes, length) = ([0; 16], codec.bytes());
        let suspect =
            run.and_then(|run| self.worker.read(run.slot, run.at, &mut bytes[..length], run.origin));
        let texel = codec.decode(&bytes[..length]);
        results.wanted().for_each(|(component, row)| self.wave.row_mut(row)[lane] = texel[component]);
        let Some(run) = run else { return };
        self.set_status(results.status, run, length, lane);
        if let Some(suspect) = suspect {
            // The bad components are those that change when the bad bits do.
            let (entry, bad_bits) = self.examine(suspect, run, length);
            let other = codec.decode(&(u128::from_le_bytes(bytes) ^ bad_bits).to_le_bytes()[..length]);
            let taint = Taint { bits: u32::MAX, entry, is_bounded: is_normalised(view.format()) };
            for (_, row) in results.wanted().filter(|&(component, _)| other[component] != texel[component]) {
                self.wave.set_taint(row, lane, taint);
            }
        }
    }

    fn store_texel(&mut self, values: &[Row; 4], run: Run, codec: TexelCodec, lane: usize) {
        let (words, mut bytes) = (values.map(|row| self.wave.word(row, lane)), [0; 16]);
        for component in (0..4).filter(|&component| codec.has_channel(component)) {
            self.common.ledger.note_use(words[component].taint, lane, Use::ByStore);
        }
        codec.encode(words.map(|word| word.value), &mut bytes[..codec.bytes()]);
        self.write(run, &bytes[..codec.bytes()]);
    }
}

/// From the first word that is wanted and in bounds to the last.
fn wanted_words(results: &Results, in_bounds: usize) -> std::ops::Range<usize> {
    let mut words = results.wanted().map(|(word, _)| word).filter(|&word| word < in_bounds);
    words.next().map_or(0..0, |first| first..words.next_back().unwrap_or(first) + 1)
}
