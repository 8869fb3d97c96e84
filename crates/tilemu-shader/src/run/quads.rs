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
        primitive::{Primitive, Weights},
        shape::QuadSamples,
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
        let mut weights = [Weights::default(); LANES];
        for location in [Location::Center, Location::Centroid, Location::Sample] {
            let mut varyings = self.varyings.iter().filter(|varying| varying.location == location).peekable();
            if varyings.peek().is_some() {
                self.weigh(|lane| self.offset(location, lane), &mut weights);
            }
            for varying in varyings {
                self.interpolate(varying, &weights, executor.input(varying.register, varying.component));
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

    /// From the pixel's centre, in sixteenths of a pixel.
    #[inline]
    fn offset(&self, location: Location, lane: usize) -> [i8; 2] {
        let (quad, &Targets { pattern, is_forced, sample_mask, .. }) = (&self.quads[lane / 4], self.targets);
        match location {
            Location::Center => [0, 0],
            Location::Centroid => {
                pattern.centroid(quad.covered[lane % 4], if is_forced { pattern.all() } else { sample_mask })
            }
            Location::Sample => pattern.offset(quad.sample),
        }
    }

    fn weigh(&self, offset: impl Fn(usize) -> [i8; 2], weights: &mut [Weights; LANES]) {
        for (nth, (quad, weights)) in self.quads.iter().zip(weights.as_chunks_mut::<4>().0).enumerate() {
            let primitive = self.primitive(quad);
            *weights =
                std::array::from_fn(|lane| primitive.weights(quad.pixel(lane), offset(nth * 4 + lane)));
        }
    }

    fn interpolate(&self, varying: &Varying, weights: &[Weights; LANES], out: &mut Lanes) {
        let quads = weights.as_chunks().0.iter().zip(out.as_chunks_mut().0).take(self.quads.len());
        quads.enumerate().for_each(|(nth, (weights, out))| *out = self.values(varying, nth, weights));
    }

    /// An input's bits in the four lanes of the `nth` quad.
    #[inline(always)]
    fn values(&self, varying: &Varying, nth: usize, weights: &[Weights; 4]) -> [u32; 4] {
        let quad = &self.quads[nth];
        let primitive = self.primitive(quad);
        let corners =
            |word: usize| primitive.source.vertices.map(|vertex| self.geometry.vertex(vertex)[word]);
        match varying.value {
            Value::Constant(word) => [corners(word)[0]; 4],
            Value::Perspective(word) => mix(corners(word), weights.each_ref().map(|lane| lane.perspective)),
            Value::Screen(word) => mix(corners(word), weights.each_ref().map(|lane| lane.screen)),
            Value::Position(axis @ (0 | 1)) => std::array::from_fn(|lane| {
                let offset = self.offset(varying.location, nth * 4 + lane)[axis];
                (quad.pixel(lane)[axis] as f32 + 0.5 + f32::from(offset) / 16.0).to_bits()
            }),
            Value::Position(2) => weights.each_ref().map(|lane| lane.depth.to_bits()),
            Value::Position(_) => weights.each_ref().map(|lane| lane.w.to_bits()),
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
        let offset = match at {
            executor::Location::Centroid => self.offset(Location::Centroid, lane),
            executor::Location::Sample(sample) => self.targets.pattern.offset(sample),
            executor::Location::Offset(offset) => offset.map(|sixteenths| sixteenths as i8),
        };
        self.values(varying, lane / 4, &[self.primitive(quad).weights(quad.pixel(lane), offset); 4])[lane % 4]
    }
}

/// Weighs three vertices' floats for a quad. A value that all three share comes through unchanged.
#[inline]
fn mix(corners: [u32; 3], weights: [[f64; 2]; 4]) -> [u32; 4] {
    if corners == [corners[0]; 3] {
        return [corners[0]; 4];
    }
    let [first, second, third] = corners.map(|bits| f64::from(f32::from_bits(bits)));
    weights.map(|[of_second, of_third]| {
        ((first + of_second * (second - first) + of_third * (third - first)) as f32).to_bits()
    })
}
