//! Finds the rows of an instruction's sources and destinations.

use super::builder::Builder;
use crate::{
    bytecode::{
        COVERAGE, DEPTH, Defect, Index, Instruction, Opcode, Operand, Register, ResourceKind, SlotKind,
        Stage, require,
    },
    executor::{
        alu::Alu,
        code::{Memory, MemoryAction, MemoryOp, Op, Results, SlotUse, Test},
        rows::{Row, RowArray},
    },
};

const CONSTANT: ResourceKind = ResourceKind::Structured { stride: 16 };

/// How an instruction reads a source, which decides what its modifiers mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ReadAs {
    /// Denormals become zero.
    Float,
    Integer,
    /// The bits are kept, unless there is a modifier, which takes them as a float.
    Bits,
}

/// An instruction that may be a status form, seen as the plain form.
pub(super) struct PlainForm<'a> {
    pub opcode: Opcode,
    /// Without the status. A clamp comes last.
    pub operands: Vec<&'a Operand>,
    pub status: Option<&'a Operand>,
}

impl<'a> PlainForm<'a> {
    pub fn new(instruction: &'a Instruction) -> Self {
        let (plain, mut operands) =
            (instruction.opcode.without_status(), Vec::from_iter(&instruction.operands));
        let status = plain.map(|_| operands.remove(1));
        Self { opcode: plain.unwrap_or(instruction.opcode), operands, status }
    }
}

/// Where a destination's components go.
#[derive(Clone, Copy)]
pub(super) enum Destination {
    Rows([Row; 4]),
    Indexed { array: RowArray, index: Row },
}

pub(super) fn position_of<T>(list: &[(u32, T)], what: &'static str, index: u32) -> Result<usize, Defect> {
    list.iter().position(|entry| entry.0 == index).ok_or(Defect::Undeclared { what, index })
}

fn declared(row: Row, blank: Row, what: &'static str) -> Result<Row, Defect> {
    if row == blank { Err(Defect::Undeclared { what, index: 0 }) } else { Ok(row) }
}

