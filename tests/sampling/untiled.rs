//! Samples and loads of what only an untiled resource can be. The device is Tier 1.

use tilemu::{Format::*, *};

/// A texture whose bytes are `texel(subresource, x, y)`.
fn painted(desc: TextureDesc, texel: impl Fn(u32, u32, u32) -> Vec<u8>) -> (Device, Resource) {
    let device = Device::new();
    let tiling = device.capabilities().untiled_layout(desc).unwrap();
    let paint = |subresource: u32| {
        let [width, height, _] = tiling.mip_size(subresource % tiling.mip_levels()).unwrap();
        (0..width * height).flat_map(|nth| texel(subresource, nth % width, nth / width)).collect()
    };
    let images: Vec<Vec<u8>> = (0..tiling.subresource_count()).map(paint).collect();
    let data: Vec<_> = images.iter().map(Data::from).collect();
    let texture = device.create_untiled_with("untiled", desc, Initial::Data(&data)).unwrap();
    (device, texture)
}

fn floats<const N: usize>(numbers: [u32; N]) -> Vec<u8> {
    numbers.map(|number| (number as f32).to_le_bytes()).concat()
}

/// Each texel holds its x, y, slice and mip.
fn ruler(desc: TextureDesc) -> (Device, Resource) {
    painted(desc, |subresource, x, y| {
        floats([x, y, subresource / desc.mip_levels, subresource % desc.mip_levels])
    })
}

fn volume() -> (Device, Resource) {
    ruler(TextureDesc::volume(R32G32B32A32_FLOAT, 4, 4, 8).mip_levels(4))
}

/// Specification 7.18.8 and 7.18.9.
#[test]
fn a_volume_is_filtered_and_addressed_in_depth_too() -> Result<()> {
    let (device, volume) = volume();
    let at = |w: f32| Sample::level([0.5, 0.25, w], 0.0).in_volume();
    let with = |mode| Sampler::linear().address_w(mode).border_color([100.0; 4]);
    assert_eq!(device.sample(&volume, &Sampler::linear(), at(0.28125))?, [1.5, 0.5, 1.75, 0.0]);
    for (sampler, sample, z) in [
        (Sampler::point(), at(0.37), 2.0),
        (Sampler::point(), at(0.37).offset_w(-2), 0.0),
        (with(AddressMode::Clamp), at(0.0), 0.0),
        (with(AddressMode::Wrap), at(0.0), 3.5),
        (with(AddressMode::Mirror), at(1.25), 5.5),
        (with(AddressMode::Border), at(1.0), 53.5),
        (Sampler::linear(), Sample::level([0.5; 3], 1.5).in_volume(), (1.5 + 0.5) / 2.0),
    ] {
        assert_eq!(device.sample(&volume, &sampler, sample)?[2], z, "{sample:?}");
        assert_eq!(device.sample_batch(&volume, &sampler, &[sample; 70])?[69][2], z);
    }
    let gather = device.sample(&volume, &Sampler::point(), Sample::gather([0.5; 2], Channel::Red));
    assert_eq!(gather, Err(InvalidArgument::GatherOfVolume.into()));
    Ok(())
}

/// Specification 7.18.11.
#[test]
fn the_lod_counts_the_gradients_of_the_axes_that_a_texture_has() -> Result<()> {
    let (device, volume) = volume();
    let mip = |ddx, ddy, bias| {
        let sample = Sample::grad([0.5; 3], ddx, ddy).in_volume().bias(bias);
        device.sample(&volume, &Sampler::anisotropic(16), sample).map(|color| color[3])
    };
    assert_eq!(mip([0.0, 0.0, 0.5], [0.25, 0.0, 0.0], 0.0)?, 2.0);
    assert_eq!(mip([0.0; 3], [0.3, 0.0, 0.2], 0.0)?, 1.0, "1.2 and 1.6 texels make 2");
    assert_eq!(mip([0.0, 0.0, 0.5], [0.0; 3], -1.5)?, 0.5);

    let desc = TextureDesc::new(R32G32B32A32_FLOAT, 8192, 1).dimension(Dimension::Texture1D);
    let (device, line) = ruler(desc.mip_levels(3).array_size(2));
    let sample = Sample::grad([0.5, 9.0], [2.0 / 8192.0, 50.0], [0.0, 70.0]).slice(1.0);
    assert_eq!(
        device.sample(&line, &Sampler::linear().address(AddressMode::Border), sample)?,
        [2047.5, 0.0, 1.0, 1.0]
    );
    assert_eq!(device.sample(&line, &Sampler::linear(), Sample::level([0.5, 0.0], 0.0))?[0], 4095.5);
    Ok(())
}

