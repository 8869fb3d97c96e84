//! One thread's share of a draw's pixels: from covered quads, through the pixel shader, to the targets.

use smallvec::SmallVec;
use tilemu::draw::{Draw, Worker};

use super::{
    bins::Task,
    geometry::Geometry,
    pixel_stage::{PixelStage, Timing},
    quads::{Quad, Quads},
    stage::BoundShader,
};
use crate::{
    bits::ones,
    bytecode::{COVERAGE, DEPTH, Declarations},
    error::DrawError,
    executor::{Executor, Group, LANES},
    memory::Memory,
    merger::{depth::Fragment, surface::Surface},
    raster::{primitive::Primitive, shape::Coverage},
};

const ALPHA: usize = 3;

pub(super) struct Painter<'a> {
    stage: &'a PixelStage<'a>,
    pub memory: Memory<'a>,
    /// Looks at depths that the draw does not test.
    scout: Option<Worker<'a>>,
    executor: Executor,
    depth: Option<Surface>,
    colors: SmallVec<[Surface; 2]>,
    /// Those that wait for the shader, in the draw's order.
    quads: SmallVec<[Quad; LANES / 4]>,
    pub samples_passed: u64,
    pub invocations: u64,
}

impl<'a> Painter<'a> {
    pub fn new(stage: &'a PixelStage<'a>, draw: &'a Draw<'_>) -> Self {
        let mut executor = Executor::default();
        stage.bound.inspect(|bound| executor.prepare(&bound.table));
        Self {
            stage,
            memory: Memory::new(draw.worker()),
            scout: (stage.timing == Timing::Late).then(|| draw.worker()),
            executor,
            depth: stage.targets.depth.as_ref().map(|target| target.surface()),
            colors: stage.targets.colors.iter().map(|target| target.surface()).collect(),
            quads: SmallVec::new(),
            samples_passed: 0,
            invocations: 0,
        }
    }

    pub fn paint(&mut self, geometry: &Geometry, task: Task<'_>) -> Result<(), DrawError> {
        self.memory.worker.begin_part(task.part);
        for entry in task.entries {
            let (number, pattern) = (entry.primitive(), self.stage.targets.pattern);
            let shape = &geometry.primitives[number as usize].shape;
            shape.for_each_quad(task.rect, pattern, |corner, coverage| {
                self.add(geometry, number, corner, coverage)
            })?;
        }
        self.shade(geometry)?;
        self.depth.iter_mut().chain(&mut self.colors).for_each(|surface| surface.flush(&mut self.memory));
        Ok(())
    }

    /// Runs any early tests on a quad, and queues it for the shader.
    #[inline]
    fn add(
        &mut self,
        geometry: &Geometry,
        primitive: u32,
        corner: [i32; 2],
        coverage: Coverage,
    ) -> Result<(), DrawError> {
        let (stage, mask) = (self.stage, self.stage.targets.sample_mask);
        let (covered, live) = match stage.targets.is_forced {
            true => (coverage, coverage.map(|samples| if samples == 0 { 0 } else { mask })),
            false => (coverage.map(|samples| samples & mask), coverage.map(|samples| samples & mask)),
        };
        let mut quad = Quad { primitive, corner, sample: 0, covered, live };
        if stage.timing.is_early() {
            for lane in 0..4 {
                let primitive = &geometry.primitives[primitive as usize];
                quad.live[lane] = self.test(primitive, quad.pixel(lane), live[lane], None);
                self.samples_passed += stage.count(covered[lane], quad.live[lane]);
            }
        }
        let Some(bound) = stage.bound else {
            self.memory.worker.forget_suspects();
            return Ok(());
        };
        let shaded = (if stage.shades_hidden { live } else { quad.live })
            .into_iter()
            .fold(0, |all, samples| all | samples);
        if !bound.shader.declarations().per_sample {
            return if shaded == 0 { Ok(()) } else { self.queue(geometry, quad) };
        }
        ones(shaded).try_for_each(|sample| {
            self.queue(
                geometry,
                Quad { sample: sample as u32, live: quad.live.map(|live| live & 1 << sample), ..quad },
            )
        })
    }

