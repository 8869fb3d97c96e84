//! The device under test, driven by the same calls as the model.

use tilemu::{
    Area, Corner, Data, Device, Fence, LevelScope, PoolDesc, PoolId, Resource, Result, TILE_BYTES, TilePool,
};

use crate::{
    call::{Call, NOISE, Options, Payload, Place},
    state::{Model, PageId},
};

pub struct Subject {
    pub device: Device,
    pools: Vec<Option<TilePool>>,
    pool_ids: Vec<PoolId>,
    resources: Vec<Option<Resource>>,
    fences: Vec<Fence>,
    scopes: Vec<Option<LevelScope>>,
}

impl Subject {
    pub fn new(options: &Options) -> Self {
        let builder = Device::builder().profile(options.profile.clone()).tier(options.tier).api(options.api);
        Self {
            device: builder.device_removal(options.device_removal).build(),
            pools: Vec::new(),
            pool_ids: Vec::new(),
            resources: Vec::new(),
            fences: Vec::new(),
            scopes: Vec::new(),
        }
    }

    fn resource(&self, number: usize) -> &Resource {
        self.resources[number].as_ref().unwrap()
    }

    fn pool(&self, number: usize) -> &TilePool {
        self.pools[number].as_ref().unwrap()
    }

    /// Makes the call, and returns the bytes that it read.
    pub fn make(&mut self, device: &Device, call: &Call) -> Result<Vec<u8>> {
        match *call {
            Call::NoOverwrite(ref call) => return self.make(&device.no_overwrite(), call),
            Call::CreatePool { tiles } => {
                let label = format!("pool {}", self.pools.len());
                let pool = device.create_tile_pool(&label, PoolDesc::tiles(tiles as u32))?;
                self.pool_ids.push(pool.id());
                self.pools.push(Some(pool));
            }
            Call::CreateResource(desc) => {
                let label = format!("resource {}", self.resources.len());
                self.resources.push(Some(match desc.format {
                    Some(format) => device.create_texture(&label, desc.texture(format))?,
                    None => device.create_buffer(&label, desc.buffer())?,
                }));
            }
            Call::ReleasePool(pool) => self.pools[pool] = None,
            Call::ReleaseResource(resource) => self.resources[resource] = None,
            Call::Resize { pool, tiles } => {
                device.resize_tile_pool(self.pool(pool), tiles as u64 * TILE_BYTES)?
            }
            Call::MarkScratch { pool, tile } => device.mark_scratch(self.pool(pool), tile as u32)?,
            Call::Map { resource, ref regions, pool, ref ranges } => {
                let pool = pool.map(|pool| self.pool(pool));
                device.update_tile_mappings(self.resource(resource), regions, pool, ranges)?;
            }
            Call::CopyMappings { destination, start, source, region } => {
                device.copy_tile_mappings(
                    self.resource(destination),
                    start,
                    self.resource(source),
                    region,
                )?;
            }
            Call::UpdateTiles { resource, region, payload } => {
                with_data(payload, |data| device.update_tiles(self.resource(resource), region, data))?;
            }
            Call::ReadTiles { resource, region } => {
                return device.read_tiles(self.resource(resource), region);
            }
            Call::Update { resource, ref place, payload } => {
                with_data(payload, |data| {
                    device.update_subresource(self.resource(resource), area(place), data)
                })?;
            }
            Call::Read { resource, ref place } => return device.read(self.resource(resource), area(place)),
            Call::Clear { resource, ref place, texel } => {
                device.clear(self.resource(resource), area(place), texel)?
            }
            Call::Render { resource, ref place, payload } => {
                with_data(payload, |data| device.render(self.resource(resource), area(place), data))?;
            }
            Call::ShaderWrite { resource, ref place, payload } => {
                with_data(payload, |data| device.shader_write(self.resource(resource), area(place), data))?;
            }
            Call::ShaderRead { resource, ref place } => {
                let mut bytes = vec![0; self.resource(resource).tiling().total_bytes() as usize];
                device.shader_read(self.resource(resource), area(place), &mut bytes)?;
                return Ok(bytes);
            }
            Call::CopyRegion { destination, subresource, x, y, source, ref place } => {
                let corner = Corner::texel(subresource as u32, x as u32, y as u32);
                device.copy_subresource_region(
                    self.resource(destination),
                    corner,
                    self.resource(source),
                    area(place),
                )?;
            }
            Call::CopyResource { destination, source } => {
                device.copy_resource(self.resource(destination), self.resource(source))?;
            }
            Call::Barrier { before, after } => {
                let [before, after] = [before, after].map(|side| side.map(|side| self.resource(side)));
                device.barrier(before, after)?;
            }
            Call::Submit => device.submit()?,
            Call::Signal => self.fences.push(device.signal()?),
            Call::Wait { fence: Some(fence) } => device.wait_for(&self.fences[fence])?,
            Call::Wait { fence: None } => device.wait_idle()?,
            Call::SetLevel { resource: None, rule, level } => device.set_level(rule, level),
            Call::SetLevel { resource: Some(resource), rule, level } => {
                device.set_resource_level(self.resource(resource), rule, level)?;
            }
            Call::BeginScope { rule, level } => self.scopes.push(Some(device.scoped_level(rule, level))),
            Call::EndScope(scope) => self.scopes[scope] = None,
        }
        Ok(Vec::new())
    }

