//! `overlapping-copy` and `duplicate-write`.

use Rule::{DuplicateWrite, MissingBarrier, OverlappingCopy, UndefinedContents};

use crate::support::*;

/// Specification 5.9.4.4.1.
#[test]
fn overlapping_copy() {
    let copy_to = |rig: &Rig, byte| {
        let (a, b) = (rig.filled("a", BufferDesc::tiles(1), 0), rig.mapped("b", BufferDesc::tiles(1), 0));
        rig.full_barrier();
        rig.line(20).copy_subresource_region(&b, Corner::byte(byte), &a, Area::bytes(0..2))
    };
    assert_snapshot!(violation(OverlappingCopy, |rig| copy_to(rig, 1)), @r#"
    error[overlapping-copy]: copy_subresource_region writes tile 0 of "b" over its own source
      at engine.rs:20, frame 0
      it shares bytes of tile 0 of "pool" with tile 0 of "a"
      the GPU cannot see the overlap, so the result is undefined (D3D11.3 specification, 5.9.4.4.1)
      help: copy through a resource on other pool tiles, or share the tiles with CopyTileMappings alone
    "#);
    let rig = Rig::new();
    rig.silent(copy_to(&rig, 2));
}

/// Specification 5.9.4.4.1 and 5.6.2.1.
#[test]
fn an_overlap_through_two_tiles_of_one_resource_counts_and_through_one_tile_does_not() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.on_one_tile("texture", strip(2), 0);
    rig.update_tiles(&texture, tile(0), ANY)?;
    let copy_to = |x, y| {
        rig.verdict(rig.copy_subresource_region(
            &texture,
            Corner::texel(0, x, y),
            &texture,
            Area::texels(0, 0..8, 0..8),
        ))
    };
    assert_eq!(
        [copy_to(135, 7), copy_to(136, 7), copy_to(135, 8), copy_to(7, 7)],
        [Some(OverlappingCopy), None, None, None]
    );
    Ok(())
}

/// Specification 5.9.4.4.5 grants the exemption to rendered data.
#[test]
fn only_a_target_may_be_copied_onto_its_own_bytes() {
    for (desc, shift, expected) in
        [(target(1), 0, None), (target(1), 1, Some(OverlappingCopy)), (strip(1), 0, Some(OverlappingCopy))]
    {
        let rig = Rig::new();
        let (a, b) = (rig.filled("a", desc, 0), rig.mapped("b", desc, 0));
        let result =
            rig.copy_subresource_region(&b, Corner::texel(0, shift, 0), &a, Area::texels(0, 0..8, 0..8));
        assert_eq!(rig.verdict(result), expected);
    }
}

/// Specification 5.9.4.4.1: the exemption is for the tiles that stay put, not for the whole call.
#[test]
fn the_other_tiles_of_a_copy_onto_itself_still_need_their_barriers() -> Result<()> {
    let rig = Rig::new();
    let (a, b) = (rig.filled("a", target(2), 0), rig.mapped("b", target(2), 0));
    rig.map(&b, tile(1), &rig.pool, 9)?;
    let _in_flight = rig.filled("in flight", target(2), 9);
    assert_eq!(rig.breaks(MissingBarrier, rig.copy_resource(&b, &a)).pool_tile(), Some(rig.pool.tile(9)));
    Ok(())
}

/// Specification 5.9.4.4.1: bytes that stay put are exempt, whatever else lands in their pool tile.
#[test]
fn a_copy_onto_itself_may_fill_unread_bytes_of_the_same_pool_tile() {
    for (left, expected) in [(8, None), (7, Some(OverlappingCopy))] {
        let rig = Rig::new();
        let (a, b) = (rig.filled("a", target(2), 0), rig.on_one_tile("b", target(2), 0));
        rig.full_barrier();
        // Columns 128 to 135 land on columns 0 to 7 of the first pool tile.
        let area = Area::texels(0, left..136, 0..8);
        let result = rig.copy_subresource_region(&b, Corner::texel(0, left, 0), &a, area);
        assert_eq!(rig.verdict(result), expected);
    }
}

/// Specification 5.9.4.4.1. The packed mip's rows are 256 bytes apart and the standard tile's 512,
/// so row 0 lands on itself and row 1 on row 2.
#[test]
fn a_row_that_stays_put_is_exempt_though_the_next_one_moves() {
    for (rows, expected) in [(2, None), (3, Some(OverlappingCopy))] {
        let rig = Rig::new();
        let texture = rig.on_one_tile("texture", target(1).mip_levels(2), 0);
        let result = rig.copy_subresource_region(&texture, 0, &texture, Area::texels(1, 0..8, 0..rows));
        assert_eq!(rig.verdict(result), expected);
    }
}

