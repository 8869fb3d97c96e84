//! Fills a vertex shader's inputs from the vertex buffers.

use tilemu::{
    BindFlags, TexelCodec,
    draw::{Draw, Origin, Position, Reach, Slot},
};

use super::{arguments::Counts, assembler::VertexKey, indices::Source};
use crate::{
    bits::{ones, runs},
    bytecode::SystemValue,
    channels::{MAX_TEXEL_BYTES, bytes_of},
    error::{DrawError, InvalidState},
    executor::{Executor, Shader},
    memory::{FixedPart, Memory},
    state::{InputElement, Pipeline, Step},
};

/// One element of the input layout, and the buffer in its slot.
struct Fetch<'a> {
    element: &'a InputElement,
    codec: TexelCodec,
    source: Option<Source>,
    stride: u32,
}

enum Value<'a> {
    VertexId,
    InstanceId,
    Fetched(Fetch<'a>),
}

/// Some components of an input register.
struct Attribute<'a> {
    register: u32,
    mask: u8,
    value: Value<'a>,
}

pub(crate) struct Attributes<'a>(Vec<Attribute<'a>>);

impl<'a> Attributes<'a> {
    pub fn bind(pipeline: &'a Pipeline, shader: &Shader, draw: &mut Draw<'a>) -> Result<Self, DrawError> {
        let mut attributes = Vec::new();
        for input in &shader.declarations().inputs {
            let value = match input.system_value {
                Some(SystemValue::VertexId) => Value::VertexId,
                Some(SystemValue::InstanceId) => Value::InstanceId,
                _ => Value::Fetched(Fetch::bind(pipeline, shader, input.register, draw)?),
            };
            attributes.push(Attribute { register: input.register, mask: input.mask, value });
        }
        Ok(Self(attributes))
    }

    /// Gives each lane the inputs of its vertex.
    pub fn fill(
        &self,
        executor: &mut Executor,
        memory: &mut Memory<'_>,
        counts: &Counts,
        vertices: &[VertexKey],
    ) {
        for attribute in &self.0 {
            for (lane, &vertex) in vertices.iter().enumerate() {
                let value = match &attribute.value {
                    Value::VertexId => [vertex.id; 4],
                    Value::InstanceId => [vertex.instance; 4],
                    Value::Fetched(fetch) => {
                        let mut bytes = [0; MAX_TEXEL_BYTES];
                        let bytes = &mut bytes[..fetch.codec.bytes()];
                        if let Some(read @ (slot, at, origin)) = fetch.locate(counts, vertex)
                            && let Some(suspect) = memory.worker.read(slot, at, bytes, origin)
                        {
                            memory.worker.blame(suspect, Reach::Made);
                            attribute.taint(executor, memory, fetch.codec, lane, read);
                        }
                        fetch.codec.decode(bytes)
                    }
                };
                for component in ones(attribute.mask) {
                    executor.input(attribute.register, component)[lane] = value[component];
                }
            }
        }
    }
}

impl Attribute<'_> {
    /// Marks the components whose own bytes are bad. They are a fault only if the shader uses them.
    #[cold]
    fn taint(
        &self,
        executor: &mut Executor,
        memory: &mut Memory<'_>,
        codec: TexelCodec,
        lane: usize,
        (slot, at, origin): (Slot, Position, Origin),
    ) {
        for component in ones(self.mask) {
            for run in runs(bytes_of(codec, 1 << component)) {
                let bytes = &mut [0; MAX_TEXEL_BYTES][..run.len()];
                if let Some(suspect) = memory.worker.read(slot, at.skip(run.start as u32), bytes, origin) {
                    executor.taint_input(self.register, component, lane, suspect);
                }
            }
        }
    }
}

impl<'a> Fetch<'a> {
    fn bind(
        pipeline: &'a Pipeline,
        shader: &Shader,
        register: u32,
        draw: &mut Draw<'a>,
    ) -> Result<Self, DrawError> {
        let layout = pipeline.input_layout.as_ref().ok_or(InvalidState::Unbound { what: "input layout" })?;
        let input = shader.input_signature().elements().iter().find(|input| input.register == register);
        let element = layout.find(input.ok_or(InvalidState::Conflict {
            what: "the vertex shader reads a register that its signature lacks",
        })?)?;
        let format = element.format;
        let codec =
            TexelCodec::new(format).ok_or(InvalidState::Format { what: "an input element", format })?;
        let buffer = pipeline.vertex_buffers.get(element.slot as usize);
        let usage = ("a vertex buffer", BindFlags::VERTEX_BUFFER);
        let source =
            buffer.map(|buffer| Source::bind(draw, &buffer.resource, buffer.offset, usage)).transpose()?;
        Ok(Self { element, codec, source, stride: buffer.map_or(0, |buffer| buffer.stride) })
    }

    /// `None` if the element is not wholly inside a buffer. Addresses wrap at 32 bits (specification 8.19.1).
    fn locate(&self, counts: &Counts, vertex: VertexKey) -> Option<(Slot, Position, Origin)> {
        let entry = match self.element.step {
            Step::Vertex => counts.base_vertex.wrapping_add(vertex.id),
            Step::Instances(rate) => {
                counts.start_instance.wrapping_add(vertex.instance.checked_div(rate).unwrap_or(0))
            }
        };
        let source = self.source.as_ref()?;
        let (at, left) = source.locate(entry.wrapping_mul(self.stride).wrapping_add(self.element.offset));
        let origin = FixedPart::VertexBuffer.origin(self.element.slot, [vertex.id, vertex.instance]);
        (left >= self.codec.bytes() as u64).then_some((source.slot, at, origin))
    }
}
