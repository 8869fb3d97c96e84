//! The proof, both ways: a counterexample faults, and dense sampling finds nothing in a safe map.

use tilemu::{
    AddressMode, Area, Counterexample, Filter, Format, MapDesc, MapRead, Missing, Profile, Proof,
    ResidencyMap, Sample, Sampler, TextureDesc, Tier, TileCoord,
};

use crate::{
    random::Random,
    rig::{Rig, Verdict},
};

const READS: [MapRead; 3] = [MapRead::Point, MapRead::GatherMax, MapRead::Bilinear];

fn texture(width: u32, height: u32) -> TextureDesc {
    TextureDesc::new(Format::R8G8B8A8_UNORM, width, height).full_mip_chain()
}

pub fn prove(rig: &Rig, sampler: &Sampler, map: &ResidencyMap) -> Proof {
    rig.device.prove_residency(&rig.texture, sampler, map).unwrap()
}

pub fn finest(rig: &Rig, sampler: &Sampler, desc: MapDesc) -> Option<ResidencyMap> {
    rig.device.finest_safe_map(&rig.texture, sampler, desc).unwrap()
}

#[track_caller]
pub fn counterexample(proof: Proof) -> Counterexample {
    let Proof::Unsafe(counterexample) = proof else { panic!("the map is called safe") };
    counterexample
}

/// A shader, which reads the map as a texture of its own.
struct Shader<'a> {
    map: &'a ResidencyMap,
    texture: Rig,
    address: [AddressMode; 2],
}

impl<'a> Shader<'a> {
    fn new(map: &'a ResidencyMap, sampler: &Sampler) -> Self {
        let desc = map.desc();
        let clamp_for_border = |mode| if mode == AddressMode::Border { AddressMode::Clamp } else { mode };
        let texture = Rig::new(TextureDesc::new(Format::R32_FLOAT, desc.width, desc.height))
            .painted(|_, x, y| map.lods()[(y * desc.width + x) as usize].to_le_bytes());
        Self { map, texture, address: desc.address.unwrap_or(sampler.address.map(clamp_for_border)) }
    }

    fn lod(&self, uv: [f32; 2]) -> f32 {
        let read = |sampler: Sampler, sample| {
            self.texture.value(&sampler.address_uv(self.address[0], self.address[1]), sample)
        };
        match self.map.desc().read {
            MapRead::Point => read(Sampler::point(), Sample::level(uv, 0.0))[0],
            MapRead::Bilinear => read(Sampler::linear(), Sample::level(uv, 0.0))[0],
            _ => read(Sampler::point(), Sample::gather(uv, tilemu::Channel::Red))
                .into_iter()
                .fold(0.0, f32::max),
        }
    }
}

#[test]
fn a_map_without_a_margin_lets_a_filter_into_the_hole() {
    let rig = Rig::new(texture(512, 128)).filled(&[1; 4]);
    rig.unmap_where(|tile| tile == TileCoord::new(3, 0, 0));
    let (linear, desc) = (Sampler::linear(), MapDesc::new(4, 1));
    let naive = |desc| ResidencyMap::new(desc, [0u8, 0, 0, 1]).unwrap();

    let found = counterexample(prove(&rig, &linear, &naive(desc)));
    assert_eq!(
        found.to_string(),
        "at uv (0.7495136, 0.5) the map allows LOD 0, and a sample at LOD 0 reads unmapped tile (3, 0) of subresource 0"
    );
    assert_eq!(rig.verdict(&linear, found.sample), Verdict::Null);

    assert!(prove(&rig, &linear, &naive(desc.read(MapRead::GatherMax))).is_safe());
    assert!(!prove(&rig, &linear, &naive(desc.read(MapRead::Bilinear))).is_safe());
    assert!(!prove(&rig, &linear.bias(-0.25), &naive(desc.read(MapRead::GatherMax))).is_safe());
    assert_eq!(finest(&rig, &linear, desc).unwrap().lods(), [0.0, 0.0, 1.0, 1.0]);
    assert_eq!(finest(&rig, &linear.address(AddressMode::Wrap), desc).unwrap().lods(), [1.0, 0.0, 1.0, 1.0]);
    assert_eq!(finest(&rig, &linear, desc.read(MapRead::GatherMax)).unwrap().lods(), [0.0, 0.0, 0.0, 1.0]);
    assert_eq!(finest(&rig, &linear.min_lod(1.0), desc).unwrap().lods(), [0.0; 4]);
}

