//! The arguments of calls, fitted loosely to the resource that they are for.

use std::{ops::Range, sync::LazyLock};

use tilemu::*;

use crate::input::Input;

/// A caller's memory.
static NOISE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut noise = vec![0; 1 << 20];
    fastrand::Rng::with_seed(1).fill(&mut noise);
    noise
});

/// A mip's size in texels, or a buffer's in bytes.
pub fn size(tiling: &Tiling, subresource: u32) -> (u64, u32) {
    match tiling.desc() {
        ResourceDesc::Buffer(buffer) => (buffer.bytes, 1),
        ResourceDesc::Texture(texture) => {
            let mip = subresource % tiling.mip_levels();
            ((texture.width >> mip).max(1).into(), (texture.height >> mip).max(1))
        }
        _ => unreachable!("a resource is a buffer or a texture"),
    }
}

pub fn slices(tiling: &Tiling) -> u32 {
    tiling.subresource_count() / tiling.mip_levels()
}

macro_rules! with_odd_flags {
    ($input:expr, $desc:expr) => {{
        let mut desc = $desc;
        if $input.rarely() {
            desc.usage = Usage::try_from($input.near_u32(3)).unwrap_or(desc.usage);
            desc.bind ^= BindFlags::from_bits_retain($input.near_u32(0));
            desc.cpu_access ^= CpuAccess::from_bits_retain($input.near_u32(0));
            desc.misc ^= MiscFlags::from_bits_retain($input.near_u32(0));
        }
        desc
    }};
}

