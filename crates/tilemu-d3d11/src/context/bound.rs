//! What is bound to a context, as its getters give it back. The default is the state after ClearState.

use std::ops::{Index, IndexMut};

use parking_lot::Mutex;
use tilemu_d3d11_bindings::*;
use tilemu_shader::Slots;

use crate::{
    com::{Class, Face, Handle, Object, Owner, faces},
    objects::{
        BlendState, DepthStencilState, InputLayout, Query, RasterizerState, Resource, SamplerState, Shader,
        ShaderStage, View,
    },
};

pub(super) const CONSTANT_BUFFER_SLOTS: usize = 14;
pub(super) const VIEW_SLOTS: usize = 128;
pub(super) const SAMPLER_SLOTS: usize = 16;
pub(super) const VERTEX_BUFFER_SLOTS: usize = 32;
/// Render targets and the pixel shader's unordered access views share these. The compute stage has as many.
pub(super) const OUTPUT_SLOTS: usize = 8;
pub(super) const STREAM_OUTPUT_SLOTS: usize = 4;
/// The most constants of one buffer that a shader can see.
pub(super) const MAX_CONSTANTS: u32 = 4096;

pub(super) type OutputSlots = Slots<Handle<View>, OUTPUT_SLOTS>;

#[derive(Clone)]
pub(super) struct ConstantBinding {
    pub buffer: Handle<Resource>,
    pub first_constant: u32,
    pub constants: u32,
}

#[derive(Clone, Default)]
pub(super) struct Stage {
    pub shader: Option<Handle<Shader>>,
    pub constant_buffers: Slots<ConstantBinding, CONSTANT_BUFFER_SLOTS>,
    pub views: Slots<Handle<View>, VIEW_SLOTS>,
    pub samplers: Slots<Handle<SamplerState>, SAMPLER_SLOTS>,
}

#[derive(Clone)]
pub(super) struct VertexBinding {
    pub buffer: Handle<Resource>,
    pub stride: u32,
    pub offset: u32,
}

#[derive(Clone, Default)]
pub(super) struct IndexBinding {
    pub buffer: Option<Handle<Resource>>,
    pub format: DXGI_FORMAT,
    pub offset: u32,
}

#[derive(Clone)]
pub(super) struct BlendBinding {
    pub state: Option<Handle<BlendState>>,
    pub factor: [f32; 4],
    pub sample_mask: u32,
}

impl Default for BlendBinding {
    fn default() -> Self {
        Self { state: None, factor: [1.0; 4], sample_mask: u32::MAX }
    }
}

#[derive(Clone, Default)]
pub(super) struct Predication {
    pub predicate: Option<Handle<Query>>,
    /// The predicate's result at which work is skipped.
    pub skips_at: BOOL,
}

#[derive(Clone, Default)]
pub(super) struct Bound {
    pub stages: [Stage; 6],
    pub input_layout: Option<Handle<InputLayout>>,
    pub topology: D3D_PRIMITIVE_TOPOLOGY,
    pub vertex_buffers: Slots<VertexBinding, VERTEX_BUFFER_SLOTS>,
    pub index: IndexBinding,
    pub stream_outputs: Slots<Handle<Resource>, STREAM_OUTPUT_SLOTS>,
    pub rasterizer: Option<Handle<RasterizerState>>,
    pub viewports: Vec<D3D11_VIEWPORT>,
    pub scissors: Vec<RECT>,
    pub render_targets: OutputSlots,
    pub depth_stencil_view: Option<Handle<View>>,
    pub pixel_uavs: OutputSlots,
    pub compute_uavs: OutputSlots,
    pub blend: BlendBinding,
    pub depth_stencil: Option<Handle<DepthStencilState>>,
    pub stencil_reference: u32,
    pub predication: Predication,
}

impl Index<ShaderStage> for Bound {
    type Output = Stage;

    fn index(&self, stage: ShaderStage) -> &Stage {
        &self.stages[stage as usize]
    }
}

impl IndexMut<ShaderStage> for Bound {
    fn index_mut(&mut self, stage: ShaderStage) -> &mut Stage {
        &mut self.stages[stage as usize]
    }
}

/// ID3DDeviceContextState: where bindings wait while the immediate context has others.
#[derive(Default)]
pub(crate) struct ContextState {
    pub(super) bound: Mutex<Bound>,
}

impl Class for ContextState {
    type Parent = Owner;

    const FACES: &[Face] = faces![ID3DDeviceContextState];
}

impl ID3DDeviceContextState_Impl for Object<ContextState> {}
