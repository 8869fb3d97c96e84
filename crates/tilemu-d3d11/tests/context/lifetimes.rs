//! Objects that are released in any order, on any thread, or after the device is removed.

use std::{
    ffi::c_void,
    sync::{
        atomic::{AtomicU32, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::Duration,
};

use crate::rig::*;

const RED: [f32; 4] = [1.0, 0.0, 0.0, 1.0];

/// A tiled texture of one tile, mapped to this tile of the pool.
fn tiled_target(
    gpu: &Gpu,
    context: &ID3D11DeviceContext2,
    pool: &ID3D11Buffer,
    first: u32,
) -> ID3D11Texture2D {
    let texture = gpu.texture(texture_desc(RGBA8, 128, 128, RENDER_TARGET, TILED), &[]).unwrap();
    map_tiles(context, &texture, (tile(0, 0, 0), run(1)), pool, first).unwrap();
    texture
}

#[test]
fn a_list_and_a_view_outlive_their_texture_and_its_pool() {
    let (gpu, context) = start();
    let (pool, deferred, copy) = (gpu.pool(1), gpu.deferred(), gpu.plain_texture(RGBA8, [128, 128], 0));
    let texture = tiled_target(&gpu, &context, &pool, 0);
    let view = gpu.target(&texture);
    unsafe { deferred.CopyResource(&copy, &texture) };
    let list = finish(&deferred, false);
    drop((pool, texture, deferred));
    unsafe { context.ClearRenderTargetView(&view, &RED) };
    drop(view);
    unsafe { context.ExecuteCommandList(&list, false) };
    assert_eq!(gpu.read_texture(&copy, 0, [4, 1]), [255, 0, 0, 255]);
    gpu.assert_clean();
}

/// Direct3D's objects may pass between threads.
struct Sendable<T>(T);

unsafe impl<T> Send for Sendable<T> {}

#[test]
fn threads_create_and_record_while_the_immediate_context_works() {
    let (gpu, context) = start();
    let (pool, (sender, recorded)) = (gpu.pool(4), mpsc::channel());
    thread::scope(|scope| {
        for first in 0..4 {
            let shared = Sendable((Gpu { device: gpu.device.clone() }, pool.clone(), sender.clone()));
            scope.spawn(move || {
                let Sendable((gpu, pool, sender)) = &{ shared };
                let deferred = gpu.deferred();
                for _ in 0..8 {
                    let texture = tiled_target(gpu, &deferred, pool, first);
                    unsafe { deferred.ClearRenderTargetView(&gpu.target(&texture), &RED) };
                    sender.send(Sendable((finish(&deferred, false), texture))).unwrap();
                }
            });
        }
        drop(sender);
        let texels = recorded.into_iter().map(|Sendable((list, texture))| {
            unsafe { context.ExecuteCommandList(&list, false) };
            gpu.read_texture(&texture, 0, [4, 1])
        });
        assert_eq!(texels.collect::<Vec<_>>(), [[255, 0, 0, 255]; 32]);
    });
    gpu.assert_clean();
}

/// A program's own COM object, which uses the context whenever it is released.
#[repr(C)]
struct Flusher {
    vtable: &'static windows_core::IUnknown_Vtbl,
    context: ID3D11DeviceContext2,
    releases: AtomicU32,
}

impl Flusher {
    const VTABLE: windows_core::IUnknown_Vtbl = windows_core::IUnknown_Vtbl {
        QueryInterface: Self::query,
        AddRef: Self::add,
        Release: Self::release,
    };

    extern "system" fn query(_: *mut c_void, _: *const GUID, _: *mut *mut c_void) -> HRESULT {
        E_NOINTERFACE
    }

    extern "system" fn add(_: *mut c_void) -> u32 {
        2
    }

    unsafe extern "system" fn release(this: *mut c_void) -> u32 {
        let this = unsafe { &*this.cast::<Self>() };
        unsafe { this.context.Flush() };
        this.releases.fetch_add(1, Relaxed);
        1
    }
}

#[test]
fn private_data_may_use_the_context_when_unbinding_destroys_it() {
    let (sender, releases) = mpsc::channel();
    thread::spawn(move || {
        let (gpu, context) = start();
        let flusher = Flusher { vtable: &Flusher::VTABLE, context: context.clone(), releases: 0.into() };
        let (view, pointer) =
            (gpu.target(&gpu.plain_texture(RGBA8, [1, 1], RENDER_TARGET)), &raw const flusher);
        unsafe {
            view.SetPrivateDataInterface(&GUID::from_u128(7), IUnknown::from_raw_borrowed(&(pointer as _)))
                .unwrap();
            context.OMSetRenderTargets(Some(&[Some(view)]), None);
        }
        let while_bound = flusher.releases.load(Relaxed);
        unsafe { context.ClearState() };
        sender.send([while_bound, flusher.releases.load(Relaxed)]).unwrap();
    });
    assert_eq!(releases.recv_timeout(Duration::from_secs(60)), Ok([0, 1]));
}

/// The reference pages of Map and FinishCommandList give these results.
#[test]
fn on_a_removed_device_only_a_map_that_reads_fails() {
    let gpu = Gpu::with_option("TILEMU_DEVICE_REMOVAL", "1");
    let (context, deferred) = (gpu.context(), gpu.deferred());
    let (ring, staging) = (gpu.dynamic_buffer(4, VERTEX_BUFFER), gpu.staging_buffer(&[0; 4]));
    update(&context, &gpu.tiled_buffer(1), Some(part([0, 4], [0, 1], [0, 1])), &[1; 4], 0);
    gpu.assert_reported("error[null-access]");
    assert_eq!(code(unsafe { gpu.device.GetDeviceRemovedReason() }), DXGI_ERROR_DEVICE_REMOVED);

    for (context, buffer, kind, expected) in [
        (&context, &ring, D3D11_MAP_WRITE_DISCARD, S_OK),
        (&context, &ring, D3D11_MAP_WRITE_NO_OVERWRITE, S_OK),
        (&deferred, &ring, D3D11_MAP_WRITE_DISCARD, S_OK),
        (&context, &staging, D3D11_MAP_WRITE, S_OK),
        (&context, &staging, D3D11_MAP_READ, DXGI_ERROR_DEVICE_REMOVED),
        (&context, &staging, D3D11_MAP_READ_WRITE, DXGI_ERROR_DEVICE_REMOVED),
    ] {
        assert_eq!(code(write_mapped(context, buffer, kind, |bytes| bytes.fill(1))), expected, "{kind:?}");
    }
    let list = created(|out| unsafe { deferred.FinishCommandList(false, out) });
    assert_eq!(code(list), DXGI_ERROR_DEVICE_REMOVED);
    gpu.assert_clean();
}
