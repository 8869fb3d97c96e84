//! The kernel against the scalar sampler: the same bits, status, tiles and faults, on each back end.
//!
//! Only an optimised build has vector code, so run these with `--release` after a change to a stage.

#[cfg(test)]
use fastrand::Rng;

use super::{Cpu, Group, bc7, decode::Decoder};
use crate::{
    AddressMode, Area, BufferDesc, Channel, Comparison, Device, Filter, Format, Load, PoolDesc, Profile,
    Reduction, Resource, Sample, SampleKind, Sampler, TexelValue, TextureDesc, Tier, TileRegion, ViewDesc,
    layout::Piece,
    sampling::{
        codec::Codec,
        entries::{Entries, EntryList, Results, Wanted},
        filter::Reader,
        pinned::TileSource,
        plan::SamplerPlan,
        taps::Taps,
        touched::TouchedTiles,
        view::Surface,
    },
    types::Data,
};

fn codecs() -> impl Iterator<Item = Codec> {
    Format::all().filter(|format| format.element_bytes().is_some()).filter_map(Codec::of)
}

fn bits_of(value: TexelValue) -> [u32; 4] {
    match value {
        TexelValue::Float(value) => value.map(f32::to_bits),
        TexelValue::Uint(value) => value,
        TexelValue::Sint(value) => value.map(i32::cast_unsigned),
    }
}

/// All that a batch comes to.
#[derive(Debug, PartialEq)]
struct Outcome {
    /// Each entry's value and status.
    results: Vec<([u32; 4], bool)>,
    reads: Vec<(u32, Piece)>,
    possible: Vec<u32>,
}

impl Outcome {
    fn new(entries: &Entries<'_>, results: Results, tiles: &TouchedTiles) -> Self {
        let values = results.colors.into_iter().map(TexelValue::Float).chain(results.texels).map(bits_of);
        let tiling = entries.surface().tiling;
        Self {
            results: values.zip(results.fully_mapped.unwrap()).collect(),
            reads: tiles.reads(tiling).into_vec(),
            possible: tiles.only_possible(tiling),
        }
    }

    fn of_scalar(entries: &Entries<'_>, source: &TileSource<'_>) -> Self {
        let (mut tiles, mut taps, surface) = (TouchedTiles::default(), Taps::default(), entries.surface());
        let mut results = entries.room_for_results(Wanted::ValuesAndStatus).unwrap();
        for index in 0..entries.len() {
            entries.find_taps(index, &mut taps).unwrap();
            tiles.note_taps(&taps);
            tiles.settle(source, true);
            tiles.judge_taps(source, surface, entries.codec.bytes as u32, &taps.taps);
            let mut reader = Reader::new(&entries.codec, surface.tiling.element.tile_pitch(), &tiles);
            match &entries.list {
                EntryList::Samples(plan, samples) => {
                    results.colors.push(reader.sample(&taps.taps, &plan.sampler, &samples[index]))
                }
                EntryList::Loads(..) => results.texels.push(reader.load(&taps.taps)),
            }
            results.fully_mapped.as_mut().unwrap().push(reader.fully_mapped(&taps.taps));
        }
        Self::new(entries, results, &tiles)
    }

    fn of_kernel<const N: usize>(cpu: Cpu, entries: &Entries<'_>, source: &TileSource<'_>) -> Self {
        let (mut group, mut tiles) =
            (Group::<N>::new(cpu, entries.codec, entries.len()), TouchedTiles::default());
        let mut results = entries.room_for_results(Wanted::ValuesAndStatus).unwrap();
        for first in (0..entries.len()).step_by(N) {
            group.locate(entries, first, &mut tiles).unwrap();
            if !tiles.is_settled() {
                group.consult(entries, source, true, &mut tiles);
            }
            group.read(entries, &tiles, &mut results);
        }
        Self::new(entries, results, &tiles)
    }
}

fn assert_twins(device: &Device, resource: &Resource, entries: &Entries<'_>) {
    let state = device.state();
    let source = TileSource::new(&state.gpu, &state.gpu[resource.id()]);
    let expected = Outcome::of_scalar(entries, &source);
    assert_eq!(expected.results.len(), entries.len());
    let entry = |index: usize| match &entries.list {
        EntryList::Samples(plan, samples) => format!("{:?} under {:?}", samples[index], plan.sampler),
        EntryList::Loads(_, loads) => format!("{:?}", loads[index]),
    };
    let wide = Cpu::all().map(|cpu| Outcome::of_kernel::<64>(cpu, entries, &source));
    for found in wide.chain([Outcome::of_kernel::<1>(Cpu::default(), entries, &source)]) {
        for (index, (found, expected)) in found.results.iter().zip(&expected.results).enumerate() {
            assert_eq!(found, expected, "{} of {:?}", entry(index), resource.tiling().desc());
        }
        assert_eq!(found, expected, "from {} of {:?}", entry(0), resource.tiling().desc());
    }
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    *rng.choice(choices).unwrap()
}

