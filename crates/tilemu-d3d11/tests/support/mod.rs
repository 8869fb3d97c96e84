//! A device to test with, through COM alone.

#![allow(dead_code, reason = "each test target uses its own part")]
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "every COM call is unsafe")]

use std::{env, ptr, slice, sync::Mutex};

use d3d11::D3D11CreateDevice;
pub use d3d11::bindings::*;
use windows_core::{Param, Result};

pub const TILE: u32 = 65536;
pub const SHADER_RESOURCE: u32 = D3D11_BIND_SHADER_RESOURCE.0 as u32;
pub const RENDER_TARGET: u32 = D3D11_BIND_RENDER_TARGET.0 as u32;
pub const DEPTH_STENCIL: u32 = D3D11_BIND_DEPTH_STENCIL.0 as u32;
pub const UNORDERED_ACCESS: u32 = D3D11_BIND_UNORDERED_ACCESS.0 as u32;
pub const TILED: u32 = D3D11_RESOURCE_MISC_TILED.0 as u32;
pub const TILE_POOL: u32 = D3D11_RESOURCE_MISC_TILE_POOL.0 as u32;
pub const CPU_READ: u32 = D3D11_CPU_ACCESS_READ.0 as u32;
pub const CPU_WRITE: u32 = D3D11_CPU_ACCESS_WRITE.0 as u32;

/// What a Create method stores through its last parameter: `created(|out| device.CreateQuery(&desc, out))`.
pub fn created<I>(create: impl FnOnce(Option<*mut Option<I>>) -> Result<()>) -> Result<I> {
    let mut object = None;
    create(Some(&mut object)).map(|()| object.expect("a success gives an object"))
}

/// The code of a call, without its value.
pub fn code<T>(result: Result<T>) -> HRESULT {
    result.into()
}

/// What a GetDesc method stores.
pub fn described<D: Default>(get: impl FnOnce(*mut D)) -> D {
    let mut desc = D::default();
    get(&mut desc);
    desc
}

/// The public reference count.
pub fn references(object: &impl Interface) -> u32 {
    unsafe {
        let unknown = object.assume_vtable::<IUnknown>();
        (unknown.AddRef)(object.as_raw());
        (unknown.Release)(object.as_raw())
    }
}

pub fn set_name(object: &ID3D11DeviceChild, name: &str) {
    let (length, text) = (name.len() as u32, Some(name.as_ptr().cast()));
    unsafe { object.SetPrivateData(&WKPDID_D3DDebugObjectName, length, text) }.unwrap();
}

pub fn buffer_desc(bytes: u32, bind: u32, misc: u32) -> D3D11_BUFFER_DESC {
    D3D11_BUFFER_DESC { ByteWidth: bytes, BindFlags: bind, MiscFlags: misc, ..Default::default() }
}

/// One mip, one slice and one sample.
pub fn texture_desc(
    format: DXGI_FORMAT,
    width: u32,
    height: u32,
    bind: u32,
    misc: u32,
) -> D3D11_TEXTURE2D_DESC {
    D3D11_TEXTURE2D_DESC {
        Width: width,
        Height: height,
        MipLevels: 1,
        ArraySize: 1,
        Format: format,
        SampleDesc: DXGI_SAMPLE_DESC { Count: 1, Quality: 0 },
        BindFlags: bind,
        MiscFlags: misc,
        ..Default::default()
    }
}

pub fn initial_data(bytes: &[u8], row_pitch: u32, slice_pitch: u32) -> D3D11_SUBRESOURCE_DATA {
    D3D11_SUBRESOURCE_DATA {
        pSysMem: bytes.as_ptr().cast(),
        SysMemPitch: row_pitch,
        SysMemSlicePitch: slice_pitch,
    }
}

/// Held while a device is created, since that reads its options from the environment.
static ENVIRONMENT: Mutex<()> = Mutex::new(());

pub struct Gpu {
    pub device: ID3D11Device2,
}

impl Gpu {
    pub fn new() -> Self {
        Self::with(&[], D3D11_CREATE_DEVICE_DEBUG).unwrap()
    }

    pub fn with(levels: &[D3D_FEATURE_LEVEL], flags: D3D11_CREATE_DEVICE_FLAG) -> Result<Self> {
        let _environment = ENVIRONMENT.lock();
        Self::create(levels, flags)
    }

    pub fn with_option(variable: &str, value: &str) -> Self {
        let _environment = ENVIRONMENT.lock();
        unsafe { env::set_var(variable, value) };
        let gpu = Self::create(&[], D3D11_CREATE_DEVICE_DEBUG);
        unsafe { env::remove_var(variable) };
        gpu.unwrap()
    }

    fn create(levels: &[D3D_FEATURE_LEVEL], flags: D3D11_CREATE_DEVICE_FLAG) -> Result<Self> {
        let mut device = None;
        unsafe {
            D3D11CreateDevice(
                Ref::default(),
                D3D_DRIVER_TYPE_HARDWARE,
                HMODULE::default(),
                flags,
                levels.as_ptr(),
                levels.len() as u32,
                D3D11_SDK_VERSION,
                &mut device,
                ptr::null_mut(),
                ptr::null_mut(),
            )
            .ok()?;
        }
        Ok(Self { device: device.unwrap().cast()? })
    }

