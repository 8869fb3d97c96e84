//! What a view lets a shader see: its clamps, its casts, and buffers.

use tilemu::{
    Api, BindFlags, BufferDesc, Channel, Device, Format, Format::*, InvalidArgument, Level, Load, MiscFlags,
    Rule, Sample, Sampler, TexelValue, TextureDesc, Tier, TileCoord, ViewDesc,
};

use crate::rig::{Rig, broken_rule, rejection};

/// Specification 5.9.4.5.4.
#[test]
fn a_samples_clamp_past_the_view_gives_zero() {
    let rig = Rig::on(Tier::Two, TextureDesc::new(R8G8_UNORM, 512, 512).mip_levels(3)).filled(&[255; 2]);
    let view = rig.texture.view(ViewDesc::default().mips(1..));
    for sample in [Sample::level([0.5, 0.5], 0.0), Sample::grad([0.5, 0.5], [0.001, 0.0], [0.0, 0.001])] {
        let value = |lod| rig.device.sample(view, &Sampler::linear(), sample.lod_clamp(lod)).unwrap();
        assert_eq!([1.0, f32::NAN].map(value), [[1.0, 1.0, 0.0, 1.0]; 2]);
        assert_eq!([1.01, f32::INFINITY].map(value), [[0.0, 0.0, 0.0, 1.0]; 2]);
    }
}

/// Specification 5.8.5 and 5.8.6.3.
#[test]
fn a_resources_clamp_past_the_view_by_any_fraction_puts_it_out_of_bounds() {
    let rig =
        Rig::new(TextureDesc::new(R8G8B8A8_UNORM, 512, 512).mip_levels(3).misc(MiscFlags::RESOURCE_CLAMP));
    let view = rig.texture.view(ViewDesc::default().mips(1..2));
    let load = || rig.device.load(view, Load::texel([0, 0], 0)).map(TexelValue::to_f32);
    let gather = || rig.device.sample(view, &Sampler::point(), Sample::gather([0.5, 0.5], Channel::Red));
    rig.device.set_resource_min_lod(&rig.texture, 1.0).unwrap();
    assert_eq!([load(), gather()].map(broken_rule), [Rule::NullAccess; 2]);
    rig.device.set_resource_min_lod(&rig.texture, 1.1).unwrap();
    assert_eq!([load(), gather()].map(Result::unwrap), [[0.0; 4]; 2]);
}

#[test]
fn direct3d_12_casts_typed_formats_but_for_floats_and_the_sign_of_normalised_ones() {
    let device = Device::builder().api(Api::D3D12).build();
    for (texture_format, view_format, is_allowed) in [
        (R8G8B8A8_UNORM, R8G8B8A8_UNORM_SRGB, true),
        (R8G8B8A8_SNORM, R8G8B8A8_UINT, true),
        (BC6H_UF16, BC6H_SF16, true),
        (R16_TYPELESS, R16_FLOAT, true),
        (R16_TYPELESS, R16_SNORM, true),
        (R32_FLOAT, R32_UINT, false),
        (R16_UNORM, R16_FLOAT, false),
        (R8_UNORM, R8_SNORM, false),
        (R8G8B8A8_SNORM, R8G8B8A8_UNORM_SRGB, false),
        (BC5_SNORM, BC5_UNORM, false),
        (R16G16_UINT, R32_UINT, false),
    ] {
        let texture = device.create_texture("cast", TextureDesc::new(texture_format, 512, 512)).unwrap();
        let result = device.load_batch(texture.view(ViewDesc::default().format(view_format)), &[]);
        let expected =
            (!is_allowed).then_some(InvalidArgument::ViewFormat { view_format, texture_format }.into());
        assert_eq!(result.err(), expected);
    }
}

