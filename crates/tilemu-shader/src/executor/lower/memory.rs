//! Lowers loads, stores and atomics on buffers, UAVs and groupshared memory.

use super::{
    builder::Builder,
    operands::{PlainForm, ReadAs, position_of},
};
use crate::{
    bytecode::{Defect, Opcode, Operand, Register, ResourceKind, require},
    executor::{
        alu::Alu,
        code::{Memory, MemoryAction, MemoryOp, Op, Update},
        rows::Row,
    },
};

/// An atomic's update, and whether it returns the old value. A comparison's row is filled in later.
fn atomic(opcode: Opcode) -> Option<(Update, bool)> {
    use Opcode::*;
    let update = match opcode {
        AtomicAnd | ImmAtomicAnd => Update::Combine(Alu::And),
        AtomicOr | ImmAtomicOr => Update::Combine(Alu::Or),
        AtomicXor | ImmAtomicXor => Update::Combine(Alu::Xor),
        AtomicIadd | ImmAtomicIadd => Update::Combine(Alu::Iadd),
        AtomicImax | ImmAtomicImax => Update::Combine(Alu::Imax),
        AtomicImin | ImmAtomicImin => Update::Combine(Alu::Imin),
        AtomicUmax | ImmAtomicUmax => Update::Combine(Alu::Umax),
        AtomicUmin | ImmAtomicUmin => Update::Combine(Alu::Umin),
        AtomicCmpStore | ImmAtomicCmpExch => Update::ExchangeIfEqual(Row::ZERO),
        ImmAtomicExch => Update::Exchange,
        _ => return None,
    };
    Some((update, opcode as u32 >= ImmAtomicIadd as u32))
}

impl Builder<'_> {
    /// Returns whether the instruction is of this kind.
    pub fn lower_memory(&mut self, access: &PlainForm<'_>) -> Result<bool, Defect> {
        use Opcode::*;
        let operands = &access.operands[..];
        match (access.opcode, operands) {
            (Ld | LdUavTyped | LdRaw | LdStructured, [_, address @ .., resource]) => {
                let (memory, kind) = self.memory(resource, false)?;
                let (address, results) =
                    (self.address(access.opcode, kind, address)?, self.results(access, resource));
                self.emit_access(memory, kind, address, MemoryAction::Load(results));
                self.write_results(access, resource, results)?;
            }
            (StoreUavTyped | StoreRaw | StoreStructured, [resource, address @ .., values]) => {
                let ((memory, kind), words) =
                    (self.memory(resource, true)?, resource.mask.trailing_ones() as usize);
                require!(
                    words > 0 && resource.mask >> words == 0,
                    Operand { expected: "masked from x up, with no gap" }
                );
                let address = self.address(access.opcode, kind, address)?;
                let values = self.source(values, 0..words, ReadAs::Bits)?;
                self.emit_access(memory, kind, address, MemoryAction::Store { values, words });
            }
            (opcode, _) => {
                let Some((update, returns)) = atomic(opcode) else { return Ok(false) };
                self.lower_atomic(update, returns.then(|| operands[0]), &operands[usize::from(returns)..])?;
            }
        }
        Ok(true)
    }

    fn emit_access(&mut self, memory: Memory, kind: ResourceKind, address: [Row; 3], action: MemoryAction) {
        self.emit(Op::Memory(Box::new(MemoryOp { memory, kind, address, action })));
    }

    fn memory(&mut self, operand: &Operand, is_written: bool) -> Result<(Memory, ResourceKind), Defect> {
        if operand.register == Register::Shared {
            let arrays = &self.program.declarations.shared_arrays;
            let array = arrays[position_of(arrays, "groupshared array", operand.number()?)?].1;
            return Ok((Memory::Shared { first_byte: array.first_byte, bytes: array.bytes }, array.kind));
        }
        let is_allowed =
            operand.register == Register::Uav || operand.register == Register::View && !is_written;
        require!(is_allowed, Operand { expected: "memory that this instruction can reach" });
        let (resource, kind) = self.resource(operand)?;
        let is_texture_view = operand.register == Register::View
            && matches!(kind, ResourceKind::Typed(shape) if !shape.is_buffer);
        require!(!is_texture_view, Operand { expected: "a buffer or a UAV" });
        Ok((Memory::Bound(resource), kind))
    }

    fn address(
        &mut self,
        opcode: Opcode,
        kind: ResourceKind,
        operands: &[&Operand],
    ) -> Result<[Row; 3], Defect> {
        use Opcode::*;
        let mut scalar = |operand: usize| self.scalar(operands[operand], ReadAs::Integer);
        match (opcode, kind) {
            (LdRaw | StoreRaw, ResourceKind::Raw) => Ok([scalar(0)?, Row::ZERO, Row::ZERO]),
            (LdStructured | StoreStructured, ResourceKind::Structured { .. }) => {
                Ok([scalar(0)?, scalar(1)?, Row::ZERO])
            }
            (Ld | LdUavTyped | StoreUavTyped, ResourceKind::Typed(shape)) => {
                self.texel_address(operands[0], shape)
            }
            _ => Err(Defect::Operand { expected: "raw, structured or typed, as its instruction is" }),
        }
    }

    /// The operands are the memory, the address, perhaps a value to compare with, and the operand.
    fn lower_atomic(
        &mut self,
        mut update: Update,
        target: Option<&Operand>,
        operands: &[&Operand],
    ) -> Result<(), Defect> {
        let (memory, kind) = self.memory(operands[0], true)?;
        let address = match kind {
            ResourceKind::Typed(shape) => self.texel_address(operands[1], shape)?,
            _ => {
                let numbers = if kind == ResourceKind::Raw { 1 } else { 2 };
                let [first, second, ..] = self.source(operands[1], 0..numbers, ReadAs::Integer)?;
                [first, second, Row::ZERO]
            }
        };
        if let Update::ExchangeIfEqual(row) = &mut update {
            *row = self.scalar(operands[2], ReadAs::Integer)?;
        }
        let (operand, old) = (self.scalar(operands[operands.len() - 1], ReadAs::Integer)?, self.scratch());
        self.emit_access(memory, kind, address, MemoryAction::Atomic { update, operand, old });
        if let Some(target) = target {
            let destination = self.destination(target)?;
            self.write(target, destination, [old; 4], false);
        }
        Ok(())
    }
}
