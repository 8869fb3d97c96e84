//! What every module shares: a device with a pool, small descriptions, and verdicts.

use std::{collections::HashMap, fmt::Debug, ops::Deref};

pub use insta::assert_snapshot;
pub use tilemu::{InvalidArgument as Why, *};

pub const TILE: usize = 65536;
pub const RGBA: Format = Format::R8G8B8A8_UNORM;
pub const SRV: BindFlags = BindFlags::SHADER_RESOURCE;
pub const RTV: BindFlags = BindFlags::RENDER_TARGET;
pub const DSV: BindFlags = BindFlags::DEPTH_STENCIL;
pub const UAV: BindFlags = BindFlags::UNORDERED_ACCESS;
pub const WHOLE: TileRegion = TileRegion::Whole;
/// Defined data that is neither zero nor one colour.
pub const ANY: Data<'static> = Data::unspecified();
pub const RED: [u8; 4] = [255, 0, 0, 255];
pub const BLUE: [u8; 4] = [0, 0, 255, 255];
pub const POOL_TILES: u32 = 256;

/// Each rule in order of precedence, with its code, its level, and whether it may remove the device.
pub const RULES: [(Rule, &str, Level, bool); 28] = [
    (Rule::RejectedCall, "rejected-call", Level::Off, false),
    (Rule::RegionOutOfBounds, "region-out-of-bounds", Level::Error, false),
    (Rule::EmptyRegion, "empty-region", Level::Off, false),
    (Rule::PackedTileCopy, "packed-tile-copy", Level::Error, false),
    (Rule::PartialMipTail, "partial-mip-tail", Level::Error, true),
    (Rule::NullAccess, "null-access", Level::Error, true),
    (Rule::ReleasedHeapAccess, "released-heap-access", Level::Error, true),
    (Rule::BufferTextureSwitch, "buffer-texture-switch", Level::Error, true),
    (Rule::OverlappingCopy, "overlapping-copy", Level::Error, false),
    (Rule::ReleasedInFlight, "released-in-flight", Level::Off, false),
    (Rule::StagingHazard, "staging-hazard", Level::Off, false),
    (Rule::DummyWrite, "dummy-write", Level::Off, false),
    (Rule::StaleMappingRead, "stale-mapping-read", Level::Off, false),
    (Rule::DummyRead, "dummy-read", Level::Off, false),
    (Rule::NoOverwriteHazard, "no-overwrite-hazard", Level::Off, false),
    (Rule::MissingBarrier, "missing-barrier", Level::Error, false),
    (Rule::StaleRenderTarget, "stale-render-target", Level::Error, false),
    (Rule::RenderedAlias, "rendered-alias", Level::Error, false),
    (Rule::IncompatibleAlias, "incompatible-alias", Level::Error, false),
    (Rule::UndefinedContents, "undefined-contents", Level::Error, false),
    (Rule::UndefinedCopy, "undefined-copy", Level::Warning, false),
    (Rule::DuplicateWrite, "duplicate-write", Level::Warning, false),
    (Rule::MissingSubresourceBarrier, "missing-subresource-barrier", Level::Warning, false),
    (Rule::PossibleNullAccess, "possible-null-access", Level::Warning, false),
    (Rule::MappedPastPoolEnd, "mapped-past-pool-end", Level::Warning, false),
    (Rule::UnorderedRecycle, "unordered-recycle", Level::Off, false),
    (Rule::RecycledTileRead, "recycled-tile-read", Level::Off, false),
    (Rule::NullWriteRead, "null-write-read", Level::Off, false),
];

/// One mip of RGBA8, whose tile is 128x128.
pub fn rgba(width: u32, height: u32) -> TextureDesc {
    TextureDesc::new(RGBA, width, height)
}

/// A row of RGBA8 tiles.
pub fn strip(tiles: u32) -> TextureDesc {
    rgba(128 * tiles, 128)
}

/// A row of RGBA8 tiles that can be rendered to.
pub fn target(tiles: u32) -> TextureDesc {
    strip(tiles).bind(RTV | SRV)
}

/// Under `compact`: mip 0 is tiles 0 to 5, and mips 1 to 8 (131,068 bytes) are packed in tiles 6 and 7.
/// Mip 1 fills the first of those and half of the second.
pub fn two_tile_tail() -> TextureDesc {
    rgba(384, 256).full_mip_chain()
}

/// Tile `x` of the first row of subresource 0, or of a buffer.
pub fn tile(x: u32) -> TileCoord {
    TileCoord::new(x, 0, 0)
}

pub fn run(x: u32, count: u32) -> TileRegion {
    TileRegion::run(tile(x), count)
}

