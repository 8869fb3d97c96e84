//! Barriers, waits and frames.

use std::sync::{Arc, Weak};

use super::{Device, Shared, command::Command, handles::Resource};
use crate::{
    report::Result,
    types::{Api, require},
};

/// A point in the device's work, which the program can wait for later.
#[derive(Clone, Debug)]
pub struct Fence {
    device: Weak<Shared>,
    pub(crate) sequence: u64,
}

impl Device {
    /// TiledResourceBarrier, or Direct3D 12's aliasing barrier: orders earlier accesses through `before`
    /// ahead of later ones through `after`. `None` stands for every resource. Barriers do not chain.
    ///
    /// # Errors
    /// Only those of [any call](Device#errors).
    #[track_caller]
    pub fn barrier(&self, before: Option<&Resource>, after: Option<&Resource>) -> Result<()> {
        self.call(Command::Barrier { before, after }, |engine| {
            let (before, sequence) =
                (before.map(|before| engine.gpu[before.id()].record.clone()), engine.call.sequence);
            match after {
                Some(after) => {
                    engine.gpu.edit(after.id(), |after, _, _| after.barriers.add(before.as_ref(), sequence))
                }
                None => engine.gpu.timeline.add_barrier_to_all(before.as_deref(), sequence),
            }
            Ok(())
        })
    }

    /// Ends one ExecuteCommandLists. On Direct3D 12 that orders everything before it ahead of everything
    /// after it; on Direct3D 11, where it is a Flush, it orders nothing.
    ///
    /// # Errors
    /// Only those of [any call](Device#errors).
    #[track_caller]
    pub fn submit(&self) -> Result<()> {
        self.call(Command::Submit, |engine| {
            if engine.gpu.api == Api::D3D12 {
                engine.gpu.timeline.add_barrier_to_all(None, engine.call.sequence);
            }
            Ok(())
        })
    }

    /// Marks this point, for [`wait_for`](Self::wait_for). It orders nothing by itself.
    ///
    /// # Errors
    /// Only those of [any call](Device#errors).
    #[track_caller]
    pub fn signal(&self) -> Result<Fence> {
        self.call(Command::Signal, |engine| {
            Ok(Fence { device: Arc::downgrade(&self.shared), sequence: engine.call.sequence })
        })
    }

    /// Says that the program has waited until the GPU passed `fence`. Later work is still in flight.
    ///
    /// # Errors
    /// The fence is another device's.
    #[track_caller]
    pub fn wait_for(&self, fence: &Fence) -> Result<()> {
        require!(fence.device.as_ptr() == Arc::as_ptr(&self.shared), ForeignHandle { what: "fence" });
        self.wait(Some(fence))
    }

    /// Says that the program has waited until the GPU is idle.
    ///
    /// # Errors
    /// Only those of [any call](Device#errors).
    #[track_caller]
    pub fn wait_idle(&self) -> Result<()> {
        self.wait(None)
    }

    #[track_caller]
    fn wait(&self, fence: Option<&Fence>) -> Result<()> {
        self.call(Command::Wait { fence }, |engine| {
            engine.gpu.timeline.finish(fence.map_or(engine.call.sequence, |fence| fence.sequence));
            Ok(())
        })
    }

    /// Ends a frame, for reports and pictures. It orders nothing.
    #[track_caller]
    pub fn end_frame(&self) {
        self.note(Command::EndFrame, |_| {});
    }
}
