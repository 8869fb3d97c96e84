//! Runs shaders.
#![allow(missing_docs)]

use crate::bytecode::{ShaderError, Stage};

#[derive(Clone, Debug)]
pub struct Shader(Stage);

impl Shader {
    pub fn new(_: &[u8]) -> Result<Self, ShaderError> {
        Err(ShaderError)
    }

    pub fn stage(&self) -> Stage {
        self.0
    }
}