#[test]
fn a_buffer_takes_the_formats_of_the_format_table() {
    let rig = Rig::new(BufferDesc::tiles(1).bind(BindFlags::SHADER_RESOURCE));
    let rows = include_str!("../data/formats.csv").lines().map(|line| line.split(',').collect::<Vec<_>>());
    let mut accepted = 0;
    for row in rows.filter(|row| row[7] == "yes") {
        let format: Format = row[0].parse().unwrap();
        let result = rig.device.load_batch(rig.texture.view(ViewDesc::default().format(format)), &[]);
        assert_eq!(result.is_ok(), row[21] != "no", "{format}");
        accepted += usize::from(result.is_ok());
    }
    assert!(accepted > 40, "{accepted}");
}

/// Specification 22.4.6.
#[test]
fn a_load_from_a_buffer_ignores_the_row_the_mip_and_the_slice() {
    let rig =
        Rig::new(BufferDesc::tiles(1).bind(BindFlags::SHADER_RESOURCE)).with_tiles(|_, offset| offset as u8);
    let view = rig.texture.view(ViewDesc::default().format(R8_UINT));
    assert_eq!(rig.device.load(view, Load::texel([7, 1], 2).slice(3)), Ok(TexelValue::Uint([7, 0, 0, 1])));
}

/// Specification 5.2.2.
#[test]
fn a_structured_buffers_view_has_no_format_and_loads_words() {
    let mut desc =
        BufferDesc::bytes(12 * 5462).bind(BindFlags::SHADER_RESOURCE).misc(MiscFlags::BUFFER_STRUCTURED);
    desc.stride = 12;
    let rig = Rig::new(desc)
        .with_tiles(|tile, offset| if offset % 4 == 0 { (tile * 100 + offset / 4) as u8 } else { 0 });
    let typed = rig.texture.view(ViewDesc::default().format(R32_UINT));
    let cause = InvalidArgument::StructuredViewFormat { format: R32_UINT };
    assert_eq!(rejection(rig.device.load(typed, Load::element(0))), cause);

    // Structure 5461 has one word in the first tile, and two in the second.
    let loaded = rig.device.load_batch(&rig.texture, &[1, 5461, 5462, -1].map(Load::element)).unwrap();
    assert_eq!(loaded, [[3, 4, 5, 0], [255, 100, 101, 0], [0; 4], [0; 4]].map(TexelValue::Uint));
    rig.unmap_where(|tile| tile == TileCoord::new(1, 0, 0));
    assert!(rig.device.load(&rig.texture, Load::element(5460)).is_ok());
    assert_eq!(broken_rule(rig.device.load(&rig.texture, Load::element(5461))), Rule::NullAccess);
}

/// Specification 22.4.7.
#[test]
fn a_sample_index_past_the_count_is_out_of_bounds_unless_the_texel_is_too() {
    for samples in [1, 4] {
        let targets = BindFlags::RENDER_TARGET | BindFlags::SHADER_RESOURCE;
        let rig =
            Rig::new(TextureDesc::new(R8_UINT, 256, 256).samples(samples).bind(targets)).with_tiles(|_, _| 7);
        let [last, past] = [samples - 1, samples].map(|index| Load::texel([5, 6], 0).sample(index));
        let [seven, zero] = [7, 0].map(|red| TexelValue::Uint([red, 0, 0, 1]));
        assert_eq!(rig.device.load_batch(&rig.texture, &[last, past.slice(1)]), Ok(vec![seven, zero]));

        let error = rig.device.load_batch(&rig.texture, &[last, past]).unwrap_err();
        assert_eq!(error.rule(), Some(Rule::RegionOutOfBounds));
        assert!(error.to_string().contains("the load is at (5, 6) (number 1 of the batch)"), "{error}");

        rig.device.set_level(Rule::RegionOutOfBounds, Level::Warning);
        assert_eq!(rig.device.load_batch(&rig.texture, &[last, past]), Ok(vec![seven, zero]));
        assert_eq!(rig.warnings(), [Rule::RegionOutOfBounds]);
    }
}
