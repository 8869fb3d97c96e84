//! A device with the handles that a program holds, and the calls that it makes.

use std::collections::BTreeMap;

use tilemu::*;

use crate::{arguments::size, input::Input, sampling, show, untiled};

/// Handles of one kind that are kept at once.
const MOST_HANDLES: usize = 6;

pub struct Program {
    pub device: Device,
    pools: Vec<TilePool>,
    resources: Vec<Resource>,
    fences: Vec<Fence>,
    value_fence: ValueFence,
    scopes: Vec<LevelScope>,
    /// The bytes of each translated resource's table, which is reserved but only touched where mapped.
    pub translation_tables: BTreeMap<ResourceId, u64>,
    /// Whether the latest call was a creation, which takes an id even if it fails.
    pub took_id: bool,
    /// Whether it could unmap tiles or open a scope, which the budget never refuses.
    pub cannot_be_refused: bool,
}

fn keep<T>(handles: &mut Vec<T>, handle: T) -> Vec<u8> {
    handles.insert(0, handle);
    handles.truncate(MOST_HANDLES);
    Vec::new()
}

fn choose<T: Clone>(input: &mut Input<'_>, handles: &[T]) -> Option<T> {
    handles.get(input.below(handles.len())).cloned()
}

fn take<T>(input: &mut Input<'_>, handles: &mut Vec<T>) -> Option<T> {
    (!handles.is_empty()).then(|| handles.remove(input.below(handles.len())))
}

impl Program {
    pub fn new(device: Device) -> Self {
        let (pools, resources, fences, scopes, translation_tables) = Default::default();
        Self {
            value_fence: device.create_fence(),
            device,
            pools,
            resources,
            fences,
            scopes,
            translation_tables,
            took_id: false,
            cannot_be_refused: false,
        }
    }

    /// Makes one call, and returns all that it answered.
    pub fn call(&mut self, input: &mut Input<'_>) -> Result<Vec<u8>> {
        let device = match input.any::<u8>() {
            0..224 => self.device.clone(),
            224..252 => self.device.no_overwrite(),
            252 | 253 => self.device.at(Site::new("\u{1b}[2J\n.cpp", input.near_u32(0))),
            _ => Device::new(),
        };
        let (kind, resource, pool) =
            (input.below(19), choose(input, &self.resources), choose(input, &self.pools));
        (self.took_id, self.cannot_be_refused) = (false, false);
        match (kind, resource, pool) {
            (1..4, Some(resource), Some(pool)) => self.map(input, &device, &resource, &pool).map(show),
            (4..9, Some(resource), _) => self.access(input, &device, &resource),
            (9..12, Some(resource), _) => sampling::call(input, &device, &resource),
            (12, Some(resource), _) => self.translate(input, &resource),
            (13, Some(resource), Some(pool)) => query(input, &device, &resource, &pool),
            (14 | 15, Some(resource), Some(pool)) => {
                self.keep_books(input, &device, resource, pool).map(show)
            }
            (16 | 17, Some(resource), _) => {
                let buffer = self.other(input);
                untiled::call(input, &device, &resource, buffer)
            }
            (18, Some(_), _) => self.fences_and_faults(input, &device),
            _ => self.create(input),
        }
    }

    fn create(&mut self, input: &mut Input<'_>) -> Result<Vec<u8>> {
        let (device, label) = (&self.device, input.label());
        self.took_id = true;
        Ok(match if self.pools.is_empty() { 3 } else { input.below(6) } {
            0 | 1 => keep(&mut self.resources, device.create_texture(label, input.texture_desc())?),
            2 => keep(&mut self.resources, device.create_buffer(label, input.buffer_desc())?),
            4 => keep(&mut self.resources, device.create_untiled_buffer(label, input.untiled_buffer_desc())?),
            5 => {
                keep(&mut self.resources, device.create_untiled_texture(label, input.untiled_texture_desc())?)
            }
            _ => keep(&mut self.pools, device.create_tile_pool(label, input.pool_desc())?),
        })
    }

    fn other(&self, input: &mut Input<'_>) -> &Resource {
        &self.resources[input.below(self.resources.len())]
    }

