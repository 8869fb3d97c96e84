//! Reads compiled shaders: the DXBC container, and the chunks in it.

mod checksum;
mod container;
mod declarations;
mod declaring;
mod error;
mod instruction;
mod lines;
mod names;
mod opcode;
mod operand;
mod program;
mod signature;
mod slots;
mod stage;

pub(crate) use container::Container;
pub(crate) use declarations::{COVERAGE, DEPTH, Declarations, DepthOutput, Interpolation};
pub(crate) use error::require;
pub use error::{Defect, ShaderError};
pub(crate) use instruction::Instruction;
pub(crate) use lines::SourceLines;
pub(crate) use names::Names;
pub(crate) use opcode::Opcode;
pub(crate) use operand::{Index, Operand, Register};
pub(crate) use program::Program;
pub use program::ShaderVersion;
pub use signature::{ComponentType, Signature, SignatureElement, SystemValue};
pub(crate) use slots::{ResourceKind, Shape, SlotKind};
pub use stage::Stage;
