//! Turns a program's instructions into ops, and checks each operand on the way.

mod arithmetic;
mod builder;
mod flow;
mod memory;
mod operands;
mod textures;

use self::{builder::Builder, flow::Flow, operands::PlainForm};
use super::code::Code;
use crate::bytecode::{Defect, Instruction, Program, ShaderError};

pub(super) fn lower(program: &Program) -> Result<Code, ShaderError> {
    let (mut builder, mut flow) = (Builder::new(program), Flow::default());
    for (index, instruction) in program.instructions.iter().enumerate() {
        builder.begin_instruction(index);
        lower_instruction(&mut builder, &mut flow, instruction, &program.instructions[index + 1..])
            .and_then(|()| builder.check_size())
            .map_err(|defect| defect.at(instruction.position))?;
    }
    let end = program.instructions.last().map_or(0, |instruction| instruction.position);
    flow.finish(&mut builder).map_err(|defect| defect.at(end))?;
    Ok(builder.finish())
}

fn lower_instruction(
    builder: &mut Builder<'_>,
    flow: &mut Flow,
    instruction: &Instruction,
    later: &[Instruction],
) -> Result<(), Defect> {
    let is_lowered = flow.lower(builder, instruction, later)?
        || builder.lower_arithmetic(instruction)?
        || builder.lower_texture(&PlainForm::new(instruction))?
        || builder.lower_memory(&PlainForm::new(instruction))?;
    if is_lowered {
        Ok(())
    } else {
        Err(Defect::Unknown { what: "opcode", value: instruction.opcode as u32 })
    }
}