    #[inline]
    fn queue(&mut self, geometry: &Geometry, quad: Quad) -> Result<(), DrawError> {
        self.quads.push(quad);
        if self.quads.len() == LANES / 4 { self.shade(geometry) } else { Ok(()) }
    }

    fn fragment(
        &self,
        primitive: &Primitive,
        pixel: [i32; 2],
        sample: usize,
        depth: Option<f32>,
    ) -> Fragment {
        let depth =
            depth.unwrap_or_else(|| primitive.depth(pixel, self.stage.targets.pattern.offset(sample as u32)));
        Fragment { pixel, sample, depth, is_front: primitive.is_front }
    }

    /// The samples that pass the depth and stencil tests. `depth` is the shader's.
    #[inline]
    fn test(&mut self, primitive: &Primitive, pixel: [i32; 2], samples: u16, depth: Option<f32>) -> u16 {
        let Some(target) = &self.stage.targets.depth else { return samples };
        ones(samples).fold(0, |passed, sample| {
            let fragment = self.fragment(primitive, pixel, sample, depth);
            let passes =
                self.depth.as_mut().is_none_or(|surface| target.test(surface, &mut self.memory, fragment));
            passed | u16::from(passes) << sample
        })
    }

    /// Whether an early test would have let any of these samples through to the shader.
    fn is_visible(&mut self, primitive: &Primitive, pixel: [i32; 2], samples: u16) -> bool {
        ones(samples).any(|sample| {
            let fragment = self.fragment(primitive, pixel, sample, None);
            let tests = self.stage.targets.depth.as_ref().zip(self.depth.as_ref()).zip(self.scout.as_mut());
            tests.is_none_or(|((target, surface), scout)| target.would_pass(surface, scout, fragment))
        })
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
        for lane in ones(invoked) {
            let quad = &mut quads[lane / 4];
            let (primitive, pixel, before) =
                (&geometry.primitives[quad.primitive as usize], quad.pixel(lane), quad.live[lane % 4]);
            let mut live = match mask_output {
                _ if kept >> lane & 1 == 0 => 0,
                Some((COVERAGE, _)) => before & self.executor.output(COVERAGE, 0)[lane] as u16,
                Some(_) => {
                    before & stage.coverage_of_alpha(f32::from_bits(self.executor.output(0, ALPHA)[lane]))
                }
                None => before,
            };
            if !stage.timing.is_early() {
                let depth = shader.depth_output.map(|_| f32::from_bits(self.executor.output(DEPTH, 0)[lane]));
                if live != 0 && depth.is_some() && self.depth.is_some() {
                    self.executor.use_output(DEPTH, 0, 1 << lane);
                }
                let untested = if depth.is_some() { before } else { before & !live };
                live = self.test(primitive, pixel, live, depth);
                self.samples_passed += stage.count(quad.covered[lane % 4], live);
                if certain >> lane & 1 == 0 && (live != 0 || self.is_visible(primitive, pixel, untested)) {
                    certain |= 1 << lane;
                }
            }
            quad.live[lane % 4] = live;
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
            let lanes =
                ones(written).map(|lane| (lane, quads[lane / 4].pixel(lane), quads[lane / 4].live[lane % 4]));
            target.write(
                surface,
                &mut self.memory,
                colors.each_ref().map(|colors| &colors[..quads.len() * 4]),
                lanes,
            );
        }
    }
}

/// The lanes that have a sample left.
fn live_lanes(quads: &[Quad]) -> u64 {
    quads
        .iter()
        .rev()
        .flat_map(|quad| quad.live.into_iter().rev())
        .fold(0, |lanes, live| lanes << 1 | u64::from(live != 0))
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
