//! Shades a batch's vertices, and sets up its primitives.

use super::{geometry::Geometry, linkage::Linkage, stage::BoundShader, watchdog::Watchdog};
use crate::{
    error::DrawError,
    executor::{Executor, Group, LANES},
    input::{arguments::Counts, assembler::Batch, attributes::Attributes},
    memory::Memory,
    raster::setup::Setup,
};

pub(super) struct VertexStage<'a> {
    pub bound: &'a BoundShader<'a>,
    pub attributes: &'a Attributes<'a>,
    pub linkage: &'a Linkage,
    pub watchdog: &'a Watchdog,
    pub counts: Counts,
    pub executor: Executor,
}

impl VertexStage<'_> {
    /// Replaces the geometry with the batch's shaded vertices.
    pub fn shade(
        &mut self,
        memory: &mut Memory<'_>,
        batch: &Batch,
        geometry: &mut Geometry,
    ) -> Result<(), DrawError> {
        let (executor, stride) = (&mut self.executor, self.linkage.words.len());
        geometry.primitives.clear();
        geometry.words.resize(batch.vertices.len() * stride, 0);
        geometry.stride = stride;
        for (first, vertices) in (0..).step_by(LANES).zip(batch.vertices.chunks(LANES)) {
            memory.worker.forget_suspects();
            self.attributes.fill(executor, memory, &self.counts, vertices);
            let invocation =
                &|lane: usize| vertices.get(lane).map_or([0; 4], |vertex| [vertex.id, vertex.instance, 0, 0]);
            let group =
                Group { lanes: vertices.len(), helpers: 0, samples: 1, interpolator: None, invocation };
            let steps = executor.steps();
            executor.run(&self.bound.table, &mut memory.worker, &group)?;
            self.watchdog.add_steps(executor.steps() - steps)?;
            for (word, &(register, component)) in self.linkage.words.iter().enumerate() {
                executor.use_output(register, component, u64::MAX);
                let shaded = geometry.words[first * stride..].chunks_exact_mut(stride);
                shaded
                    .zip(executor.output(register, component))
                    .for_each(|(vertex, &bits)| vertex[word] = bits);
            }
            executor.settle(&mut memory.worker, u64::MAX);
        }
        Ok(())
    }

    /// Adds the primitives that may be seen, of `corners` vertices each. Returns how many left the clipper.
    pub fn set_up(&self, setup: &Setup, corners: usize, batch: &Batch, geometry: &mut Geometry) -> u64 {
        let mut primitives = std::mem::take(&mut geometry.primitives);
        let mut clipped = 0;
        for &source in &batch.primitives {
            let vertices = source.vertices.map(|vertex| self.linkage.vertex(geometry.vertex(vertex)));
            clipped += setup.add(source, &vertices[..corners], &mut primitives);
        }
        geometry.primitives = primitives;
        clipped
    }
}
