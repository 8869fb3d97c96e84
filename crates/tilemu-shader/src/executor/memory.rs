//! Loads, stores and atomics on buffers, UAVs and groupshared memory, one lane after another.
//!
//! Each word that is out of bounds reads as zero and is not written.

use tilemu::{
    TexelCodec,
    draw::{Origin, Position},
};

use super::{
    code::{Constant, Memory, MemoryAction, MemoryOp, Results, SlotUse},
    ledger::{Taint, Use},
    machine::Machine,
    propagation::Word,
    rows::{LANES, Lanes, Row, lanes_of},
    shader::NOT_APPLICABLE,
    table::{Bound, CONSTANT_BYTES},
    textures::is_normalised,
    words::{ByteAccess, WordAddress, wanted_words},
};
use crate::{bytecode::ResourceKind, error::DrawError, view::View};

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
                    self.access_words(&op.action, WordAddress::Shared { first_word }, words, lane);
                }
            }
        }
        Ok(())
    }

    fn address(&self, op: &MemoryOp, lane: usize) -> [u32; 3] {
        op.address.map(|row| self.wave.row(row)[lane])
    }

    fn access_bound(&mut self, op: &MemoryOp, resource: SlotUse, lanes: u64) -> Result<(), DrawError> {
        let &Bound::Bytes { slot, ref range, view, codec } = self.table.get(resource)? else { return Ok(()) };
        let origins = self.origins(resource);
        let typed = view.zip(codec).filter(|_| matches!(op.kind, ResourceKind::Typed(_)));
        let is_atomic = matches!(op.action, MemoryAction::Atomic { .. });
        if is_atomic && typed.is_some_and(|(_, codec)| codec.bytes() != 4 || codec.has_channel(1)) {
            return Err(self.table.misuse(resource, "an atomic needs a view with one component of 32 bits"));
        }
        for (nth, lane) in lanes_of(lanes).enumerate() {
            if nth == 1 && self.share_first_access(op, lanes) {
                break;
            }
            let address = self.address(op, lane);
            let run = |at| ByteAccess { slot, at, origin: origins(lane), lanes: 1 << lane };
            let Some((view, codec)) = typed else {
                let (start, words) = locate_words(op.kind, address, range.end - range.start);
                let place = WordAddress::Bound(run(Position::byte(range.start + start)));
                self.access_words(&op.action, place, words, lane);
                continue;
            };
            match (&op.action, locate_texel(view, address).map(run)) {
                (MemoryAction::Load(results), run) => self.load_texel(results, run, view, codec, lane),
                (MemoryAction::Store { values, .. }, Some(run)) => self.store_texel(values, run, codec, lane),
                (atomic, Some(run)) => self.access_words(atomic, WordAddress::Bound(run), 1, lane),
                (_, None) => {}
            }
        }
        Ok(())
    }

    /// Lets the first lane's access stand for all, if it was clean and they ask for the same, as in a loop over an
    /// array of lights or a store of a flag. Returns whether it did.
    fn share_first_access(&mut self, op: &MemoryOp, lanes: u64) -> bool {
        let (first, ledger) = (lanes.trailing_zeros() as usize, &self.common.ledger);
        let is_uniform =
            |row: &Lanes| *row == [row[first]; LANES] || lanes_of(lanes).all(|lane| row[lane] == row[first]);
        let are_uniform =
            |rows: &[Row]| rows.iter().all(|&row| row == Row::ZERO || is_uniform(self.wave.row(row)));
        if !ledger.is_empty() || ledger.faulting_lanes != 0 || !are_uniform(&op.address) {
            return false;
        }
        match op.action {
            MemoryAction::Load(results) => {
                for row in
                    results.components.into_iter().chain([results.status]).filter(|&row| row != Row::SINK)
                {
                    self.wave.fill(row, self.wave.word(row, first));
                }
                true
            }
            MemoryAction::Store { values, .. } => are_uniform(&values),
            MemoryAction::Atomic { .. } => false,
        }
    }

    /// Fills the rows of a constant for all lanes.
    pub fn load_constant(&mut self, constant: &Constant) -> Result<(), DrawError> {
        let mut words = [Word::default(); 4];
        if let &Bound::Bytes { slot, ref range, .. } = self.table.get(constant.buffer)? {
            let kind = ResourceKind::Structured { stride: CONSTANT_BYTES };
            let (start, in_bounds) = locate_words(kind, [constant.index, 0, 0], range.end - range.start);
            let stage = self.table.shader.stage() as u32;
            let origin = Origin { stage, instruction: constant.buffer.site, invocation: [NOT_APPLICABLE; 4] };
            let run = ByteAccess {
                slot,
                at: Position::byte(range.start + start),
                origin,
                lanes: self.wave.started(),
            };
            words = self.read_words(WordAddress::Bound(run), wanted_words(&constant.results, in_bounds));
        }
        constant.results.wanted().for_each(|(component, row)| self.wave.fill(row, words[component]));
        Ok(())
    }

    /// Out of bounds there is no run, and the texel is that of zero bytes.
    fn load_texel(
        &mut self,
        results: &Results,
        run: Option<ByteAccess>,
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

    fn store_texel(&mut self, values: &[Row; 4], run: ByteAccess, codec: TexelCodec, lane: usize) {
        let (words, mut bytes) = (values.map(|row| self.wave.word(row, lane)), [0; 16]);
        for component in (0..4).filter(|&component| codec.has_channel(component)) {
            self.common.ledger.note_use(words[component].taint, lane, Use::ByStore);
        }
        codec.encode(words.map(|word| word.value), &mut bytes[..codec.bytes()]);
        self.write(run, &bytes[..codec.bytes()]);
    }
}
