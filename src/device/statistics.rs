//! Figures for a test to assert on.

use super::context::Device;
use crate::{report::Site, state::own_bytes_of, types::TILE_BYTES};

/// What a device has done, and what it takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The calls that it has received, including those that failed.
    pub calls: u64,
    /// Those that accessed memory and were put to the rules. A run with none has shown nothing.
    pub accesses: u64,
    /// The frames that have ended.
    pub frames: u64,
    /// The bytes of address space that live resources take.
    pub address_space: u64,
    /// The bytes of host memory that count against the budget.
    pub memory: u64,
    /// The bytes of video memory that pools and untiled resources of the default usage take.
    pub video_memory: u64,
    /// The [allocations](Device::fail_allocation) that it has attempted.
    pub allocations: u64,
    /// How many times a tile was pointed at another pool tile, dummy and scratch tiles aside.
    pub tiles_mapped: u64,
    /// How many times a tile got data from the CPU or from an untiled resource. A tile that is filled piece by
    /// piece through one mapping, as a tail is, counts once.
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

/// The kind of a [`LiveObject`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ObjectKind {
    /// A tile pool or a heap.
    Pool,
    /// A buffer, tiled or not.
    Buffer,
    /// A texture, tiled or not.
    Texture,
}

/// A pool or a resource that has not been released.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LiveObject {
    /// Its label now.
    pub label: String,
    /// What it is.
    pub kind: ObjectKind,
    /// The memory of a pool or of an untiled resource, or the address space of a tiled resource.
    pub bytes: u64,
    /// Where it was created.
    pub created_at: Site,
}

impl Device {
    /// What the device has done, and what it takes.
    pub fn stats(&self) -> Stats {
        let state = self.state();
        let (gpu, traffic) = (&state.gpu, state.gpu.memory.traffic);
        Stats {
            calls: gpu.timeline.calls(),
            accesses: state.accesses,
            frames: gpu.timeline.frames,
            address_space: gpu.address_space_used(),
            memory: gpu.memory_used(),
            video_memory: gpu.memory.video_bytes() + gpu.allocations.untiled_video_bytes,
            allocations: gpu.allocations.count,
            tiles_mapped: traffic.mapped,
            tiles_uploaded: traffic.uploaded,
            tiles_uploaded_again: traffic.uploaded_again,
            tiles_evicted_unread: traffic.evicted_unread,
            pool_tiles_in_use: gpu.pool_tiles_in_use(),
            peak_pool_tiles_in_use: traffic.peak_pool_tiles_in_use,
        }
    }

    /// The pools and then the resources that are alive, each in order of creation. A leak shows here.
    pub fn live_objects(&self) -> Vec<LiveObject> {
        let gpu = &self.state().gpu;
        let pools = gpu.memory.live_pools().map(|pool| LiveObject {
            label: pool.name.label.to_string(),
            kind: ObjectKind::Pool,
            bytes: u64::from(pool.tiles) * TILE_BYTES,
            created_at: pool.created_by.site.clone(),
        });
        let resources = gpu.resources().map(|resource| LiveObject {
            label: resource.identity().label.to_string(),
            kind: if resource.is_buffer { ObjectKind::Buffer } else { ObjectKind::Texture },
            bytes: if resource.is_tiled {
                resource.tiling().total_bytes()
            } else {
                own_bytes_of(resource.tiling())
            },
            created_at: resource.created_by.site.clone(),
        });
        pools.chain(resources).collect()
    }
}
