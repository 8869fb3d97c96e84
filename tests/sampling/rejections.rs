//! What is rejected before any rule is judged. The textures are unmapped, so a rule would fail too.

use tilemu::{
    AddressMode, BindFlags, BufferDesc, Comparison, Filter, Footprint, Format, InvalidArgument::*, Load,
    MapDesc, MiscFlags, Reduction, ResidencyMap, Sample, SampleRegion, Sampler, TextureDesc, ViewDesc,
};

use crate::rig::{Rig, rejection};

fn desc() -> TextureDesc {
    TextureDesc::new(Format::R8G8B8A8_UNORM, 256, 256).mip_levels(2)
}

fn centre() -> Sample {
    Sample::level([0.5, 0.5], 0.0)
}

#[test]
fn tier_1_lacks_three_sampler_features() {
    let Rig { device, texture, .. } = &Rig::new(desc());
    let linear = Sampler::linear();
    for reduction in [Reduction::Minimum, Reduction::Maximum] {
        assert_eq!(
            rejection(device.sample(texture, &linear.reduction(reduction), centre())),
            MinMaxFilterOnTier1
        );
    }
    assert_eq!(
        rejection(device.sample_batch(texture, &linear, &[centre(), centre().lod_clamp(0.0)])),
        LodClampOnTier1
    );
    assert_eq!(
        rejection(device.sample_batch_with_status(texture, &linear, &[centre()])),
        StatusFeedbackOnTier1
    );
    assert_eq!(
        rejection(device.load_batch_with_status(texture, &[Load::texel([0, 0], 0)])),
        StatusFeedbackOnTier1
    );
}

#[test]
fn bad_samplers_and_samples_name_the_value() {
    let (rig, linear) = (Rig::new(desc().cube()), Sampler::linear());
    let compares = linear.reduction(Reduction::Comparison(Comparison::Less));
    for (sampler, sample, cause) in [
        (Sampler::anisotropic(17), centre(), MaxAnisotropy { max_anisotropy: 17, max: 16 }),
        (linear.bias(16.0), centre(), LodBias { bias: 16.0 }),
        (linear.max_lod(f32::NAN), centre(), NotANumber { what: "the sampler's MaxLOD" }),
        (linear, centre().offset(0, 8), SampleOffset { offset: [0, 8] }),
        (linear, Sample::level([1.0; 3], 0.0).offset(1, 0), OffsetOnCube { offset: [1, 0] }),
        (linear, centre().compare(0.5), ReferenceWithoutComparison),
        (compares, centre().compare(0.5), ComparisonFormat { format: Format::R8G8B8A8_UNORM }),
    ] {
        assert_eq!(rejection(rig.device.sample(&rig.texture, &sampler, sample)), cause);
    }
    let no_bias = rejection(rig.device.sample(&rig.texture, &linear.bias(f32::NAN), centre()));
    assert!(matches!(no_bias, LodBias { bias } if bias.is_nan()));

    let depth = Rig::new(TextureDesc::new(Format::R32_FLOAT, 128, 128));
    assert_eq!(
        rejection(depth.device.sample(&depth.texture, &compares, centre())),
        ComparisonWithoutReference
    );
    let mut footprint = Footprint::new(depth.texture.tiling(), &linear).unwrap();
    let region = SampleRegion::new([0.0; 2], [1.0; 2], 0.0..=1.0).slice(1);
    assert_eq!(rejection(footprint.add_region(&region)), RegionSlice { slice: 1, slices: 1 });
}

