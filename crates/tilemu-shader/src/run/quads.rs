//! A group of quads, and the inputs that the rasteriser gives their lanes.

use super::{
    geometry::Geometry,
    linkage::{Location, Value, Varying},
};
use crate::{
    bytecode::COVERAGE,
    executor::{self, Executor, Interpolator, LANES, Lanes},
    merger::targets::Targets,
    raster::{
        primitive::{Offsets, Primitive, Weights},
        shape::{QuadSamples, each_lane},
    },
};

/// The 2x2 pixels that four lanes shade.
#[derive(Clone, Copy, Debug)]
pub(super) struct Quad {
    /// Its number in the batch.
    pub primitive: u32,
    /// The sample that is shaded, if the shader runs for each.
    pub sample: u32,
    /// The rasteriser's samples that the primitive covers, which is `SV_Coverage`.
    pub covered: [u16; 4],
    /// The targets' samples that may still be written. A lane with none is a helper.
    pub live: QuadSamples,
}

impl Quad {
    #[inline]
    pub fn pixel(&self, lane: usize) -> [i32; 2] {
        self.live.pixel(lane)
    }
}

/// The lanes of a group that have a sample left.
pub(super) fn live_lanes(quads: &[Quad]) -> u64 {
    let of_quad =
        |quad: &Quad| (0..4).fold(0, |lanes, lane| lanes | u64::from(quad.live.samples[lane] != 0) << lane);
    quads.iter().rfold(0, |lanes, quad| lanes << 4 | of_quad(quad))
}

/// Up to 16 quads, which may be of as many primitives.
pub(super) struct Quads<'a> {
    pub quads: &'a [Quad],
    pub geometry: &'a Geometry,
    pub varyings: &'a [Varying],
    pub targets: &'a Targets,
}

impl Quads<'_> {
    pub fn fill(&self, executor: &mut Executor, reads_coverage: bool) {
        let mut weights = [Weights::default(); LANES / 4];
        for location in [Location::Center, Location::Centroid, Location::Sample] {
            let mut varyings = self.varyings.iter().filter(|varying| varying.location == location).peekable();
            if varyings.peek().is_some() {
                for (quad, weights) in self.quads.iter().zip(&mut weights) {
                    *weights = self.primitive(quad).weights(quad.live.corner, self.offsets(location, quad));
                }
            }
            for varying in varyings {
                let lanes: &mut Lanes = executor.input(varying.register, varying.component);
                for ((quad, weights), lanes) in self.quads.iter().zip(&weights).zip(lanes.as_chunks_mut().0) {
                    *lanes = self.values(varying, quad, weights);
                }
            }
        }
        if reads_coverage {
            for (quad, lanes) in self.quads.iter().zip(executor.input(COVERAGE, 0).as_chunks_mut().0) {
                *lanes = quad.covered.map(u32::from);
            }
        }
    }

    fn primitive(&self, quad: &Quad) -> &Primitive {
        &self.geometry.primitives[quad.primitive as usize]
    }

    #[inline(always)]
    fn offsets(&self, location: Location, quad: &Quad) -> Offsets {
        let Targets { pattern, is_forced, sample_mask, .. } = *self.targets;
        let mask = if is_forced { pattern.all() } else { sample_mask };
        match location {
            Location::Center => [[0, 0]; 4],
            Location::Centroid => quad.covered.map(|covered| pattern.centroid(covered, mask)),
            Location::Sample => [pattern.offset(quad.sample); 4],
        }
    }

    /// An input's bits in the four lanes of a quad.
    #[inline(always)]
    fn values(&self, varying: &Varying, quad: &Quad, weights: &Weights) -> [u32; 4] {
        let primitive = self.primitive(quad);
        let corners = |word: usize| {
            let of = |corner: usize| self.geometry.word(primitive.source.vertices[corner], word);
            [of(0), of(1), of(2)]
        };
        match varying.value {
            Value::Constant(word) => [corners(word)[0]; 4],
            Value::Perspective(word) => mix(corners(word), weights, [weights.w; 2]),
            Value::Screen(word) => mix(corners(word), weights, primitive.w.map(|w| [w.into(); 4])),
            Value::Position(axis @ (0 | 1)) => {
                let offsets = self.offsets(varying.location, quad);
                each_lane(|lane| {
                    (quad.pixel(lane)[axis] as f32 + 0.5 + f32::from(offsets[lane][axis]) / 16.0).to_bits()
                })
            }
            Value::Position(2) => {
                primitive.depths(quad.live.corner, self.offsets(varying.location, quad)).map(f32::to_bits)
            }
            Value::Position(_) => each_lane(|lane| (weights.w[lane] as f32).to_bits()),
            Value::PrimitiveId => [primitive.source.id; 4],
            Value::IsFrontFace => [if primitive.is_front { u32::MAX } else { 0 }; 4],
            Value::SampleIndex => [quad.sample; 4],
            Value::Zero => [0; 4],
        }
    }
}

impl Interpolator for Quads<'_> {
    fn evaluate(&self, register: u32, component: usize, lane: usize, at: executor::Location) -> u32 {
        let varying = self
            .varyings
            .iter()
            .find(|varying| (varying.register, varying.component) == (register, component));
        let Some((varying, quad)) = varying.zip(self.quads.get(lane / 4)) else { return 0 };
        let offsets = match at {
            executor::Location::Centroid => self.offsets(Location::Centroid, quad),
            executor::Location::Sample(sample) => [self.targets.pattern.offset(sample); 4],
            executor::Location::Offset(offset) => [offset.map(|sixteenths| sixteenths as i8); 4],
        };
        self.values(varying, quad, &self.primitive(quad).weights(quad.live.corner, offsets))[lane % 4]
    }
}

/// Weighs three vertices' floats for a quad. `w` is what the weights of the second and third are multiplied by. A
/// value that all three share comes through unchanged.
#[inline(always)]
fn mix([first, second, third]: [u32; 3], weights: &Weights, w: [[f64; 4]; 2]) -> [u32; 4] {
    if first == second && first == third {
        return [first; 4];
    }
    let float = |bits: u32| f64::from(f32::from_bits(bits));
    let (first, steps) = (float(first), [float(second) - float(first), float(third) - float(first)]);
    let term = |corner: usize, lane: usize| weights.over_w[corner][lane] * w[corner][lane] * steps[corner];
    each_lane(|lane| ((first + term(0, lane) + term(1, lane)) as f32).to_bits())
}
