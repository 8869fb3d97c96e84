//! What a context has bound. Each description mirrors one of Direct3D's, and its default is Direct3D's.

mod blend;
mod bound;
mod depth_stencil;
mod input;
mod input_layout;
mod numbered;
mod rasterizer;
mod slots;

pub use blend::{Blend, BlendFactor, BlendOp, BlendState, TargetBlend};
pub use bound::{ConstantBuffer, Limits, Pipeline, StageBindings};
pub use depth_stencil::{DepthStencilState, StencilFace, StencilOp};
pub use input::{IndexBuffer, Topology, VertexBuffer};
pub use input_layout::{InputElement, InputLayout, Step};
pub use rasterizer::{CullMode, FillMode, RasterizerState, Scissor, Viewport};
pub use slots::Slots;
