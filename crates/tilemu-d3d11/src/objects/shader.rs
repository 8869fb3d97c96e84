//! Shaders of the six stages.

use tilemu::Tier;
use tilemu_d3d11_bindings::*;
use tilemu_shader::{ShaderError, ShaderVersion};

use super::numbers::require;
use crate::{
    com::{Class, Face, Handle, Object, Owner, faces},
    emulator::{Failure, Fallible},
};

/// In the order of the bytecode's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShaderStage {
    Pixel,
    Vertex,
    Geometry,
    Hull,
    Domain,
    Compute,
}

const STAGE_NAMES: [&str; 6] = ["pixel", "vertex", "geometry", "hull", "domain", "compute"];

pub(crate) struct Shader {
    pub(crate) stage: ShaderStage,
    /// The program, or the name of its stage if tilemu runs no such shaders.
    pub(crate) program: Result<tilemu_shader::Shader, &'static str>,
}

impl Shader {
    pub(crate) fn create(owner: &Owner, stage: ShaderStage, bytecode: &[u8]) -> Fallible<Handle<Self>> {
        check_version(owner, stage, ShaderVersion::of(bytecode).map_err(Failure::invalid)?)?;
        let program = match tilemu_shader::Shader::new(bytecode) {
            Ok(program) => Ok(program),
            Err(ShaderError::Unsupported { feature }) => match stage {
                ShaderStage::Geometry | ShaderStage::Hull | ShaderStage::Domain => Err(feature),
                // As a driver refuses an optional feature that it lacks.
                _ => return Err(Failure::unsupported(feature).returning(E_INVALIDARG)),
            },
            Err(error) => return Err(Failure::invalid(error)),
        };
        if owner.emulator().device().capabilities().tier == Tier::One
            && let Some(reason) = program.as_ref().ok().and_then(|program| program.tier2_reason())
        {
            return Err(Failure::invalid(format!("the shader cannot run on Tier 1: {reason}")));
        }
        Ok(Object::new(owner.clone(), Self { stage, program }))
    }
}

fn check_version(owner: &Owner, stage: ShaderStage, version: ShaderVersion) -> Fallible {
    let ShaderVersion { program_type, major, minor, .. } = version;
    let name_of = |stage: u32| STAGE_NAMES.get(stage as usize).unwrap_or(&"unknown");
    let (given, wanted) = (name_of(program_type), name_of(stage as u32));
    require!(given == wanted, "the bytecode's stage is {given}, and not {wanted}");
    let (level, name) = match (major, minor) {
        (..=3, _) | (4, 0) => return Ok(()),
        (4, _) => (D3D_FEATURE_LEVEL_10_1, "10.1"),
        _ => (D3D_FEATURE_LEVEL_11_0, "11.0"),
    };
    require!(owner.is_at_least(level), "shader model {major}.{minor} needs feature level {name}");
    Ok(())
}

impl Class for Shader {
    type Parent = Owner;

    const FACES: &[Face] = faces![
        ID3D11PixelShader,
        ID3D11VertexShader,
        ID3D11GeometryShader,
        ID3D11HullShader,
        ID3D11DomainShader,
        ID3D11ComputeShader
    ];

    fn offers(&self, face: &GUID) -> bool {
        *face == Self::FACES[self.stage as usize].iid
    }

    fn rename(&self, name: &str) {
        if let Ok(program) = &self.program {
            program.set_label(name);
        }
    }
}

impl ID3D11PixelShader_Impl for Object<Shader> {}
impl ID3D11VertexShader_Impl for Object<Shader> {}
impl ID3D11GeometryShader_Impl for Object<Shader> {}
impl ID3D11HullShader_Impl for Object<Shader> {}
impl ID3D11DomainShader_Impl for Object<Shader> {}
impl ID3D11ComputeShader_Impl for Object<Shader> {}
