//! `missing-barrier`, `missing-subresource-barrier`, and what orders two accesses.

use Rule::{MissingBarrier, MissingSubresourceBarrier};

use crate::support::*;

/// The verdict on a read through `b` of what `a` wrote, with something in between. `c` is a bystander.
fn write_then_read(between: impl FnOnce(&Rig, [&Resource; 3]) -> Result<()>) -> Option<Rule> {
    let rig = Rig::new();
    let (a, b, c) =
        (rig.filled("a", strip(1), 0), rig.mapped("b", strip(1), 0), rig.mapped("c", strip(1), 0));
    between(&rig, [&a, &b, &c]).unwrap();
    rig.verdict(rig.read(&b, texel(0, 0, 0)))
}

/// Specification 5.9.3.5.
#[test]
fn missing_barrier() {
    let share = |rig: &Rig, has_barrier| {
        let (a, b) = rig.aliases(strip(1));
        rig.line(10).update_tiles(&a, WHOLE, ANY)?;
        if has_barrier {
            rig.barrier(Some(&a), Some(&b))?;
        }
        rig.line(20).read(&b, 0)
    };
    assert_snapshot!(violation(MissingBarrier, |rig| share(rig, false)), @r#"
    error[missing-barrier]: read of tile (0, 0) of mip 0 of "b" with no barrier since another access to its pool tile
      at engine.rs:20, frame 0
      update_tiles wrote tile 0 of "pool" through tile (0, 0) of mip 0 of "a" at engine.rs:10, frame 0
      the GPU may run the two in either order (D3D11.3 specification, 5.9.3.5)
      help: put a barrier with before = "a" and after = "b" between the two calls
    "#);
    let rig = Rig::new();
    rig.silent(share(&rig, true));
}

/// Specification 5.9.3.5: the unit is the pool tile, not the byte.
#[test]
fn a_write_needs_a_barrier_after_a_write_or_a_read_but_two_reads_need_none() -> Result<()> {
    let rig = Rig::new();
    let (a, b) = rig.aliases(strip(1));
    rig.update_subresource(&a, texel(0, 0, 0), &RED)?;
    rig.breaks(MissingBarrier, rig.update_subresource(&b, texel(0, 9, 9), &RED));
    rig.full_barrier();
    for reader in [&a, &b, &a, &b] {
        rig.silent(rig.line(10).read(reader, texel(0, 0, 0)));
    }
    assert_snapshot!(rig.breaks(MissingBarrier, rig.line(20).update_tiles(&b, WHOLE, ANY)), @r#"
    error[missing-barrier]: update_tiles writes tile (0, 0) of mip 0 of "b" with no barrier since another access to its pool tile
      at engine.rs:20, frame 0
      read used tile 0 of "pool" through tile (0, 0) of mip 0 of "a" at engine.rs:10, frame 0
      the GPU may run the two in either order (D3D11.3 specification, 5.9.3.5)
      help: put a barrier with before = "a" and after = "b" between the two calls
    "#);
    Ok(())
}

/// Specification 5.9.3.5.
#[test]
fn a_barrier_orders_when_before_is_the_first_or_null_and_after_is_the_second_or_null() {
    let choices = [None, Some(0), Some(1), Some(2)];
    for (before, after) in choices.into_iter().flat_map(|before| choices.map(|after| (before, after))) {
        let verdict =
            write_then_read(|rig, all| rig.barrier(before.map(|nth| all[nth]), after.map(|nth| all[nth])));
        let orders = matches!((before, after), (None | Some(0), None | Some(1)));
        assert_eq!(verdict, (!orders).then_some(MissingBarrier), "{before:?} to {after:?}");
    }
}

/// Specification 5.9.3.5.
#[test]
fn a_barrier_orders_only_what_came_before_it() {
    for (names_before, names_after) in [(true, true), (true, false), (false, true), (false, false)] {
        let verdict = write_then_read(|rig, [a, b, _]| {
            rig.barrier(names_before.then_some(a), names_after.then_some(b))?;
            rig.update_tiles(a, WHOLE, ANY)
        });
        assert_eq!(verdict, Some(MissingBarrier));
    }
}

/// Specification 5.9.3.5.
#[test]
fn barriers_do_not_chain() {
    let chained =
        write_then_read(|rig, [a, b, c]| rig.barrier(Some(a), Some(c)).and(rig.barrier(Some(c), Some(b))));
    assert_eq!(chained, Some(MissingBarrier));
}

/// Specification 5.9.3.5: finished work races with nothing.
#[test]
fn a_wait_orders_what_it_waited_for() {
    assert_eq!(write_then_read(|rig, _| rig.wait_idle()), None);
    assert_eq!(write_then_read(|rig, _| rig.wait_for(&rig.signal()?)), None);
    let later_write = write_then_read(|rig, [a, ..]| {
        let fence = rig.signal()?;
        rig.update_tiles(a, WHOLE, ANY)?;
        rig.wait_for(&fence)
    });
    assert_eq!(later_write, Some(MissingBarrier));
    let older_fence_last = write_then_read(|rig, [a, ..]| {
        let fence = rig.signal()?;
        rig.update_tiles(a, WHOLE, ANY)?;
        rig.wait_idle()?;
        rig.wait_for(&fence)
    });
    assert_eq!(older_fence_last, None);
}

/// Specification 5.9.3.5.
#[test]
fn a_frame_a_signal_or_an_unmapping_orders_nothing() {
    let verdict = write_then_read(|rig, [a, ..]| {
        rig.end_frame();
        rig.signal()?;
        rig.unmap(a, WHOLE)
    });
    assert_eq!(verdict, Some(MissingBarrier));
}

/// The Direct3D 11.2 terrain sample recycles tiles with no barrier.
#[test]
fn recycling_orders_a_write_through_a_mapping_made_after_the_first_access() -> Result<()> {
    let rig = Rig::new();
    let (a, b) = rig.aliases(strip(1));
    rig.update_tiles(&a, WHOLE, ANY)?;
    rig.breaks(MissingBarrier, rig.update_tiles(&b, WHOLE, ANY));
    // The mapping is the same as before, and `a` still maps the tile.
    rig.map(&b, WHOLE, &rig.pool, 0)?;
    rig.silent(rig.update_tiles(&b, WHOLE, ANY));
    rig.copy_tile_mappings(&a, tile(0), &b, WHOLE)?;
    rig.silent(rig.update_tiles(&a, WHOLE, ANY));
    Ok(())
}

/// Specification 5.9.3.1: NO_OVERWRITE waives the wait that a mapping implies.
#[test]
fn recycling_orders_no_read_no_other_tile_and_nothing_after_no_overwrite() -> Result<()> {
    let rig = Rig::new();
    let (a, b) = rig.aliases(strip(2));
    rig.update_tiles(&a, WHOLE, ANY)?;
    rig.no_overwrite().map(&b, WHOLE, &rig.pool, 0)?;
    rig.breaks(MissingBarrier, rig.update_tiles(&b, tile(0), ANY));
    rig.map(&b, tile(0), &rig.pool, 0)?;
    rig.breaks(MissingBarrier, rig.read_tiles(&b, tile(0)));
    assert_eq!(
        rig.breaks(MissingBarrier, rig.update_tiles(&b, WHOLE, ANY)).pool_tile(),
        Some(rig.pool.tile(1))
    );
    Ok(())
}

/// Specification 5.9.3.5.
#[test]
fn an_accepted_write_replaces_earlier_accesses_and_a_read_does_not() {
    let after_a_read = write_then_read(|rig, [a, b, c]| {
        rig.barrier(Some(a), Some(c))?;
        rig.read(c, 0)?;
        rig.barrier(Some(c), Some(b))
    });
    assert_eq!(after_a_read, Some(MissingBarrier));
    let after_a_write = write_then_read(|rig, [a, b, c]| {
        rig.barrier(Some(a), Some(c))?;
        rig.update_subresource(c, texel(0, 9, 9), &RED)?;
        rig.barrier(Some(c), Some(b))
    });
    assert_eq!(after_a_write, None);
}

/// Specification 5.9.3.5.
#[test]
fn a_write_is_ordered_against_every_reader_even_a_released_one() -> Result<()> {
    let rig = Rig::new();
    let writer = rig.filled("writer", strip(1), 0);
    rig.full_barrier();
    let mut readers: Vec<_> = (0..40).map(|nth| rig.mapped(&nth.to_string(), strip(1), 0)).collect();
    readers.iter().try_for_each(|reader| rig.read_into(reader, 0, Sink::discard()))?;
    drop(readers.remove(3));
    readers.iter().try_for_each(|reader| rig.barrier(Some(reader), Some(&writer)))?;
    let report = rig.breaks(MissingBarrier, rig.update_tiles(&writer, WHOLE, ANY));
    assert_eq!(report.other_tile().map(ResourceTile::label), Some("3"));
    rig.barrier(None, Some(&writer))?;
    rig.silent(rig.update_tiles(&writer, WHOLE, ANY));
    Ok(())
}

/// Specification 5.9.3.5.
#[test]
fn both_sides_of_a_copy_need_ordering() -> Result<()> {
    let rig = Rig::new();
    let ((a, b), other) = (rig.aliases(strip(1)), rig.filled("other", strip(1), 1));
    rig.copy_resource(&a, &other)?;
    rig.breaks(MissingBarrier, rig.copy_resource(&other, &b));
    rig.full_barrier();
    rig.copy_resource(&other, &b)?;
    rig.breaks(MissingBarrier, rig.copy_resource(&a, &other));
    Ok(())
}

/// Specification 5.9.2.8.5: nobody knows which tile holds a packed mip.
#[test]
fn a_packed_mip_needs_ordering_on_every_tile_of_the_tail() -> Result<()> {
    let rig = Rig::new();
    // Under `compact`, mip 8 lies wholly in pool tile 7.
    let (texture, other) = (rig.mapped("texture", two_tile_tail(), 0), rig.mapped("other", strip(1), 6));
    rig.update_subresource(&texture, 8, ANY)?;
    rig.breaks(MissingBarrier, rig.update_tiles(&other, WHOLE, ANY));
    rig.full_barrier();
    rig.update_tiles(&other, WHOLE, ANY)?;
    rig.breaks(MissingBarrier, rig.read(&texture, 8));
    Ok(())
}

/// Specification 5.9.3.5; the API reference exempts a single resource.
#[test]
fn missing_subresource_barrier() {
    let share = |rig: &Rig, has_barrier| {
        let array = rig.on_one_tile("array", strip(1).array_size(2), 0);
        rig.line(10).update_subresource(&array, 0, ANY)?;
        if has_barrier {
            rig.barrier(Some(&array), Some(&array))?;
        }
        rig.line(20).read(&array, 1)
    };
    assert_snapshot!(violation(MissingSubresourceBarrier, |rig| share(rig, false)), @r#"
    warning[missing-subresource-barrier]: read of tile (0, 0) of mip 0 of slice 1 of "array" with no barrier since another access to its pool tile
      at engine.rs:20, frame 0
      update_subresource wrote tile 0 of "pool" through tile (0, 0) of mip 0 of slice 0 of "array" at engine.rs:10, frame 0
      the specification asks for a barrier here, though the API reference does not (D3D11.3 specification, 5.9.3.5)
      help: put a barrier with before = "array" and after = "array" between the two calls
    "#);
    let rig = Rig::new();
    rig.silent(share(&rig, true));
}

/// Specification 5.9.3.5.
#[test]
fn one_subresource_needs_no_barrier_and_packed_mips_count_as_one() -> Result<()> {
    let rig = Rig::new();
    let duplicates = rig.on_one_tile("duplicates", strip(2), 99);
    rig.update_tiles(&duplicates, tile(0), Data::repeat(&RED))?;
    assert_eq!(rig.silent(rig.read(&duplicates, texel(0, 128, 0))), RED);
    let texture = rig.filled("texture", two_tile_tail(), 0);
    rig.silent(rig.read(&texture, 2));
    rig.silent(rig.update_subresource(&texture, 5, ANY));
    Ok(())
}

/// Specification 5.9.3.5.
#[test]
fn a_write_through_two_subresources_is_unordered_with_each() -> Result<()> {
    let rig = Rig::new();
    let array = rig.on_one_tile("array", strip(1).array_size(2), 0);
    rig.silent(rig.update_tiles(&array, WHOLE, ANY));
    rig.warns(MissingSubresourceBarrier, rig.read(&array, 0));
    rig.warns(MissingSubresourceBarrier, rig.read(&array, 1));

    rig.full_barrier();
    rig.update_subresource(&array, 0, ANY)?;
    let report = rig.breaks(MissingSubresourceBarrier, rig.read_tiles(&array, WHOLE));
    assert_eq!(report.tile().map(|tile| tile.coord()), Some(TileCoord::new(0, 0, 1)));
    Ok(())
}

#[test]
fn a_read_that_is_only_warned_of_a_barrier_returns_the_written_bytes() -> Result<()> {
    let rig = Rig::with_level(MissingBarrier, Level::Warning);
    let (array, other) =
        (rig.on_one_tile("array", strip(1).array_size(2), 0), rig.mapped("other", strip(1), 0));
    let bytes = noise(1, TILE);
    rig.update_subresource(&array, 0, &bytes)?;
    assert!(rig.warns(MissingSubresourceBarrier, rig.read(&array, 1)) == bytes);
    assert!(rig.warns(MissingBarrier, rig.read(&other, 0)) == bytes);
    Ok(())
}

/// Specification 5.9.3.5.
#[test]
fn an_unordered_reader_is_remembered_however_many_are_released() -> Result<()> {
    for readers in [1, 16, 17, 100] {
        let rig = Rig::new();
        let writer = rig.filled("writer", strip(1), 0);
        rig.full_barrier();
        rig.read(&rig.mapped("unordered", strip(1), 0), 0)?;
        for _ in 0..readers {
            let reader = rig.mapped("ordered", strip(1), 0);
            rig.read(&reader, 0)?;
            rig.barrier(Some(&reader), Some(&writer))?;
        }
        let report = rig.breaks(Rule::MissingBarrier, rig.update_tiles(&writer, WHOLE, ANY));
        assert_eq!(report.other_tile().unwrap().label(), "unordered");
    }
    Ok(())
}

#[test]
fn released_readers_of_a_dummy_do_not_pile_up() -> Result<()> {
    let rig = Rig::new();
    let writer = rig.filled("writer", strip(1), 0);
    rig.full_barrier();
    (0..2000).try_for_each(|_| rig.read(&rig.mapped("reader", strip(1), 0), texel(0, 0, 0)).map(drop))?;
    assert!(rig.stats().memory < 100_000, "{:?}", rig.stats());
    rig.breaks(Rule::MissingBarrier, rig.update_tiles(&writer, WHOLE, ANY));
    Ok(())
}

/// Specification 5.9.3.5 and 5.9.4.4.5.
#[test]
fn a_copy_onto_itself_needs_a_barrier_only_against_a_third_resource() -> Result<()> {
    let rig = Rig::new();
    let ((a, b), third) = (rig.aliases(target(1)), rig.mapped("third", target(1), 0));
    rig.clear(&a, 0, &RED)?;
    rig.silent(rig.copy_resource(&b, &a));
    rig.full_barrier();
    rig.read(&third, 0)?;
    let report = rig.breaks(Rule::MissingBarrier, rig.copy_resource(&b, &a));
    assert_eq!(report.other_tile().unwrap().label(), "third");
    rig.barrier(Some(&third), Some(&b))?;
    rig.silent(rig.copy_resource(&b, &a));
    Ok(())
}
