//! The tiles that a sample or a region needs.

use std::collections::HashSet;

use tilemu::{
    AddressMode, Footprint, Format, Profile, Sample, SampleRegion, Sampler, TextureDesc, TileCoord, Tiling,
    ViewDesc,
};

use crate::{
    random::Random,
    rig::{Rig, Verdict},
};

fn desc() -> TextureDesc {
    TextureDesc::new(Format::R8G8B8A8_UNORM, 1024, 1024).full_mip_chain()
}

fn listed(tiles: impl Iterator<Item = TileCoord>) -> Vec<[u32; 3]> {
    tiles.map(|tile| [tile.x, tile.y, tile.subresource]).collect()
}

#[test]
fn a_sample_needs_its_taps_and_what_has_no_weight() {
    let tiling = Tiling::new(desc(), &Profile::Padded).unwrap();
    let mut footprint = Footprint::new(&tiling, &Sampler::linear().address(AddressMode::Wrap)).unwrap();
    footprint.add_sample(Sample::level([0.0, 0.3], 1.0)).unwrap();
    assert_eq!(listed(footprint.weighted_tiles()), [[0, 1, 1], [3, 1, 1]]);
    assert_eq!(listed(footprint.tiles()), [[0, 1, 1], [3, 1, 1], [0, 0, 2], [1, 0, 2]]);

    let mut footprint =
        Footprint::of_view(&tiling, &ViewDesc::default().mips(8..), &Sampler::point()).unwrap();
    footprint.add_sample(Sample::level([0.5, 0.5], 0.0)).unwrap();
    assert_eq!(listed(footprint.tiles()), (0..7).map(|x| [x, 0, 4]).collect::<Vec<_>>());
}

#[test]
fn a_diagonal_line_needs_only_the_tiles_that_it_crosses() {
    let tiling = Tiling::new(desc().mip_levels(1), &Profile::Compact).unwrap();
    let mut footprint = Footprint::new(&tiling, &Sampler::anisotropic(16)).unwrap();
    // From texel (64, 32) to texel (320, 288).
    footprint.add_sample(Sample::grad([192.0 / 1024.0, 160.0 / 1024.0], [0.25, 0.25], [0.0, 0.0])).unwrap();
    assert_eq!(listed(footprint.tiles()), [[0, 0, 0], [1, 0, 0], [1, 1, 0], [2, 1, 0], [2, 2, 0]]);
}

#[test]
fn a_region_needs_its_filters_margin_in_each_mip() {
    let tiling = Tiling::new(desc(), &Profile::Compact).unwrap();
    let mut footprint = Footprint::new(&tiling, &Sampler::linear()).unwrap();
    footprint.add_region(&SampleRegion::new([0.25, 0.1], [0.3, 0.2], 1.0..=1.5)).unwrap();
    assert_eq!(listed(footprint.tiles()), [[0, 0, 1], [1, 0, 1], [0, 0, 2]]);
}

#[test]
fn a_region_holds_every_sample_in_it() {
    let (tiling, mut random) = (Tiling::new(desc(), &Profile::Compact).unwrap(), Random::new(3));
    for _ in 0..300 {
        let sampler = random.sampler();
        let (corner, finest) = ([random.edgy(-1.0, 2.0), random.edgy(-1.0, 2.0)], random.edgy(-1.0, 3.0));
        let (opposite, coarsest) =
            (corner.map(|low| low + random.edgy(0.0, 0.3)), finest + random.edgy(0.0, 1.0));
        let mut region = Footprint::new(&tiling, &sampler).unwrap();
        let mut samples = region.clone();
        region.add_region(&SampleRegion::new(corner, opposite, finest..=coarsest)).unwrap();
        for _ in 0..40 {
            let uv = [0, 1]
                .map(|axis| random.edgy(corner[axis], opposite[axis]).clamp(corner[axis], opposite[axis]));
            let lod = random.between(finest, coarsest);
            samples.add_sample(random.at_lod(&sampler, uv, lod, [1024.0; 2])).unwrap();
        }
        let needed: HashSet<_> = region.tiles().collect();
        assert!(samples.tiles().all(|tile| needed.contains(&tile)), "{sampler:?} {corner:?} {finest}");
    }
}

