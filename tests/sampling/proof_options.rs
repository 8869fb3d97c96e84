//! The proof for shaders that use offsets, gathers or anisotropic cubes, and its limits.

use tilemu::{
    Channel, Data, Device, Error, Format, InvalidArgument, Limit, MapDesc, MapRead, PoolDesc, Proof,
    ResidencyMap, Sample, Sampler, TextureDesc, TileCoord,
};

use crate::{
    random::Random,
    residency::{counterexample, finest, prove},
    rig::{Rig, Verdict, rejection},
};

/// Texels 128 to 256 of mip 0 are NULL, in a row of 512.
fn strip() -> Rig {
    let rig = Rig::new(TextureDesc::new(Format::R8G8B8A8_UNORM, 512, 128).mip_levels(2)).filled(&[1; 4]);
    rig.unmap_where(|tile| tile == TileCoord::new(1, 0, 0));
    rig
}

/// The first and the last cell that the finest map raises.
fn raised(rig: &Rig, sampler: &Sampler, desc: MapDesc) -> Option<[usize; 2]> {
    let map = finest(rig, sampler, desc).unwrap();
    Some([map.lods().iter().position(|&lod| lod > 0.0)?, map.lods().iter().rposition(|&lod| lod > 0.0)?])
}

#[test]
fn an_offset_widens_the_margin_by_what_its_instruction_can_add() {
    let (rig, linear, desc) = (strip(), Sampler::linear(), MapDesc::new(512, 1));
    assert_eq!(raised(&rig, &linear, desc), Some([127, 256]));
    assert_eq!(raised(&rig, &linear, desc.max_offset(3)), Some([124, 259]));
    assert_eq!(raised(&rig, &linear, desc.max_offset(8)), Some([120, 264]));
    assert_eq!(raised(&rig, &linear, desc.max_offset(32).gathers(true)), Some([96, 288]));

    let lods = finest(&rig, &linear, desc).unwrap().lods().to_vec();
    let found = counterexample(prove(&rig, &linear, &ResidencyMap::new(desc.max_offset(1), lods).unwrap()));
    assert!(found.is_certain && found.to_string().contains("with offset (1, 0) reads"), "{found}");
    assert_eq!(rig.verdict(&linear, found.sample), Verdict::Null);
}

#[test]
fn a_gather_reads_the_first_mip_whatever_the_samplers_clamp() {
    let (rig, sampler, desc) = (strip(), Sampler::point().min_lod(1.0), MapDesc::new(512, 1));
    assert_eq!(raised(&rig, &sampler, desc), None);
    assert_eq!(raised(&rig, &sampler, desc.gathers(true)), Some([127, 256]));

    let map = ResidencyMap::new(MapDesc::new(1, 1).gathers(true), [0.9]).unwrap();
    let found = counterexample(prove(&rig, &sampler, &map));
    assert_eq!(found.sample.kind, Sample::gather([0.0; 2], Channel::Red).kind);
    assert!(found.to_string().contains("a gather reads unmapped tile (1, 0)"), "{found}");
    assert_eq!(rig.verdict(&sampler, found.sample), Verdict::Null);
}

#[test]
fn an_offset_that_no_instruction_takes_is_rejected() {
    let flat = MapDesc::new(1, 1);
    for (desc, max) in [(flat, 8), (flat.gathers(true), 32), (MapDesc::cube(1), 0)] {
        let cause = InvalidArgument::ResidencyOffset { max_offset: max + 1, max };
        assert_eq!(rejection(ResidencyMap::new(desc.max_offset(max + 1), [0u8])), cause);
    }
}

