//! UpdateTileMappings.

use TileRange::{Null, Pool, Repeat, Skip};

use crate::support::*;

/// Specification 5.9.2.2.
#[test]
fn a_new_resource_has_every_tile_null() {
    let rig = Rig::new();
    assert_eq!(rig.table(&rig.unmapped("texture", two_tile_tail())), "- - - - - - - -");
}

/// Specification 5.9.3.1.
#[test]
fn a_range_is_consecutive_repeated_null_or_skipped() -> Result<()> {
    let rig = Rig::new();
    let buffer = rig.mapped("buffer", BufferDesc::tiles(8), 10);
    let ranges =
        [Pool { first: 3, count: 2 }, Skip { count: 2 }, Repeat { tile: 7, count: 2 }, Null { count: 2 }];
    rig.update_tile_mappings(&buffer, &[WHOLE], Some(&rig.pool), &ranges)?;
    assert_eq!(rig.table(&buffer), "3 4 12 13 7 7 - -");
    Ok(())
}

/// Specification 5.9.3.1: the two lists need not break at the same places.
#[test]
fn ranges_run_on_across_regions_and_regions_across_ranges() -> Result<()> {
    let rig = Rig::new();
    let buffer = rig.unmapped("buffer", BufferDesc::tiles(9));
    let ranges = [Pool { first: 10, count: 6 }, Pool { first: 20, count: 2 }];
    rig.update_tile_mappings(&buffer, &[run(7, 2), run(4, 3), run(0, 3)], Some(&rig.pool), &ranges)?;
    assert_eq!(rig.table(&buffer), "15 20 21 - 12 13 14 10 11");
    Ok(())
}

/// Specification 5.9.3.1.
#[test]
fn a_run_goes_through_x_then_y_then_mips_then_the_tail_or_the_next_slice() -> Result<()> {
    let rig = Rig::new();
    let chain = rig.unmapped("chain", rgba(256, 256).full_mip_chain());
    rig.map(&chain, run(1, 5), &rig.pool, 1)?;
    let array = rig.unmapped("array", rgba(256, 256).mip_levels(2).array_size(2));
    rig.map(&array, TileRegion::run(TileCoord::new(1, 1, 0), 4), &rig.pool, 1)?;
    let at = |resource, x, y, subresource| rig.mapping(resource, TileCoord::new(x, y, subresource));
    assert_eq!(
        [at(&chain, 0, 1, 0)?, at(&chain, 0, 0, 1)?, at(&chain, 0, 0, 8)?],
        [2, 4, 5].map(|index| Some(rig.pool.tile(index)))
    );
    assert_eq!(at(&array, 1, 0, 2)?, Some(rig.pool.tile(4)));
    assert_eq!(rig.table(&array), "- - - 1 2 3 4 - - -");
    Ok(())
}

/// Specification 5.9.3.1.
#[test]
fn a_box_takes_a_rectangle_of_one_mip() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.unmapped("texture", rgba(512, 384));
    rig.map(&texture, TileRegion::rect(TileCoord::new(1, 1, 0), 3, 2), &rig.pool, 1)?;
    assert_eq!(rig.table(&texture), "- - - - - 1 2 3 - 4 5 6");
    let buffer = rig.unmapped("buffer", BufferDesc::tiles(3));
    rig.map(&buffer, TileRegion::rect(tile(1), 2, 1), &rig.pool, 7)?;
    assert_eq!(rig.table(&buffer), "- 7 8");
    Ok(())
}

/// Specification 5.9.3.1.
#[test]
fn the_depth_of_a_box_steps_to_the_same_mip_of_the_next_slice() -> Result<()> {
    let rig = Rig::new();
    let array = rig.unmapped("array", rgba(256, 256).mip_levels(2).array_size(4));
    rig.map(&array, TileRegion::At(TileCoord::new(1, 0, 2), RegionSize::Box([1, 2, 3])), &rig.pool, 1)?;
    rig.map(&array, TileRegion::At(TileCoord::new(0, 0, 1), RegionSize::Box([1, 1, 2])), &rig.pool, 8)?;
    assert_eq!(rig.table(&array), "- - - - 8 - 1 - 2 9 - 3 - 4 - - 5 - 6 -");
    Ok(())
}

/// Specification 5.9.3.1.
#[test]
fn a_box_cannot_map_packed_mips() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.unmapped("texture", two_tile_tail());
    let start = TileCoord::new(0, 0, 3);
    let (boxed, cause) = (TileRegion::rect(start, 2, 1), Why::BoxOnPackedMip { subresource: 3 });
    assert_eq!(rejection(rig.map(&texture, boxed, &rig.pool, 0)), cause);
    assert_eq!(rejection(rig.copy_tile_mappings(&texture, tile(0), &texture, boxed)), cause);
    assert_eq!(
        rejection(rig.copy_tile_mappings(&texture, start, &texture, TileRegion::rect(tile(0), 2, 1))),
        cause
    );
    rig.map(&texture, TileRegion::run(start, 2), &rig.pool, 0)?;
    assert_eq!(rig.table(&texture), "- - - - - - 0 1");
    Ok(())
}

