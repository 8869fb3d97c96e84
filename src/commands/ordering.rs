//! Barriers, fences, waits and frames.

use super::{
    execution::Execution,
    info::{CallInfo, Timing},
};
use crate::{
    report::{Moment, Result},
    tiled_resource::IncomingBarriers,
    types::{Api, ResourceId},
};

#[derive(Clone, Copy, Debug)]
pub(crate) enum OrderCommand {
    /// `None` stands for every resource.
    Barrier {
        before: Option<ResourceId>,
        after: Option<ResourceId>,
    },
    Submit,
    /// The fence is named by this call's moment.
    Signal,
    /// With no fence, until the GPU is idle.
    Wait {
        fence: Option<Moment>,
    },
    EndFrame,
}

impl OrderCommand {
    pub(super) fn info(&self) -> CallInfo {
        match *self {
            Self::Barrier { after, .. } => {
                CallInfo { resource: after, ..CallInfo::new("barrier", Timing::Queued) }
            }
            Self::Submit => CallInfo::new("submit", Timing::Queued),
            Self::Signal => CallInfo::new("signal", Timing::Answered),
            Self::Wait { .. } => CallInfo::new("wait", Timing::Answered),
            Self::EndFrame => CallInfo::new("frame", Timing::Bookkeeping),
        }
    }

    pub(super) fn run(&self, execution: &mut Execution<'_>) -> Result<()> {
        let (gpu, now) = (&mut *execution.gpu, execution.call.moment);
        match *self {
            Self::Barrier { before, after } => {
                let before = before.map(|before| gpu[before].record.clone());
                gpu.check_budget(if before.is_some() && after.is_some() {
                    IncomingBarriers::MOST_GROWTH
                } else {
                    0
                })?;
                match after {
                    Some(after) => gpu.edit(after, |after, _, _| after.barriers.add(before.as_deref(), now)),
                    None => gpu.timeline.add_barrier_to_all(before.as_deref(), now),
                }
            }
            Self::Submit if gpu.api == Api::D3D12 => gpu.timeline.add_barrier_to_all(None, now),
            Self::Submit => {}
            Self::Signal => gpu.note_fence_use(),
            Self::Wait { fence } => {
                gpu.timeline.finish(fence.unwrap_or(now));
                gpu.note_fence_use();
            }
            Self::EndFrame => gpu.timeline.frames += 1,
        }
        Ok(())
    }
}