#[test]
fn a_view_must_fit_its_resource_and_its_instruction() {
    let (whole, targets) = (ViewDesc::default(), BindFlags::RENDER_TARGET | BindFlags::SHADER_RESOURCE);
    let of = |format| TextureDesc::new(format, 256, 256);
    let (view_format, texture_format) = (Format::R8G8B8A8_UNORM_SRGB, Format::R8G8B8A8_UNORM);
    for (desc, view, cause) in [
        (desc(), whole.mips(1..3), ViewRange { what: "mips", first: 1, count: 2, total: 2 }),
        (desc(), whole.slices(u32::MAX..), ViewRange { what: "slices", first: u32::MAX, count: 0, total: 1 }),
        (desc(), whole.format(view_format), ViewFormat { view_format, texture_format }),
        (of(Format::R32_TYPELESS), whole, ViewFormatUnreadable { format: Format::R32_TYPELESS }),
        (
            of(Format::R32_TYPELESS),
            whole.format(Format::D32_FLOAT),
            ViewFormatUnreadable { format: Format::D32_FLOAT },
        ),
        (of(Format::R8_UINT), whole, UnfilterableFormat { format: Format::R8_UINT }),
        (of(Format::R8_UNORM).samples(4).bind(targets), whole, SampleOfMultisampled { samples: 4 }),
        (
            desc().bind(BindFlags::RENDER_TARGET),
            whole,
            MissingBindFlag { needs: BindFlags::SHADER_RESOURCE, bind: BindFlags::RENDER_TARGET },
        ),
    ] {
        let rig = Rig::new(desc);
        assert_eq!(rejection(rig.device.sample(rig.texture.view(view), &Sampler::linear(), centre())), cause);
    }

    let (array, buffer) =
        (Rig::new(desc().array_size(6)), Rig::new(BufferDesc::tiles(1).bind(BindFlags::SHADER_RESOURCE)));
    assert_eq!(
        rejection(array.device.sample(&array.texture, &Sampler::linear(), Sample::level([1.0; 3], 0.0))),
        DirectionWithoutCube
    );
    assert_eq!(
        rejection(buffer.device.sample(&buffer.texture, &Sampler::linear(), centre())),
        SampleOfBuffer
    );
    let as_blocks = buffer.texture.view(whole.format(Format::BC1_UNORM));
    assert_eq!(
        rejection(buffer.device.load(as_blocks, Load::element(0))),
        BufferViewFormat { format: Format::BC1_UNORM }
    );
    assert_eq!(
        rejection(array.device.load(&buffer.texture, Load::element(0))),
        ForeignHandle { what: "resource" }
    );
}

#[test]
fn the_resources_clamp_needs_its_flag_and_a_lod_in_range() {
    let (plain, clamped) = (Rig::new(desc()), Rig::new(desc().misc(MiscFlags::RESOURCE_CLAMP)));
    let set = |rig: &Rig, lod| rejection(rig.device.set_resource_min_lod(&rig.texture, lod));
    assert_eq!(
        set(&plain, 1.0),
        MissingMiscFlag { needs: MiscFlags::RESOURCE_CLAMP, misc: MiscFlags::TILED }
    );
    assert_eq!(set(&clamped, 2.5), ResourceMinLod { min_lod: 2.5, mip_levels: 2 });
}

#[test]
fn a_residency_map_must_match_its_description_and_the_view() {
    let new = |desc, lods: &[f32]| rejection(ResidencyMap::new(desc, lods.iter().copied()));
    assert_eq!(
        new(MapDesc::new(2, 1), &[0.0]),
        ListLength { list: "residency cells", length: 1, expected: 2 }
    );
    let not_a_lod = new(MapDesc::new(2, 1), &[0.0, f32::NAN]);
    assert!(matches!(not_a_lod, ResidencyMapValue { index: 1, value } if value.is_nan()));
    assert!(matches!(new(MapDesc::new(u32::MAX, 2), &[]), ResidencyMapSize { .. }));
    assert_eq!(
        new(MapDesc::new(1, 1).address(AddressMode::Wrap, AddressMode::Border), &[0.0]),
        ResidencyMapBorder
    );
    let rig = Rig::new(desc().array_size(3));
    let finest = rig.device.finest_safe_map(&rig.texture, &Sampler::linear(), MapDesc::new(1, 1).layers(2));
    assert_eq!(rejection(finest), ResidencyMapLayers { layers: 2, shared: 1, slices: 3 });
}

#[test]
fn direct3ds_filter_numbers_convert() {
    assert_eq!(Sampler::from_d3d(0x11, 99, 99), Ok(Sampler::linear().mag_filter(Filter::Point)));
    assert_eq!(Sampler::from_d3d(0x1d5, 8, 0), Ok(Sampler::anisotropic(8).reduction(Reduction::Maximum)));
    assert_eq!(
        Sampler::from_d3d(0x80, 0, 4),
        Ok(Sampler::point().reduction(Reduction::Comparison(Comparison::LessEqual)))
    );
    for value in [0x02, 0x40, 0x215] {
        assert_eq!(Sampler::from_d3d(value, 1, 1), Err(UnknownValue { what: "filter", value }));
    }
}
