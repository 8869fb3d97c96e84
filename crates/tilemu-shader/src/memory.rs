//! The accesses that the fixed parts of the pipeline make, and the words for them in a report.

use tilemu::draw::{Origin, Position, Reach, Slot, Worker};

use crate::outcome::FaultingPixels;

/// A part of the pipeline that is not a shader. As an [`Origin`]'s stage, it is numbered after the shaders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FixedPart {
    Arguments = 16,
    IndexBuffer,
    VertexBuffer,
    RenderTarget,
    DepthStencil,
}

impl FixedPart {
    /// `place` is a pixel, a vertex and its instance, or the number of an index.
    pub fn origin(self, slot: u32, place: [u32; 2]) -> Origin {
        Origin { stage: self as u32, instruction: slot, invocation: [place[0], place[1], 0, 0] }
    }

    /// `None` for a shader's access.
    pub fn describe(origin: Origin) -> Option<String> {
        let Origin { stage, instruction: slot, invocation: [first, second, ..] } = origin;
        let parts =
            [Self::Arguments, Self::IndexBuffer, Self::VertexBuffer, Self::RenderTarget, Self::DepthStencil];
        Some(match parts.into_iter().find(|&part| part as u32 == stage)? {
            Self::Arguments => "the indirect arguments".into(),
            Self::IndexBuffer => format!("the index buffer, index {first}"),
            Self::VertexBuffer => format!("vertex buffer {slot}, vertex {first} of instance {second}"),
            Self::RenderTarget => format!("render target {slot}, pixel ({first}, {second})"),
            Self::DepthStencil => format!("the depth-stencil view, pixel ({first}, {second})"),
        })
    }
}

/// One thread's way to the bound resources, and the pixels at which it has broken a rule.
pub(crate) struct Memory<'a> {
    pub worker: Worker<'a>,
    pub faulting_pixels: FaultingPixels,
}

impl<'a> Memory<'a> {
    pub fn new(worker: Worker<'a>) -> Self {
        Self { worker, faulting_pixels: FaultingPixels::default() }
    }

    /// Reads bytes whose value matters. True if that breaks a rule.
    pub fn read_used(&mut self, slot: Slot, at: Position, out: &mut [u8], origin: Origin) -> bool {
        self.worker.read(slot, at, out, origin).is_some_and(|suspect| self.worker.blame(suspect, Reach::Used))
    }
}
