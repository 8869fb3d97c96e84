//! The dummy tile: what makes a pool tile one, and the two rules about it.

use Rule::{DummyRead, DummyWrite};

use crate::support::*;

/// Four tiles on pool tile 0, which is zeroed.
fn on_dummy(rig: &Rig) -> Result<Resource> {
    let texture = rig.on_one_tile("terrain", strip(4), 0);
    rig.line(10).update_tiles(&texture, tile(0), Data::zeros())?;
    Ok(texture)
}

#[test]
fn dummy_write() -> Result<()> {
    assert_snapshot!(violation(DummyWrite, |rig| rig.line(20).update_tiles(&on_dummy(rig)?, tile(2), ANY)), @r#"
    warning[dummy-write]: update_tiles writes tile (2, 0) of mip 0 of "terrain", and so changes the dummy tile
      at engine.rs:20, frame 0
      the dummy is tile 0 of "pool", which update_tiles filled through tile (0, 0) of mip 0 of "terrain" at engine.rs:10, frame 0
      this tile has never been uploaded to a pool tile of its own
      this is legal, and every absent tile now shows that data (a check of tilemu's own)
      help: map the tile before it is uploaded, and check that both calls name the same tile
    "#);
    let rig = Rig::with_level(DummyWrite, Level::Error);
    let texture = on_dummy(&rig)?;
    rig.silent(rig.update_tiles(&texture, tile(2), &vec![0; TILE]));
    rig.silent(rig.update_subresource(&texture, texel(0, 130, 5), &[0; 4]));
    rig.breaks(DummyWrite, rig.update_subresource(&texture, texel(0, 130, 5), &[0, 0, 0, 1]));
    rig.breaks(
        DummyWrite,
        rig.copy_subresource_region(&texture, Corner::texel(0, 0, 0), &rig.filled("other", strip(1), 1), 0),
    );
    Ok(())
}

#[test]
fn a_dummy_may_be_filled_piece_by_piece_but_unspecified_data_is_never_the_same_twice() -> Result<()> {
    let rig = Rig::with_level(DummyWrite, Level::Error);
    let texture = rig.on_one_tile("terrain", strip(2), 0);
    rig.silent(rig.update_subresource(&texture, Area::texels(0, 0..128, 0..64), ANY));
    rig.silent(rig.update_subresource(&texture, Area::texels(0, 0..128, 64..128), ANY));
    rig.breaks(DummyWrite, rig.update_tiles(&texture, tile(0), ANY));
    Ok(())
}

#[test]
fn one_colour_sets_up_a_recycled_dummy_only_until_it_has_been_read() -> Result<()> {
    for (is_read, verdict) in [(false, None), (true, Some(DummyWrite))] {
        let rig = Rig::with_level(DummyWrite, Level::Error);
        let texture = rig.mapped("terrain", strip(2), 0);
        rig.update_tiles(&texture, tile(0), Data::repeat(&[255, 0, 255, 255]))?;
        rig.unmap(&texture, WHOLE)?;
        rig.map_to_single(&texture, WHOLE, &rig.pool, 0)?;
        if is_read {
            rig.read(&texture, texel(0, 0, 0))?;
        }
        // In memory, with rows that are longer than a tile's.
        let red = RED.repeat(256 * 128);
        assert_eq!(rig.verdict(rig.update_subresource(&texture, 0, &red)), verdict);
    }
    Ok(())
}

#[test]
fn dummy_read() -> Result<()> {
    assert_snapshot!(violation(DummyRead, |rig| rig.line(20).read(&on_dummy(rig)?, texel(0, 300, 0))), @r#"
    warning[dummy-read]: read of tile (2, 0) of mip 0 of "terrain", which is on the dummy tile
      at engine.rs:20, frame 0
      the dummy is tile 0 of "pool"
      this tile has never been uploaded to a pool tile of its own
      this is legal, and shows the dummy in place of real data (a check of tilemu's own)
      help: clamp the LOD to what is resident, with a margin for the filter
    "#);
    let rig = Rig::with_level(DummyRead, Level::Error);
    let texture = on_dummy(&rig)?;
    rig.map(&texture, tile(2), &rig.pool, 1)?;
    rig.update_tiles(&texture, tile(2), ANY)?;
    rig.silent(rig.read(&texture, Area::texels(0, 256..384, 0..128)));
    rig.breaks(DummyRead, rig.read(&texture, Area::texels(0, 256..385, 0..128)));
    rig.map(&texture, tile(2), &rig.pool, 0)?;
    let report = rig.breaks(DummyRead, rig.read(&texture, texel(0, 256, 0)));
    assert!(report.to_string().contains("was resident before, and has been evicted"), "{report}");
    Ok(())
}

#[test]
fn a_pool_tile_is_a_dummy_when_marked_or_reused_and_until_nothing_maps_it() -> Result<()> {
    type SetUp = fn(&Rig, &Resource) -> Result<()>;
    let cases: [(&str, bool, SetUp); 7] = [
        ("reused in one call", true, |rig, texture| rig.map_to_single(texture, WHOLE, &rig.pool, 0)),
        ("reused a tile at a time", true, |rig, texture| {
            (0..2).try_for_each(|x| rig.map_to_single(texture, tile(x), &rig.pool, 0))
        }),
        ("reused for one tile", false, |rig, texture| rig.map_to_single(texture, tile(0), &rig.pool, 0)),
        ("a plain alias", false, |rig, texture| {
            (0..2).try_for_each(|x| rig.map(texture, tile(x), &rig.pool, 0))
        }),
        ("marked", true, |rig, texture| {
            rig.mark_dummy(&rig.pool, 0).and(rig.map(texture, WHOLE, &rig.pool, 0))
        }),
        ("scratch", false, |rig, texture| {
            rig.mark_scratch(&rig.pool, 0).and(rig.map_to_single(texture, WHOLE, &rig.pool, 0))
        }),
        ("unmapped since", false, |rig, texture| {
            rig.map_to_single(texture, WHOLE, &rig.pool, 0)?;
            rig.unmap(texture, WHOLE)?;
            rig.map(texture, WHOLE, &rig.pool, 0)
        }),
    ];
    for (name, is_dummy, set_up) in cases {
        let rig = Rig::with_level(DummyRead, Level::Error);
        let texture = rig.unmapped("terrain", strip(2));
        set_up(&rig, &texture)?;
        rig.update_tiles(&texture, tile(0), Data::zeros())?;
        assert_eq!(rig.verdict(rig.read(&texture, texel(0, 0, 0))), is_dummy.then_some(DummyRead), "{name}");
    }
    Ok(())
}

#[test]
fn a_late_upload_is_told_of_the_dummy_and_not_of_a_barrier() -> Result<()> {
    let rig = Rig::streamer(Api::D3D11);
    let (terrain, other) = (on_dummy(&rig)?, rig.on_one_tile("other", strip(2), 0));
    rig.full_barrier();
    rig.warns(DummyRead, rig.read(&terrain, 0));
    rig.breaks(DummyWrite, rig.update_tiles(&other, tile(0), ANY));
    rig.set_level(DummyWrite, Level::Off);
    rig.breaks(Rule::MissingBarrier, rig.update_tiles(&other, tile(0), ANY));
    Ok(())
}

#[cfg(feature = "sampling")]
#[test]
fn the_proof_counts_a_dummy_and_a_recycled_tile_as_absent_under_the_preset() -> Result<()> {
    for (rig, minds) in [(Rig::new(), false), (Rig::streamer(Api::D3D11), true)] {
        let (sampler, cell) = (Sampler::point(), MapDesc::new(1, 1));
        let finest = ResidencyMap::new(cell, [0u8])?;
        let is_safe = |texture| rig.prove_residency(texture, &sampler, &finest).map(|proof| proof.is_safe());
        let absent = on_dummy(&rig)?;
        assert_eq!(is_safe(&absent)?, !minds);
        assert_eq!(rig.finest_safe_map(&absent, &sampler, cell)?.is_some(), !minds);

        drop(rig.filled("evicted", strip(1), 1));
        let recycled = rig.mapped("recycled", strip(1), 1);
        rig.wait_idle()?;
        assert_eq!(is_safe(&recycled)?, !minds);
        rig.update_tiles(&recycled, WHOLE, ANY)?;
        assert!(is_safe(&recycled)?);
    }
    Ok(())
}
