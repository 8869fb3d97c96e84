//! A swap chain's COM methods.

use std::{ffi::c_void, ptr};

use tilemu_d3d11_bindings::*;

use super::{
    back_buffers::BackBuffers,
    object::{given, invalid_call, store, store_as, store_new},
    swap_chain::{LONGEST_FRAME_LATENCY, SwapChain},
    system::ready_event,
};
use crate::{
    com::{Object, required},
    emulator::Failure,
};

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
            state.buffers = BackBuffers::create("ResizeBuffers", &self.device, desc)?;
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
