//! The input assembler (chapter 8 of the specification).

pub(crate) mod arguments;
pub(crate) mod assembler;
pub(crate) mod attributes;
pub(crate) mod indices;