/// Mostly noise. Some mips are one colour, unspecified or partly written, and some tiles are NULL.
fn texture(device: &Device, desc: TextureDesc, rng: &mut Rng) -> Resource {
    let texture = device.create_texture("texture", desc).unwrap();
    let tiling = texture.tiling();
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(tiling.total_tiles())).unwrap();
    device.map(&texture, TileRegion::Whole, &pool, 0).unwrap();
    let (element, mut noise) = (tiling.element.bytes() as usize, [0; 1021 * 16]);
    rng.fill(&mut noise);
    for subresource in 0..tiling.subresource_count() {
        let mip = &tiling.mips[(subresource % tiling.mip_levels()) as usize];
        let left_half = Area::from_box(subresource, 0..mip.width / 8 * 4, 0..mip.height / 4 * 4, 0..1);
        let (area, data) = match rng.u8(..12) {
            0 => (subresource.into(), Data::repeat(&noise[..element])),
            1 => (subresource.into(), Data::unspecified()),
            2 => (left_half, Data::repeat(&noise[..1021 * element])),
            _ => (subresource.into(), Data::repeat(&noise[..1021 * element])),
        };
        device.update_subresource(&texture, area, data).unwrap();
    }
    for tile in (0..tiling.total_tiles() - tiling.packed_tiles()).filter(|_| rng.u8(..8) == 0) {
        device.unmap(&texture, tiling.tile_coord(tile).unwrap()).unwrap();
    }
    texture
}

fn sampler(rng: &mut Rng, format: Format) -> Sampler {
    let filters = [Filter::Point, Filter::Linear, Filter::Linear];
    let [u, v] = [(); 2].map(|()| AddressMode::try_from(rng.u32(1..=5)).unwrap());
    let reduction = match rng.u8(..8) {
        0 => Reduction::Minimum,
        1 => Reduction::Maximum,
        2..5 if matches!(format, Format::R32_FLOAT | Format::R16_UNORM) => {
            Reduction::Comparison(Comparison::try_from(rng.u32(1..=8)).unwrap())
        }
        _ => Reduction::Average,
    };
    Sampler::anisotropic(pick(rng, &[1, 1, 1, 4, 16]))
        .min_filter(pick(rng, &filters))
        .mag_filter(pick(rng, &filters))
        .mip_filter(pick(rng, &filters))
        .reduction(reduction)
        .address_uv(u, v)
        .bias(pick(rng, &[0.0, 0.0, -0.75, 0.25]))
        .min_lod(pick(rng, &[f32::MIN, f32::MIN, 0.5]))
        .max_lod(pick(rng, &[f32::MAX, f32::MAX, 1.0, 2.3]))
}

/// Often on or near a multiple of `step`, and now and then not finite.
fn number(rng: &mut Rng, low: f32, high: f32, step: f32, near: f32) -> f32 {
    let value = low + (high - low) * rng.f32();
    match rng.u8(..64) {
        0 => pick(rng, &[f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 1e30, -0.0, 1e-30]),
        1..32 => {
            (value / step).round() * step
                + near * (f32::from(rng.i8(-2..=2)) + f32::from(rng.i8(-4..=4)) / 400.0)
        }
        _ => value,
    }
}

