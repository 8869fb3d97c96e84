//! One thread's depth and stencil tests, and its count for occlusion queries.

use tilemu::draw::{Draw, Worker};

use super::{
    geometry::Geometry,
    pixel_stage::{PixelStage, Timing},
    quads::Quad,
};
use crate::{
    bits::ones,
    memory::Memory,
    merger::{depth::DepthTarget, surface::Surface, targets::Targets},
};

pub(super) struct Tester<'a> {
    targets: &'a Targets,
    depth: Option<(&'a DepthTarget, Surface)>,
    /// Looks at depths that the draw does not test.
    scout: Option<Worker<'a>>,
    pub samples_passed: u64,
}

impl<'a> Tester<'a> {
    pub fn new(stage: &PixelStage<'a>, draw: &'a Draw<'_>) -> Self {
        let depth = stage.targets.depth.as_ref().map(|target| (target, target.surface()));
        let scout = (stage.timing == Timing::Late && depth.is_some()).then(|| draw.worker());
        Self { targets: stage.targets, depth, scout, samples_passed: 0 }
    }

    /// Leaves a quad only the samples that pass, and counts them. `depths` are the shader's.
    #[inline]
    pub fn test(
        &mut self,
        memory: &mut Memory<'_>,
        geometry: &Geometry,
        quad: &mut Quad,
        depths: Option<[f32; 4]>,
    ) {
        if let Some((target, surface)) = &mut self.depth {
            let (primitive, live, pattern) =
                (&geometry.primitives[quad.primitive as usize], quad.live, self.targets.pattern);
            let depth = |sample: usize| {
                depths.unwrap_or_else(|| primitive.depths(live.corner, [pattern.offset(sample as u32); 4]))
            };
            quad.live.samples = target.test(surface, memory, live, primitive.is_front, depth);
        }
        // With a forced sample count, a query counts the rasteriser's samples.
        let counted = |lane: usize| match quad.live.samples[lane] {
            1.. if self.targets.is_forced => quad.covered[lane],
            passed => passed,
        };
        self.samples_passed +=
            u64::from((0..4).fold(0, |all: u64, lane| all << 16 | u64::from(counted(lane))).count_ones());
    }

    /// Whether an early test would have let any of these samples of a lane through to the shader.
    pub fn would_pass(&mut self, geometry: &Geometry, quad: &Quad, lane: usize, samples: u16) -> bool {
        let Some(((target, surface), scout)) = self.depth.as_ref().zip(self.scout.as_mut()) else {
            return samples != 0;
        };
        let (primitive, pixel) = (&geometry.primitives[quad.primitive as usize], quad.pixel(lane));
        ones(samples).any(|sample| {
            let depth =
                primitive.depths(quad.live.corner, [self.targets.pattern.offset(sample as u32); 4])[lane];
            target.would_pass(surface, scout, (pixel, sample), primitive.is_front, depth)
        })
    }

    pub fn flush(&mut self, memory: &mut Memory<'_>) {
        if let Some((_, surface)) = &mut self.depth {
            surface.flush(memory);
        }
    }
}