pub fn texel(subresource: u32, x: u32, y: u32) -> Area {
    Area::texels(subresource, x..x + 1, y..y + 1)
}

/// Bytes with no pattern, which differ for each seed.
pub fn noise(seed: u32, bytes: usize) -> Vec<u8> {
    let mut noise = vec![0; bytes];
    fastrand::Rng::with_seed(seed.into()).fill(&mut noise);
    noise
}

/// A rectangle of a tightly packed image, with its columns in bytes.
pub fn crop(
    image: &[u8],
    pitch: usize,
    columns: std::ops::Range<usize>,
    rows: std::ops::Range<usize>,
) -> Vec<u8> {
    rows.flat_map(|row| &image[row * pitch..][columns.clone()]).copied().collect()
}

/// Whether bytes look like garbage: no value is much commoner than the rest.
pub fn is_garbage(bytes: &[u8]) -> bool {
    let mut counts = [0; 256];
    bytes.iter().for_each(|&byte| counts[usize::from(byte)] += 1);
    counts.iter().all(|&count| count < bytes.len() / 16)
}

/// The rows of a file in `tests/data`, by column name.
pub fn rows(csv: &'static str) -> Vec<HashMap<&'static str, &'static str>> {
    let mut lines = csv.lines();
    let header = lines.next().unwrap();
    lines.map(|line| header.split(',').zip(line.split(',')).collect()).collect()
}

/// The cause of an `invalid-argument`.
#[track_caller]
pub fn rejection<T>(result: Result<T>) -> Why {
    match result {
        Err(Error::InvalidArgument(cause)) => cause,
        other => panic!("expected invalid-argument, got {:?}", other.err()),
    }
}

/// The limit, the need and the maximum of an `out-of-memory`.
#[track_caller]
pub fn shortage<T>(result: Result<T>) -> (Limit, u64, u64) {
    match result {
        Err(Error::OutOfMemory(cause)) => (cause.limit, cause.needed, cause.max),
        other => panic!("expected out-of-memory, got {:?}", other.err()),
    }
}

/// A device with one pool. Its calls are made at fixed sites, so that snapshots do not move with the tests.
pub struct Rig {
    device: Device,
    pub pool: TilePool,
}

impl Deref for Rig {
    type Target = Device;

    fn deref(&self) -> &Device {
        &self.device
    }
}

impl Rig {
    pub fn new() -> Self {
        Self::with(Device::builder())
    }

    pub fn with(options: DeviceBuilder) -> Self {
        let device = options.build().at(Site::new("setup.rs", 1));
        let pool = device.create_tile_pool("pool", PoolDesc::tiles(POOL_TILES)).unwrap();
        Self { device, pool }
    }

    pub fn with_level(rule: Rule, level: Level) -> Self {
        Self::with(Device::builder().level(rule, level))
    }

    pub fn streamer(api: Api) -> Self {
        Self::with(Device::builder().api(api).preset(Preset::Streamer))
    }

    /// A buffer that the CPU writes and the GPU reads.
    pub fn upload_buffer(&self, tiles: u32) -> Resource {
        let desc = BufferDesc::tiles(tiles).usage(Usage::Dynamic).cpu_access(CpuAccess::WRITE).bind(SRV);
        self.create_untiled_buffer("ring", desc).unwrap()
    }

    /// A buffer that the GPU writes and the CPU reads.
    pub fn readback_buffer(&self, tiles: u32) -> Resource {
        let desc = BufferDesc::tiles(tiles)
            .usage(Usage::Staging)
            .cpu_access(CpuAccess::READ)
            .bind(BindFlags::empty());
        self.create_untiled_buffer("readback", desc).unwrap()
    }

    /// A rig for each built-in profile.
    pub fn of_each_profile() -> impl Iterator<Item = Self> {
        Profile::built_in().map(|profile| Self::with(Device::builder().profile(profile)))
    }

    /// The device, as called from a line of `engine.rs`.
    pub fn line(&self, line: u32) -> Device {
        self.at(Site::new("engine.rs", line))
    }

    pub fn try_create(&self, label: &str, desc: impl Into<ResourceDesc>) -> Result<Resource> {
        match desc.into() {
            ResourceDesc::Buffer(desc) => self.create_buffer(label, desc),
            desc => self.create_texture(label, *desc.texture().unwrap()),
        }
    }

    #[track_caller]
    pub fn unmapped(&self, label: &str, desc: impl Into<ResourceDesc>) -> Resource {
        self.try_create(label, desc).unwrap()
    }

