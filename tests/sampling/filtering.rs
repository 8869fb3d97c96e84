//! Values, on textures whose texels say where they are.

use tilemu::{
    AddressMode::{self, *},
    Channel, Comparison, Filter, Format, Load, MiscFlags, Reduction, Sample, Sampler, TextureDesc, Tier,
    ViewDesc,
};

use crate::{
    random::Random,
    rig::{Rig, assert_near},
};

fn ruler() -> Rig {
    Rig::ruler(
        Tier::Two,
        TextureDesc::new(Format::R32G32B32A32_FLOAT, 128, 128)
            .full_mip_chain()
            .misc(MiscFlags::RESOURCE_CLAMP),
    )
}

/// The uv of a position in mip 0 of the ruler.
fn at(x: f32, y: f32) -> [f32; 2] {
    [x / 128.0, y / 128.0]
}

#[test]
fn address_modes_name_the_texels_outside() {
    let rig = ruler();
    let columns = |mode: AddressMode| {
        let sampler = Sampler::point().address_uv(mode, Clamp).border_color([-7.0; 4]);
        [-130.5, -2.5, 5.5, 130.5, 260.5].map(|x| rig.value(&sampler, Sample::level(at(x, -9.0), 0.0))[0])
    };
    assert_eq!(columns(Wrap), [125.0, 125.0, 5.0, 2.0, 4.0]);
    assert_eq!(columns(Mirror), [125.0, 2.0, 5.0, 125.0, 4.0]);
    assert_eq!(columns(Clamp), [0.0, 0.0, 5.0, 127.0, 127.0]);
    assert_eq!(columns(Border), [-7.0, -7.0, 5.0, -7.0, -7.0]);
    assert_eq!(columns(MirrorOnce), [127.0, 2.0, 5.0, 127.0, 127.0]);
}

#[test]
fn the_border_blends_in_as_the_format_could_hold_it() {
    let rig = Rig::new(TextureDesc::new(Format::R8G8_UNORM, 256, 128)).filled(&[0, 255]);
    let sampler = Sampler::linear().address(Border).border_color([5.0, -1.0, 0.5, 0.5]);
    assert_eq!(rig.value(&sampler, Sample::level([0.0, 0.5], 0.0)), [0.5, 0.5, 0.0, 1.0]);
}

#[test]
fn bilinear_weights_are_the_same_inside_a_tile_and_across_its_edge() {
    let rig = ruler();
    for x in [10.75, 63.75, 64.25] {
        assert_eq!(rig.value(&Sampler::linear(), Sample::level(at(x, 64.0), 0.0))[..2], [x - 0.5, 63.5]);
    }
}

#[test]
fn offsets_count_in_each_mips_own_texels() {
    let rig = ruler();
    let sampler = Sampler::point().address(Wrap);
    assert_eq!(rig.value(&sampler, Sample::level(at(9.0, 9.0), 1.0).offset(7, -8))[..2], [11.0, 60.0]);
    // A gather keeps the low 6 bits: 33 is -31.
    let gather = |channel| rig.value(&sampler, Sample::gather(at(41.0, 9.0), channel).offset(33, 20));
    assert_eq!(
        (gather(Channel::Red), gather(Channel::Green)),
        ([9.0, 10.0, 10.0, 9.0], [29.0, 29.0, 28.0, 28.0])
    );
}

#[test]
fn bias_and_clamps_choose_the_mips() {
    let (rig, linear) = (ruler(), Sampler::linear());
    let lod = |sampler: Sampler, lod: f32| rig.value(&sampler, Sample::level([0.5, 0.5], lod))[2];
    assert_eq!([-3.0, 1.25, 99.0].map(|asked| lod(linear, asked)), [0.0, 1.25, 7.0]);
    assert_eq!([1.25, 1.5].map(|asked| lod(Sampler::point(), asked)), [1.0, 2.0]);
    assert_eq!(lod(linear.bias(-0.5), 3.0), 2.5);
    assert_eq!(lod(linear.bias(2.0).max_lod(4.0), 3.0), 4.0);
    assert_eq!(lod(linear.min_lod(3.0).max_lod(2.0), 0.0), 3.0);
    assert_eq!(rig.value(&linear.max_lod(1.0), Sample::level([0.5, 0.5], 0.0).lod_clamp(2.5))[2], 2.5);

    let mixed = linear.mag_filter(Filter::Point).mip_filter(Filter::Point);
    assert_eq!([0.0, 0.25].map(|lod| rig.value(&mixed, Sample::level(at(5.75, 0.0), lod))[0]), [5.0, 5.25]);
}

