//! Fences that count, as `ID3D12Fence` and `ID3D11Fence` do.

use std::{collections::VecDeque, sync::Arc};

use parking_lot::Mutex;

use super::{context::Device, ordering::Fence};
use crate::{
    report::Result,
    types::{InvalidArgument, require},
};

/// Past this many signals that nothing has waited for, the oldest is forgotten. A wait for it then takes the next.
const MAX_PENDING: usize = 1 << 16;

/// The signals of one fence, in order of value. Of those that have been waited for, only the last is kept.
#[derive(Debug, Default)]
pub(crate) struct SignalledValues(VecDeque<(u64, Fence)>);

impl SignalledValues {
    pub fn check_rises(&self, value: u64) -> Result<(), InvalidArgument> {
        match self.0.back() {
            Some(&(latest, _)) if value <= latest => {
                Err(InvalidArgument::FenceValueDoesNotRise { value, latest })
            }
            _ => Ok(()),
        }
    }

    pub fn push(&mut self, value: u64, signal: Fence) {
        self.0.drain(..usize::from(self.0.len() == MAX_PENDING));
        self.0.push_back((value, signal));
    }

    /// The first signal to reach a value. Those before it are finished once it is, and are forgotten.
    pub fn reach(&mut self, value: u64) -> Result<&Fence, InvalidArgument> {
        let first = self.0.partition_point(|&(signalled, _)| signalled < value);
        require!(first < self.0.len(), FenceValueNeverSignalled { value });
        self.0.drain(..first);
        Ok(&self.0[0].1)
    }
}

/// A fence whose value rises with each signal. It starts at 0. Clones are handles to one fence.
///
/// ```
/// # use tilemu::*;
/// let device = Device::new();
/// let fence = device.create_fence();
/// device.signal_value(&fence, 1)?;
/// device.signal_value(&fence, 2)?;
/// device.wait_for_value(&fence, 1)?;
/// assert_eq!(fence.completed_value(), 1);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ValueFence {
    device: Device,
    signals: Arc<Mutex<SignalledValues>>,
}

impl ValueFence {
    /// GetCompletedValue. The GPU is as slow as it may be: a signal is complete only once some wait has covered it.
    pub fn completed_value(&self) -> u64 {
        let (signals, state) = (self.signals.lock(), self.device.state());
        let completed = signals.0.partition_point(|(_, signal)| state.gpu.timeline.has_passed(signal.moment));
        completed.checked_sub(1).map_or(0, |last| signals.0[last].0)
    }
}

impl Device {
    /// CreateFence.
    #[track_caller]
    pub fn create_fence(&self) -> ValueFence {
        ValueFence { device: self.for_object(), signals: Arc::default() }
    }

    /// Signal: the fence takes this value when the GPU gets here.
    ///
    /// # Errors
    /// The fence is another device's, or the value is not above its last.
    #[track_caller]
    pub fn signal_value(&self, fence: &ValueFence, value: u64) -> Result<()> {
        let mut signals = fence.signals.lock();
        if let Err(cause) = self
            .check_handle(&fence.device, &fence.signals, "fence")
            .and_then(|()| signals.check_rises(value))
        {
            return Err(self.fail("signal", cause));
        }
        signals.push(value, self.signal()?);
        Ok(())
    }

    /// Says that the program has waited until the fence reached `value`, or has seen that it did.
    ///
    /// # Errors
    /// The fence is another device's, or no signal has reached the value, so that the wait would never end.
    #[track_caller]
    pub fn wait_for_value(&self, fence: &ValueFence, value: u64) -> Result<()> {
        let mut signals = fence.signals.lock();
        let signal = self
            .check_handle(&fence.device, &fence.signals, "fence")
            .and_then(|()| (value > 0).then(|| signals.reach(value)).transpose());
        match signal {
            Ok(Some(signal)) => self.wait_for(signal),
            Ok(None) => self.check_not_removed(),
            Err(cause) => Err(self.fail("wait", cause)),
        }
    }
}