impl Builder<'_> {
    /// The rows of a source at the given positions, after its swizzle and modifiers. The others are zero.
    pub fn source(
        &mut self,
        operand: &Operand,
        positions: impl IntoIterator<Item = usize> + Clone,
        read_as: ReadAs,
    ) -> Result<[Row; 4], Defect> {
        let mut is_wanted = [false; 4];
        positions.clone().into_iter().for_each(|position| is_wanted[operand.swizzle[position]] = true);
        let mut components = self.components(operand, is_wanted)?;
        for component in (0..4).filter(|&component| is_wanted[component]) {
            components[component] = self.modify(components[component], operand, read_as);
        }
        let mut rows = [Row::ZERO; 4];
        positions.into_iter().for_each(|position| rows[position] = components[operand.swizzle[position]]);
        Ok(rows)
    }

    pub fn scalar(&mut self, operand: &Operand, read_as: ReadAs) -> Result<Row, Defect> {
        Ok(self.source(operand, [0], read_as)?[0])
    }

    /// The condition of a conditional instruction, which is its first operand.
    pub fn test(&mut self, instruction: &Instruction) -> Result<Test, Defect> {
        let row = self.scalar(&instruction.operands[0], ReadAs::Integer)?;
        Ok(Test { row, wants_nonzero: instruction.tests_nonzero() })
    }

    pub fn modify(&mut self, row: Row, operand: &Operand, read_as: ReadAs) -> Row {
        let alu = match (read_as, operand.is_negated, operand.is_absolute) {
            (ReadAs::Integer, true, _) => Alu::Ineg,
            (ReadAs::Integer, false, _) => return row,
            (_, true, true) => Alu::NegateAbsolute,
            (_, true, false) => Alu::Negate,
            (_, false, true) => Alu::Absolute,
            (ReadAs::Float, false, false) if !self.is_flushed(row) => Alu::Flush,
            (_, false, false) => return row,
        };
        self.compute(alu, &[row])
    }

    /// The value of an index, in a row that the instruction's own writes do not change.
    pub fn index(&mut self, index: &Index) -> Result<Row, Defect> {
        let base = self.literal(index.base);
        let Some(relative) = &index.relative else { return Ok(base) };
        let relative = self.scalar(relative, ReadAs::Integer)?;
        Ok(self.compute(Alu::Iadd, &[relative, base]))
    }

    /// For a register that is one of an array: the array, its index, and its name in an error.
    fn array_of<'o>(&self, operand: &'o Operand) -> Result<(RowArray, &'o Index, &'static str), Defect> {
        Ok(match operand.register {
            Register::Input => (self.inputs, &operand.indices[0], "input"),
            Register::Output => (self.outputs, &operand.indices[0], "output"),
            Register::IndexableTemp => {
                let (what, index) = ("indexable temp", operand.number()?);
                let array = self.indexable_temps.get(&index).ok_or(Defect::Undeclared { what, index })?;
                (*array, &operand.indices[1], "element")
            }
            _ => (self.temps, operand.number().map(|_| &operand.indices[0])?, "temp"),
        })
    }

    fn locate(&mut self, operand: &Operand) -> Result<Destination, Defect> {
        let (array, index, what) = self.array_of(operand)?;
        if index.relative.is_some() {
            return Ok(Destination::Indexed { array, index: self.index(index)? });
        }
        let first = array.get(index.base).ok_or(Defect::Undeclared { what, index: index.base })?;
        Ok(Destination::Rows([0, 1, 2, 3].map(|component| first.plus(component))))
    }

    /// The rows of the wanted components of a source, before its swizzle.
    fn components(&mut self, operand: &Operand, is_wanted: [bool; 4]) -> Result<[Row; 4], Defect> {
        let each = |builder: &mut Self, row: &dyn Fn(&mut Self, usize) -> Row| {
            [0, 1, 2, 3]
                .map(|component| if is_wanted[component] { row(builder, component) } else { Row::SINK })
        };
        let through = |builder: &mut Self, op: &dyn Fn(Row, usize) -> Op| {
            each(builder, &|builder, component| {
                let to = builder.scratch();
                builder.emit(op(to, component));
                to
            })
        };
        let [first_index, second_index] = &operand.indices;
        Ok(match operand.register {
            Register::Immediate(values) => {
                each(self, &|builder, component| builder.literal(values[component]))
            }
            Register::Temp | Register::IndexableTemp | Register::Input => match self.locate(operand)? {
                Destination::Rows(_) if operand.register == Register::Input => self.code.inputs
                    [first_index.base as usize]
                    .map(|row| if row == Row::SINK { Row::ZERO } else { row }),
                Destination::Rows(rows) => {
                    each(self, &|builder, component| builder.read_register(rows[component]))
                }
                Destination::Indexed { array, index } => {
                    if operand.register == Register::Input {
                        self.clear_undeclared_inputs();
                    }
                    through(self, &|to, component| Op::ReadIndexed {
                        to,
                        array: array.component(component),
                        index,
                    })
                }
            },
            Register::ImmediateConstants => {
                let index = self.index(first_index)?;
                through(self, &|to, component| Op::ReadImmediate { to, component, index })
            }
            Register::ConstantBuffer => {
                let (buffer, _) = self.resource(operand)?;
                if second_index.relative.is_none() {
                    return Ok(each(self, &|builder, component| {
                        builder.constant(buffer, second_index.base, component)
                    }));
                }
                let address = [self.index(second_index)?, Row::ZERO, Row::ZERO];
                let components = each(self, &|builder, _| builder.scratch());
                let action = MemoryAction::Load(Results { components, ..Results::NONE });
                self.emit(Op::Memory(Box::new(MemoryOp {
                    memory: Memory::Bound(buffer),
                    kind: CONSTANT,
                    address,
                    action,
                })));
                components
            }
            Register::InputCoverage => {
                [declared(self.code.inputs[COVERAGE as usize][0], Row::SINK, "input coverage")?; 4]
            }
            Register::CycleCounter => [Row::ZERO; 4],
            register => self.thread_components(register)?,
        })
    }

    fn thread_components(&mut self, register: Register) -> Result<[Row; 4], Defect> {
        let first = match register {
            Register::ThreadId => self.thread_id(|rows| &mut rows.in_dispatch),
            Register::GroupId => self.thread_id(|rows| &mut rows.group),
            Register::ThreadInGroup => self.thread_id(|rows| &mut rows.in_group),
            Register::IndexInGroup => self.thread_id(|rows| &mut rows.index_in_group),
            _ => return Err(Defect::Operand { expected: "a value that can be read" }),
        };
        require!(self.program.stage == Stage::Compute, WrongStage { what: "thread IDs" });
        Ok(if register == Register::IndexInGroup {
            [first; 4]
        } else {
            [first, first.plus(1), first.plus(2), Row::ZERO]
        })
    }

    /// The constant buffer, view or UAV that an operand names.
    pub fn resource(&mut self, operand: &Operand) -> Result<(SlotUse, ResourceKind), Defect> {
        let (declarations, slot) = (&self.program.declarations, operand.number()?);
        let (buffers, views) = (declarations.constant_buffers.len(), declarations.views.len());
        let (slot_kind, first_binding, list) = match operand.register {
            Register::View => (SlotKind::View, buffers, &declarations.views),
            Register::Uav => (SlotKind::Uav, buffers + views, &declarations.uavs),
            Register::ConstantBuffer => {
                let kind = SlotKind::ConstantBuffer;
                let binding = position_of(&declarations.constant_buffers, kind.name(), slot)?;
                return Ok((SlotUse { binding, site: self.add_site(kind, slot) }, CONSTANT));
            }
            _ => return Err(Defect::Operand { expected: "a resource" }),
        };
        let position = position_of(list, slot_kind.name(), slot)?;
        Ok((
            SlotUse { binding: first_binding + position, site: self.add_site(slot_kind, slot) },
            list[position].1,
        ))
    }

    pub fn destination(&mut self, operand: &Operand) -> Result<Destination, Defect> {
        let scalar = |register: u32, what| {
            let row = declared(self.code.outputs[register as usize][0], Row::ZERO, what)?;
            Ok(Destination::Rows([row, Row::SINK, Row::SINK, Row::SINK]))
        };
        match operand.register {
            Register::Null => Ok(Destination::Rows([Row::SINK; 4])),
            Register::Temp | Register::IndexableTemp | Register::Output => self.locate(operand),
            Register::Depth | Register::DepthGreaterEqual | Register::DepthLessEqual => {
                scalar(DEPTH, "output depth")
            }
            Register::OutputCoverage => scalar(COVERAGE, "output coverage"),
            _ => Err(Defect::Operand { expected: "a register that can be written" }),
        }
    }

    /// Moves values into the components in an operand's mask. They must not be in that register.
    pub fn write(&mut self, operand: &Operand, destination: Destination, values: [Row; 4], saturates: bool) {
        let alu = if saturates { Alu::Saturate } else { Alu::Mov };
        for component in operand.components() {
            let value = values[component];
            match destination {
                Destination::Rows(rows) => self.compute_into(rows[component], alu, &[value]),
                Destination::Indexed { array, index } => {
                    let from = if saturates { self.compute(alu, &[value]) } else { value };
                    self.emit(Op::WriteIndexed { array: array.component(component), index, from });
                    // Nobody knows which row has changed.
                    self.begin_block();
                }
            }
        }
    }

    /// Rows for what an access gives to its first operand through the resource's swizzle, and for its status.
    pub fn results(&mut self, access: &PlainForm<'_>, resource: &Operand) -> Results {
        let (mut results, has_status) = (Results::NONE, access.status.is_some_and(|status| status.mask != 0));
        // When only the status is wanted, the swizzle alone says which words it is about.
        let mask = if access.operands[0].mask == 0 && has_status { 0xf } else { access.operands[0].mask };
        for position in (0..4).filter(|position| mask >> position & 1 == 1) {
            if results.components[resource.swizzle[position]] == Row::SINK {
                results.components[resource.swizzle[position]] = self.scratch();
            }
        }
        if has_status {
            results.status = self.scratch();
        }
        results
    }

    pub fn write_results(
        &mut self,
        access: &PlainForm<'_>,
        resource: &Operand,
        results: Results,
    ) -> Result<(), Defect> {
        let destination = self.destination(access.operands[0])?;
        let status = access.status.map(|status| Ok((status, self.destination(status)?))).transpose()?;
        let values = resource.swizzle.map(|component| results.components[component]);
        self.write(access.operands[0], destination, values, self.instruction().saturates());
        if let Some((operand, destination)) = status {
            self.write(operand, destination, [results.status; 4], false);
        }
        Ok(())
    }
}
