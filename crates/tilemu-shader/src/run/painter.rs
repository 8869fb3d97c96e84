//! One thread's share of a draw's pixels: from covered quads, through the pixel shader, to the targets.

use smallvec::SmallVec;
use tilemu::draw::Draw;

use super::{
    bins::Task,
    geometry::Geometry,
    pixel_stage::{PixelStage, Timing},
    quads::{Quad, Quads, live_lanes},
    stage::BoundShader,
    tester::Tester,
};
use crate::{
    bits::ones,
    bytecode::{COVERAGE, DEPTH, Declarations},
    error::DrawError,
    executor::{Executor, Group, LANES},
    memory::Memory,
    merger::surface::Surface,
    raster::shape::QuadSamples,
};

const ALPHA: usize = 3;

pub(super) struct Painter<'a> {
    stage: &'a PixelStage<'a>,
    pub memory: Memory<'a>,
    pub tester: Tester<'a>,
    executor: Executor,
    colors: SmallVec<[Surface; 2]>,
    /// Those that wait for the shader, in the draw's order.
    quads: SmallVec<[Quad; LANES / 4]>,
    pub invocations: u64,
}

impl<'a> Painter<'a> {
    pub fn new(stage: &'a PixelStage<'a>, draw: &'a Draw<'_>) -> Self {
        let mut executor = Executor::default();
        stage.bound.inspect(|bound| executor.prepare(&bound.table));
        Self {
            stage,
            memory: Memory::new(draw.worker()),
            tester: Tester::new(stage, draw),
            executor,
            colors: stage.targets.colors.iter().map(|target| target.surface()).collect(),
            quads: SmallVec::new(),
            invocations: 0,
        }
    }

    pub fn paint(&mut self, geometry: &Geometry, task: Task<'_>) -> Result<(), DrawError> {
        self.memory.worker.begin_part(task.part);
        for entry in task.entries {
            let (number, pattern) = (entry.primitive(), self.stage.targets.pattern);
            let shape = &geometry.primitives[number as usize].shape;
            shape.for_each_quad(task.rect, pattern, |covered| self.add(geometry, number, covered))?;
        }
        self.shade(geometry)?;
        self.tester.flush(&mut self.memory);
        self.colors.iter_mut().for_each(|surface| surface.flush(&mut self.memory));
        Ok(())
    }

    /// Runs any early tests on a quad, and queues it for the shader.
    #[inline]
    fn add(&mut self, geometry: &Geometry, primitive: u32, covered: QuadSamples) -> Result<(), DrawError> {
        let (stage, mask) = (self.stage, self.stage.targets.sample_mask);
        let (covered, live) = match stage.targets.is_forced {
            true => (covered, covered.map(|samples| if samples == 0 { 0 } else { mask })),
            false => (covered.map(|samples| samples & mask), covered.map(|samples| samples & mask)),
        };
        let mut quad = Quad { primitive, sample: 0, covered: covered.samples, live };
        if stage.timing.is_early() {
            self.tester.test(&mut self.memory, geometry, &mut quad, None);
        }
        let shaded = if stage.shades_hidden { live.any() } else { quad.live.any() };
        match stage.bound {
            Some(bound) if bound.shader.declarations().per_sample => ones(shaded).try_for_each(|sample| {
                let live = quad.live.map(|live| live & 1 << sample);
                self.queue(geometry, Quad { sample: sample as u32, live, ..quad })
            }),
            Some(_) if shaded != 0 => self.queue(geometry, quad),
            _ => {
                // No register holds a suspect between two groups.
                self.memory.worker.forget_suspects();
                Ok(())
            }
        }
    }

    #[inline]
    fn queue(&mut self, geometry: &Geometry, quad: Quad) -> Result<(), DrawError> {
        self.quads.push(quad);
        if self.quads.len() == LANES / 4 { self.shade(geometry) } else { Ok(()) }
    }

    /// Shades the queued quads, and writes their pixels.
    fn shade(&mut self, geometry: &Geometry) -> Result<(), DrawError> {
        let Some(bound) = self.stage.bound.filter(|_| !self.quads.is_empty()) else { return Ok(()) };
        let mut quads = std::mem::take(&mut self.quads);
        let invoked = live_lanes(&quads);
        self.invocations += u64::from(invoked.count_ones());
        self.run_shader(bound, geometry, &quads, invoked)?;
        let certain = self.test_late(bound.shader.declarations(), geometry, &mut quads, invoked);
        self.write_colors(geometry, &quads);
        for lane in ones(self.executor.settle(&mut self.memory.worker, certain)) {
            self.memory.faulting_pixels.insert(quads[lane / 4].pixel(lane).map(|at| at as u32));
        }
        self.memory.worker.forget_suspects();
        Ok(())
    }

