//! A device that keeps going logs an error, lets the call go on, and does not report what follows from it.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicU32, Ordering::Relaxed},
};

use crate::support::*;

fn rig() -> Rig {
    Rig::with(Device::builder().keep_going(true))
}

/// Asserts that the call went on after these errors and nothing else.
#[track_caller]
fn goes_on<T>(rig: &Rig, rules: &[Rule], result: Result<T>) -> T {
    let reports = rig.take_reports();
    assert_eq!(reports.rules(), rules, "\n{reports}");
    assert!(reports.iter().all(|report| report.level() == Level::Error));
    result.unwrap()
}

/// Three tiles, of which the middle one is NULL.
fn with_a_hole(rig: &Rig) -> Resource {
    let buffer = rig.filled("holed", BufferDesc::tiles(3), 0);
    rig.unmap(&buffer, tile(1)).unwrap();
    buffer
}

#[test]
fn a_write_lands_on_both_sides_of_a_null_tile() {
    let (rig, bytes) = (rig(), noise(1, 3 * TILE));
    let buffer = with_a_hole(&rig);
    goes_on(&rig, &[Rule::NullAccess], rig.update_subresource(&buffer, 0, &bytes[..]));

    let read = goes_on(&rig, &[Rule::NullAccess], rig.read(&buffer, 0));
    assert!(read[..TILE] == bytes[..TILE] && read[2 * TILE..] == bytes[2 * TILE..]);
    assert!(is_garbage(&read[TILE..2 * TILE]) && read[TILE..2 * TILE] != bytes[TILE..2 * TILE]);
}

#[test]
fn the_garbage_that_a_faulty_copy_writes_is_defined() {
    let rig = rig();
    let (source, copy) = (with_a_hole(&rig), rig.mapped("copy", BufferDesc::tiles(3), 10));
    goes_on(&rig, &[Rule::NullAccess], rig.copy_resource(&copy, &source));
    assert!(is_garbage(&rig.silent(rig.read(&copy, 0))[TILE..2 * TILE]));
}

#[test]
fn a_legal_copy_still_carries_undefined_bytes() {
    let rig = rig();
    let (source, copy) = (rig.mapped("source", strip(1), 0), rig.mapped("copy", strip(1), 1));
    rig.silent(rig.copy_resource(&copy, &source));
    goes_on(&rig, &[Rule::UndefinedContents], rig.read(&copy, 0));
}

#[cfg(feature = "sampling")]
#[test]
fn mips_are_generated_from_a_faulty_source() {
    let rig = rig();
    let desc = rgba(512, 256).mip_levels(2).bind(RTV | SRV).misc(MiscFlags::GENERATE_MIPS);
    let texture = rig.mapped("texture", desc, 0);
    rig.clear(&texture, 0, &RED).unwrap();
    rig.unmap(&texture, tile(0)).unwrap();
    goes_on(&rig, &[Rule::NullAccess], rig.generate_mips(&texture));
    let mip = rig.silent(rig.read(&texture, 1));
    assert_eq!(mip[mip.len() - 4..], RED);
}

#[test]
fn a_call_that_does_nothing_is_not_blamed_again_but_other_faults_are() {
    let rig = rig();
    let texture = rig.mapped("texture", two_tile_tail(), 0);
    goes_on(
        &rig,
        &[Rule::PackedTileCopy],
        rig.update_tiles(&texture, TileRegion::run(TileCoord::new(0, 0, 1), 2), ANY),
    );
    rig.silent(rig.read(&texture, 1));
    goes_on(&rig, &[Rule::UndefinedContents], rig.read(&texture, 0));
}

#[test]
fn a_rejected_call_still_fails_and_what_follows_is_reported() {
    let rig = rig();
    let texture = rig.unmapped("texture", strip(1));
    rejection(rig.map(&texture, WHOLE, &rig.pool, POOL_TILES));
    goes_on(&rig, &[Rule::RejectedCall, Rule::NullAccess], rig.read(&texture, 0));
}

#[test]
fn a_rejected_creation_or_resize_only_warns_unless_the_rule_has_a_level() {
    let levels_of = |rig: Rig| {
        rejection(rig.create_texture("empty", rgba(0, 0)));
        rejection(rig.line(2).resize_tile_pool(&rig.pool, 1));
        rig.line(3).reject("CheckFormatSupport", "pFormatSupport is NULL");
        rig.line(4).reject("Draw", "there is no vertex shader");
        rig.reports().iter().map(Report::level).collect::<Vec<_>>()
    };
    assert_eq!(levels_of(rig()), [Level::Warning, Level::Warning, Level::Warning, Level::Error]);
    for level in [Level::Warning, Level::Error] {
        assert_eq!(
            levels_of(Rig::with(Device::builder().keep_going(true).level(Rule::RejectedCall, level))),
            [level; 4]
        );
    }
}

