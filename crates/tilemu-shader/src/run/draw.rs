//! A draw, from its bindings to its outcome.

use rayon::prelude::*;
use tilemu::{
    Device,
    draw::{Draw, Work},
};

use super::{
    bins::Bins,
    geometry::Geometry,
    linkage::Linkage,
    painter::Painter,
    pixel_stage::{PixelStage, Timing},
    stage::{BoundShader, finish},
    vertex_stage::VertexStage,
    watchdog::Watchdog,
};
use crate::{
    bytecode::Stage,
    call::DrawCall,
    error::{DrawError, InvalidState},
    executor::Executor,
    input::{
        arguments::{Arguments, Counts},
        assembler::{Assembler, Batch},
        attributes::Attributes,
        indices::Indices,
    },
    merger::targets::Targets,
    outcome::{Outcome, Statistics},
    raster::setup::Setup,
    state::{Pipeline, Topology},
};

/// Fewer pixels than this are drawn sooner than another thread wakes.
const PARALLEL_PIXELS: u64 = 4096;

impl Pipeline {
    /// Runs a draw as one call of the device, at the device's site. A large one uses the current `rayon` pool.
    ///
    /// # Errors
    /// See [`DrawError`].
    #[track_caller]
    pub fn draw(&self, device: &Device, call: &DrawCall) -> Result<Outcome, DrawError> {
        let mut draw = device.begin_draw();
        let bound = BoundDraw::new(self, call, device, &mut draw)?;
        let (works, outcome) = bound.run(&draw)?;
        finish(draw, works, &[Some(&bound.vertex), bound.pixel.as_ref()], outcome)
    }
}

/// The state of a draw that has passed its checks.
struct BoundDraw<'a> {
    pipeline: &'a Pipeline,
    topology: Topology,
    is_indexed: bool,
    arguments: Arguments,
    indices: Indices,
    attributes: Attributes<'a>,
    vertex: BoundShader<'a>,
    pixel: Option<BoundShader<'a>>,
    linkage: Linkage,
    targets: Targets,
    /// `None` if rasterisation is off (specification 15.2).
    setup: Option<Setup>,
    may_meet_null_tiles: bool,
}

impl<'a> BoundDraw<'a> {
    fn new(
        pipeline: &'a Pipeline,
        call: &'a DrawCall,
        device: &Device,
        draw: &mut Draw<'a>,
    ) -> Result<Self, DrawError> {
        let topology = pipeline.topology.ok_or(InvalidState::Unbound { what: "primitive topology" })?;
        pipeline.rasterizer.validate()?;
        pipeline.viewport.validate()?;
        pipeline.blend.validate()?;

        // The pixel stage is bound first, so that the answer about NULL tiles is about it alone.
        let pixel = BoundShader::bind(pipeline, Stage::Pixel, device, draw)?;
        let may_meet_null_tiles = draw.may_meet_null_tiles();
        let vertex = BoundShader::bind(pipeline, Stage::Vertex, device, draw)?;
        let vertex = vertex.ok_or(InvalidState::Unbound { what: "vertex shader" })?;
        let pixel_shader = pixel.as_ref().map(|bound| bound.shader);
        let targets = Targets::bind(pipeline, pixel_shader.map(|shader| shader.declarations()), draw)?;
        let rasterises = pixel.is_some() || pipeline.depth_stencil.depth || pipeline.depth_stencil.stencil;
        let is_indexed = call.is_indexed();
        Ok(Self {
            pipeline,
            topology,
            is_indexed,
            arguments: Arguments::of_draw(call, draw)?,
            indices: if is_indexed {
                Indices::bind(pipeline.index_buffer.as_ref(), draw)?
            } else {
                Indices::Counted
            },
            attributes: Attributes::bind(pipeline, vertex.shader, draw)?,
            linkage: if rasterises { Linkage::new(vertex.shader, pixel_shader)? } else { Linkage::default() },
            setup: rasterises
                .then(|| Setup::new(pipeline, targets.size, targets.pattern, targets.depth_steps)),
            vertex,
            pixel,
            targets,
            may_meet_null_tiles,
        })
    }

