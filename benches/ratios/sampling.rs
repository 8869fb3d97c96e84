//! Samples against lavapipe's, which the probe takes from the same textures at the same kind of places.

use std::{cell::RefCell, hint::black_box, time::Duration};

use fastrand::Rng;
use tilemu::{Device, Format, Resource, Result, Sample, Sampler, TextureDesc};

use crate::{
    lavapipe::Lavapipe,
    table::{at_most, figure, header, row},
    timing::fastest,
    work::{self, Access, ROUND},
};

/// RGBA8 is first, since the others are compared with it.
const FORMATS: [(&str, Format); 7] = [
    ("RGBA8", Format::R8G8B8A8_UNORM),
    ("RGBA8 sRGB", Format::R8G8B8A8_UNORM_SRGB),
    ("R32F", Format::R32_FLOAT),
    ("RGBA16F", Format::R16G16B16A16_FLOAT),
    ("BC1", Format::BC1_UNORM),
    ("BC5", Format::BC5_UNORM),
    ("BC7", Format::BC7_UNORM),
];
/// The time for one figure.
const BUDGET: Duration = Duration::from_millis(500);
/// The calls of `sample` in one round.
const SINGLE_CALLS: u32 = 2048;

pub fn run() -> Result<()> {
    let measured = FORMATS.iter().map(|&(name, format)| Measured::new(name, format));
    let measured = measured.collect::<Result<Vec<_>>>()?;
    let rgba8 = &measured[0];

    header(&[
        "Trilinear, random places",
        "tilemu, ns",
        "lavapipe, ns",
        "Ratio (at most 1)",
        "One `sample` call over lavapipe's (at most 4)",
    ]);
    for format in &measured {
        let [ours, theirs, ratio] = format.against_lavapipe(Access::Trilinear, format.random, 1.0);
        let [.., single_call] = format.against_lavapipe(Access::Trilinear, format.single_call, 4.0);
        row(&[format.name, &ours, &theirs, &ratio, &single_call]);
    }

    header(&[
        "Trilinear, neighbouring places",
        "tilemu, ns",
        "lavapipe, ns",
        "Ratio (at most 1.5)",
        "Over our RGBA8 (BC5 and BC7: at most 2)",
    ]);
    for format in &measured {
        let [ours, theirs, ratio] = format.against_lavapipe(Access::Neighbouring, format.neighbouring, 1.5);
        let target = if matches!(format.name, "BC5" | "BC7") { 2.0 } else { f64::INFINITY };
        row(&[
            format.name,
            &ours,
            &theirs,
            &ratio,
            &at_most(target, format.neighbouring / rgba8.neighbouring),
        ]);
    }

    header(&["RGBA8, random places", "tilemu, ns", "lavapipe, ns", "Ratio (at most 1)"]);
    let bench = Bench::new(FORMATS[0].1)?;
    for (name, access, time) in [
        ("Load", Access::Fetch, bench.loads()),
        ("Bilinear", Access::Bilinear, bench.batches(Access::Bilinear)),
    ] {
        let [ours, theirs, ratio] = rgba8.against_lavapipe(access, time, 1.0);
        row(&[name, &ours, &theirs, &ratio]);
    }
    let failed = measured.iter().find(|format| format.lavapipe.is_missing());
    failed.unwrap_or(rgba8).lavapipe.print_note();
    bench.device.ensure_clean()
}

/// One format's nanoseconds for a trilinear sample.
struct Measured {
    name: &'static str,
    random: f64,
    neighbouring: f64,
    single_call: f64,
    lavapipe: Lavapipe,
}

impl Measured {
    fn new(name: &'static str, format: Format) -> Result<Self> {
        let bench = Bench::new(format)?;
        let (random, neighbouring) = (bench.batches(Access::Trilinear), bench.batches(Access::Neighbouring));
        let single_call = bench.single_calls();
        bench.device.ensure_clean()?;
        Ok(Self { name, random, neighbouring, single_call, lavapipe: Lavapipe::measure(format) })
    }

    /// The cells for our time, lavapipe's and their ratio.
    fn against_lavapipe(&self, access: Access, ours: f64, target: f64) -> [String; 3] {
        let theirs = self.lavapipe.nanoseconds(access.figure_name());
        [figure(ours), figure(theirs), at_most(target, theirs.map(|theirs| ours / theirs))]
    }
}

