//! What draws and dispatches share: binding a stage, and the end of the call.

use tilemu::{
    Device, Tier,
    draw::{Draw, Origin, Work},
};

use crate::{
    bytecode::Stage,
    error::{DrawError, InvalidState},
    executor::{Shader, Table},
    memory::FixedPart,
    outcome::Outcome,
    state::{Pipeline, StageBindings},
};

/// A shader, and what is in its slots.
pub(super) struct BoundShader<'a> {
    pub shader: &'a Shader,
    pub table: Table<'a>,
}

impl<'a> BoundShader<'a> {
    /// `None` if the stage has no shader.
    pub fn bind(
        pipeline: &'a Pipeline,
        stage: Stage,
        device: &Device,
        draw: &mut Draw<'a>,
    ) -> Result<Option<Self>, DrawError> {
        let (bindings, uavs) = match stage {
            Stage::Vertex => (&pipeline.vertex, None),
            Stage::Pixel => (&pipeline.pixel, Some(&pipeline.pixel_uavs)),
            Stage::Compute => (&pipeline.compute, Some(&pipeline.compute_uavs)),
        };
        let StageBindings { shader: Some(shader), constant_buffers, views, samplers } = bindings else {
            return Ok(None);
        };
        InvalidState::check(shader.stage() == stage, "a shader is bound to a stage that is not its own")?;
        if let Some(reason) = shader.tier2_reason().filter(|_| device.capabilities().tier == Tier::One) {
            return Err(InvalidState::Tier { reason: reason.into() }.into());
        }
        let table = Table::bind(
            shader,
            draw,
            pipeline.limits.steps,
            |slot| {
                constant_buffers
                    .get(slot)
                    .map(|bound| (&bound.resource, bound.first_constant, bound.constants))
            },
            |slot| views.get(slot),
            |slot| samplers.get(slot),
            |slot| uavs?.get(slot),
        )?;
        Ok(Some(Self { shader, table }))
    }
}

/// Has the device judge and commit the work. Only then do the UAVs' counters move.
#[track_caller]
pub(super) fn finish(
    draw: Draw<'_>,
    works: impl IntoIterator<Item = Work>,
    shaders: &[Option<&BoundShader<'_>>],
    outcome: Outcome,
) -> Result<Outcome, DrawError> {
    let shaders = || shaders.iter().flatten();
    let describe = |origin: Origin| match shaders().find(|bound| bound.shader.stage() as u32 == origin.stage)
    {
        Some(bound) => bound.shader.describe(origin),
        None => FixedPart::describe(origin).unwrap_or_default(),
    };
    match draw.finish(works, describe) {
        Ok(()) => {
            shaders().for_each(|bound| bound.table.commit_counters());
            Ok(outcome)
        }
        Err(error) => Err(DrawError::Device { error, faulting_pixels: outcome.faulting_pixels }),
    }
}
