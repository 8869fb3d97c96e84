//! What a shader declares: its registers, its slots and the state that it needs.

use super::{
    signature::{REGISTERS, SystemValue},
    slots::ResourceKind,
};

/// The register number that stands for a pixel shader's depth.
pub(crate) const DEPTH: u32 = REGISTERS;
/// The register number that stands for a pixel shader's coverage, as an input and as an output.
pub(crate) const COVERAGE: u32 = REGISTERS + 1;

/// How a pixel shader's input varies over a primitive. A vertex shader's are constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Interpolation {
    Constant,
    Linear,
    LinearCentroid,
    LinearSample,
    NoPerspective,
    NoPerspectiveCentroid,
    NoPerspectiveSample,
}

/// Some components of an input register. A register may have several of these.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Input {
    pub register: u32,
    pub mask: u8,
    pub interpolation: Interpolation,
    pub system_value: Option<SystemValue>,
}

/// Some components of an output register.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Output {
    pub register: u32,
    pub mask: u8,
    pub system_value: Option<SystemValue>,
}

/// What a pixel shader promises of the depth that it writes, against the rasteriser's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DepthOutput {
    Any,
    GreaterEqual,
    LessEqual,
}

/// An array of groupshared memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SharedArray {
    pub kind: ResourceKind,
    pub first_byte: u32,
    pub bytes: u32,
}

/// The lists of slots are in the order of declaration, and each entry starts with its slot's number.
#[derive(Clone, Debug, Default)]
pub(crate) struct Declarations {
    pub inputs: Vec<Input>,
    pub outputs: Vec<Output>,
    pub depth_output: Option<DepthOutput>,
    pub reads_coverage: bool,
    pub writes_coverage: bool,
    /// Whether the shader forces the depth and stencil tests to come before it.
    pub early_depth: bool,
    /// Whether it runs once for each sample.
    pub per_sample: bool,
    pub discards: bool,
    /// All zero, except in a compute shader.
    pub thread_group: [u32; 3],
    /// With the number of four-component constants in each.
    pub constant_buffers: Vec<(u32, u32)>,
    pub views: Vec<(u32, ResourceKind)>,
    /// With whether each is for comparisons.
    pub samplers: Vec<(u32, bool)>,
    pub uavs: Vec<(u32, ResourceKind)>,
    pub shared_arrays: Vec<(u32, SharedArray)>,
    pub shared_bytes: u32,
    pub temps: u32,
    /// With the number of registers in each.
    pub indexable_temps: Vec<(u32, u32)>,
    pub immediate_constants: Vec<[u32; 4]>,
}