/// Specification 5.9.3.1.
#[test]
fn where_regions_overlap_the_later_wins_unless_it_skips() -> Result<()> {
    let rig = Rig::new();
    let buffer = rig.unmapped("buffer", BufferDesc::tiles(4));
    let ranges =
        [Pool { first: 0, count: 4 }, Pool { first: 9, count: 1 }, Skip { count: 1 }, Null { count: 1 }];
    rig.silent(rig.update_tile_mappings(&buffer, &[WHOLE, run(1, 3)], Some(&rig.pool), &ranges));
    assert_eq!(rig.table(&buffer), "0 9 2 -");
    Ok(())
}

/// Specification 5.9.3.1.
#[test]
fn regions_and_ranges_have_the_same_number_of_tiles() {
    let rig = Rig::new();
    let buffer = rig.unmapped("buffer", BufferDesc::tiles(3));
    for count in [2, 4] {
        let result =
            rig.update_tile_mappings(&buffer, &[WHOLE], Some(&rig.pool), &[Pool { first: 0, count }]);
        assert_eq!(rejection(result), Why::TileTotals { region_tiles: 3, range_tiles: count.into() });
    }
    assert_eq!(rig.table(&buffer), "- - -");
}

/// The documents are silent; DXVK rejects an empty list.
#[test]
fn an_empty_list_is_rejected_and_an_empty_entry_is_passed_over() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.unmapped("texture", two_tile_tail());
    assert_eq!(
        rejection(rig.update_tile_mappings(&texture, &[], None, &[Null { count: 0 }])),
        Why::NoRegions
    );
    assert_eq!(rejection(rig.update_tile_mappings(&texture, &[run(0, 0)], None, &[])), Why::NoRanges);

    let regions = [run(99, 0), TileRegion::rect(TileCoord::new(0, 0, 1), 0, 5), run(1, 1)];
    let ranges = [Pool { first: 999, count: 0 }, Repeat { tile: 999, count: 0 }, Pool { first: 5, count: 1 }];
    rig.silent(rig.update_tile_mappings(&texture, &regions, Some(&rig.pool), &ranges));
    assert_eq!(rig.table(&texture), "- 5 - - - - - -");
    Ok(())
}

/// Specification 5.9.2.2.2.
#[test]
fn a_range_stays_inside_the_pool() -> Result<()> {
    let rig = Rig::new();
    let buffer = rig.unmapped("buffer", BufferDesc::tiles(3));
    let with =
        |range| rig.update_tile_mappings(&buffer, &[WHOLE], Some(&rig.pool), &[Null { count: 1 }, range]);
    let overrun = |first, count| Why::PoolOverrun { range: 1, first, count, pool_tiles: 256 };
    with(Repeat { tile: 255, count: 2 })?;
    with(Pool { first: 254, count: 2 })?;
    assert_eq!(rejection(with(Repeat { tile: 256, count: 2 })), overrun(256, 1));
    assert_eq!(rejection(with(Pool { first: 255, count: 2 })), overrun(255, 2));
    assert_eq!(rig.table(&buffer), "- 254 255");
    Ok(())
}

/// Specification 5.9.3.1: a NULL pool clears nothing.
#[test]
fn only_null_and_skipped_ranges_do_without_a_pool() {
    let rig = Rig::new();
    let buffer = rig.mapped("buffer", BufferDesc::tiles(2), 0);
    let with = |range| rig.update_tile_mappings(&buffer, &[WHOLE], None, &[Null { count: 1 }, range]);
    for range in [Pool { first: 0, count: 1 }, Repeat { tile: 0, count: 1 }] {
        assert_eq!(rejection(with(range)), Why::RangeWithoutPool { range: 1 });
    }
    rig.silent(with(Skip { count: 1 }));
    assert_eq!(rig.table(&buffer), "- 1");
}

/// Specification 5.9.3.1: even a call that maps nothing.
#[test]
fn naming_another_pool_drops_every_mapping_once_the_call_is_valid() -> Result<()> {
    let rig = Rig::new();
    let other = rig.create_tile_pool("other", PoolDesc::tiles(8))?;
    let buffer = rig.mapped("buffer", BufferDesc::tiles(3), 0);
    rejection(rig.map(&buffer, tile(0), &other, 8));
    rig.breaks(Rule::RegionOutOfBounds, rig.map(&buffer, tile(3), &other, 0));
    assert_eq!(rig.table(&buffer), "0 1 2");

    rig.map(&buffer, tile(1), &other, 7)?;
    assert_eq!(rig.residency(&buffer)?.mapped(), [(1, other.tile(7))]);
    rig.silent(rig.update_tile_mappings(&buffer, &[WHOLE], Some(&rig.pool), &[Skip { count: 3 }]));
    assert_eq!(rig.table(&buffer), "- - -");
    Ok(())
}