/// Specification 5.9.3.5. Mip 1 starts the tail's third tile, and only its first row lands on itself.
#[test]
fn a_copy_that_moves_anything_in_its_tile_needs_a_barrier_for_the_rest_of_the_tail() -> Result<()> {
    let rig = Rig::with(Device::builder().profile(Profile::Padded));
    let desc = rgba(140, 130).mip_levels(2).bind(RTV);
    let (a, b) = (rig.mapped("a", desc, 0), rig.mapped("b", desc, 3));
    rig.clear(&a, 1, &RED)?;
    // Mapped after the clear, this tile is recycled, which is only a matter for `unordered-recycle`.
    rig.map(&b, tile(0), &rig.pool, 2)?;
    rig.no_overwrite().map(&b, tile(2), &rig.pool, 1)?;
    let copy = rig.copy_subresource_region(&b, 0, &a, Area::texels(1, 0..8, 0..2));
    assert_eq!(rig.breaks(MissingBarrier, copy).pool_tile(), Some(rig.pool.tile(1)));
    Ok(())
}

/// Specification 5.9.4.4.1: packed mips are judged by their bytes.
#[test]
fn two_packed_mips_in_one_shared_tile_do_not_overlap() {
    let rig = Rig::new();
    let (a, b) = (rig.filled("a", two_tile_tail(), 0), rig.mapped("b", two_tile_tail(), 0));
    rig.full_barrier();
    rig.silent(rig.copy_subresource_region(&b, 3, &a, 4));
}

/// Specification 5.9.4.4.2.
#[test]
fn duplicate_write() {
    let upload = |rig: &Rig, last_byte| {
        let mut tiles = noise(1, TILE).repeat(2);
        (tiles[TILE - 1], tiles[2 * TILE - 1]) = (0, last_byte);
        rig.line(20).update_tiles(&rig.on_one_tile("terrain", strip(2), 0), WHOLE, &tiles)
    };
    assert_snapshot!(violation(DuplicateWrite, |rig| upload(rig, 1)), @r#"
    warning[duplicate-write]: update_tiles writes different data to tile 0 of "pool" through two tiles
      at engine.rs:20, frame 0
      they are tile (0, 0) of mip 0 of "terrain" and tile (1, 0) of mip 0 of "terrain"
      those bytes become undefined (D3D11.3 specification, 5.9.4.4.2 and 5.9.4.4.6)
      help: leave duplicate tiles out of the write, or mark the pool tile as scratch if nothing reads it
    "#);
    let rig = Rig::new();
    rig.silent(upload(&rig, 0));
}

/// Specification 5.9.4.4.2.
#[test]
fn only_the_texels_that_differ_become_undefined() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.on_one_tile("terrain", strip(3), 0);
    let mut row = RED.repeat(3 * 128);
    row[(2 * 128 + 5) * 4] = 0;
    let report = rig.breaks(
        DuplicateWrite,
        rig.line(10).update_subresource(&texture, Area::texels(0, 0..384, 0..1), &row),
    );
    assert_eq!(report.tile().map(|tile| tile.index()), Some(2));
    assert_eq!([4, 6].map(|x| rig.silent(rig.read(&texture, texel(0, x, 0)))), [RED; 2]);
    assert_snapshot!(rig.breaks(UndefinedContents, rig.line(20).read(&texture, texel(0, 5, 0))), @r#"
    error[undefined-contents]: read of undefined contents of tile (0, 0) of mip 0 of "terrain"
      at engine.rs:20, frame 0
      the first undefined texel is (5, 0) of mip 0 of "terrain"
      update_subresource wrote tile 0 of "pool" through two tiles at once at engine.rs:10, frame 0
      pool memory starts with whatever was there before (D3D11.3 specification, 5.9.2.3)
      help: upload or clear a tile before anything reads it
    "#);
    rig.update_subresource(&texture, texel(0, 5, 0), &BLUE)?;
    assert_eq!(rig.silent(rig.read(&texture, texel(0, 5, 0))), BLUE);
    Ok(())
}

/// Specification 5.9.4.4.2.
#[test]
fn equal_data_or_separate_bytes_or_separate_calls_are_no_duplicate_write() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.on_one_tile("terrain", target(2), 0);
    rig.silent(rig.clear(&texture, 0, &RED));
    rig.silent(rig.update_tiles(&texture, WHOLE, ANY));
    rig.silent(rig.update_subresource(&texture, Area::texels(0, 127..129, 0..1), &[RED, BLUE].concat()));
    assert_eq!([255, 0].map(|x| rig.silent(rig.read(&texture, texel(0, x, 0)))), [RED, BLUE]);
    rig.update_tiles(&texture, tile(0), Data::repeat(&RED))?;
    rig.update_tiles(&texture, tile(1), Data::repeat(&BLUE))?;
    assert_eq!(rig.silent(rig.read(&texture, texel(0, 0, 0))), BLUE);
    Ok(())
}