    fn run(&self, draw: &Draw<'_>) -> Result<(Vec<Work>, Outcome), DrawError> {
        let Self { pipeline, linkage, attributes, targets, .. } = self;
        let (watchdog, alpha_to_coverage) =
            (&Watchdog::new(pipeline.limits), pipeline.blend.alpha_to_coverage);
        let timing =
            Timing::of(self.pixel.as_ref().map(|bound| bound.shader.declarations()), alpha_to_coverage);
        let shades_hidden = self.may_meet_null_tiles && timing == Timing::Early;
        let stage = PixelStage {
            bound: self.pixel.as_ref(),
            targets,
            linkage,
            watchdog,
            timing,
            alpha_to_coverage,
            shades_hidden,
        };
        // The first painter's worker also serves the stages before the rasteriser.
        let mut painters = vec![Painter::new(&stage, draw)];

        let counts = Counts::new(self.arguments.read(&mut painters[0].memory), self.is_indexed);
        watchdog.check_vertices(u64::from(counts.vertices) * u64::from(counts.instances))?;
        let mut assembler = Assembler::new(self.topology, &self.indices, counts);
        let mut vertices = VertexStage {
            bound: &self.vertex,
            attributes,
            linkage,
            watchdog,
            counts,
            executor: Executor::default(),
        };
        vertices.executor.prepare(&self.vertex.table);

        let (mut batch, mut geometry, mut bins) = (Batch::default(), Geometry::default(), Bins::default());
        let mut statistics = Statistics::default();
        while assembler.next_batch(&mut painters[0].memory, &mut batch) {
            vertices.shade(&mut painters[0].memory, &batch, &mut geometry)?;
            statistics.primitives += batch.primitives.len() as u64;
            statistics.vertex_invocations += batch.vertices.len() as u64;
            if let Some(setup) = &self.setup {
                statistics.clipper_invocations += batch.primitives.len() as u64;
                statistics.clipper_primitives +=
                    vertices.set_up(setup, self.topology.corners(), &batch, &mut geometry);
                paint(&stage, draw, &geometry, &mut bins, &mut painters)?;
            }
            painters[0].memory.worker.begin_part(bins.next_part());
        }
        statistics.vertices = assembler.vertices;

        let mut outcome = Outcome { statistics, ..Outcome::default() };
        for painter in &painters {
            outcome.samples_passed += painter.tester.samples_passed;
            outcome.statistics.pixel_invocations += painter.invocations;
            outcome.faulting_pixels.merge(&painter.memory.faulting_pixels);
        }
        // A worker builds its written tiles as it finishes.
        let finish = |painter: Painter<'_>| painter.memory.worker.finish();
        let works = match painters.len() {
            1 => painters.into_iter().map(finish).collect(),
            _ => painters.into_par_iter().map(finish).collect(),
        };
        Ok((works, outcome))
    }
}

/// Draws a batch's primitives, adding painters if they are worth it.
fn paint<'a>(
    stage: &'a PixelStage<'a>,
    draw: &'a Draw<'_>,
    geometry: &Geometry,
    bins: &mut Bins,
    painters: &mut Vec<Painter<'a>>,
) -> Result<(), DrawError> {
    let pixels = geometry.primitives.iter().map(|primitive| u64::from(primitive.pixels)).sum();
    stage.watchdog.add_pixels(pixels)?;
    // Any two pixels may touch the same bytes of a UAV, so they keep one order on one thread.
    let has_uavs = stage.bound.is_some_and(|bound| !bound.shader.declarations().uavs.is_empty());
    let mut next = 0;
    while next < geometry.primitives.len() {
        next = bins.sort(&geometry.primitives, next);
        let threads = if has_uavs || pixels < PARALLEL_PIXELS {
            1
        } else {
            rayon::current_num_threads().min(bins.count())
        };
        painters.resize_with(threads.max(painters.len()), || Painter::new(stage, draw));
        bins.run(painters, threads > 1, |painter, task| painter.paint(geometry, task))?;
    }
    Ok(())
}