#[test]
fn a_views_lods_count_from_its_first_mip_and_the_resources_clamp_from_mip_0() {
    let rig = ruler();
    let view = rig.texture.view(ViewDesc::default().mips(2..5));
    let sample = |sample| rig.device.sample(view, &Sampler::linear(), sample).unwrap()[2];
    let level = |lod| sample(Sample::level([0.5, 0.5], lod));
    let load = |mip| rig.device.load(view, Load::texel([0, 0], mip)).unwrap().to_f32()[2];
    assert_eq!([level(0.0), level(0.5), level(9.0), load(1), load(3)], [2.0, 2.5, 4.0, 3.0, 0.0]);
    assert_eq!(sample(Sample::grad([0.5, 0.5], [2.0 / 32.0, 0.0], [0.0, 0.0])), 3.0);

    rig.device.set_resource_min_lod(&rig.texture, 3.5).unwrap();
    assert_eq!(
        [level(0.0), load(0), load(1), sample(Sample::gather([0.5, 0.5], Channel::Blue))],
        [3.5, 0.0, 3.0, 0.0]
    );
    rig.device.set_resource_min_lod(&rig.texture, 4.5).unwrap();
    assert_eq!(level(9.0), 0.0);
}

#[test]
fn slices_round_to_even_and_clamp_to_the_view() {
    let rig = Rig::ruler(Tier::One, TextureDesc::new(Format::R32G32B32A32_FLOAT, 64, 64).array_size(6));
    let view = rig.texture.view(ViewDesc::default().slices(1..=4));
    let samples =
        [-3.0, 0.5, 0.6, 1.5, 2.5, 1e30, f32::NAN].map(|slice| Sample::level([0.5, 0.5], 0.0).slice(slice));
    let values = rig.device.sample_batch(view, &Sampler::linear(), &samples).unwrap();
    assert_eq!(values.iter().map(|value| value[3]).collect::<Vec<_>>(), [1.0, 1.0, 2.0, 3.0, 3.0, 4.0, 1.0]);
}

#[test]
fn gradients_give_the_lod_of_their_ellipse() {
    let rig = ruler();
    let lod = |ratio, ddx: [f32; 2], ddy: [f32; 2]| {
        rig.value(
            &Sampler::anisotropic(ratio),
            Sample::grad([0.5, 0.5], at(ddx[0], ddx[1]), at(ddy[0], ddy[1])),
        )[2]
    };
    let lods = [
        lod(1, [0.0, 8.0], [2.0, 0.0]),
        // Parallel gradients skip the ellipse, which would be longer by the square root of 2.
        lod(1, [4.0, 0.0], [4.0, 0.0]),
        lod(16, [0.0, 8.0], [2.0, 0.0]),
        lod(2, [0.0, 8.0], [2.0, 0.0]),
    ];
    assert_near(lods, [3.0, 2.0, 1.0, 2.0], 1e-4, "LODs");
}

#[test]
fn an_anisotropic_filter_blurs_along_its_major_axis_alone() {
    let rig = Rig::new(TextureDesc::new(Format::R8_UNORM, 256, 256))
        .painted(|_, x, _| [if x == 100 { 255 } else { 0 }]);
    let (uv, texel) = ([100.5 / 256.0, 0.5], 1.0 / 256.0);
    let red = |ddx, ddy| rig.value(&Sampler::anisotropic(16), Sample::grad(uv, ddx, ddy))[0];
    assert_near(
        [red([9.0 * texel, 0.0], [0.0, texel]), red([texel, 0.0], [0.0, 9.0 * texel])],
        [1.0 / 9.0, 1.0],
        1e-5,
        "red",
    );
}

#[test]
fn extremes_and_comparisons_take_the_texels_that_have_weight() {
    let rig = ruler();
    let reduce =
        |reduction, x| rig.value(&Sampler::linear().reduction(reduction), Sample::level(at(x, 9.0), 0.0));
    assert_eq!(reduce(Reduction::Minimum, 5.75), [5.0, 8.0, 0.0, 0.0]);
    assert_eq!(reduce(Reduction::Maximum, 5.75), [6.0, 9.0, 0.0, 0.0]);
    assert_eq!(reduce(Reduction::Maximum, 5.5), [5.0, 9.0, 0.0, 0.0]);

    let depths =
        Rig::new(TextureDesc::new(Format::R32_FLOAT, 128, 128)).painted(|_, x, _| (x as f32).to_le_bytes());
    let compare = |comparison, sample: Sample| {
        depths.value(&Sampler::linear().reduction(Reduction::Comparison(comparison)), sample.compare(5.0))
    };
    let shares = (1..=8)
        .map(|number| compare(Comparison::try_from(number).unwrap(), Sample::level(at(5.75, 9.0), 0.0))[0]);
    assert_eq!(shares.collect::<Vec<_>>(), [0.0, 0.25, 0.75, 1.0, 0.0, 0.25, 0.75, 1.0]);
    assert_eq!(compare(Comparison::Less, Sample::gather(at(5.75, 9.0), Channel::Red)), [0.0, 1.0, 1.0, 0.0]);
}

