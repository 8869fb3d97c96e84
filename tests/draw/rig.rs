//! A device with a pool, and draws of one instruction.

pub use tilemu::{draw::*, *};

pub const RGBA: Format = Format::R8G8B8A8_UNORM;
pub const UAV: BindFlags = BindFlags::UNORDERED_ACCESS;
pub const TARGET: BindFlags = BindFlags::RENDER_TARGET.union(BindFlags::SHADER_RESOURCE);

pub struct Rig {
    pub device: Device,
    pub pool: TilePool,
}

pub fn tile(x: u32) -> TileCoord {
    TileCoord::new(x, 0, 0)
}

pub fn pixel(x: usize) -> Origin {
    Origin { invocation: [x as u32, 0, 0, 0], ..Origin::default() }
}

pub fn describe(origin: Origin) -> String {
    format!("pixel {}", origin.invocation[0])
}

/// A sample at the middle of a tile of [`Rig::strip`].
pub fn middle_of(tile: u32) -> Sample {
    Sample::level([(tile as f32 + 0.5) / 4.0, 0.5], 0.0)
}

impl Rig {
    pub fn on(device: Device) -> Self {
        Self { pool: device.create_tile_pool("pool", PoolDesc::tiles(64)).unwrap(), device }
    }

    pub fn new() -> Self {
        Self::on(Device::new())
    }

    /// Four tiles in a row: red, mapped but unwritten, NULL, and written only in its left half.
    pub fn strip(&self) -> Result<Resource> {
        let strip = self.device.create_texture("strip", TextureDesc::new(RGBA, 512, 128))?;
        [0, 1, 3].into_iter().try_for_each(|x| self.device.map(&strip, tile(x), &self.pool, x))?;
        self.device.update_tiles(&strip, tile(0), Data::repeat(&[255, 0, 0, 255]))?;
        self.device.update_subresource(&strip, Area::texels(0, 384..448, 0..128), Data::repeat(&[9]))?;
        Ok(strip)
    }

    /// Takes one sample for each pixel, whose values all go equally far.
    #[track_caller]
    pub fn shade(
        &self,
        view: &Resource,
        sampler: &Sampler,
        samples: &[Sample],
        reach: Reach,
    ) -> Result<Vec<Fetched>> {
        let mut draw = self.device.begin_draw();
        let (slot, mut out) = (draw.bind_view(view)?, vec![Fetched::default(); samples.len()]);
        let mut worker = draw.worker();
        worker.sample(slot, sampler, samples, &mut out, pixel)?;
        out.iter().filter_map(|lane| lane.suspect).for_each(|suspect| _ = worker.blame(suspect, reach));
        let work = worker.finish();
        draw.finish([work], describe).map(|()| out)
    }

    /// Runs one worker on one resource's bytes.
    #[track_caller]
    pub fn work_on(
        &self,
        resource: &Resource,
        binding: Binding,
        run: impl FnOnce(&mut Worker<'_>, Slot),
    ) -> Result<()> {
        let mut draw = self.device.begin_draw();
        let slot = draw.bind(resource, binding)?;
        let mut worker = draw.worker();
        run(&mut worker, slot);
        let work = worker.finish();
        draw.finish([work], describe)
    }

    pub fn take_rules(&self) -> Vec<Rule> {
        self.device.take_reports().iter().map(Report::rule).collect()
    }
}