#[test]
fn the_device_reports_exactly_the_footprints_null_tiles() {
    let mut random = Random::new(4);
    for (desc, is_cube) in [(desc(), false), (cube(), true)] {
        let rig = Rig::new(desc).filled(&[1; 4]);
        let is_null = |tile: TileCoord| {
            (is_cube || tile.subresource < 3) && (tile.x + 2 * tile.y + tile.subresource).is_multiple_of(5)
        };
        rig.unmap_where(is_null);
        for _ in 0..2000 {
            let (sampler, mut sample) = (random.sampler(), random.sample(1024.0));
            if is_cube {
                let (uv, lod) = ([random.edgy(0.0, 1.0), random.edgy(0.0, 1.0)], random.edgy(-1.0, 4.0));
                let face = random.pick(&[0, 1, 2, 3, 4, 5]);
                sample = random.on_face(&Sampler::anisotropic(16), face, uv, lod, 1024.0);
            }
            let mut footprint = Footprint::new(rig.tiling(), &sampler).unwrap();
            footprint.add_sample(sample).unwrap();
            let expected = match (footprint.weighted_tiles().any(is_null), footprint.tiles().any(is_null)) {
                (true, _) => Verdict::Null,
                (false, true) => Verdict::Warned,
                (false, false) => Verdict::Clean,
            };
            assert_eq!(rig.verdict(&sampler, sample), expected, "{sampler:?} {sample:?}");
        }
    }
}

fn cube() -> TextureDesc {
    desc().mip_levels(4).cube()
}

#[test]
fn a_region_of_a_cube_holds_every_sample_in_it() {
    let (tiling, mut random) = (Tiling::new(cube(), &Profile::Compact).unwrap(), Random::new(8));
    for _ in 0..600 {
        let (sampler, face) = (random.sampler(), random.pick(&[0, 1, 2, 3, 4, 5]));
        // Just inside the face, as its very edge may belong to the next.
        let corner = [0; 2].map(|_| random.edgy(-0.2, 1.2).clamp(1e-4, 0.9999));
        let opposite = corner.map(|low| (low + random.pick(&[0.0, 0.01, 0.1])).min(0.9999));
        let lod = random.between(-1.0, 8.0);
        let mut region = Footprint::new(&tiling, &sampler).unwrap();
        let mut samples = region.clone();
        region
            .add_region(&SampleRegion::new(corner, opposite, lod - 0.01..=lod + 0.01).cube_face(face))
            .unwrap();
        for _ in 0..20 {
            let uv = [0, 1].map(|axis| random.between(corner[axis], opposite[axis]));
            samples.add_sample(random.on_face(&sampler, face, uv, lod, 1024.0)).unwrap();
        }
        let needed: HashSet<_> = region.tiles().collect();
        assert_eq!(
            samples.tiles().find(|tile| !needed.contains(tile)),
            None,
            "{sampler:?} {face} {corner:?} {lod}"
        );
    }
}

#[test]
fn a_region_in_the_middle_of_a_face_needs_no_finer_mip_and_no_other_face() {
    let tiling = Tiling::new(cube(), &Profile::Compact).unwrap();
    let mut footprint = Footprint::new(&tiling, &Sampler::anisotropic(16)).unwrap();
    footprint.add_region(&SampleRegion::new([0.4; 2], [0.6; 2], 2.25..=2.3).cube_face(1)).unwrap();
    assert_eq!(footprint.tiles().map(|tile| tile.subresource).collect::<HashSet<_>>(), [4 + 2, 4 + 3].into());
}
