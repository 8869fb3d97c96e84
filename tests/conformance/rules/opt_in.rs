//! The rules that are off until asked for.

use Rule::{MissingBarrier, NoOverwriteHazard, RecycledTileRead, UnorderedRecycle};

use crate::support::*;

/// Specification 5.9.3.1.
#[test]
fn no_overwrite_hazard() {
    let evict = |rig: &Rig, waits| {
        let texture = rig.filled("terrain", strip(1), 0);
        rig.line(10).read(&texture, 0)?;
        if waits {
            rig.wait_idle()?;
        }
        rig.line(20).no_overwrite().map(&texture, WHOLE, &rig.pool, 1)
    };
    assert_snapshot!(violation(NoOverwriteHazard, |rig| evict(rig, false)), @r#"
    warning[no-overwrite-hazard]: update_tile_mappings promises NO_OVERWRITE on tile (0, 0) of mip 0 of "terrain", which unfinished work uses
      at engine.rs:20, frame 0
      read used tile (0, 0) of mip 0 of "terrain" at engine.rs:10, frame 0, and no wait has covered it
      that work may see the tile before or after the change (D3D11.3 specification, 5.9.3.1)
      help: wait for a fence that follows the earlier work, or drop NO_OVERWRITE
    "#);
    let rig = Rig::with_level(NoOverwriteHazard, Level::Error);
    rig.silent(evict(&rig, true));
}

/// Specification 5.9.3.1.
#[test]
fn with_frames_in_flight_only_the_tiles_of_unfinished_frames_are_a_hazard() -> Result<()> {
    let rig = Rig::with_level(NoOverwriteHazard, Level::Error);
    let (texture, promising) = (rig.filled("terrain", strip(2), 0), rig.no_overwrite());
    let first_frame = rig.signal()?;
    rig.read_tiles(&texture, tile(1))?;
    rig.wait_for(&first_frame)?;
    // A barrier orders work on the GPU, and finishes none.
    rig.full_barrier();
    rig.breaks(NoOverwriteHazard, promising.unmap(&texture, tile(1)));
    rig.breaks(NoOverwriteHazard, promising.copy_tile_mappings(&texture, tile(1), &texture, tile(0)));
    rig.breaks(NoOverwriteHazard, promising.update_tiles(&texture, tile(1), ANY));
    let ranges = [TileRange::Pool { first: 5, count: 1 }, TileRange::Skip { count: 1 }];
    rig.silent(promising.update_tile_mappings(&texture, &[WHOLE], Some(&rig.pool), &ranges));
    rig.silent(promising.update_tiles(&texture, tile(0), ANY));
    rig.silent(rig.update_tiles(&texture, tile(1), ANY));
    rig.silent(rig.unmap(&texture, tile(1)));
    Ok(())
}

/// Specification 5.9.3.1 and 5.9.3.3.
#[test]
fn a_mapping_promises_its_resource_tile_and_a_write_its_pool_tile() -> Result<()> {
    let rig = Rig::with_level(NoOverwriteHazard, Level::Error);
    let (texture, other, promising) =
        (rig.on_one_tile("terrain", strip(2), 0), rig.mapped("other", strip(2), 1), rig.no_overwrite());
    rig.line(10).update_tiles(&texture, tile(0), ANY)?;
    assert_snapshot!(rig.breaks(NoOverwriteHazard, rig.line(20).no_overwrite().update_tiles(&texture, tile(1), ANY)), @r#"
    error[no-overwrite-hazard]: update_tiles promises NO_OVERWRITE on tile (1, 0) of mip 0 of "terrain", which unfinished work uses
      at engine.rs:20, frame 0
      update_tiles used tile (0, 0) of mip 0 of "terrain" at engine.rs:10, frame 0, and no wait has covered it
      that work may see the tile before or after the change (D3D11.3 specification, 5.9.3.1)
      help: wait for a fence that follows the earlier work, or drop NO_OVERWRITE
    "#);
    rig.silent(promising.copy_resource(&other, &texture));
    rig.wait_idle()?;
    rig.read_tiles(&texture, tile(0))?;
    rig.silent(promising.unmap(&texture, tile(1)));
    let report = rig.breaks(NoOverwriteHazard, promising.unmap(&texture, tile(0)));
    assert_eq!(report.pool_tile(), Some(rig.pool.tile(0)));
    Ok(())
}

/// Specification 5.9.3.1.
#[test]
fn work_from_before_the_rule_was_switched_on_is_a_hazard_too() {
    let rig = Rig::new();
    let texture = rig.on_one_tile("terrain", strip(2), 0);
    rig.silent(rig.update_tiles(&texture, tile(0), ANY));
    rig.set_level(NoOverwriteHazard, Level::Error);
    rig.breaks(NoOverwriteHazard, rig.no_overwrite().unmap(&texture, tile(0)));
    rig.silent(rig.no_overwrite().unmap(&texture, tile(1)));
}

/// Specification 5.9.4.4.7.
#[test]
fn unordered_recycle() {
    let recycle = |rig: &Rig, has_barrier| {
        let (old, new) = (rig.mapped("old", strip(1), 0), rig.unmapped("new", strip(1)));
        rig.line(10).update_tiles(&old, WHOLE, ANY)?;
        rig.map(&new, WHOLE, &rig.pool, 0)?;
        if has_barrier {
            rig.barrier(Some(&old), Some(&new))?;
        }
        rig.line(20).update_tiles(&new, WHOLE, ANY)
    };
    assert_snapshot!(violation(UnorderedRecycle, |rig| recycle(rig, false)), @r#"
    warning[unordered-recycle]: update_tiles writes tile (0, 0) of mip 0 of "new" with no barrier since another access to its pool tile
      at engine.rs:20, frame 0
      update_tiles wrote tile 0 of "pool" through tile (0, 0) of mip 0 of "old" at engine.rs:10, frame 0
      streamers do this, but the specification's letter asks for a barrier (D3D11.3 specification, 5.9.4.4.7)
      help: put a barrier with before = "old" and after = "new" between the two calls
    "#);
    let rig = Rig::with_level(UnorderedRecycle, Level::Error);
    rig.silent(recycle(&rig, true));
}

/// Specification 5.9.3.5.
#[test]
fn recycling_within_one_subresource_needs_no_order_and_a_read_is_never_recycling() -> Result<()> {
    let rig = Rig::with_level(UnorderedRecycle, Level::Error);
    let array = rig.unmapped("array", strip(2).array_size(2));
    let verdicts = [tile(0), tile(1), TileCoord::new(0, 0, 1)].map(|coord| {
        rig.map(&array, coord, &rig.pool, 0).unwrap();
        rig.verdict(rig.update_tiles(&array, coord, ANY))
    });
    assert_eq!(verdicts, [None, None, Some(UnorderedRecycle)]);
    rig.breaks(MissingBarrier, rig.read(&rig.mapped("reader", strip(1), 0), 0));
    Ok(())
}

#[test]
fn recycled_tile_read() {
    let show = |rig: &Rig, is_uploaded| {
        let texture = rig.mapped("terrain", strip(2), 0);
        rig.line(10).update_tiles(&texture, tile(0), ANY)?;
        rig.map(&texture, tile(1), &rig.pool, 0)?;
        if is_uploaded {
            rig.update_tiles(&texture, tile(1), ANY)?;
        }
        rig.line(20).read(&texture, texel(0, 128, 0))
    };
    assert_snapshot!(violation(RecycledTileRead, |rig| show(rig, false)), @r#"
    warning[recycled-tile-read]: read of tile (1, 0) of mip 0 of "terrain", which still holds the data of tile (0, 0) of mip 0 of "terrain"
      at engine.rs:20, frame 0
      update_tiles wrote tile 0 of "pool" through tile (0, 0) of mip 0 of "terrain" at engine.rs:10, frame 0
      this is legal, and how a streamer shows the wrong terrain for a frame (a check of tilemu's own)
      help: upload a recycled tile before anything reads it through its new mapping
    "#);
    let rig = Rig::with_level(RecycledTileRead, Level::Error);
    rig.silent(show(&rig, true));
}

#[test]
fn deliberate_aliases_zeroed_dummies_and_returning_tiles_are_not_recycled() -> Result<()> {
    let rig = Rig::with_level(RecycledTileRead, Level::Error);
    let texture = rig.on_one_tile("terrain", strip(2), 0);
    let remap_and_read =
        |x| rig.map(&texture, tile(x), &rig.pool, 0).and(rig.read(&texture, texel(0, 128 * x, 0)));
    rig.update_tiles(&texture, tile(0), ANY)?;
    rig.silent(rig.read(&texture, 0));
    rig.unmap(&texture, WHOLE)?;
    rig.silent(remap_and_read(0));
    rig.breaks(RecycledTileRead, remap_and_read(1));
    rig.update_tiles(&texture, tile(0), Data::zeros())?;
    rig.unmap(&texture, WHOLE)?;
    rig.silent(remap_and_read(1));
    Ok(())
}

#[test]
fn a_recycled_tile_is_judged_by_the_texels_that_are_read() -> Result<()> {
    let rig = Rig::with_level(RecycledTileRead, Level::Error);
    let _old = rig.filled("old", strip(1), 0);
    let new = rig.mapped("new", strip(1), 0);
    rig.update_subresource(&new, texel(0, 0, 0), &RED)?;
    rig.silent(rig.read(&new, texel(0, 0, 0)));
    rig.breaks(RecycledTileRead, rig.read(&new, texel(0, 1, 0)));
    Ok(())
}

/// Specification 5.9.3.1.
#[test]
fn no_overwrite_covers_the_tiles_that_another_pool_drops() -> Result<()> {
    let rig = Rig::with_level(NoOverwriteHazard, Level::Error);
    let (texture, other) =
        (rig.mapped("terrain", strip(2), 0), rig.create_tile_pool("other", PoolDesc::tiles(1))?);
    let source = rig.unmapped("source", strip(1));
    rig.map(&source, WHOLE, &other, 0)?;
    rig.update_tiles(&texture, tile(0), ANY)?;
    let promising = rig.no_overwrite();
    let report = rig.breaks(NoOverwriteHazard, promising.map(&texture, tile(1), &other, 0));
    assert_eq!(report.tile().unwrap().coord(), tile(0));
    rig.breaks(NoOverwriteHazard, promising.copy_tile_mappings(&texture, tile(1), &source, WHOLE));
    rig.silent(promising.map(&texture, tile(1), &rig.pool, 5));
    rig.wait_idle()?;
    rig.silent(promising.map(&texture, tile(1), &other, 0));
    Ok(())
}

/// Specification 5.9.7.2.
#[test]
fn null_write_read() -> Result<()> {
    let write_then_read = |rig: &Rig, data, read| {
        let texture = rig.unmapped("terrain", strip(2));
        rig.line(10).update_tiles(&texture, tile(0), data)?;
        rig.line(20).read_tiles(&texture, tile(read)).map(drop)
    };
    assert_snapshot!(violation(Rule::NullWriteRead, |rig| write_then_read(rig, ANY, 0)), @r#"
    warning[null-write-read]: read_tiles reads unmapped tile (0, 0) of mip 0 of "terrain", which has been written
      at engine.rs:20, frame 0
      update_tiles wrote it while it was unmapped, at engine.rs:10, frame 0
      the write may linger in a cache, so the read may give it and not zero (D3D11.3 specification, 5.9.7.2)
      help: keep writes off NULL tiles, or do not rely on reading zero from them
    "#);
    let rig = Rig::with(Device::builder().tier(Tier::Two).level(Rule::NullWriteRead, Level::Error));
    rig.silent(write_then_read(&rig, ANY, 1));
    rig.silent(write_then_read(&rig, Data::zeros(), 0));

    let (buffer, unwritten) =
        (rig.unmapped("buffer", BufferDesc::tiles(1)), rig.mapped("unwritten", BufferDesc::tiles(1), 1));
    rig.update_subresource(&buffer, Area::bytes(0..4), &[0; 4])?;
    rig.silent(rig.read(&buffer, 0));
    rig.copy_resource(&buffer, &unwritten)?;
    rig.breaks(Rule::NullWriteRead, rig.read(&buffer, 0));

    let remapped = rig.unmapped("remapped", strip(1));
    rig.update_tiles(&remapped, WHOLE, ANY)?;
    rig.map(&remapped, WHOLE, &rig.pool, 0)?;
    rig.unmap(&remapped, WHOLE)?;
    rig.silent(rig.read(&remapped, 0));
    Ok(())
}