    /// Compares the page tables with the model's, from the side of the resources and of the pools.
    pub fn compare_mappings(&self, model: &Model) -> Result<(), String> {
        for (number, resource) in self.resources.iter().enumerate() {
            let Some(resource) = resource else { continue };
            let residency = self.device.residency(resource).unwrap();
            let found: Vec<_> =
                residency.tiles().map(|tile| tile.map(|tile| (tile.pool, tile.index))).collect();
            let name = |(pool, index): PageId| (self.pool_ids[pool], index as u32);
            let expected: Vec<_> =
                model.resources[number].tiles.iter().map(|tile| tile.page.map(name)).collect();
            if found != expected {
                return Err(format!("{resource:?} maps {found:?}, not {expected:?}"));
            }
        }
        for (number, pool) in self.pools.iter().enumerate() {
            let Some(pool) = pool else { continue };
            let (usage, tiles) = (self.device.pool_use(pool).unwrap(), model.pools[number].tiles);
            let found = [usage.tiles, usage.mapped, usage.shared, usage.past_end].map(|count| count as usize);
            let mut expected = [tiles, 0, 0, 0];
            for index in 0..model.pools[number].pages.len() {
                let mappings = model.mappings_of((number, index)).len();
                expected[1] += usize::from(mappings > 0);
                expected[2] += usize::from(mappings > 1);
                expected[3] += usize::from(mappings > 0 && index >= tiles);
            }
            if found != expected {
                return Err(format!("{pool:?} has {usage:?}, not {expected:?}"));
            }
        }
        Ok(())
    }
}

fn area(place: &Place) -> Area {
    let subresource = place.subresource as u32;
    match &place.bounds {
        Some((x, y)) => Area::texels(subresource, x.start as u32..x.end as u32, y.start as u32..y.end as u32),
        None => Area::subresource(subresource),
    }
}

/// The memory is long enough for any call, whether or not its box is inside the resource.
fn with_data(payload: Payload, call: impl FnOnce(Data<'_>) -> Result<()>) -> Result<()> {
    match payload {
        Payload::Unspecified => call(Data::unspecified()),
        Payload::Pattern { bytes, in_memory: false } => call(Data::repeat(bytes)),
        Payload::Pattern { bytes, in_memory: true } => {
            call(Data::bytes(&bytes.repeat(NOISE.len() / bytes.len())))
        }
        Payload::Noise(offset) => call(Data::bytes(&NOISE[offset..])),
    }
}
