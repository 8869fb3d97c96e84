//! Draws and dispatches.

use tilemu::{Error, Resource};
use tilemu_shader::{DispatchCall, DrawCall, DrawError, FaultingPixels, Outcome, Pipeline, StageBindings};

use super::{call::Call, execution::Execution};
use crate::emulator::{Failure, Fallible};

fn stage_inputs(stage: &StageBindings) -> impl Iterator<Item = &Resource> {
    let buffers = stage.constant_buffers.iter().map(|(_, buffer)| &buffer.resource);
    buffers.chain(stage.views.iter().map(|(_, view)| view.resource()))
}

fn draw_inputs(pipeline: &Pipeline) -> impl Iterator<Item = &Resource> {
    let buffers = pipeline.vertex_buffers.iter().map(|(_, buffer)| &buffer.resource);
    let buffers = buffers.chain(pipeline.index_buffer.iter().map(|buffer| &buffer.resource));
    buffers.chain(stage_inputs(&pipeline.vertex)).chain(stage_inputs(&pipeline.pixel))
}

impl Execution<'_> {
    /// Only a dynamic resource can be both mapped and bound. The call goes on, with what the resource held before.
    fn warn_if_mapped<'r>(&self, mut inputs: impl Iterator<Item = &'r Resource>) {
        if !self.immediate.maps.is_empty()
            && let Some(label) = inputs.find_map(|input| self.label_if_mapped(input, None))
        {
            let message =
                format!("{label} is bound and still mapped, so what was written since the Map is not seen");
            self.emulator.warn("mapped-while-bound", message);
        }
    }

    /// Runs a draw or a dispatch unless it needs something unsupported, and counts it either way.
    fn run_counted(
        &mut self,
        needs: Option<&str>,
        run: impl FnOnce() -> Result<Outcome, DrawError>,
        mark: impl FnOnce(&FaultingPixels),
    ) -> Fallible {
        let (was_checked, result) = match needs.map_or_else(|| Ok(run()), Err) {
            Ok(Ok(outcome)) => {
                self.immediate.counters.add(&outcome);
                mark(&outcome.faulting_pixels);
                (true, Ok(()))
            }
            Ok(Err(DrawError::Device { error, faulting_pixels })) => {
                mark(&faulting_pixels);
                (matches!(error, Error::Rule(_)), Err(error.into()))
            }
            Err(what) | Ok(Err(DrawError::Unsupported { what })) => (false, Err(Failure::unsupported(what))),
            Ok(Err(error)) => (false, Err(Failure::invalid(error))),
        };
        self.emulator.count_draw(was_checked);
        result
    }
}

impl Call<'_> {
    pub fn draw(&mut self, draw: DrawCall) -> Fallible {
        let snapshot = self.bindings.snapshot();
        self.submit_predicated(move |execution: &mut Execution<'_>| {
            let (pipeline, device, emulator) = (&snapshot.pipeline, execution.device, execution.emulator);
            execution.warn_if_mapped(draw_inputs(pipeline));
            let mark = |pixels: &FaultingPixels| {
                if !emulator.saves_pictures() {
                    return;
                }
                let colors = pipeline.render_targets.iter().map(|(_, view)| &**view);
                for target in colors.chain(pipeline.depth_stencil_view.as_deref()) {
                    let (resource, seen) = (target.resource(), target.description());
                    let subresource = resource.tiling().subresource(seen.first_mip, seen.first_slice);
                    emulator.mark_pixels(resource, subresource.unwrap_or(0), pixels.iter());
                }
            };
            execution.run_counted(snapshot.draws_need.as_deref(), || pipeline.draw(device, &draw), mark)
        })
    }

    pub fn draw_auto(&mut self) -> Fallible {
        self.submit_predicated(|execution: &mut Execution<'_>| {
            execution.emulator.count_draw(false);
            Err(Failure::unsupported("DrawAuto, which draws from stream output"))
        })
    }

    pub fn dispatch(&mut self, dispatch: DispatchCall) -> Fallible {
        let snapshot = self.bindings.snapshot();
        self.submit_predicated(move |execution: &mut Execution<'_>| {
            let (pipeline, device) = (&snapshot.pipeline, execution.device);
            execution.warn_if_mapped(stage_inputs(&pipeline.compute));
            execution.run_counted(
                snapshot.dispatches_need.as_deref(),
                || pipeline.dispatch(device, &dispatch),
                |_| {},
            )
        })
    }
}
