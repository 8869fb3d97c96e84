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

/// What a shader was compiled for. It can be read from shaders that do not run here too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ShaderVersion {
    /// Its `D3D11_SHADER_VERSION_TYPE`: from 0, pixel, vertex, geometry, hull, domain and compute.
    pub program_type: u32,
    /// The first number of its shader model.
    pub major: u32,
    /// The second.
    pub minor: u32,
}

impl ShaderVersion {
    /// Reads the version, and checks nothing after it.
    ///
    /// # Errors
    /// The container is malformed, or holds no program of shader model 4 or 5.
    pub fn of(bytecode: &[u8]) -> Result<Self, ShaderError> {
        Self::in_chunk(program_chunk(&Container::new(bytecode)?)?)
    }

    fn in_chunk(chunk: &[u8]) -> Result<Self, ShaderError> {
        let token = word_at(chunk, 0).ok_or(Defect::Length.at(0))?;
        Ok(Self { program_type: bits(token, 16, 16), major: bits(token, 4, 4), minor: bits(token, 0, 4) })
    }
}

fn program_chunk<'a>(container: &Container<'a>) -> Result<&'a [u8], ShaderError> {
    match container.chunk(b"SHEX").or_else(|| container.chunk(b"SHDR")) {
        Some(chunk) => Ok(chunk),
        None if container.chunk(b"DXIL").is_some() => unsupported("DXIL, the bytecode of shader model 6"),
        None => Err(ShaderError::MissingChunk { chunk: "program" }),
    }
}

fn unsupported<T>(feature: &'static str) -> Result<T, ShaderError> {
    Err(ShaderError::Unsupported { feature })
}

fn stage_of(version: ShaderVersion) -> Result<Stage, ShaderError> {
    match (version.major, version.minor) {
        (4, 0 | 1) | (5, 0) => {}
        (5, 1) => return unsupported("shader model 5.1"),
        (major, minor) => {
            return Err(Defect::Unknown { what: "shader model", value: 10 * major + minor }.at(0));
        }
    }
    match version.program_type {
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
        (0x08, "more than 8 unordered access views"),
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
        let chunk = program_chunk(container)?;
        let words = size_at(chunk, 4).and_then(|length| chunk.as_chunks().0.get(..length));
        let words = words.filter(|words| words.len() >= 2).ok_or(Defect::Length.at(0))?;
        Defect::check_limit("the number of tokens", words.len() as u64, MAX_TOKENS)
            .map_err(|defect| defect.at(0))?;
        let tokens: Vec<u32> = words.iter().copied().map(u32::from_le_bytes).collect();

        let stage = stage_of(ShaderVersion::in_chunk(chunk)?)?;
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
