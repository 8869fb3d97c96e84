//! The callback, rule levels, device removal and recording.

use std::{
    cell::RefCell,
    ffi::{CString, c_void},
    fs,
    ptr::{self, null_mut},
};

use tilemu::trace::{Replay, ReplayOptions};

use crate::rig::*;

#[derive(Debug, PartialEq)]
struct Told {
    code: String,
    level: u32,
    line: u32,
    earlier_line: Option<u32>,
    tile: Option<TilemuCoordinate>,
}

thread_local! {
    static TOLD: RefCell<Vec<Told>> = RefCell::default();
}

extern "C" fn keep(report: &TilemuReport, _: *mut c_void) {
    let (code, line) = (report.code.get().unwrap().into(), report.site.line);
    assert!(report.text.get().unwrap().contains(&format!("at engine.cpp:{line}")));
    assert_eq!(report.site.file.get().unwrap(), "engine.cpp");
    let earlier_line = report.earlier_site.file.get().map(|_| report.earlier_site.line);
    let tile = (report.has_tile != 0).then_some(report.tile);
    TOLD.with_borrow_mut(|told| told.push(Told { code, level: report.level, line, earlier_line, tile }));
}

fn listened(rig: Rig) -> Rig {
    ok!(tilemu_set_report_callback_at(rig.device, Some(keep), null_mut()));
    rig
}

fn told() -> Vec<(String, u32)> {
    TOLD.take().into_iter().map(|told| (told.code, told.level)).collect()
}

fn site(line: u32) -> TilemuSite<'static> {
    TilemuSite { file: c"engine.cpp".into(), line }
}

#[test]
fn a_report_names_the_guilty_line_and_the_release() {
    let rig = listened(Rig::d3d12());
    let buffer = rig.mapped(rig.buffer(2 * TILE), 0);
    assert_eq!(tilemu_release_pool_at(rig.device, rig.pool, site(88)), 0);
    assert_eq!(
        unsafe { tilemu_read_buffer_at(rig.device, buffer, 70_000, NO_DATA, 1, site(212)) },
        RULE_BROKEN
    );
    let code = "released-heap-access".into();
    assert_eq!(
        TOLD.take(),
        [Told { code, level: 2, line: 212, earlier_line: Some(88), tile: Some(at(1, 0, 0)) }]
    );
}

#[test]
fn rejections_reach_the_callback_but_break_no_rule() {
    let rig = listened(Rig::new());
    assert_eq!(tilemu_resize_tile_pool_at(rig.device, rig.pool, 5, site(7)), E_INVALIDARG);
    assert_eq!(
        TOLD.take(),
        [Told { code: "invalid-argument".into(), level: 2, line: 7, earlier_line: None, tile: None }]
    );
    ok!(tilemu_ensure_clean_at(rig.device));
}

#[test]
fn levels_nest_and_every_warning_is_told() {
    let rig = listened(Rig::new());
    let (device, rule, buffer, other) =
        (rig.device, c"null-access".into(), rig.buffer(TILE), rig.buffer(TILE));
    ok!(tilemu_set_level_at(device, rule, 1));
    ok!(tilemu_set_resource_level_at(device, other, rule, 2));
    assert_eq!([buffer, buffer, other].map(|it| rig.write(it)), [0, 0, RULE_BROKEN]);
    assert_eq!(told(), [1, 1, 2].map(|level| ("null-access".into(), level)));

    let scope = out!(tilemu_begin_level_scope_at(device, rule, 0));
    assert_eq!((rig.write(other), told()), (0, vec![]));
    ok!(tilemu_end_level_scope_at(device, scope));
    assert_eq!(rig.write(other), RULE_BROKEN);

    fails!(E_INVALIDARG, "\"nul-access\"", tilemu_set_level_at(device, c"nul-access".into(), 1));
    fails!(E_INVALIDARG, "`rule` is NULL", tilemu_set_level_at(device, Text::default(), 1));
    fails!(E_INVALIDARG, "3 is not a level", tilemu_set_level_at(device, rule, 3));
    fails!(E_INVALIDARG, "`scope` is NULL", tilemu_begin_level_scope_at(device, rule, 0, None));
}

#[test]
fn a_run_is_not_clean_whether_or_not_a_callback_took_the_report() {
    for rig in [Rig::new(), listened(Rig::new())] {
        assert_eq!(rig.write(rig.buffer(TILE)), RULE_BROKEN);
        fails!(RULE_BROKEN, "null-access", tilemu_ensure_clean_at(rig.device));
        ok!(tilemu_clear_reports_at(rig.device));
        ok!(tilemu_ensure_clean_at(rig.device));
    }
    assert_eq!(told().len(), 1);
}

