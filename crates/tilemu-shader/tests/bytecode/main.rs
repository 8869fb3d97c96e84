//! What `Shader::new` reads from bytecode, and what it rejects.

#[path = "../opcodes/assembler.rs"]
mod assembler;

use tilemu_shader::{
    ComponentType, Defect, Shader, ShaderError, ShaderVersion, Signature, Stage, SystemValue,
};

use crate::assembler::{COMPUTE, PIXEL, VERTEX, assemble, container, program, signature, statements};

const CLAMPED: &[u8] = include_bytes!("shaders/clamped.dxbc");

fn create(version: u32, listing: &str) -> Result<Shader, ShaderError> {
    Shader::new(&assemble(version, listing, &[], &[]))
}

#[test]
fn a_compiled_shader_gives_its_stage_and_signatures() {
    let shader = Shader::new(CLAMPED).unwrap();
    assert_eq!(shader.stage(), Stage::Pixel);
    let inputs = shader.input_signature().elements().iter().map(|input| {
        (
            input.semantic.as_str(),
            input.semantic_index,
            input.register,
            input.mask,
            input.component_type,
            input.system_value,
        )
    });
    assert_eq!(
        Vec::from_iter(inputs),
        [
            ("TEXCOORD", 3, 0, 0b11, ComponentType::Float, None),
            ("FINEST", 0, 1, 0b1, ComponentType::Uint, None),
            ("SV_Position", 0, 2, 0b1111, ComponentType::Float, Some(SystemValue::Position)),
        ]
    );
    assert_eq!(shader.output_signature().find("sv_target", 0).map(|output| output.register), Some(0));
    assert_eq!(&Signature::of_inputs(CLAMPED).unwrap(), shader.input_signature());
}

#[test]
fn the_longer_signatures_of_minimum_precision_are_read() {
    let shader = Shader::new(include_bytes!("shaders/low_precision.dxbc")).unwrap();
    let id = shader.input_signature().find("SV_VertexID", 0).unwrap();
    assert_eq!((id.register, id.mask, id.system_value), (1, 1, Some(SystemValue::VertexId)));
    assert_eq!(shader.output_signature().elements()[0].system_value, Some(SystemValue::Position));
}

#[test]
fn a_blob_with_only_a_signature_gives_it_and_is_no_shader() {
    let blob = container(&[("ISGN", signature(&[("POSITION", 0), ("NORMAL", 0)]))]);
    assert_eq!(Signature::of_inputs(&blob).unwrap().find("Normal", 0).map(|input| input.register), Some(1));
    assert_eq!(Shader::new(&blob).unwrap_err(), ShaderError::MissingChunk { chunk: "program" });
    assert_eq!(
        Signature::of_inputs(&container(&[])),
        Err(ShaderError::MissingChunk { chunk: "input signature" })
    );
}

#[test]
fn a_clamp_or_a_status_needs_tier_2() {
    let reason = "instruction 1 (sample_cl_s) uses a LOD clamp or a mapping status, which need Tier 2";
    assert_eq!(Shader::new(CLAMPED).unwrap().tier2_reason(), Some(reason));
    assert_eq!(Shader::new(include_bytes!("shaders/lines.dxbc")).unwrap().tier2_reason(), None);
}

#[test]
fn a_label_belongs_to_every_clone() {
    let shader = Shader::new(CLAMPED).unwrap();
    shader.clone().set_label("terrain");
    assert_eq!(shader.label(), "terrain");
}

#[test]
fn what_does_not_run_is_named() {
    let cases = [
        (create(0x2_0040, "ret"), "geometry shaders"),
        (create(0x3_0050, "ret"), "hull shaders"),
        (create(0x4_0050, "ret"), "domain shaders"),
        (create(0x51, "ret"), "shader model 5.1"),
        (create(PIXEL, "dcl_temps 1; dadd r0, r0, r0"), "double-precision instructions"),
        (Shader::new(include_bytes!("shaders/doubles.dxbc")), "double-precision instructions"),
        (create(PIXEL, "fcall 0"), "shaders with class linkage"),
        (Shader::new(include_bytes!("shaders/classes.dxbc")), "shaders with class linkage"),
        (Shader::new(&container(&[("DXIL", vec![])])), "DXIL, the bytecode of shader model 6"),
    ];
    for (result, feature) in cases {
        assert_eq!(result.unwrap_err(), ShaderError::Unsupported { feature });
    }
    let version = ShaderVersion::of(&assemble(0x2_0041, "ret", &[], &[])).unwrap();
    assert_eq!((version.program_type, version.major, version.minor), (2, 4, 1));
}

#[test]
fn a_blob_that_is_cut_short_is_no_container() {
    for length in 0..CLAMPED.len() {
        assert!(matches!(Shader::new(&CLAMPED[..length]), Err(ShaderError::Container { .. })), "{length}");
    }
}

#[test]
fn a_change_to_any_byte_of_a_compiled_shader_is_rejected() {
    for at in 0..CLAMPED.len() {
        let mut bytecode = CLAMPED.to_vec();
        bytecode[at] ^= 0x10;
        let error = Shader::new(&bytecode).unwrap_err();
        assert!(matches!(error, ShaderError::Checksum | ShaderError::Container { .. }), "{at}: {error}");
    }
}

