//! Faces, and filtering across their edges.

use tilemu::{Channel, Format, Sample, Sampler, TextureDesc, Tier, TileCoord};

use crate::{
    random::Random,
    rig::{Rig, Verdict, assert_near},
};

fn desc() -> TextureDesc {
    TextureDesc::new(Format::R32G32B32A32_FLOAT, 64, 64).cube()
}

#[test]
fn a_direction_picks_its_face_and_texel() {
    let rig = Rig::ruler(Tier::One, desc().array_size(12));
    let texel = |direction| rig.value(&Sampler::point(), Sample::level(direction, 0.0).slice(1.0));
    // On each face s is 0.5 and t is -0.25: texel (48, 24).
    let directions = [
        [4.0, 1.0, -2.0],
        [-4.0, 1.0, 2.0],
        [2.0, 4.0, -1.0],
        [2.0, -4.0, 1.0],
        [2.0, 1.0, 4.0],
        [-2.0, 1.0, -4.0],
    ];
    for (face, direction) in directions.into_iter().enumerate() {
        assert_eq!(texel(direction), [48.0, 24.0, 0.0, 6.0 + face as f32]);
    }
    // Ties prefer Z, then Y.
    assert_eq!([texel([1.0, 1.0, 1.0])[3], texel([1.0, -1.0, 0.0])[3]], [10.0, 9.0]);
}

#[test]
fn filtering_is_continuous_across_every_edge() {
    // Each texel holds its own direction, so any filter of the right neighbours gives the sample's.
    let rig = Rig::new(desc()).painted(|face, x, y| {
        let [s, t] = [x, y].map(|index| (index as f32 + 0.5) / 32.0 - 1.0);
        let [x, y, z] =
            [[1.0, -t, -s], [-1.0, -t, s], [s, 1.0, t], [s, -1.0, -t], [s, -t, 1.0], [-s, -t, -1.0]]
                [face as usize];
        [x, y, z, 0.0].map(f32::to_le_bytes).concat()
    });
    let mut random = Random::new(2);
    for _ in 0..2000 {
        let mut direction = [
            random.pick(&[-1.0, 1.0]),
            random.pick(&[-1.0, 1.0]) * random.between(0.98, 1.0),
            random.between(-1.0, 1.0),
        ];
        direction.rotate_left(random.pick(&[0, 1, 2]));
        direction.swap(0, random.pick(&[0, 1]));
        let [x, y, z] = direction;
        assert_near(
            rig.value(&Sampler::linear(), Sample::level(direction, 0.0)),
            [x, y, z, 0.0],
            0.012,
            direction,
        );
    }
}

#[test]
fn three_faces_share_a_corner() {
    let rig = Rig::ruler(Tier::One, desc());
    let corner = [1.0, 1.0, 1.0];
    assert_near(
        [rig.value(&Sampler::linear(), Sample::level(corner, 0.0))[3]],
        [(0.0 + 2.0 + 4.0) / 3.0],
        1e-5,
        "face",
    );
    assert_near(
        rig.value(&Sampler::linear(), Sample::gather(corner, Channel::Alpha)),
        [4.0, 0.0, 2.0, 2.0],
        1e-5,
        "faces",
    );
}

#[test]
fn a_filter_faults_on_the_adjoining_face() {
    let rig = Rig::new(desc()).filled(&[0; 16]);
    rig.unmap_where(|tile| tile == TileCoord::new(0, 0, 0));
    // Face +Z ends at x = 1, and its last texel's centre is at 63/64.
    let verdicts =
        [0.98, 63.0 / 64.0, 0.99].map(|x| rig.verdict(&Sampler::linear(), Sample::level([x, 0.0, 1.0], 0.0)));
    assert_eq!(verdicts, [Verdict::Clean, Verdict::Warned, Verdict::Null]);
}

#[test]
fn the_lod_follows_the_quotient_rule() {
    let rig =
        Rig::ruler(Tier::One, TextureDesc::new(Format::R32G32B32A32_FLOAT, 256, 256).mip_levels(3).cube());
    let lod = |ddx| rig.value(&Sampler::linear(), Sample::grad([1.0, 0.0, 2.0], ddx, [0.0; 3]))[2];
    // s / major changes by 1/64, 1/32 and not at all, and a face is 128 texels to each side.
    assert_eq!([lod([1.0 / 32.0, 0.0, 0.0]), lod([0.0, 0.0, 0.125]), lod([1.0, 0.0, 2.0])], [1.0, 2.0, 0.0]);
}

#[test]
fn an_anisotropic_filter_follows_its_line_onto_the_adjoining_face() {
    let (rig, sampler) = (Rig::ruler(Tier::One, desc()), Sampler::anisotropic(16));
    // Nine probes a texel apart, from 1.5 texels inside +Z. The last three are on +X, which is face 0.
    let sample = Sample::grad([1.0 - 1.5 / 32.0, 0.0, 1.0], [9.0 / 32.0, 0.0, 0.0], [0.0, 1.0 / 32.0, 0.0]);
    assert_near([rig.value(&sampler, sample)[3]], [4.0 * 6.0 / 9.0], 0.01, "the mean face");
    rig.unmap_where(|tile| tile.subresource == 0);
    assert_eq!(
        [sampler, Sampler::linear()].map(|sampler| rig.verdict(&sampler, sample)),
        [Verdict::Warned, Verdict::Clean]
    );
}

#[test]
fn a_warning_for_a_much_finer_mip_blames_the_edge() {
    let rig =
        Rig::new(TextureDesc::new(Format::R8G8B8A8_UNORM, 1024, 1024).mip_levels(4).cube()).filled(&[1; 4]);
    rig.unmap_where(|tile| tile.subresource % 4 == 0);
    rig.value(&Sampler::linear(), Sample::grad([0.99, 0.3, 1.0], [0.02, 0.0, 0.0], [0.0, 0.02, 0.0]));
    let text = rig.device.take_reports().to_string();
    assert!(
        text.contains("reads mip 3, and may take any finer one, as its gradients cross an edge"),
        "{text}"
    );
}
