//! UpdateTileMappings with Direct3D's NULL defaults, and CopyTileMappings.

use std::ptr::null;

use crate::rig::*;

/// An empty slice stands for a NULL pointer.
#[derive(Clone, Copy, Default)]
struct Arrays<'a> {
    starts: &'a [TilemuCoordinate],
    sizes: &'a [TilemuRegionSize],
    range_flags: &'a [u32],
    offsets: &'a [u32],
    counts: &'a [u32],
    flags: u32,
}

fn pointer<T>(array: &[T]) -> *const T {
    if array.is_empty() { null() } else { array.as_ptr() }
}

/// What the call leaves in a buffer of four tiles that were at 20 to 23.
fn update(regions: u32, ranges: u32, arrays: Arrays) -> Result<[Option<u32>; 4], i32> {
    let rig = Rig::new();
    let buffer = rig.mapped(rig.buffer(4 * TILE), 20);
    let (starts, sizes) = (pointer(arrays.starts), pointer(arrays.sizes));
    let [kinds, offsets, counts] = [arrays.range_flags, arrays.offsets, arrays.counts].map(pointer);
    let Rig { device, pool } = rig;
    match c!(tilemu_update_tile_mappings_at(
        device,
        buffer,
        regions,
        starts,
        sizes,
        pool,
        ranges,
        kinds,
        offsets,
        counts,
        arrays.flags
    )) {
        0 => Ok(rig.table(buffer)),
        failure => {
            assert_eq!(rig.table(buffer), [20, 21, 22, 23].map(Some));
            Err(failure)
        }
    }
}

#[test]
fn null_arrays_have_direct3ds_defaults() {
    let from_5 = Arrays { offsets: &[5], ..Default::default() };
    assert_eq!(update(1, 1, from_5), Ok([5, 6, 7, 8].map(Some)));
    assert_eq!(update(1, 1, Arrays { sizes: &[run(2)], ..from_5 }), Ok([5, 6, 22, 23].map(Some)));
    assert_eq!(
        update(2, 1, Arrays { starts: &[at(3, 0, 0), at(1, 0, 0)], ..from_5 }),
        Ok([20, 6, 22, 5].map(Some))
    );
    assert_eq!(update(1, 4, Arrays { offsets: &[9, 7, 5, 3], ..from_5 }), Ok([9, 7, 5, 3].map(Some)));
    assert_eq!(update(1, 1, Arrays { range_flags: &[1], ..Default::default() }), Ok([None; 4]));
}

#[test]
fn each_kind_of_range_with_junk_in_ignored_offsets() {
    let arrays = Arrays {
        sizes: &[TilemuRegionSize::boxed(4, 4, 1, 1)],
        range_flags: &[1, 0, 2, 4],
        offsets: &[u32::MAX, u32::MAX, u32::MAX, 63],
        counts: &[1, 0, 1, 2],
        flags: 1,
        ..Default::default()
    };
    assert_eq!(update(1, 4, arrays), Ok([None, Some(21), Some(63), Some(63)]));
}

#[test]
fn bad_arguments_change_nothing() {
    let good = Arrays { offsets: &[0], ..Default::default() };
    for (regions, ranges, arrays) in [
        (0, 1, good),
        (1, 0, good),
        (2, 1, good),
        (u32::MAX, 1, Arrays { starts: &[at(0, 0, 0)], ..good }),
        (1, u32::MAX, good),
        (1, 1, Arrays::default()),
        (1, 1, Arrays { flags: 2, ..good }),
        (1, 1, Arrays { range_flags: &[3], ..good }),
        (1, 1, Arrays { counts: &[3], ..good }),
        (1, 1, Arrays { offsets: &[61], ..good }),
        (1, 1, Arrays { sizes: &[TilemuRegionSize::boxed(3, 4, 1, 1)], ..good }),
    ] {
        assert_eq!(update(regions, ranges, arrays), Err(E_INVALIDARG));
    }
    assert_eq!(update(1, 1, Arrays { sizes: &[run(5)], ..good }), Err(RULE_BROKEN));
}

#[test]
fn mappings_are_copied() {
    let rig = Rig::new();
    let (device, to, from) = (rig.device, rig.buffer(4 * TILE), rig.mapped(rig.buffer(4 * TILE), 10));
    ok!(tilemu_copy_tile_mappings_at(
        device,
        to,
        Some(&at(2, 0, 0)),
        from,
        Some(&at(1, 0, 0)),
        Some(&run(2)),
        0
    ));
    assert_eq!(rig.table(to), [None, None, Some(11), Some(12)]);
    fails!(
        E_INVALIDARG,
        "`size` is NULL",
        tilemu_copy_tile_mappings_at(device, to, Some(&at(0, 0, 0)), from, Some(&at(0, 0, 0)), None, 0)
    );
}

#[test]
fn no_overwrite_reaches_the_device() {
    let rig = Rig::new();
    let (device, buffer, first, one) = (rig.device, rig.mapped(rig.buffer(TILE), 0), at(0, 0, 0), run(1));
    ok!(tilemu_set_level_at(device, c"no-overwrite-hazard".into(), 2));
    assert_eq!(rig.write(buffer), 0);
    let hazard = "no-overwrite-hazard";
    fails!(RULE_BROKEN, hazard, tilemu_update_tiles_at(device, buffer, Some(&first), Some(&one), NO_DATA, 1));
    fails!(
        RULE_BROKEN,
        hazard,
        tilemu_update_tile_mappings_at(device, buffer, 1, null(), null(), rig.pool, 1, null(), &1, null(), 1)
    );
    ok!(tilemu_wait_idle_at(device));
    ok!(tilemu_update_tiles_at(device, buffer, Some(&first), Some(&one), NO_DATA, 1));
}
