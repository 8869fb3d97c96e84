//! Times a driver at the work of tilemu's own benchmarks. The README describes each workload.

mod work;

use std::time::{Duration, Instant};

use ash::vk::Format as Vk;
use fastrand::Rng;
use tilemu::{Device, Format, Resource};

use self::work::{Access, ROUND, SIDE};
use crate::error::Error;
use crate::vulkan::{Gpu, ImageShape, Kernel, SparseImage};

/// The formats that can be sampled.
const FORMATS: [(Format, Vk); 7] = [
    (Format::R8G8B8A8_UNORM, Vk::R8G8B8A8_UNORM),
    (Format::R8G8B8A8_UNORM_SRGB, Vk::R8G8B8A8_SRGB),
    (Format::R32_FLOAT, Vk::R32_SFLOAT),
    (Format::R16G16B16A16_FLOAT, Vk::R16G16B16A16_SFLOAT),
    (Format::BC1_UNORM, Vk::BC1_RGBA_UNORM_BLOCK),
    (Format::BC5_UNORM, Vk::BC5_UNORM_BLOCK),
    (Format::BC7_UNORM, Vk::BC7_UNORM_BLOCK),
];
const ACCESSES: [Access; 4] = [Access::Fetch, Access::Bilinear, Access::Trilinear, Access::Neighbouring];
const REMAPPED_SIDE: u32 = 16_384;
const REMAPPED_TILES: usize = 1024;
const LANES: u32 = Kernel::LANES as u32;
/// Filters may keep as few as 8 bits of each weight, and round after each blend.
const TOLERANCE: f32 = 6.0 / 255.0;

/// The formats that [`measure`] takes.
pub fn formats() -> impl Iterator<Item = Format> {
    FORMATS.into_iter().map(|(format, _)| format)
}

/// Measures each workload, and returns its name and its nanoseconds for one tile or one sample.
/// The workloads take turns for `budget`. Each keeps its best round, so a busy moment spoils none.
pub fn measure(gpu: &Gpu, format: Format, budget: Duration) -> Result<Vec<(&'static str, f64)>, Error> {
    let mut rng = Rng::with_seed(1);

    let remapped = square_image(gpu, Format::R8G8B8A8_UNORM, REMAPPED_SIDE, 1)?;
    let pool = remapped.allocate_pool(REMAPPED_TILES as u64)?;
    let mut tiles = remapped.standard_tiles();
    rng.shuffle(&mut tiles);
    tiles.truncate(REMAPPED_TILES);

    let mip_levels = SIDE.ilog2() + 1;
    let sampled = square_image(gpu, format, SIDE, mip_levels)?;
    let _texels = sampled.map_all()?;
    for mip in 0..mip_levels {
        sampled.write_mip(mip, &work::noise(format, SIDE >> mip, mip))?;
    }
    let twin = Twin::new(format)?;
    let mut samplers = ACCESSES
        .into_iter()
        .map(|access| Sampling::new(&sampled, &twin, access, &mut rng))
        .collect::<Result<Vec<_>, _>>()?;

    // Map once before timing, so that every timed call replaces existing mappings.
    remapped.map(&tiles, &pool)?;
    let (mut remap, mut rounds) = (Duration::MAX, 0);
    let start = Instant::now();
    loop {
        rng.shuffle(&mut tiles);
        remap = remap.min(remapped.map(&tiles, &pool)?);
        for sampling in &mut samplers {
            sampling.run_round(&mut rng)?;
        }
        rounds += 1;
        if rounds >= 3 && start.elapsed() >= budget {
            let remap = ("remap_ns", nanoseconds_each(remap, REMAPPED_TILES));
            return Ok([remap].into_iter().chain(samplers.iter().map(Sampling::figure)).collect());
        }
    }
}

fn square_image(gpu: &Gpu, format: Format, side: u32, mip_levels: u32) -> Result<SparseImage<'_>, Error> {
    let (_, format) =
        FORMATS.into_iter().find(|&(known, _)| known == format).ok_or(Error::NotTimed(format))?;
    let shape = ImageShape { format, width: side, height: side, mip_levels, array_size: 1, samples: 1 };
    SparseImage::new(gpu, shape)?.ok_or(Error::Unsupported("large sparse images of this format"))
}

/// The sampled texture in tilemu, which says what colours the driver should find.
struct Twin {
    device: Device,
    texture: Resource,
}

impl Twin {
    fn new(format: Format) -> tilemu::Result<Self> {
        let device = Device::new();
        Ok(Self { texture: work::filled_texture(&device, work::texture_desc(format))?, device })
    }

    fn colour(&self, access: Access, seed: u32, nth: u32) -> tilemu::Result<[f32; 4]> {
        match access {
            Access::Fetch => Ok(self.device.load(&self.texture, work::load(seed))?.to_f32()),
            _ => self.device.sample(&self.texture, &access.sampler(), access.sample(seed, nth)),
        }
    }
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
    fn new(image: &'g SparseImage<'g>, twin: &Twin, access: Access, rng: &mut Rng) -> Result<Self, Error> {
        let kernel = Kernel::new(image, access as u32, access.blends_mips())?;
        let mut sampling =
            Self { access, kernel, empty_dispatch: Duration::MAX, full_dispatch: Duration::MAX };
        sampling.draw_seeds(rng);
        let kernel = &mut sampling.kernel;
        kernel.dispatch(1)?;
        for lane in 0..Kernel::LANES {
            let (found, expected) =
                (kernel.sum(lane), twin.colour(access, kernel.seeds()[lane], lane as u32)?);
            if !found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= TOLERANCE) {
                return Err(Error::WrongColour { figure: access.figure_name(), found, expected });
            }
        }
        Ok(sampling)
    }

    fn draw_seeds(&mut self, rng: &mut Rng) {
        self.kernel
            .seeds()
            .iter_mut()
            .zip(self.access.seeds(LANES, rng))
            .for_each(|(slot, seed)| *slot = seed);
    }

    fn run_round(&mut self, rng: &mut Rng) -> Result<(), Error> {
        self.draw_seeds(rng);
        self.empty_dispatch = self.empty_dispatch.min(self.kernel.dispatch(0)?);
        self.full_dispatch = self.full_dispatch.min(self.kernel.dispatch(ROUND / LANES)?);
        Ok(())
    }

    /// The time of an empty dispatch is subtracted, which leaves out submitting and waiting.
    fn figure(&self) -> (&'static str, f64) {
        let time = self.full_dispatch.saturating_sub(self.empty_dispatch);
        (self.access.figure_name(), nanoseconds_each(time, ROUND as usize))
    }
}

fn nanoseconds_each(time: Duration, count: usize) -> f64 {
    time.as_secs_f64() * 1e9 / count as f64
}
