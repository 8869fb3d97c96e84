//! Which mips hardware may take for a pair of gradients.

use tilemu::{Filter, Footprint, Format, Profile, Sample, Sampler, TextureDesc, Tiling};

/// The mips that have weight, and those that may be touched.
fn mips(sampler: Sampler, sample: Sample) -> [Vec<u32>; 2] {
    let desc = TextureDesc::new(Format::R8G8B8A8_UNORM, 4096, 4096).mip_levels(6).cube();
    let tiling = Tiling::new(desc, &Profile::Compact).unwrap();
    let mut footprint = Footprint::new(&tiling, &sampler).unwrap();
    footprint.add_sample(sample).unwrap();
    [footprint.weighted_tiles().collect::<Vec<_>>(), footprint.tiles().collect()]
        .map(|tiles| (0..6).filter(|mip| tiles.iter().any(|tile| tile.subresource % 6 == *mip)).collect())
}

/// Gradients of two directions, scaled by `2^lod` texels.
fn flat(lod: f32, ddx: [f32; 2], ddy: [f32; 2]) -> Sample {
    let [ddx, ddy] = [ddx, ddy].map(|gradient| gradient.map(|along| along * lod.exp2() / 4096.0));
    Sample::grad([0.4, 0.4], ddx, ddy)
}

#[test]
fn hardware_may_be_a_fifth_finer_and_a_sixth_coarser_than_the_ellipse() {
    for sampler in [Sampler::linear(), Sampler::anisotropic(16)] {
        let possible = |lod| mips(sampler, flat(lod, [1.0, 0.0], [0.0, 1.0]))[1].clone();
        assert_eq!([2.19, 2.21, 2.83, 2.85].map(possible), [&[1, 2, 3][..], &[2, 3], &[2, 3], &[2, 3, 4]]);
    }
}

#[test]
fn without_anisotropy_hardware_may_take_the_longer_gradient() {
    // Nearly parallel, so the ellipse is half a LOD coarser than either.
    let skewed = |lod| flat(lod, [1.0, 0.0], [1.0, 0.001]);
    assert_eq!(mips(Sampler::linear(), skewed(2.04)), [&[2, 3][..], &[1, 2, 3]]);
    assert_eq!(mips(Sampler::linear(), skewed(2.06)), [[2, 3], [2, 3]]);
    assert_eq!(mips(Sampler::anisotropic(4), skewed(4.04)), [[2, 3], [2, 3]]);
}

/// Specification 7.18.11.
#[test]
fn parallel_gradients_skip_the_ellipse_which_hardware_may_still_take() {
    let parallel = |lod| flat(lod, [0.6, 0.8], [-0.54, -0.72]);
    assert_eq!(mips(Sampler::linear(), parallel(1.7)), [&[1, 2][..], &[1, 2, 3]]);
    assert_eq!(mips(Sampler::anisotropic(4), parallel(3.7)), [&[1, 2][..], &[1, 2, 3]]);
}

/// Specification 7.18.11.
#[test]
fn an_anisotropic_lod_may_be_raised_to_0_before_the_bias() {
    let magnified = flat(-2.0, [1.0, 0.0], [0.0, 1.0]);
    assert_eq!(mips(Sampler::anisotropic(8).bias(2.5), magnified), [&[0, 1][..], &[0, 1, 2, 3]]);
    assert_eq!(mips(Sampler::linear().bias(2.5), magnified), [[0, 1], [0, 1]]);
    assert_eq!(mips(Sampler::anisotropic(8), magnified), [[0], [0]]);
    assert_eq!(mips(Sampler::anisotropic(8).bias(2.5), Sample::level([0.4, 0.4], -2.0)), [[0, 1], [0, 1]]);
}

/// Specification 7.18.10.
#[test]
fn no_mip_past_the_samplers_clamps_is_possible() {
    let linear = Sampler::linear();
    for sample in [Sample::level([0.4, 0.4], 4.0), flat(4.0, [1.0, 0.0], [0.0, 1.0])] {
        assert_eq!(mips(linear.max_lod(0.0), sample), [[0], [0]]);
        assert_eq!(mips(linear.max_lod(2.0), sample), [[2], [2]]);
        assert_eq!(mips(linear.max_lod(1.999), sample), [&[2][..], &[1, 2]]);
        assert_eq!(mips(linear.max_lod(2.25), sample), [[2, 3], [2, 3]]);
        assert_eq!(mips(linear.max_lod(1.0).min_lod(3.0), sample), [[3], [3]]);
        assert_eq!(mips(linear.max_lod(2.0).mip_filter(Filter::Point), sample), [[2], [2]]);
    }
}

#[test]
fn a_cube_has_the_ellipse_of_its_face_and_any_finer_mip_where_that_crosses_an_edge() {
    // 48 texels by 12, on a face of 2048 texels to each side of its centre.
    let sample = |from_edge: f32| {
        Sample::grad(
            [1.0 - from_edge / 2048.0, 0.3, 1.0],
            [48.0 / 2048.0, 0.0, 0.0],
            [0.0, 12.0 / 2048.0, 0.0],
        )
    };
    let sampler = Sampler::anisotropic(16);
    assert_eq!(mips(sampler, sample(49.0)), [[3, 4], [3, 4]]);
    assert_eq!(mips(sampler, sample(47.0)), [&[3, 4][..], &[0, 1, 2, 3, 4]]);
    assert_eq!(mips(sampler.min_lod(2.0), sample(47.0)), [&[3, 4][..], &[2, 3, 4]]);
    assert_eq!(mips(Sampler::linear(), sample(49.0)), [[5], [5]]);
    assert_eq!(mips(Sampler::linear(), sample(47.0)), [&[5][..], &[0, 1, 2, 3, 4, 5]]);
}
