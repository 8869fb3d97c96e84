//! UpdateTiles and CopyTiles, and the garbage that is there before them.

use crate::support::*;

/// Specification 5.9.3.3: whatever the vendor's layout inside it.
#[test]
fn a_tile_is_65536_linear_bytes_row_by_row() -> Result<()> {
    // The format and samples, the texels of a tile, and the bytes of a row of it.
    let cases = [
        (Format::R8_UNORM, 1, (256, 256), 256),
        (Format::R16_FLOAT, 1, (256, 128), 512),
        (RGBA, 1, (128, 128), 512),
        (Format::R32G32_FLOAT, 1, (128, 64), 1024),
        (Format::R32G32B32A32_FLOAT, 1, (64, 64), 1024),
        (Format::BC1_UNORM, 1, (512, 256), 1024),
        (Format::BC7_UNORM, 1, (256, 256), 1024),
        (RGBA, 4, (64, 64), 1024),
    ];
    let tiles = noise(1, 4 * TILE);
    for rig in Rig::of_each_profile() {
        for (format, samples, (width, height), pitch) in cases {
            let texture =
                rig.mapped("texture", TextureDesc::new(format, 2 * width, 2 * height).samples(samples), 0);
            rig.update_tiles(&texture, WHOLE, &tiles)?;
            assert!(rig.read_tiles(&texture, WHOLE)? == tiles);
            let (image, rows) = (rig.read(&texture, 0)?, TILE / pitch);
            assert!(
                crop(&image, 2 * pitch, 0..pitch, rows..2 * rows) == tiles[2 * TILE..3 * TILE],
                "{format}"
            );
        }
        rig.ensure_clean()?;
    }
    Ok(())
}

/// Reference, CopyTiles.
#[test]
fn the_samples_of_a_pixel_lie_together() -> Result<()> {
    let rig = Rig::new();
    let (texture, bytes) = (rig.mapped("texture", rgba(64, 64).bind(RTV).samples(4), 0), noise(1, TILE));
    rig.update_tiles(&texture, WHOLE, &bytes)?;
    assert_eq!(rig.read(&texture, texel(0, 5, 3))?, bytes[(3 * 64 + 5) * 16..][..16]);
    Ok(())
}

/// Specification 5.9.3.3.
#[test]
fn tiles_follow_the_order_of_their_region_wherever_they_are_mapped() -> Result<()> {
    let rig = Rig::new();
    let (texture, tiles) = (rig.mapped("texture", rgba(384, 256), 0), noise(1, 4 * TILE));
    rig.map(&texture, tile(1), &rig.pool, 99)?;
    rig.update_tiles(&texture, TileRegion::rect(tile(1), 2, 2), &tiles)?;
    let mut out = vec![7; 2 * TILE + 1];
    rig.read_tiles_into(&texture, TileRegion::rect(tile(1), 1, 2), &mut out)?;
    assert!(out == [&tiles[..TILE], &tiles[2 * TILE..3 * TILE], &[7]].concat());
    Ok(())
}

/// Specification 5.9.3.3.
#[test]
fn an_edge_tile_keeps_the_pitch_of_a_full_one() -> Result<()> {
    let rig = Rig::with(Device::builder().profile(Profile::Late));
    let (texture, bytes) = (rig.mapped("texture", rgba(130, 131), 0), noise(1, TILE));
    rig.update_tiles(&texture, TileCoord::new(1, 1, 0), &bytes)?;
    assert_eq!(rig.read(&texture, Area::texels(0, 128..130, 128..131))?, crop(&bytes, 512, 0..8, 0..3));
    Ok(())
}

/// No document says otherwise, and the bytes past a buffer's end are not its own.
#[test]
fn the_last_tile_of_a_buffer_moves_only_the_bytes_that_exist() -> Result<()> {
    let rig = Rig::new();
    let (buffer, bytes) = (rig.mapped("buffer", BufferDesc::bytes(65540), 0), noise(1, 2 * TILE));
    rig.update_tiles(&buffer, WHOLE, &bytes)?;
    assert!(rig.silent(rig.read_tiles(&buffer, WHOLE)) == bytes[..65540]);
    Ok(())
}

/// Specification 5.9.3.3.
#[test]
fn the_memory_of_a_tile_copy_holds_every_tile() {
    let rig = Rig::new();
    let (texture, mut short) = (rig.filled("texture", strip(2), 0), vec![0; 2 * TILE - 1]);
    let cause = Why::DataTooShort { bytes: 131_071, needed: 131_072 };
    assert_eq!(rejection(rig.update_tiles(&texture, WHOLE, &short)), cause);
    assert_eq!(rejection(rig.read_tiles_into(&texture, WHOLE, &mut short)), cause);
}

#[test]
fn a_pattern_repeats_across_tiles_and_rows() -> Result<()> {
    let rig = Rig::new();
    let (texture, pattern) = (rig.mapped("texture", strip(2), 0), noise(1, 20));
    for length in [1, 3, 4, 16, 20] {
        let (data, expected) =
            (Data::repeat(&pattern[..length]), pattern[..length].repeat(2 * TILE / length + 1));
        rig.update_tiles(&texture, WHOLE, data)?;
        assert!(rig.read_tiles(&texture, WHOLE)? == expected[..2 * TILE], "{length}");
        let area = Area::texels(0, 101..200, 3..8);
        rig.update_subresource(&texture, area.clone(), data)?;
        assert_eq!(rig.read(&texture, area)?, expected[..99 * 5 * 4], "{length}");
    }
    assert_eq!(rejection(rig.update_tiles(&texture, WHOLE, Data::repeat(&[]))), Why::EmptyPattern);
    Ok(())
}

/// Specification 5.9.2.3: pool memory is not initialised.
#[test]
fn fresh_memory_reads_as_garbage_that_only_the_seed_and_the_pool_tile_decide() {
    let fresh = |seed, pool_tile| {
        let rig = Rig::with(Device::builder().seed(seed));
        rig.read_tiles(&rig.mapped("buffer", BufferDesc::tiles(1), pool_tile), WHOLE).unwrap()
    };
    assert!(is_garbage(&fresh(0, 0)));
    assert!(fresh(1, 0) == fresh(1, 0) && fresh(1, 0) != fresh(2, 0) && fresh(1, 0) != fresh(1, 1));
}

#[test]
fn the_only_pitch_of_whole_tiles_is_their_own() -> Result<()> {
    let rig = Rig::new();
    let (texture, mut bytes) = (rig.mapped("texture", strip(1), 0), noise(1, 2 * TILE));
    let cause = Why::TilePitch { pitch: 1024, tile_pitch: 512 };
    assert_eq!(rejection(rig.update_tiles(&texture, WHOLE, Data::pitched(&bytes, 1024))), cause);
    rig.update_tiles(&texture, WHOLE, Data::pitched(&bytes, 512))?;
    assert_eq!(rig.read(&texture, 0)?, bytes[..TILE]);
    assert_eq!(rejection(rig.read_tiles_into(&texture, WHOLE, Sink::pitched(&mut bytes, 1024))), cause);
    Ok(())
}