#[test]
fn nan_is_zero_and_huge_coordinates_repeat_or_saturate() {
    let rig = ruler();
    let column = |mode, u| rig.value(&Sampler::point().address(mode), Sample::level([u, 0.5], 0.0))[0];
    let wild = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, 1_048_576.0 + 0.25];
    assert_eq!(wild.map(|u| column(Wrap, u)), [0.0, 0.0, 0.0, 0.0, 32.0]);
    assert_eq!(wild.map(|u| column(Mirror, u)), [0.0, 0.0, 0.0, 0.0, 32.0]);
    assert_eq!(wild.map(|u| column(Clamp, u)), [0.0, 127.0, 0.0, 127.0, 127.0]);
    assert_eq!(wild.map(|u| column(MirrorOnce, u)), [0.0, 127.0, 127.0, 127.0, 127.0]);
    let mip = |sample| rig.value(&Sampler::linear(), sample)[2];
    assert_eq!(wild.map(|lod| mip(Sample::level([0.5, 0.5], lod))), [0.0, 7.0, 0.0, 7.0, 7.0]);
    assert_eq!(
        wild.map(|du| mip(Sample::grad([0.5, 0.5], [du, 0.0], [0.0, 0.0]))),
        [0.0, 7.0, 7.0, 7.0, 7.0]
    );
}

#[test]
fn any_numbers_at_all_give_a_texel_of_the_texture() {
    let rig =
        Rig::new(TextureDesc::new(Format::R8G8B8A8_UNORM, 256, 256).mip_levels(2).cube()).filled(&[255; 4]);
    let numbers = [
        f32::NAN,
        f32::INFINITY,
        f32::NEG_INFINITY,
        f32::MAX,
        f32::MIN,
        1e-45,
        -0.0,
        0.0,
        1.0,
        -1.0,
        0.3,
        -1e-9,
        7.9,
        3e9,
    ];
    let mut random = Random::new(1);
    for _ in 0..4000 {
        let [u, v, w, a, b, c, d, lod, slice] = std::array::from_fn(|_| random.pick(&numbers));
        let sampler = Sampler::anisotropic(random.pick(&[1, 16]))
            .filter(random.filter())
            .address_uv(random.address(), random.address());
        let sample = random.pick(&[
            Sample::level([u, v], lod).offset(-8, 7),
            Sample::level([u, v, w], lod),
            Sample::grad([u, v], [a, b], [c, d]),
            Sample::grad([u, v, w], [a, b, lod], [c, d, lod]),
            Sample::gather([u, v], Channel::Red).offset(i32::MAX, i32::MIN),
            Sample::gather([u, v, w], Channel::Alpha),
        ]);
        assert_near(rig.value(&sampler, sample.slice(slice)), [1.0; 4], 1e-5, sample);
    }
}

#[test]
fn batches_from_many_threads_agree_with_single_samples() {
    let (rig, sampler) = (ruler(), Sampler::anisotropic(4).address(Mirror));
    std::thread::scope(|scope| {
        for seed in 0..4 {
            let rig = &rig;
            scope.spawn(move || {
                let mut random = Random::new(seed);
                let samples: Vec<_> = (0..500).map(|_| random.sample(128.0)).collect();
                let singly: Vec<_> = samples.iter().map(|&sample| rig.value(&sampler, sample)).collect();
                assert_eq!(rig.device.sample_batch(&rig.texture, &sampler, &samples).unwrap(), singly);
            });
        }
    });
}

#[test]
fn byte_formats_filter_as_floats_of_the_same_values_do() {
    let code = |mip: u32, x: u32, y: u32| [x * 7 + mip, y * 13, x ^ y, 200 - mip].map(|value| value as u8);
    let desc = |format| TextureDesc::new(format, 256, 256).full_mip_chain();
    let floats = Rig::new(desc(Format::R32G32B32A32_FLOAT))
        .painted(|mip, x, y| code(mip, x, y).map(|code| (f32::from(code) / 255.0).to_le_bytes()).concat());
    let rgba = Rig::new(desc(Format::R8G8B8A8_UNORM)).painted(code);
    let bgra = Rig::new(desc(Format::B8G8R8A8_UNORM))
        .painted(|mip, x, y| [2, 1, 0, 3].map(|nth| code(mip, x, y)[nth]));
    let mut random = Random::new(7);
    for _ in 0..30 {
        let sampler = random.sampler().border_color([0.1, 0.2, 0.3, 0.4]);
        let samples: Vec<_> = (0..100).map(|_| random.sample(256.0)).collect();
        let [expected, rgba, bgra] = [&floats, &rgba, &bgra]
            .map(|rig| rig.device.sample_batch(&rig.texture, &sampler, &samples).unwrap());
        for (nth, sample) in samples.iter().enumerate() {
            assert_near(rgba[nth], expected[nth], 1e-5, (sampler, sample));
            assert_near(bgra[nth], expected[nth], 1e-5, (sampler, sample));
        }
    }
}

/// Specification 7.18.16.3.
#[test]
fn any_filter_of_one_colour_gives_that_colour() {
    let color = [0.1, -7.3, f32::MAX, 1e-30];
    let desc = TextureDesc::new(Format::R32G32B32A32_FLOAT, 128, 128).full_mip_chain();
    let rig = Rig::new(desc).filled(&color.map(f32::to_le_bytes).concat());
    let (sampler, mut random) = (Sampler::anisotropic(16), Random::new(10));
    for _ in 0..300 {
        let (uv, lod) = ([random.between(0.0, 1.0), random.between(0.0, 1.0)], random.between(0.0, 4.0));
        assert_eq!(rig.value(&sampler, random.at_lod(&sampler, uv, lod, [128.0; 2])), color);
    }
}