    fn run_shader(
        &mut self,
        bound: &BoundShader<'_>,
        geometry: &Geometry,
        quads: &[Quad],
        invoked: u64,
    ) -> Result<(), DrawError> {
        let (PixelStage { targets, linkage, watchdog, .. }, shader) =
            (self.stage, bound.shader.declarations());
        let inputs = Quads { quads, geometry, varyings: &linkage.varyings, targets };
        inputs.fill(&mut self.executor, shader.reads_coverage);
        let invocation = &|lane: usize| {
            let quad = &quads[lane / 4];
            let [x, y] = quad.pixel(lane).map(|at| at as u32);
            [x, y, if shader.per_sample { quad.sample } else { u32::MAX }, 0]
        };
        let (lanes, samples, steps) = (quads.len() * 4, targets.pattern.samples(), self.executor.steps());
        let helpers = !invoked & u64::MAX >> (LANES - lanes);
        let group = Group { lanes, helpers, samples, interpolator: Some(&inputs), invocation };
        self.executor.run(&bound.table, &mut self.memory.worker, &group)?;
        watchdog.add_steps(self.executor.steps() - steps)
    }

    /// Takes from the quads what the shader discarded or masked, and what then fails a late test. Returns the
    /// lanes that every GPU shades.
    fn test_late(
        &mut self,
        shader: &Declarations,
        geometry: &Geometry,
        quads: &mut [Quad],
        invoked: u64,
    ) -> u64 {
        let stage = self.stage;
        if stage.timing == Timing::Early {
            return invoked;
        }
        let kept = invoked & !self.executor.discarded();
        let mask_output = if shader.writes_coverage {
            Some((COVERAGE, 0))
        } else {
            stage.alpha_to_coverage.then_some((0, ALPHA))
        };
        mask_output.inspect(|&(register, component)| self.executor.use_output(register, component, kept));

        let mut certain = if stage.timing == Timing::Late { 0 } else { invoked };
        for (first, quad) in (0..).step_by(4).zip(quads) {
            let before = quad.live.samples;
            for (lane, live) in (first..).zip(&mut quad.live.samples) {
                *live &= match mask_output {
                    _ if kept >> lane & 1 == 0 => 0,
                    Some((COVERAGE, _)) => self.executor.output(COVERAGE, 0)[lane] as u16,
                    Some(_) => stage.coverage_of_alpha(f32::from_bits(self.executor.output(0, ALPHA)[lane])),
                    None => u16::MAX,
                };
            }
            if stage.timing.is_early() {
                continue;
            }
            let depths = shader.depth_output.map(|_| {
                std::array::from_fn(|lane| f32::from_bits(self.executor.output(DEPTH, 0)[first + lane]))
            });
            if depths.is_some() && stage.targets.depth.is_some() {
                self.executor.use_output(DEPTH, 0, live_lanes(&[*quad]) << first);
            }
            // The test below tells nothing of an early one if it takes the shader's depth.
            let tested = if depths.is_some() { [0; 4] } else { quad.live.samples };
            self.tester.test(&mut self.memory, geometry, quad, depths);
            for lane in ones(!certain >> first & 0xf) {
                let is_visible = quad.live.samples[lane] != 0
                    || self.tester.would_pass(geometry, quad, lane, before[lane] & !tested[lane]);
                certain |= u64::from(is_visible) << (first + lane);
            }
        }
        certain
    }

    fn write_colors(&mut self, geometry: &Geometry, quads: &[Quad]) {
        let (written, mut colors) = (live_lanes(quads), [[[0; 4]; LANES]; 2]);
        for (target, surface) in self.stage.targets.colors.iter().zip(&mut self.colors) {
            for ((register, used), colors) in
                [target.register, 1].into_iter().zip(target.used_components).zip(&mut colors)
            {
                for component in ones(used) {
                    self.executor.use_output(register, component, written);
                    colors
                        .iter_mut()
                        .zip(self.executor.output(register, component))
                        .for_each(|(color, &bits)| color[component] = bits);
                }
            }
            if target.takes_opacity {
                fade(&mut colors[0], geometry, quads);
            }
            let outputs = colors.each_ref().map(|colors| &colors[..quads.len() * 4]);
            target.write(surface, &mut self.memory, outputs, quads.iter().map(|quad| quad.live));
        }
    }
}

/// Multiplies alpha by the share of each pixel that an antialiased line covers.
fn fade(colors: &mut [[u32; 4]; LANES], geometry: &Geometry, quads: &[Quad]) {
    for (lane, color) in colors.iter_mut().enumerate().take(quads.len() * 4) {
        let quad = &quads[lane / 4];
        if let Some(opacity) = geometry.primitives[quad.primitive as usize].shape.opacity(quad.pixel(lane)) {
            color[ALPHA] = (f32::from_bits(color[ALPHA]) * opacity).to_bits();
        }
    }
}
