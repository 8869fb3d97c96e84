//! From the bound objects to the pipeline that draws and dispatches run on.

use std::sync::Arc;

use tilemu::Resource;
use tilemu_d3d11_bindings::*;
use tilemu_shader::{
    ConstantBuffer, IndexBuffer, Pipeline, Scissor, Slots, StageBindings, Topology, UnorderedAccessView,
    VertexBuffer, Viewport,
};

use super::bound::{Bound, OutputSlots, Stage};
use crate::{
    com::Handle,
    objects::{self, ShaderStage, TypedView, View},
};

/// The bindings, with their conversion. That is made at the first draw after a change, from the filled slots alone.
#[derive(Default)]
pub(super) struct Bindings {
    bound: Bound,
    snapshot: Option<Arc<Snapshot>>,
}

impl Bindings {
    pub fn get(&self) -> &Bound {
        &self.bound
    }

    pub fn change(&mut self) -> &mut Bound {
        self.snapshot = None;
        &mut self.bound
    }

    pub fn snapshot(&mut self) -> Arc<Snapshot> {
        self.snapshot.get_or_insert_with(|| Arc::new(Snapshot::of(&self.bound))).clone()
    }
}

pub(super) struct Snapshot {
    pub pipeline: Pipeline,
    /// The unsupported feature that a draw would need, if any.
    pub draws_need: Option<String>,
    /// The same for a dispatch.
    pub dispatches_need: Option<String>,
}

impl Snapshot {
    fn of(bound: &Bound) -> Self {
        use ShaderStage::*;
        let lack =
            |stage: ShaderStage| Some(bound[stage].shader.as_ref()?.program.as_ref().err()?.to_string());
        let is_bound = |stage: ShaderStage| bound[stage].shader.is_some();
        let draws_need = if is_bound(Hull) || is_bound(Domain) || is_patch_list(bound.topology) {
            Some("tessellation".into())
        } else if is_bound(Geometry) {
            Some("geometry shaders or stream output".into())
        } else {
            lack(Vertex).or_else(|| lack(Pixel))
        };
        Self { pipeline: pipeline(bound), draws_need, dispatches_need: lack(Compute) }
    }
}

pub(super) fn is_patch_list(topology: D3D_PRIMITIVE_TOPOLOGY) -> bool {
    // Patches of 1 to 32 control points.
    (33..=64).contains(&topology.0)
}

pub(super) fn viewport(viewport: &D3D11_VIEWPORT) -> Viewport {
    let &D3D11_VIEWPORT { TopLeftX: x, TopLeftY: y, Width: width, Height: height, MinDepth, MaxDepth } =
        viewport;
    Viewport { x, y, width, height, min_depth: MinDepth, max_depth: MaxDepth }
}

fn convert<T, U, const N: usize>(slots: &Slots<T, N>, entry: impl Fn(&T) -> Option<U>) -> Slots<U, N> {
    let mut converted = Slots::default();
    for (slot, held) in slots.iter() {
        converted.set(slot, entry(held));
    }
    converted
}

fn memory(buffer: &Handle<objects::Resource>) -> Option<Resource> {
    buffer.resource("a buffer").ok().cloned()
}

/// The pipeline's form of a view whose kind was checked when it was bound.
macro_rules! typed {
    ($kind:ident) => {
        |view: &Handle<View>| match &view.typed {
            TypedView::$kind(typed) => Some(typed.clone()),
            _ => None,
        }
    };
}

fn uavs(slots: &OutputSlots) -> Slots<UnorderedAccessView, 8> {
    convert(slots, typed!(UnorderedAccess))
}

fn stage(stage: &Stage) -> StageBindings {
    let mut bindings = StageBindings::default();
    let Some(shader) = &stage.shader else { return bindings };
    bindings.shader = shader.program.as_ref().ok().cloned();
    bindings.constant_buffers = convert(&stage.constant_buffers, |binding| {
        let (first_constant, constants) = (binding.first_constant, binding.constants);
        Some(ConstantBuffer { resource: memory(&binding.buffer)?, first_constant, constants })
    });
    bindings.views = convert(&stage.views, typed!(ShaderResource));
    bindings.samplers = convert(&stage.samplers, |sampler| Some(sampler.state));
    bindings
}

fn pipeline(bound: &Bound) -> Pipeline {
    let mut pipeline = Pipeline::default();
    pipeline.input_layout = bound.input_layout.as_ref().map(|layout| layout.layout.clone());
    pipeline.topology = Topology::try_from(bound.topology.0.cast_unsigned()).ok();
    pipeline.vertex_buffers = convert(&bound.vertex_buffers, |binding| {
        Some(VertexBuffer {
            resource: memory(&binding.buffer)?,
            stride: binding.stride,
            offset: binding.offset,
        })
    });
    pipeline.index_buffer = bound.index.buffer.as_ref().and_then(|buffer| {
        let format = objects::format(bound.index.format).ok()?;
        Some(IndexBuffer { resource: memory(buffer)?, format, offset: bound.index.offset })
    });

    pipeline.vertex = stage(&bound[ShaderStage::Vertex]);
    pipeline.pixel = stage(&bound[ShaderStage::Pixel]);
    pipeline.compute = stage(&bound[ShaderStage::Compute]);

    pipeline.rasterizer = bound.rasterizer.as_ref().map(|object| object.state).unwrap_or_default();
    pipeline.viewport = bound.viewports.first().map(viewport).unwrap_or_default();
    if let Some(&RECT { left, top, right, bottom }) = bound.scissors.first() {
        pipeline.scissor = Scissor { left, top, right, bottom };
    }

    pipeline.render_targets = convert(&bound.render_targets, typed!(RenderTarget));
    pipeline.depth_stencil_view = bound.depth_stencil_view.as_ref().and_then(typed!(DepthStencil));
    pipeline.pixel_uavs = uavs(&bound.pixel_uavs);
    pipeline.compute_uavs = uavs(&bound.compute_uavs);
    pipeline.depth_stencil = bound.depth_stencil.as_ref().map(|object| object.state).unwrap_or_default();
    pipeline.stencil_reference = bound.stencil_reference;
    pipeline.blend = bound.blend.state.as_ref().map(|object| object.state).unwrap_or_default();
    pipeline.blend_factor = bound.blend.factor;
    pipeline.sample_mask = bound.blend.sample_mask;
    pipeline
}
