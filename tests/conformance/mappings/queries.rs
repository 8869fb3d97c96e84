//! The questions that Direct3D cannot answer.

use crate::support::*;

#[test]
fn a_tile_is_mapped_null_or_not_there() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.unmapped("texture", strip(2));
    rig.map(&texture, tile(0), &rig.pool, 9)?;
    assert_eq!(
        (rig.mapping(&texture, tile(0))?, rig.mapping(&texture, tile(1))?),
        (Some(rig.pool.tile(9)), None)
    );
    assert_eq!(rejection(rig.mapping(&texture, tile(2))), Why::NoSuchTile { tile: tile(2) });
    Ok(())
}

#[test]
fn a_pool_tile_lists_every_live_tile_that_points_at_it() -> Result<()> {
    let rig = Rig::new();
    let (_buffer, texture) =
        (rig.on_one_tile("buffer", BufferDesc::tiles(2), 7), rig.mapped("texture", two_tile_tail(), 0));
    let names = |index| rig.mappings_of(&rig.pool, index).map(|tiles| format!("{tiles:?}"));
    assert_eq!(names(7)?, r#"[tile 0 of "buffer", tile 1 of "buffer", tile 1 of the mip tail of "texture"]"#);
    assert_eq!(names(5)?, r#"[tile (2, 1) of mip 0 of "texture"]"#);
    drop(texture);
    assert_eq!((names(5)?, names(255)?), ("[]".into(), "[]".into()));
    assert_eq!(rejection(names(256)), Why::NoSuchPoolTile { index: 256, pool_tiles: 256 });
    Ok(())
}

#[test]
fn a_residency_snapshot_is_owned() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.unmapped("texture", strip(3));
    rig.map(&texture, tile(1), &rig.pool, 4)?;
    let snapshot = rig.residency(&texture)?;
    drop(texture);
    assert_eq!(snapshot.total_tiles(), 3);
    assert!(snapshot.tiles().eq([None, Some(rig.pool.tile(4)), None]));
    Ok(())
}

#[test]
fn pool_use_counts_mapped_shared_written_and_stranded_tiles() -> Result<()> {
    let rig = Rig::new();
    let _resources = [rig.filled("a", strip(3), 0), rig.mapped("b", strip(4), 1)];
    rig.resize_tile_pool(&rig.pool, 4 * 65536)?;
    let PoolUse { tiles, mapped, shared, written, past_end, .. } = rig.pool_use(&rig.pool)?;
    assert_eq!([tiles, mapped, shared, written, past_end], [4, 5, 2, 3, 1]);
    Ok(())
}

#[test]
fn stats_count_calls_accesses_and_frames_but_not_queries() -> Result<()> {
    let device = Device::new();
    let texture = device.create_texture("texture", strip(1))?;
    device.read(&texture, 0).unwrap_err();
    device.end_frame();
    device.residency(&texture)?;
    let Stats { calls, accesses, frames, .. } = device.stats();
    assert_eq!([calls, accesses, frames], [3, 1, 1]);
    Ok(())
}
