//! The same for samples, loads, mip generation and proofs, with every option of each.

use std::cell::Cell;

use fastrand::Rng;
use proptest::{collection::vec, prelude::*};
use serde_json::json;
use tilemu::{trace::RecordedData, *};

use crate::{seeded_runner, tape::Run};

struct Random(Rng);

impl Random {
    fn new(seed: u64) -> Self {
        Self(Rng::with_seed(seed))
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *self.0.choice(choices).unwrap()
    }

    fn one_in(&mut self, odds: u32) -> bool {
        self.0.u32(..odds) == 0
    }

    /// Mostly from 0 to 1, and not short in decimal.
    fn real(&mut self) -> f32 {
        let ordinary = self.0.u32(..1201) as f32 / 997.0 - 0.1;
        if self.one_in(60) {
            self.pick(&[f32::NAN, f32::INFINITY, -f32::INFINITY, -0.0, 1e-40])
        } else {
            ordinary
        }
    }

    fn rarely<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.one_in(5).then(|| make(self))
    }

    fn address(&mut self) -> [AddressMode; 2] {
        use AddressMode::*;
        [(); 2].map(|()| self.pick(&[Wrap, Mirror, Clamp, Border, MirrorOnce]))
    }

    fn sampler(&mut self) -> Sampler {
        let mut sampler = Sampler::anisotropic(self.pick(&[1, 1, 1, 4]));
        [sampler.min_filter, sampler.mag_filter, sampler.mip_filter] =
            [(); 3].map(|()| self.pick(&[Filter::Point, Filter::Linear]));
        let less = Reduction::Comparison(Comparison::Less);
        let rare = self.rarely(|random| random.pick(&[Reduction::Minimum, Reduction::Maximum, less, less]));
        sampler.reduction = rare.unwrap_or(Reduction::Average);
        sampler.address = self.address();
        sampler.border_color = [(); 4].map(|()| self.0.u32(..3) as f32 / 2.0);
        sampler.bias = self.rarely(Self::real).unwrap_or(sampler.bias);
        sampler.min_lod = self.rarely(Self::real).unwrap_or(sampler.min_lod);
        sampler.max_lod = self.rarely(Self::real).unwrap_or(sampler.max_lod);
        sampler
    }

    fn sample<const N: usize>(&mut self, sampler: &Sampler) -> Sample {
        let mut vector = |scale: f32| [(); N].map(|()| self.real() * scale);
        let (position, ddx, ddy) = (vector(1.0), vector(0.02), vector(0.005));
        let channel = self.pick(&[Channel::Red, Channel::Green, Channel::Blue, Channel::Alpha]);
        let level = Sample::level(position, self.real() * 2.0);
        let mut sample =
            self.pick(&[level, Sample::grad(position, ddx, ddy), Sample::gather(position, channel)]);
        sample.slice = self.real() * 6.0;
        sample.offset = if N == 2 { [(); 2].map(|()| self.0.u32(..16) as i32 - 8) } else { [0; 2] };
        sample.lod_clamp = self.one_in(10).then(|| self.real());
        sample.reference = matches!(sampler.reduction, Reduction::Comparison(_)).then(|| self.real());
        sample
    }

    fn map(&mut self, is_cube: bool) -> MapDesc {
        let mut desc = if is_cube { MapDesc::cube(2) } else { MapDesc::new(self.pick(&[2, 4]), 2) };
        desc.layers = self.rarely(|_| 6).unwrap_or(desc.layers);
        desc.address = self.rarely(Self::address).filter(|modes| !modes.contains(&AddressMode::Border));
        desc.read(self.pick(&[MapRead::Point, MapRead::GatherMax, MapRead::Bilinear]))
    }
}

/// A cube or a plain texture, most of whose tiles are mapped and hold noise.
fn scene(run: &mut Run, random: &mut Random, is_cube: bool) -> (Resource, TilePool) {
    let format = random.pick(&[Format::R8G8B8A8_UNORM, Format::R8G8B8A8_TYPELESS, Format::R16_UNORM]);
    let side = if format == Format::R16_UNORM { 512 } else { 256 };
    let desc =
        TextureDesc::new(format, side, side).bind(BindFlags::SHADER_RESOURCE | BindFlags::RENDER_TARGET);
    let desc = match is_cube {
        true => desc.array_size(6).mip_levels(2).misc(MiscFlags::TEXTURECUBE | MiscFlags::GENERATE_MIPS),
        false => desc.mip_levels(4).misc(MiscFlags::GENERATE_MIPS),
    };
    let device = run.device.clone();
    let texture = device.create_texture("texture", desc).unwrap();
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(texture.tiling().total_tiles())).unwrap();
    device.map(&texture, TileRegion::Whole, &pool, 0).unwrap();
    for subresource in 0..desc.mip_levels * desc.array_size {
        if !random.one_in(8) {
            let mut noise = [0; 251];
            random.0.fill(&mut noise);
            run.note(device.update_subresource(&texture, subresource, Data::repeat(&noise)));
        }
    }
    if random.one_in(2) {
        device.unmap(&texture, TileCoord::new(1, 1, 0)).unwrap();
    }
    (texture, pool)
}

