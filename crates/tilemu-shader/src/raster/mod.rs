//! From positions in clip space to covered samples: chapters 3.4 and 15 of the specification. It is all
//! geometry, and touches no resource.

pub(crate) mod clip;
pub(crate) mod pattern;
pub(crate) mod primitive;
pub(crate) mod rect;
pub(crate) mod setup;
pub(crate) mod shape;
