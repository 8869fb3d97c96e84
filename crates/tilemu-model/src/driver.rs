//! Makes the model's calls on a real device.

use tilemu::{
    Corner, Data, Device, Fence, Format, LevelScope, PoolDesc, PoolId, Resource, Result, Sink, TILE_BYTES,
    TexelValue, TilePool, ViewDesc,
};

use crate::{
    call::{Area, Call, LinearPart, NOISE, Payload, View},
    geometry::Desc,
    model::Model,
    state::PoolTile,
};

/// What a call read.
#[derive(Debug, Default)]
pub struct Answer {
    pub bytes: Vec<u8>,
    /// Red, green, blue and alpha of each sample or load.
    pub colours: Vec<[f64; 4]>,
}

/// The handles that the calls have created, by number. A released one is `None`.
#[derive(Default)]
pub struct Driver {
    pools: Vec<Option<TilePool>>,
    pool_ids: Vec<Option<PoolId>>,
    resources: Vec<Option<Resource>>,
    fences: Vec<Fence>,
    scopes: Vec<Option<LevelScope>>,
}

impl Driver {
    fn resource(&self, number: usize) -> &Resource {
        self.resources[number].as_ref().unwrap()
    }

    fn pool(&self, number: usize) -> &TilePool {
        self.pools[number].as_ref().unwrap()
    }

