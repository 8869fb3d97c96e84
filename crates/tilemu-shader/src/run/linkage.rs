//! What passes from the vertex shader to the clipper and the pixel shader.

use std::ops::Range;

use smallvec::SmallVec;

use crate::{
    bits::ones,
    bytecode::{Interpolation, SignatureElement, SystemValue},
    error::InvalidState,
    executor::Shader,
    raster::clip::Vertex,
};

/// Where in a pixel an input is evaluated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Location {
    Center,
    Centroid,
    Sample,
}

/// What one component of a pixel shader's input holds. A number is a word of the shaded vertex.
#[derive(Clone, Copy, Debug)]
pub(super) enum Value {
    Constant(usize),
    Perspective(usize),
    Screen(usize),
    /// This component of `SV_Position`.
    Position(usize),
    PrimitiveId,
    IsFrontFace,
    SampleIndex,
    Zero,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Varying {
    pub register: u32,
    pub component: usize,
    pub value: Value,
    pub location: Location,
}

/// A shaded vertex is a row of words: the position, the clip distances, the cull distances, and then what the
/// pixel shader reads. An output that is none of those is thrown away.
#[derive(Debug, Default)]
pub(super) struct Linkage {
    /// The output register and component of each word.
    pub words: SmallVec<[(u32, usize); 16]>,
    clip_distances: Range<usize>,
    cull_distances: Range<usize>,
    pub varyings: SmallVec<[Varying; 12]>,
}

impl Linkage {
    pub fn new(vertex: &Shader, pixel: Option<&Shader>) -> Result<Self, InvalidState> {
        let mut linkage = Self::default();
        InvalidState::check(
            linkage.add_system_value(vertex, SystemValue::Position) == (0..4),
            "the vertex shader does not write SV_Position",
        )?;
        linkage.clip_distances = linkage.add_system_value(vertex, SystemValue::ClipDistance);
        linkage.cull_distances = linkage.add_system_value(vertex, SystemValue::CullDistance);
        let Some(pixel) = pixel else { return Ok(linkage) };
        for input in &pixel.declarations().inputs {
            let (register, (varies, location)) = (input.register, mode(input.interpolation));
            for component in ones(input.mask) {
                let value = match input.system_value {
                    Some(SystemValue::Position) => Value::Position(component),
                    Some(SystemValue::PrimitiveId) => Value::PrimitiveId,
                    Some(SystemValue::IsFrontFace) => Value::IsFrontFace,
                    Some(SystemValue::SampleIndex) => Value::SampleIndex,
                    Some(SystemValue::RenderTargetArrayIndex | SystemValue::ViewportArrayIndex) => {
                        Value::Zero
                    }
                    _ => {
                        check_link(vertex, pixel, register)?;
                        linkage.add_output(vertex, register, component).map_or(Value::Zero, varies)
                    }
                };
                linkage.varyings.push(Varying { register, component, value, location });
            }
        }
        Ok(linkage)
    }

    fn add_system_value(&mut self, vertex: &Shader, value: SystemValue) -> Range<usize> {
        let start = self.words.len();
        for output in vertex.declarations().outputs.iter().filter(|output| output.system_value == Some(value))
        {
            self.words.extend(ones(output.mask).map(|component| (output.register, component)));
        }
        start..self.words.len()
    }

    /// `None` if the vertex shader never writes it.
    fn add_output(&mut self, vertex: &Shader, register: u32, component: usize) -> Option<usize> {
        vertex
            .declarations()
            .outputs
            .iter()
            .find(|output| output.register == register && output.mask >> component & 1 != 0)?;
        self.words.push((register, component));
        Some(self.words.len() - 1)
    }

    /// The clipper's view of a shaded vertex.
    pub fn vertex<'a>(&self, words: &'a [u32]) -> Vertex<'a> {
        Vertex {
            position: std::array::from_fn(|at| f32::from_bits(words[at])),
            clip_distances: &words[self.clip_distances.clone()],
            cull_distances: &words[self.cull_distances.clone()],
        }
    }
}

fn mode(interpolation: Interpolation) -> (fn(usize) -> Value, Location) {
    match interpolation {
        Interpolation::Constant => (Value::Constant, Location::Center),
        Interpolation::Linear => (Value::Perspective, Location::Center),
        Interpolation::LinearCentroid => (Value::Perspective, Location::Centroid),
        Interpolation::LinearSample => (Value::Perspective, Location::Sample),
        Interpolation::NoPerspective => (Value::Screen, Location::Center),
        Interpolation::NoPerspectiveCentroid => (Value::Screen, Location::Centroid),
        Interpolation::NoPerspectiveSample => (Value::Screen, Location::Sample),
    }
}

/// Stages are joined by register, whatever the semantics. One that the vertex shader lacks would hold garbage
/// (specification 4.4.3.2).
fn check_link(vertex: &Shader, pixel: &Shader, register: u32) -> Result<(), InvalidState> {
    let is_in_register = |element: &&SignatureElement| element.register == register;
    let input = pixel.input_signature().elements().iter().find(is_in_register);
    match (input, vertex.output_signature().elements().iter().find(is_in_register)) {
        (Some(input), None) => Err(InvalidState::Linkage {
            semantic: input.semantic.clone(),
            index: input.semantic_index,
            register,
        }),
        _ => Ok(()),
    }
}
