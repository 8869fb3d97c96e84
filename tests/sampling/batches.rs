//! A batch is one access however long it is: its reports, its memory, and other threads' calls.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    thread,
};

use tilemu::{
    AddressMode, Area, Data, Device, Error, Format, Level, Rule, Sample, Sampler, TextureDesc, Tier,
    TileCoord, TileRegion,
};

use crate::rig::{Rig, broken_rule};

/// Four tiles in a row.
fn strip() -> TextureDesc {
    TextureDesc::new(Format::R8G8B8A8_UNORM, 512, 128)
}

/// From left to right, at a quarter of each texel of row 10.
fn along_a_row(texels: u16) -> Vec<Sample> {
    (0..texels).map(|x| Sample::level([(f32::from(x) + 0.25) / 512.0, 10.5 / 128.0], 0.0)).collect()
}

#[test]
fn a_check_gives_the_reports_of_a_sample_and_both_name_the_first_entry_at_fault() {
    let (rig, sampler) = (Rig::new(strip()).mapped(), Sampler::linear());
    rig.fill(Area::from_box(0, 0..300, 0..128, 0..1), &[1, 2, 3, 4]);
    rig.device.check_samples(&rig.texture, &sampler, &along_a_row(300)).unwrap();
    assert_eq!(rig.device.stats().accesses, 2);

    let assert_fails = |rule: Rule, number: u32| {
        let samples = along_a_row(512);
        let checked = rig.device.check_samples(&rig.texture, &sampler, &samples);
        for result in [checked, rig.device.sample_batch(&rig.texture, &sampler, &samples).map(drop)] {
            let words = result.as_ref().unwrap_err().to_string();
            assert!(words.contains(&format!("(number {number} of the batch)")), "{words}");
            assert_eq!(broken_rule(result), rule);
        }
    };
    assert_fails(Rule::UndefinedContents, 300);
    rig.device.unmap(&rig.texture, TileCoord::new(3, 0, 0)).unwrap();
    assert_fails(Rule::NullAccess, 384);
}

#[test]
fn a_sample_of_the_border_alone_does_not_access_a_partial_tail() {
    let rig = Rig::new(TextureDesc::new(Format::R8G8B8A8_UNORM, 200, 128));
    rig.device.map(&rig.texture, TileCoord::new(0, 0, 0), &rig.pool, 0).unwrap();
    let sampler = Sampler::point().address(AddressMode::Border);
    assert_eq!(rig.value(&sampler, Sample::level([1.0, 0.0], 0.0)), [1.0; 4]);
    let reports = rig.device.take_reports();
    assert_eq!(reports.rules(), [Rule::PossibleNullAccess]);
    assert!(reports.to_string().contains("comes within reach of it"), "{reports}");
    let inside = rig.device.sample(&rig.texture, &sampler, Sample::level([0.0, 0.0], 0.0));
    assert_eq!(broken_rule(inside), Rule::PartialMipTail);
}

#[test]
fn memory_follows_the_tiles_touched_and_is_held_to_the_budget() {
    let device = Device::builder().tier(Tier::Two).memory_budget(1 << 20).build();
    let desc = TextureDesc::new(Format::R8G8B8A8_UNORM, 16384, 16384).array_size(1024);
    let texture = device.create_texture("a tebibyte", desc).unwrap();
    let in_tile = |nth: u32| {
        let uv = [nth % 128, nth / 128 % 128].map(|tile| (tile as f32 + 0.5) / 128.0);
        Sample::level(uv, 0.0).slice((nth >> 14) as f32)
    };
    let check = |tiles: u32| {
        let samples: Vec<_> = (0..50_000).map(|nth| in_tile(nth % tiles)).collect();
        device.check_samples(&texture, &Sampler::linear(), &samples)
    };
    check(1000).unwrap();
    assert!(matches!(check(50_000), Err(Error::OutOfMemory(_))));

    // Each reads only the border, and may touch all of its slice.
    let wide = |slice: u16| Sample::grad([-1.0; 2], [1e3, 1e3], [0.0; 2]).slice(slice.into());
    let sampler = Sampler::anisotropic(2).address(AddressMode::Border);
    let checked = device.check_samples(&texture, &sampler, &[0, 1, 2, 3].map(wide));
    assert!(matches!(checked, Err(Error::OutOfMemory(_))), "{checked:?}");
}

#[test]
fn a_long_batch_sees_one_state_of_the_device_while_another_thread_changes_it() {
    let (rig, samples, is_done) = (Rig::new(strip()).mapped(), along_a_row(500), AtomicBool::new(false));
    let (device, texture) = (&rig.device, &rig.texture);
    // The last tile stays partly unwritten, so that it is judged to the texel.
    let paint = |red: u8| rig.fill(Area::from_box(0, 0..500, 0..128, 0..1), &[red, 0, 0, 0]);
    paint(0);
    device.set_level(Rule::MissingBarrier, Level::Off);
    thread::scope(|scope| {
        scope.spawn(|| {
            for red in (0..=u8::MAX).cycle().take_while(|_| !is_done.load(Ordering::Relaxed)) {
                paint(red);
                device.unmap(texture, TileCoord::new(0, 0, 0)).unwrap();
                device.map(texture, TileRegion::Whole, &rig.pool, 0).unwrap();
                device.wait_idle().unwrap();
            }
        });
        let outcomes: Vec<_> =
            (0..100).map(|_| device.sample_batch(texture, &Sampler::linear(), &samples)).collect();
        is_done.store(true, Ordering::Relaxed);
        for outcome in outcomes {
            match outcome {
                Ok(colors) => assert_eq!(colors, vec![colors[0]; 500]),
                failure => assert_eq!(broken_rule(failure), Rule::NullAccess),
            }
        }
    });
}

#[test]
fn a_batch_of_two_groups_is_small_enough_for_miri() {
    let rig = Rig::new(TextureDesc::new(Format::R8G8B8A8_UNORM, 128, 128)).mapped();
    let (black_then_white, tile) = ([[0; 4], [255; 4]].concat(), TileCoord::new(0, 0, 0));
    rig.device.update_tiles(&rig.texture, tile, Data::repeat(&black_then_white)).unwrap();
    let between_texels = [Sample::level([1.0 / 128.0, 0.3], 0.0); 66];
    let colors = rig.device.sample_batch(&rig.texture, &Sampler::linear(), &between_texels).unwrap();
    assert_eq!(colors, [[0.5; 4]; 66]);
}
