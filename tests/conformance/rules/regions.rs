//! `region-out-of-bounds`, `packed-tile-copy` and `mapped-past-pool-end`.

use Rule::{MappedPastPoolEnd, PackedTileCopy, RegionOutOfBounds};

use crate::support::*;

/// Specification 5.9.3.1.
#[test]
fn region_out_of_bounds() {
    let map =
        |rig: &Rig, x| rig.line(10).map(&rig.unmapped("terrain", rgba(256, 256)), tile(x), &rig.pool, 0);
    assert_snapshot!(violation(RegionOutOfBounds, |rig| map(rig, 2)), @r#"
    error[region-out-of-bounds]: update_tile_mappings names 1 tile from (2, 0, 0) of subresource 0, outside "terrain"
      at engine.rs:10, frame 0
      mip 0 of "terrain" is 2x2x1 tiles, and the resource has 1 slice
      the result is undefined: drivers drop the call, cut it short or run into other tiles (D3D11.3 specification, 5.9.3.1)
      help: check the units: regions are in tiles, and boxes in texels of their own mip
    "#);
    let rig = Rig::new();
    rig.silent(map(&rig, 1));
}

/// Specification 5.9.3.1: an oversized X does not run into the next row.
#[test]
fn a_region_may_reach_each_edge_but_not_pass_it() {
    let rig = Rig::new();
    // Each of three slices has 4x2 tiles and then 2x1.
    let array = rig.filled("array", rgba(512, 256).mip_levels(2).array_size(3), 0);
    let one = |coord: [u32; 4]| TileRegion::from(TileCoord::from(coord));
    let boxed = |extent| TileRegion::At(TileCoord::new(1, 1, 2), RegionSize::Box(extent));
    let edges = [
        (one([3, 0, 0, 0]), one([4, 0, 0, 0])),
        (one([0, 0, 0, 1]), one([0, 1, 0, 1])),
        (one([0, 0, 0, 0]), one([0, 0, 1, 0])),
        (one([0, 0, 0, 5]), one([0, 0, 0, 6])),
        (run(2, 28), run(2, 29)),
        (boxed([3, 1, 1]), boxed([4, 1, 1])),
        (boxed([1, 1, 1]), boxed([1, 2, 1])),
        (boxed([1, 1, 2]), boxed([1, 1, 3])),
    ];
    for (inside, outside) in edges {
        rig.silent(rig.read_tiles_into(&array, inside, Sink::discard()));
        rig.breaks(RegionOutOfBounds, rig.read_tiles(&array, outside));
        rig.breaks(RegionOutOfBounds, rig.update_tiles(&array, outside, ANY));
        rig.breaks(RegionOutOfBounds, rig.unmap(&array, outside));
    }
}

/// Specification 5.9.3.1: in a tail, X is an offset and Y is 0.
#[test]
fn a_region_stays_inside_the_tail() {
    let rig = Rig::new();
    let texture = rig.unmapped("terrain", two_tile_tail());
    let unmap = |x, y, count| rig.line(10).unmap(&texture, TileRegion::run(TileCoord::new(x, y, 4), count));
    rig.silent(unmap(1, 0, 1));
    rig.breaks(RegionOutOfBounds, unmap(0, 1, 1));
    assert_snapshot!(rig.breaks(RegionOutOfBounds, unmap(2, 0, 1)), @r#"
    error[region-out-of-bounds]: update_tile_mappings names 1 tile from (2, 0, 0) of subresource 4, outside "terrain"
      at engine.rs:10, frame 0
      the mip tail is one row of 2 tiles
      the result is undefined: drivers drop the call, cut it short or run into other tiles (D3D11.3 specification, 5.9.3.1)
      help: check the units: regions are in tiles, and boxes in texels of their own mip
    "#);
    assert_snapshot!(rig.breaks(RegionOutOfBounds, unmap(1, 0, 2)), @r#"
    error[region-out-of-bounds]: update_tile_mappings names 2 tiles from (1, 0, 0) of subresource 4, outside "terrain"
      at engine.rs:10, frame 0
      from there to its end "terrain" has 1 tile
      the result is undefined: drivers drop the call, cut it short or run into other tiles (D3D11.3 specification, 5.9.3.1)
      help: check the units: regions are in tiles, and boxes in texels of their own mip
    "#);
}

/// Reference, CopySubresourceRegion.
#[test]
fn a_box_stays_inside_its_subresource() {
    let rig = Rig::new();
    let texture = rig.filled("terrain", rgba(256, 256).mip_levels(2), 0);
    rig.silent(rig.read(&texture, texel(1, 127, 127)));
    for area in
        [texel(1, 128, 0), texel(1, 0, 128), Area::from_box(1, 0..1, 0..1, 1..2), Area::subresource(2)]
    {
        rig.breaks(RegionOutOfBounds, rig.read(&texture, area.clone()));
        rig.breaks(RegionOutOfBounds, rig.update_subresource(&texture, area.clone(), ANY));
        rig.breaks(RegionOutOfBounds, rig.copy_subresource_region(&texture, 0, &texture, area));
    }
    let copy_to = |x, y| rig.line(10).copy_subresource_region(&texture, Corner::texel(0, x, y), &texture, 1);
    rig.silent(copy_to(128, 128));
    rig.breaks(RegionOutOfBounds, copy_to(128, 129));
    assert_snapshot!(rig.breaks(RegionOutOfBounds, copy_to(129, 128)), @r#"
    error[region-out-of-bounds]: copy_subresource_region names texels 129..257 by 128..256 of subresource 0, outside "terrain"
      at engine.rs:10, frame 0
      mip 0 of "terrain" is 256x256x1 texels
      the result is undefined: drivers drop the call, cut it short or run into other tiles (D3D11.3 specification, 5.9.3.1)
      help: check the units: regions are in tiles, and boxes in texels of their own mip
    "#);

    let buffer = rig.filled("buffer", BufferDesc::bytes(100), 9);
    rig.silent(rig.read(&buffer, Area::bytes(99..100)));
    assert_snapshot!(rig.breaks(RegionOutOfBounds, rig.line(20).read(&buffer, Area::bytes(99..101))), @r#"
    error[region-out-of-bounds]: read names bytes 99..101, outside "buffer"
      at engine.rs:20, frame 0
      "buffer" has 100 bytes
      the result is undefined: drivers drop the call, cut it short or run into other tiles (D3D11.3 specification, 5.9.3.1)
      help: check the units: regions are in tiles, and boxes in texels of their own mip
    "#);
}

/// Specification 5.9.3.1.
#[test]
fn copied_mappings_stay_inside_both_resources() {
    let rig = Rig::new();
    let (long, short) = (rig.mapped("long", strip(3), 0), rig.mapped("short", strip(2), 5));
    for (destination, source) in [(&long, &short), (&short, &long)] {
        let report =
            rig.breaks(RegionOutOfBounds, rig.copy_tile_mappings(destination, tile(0), source, run(0, 3)));
        assert_eq!(report.label(), "short");
    }
    assert_eq!([rig.table(&long), rig.table(&short)], ["0 1 2", "5 6"]);
}

/// Specification 5.9.2.8.5.
#[test]
fn packed_tile_copy() {
    let upload = |rig: &Rig, tiles| {
        rig.line(10).update_tiles(&rig.mapped("terrain", two_tile_tail(), 0), run(0, tiles), ANY)
    };
    assert_snapshot!(violation(PackedTileCopy, |rig| upload(rig, 7)), @r#"
    error[packed-tile-copy]: update_tiles covers tile 0 of the mip tail of "terrain"
      at engine.rs:10, frame 0
      its mips are packed from mip 1 on
      only the vendor knows the layout of packed mips, so the result is undefined (D3D11.3 specification, 5.9.2.8.5)
      help: move packed mips with UpdateSubresource or CopySubresourceRegion
    "#);
    let rig = Rig::new();
    rig.silent(upload(&rig, 6));
}

/// Specification 5.9.2.8.5.
#[test]
fn no_tile_copy_reaches_the_tail_in_any_direction_or_shape() {
    let rig = Rig::new();
    let texture = rig.filled("terrain", two_tile_tail(), 0);
    let start = TileCoord::new(1, 0, 5);
    for region in [WHOLE, start.into(), TileRegion::rect(start, 1, 1), TileRegion::rect(start, 2, 2)] {
        rig.breaks(PackedTileCopy, rig.read_tiles(&texture, region));
        rig.breaks(PackedTileCopy, rig.update_tiles(&texture, region, ANY));
    }
}

/// Specification 5.9.3.1 and 5.9.2.8.5: no part of such a call has a meaning.
#[test]
fn when_either_rule_is_lowered_the_call_is_dropped() -> Result<()> {
    let rig = Rig::with(
        Device::builder().level(RegionOutOfBounds, Level::Warning).level(PackedTileCopy, Level::Warning),
    );
    let texture = rig.mapped("terrain", two_tile_tail(), 0);
    rig.update_subresource(&texture, 0, Data::repeat(&RED))?;
    let regions = [tile(0).into(), tile(3).into()];
    rig.warns(
        RegionOutOfBounds,
        rig.update_tile_mappings(&texture, &regions, None, &[TileRange::Null { count: 2 }]),
    );
    rig.warns(RegionOutOfBounds, rig.update_subresource(&texture, Area::texels(0, 0..385, 0..1), ANY));
    rig.warns(PackedTileCopy, rig.update_tiles(&texture, WHOLE, ANY));
    let mut out = vec![7; 8 * TILE];
    rig.warns(PackedTileCopy, rig.read_tiles_into(&texture, WHOLE, &mut out));
    assert!(out == [7; 8 * TILE]);
    assert_eq!(rig.read(&texture, texel(0, 0, 0))?, RED);
    Ok(())
}

/// Specification 5.9.2.2.2.
#[test]
fn mapped_past_pool_end() {
    let shrink = |rig: &Rig, tiles: u64| {
        let _buffer = rig.mapped("particles", BufferDesc::tiles(2), 3);
        rig.line(10).resize_tile_pool(&rig.pool, tiles * 65536)
    };
    assert_snapshot!(violation(MappedPastPoolEnd, |rig| shrink(rig, 4)), @r#"
    warning[mapped-past-pool-end]: resize_tile_pool to 4 tiles leaves 1 tile mapped past the end
      at engine.rs:10, frame 0
      tile 1 of "particles" still points at tile 4 of "pool", last mapped at setup.rs:1, frame 0
      they keep working, and keep their memory (D3D11.3 specification, 5.9.2.2.2)
      help: move or unmap those tiles before shrinking the pool
    "#);
    let rig = Rig::new();
    rig.silent(shrink(&rig, 5));
}

/// Specification 5.9.2.2.2.
#[test]
fn only_a_shrink_with_live_mappings_strands_them() -> Result<()> {
    let rig = Rig::new();
    let _stays = rig.mapped("stays", strip(1), 9);
    rig.unmap(&rig.filled("unmapped", strip(1), 20), WHOLE)?;
    drop(rig.filled("released", strip(1), 21));
    rig.silent(rig.resize_tile_pool(&rig.pool, 10 * 65536));
    rig.warns(MappedPastPoolEnd, rig.resize_tile_pool(&rig.pool, 0));
    rig.silent(rig.resize_tile_pool(&rig.pool, 65536));
    Ok(())
}

/// Specification 5.9.3.1.
#[test]
fn a_copy_may_not_land_at_a_depth_that_the_texture_lacks() {
    let rig = Rig::new();
    let (source, destination) = (rig.filled("source", strip(1), 0), rig.mapped("destination", strip(1), 1));
    let copy_to = |z| rig.copy_subresource_region(&destination, Corner::from_xyz(0, 0, 0, z), &source, 0);
    assert_eq!(
        [0, 1, u32::MAX].map(|z| rig.verdict(copy_to(z))),
        [None, Some(RegionOutOfBounds), Some(RegionOutOfBounds)]
    );
}
