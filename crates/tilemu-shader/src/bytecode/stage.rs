//! The stages that a shader can be for.

use std::fmt;

/// A programmable stage of the pipeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// Runs once for each vertex.
    Vertex,
    /// Runs once for each pixel, or each sample.
    Pixel,
    /// Runs once for each thread of a dispatch.
    Compute,
}

impl fmt::Display for Stage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Vertex => "vertex",
            Self::Pixel => "pixel",
            Self::Compute => "compute",
        })
    }
}
