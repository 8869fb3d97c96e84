//! Shaders of the six stages.

use tilemu_d3d11_bindings::*;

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

pub(crate) struct Shader {
    pub(crate) stage: ShaderStage,
    /// The program, or the feature for which it cannot run.
    pub(crate) program: Result<tilemu_shader::Shader, &'static str>,
}

impl Shader {
    pub(crate) fn create(owner: &Owner, stage: ShaderStage, bytecode: &[u8]) -> Fallible<Handle<Self>> {
        let program = Ok(tilemu_shader::Shader::new(bytecode).map_err(Failure::invalid)?); // STAGED
        Ok(Object::new(owner.clone(), Self { stage, program }))
    }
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
}

impl ID3D11PixelShader_Impl for Object<Shader> {}
impl ID3D11VertexShader_Impl for Object<Shader> {}
impl ID3D11GeometryShader_Impl for Object<Shader> {}
impl ID3D11HullShader_Impl for Object<Shader> {}
impl ID3D11DomainShader_Impl for Object<Shader> {}
impl ID3D11ComputeShader_Impl for Object<Shader> {}
