//! Loads, stores and atomics on buffers, UAVs and groupshared memory, as if one lane went after another.
//!
//! Each word that is out of bounds reads as zero and is not written.

use tilemu::{
    ResourceDesc, TexelCodec,
    draw::{Origin, Position},
};

use super::{
    bounds::Bounds,
    code::{Constant, Memory, MemoryAction, MemoryOp, Results, SlotUse},
    ledger::{Taint, Use},
    machine::Machine,
    propagation::Word,
    rows::{LANES, Row, lanes_of},
    runs::BoundBytes,
    shader::NOT_APPLICABLE,
    table::{Bound, CONSTANT_BYTES},
    weights,
    words::{ByteAccess, WordAddress, locate_words, wanted_words},
};
use crate::{bytecode::ResourceKind, error::DrawError, view::View};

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

fn is_mappable(view: &View) -> bool {
    matches!(view.resource().tiling().desc(), ResourceDesc::Buffer(desc) if !desc.cpu_access.is_empty())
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
                if self.access_shared_quickly(op, &(first_byte.into()..(first_byte + bytes).into()), lanes) {
                    return Ok(());
                }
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
        let has_one_address = self.are_uniform(&op.address, lanes);
        if typed.is_none() && !has_one_address {
            let needs_exact_reads = view.is_none_or(is_mappable);
            if self.access_in_runs(op, &BoundBytes { resource, slot, range, needs_exact_reads }, lanes) {
                return Ok(());
            }
        }
        for (nth, lane) in lanes_of(lanes).enumerate() {
            if nth == 1 && has_one_address && self.share_first_access(op, lanes) {
                break;
            }
            self.common.weight += weights::BYTE_ACCESS * if is_atomic { 2 } else { 1 };
            let address = self.address(op, lane);
            let access = |at| ByteAccess { slot, at, origin: origins(lane), lanes: 1 << lane };
            let Some((view, codec)) = typed else {
                let (start, words) = locate_words(op.kind, address, range.end - range.start);
                let place = WordAddress::Bound(access(Position::byte(range.start + start)));
                self.access_words(&op.action, place, words, lane);
                continue;
            };
            match (&op.action, locate_texel(view, address).map(access)) {
                (MemoryAction::Load(results), access) => self.load_texel(results, access, view, codec, lane),
                (MemoryAction::Store { values, .. }, Some(access)) => {
                    self.store_texel(values, access, codec, lane)
                }
                (atomic, Some(access)) => self.access_words(atomic, WordAddress::Bound(access), 1, lane),
                (_, None) => {}
            }
        }
        Ok(())
    }

    /// Whether each row has one value in all of these lanes.
    fn are_uniform(&self, rows: &[Row], lanes: u64) -> bool {
        rows.iter().filter(|&&row| row != Row::ZERO).map(|&row| self.wave.row(row)).all(|row| {
            let first = row[lanes.trailing_zeros() as usize % LANES];
            *row == [first; LANES] || lanes_of(lanes).all(|lane| row[lane] == first)
        })
    }

    /// Where all lanes have one address, as in a loop over an array of lights or a store of a flag, lets the first
    /// lane's access stand for all if it was clean. Returns whether it did.
    fn share_first_access(&mut self, op: &MemoryOp, lanes: u64) -> bool {
        let (first, ledger) = (lanes.trailing_zeros() as usize, &self.common.ledger);
        if !ledger.is_empty() || ledger.faulting_lanes != 0 {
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
            MemoryAction::Store { values, .. } => self.are_uniform(&values, lanes),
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
            let access = ByteAccess {
                slot,
                at: Position::byte(range.start + start),
                origin,
                lanes: self.wave.started(),
            };
            words = self.read_words(WordAddress::Bound(access), wanted_words(&constant.results, in_bounds));
        }
        constant.results.wanted().for_each(|(component, row)| self.wave.fill(row, words[component]));
        Ok(())
    }

    /// Out of bounds there is no access, and the texel is that of zero bytes.
    fn load_texel(
        &mut self,
        results: &Results,
        access: Option<ByteAccess>,
        view: &View,
        codec: TexelCodec,
        lane: usize,
    ) {
        let (mut bytes, length) = ([0; 16], codec.bytes());
        let suspect = access
            .and_then(|access| self.worker.read(access.slot, access.at, &mut bytes[..length], access.origin));
        let texel = codec.decode(&bytes[..length]);
        results.wanted().for_each(|(component, row)| self.wave.row_mut(row)[lane] = texel[component]);
        let Some(access) = access else { return };
        self.set_status(results.status, access, length);
        if let Some(suspect) = suspect {
            // The bad components are those that change when the bad bits do.
            let (entry, bad_bits) = self.examine(suspect, access, length);
            let other = codec.decode(&(u128::from_le_bytes(bytes) ^ bad_bits).to_le_bytes()[..length]);
            for (component, row) in
                results.wanted().filter(|&(component, _)| other[component] != texel[component])
            {
                self.wave.set_taint(
                    row,
                    lane,
                    Taint::new(entry, component, Bounds::of_format(view.format())),
                );
            }
        }
    }

    fn store_texel(&mut self, values: &[Row; 4], access: ByteAccess, codec: TexelCodec, lane: usize) {
        let (words, mut bytes) = (values.map(|row| self.wave.word(row, lane)), [0; 16]);
        for component in (0..4).filter(|&component| codec.has_channel(component)) {
            self.common.ledger.note_use(words[component].taint, lane, Use::ByStore);
        }
        codec.encode(words.map(|word| word.value), &mut bytes[..codec.bytes()]);
        self.write(access, &bytes[..codec.bytes()]);
    }
}
