//! Every format that a shader can read, against values worked out from the formats' definitions.

use std::collections::BTreeSet;

use tilemu::{
    BindFlags, BufferDesc, Channel, Comparison, Format, Format::*, Load, Reduction, Sample, Sampler,
    TexelValue, TextureDesc, Tier, ViewDesc,
};

use crate::rig::{Rig, assert_near};

/// Packs `(value, bits)` from the lowest bit.
fn pack(fields: &[(u128, u32)]) -> u128 {
    fields.iter().rev().fold(0, |packed, &(value, bits)| packed << bits | value)
}

fn linear(code: u8) -> f32 {
    let value = f32::from(code) / 255.0;
    if code <= 10 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}

fn keep<T: Copy + From<bool>>(components: usize, value: [T; 4]) -> [T; 4] {
    std::array::from_fn(|nth| if nth < components { value[nth] } else { (nth == 3).into() })
}

/// An element, and what each of its texels reads as.
fn cases() -> Vec<(Format, u128, TexelValue)> {
    use TexelValue::{Float, Sint, Uint};
    let mut cases = Vec::new();
    let mut widths = |formats: [Format; 3], bits: u128, value: TexelValue| {
        cases.extend(formats.into_iter().zip([4, 2, 1]).map(|(format, components)| match value {
            Float(value) => (format, bits, Float(keep(components, value))),
            Uint(value) => (format, bits, Uint(keep(components, value))),
            Sint(value) => (format, bits, Sint(keep(components, value))),
        }));
    };
    let bytes = 0x7f_05_80_cc;
    widths(
        [R8G8B8A8_UNORM, R8G8_UNORM, R8_UNORM],
        bytes,
        Float([0.8, 128.0 / 255.0, 1.0 / 51.0, 127.0 / 255.0]),
    );
    widths([R8G8B8A8_SNORM, R8G8_SNORM, R8_SNORM], bytes, Float([-52.0 / 127.0, -1.0, 5.0 / 127.0, 1.0]));
    widths([R8G8B8A8_UINT, R8G8_UINT, R8_UINT], bytes, Uint([204, 128, 5, 127]));
    widths([R8G8B8A8_SINT, R8G8_SINT, R8_SINT], bytes, Sint([-52, -128, 5, 127]));
    let words = 0x7bff_0001_8000_c100;
    let uint = [49408, 32768, 1, 31743];
    widths(
        [R16G16B16A16_UNORM, R16G16_UNORM, R16_UNORM],
        words,
        Float(uint.map(|code| code as f32 / 65535.0)),
    );
    let snorm = [-16128.0 / 32767.0, -1.0, 1.0 / 32767.0, 31743.0 / 32767.0];
    widths([R16G16B16A16_SNORM, R16G16_SNORM, R16_SNORM], words, Float(snorm));
    widths([R16G16B16A16_UINT, R16G16_UINT, R16_UINT], words, Uint(uint));
    widths([R16G16B16A16_SINT, R16G16_SINT, R16_SINT], words, Sint([-16128, -32768, 1, 31743]));
    widths(
        [R16G16B16A16_FLOAT, R16G16_FLOAT, R16_FLOAT],
        words,
        Float([-2.5, 0.0, 1.0 / 16_777_216.0, 65504.0]),
    );
    let longs = 0x4000_0000_3e80_0000_7f80_0000_c020_0001;
    widths(
        [R32G32B32A32_FLOAT, R32G32_FLOAT, R32_FLOAT],
        longs,
        Float([-2.500_000_2, f32::INFINITY, 0.25, 2.0]),
    );
    widths(
        [R32G32B32A32_UINT, R32G32_UINT, R32_UINT],
        longs,
        Uint([0xc020_0001, 0x7f80_0000, 0x3e80_0000, 1 << 30]),
    );
    widths(
        [R32G32B32A32_SINT, R32G32_SINT, R32_SINT],
        longs,
        Sint([-0x3fdf_ffff, 0x7f80_0000, 0x3e80_0000, 1 << 30]),
    );

    let tens = pack(&[(1023, 10), (341, 10), (1, 10), (2, 2)]);
    let (dim, half, alpha) = (1.0 / 51.0, 128.0 / 255.0, 127.0 / 255.0);
    cases.push((R10G10B10A2_UINT, tens, Uint([1023, 341, 1, 2])));
    let floats = [
        (R10G10B10A2_UNORM, tens, [1.0, 1.0 / 3.0, 1.0 / 1023.0, 2.0 / 3.0]),
        (R8G8B8A8_UNORM_SRGB, bytes, [linear(204), linear(128), linear(5), alpha]),
        (B8G8R8A8_UNORM, bytes, [dim, half, 0.8, alpha]),
        (B8G8R8X8_UNORM, bytes, [dim, half, 0.8, 1.0]),
        (B8G8R8A8_UNORM_SRGB, bytes, [linear(5), linear(128), linear(204), alpha]),
        (B8G8R8X8_UNORM_SRGB, bytes, [linear(5), linear(128), linear(204), 1.0]),
        (A8_UNORM, bytes, [0.0, 0.0, 0.0, 0.8]),
        (B5G6R5_UNORM, pack(&[(31, 5), (21, 6), (1, 5)]), [1.0 / 31.0, 1.0 / 3.0, 1.0, 1.0]),
        (B5G5R5A1_UNORM, pack(&[(31, 5), (2, 5), (17, 5), (0, 1)]), [17.0 / 31.0, 2.0 / 31.0, 1.0, 0.0]),
        (B4G4R4A4_UNORM, 0x35af, [1.0 / 3.0, 2.0 / 3.0, 1.0, 0.2]),
        // Mantissa then exponent: 1.5 * 2^1, a denormal, and (1 + 1/32) * 2^-1.
        (
            R11G11B10_FLOAT,
            pack(&[(32, 6), (16, 5), (1, 6), (0, 5), (1, 5), (14, 5)]),
            [3.0, 0.5f32.powi(20), 0.515_625, 1.0],
        ),
        (
            R9G9B9E5_SHAREDEXP,
            pack(&[(256, 9), (1, 9), (511, 9), (17, 5)]),
            [2.0, 1.0 / 128.0, 511.0 / 128.0, 1.0],
        ),
    ];
    cases
        .extend(floats.into_iter().chain(blocks()).map(|(format, bits, value)| (format, bits, Float(value))));
    cases
}

