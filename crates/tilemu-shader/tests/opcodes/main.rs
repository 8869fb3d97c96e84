//! What each instruction does, and when its access is a fault. Section numbers are those of the D3D11.3
//! specification, from which the expected values come.

mod arithmetic;
mod assembler;
mod cases;
mod faults;
mod flow;
mod mutations;
mod resources;
mod rig;

use std::collections::BTreeSet;

use tilemu_shader::{Defect, Shader, ShaderError};

use crate::assembler::{PIXEL, container, program, statements};

/// Whether the decoder takes this number for an instruction or a declaration that it can run.
fn is_accepted(opcode: u32) -> bool {
    let bytecode = container(&[("SHEX", program(PIXEL, [vec![opcode | 1 << 24]]))]);
    match Shader::new(&bytecode) {
        Err(ShaderError::Unsupported { .. }) => false,
        Err(ShaderError::Malformed { defect: Defect::Unknown { value, .. }, .. }) => value != opcode,
        _ => true,
    }
}

#[test]
fn every_instruction_that_runs_has_a_case() {
    let tables = [
        arithmetic::FLOATS,
        arithmetic::MOVES_AND_CONVERSIONS,
        arithmetic::INTEGERS,
        flow::BLOCKS,
        flow::INDEXING,
        resources::TEXTURES,
        resources::BUFFERS,
        resources::STATUS_FORMS,
        resources::PIXELS,
        resources::MULTISAMPLED_PIXELS,
    ];
    let tokens = tables.into_iter().flatten().flat_map(|case| statements(case.0));
    let is_instruction = |opcode: &u32| !matches!(opcode, 53 | 88..=106 | 155..=162);
    let tested: BTreeSet<u32> = tokens.map(|tokens| tokens[0] & 0x7ff).filter(is_instruction).collect();
    let accepted: BTreeSet<u32> =
        (0..0x800).filter(is_instruction).filter(|&opcode| is_accepted(opcode)).collect();
    assert_eq!(tested, accepted);
}