    /// A resource on consecutive tiles of the pool, from `first` on.
    #[track_caller]
    pub fn mapped(&self, label: &str, desc: impl Into<ResourceDesc>, first: u32) -> Resource {
        let resource = self.unmapped(label, desc);
        self.map(&resource, WHOLE, &self.pool, first).unwrap();
        resource
    }

    /// The same, with every subresource written.
    #[track_caller]
    pub fn filled(&self, label: &str, desc: impl Into<ResourceDesc>, first: u32) -> Resource {
        let resource = self.mapped(label, desc, first);
        for subresource in 0..resource.tiling().subresource_count() {
            self.update_subresource(&resource, subresource, ANY).unwrap();
        }
        resource
    }

    /// A resource whose tiles all point at one tile of the pool.
    #[track_caller]
    pub fn on_one_tile(&self, label: &str, desc: impl Into<ResourceDesc>, pool_tile: u32) -> Resource {
        let resource = self.unmapped(label, desc);
        self.map_to_single(&resource, WHOLE, &self.pool, pool_tile).unwrap();
        resource
    }

    /// `a` and `b`, both from tile 0 of the pool on.
    #[track_caller]
    pub fn aliases(&self, desc: impl Into<ResourceDesc> + Copy) -> (Resource, Resource) {
        (self.mapped("a", desc, 0), self.mapped("b", desc, 0))
    }

    #[track_caller]
    pub fn full_barrier(&self) {
        self.barrier(None, None).unwrap();
    }

    /// A page table in brief: the pool tile of each tile, or `-` for NULL.
    pub fn table(&self, resource: &Resource) -> String {
        let entry = |tile: Option<PoolTile>| tile.map_or("-".into(), |tile| tile.index.to_string());
        self.residency(resource).unwrap().tiles().map(entry).collect::<Vec<String>>().join(" ")
    }

    /// The one report since the last verdict, which the call has returned if and only if it is an error.
    #[track_caller]
    fn report<T>(&self, result: &Result<T>) -> Option<Report> {
        let reports = self.take_reports();
        assert!(reports.len() <= 1, "more than one report:\n{reports}");
        let error = reports.first().filter(|report| report.level() == Level::Error);
        assert_eq!(result.as_ref().err().cloned(), error.map(|report| Error::Rule(report.clone().into())));
        reports.into_iter().next()
    }

    /// The rule that a call broke, if any.
    #[track_caller]
    pub fn verdict<T>(&self, result: Result<T>) -> Option<Rule> {
        self.report(&result).map(|report| report.rule())
    }

    /// Asserts that the call broke this rule and no other.
    #[track_caller]
    pub fn breaks<T>(&self, rule: Rule, result: Result<T>) -> Report {
        let report = self.report(&result).unwrap_or_else(|| panic!("expected {rule}, but all was silent"));
        assert_eq!(report.rule(), rule, "\n{report}");
        report
    }

    /// Asserts that the call went on after breaking this rule and no other.
    #[track_caller]
    pub fn warns<T>(&self, rule: Rule, result: Result<T>) -> T {
        assert_eq!(self.take_reports().rules(), [rule]);
        result.unwrap()
    }

    /// Asserts that nothing has been reported since the last verdict.
    #[track_caller]
    pub fn silent<T>(&self, result: Result<T>) -> T {
        self.ensure_clean().unwrap();
        result.unwrap()
    }
}

/// Runs a program whose last call breaks `rule`: at its own level, at each of the three, and with device
/// removal. Returns the report at the rule's own level, or as a warning if that is off.
#[track_caller]
pub fn violation<T: Debug>(rule: Rule, program: impl Fn(&Rig) -> Result<T>) -> Report {
    let api = if rule == Rule::ReleasedHeapAccess { Api::D3D12 } else { Api::D3D11 };
    let tier = if rule == Rule::NullWriteRead { Tier::Two } else { Tier::One };
    let options = Device::builder().api(api).tier(tier).device_removal(true);
    let (.., own_level, removes_device) = RULES.into_iter().find(|row| row.0 == rule).unwrap();
    let report_with = |options, level| {
        let rig = Rig::with(options);
        let report = rig.report(&program(&rig));
        let expected = (level != Level::Off).then_some((rule, level));
        assert_eq!(report.as_ref().map(|report| (report.rule(), report.level())), expected, "{report:?}");
        assert_eq!(rig.check_not_removed().is_err(), removes_device && level == Level::Error);
        report
    };
    let [_, warning, _] = [Level::Off, Level::Warning, Level::Error]
        .map(|level| report_with(options.clone().level(rule, level), level));
    report_with(options, own_level).or(warning).unwrap()
}
