//! The whole of the bound state.

use tilemu::{Resource, Sampler};

use super::{
    blend::BlendState,
    depth_stencil::DepthStencilState,
    input::{IndexBuffer, Topology, VertexBuffer},
    input_layout::InputLayout,
    rasterizer::{RasterizerState, Scissor, Viewport},
    slots::Slots,
};
use crate::{
    executor::{DEFAULT_STEP_LIMIT, Shader},
    view::{DepthStencilView, RenderTargetView, ShaderResourceView, UnorderedAccessView},
};

/// A bound constant buffer. A constant is 16 bytes, and one outside the range or the buffer reads as zero.
#[derive(Clone, Debug)]
pub struct ConstantBuffer {
    /// The buffer.
    pub resource: Resource,
    /// The constant that the shader sees as its first.
    pub first_constant: u32,
    /// How many the shader sees, up to 4096.
    pub constants: u32,
}

/// As much of the buffer as a shader can see, from its start.
impl From<Resource> for ConstantBuffer {
    fn from(resource: Resource) -> Self {
        Self { resource, first_constant: 0, constants: 4096 }
    }
}

/// A shader and its inputs. A draw looks only at the slots that the shader declares.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct StageBindings {
    /// The shader.
    pub shader: Option<Shader>,
    /// The `b` registers. An empty one reads as zero.
    pub constant_buffers: Slots<ConstantBuffer, 14>,
    /// The `t` registers. An empty one reads as zero.
    pub views: Slots<ShaderResourceView, 128>,
    /// The `s` registers. An empty one is Direct3D's default sampler.
    pub samplers: Slots<Sampler, 16>,
}

/// Where the watchdog ends a call. Each counts work and not time, so every machine gives the same result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The vertices of a draw, over all its instances: 2^26 by default.
    pub vertices: u64,
    /// The threads of a dispatch, or the area of a draw's primitives in pixels: 2^32 by default.
    pub invocations: u64,
    /// The steps of 64 vertices or pixels, or of one thread group: 2^26 by default. This ends an endless loop. An
    /// operation on one component is a step, and slower work, such as a sample, counts as many.
    pub steps: u64,
    /// The steps of the whole call: 2^32 by default. Here any operation is one, and an access is one for each
    /// invocation.
    pub total_steps: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { vertices: 1 << 26, invocations: 1 << 32, steps: DEFAULT_STEP_LIMIT, total_steps: 1 << 32 }
    }
}

/// Everything that is bound. Keep one, change its fields as state is set, and call
/// [`draw`](Self::draw) or [`dispatch`](Self::dispatch). The default is the state after ClearState.
///
/// It does not unbind conflicting views, as a context does; [`View::overlaps`](crate::View::overlaps) finds them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pipeline {
    /// May be absent if the vertex shader reads only system values.
    pub input_layout: Option<InputLayout>,
    /// A draw needs one.
    pub topology: Option<Topology>,
    /// An empty slot reads as zero.
    pub vertex_buffers: Slots<VertexBuffer, 32>,
    /// Without one, every index is zero.
    pub index_buffer: Option<IndexBuffer>,
    /// The vertex stage.
    pub vertex: StageBindings,
    /// The rasteriser's state.
    pub rasterizer: RasterizerState,
    /// The first viewport. Only a geometry shader could choose another.
    pub viewport: Viewport,
    /// The first scissor rectangle.
    pub scissor: Scissor,
    /// The pixel stage. Without a shader, only depth and stencil are written.
    pub pixel: StageBindings,
    /// The render targets.
    pub render_targets: Slots<RenderTargetView, 8>,
    /// The depth and stencil buffer.
    pub depth_stencil_view: Option<DepthStencilView>,
    /// The pixel shader's `u` registers.
    pub pixel_uavs: Slots<UnorderedAccessView, 8>,
    /// The depth and stencil tests.
    pub depth_stencil: DepthStencilState,
    /// The stencil reference, of which the low 8 bits count.
    pub stencil_reference: u32,
    /// The blender's state.
    pub blend: BlendState,
    /// The value of [`BlendFactor::Constant`](crate::BlendFactor::Constant).
    pub blend_factor: [f32; 4],
    /// The samples that may be written, with sample 0 in bit 0.
    pub sample_mask: u32,
    /// The compute stage.
    pub compute: StageBindings,
    /// The compute shader's `u` registers.
    pub compute_uavs: Slots<UnorderedAccessView, 8>,
    /// The watchdog's limits.
    pub limits: Limits,
}

impl Default for Pipeline {
    fn default() -> Self {
        Self {
            input_layout: None,
            topology: None,
            vertex_buffers: Slots::default(),
            index_buffer: None,
            vertex: StageBindings::default(),
            rasterizer: RasterizerState::default(),
            viewport: Viewport::default(),
            scissor: Scissor::default(),
            pixel: StageBindings::default(),
            render_targets: Slots::default(),
            depth_stencil_view: None,
            pixel_uavs: Slots::default(),
            depth_stencil: DepthStencilState::default(),
            stencil_reference: 0,
            blend: BlendState::default(),
            blend_factor: [1.0; 4],
            sample_mask: u32::MAX,
            compute: StageBindings::default(),
            compute_uavs: Slots::default(),
            limits: Limits::default(),
        }
    }
}