impl Input<'_> {
    pub fn device(&mut self, memory_budget: u64) -> Device {
        let mut builder = Device::builder()
            .profile(self.profile())
            .tier(self.pick([Tier::One, Tier::Two]))
            .api(self.pick([Api::D3D11, Api::D3D12]))
            .device_removal(self.rarely())
            .memory_budget(memory_budget);
        if self.flag() {
            builder = builder.preset(Preset::Streamer);
        }
        if self.rarely() {
            builder = builder
                .heap_tier(self.pick([HeapTier::Two, HeapTier::One]))
                .seed(self.near(0))
                .address_space(self.near(1 << 44))
                .max_pool_size(self.near(1 << 40));
        }
        if let Some(level) = self.maybe(Self::level) {
            builder = Rule::all().fold(builder, |builder, rule| builder.level(rule, level));
        }
        builder.build()
    }

    fn profile(&mut self) -> Profile {
        if !self.rarely() {
            return self.pick(Profile::built_in());
        }
        let (more_mips, more_tiles) = (self.near_u32(2), self.near_u32(2));
        let mut custom = CustomProfile::new("custom")
            .standard_mips(move |_, guaranteed| guaranteed.wrapping_add(more_mips))
            .packed_tiles(move |_, needed| needed.wrapping_add(more_tiles));
        if let Some(x) = self.any::<Option<u16>>() {
            custom =
                custom.swizzle(move |element_bytes| [x, !x].map(|mask| mask & !(element_bytes as u16 - 1)));
        }
        custom.into()
    }

    pub fn level(&mut self) -> Level {
        self.pick([Level::Warning, Level::Off, Level::Error])
    }

    pub fn label(&mut self) -> &'static str {
        self.pick(["label", "", "\"\n\u{1b}é"])
    }

    pub fn pool_bytes(&mut self) -> u64 {
        if self.rarely() { self.near(1 << 40) } else { TILE_BYTES << self.pick([4, 0, 2, 8, 15]) }
    }

    pub fn pool_desc(&mut self) -> PoolDesc {
        let heap_flags = HeapFlags::from_bits_retain(if self.rarely() { self.any::<u8>().into() } else { 0 });
        with_odd_flags!(self, PoolDesc::bytes(self.pool_bytes()).heap_flags(heap_flags))
    }

    pub fn buffer_desc(&mut self) -> BufferDesc {
        let limit = self.pick([4 * TILE_BYTES, 1 << 32, 1 << 40]);
        let mut desc = BufferDesc::bytes(self.near(limit))
            .bind(BindFlags::SHADER_RESOURCE | BindFlags::UNORDERED_ACCESS);
        if self.rarely() {
            desc = desc.structured(self.near_u32(2048));
        }
        with_odd_flags!(self, desc)
    }

    pub fn format(&mut self) -> Format {
        if self.flag() { self.pick(Format::all()) } else { Format::R8G8B8A8_UNORM }
    }

    pub fn texture_desc(&mut self) -> TextureDesc {
        let side = |input: &mut Self| match input.any::<u8>() {
            0..160 => input.pick([256, 128, 512, 1024]),
            160..224 => input.near_u32(600),
            _ => input.near_u32(16384),
        };
        let (format, width) = (self.format(), side(self));
        let mut desc =
            TextureDesc::new(format, width, self.maybe(side).unwrap_or(width)).mip_levels(self.near_u32(15));
        desc.bind |= self.pick([
            BindFlags::empty(),
            BindFlags::RENDER_TARGET,
            BindFlags::UNORDERED_ACCESS,
            BindFlags::DEPTH_STENCIL,
        ]);
        desc.misc |= self.pick([MiscFlags::empty(), MiscFlags::GENERATE_MIPS, MiscFlags::RESOURCE_CLAMP]);
        desc = match self.below(16) {
            10 | 11 => desc.cube(),
            12 => desc.cube().array_size(self.near_u32(2048)),
            13 => desc.array_size(self.near_u32(2048)),
            14 => desc.samples(self.unless_odd(4)).quality(self.unless_odd(0)),
            15 => {
                desc.dimension(self.pick([Dimension::Texture2D, Dimension::Texture1D, Dimension::Texture3D]))
            }
            _ => desc,
        };
        with_odd_flags!(self, desc)
    }

    pub fn tile(&mut self, tiling: &Tiling) -> TileCoord {
        match tiling.tile_coord(self.near_u32(tiling.total_tiles())) {
            Some(tile) => tile,
            None => [128, 128, 0, tiling.subresource_count()].map(|limit| self.near_u32(limit)).into(),
        }
    }

    pub fn region_size(&mut self, tiling: &Tiling) -> RegionSize {
        match self.below(4) {
            0 => RegionSize::Run(1),
            1 | 2 => RegionSize::Run(self.near_u32(tiling.total_tiles())),
            _ => RegionSize::Box([128, 128, slices(tiling)].map(|limit| self.near_u32(limit))),
        }
    }

    pub fn region(&mut self, tiling: &Tiling) -> TileRegion {
        match self.below(8) {
            0 | 1 => TileRegion::Whole,
            2 => tiling.tail(),
            _ => TileRegion::At(self.tile(tiling), self.region_size(tiling)),
        }
    }

    pub fn range(&mut self, count: u32, pool_tiles: u32) -> TileRange {
        let first = self.near_u32(pool_tiles);
        self.pick([
            TileRange::Pool { first, count },
            TileRange::Repeat { tile: first, count },
            TileRange::Null { count },
            TileRange::Skip { count },
        ])
    }

    fn span(&mut self, size: u64) -> Range<u64> {
        let start = self.near(size);
        start..if self.flag() { self.near(size) } else { start.wrapping_add(self.near(size)) }
    }

    pub fn area(&mut self, tiling: &Tiling) -> Area {
        let subresource = self.near_u32(tiling.subresource_count());
        if !self.flag() {
            return subresource.into();
        }
        let (width, height) = size(tiling, subresource);
        let y = if self.flag() { self.span(height.into()) } else { 0..height.into() };
        let z = self.unless_odd(0)..self.unless_odd(1);
        Area::from_box(subresource, self.span(width), y.start as u32..y.end as u32, z)
    }

    pub fn corner(&mut self, tiling: &Tiling) -> Corner {
        let subresource = self.near_u32(tiling.subresource_count());
        let (width, height) = size(tiling, subresource);
        Corner::from_xyz(subresource, self.near(width), self.near_u32(height), self.unless_odd(0))
    }

    pub fn bytes(&mut self, usual: u32) -> &'static [u8] {
        let noise = &NOISE[self.below(4)..];
        &noise[..noise.len().min(self.unless_odd(usual) as usize)]
    }

    pub fn data(&mut self) -> Data<'static> {
        match self.below(5) {
            0 => Data::unspecified(),
            1 => Data::zeros(),
            2 => {
                let length = self.near_u32(16);
                Data::repeat(self.bytes(length))
            }
            3 => Data::bytes(self.bytes(u32::MAX)),
            _ => Data::pitched(self.bytes(u32::MAX), self.near(4096)),
        }
    }

    pub fn sink<'a>(&mut self, memory: &'a mut Vec<u8>) -> Sink<'a> {
        if !self.flag() {
            return Sink::discard();
        }
        *memory = vec![0; self.near(1 << 18).min(1 << 20) as usize];
        if self.flag() { Sink::pitched(memory, self.near(4096)) } else { Sink::bytes(memory) }
    }

    pub fn texel(&mut self, tiling: &Tiling) -> Texel {
        let subresource = self.near_u32(tiling.subresource_count());
        let (width, height) = size(tiling, subresource);
        Texel::new(subresource, self.near(width) as u32, self.near_u32(height))
            .with_sample(self.unless_odd(0))
    }
}
