//! Figures for a test to assert on. They change nothing, and still work on a removed device.

use std::ffi::c_void;

use tilemu::{ObjectKind, Stats};

use crate::{
    Text, TilemuDevice, TilemuResult, TilemuSite,
    growable::{self, Growable},
    instance::call,
    pointers::{Out, store_if_wanted},
    text::{OwnedSite, c_string},
};

/// What a device has done, and what it takes. Later versions may add fields at the end.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TilemuStats {
    /// `sizeof(TilemuStats)`, which the caller sets.
    pub size: u32,
    /// The calls that reached the emulator, including those that failed.
    pub calls: u64,
    /// Those that accessed memory and were put to the rules. A run with none has shown nothing.
    pub accesses: u64,
    /// The frames that have ended.
    pub frames: u64,
    /// The bytes of address space that live resources take.
    pub address_space: u64,
    /// The bytes of host memory that count against the budget.
    pub memory: u64,
    /// The bytes of video memory that pools, heaps and untiled resources of the default usage take.
    pub video_memory: u64,
    /// The allocations attempted, as `tilemu_fail_allocation` counts them.
    pub allocations: u64,
    /// How many times a tile was pointed at another pool tile, dummy and scratch tiles aside.
    pub tiles_mapped: u64,
    /// How many times a tile got data from the CPU or from an untiled resource.
    pub tiles_uploaded: u64,
    /// Those of them for which the same resource tile had been uploaded before: the sign of thrashing.
    pub tiles_uploaded_again: u64,
    /// The uploaded tiles that were unmapped or remapped before anything read them.
    pub tiles_evicted_unread: u64,
    /// The tiles of all pools that something maps now.
    pub pool_tiles_in_use: u64,
    /// The most that there have been at the end of a call.
    pub peak_pool_tiles_in_use: u64,
}

// SAFETY: it is `repr(C)`, starts with the size, and holds only numbers.
unsafe impl Growable for TilemuStats {
    const FIRST_SIZE: usize = std::mem::offset_of!(Self, memory) + size_of::<u64>();
}

impl From<Stats> for TilemuStats {
    fn from(stats: Stats) -> Self {
        Self {
            size: 0,
            calls: stats.calls,
            accesses: stats.accesses,
            frames: stats.frames,
            address_space: stats.address_space,
            memory: stats.memory,
            video_memory: stats.video_memory,
            allocations: stats.allocations,
            tiles_mapped: stats.tiles_mapped,
            tiles_uploaded: stats.tiles_uploaded,
            tiles_uploaded_again: stats.tiles_uploaded_again,
            tiles_evicted_unread: stats.tiles_evicted_unread,
            pool_tiles_in_use: stats.pool_tiles_in_use,
            peak_pool_tiles_in_use: stats.peak_pool_tiles_in_use,
        }
    }
}

/// Fills in `stats`, whose `size` must be set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilemu_get_stats_at(
    device: TilemuDevice,
    stats: *mut TilemuStats,
    site: TilemuSite<'_>,
) -> TilemuResult {
    // SAFETY: the structure has as many bytes as it claims.
    call(device, site, |call| unsafe { growable::write(stats, "stats", || Ok(call.device.stats().into())) })
}

/// A kind of object: a tile pool or a heap.
pub const TILEMU_OBJECT_POOL: u32 = 1;
/// A kind of object: a buffer, tiled or not.
pub const TILEMU_OBJECT_BUFFER: u32 = 2;
/// A kind of object: a texture, tiled or not.
pub const TILEMU_OBJECT_TEXTURE: u32 = 3;

/// A pool or a resource that has not been released. It lasts, with its strings, until the callback returns.
/// Later versions may add fields at the end.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct TilemuLiveObject<'a> {
    /// The bytes of this structure, as the library knows it.
    pub size: u32,
    /// One of `TILEMU_OBJECT_*`.
    pub kind: u32,
    /// The memory of a pool or of an untiled resource, or the address space of a tiled resource.
    pub bytes: u64,
    /// Its label now.
    pub label: Text<'a>,
    /// Where it was created.
    pub created_at: TilemuSite<'a>,
}

/// Is called with no lock held, so it may call the library. It must not throw or `longjmp`.
pub type TilemuLiveObjectCallback =
    Option<extern "C" fn(object: &TilemuLiveObject<'_>, user_data: *mut c_void)>;

/// Counts the live objects, and tells `callback` of the pools and then the resources, each in order of creation.
/// A leak shows here. `callback` and `count` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_list_live_objects_at(
    device: TilemuDevice,
    callback: TilemuLiveObjectCallback,
    user_data: *mut c_void,
    count: Out<'_, u64>,
    site: TilemuSite<'_>,
) -> TilemuResult {
    let mut objects = Vec::new();
    let result = call(device, site, |call| {
        objects = call.device.live_objects();
        store_if_wanted(count, objects.len() as u64);
        Ok(())
    });
    let Some(callback) = callback else { return result };
    for object in objects {
        let (label, created_at) = (c_string(&object.label), OwnedSite::new(&object.created_at));
        let kind = match object.kind {
            ObjectKind::Pool => TILEMU_OBJECT_POOL,
            ObjectKind::Buffer => TILEMU_OBJECT_BUFFER,
            ObjectKind::Texture => TILEMU_OBJECT_TEXTURE,
            _ => 0,
        };
        let (size, label) = (size_of::<TilemuLiveObject<'_>>() as u32, label.as_c_str().into());
        callback(
            &TilemuLiveObject { size, kind, bytes: object.bytes, label, created_at: created_at.borrow() },
            user_data,
        );
    }
    result
}