fn blocks() -> Vec<(Format, u128, [f32; 4])> {
    // Red and blue, and every index 2: two thirds of the first.
    let color = pack(&[(0xf800, 16), (0x001f, 16), (0xaaaa_aaaa, 32)]);
    // Two ends, and every index 2: six sevenths of the first.
    let ramp = |first, second| pack(&[(first, 8), (second, 8), (0o2222_2222_2222_2222, 48)]);
    // Mode 6 with every index 0: the first endpoint, whose components have 7 bits and share an eighth.
    let mode_6 = pack(&[(0x40, 7), (100, 14), (50, 14), (2, 14), (25, 14), (1, 1)]);
    // Mode 11 with every index 0: 10 bits for each component of the first endpoint.
    let mode_11 = |red, green| pack(&[(3, 5), (red, 10), (green, 10)]);
    let mut cases = vec![
        (BC4_UNORM, ramp(210, 70), [190.0 / 255.0, 0.0, 0.0, 1.0]),
        (BC4_SNORM, ramp(70, 256 - 70), [50.0 / 127.0, 0.0, 0.0, 1.0]),
        (BC5_UNORM, ramp(210, 70) | ramp(7, 0) << 64, [190.0 / 255.0, 6.0 / 255.0, 0.0, 1.0]),
        (BC5_SNORM, ramp(70, 256 - 70) | ramp(0, 256 - 7) << 64, [50.0 / 127.0, -1.0 / 127.0, 0.0, 1.0]),
        // (495 * 64 + 32) * 31 / 64 is 0x3c00, the half 1; the largest code is the largest half.
        (BC6H_UF16, mode_11(495, 1023), [1.0, 65504.0, 0.0, 1.0]),
        // (247 * 64 + 32) * 31 / 32 is 0x3bf1.
        (BC6H_SF16, mode_11(1024 - 247, 511), [-2033.0 / 2048.0, 65504.0, 0.0, 1.0]),
    ];
    for (plain, srgb, block, codes) in [
        (BC1_UNORM, BC1_UNORM_SRGB, color, [170u8, 0, 85, 255]),
        (BC2_UNORM, BC2_UNORM_SRGB, 0x3333_3333_3333_3333 | color << 64, [170, 0, 85, 51]),
        (BC3_UNORM, BC3_UNORM_SRGB, ramp(210, 70) | color << 64, [170, 0, 85, 190]),
        (BC7_UNORM, BC7_UNORM_SRGB, mode_6, [201, 101, 5, 51]),
    ] {
        let value = codes.map(|code| f32::from(code) / 255.0);
        cases.push((plain, block, value));
        cases.push((srgb, block, [linear(codes[0]), linear(codes[1]), linear(codes[2]), value[3]]));
    }
    cases
}

