//! Times a driver at the work of tilemu's own benchmarks. The README describes each workload.

mod workload;

use std::time::{Duration, Instant};

use fastrand::Rng;

use self::workload::{Access, SIDE, texel};
use crate::error::Error;
use crate::vulkan::{Gpu, ImageShape, Kernel, SparseImage};

/// How long the workloads take turns. Each keeps its best round, so a busy moment spoils none.
const BUDGET: Duration = Duration::from_secs(4);
const REMAPPED_SIDE: u32 = 16_384;
const REMAPPED_TILES: usize = 1024;
const STEPS_PER_LANE: u32 = 16;
/// Filters may keep as few as 8 bits of each weight, and round after each blend.
const TOLERANCE: f32 = 6.0 / 255.0;

/// Measures each workload, and returns its name and its nanoseconds for one tile or one sample.
pub fn measure(gpu: &Gpu) -> Result<Vec<(&'static str, f64)>, Error> {
    let mut rng = Rng::with_seed(1);

    let remapped = rgba8_image(gpu, REMAPPED_SIDE, 1)?;
    let pool = remapped.allocate_pool(REMAPPED_TILES as u64)?;
    let mut tiles = remapped.standard_tiles();
    rng.shuffle(&mut tiles);
    tiles.truncate(REMAPPED_TILES);

    let mip_levels = SIDE.ilog2() + 1;
    let sampled = rgba8_image(gpu, SIDE, mip_levels)?;
    let _texels = sampled.map_all()?;
    for mip in 0..mip_levels {
        sampled.write_mip(mip, |x, y| texel(mip, x, y))?;
    }
    let mut samplers = Access::ALL
        .into_iter()
        .map(|access| Sampling::new(&sampled, access, &mut rng))
        .collect::<Result<Vec<_>, _>>()?;

    // Map once before timing, so that every timed call replaces existing mappings.
    remapped.map(&tiles, &pool)?;
    let mut remap = Duration::MAX;
    let start = Instant::now();
    loop {
        rng.shuffle(&mut tiles);
        remap = remap.min(remapped.map(&tiles, &pool)?);
        for sampling in &mut samplers {
            sampling.run_round(&mut rng)?;
        }
        if start.elapsed() >= BUDGET {
            let remap = ("remap_ns", nanoseconds_each(remap, REMAPPED_TILES));
            return Ok([remap].into_iter().chain(samplers.iter().map(Sampling::figure)).collect());
        }
    }
}

fn rgba8_image(gpu: &Gpu, side: u32, mip_levels: u32) -> Result<SparseImage<'_>, Error> {
    SparseImage::new(gpu, ImageShape::rgba8(side, mip_levels))?
        .ok_or(Error::Unsupported("large sparse RGBA8 images"))
}

/// One sampling workload and its best times so far.
struct Sampling<'g> {
    access: Access,
    kernel: Kernel<'g>,
    empty_dispatch: Duration,
    full_dispatch: Duration,
}

impl<'g> Sampling<'g> {
    /// Checks the driver's colours too: a time means nothing unless it reads and filters the texture.
    fn new(image: &'g SparseImage<'g>, access: Access, rng: &mut Rng) -> Result<Self, Error> {
        let mut kernel = Kernel::new(image, access as u32, access == Access::Trilinear)?;
        kernel.seeds().fill_with(|| rng.u32(..));
        kernel.dispatch(1)?;
        for lane in 0..Kernel::LANES {
            let (found, expected) = (kernel.sum(lane), access.first_colour(kernel.seeds()[lane]));
            if !found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= TOLERANCE) {
                return Err(Error::WrongColour { figure: access.figure_name(), found, expected });
            }
        }
        Ok(Self { access, kernel, empty_dispatch: Duration::MAX, full_dispatch: Duration::MAX })
    }

    fn run_round(&mut self, rng: &mut Rng) -> Result<(), Error> {
        self.kernel.seeds().fill_with(|| rng.u32(..));
        self.empty_dispatch = self.empty_dispatch.min(self.kernel.dispatch(0)?);
        self.full_dispatch = self.full_dispatch.min(self.kernel.dispatch(STEPS_PER_LANE)?);
        Ok(())
    }

    /// The time of an empty dispatch is subtracted, which leaves out submitting and waiting.
    fn figure(&self) -> (&'static str, f64) {
        let time = self.full_dispatch.saturating_sub(self.empty_dispatch);
        (self.access.figure_name(), nanoseconds_each(time, Kernel::LANES * STEPS_PER_LANE as usize))
    }
}

fn nanoseconds_each(time: Duration, count: usize) -> f64 {
    time.as_secs_f64() * 1e9 / count as f64
}
