//! The four kinds of view of a resource.

mod description;
mod kinds;
mod validation;

pub use description::{ViewDescription, ViewDimension};
pub use kinds::{DepthStencilView, RenderTargetView, ShaderResourceView, UnorderedAccessView, View};