#[test]
fn the_proof_agrees_with_anisotropic_samples_of_a_cube() {
    let (mut random, mut outcomes) = (Random::new(9), [0; 3]);
    for _ in 0..120 {
        let rig = Rig::new(TextureDesc::new(Format::R8G8B8A8_UNORM, 1024, 1024).mip_levels(4).cube())
            .filled(&[1; 4]);
        let holes = [0; 2].map(|_| random.tile(rig.tiling()));
        rig.unmap_where(|tile| holes.contains(&tile));
        let sampler = Sampler::anisotropic(random.pick(&[2, 16]))
            .bias(random.pick(&[0.0, -0.5, 0.25]))
            .min_lod(random.pick(&[0.0, 0.0, 1.0, 2.5]));
        let (desc, lod) = (
            MapDesc::cube(2).read(random.pick(&[MapRead::Point, MapRead::Bilinear])),
            random.pick(&[0.0, 2.0, 3.0]),
        );
        let proof = prove(&rig, &sampler, &ResidencyMap::new(desc, [lod; 24]).unwrap());
        assert_eq!(finest(&rig, &sampler, desc).is_some(), proof.is_safe());
        if let Proof::Unsafe(found) = proof {
            let verdict = rig.verdict(&sampler, found.sample);
            assert!(
                verdict == Verdict::Null || verdict == Verdict::Warned && !found.is_certain,
                "{found:?} {sampler:?}"
            );
            assert!(found.lod >= lod, "{found:?}");
            outcomes[usize::from(found.to_string().contains("cross a cube's edge"))] += 1;
            continue;
        }
        for _ in 0..200 {
            let (uv, lod) = ([random.edgy(0.0, 1.0), random.edgy(0.0, 1.0)], lod + random.between(0.0, 4.0));
            let face = random.pick(&holes).subresource / 4;
            assert_eq!(
                rig.verdict(&sampler, random.on_face(&sampler, face, uv, lod, 1024.0)),
                Verdict::Clean
            );
        }
        outcomes[2] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 10), "{outcomes:?}");
}

#[test]
fn a_search_that_is_too_long_or_too_large_is_refused() {
    let desc = TextureDesc::new(Format::R8G8B8A8_UNORM, 256, 256).mip_levels(2).array_size(2048);
    let device = Device::builder().memory_budget(256 << 20).build();
    let texture = device.create_texture("empty", desc).unwrap();
    let sampler = Sampler::point();
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(1)).unwrap();
    for slice in 0..2048 {
        device.map(&texture, TileCoord::new(0, 0, 2 * slice + 1), &pool, 0).unwrap();
    }
    device.update_tiles(&texture, TileCoord::new(0, 0, 1), Data::repeat(&[0])).unwrap();
    // The holes in the first mip of each slice lie under all four million cells.
    let refused = device.finest_safe_map(&texture, &sampler, MapDesc::new(2048, 2048));
    assert_eq!(rejection(refused), InvalidArgument::ProofTooLarge { max_steps: 1 << 31 });

    let refused = device.finest_safe_map(&texture, &sampler, MapDesc::new(8192, 8192));
    assert!(matches!(refused, Err(Error::OutOfMemory(cause)) if cause.limit == Limit::MemoryBudget));
}

#[test]
#[cfg(feature = "trace")]
fn a_recording_keeps_the_offset_and_the_gathers() {
    use tilemu::trace::{RecordedData, Replay, ReplayOptions};

    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("proof-options.jsonl");
    let device = Device::builder().record(std::fs::File::create(&path).unwrap(), RecordedData::Summary);
    let texture = device.create_texture("empty", TextureDesc::new(Format::R8_UNORM, 256, 256)).unwrap();
    // The rejection names this offset, and the limit that goes with gathers.
    let desc = MapDesc::new(1, 1).gathers(true).max_offset(33);
    let error = device.finest_safe_map(&texture, &Sampler::linear(), desc).unwrap_err();
    device.flush_recording().unwrap();

    let trace = std::fs::read(path).unwrap();
    let last = Replay::new(&trace[..], ReplayOptions::new()).unwrap().last().unwrap().unwrap();
    assert_eq!(last.rejection().unwrap().error, error);
}
