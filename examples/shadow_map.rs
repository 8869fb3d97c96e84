//! A virtual shadow map: 1 GiB of depth, of which only the pages around the camera have memory.
//!
//! As the camera moves, new pages are mapped, cleared and rendered, and old ones give up their pool tiles.
//! Every mapping promises NO_OVERWRITE so that the GPU never stalls, and fences keep that promise.
//!
//! `cargo run --example shadow_map`

use std::collections::{BTreeMap, VecDeque};

use tilemu::{
    Area, BindFlags, Comparison, Data, Device, Fence, Format, Level, PoolDesc, Preset, ProfileFailures,
    Reduction, Resource, Result, Rule, Sample, Sampler, TextureDesc, TileCoord, TilePool, TileRegion,
    ViewDesc,
};

/// The sides of the map and of a page, which is a tile of 32-bit texels.
const SIZE: u32 = 16384;
const PAGE: u32 = 128;
/// The camera sees this many pages each way, and moves one to the right each frame.
const VIEW: u32 = 4;
const FRAMES: u32 = 24;
const FRAMES_IN_FLIGHT: u32 = 2;
/// The dummy, the pages in view, and a column that each frame in flight may still use.
const POOL_TILES: u32 = 1 + VIEW * VIEW + VIEW * FRAMES_IN_FLIGHT;
const DUMMY: u32 = 0;

/// Depths, as the light sees them.
const FAR: f32 = 1.0;
const GROUND: f32 = 0.75;
const ROOF: f32 = 0.25;

/// The scene: a roof covers each page from its left edge. Widths differ, so a page in the wrong place shows.
fn roof_width(page: TileCoord) -> u32 {
    16 + (7 * page.x + 13 * page.y) % 96
}

fn pages_in_view(frame: u32) -> Vec<TileCoord> {
    (1..=VIEW).flat_map(|y| (1..=VIEW).map(move |x| TileCoord::at([frame + x, y], 0))).collect()
}

struct ShadowMap {
    device: Device,
    depth: Resource,
    pool: TilePool,
    free: Vec<u32>,
    /// The pool tile of each page that has one.
    resident: BTreeMap<TileCoord, u32>,
    /// For each unfinished frame, its fence and the pages that left the view in it.
    in_flight: VecDeque<(Fence, Vec<TileCoord>)>,
}

impl ShadowMap {
    fn new(device: &Device) -> Result<Self> {
        let pool = device.create_tile_pool("pages", PoolDesc::tiles(POOL_TILES))?;
        let bind = BindFlags::DEPTH_STENCIL | BindFlags::SHADER_RESOURCE;
        let depth = device
            .create_texture("shadows", TextureDesc::new(Format::R32_TYPELESS, SIZE, SIZE).bind(bind))?;
        // On Tier 1 a filter may not stray onto a NULL tile, so absent pages share one that casts no shadow.
        device.map_to_single(&depth, TileRegion::Whole, &pool, DUMMY)?;
        device.clear(&depth, Area::texels(0, 0..PAGE, 0..PAGE), &FAR.to_le_bytes())?;
        // The far plane is the right depth for an absent page, so filters read the dummy on purpose.
        device.set_resource_level(&depth, Rule::DummyRead, Level::Off)?;
        let (device, free) = (device.clone(), (DUMMY + 1..POOL_TILES).collect());
        Ok(Self { device, depth, pool, free, resident: BTreeMap::new(), in_flight: VecDeque::new() })
    }

    /// Gives a page a pool tile, and draws the scene into it.
    fn render(&mut self, page: TileCoord) -> Result<()> {
        let pool_tile = self.free.pop().expect("the pool is sized for the view");
        self.device.no_overwrite().map(&self.depth, page, &self.pool, pool_tile)?;
        self.resident.insert(page, pool_tile);

        // A target's tile needs a clear after each new mapping, even if the draw would cover it.
        let texels = self.depth.tiling().tile_area(page).expect("the page is in the map");
        self.device.clear(&self.depth, texels, &FAR.to_le_bytes())?;
        let (left, top) = (page.x * PAGE, page.y * PAGE);
        let roof = Area::texels(0, left..left + roof_width(page), top..top + PAGE);
        self.device.render(&self.depth, roof, Data::repeat(&ROOF.to_le_bytes()))
    }

    #[track_caller]
    fn evict(&mut self, page: TileCoord) -> Result<()> {
        self.device.no_overwrite().map(&self.depth, page, &self.pool, DUMMY)?;
        self.free.extend(self.resident.remove(&page));
        Ok(())
    }

    /// How much light reaches the ground at the corner of a texel: 2x2 percentage-closer filtering.
    fn light(&self, x: u32, y: u32) -> Result<f32> {
        let view = self.depth.view(ViewDesc::default().format(Format::R32_FLOAT));
        let sampler = Sampler::linear().reduction(Reduction::Comparison(Comparison::LessEqual));
        let uv = [x, y].map(|texels| texels as f32 / SIZE as f32);
        Ok(self.device.sample(view, &sampler, Sample::level(uv, 0.0).compare(GROUND))?[0])
    }

    /// Lights the ground across a page's roof. At its left edge the filter also reads the page before.
    fn shade(&self, page: TileCoord) -> Result<()> {
        let (left, y) = (page.x * PAGE, page.y * PAGE + PAGE / 2);
        let right = left + roof_width(page);
        for (x, expected) in [(left, 0.5), (right - 1, 0.0), (right, 0.5), (right + 1, 1.0)] {
            assert_eq!(self.light(x, y)?, expected, "the light at ({x}, {y})");
        }
        Ok(())
    }

    fn draw_frame(&mut self, pages: &[TileCoord], previous: &[TileCoord]) -> Result<()> {
        if self.in_flight.len() == FRAMES_IN_FLIGHT as usize
            && let Some((fence, out_of_view)) = self.in_flight.pop_front()
        {
            self.device.wait_for(&fence)?;
            out_of_view.into_iter().try_for_each(|page| self.evict(page))?;
        }
        pages.iter().filter(|page| !previous.contains(page)).try_for_each(|&page| self.render(page))?;
        pages.iter().try_for_each(|&page| self.shade(page))?;

        let out_of_view = previous.iter().copied().filter(|page| !pages.contains(page)).collect();
        self.in_flight.push_back((self.device.signal()?, out_of_view));
        self.device.end_frame();
        Ok(())
    }
}

/// Returns what there is to tell.
fn run(device: &Device) -> Result<String> {
    let mut shadows = ShadowMap::new(device)?;
    let mut in_view = Vec::new();
    for pages in (0..FRAMES).map(pages_in_view) {
        shadows.draw_frame(&pages, &in_view)?;
        in_view = pages;
    }

    // The mistake: a page is evicted with no wait for the last frame that used it.
    let mistake = shadows.evict(in_view[0]).expect_err("that frame is still in flight");
    assert_eq!(device.take_reports().rules(), [Rule::NoOverwriteHazard]);
    device.wait_idle()?;
    shadows.evict(in_view[0])?;
    assert_eq!(shadows.light(in_view[0].x * PAGE + 1, in_view[0].y * PAGE + 1)?, 1.0, "the roof is gone");

    let (rendered, pages) = (VIEW * (VIEW + FRAMES - 1), shadows.depth.tiling().total_tiles());
    Ok(format!(
        "A mistake made on purpose:\n\n{mistake}\n\n\
         {FRAMES} frames rendered {rendered} of {pages} pages through {POOL_TILES} pool tiles, \
         with every shadow in its place."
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
