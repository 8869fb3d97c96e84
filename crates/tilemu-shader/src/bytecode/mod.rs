//! Compiled shaders.
#![allow(missing_docs)]

#[derive(Clone, Debug, thiserror::Error)]
#[error("shader bytecode cannot be read yet")]
pub struct ShaderError;
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Vertex,
    Pixel,
    Compute,
}
#[derive(Clone, Debug)]
pub struct Signature;
#[derive(Clone, Debug)]
pub struct SignatureElement;
#[derive(Clone, Debug)]
pub struct SystemValue;
#[derive(Clone, Debug)]
pub struct ComponentType;

impl Signature {
    pub fn of_inputs(_: &[u8]) -> Result<Self, ShaderError> {
        Err(ShaderError)
    }
}