    fn view(&self, view: &View) -> tilemu::View<'_> {
        let [mips, slices] = [&view.mips, &view.slices].map(|range| range.start as u32..range.end as u32);
        let (resource, mut desc) =
            (self.resource(view.resource), ViewDesc::default().mips(mips).slices(slices));
        desc.format = resource.tiling().desc().is_buffer().then_some(Format::R32_UINT);
        resource.view(desc)
    }

    fn create_pool(&mut self, device: &Device, desc: PoolDesc) -> Result<()> {
        let pool = device.create_tile_pool(&format!("pool {}", self.pools.len()), desc)?;
        self.pool_ids.push(Some(pool.id()));
        self.pools.push(Some(pool));
        Ok(())
    }

    fn create_resource(&mut self, device: &Device, desc: Desc) -> Result<()> {
        let label = &format!("resource {}", self.resources.len());
        self.resources.push(Some(match (desc.format, desc.is_tiled()) {
            (Some(format), true) => device.create_texture(label, desc.to_texture_desc(format))?,
            (Some(format), false) => device.create_untiled_texture(label, desc.to_texture_desc(format))?,
            (None, true) => device.create_buffer(label, desc.to_buffer_desc())?,
            (None, false) => device.create_untiled_buffer(label, desc.to_buffer_desc())?,
        }));
        if !desc.is_tiled() {
            self.pool_ids.push(None);
            self.pools.push(None);
        }
        Ok(())
    }

    pub fn make(&mut self, device: &Device, call: &Call) -> Result<Answer> {
        let mut answer = Answer::default();
        match *call {
            Call::NoOverwrite(ref call) => return self.make(&device.no_overwrite(), call),
            Call::CreatePool { tiles } => self.create_pool(device, PoolDesc::tiles(tiles as u32))?,
            Call::CreateHeap { tiles, flags } => {
                self.create_pool(device, PoolDesc::tiles(tiles as u32).heap_flags(flags))?
            }
            Call::CreateResource(desc) => self.create_resource(device, desc)?,
            Call::ReleasePool(pool) => self.pools[pool] = None,
            Call::ReleaseResource(resource) => self.resources[resource] = None,
            Call::Resize { pool, tiles } => {
                device.resize_tile_pool(self.pool(pool), tiles as u64 * TILE_BYTES)?
            }
            Call::MarkScratch { pool, tile } => device.mark_scratch(self.pool(pool), tile as u32)?,
            Call::MarkDummy { pool, tile } => device.mark_dummy(self.pool(pool), tile as u32)?,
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
                answer.bytes = device.read_tiles(self.resource(resource), region)?;
            }
            Call::Update { resource, ref area, payload } => {
                with_data(payload, |data| {
                    device.update_subresource(self.resource(resource), to_area(area), data)
                })?;
            }
            Call::Read { resource, ref area } => {
                answer.bytes = device.read(self.resource(resource), to_area(area))?
            }
            Call::DrawRead { resource, ref area } => {
                device.read_into(self.resource(resource), to_area(area), Sink::discard())?
            }
            Call::Discard { resource, area: Some(ref area) } => {
                device.discard(self.resource(resource), to_area(area))?
            }
            Call::Discard { resource, area: None } => device.discard_resource(self.resource(resource))?,
            Call::Clear { resource, ref area, texel } => {
                device.clear(self.resource(resource), to_area(area), texel)?
            }
            Call::Render { resource, ref area, payload } => {
                with_data(payload, |data| device.render(self.resource(resource), to_area(area), data))?;
            }
            Call::ShaderWrite { resource, ref area, payload } => {
                with_data(payload, |data| device.shader_write(self.resource(resource), to_area(area), data))?;
            }
            Call::ShaderRead { resource, ref area } => {
                answer.bytes = vec![0; self.resource(resource).tiling().total_bytes() as usize];
                device.shader_read(self.resource(resource), to_area(area), &mut answer.bytes)?;
            }
            Call::CopyRegion { destination, subresource, x, y, source, ref area } => {
                let corner = Corner::texel(subresource as u32, x as u32, y as u32);
                device.copy_subresource_region(
                    self.resource(destination),
                    corner,
                    self.resource(source),
                    to_area(area),
                )?;
            }
            Call::CopyResource { destination, source } => {
                device.copy_resource(self.resource(destination), self.resource(source))?;
            }
            Call::LinearCopy { resource, ref part, buffer, offset, to_buffer } => {
                let (resource, buffer, offset) =
                    (self.resource(resource), self.resource(buffer), offset as u64);
                match *part {
                    LinearPart::Tiles(region) if to_buffer => {
                        device.copy_tiles_to_buffer(buffer, offset, resource, region)
                    }
                    LinearPart::Tiles(region) => {
                        device.copy_tiles_from_buffer(resource, region, buffer, offset)
                    }
                    LinearPart::Texels { ref area, row_pitch } if to_buffer => device.copy_texels_to_buffer(
                        buffer,
                        offset,
                        row_pitch as u64,
                        resource,
                        to_area(area),
                    ),
                    LinearPart::Texels { ref area, row_pitch } => device.copy_texels_from_buffer(
                        resource,
                        to_area(area),
                        buffer,
                        offset,
                        row_pitch as u64,
                    ),
                }?;
            }
            Call::CpuWrite { resource, ref area, payload, mode } => {
                with_data(payload, |data| {
                    device.cpu_write(self.resource(resource), to_area(area), data, mode)
                })?;
            }
            Call::CpuRead { resource, ref area, mode } => {
                answer.bytes = device.cpu_read(self.resource(resource), to_area(area), mode)?
            }
            Call::Sample { ref view, ref sampler, ref samples } => {
                let colours = device.sample_batch(self.view(view), sampler, samples)?;
                answer.colours = colours.into_iter().map(|colour| colour.map(f64::from)).collect();
            }
            Call::Load { ref view, ref loads } => {
                answer.colours = device.load_batch(self.view(view), loads)?.into_iter().map(to_f64).collect();
            }
            Call::GenerateMips(ref view) => device.generate_mips(self.view(view))?,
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
        Ok(answer)
    }

    /// Compares the page tables with the model's, from the side of the resources and of the pools.
    pub fn compare_mappings(&self, device: &Device, model: &Model) -> Result<(), String> {
        let state = &model.state;
        for (number, resource) in self.resources.iter().enumerate() {
            let Some(resource) = resource.as_ref().filter(|_| state.desc(number).is_tiled()) else {
                continue;
            };
            let residency = device.residency(resource).unwrap();
            let found: Vec<_> =
                residency.tiles().map(|tile| tile.map(|tile| (tile.pool, tile.index))).collect();
            let name = |PoolTile { pool, index }| (self.pool_ids[pool].unwrap(), index as u32);
            let expected: Vec<_> =
                state.resources[number].tiles.iter().map(|tile| tile.mapped_to.map(name)).collect();
            if found != expected {
                return Err(format!("{resource:?} maps {found:?}, not {expected:?}"));
            }
        }
        for (number, pool) in self.pools.iter().enumerate() {
            let Some(pool) = pool else { continue };
            let (usage, tiles) = (device.pool_use(pool).unwrap(), state.pools[number].size);
            let found = [usage.tiles, usage.mapped, usage.shared, usage.past_end].map(|count| count as usize);
            let mut expected = [tiles, 0, 0, 0];
            for index in 0..state.pools[number].memory.len() {
                let mappings = state.mappings_of(PoolTile { pool: number, index }).len();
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

/// Unlike `to_f32`, it keeps every 32-bit integer exact.
fn to_f64(value: TexelValue) -> [f64; 4] {
    match value {
        TexelValue::Uint(channels) => channels.map(f64::from),
        other => other.to_f32().map(f64::from),
    }
}

fn to_area(area: &Area) -> tilemu::Area {
    let subresource = area.subresource as u32;
    match &area.bounds {
        Some((x, y)) => {
            tilemu::Area::texels(subresource, x.start as u32..x.end as u32, y.start as u32..y.end as u32)
        }
        None => tilemu::Area::subresource(subresource),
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
