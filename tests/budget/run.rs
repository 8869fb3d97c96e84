//! A device under a budget, whose heap is checked after every call.

use std::{cell::Cell, sync::LazyLock};

use fastrand::Rng;
use tilemu::*;

use crate::heap;

/// What does not grow: the device itself, the last 64 failed calls, and one call's reports.
const SLACK: u64 = 96 << 10;
/// The record of the one call that takes the count past the budget.
const CALL_BYTES: u64 = 4096;
/// What `docs/testing.md` lets a call use for its own lists, however full the budget is.
const WORKING_BYTES: u64 = 4 << 20;
pub const BUDGETS: [u64; 2] = [400_000, 2 << 20];

/// The caller's memory.
pub static NOISE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut noise = vec![0; 1 << 20];
    Rng::with_seed(1).fill(&mut noise);
    noise
});

/// A label or a file name.
pub fn long_name() -> &'static str {
    const BYTES: &[u8] = &[b'x'; 1000];
    str::from_utf8(BYTES).unwrap()
}

/// The heap of one workload.
pub struct Gauge {
    pub budget: u64,
    start: i64,
    /// How far the device's count may pass the budget, for what no call can refuse.
    pub overdraft: Cell<u64>,
    /// What the workload itself holds, or what is bounded otherwise than by the budget.
    pub uncounted: Cell<u64>,
    pub refusals: Cell<u32>,
    most_live: Cell<u64>,
    most_peak: Cell<u64>,
}

impl Gauge {
    pub fn new(budget: u64) -> Self {
        LazyLock::force(&NOISE);
        heap::take_peak();
        let (overdraft, uncounted, refusals, most_live, most_peak) = Default::default();
        Self { budget, start: heap::live(), overdraft, uncounted, refusals, most_live, most_peak }
    }

    /// Checks the heap now, and its peak since the last check.
    #[track_caller]
    pub fn check(&self, device: &Device) {
        let (counted, most) = (device.stats().memory, self.budget + self.overdraft.get());
        let [live, peak] = [heap::live(), heap::take_peak()]
            .map(|bytes| ((bytes - self.start).max(0) as u64).saturating_sub(self.uncounted.get()));
        assert!(counted <= most + CALL_BYTES, "the device counts {counted} bytes, past {most}");
        assert!(live <= most + SLACK, "{live} bytes are live, past {most}; the device counts {counted}");
        assert!(live <= counted + counted / 4 + SLACK, "{live} bytes are live; the device counts {counted}");
        assert!(
            peak <= 2 * most + WORKING_BYTES + SLACK,
            "a call reached {peak} bytes, on a budget of {most}"
        );
        self.most_live.set(self.most_live.get().max(live));
        self.most_peak.set(self.most_peak.get().max(peak));
    }
}

impl Drop for Gauge {
    fn drop(&mut self) {
        let [live, peak] =
            [&self.most_live, &self.most_peak].map(|bytes| bytes.get() as f64 / self.budget as f64);
        let (name, refusals) = (std::thread::current(), self.refusals.get());
        let name = name.name().unwrap_or_default();
        println!("{name}: of {} bytes, live {live:.2}, peak {peak:.2}; {refusals} refusals", self.budget);
    }
}

pub struct Run {
    pub device: Device,
    /// It has more tiles than any workload uses.
    pub pool: TilePool,
    pub gauge: Gauge,
    /// Whether reports stay in the log, as they do in a program that asks only at its end.
    pub keeps_reports: Cell<bool>,
    seed: Cell<u64>,
}

/// Every rule is a warning, so that all history is kept and no call is stopped but by the budget.
pub fn lenient() -> DeviceBuilder {
    Rule::all().fold(Device::builder(), |builder, rule| builder.level(rule, Level::Warning))
}

pub fn under_each_budget(workload: impl Fn(&Run)) {
    on_devices(|builder| builder.build(), workload);
}

pub fn on_devices(build: impl Fn(DeviceBuilder) -> Device, workload: impl Fn(&Run)) {
    for budget in BUDGETS {
        let (gauge, device) = (Gauge::new(budget), build(lenient().memory_budget(budget)));
        let pool = device.create_tile_pool("pool", PoolDesc::tiles(60_000)).unwrap();
        let run = Run { device, pool, gauge, keeps_reports: Cell::new(false), seed: Cell::new(budget) };
        workload(&run);
        run.check(Ok(()));
    }
}

impl Run {
    pub fn below(&self, bound: u32) -> u32 {
        self.seed.set(self.seed.get() + 1);
        Rng::with_seed(self.seed.get()).u32(..bound)
    }

    /// Checks the heap after a call, which only the budget may refuse.
    #[track_caller]
    pub fn check<T>(&self, result: Result<T>) -> Option<T> {
        let answer = match result {
            Ok(answer) => Some(answer),
            Err(Error::OutOfMemory(OutOfMemory { limit: Limit::MemoryBudget, .. })) => None,
            Err(error) => panic!("{error}"),
        };
        self.gauge.refusals.set(self.gauge.refusals.get() + u32::from(answer.is_none()));
        if !self.keeps_reports.get() {
            self.device.take_reports();
        }
        self.gauge.check(&self.device);
        answer
    }

    /// Takes steps until the budget refuses one, and then more than as many again.
    #[track_caller]
    pub fn past_refusal<T>(&self, most_steps: u32, mut step: impl FnMut(u32) -> T) {
        let before = self.gauge.refusals.get();
        let is_refused = |&nth: &u32| {
            step(nth);
            self.gauge.refusals.get() > before
        };
        let first = (0..most_steps).find(is_refused).expect("the workload is too small to be refused");
        (first + 1..most_steps.min(2 * first + 50)).for_each(|nth| drop(step(nth)));
    }

    /// A texture whose tiles are in order from pool tile `first`.
    #[track_caller]
    pub fn texture(&self, desc: TextureDesc, first: u32) -> Option<Resource> {
        let texture = self.check(self.device.create_texture("texture", desc))?;
        self.check(self.device.map(&texture, TileRegion::Whole, &self.pool, first)).map(|()| texture)
    }

    /// A texture that is wholly on pool tile 0.
    #[track_caller]
    pub fn on_dummy(&self, desc: TextureDesc) -> Option<Resource> {
        let texture = self.check(self.device.create_texture("texture", desc))?;
        self.check(self.device.map_to_single(&texture, TileRegion::Whole, &self.pool, 0)).map(|()| texture)
    }
}

/// A square of one-byte texels, `tiles` tiles across, that every call can use.
pub fn square(tiles: u32) -> TextureDesc {
    TextureDesc::new(Format::R8_UNORM, TILE_SIDE * tiles, TILE_SIDE * tiles)
        .bind(BindFlags::SHADER_RESOURCE | BindFlags::RENDER_TARGET | BindFlags::UNORDERED_ACCESS)
}

/// The texels along one side of a tile of [`square`].
pub const TILE_SIDE: u32 = 256;

/// Tile `nth` of a [`square`] of 64.
pub fn tile(nth: u32) -> TileCoord {
    TileCoord::new(nth % 64, nth / 64 % 64, nth / 4096)
}
