//! The model's answer to each call: its arguments are checked here, and its bytes elsewhere.

use std::collections::BTreeSet;

use tilemu::{Api, BindFlags, Level, Rule, TileRegion};

use crate::{
    access::{Access, Extent, Kind},
    call::{Call, Payload, Place},
    shape::{Rect, Run, Shape, TARGET},
    state::{Barrier, Bytes, Model, Page, Pool, Resource, Stop, Tile, reject_if},
};

pub struct Prediction {
    /// The bytes read, if any.
    pub result: Result<Bytes, Stop>,
    pub warnings: BTreeSet<Rule>,
}

impl Model {
    pub fn predict(&mut self, call: &Call) -> Prediction {
        self.now += 1;
        self.no_overwrite = false;
        self.broken.clear();
        let result = self.apply(call);
        self.forget_stranded_pages();
        if let Err(Stop::Error(rule)) = result {
            self.is_removed |= self.options.device_removal
                && (Rule::PartialMipTail..=Rule::BufferTextureSwitch).contains(&rule);
        }
        let logs = matches!(result, Ok(_) | Err(Stop::Dropped));
        Prediction { result, warnings: if logs { self.broken_at(Level::Warning) } else { BTreeSet::new() } }
    }

    fn apply(&mut self, call: &Call) -> Result<Bytes, Stop> {
        match *call {
            Call::NoOverwrite(ref call) => {
                self.no_overwrite = true;
                return self.apply(call);
            }
            Call::ReleasePool(pool) => self.pools[pool].is_released = true,
            Call::ReleaseResource(resource) => {
                self.resources[resource].is_released = true;
                self.resources[resource].tiles.fill(Tile::default());
            }
            Call::SetLevel { resource: None, rule, level } => self.levels.push((rule, level)),
            Call::SetLevel { resource: Some(resource), rule, level } => {
                self.resources[resource].levels.push((rule, level));
            }
            Call::BeginScope { rule, level } => self.scopes.push(Some((rule, level))),
            Call::EndScope(scope) => self.scopes[scope] = None,
            _ if self.is_removed => return Err(Stop::DeviceRemoved),

            Call::CreatePool { tiles } => {
                self.pools.push(Pool { tiles, pages: vec![Page::new(); tiles], is_released: false });
            }
            Call::CreateResource(desc) => {
                let shape = Shape::new(desc, &self.options.profile, self.options.tier);
                let tiles = vec![Tile::default(); shape.tiles.len()];
                self.resources.push(Resource {
                    shape,
                    tiles,
                    pool: None,
                    levels: Vec::new(),
                    is_released: false,
                });
            }
            Call::Resize { pool, tiles } => self.resize(pool, tiles)?,
            Call::MarkScratch { pool, tile } => {
                reject_if(tile >= self.pools[pool].tiles)?;
                self.page_mut((pool, tile)).is_scratch = true;
            }
            Call::Map { resource, ref regions, pool, ref ranges } => {
                self.map(resource, regions, pool, ranges)?
            }
            Call::CopyMappings { destination, start, source, region } => {
                self.copy_mappings(destination, start, source, region)?;
            }

            Call::UpdateTiles { resource, region, payload } => {
                let access = self.of_tiles(resource, Kind::Copy, region)?;
                self.write(&access, payload)?;
            }
            Call::ReadTiles { resource, region } => {
                let access = self.of_tiles(resource, Kind::TileCopyOut, region)?;
                return self.read(&access);
            }
            Call::Update { resource, ref place, payload } => {
                reject_if(self.desc(resource).is_depth_or_multisampled())?;
                let access = self.exact(resource, Kind::Copy, place)?;
                self.write(&access, payload)?;
            }
            Call::Read { resource, ref place } => {
                let access = self.exact(resource, Kind::Read, place)?;
                return self.read(&access);
            }
            Call::Clear { resource, ref place, texel } => {
                let desc = self.desc(resource);
                reject_if(!desc.is_buffer() && texel.len() != desc.sample_bytes())?;
                let access =
                    self.clipped(resource, Kind::Clear, place, TARGET | BindFlags::UNORDERED_ACCESS)?;
                self.write(&access, Payload::Pattern { bytes: texel, in_memory: false })?;
            }
            Call::Render { resource, ref place, payload } => {
                let access = self.clipped(resource, Kind::Render, place, TARGET)?;
                self.write(&access, payload)?;
            }
            Call::ShaderWrite { resource, ref place, payload } => {
                let access = self.clipped(resource, Kind::ShaderWrite, place, BindFlags::UNORDERED_ACCESS)?;
                self.write(&access, payload)?;
            }
            Call::ShaderRead { resource, ref place } => {
                let access = self.clipped(resource, Kind::Read, place, BindFlags::UNORDERED_ACCESS)?;
                return self.read(&access);
            }
            Call::CopyRegion { destination, subresource, x, y, source, ref place } => {
                self.copy_region(destination, subresource, (x, y), source, place)?;
            }
            Call::CopyResource { destination, source } => self.copy_resource(destination, source)?,

            Call::Barrier { before, after } => self.barriers.push(Barrier { before, after, time: self.now }),
            Call::Submit if self.options.api == Api::D3D11 => {}
            Call::Submit => self.barriers.push(Barrier { before: None, after: None, time: self.now }),
            Call::Signal => self.fences.push(self.now),
            Call::Wait { fence } => {
                self.finished = self.finished.max(fence.map_or(self.now, |fence| self.fences[fence]));
            }
        }
        Ok(Bytes::default())
    }

