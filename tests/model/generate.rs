//! Turns a seed into a call that suits the model's state: mostly sensible, now and then just off.

use std::ops::Range;

use tilemu::{Api, BindFlags, Level, Profile, RegionSize, Rule, Tier, TileRange, TileRegion};

use crate::{
    call::{Call, Options, Payload, Place},
    shape::{CATALOGUE, Desc, Shape, TARGET, coord},
    state::Model,
};

const POOL_TILES: usize = 6;

pub struct Dice(pub u64);

impl Dice {
    /// A number below `bound`, by SplitMix64.
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % bound.max(1) as u64) as usize
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    /// Rarely 1: enough to step over a limit.
    fn slip(&mut self) -> usize {
        self.one_in(60).into()
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    pub fn options(&mut self) -> Options {
        Options {
            profile: self.pick(&Profile::built_in().collect::<Vec<_>>()),
            tier: self.pick(&[Tier::One, Tier::One, Tier::Two]),
            api: self.pick(&[Api::D3D11, Api::D3D11, Api::D3D12]),
            device_removal: self.one_in(20),
        }
    }

    /// Two pools, a few resources that are mostly akin and mostly mapped, and some levels.
    pub fn opening(&mut self, options: &Options) -> Vec<Call> {
        let mut calls = vec![Call::CreatePool { tiles: POOL_TILES }, Call::CreatePool { tiles: 3 }];
        let mut desc = self.pick(&CATALOGUE);
        for resource in 0..2 + self.below(3) {
            desc = self.relative_of(desc);
            let count = Shape::new(desc, &options.profile, options.tier).tiles.len();
            let (first, wrap) = (self.pick(&[0, 0, 1, 3]), self.pick(&[2, POOL_TILES, POOL_TILES]));
            let ranges = (0..count).map(|n| TileRange::Pool { first: ((first + n) % wrap) as u32, count: 1 });
            calls.push(Call::CreateResource(desc));
            if !self.one_in(8) {
                let (regions, ranges) = (vec![TileRegion::Whole], ranges.collect());
                calls.push(Call::Map { resource, regions, pool: Some(0), ranges });
            }
        }
        let set = |rule, level| Call::SetLevel { resource: None, rule, level };
        match self.below(3) {
            0 => {}
            1 => calls.extend(Rule::all().map(|rule| set(rule, Level::Warning))),
            _ => calls.extend(Rule::all().map(|rule| set(rule, self.level()))),
        }
        calls
    }

    fn relative_of(&mut self, desc: Desc) -> Desc {
        let kin: Vec<_> = CATALOGUE.into_iter().filter(|other| other.family() == desc.family()).collect();
        let choices = [desc, desc, self.pick(&kin), self.pick(&CATALOGUE)];
        self.pick(&choices)
    }

    fn level(&mut self) -> Level {
        self.pick(&[Level::Off, Level::Warning, Level::Error])
    }

    pub fn call(&mut self, model: &Model) -> Call {
        let resources: Vec<_> =
            (0..model.resources.len()).filter(|&n| !model.resources[n].is_released).collect();
        let pools: Vec<_> = (0..model.pools.len()).filter(|&n| !model.pools[n].is_released).collect();
        if pools.is_empty() {
            return Call::CreatePool { tiles: POOL_TILES };
        } else if resources.is_empty() {
            return Call::CreateResource(self.pick(&CATALOGUE));
        }
        let (resource, other) = (self.pick(&resources), self.pick(&resources));
        let pool = if self.one_in(8) { self.pick(&pools) } else { pools[0] };
        let rule = self.pick(&Rule::all().collect::<Vec<_>>());
        let call = match self.below(200) {
            0 => Call::CreatePool { tiles: self.below(POOL_TILES) },
            1..3 => Call::CreateResource(self.relative_of(model.desc(resource))),
            3 => Call::ReleasePool(self.pick(&pools)),
            4 => Call::ReleaseResource(resource),
            5..9 => {
                Call::Resize { pool, tiles: self.pick(&[0, 2, 4, POOL_TILES, POOL_TILES, POOL_TILES + 1]) }
            }
            9 => Call::MarkScratch { pool, tile: self.below(POOL_TILES + 1) },
            10..28 => self.map(model, resource, pool),
            28..34 => {
                let region = self.region(model.shape(other));
                let start = self.region(model.shape(resource));
                let start = model.shape(resource).start_and_size(start).0;
                Call::CopyMappings { destination: resource, start, source: other, region }
            }
            34..54 => Call::Barrier {
                before: (!self.one_in(3)).then_some(other),
                after: (!self.one_in(3)).then_some(resource),
            },
            54..57 => Call::Submit,
            57..61 => Call::Signal,
            61..67 if model.fences.is_empty() || self.one_in(3) => Call::Wait { fence: None },
            61..67 => Call::Wait { fence: Some(self.below(model.fences.len())) },
            67..71 => {
                Call::SetLevel { resource: self.pick(&[None, Some(resource)]), rule, level: self.level() }
            }
            71..73 if model.scopes.is_empty() || self.one_in(2) => {
                Call::BeginScope { rule, level: self.level() }
            }
            71..73 => Call::EndScope(self.below(model.scopes.len())),
            73..100 => self.copy(model, resource, &resources),
            _ => self.access(resource, model.shape(resource)),
        };
        if self.one_in(6) { Call::NoOverwrite(Box::new(call)) } else { call }
    }

    fn map(&mut self, model: &Model, resource: usize, pool: usize) -> Call {
        let shape = model.shape(resource);
        let regions: Vec<_> =
            (0..self.pick(&[1, 1, 1, 2, 3]) - self.slip()).map(|_| self.region(shape)).collect();
        let mut left = regions.iter().map(|&region| shape.count(region)).sum::<usize>() + self.slip();
        let (pool_tiles, mut ranges) = (model.pools[pool].tiles, Vec::new());
        while left > 0 || ranges.is_empty() {
            let count = self.below(left.min(3) + 1);
            let first = (self.below((pool_tiles + 1).saturating_sub(count)) + self.slip()) as u32;
            left -= count;
            let count = count as u32;
            ranges.push(match self.below(12) {
                0 => TileRange::Null { count },
                1 => TileRange::Skip { count },
                2..5 => TileRange::Repeat { tile: first, count },
                _ => TileRange::Pool { first, count },
            });
        }
        Call::Map { resource, regions, pool: (!self.one_in(12)).then_some(pool), ranges }
    }

    fn region(&mut self, shape: &Shape) -> TileRegion {
        let index = if self.one_in(3) { 0 } else { self.below(shape.tiles.len()) };
        let tile = shape.tiles[index];
        let (x, y, subresource) = (tile.x as usize, tile.y as usize, tile.subresource as usize);
        let other_packed_mip = usize::from(shape.is_packed_mip(subresource) && self.one_in(4));
        let mut start = coord(x + self.slip(), y + self.slip(), subresource + other_packed_mip + self.slip());
        start.z = self.slip() as u32;
        let mut up_to = |room: usize| (1 + self.below(room) + self.slip() - self.slip()) as u32;
        let (across, down) = shape.desc.grid(subresource % shape.desc.mips);
        let slices = shape.desc.slices - subresource / shape.desc.mips;
        let sides = [across.saturating_sub(x), down - y, slices].map(&mut up_to);
        let run = TileRegion::run(start, up_to(shape.tiles.len() - index));
        self.pick(&[TileRegion::Whole, TileRegion::At(start, RegionSize::Box(sides)), run, run, start.into()])
    }

    /// A range of texels whose ends are near the ends of tiles and of the mip.
    fn side(&mut self, texels: usize, tile: usize, block: usize) -> Range<usize> {
        let anywhere = self.below(texels) / block * block;
        let marks = [0, block, 8 * block, tile / 2, tile - block, tile, tile + 8 * block, 2 * tile, anywhere];
        let starts: Vec<_> = marks.into_iter().filter(|&mark| mark < texels).chain([0, 0]).collect();
        let start = self.pick(&starts);
        let ends = marks.into_iter().filter(|mark| (start + 1..texels).contains(mark));
        let end = self.pick(&ends.chain([texels, texels.next_multiple_of(block)]).collect::<Vec<_>>());
        if self.one_in(80) { end..start } else { start + self.slip()..end + self.slip() * block }
    }

    fn place(&mut self, desc: &Desc) -> Place {
        let subresource = self.below(desc.subresources()) + self.slip();
        let ((width, height), tile, block) =
            (desc.texels(subresource % desc.mips), desc.tile(), desc.block());
        let bounds = (self.side(width, tile.0 * block, block), self.side(height, tile.1 * block, block));
        Place { subresource, bounds: (!self.one_in(3)).then_some(bounds) }
    }

    fn pattern(&mut self, length: usize) -> &'static [u8] {
        &self.pick(&[&[0; 9], &[0; 9], &[7; 9], &[1, 2, 3, 4, 5, 6, 7, 8, 9], &[1, 2, 0, 0, 1, 2, 0, 0, 1]])
            [..length]
    }

    fn payload(&mut self) -> Payload {
        let length = self.pick(&[1, 3, 4, 4, 8]);
        match self.below(5) {
            0 => Payload::Unspecified,
            1 => Payload::Noise(self.below(3)),
            _ => Payload::Pattern { bytes: self.pattern(length), in_memory: self.one_in(3) },
        }
    }

    fn access(&mut self, resource: usize, shape: &Shape) -> Call {
        let desc = &shape.desc;
        let (region, place, payload) = (self.region(shape), self.place(desc), self.payload());
        let has = |flags| desc.bind.intersects(flags);
        let ignores_bind_flags = self.one_in(30);
        match self.below(20) {
            0..4 if has(TARGET) || ignores_bind_flags => Call::Render { resource, place, payload },
            4..8 if has(TARGET | BindFlags::UNORDERED_ACCESS) || ignores_bind_flags => {
                let length = if desc.is_buffer() { 4 } else { desc.sample_bytes() } + self.slip();
                Call::Clear { resource, place, texel: self.pattern(length) }
            }
            8 if has(BindFlags::UNORDERED_ACCESS) || ignores_bind_flags => {
                Call::ShaderWrite { resource, place, payload }
            }
            9 if has(BindFlags::UNORDERED_ACCESS) || ignores_bind_flags => {
                Call::ShaderRead { resource, place }
            }
            0 | 4 | 10 | 11 => Call::UpdateTiles { resource, region, payload },
            1 | 5 | 6 | 12 => Call::Update { resource, place, payload },
            13 | 14 => Call::ReadTiles { resource, region },
            _ => Call::Read { resource, place },
        }
    }

    fn copy(&mut self, model: &Model, destination: usize, resources: &[usize]) -> Call {
        let to = model.desc(destination);
        let kin: Vec<_> =
            resources.iter().copied().filter(|&n| model.desc(n).family() == to.family()).collect();
        let source = if self.one_in(30) { self.pick(resources) } else { self.pick(&kin) };
        let from = model.desc(source);
        if self.one_in(if from == to && source != destination { 3 } else { 30 }) {
            return Call::CopyResource { destination, source };
        }
        let (mut place, target) = (self.place(&from), self.place(&to));
        if self.one_in(3) {
            let (x, y) = place.bounds.clone().map_or((0, 0), |(x, y)| (x.start, y.start));
            return Call::CopyRegion { destination, subresource: place.subresource, x, y, source, place };
        }
        // Trim the source to what the destination has room for.
        let (x, y) = target.bounds.map_or((0, 0), |(x, y)| (x.start, y.start));
        let (columns, rows) = to.elements(target.subresource % to.mips);
        if let Some((across, down)) = &mut place.bounds {
            across.end = across.end.min(across.start + columns.saturating_sub(x / to.block()) * from.block());
            down.end = down.end.min(down.start + rows.saturating_sub(y / to.block()) * from.block());
        }
        Call::CopyRegion { destination, subresource: target.subresource, x, y, source, place }
    }
}
