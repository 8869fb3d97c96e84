//! Resizing and releasing pools.

use crate::support::*;

/// Specification 5.9.2.2.2.
#[test]
fn growing_keeps_contents_and_adds_undefined_tiles() -> Result<()> {
    let rig = Rig::new();
    let buffer = rig.unmapped("buffer", BufferDesc::tiles(2));
    rig.map(&buffer, tile(0), &rig.pool, 255)?;
    rig.update_tiles(&buffer, tile(0), Data::repeat(b"kept"))?;
    rig.resize_tile_pool(&rig.pool, 257 * 65536)?;
    rig.map(&buffer, tile(1), &rig.pool, 256)?;
    assert_eq!(rig.read(&buffer, Area::bytes(0..4))?, b"kept");
    rig.breaks(Rule::UndefinedContents, rig.read(&buffer, Area::bytes(65536..65537)));
    Ok(())
}

/// Specification 5.9.2.2.2.
#[test]
fn after_a_shrink_old_mappings_past_the_end_work_and_new_ones_are_rejected() -> Result<()> {
    let rig = Rig::new();
    let buffer = rig.mapped("buffer", BufferDesc::tiles(1), 1);
    rig.warns(Rule::MappedPastPoolEnd, rig.resize_tile_pool(&rig.pool, 65536));
    rig.update_tiles(&buffer, WHOLE, Data::repeat(b"live"))?;
    assert_eq!(rig.silent(rig.read(&buffer, Area::bytes(0..4))), b"live");
    let cause = Why::PoolOverrun { range: 0, first: 1, count: 1, pool_tiles: 1 };
    assert_eq!(rejection(rig.map(&buffer, WHOLE, &rig.pool, 1)), cause);
    Ok(())
}

/// Specification 5.9.2.2.2.
#[test]
fn regrowing_keeps_only_the_tiles_that_stayed_mapped() -> Result<()> {
    let rig = Rig::with_level(Rule::MappedPastPoolEnd, Level::Off);
    let buffer = rig.filled("buffer", BufferDesc::tiles(3), 0);
    rig.unmap(&buffer, tile(1))?;
    rig.resize_tile_pool(&rig.pool, 0)?;
    rig.unmap(&buffer, tile(2))?;
    rig.resize_tile_pool(&rig.pool, 3 * 65536)?;
    rig.unmap(&buffer, tile(0))?;
    rig.map(&buffer, WHOLE, &rig.pool, 0)?;
    let verdicts = [0, 1, 2].map(|x| rig.verdict(rig.read_tiles(&buffer, tile(x))));
    assert_eq!(verdicts, [None, Some(Rule::UndefinedCopy), Some(Rule::UndefinedCopy)]);
    Ok(())
}

/// Reference, ResizeTilePool.
#[test]
fn a_pool_is_resized_to_whole_tiles() {
    let rig = Rig::new();
    assert_eq!(rejection(rig.resize_tile_pool(&rig.pool, 512)), Why::PoolNotWholeTiles { bytes: 512 });
    assert_eq!(rig.pool.tiles(), POOL_TILES);
}

/// Specification 5.9.2.5.
#[test]
fn a_shared_pool_cannot_be_resized() -> Result<()> {
    let device = Device::new();
    for sharing in
        [MiscFlags::SHARED, MiscFlags::SHARED_KEYEDMUTEX, MiscFlags::SHARED | MiscFlags::SHARED_NTHANDLE]
    {
        let pool = device.create_tile_pool("shared", PoolDesc::tiles(1).misc(sharing))?;
        assert_eq!(rejection(device.resize_tile_pool(&pool, 2 * 65536)), Why::SharedPoolResize);
    }
    Ok(())
}

/// Specification 5.9.2.2: contents belong to the pool, not to the resource.
#[test]
fn contents_outlive_the_mapping_and_the_resource_that_wrote_them() -> Result<()> {
    let rig = Rig::new();
    let (writer, bytes) = (rig.mapped("writer", strip(1), 5), noise(1, TILE));
    rig.update_tiles(&writer, WHOLE, &bytes)?;
    rig.unmap(&writer, WHOLE)?;
    drop(writer);
    rig.full_barrier();
    assert_eq!(rig.silent(rig.read(&rig.mapped("reader", strip(1), 5), 0)), bytes);
    Ok(())
}

/// Specification 5.9.2.2.2: new mappings cannot be made past the new size.
#[test]
fn copying_a_mapping_that_is_past_the_end_warns() -> Result<()> {
    let rig = Rig::new();
    let (source, copy) = (rig.mapped("source", strip(2), 0), rig.unmapped("copy", strip(2)));
    rig.warns(Rule::MappedPastPoolEnd, rig.resize_tile_pool(&rig.pool, TILE_BYTES));
    rig.silent(rig.copy_tile_mappings(&copy, tile(0), &source, tile(0)));
    rig.warns(Rule::MappedPastPoolEnd, rig.copy_tile_mappings(&copy, tile(0), &source, WHOLE));
    assert_eq!(rig.table(&copy), "0 1");
    // Nothing new is mapped there the second time.
    rig.silent(rig.copy_tile_mappings(&copy, tile(0), &source, WHOLE));

    let released = rig.create_tile_pool("released", PoolDesc::tiles(2))?;
    rig.map(&source, WHOLE, &released, 0)?;
    released.release();
    rig.silent(rig.copy_tile_mappings(&copy, tile(0), &source, WHOLE));
    Ok(())
}
