//! A pool tile that passes from one owner to the next.

use Rule::{RecycledTileRead, StaleMappingRead};

use crate::support::*;

/// Tile 0 is uploaded, and then its pool tile is given to tile 1 as well.
fn allocated_twice(rig: &Rig) -> Result<Resource> {
    let texture = rig.unmapped("terrain", strip(2));
    for x in 0..2 {
        rig.line(10 + x).map(&texture, tile(x), &rig.pool, 0)?;
        rig.line(20 + x).update_tiles(&texture, tile(x), ANY)?;
    }
    Ok(texture)
}

#[test]
fn stale_mapping_read() -> Result<()> {
    assert_snapshot!(violation(StaleMappingRead, |rig| rig.line(30).read(&allocated_twice(rig)?, texel(0, 0, 0))), @r#"
    warning[stale-mapping-read]: read of tile (0, 0) of mip 0 of "terrain", whose pool tile now holds the data of tile (1, 0) of mip 0 of "terrain"
      at engine.rs:30, frame 0
      update_tiles wrote tile 0 of "pool" through tile (1, 0) of mip 0 of "terrain" at engine.rs:21, frame 0
      that came after a second tile was mapped there, and this one was never unmapped
      this is legal, and the tile shows another's data (a check of tilemu's own)
      help: unmap a tile, or point it at the dummy, before its pool tile is given to another
    "#);
    let rig = Rig::with_level(StaleMappingRead, Level::Error);
    let texture = allocated_twice(&rig)?;
    rig.silent(rig.read(&texture, texel(0, 128, 0)));
    rig.update_tiles(&texture, tile(0), ANY)?;
    rig.silent(rig.read(&texture, texel(0, 0, 0)));
    Ok(())
}

#[test]
fn aliases_from_before_any_write_share_their_data_on_purpose() -> Result<()> {
    let rig = Rig::streamer(Api::D3D11);
    let (a, b) = rig.aliases(strip(1));
    for (writer, reader) in [(&a, &b), (&b, &a), (&a, &b)] {
        rig.update_tiles(writer, WHOLE, ANY)?;
        rig.full_barrier();
        rig.silent(rig.read(reader, 0));
        rig.full_barrier();
    }
    Ok(())
}

#[test]
fn a_stale_mapping_is_named_before_the_barrier_that_would_hide_it() {
    let rig = Rig::streamer(Api::D3D11);
    let (first, _second) = (rig.filled("first", strip(1), 0), rig.filled("second", strip(1), 0));
    rig.breaks(StaleMappingRead, rig.read(&first, 0));
}

#[test]
fn a_tile_that_is_moved_as_the_manual_says_keeps_its_own_data() -> Result<()> {
    for (source, verdict) in [(0, None), (1, Some(RecycledTileRead))] {
        let rig = Rig::streamer(Api::D3D11);
        let (buffer, helper) =
            (rig.filled("buffer", BufferDesc::tiles(2), 0), rig.mapped("helper", BufferDesc::tiles(1), 2));
        let bytes = Area::bytes(source * TILE_BYTES..(source + 1) * TILE_BYTES);
        rig.copy_subresource_region(&helper, Corner::texel(0, 0, 0), &buffer, bytes)?;
        rig.map(&buffer, tile(0), &rig.pool, 2)?;
        rig.barrier(Some(&helper), Some(&buffer))?;
        assert_eq!(rig.verdict(rig.read(&buffer, 0)), verdict);
    }
    Ok(())
}

#[test]
fn the_write_that_completes_a_double_allocation_is_not_told_to_add_a_barrier() -> Result<()> {
    let rig = Rig::streamer(Api::D3D11);
    let (_first, second) = (rig.filled("first", strip(1), 0), rig.unmapped("second", strip(1)));
    rig.no_overwrite().map(&second, WHOLE, &rig.pool, 0)?;
    let report = rig.breaks(Rule::MissingBarrier, rig.update_tiles(&second, WHOLE, ANY)).to_string();
    assert!(report.contains(r#"help: unmap tile (0, 0) of mip 0 of "first" before"#), "{report}");
    Ok(())
}
