//! Lowers the instructions that compute on registers alone.

use super::{
    builder::Builder,
    operands::{Destination, ReadAs},
};
use crate::{
    bytecode::{Defect, Instruction, Opcode, Operand, Register, require},
    executor::{
        alu::Alu,
        code::{Derivative, EvaluateAt, Op},
        rows::Row,
    },
};

/// Maps opcodes to the ops of the same name.
macro_rules! same_name {
    ($opcode:expr, $($read_as:ident: $($name:ident)|*,)*) => {
        match $opcode {
            $($(Opcode::$name => Some((Alu::$name, ReadAs::$read_as)),)*)*
            _ => None,
        }
    };
}

/// The op of an instruction that makes each component of one destination from the same component of its sources.
fn component_wise(opcode: Opcode) -> Option<(Alu, ReadAs)> {
    match opcode {
        Opcode::Umad => Some((Alu::Imad, ReadAs::Integer)),
        // A status is already true or false.
        Opcode::CheckAccessFullyMapped => Some((Alu::Mov, ReadAs::Integer)),
        _ => same_name! {
            opcode,
            Bits: Mov | Movc | F16tof32,
            Float: Add | Mul | Mad | Div | Min | Max | Rcp | Sqrt | Rsq | Exp | Log | Frc | RoundNe | RoundNi
                | RoundPi | RoundZ | Eq | Ne | Lt | Ge,
            // A denormal gives zero by itself.
            Bits: Ftoi | Ftou | F32tof16,
            Integer: Ieq | Ine | Ilt | Ige | Ult | Uge | Itof | Utof | Iadd | Ineg | Imad | Imin | Imax | Umin | Umax
                | Msad | And | Or | Xor | Not | Ishl | Ishr | Ushr | Ubfe | Ibfe | Bfi | Bfrev | Countbits
                | FirstbitHi | FirstbitLo | FirstbitShi,
        },
    }
}

/// The same for two destinations.
fn paired(opcode: Opcode) -> Option<([Alu; 2], ReadAs)> {
    Some(match opcode {
        Opcode::Sincos => ([Alu::Sin, Alu::Cos], ReadAs::Float),
        Opcode::Imul => ([Alu::ImulHigh, Alu::Imul], ReadAs::Integer),
        Opcode::Umul => ([Alu::UmulHigh, Alu::Imul], ReadAs::Integer),
        Opcode::Udiv => ([Alu::Udiv, Alu::Urem], ReadAs::Integer),
        Opcode::Uaddc => ([Alu::Iadd, Alu::Carry], ReadAs::Integer),
        Opcode::Usubb => ([Alu::Isub, Alu::Borrow], ReadAs::Integer),
        Opcode::Swapc => ([Alu::Movc, Alu::Movc], ReadAs::Bits),
        _ => return None,
    })
}

fn derivative(opcode: Opcode) -> Option<Derivative> {
    let (axis, is_fine) = match opcode {
        Opcode::DerivRtx | Opcode::DerivRtxCoarse => (0, false),
        Opcode::DerivRty | Opcode::DerivRtyCoarse => (1, false),
        Opcode::DerivRtxFine => (0, true),
        Opcode::DerivRtyFine => (1, true),
        _ => return None,
    };
    Some(Derivative { axis, is_fine })
}

/// For each component of a destination, the rows of its sources.
type Sources = [[Row; 4]; 4];