fn filled(desc: TextureDesc, element: u128) -> Rig {
    Rig::new(desc).filled(&element.to_le_bytes()[..desc.format.element_bytes().unwrap() as usize])
}

#[test]
fn every_readable_format_has_a_case() {
    let readable = include_str!("../data/formats.csv")
        .lines()
        .map(|line| line.split(',').collect::<Vec<_>>())
        .filter(|row| row[7] == "yes" && row[18].contains("SRV") && !row[0].ends_with("TYPELESS"))
        .map(|row| row[0].parse::<Format>().unwrap());
    assert_eq!(cases().into_iter().map(|case| case.0).collect::<BTreeSet<_>>(), readable.collect());
}

#[test]
fn loads_samples_and_gathers_give_each_formats_values() {
    for (format, element, expected) in cases() {
        // Mip 0 is standard and mip 2 is packed, whatever the tile shape.
        let rig = filled(TextureDesc::new(format, 512, 256).mip_levels(4), element);
        for mip in [0, 3] {
            let loaded = rig.device.load(&rig.texture, Load::texel([5, 2], mip)).unwrap();
            let TexelValue::Float(expected) = expected else {
                assert_eq!(loaded, expected, "{format}");
                continue;
            };
            let sampled = rig.value(&Sampler::linear(), Sample::level([0.3, 0.7], mip as f32));
            for (value, expected) in
                [loaded.to_f32(), sampled].into_iter().flat_map(|value| value.into_iter().zip(expected))
            {
                assert!(
                    value == expected || (value / expected - 1.0).abs() < 1e-5,
                    "{format}: {value} for {expected}"
                );
            }
        }
        let green = expected.to_f32()[1];
        assert_near(
            rig.value(&Sampler::point(), Sample::gather([0.5, 0.5], Channel::Green)),
            [green; 4],
            1e-6,
            format,
        );
    }
}

#[test]
fn each_texel_of_a_block_is_its_own() {
    // White and black; only texel (1, 2) has index 0.
    let block = pack(&[(0xffff, 16), (0, 16), (0x5555_5555 & !(3 << 18), 32)]);
    let rig = filled(TextureDesc::new(BC1_UNORM, 512, 256), block);
    for (x, y) in (0..8).flat_map(|x| (0..8).map(move |y| (x, y))) {
        let red = rig.device.load(&rig.texture, Load::texel([x, y], 0)).unwrap().to_f32()[0];
        assert_eq!(red, f32::from((x % 4, y % 4) == (1, 2)), "({x}, {y})");
    }
    assert_eq!(rig.value(&Sampler::linear(), Sample::level([6.0 / 512.0, 6.0 / 256.0], 0.0))[0], 0.25);
}

#[test]
fn depth_is_read_through_a_view_of_its_typeless_parent() {
    for (parent, view, bits, depth) in
        [(R32_TYPELESS, R32_FLOAT, 0x3f40_0000, 0.75), (R16_TYPELESS, R16_UNORM, 0x3333, 0.2)]
    {
        let desc =
            TextureDesc::new(parent, 256, 128).bind(BindFlags::DEPTH_STENCIL | BindFlags::SHADER_RESOURCE);
        let rig = filled(desc, bits);
        let view = rig.texture.view(ViewDesc::default().format(view));
        let value = rig.device.sample(view, &Sampler::linear(), Sample::level([0.5, 0.5], 0.0)).unwrap();
        assert_near(value, [depth, 0.0, 0.0, 1.0], 1e-6, parent);
    }
}