#[test]
fn the_compilers_checksum_is_accepted_with_one_last_block_or_two() {
    let files = ["bytecode", "pipeline"].into_iter().flat_map(|tests| {
        std::fs::read_dir(format!("{}/tests/{tests}/shaders", env!("CARGO_MANIFEST_DIR"))).unwrap()
    });
    let mut has_two = Vec::new();
    for path in files.map(|file| file.unwrap().path()).filter(|path| path.extension().unwrap() == "dxbc") {
        let bytecode = std::fs::read(&path).unwrap();
        assert_ne!(Shader::new(&bytecode).err(), Some(ShaderError::Checksum), "{path:?}");
        has_two.push((bytecode.len() - 20) % 64 >= 56);
    }
    assert!(has_two.contains(&true) && has_two.contains(&false));
}

#[test]
fn a_tool_may_leave_the_checksum_out() {
    for blank in [0, 1] {
        let mut bytecode = CLAMPED.to_vec();
        bytecode[4..20].fill(blank);
        assert_eq!(Shader::new(&bytecode).unwrap().stage(), Stage::Pixel);
    }
}

#[test]
fn a_shader_for_feature_level_9_is_read_as_model_4() {
    let bytecode = include_bytes!("shaders/level_9.dxbc");
    assert!(bytecode.windows(4).any(|tag| tag == b"Aon9"));
    assert_eq!(ShaderVersion::of(bytecode).unwrap().major, 4);
    assert_eq!(Shader::new(bytecode).unwrap().stage(), Stage::Pixel);
}

#[test]
fn a_rejection_gives_the_token_and_the_defect() {
    let error = create(PIXEL, "dcl_temps 1; mov r0, l(0); mov r1, r0").unwrap_err();
    assert_eq!(
        error,
        ShaderError::Malformed { token: 9, defect: Defect::Undeclared { what: "temp", index: 1 } }
    );
    assert_eq!(error.to_string(), "the shader is malformed at token 9: temp 1 is not declared");
}

#[test]
fn an_instruction_must_hold_its_operands() {
    for length in [0, 1, 4, 6] {
        let mut tokens = Vec::from_iter(statements("dcl_temps 1; mov r0, l(0)"));
        tokens[1][0] = tokens[1][0] & 0xff_ffff | length << 24;
        let error = Shader::new(&container(&[("SHEX", program(PIXEL, tokens))])).unwrap_err();
        assert_eq!(error, ShaderError::Malformed { token: 4, defect: Defect::Length }, "{length}");
    }
}

#[test]
fn malformed_programs_are_rejected_with_the_reason() {
    let too_deep = "loop;".repeat(65);
    let cases = [
        (0x30, "ret", "30 is not a known shader model"),
        (PIXEL, "cut", "9 is not a known opcode for this stage"),
        (PIXEL, "dcl_temps 4097", "the number of temps is 4097, and the limit is 4096"),
        (PIXEL, "dcl_temps 1; dcl_indexabletemp 0, 4096, 4", "the number of temps is 4097"),
        (PIXEL, "dcl_sampler s16", "the slot is 16, and the limit is 15"),
        (PIXEL, "dcl_resource_raw t1; dcl_resource_raw t1", "shader resource 1 is declared twice"),
        (PIXEL, "dcl_resource_structured t0, 6", "6 is not a known stride"),
        (PIXEL, "dcl_output o8", "the output register is 8, and the limit is 7"),
        (PIXEL, "dcl_tgsm_raw g0, 4", "this stage has no groupshared memory"),
        (PIXEL, "sync:1", "this stage has no barrier between threads"),
        (VERTEX, "discard_z l(0)", "this stage has no discard"),
        (VERTEX, "dcl_uav_raw u0", "this stage has no unordered access views"),
        (COMPUTE, "ret", "the thread group is missing or empty"),
        (COMPUTE, "dcl_thread_group 65536, 65536, 1", "the size of a thread group is 4294967296"),
        (COMPUTE, "dcl_tgsm_structured g0, 8, 4097", "groupshared memory is 32776, and the limit is 32768"),
        (PIXEL, "mov null, cb0[0]; dcl_temps 1; mov r0, cb2[0]", "constant buffer 0 is not declared"),
        (PIXEL, "mov l(0), l(0)", "an operand should be a register that can be written"),
        (PIXEL, "mov oDepth.x, l(0)", "output depth 0 is not declared"),
        (PIXEL, "dcl_resource_raw t0; store_raw t0.x, l(0), l(0)", "memory that this instruction can reach"),
        (PIXEL, "dcl_uav_raw u0; store_raw u0.xz, l(0), l(0)", "masked from x up"),
        (PIXEL, "dcl_uav_raw u0; store_structured u0.x, l(0), l(0), l(0)", "raw, structured or typed"),
        (PIXEL, "if_z l(0)", "a block has no end"),
        (PIXEL, "loop; endif", "the end of a block does not match its start"),
        (PIXEL, "if_z l(0); else; else; endif", "an else has no if"),
        (PIXEL, "switch l(0); case l(0); continue; endswitch", "outside any loop"),
        (PIXEL, "switch l(0); default; default; endswitch", "a switch has two defaults"),
        (PIXEL, &too_deep, "the nesting of blocks is 65, and the limit is 64"),
        (PIXEL, "call label3", "label 3 is not declared"),
        (
            PIXEL,
            "ret; label label0; call label1; ret; label label1; call label0; ret",
            "a subroutine calls itself",
        ),
    ];
    for (version, listing, words) in cases {
        let error = create(version, listing).expect_err(listing);
        assert!(
            matches!(error, ShaderError::Malformed { .. }) && error.to_string().contains(words),
            "{listing}: {error}"
        );
    }
}
