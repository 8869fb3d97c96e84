//! The input assembler's topology and buffers.

use tilemu::{Format, Resource};

use super::numbered::numbered;

numbered! {
    /// A `D3D11_PRIMITIVE_TOPOLOGY` other than a patch list. Adjacent vertices are dropped, since no geometry
    /// shader runs.
    Topology, "primitive topology",
    /// Each vertex is a point.
    PointList = 1,
    /// Each two vertices are a line.
    LineList = 2,
    /// Each vertex after the first adds a line.
    LineStrip = 3,
    /// Each three vertices are a triangle.
    TriangleList = 4,
    /// Each vertex after the second adds a triangle.
    TriangleStrip = 5,
    /// Each four vertices are a line and its neighbours.
    LineListAdjacency = 10,
    /// A line strip with one more vertex at each end.
    LineStripAdjacency = 11,
    /// Each six vertices are a triangle and its neighbours.
    TriangleListAdjacency = 12,
    /// A triangle strip of the even vertices.
    TriangleStripAdjacency = 13,
}

/// A bound vertex buffer. An element that is not wholly inside it reads as zero.
#[derive(Clone, Debug)]
pub struct VertexBuffer {
    /// The buffer.
    pub resource: Resource,
    /// The bytes from one vertex, or instance, to the next.
    pub stride: u32,
    /// The byte at which the first starts.
    pub offset: u32,
}

/// A bound index buffer. An index past its end reads as zero.
#[derive(Clone, Debug)]
pub struct IndexBuffer {
    /// The buffer.
    pub resource: Resource,
    /// `R16_UINT` or `R32_UINT`.
    pub format: Format,
    /// The byte at which the first index starts.
    pub offset: u32,
}
