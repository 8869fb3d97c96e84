//! Reads declarations, and holds them to Direct3D's limits.

use super::{
    declarations::{Declarations, DepthOutput, Input, Interpolation, Output, SharedArray},
    error::{Defect, require},
    operand::{Operand, Register, Tokens, bits},
    signature::{REGISTERS, SystemValue},
    slots::{ResourceKind, Shape, SlotKind},
    stage::Stage,
};

const MAX_TEMPS: u64 = 4096;
const MAX_CONSTANTS: u64 = 4096;
const MAX_STRIDE: u64 = 2048;
const MAX_SHARED_BYTES: u64 = 32 << 10;
const MAX_THREADS: u64 = 1024;
const MAX_THREADS_DEEP: u64 = 64;
const TARGETS: u32 = 8;

fn add_once<T>(list: &mut Vec<(u32, T)>, what: &'static str, index: u32, entry: T) -> Result<(), Defect> {
    require!(list.iter().all(|known| known.0 != index), Redeclared { what, index });
    list.push((index, entry));
    Ok(())
}

fn add_slot<T>(list: &mut Vec<(u32, T)>, kind: SlotKind, operand: &Operand, entry: T) -> Result<(), Defect> {
    let register =
        [Register::ConstantBuffer, Register::View, Register::Sampler, Register::Uav][kind as usize];
    require!(operand.register == register, Operand { expected: "the kind of slot that is declared" });
    Defect::check_limit("the slot", operand.number()?.into(), kind.last_slot())?;
    add_once(list, kind.name(), operand.number()?, entry)
}

fn structured(stride: u32, limit: u64) -> Result<ResourceKind, Defect> {
    require!(stride > 0 && stride.is_multiple_of(4), Unknown { what: "stride", value: stride });
    Defect::check_limit("the stride", stride.into(), limit)?;
    Ok(ResourceKind::Structured { stride })
}

fn system_value(tokens: &mut Tokens<'_>) -> Result<SystemValue, Defect> {
    let value = bits(tokens.take()?, 0, 16);
    SystemValue::from_number(value).ok_or(Defect::Unknown { what: "system value", value })
}

fn interpolation(token: u32) -> Result<Interpolation, Defect> {
    Ok(match bits(token, 11, 4) {
        0 | 1 => Interpolation::Constant,
        2 => Interpolation::Linear,
        3 => Interpolation::LinearCentroid,
        4 => Interpolation::NoPerspective,
        5 => Interpolation::NoPerspectiveCentroid,
        6 => Interpolation::LinearSample,
        7 => Interpolation::NoPerspectiveSample,
        value => return Err(Defect::Unknown { what: "interpolation mode", value }),
    })
}

/// The opcodes of declarations.
mod number {
    pub const VIEW: u32 = 88;
    pub const CONSTANT_BUFFER: u32 = 89;
    pub const SAMPLER: u32 = 90;
    pub const INDEX_RANGE: u32 = 91;
    pub const INPUT: u32 = 95;
    pub const PIXEL_INPUT: u32 = 98;
    pub const LAST_INPUT: u32 = 100;
    pub const OUTPUT: u32 = 101;
    pub const LAST_OUTPUT: u32 = 103;
    pub const TEMPS: u32 = 104;
    pub const INDEXABLE_TEMP: u32 = 105;
    pub const GLOBAL_FLAGS: u32 = 106;
    pub const THREAD_GROUP: u32 = 155;
    pub const TYPED_UAV: u32 = 156;
    pub const RAW_UAV: u32 = 157;
    pub const STRUCTURED_UAV: u32 = 158;
    pub const RAW_SHARED: u32 = 159;
    pub const STRUCTURED_SHARED: u32 = 160;
    pub const RAW_VIEW: u32 = 161;
    pub const STRUCTURED_VIEW: u32 = 162;
}

