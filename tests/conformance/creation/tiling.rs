//! GetResourceTiling.

use super::*;

/// Width, height and first tile of each subresource; `None` for a packed one.
fn grids(tiling: &Tiling) -> Vec<Option<(u32, u32, u32)>> {
    let grid = |subresource| match subresource {
        SubresourceTiling::Standard(grid) => Some((grid.width, grid.height, grid.first_tile)),
        SubresourceTiling::Packed => None,
    };
    (0..).map_while(|subresource| tiling.subresource_tiling(subresource)).map(grid).collect()
}

/// The fields of a `D3D11_PACKED_MIP_DESC`.
fn packed_mip_desc(tiling: &Tiling) -> [u32; 4] {
    [tiling.standard_mips(), tiling.packed_mips(), tiling.packed_tiles(), tiling.first_packed_tile()]
}

/// Specification 5.9.3.2.
#[test]
fn standard_mips_come_in_order_and_then_the_tail() -> Result<()> {
    let tiling = create(rgba(512, 256).mip_levels(4))?;
    assert_eq!(grids(&tiling), [Some((4, 2, 0)), Some((2, 1, 8)), None, None]);
    assert_eq!(packed_mip_desc(&tiling), [2, 2, 1, 10]);
    assert_eq!((tiling.total_tiles(), tiling.total_bytes()), (11, 11 * 65536));
    assert_eq!(tiling.tail(), TileRegion::run(TileCoord::new(0, 0, 2), 1));
    Ok(())
}

/// Specification 5.9.3.2: a subresource is `mip + slice * mip_levels`.
#[test]
fn slices_follow_one_another_and_have_no_tail() -> Result<()> {
    let tiling = create(rgba(256, 256).mip_levels(2).array_size(2))?;
    assert_eq!(grids(&tiling), [Some((2, 2, 0)), Some((1, 1, 4)), Some((2, 2, 5)), Some((1, 1, 9))]);
    assert_eq!(packed_mip_desc(&tiling), [2, 0, 0, 0]);
    assert_eq!(
        [(1, 1), (2, 0), (0, 2)].map(|(mip, slice)| tiling.subresource(mip, slice)),
        [Some(3), None, None]
    );
    Ok(())
}

/// vkd3d-proton's sparse tests and DXVK: a texel is a byte, and the packed description is all zeros.
#[test]
fn a_buffer_is_one_row_of_tiles() -> Result<()> {
    for (bytes, tiles) in [(1, 1), (65536, 1), (65537, 2), (0xffff_ffff, 65536)] {
        let tiling = create(BufferDesc::bytes(bytes))?;
        let shape = tiling.tile_shape();
        assert_eq!((shape.width, shape.height, shape.depth), (65536, 1, 1));
        assert_eq!((grids(&tiling), packed_mip_desc(&tiling)), (vec![Some((tiles, 1, 0))], [0; 4]));
    }
    Ok(())
}

/// Specification 5.9.7.1.1; drivers still give the tile shape (vkd3d-proton's sparse tests).
#[test]
fn a_1920_by_1080_texture_is_wholly_packed() -> Result<()> {
    let tiling = create(rgba(1920, 1080))?;
    // 8,294,400 bytes are 126.6 tiles.
    assert_eq!(packed_mip_desc(&tiling), [0, 1, 127, 0]);
    assert_eq!(tiling.tile_shape().to_string(), "128x128");
    Ok(())
}

/// Specification 5.9.3.1: any packed subresource names the tail, and X is the offset into it.
#[test]
fn coordinates_and_indices_convert_both_ways() -> Result<()> {
    let tiling = create(two_tile_tail())?;
    for (index, coord) in [(0, [0, 0, 0, 0]), (5, [2, 1, 0, 0]), (6, [0, 0, 0, 1]), (7, [1, 0, 0, 1])] {
        assert_eq!(
            (tiling.tile_index(coord.into()), tiling.tile_coord(index)),
            (Some(index), Some(coord.into()))
        );
    }
    assert_eq!(tiling.tile_index(TileCoord::new(1, 0, 8)), Some(7));
    for outside in [[3, 0, 0, 0], [0, 2, 0, 0], [0, 0, 1, 0], [2, 0, 0, 1], [0, 1, 0, 1], [0, 0, 0, 9]] {
        assert_eq!(tiling.tile_index(outside.into()), None, "{outside:?}");
    }
    assert_eq!(tiling.tile_coord(8), None);
    Ok(())
}

/// Specification 5.9.2.8.5: a packed tile has no texels of its own.
#[test]
fn the_area_of_a_tile_stops_at_the_edge_of_its_mip() -> Result<()> {
    let tiling = Tiling::new(rgba(200, 130).mip_levels(2), &Profile::Late)?;
    assert_eq!(tiling.tile_area(TileCoord::new(1, 1, 0)), Some(Area::texels(0, 128..200, 128..130)));
    assert_eq!(tiling.tile_area(TileCoord::new(0, 0, 1)), None);
    assert_eq!(create(BufferDesc::bytes(65540))?.tile_area(tile(1)), Some(Area::bytes(65536..65540)));
    Ok(())
}
