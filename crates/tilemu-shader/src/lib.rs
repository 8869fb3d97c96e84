//! Runs Direct3D 11 shader bytecode and its pipeline on the CPU, over tilemu's resources.
//!
//! | To | Use |
//! |---|---|
//! | Read what the HLSL compiler gives | [`Shader::new`], [`InputLayout::new`] |
//! | View a [`tilemu::Resource`] | [`ShaderResourceView`], [`RenderTargetView`], [`DepthStencilView`], [`UnorderedAccessView`] |
//! | Bind state | The fields of a [`Pipeline`] |
//! | Run it | [`Pipeline::draw`], [`Pipeline::dispatch`], which give an [`Outcome`] or a [`DrawError`] |
//! | See a target, and the pixels that broke a rule | [`Picture`], [`FaultingPixels`] |
//!
//! The crate's README has a whole example.

// The layers, in order. Each imports only those before it.
mod bits;
mod call;
mod channels;
mod outcome;

mod error;
mod memory;

mod view;

mod bytecode;
mod executor;

mod state;

mod raster;

mod input;
mod merger;

mod picture;
mod run;

pub use bytecode::{
    ComponentType, Defect, ShaderError, ShaderVersion, Signature, SignatureElement, Stage, SystemValue,
};
pub use call::{DispatchCall, DrawCall};
pub use error::{DrawError, InvalidState};
pub use executor::Shader;
pub use outcome::{FaultingPixels, Outcome, Statistics};
pub use picture::Picture;
pub use state::{
    Blend, BlendFactor, BlendOp, BlendState, ConstantBuffer, CullMode, DepthStencilState, FillMode,
    IndexBuffer, InputElement, InputLayout, Limits, Pipeline, RasterizerState, Scissor, Slots, StageBindings,
    StencilFace, StencilOp, Step, TargetBlend, Topology, VertexBuffer, Viewport,
};
pub use view::{
    DepthStencilView, RenderTargetView, ShaderResourceView, UnorderedAccessView, View, ViewDescription,
    ViewDimension,
};

/// The README's code runs with the tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
