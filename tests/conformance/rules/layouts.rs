//! `incompatible-alias`, and which layouts share data.

use Format::*;
use Rule::{IncompatibleAlias, UndefinedContents};

use crate::support::*;

/// A description, and one of its tiles by index.
type Layout = (ResourceDesc, u32);

fn first_tile(desc: impl Into<ResourceDesc>) -> Layout {
    (desc.into(), 0)
}

/// A standard tile in any format.
fn plain(format: Format) -> TextureDesc {
    TextureDesc::new(format, 512, 256)
}

/// One packed mip, which fills a tail of two tiles.
fn tail(format: Format) -> TextureDesc {
    TextureDesc::new(format, 512, 64)
}

/// Whether one layout may read a whole tile of `data` that another wrote. The tile is pool tile 10.
#[track_caller]
fn shares((writer, written): Layout, (reader, read): Layout, data: Data<'_>) -> bool {
    let rig = Rig::new();
    let area_of = |resource: &Resource, index: u32| {
        let tiling = resource.tiling();
        tiling.tile_area(tiling.tile_coord(index).unwrap()).unwrap_or(Area::texels(
            0,
            0..512,
            32 * index..32 * index + 32,
        ))
    };
    let writer = rig.mapped("writer", writer, 10 - written);
    match writer.tiling().packed_tiles() {
        0 => rig.update_tiles(&writer, writer.tiling().tile_coord(written).unwrap(), data).unwrap(),
        _ => rig.update_subresource(&writer, area_of(&writer, written), data).unwrap(),
    }
    rig.full_barrier();
    let reader = rig.mapped("reader", reader, 10 - read);
    let verdict = rig.verdict(rig.read_into(&reader, area_of(&reader, read), Sink::discard()));
    assert!(matches!(verdict, None | Some(IncompatibleAlias)), "{verdict:?}");
    verdict.is_none()
}

/// Asserts the same answer in both directions.
#[track_caller]
fn assert_sharing(expected: bool, a: Layout, b: Layout, data: Data<'_>) {
    assert_eq!([shares(a, b, data), shares(b, a, data)], [expected; 2], "{a:?} and {b:?}");
}

