//! The figures that a streamer's test asserts on.

use crate::support::*;

#[test]
fn traffic_is_counted_in_tiles_and_leaves_out_the_dummy() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.on_one_tile("terrain", strip(4), 0);
    rig.update_tiles(&texture, tile(0), Data::zeros())?;
    rig.map(&texture, run(0, 3), &rig.pool, 1)?;
    rig.update_tiles(&texture, run(0, 3), ANY)?;
    rig.read(&texture, texel(0, 0, 0))?;
    rig.map_to_single(&texture, run(0, 3), &rig.pool, 0)?;
    rig.map(&texture, tile(1), &rig.pool, 9)?;
    for rows in [0..64, 64..128] {
        rig.update_subresource(&texture, Area::texels(0, 128..256, rows), ANY)?;
    }
    let stats = rig.stats();
    assert_eq!(
        [stats.tiles_mapped, stats.tiles_uploaded, stats.tiles_uploaded_again, stats.tiles_evicted_unread],
        [4, 4, 1, 2]
    );
    assert_eq!([stats.pool_tiles_in_use, stats.peak_pool_tiles_in_use], [2, 4]);
    Ok(())
}

#[test]
fn live_objects_are_listed_by_name_until_they_are_released() -> Result<()> {
    let rig = Rig::new();
    let (_leaked, ring) = (rig.unmapped("leaked", strip(2)), rig.upload_buffer(3));
    drop(rig.unmapped("released", strip(1)));
    rig.set_label(&ring, "uploads")?;
    let live = rig.live_objects();
    let expected = [
        ("pool", ObjectKind::Pool, 256),
        ("leaked", ObjectKind::Texture, 2),
        ("uploads", ObjectKind::Buffer, 3),
    ];
    assert_eq!(
        Vec::from_iter(live.iter().map(|object| (&*object.label, object.kind, object.bytes / TILE_BYTES))),
        expected
    );
    Ok(())
}

#[cfg(feature = "sampling")]
#[test]
fn a_map_gives_away_the_lods_by_which_it_is_coarser_than_what_is_resident() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.filled("terrain", rgba(512, 512).mip_levels(3), 0);
    let map = ResidencyMap::new(MapDesc::new(2, 2), [0u8, 1, 2, 9])?;
    let excess = rig.residency_excess(&texture, &Sampler::point(), &map)?.unwrap();
    assert_eq!((excess.cells, excess.coarser_cells, excess.mean, excess.max), (4, 3, 1.25, 2.0));
    Ok(())
}

#[test]
fn a_tiling_gives_the_grid_of_each_standard_mip() {
    let texture = Rig::new().unmapped("terrain", two_tile_tail());
    let grid = |mip| texture.tiling().mip_grid(mip).map(|grid| [grid.width, grid.height]);
    assert_eq!([0, 1, 99].map(grid), [Some([3, 2]), None, None]);
    let TileCoord { x, y, z, subresource, .. } = TileCoord::at([1, 2], 3);
    assert_eq!([x, y, z, subresource], [1, 2, 0, 3]);
    assert_eq!(Texel::at([1, 2], 3), Texel::new(3, 1, 2));
}
