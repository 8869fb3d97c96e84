//! A swap chain that draws off screen. Present ends a frame.

use std::sync::atomic::Ordering::Relaxed;

use parking_lot::Mutex;
use tilemu::ValueFence;
use tilemu_d3d11_bindings::*;

use super::{
    back_buffers::BackBuffers,
    object::{DxgiClass, Link, invalid_call},
    swap_chain_description::Description,
};
use crate::{
    com::{Class, Face, Handle, Object, Owner, faces, find, required},
    device::Device,
    emulator::Fallible,
    objects::View,
};

const LONGEST_SYNC_INTERVAL: u32 = 4;
pub(super) const LONGEST_FRAME_LATENCY: u32 = 16;

pub(super) struct SwapChain {
    factory: Link,
    pub device: Handle<Device>,
    /// Signalled with the number of each Present.
    fence: ValueFence,
    pub state: Mutex<State>,
}

pub(super) struct State {
    pub buffers: BackBuffers,
    pub presents: u64,
    /// It takes the place of the device's if the swap chain has a waitable object.
    pub frame_latency: u32,
    pub look: Look,
}

/// How a display would show the buffers. It is only kept and given back.
#[derive(Clone, Copy)]
pub(super) struct Look {
    pub background: DXGI_RGBA,
    pub rotation: DXGI_MODE_ROTATION,
    pub transform: DXGI_MATRIX_3X2_F,
    /// `None` for the whole buffer.
    pub source_size: Option<[u32; 2]>,
}

impl SwapChain {
    pub fn create(
        method: &'static str,
        device: &Handle<Device>,
        factory: Link,
        desc: Description,
    ) -> Fallible<Handle<Self>> {
        let look = Look {
            background: DXGI_RGBA { a: 1.0, ..Default::default() },
            rotation: DXGI_MODE_ROTATION_IDENTITY,
            transform: DXGI_MATRIX_3X2_F { _11: 1.0, _22: 1.0, ..Default::default() },
            source_size: None,
        };
        let state = State {
            buffers: BackBuffers::create(method, device, desc)?,
            presents: 0,
            frame_latency: 1,
            look,
        };
        let fence = device.emulator().device().create_fence();
        Ok(Object::new(
            device.owner().clone(),
            Self { factory, device: device.clone(), fence, state: state.into() },
        ))
    }

    pub fn desc(&self) -> Description {
        self.state.lock().buffers.desc
    }

    pub fn look(&self) -> Look {
        self.state.lock().look
    }

    pub fn is_waitable(&self) -> bool {
        self.desc().has_flag(DXGI_SWAP_CHAIN_FLAG_FRAME_LATENCY_WAITABLE_OBJECT)
    }

    pub fn require_waitable(&self) -> Fallible {
        let fault = "the swap chain lacks DXGI_SWAP_CHAIN_FLAG_FRAME_LATENCY_WAITABLE_OBJECT";
        if self.is_waitable() { Ok(()) } else { Err(invalid_call(fault)) }
    }

    pub fn output(&self) -> Fallible<Option<IDXGIOutput>> {
        // SAFETY: it takes no pointer.
        Ok(Some(unsafe { required(self.device.adapter.as_ref(), "pAdapter")?.EnumOutputs(0) }?))
    }

    pub fn present(&self, device: &tilemu::Device, sync_interval: u32, flags: DXGI_PRESENT) -> Fallible {
        if sync_interval > LONGEST_SYNC_INTERVAL {
            return Err(invalid_call(format!(
                "SyncInterval is {sync_interval}, and the most is {LONGEST_SYNC_INTERVAL}"
            )));
        }
        if flags.contains(DXGI_PRESENT_TEST) {
            return Ok(device.check_not_removed()?);
        }
        // Present uses the immediate context.
        let _held = self.device.owner().critical_section().hold();
        let is_waitable = self.is_waitable();
        let mut state = self.state.lock();
        state.presents += 1;
        // Present blocks while too many frames are queued, and programs reuse memory on the strength of that.
        let latency = if is_waitable { state.frame_latency } else { self.device.frame_latency.load(Relaxed) };
        device.signal_value(&self.fence, state.presents)?;
        device.wait_for_value(&self.fence, state.presents.saturating_sub(latency.into()))?;

        let buffers = &state.buffers;
        self.device.emulator().end_frame(device, Some(buffers.current().resource("the back buffer")?))?;
        if !flags.contains(DXGI_PRESENT_DO_NOT_SEQUENCE) {
            buffers.rotate(device)?;
            if buffers.desc.flips() {
                self.unbind(buffers)?;
            }
        }
        Ok(())
    }

    /// A flip takes the back buffer out of the output merger.
    fn unbind(&self, buffers: &BackBuffers) -> Fallible {
        let context: ID3D11DeviceContext =
            required(self.device.immediate_context.interface(), "the context")?;
        let mut targets = [const { None }; D3D11_SIMULTANEOUS_RENDER_TARGET_COUNT as usize];
        let mut depth = None;
        // SAFETY: both pointers are to local values.
        unsafe { context.OMGetRenderTargets(Some(&mut targets), Some(&mut depth)) };
        let is_back_buffer = |target: &mut ID3D11RenderTargetView| {
            find::<View>(target).is_some_and(|view| view.resource == *buffers.current())
        };
        if targets.iter_mut().filter_map(|target| target.take_if(is_back_buffer)).count() > 0 {
            let kept = &targets[..targets.iter().rposition(Option::is_some).map_or(0, |last| last + 1)];
            let keep = D3D11_KEEP_UNORDERED_ACCESS_VIEWS;
            // SAFETY: the two NULL arrays are not read.
            unsafe {
                context.OMSetRenderTargetsAndUnorderedAccessViews(
                    Some(kept),
                    depth.as_ref(),
                    0,
                    keep,
                    None,
                    None,
                )
            };
        }
        Ok(())
    }
}

impl Class for SwapChain {
    type Parent = Owner;

    const FACES: &[Face] = faces![IDXGISwapChain2];
}

impl DxgiClass for SwapChain {
    fn dxgi_parent(swap_chain: &Object<Self>) -> Option<IUnknown> {
        swap_chain.factory.unknown()
    }
}