    fn map(
        &mut self,
        input: &mut Input<'_>,
        device: &Device,
        resource: &Resource,
        pool: &TilePool,
    ) -> Result<()> {
        let (tiling, pool_tiles) = (resource.tiling(), pool.tiles());
        let named = (!input.rarely()).then_some(pool);
        self.cannot_be_refused = true;
        match input.below(6) {
            0 => device.map(resource, input.region(tiling), pool, input.near_u32(pool_tiles)),
            1 => device.map_to_single(resource, input.region(tiling), pool, input.near_u32(pool_tiles)),
            2 => device.unmap(resource, input.region(tiling)),
            3 => {
                let source = self.other(input);
                device.copy_tile_mappings(resource, input.tile(tiling), source, input.region(source.tiling()))
            }
            4 => {
                let regions = input.list(4, |input| input.region(tiling));
                let mut left = regions.iter().fold(0u32, |tiles, region| match region {
                    TileRegion::At(_, size) => tiles.wrapping_add(size.tile_count() as u32),
                    _ => tiles.wrapping_add(tiling.total_tiles()),
                });
                let mut ranges = input.list(4, |input| {
                    let count = input.near_u32(left);
                    left = left.wrapping_sub(count);
                    input.range(count, pool_tiles)
                });
                ranges.extend((left > 0).then(|| input.range(left, pool_tiles)));
                device.update_tile_mappings(resource, &regions, named, &ranges)
            }
            _ => {
                let coordinates = input.maybe(|input| input.list(2, |input| input.tile(tiling)));
                let sizes = input.maybe(|input| input.list(2, |input| input.region_size(tiling)));
                let [range_flags, offsets, counts] = [4, pool_tiles, tiling.total_tiles()]
                    .map(|limit| input.maybe(|input| input.list(2, |input| input.near_u32(limit))));
                let mut count = || if input.rarely() { input.near(2) as usize } else { 1 + input.below(2) };
                let arrays = MappingArrays {
                    region_count: count(),
                    coordinates: coordinates.as_deref(),
                    sizes: sizes.as_deref(),
                    range_count: count(),
                    range_flags: range_flags.as_deref(),
                    offsets: offsets.as_deref(),
                    counts: counts.as_deref(),
                };
                device.update_tile_mappings_d3d(resource, named, &arrays)
            }
        }
    }

    fn access(&self, input: &mut Input<'_>, device: &Device, resource: &Resource) -> Result<Vec<u8>> {
        let (tiling, mut memory) = (resource.tiling(), Vec::new());
        let texel_bytes = tiling.desc().texture().and_then(|texture| texture.format.element_bytes());
        let result = match input.below(14) {
            0 => device.update_subresource(resource, input.area(tiling), input.data()),
            1 => device.update_tiles(resource, input.region(tiling), input.data()),
            2 => device.clear(resource, input.area(tiling), input.bytes(texel_bytes.unwrap_or(4))),
            3 => device.render(resource, input.area(tiling), input.data()),
            4 => device.shader_write(resource, input.area(tiling), input.data()),
            5 => return device.read(resource, input.area(tiling)),
            6 => return device.read_tiles(resource, input.region(tiling)),
            7 => device.read_into(resource, input.area(tiling), input.sink(&mut memory)),
            8 => device.read_tiles_into(resource, input.region(tiling), input.sink(&mut memory)),
            9 => device.shader_read(resource, input.area(tiling), input.sink(&mut memory)),
            12 => device.discard(resource, input.area(tiling)),
            13 => device.discard_resource(resource),
            10 => device.copy_resource(resource, self.other(input)),
            _ => {
                let source = self.other(input);
                device.copy_subresource_region(
                    resource,
                    input.corner(tiling),
                    source,
                    input.area(source.tiling()),
                )
            }
        };
        assert!(result.is_ok() || memory == vec![0; memory.len()], "a failed read wrote to its sink");
        result.map(|()| memory)
    }

    /// Every back end must answer as a single translation does.
    fn translate(&mut self, input: &mut Input<'_>, resource: &Resource) -> Result<Vec<u8>> {
        const COPIES: usize = 19;
        let (tiling, translator) = (resource.tiling(), self.device.translator(resource)?);
        self.translation_tables.insert(resource.id(), 9 * u64::from(tiling.total_tiles()));
        let texels = input.list(4, |input| input.texel(tiling)).repeat(COPIES);
        let offsets = input.list(4, |input| input.near(size(tiling, 0).0)).repeat(COPIES);
        let by_offset = tiling.desc().is_buffer() != input.rarely();
        let singly: Vec<_> = match by_offset {
            true => offsets.iter().map(|&offset| translator.translate_offset(offset)).collect(),
            false => texels.iter().map(|&texel| translator.translate(texel)).collect(),
        };
        for backend in Backend::supported() {
            let (translator, mut results) =
                (translator.with_backend(backend)?, vec![Translation::default(); singly.len()]);
            match by_offset {
                true => translator.translate_offset_batch(&offsets, &mut results)?,
                false => translator.translate_batch(&texels, &mut results)?,
            }
            assert_eq!(Vec::from_iter(results.iter().map(|result| result.address())), singly, "{backend}");
        }

        let mut answer = show(&singly[..singly.len() / COPIES]);
        if let Some(Ok(address)) = singly.first() {
            let address = if input.rarely() {
                Translation::from_bits(input.near(address.to_bits())).address()
            } else {
                Ok(*address)
            };
            let mut bytes = vec![0; input.unless_odd(16).min(1 << 17) as usize];
            address.map_or(Ok(()), |address| self.device.peek(address, &mut bytes))?;
            answer.extend(bytes);
        }
        Ok(answer)
    }