#[test]
fn hardware_may_undershoot_the_lod_of_gradients() {
    let rig = Rig::new(texture(512, 128)).filled(&[1; 4]);
    rig.unmap_where(|tile| tile.subresource == 0);
    let (map, sampler) = (ResidencyMap::new(MapDesc::new(1, 1), [1u8]).unwrap(), Sampler::anisotropic(8));
    let found = counterexample(prove(&rig, &sampler, &map));
    assert_eq!((found.is_certain, rig.verdict(&sampler, found.sample)), (false, Verdict::Warned));
    assert_eq!([0.19, 0.21].map(|bias| prove(&rig, &sampler.bias(bias), &map).is_safe()), [false, true]);
}

#[test]
fn unwritten_texels_count_one_by_one() {
    // Wholly packed, in 24 tiles.
    let rig = Rig::new(texture(600, 480)).mapped();
    for mip in 1..10 {
        rig.fill(Area::subresource(mip), &[1; 4]);
    }
    for (x, y) in [(0..600, 0..400), (0..600, 401..480), (0..333, 400..401), (334..600, 400..401)] {
        rig.fill(Area::texels(0, x, y), &[1; 4]);
    }
    let (sampler, desc) = (Sampler::linear(), MapDesc::new(3, 2));
    let found = counterexample(prove(&rig, &sampler, &ResidencyMap::new(desc, [0u8; 6]).unwrap()));
    assert_eq!((found.missing, rig.verdict(&sampler, found.sample)), (Missing::Contents, Verdict::Undefined));
    assert_eq!(finest(&rig, &sampler, desc).unwrap().lods(), [0.0, 0.0, 0.0, 0.0, 1.0, 0.0]);
}

#[test]
fn no_map_is_safe_without_the_whole_tail() {
    let desc = TextureDesc::new(Format::BC7_UNORM, 2048, 256).full_mip_chain();
    for unmapped in [0..3, 2..3] {
        let rig = Rig::new(desc).filled(&[0x40; 16]);
        rig.unmap_where(|tile| tile.subresource == 1 && unmapped.contains(&tile.x));
        let found = counterexample(prove(
            &rig,
            &Sampler::linear(),
            &ResidencyMap::new(MapDesc::new(1, 1), [0u8]).unwrap(),
        ));
        assert_eq!(found.tile, TileCoord::new(unmapped.start, 0, 1));
        assert!(rig.device.sample(&rig.texture, &Sampler::linear(), found.sample).is_err());
        assert_eq!(finest(&rig, &Sampler::linear(), MapDesc::new(8, 1)), None);
    }
}

#[test]
fn each_slice_has_its_own_layer_or_all_share_one() {
    let rig = Rig::new(texture(512, 256).mip_levels(2).array_size(3)).filled(&[1; 4]);
    rig.unmap_where(|tile| tile == TileCoord::new(0, 0, 4));
    let (sampler, desc) = (Sampler::linear(), MapDesc::new(2, 1));
    assert_eq!(finest(&rig, &sampler, desc).unwrap().lods(), [1.0, 0.0]);
    assert_eq!(finest(&rig, &sampler, desc.layers(3)).unwrap().lods(), [0.0, 0.0, 0.0, 0.0, 1.0, 0.0]);
    let found = counterexample(prove(&rig, &sampler, &ResidencyMap::new(desc, [0u8; 2]).unwrap()));
    assert_eq!((found.sample.slice, rig.verdict(&sampler, found.sample)), (2.0, Verdict::Null));
}

/// Lowering any cell of the finest map must give a sample that the device reports.
fn assert_no_cell_can_be_lowered(
    rig: &Rig,
    sampler: &Sampler,
    map: &ResidencyMap,
    random: &mut Random,
) -> usize {
    let raised: Vec<_> = (0..map.lods().len()).filter(|&cell| map.lods()[cell] > 0.0).collect();
    let tries = raised.len().min(5);
    for _ in 0..tries {
        let mut lods = map.lods().to_vec();
        lods[random.pick(&raised)] -= 1.0;
        let found = counterexample(prove(rig, sampler, &ResidencyMap::new(*map.desc(), lods).unwrap()));
        let verdict = rig.verdict(sampler, found.sample);
        let context = format!("{found:?} {sampler:?} {:?}", map.desc());
        assert!(found.lod >= found.map_lod, "{context}");
        assert!(
            verdict == Verdict::Null || !found.is_certain && verdict == Verdict::Warned,
            "{verdict:?} {context}"
        );
    }
    tries
}