/// JSON has no NaN, and a trace takes any float as a string.
fn spelled(values: impl IntoIterator<Item = [f32; 4]>) -> serde_json::Value {
    values.into_iter().map(|value| json!(value.map(|channel| channel.to_string()))).collect()
}

fn expect_feedback<T>(run: &mut Run, result: Result<Vec<Feedback<T>>>, to_floats: fn(T) -> [f32; 4]) {
    let Some(feedback) = run.note(result) else { return };
    let status = json!(feedback.iter().map(|one| one.fully_mapped).collect::<Vec<_>>());
    let values = spelled(feedback.into_iter().map(|one| to_floats(one.value)));
    run.expect_of_data(|| format!(r#""values": {values}, "fully_mapped": {status}"#));
}

fn expect_values<T>(run: &mut Run, result: Result<Vec<T>>, to_floats: fn(T) -> [f32; 4]) {
    let Some(values) = run.note(result) else { return };
    run.expect_of_data(|| format!(r#""values": {}"#, spelled(values.into_iter().map(to_floats))));
}

fn call(run: &mut Run, random: &mut Random, texture: &Resource, is_cube: bool) {
    let (device, sampler, count) = (run.device.clone(), random.sampler(), random.pick(&[0, 1, 1, 1, 3]));
    let mut view = ViewDesc::default();
    view.format = (!random.one_in(3)).then_some(Format::R8G8B8A8_UNORM_SRGB);
    view.first_mip = random.pick(&[0, 0, 0, 1]);
    view.mip_levels = random.rarely(|_| 1);
    let as_cube = is_cube && random.one_in(2);
    if is_cube && !as_cube {
        (view.first_slice, view.array_size) = (random.0.u32(..3), random.rarely(|_| 2));
    }
    if matches!(texture.tiling().desc(), ResourceDesc::Texture(desc) if desc.format != Format::R8G8B8A8_TYPELESS)
    {
        view.format = None;
    }
    let view = texture.view(view);
    let samples: Vec<_> = (0..count)
        .map(|_| if as_cube { random.sample::<3>(&sampler) } else { random.sample::<2>(&sampler) })
        .collect();
    let load = |random: &mut Random| {
        let position = [(); 2].map(|()| random.0.u32(..270) as i32 - 4);
        Load::texel(position, random.0.u32(..2))
            .slice(random.pick(&[0, 0, 1]))
            .sample(random.one_in(9).into())
    };
    let loads: Vec<_> = (0..count).map(|_| load(random)).collect();
    let map = random.map(as_cube);
    match random.0.u32(..40) {
        0..18 => expect_values(run, device.sample_batch(view, &sampler, &samples), |value| value),
        18..24 => {
            expect_feedback(run, device.sample_batch_with_status(view, &sampler, &samples), |value| value)
        }
        24..29 => expect_values(run, device.load_batch(view, &loads), TexelValue::to_f32),
        29..31 => expect_feedback(run, device.load_batch_with_status(view, &loads), TexelValue::to_f32),
        31 if !is_cube => _ = run.note(device.generate_mips(view)),
        31..34 => _ = run.note(device.set_resource_min_lod(texture, random.real())),
        34..37 => {
            let lods = (0..map.width * map.height * map.layers).map(|_| random.0.u32(..7) as f32 / 3.0);
            let map = ResidencyMap::new(map, lods).unwrap();
            if let Some(proof) = run.note(device.prove_residency(view, &sampler, &map)) {
                run.expect(format_args!(r#""safe": {}"#, proof.is_safe()));
            }
        }
        _ => {
            if let Some(finest) = run.note(device.finest_safe_map(view, &sampler, map)) {
                let lods = finest.iter().flat_map(ResidencyMap::lods).map(f32::to_string);
                run.expect(format_args!(r#""lods": {}"#, json!(lods.collect::<Vec<_>>())));
            }
        }
    }
}

#[test]
fn recorded_samples_and_proofs_give_the_same_reports_and_answers() {
    let (seed, tally) = (|| any::<u64>().no_shrink(), Cell::new((0, 0)));
    let outcome = seeded_runner(24).run(&(seed(), vec(seed(), 0..120)), |(opening, seeds)| {
        let mut random = Random::new(opening);
        let builder = Device::builder()
            .tier(random.pick(&[Tier::One, Tier::Two]))
            .api(random.pick(&[Api::D3D11, Api::D3D12]))
            .level(Rule::UndefinedContents, random.pick(&[Level::Warning, Level::Error]));
        let data = random.pick(&[RecordedData::Full, RecordedData::Full, RecordedData::Summary]);
        let (mut run, is_cube) = (Run::new(builder, data), random.one_in(3));
        let (texture, _pool) = scene(&mut run, &mut random, is_cube);
        seeds.into_iter().for_each(|seed| call(&mut run, &mut Random::new(seed), &texture, is_cube));
        run.assert_replays();
        tally.set((tally.get().0 + run.answers, tally.get().1 + run.faults.len()));
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    let (answers, faults) = tally.get();
    assert!(answers > 300 && faults > 100, "{answers} answers and {faults} faults");
}