#[test]
fn out_of_range_loads_and_tier_2_null_tiles_are_zero_in_the_formats_components() {
    for (format, zero) in [
        (R8G8B8A8_UNORM, TexelValue::Float([0.0; 4])),
        (R16G16_FLOAT, TexelValue::Float([0.0, 0.0, 0.0, 1.0])),
        (R32_SINT, TexelValue::Sint([0, 0, 0, 1])),
        // A block of zeros would decode as opaque black.
        (BC1_UNORM, TexelValue::Float([0.0; 4])),
        (BC5_SNORM, TexelValue::Float([0.0, 0.0, 0.0, 1.0])),
    ] {
        let desc = TextureDesc::new(format, 512, 256);
        let (inside, rig) = (Load::texel([0, 0], 0), Rig::new(desc));
        let outside =
            [[-1, 0], [512, 0], [0, 256], [i32::MIN, i32::MAX]].map(|position| Load::texel(position, 0));
        for load in outside.into_iter().chain([Load::texel([0, 0], 1), inside.slice(1), outside[0].sample(1)])
        {
            assert_eq!(rig.device.load(&rig.texture, load), Ok(zero), "{format} {load:?}");
        }
        let rig = Rig::on(Tier::Two, desc);
        let results = rig.device.load_batch_with_status(&rig.texture, &[inside, outside[0]]).unwrap();
        assert_eq!(
            results.iter().map(|result| (result.value, result.fully_mapped)).collect::<Vec<_>>(),
            [(zero, false), (zero, true)]
        );
    }
}

#[test]
fn each_sample_of_a_multisampled_texel_loads() {
    let desc = TextureDesc::new(R8_UINT, 256, 128)
        .samples(4)
        .bind(BindFlags::RENDER_TARGET | BindFlags::SHADER_RESOURCE);
    let rig = Rig::new(desc).with_tiles(|tile, offset| (tile * 100 + offset % 99) as u8);
    for sample in 0..4 {
        // Tile 1, row 2 of 512 bytes, pixel 3.
        let expected = 100 + (2 * 512 + 3 * 4 + sample) % 99;
        assert_eq!(
            rig.device.load(&rig.texture, Load::texel([131, 2], 0).sample(sample)),
            Ok(TexelValue::Uint([expected, 0, 0, 1]))
        );
    }
}

#[test]
fn a_buffer_loads_whole_elements_of_its_views_format() {
    let rig = Rig::new(BufferDesc::bytes(65536 + 6).bind(BindFlags::SHADER_RESOURCE))
        .with_tiles(|tile, offset| (tile * 16 + offset) as u8);
    let view = rig.texture.view(ViewDesc::default().format(R16G16_UINT));
    let loaded = rig.device.load_batch(view, &[1, 16384, 16385].map(Load::element)).unwrap();
    assert_eq!(loaded, [[0x0504, 0x0706, 0, 1], [0x1110, 0x1312, 0, 1], [0, 0, 0, 1]].map(TexelValue::Uint));
}

/// Specification 19.5.10.
#[test]
fn the_raw_snorm_endpoints_choose_the_ramp() {
    // Every index 7: the end of the ramp of eight values, or else +1.
    let channel = |first, second| pack(&[(first, 8), (second, 8), (0xffff_ffff_ffff, 48)]);
    for (first, second, value) in [(0x81, 0x80, -1.0), (0x80, 0x81, 1.0), (0x80, 0x80, 1.0)] {
        let load = |format, block| {
            let rig = filled(TextureDesc::new(format, 512, 256), block);
            rig.device.load(&rig.texture, Load::texel([3, 2], 0)).unwrap().to_f32()
        };
        assert_eq!(load(BC4_SNORM, channel(first, second)), [value, 0.0, 0.0, 1.0]);
        assert_eq!(load(BC5_SNORM, channel(first, second) << 64), [0.0, value, 0.0, 1.0]);
    }
}

/// Specification 22.4.3 and 22.4.19.
#[test]
fn a_comparison_is_at_the_formats_precision_and_flushes_denormals() {
    let equals = |format, texel, reference: f32| {
        let rig = filled(TextureDesc::new(format, 256, 128), texel);
        let sampler = Sampler::linear().reduction(Reduction::Comparison(Comparison::Equal));
        let [sampled, gathered] = [Sample::level([0.5, 0.5], 0.0), Sample::gather([0.5, 0.5], Channel::Red)]
            .map(|sample| rig.value(&sampler, sample.compare(reference)));
        assert_eq!(sampled, gathered);
        sampled == [1.0; 4]
    };
    let codes = [19660.4, 19660.6, 19661.4, 19661.6];
    assert_eq!(codes.map(|code| equals(R16_UNORM, 19661, code / 65535.0)), [false, true, true, false]);
    assert!(equals(R16_UNORM, 65535, 7.0) && equals(R16_UNORM, 0, f32::NAN));
    assert!(equals(R32_FLOAT, 1, 0.0) && equals(R32_FLOAT, 0, 1e-40));
    assert!(!equals(R32_FLOAT, 0.3f32.to_bits().into(), 0.3f32.next_up()));
}
