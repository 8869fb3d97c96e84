//! Programs that look odd and are legal, so nothing is said. Junk in ignored fields, overlapping regions
//! and unmapping with no pool are in `mappings`.

use crate::support::*;

/// Guide, Tier 1.
#[test]
fn thousands_of_mappings_of_one_dummy_tile() -> Result<()> {
    for rig in Rig::of_each_profile() {
        let terrain =
            rig.on_one_tile("terrain", TextureDesc::new(Format::BC7_UNORM, 16384, 16384).full_mip_chain(), 0);
        rig.update_tiles(&terrain, tile(0), Data::zeros())?;
        rig.barrier(Some(&terrain), Some(&terrain))?;
        (0..15).try_for_each(|mip| rig.read_into(&terrain, mip, Sink::discard()))?;
        assert_eq!(rig.silent(rig.read(&terrain, 14)), [0; 16]);
    }
    Ok(())
}

/// Specification 5.9.4.4: the limits on duplicates are limits on access.
#[test]
fn stale_duplicates_that_are_never_accessed() -> Result<()> {
    let rig = Rig::new();
    let _stale =
        [rig.filled("buffer", BufferDesc::tiles(2), 0), rig.on_one_tile("texture", two_tile_tail(), 0)];
    let shadows = rig.on_one_tile("shadows", target(2), 0);
    let first_tile = || Area::texels(0, 0..128, 0..128);
    rig.clear(&shadows, first_tile(), &RED)?;
    rig.render(&shadows, first_tile(), ANY)?;
    rig.read(&shadows, first_tile())?;
    rig.ensure_clean()
}

/// Specification 5.9.3.1.
#[test]
fn a_tail_mapped_in_several_calls_to_scattered_tiles_through_any_packed_subresource() -> Result<()> {
    let rig = Rig::new();
    let (texture, bytes) = (rig.unmapped("terrain", two_tile_tail()), noise(1, 192 * 128 * 4));
    rig.map(&texture, TileCoord::new(1, 0, 8), &rig.pool, 3)?;
    rig.map(&texture, TileCoord::new(0, 0, 4), &rig.pool, 200)?;
    rig.update_subresource(&texture, 1, &bytes)?;
    assert!(rig.silent(rig.read(&texture, 1)) == bytes);
    assert_eq!(rig.table(&texture), "- - - - - - 200 3");
    Ok(())
}

/// Specification 5.9.2.8.5.
#[test]
fn a_wholly_unmapped_tail() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.filled("terrain", two_tile_tail(), 0);
    rig.unmap(&texture, texture.tiling().tail())?;
    rig.read(&texture, 0)?;
    rig.ensure_clean()
}

/// Guide, Tier 1; the Direct3D 11.2 terrain sample.
#[test]
fn a_dummy_tile_zeroed_through_a_buffer_that_stays_mapped() -> Result<()> {
    let rig = Rig::new();
    let buffer = rig.mapped("buffer", BufferDesc::tiles(1), 0);
    rig.update_tiles(&buffer, WHOLE, &vec![0; TILE])?;
    let texture = rig.on_one_tile("terrain", two_tile_tail(), 0);
    rig.barrier(Some(&buffer), Some(&texture))?;
    for mip in 0..9 {
        assert!(rig.silent(rig.read(&texture, mip)).iter().all(|&byte| byte == 0));
    }
    Ok(())
}

/// Specification 5.9.2.2: mappings keep a pool alive.
#[test]
fn a_pool_released_while_mapped() -> Result<()> {
    let rig = Rig::new();
    let pool = rig.create_tile_pool("short-lived", PoolDesc::tiles(2))?;
    let [texture, heir] = ["texture", "heir"].map(|label| rig.unmapped(label, strip(2)));
    rig.map(&texture, WHOLE, &pool, 0)?;
    rig.update_tiles(&texture, tile(0), Data::repeat(&RED))?;
    pool.release();
    rig.update_tiles(&texture, tile(1), Data::repeat(&BLUE))?;
    rig.copy_tile_mappings(&heir, tile(0), &texture, WHOLE)?;
    drop(texture);
    rig.full_barrier();
    assert_eq!(rig.silent(rig.read(&heir, Area::texels(0, 127..129, 0..1))), [RED, BLUE].concat());
    Ok(())
}

/// Specification 5.9.2.4.
#[test]
fn a_pool_of_size_zero() -> Result<()> {
    let rig = Rig::new();
    let (pool, buffer) =
        (rig.create_tile_pool("empty", PoolDesc::bytes(0))?, rig.unmapped("buffer", BufferDesc::tiles(1)));
    rig.update_tile_mappings(&buffer, &[WHOLE], Some(&pool), &[TileRange::Null { count: 1 }])?;
    rig.resize_tile_pool(&pool, 65536)?;
    rig.map(&buffer, WHOLE, &pool, 0)?;
    rig.ensure_clean()
}

/// Specification 5.9.2.8.5: N may be 0, and a program that asks need not care.
#[test]
fn mapping_the_tail_of_a_texture_that_has_none() {
    let rig = Rig::new();
    let texture = rig.unmapped("texture", strip(1));
    rig.silent(rig.map(&texture, texture.tiling().tail(), &rig.pool, POOL_TILES));
    assert_eq!(rig.table(&texture), "-");
}