    fn keep_books(
        &mut self,
        input: &mut Input<'_>,
        device: &Device,
        resource: Resource,
        pool: TilePool,
    ) -> Result<()> {
        match input.below(17) {
            0 | 1 => {
                device.barrier(input.maybe(|input| self.other(input)), input.flag().then_some(&resource))?
            }
            2 => device.wait_idle()?,
            3 => device.submit()?,
            4 => _ = keep(&mut self.fences, device.signal()?),
            5 => choose(input, &self.fences).map_or(Ok(()), |fence| device.wait_for(&fence))?,
            6 => device.end_frame(),
            7 => device.set_level(input.pick(Rule::all()), input.level()),
            8 => device.set_resource_level(&resource, input.pick(Rule::all()), input.level())?,
            9 if input.flag() => drop(take(input, &mut self.scopes)),
            9 => {
                self.cannot_be_refused = true;
                keep(&mut self.scopes, device.scoped_level(input.pick(Rule::all()), input.level()));
            }
            10 => device.resize_tile_pool(&pool, input.pool_bytes())?,
            11 => device.mark_scratch(&pool, input.near_u32(pool.tiles()))?,
            14 => device.mark_dummy(&pool, input.near_u32(pool.tiles()))?,
            15 => device.set_label(&resource, input.label())?,
            16 => device.set_pool_label(&pool, input.label())?,
            12 => drop(take(input, &mut self.resources)),
            _ => {
                drop(pool);
                take(input, &mut self.pools).into_iter().for_each(TilePool::release);
            }
        }
        Ok(())
    }

    fn fences_and_faults(&self, input: &mut Input<'_>, device: &Device) -> Result<Vec<u8>> {
        match input.below(16) {
            0..5 => device.signal_value(&self.value_fence, input.near(16))?,
            5..10 => device.wait_for_value(&self.value_fence, input.near(16))?,
            10..13 => device.fail_allocation(input.near(4)),
            13 | 14 => device.set_video_memory_budget(input.near(1 << 24)),
            _ if input.rarely() => device.remove_device(),
            _ => {}
        }
        Ok(show(self.value_fence.completed_value()))
    }

    /// Compares what only queries show.
    pub fn assert_same_as(&self, twin: &Self) {
        let [ours, theirs] = [self, twin].map(|program| {
            // Only these count failed calls, or the names that they hold.
            let mut stats = program.device.stats();
            (stats.calls, stats.accesses, stats.memory) = (0, 0, 0);
            (stats, program.device.live_objects())
        });
        assert_eq!(ours, theirs);
        for (ours, theirs) in self.resources.iter().zip(&twin.resources) {
            assert!(self.device.residency(ours) == twin.device.residency(theirs));
        }
        for (ours, theirs) in self.pools.iter().zip(&twin.pools) {
            assert_eq!(self.device.pool_use(ours), twin.device.pool_use(theirs));
        }
    }
}

fn query(input: &mut Input<'_>, device: &Device, resource: &Resource, pool: &TilePool) -> Result<Vec<u8>> {
    let (tiling, tile) = (resource.tiling(), input.tile(resource.tiling()));
    match input.below(5) {
        0 => device.mapping(resource, tile).map(show),
        1 => device
            .mappings_of(pool, input.near_u32(pool.tiles()))
            .map(|tiles| show((tiles.len(), tiles.last()))),
        2 => device.pool_use(pool).map(show),
        3 => {
            let (capabilities, format) = (device.capabilities(), input.format());
            let quality_levels = capabilities.multisample_quality_levels(format, input.near_u32(16));
            let tiling = Tiling::new(input.texture_desc(), &input.pick(Profile::built_in()));
            Ok(show((capabilities.format_support(format), quality_levels, tiling)))
        }
        _ => Ok(show((
            (tiling.tile_index(tile), tiling.tile_area(tile), tiling.subresource_tiling(tile.subresource)),
            tiling.subresource(input.near_u32(15), input.near_u32(2048)),
            RegionSize::from_d3d(input.near_u32(8), Some([(); 3].map(|()| input.near_u32(8)))),
        ))),
    }
}