/// A resident texture. Each method gives the nanoseconds for one read of it.
struct Bench {
    device: Device,
    texture: Resource,
}

impl Bench {
    fn new(format: Format) -> Result<Self> {
        let device = Device::new();
        Ok(Self { texture: work::filled_texture(&device, work::texture_desc(format))?, device })
    }

    fn batches(&self, access: Access) -> f64 {
        let sampler = access.sampler();
        time_each(
            access,
            ROUND,
            |seed, nth| access.sample(seed, nth),
            |samples| {
                black_box(self.device.sample_batch(&self.texture, &sampler, samples).unwrap());
            },
        )
    }

    fn single_calls(&self) -> f64 {
        let (access, sampler) = (Access::Trilinear, Access::Trilinear.sampler());
        time_each(
            access,
            SINGLE_CALLS,
            |seed, nth| access.sample(seed, nth),
            |samples| {
                for &sample in samples {
                    black_box(self.device.sample(&self.texture, &sampler, sample).unwrap());
                }
            },
        )
    }

    fn loads(&self) -> f64 {
        time_each(
            Access::Fetch,
            ROUND,
            |seed, _| work::load(seed),
            |loads| {
                black_box(self.device.load_batch(&self.texture, loads).unwrap());
            },
        )
    }
}

/// Each round reads `count` new places, which are drawn in a job of their own.
fn time_each<Q>(access: Access, count: u32, place: impl Fn(u32, u32) -> Q, read: impl Fn(&[Q])) -> f64 {
    let (places, mut rng) = (RefCell::new(Vec::new()), Rng::with_seed(7));
    let mut draw = || {
        let mut places = places.borrow_mut();
        places.clear();
        places.extend(access.seeds(count, &mut rng).zip(0..).map(|(seed, nth)| place(seed, nth)));
    };
    let [_, time] = fastest(BUDGET, [&mut draw, &mut || read(&places.borrow())]);
    time / f64::from(count)
}

/// Ground seen at a grazing angle on one face of a cube, against the 16 trilinear probes of each pixel.
pub fn anisotropy() -> Result<()> {
    const SIDE: u32 = 4096;
    const SCREEN_SIDE: u32 = 64;
    // A face spans 2, and a pixel covers 1.4 by 22 texels of it, turned against the face's axes.
    let across = [1.25, 0.625, 0.0].map(|texels: f32| 2.0 * texels / SIDE as f32);
    let down = [-16.0 * across[1], 16.0 * across[0], 0.0];
    let direction = |x: f32, y: f32| -> [f32; 3] {
        std::array::from_fn(|axis| [0.1, -0.4, 1.0][axis] + x * across[axis] + y * down[axis])
    };
    let pixels = (0..SCREEN_SIDE.pow(2)).map(|nth| ((nth % SCREEN_SIDE) as f32, (nth / SCREEN_SIDE) as f32));
    let samples: Vec<_> = pixels.clone().map(|(x, y)| Sample::grad(direction(x, y), across, down)).collect();
    let probes_of = |(x, y): (f32, f32)| {
        (0..16u8).map(move |nth| Sample::level(direction(x, y + (f32::from(nth) - 7.5) / 16.0), 0.48))
    };
    let probes: Vec<_> = pixels.flat_map(probes_of).collect();

    header(&[
        "16x anisotropic on a cube",
        "A sample, ns",
        "Its 16 trilinear probes, ns",
        "Ratio (at most 1.2)",
    ]);
    for (name, format) in [("BC1", Format::BC1_UNORM), ("BC7", Format::BC7_UNORM)] {
        let device = Device::new();
        let cube = work::filled_texture(&device, TextureDesc::new(format, SIDE, SIDE).mip_levels(4).cube())?;
        let take = |sampler, samples| drop(black_box(device.sample_batch(&cube, &sampler, samples).unwrap()));
        let [anisotropic, trilinear] = fastest(
            2 * BUDGET,
            [&mut || take(Sampler::anisotropic(16), &samples), &mut || take(Sampler::linear(), &probes)],
        )
        .map(|time| time / samples.len() as f64);
        row(&[name, &figure(anisotropic), &figure(trilinear), &at_most(1.2, anisotropic / trilinear)]);
        device.ensure_clean()?;
    }
    Ok(())
}
