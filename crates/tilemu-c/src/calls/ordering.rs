//! Barriers, fences and frames.

use std::{collections::VecDeque, sync::Arc};

use parking_lot::Mutex;
use tilemu::{Device, ValueFence};

use crate::{
    TilemuDevice, TilemuFence, TilemuResource, TilemuResult, TilemuSite,
    instance::{OwnedHandle, call, create},
    pointers::{Out, required},
    status::{Outcome, require},
};

/// Direct3D's fence is a counter; each value that it is to take stands for one point in the work.
///
/// A value may fall, which a `ValueFence` refuses, so that one is given the number of each signal instead.
pub(crate) struct FenceState {
    completed: u64,
    /// Each value with the number of its signal.
    pending: VecDeque<(u64, u64)>,
    signals: u64,
    numbered: ValueFence,
}

impl OwnedHandle for TilemuFence {
    type Object = Arc<Mutex<FenceState>>;
}

impl FenceState {
    fn signal(&mut self, device: &Device, value: u64) -> Outcome {
        device.signal_value(&self.numbered, self.signals + 1)?;
        self.signals += 1;
        self.pending.push_back((value, self.signals));
        Ok(())
    }

    /// A wait for something else may have finished signals that are still pending here.
    fn completed_value(&self) -> u64 {
        let last_finished = self.numbered.completed_value();
        let finished = self.pending.partition_point(|&(_, number)| number <= last_finished);
        finished.checked_sub(1).map_or(self.completed, |last| self.pending[last].0)
    }

    fn wait(&mut self, device: &Device, value: u64) -> Outcome {
        // A value may be signalled again, or after a higher one, so an exact match comes first.
        let exact = self.pending.iter().position(|&(signalled, _)| signalled == value);
        if exact.is_none() && self.completed >= value {
            return Ok(device.check_not_removed()?);
        }
        let reached = exact.or_else(|| self.pending.iter().position(|&(signalled, _)| signalled > value));
        let last = self.pending.back().map_or(self.completed, |&(signalled, _)| signalled);
        let nth = reached.unwrap_or_default();
        require!(reached.is_some(), "the wait for {value} would never end: the fence gets only to {last}");
        let (signalled, number) = self.pending[nth];
        device.wait_for_value(&self.numbered, number)?;
        self.completed = signalled;
        self.pending.drain(..=nth);
        Ok(())
    }
}

/// TiledResourceBarrier, or Direct3D 12's aliasing barrier. NULL stands for every resource.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_barrier_at(
    device: TilemuDevice,
    before: TilemuResource,
    after: TilemuResource,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        Ok(call.device.barrier(call.get_optional(before)?.as_ref(), call.get_optional(after)?.as_ref())?)
    })
}

/// Ends one ExecuteCommandLists, which orders what came before ahead of what follows.
/// On Direct3D 11 it is a Flush, and orders nothing.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_submit_at(device: TilemuDevice, site: TilemuSite<'_>) -> TilemuResult {
    call(device, site, |call| Ok(call.device.submit()?))
}

/// CreateFence.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_create_fence_at(
    device: TilemuDevice,
    initial_value: u64,
    fence: Out<'_, TilemuFence>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    create(device, fence, site, |call| {
        call.device.check_not_removed()?;
        let numbered = call.device.create_fence();
        Ok(Arc::new(
            FenceState { completed: initial_value, pending: VecDeque::new(), signals: 0, numbered }.into(),
        ))
    })
}

/// The queue's Signal: the fence takes `value` when the work so far is done. It orders nothing by itself.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_signal_at(
    device: TilemuDevice,
    fence: TilemuFence,
    value: u64,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| call.get(fence)?.lock().signal(&call.device, value))
}

/// Says that the program has seen the fence reach `value`, by waiting or by polling. Later work is still
/// in flight. It does not block.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_wait_for_fence_at(
    device: TilemuDevice,
    fence: TilemuFence,
    value: u64,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| call.get(fence)?.lock().wait(&call.device, value))
}

/// GetCompletedValue, for a GPU that is as slow as it may be: a signal is complete only once some wait has covered
/// it, so a loop that polls this never ends by itself. A removed device gives `UINT64_MAX`.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_get_completed_value_at(
    device: TilemuDevice,
    fence: TilemuFence,
    value: Out<'_, u64>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| {
        let completed = call.get(fence)?.lock().completed_value();
        required(value, "value")?.write(call.device.check_not_removed().map_or(u64::MAX, |()| completed));
        Ok(())
    })
}

/// The last Release of a fence.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_release_fence_at(
    device: TilemuDevice,
    fence: TilemuFence,
    site: TilemuSite<'_>,
) -> TilemuResult {
    call(device, site, |call| call.take(fence).map(drop))
}

/// Says that the program has waited until the GPU is idle.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_wait_idle_at(device: TilemuDevice, site: TilemuSite<'_>) -> TilemuResult {
    call(device, site, |call| Ok(call.device.wait_idle()?))
}

/// Ends a frame, for reports and pictures. It orders nothing.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_end_frame_at(device: TilemuDevice, site: TilemuSite<'_>) -> TilemuResult {
    call(device, site, |call| {
        call.device.end_frame();
        Ok(())
    })
}
