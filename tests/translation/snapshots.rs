//! A translator keeps what it was taken with, and the next one sees every change.

use std::thread;

use proptest::prelude::*;
use tilemu::{
    Address, Api, Area, BufferDesc, Device, Error, Fault, Format, Level, Rule, Texel, TextureDesc, TileCoord,
    TileRegion,
};

use crate::{of_texels, pool, rgba8, seeded, tile_at};

#[test]
fn a_snapshot_outlives_remaps_and_its_device_and_serves_many_threads() {
    let device = Device::new();
    let (texture, pool) = (device.create_texture("texture", rgba8(256, 128)).unwrap(), pool(&device, 8));
    device.map(&texture, TileCoord::new(0, 0, 0), &pool, 1).unwrap();
    let before = device.translator(&texture).unwrap();
    device.unmap(&texture, TileCoord::new(0, 0, 0)).unwrap();
    device.map(&texture, TileCoord::new(1, 0, 0), &pool, 2).unwrap();
    let after = device.translator(&texture).unwrap();

    let (first, second, null) = (Ok(pool.tile(1)), Ok(pool.tile(2)), Err(Fault::NullAccess));
    drop((device, texture, pool));
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                assert_eq!([0, 128].map(|x| tile_at(&before, 0, x, 0)), [first, null]);
                assert_eq!([0, 128].map(|x| tile_at(&after, 0, x, 0)), [null, second]);
            });
        }
    });
}

/// The buffer's three mapped tiles lie in different chunks of the page table.
#[test]
fn each_release_of_a_heap_faults_its_own_tiles_wherever_they_are() {
    let device = Device::builder().api(Api::D3D12).build();
    let buffer = device.create_buffer("buffer", BufferDesc::tiles(30_000)).unwrap();
    let (tiles, heaps) = ([0, 10_000, 20_000], [(); 3].map(|()| pool(&device, 1)));
    for (tile, heap) in tiles.into_iter().zip(&heaps) {
        device.map(&buffer, TileCoord::buffer(tile), heap, 0).unwrap();
    }
    let answers = || {
        let translator = device.translator(&buffer).unwrap();
        tiles.map(|tile| translator.translate_offset(u64::from(tile) << 16).map(Address::tile))
    };
    let mut expected = heaps.each_ref().map(|heap| Ok(heap.tile(0)));
    assert_eq!(answers(), expected);
    for (nth, heap) in heaps.into_iter().enumerate() {
        heap.release();
        expected[nth] = Err(Fault::ReleasedHeapAccess);
        assert_eq!(answers(), expected);
    }
}

/// `None` where the system does not say.
fn resident_kib() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    Some(resident.trim_end_matches("kB").trim().parse().unwrap())
}

/// Dense tables for these would take 25 GiB.
#[test]
fn many_live_snapshots_of_a_1_tib_array_take_little_memory() {
    let device = Device::new();
    let desc = TextureDesc::new(Format::R8G8B8A8_UNORM, 16384, 16384).array_size(1024);
    let (array, pool) = (device.create_texture("array", desc).unwrap(), pool(&device, 200));
    let remap_and_take = |nth| {
        device.map(&array, TileCoord::new(127, 127, 1023), &pool, nth).unwrap();
        device.translator(&array).unwrap()
    };
    let snapshots: Vec<_> = (0..200).map(remap_and_take).collect();
    for (nth, snapshot) in (0..).zip(&snapshots) {
        assert_eq!(tile_at(snapshot, 1023, 16383, 16383), Ok(pool.tile(nth)));
        assert_eq!(tile_at(snapshot, 1022, 16383, 16383), Err(Fault::NullAccess));
    }
    if let Some(resident) = resident_kib() {
        assert!(resident < 2 << 20, "{resident} KiB");
    }
}

/// With 2^27 tiles, the first table and its copy each reserve 1 GiB.
#[cfg(target_os = "linux")]
#[test]
fn the_table_of_a_huge_sparse_texture_stays_untouched() {
    let device = Device::builder().address_space(1 << 43).build();
    let desc = TextureDesc::new(Format::R32G32B32A32_UINT, 16384, 16384).array_size(2048);
    let (texture, pool) = (device.create_texture("huge", desc).unwrap(), pool(&device, 1));

    let before = resident_kib().unwrap();
    let older = device.translator(&texture).unwrap();
    device.map(&texture, TileCoord::new(0, 0, 2047), &pool, 0).unwrap();
    let newer = device.translator(&texture).unwrap();
    assert!(resident_kib().unwrap() < before + (512 << 10));

    assert_eq!(tile_at(&older, 2047, 0, 0), Err(Fault::NullAccess));
    assert_eq!(tile_at(&newer, 2047, 0, 0), Ok(pool.tile(0)));
}