    fn of_tiles(&mut self, resource: usize, kind: Kind, region: TileRegion) -> Result<Access, Stop> {
        let shape = self.shape(resource);
        let start = shape.start_and_size(region).0;
        let tiles =
            self.walk(resource, if shape.is_box_on_packed_mip(region) { start.into() } else { region })?;
        if tiles.iter().any(|&tile| self.shape(resource).tail_position(tile).is_some()) {
            return Err(self.refuse(Rule::PackedTileCopy, resource));
        }
        Ok(Access { resource, kind, extent: Extent::Tiles, runs: self.shape(resource).tile_runs(&tiles) })
    }

    fn of_rect(&self, resource: usize, kind: Kind, rect: &Rect) -> Access {
        let is_empty = rect.x.is_empty() || rect.y.is_empty();
        let runs = if is_empty { Vec::new() } else { self.shape(resource).runs(rect) };
        Access { resource, kind, extent: Extent::Box { subresource: rect.subresource }, runs }
    }

    /// A place in elements, whether or not it is inside its resource.
    fn in_elements(&self, resource: usize, place: &Place) -> Result<Rect, Stop> {
        let (desc, subresource) = (self.desc(resource), place.subresource);
        let Some((x, y)) = place.bounds.clone() else { return Ok(self.shape(resource).whole(subresource)) };
        if x.is_empty() || y.is_empty() || subresource >= desc.subresources() {
            return Ok(Rect { subresource, x: 0..0, y: 0..0 });
        }
        let ((width, height), block) = (desc.texels(subresource % desc.mips), desc.block());
        let [x, y] = [(x, width), (y, height)].map(|(side, edge)| {
            reject_if(side.start % block != 0 || side.end % block != 0 && side.end != edge)?;
            Ok(side.start / block..side.end.div_ceil(block))
        });
        Ok(Rect { subresource, x: x?, y: y? })
    }

    fn check_inside(&mut self, resource: usize, rect: &Rect) -> Result<(), Stop> {
        let whole = self.shape(resource).whole(rect.subresource);
        if rect.subresource >= self.desc(resource).subresources()
            || !rect.x.is_empty() && (rect.x.end > whole.x.end || rect.y.end > whole.y.end)
        {
            return Err(self.refuse(Rule::RegionOutOfBounds, resource));
        }
        Ok(())
    }

    fn exact(&mut self, resource: usize, kind: Kind, place: &Place) -> Result<Access, Stop> {
        let rect = self.in_elements(resource, place)?;
        self.check_inside(resource, &rect)?;
        Ok(self.of_rect(resource, kind, &rect))
    }

    fn clipped(
        &mut self,
        resource: usize,
        kind: Kind,
        place: &Place,
        needs: BindFlags,
    ) -> Result<Access, Stop> {
        reject_if(!self.desc(resource).bind.intersects(needs))?;
        let (mut rect, whole) =
            (self.in_elements(resource, place)?, self.shape(resource).whole(place.subresource));
        self.check_inside(resource, &whole)?;
        rect.x.end = rect.x.end.min(whole.x.end);
        rect.y.end = rect.y.end.min(whole.y.end);
        Ok(self.of_rect(resource, kind, &rect))
    }

    fn copy_region(
        &mut self,
        destination: usize,
        subresource: usize,
        (x, y): (usize, usize),
        source: usize,
        place: &Place,
    ) -> Result<(), Stop> {
        let (to, from) = (self.desc(destination), self.desc(source));
        reject_if(to.family() != from.family() || to.samples != from.samples)?;
        if to.is_depth_or_multisampled() || from.is_depth_or_multisampled() {
            let sizes = (to.texels(subresource % to.mips), from.texels(place.subresource % from.mips));
            let both_exist = subresource < to.subresources() && place.subresource < from.subresources();
            reject_if(place.bounds.is_some() || (x, y) != (0, 0) || both_exist && sizes.0 != sizes.1)?;
        }
        reject_if(x % to.block() != 0 || y % to.block() != 0)?;
        let (read, x, y) = (self.in_elements(source, place)?, x / to.block(), y / to.block());
        let written = Rect { subresource, x: x..x + read.x.len(), y: y..y + read.y.len() };
        self.check_inside(source, &read)?;
        self.check_inside(destination, &written)?;
        self.copy(
            &self.of_rect(destination, Kind::Copy, &written),
            &self.of_rect(source, Kind::CopySource, &read),
        )
    }

    fn copy_resource(&mut self, destination: usize, source: usize) -> Result<(), Stop> {
        let [to, from] = [destination, source].map(|resource| {
            let desc = self.desc(resource);
            (desc.family(), desc.samples, desc.elements(0), desc.mips, desc.slices)
        });
        reject_if(destination == source || to != from)?;
        let everything = |resource, kind| {
            let mut all = Access { resource, kind, extent: Extent::Everything, runs: Vec::new() };
            for subresource in 0..self.desc(resource).subresources() {
                let (shape, start) = (self.shape(resource), all.length());
                let runs = shape.runs(&shape.whole(subresource));
                all.runs.extend(runs.into_iter().map(|run| Run { position: start + run.position, ..run }));
            }
            all
        };
        self.copy(&everything(destination, Kind::Copy), &everything(source, Kind::CopySource))
    }
}