    pub fn context(&self) -> ID3D11DeviceContext2 {
        unsafe { self.device.GetImmediateContext2() }.unwrap()
    }

    /// The text of each report since the last time, which leaves the info queue empty.
    pub fn take_reports(&self) -> Vec<String> {
        let queue: ID3D11InfoQueue = self.device.cast().unwrap();
        unsafe {
            let text_of = |index| {
                let mut length = 0;
                queue.GetMessage(index, None, &mut length).unwrap();
                let mut room = vec![0_u64; length.div_ceil(8)];
                let message = room.as_mut_ptr().cast::<D3D11_MESSAGE>();
                queue.GetMessage(index, Some(message), &mut length).unwrap();
                PCSTR((*message).pDescription).text().unwrap()
            };
            let reports = (0..queue.GetNumStoredMessages()).map(text_of).collect();
            queue.ClearStoredMessages();
            reports
        }
    }

    #[track_caller]
    pub fn assert_clean(&self) {
        assert_eq!(self.take_reports(), [""; 0]);
    }

    /// There has been exactly one report since the last time, and it has these words.
    #[track_caller]
    pub fn assert_reported(&self, words: &str) {
        let reports = self.take_reports();
        assert!(reports.len() == 1 && reports[0].contains(words), "no {words:?} in {reports:#?}");
    }

    /// `data` is empty for none.
    pub fn buffer(&self, desc: D3D11_BUFFER_DESC, data: &[u8]) -> Result<ID3D11Buffer> {
        let initial = initial_data(data, 0, 0);
        let initial = (!data.is_empty()).then_some(&raw const initial);
        created(|out| unsafe { self.device.CreateBuffer(&desc, initial, out) })
    }

    /// `data` is empty for none.
    pub fn texture(
        &self,
        desc: D3D11_TEXTURE2D_DESC,
        data: &[D3D11_SUBRESOURCE_DATA],
    ) -> Result<ID3D11Texture2D> {
        created(|out| unsafe { self.device.CreateTexture2D(&desc, data.first().map(|_| data.as_ptr()), out) })
    }

    pub fn pool(&self, tiles: u32) -> ID3D11Buffer {
        self.buffer(buffer_desc(tiles * TILE, 0, TILE_POOL), &[]).unwrap()
    }

    /// The bytes of one subresource of a staging resource: `depth` slices of `rows` rows of `row_bytes`.
    pub fn read_staging(
        &self,
        resource: &ID3D11Resource,
        subresource: u32,
        [row_bytes, rows, depth]: [u32; 3],
    ) -> Vec<u8> {
        let (context, mut mapped, mut bytes) =
            (self.context(), D3D11_MAPPED_SUBRESOURCE::default(), Vec::new());
        unsafe {
            context.Map(resource, subresource, D3D11_MAP_READ, 0, Some(&mut mapped)).unwrap();
            for (z, y) in (0..depth).flat_map(|z| (0..rows).map(move |y| (z, y))) {
                let row =
                    mapped.pData.cast::<u8>().add((z * mapped.DepthPitch + y * mapped.RowPitch) as usize);
                bytes.extend(slice::from_raw_parts(row, row_bytes as usize));
            }
            context.Unmap(resource, subresource);
        }
        bytes
    }

    pub fn read_buffer(&self, buffer: &ID3D11Buffer) -> Vec<u8> {
        let bytes = described(|desc| unsafe { buffer.GetDesc(desc) }).ByteWidth;
        let desc = D3D11_BUFFER_DESC {
            Usage: D3D11_USAGE_STAGING,
            CPUAccessFlags: CPU_READ,
            ..buffer_desc(bytes, 0, 0)
        };
        let staging = self.buffer(desc, &[]).unwrap();
        self.copy(&staging, buffer);
        self.read_staging(&staging, 0, [bytes, 1, 1])
    }

    /// One subresource, as `rows` rows of `row_bytes`.
    pub fn read_texture(
        &self,
        texture: &ID3D11Texture2D,
        subresource: u32,
        [row_bytes, rows]: [u32; 2],
    ) -> Vec<u8> {
        let mut desc = described(|desc| unsafe { texture.GetDesc(desc) });
        (desc.Usage, desc.CPUAccessFlags, desc.BindFlags, desc.MiscFlags) =
            (D3D11_USAGE_STAGING, CPU_READ, 0, 0);
        let staging = self.texture(desc, &[]).unwrap();
        unsafe {
            self.context().CopySubresourceRegion(&staging, subresource, 0, 0, 0, texture, subresource, None)
        };
        self.read_staging(&staging, subresource, [row_bytes, rows, 1])
    }

    pub fn copy(&self, destination: impl Param<ID3D11Resource>, source: impl Param<ID3D11Resource>) {
        unsafe { self.context().CopyResource(destination, source) };
    }
}
