//! What a device creates, other than contexts. Each object converts and checks its own description.

mod blend_state;
mod depth_stencil_state;
mod input_layout;
mod numbers;
mod query;
mod query_progress;
mod rasterizer_state;
mod resource;
mod resource_description;
mod sampler_state;
mod shader;
mod state;
mod view;
mod view_description;

pub(crate) use blend_state::BlendState;
pub(crate) use depth_stencil_state::DepthStencilState;
pub(crate) use input_layout::InputLayout;
pub(crate) use numbers::{dxgi_format, format, require};
pub(crate) use query::Query;
pub(crate) use query_progress::*;
pub(crate) use rasterizer_state::RasterizerState;
pub(crate) use resource::{Memory, Resource};
pub(crate) use resource_description::{Request, ResourceDescription};
pub(crate) use sampler_state::SamplerState;
pub(crate) use shader::{Shader, ShaderStage};
pub(crate) use state::StateCache;
pub(crate) use view::{TypedView, View};
pub(crate) use view_description::{PlainDescription, ViewKind};
