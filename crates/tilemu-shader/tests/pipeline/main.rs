//! The pipeline, through the crate's public API. Expected values come from the Direct3D 11.3 specification.
//!
//! Each `.dxbc` in `shaders/` is its `.hlsl`, compiled by `fxc` for the profile on the first line. `textured`
//! has debug information.

mod any_state;
mod assembly;
mod blending;
mod clipping;
mod coverage;
mod depth;
mod faults;
mod limits;
mod multisampling;
mod pictures;
mod scene;
mod threads;
mod unordered;
mod validation;
