//! A swap chain that draws off screen. Present ends a frame.

use std::{ffi::c_void, ptr, sync::atomic::Ordering::Relaxed};

use parking_lot::Mutex;
use tilemu::ValueFence;
use tilemu_d3d11_bindings::*;

use super::{
    back_buffers::BackBuffers,
    object::{DxgiClass, Link, given, invalid_call, store, store_as, store_new},
    swap_chain_description::Description,
    system::ready_event,
};
use crate::{
    com::{Class, Face, Handle, Object, Owner, faces, find, required},
    device::Device,
    emulator::{Failure, Fallible},
    objects::View,
};

const LONGEST_SYNC_INTERVAL: u32 = 4;
pub(super) const LONGEST_FRAME_LATENCY: u32 = 16;

pub(super) struct SwapChain {
    factory: Link,
    device: Handle<Device>,
    /// Signalled with the number of each Present.
    fence: ValueFence,
    state: Mutex<State>,
}

struct State {
    buffers: BackBuffers,
    presents: u64,
    /// It takes the place of the device's if the swap chain has a waitable object.
    frame_latency: u32,
    look: Look,
}

/// How a display would show the buffers. It is only kept and given back.
#[derive(Clone, Copy)]
struct Look {
    background: DXGI_RGBA,
    rotation: DXGI_MODE_ROTATION,
    transform: DXGI_MATRIX_3X2_F,
    /// `None` for the whole buffer.
    source_size: Option<[u32; 2]>,
}

impl SwapChain {
    pub(super) fn create(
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
        let state =
            State { buffers: BackBuffers::create(device, desc)?, presents: 0, frame_latency: 1, look };
        let fence = device.emulator().device().create_fence();
        Ok(Object::new(
            device.owner().clone(),
            Self { factory, device: device.clone(), fence, state: state.into() },
        ))
    }

    fn desc(&self) -> Description {
        self.state.lock().buffers.desc
    }

    fn look(&self) -> Look {
        self.state.lock().look
    }

    fn is_waitable(&self) -> bool {
        self.desc().has_flag(DXGI_SWAP_CHAIN_FLAG_FRAME_LATENCY_WAITABLE_OBJECT)
    }

    fn require_waitable(&self) -> Fallible {
        let fault = "the swap chain lacks DXGI_SWAP_CHAIN_FLAG_FRAME_LATENCY_WAITABLE_OBJECT";
        if self.is_waitable() { Ok(()) } else { Err(invalid_call(fault)) }
    }

    fn output(&self) -> Fallible<Option<IDXGIOutput>> {
        // SAFETY: it takes no pointer.
        Ok(Some(unsafe { required(self.device.adapter.as_ref(), "pAdapter")?.EnumOutputs(0) }?))
    }