fn sample(rng: &mut Rng, plan: &SamplerPlan<'_>, codec: &Codec) -> Sample {
    let (size, is_cube) = (plan.surface.size(0)[0] as f32, plan.surface.cubes().is_ok() && rng.u8(..8) > 0);
    let [low, high] = if is_cube { [-1.0, 1.0] } else { pick(rng, &[[0.0, 1.0], [0.0, 1.0], [-2.0, 2.0]]) };
    let mut position = [(); 3].map(|()| number(rng, low, high, 0.25, 0.5 / size));
    position[rng.usize(..3)] = pick(rng, &[-1.0, 1.0]);
    let uv = [(); 2].map(|()| number(rng, low, high, 0.25, 0.5 / size));
    let last_mip = pick(rng, &[2.0, plan.surface.last_mip() as f32 + 1.0]);
    let lod = number(rng, -1.0, last_mip, 0.5, 1.0 / 256.0);
    let [ddx, ddy] =
        [12.0, 1.0].map(|texels| [(); 3].map(|()| (rng.f32() - 0.5) * texels * lod.exp2() / size));
    let channel = pick(rng, &[Channel::Red, Channel::Green, Channel::Blue, Channel::Alpha]);
    let sample = match (if codec.format.can_filter() { rng.u8(..6) } else { 0 }, is_cube) {
        (0, true) => Sample::gather(position, channel),
        (0, false) => Sample::gather(uv, channel).offset(rng.i32(-1..2) * 20, 0),
        (1 | 2, true) => Sample::grad(position, ddx, ddy),
        (1 | 2, false) => Sample::grad(uv, [ddx[0], ddx[1]], [ddy[0], ddy[1]]),
        (_, true) => Sample::level(position, lod),
        (3, false) => Sample::level(uv, lod).offset(rng.i32(-8..8), rng.i32(-8..8)),
        (_, false) => Sample::level(uv, lod),
    };
    Sample {
        slice: number(rng, -1.0, 3.0, 0.5, 0.0),
        lod_clamp: (rng.u8(..8) == 0).then(|| number(rng, -1.0, last_mip, 1.0, 0.0)),
        reference: plan.sampler.compares().then(|| number(rng, -0.5, 1.5, 1.0, 0.0)),
        ..sample
    }
}

/// What one instruction gives the pixels of a screen: one kind of sample, at places side by side, with the same
/// gradients in each quad.
fn neighbours(rng: &mut Rng, first: Sample, texel: f32, length: usize) -> Vec<Sample> {
    let (step, growth) = (pick(rng, &[0.01, 0.3, 1.4]) * texel, pick(rng, &[1.0, 1.05]));
    let nth_sample = |nth: usize| {
        let mut sample = first;
        sample.position[0] += step * (nth % 16) as f32;
        sample.position[1] += step * (nth / 16) as f32;
        if let SampleKind::Grad([ddx, _]) = &mut sample.kind {
            ddx[1] *= f32::powi(growth, nth as i32 / 4);
            sample.bias = f32::from(nth % 11 == 10);
        }
        sample
    };
    (0..length).map(nth_sample).collect()
}

/// Batches of these lengths, on a random texture of a format.
fn compare_on(codec: Codec, lengths: &[usize], rng: &mut Rng) {
    let profile =
        [Profile::Compact, Profile::Nvidia, Profile::Late, Profile::Lavapipe][rng.usize(..4)].clone();
    let device = Device::builder().tier(pick(rng, &[Tier::One, Tier::Two])).profile(profile).build();
    let shape =
        crate::Tiling::new(TextureDesc::new(codec.format, 256, 256), &Profile::Compact).unwrap().tile_shape();
    let of_tiles = |across, down| TextureDesc::new(codec.format, across * shape.width, down * shape.height);
    let desc = match rng.u8(..4) {
        0 => of_tiles(2, 2).mip_levels(2).array_size(2),
        1 => TextureDesc::new(codec.format, 2 * shape.width, 2 * shape.width).mip_levels(2).cube(),
        2 => TextureDesc::new(codec.format, 2 * shape.width + 20, shape.height + 12).full_mip_chain(),
        _ => of_tiles(4, 2).full_mip_chain(),
    };
    let texture = texture(&device, desc, rng);
    for &length in lengths {
        let view = ViewDesc::default().mips(pick(rng, &[0, 0, 0, 1])..);
        let surface =
            Surface::new(texture.tiling(), &view, pick(rng, &[0.0, 0.0, 0.0, 0.0, 0.6, 1.2])).unwrap();
        let plan = SamplerPlan::new(surface.clone(), &sampler(rng, codec.format), Tier::Two).unwrap();
        let samples: Vec<_> = (0..length).map(|_| sample(rng, &plan, &codec)).collect();
        let texel = 1.0 / surface.size(0)[0] as f32;
        let screens = samples.iter().take(length / 60).map(|&first| neighbours(rng, first, texel, length));
        for samples in screens.chain([samples.clone()]) {
            let list = EntryList::Samples(plan.clone(), &samples);
            assert_twins(&device, &texture, &Entries { list, codec });
        }

        let load = |_| {
            let mip = rng.u32(..=surface.last_mip());
            Load::texel(surface.size(mip).map(|size| rng.i32(-1..=size)), mip).slice(rng.u32(..5) / 4)
        };
        let loads: Vec<_> = (0..length).map(load).collect();
        assert_twins(&device, &texture, &Entries { list: EntryList::Loads(surface, &loads), codec });
    }
}

