//! Handles that are NULL, stale, foreign or of another kind, and calls from many threads.

use std::{ffi::CStr, thread};

use crate::rig::*;

#[test]
fn a_bad_handle_is_an_error_that_says_why() {
    let (rig, other) = (Rig::new(), Rig::new());
    let stale = rig.buffer(TILE);
    ok!(tilemu_release_resource_at(rig.device, stale));
    rig.buffer(TILE);
    for (resource, cause) in [
        (TilemuResource(0), "is NULL"),
        (stale, "released"),
        (other.buffer(TILE), "another device"),
        (TilemuResource(rig.pool.0), "never was one"),
        (TilemuResource(1), "never was one"),
    ] {
        fails!(E_INVALIDARG, cause, tilemu_read_at(rig.device, resource, 0, None, NO_DATA, 0, 0));
        fails!(E_INVALIDARG, cause, tilemu_release_resource_at(rig.device, resource));
    }
    fails!(E_INVALIDARG, "released", tilemu_barrier_at(rig.device, stale, TilemuResource(0)));
    ok!(tilemu_mark_scratch_at(rig.device, rig.pool, 0));
}

#[test]
fn a_destroyed_device_is_stale() {
    let device = Rig::new().device;
    fails!(E_INVALIDARG, "released", tilemu_submit_at(device));
    fails!(E_INVALIDARG, "the device is NULL", tilemu_submit_at(TilemuDevice(0)));
    assert_eq!(tilemu_destroy_device(device), E_INVALIDARG);
    assert_eq!(unsafe { CStr::from_ptr(tilemu_last_error_code()) }, c"invalid-argument");
}

#[test]
fn threads_share_a_device_but_not_their_last_error() {
    let rig = &Rig::new();
    thread::scope(|scope| {
        for nth in 0..8 {
            scope.spawn(move || {
                assert_eq!(last_error(), "");
                for round in 0..50u8 {
                    let (buffer, mut read) = (rig.mapped(rig.buffer(TILE), nth), [0u8; 2]);
                    let written = [nth as u8, round];
                    ok!(tilemu_write_buffer_at(rig.device, buffer, 7, written.as_ptr().cast(), 2));
                    fails!(
                        E_INVALIDARG,
                        &format!("tile {}", 100 + nth),
                        tilemu_mark_scratch_at(rig.device, rig.pool, 100 + nth)
                    );
                    ok!(tilemu_read_buffer_at(rig.device, buffer, 7, read.as_mut_ptr().cast(), 2));
                    assert_eq!(read, written);
                    ok!(tilemu_release_resource_at(rig.device, buffer));
                }
            });
        }
    });
    ok!(tilemu_ensure_clean_at(rig.device));
}

#[test]
fn a_device_may_be_destroyed_under_another_thread() {
    let rig = Rig::new();
    let buffer = rig.mapped(rig.buffer(TILE), 0);
    thread::scope(|scope| {
        let user = scope.spawn(|| std::iter::repeat_with(|| rig.write(buffer)).find(|&result| result != 0));
        assert_eq!(tilemu_destroy_device(rig.device), 0);
        assert_eq!(user.join().unwrap(), Some(E_INVALIDARG));
    });
}