    fn present(&self, device: &tilemu::Device, sync_interval: u32, flags: DXGI_PRESENT) -> Fallible {
        if sync_interval > LONGEST_SYNC_INTERVAL {
            return Err(invalid_call(format!(
                "SyncInterval is {sync_interval}, and the most is {LONGEST_SYNC_INTERVAL}"
            )));
        }
        if flags.contains(DXGI_PRESENT_TEST) {
            return Ok(device.check_not_removed()?);
        }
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

impl IDXGISwapChain_Impl for Object<SwapChain> {
    fn Present(&self, sync_interval: u32, flags: DXGI_PRESENT) -> HRESULT {
        self.emulator().call("Present", |device| self.present(device, sync_interval, flags)).into()
    }

    fn GetBuffer(&self, index: u32, iid: In<GUID>, buffer: Out<*mut c_void>) -> HRESULT {
        self.respond("GetBuffer", || {
            store_as(iid, buffer, || Ok(self.state.lock().buffers.get(&self.device, index)?.interface()))
        })
    }

    fn SetFullscreenState(&self, is_fullscreen: BOOL, target: Ref<IDXGIOutput>) -> HRESULT {
        self.respond("SetFullscreenState", || {
            let desc = &mut self.state.lock().buffers.desc;
            if !is_fullscreen.as_bool() && target.is_some() {
                return Err(invalid_call("pTarget is given, and Fullscreen is FALSE"));
            }
            if is_fullscreen.as_bool() && desc.window.is_none() {
                return Err(invalid_call("a swap chain with no HWND cannot fill the screen"));
            }
            desc.screen.Windowed = !is_fullscreen;
            Ok(())
        })
    }

    fn GetFullscreenState(&self, is_fullscreen: Out<BOOL>, target: Out<Option<IDXGIOutput>>) -> HRESULT {
        self.respond("GetFullscreenState", || {
            let is_windowed = self.desc().screen.Windowed;
            is_fullscreen.write(!is_windowed);
            target.write(if is_windowed.as_bool() { None } else { self.output()? });
            Ok(())
        })
    }

    fn GetDesc(&self, desc: Out<DXGI_SWAP_CHAIN_DESC>) -> HRESULT {
        self.give("GetDesc", desc, "pDesc", self.desc().into())
    }

    fn ResizeBuffers(&self, count: u32, width: u32, height: u32, format: DXGI_FORMAT, flags: u32) -> HRESULT {
        self.respond("ResizeBuffers", || {
            let mut state = self.state.lock();
            if state.buffers.are_lent() {
                return Err(invalid_call("the program still holds a buffer that GetBuffer gave it"));
            }
            let mut desc = state.buffers.desc;
            desc.buffers = DXGI_SWAP_CHAIN_DESC1 {
                BufferCount: if count == 0 { desc.buffers.BufferCount } else { count },
                Format: if format == DXGI_FORMAT_UNKNOWN { desc.buffers.Format } else { format },
                Width: width,
                Height: height,
                Flags: flags,
                ..desc.buffers
            };
            state.buffers = BackBuffers::create(&self.device, desc)?;
            state.look.source_size = None;
            Ok(())
        })
    }

    /// The window keeps its size, so the program gets no message that would make it resize the buffers.
    fn ResizeTarget(&self, mode: In<DXGI_MODE_DESC>) -> HRESULT {
        self.respond("ResizeTarget", || {
            self.state.lock().buffers.desc.screen.RefreshRate =
                given(mode.get(), "pNewTargetParameters")?.RefreshRate;
            Ok(())
        })
    }

    fn GetContainingOutput(&self, output: Out<Option<IDXGIOutput>>) -> HRESULT {
        self.respond("GetContainingOutput", || store_new(output, "ppOutput", || self.output()))
    }

    /// There is no display whose refreshes could be counted.
    fn GetFrameStatistics(&self, _: Out<DXGI_FRAME_STATISTICS>) -> HRESULT {
        DXGI_ERROR_FRAME_STATISTICS_DISJOINT
    }

    fn GetLastPresentCount(&self, count: Out<u32>) -> HRESULT {
        let presents = self.state.lock().presents;
        self.give("GetLastPresentCount", count, "pLastPresentCount", presents as u32)
    }
}

impl IDXGISwapChain1_Impl for Object<SwapChain> {
    fn GetDesc1(&self, desc: Out<DXGI_SWAP_CHAIN_DESC1>) -> HRESULT {
        self.give("GetDesc1", desc, "pDesc", self.desc().buffers)
    }

    fn GetFullscreenDesc(&self, desc: Out<DXGI_SWAP_CHAIN_FULLSCREEN_DESC>) -> HRESULT {
        self.give("GetFullscreenDesc", desc, "pDesc", self.desc().screen)
    }

    /// Programs ask this to learn what kind of swap chain they have, so a failure is no fault.
    fn GetHwnd(&self, window: Out<HWND>) -> HRESULT {
        self.respond("GetHwnd", || {
            store(window, "pHwnd", self.desc().window.unwrap_or_default())?;
            self.desc().window.map(drop).ok_or(Failure::quiet(DXGI_ERROR_INVALID_CALL))
        })
    }

    fn GetCoreWindow(&self, _: In<GUID>, window: Out<*mut c_void>) -> HRESULT {
        window.write(ptr::null_mut());
        if self.desc().window.is_some() {
            DXGI_ERROR_INVALID_CALL
        } else {
            self.lack("GetCoreWindow", "core windows")
        }
    }

    /// The dirty rectangles only spare a display some work.
    fn Present1(&self, sync_interval: u32, flags: DXGI_PRESENT, _: In<DXGI_PRESENT_PARAMETERS>) -> HRESULT {
        self.emulator().call("Present1", |device| self.present(device, sync_interval, flags)).into()
    }

    fn IsTemporaryMonoSupported(&self) -> BOOL {
        false.into()
    }

    /// With one output, a restriction to it restricts nothing.
    fn GetRestrictToOutput(&self, output: Out<Option<IDXGIOutput>>) -> HRESULT {
        self.give("GetRestrictToOutput", output, "ppRestrictToOutput", None)
    }

    fn SetBackgroundColor(&self, color: In<DXGI_RGBA>) -> HRESULT {
        self.respond("SetBackgroundColor", || {
            required(color.get(), "pColor").map(|color| self.state.lock().look.background = *color)
        })
    }

    fn GetBackgroundColor(&self, color: Out<DXGI_RGBA>) -> HRESULT {
        self.give("GetBackgroundColor", color, "pColor", self.look().background)
    }

    fn SetRotation(&self, rotation: DXGI_MODE_ROTATION) -> HRESULT {
        self.state.lock().look.rotation = rotation;
        S_OK
    }

    fn GetRotation(&self, rotation: Out<DXGI_MODE_ROTATION>) -> HRESULT {
        self.give("GetRotation", rotation, "pRotation", self.look().rotation)
    }
}

impl IDXGISwapChain2_Impl for Object<SwapChain> {
    fn SetSourceSize(&self, width: u32, height: u32) -> HRESULT {
        self.respond("SetSourceSize", || {
            let DXGI_SWAP_CHAIN_DESC1 { Width: widest, Height: tallest, .. } = self.desc().buffers;
            if !(1..=widest).contains(&width) || !(1..=tallest).contains(&height) {
                return Err(Failure::invalid(format!(
                    "{width}x{height} is empty, or larger than {widest}x{tallest}"
                )));
            }
            self.state.lock().look.source_size = Some([width, height]);
            Ok(())
        })
    }

    fn GetSourceSize(&self, width: Out<u32>, height: Out<u32>) -> HRESULT {
        let whole = self.desc().buffers;
        let size = self.look().source_size.unwrap_or([whole.Width, whole.Height]);
        self.respond("GetSourceSize", || {
            store(width, "pWidth", size[0]).and(store(height, "pHeight", size[1]))
        })
    }

    fn SetMaximumFrameLatency(&self, latency: u32) -> HRESULT {
        self.respond("SetMaximumFrameLatency", || {
            self.require_waitable()?;
            if !(1..=LONGEST_FRAME_LATENCY).contains(&latency) {
                return Err(invalid_call(format!(
                    "MaxLatency is {latency}, and must be 1 to {LONGEST_FRAME_LATENCY}"
                )));
            }
            self.state.lock().frame_latency = latency;
            Ok(())
        })
    }

    fn GetMaximumFrameLatency(&self, latency: Out<u32>) -> HRESULT {
        self.respond("GetMaximumFrameLatency", || {
            self.require_waitable()?;
            store(latency, "pMaxLatency", self.state.lock().frame_latency)
        })
    }

    fn GetFrameLatencyWaitableObject(&self) -> HANDLE {
        let event = || if self.is_waitable() { ready_event() } else { Ok(HANDLE::default()) };
        self.emulator().guard("GetFrameLatencyWaitableObject", event).unwrap_or_default()
    }

    fn SetMatrixTransform(&self, matrix: In<DXGI_MATRIX_3X2_F>) -> HRESULT {
        self.respond("SetMatrixTransform", || {
            given(matrix.get(), "pMatrix").map(|matrix| self.state.lock().look.transform = *matrix)
        })
    }

    fn GetMatrixTransform(&self, matrix: Out<DXGI_MATRIX_3X2_F>) -> HRESULT {
        self.give("GetMatrixTransform", matrix, "pMatrix", self.look().transform)
    }
}
