//! The arguments of the draw and dispatch calls. They own what they name, so a command list can keep them.

use tilemu::Resource;

/// A draw call of `ID3D11DeviceContext`, with its arguments.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are the call's arguments")]
pub enum DrawCall {
    /// Draw.
    Plain { vertices: u32, start_vertex: u32 },
    /// DrawIndexed.
    Indexed { indices: u32, start_index: u32, base_vertex: i32 },
    /// DrawInstanced.
    Instanced { vertices: u32, instances: u32, start_vertex: u32, start_instance: u32 },
    /// DrawIndexedInstanced.
    IndexedInstanced { indices: u32, instances: u32, start_index: u32, base_vertex: i32, start_instance: u32 },
    /// DrawInstancedIndirect.
    InstancedIndirect { arguments: Resource, offset: u32 },
    /// DrawIndexedInstancedIndirect.
    IndexedInstancedIndirect { arguments: Resource, offset: u32 },
}

impl DrawCall {
    /// Direct3D's name for it, which reports use.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Plain { .. } => "Draw",
            Self::Indexed { .. } => "DrawIndexed",
            Self::Instanced { .. } => "DrawInstanced",
            Self::IndexedInstanced { .. } => "DrawIndexedInstanced",
            Self::InstancedIndirect { .. } => "DrawInstancedIndirect",
            Self::IndexedInstancedIndirect { .. } => "DrawIndexedInstancedIndirect",
        }
    }
}

/// A dispatch call of `ID3D11DeviceContext`, with its arguments.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are the call's arguments")]
pub enum DispatchCall {
    /// Dispatch, of this many thread groups along x, y and z.
    Groups([u32; 3]),
    /// DispatchIndirect.
    Indirect { arguments: Resource, offset: u32 },
}

impl DispatchCall {
    /// Direct3D's name for it, which reports use.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Groups(_) => "Dispatch",
            Self::Indirect { .. } => "DispatchIndirect",
        }
    }
}
