//! Barriers, fences and frames.

use std::{collections::VecDeque, sync::Arc};

use parking_lot::Mutex;
use tilemu::{Device, Fence};

use crate::{
    TilemuDevice, TilemuFence, TilemuResource, TilemuResult, TilemuSite,
    instance::{OwnedHandle, call, create},
    pointers::Out,
    status::{Outcome, require},
};

/// Direct3D's fence is a counter; each value that it is to take stands for one point in the work.
pub(crate) struct FenceState {
    completed: u64,
    pending: VecDeque<(u64, Fence)>,
}

impl OwnedHandle for TilemuFence {
    type Object = Arc<Mutex<FenceState>>;
}

impl FenceState {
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
        let (signalled, point) = &self.pending[nth];
        device.wait_for(point)?;
        self.completed = *signalled;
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
        Ok(Arc::new(FenceState { completed: initial_value, pending: VecDeque::new() }.into()))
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
    call(device, site, |call| {
        call.get(fence)?.lock().pending.push_back((value, call.device.signal()?));
        Ok(())
    })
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
