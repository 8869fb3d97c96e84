//! One decoded instruction.

use super::{
    error::Defect,
    opcode::Opcode,
    operand::{Operand, Tokens, bits},
};

#[derive(Clone, Debug)]
pub(crate) struct Instruction {
    pub opcode: Opcode,
    /// Where it starts, in tokens from the program's version.
    pub position: usize,
    /// As many as the opcode takes, destinations first.
    pub operands: Vec<Operand>,
    /// The texels to add to an address.
    pub texel_offset: [i32; 3],
    first_token: u32,
}

impl Instruction {
    pub(super) fn read(opcode: Opcode, position: usize, mut tokens: Tokens<'_>) -> Result<Self, Defect> {
        let (first_token, mut texel_offset) = (tokens.take()?, [0; 3]);
        tokens.extensions(first_token, |extension| {
            if bits(extension, 0, 6) == 1 {
                texel_offset = [9, 13, 17].map(|first| (bits(extension, first, 4) as i32) << 28 >> 28);
            }
        })?;
        // The compiler pads some instructions, so tokens may be left over.
        let operands =
            (0..opcode.operands()).map(|_| Operand::read(&mut tokens)).collect::<Result<_, _>>()?;
        Ok(Self { opcode, position, operands, texel_offset, first_token })
    }

    pub fn saturates(&self) -> bool {
        bits(self.first_token, 13, 1) == 1
    }

    /// Whether a conditional instruction acts on a value that is not zero, rather than on zero.
    pub fn tests_nonzero(&self) -> bool {
        bits(self.first_token, 18, 1) == 1
    }

    /// The variant of `resinfo` or `sample_info`, which picks the type of the result.
    pub fn result_type(&self) -> u32 {
        bits(self.first_token, 11, 2)
    }

    /// Whether a `sync` waits for the other threads of the group.
    pub fn waits_for_threads(&self) -> bool {
        bits(self.first_token, 11, 1) == 1
    }
}