/// Specification 5.9.4.4.7.
#[test]
fn incompatible_alias() {
    let read_as = |rig: &Rig, format| {
        let colour = rig.mapped("colour", strip(1), 0);
        rig.line(10).update_tiles(&colour, WHOLE, ANY)?;
        rig.full_barrier();
        rig.line(20).read(&rig.mapped("normals", TextureDesc::new(format, 128, 128), 0), 0)
    };
    assert_snapshot!(violation(IncompatibleAlias, |rig| read_as(rig, R16G16_UNORM)), @r#"
    error[incompatible-alias]: read of tile (0, 0) of mip 0 of "normals", which was written in another layout
      at engine.rs:20, frame 0
      update_tiles wrote tile 0 of "pool" through tile (0, 0) of mip 0 of "colour" at engine.rs:10, frame 0
      that is a standard tile of a 128x128 R8G8B8A8_UNORM texture; this is a standard tile of a 128x128 R16G16_UNORM texture
      the two may arrange a tile differently, so the result is undefined (D3D11.3 specification, 5.9.4.4.7)
      help: write the tile through this resource first; only an all-zero tile suits every layout
    "#);
    let rig = Rig::new();
    rig.silent(read_as(&rig, R8G8B8A8_SNORM));
}

/// Specification 5.9.2.8.
#[test]
fn a_tile_of_zeros_suits_every_layout() {
    let layouts = [
        first_tile(BufferDesc::tiles(1)),
        first_tile(plain(BC7_UNORM)),
        first_tile(target(1)),
        first_tile(tail(RGBA)),
    ];
    let zeros = vec![0; TILE];
    for (nth, &a) in layouts.iter().enumerate() {
        for &b in &layouts[..nth] {
            assert_sharing(true, a, b, Data::zeros());
            assert_sharing(true, a, b, Data::bytes(&zeros));
            assert_sharing(false, a, b, ANY);
        }
    }
}

/// Specification 5.9.4.4.7.
#[test]
fn zeros_are_shared_only_if_the_whole_tile_is_defined_zero_and_not_rendered() -> Result<()> {
    let rig = Rig::new();
    let (writer, reader) = (rig.mapped("writer", target(1), 0), rig.mapped("reader", plain(R8_UNORM), 0));
    let verdict_after = |write: Result<()>| {
        write.and(rig.wait_idle()).unwrap();
        let verdict = rig.verdict(rig.read(&reader, texel(0, 0, 0)));
        rig.full_barrier();
        verdict
    };
    let last = || texel(0, 127, 127);
    assert_eq!(
        verdict_after(rig.clear(&writer, Area::texels(0, 0..128, 0..127), &[0; 4])),
        Some(IncompatibleAlias)
    );
    assert_eq!(verdict_after(rig.clear(&writer, Area::texels(0, 0..128, 127..128), &[0; 4])), None);
    assert_eq!(verdict_after(rig.clear(&writer, last(), &[0, 0, 0, 1])), Some(IncompatibleAlias));
    assert_eq!(verdict_after(rig.clear(&writer, last(), &[0; 4])), None);
    assert_eq!(verdict_after(rig.render(&writer, last(), &[0; 4])), Some(IncompatibleAlias));
    Ok(())
}

/// Specification 5.9.4.4.7.
#[test]
fn any_two_buffers_that_are_no_targets_share_data() {
    let structured = BufferDesc::tiles(3).bind(UAV).structured(16);
    assert_sharing(true, first_tile(BufferDesc::tiles(1)), (structured.into(), 2), ANY);
}

/// Specification 5.9.4.4.7.
#[test]
fn standard_tiles_share_within_a_family_between_bc_and_its_element_size_and_with_r32() {
    let cases = [
        (R8G8B8A8_UNORM_SRGB, R8G8B8A8_SINT, true),
        (BC1_UNORM, BC1_TYPELESS, true),
        (BC1_UNORM, R16G16B16A16_FLOAT, true),
        (BC7_UNORM, R32G32B32A32_UINT, true),
        (BC7_UNORM, R32G32_UINT, false),
        (BC1_UNORM, BC4_UNORM, false),
        (R32_FLOAT, R10G10B10A2_UNORM, true),
        (R32_UINT, R8G8B8A8_UNORM, true),
        (R32_SINT, B8G8R8A8_UNORM, true),
        (R32_TYPELESS, B8G8R8X8_UNORM, true),
        (R32_UINT, R16G16_FLOAT, true),
        (R32_UINT, R11G11B10_FLOAT, false),
        (R32_UINT, R9G9B9E5_SHAREDEXP, false),
        (R8G8B8A8_UNORM, B8G8R8A8_UNORM, false),
        (R32G32_UINT, R16G16B16A16_UINT, false),
        (R8_UNORM, A8_UNORM, false),
    ];
    for (a, b, expected) in cases {
        assert_sharing(expected, first_tile(plain(a)), first_tile(plain(b)), ANY);
    }
    assert_sharing(true, first_tile(strip(1)), (rgba(256, 256).mip_levels(2).bind(UAV).into(), 4), ANY);
    assert_sharing(false, first_tile(strip(1)), first_tile(strip(1).samples(4)), ANY);
}

/// Specification 5.9.4.4.7.
#[test]
fn targets_share_only_with_equal_size_format_and_target_flags() {
    let float = |bind| TextureDesc::new(R32_TYPELESS, 128, 128).bind(bind);
    let cases = [
        (float(RTV), float(RTV | SRV | UAV), true),
        (float(DSV), float(DSV | SRV), true),
        (float(RTV), float(DSV), false),
        (float(RTV), float(SRV), false),
        (float(DSV), float(SRV), false),
        (target(1), target(2), false),
        (target(1), rgba(128, 256).bind(RTV), false),
        (target(1), target(1).samples(4), false),
        (target(1), TextureDesc::new(R8G8B8A8_UINT, 128, 128).bind(RTV), false),
    ];
    for (a, b, expected) in cases {
        assert_sharing(expected, first_tile(a), first_tile(b), ANY);
    }
    assert_sharing(true, first_tile(target(2)), (target(2).into(), 1), ANY);
}

/// Specification 5.9.3.1.
#[test]
fn tails_share_only_at_the_same_position_of_compatible_descriptions() {
    let at = |position| (tail(RGBA).into(), position);
    assert_sharing(true, at(1), at(1), ANY);
    assert_sharing(false, at(0), at(1), ANY);
    assert_sharing(true, at(0), first_tile(tail(R8G8B8A8_UINT)), ANY);
    assert_sharing(false, at(0), first_tile(tail(R16G16_UINT)), ANY);
    assert_sharing(false, at(0), first_tile(rgba(512, 32)), ANY);
    assert_sharing(false, at(0), first_tile(strip(1)), ANY);
}

/// Specification 5.9.3.1.
#[test]
fn one_solid_colour_lets_tails_and_standard_tiles_of_compatible_formats_share() {
    let (packed, red) = (first_tile(tail(RGBA)), RED.repeat(TILE / 4));
    for solid in [Data::repeat(&RED), Data::bytes(&red)] {
        assert_sharing(true, packed, first_tile(plain(R32_UINT)), solid);
        assert_sharing(true, packed, (tail(RGBA).into(), 1), solid);
        assert_sharing(false, packed, first_tile(plain(R16G16_UNORM)), solid);
        assert_sharing(false, packed, first_tile(target(1)), solid);
        assert_sharing(false, packed, first_tile(BufferDesc::tiles(1)), solid);
    }
    assert_sharing(false, packed, first_tile(strip(1)), Data::repeat(&[RED, BLUE].concat()));
}

/// Specification 5.9.3.1.
#[test]
fn the_tail_and_the_standard_tiles_of_one_resource_differ() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.on_one_tile("terrain", strip(1).mip_levels(2), 0);
    rig.line(10).update_tiles(&texture, tile(0), ANY)?;
    rig.full_barrier();
    assert_snapshot!(rig.breaks(IncompatibleAlias, rig.line(20).read(&texture, 1)), @r#"
    error[incompatible-alias]: read of tile 0 of the mip tail of "terrain", which was written in another layout
      at engine.rs:20, frame 0
      update_tiles wrote tile 0 of "pool" through tile (0, 0) of mip 0 of "terrain" at engine.rs:10, frame 0
      that is a standard tile of a 128x128 R8G8B8A8_UNORM texture; this is packed tile 0 of a 128x128 R8G8B8A8_UNORM texture
      the two may arrange a tile differently, so the result is undefined (D3D11.3 specification, 5.9.4.4.7)
      help: write the tile through this resource first; only an all-zero tile suits every layout
    "#);
    Ok(())
}

/// Specification 5.9.4.4.7.
#[test]
fn a_write_through_another_layout_takes_the_tile_over_and_undefines_the_rest() -> Result<()> {
    let rig = Rig::new();
    let colour = rig.filled("colour", strip(1), 0);
    let heights = rig.mapped("heights", TextureDesc::new(R8_UNORM, 256, 256), 0);
    rig.silent(rig.line(10).update_subresource(&heights, texel(0, 0, 0), &[7]));
    assert_eq!(rig.silent(rig.read(&heights, texel(0, 0, 0))), [7]);
    assert_snapshot!(rig.breaks(UndefinedContents, rig.line(20).read(&heights, texel(0, 1, 0))), @r#"
    error[undefined-contents]: read of undefined contents of tile (0, 0) of mip 0 of "heights"
      at engine.rs:20, frame 0
      the first undefined texel is (1, 0) of mip 0 of "heights"
      update_subresource changed the layout of tile 0 of "pool" through tile (0, 0) of mip 0 of "heights" at engine.rs:10, frame 0
      pool memory starts with whatever was there before (D3D11.3 specification, 5.9.2.3)
      help: upload or clear a tile before anything reads it
    "#);
    rig.full_barrier();
    rig.breaks(IncompatibleAlias, rig.read(&colour, texel(0, 9, 9)));
    Ok(())
}

/// Specification 5.9.2.8 and 5.9.4.4.7.
#[test]
fn the_rest_survives_if_the_tile_was_all_zero_or_the_layout_is_compatible() -> Result<()> {
    for (format, before) in [(R8_UNORM, [0; 4]), (R32_UINT, RED)] {
        let rig = Rig::new();
        rig.update_tiles(&rig.mapped("first", plain(format), 0), tile(0), Data::repeat(&before))?;
        let second = rig.mapped("second", strip(1), 0);
        rig.update_subresource(&second, texel(0, 0, 0), &BLUE)?;
        assert_eq!(rig.silent(rig.read(&second, Area::texels(0, 0..2, 0..1))), [BLUE, before].concat());
    }
    Ok(())
}

/// Specification 5.9.4.4.7: a layout belongs to the write, so mapping changes nothing.
#[test]
fn a_pool_tile_keeps_its_layout_while_it_is_mapped_for_others() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.filled("texture", strip(1), 0);
    rig.unmap(&texture, WHOLE)?;
    rig.full_barrier();
    rig.breaks(IncompatibleAlias, rig.read(&rig.mapped("buffer", BufferDesc::tiles(1), 0), 0));
    rig.map(&texture, WHOLE, &rig.pool, 0)?;
    rig.silent(rig.read(&texture, 0));
    Ok(())
}

/// Specification 5.9.2.8.5: layouts are judged by the bytes touched, unlike barriers.
#[test]
fn a_packed_mip_does_not_mind_the_layout_of_the_tails_other_tiles() -> Result<()> {
    let rig = Rig::new();
    let _previous_owner = rig.filled("previous owner", plain(R8_UNORM), 6);
    let texture = rig.mapped("texture", two_tile_tail(), 0);
    rig.update_subresource(&texture, 8, &RED)?;
    assert_eq!(rig.silent(rig.read(&texture, 8)), RED);
    Ok(())
}

/// Specification 5.9.4.4.7.
#[test]
fn when_incompatible_alias_is_lowered_the_read_is_garbage() -> Result<()> {
    let rig = Rig::with_level(IncompatibleAlias, Level::Warning);
    rig.update_tiles(&rig.mapped("colour", strip(1), 0), WHOLE, Data::repeat(&RED))?;
    rig.full_barrier();
    assert!(is_garbage(
        &rig.warns(IncompatibleAlias, rig.read(&rig.mapped("buffer", BufferDesc::tiles(1), 0), 0))
    ));
    Ok(())
}

/// Specification 5.9.3.1.
#[test]
fn tails_of_equal_dimensions_and_compatible_formats_share_data() -> Result<()> {
    let tail = |format| TextureDesc::new(format, 64, 64).full_mip_chain();
    for (reader, shares) in [
        (tail(RGBA).misc(MiscFlags::RESOURCE_CLAMP), true),
        (tail(RGBA).bind(SRV | UAV), true),
        (tail(Format::R8G8B8A8_UNORM_SRGB), true),
        (tail(Format::R32_UINT), true),
        (tail(Format::R16G16_UINT), false),
        (tail(RGBA).bind(SRV | RTV), false),
        (tail(RGBA).mip_levels(2), false),
        (rgba(64, 32).full_mip_chain(), false),
    ] {
        for rig in Rig::of_each_profile().filter(|rig| rig.capabilities().profile != Profile::Lavapipe) {
            let (writer, bytes) = (rig.mapped("writer", tail(RGBA), 0), noise(1, 32 * 32 * 4));
            let reader = rig.mapped("reader", reader, 0);
            rig.update_subresource(&writer, 0, ANY)?;
            rig.update_subresource(&writer, 1, &bytes)?;
            rig.full_barrier();
            if shares {
                assert_eq!(rig.silent(rig.read(&reader, 1)), bytes);
            } else {
                rig.breaks(Rule::IncompatibleAlias, rig.read(&reader, 0));
            }
        }
    }
    Ok(())
}

/// Specification 5.9.4.4.7.
#[test]
fn a_buffer_that_is_a_target_shares_data_only_with_its_like() {
    let (plain, target) = (BufferDesc::tiles(1), BufferDesc::tiles(1).bind(RTV));
    let incompatible = Some(Rule::IncompatibleAlias);
    for (writer, reader, verdict) in [
        (plain, target, incompatible),
        (target, plain, incompatible),
        (target, BufferDesc::tiles(2).bind(RTV), incompatible),
        (target, target, None),
        (plain, BufferDesc::tiles(2).bind(UAV), None),
    ] {
        let rig = Rig::new();
        let (_writer, reader) = (rig.filled("writer", writer, 0), rig.mapped("reader", reader, 0));
        rig.full_barrier();
        assert_eq!(rig.verdict(rig.read_tiles(&reader, tile(0))), verdict);
    }
}
