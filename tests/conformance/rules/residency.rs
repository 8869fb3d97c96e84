//! The rules that may remove the device: `partial-mip-tail`, `null-access`, `released-heap-access` and
//! `buffer-texture-switch`.

use Rule::{BufferTextureSwitch, NullAccess, PartialMipTail, ReleasedHeapAccess};

use crate::support::*;

/// Specification 5.9.2.8.5: even a standard mip.
#[test]
fn partial_mip_tail() {
    let upload = |rig: &Rig, tail_tiles: u32| {
        let texture = rig.unmapped("terrain", two_tile_tail());
        rig.line(10).map(&texture, run(0, 6 + tail_tiles), &rig.pool, 0)?;
        rig.line(20).update_tiles(&texture, tile(0), ANY)
    };
    assert_snapshot!(violation(PartialMipTail, |rig| upload(rig, 1)), @r#"
    error[partial-mip-tail]: update_tiles writes "terrain" while its mip tail has only 1 of 2 tiles mapped
      at engine.rs:20, frame 0
      tile 1 of the mip tail of "terrain" is unmapped; the tail was left that way at engine.rs:10, frame 0
      every access to the resource is then undefined and may remove the device (D3D11.3 specification, 5.9.2.8.5)
      help: map as many tiles as GetResourceTiling gives in NumTilesForPackedMips, or none
    "#);
    let rig = Rig::new();
    rig.silent(upload(&rig, 2));
    rig.silent(upload(&rig, 0));
}

/// Specification 5.9.2.8.5.
#[test]
fn a_tail_is_partial_whichever_tile_is_missing_and_whichever_mip_is_accessed() -> Result<()> {
    for hole in [0, 1] {
        let rig = Rig::new();
        let texture = rig.filled("terrain", two_tile_tail(), 0);
        rig.silent(rig.unmap(&texture, TileCoord::new(hole, 0, 1)));
        for mip in [0, 1, 8] {
            let report = rig.breaks(PartialMipTail, rig.read(&texture, texel(mip, 0, 0)));
            assert_eq!(report.tile().map(|tile| tile.index()), Some(6 + hole));
        }
        rig.map(&texture, TileCoord::new(hole, 0, 1), &rig.pool, 6 + hole)?;
        rig.silent(rig.read(&texture, 1));
    }
    Ok(())
}

/// Specification 5.9.2.8.5: nobody knows which tile holds a packed mip.
#[test]
fn a_packed_mip_touches_every_tile_of_the_tail() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.filled("terrain", two_tile_tail(), 0);
    // Under `compact`, mip 8 lies wholly in the other tile.
    let _buffer = rig.mapped("buffer", BufferDesc::tiles(1), 6);
    rig.breaks(BufferTextureSwitch, rig.read(&texture, 8));
    rig.silent(rig.read(&texture, 0));

    rig.set_level(PartialMipTail, Level::Off);
    rig.unmap(&texture, TileCoord::new(0, 0, 1))?;
    rig.breaks(NullAccess, rig.read(&texture, 8));
    Ok(())
}

