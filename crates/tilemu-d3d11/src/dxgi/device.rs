//! The device's face as an `IDXGIDevice3`.

use std::{iter, sync::atomic::Ordering::Relaxed};

use tilemu_d3d11_bindings::*;

use super::{
    object::{DxgiClass, given, invalid_call, store_new},
    swap_chain::LONGEST_FRAME_LATENCY,
    system::set_event,
};
use crate::{
    com::{Object, array},
    device::{DEFAULT_FRAME_LATENCY, Device},
    emulator::{Failure, Fallible},
    objects::Resource,
};

const GREATEST_PRIORITY: i32 = 7;

impl DxgiClass for Device {
    fn dxgi_parent(device: &Object<Self>) -> Option<IUnknown> {
        device.adapter.clone().map(Into::into)
    }
}

impl Object<Device> {
    /// Checks that each of `count` entries is a resource of this device.
    fn check_resources(&self, resources: In<Option<impl Interface>>, count: u32) -> Fallible {
        // SAFETY: the program promises as many entries as it says.
        let resources = unsafe { array(resources, count, "ppResources") }?;
        let resources = if count == 0 { &[] } else { given(resources, "ppResources")? };
        let check = |resource: &Option<_>| {
            self.owner().find::<Resource>(resource.as_ref(), "an entry of ppResources")
        };
        resources.iter().try_for_each(|resource| check(resource).map(drop))
    }
}

impl IDXGIDevice_Impl for Object<Device> {
    fn GetAdapter(&self, adapter: Out<Option<IDXGIAdapter>>) -> HRESULT {
        self.respond("GetAdapter", || store_new(adapter, "pAdapter", || Ok(self.adapter.clone())))
    }

    fn CreateSurface(
        &self,
        _: In<DXGI_SURFACE_DESC>,
        _: u32,
        _: DXGI_USAGE,
        _: In<DXGI_SHARED_RESOURCE>,
        _: Out<Option<IDXGISurface>>,
    ) -> HRESULT {
        self.lack("CreateSurface", "surfaces that are no Direct3D resource")
    }

    fn QueryResourceResidency(
        &self,
        resources: In<Option<IUnknown>>,
        residencies: Out<DXGI_RESIDENCY>,
        count: u32,
    ) -> HRESULT {
        self.respond("QueryResourceResidency", || {
            self.check_resources(resources, count)?;
            given((!residencies.is_null()).then_some(()), "pResidencyStatus")?;
            // SAFETY: the program promises room for `count`.
            unsafe { residencies.fill(iter::repeat_n(DXGI_RESIDENCY_FULLY_RESIDENT, count as usize)) };
            Ok(())
        })
    }

    fn SetGPUThreadPriority(&self, priority: i32) -> HRESULT {
        self.respond("SetGPUThreadPriority", || {
            if !(-GREATEST_PRIORITY..=GREATEST_PRIORITY).contains(&priority) {
                return Err(Failure::invalid(format!(
                    "Priority is {priority}, and must be within {GREATEST_PRIORITY} of 0"
                )));
            }
            self.gpu_priority.store(priority, Relaxed);
            Ok(())
        })
    }

    fn GetGPUThreadPriority(&self, priority: Out<i32>) -> HRESULT {
        self.give("GetGPUThreadPriority", priority, "pPriority", self.gpu_priority.load(Relaxed))
    }
}

impl IDXGIDevice1_Impl for Object<Device> {
    fn SetMaximumFrameLatency(&self, latency: u32) -> HRESULT {
        self.respond("SetMaximumFrameLatency", || {
            if latency > LONGEST_FRAME_LATENCY {
                return Err(invalid_call(format!(
                    "MaxLatency is {latency}, and the most is {LONGEST_FRAME_LATENCY}"
                )));
            }
            self.frame_latency.store(if latency == 0 { DEFAULT_FRAME_LATENCY } else { latency }, Relaxed);
            Ok(())
        })
    }

    fn GetMaximumFrameLatency(&self, latency: Out<u32>) -> HRESULT {
        self.give("GetMaximumFrameLatency", latency, "pMaxLatency", self.frame_latency.load(Relaxed))
    }
}

/// Memory is never short enough for an offer to be taken up, so every resource comes back whole.
impl IDXGIDevice2_Impl for Object<Device> {
    fn OfferResources(
        &self,
        count: u32,
        resources: In<Option<IDXGIResource>>,
        _: DXGI_OFFER_RESOURCE_PRIORITY,
    ) -> HRESULT {
        self.respond("OfferResources", || {
            self.check_resources(resources, count)?;
            let message = "OfferResources: a use of these resources before they are reclaimed is not checked";
            self.emulator().warn("unsupported", message);
            Ok(())
        })
    }

    fn ReclaimResources(
        &self,
        count: u32,
        resources: In<Option<IDXGIResource>>,
        were_discarded: Out<BOOL>,
    ) -> HRESULT {
        self.respond("ReclaimResources", || {
            self.check_resources(resources, count)?;
            // SAFETY: it is NULL, or the program promises room for `count`.
            unsafe { were_discarded.fill(iter::repeat_n(false.into(), count as usize)) };
            Ok(())
        })
    }

    /// The program is about to wait for the event, so this counts as the wait.
    fn EnqueueSetEvent(&self, event: HANDLE) -> HRESULT {
        let wait = |device: &tilemu::Device| {
            set_event(event)?;
            Ok(device.wait_idle()?)
        };
        self.emulator().call("EnqueueSetEvent", wait).into()
    }
}

impl IDXGIDevice3_Impl for Object<Device> {
    /// There are no caches to give back.
    fn Trim(&self) {}
}