impl Builder<'_> {
    /// Returns whether the instruction is of this kind.
    pub fn lower_arithmetic(&mut self, instruction: &Instruction) -> Result<bool, Defect> {
        let (opcode, operands) = (instruction.opcode, &instruction.operands[..]);
        let Some((first, rest)) = operands.split_first() else { return Ok(false) };
        if let Some((alu, read_as)) = component_wise(opcode) {
            self.lower_component_wise(alu, read_as, first, rest)?;
        } else if let Some((alus, read_as)) = paired(opcode) {
            self.lower_paired(alus, read_as, operands)?;
        } else if let Some(derivative) = derivative(opcode) {
            let mut rows = self.source(&rest[0], first.components(), ReadAs::Float)?;
            first
                .components()
                .for_each(|component| rows[component] = self.derive(derivative, rows[component]));
            self.write_first_operand(rows)?;
        } else {
            match opcode {
                Opcode::Dp2 => self.lower_dot_product(2, rest)?,
                Opcode::Dp3 => self.lower_dot_product(3, rest)?,
                Opcode::Dp4 => self.lower_dot_product(4, rest)?,
                Opcode::EvalCentroid | Opcode::EvalSampleIndex | Opcode::EvalSnapped => {
                    self.lower_evaluate(opcode, first, rest)?
                }
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    pub fn derive(&mut self, derivative: Derivative, from: Row) -> Row {
        let to = self.scratch();
        self.emit(Op::Derive { derivative, to, from });
        to
    }

    fn write_first_operand(&mut self, values: [Row; 4]) -> Result<(), Defect> {
        let instruction = self.instruction();
        let destination = self.destination(&instruction.operands[0])?;
        self.write(&instruction.operands[0], destination, values, instruction.saturates());
        Ok(())
    }

    fn sources(
        &mut self,
        target: &Operand,
        operands: &[Operand],
        read_as: ReadAs,
    ) -> Result<Sources, Defect> {
        let mut sources = [[Row::ZERO; 4]; 4];
        for (place, operand) in operands.iter().enumerate() {
            let rows = self.source(operand, target.components(), read_as)?;
            (0..4).for_each(|component| sources[component][place] = rows[component]);
        }
        Ok(sources)
    }

    fn compute_components(&mut self, alu: Alu, target: &Operand, sources: &Sources) -> [Row; 4] {
        let mut values = [Row::ZERO; 4];
        target.components().for_each(|component| values[component] = self.compute(alu, &sources[component]));
        values
    }

    fn lower_component_wise(
        &mut self,
        alu: Alu,
        read_as: ReadAs,
        target: &Operand,
        operands: &[Operand],
    ) -> Result<(), Defect> {
        // Bytecode has no subtraction, and negating first would be an op of its own.
        if let (Alu::Add, [a, b]) = (alu, operands)
            && a.is_negated != b.is_negated
        {
            let (kept, negated) = if a.is_negated { (b, a) } else { (a, b) };
            let operands = [kept.clone(), Operand { is_negated: false, ..negated.clone() }];
            return self.lower_component_wise(Alu::Subtract, read_as, target, &operands);
        }
        let (sources, saturates) = (self.sources(target, operands, read_as)?, self.instruction().saturates());
        let destination = self.destination(target)?;
        // The ops write the register itself, unless one would spoil the source of a later one.
        let spoils = |rows: [Row; 4], written: usize| {
            target.components().any(|later| later > written && sources[later].contains(&rows[written]))
        };
        match destination {
            Destination::Rows(rows)
                if !saturates && !target.components().any(|written| spoils(rows, written)) =>
            {
                target
                    .components()
                    .for_each(|component| self.compute_into(rows[component], alu, &sources[component]));
            }
            _ => {
                let values = self.compute_components(alu, target, &sources);
                self.write(target, destination, values, saturates);
            }
        }
        Ok(())
    }

    fn lower_paired(&mut self, alus: [Alu; 2], read_as: ReadAs, operands: &[Operand]) -> Result<(), Defect> {
        let (targets, operands) = operands.split_at(2);
        let mut writes = Vec::new();
        for (alu, target) in alus.into_iter().zip(targets) {
            let mut sources = self.sources(target, operands, read_as)?;
            // The first destination of `swapc` takes the side that the second does not.
            if alu == Alu::Movc && writes.is_empty() {
                sources.iter_mut().for_each(|sources| sources.swap(1, 2));
            }
            writes.push((target, self.destination(target)?, self.compute_components(alu, target, &sources)));
        }
        for (target, destination, values) in writes {
            self.write(target, destination, values, self.instruction().saturates());
        }
        Ok(())
    }

    fn lower_dot_product(&mut self, length: usize, operands: &[Operand]) -> Result<(), Defect> {
        let a = self.source(&operands[0], 0..length, ReadAs::Float)?;
        let b = self.source(&operands[1], 0..length, ReadAs::Float)?;
        let first = self.compute(Alu::Mul, &[a[0], b[0]]);
        let sum = (1..length).fold(first, |sum, axis| self.compute(Alu::Mad, &[a[axis], b[axis], sum]));
        self.write_first_operand([sum; 4])
    }

    fn lower_evaluate(
        &mut self,
        opcode: Opcode,
        target: &Operand,
        operands: &[Operand],
    ) -> Result<(), Defect> {
        let input = &operands[0];
        require!(input.register == Register::Input, Operand { expected: "an input" });
        let register = self.index(&input.indices[0])?;
        let at = match opcode {
            Opcode::EvalCentroid => EvaluateAt::Centroid,
            Opcode::EvalSampleIndex => EvaluateAt::Sample(self.scalar(&operands[1], ReadAs::Integer)?),
            _ => {
                let [x, y, ..] = self.source(&operands[1], 0..2, ReadAs::Integer)?;
                EvaluateAt::Offset([x, y])
            }
        };
        let mut values = [Row::ZERO; 4];
        for position in target.components() {
            let to = self.scratch();
            self.emit(Op::Evaluate { to, register, component: input.swizzle[position], at });
            values[position] = self.modify(to, input, ReadAs::Bits);
        }
        self.write_first_operand(values)
    }
}
