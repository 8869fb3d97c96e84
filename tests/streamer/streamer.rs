//! A texture streamer that never stalls the GPU: every mapping promises NO_OVERWRITE, and a fence keeps the promise.

use std::collections::{BTreeMap, BTreeSet};

use tilemu::{
    Area, BindFlags, BufferDesc, CpuAccess, Data, Device, Error, Format, MapMode, PoolDesc, RegionSize,
    Resource, Result, TILE_BYTES, TextureDesc, TileCoord, TilePool, TileRegion, Usage, ValueFence,
};

use crate::{
    bug::Bug,
    scene::{self, CELLS, FIRST_PINNED_MIP, SIZE},
};

const FRAMES_IN_FLIGHT: u64 = 2;
/// The pool is the dummy, then these, then the pinned mips.
pub const STREAMED_TILES: u32 = 32;
const DUMMY: u32 = 0;
/// Past this many pages some are evicted, so that the next frames find free pool tiles.
const KEPT_PAGES: usize = 24;

/// What stands behind a tile that is not resident.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absent {
    Null,
    Dummy,
}

/// A streamed tile that has a pool tile.
#[derive(Clone, Copy)]
struct Page {
    pool_tile: u32,
    state: State,
    last_wanted: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Loading,
    Resident,
    /// Out of the map, and unmapped once the fence reaches this value.
    Evicted(u64),
}

pub struct Streamer {
    device: Device,
    absent: Absent,
    bug: Option<Bug>,
    pool: TilePool,
    pub texture: Resource,
    /// The finest mip that the shader may use in each cell.
    pub map: Resource,
    /// Each frame in flight has its own part, which can hold every streamed tile.
    ring: Resource,
    fence: ValueFence,
    /// Counts from 1, and is signalled at the frame's end.
    frame: u64,
    free: Vec<u32>,
    /// The pool tiles that have ever been uploaded to.
    loaded: BTreeSet<u32>,
    pages: BTreeMap<TileCoord, Page>,
    /// The frame in which each disk read ends.
    disk_reads: BTreeMap<TileCoord, u64>,
}

impl Streamer {
    pub fn new(device: &Device, absent: Absent, bug: Option<Bug>) -> Result<Self> {
        let desc = TextureDesc::new(Format::R8G8B8A8_UNORM, SIZE, SIZE).full_mip_chain();
        let texture = device.create_texture("texture", desc)?;
        let ring = BufferDesc::tiles(STREAMED_TILES * FRAMES_IN_FLIGHT as u32)
            .usage(Usage::Dynamic)
            .cpu_access(CpuAccess::WRITE)
            .bind(BindFlags::SHADER_RESOURCE);
        let pool = PoolDesc::tiles(1 + STREAMED_TILES + pinned_tiles(&texture));
        let streamer = Self {
            device: device.clone(),
            absent,
            bug,
            pool: device.create_tile_pool("pool", pool)?,
            texture,
            map: device.create_untiled_texture("map", TextureDesc::new(Format::R8_UINT, CELLS, CELLS))?,
            ring: device.create_untiled_buffer("ring", ring)?,
            fence: device.create_fence(),
            frame: 0,
            free: (1..=STREAMED_TILES).collect(),
            loaded: BTreeSet::new(),
            pages: BTreeMap::new(),
            disk_reads: BTreeMap::new(),
        };
        if absent == Absent::Dummy {
            device.map_to_single(&streamer.texture, TileRegion::Whole, &streamer.pool, DUMMY)?;
            device.update_tiles(&streamer.texture, TileCoord::at([0, 0], 0), Data::zeros())?;
            device.barrier(Some(&streamer.texture), Some(&streamer.texture))?;
        }
        streamer.pin_small_mips()?;
        device.wait_idle()?;
        Ok(streamer)
    }

    fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    fn pin_small_mips(&self) -> Result<()> {
        let tiling = self.texture.tiling();
        let forgotten = if self.has(Bug::OneTileTail) { tiling.packed_tiles().saturating_sub(1) } else { 0 };
        let first = |mip| TileCoord::at([0, 0], mip);
        let region = TileRegion::run(first(FIRST_PINNED_MIP), pinned_tiles(&self.texture) - forgotten);
        self.device.map(&self.texture, region, &self.pool, 1 + STREAMED_TILES)?;
        (FIRST_PINNED_MIP..tiling.mip_levels()).try_for_each(|mip| {
            self.device.update_subresource(&self.texture, mip, Data::repeat(&scene::colour(first(mip))))
        })
    }

