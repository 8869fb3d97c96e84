//! The output merger: depth, stencil and blending (chapter 17 of the specification).

mod blend;
pub(crate) mod color;
pub(crate) mod depth;
mod layout;
pub(crate) mod surface;
pub(crate) mod targets;
