//! Growable buffers: each reserves 2 GiB of address space, and takes pool tiles as it is filled.
//!
//! Two of them share a pool, which grows with them. One is then released, and the other is compacted
//! so that the pool can shrink. No element ever changes its offset.
//!
//! `cargo run --example growable_buffer`

use tilemu::{
    Area, BindFlags, BufferDesc, Device, PoolDesc, Preset, ProfileFailures, Resource, Result, Rule,
    TILE_BYTES, TileCoord, TilePool, TileRegion,
};

const RESERVED_BYTES: u64 = 2 << 30;
const ELEMENTS: u64 = 200_000;
/// Not a whole number of tiles, so pushes straddle them.
const ELEMENTS_IN_A_PUSH: usize = 5000;

/// A pool that doubles whenever it runs out.
struct Allocator {
    device: Device,
    pool: TilePool,
    free: Vec<u32>,
}

impl Allocator {
    fn new(device: &Device) -> Result<Self> {
        let pool = device.create_tile_pool("pool", PoolDesc::tiles(0))?;
        Ok(Self { device: device.clone(), pool, free: Vec::new() })
    }

    fn resize(&self, tiles: u32) -> Result<()> {
        self.device.resize_tile_pool(&self.pool, u64::from(tiles) * TILE_BYTES)
    }

    fn allocate(&mut self) -> Result<u32> {
        if let Some(tile) = self.free.pop() {
            return Ok(tile);
        }
        let end = self.pool.tiles();
        self.resize((2 * end).max(1))?;
        self.free.extend((end + 1..self.pool.tiles()).rev());
        Ok(end)
    }

    /// Moves the tiles of the pool's only user into the holes at the front, and cuts off the rest.
    /// Returns the buffer through which they were written.
    fn compact(&mut self, buffer: &mut GrowableBuffer) -> Result<Resource> {
        let (device, end) = (&self.device, buffer.pool_tiles.len() as u32);
        // A copy names resource tiles, so the holes are reached through a window on the pool.
        let window = device.create_buffer("window", BufferDesc::tiles(end))?;
        device.map(&window, TileRegion::Whole, &self.pool, 0)?;

        let holes = self.free.drain(..).filter(|&tile| tile < end);
        let strays = (0..).zip(&mut buffer.pool_tiles).filter(|(_, tile)| **tile >= end);
        for ((index, pool_tile), hole) in strays.zip(holes) {
            let (to, from) = (bytes_of_tile(&window, hole), bytes_of_tile(&buffer.resource, index));
            device.copy_subresource_region(&window, to, &buffer.resource, from)?;
            device.map(&buffer.resource, TileCoord::buffer(index), &self.pool, hole)?;
            *pool_tile = hole;
        }
        self.resize(end)?;
        Ok(window)
    }
}

fn bytes_of_tile(buffer: &Resource, index: u32) -> Area {
    buffer.tiling().tile_area(TileCoord::buffer(index)).expect("the tile is in the buffer")
}

/// A vector of `u64`. Its tiles are NULL past its end, which is legal as long as nothing touches them.
struct GrowableBuffer {
    device: Device,
    resource: Resource,
    pool_tiles: Vec<u32>,
    bytes: u64,
}

impl GrowableBuffer {
    fn new(device: &Device, label: &str) -> Result<Self> {
        let desc = BufferDesc::bytes(RESERVED_BYTES).structured(8).bind(BindFlags::SHADER_RESOURCE);
        let resource = device.create_buffer(label, desc)?;
        Ok(Self { device: device.clone(), resource, pool_tiles: Vec::new(), bytes: 0 })
    }

    fn push(&mut self, allocator: &mut Allocator, elements: &[u64]) -> Result<()> {
        let data: Vec<u8> = elements.iter().flat_map(|element| element.to_le_bytes()).collect();
        let end = self.bytes + data.len() as u64;
        for index in self.pool_tiles.len() as u32..end.div_ceil(TILE_BYTES) as u32 {
            let pool_tile = allocator.allocate()?;
            self.device.map(&self.resource, TileCoord::buffer(index), &allocator.pool, pool_tile)?;
            self.pool_tiles.push(pool_tile);
        }
        self.device.update_subresource(&self.resource, Area::bytes(self.bytes..end), &data)?;
        self.bytes = end;
        Ok(())
    }

    /// A report names the caller's line, and not this one.
    #[track_caller]
    fn to_vec(&self) -> Result<Vec<u64>> {
        let data = self.device.read(&self.resource, Area::bytes(0..self.bytes))?;
        Ok(data.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect())
    }

    /// Dropping the resource unmaps its tiles.
    fn release(self, allocator: &mut Allocator) {
        allocator.free.extend(self.pool_tiles);
    }
}

/// Returns what there is to tell.
fn run(device: &Device) -> Result<String> {
    let mut allocator = Allocator::new(device)?;
    let mut particles = GrowableBuffer::new(device, "particles")?;
    let mut sparks = GrowableBuffer::new(device, "sparks")?;

    // Growing in turns interleaves their tiles in the pool.
    let squares: Vec<u64> = (0..ELEMENTS).map(|index| index * index).collect();
    for elements in squares.chunks(ELEMENTS_IN_A_PUSH) {
        particles.push(&mut allocator, elements)?;
        sparks.push(&mut allocator, &vec![u64::MAX; elements.len()])?;
    }
    let peak = allocator.pool.tiles();
    sparks.release(&mut allocator);
    let window = allocator.compact(&mut particles)?;

    // The mistake: the moved tiles were written through one buffer, and are read through another.
    let mistake = particles.to_vec().expect_err("the copies may still be running");
    assert_eq!(device.take_reports().rules(), [Rule::MissingBarrier]);
    device.barrier(Some(&window), Some(&particles.resource))?;

    assert!(particles.to_vec()? == squares, "compaction keeps every element");
    let (pool, needed) = (device.pool_use(&allocator.pool)?, particles.bytes.div_ceil(TILE_BYTES) as u32);
    assert_eq!((pool.tiles, pool.mapped, pool.past_end), (needed, needed, 0));
    Ok(format!(
        "A mistake made on purpose:\n\n{mistake}\n\n\
         The pool grew to {peak} tiles and shrank to {needed}, with all {ELEMENTS} elements intact."
    ))
}

fn main() -> Result<(), ProfileFailures> {
    let devices = Device::builder().preset(Preset::Streamer);
    let mut summary = String::new();
    devices.for_each_profile(|device| run(device).map(|text| summary = text))?;
    println!("{summary}\nNothing else was reported under any profile.");
    Ok(())
}

#[test]
fn runs_clean_under_every_profile() -> Result<(), ProfileFailures> {
    main()
}