/// Specification 5.9.7.1.1.
#[test]
fn null_access() {
    let read = |rig: &Rig, x| {
        let texture = rig.filled("terrain", strip(2), 40);
        rig.line(10).unmap(&texture, tile(1))?;
        rig.end_frame();
        rig.line(20).read(&texture, texel(0, x, 0))
    };
    assert_snapshot!(violation(NullAccess, |rig| read(rig, 128)), @r#"
    error[null-access]: read of unmapped tile (1, 0) of mip 0 of "terrain"
      at engine.rs:20, frame 1
      unmapped at engine.rs:10, frame 0; until then it was tile 41 of "pool"
      on Tier 1 this is undefined and may remove the device (D3D11.3 specification, 5.9.7.1.1)
      help: map unused tiles to one zeroed dummy tile instead of NULL
    "#);
    let rig = Rig::new();
    rig.silent(read(&rig, 127));
}

/// Specification 5.9.7.1.1; Reference, CopyTiles and UpdateTiles.
#[test]
fn every_kind_of_access_to_a_null_tile_counts() {
    let rig = Rig::new();
    let desc = target(1).bind(RTV | UAV);
    let (hole, other) = (rig.unmapped("hole", desc), rig.filled("other", desc, 0));
    let breaks = |result| assert_eq!(rig.breaks(NullAccess, result).label(), "hole");
    breaks(rig.update_tiles(&hole, WHOLE, ANY));
    breaks(rig.read_tiles_into(&hole, WHOLE, Sink::discard()));
    breaks(rig.update_subresource(&hole, 0, ANY));
    breaks(rig.read_into(&hole, 0, Sink::discard()));
    breaks(rig.copy_resource(&hole, &other));
    breaks(rig.copy_resource(&other, &hole));
    breaks(rig.copy_subresource_region(&hole, 0, &other, 0));
    breaks(rig.copy_subresource_region(&other, 0, &hole, 0));
    breaks(rig.clear(&hole, 0, &RED));
    breaks(rig.render(&hole, 0, ANY));
    breaks(rig.shader_write(&hole, 0, ANY));
    breaks(rig.shader_read(&hole, 0, Sink::discard()));
}

/// Specification 5.9.3.1: naming another pool is legal, and drops every mapping.
#[test]
fn a_null_access_report_says_how_the_tile_came_to_be_null() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.line(5).create_texture("terrain", two_tile_tail().bind(RTV))?;
    let read = |area: Area| rig.breaks(NullAccess, rig.line(20).read(&texture, area));
    assert_snapshot!(read(3.into()), @r#"
    error[null-access]: read of unmapped tile 1 of the mip tail of "terrain"
      at engine.rs:20, frame 0
      never mapped since the resource was created at engine.rs:5, frame 0
      on Tier 1 this is undefined and may remove the device (D3D11.3 specification, 5.9.7.1.1)
      help: map unused tiles to one zeroed dummy tile instead of NULL
    "#);

    let ranges = [TileRange::Pool { first: 0, count: 2 }, TileRange::Null { count: 1 }];
    rig.line(8).update_tile_mappings(&texture, &[run(0, 2), run(1, 1)], Some(&rig.pool), &ranges)?;
    assert_eq!(read(texel(0, 128, 0)).notes(), ["mapped and unmapped again at engine.rs:8, frame 0"]);

    rig.silent(rig.line(10).map(&texture, tile(2), &rig.create_tile_pool("second", PoolDesc::tiles(1))?, 0));
    assert_snapshot!(read(texel(0, 0, 0)), @r#"
    error[null-access]: read of unmapped tile (0, 0) of mip 0 of "terrain"
      at engine.rs:20, frame 0
      unmapped at engine.rs:10, frame 0, where naming another pool dropped every mapping; until then it was tile 0 of "pool"
      on Tier 1 this is undefined and may remove the device (D3D11.3 specification, 5.9.7.1.1)
      help: a Direct3D 11 resource uses one pool at a time; grow that pool with ResizeTilePool
    "#);
    Ok(())
}

/// Specification 5.9.7.1.1 promises no zeros, so none are given.
#[test]
fn when_null_access_is_lowered_writes_vanish_and_reads_are_garbage() -> Result<()> {
    let rig = Rig::with_level(NullAccess, Level::Warning);
    let buffer = rig.unmapped("buffer", BufferDesc::tiles(2));
    rig.map(&buffer, tile(1), &rig.pool, 0)?;
    rig.warns(NullAccess, rig.update_tiles(&buffer, WHOLE, Data::zeros()));
    let bytes = rig.warns(NullAccess, rig.read(&buffer, 0));
    assert!(is_garbage(&bytes[..TILE]) && bytes[TILE..] == [0; TILE]);
    Ok(())
}

/// vkd3d-proton's sparse tests: the resource's other tiles still work.
#[test]
fn released_heap_access() {
    let read = |rig: &Rig, x| {
        let (texture, heap) =
            (rig.filled("terrain", strip(2), 0), rig.create_tile_pool("heap", PoolDesc::tiles(1))?);
        rig.map(&texture, tile(1), &heap, 0)?;
        rig.update_tiles(&texture, tile(1), ANY)?;
        heap.release_at(Site::new("engine.rs", 10));
        rig.line(20).read(&texture, texel(0, x, 0))
    };
    assert_snapshot!(violation(ReleasedHeapAccess, |rig| read(rig, 128)), @r#"
    error[released-heap-access]: read of tile (1, 0) of mip 0 of "terrain", whose heap has been released
      at engine.rs:20, frame 0
      it is tile 0 of "heap", released at engine.rs:10, frame 0
      mappings do not keep a heap alive, so this is undefined and may remove the device (Direct3D 12 reference, CreateHeap)
      help: remap the tiles to a live heap before they are used again, or release the heap later
    "#);
    let rig = Rig::with(Device::builder().api(Api::D3D12));
    rig.silent(read(&rig, 127));
}

/// vkd3d-proton's sparse tests: AMD returned garbage, and the tile can be remapped.
#[test]
fn when_released_heap_access_is_lowered_writes_vanish_and_reads_are_garbage() -> Result<()> {
    let rig = Rig::with(Device::builder().api(Api::D3D12).level(ReleasedHeapAccess, Level::Warning));
    let (buffer, heap) = (
        rig.unmapped("buffer", BufferDesc::tiles(2)),
        rig.line(5).create_tile_pool("heap", PoolDesc::tiles(1))?,
    );
    rig.map_to_single(&buffer, WHOLE, &heap, 0)?;
    rig.update_tiles(&buffer, WHOLE, Data::zeros())?;
    drop(heap);
    assert_snapshot!(rig.breaks(ReleasedHeapAccess, rig.line(20).update_tiles(&buffer, WHOLE, &noise(1, 2 * TILE))), @r#"
    warning[released-heap-access]: update_tiles writes tile 0 of "buffer", whose heap has been released
      at engine.rs:20, frame 0
      it is tile 0 of "heap", created at engine.rs:5, frame 0, and since dropped
      mappings do not keep a heap alive, so this is undefined and may remove the device (Direct3D 12 reference, CreateHeap)
      help: remap the tiles to a live heap before they are used again, or release the heap later
    "#);
    rig.warns(ReleasedHeapAccess, rig.update_tiles(&buffer, WHOLE, Data::zeros()));
    assert!(is_garbage(&rig.warns(ReleasedHeapAccess, rig.read(&buffer, 0))));
    rig.map(&buffer, WHOLE, &rig.pool, 0)?;
    rig.silent(rig.update_tiles(&buffer, WHOLE, ANY));
    Ok(())
}

/// Guide, Tier 1.
#[test]
fn buffer_texture_switch() {
    let write = |rig: &Rig, texture_tile| {
        let (buffer, texture) =
            (rig.mapped("particles", BufferDesc::tiles(1), 3), rig.unmapped("terrain", strip(1)));
        rig.line(10).map(&texture, WHOLE, &rig.pool, texture_tile)?;
        rig.line(20).update_tiles(&buffer, WHOLE, ANY)
    };
    assert_snapshot!(violation(BufferTextureSwitch, |rig| write(rig, 3)), @r#"
    error[buffer-texture-switch]: update_tiles writes tile 0 of "particles", a buffer, but its pool tile has changed kind
      at engine.rs:20, frame 0
      tile 3 of "pool" was last mapped for tile (0, 0) of mip 0 of "terrain", a texture, at engine.rs:10, frame 0
      on Tier 1 this is undefined and may remove the device (Direct3D 11 programming guide, Tier 1)
      help: map the tile for this resource again before using it, or keep buffers and textures on separate tiles
    "#);
    let rig = Rig::new();
    rig.silent(write(&rig, 4));
}

/// Guide, Tier 1: remapping is enough, where specification 5.9.7.1.1 would first unmap the other kind.
#[test]
fn the_latest_call_to_point_at_a_pool_tile_decides_its_kind() -> Result<()> {
    let rig = Rig::new();
    let (buffer, texture) =
        (rig.mapped("buffer", BufferDesc::tiles(1), 0), rig.mapped("texture", strip(1), 0));
    rig.silent(rig.update_tiles(&texture, WHOLE, ANY));
    rig.map(&buffer, WHOLE, &rig.pool, 0)?;
    rig.breaks(BufferTextureSwitch, rig.read(&texture, 0));
    rig.silent(rig.update_tiles(&buffer, WHOLE, ANY));

    // A mapping copied for any texture gives the tile to every texture.
    rig.copy_tile_mappings(&rig.unmapped("another", strip(1)), tile(0), &buffer, WHOLE)?;
    rig.breaks(BufferTextureSwitch, rig.read(&buffer, 0));
    rig.full_barrier();
    rig.silent(rig.update_tiles(&texture, WHOLE, ANY));
    Ok(())
}

/// Guide, Tier 1.
#[test]
fn unmapping_skipping_and_releasing_do_not_give_a_pool_tile_back() -> Result<()> {
    let rig = Rig::new();
    let (buffer, texture) =
        (rig.mapped("buffer", BufferDesc::tiles(1), 0), rig.mapped("texture", strip(1), 0));
    let still_breaks = || rig.breaks(BufferTextureSwitch, rig.update_tiles(&buffer, WHOLE, ANY));
    rig.update_tile_mappings(&buffer, &[WHOLE], Some(&rig.pool), &[TileRange::Skip { count: 1 }])?;
    still_breaks();
    rig.unmap(&texture, WHOLE)?;
    still_breaks();
    drop(texture);
    still_breaks();
    Ok(())
}
