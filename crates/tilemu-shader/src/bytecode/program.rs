//! The chunk that holds a shader's tokens: a version, a length, declarations and instructions.

use super::{
    container::{Container, size_at, word_at},
    declarations::Declarations,
    error::{Defect, ShaderError, require},
    instruction::Instruction,
    opcode::{CLASS_LINKAGE, DOUBLES, Opcode},
    operand::{Tokens, bits},
    stage::Stage,
};

/// Bounds the time and memory that a shader can take to create.
const MAX_TOKENS: u64 = 1 << 22;
/// A block of data, whose length is in its second token.
const CUSTOM_DATA: u32 = 53;
/// The class of custom data that is the immediate constant buffer.
const IMMEDIATE_CONSTANTS: u32 = 3;

#[derive(Debug)]
pub(crate) struct Program {
    pub stage: Stage,
    pub declarations: Declarations,
    pub instructions: Vec<Instruction>,
}

fn unsupported<T>(feature: &'static str) -> Result<T, ShaderError> {
    Err(ShaderError::Unsupported { feature })
}

fn stage_of(version: u32) -> Result<Stage, ShaderError> {
    match (bits(version, 4, 4), bits(version, 0, 4)) {
        (4, 0 | 1) | (5, 0) => {}
        (5, 1) => return unsupported("shader model 5.1"),
        _ => return Err(Defect::Unknown { what: "shader model", value: bits(version, 0, 8) }.at(0)),
    }
    match bits(version, 16, 16) {
        0 => Ok(Stage::Pixel),
        1 => Ok(Stage::Vertex),
        2 => unsupported("geometry shaders"),
        3 => unsupported("hull shaders"),
        4 => unsupported("domain shaders"),
        5 => Ok(Stage::Compute),
        value => Err(Defect::Unknown { what: "stage", value }.at(0)),
    }
}

/// The optional features that the compiler lists in a chunk of their own.
fn check_features(container: &Container<'_>) -> Result<(), ShaderError> {
    let flags = container.chunk(b"SFI0").and_then(|chunk| word_at(chunk, 0)).unwrap_or(0);
    let features = [
        (0x21, DOUBLES),
        (0x04, "unordered access views in a vertex shader"),
        (0x200, "pixel shaders that set the stencil reference"),
        (0x400, "inner coverage"),
        (0x1000, "rasterizer ordered views"),
        (0x2000, "vertex shaders that choose a viewport or a target's slice"),
    ];
    match features.into_iter().find(|(bits, _)| flags & bits != 0) {
        Some((_, feature)) => unsupported(feature),
        None if container.chunk(b"IFCE").is_some() => unsupported(CLASS_LINKAGE),
        None => Ok(()),
    }
}

impl Program {
    pub fn read(container: &Container<'_>) -> Result<Self, ShaderError> {
        let Some(chunk) = container.chunk(b"SHEX").or_else(|| container.chunk(b"SHDR")) else {
            return match container.chunk(b"DXIL") {
                Some(_) => unsupported("DXIL, the bytecode of shader model 6"),
                None => Err(ShaderError::MissingChunk { chunk: "program" }),
            };
        };
        let words = size_at(chunk, 4).and_then(|length| chunk.as_chunks().0.get(..length));
        let words = words.filter(|words| words.len() >= 2).ok_or(Defect::Length.at(0))?;
        Defect::check_limit("the number of tokens", words.len() as u64, MAX_TOKENS)
            .map_err(|defect| defect.at(0))?;
        let tokens: Vec<u32> = words.iter().copied().map(u32::from_le_bytes).collect();

        let stage = stage_of(tokens[0])?;
        check_features(container)?;
        let mut program = Self { stage, declarations: Declarations::default(), instructions: Vec::new() };
        let mut position = 2;
        while let Some(&token) = tokens.get(position) {
            if let Some(feature) = Opcode::unsupported_feature(bits(token, 0, 11)) {
                return unsupported(feature);
            }
            position += program.add(position, &tokens[position..]).map_err(|defect| defect.at(position))?;
        }
        if stage == Stage::Compute && program.declarations.thread_group.contains(&0) {
            return Err(Defect::Structure { problem: "the thread group is missing or empty" }.at(0));
        }
        Ok(program)
    }

    /// Adds what `rest` starts with, and returns its length.
    fn add(&mut self, position: usize, rest: &[u32]) -> Result<usize, Defect> {
        let number = bits(rest[0], 0, 11);
        let length = if number == CUSTOM_DATA { rest.get(1).copied() } else { Some(bits(rest[0], 24, 7)) };
        let tokens = length.and_then(|length| rest.get(..length as usize)).ok_or(Defect::Length)?;
        if number == CUSTOM_DATA {
            let data = tokens.get(2..).ok_or(Defect::Length)?;
            if rest[0] >> 11 == IMMEDIATE_CONSTANTS {
                self.declarations.set_immediate_constants(data)?;
            }
        } else if let Some(opcode) = Opcode::from_number(number) {
            require!(opcode.runs_in(self.stage), WrongStage { what: opcode.name() });
            self.declarations.discards |= opcode == Opcode::Discard;
            self.instructions.push(Instruction::read(opcode, position, Tokens(tokens))?);
        } else {
            self.declarations.read(self.stage, Tokens(tokens))?;
        }
        Ok(tokens.len())
    }
}
