//! A device with one resource, whose tile `n` can be mapped to tile `n` of a pool.

use std::fmt::Debug;

use tilemu::{
    Area, BindFlags, Data, Device, Error, InvalidArgument, Level, PoolDesc, Profile, Resource, ResourceDesc,
    Rule, Sample, Sampler, TextureDesc, Tier, TileCoord, TilePool, TileRegion, Tiling,
};

pub struct Rig {
    pub device: Device,
    pub pool: TilePool,
    pub texture: Resource,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Clean,
    Warned,
    Null,
    Undefined,
}

impl Rig {
    pub fn new(desc: impl Into<ResourceDesc>) -> Self {
        Self::on(Tier::One, desc)
    }

    pub fn on(tier: Tier, desc: impl Into<ResourceDesc>) -> Self {
        Self::under(tier, Profile::Compact, desc)
    }

    pub fn under(tier: Tier, profile: Profile, desc: impl Into<ResourceDesc>) -> Self {
        let device = Device::builder().tier(tier).profile(profile).build();
        let texture = match desc.into() {
            ResourceDesc::Texture(desc) => device.create_texture("terrain", desc),
            ResourceDesc::Buffer(desc) => device.create_buffer("buffer", desc),
            other => panic!("{other:?}"),
        };
        let texture = texture.unwrap();
        let pool = device.create_tile_pool("pool", PoolDesc::tiles(texture.tiling().total_tiles())).unwrap();
        Self { device, pool, texture }
    }

    /// Each texel, of four floats, holds its x, y, mip and slice.
    pub fn ruler(tier: Tier, desc: TextureDesc) -> Self {
        let rig = Self::on(tier, desc);
        let mips = rig.tiling().mip_levels();
        rig.painted(|subresource, x, y| {
            [x, y, subresource % mips, subresource / mips].map(|n| (n as f32).to_le_bytes()).concat()
        })
    }

    pub fn tiling(&self) -> &Tiling {
        self.texture.tiling()
    }

    pub fn mapped(self) -> Self {
        self.device.map(&self.texture, TileRegion::Whole, &self.pool, 0).unwrap();
        self
    }

    pub fn filled(self, element: &[u8]) -> Self {
        let rig = self.mapped();
        (0..rig.tiling().subresource_count()).for_each(|subresource| rig.fill(subresource.into(), element));
        rig
    }

    pub fn fill(&self, area: Area, element: &[u8]) {
        match self.tiling().desc().bind().contains(BindFlags::DEPTH_STENCIL) {
            true => self.device.clear(&self.texture, area, element).unwrap(),
            false => self.device.update_subresource(&self.texture, area, Data::repeat(element)).unwrap(),
        }
    }

    pub fn painted<T: AsRef<[u8]>>(self, texel: impl Fn(u32, u32, u32) -> T) -> Self {
        let rig = self.mapped();
        (0..rig.tiling().subresource_count())
            .for_each(|subresource| rig.paint(subresource, |x, y| texel(subresource, x, y)));
        rig
    }

    pub fn paint<T: AsRef<[u8]>>(&self, subresource: u32, texel: impl Fn(u32, u32) -> T) {
        let (desc, mut bytes) = (self.tiling().desc().texture().unwrap(), Vec::new());
        let [width, height] =
            [desc.width, desc.height].map(|size| (size >> (subresource % desc.mip_levels)).max(1));
        (0..width * height).for_each(|nth| bytes.extend_from_slice(texel(nth % width, nth / width).as_ref()));
        self.device.update_subresource(&self.texture, subresource, &bytes[..]).unwrap();
    }

    /// Writes each byte of each tile, in linear order.
    pub fn with_tiles(self, byte: impl Fn(u32, u32) -> u8) -> Self {
        let rig = self.mapped();
        let bytes: Vec<_> =
            (0..rig.tiling().total_tiles() << 16).map(|nth| byte(nth >> 16, nth & 0xffff)).collect();
        rig.device.update_tiles(&rig.texture, TileRegion::Whole, &bytes[..]).unwrap();
        rig
    }

    pub fn unmap_where(&self, is_null: impl Fn(TileCoord) -> bool) {
        let tiles = (0..self.tiling().total_tiles()).filter_map(|index| self.tiling().tile_coord(index));
        tiles.filter(|&tile| is_null(tile)).for_each(|tile| self.device.unmap(&self.texture, tile).unwrap());
    }

    pub fn read(&self, subresource: u32) -> Vec<u8> {
        self.device.read(&self.texture, subresource).unwrap()
    }

    #[track_caller]
    pub fn value(&self, sampler: &Sampler, sample: Sample) -> [f32; 4] {
        self.device.sample(&self.texture, sampler, sample).unwrap()
    }

    /// Takes the warnings so far.
    pub fn warnings(&self) -> Vec<Rule> {
        self.device
            .take_reports()
            .iter()
            .filter(|report| report.level() == Level::Warning)
            .map(|report| report.rule())
            .collect()
    }

    #[track_caller]
    pub fn verdict(&self, sampler: &Sampler, sample: Sample) -> Verdict {
        self.device.take_reports();
        let _ = self
            .device
            .sample(&self.texture, sampler, sample)
            .inspect_err(|error| assert!(matches!(error, Error::Rule(_)), "{error}"));
        match self.device.take_reports().rules()[..] {
            [] => Verdict::Clean,
            [Rule::PossibleNullAccess] => Verdict::Warned,
            [Rule::NullAccess] => Verdict::Null,
            [Rule::UndefinedContents] => Verdict::Undefined,
            ref other => panic!("{other:?}"),
        }
    }
}

#[track_caller]
pub fn assert_near<const N: usize>(value: [f32; N], expected: [f32; N], tolerance: f32, context: impl Debug) {
    let is_near = value
        .iter()
        .zip(expected)
        .all(|(&value, expected)| value == expected || (value - expected).abs() <= tolerance);
    assert!(is_near, "{value:?} is not {expected:?}: {context:?}");
}

#[track_caller]
pub fn broken_rule<T: Debug>(result: tilemu::Result<T>) -> Rule {
    match result {
        Err(Error::Rule(report)) => report.rule(),
        other => panic!("{other:?}"),
    }
}

#[track_caller]
pub fn rejection<T: Debug>(result: tilemu::Result<T>) -> InvalidArgument {
    match result {
        Err(Error::InvalidArgument(cause)) => cause,
        other => panic!("{other:?}"),
    }
}
