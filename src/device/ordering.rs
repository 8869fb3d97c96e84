//! Barriers, waits and frames.

use std::sync::{Arc, Weak};

use super::{
    context::{Device, SharedDevice},
    handles::Resource,
};
use crate::{
    commands::{Answer, Command, OrderCommand},
    report::{Moment, Result},
    types::InvalidArgument,
};

/// A point in the device's work, which the program can wait for later.
#[derive(Clone, Debug)]
pub struct Fence {
    device: Weak<SharedDevice>,
    pub(super) moment: Moment,
}

impl Device {
    /// TiledResourceBarrier, or Direct3D 12's aliasing barrier: orders earlier accesses through `before`
    /// ahead of later ones through `after`. `None` stands for every resource. Barriers do not chain.
    ///
    /// # Errors
    /// Only those of [any call](Device#errors).
    #[track_caller]
    pub fn barrier(&self, before: Option<&Resource>, after: Option<&Resource>) -> Result<()> {
        self.execute(&Command::Order(OrderCommand::Barrier {
            before: self.id_if_any(before)?,
            after: self.id_if_any(after)?,
        }))
        .map(drop)
    }

    /// Ends one ExecuteCommandLists. On Direct3D 12 that orders everything before it ahead of everything
    /// after it; on Direct3D 11, where it is a Flush, it orders nothing.
    ///
    /// # Errors
    /// Only those of [any call](Device#errors).
    #[track_caller]
    pub fn submit(&self) -> Result<()> {
        self.execute(&Command::Order(OrderCommand::Submit)).map(drop)
    }

    /// Marks this point, for [`wait_for`](Self::wait_for). It orders nothing by itself.
    ///
    /// # Errors
    /// Only those of [any call](Device#errors).
    #[track_caller]
    pub fn signal(&self) -> Result<Fence> {
        let Answer::Moment(moment) = self.execute(&Command::Order(OrderCommand::Signal))? else {
            unreachable!("a signal answers with its moment")
        };
        Ok(Fence { device: Arc::downgrade(&self.shared), moment })
    }

    /// Says that the program has waited until the GPU passed `fence`. Later work is still in flight.
    ///
    /// # Errors
    /// The fence is another device's.
    #[track_caller]
    pub fn wait_for(&self, fence: &Fence) -> Result<()> {
        if fence.device.as_ptr() != Arc::as_ptr(&self.shared) {
            return Err(self.fail("wait", InvalidArgument::ForeignHandle { what: "fence" }));
        }
        self.execute(&Command::Order(OrderCommand::Wait { fence: Some(fence.moment) })).map(drop)
    }

    /// Says that the program has waited until the GPU is idle.
    ///
    /// # Errors
    /// Only those of [any call](Device#errors).
    #[track_caller]
    pub fn wait_idle(&self) -> Result<()> {
        self.execute(&Command::Order(OrderCommand::Wait { fence: None })).map(drop)
    }

    /// Ends a frame, for reports and pictures. It orders nothing.
    #[track_caller]
    pub fn end_frame(&self) {
        _ = self.execute(&Command::Order(OrderCommand::EndFrame));
    }
}