#[test]
fn a_sample_adds_its_own_bias_to_the_samplers() -> Result<()> {
    let (device, texture) = ruler(TextureDesc::new(R32G32B32A32_FLOAT, 16, 16).mip_levels(5));
    let sample = Sample::grad([0.5; 2], [0.125, 0.0], [0.0, 0.125]).bias(1.5);
    assert_eq!(device.sample(&texture, &Sampler::linear().bias(0.25), sample)?[3], 2.75);
    Ok(())
}

#[test]
fn a_load_past_the_depth_of_a_mip_is_zero() -> Result<()> {
    let (device, volume) = volume();
    let loads = [3, 4].map(|z| Load::texel([1, 0], 1).slice(z));
    assert_eq!(device.load_batch(&volume, &loads)?, [[1.0, 0.0, 3.0, 1.0], [0.0; 4]].map(TexelValue::Float));
    Ok(())
}

#[test]
fn the_mips_of_a_volume_are_means_of_eight() -> Result<()> {
    let desc = TextureDesc::volume(R32_FLOAT, 2, 2, 4).full_mip_chain().misc(MiscFlags::GENERATE_MIPS);
    let binds = BindFlags::SHADER_RESOURCE | BindFlags::RENDER_TARGET;
    let (device, volume) =
        painted(desc.bind(binds), |subresource, x, y| floats([2 * x + 20 * y + 200 * (subresource / 3)]));
    device.generate_mips(&volume)?;
    for (subresource, mean) in [(1, 111), (4, 511), (2, 311)] {
        assert_eq!(device.read(&volume, subresource)?, floats([mean]));
    }
    Ok(())
}

#[test]
fn texels_of_96_bits_are_read_across_any_seam() -> Result<()> {
    let (device, texture) = painted(TextureDesc::new(R32G32B32_FLOAT, 128, 128), |_, x, y| floats([x, y, 7]));
    assert_eq!(
        device.sample(&texture, &Sampler::linear(), Sample::level([0.5, 0.25], 0.0))?,
        [63.5, 31.5, 7.0, 1.0]
    );
    assert_eq!(device.load(&texture, Load::texel([70, 65], 0))?, TexelValue::Float([70.0, 65.0, 7.0, 1.0]));

    let words: Vec<_> = (0..30_000u32).flat_map(u32::to_le_bytes).collect();
    let desc = BufferDesc::bytes(120_000).bind(BindFlags::SHADER_RESOURCE);
    let buffer = device.create_untiled_with("buffer", desc, Initial::Data(&[Data::bytes(&words)]))?;
    // Element 5461 has bytes 65532 to 65543.
    let view = ViewDesc::default().format(R32G32B32_UINT).elements(5460..5462);
    assert_eq!(
        device.load_batch(buffer.view(view), &[1, 2, -1].map(Load::element))?,
        [[16383, 16384, 16385, 1], [0, 0, 0, 1], [0, 0, 0, 1]].map(TexelValue::Uint)
    );
    let too_long = InvalidArgument::ViewRange { what: "elements", first: 9999, count: 2, total: 10_000 };
    assert_eq!(device.load(buffer.view(view.elements(9999..10_001)), Load::element(0)), Err(too_long.into()));
    Ok(())
}

