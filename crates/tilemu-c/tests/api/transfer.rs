//! CopyTiles, updates, reads and copies.

use std::ptr::null;

use crate::{creation::reserved, rig::*};

fn pattern(bytes: usize) -> Vec<u8> {
    (0..bytes).map(|nth| (nth % 251) as u8).collect()
}

#[test]
fn copy_tiles_goes_both_ways_at_any_offset() {
    let rig = Rig::new();
    let (device, texture) = (rig.device, rig.mapped(rig.texture(texture_desc(256, 256, 1)), 0));
    let (start, column) = (at(1, 0, 0), TilemuRegionSize::boxed(2, 1, 2, 1));
    let (start, size, mut upload) = (Some(&start), Some(&column), pattern(32 + 2 * TILE));
    ok!(tilemu_copy_tiles_at(device, texture, start, size, memory(&mut upload), 32, 2));
    for flags in [4, 0] {
        let mut readback = vec![0xee; 3 + 2 * TILE + 1];
        ok!(tilemu_copy_tiles_at(device, texture, start, size, memory(&mut readback), 3, flags));
        assert!(readback == [&[0xee; 3], &upload[32..], &[0xee]].concat());
    }

    let mut texel = [0u8; 4];
    ok!(tilemu_read_at(device, texture, 0, Some(&rect(130, 129, 131, 130)), texel.as_mut_ptr().cast(), 4, 0));
    assert_eq!(texel, upload[32 + TILE + 512 + 8..][..4]);

    let buffer = memory(&mut upload);
    fails!(E_INVALIDARG, "both directions", tilemu_copy_tiles_at(device, texture, start, size, buffer, 0, 6));
    fails!(E_INVALIDARG, "0x8", tilemu_copy_tiles_at(device, texture, start, size, buffer, 0, 8));
    fails!(
        E_INVALIDARG,
        "needs 131072 from offset 33",
        tilemu_copy_tiles_at(device, texture, start, size, buffer, 33, 2)
    );
    fails!(
        E_INVALIDARG,
        "from offset",
        tilemu_copy_tiles_at(device, texture, start, size, buffer, u64::MAX, 4)
    );
    fails!(E_INVALIDARG, "`data` is NULL", tilemu_update_tiles_at(device, texture, start, size, null(), 0));
}

#[test]
fn tile_copies_that_break_a_rule_say_so() {
    let rig = Rig::new();
    let (device, texture) = (rig.device, rig.mapped(rig.texture(texture_desc(128, 128, 0)), 0));
    let data = pattern(4 * TILE);
    for (start, size, rule) in [
        (at(0, 0, 1), run(1), "packed-tile-copy"),
        (at(0, 0, 1), TilemuRegionSize::boxed(4, 2, 2, 1), "packed-tile-copy"),
        (at(0, 0, 0), run(u32::MAX), "region-out-of-bounds"),
    ] {
        fails!(
            RULE_BROKEN,
            rule,
            tilemu_update_tiles_at(device, texture, Some(&start), Some(&size), data.as_ptr().cast(), 0)
        );
    }
}

#[test]
fn a_buffers_last_tile_moves_only_the_bytes_that_exist() {
    let rig = Rig::new();
    let (buffer, last, one) = (rig.mapped(rig.buffer(TILE + 5), 0), at(1, 0, 0), run(1));
    let mut readback = [9; 7];
    ok!(tilemu_copy_tiles_at(
        rig.device,
        buffer,
        Some(&last),
        Some(&one),
        memory(&mut [1, 2, 3, 4, 5]),
        0,
        2
    ));
    ok!(tilemu_copy_tiles_at(rig.device, buffer, Some(&last), Some(&one), memory(&mut readback), 0, 4));
    assert_eq!(readback, [1, 2, 3, 4, 5, 9, 9]);
}

#[test]
fn boxes_keep_their_pitches_through_a_copy() {
    let rig = Rig::new();
    let [from, to, copy] = [0, 8, 16].map(|first| rig.mapped(rig.texture(texture_desc(128, 128, 0)), first));
    let (device, source, rows) = (rig.device, rect(3, 5, 4, 7), [1u8, 2, 3, 4, 0, 0, 5, 6, 7, 8]);
    ok!(tilemu_update_subresource_at(device, from, 2, Some(&source), rows.as_ptr().cast(), 6, 0xdead));
    ok!(tilemu_copy_subresource_region_at(device, to, 1, 10, 20, 0, from, 2, Some(&source)));
    ok!(tilemu_copy_resource_at(device, copy, to));

    let (landed, mut read) = (rect(10, 20, 11, 22), [9u8; 9]);
    let out = read.as_mut_ptr().cast();
    fails!(E_INVALIDARG, "needs 9", tilemu_read_at(device, copy, 1, Some(&landed), out, 8, 5));
    fails!(E_INVALIDARG, "end of memory", tilemu_read_at(device, copy, 1, Some(&landed), out, u64::MAX, 5));
    ok!(tilemu_read_at(device, copy, 1, Some(&landed), out, 9, 5));
    assert_eq!(read, [1, 2, 3, 4, 9, 5, 6, 7, 8]);
    fails!(
        E_INVALIDARG,
        "row pitch",
        tilemu_update_subresource_at(device, from, 2, Some(&source), out, 3, 0)
    );
    fails!(E_INVALIDARG, "not a buffer", tilemu_read_buffer_at(device, copy, 0, out, 1));
}

#[test]
fn buffers_pass_4_gib() {
    let rig = Rig::d3d12();
    let Rig { device, pool } = rig;
    let buffer =
        out!(tilemu_create_reserved_resource_at(device, Some(&reserved(1, 5 << 30, 1, 0)), Text::default()));
    ok!(tilemu_update_tile_mappings_at(
        device,
        buffer,
        1,
        &at(1 << 16, 0, 0),
        &run(2),
        pool,
        1,
        null(),
        &0,
        null(),
        0
    ));
    let (far, mut read) = (1 << 32, [0u8; 3]);
    ok!(tilemu_write_buffer_at(device, buffer, far + 1, b"far".as_ptr().cast(), 3));
    ok!(tilemu_copy_buffer_region_at(device, buffer, far + 70_000, buffer, far + 1, 3));
    ok!(tilemu_read_buffer_at(device, buffer, far + 70_000, read.as_mut_ptr().cast(), 3));
    assert_eq!(&read, b"far");
    fails!(E_INVALIDARG, "2^64", tilemu_read_buffer_at(device, buffer, u64::MAX, NO_DATA, 3));
}