#[test]
fn the_finest_map_is_safe_and_none_of_its_cells_can_be_lowered() {
    let (mut random, mut counterexamples) = (Random::new(5), 0);
    for _ in 0..90 {
        let (width, height) = random.pick(&[(1024, 1024), (1024, 512), (1536, 512), (777, 530)]);
        let rig = Rig::under(Tier::One, Profile::Late, texture(width, height)).filled(&[1; 4]);
        let holes: Vec<_> = (0..4).map(|_| random.tile(rig.tiling())).collect();
        rig.unmap_where(|tile| holes.contains(&tile));
        let sampler = random
            .sampler()
            .min_lod(random.pick(&[-9.0, -9.0, 0.5, 1.0]))
            .max_lod(random.pick(&[99.0, 99.0, 4.5]));
        let cells = random.pick(&[[width / 128, height / 128], [5, 3], [24, 16]]);
        let mut desc = MapDesc::new(cells[0], cells[1]).read(random.pick(&READS));
        if random.pick(&[true, false, false, false]) {
            desc = desc.address(random.pick(&[AddressMode::Clamp, AddressMode::Mirror]), AddressMode::Wrap);
        }

        let gathers = random.pick(&[true, false, false]);
        let max_offset = random.pick(&[0, 0, 1, 8, if gathers { 32 } else { 0 }]);
        let desc = desc.gathers(gathers).max_offset(max_offset as u32);

        let map = finest(&rig, &sampler, desc).unwrap();
        assert!(prove(&rig, &sampler, &map).is_safe());
        let shader = Shader::new(&map, &sampler);
        let samples: Vec<_> = (0..700)
            .map(|_| {
                let uv = random
                    .near(&holes, rig.tiling())
                    .map(|along| along + random.pick(&[0.0, 0.0, 0.0, -1.0, 2.0]));
                let lod = shader.lod(uv) + random.pick(&[0.0, 0.0, 0.6, 0.99]);
                let (sample, limit) = match gathers && lod < 1.0 && random.pick(&[true, false]) {
                    true => (Sample::gather(uv, tilemu::Channel::Red), 32),
                    false => (random.at_lod(&sampler, uv, lod, [width as f32, height as f32]), 8),
                };
                let [x, y] =
                    [0; 2].map(|_| random.pick(&[-max_offset, 0, max_offset]).clamp(-limit, limit - 1));
                sample.offset(x, y)
            })
            .collect();
        rig.device.sample_batch(&rig.texture, &sampler, &samples).unwrap();
        assert_eq!(rig.warnings(), [], "{sampler:?} {desc:?}");
        counterexamples += assert_no_cell_can_be_lowered(&rig, &sampler, &map, &mut random);
    }
    assert!(counterexamples > 300, "{counterexamples}");
}

#[test]
fn a_cubes_map_has_margins_on_the_adjoining_faces() {
    let desc = TextureDesc::new(Format::R8G8B8A8_UNORM, 512, 512).mip_levels(3).cube();
    let rig = Rig::new(desc).filled(&[1; 4]);
    // The top left corner of +Z, which meets the top right of -X and the bottom left of +Y.
    rig.unmap_where(|tile| tile == TileCoord::new(0, 0, 12));
    let map = finest(&rig, &Sampler::linear(), MapDesc::cube(2)).unwrap();
    let raised: Vec<_> = (0..24).filter(|&cell| map.lods()[cell] == 1.0).collect();
    assert_eq!(raised, [4 + 1, 8 + 2, 16]);

    let mut random = Random::new(6);
    for _ in 0..24 {
        let rig = Rig::new(desc).filled(&[1; 4]);
        let holes: Vec<_> =
            (0..6).map(|_| random.tile(rig.tiling())).filter(|tile| tile.subresource % 3 < 2).collect();
        rig.unmap_where(|tile| holes.contains(&tile));
        let sampler = Sampler::linear().filter(random.filter()).mip_filter(random.filter());
        let read = random.pick(&READS);
        let map = finest(&rig, &sampler, MapDesc::cube(64).read(read)).unwrap();
        let cells =
            Rig::new(TextureDesc::new(Format::R32G32B32A32_FLOAT, 64, 64).cube()).painted(|face, x, y| {
                [map.lods()[(face * 4096 + y * 64 + x) as usize]; 4].map(f32::to_le_bytes).concat()
            });
        let samples: Vec<_> = (0..2000)
            .map(|_| {
                let direction = [0; 3].map(|_| {
                    random.pick(&[-1.0, -0.5, 0.0, 0.5, 1.0, 1.0, -1.0]) + random.between(-0.01, 0.01)
                });
                let lod = match read {
                    MapRead::Point => cells.value(&Sampler::point(), Sample::level(direction, 0.0))[0],
                    MapRead::Bilinear => cells
                        .value(&Sampler::linear().mip_filter(Filter::Point), Sample::level(direction, 0.0))
                        [0],
                    _ => cells
                        .value(&Sampler::point(), Sample::gather(direction, tilemu::Channel::Red))
                        .into_iter()
                        .fold(0.0, f32::max),
                };
                Sample::level(direction, lod)
            })
            .collect();
        rig.device.sample_batch(&rig.texture, &sampler, &samples).unwrap();
        assert_eq!(rig.warnings(), [], "{sampler:?} {read:?}");
        assert_no_cell_can_be_lowered(&rig, &sampler, &map, &mut random);
    }
}