#[test]
fn depth_is_compared_and_stencil_is_loaded_in_green() -> Result<()> {
    for (format, depth, stencil) in [
        (R24G8_TYPELESS, R24_UNORM_X8_TYPELESS, X24_TYPELESS_G8_UINT),
        (R32G8X24_TYPELESS, R32_FLOAT_X8X24_TYPELESS, X32_TYPELESS_G8X24_UINT),
    ] {
        let (device, binds) = (Device::new(), BindFlags::SHADER_RESOURCE | BindFlags::DEPTH_STENCIL);
        let texture = device.create_untiled_texture("depth", TextureDesc::new(format, 2, 1).bind(binds))?;
        device.clear_depth_stencil(&texture, 0, Some(1.0), Some(200))?;
        device.clear_depth_stencil(&texture, Area::texels(0, 0..1, 0..1), Some(0.25), None)?;
        let view = |format| texture.view(ViewDesc::default().format(format));
        let sampler = Sampler::linear().reduction(Reduction::Comparison(Comparison::LessEqual));
        let lit =
            |reference| device.sample(view(depth), &sampler, Sample::level([0.5; 2], 0.0).compare(reference));
        assert_eq!([lit(0.25)?[0], lit(0.3)?[0], lit(1.0)?[0]], [1.0, 0.5, 0.5]);
        assert_eq!(device.load(view(stencil), Load::texel([0, 0], 0))?, TexelValue::Uint([0, 200, 0, 1]));
    }
    Ok(())
}

/// Reference, DXGI_FORMAT.
#[test]
fn a_pair_of_texels_shares_its_red_and_blue() -> Result<()> {
    for (format, pair) in [(R8G8_B8G8_UNORM, [[255, 51], [0, 102]]), (G8R8_G8B8_UNORM, [[51, 255], [102, 0]])]
    {
        let (device, texture) = painted(TextureDesc::new(format, 2, 1), |_, x, _| pair[x as usize].to_vec());
        let texels = device.load_batch(&texture, &[0, 1].map(|x| Load::texel([x, 0], 0)))?;
        assert_eq!(texels, [[1.0, 0.2, 0.0, 1.0], [1.0, 0.4, 0.0, 1.0]].map(TexelValue::Float));
        assert_eq!(device.sample(&texture, &Sampler::point(), Sample::level([0.75, 0.5], 0.0))?[1], 0.4);
    }
    Ok(())
}

#[test]
fn any_sample_of_a_pixel_and_any_cube_of_an_array_can_be_read() -> Result<()> {
    let (device, cubes) =
        ruler(TextureDesc::new(R32G32B32A32_FLOAT, 4, 4).mip_levels(3).array_size(12).cube());
    let down = Sample::level([0.0, -1.0, 0.0], 2.0).slice(1.0);
    assert_eq!(device.sample(&cubes, &Sampler::point(), down)?, [0.0, 0.0, 9.0, 2.0]);

    let binds = BindFlags::SHADER_RESOURCE | BindFlags::RENDER_TARGET;
    let scene =
        device.create_untiled_texture("scene", TextureDesc::new(R8_UINT, 200, 100).samples(8).bind(binds))?;
    device.render(&scene, 0, Data::repeat(&[10, 11, 12, 13, 14, 15, 16, 17]))?;
    assert_eq!(device.load(&scene, Load::texel([199, 99], 0).sample(6))?, TexelValue::Uint([16, 0, 0, 1]));
    Ok(())
}

#[test]
fn tier_1_limits_the_samplers_of_tiled_resources_alone() -> Result<()> {
    let (device, texture) = ruler(TextureDesc::new(R32G32B32A32_FLOAT, 4, 4).mip_levels(2));
    let (sampler, sample) = (Sampler::linear().reduction(Reduction::Maximum), Sample::level([0.5; 2], 0.0));
    assert_eq!(
        device.capabilities().check_sampler(&sampler),
        Err(InvalidArgument::MinMaxFilterOnTier1.into())
    );
    let feedback = device.sample_batch_with_status(&texture, &sampler, &[sample.lod_clamp(1.0)])?[0];
    assert_eq!((feedback.value, feedback.fully_mapped), ([1.0, 1.0, 0.0, 1.0], true));
    Ok(())
}