    /// How many pool tiles are in use, by the streamer's own books.
    pub fn pool_tiles_held(&self) -> u64 {
        u64::from(self.absent == Absent::Dummy)
            + u64::from(pinned_tiles(&self.texture))
            + self.pages.len() as u64
    }

    pub fn draw_frame(&mut self, camera: [u32; 2]) -> Result<()> {
        self.frame += 1;
        self.device.wait_for_value(&self.fence, self.frame.saturating_sub(FRAMES_IN_FLIGHT))?;
        self.unmap_evicted(self.fence.completed_value())?;
        self.upload_what_was_read()?;
        self.request(camera)?;
        if self.has(Bug::StaleMap) {
            self.publish_map()?;
            self.evict();
        } else {
            self.evict();
            self.publish_map()?;
        }
        if self.has(Bug::StaleMap) || self.has(Bug::RemapInFlight) {
            self.unmap_evicted(self.frame)?;
        }
        scene::draw(&self.device, &self.texture, &self.map)
    }

    pub fn present(&self) -> Result<()> {
        self.device.signal_value(&self.fence, self.frame)?;
        self.device.end_frame();
        Ok(())
    }

    /// Gives pool tiles to the tiles around the camera, coarse mips first, and starts their disk reads.
    fn request(&mut self, camera: [u32; 2]) -> Result<()> {
        let wanted = (0..FIRST_PINNED_MIP).rev().flat_map(|mip| {
            scene::around(camera.map(|at| at >> mip), CELLS >> mip).map(move |at| TileCoord::at(at, mip))
        });
        let mut last_taken = None;
        for tile in wanted {
            if let Some(page) = self.pages.get_mut(&tile) {
                page.last_wanted = self.frame;
                continue;
            }
            let Some(&pool_tile) = self.free.last() else { continue };
            if !self.has(Bug::UploadBeforeMapping) {
                match self.map_tile(tile, pool_tile) {
                    Err(Error::OutOfMemory(_)) if self.has(Bug::IgnoredOutOfMemory) => {}
                    // The next frame asks again.
                    Err(Error::OutOfMemory(_)) => continue,
                    result => result?,
                }
            }
            last_taken = self.free.pop();
            self.pages.insert(tile, Page { pool_tile, state: State::Loading, last_wanted: self.frame });
            self.disk_reads.insert(tile, self.frame + scene::latency(tile));
        }
        if self.has(Bug::DoubleAllocation) {
            self.free.extend(last_taken);
        }
        Ok(())
    }

    fn map_tile(&self, tile: TileCoord, pool_tile: u32) -> Result<()> {
        let at = if self.has(Bug::SwappedAxes) { [tile.y, tile.x] } else { [tile.x, tile.y] };
        let size = RegionSize::Box([1, 1, if self.has(Bug::DepthZero) { 0 } else { 1 }]);
        let region = TileRegion::At(TileCoord::at(at, tile.subresource), size);
        self.device.no_overwrite().map(&self.texture, region, &self.pool, pool_tile)
    }

    fn upload_what_was_read(&mut self) -> Result<()> {
        let read: Vec<_> =
            self.disk_reads.iter().filter(|&(_, &end)| end <= self.frame).map(|(&tile, _)| tile).collect();
        let part = if self.has(Bug::RingReuse) { 0 } else { self.frame % FRAMES_IN_FLIGHT };
        for (slot, tile) in (part * u64::from(STREAMED_TILES)..).zip(read) {
            self.disk_reads.remove(&tile);
            let pool_tile = self.pages.get(&tile).map(|page| page.pool_tile);
            let was_loaded = pool_tile.is_some_and(|pool_tile| !self.loaded.insert(pool_tile));
            if !(self.has(Bug::NeverUploaded) && was_loaded) {
                self.upload(tile, slot * TILE_BYTES)?;
            }
            if let Some(pool_tile) = pool_tile.filter(|_| self.has(Bug::UploadBeforeMapping)) {
                self.map_tile(tile, pool_tile)?;
            }
            self.pages.entry(tile).and_modify(|page| page.state = State::Resident);
        }
        Ok(())
    }