#[derive(Clone, Debug)]
enum Change {
    Map { first: u32, count: u32, pool: usize, target: u32 },
    Unmap { first: u32, count: u32 },
    MapBuffer { pool: usize, target: u32 },
    Level(Rule, Level),
}

/// Mip 0 is standard and mip 1 is packed. Each lies in more than one chunk of the page table.
const STANDARD_TILES: u32 = 33 * 32;
const TILES: u32 = STANDARD_TILES + 33 * 8;

fn any_change() -> impl Strategy<Value = Change> {
    let run = || (prop_oneof![0..TILES, Just(STANDARD_TILES)], prop_oneof![1..3u32, 1..600u32, Just(TILES)]);
    let pool = || prop_oneof![9 => Just(0), 1 => Just(1)];
    let rule = prop::sample::select(&[Rule::PartialMipTail, Rule::BufferTextureSwitch][..]);
    prop_oneof![
        4 => (run(), pool(), 0..8u32).prop_map(|((first, count), pool, target)| Change::Map { first, count, pool, target }),
        2 => run().prop_map(|(first, count)| Change::Unmap { first, count }),
        1 => (pool(), 0..8u32).prop_map(|(pool, target)| Change::MapBuffer { pool, target }),
        1 => (rule, prop::sample::select(&[Level::Off, Level::Error][..])).prop_map(|(rule, level)| Change::Level(rule, level)),
    ]
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn each_snapshot_agrees_with_a_read_and_stays_as_it_was(changes in prop::collection::vec(any_change(), 1..24)) {
        let device = Device::builder().level(Rule::UndefinedContents, Level::Off).build();
        let texture = device.create_texture("texture", rgba8(128 * 33, 128 * 32).mip_levels(2)).unwrap();
        let buffer = device.create_buffer("buffer", BufferDesc::tiles(1)).unwrap();
        let (tiling, pools) = (texture.tiling(), [pool(&device, 8), pool(&device, 8)]);
        let run = |first: u32, count: u32| TileRegion::run(tiling.tile_coord(first).unwrap(), count.min(TILES - first));
        let mut texels: Vec<_> = (0..STANDARD_TILES).step_by(17).map(|tile| Texel::new(0, tile % 33 * 128, tile / 33 * 128)).collect();
        texels.push(Texel::new(1, 0, 0));

        let mut kept = Vec::new();
        for (nth, change) in changes.into_iter().enumerate() {
            match change {
                Change::Map { first, count, pool, target } => device.map_to_single(&texture, run(first, count), &pools[pool], target),
                Change::Unmap { first, count } => device.unmap(&texture, run(first, count)),
                Change::MapBuffer { pool, target } => device.map(&buffer, TileRegion::Whole, &pools[pool], target),
                Change::Level(rule, level) => device.set_resource_level(&texture, rule, level),
            }.unwrap();

            let translator = device.translator(&texture).unwrap();
            let answers = of_texels(&translator, &texels);
            for (texel, answer) in texels.iter().zip(&answers) {
                let (mip, x, y) = (texel.subresource(), texel.x(), texel.y());
                let expected = match device.read(&texture, Area::texels(mip, x..x + 1, y..y + 1)) {
                    Ok(_) => Ok(device.mapping(&texture, TileCoord::new(x / 128, y / 128, mip)).unwrap().unwrap()),
                    Err(Error::Rule(report)) => Err(Some(report.rule())),
                    Err(other) => panic!("{other}"),
                };
                prop_assert_eq!(answer.map(Address::tile).map_err(Fault::rule), expected, "{:?}", texel);
            }
            // The rest are dropped, so that the next is made in place.
            if nth % 3 == 0 {
                kept.push((translator, answers));
            }
        }
        for (translator, answers) in kept {
            prop_assert_eq!(of_texels(&translator, &texels), answers);
        }
    }
}