#[test]
fn the_callback_may_call_back_in_and_even_destroy_the_device() {
    extern "C" fn destroy(_: &TilemuReport, device: *mut c_void) {
        let device = TilemuDevice(device.addr());
        ok!(tilemu_submit_at(device));
        assert_eq!(c!(tilemu_release_fence_at(device, TilemuFence(0))), E_INVALIDARG);
        assert_eq!(tilemu_destroy_device(device), 0);
        assert_eq!(tilemu_destroy_device(device), E_INVALIDARG);
    }
    let rig = Rig::new();
    ok!(tilemu_set_report_callback_at(rig.device, Some(destroy), ptr::without_provenance_mut(rig.device.0)));
    assert_eq!(rig.write(rig.buffer(TILE)), RULE_BROKEN);
    assert!(last_error().contains("null-access"), "{}", last_error());
    fails!(E_INVALIDARG, "released", tilemu_submit_at(rig.device));
}

#[test]
fn each_thread_is_told_of_its_own_calls() {
    let rig = &listened(Rig::new());
    let buffer = rig.buffer(TILE);
    std::thread::scope(|scope| {
        for line in 1..=4 {
            scope.spawn(move || {
                for _ in 0..100 {
                    unsafe { tilemu_read_buffer_at(rig.device, buffer, 0, NO_DATA, 1, site(line)) };
                }
                assert_eq!(TOLD.take().iter().map(|told| told.line).collect::<Vec<_>>(), [line; 100]);
            });
        }
    });
}

#[test]
fn a_removed_device_gives_its_reason() {
    let rig = Rig::with(TilemuDeviceOptions { flags: TILEMU_DEVICE_FLAG_REMOVAL, ..options() });
    let buffer = rig.buffer(TILE);
    ok!(tilemu_get_device_removed_reason_at(rig.device));
    assert_eq!([rig.read(buffer), rig.read(buffer)], [RULE_BROKEN, DEVICE_REMOVED]);
    fails!(DEVICE_REMOVED, "null-access", tilemu_get_device_removed_reason_at(rig.device));
    ok!(tilemu_release_resource_at(rig.device, buffer));
}

#[test]
fn a_recording_replays_to_the_same_report() {
    let path = format!("{}/recorded-{}.jsonl", env!("CARGO_TARGET_TMPDIR"), std::process::id());
    let c_path = CString::new(&*path).unwrap();
    let rig = Rig::with(TilemuDeviceOptions { api: 12, trace_path: c_path.as_c_str().into(), ..options() });
    let buffer = rig.mapped(rig.buffer(TILE), 0);
    tilemu_release_pool_at(rig.device, rig.pool, site(88));
    ok!(tilemu_flush_recording_at(rig.device));
    assert!(fs::read_to_string(&path).unwrap().contains("engine.cpp:88"));
    assert_eq!(unsafe { tilemu_read_buffer_at(rig.device, buffer, 0, NO_DATA, 1, site(212)) }, RULE_BROKEN);
    let text = last_error();
    drop(rig);

    let trace = fs::read(&path).unwrap();
    fs::remove_file(path).unwrap();
    let steps: Vec<_> = Replay::new(&trace[..], ReplayOptions::new()).unwrap().map(Result::unwrap).collect();
    let reports: Vec<_> = steps.iter().flat_map(|step| step.reports()).map(|it| &it.report).collect();
    assert_eq!(reports.len(), 1);
    assert_eq!(Some(&*format!("error[released-heap-access]: {}", reports[0].message())), text.lines().next());
    assert_eq!(
        (reports[0].call().site().line(), reports[0].earlier_call().unwrap().site().line()),
        (212, 88)
    );
}

