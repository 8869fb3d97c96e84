//! Figures and live objects.

use std::{ffi::c_void, mem::MaybeUninit};

use crate::rig::*;

#[test]
fn statistics_count_uploads_and_waste() {
    let rig = Rig::new();
    let buffer = rig.mapped(rig.buffer(3 * TILE), 0);
    assert_eq!(rig.write(buffer), 0);
    ok!(tilemu_read_buffer_at(rig.device, buffer, 0, NO_DATA, 1));
    ok!(tilemu_write_buffer_at(rig.device, rig.mapped(buffer, 10), 0, NO_DATA, TILE as u64));
    let other = rig.mapped(rig.buffer(2 * TILE), 20);
    ok!(tilemu_release_resource_at(rig.device, other));

    let mut stats = TilemuStats { size: size_of::<TilemuStats>() as u32, ..Default::default() };
    ok!(tilemu_get_stats_at(rig.device, &mut stats));
    let traffic =
        [stats.tiles_mapped, stats.tiles_uploaded, stats.tiles_uploaded_again, stats.tiles_evicted_unread];
    assert_eq!(traffic, [8, 4, 1, 2]);
    assert_eq!([stats.pool_tiles_in_use, stats.peak_pool_tiles_in_use], [3, 5]);
    assert_eq!([stats.video_memory, stats.allocations], [64 * TILE as u64, 6]);
}

#[test]
fn live_objects_are_listed_by_name() {
    type Listed = Vec<(String, u32, u64)>;
    extern "C" fn keep(object: &TilemuLiveObject, listed: *mut c_void) {
        assert_eq!(object.created_at.file.get().unwrap(), "engine.cpp");
        unsafe { &mut *listed.cast::<Listed>() }.push((
            object.label.get().unwrap().into(),
            object.kind,
            object.bytes,
        ));
    }
    let (rig, mut listed) = (Rig::new(), Listed::new());
    let (released, _, _) = (rig.buffer(TILE), rig.texture(texture_desc(256, 128, 1)), rig.buffer(TILE));
    ok!(tilemu_release_resource_at(rig.device, released));
    assert_eq!(out!(tilemu_list_live_objects_at(rig.device, Some(keep), (&raw mut listed).cast())), 3);
    let expected = [("pool", 1, 64), ("texture", 3, 2), ("buffer", 2, 1)];
    assert_eq!(listed, expected.map(|(label, kind, tiles)| (label.into(), kind, tiles * TILE as u64)));
}

#[test]
fn a_mips_grid_is_given_directly() {
    let rig = Rig::new();
    let texture = rig.texture(texture_desc(512, 256, 3));
    let grid = |mip| {
        let [mut width, mut height] = [MaybeUninit::new(9); 2];
        let result =
            c!(tilemu_get_mip_grid_at(rig.device, texture, mip, Some(&mut width), Some(&mut height)));
        unsafe { (result, width.assume_init(), height.assume_init()) }
    };
    assert_eq!([0, 1, 2, 3].map(grid), [(0, 4, 2), (0, 2, 1), (0, 0, 0), (E_INVALIDARG, 9, 9)]);
}
