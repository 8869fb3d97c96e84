//! UpdateTileMappings in Direct3D's own spelling, where any array may be NULL.

use crate::support::*;

/// The table of a texture of four standard tiles, one more and a tail, after one call.
fn table_after(arrays: MappingArrays<'_>) -> Result<String> {
    let rig = Rig::new();
    let texture = rig.unmapped("texture", rgba(256, 256).full_mip_chain());
    rig.update_tile_mappings_d3d(&texture, Some(&rig.pool), &arrays)?;
    rig.ensure_clean()?;
    Ok(rig.table(&texture))
}

/// One region and one range from pool tile 3, and every other pointer NULL.
fn from_3<'a>() -> MappingArrays<'a> {
    MappingArrays { offsets: Some(&[3]), ..MappingArrays::default() }
}

/// Specification 5.9.5.4.
#[test]
fn null_coordinates_and_sizes_mean_the_whole_resource_with_its_tail() -> Result<()> {
    assert_eq!(table_after(from_3())?, "3 4 5 6 7 8");
    Ok(())
}

/// Specification 5.9.5.4.
#[test]
fn null_coordinates_alone_mean_the_first_tile_and_need_one_region() -> Result<()> {
    assert_eq!(table_after(MappingArrays { sizes: Some(&[RegionSize::Run(2)]), ..from_3() })?, "3 4 - - - -");
    let two = MappingArrays { region_count: 2, sizes: Some(&[RegionSize::Run(1); 2]), ..from_3() };
    assert_eq!(rejection(table_after(two)), Why::RegionsWithoutCoordinates { regions: 2 });
    Ok(())
}

/// Specification 5.9.5.4: even when there is only one region.
#[test]
fn null_sizes_alone_mean_one_tile_a_region() -> Result<()> {
    assert_eq!(table_after(MappingArrays { coordinates: Some(&[tile(1)]), ..from_3() })?, "- 3 - - - -");
    let coordinates = [TileCoord::new(0, 0, 1), tile(0)];
    let two = MappingArrays { region_count: 2, coordinates: Some(&coordinates), ..from_3() };
    assert_eq!(table_after(two)?, "4 - - - 3 -");
    Ok(())
}

/// Specification 5.9.3.1 and 5.9.5.4.
#[test]
fn null_counts_give_one_range_every_tile_and_several_one_each() -> Result<()> {
    assert_eq!(table_after(MappingArrays { range_flags: Some(&[4]), ..from_3() })?, "3 3 3 3 3 3");
    let several = MappingArrays { range_count: 2, offsets: Some(&[9, 5]), ..from_3() };
    assert_eq!(table_after(MappingArrays { sizes: Some(&[RegionSize::Run(2)]), ..several })?, "9 5 - - - -");
    assert_eq!(rejection(table_after(several)), Why::TileTotals { region_tiles: 6, range_tiles: 2 });
    let counted = MappingArrays { counts: Some(&[5]), ..from_3() };
    assert_eq!(rejection(table_after(counted)), Why::TileTotals { region_tiles: 6, range_tiles: 5 });
    Ok(())
}

/// The Windows SDK's d3d11_2.h; offsets of NULL and SKIP ranges are ignored (specification 5.9.3.1).
#[test]
fn range_flags_are_0_null_1_skip_2_and_reuse_4() -> Result<()> {
    let rig = Rig::new();
    let buffer = rig.mapped("buffer", BufferDesc::tiles(6), 10);
    let arrays = MappingArrays {
        range_count: 4,
        range_flags: Some(&[0, 1, 2, 4]),
        offsets: Some(&[3, u32::MAX, 0xdead_beef, 7]),
        counts: Some(&[2, 1, 1, 2]),
        ..MappingArrays::default()
    };
    rig.silent(rig.update_tile_mappings_d3d(&buffer, Some(&rig.pool), &arrays));
    assert_eq!(rig.table(&buffer), "3 4 - 13 7 7");
    Ok(())
}

/// Specification 5.9.3.1 describes no combination.
#[test]
fn combined_or_unknown_range_flags_are_rejected() {
    for flags in [3, 5, 6, 8, u32::MAX] {
        let result = table_after(MappingArrays { range_flags: Some(&[flags]), ..from_3() });
        assert_eq!(rejection(result), Why::RangeFlags { range: 0, flags });
    }
}

/// Specification 5.9.3.1.
#[test]
fn offsets_may_be_null_only_if_no_range_needs_one() -> Result<()> {
    let with = |range_flags: &[u32], counts: Option<&[u32]>| {
        let range_count = range_flags.len();
        table_after(MappingArrays {
            range_count,
            range_flags: Some(range_flags),
            counts,
            ..Default::default()
        })
    };
    assert_eq!(with(&[1, 2], Some(&[3, 3]))?, "- - - - - -");
    assert_eq!(with(&[1, 0], Some(&[6, 0]))?, "- - - - - -");
    assert_eq!(rejection(with(&[1, 4], Some(&[3, 3]))), Why::RangeWithoutOffset { range: 1 });
    assert_eq!(rejection(with(&[0], None)), Why::RangeWithoutOffset { range: 0 });
    let nothing =
        MappingArrays { sizes: Some(&[RegionSize::Run(0)]), counts: Some(&[0]), ..Default::default() };
    assert_eq!(table_after(nothing)?, "- - - - - -");
    Ok(())
}

/// Specification 5.9.3.1.
#[test]
fn a_box_holds_exactly_its_number_of_tiles() {
    assert_eq!(RegionSize::from_d3d(24, Some([2, 3, 4])), Ok(RegionSize::Box([2, 3, 4])));
    assert_eq!(RegionSize::from_d3d(24, None), Ok(RegionSize::Run(24)));
    // The last product is 2^32, which must not wrap to 0.
    for (num_tiles, extent) in [(23, [2, 3, 4]), (6, [2, 3, 0]), (0, [65536, 256, 256])] {
        assert_eq!(
            RegionSize::from_d3d(num_tiles, Some(extent)),
            Err(Why::BoxTileCount { extent, num_tiles })
        );
    }
}

#[test]
fn each_array_has_as_many_entries_as_its_count_says() {
    let cases = [
        ("coordinates", MappingArrays { coordinates: Some(&[]), ..from_3() }),
        ("sizes", MappingArrays { sizes: Some(&[]), ..from_3() }),
        ("range flags", MappingArrays { range_flags: Some(&[]), ..from_3() }),
        ("offsets", MappingArrays { offsets: Some(&[]), ..from_3() }),
        ("counts", MappingArrays { counts: Some(&[]), ..from_3() }),
    ];
    for (list, arrays) in cases {
        assert_eq!(rejection(table_after(arrays)), Why::ListLength { list, length: 0, expected: 1 });
    }
    assert_eq!(rejection(table_after(MappingArrays { region_count: 0, ..from_3() })), Why::NoRegions);
    assert_eq!(rejection(table_after(MappingArrays { range_count: 0, ..Default::default() })), Why::NoRanges);
}
