//! What a device holds.

use std::sync::{
    Arc,
    atomic::{AtomicI32, AtomicU32, AtomicU64},
};

use tilemu_d3d11_bindings::*;

use crate::{
    com::{Class, DeviceItself, Face, Handle, Object, Owner, faces},
    context::{self, Context},
    emulator::{Emulator, Fallible},
    objects::{BlendState, DepthStencilState, RasterizerState, SamplerState, StateCache},
};

/// The frames that DXGI queues unless it is told otherwise.
pub(crate) const DEFAULT_FRAME_LATENCY: u32 = 3;

pub(crate) struct Device {
    pub(crate) immediate_context: Handle<Context>,
    pub(crate) adapter: Option<IDXGIAdapter>,
    pub(crate) frame_latency: AtomicU32,
    pub(crate) gpu_priority: AtomicI32,
    pub(super) exception_mode: AtomicU32,
    /// Numbers the resources, for the labels of those with no debug name.
    pub(super) resources_created: AtomicU64,
    pub(super) blend_states: StateCache<BlendState>,
    pub(super) depth_stencil_states: StateCache<DepthStencilState>,
    pub(super) rasterizer_states: StateCache<RasterizerState>,
    pub(super) sampler_states: StateCache<SamplerState>,
}

impl Device {
    pub(crate) fn create(
        emulator: Arc<Emulator>,
        adapter: Option<IDXGIAdapter>,
        feature_level: D3D_FEATURE_LEVEL,
        flags: D3D11_CREATE_DEVICE_FLAG,
    ) -> Handle<Self> {
        Object::new_cyclic(|this| {
            let owner = Owner::new(this, emulator, feature_level, flags);
            let device = Self {
                immediate_context: context::create_immediate(&owner),
                adapter,
                frame_latency: DEFAULT_FRAME_LATENCY.into(),
                gpu_priority: 0.into(),
                exception_mode: 0.into(),
                resources_created: 0.into(),
                blend_states: StateCache::default(),
                depth_stencil_states: StateCache::default(),
                rasterizer_states: StateCache::default(),
                sampler_states: StateCache::default(),
            };
            (DeviceItself(owner), device)
        })
    }
}

impl Class for Device {
    type Parent = DeviceItself;

    const FACES: &[Face] =
        faces![ID3D11Device2, ID3D11Multithread, IDXGIDevice3, ID3D11InfoQueue, ID3D11Debug];
}

impl Object<Device> {
    /// What every Create method does around `make`. With NULL for `out`, the program asks only whether it would succeed.
    pub(super) fn create<I: Interface, T: Class>(
        &self,
        method: &'static str,
        out: Out<Option<I>>,
        make: impl FnOnce(&Owner) -> Fallible<Handle<T>>,
    ) -> HRESULT {
        out.write(None);
        let result = self.emulator().guard(method, || {
            self.emulator().device().check_not_removed()?;
            Ok(if out.write(make(self.owner())?.interface()) { S_OK } else { S_FALSE })
        });
        result.unwrap_or_else(HRESULT::from)
    }
}
