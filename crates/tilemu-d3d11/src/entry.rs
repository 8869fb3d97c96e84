//! The functions that d3d11.dll exports.

use std::ptr;

use tilemu_d3d11_bindings::*;

use crate::{
    com::{Handle, array, required},
    device::{Device, FEATURE_LEVELS, choose_level},
    dxgi::default_adapter,
    emulator::{Emulator, Failure, Fallible},
    objects::require,
};

/// Creates a device with the options of the environment. Every driver type gives the same one.
///
/// # Safety
/// Each pointer is NULL or valid, as Direct3D asks.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn D3D11CreateDevice(
    adapter: Ref<IDXGIAdapter>,
    driver_type: D3D_DRIVER_TYPE,
    software: HMODULE,
    flags: D3D11_CREATE_DEVICE_FLAG,
    feature_levels: *const D3D_FEATURE_LEVEL,
    feature_level_count: u32,
    sdk_version: u32,
    device: *mut Option<ID3D11Device>,
    feature_level: *mut D3D_FEATURE_LEVEL,
    context: *mut Option<ID3D11DeviceContext>,
) -> HRESULT {
    let (no_desc, no_swap_chain) = (ptr::null(), ptr::null_mut());
    // SAFETY: the caller's promise.
    unsafe {
        D3D11CreateDeviceAndSwapChain(
            adapter,
            driver_type,
            software,
            flags,
            feature_levels,
            feature_level_count,
            sdk_version,
            no_desc,
            no_swap_chain,
            device,
            feature_level,
            context,
        )
    }
}

/// [`D3D11CreateDevice`], and then a swap chain that draws off screen.
///
/// # Safety
/// Each pointer is NULL or valid, as Direct3D asks.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn D3D11CreateDeviceAndSwapChain(
    adapter: Ref<IDXGIAdapter>,
    driver_type: D3D_DRIVER_TYPE,
    software: HMODULE,
    flags: D3D11_CREATE_DEVICE_FLAG,
    feature_levels: *const D3D_FEATURE_LEVEL,
    feature_level_count: u32,
    _sdk_version: u32,
    swap_chain_desc: *const DXGI_SWAP_CHAIN_DESC,
    swap_chain: *mut Option<IDXGISwapChain>,
    device: *mut Option<ID3D11Device>,
    feature_level: *mut D3D_FEATURE_LEVEL,
    context: *mut Option<ID3D11DeviceContext>,
) -> HRESULT {
    // SAFETY: the caller's promise.
    let (levels, desc, swap_chain, device, feature_level, context) = unsafe {
        let (levels, desc) = (In::new(feature_levels), In::new(swap_chain_desc));
        (levels, desc, Out::new(swap_chain), Out::new(device), Out::new(feature_level), Out::new(context))
    };
    swap_chain.write(None);
    device.write(None);
    feature_level.write(D3D_FEATURE_LEVEL(0));
    context.write(None);

    let method = if swap_chain.is_null() { "D3D11CreateDevice" } else { "D3D11CreateDeviceAndSwapChain" };
    let result = Emulator::without_device(method, || {
        check_driver(!adapter.is_null(), driver_type, software, flags)?;
        // SAFETY: the caller's promise.
        let levels = unsafe { array(levels, feature_level_count, "pFeatureLevels") }?;
        // A program may try level after level, so asking for too much is no fault.
        let wanted = levels.filter(|levels| !levels.is_empty()).unwrap_or(&FEATURE_LEVELS);
        let level = choose_level(wanted).ok_or_else(|| Failure::quiet(DXGI_ERROR_UNSUPPORTED))?;
        if swap_chain.is_null() && device.is_null() && context.is_null() {
            feature_level.write(level);
            return Ok(S_FALSE);
        }
        let adapter = Some(adapter.cloned().unwrap_or_else(default_adapter));
        let created = Device::create(Emulator::from_environment()?, adapter, level, flags);
        if !swap_chain.is_null() {
            swap_chain.write(create_swap_chain(&created, required(desc.get(), "pSwapChainDesc")?)?);
        }
        device.write(created.interface());
        feature_level.write(level);
        context.write(created.immediate_context.interface());
        Ok(S_OK)
    });
    result.unwrap_or_else(HRESULT::from)
}

/// Fails as unsupported. It is exported so that a program which imports it still loads.
#[unsafe(no_mangle)]
extern "system" fn D3D11On12CreateDevice(
    _device: Ref<IUnknown>,
    _flags: u32,
    _feature_levels: In<D3D_FEATURE_LEVEL>,
    _feature_level_count: u32,
    _queues: In<Option<IUnknown>>,
    _queue_count: u32,
    _node_mask: u32,
    device: Out<Option<ID3D11Device>>,
    context: Out<Option<ID3D11DeviceContext>>,
    _feature_level: Out<D3D_FEATURE_LEVEL>,
) -> HRESULT {
    device.write(None);
    context.write(None);
    let failure = Failure::unsupported("Direct3D 12 interop (D3D11On12CreateDevice)");
    Emulator::without_device::<()>("D3D11On12CreateDevice", || Err(failure)).into()
}

fn check_driver(
    has_adapter: bool,
    driver_type: D3D_DRIVER_TYPE,
    software: HMODULE,
    flags: D3D11_CREATE_DEVICE_FLAG,
) -> Fallible {
    let kind = driver_type.0;
    require!((0..=D3D_DRIVER_TYPE_WARP.0).contains(&kind), "{kind} is not a D3D_DRIVER_TYPE");
    require!(
        has_adapter == (driver_type == D3D_DRIVER_TYPE_UNKNOWN),
        "DriverType must be D3D_DRIVER_TYPE_UNKNOWN if there is an adapter, and only then"
    );
    require!(
        software.is_invalid() != (driver_type == D3D_DRIVER_TYPE_SOFTWARE),
        "Software must be a module for D3D_DRIVER_TYPE_SOFTWARE, and only then"
    );
    if flags.contains(D3D11_CREATE_DEVICE_VIDEO_SUPPORT) {
        return Err(Failure::unsupported("video (D3D11_CREATE_DEVICE_VIDEO_SUPPORT)")
            .returning(DXGI_ERROR_UNSUPPORTED));
    }
    Ok(())
}

fn create_swap_chain(
    device: &Handle<Device>,
    desc: &DXGI_SWAP_CHAIN_DESC,
) -> Fallible<Option<IDXGISwapChain>> {
    let mut swap_chain = None;
    // SAFETY: every pointer is valid.
    unsafe {
        let factory: IDXGIFactory = required(device.adapter.as_ref(), "pAdapter")?.GetParent()?;
        factory.CreateSwapChain(device.interface::<IUnknown>().as_ref(), desc, &mut swap_chain).ok()?;
    }
    Ok(swap_chain)
}
