//! Shorthands for the calls that most tests start with.

use std::{
    ffi::{CStr, c_void},
    mem::MaybeUninit,
    ptr::{self, null},
};

pub use tilemu_c::*;

pub const E_INVALIDARG: i32 = 0x8007_0057_u32 as i32;
pub const E_OUTOFMEMORY: i32 = 0x8007_000e_u32 as i32;
pub const DEVICE_REMOVED: i32 = 0x887a_0005_u32 as i32;
pub const RULE_BROKEN: i32 = 0x8004_0200_u32 as i32;
pub const NO_DATA: *mut c_void = ptr::without_provenance_mut(usize::MAX);
pub const TILE: usize = 65536;
pub const RGBA8: u32 = 28;

/// As the header's macros do, adds the site.
macro_rules! c {
    ($function:ident($($argument:expr),*)) => {
        unsafe { $function($($argument,)* TilemuSite { file: c"engine.cpp".into(), line: line!() }) }
    };
}

macro_rules! ok {
    ($($call:tt)*) => { assert_eq!(c!($($call)*), 0, "{}", last_error()) };
}

/// The call gives this result, and the last error has this text.
macro_rules! fails {
    ($result:expr, $text:expr, $($call:tt)*) => {{
        assert_eq!(c!($($call)*), $result, "{}", last_error());
        assert!(last_error().contains($text), "{}", last_error());
    }};
}

/// What a call stores through its last argument.
macro_rules! out {
    ($function:ident($($argument:expr),*)) => {{
        let mut out = std::mem::MaybeUninit::uninit();
        ok!($function($($argument,)* Some(&mut out)));
        unsafe { out.assume_init() }
    }};
}

pub fn last_error() -> String {
    unsafe { CStr::from_ptr(tilemu_last_error()) }.to_str().unwrap().into()
}

pub fn options() -> TilemuDeviceOptions<'static> {
    TilemuDeviceOptions { size: size_of::<TilemuDeviceOptions>() as u32, ..Default::default() }
}

pub fn try_device(options: *const TilemuDeviceOptions) -> (i32, TilemuDevice) {
    let mut device = MaybeUninit::new(TilemuDevice(1));
    unsafe { (tilemu_create_device(options, Some(&mut device)), device.assume_init()) }
}

pub fn at(x: u32, y: u32, subresource: u32) -> TilemuCoordinate {
    TilemuCoordinate { X: x, Y: y, Z: 0, Subresource: subresource }
}

pub fn run(tiles: u32) -> TilemuRegionSize {
    TilemuRegionSize::run(tiles)
}

pub fn rect(left: u32, top: u32, right: u32, bottom: u32) -> TilemuBox {
    TilemuBox { left, top, front: 0, right, bottom, back: 1 }
}

pub fn memory(bytes: &mut [u8]) -> TilemuMemory {
    TilemuMemory { data: bytes.as_mut_ptr().cast(), size: bytes.len() as u64 }
}

pub fn buffer_desc(bytes: usize, misc: u32) -> TilemuBufferDesc {
    TilemuBufferDesc {
        ByteWidth: bytes as u32,
        Usage: 0,
        BindFlags: 0,
        CPUAccessFlags: 0,
        MiscFlags: misc,
        StructureByteStride: MaybeUninit::new(0xdead),
    }
}

pub fn texture_desc(width: u32, height: u32, mips: u32) -> TilemuTexture2DDesc {
    TilemuTexture2DDesc {
        Width: width,
        Height: height,
        MipLevels: mips,
        ArraySize: 1,
        Format: RGBA8,
        SampleDesc: TilemuSampleDesc { Count: 1, Quality: 0 },
        BindFlags: 0x8 | 0x20 | 0x80,
        MiscFlags: 0x40000,
        ..Default::default()
    }
}

/// A device with a pool of 64 tiles.
pub struct Rig {
    pub device: TilemuDevice,
    pub pool: TilemuPool,
}

impl Rig {
    pub fn new() -> Self {
        Self::with(options())
    }

    pub fn d3d12() -> Self {
        Self::with(TilemuDeviceOptions { api: 12, ..options() })
    }

    pub fn streamer(api: u32) -> Self {
        Self::with(TilemuDeviceOptions { api, preset: c"streamer".into(), ..options() })
    }

    pub fn with(options: TilemuDeviceOptions) -> Self {
        let (result, device) = try_device(&options);
        assert_eq!(result, 0, "{}", last_error());
        let desc = buffer_desc(64 * TILE, 0x20000);
        Self { device, pool: out!(tilemu_create_tile_pool_at(device, Some(&desc), c"pool".into())) }
    }

    pub fn buffer(&self, bytes: usize) -> TilemuResource {
        out!(tilemu_create_buffer_at(self.device, Some(&buffer_desc(bytes, 0x40000)), c"buffer".into()))
    }

    pub fn texture(&self, desc: TilemuTexture2DDesc) -> TilemuResource {
        out!(tilemu_create_texture2d_at(self.device, Some(&desc), c"texture".into()))
    }

    /// Maps all of it, from a tile of the pool on.
    pub fn mapped(&self, resource: TilemuResource, first: u32) -> TilemuResource {
        let Self { device, pool } = *self;
        ok!(tilemu_update_tile_mappings_at(
            device,
            resource,
            1,
            null(),
            null(),
            pool,
            1,
            null(),
            &first,
            null(),
            0
        ));
        resource
    }

    pub fn write(&self, resource: TilemuResource) -> i32 {
        c!(tilemu_update_subresource_at(self.device, resource, 0, None, NO_DATA, 0, 0))
    }

    pub fn read(&self, resource: TilemuResource) -> i32 {
        c!(tilemu_read_at(self.device, resource, 0, None, NO_DATA, 0, 0))
    }

    /// The pool tile of each of a buffer's first tiles.
    pub fn table<const TILES: usize>(&self, buffer: TilemuResource) -> [Option<u32>; TILES] {
        std::array::from_fn(|x| {
            let tile = out!(tilemu_get_mapping_at(self.device, buffer, Some(&at(x as u32, 0, 0))));
            (tile.pool_id != 0).then_some(tile.index)
        })
    }
}

impl Drop for Rig {
    fn drop(&mut self) {
        tilemu_destroy_device(self.device);
    }
}