#[test]
fn each_distinct_fault_of_a_call_is_reported() {
    let rig = rig();
    let (source, copy) = (with_a_hole(&rig), rig.unmapped("copy", BufferDesc::tiles(3)));
    goes_on(&rig, &[Rule::NullAccess, Rule::NullAccess], rig.copy_resource(&copy, &source));

    rig.map(&source, tile(2), &rig.pool, 50).unwrap();
    goes_on(&rig, &[Rule::NullAccess, Rule::UndefinedContents], rig.read(&source, 0));
}

#[test]
fn one_tile_has_one_error() {
    let rig = rig();
    let (first, second) =
        (rig.filled("a", strip(1), 0), rig.mapped("b", TextureDesc::new(Format::R8_UNORM, 256, 256), 0));
    goes_on(&rig, &[Rule::MissingBarrier], rig.read(&second, 0));
    rig.barrier(Some(&first), Some(&second)).unwrap();
    goes_on(&rig, &[Rule::IncompatibleAlias], rig.read(&second, 0));
}

#[test]
fn only_an_error_that_removes_the_device_fails_its_call() {
    let rig = Rig::with(Device::builder().keep_going(true).device_removal(true));
    goes_on(&rig, &[Rule::UndefinedContents], rig.read(&rig.mapped("unwritten", strip(1), 9), 0));
    rig.breaks(Rule::NullAccess, rig.read(&with_a_hole(&rig), 0));
    assert!(rig.check_not_removed().is_err());
}

#[cfg(feature = "trace")]
#[test]
fn a_recording_replays_to_the_same_reports() {
    use tilemu::trace::{RecordedData, Replay, ReplayOptions};

    let (reader, writer) = std::io::pipe().unwrap();
    let recorder = std::thread::spawn(move || -> Result<Reports> {
        let device = Device::builder().keep_going(true).record(writer, RecordedData::Summary);
        let pool = device.create_tile_pool("pool", PoolDesc::tiles(2))?;
        let (source, copy) =
            (device.create_texture("source", strip(2))?, device.create_texture("copy", strip(2))?);
        device.map(&copy, WHOLE, &pool, 0)?;
        device.copy_resource(&copy, &source)?;
        device.read(&copy, 0)?;
        Ok(device.reports())
    });
    let steps =
        Replay::new(std::io::BufReader::new(reader), ReplayOptions::new()).unwrap().map(Result::unwrap);
    let replayed: Vec<_> =
        steps.flat_map(|step| step.reports().to_vec()).map(|raised| raised.report.to_string()).collect();
    let live = recorder.join().unwrap().unwrap();
    assert_eq!((live.rules(), replayed), (vec![Rule::NullAccess], vec![live.to_string()]));
}

#[cfg(feature = "trace")]
#[test]
fn a_replayed_rejection_counts_once_at_its_own_level() {
    use tilemu::trace::{Replay, ReplayOptions};

    let trace = r#"{"trace": 1, "keep_going": true}
        {"call": "create_buffer", "id": "empty", "size": 0}
        {"call": "read", "resource": "empty"}"#;
    let mut replay = Replay::new(trace.as_bytes(), ReplayOptions::new()).unwrap();
    // The device never sees the read, so that is a rejection still.
    assert_eq!(
        replay.by_ref().map(|step| step.unwrap().rejection().is_some()).collect::<Vec<_>>(),
        [false, true]
    );
    assert_eq!((replay.summary().warnings, replay.summary().errors), (1, 1));
}

#[test]
fn a_listener_hears_every_repeat() {
    let heard = Arc::new(Mutex::new(Vec::new()));
    let listener = heard.clone();
    let options = Device::builder().level(Rule::RejectedCall, Level::Warning);
    let rig = Rig::with(options.on_report(move |report| listener.lock().unwrap().push(report.rule())));
    let texture = rig.unmapped("texture", strip(1));
    (0..2).for_each(|_| _ = rig.read(&texture, 0));
    _ = rig.map(&texture, WHOLE, &rig.pool, POOL_TILES);
    assert_eq!(*heard.lock().unwrap(), [Rule::NullAccess, Rule::NullAccess, Rule::RejectedCall]);
    assert_eq!(rig.reports().len(), 2);
}

#[test]
fn a_lazy_site_is_looked_up_once_and_only_for_a_report() {
    static LOOKUPS: AtomicU32 = AtomicU32::new(0);
    let rig = Rig::new();
    let device = rig.at(Site::lazy(|| ("engine.cpp".into(), 40 + LOOKUPS.fetch_add(1, Relaxed))));
    let texture = rig.filled("texture", strip(1), 0);
    device.read(&texture, 0).unwrap();
    device.unmap(&texture, WHOLE).unwrap();
    assert_eq!(LOOKUPS.load(Relaxed), 0);

    let report = rig.breaks(Rule::NullAccess, device.read(&texture, 0));
    assert_eq!(
        [report.call().site(), report.earlier_call().unwrap().site()],
        [&Site::new("engine.cpp", 40); 2]
    );
    assert_eq!(LOOKUPS.load(Relaxed), 1);
}