impl Declarations {
    /// Adds one declaration.
    pub(super) fn read(&mut self, stage: Stage, mut tokens: Tokens<'_>) -> Result<(), Defect> {
        use number::*;
        let (token, tokens) = (tokens.take()?, &mut tokens);
        tokens.extensions(token, drop)?;
        let opcode = bits(token, 0, 11);
        match opcode {
            INPUT..=LAST_INPUT => {
                let operand = Operand::read(tokens)?;
                let is_plain = matches!(opcode, INPUT | PIXEL_INPUT);
                let system_value = (!is_plain).then(|| system_value(tokens)).transpose()?;
                self.add_input(stage, &operand, interpolation(token)?, system_value)
            }
            OUTPUT..=LAST_OUTPUT => {
                let operand = Operand::read(tokens)?;
                self.add_output(
                    stage,
                    &operand,
                    (opcode != OUTPUT).then(|| system_value(tokens)).transpose()?,
                )
            }
            CONSTANT_BUFFER => {
                let operand = Operand::read(tokens)?;
                let constants = operand.indices[1].base;
                Defect::check_limit("the size of a constant buffer", constants.into(), MAX_CONSTANTS)?;
                add_slot(&mut self.constant_buffers, SlotKind::ConstantBuffer, &operand, constants)
            }
            SAMPLER => {
                let compares = bits(token, 11, 4) == 1;
                add_slot(&mut self.samplers, SlotKind::Sampler, &Operand::read(tokens)?, compares)
            }
            VIEW | RAW_VIEW | STRUCTURED_VIEW | TYPED_UAV..=STRUCTURED_UAV => {
                let operand = Operand::read(tokens)?;
                let kind = match opcode {
                    VIEW | TYPED_UAV => {
                        ResourceKind::Typed(Shape::from_numbers(bits(token, 11, 5), tokens.take()?)?)
                    }
                    RAW_VIEW | RAW_UAV => ResourceKind::Raw,
                    _ => structured(tokens.take()?, MAX_STRIDE)?,
                };
                if !(TYPED_UAV..=STRUCTURED_UAV).contains(&opcode) {
                    return add_slot(&mut self.views, SlotKind::View, &operand, kind);
                }
                require!(stage != Stage::Vertex, WrongStage { what: "unordered access views" });
                let is_layered =
                    matches!(kind, ResourceKind::Typed(shape) if shape.is_cube || shape.is_multisampled);
                require!(!is_layered, Operand { expected: "a UAV that is not a cube or multisampled" });
                add_slot(&mut self.uavs, SlotKind::Uav, &operand, kind)
            }
            RAW_SHARED | STRUCTURED_SHARED => {
                require!(stage == Stage::Compute, WrongStage { what: "groupshared memory" });
                let (operand, size) = (Operand::read(tokens)?, tokens.take()?);
                match opcode {
                    RAW_SHARED => self.add_shared(&operand, ResourceKind::Raw, size.into()),
                    _ => {
                        let bytes = u64::from(size) * u64::from(tokens.take()?);
                        self.add_shared(&operand, structured(size, MAX_SHARED_BYTES)?, bytes)
                    }
                }
            }
            TEMPS => {
                self.temps = tokens.take()?;
                self.check_temps()
            }
            INDEXABLE_TEMP => {
                let (index, registers) = (tokens.take()?, tokens.take()?);
                require!(registers > 0, Structure { problem: "an indexable temp is empty" });
                add_once(&mut self.indexable_temps, "indexable temp", index, registers)?;
                self.check_temps()
            }
            THREAD_GROUP => {
                require!(stage == Stage::Compute, WrongStage { what: "thread group" });
                self.thread_group = [tokens.take()?, tokens.take()?, tokens.take()?];
                let [x, y, z] = self.thread_group.map(u64::from);
                Defect::check_limit("the depth of a thread group", z, MAX_THREADS_DEEP)?;
                Defect::check_limit("the size of a thread group", (x * y).saturating_mul(z), MAX_THREADS)
            }
            GLOBAL_FLAGS => {
                self.early_depth = bits(token, 13, 1) == 1;
                Ok(())
            }
            // Any input or output may be indexed, so the range adds nothing.
            INDEX_RANGE => Ok(()),
            value => Err(Defect::Unknown { what: "opcode for this stage", value }),
        }
    }