/// Short batches touch few tiles, so that one tile too many or too few shows.
const LENGTHS: [usize; 24] = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 7, 9, 63, 64, 137];

#[test]
fn it_matches_the_scalar_sampler_in_every_format() {
    let mut rng = Rng::with_seed(1);
    assert!(codecs().count() > 60);
    codecs().for_each(|codec| compare_on(codec, &LENGTHS, &mut rng));
}

#[test]
fn it_matches_the_scalar_sampler_on_every_shape_and_edge() {
    let mut rng = Rng::with_seed(2);
    for format in [Format::R32_FLOAT, Format::R16_UNORM, Format::BC7_UNORM, Format::R8G8B8A8_UNORM].repeat(10)
    {
        compare_on(Codec::of(format).unwrap(), &[&LENGTHS[..], &[1; 150]].concat(), &mut rng);
    }
}

/// Decodes 64 elements on each back end.
fn assert_decodes(codec: Codec, mut element: impl FnMut() -> u128, rng: &mut Rng) {
    let elements: [u128; 64] = std::array::from_fn(|_| element() & u128::MAX >> (128 - 8 * codec.bytes));
    let in_block = [(); 64].map(|()| rng.u32(..16));
    let expected = (0..64).map(|lane| bits_of(codec.decode(elements[lane], in_block[lane] as u8)));
    for cpu in Cpu::all() {
        let mut words = [0, 32, 64, 96].map(|shift| elements.map(|element| (element >> shift) as u32));
        if codec.format.family() == Format::BC7_TYPELESS {
            words[0] = std::array::from_fn(|lane| bc7::decode(elements[lane])[in_block[lane] as usize]);
        }
        let mut planes = codec.zero_bits().map(|component| [component; 64]);
        let decoder = Decoder::new(codec, 1);
        cpu.run::<64, _>(
            #[inline(always)]
            || decoder.decode(64, &mut words, &in_block, &mut planes),
        );
        for (lane, expected) in expected.clone().enumerate() {
            let found = [0, 1, 2, 3].map(|channel| planes[channel][lane].to_bits());
            assert_eq!(found, expected, "{:?} {:#x} at {}", codec.format, elements[lane], in_block[lane]);
        }
    }
}

#[test]
fn it_decodes_as_the_scalar_sampler_does() {
    let (mut rng, mut bits) = (Rng::with_seed(3), Rng::with_seed(4));
    // Both samplers decode BC6H with the same function.
    for codec in codecs().filter(|codec| codec.format.family() != Format::BC6H_TYPELESS) {
        // Every 16-bit code, and every pair of a BC3 or BC4 block's ends.
        let is_exhaustive = [
            Format::R16_FLOAT,
            Format::R16_SNORM,
            Format::BC3_UNORM,
            Format::BC4_SNORM,
            Format::BC4_UNORM,
            Format::R8G8B8A8_UNORM,
        ]
        .contains(&codec.format);
        let (mut codes, rounds) = (0.., if codec.compression().is_some() { 100 } else { 10 });
        let mut element = || match (is_exhaustive, codec.format.family()) {
            (true, _) => bits.u128(..) << 16 | codes.next().unwrap(),
            (_, Format::BC7_TYPELESS) => (bits.u128(..) | 1) << bits.u8(..=8),
            _ => bits.u128(..),
        };
        (0..if is_exhaustive { 1024 } else { rounds })
            .for_each(|_| assert_decodes(codec, &mut element, &mut rng));
    }
}

#[test]
fn it_matches_the_scalar_sampler_on_a_buffer() {
    let (device, codec) = (Device::new(), Codec::of(Format::R8G8B8A8_UNORM).unwrap());
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(1)).unwrap();
    let buffer = device.create_buffer("buffer", BufferDesc::tiles(1)).unwrap();
    device.map(&buffer, TileRegion::Whole, &pool, 0).unwrap();
    device.update_tiles(&buffer, TileRegion::Whole, Data::repeat(&[1, 2, 3, 4, 5, 6, 7, 8])).unwrap();
    let surface = Surface::new(buffer.tiling(), &ViewDesc::default(), 0.0).unwrap();
    let loads = [-1, 0, 1, 16383, 16384].map(Load::element);
    assert_twins(&device, &buffer, &Entries { list: EntryList::Loads(surface, &loads), codec });
}