/// Specification 5.9.4.4.2 and 5.9.4.4.6.
#[test]
fn copies_and_shader_writes_to_duplicates_count_too() -> Result<()> {
    let rig = Rig::new();
    let (source, tiles) = (rig.mapped("source", BufferDesc::tiles(2), 1), noise(1, 2 * TILE));
    let duplicates = rig.on_one_tile("duplicates", BufferDesc::tiles(2).bind(UAV), 0);
    rig.warns(DuplicateWrite, rig.shader_write(&duplicates, 0, &tiles));
    rig.update_tiles(&source, WHOLE, &tiles)?;
    rig.warns(DuplicateWrite, rig.copy_resource(&duplicates, &source));
    rig.update_tiles(&source, tile(1), &tiles)?;
    rig.silent(rig.copy_resource(&duplicates, &source));
    assert!(rig.silent(rig.read_tiles(&duplicates, tile(1))) == tiles[..TILE]);
    Ok(())
}

/// Specification 5.9.4.4.6: the tiles may disagree about compression, whatever the colour.
#[test]
fn rendering_to_two_tiles_on_one_pool_tile_is_a_duplicate_write_whatever_the_data() -> Result<()> {
    let rig = Rig::new();
    let shadows = rig.on_one_tile("shadows", target(2), 0);
    rig.clear(&shadows, 0, &RED)?;
    assert_snapshot!(rig.breaks(DuplicateWrite, rig.line(20).render(&shadows, Area::texels(0, 127..129, 0..1), Data::repeat(&RED))), @r#"
    warning[duplicate-write]: render writes tile 0 of "pool" through two tiles at once
      at engine.rs:20, frame 0
      they are tile (0, 0) of mip 0 of "shadows" and tile (1, 0) of mip 0 of "shadows"
      those bytes become undefined (D3D11.3 specification, 5.9.4.4.2 and 5.9.4.4.6)
      help: leave duplicate tiles out of the write, or mark the pool tile as scratch if nothing reads it
    "#);
    let verdicts = [126, 127, 128].map(|x| rig.verdict(rig.read(&shadows, texel(0, x, 0))));
    assert_eq!(verdicts, [None, Some(UndefinedContents), Some(UndefinedContents)]);
    Ok(())
}

/// Specification 5.9.4.4.2.
#[test]
fn tiles_that_differ_only_in_padding_are_no_duplicate_write() -> Result<()> {
    let rig = Rig::with(Device::builder().profile(Profile::Late));
    // The tiles of the second column have two real texels a row.
    let texture = rig.on_one_tile("ragged", rgba(130, 256), 0);
    for (byte, expected) in [(8, None), (7, Some(DuplicateWrite))] {
        let mut tiles = vec![0; 2 * TILE];
        tiles[byte] = 1;
        assert_eq!(
            rig.verdict(rig.update_tiles(&texture, TileRegion::rect(tile(1), 1, 2), &tiles)),
            expected
        );
    }
    Ok(())
}

/// Specification 5.9.4.4.2.
#[test]
fn each_of_three_tiles_on_one_pool_tile_spoils_the_texels_where_it_differs() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.on_one_tile("terrain", strip(3), 0);
    let mut bytes = vec![7; 3 * TILE];
    // Texel 0 differs in the second tile alone, and texel 1 in the first two from the third.
    (bytes[TILE], bytes[2 * TILE + 4]) = (8, 9);
    rig.warns(DuplicateWrite, rig.update_tiles(&texture, WHOLE, &bytes));
    let verdicts = [0, 1, 2].map(|x| rig.verdict(rig.read(&texture, texel(0, x, 0))));
    assert_eq!(verdicts, [Some(UndefinedContents), Some(UndefinedContents), None]);
    Ok(())
}
