//! Injected faults.

use std::{
    ffi::{CString, c_void},
    fs,
    mem::MaybeUninit,
    ptr::{null, null_mut},
};

use crate::rig::*;

#[test]
fn an_allocation_a_budget_and_the_device_can_be_made_to_fail_without_breaking_a_rule() {
    let rig = Rig::streamer(11);
    let (device, tiles) = (rig.device, |count: usize| (count * TILE) as u64);
    ok!(tilemu_fail_allocation_at(device, 2));
    ok!(tilemu_resize_tile_pool_at(device, rig.pool, tiles(65)));
    fails!(
        E_OUTOFMEMORY,
        "made this allocation fail",
        tilemu_resize_tile_pool_at(device, rig.pool, tiles(66))
    );
    ok!(tilemu_set_video_memory_budget_at(device, tiles(70)));
    ok!(tilemu_resize_tile_pool_at(device, rig.pool, tiles(70)));
    fails!(E_OUTOFMEMORY, "video memory", tilemu_resize_tile_pool_at(device, rig.pool, tiles(71)));

    let fence = out!(tilemu_create_fence_at(device, 0));
    ok!(tilemu_remove_device_at(device));
    fails!(DEVICE_REMOVED, "on purpose", tilemu_submit_at(device));
    assert_eq!(out!(tilemu_get_completed_value_at(device, fence)), u64::MAX);
    ok!(tilemu_ensure_clean_at(device));
}

/// Makes three allocations. With any user data, it does not look whether the third failed.
extern "C" fn load(device: TilemuDevice, is_careless: *mut c_void) -> i32 {
    let (mut pool, mut buffer) = (MaybeUninit::uninit(), MaybeUninit::uninit());
    let descs = [0x20000, 0x40000].map(|misc| buffer_desc(TILE, misc));
    let created = c!(tilemu_create_tile_pool_at(device, Some(&descs[0]), c"pool".into(), Some(&mut pool)))
        | c!(tilemu_create_buffer_at(device, Some(&descs[1]), c"buffer".into(), Some(&mut buffer)));
    if created < 0 {
        return created;
    }
    let (pool, buffer) = unsafe { (pool.assume_init(), buffer.assume_init()) };
    let mapped =
        c!(tilemu_update_tile_mappings_at(device, buffer, 1, null(), null(), pool, 1, null(), &0, null(), 0));
    if mapped == 0 || !is_careless.is_null() {
        c!(tilemu_write_buffer_at(device, buffer, 0, NO_DATA, 4));
    }
    0
}

fn for_each(options: *const TilemuDeviceOptions, test: TilemuTest, user_data: *mut c_void) -> (i32, u64) {
    let mut injected = MaybeUninit::uninit();
    unsafe {
        (
            tilemu_for_each_allocation_failure(options, test, user_data, Some(&mut injected)),
            injected.assume_init(),
        )
    }
}

#[test]
fn a_test_that_copes_passes_with_each_allocation_failing() {
    assert_eq!(for_each(null(), Some(load), null_mut()), (0, 3), "{}", last_error());
}

#[test]
fn the_first_run_that_does_not_cope_is_named_and_its_recording_stays() {
    let path = format!("{}/careless.jsonl", env!("CARGO_TARGET_TMPDIR"));
    let trace_path = CString::new(path.clone()).unwrap();
    let options = TilemuDeviceOptions { trace_path: trace_path.as_c_str().into(), ..options() };
    assert_eq!(for_each(&options, Some(load), NO_DATA), (TILEMU_E_FAIL, 3));
    assert!(
        last_error().contains("with allocation 3 failing") && last_error().contains("null-access"),
        "{}",
        last_error()
    );
    assert!(fs::read_to_string(path).unwrap().replace(' ', "").contains("\"nth\":3"));
}

#[test]
fn a_test_that_shows_nothing_or_fails_by_itself_does_not_pass() {
    extern "C" fn idle(device: TilemuDevice, _: *mut c_void) -> i32 {
        tilemu_destroy_device(device)
    }
    extern "C" fn broken(device: TilemuDevice, user_data: *mut c_void) -> i32 {
        load(device, user_data) | E_OUTOFMEMORY
    }
    for (test, result, cause) in [
        (Some(idle as _), TILEMU_E_FAIL, "made no allocation"),
        (Some(broken as _), TILEMU_E_FAIL, "with no allocation failing:\nit returned 0x8007000e"),
        (None, E_INVALIDARG, "`test` is NULL"),
    ] {
        assert_eq!(for_each(null(), test, null_mut()), (result, 0));
        assert!(last_error().contains(cause), "{}", last_error());
    }
}