    fn upload(&self, tile: TileCoord, ring_offset: u64) -> Result<()> {
        let colour = scene::colour(tile);
        if self.has(Bug::DroppedError) {
            _ = self.device.update_tiles(&self.texture, tile, &colour);
            return Ok(());
        }
        let slot = Area::bytes(ring_offset..ring_offset + TILE_BYTES);
        self.device.cpu_write(&self.ring, slot, Data::repeat(&colour), MapMode::NoWait)?;
        self.device.copy_tiles_from_buffer(&self.texture, tile, &self.ring, ring_offset)
    }

    /// Evicts the least recently wanted pages, and any that the camera left before they were loaded.
    fn evict(&mut self) {
        let cancels_reads = !self.has(Bug::LateUpload);
        let mut kept: Vec<_> =
            self.pages.iter_mut().filter(|(_, page)| !matches!(page.state, State::Evicted(_))).collect();
        kept.sort_by_key(|(_, page)| page.last_wanted);
        let surplus = kept.len().saturating_sub(KEPT_PAGES);
        for (age, (tile, page)) in kept.into_iter().enumerate() {
            if age < surplus || page.state == State::Loading && page.last_wanted < self.frame {
                // The frame before this one is the last whose map has it.
                page.state = State::Evicted(self.frame - 1);
                if cancels_reads {
                    self.disk_reads.remove(tile);
                }
            }
        }
    }

    fn unmap_evicted(&mut self, finished_frame: u64) -> Result<()> {
        // An ordinary mapping waits for earlier work, which leaves a stale map as the only mistake.
        let device = if self.has(Bug::StaleMap) { self.device.clone() } else { self.device.no_overwrite() };
        let is_unused = |page: &Page| matches!(page.state, State::Evicted(frame) if frame <= finished_frame);
        for (tile, page) in self.pages.clone().into_iter().filter(|(_, page)| is_unused(page)) {
            match self.absent {
                _ if self.has(Bug::NeverUnmapped) => {}
                Absent::Null => device.unmap(&self.texture, tile)?,
                Absent::Dummy => device.map(&self.texture, tile, &self.pool, DUMMY)?,
            }
            self.pages.remove(&tile);
            self.free.push(page.pool_tile);
            if self.has(Bug::DoubleFree) {
                self.free.push(page.pool_tile);
            }
        }
        Ok(())
    }

    /// A filter reaches over a cell's edge, so each cell takes the coarsest mip of its neighbours.
    fn publish_map(&self) -> Result<()> {
        let is_shown = |tile| match self.pages.get(&tile).map(|page| page.state) {
            Some(State::Resident) => true,
            Some(State::Loading) => self.has(Bug::MapBeforeUpload),
            Some(State::Evicted(_)) | None => false,
        };
        let finest = |cell| {
            let absent = (0..FIRST_PINNED_MIP).rev().find(|&mip| !is_shown(scene::tile_under(cell, mip)));
            absent.map_or(0, |mip| mip as u8 + 1)
        };
        let own: Vec<_> = scene::cells().map(finest).collect();
        let coarsest_near =
            |cell| scene::around(cell, CELLS).fold(0, |mip, [x, y]| own[(y * CELLS + x) as usize].max(mip));
        let dilated: Vec<_> = scene::cells().map(coarsest_near).collect();
        self.device.update_subresource(&self.map, 0, if self.has(Bug::NoMargin) { &own } else { &dilated })
    }
}

/// Here and not after the last frame, so that it also happens when an error ends the run.
impl Drop for Streamer {
    fn drop(&mut self) {
        if !self.has(Bug::ReleaseInFlight) {
            _ = self.device.wait_idle();
        }
    }
}

fn pinned_tiles(texture: &Resource) -> u32 {
    let grid = texture.tiling().mip_grid(FIRST_PINNED_MIP).expect("a mip of whole tiles is never packed");
    texture.tiling().total_tiles() - grid.first_tile
}