    pub(super) fn set_immediate_constants(&mut self, words: &[u32]) -> Result<(), Defect> {
        let (constants, rest) = words.as_chunks();
        require!(rest.is_empty(), Length);
        Defect::check_limit("the number of immediate constants", constants.len() as u64, MAX_CONSTANTS)?;
        self.immediate_constants = constants.to_vec();
        Ok(())
    }

    fn check_temps(&self) -> Result<(), Defect> {
        let indexable: u64 = self.indexable_temps.iter().map(|array| u64::from(array.1)).sum();
        Defect::check_limit("the number of temps", indexable + u64::from(self.temps), MAX_TEMPS)
    }

    fn add_shared(&mut self, operand: &Operand, kind: ResourceKind, bytes: u64) -> Result<(), Defect> {
        require!(operand.register == Register::Shared, Operand { expected: "groupshared memory" });
        require!(
            bytes > 0 && bytes.is_multiple_of(4),
            Structure { problem: "groupshared memory is not whole words" }
        );
        let first_byte = self.shared_bytes;
        Defect::check_limit("groupshared memory", bytes + u64::from(first_byte), MAX_SHARED_BYTES)?;
        self.shared_bytes += bytes as u32;
        let array = SharedArray { kind, first_byte, bytes: bytes as u32 };
        add_once(&mut self.shared_arrays, "groupshared array", operand.number()?, array)
    }

    fn add_input(
        &mut self,
        stage: Stage,
        operand: &Operand,
        interpolation: Interpolation,
        system_value: Option<SystemValue>,
    ) -> Result<(), Defect> {
        use Register::{CycleCounter, GroupId, IndexInGroup, InputCoverage, ThreadId, ThreadInGroup};
        match (operand.register, stage) {
            (Register::Input, Stage::Vertex | Stage::Pixel) => {
                let (register, mask) = (operand.number()?, operand.mask);
                Defect::check_limit("the input register", register.into(), (REGISTERS - 1).into())?;
                let is_new =
                    self.inputs.iter().all(|known| known.register != register || known.mask & mask == 0);
                require!(is_new && mask != 0, Redeclared { what: "input", index: register });
                self.per_sample |= system_value == Some(SystemValue::SampleIndex)
                    || matches!(
                        interpolation,
                        Interpolation::LinearSample | Interpolation::NoPerspectiveSample
                    );
                self.inputs.push(Input { register, mask, interpolation, system_value });
            }
            (InputCoverage, Stage::Pixel) => self.reads_coverage = true,
            (ThreadId | GroupId | ThreadInGroup | IndexInGroup, Stage::Compute) | (CycleCounter, _) => {}
            _ => return Err(Defect::WrongStage { what: "such input" }),
        }
        Ok(())
    }

    fn add_output(
        &mut self,
        stage: Stage,
        operand: &Operand,
        system_value: Option<SystemValue>,
    ) -> Result<(), Defect> {
        match (operand.register, stage) {
            (Register::Output, Stage::Vertex | Stage::Pixel) => {
                let (register, mask) = (operand.number()?, operand.mask);
                let registers = if stage == Stage::Pixel { TARGETS } else { REGISTERS };
                Defect::check_limit("the output register", register.into(), (registers - 1).into())?;
                let is_new =
                    self.outputs.iter().all(|known| known.register != register || known.mask & mask == 0);
                require!(is_new && mask != 0, Redeclared { what: "output", index: register });
                self.outputs.push(Output { register, mask, system_value });
            }
            (Register::Depth, Stage::Pixel) => self.depth_output = Some(DepthOutput::Any),
            (Register::DepthGreaterEqual, Stage::Pixel) => {
                self.depth_output = Some(DepthOutput::GreaterEqual)
            }
            (Register::DepthLessEqual, Stage::Pixel) => self.depth_output = Some(DepthOutput::LessEqual),
            (Register::OutputCoverage, Stage::Pixel) => self.writes_coverage = true,
            _ => return Err(Defect::WrongStage { what: "such output" }),
        }
        Ok(())
    }
}