#[test]
fn a_recording_is_whole_and_in_order_once_a_callback_has_destroyed_its_device() {
    fn path() -> String {
        format!("{}/destroyed-{}.jsonl", env!("CARGO_TARGET_TMPDIR"), std::process::id())
    }
    thread_local!(static TRACE: RefCell<String> = RefCell::default());
    extern "C" fn destroy(_: &TilemuReport, device: *mut c_void) {
        tilemu_destroy_device(TilemuDevice(device.addr()));
        TRACE.set(fs::read_to_string(path()).unwrap());
    }
    let c_path = CString::new(path()).unwrap();
    let rig = Rig::with(TilemuDeviceOptions { trace_path: c_path.as_c_str().into(), ..options() });
    let [buffer, ..] = [c"d", c"a", c"c", c"b"].map(|label| {
        out!(tilemu_create_buffer_at(rig.device, Some(&buffer_desc(TILE, 0x40000)), label.into()))
    });
    ok!(tilemu_set_report_callback_at(rig.device, Some(destroy), ptr::without_provenance_mut(rig.device.0)));
    assert_eq!(rig.read(buffer), RULE_BROKEN);
    fs::remove_file(path()).unwrap();

    let trace = TRACE.take();
    let released =
        trace.lines().filter_map(|line| line.split(r#""release", "id": ""#).nth(1)?.split('"').next());
    assert_eq!(released.collect::<Vec<_>>(), ["pool", "d", "a", "c", "b"]);
}

#[test]
fn a_trace_that_cannot_be_created_is_e_fail() {
    let directory = CString::new(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let options = TilemuDeviceOptions { trace_path: directory.as_c_str().into(), ..options() };
    assert_eq!(try_device(&options), (0x8000_4005_u32 as i32, TilemuDevice(0)));
    assert!(last_error().contains("cannot create"), "{}", last_error());
}

#[test]
fn a_call_that_never_reaches_the_device_still_fails_the_replay() {
    let path = format!("{}/rejected-{}.jsonl", env!("CARGO_TARGET_TMPDIR"), std::process::id());
    let c_path = CString::new(&*path).unwrap();
    let rig = Rig::with(TilemuDeviceOptions { trace_path: c_path.as_c_str().into(), ..options() });
    let unknown_format = TilemuTexture2DDesc { Format: 999, ..texture_desc(4, 4, 1) };
    fails!(E_INVALIDARG, "is NULL", tilemu_release_pool_at(rig.device, TilemuPool(0)));
    fails!(
        E_INVALIDARG,
        "999",
        tilemu_create_texture2d_at(rig.device, Some(&unknown_format), Text::default(), None)
    );

    let trace = fs::read(&path).unwrap();
    fs::remove_file(path).unwrap();
    let mut replay = Replay::new(&trace[..], ReplayOptions::new()).unwrap();
    let causes: Vec<_> =
        replay.by_ref().filter_map(|step| Some(step.unwrap().rejection()?.error.to_string())).collect();
    assert!(
        matches!(&causes[..], [null, format] if null.contains("is NULL") && format.contains("999")),
        "{causes:?}"
    );
    assert!(!replay.summary().passed());
}

#[test]
fn reports_use_the_latest_labels() {
    let rig = Rig::d3d12();
    let buffer = rig.mapped(rig.buffer(TILE), 0);
    ok!(tilemu_set_resource_label_at(rig.device, buffer, c"particles".into()));
    ok!(tilemu_set_pool_label_at(rig.device, rig.pool, c"particle heap".into()));
    fails!(E_INVALIDARG, "`label` is NULL", tilemu_set_pool_label_at(rig.device, rig.pool, Text::default()));
    ok!(tilemu_release_pool_at(rig.device, rig.pool));
    assert_eq!(rig.read(buffer), RULE_BROKEN);
    assert!(
        last_error().contains("\"particles\"") && last_error().contains("\"particle heap\""),
        "{}",
        last_error()
    );
}

#[test]
fn a_discard_leaves_contents_undefined() {
    let rig = Rig::d3d12();
    let buffer = rig.mapped(rig.buffer(TILE), 0);
    assert_eq!([rig.write(buffer), rig.read(buffer)], [0, 0]);
    ok!(tilemu_discard_at(rig.device, buffer, 0, None));
    assert_eq!(rig.read(buffer), RULE_BROKEN);
}

#[test]
fn under_the_preset_a_rejection_is_told_once_and_is_not_clean() {
    let rig = listened(Rig::streamer(11));
    assert_eq!(tilemu_resize_tile_pool_at(rig.device, rig.pool, 5, site(7)), E_INVALIDARG);
    assert_eq!(tilemu_release_resource_at(rig.device, TilemuResource(0), site(8)), E_INVALIDARG);
    assert_eq!(told(), [("rejected-call".into(), 2), ("rejected-call".into(), 2)]);
    fails!(RULE_BROKEN, "rejected-call", tilemu_ensure_clean_at(rig.device));
}

#[test]
fn a_heap_that_is_released_in_flight_is_reported_and_gone() {
    let rig = listened(Rig::streamer(12));
    assert_eq!(rig.write(rig.mapped(rig.buffer(TILE), 0)), 0);
    ok!(tilemu_release_pool_at(rig.device, rig.pool));
    assert_eq!(told(), [("released-in-flight".into(), 2)]);
}
