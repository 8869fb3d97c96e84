//! A call that is wrong in several ways, and what a failed call leaves behind.

use Rule::*;

use crate::support::*;

/// The errors of a call, as each in turn is switched off.
fn errors_in_turn<T>(rig: &Rig, call: impl Fn() -> Result<T>) -> Vec<Rule> {
    Rule::all().for_each(|rule| rig.set_level(rule, Level::Error));
    let next = || rig.verdict(call()).inspect(|&rule| rig.set_level(rule, Level::Off));
    std::iter::from_fn(next).collect()
}

#[test]
fn the_rules_have_their_codes_levels_and_order() {
    assert!(
        Rule::all().map(|rule| (rule, rule.code(), rule.default_level(), rule.removes_device())).eq(RULES)
    );
    assert!(RULES.into_iter().all(|(rule, code, ..)| code.parse() == Ok(rule)));
}

#[test]
fn a_read_that_breaks_many_rules_fails_by_the_first_wherever_its_tile_lies() -> Result<()> {
    let rig = Rig::with(Device::builder().api(Api::D3D12));
    // Each later tile breaks an earlier rule.
    let _recycled = rig.filled("recycled", strip(1), 0);
    let _incompatible = rig.filled("incompatible", target(1), 2);
    let rendered = rig.filled("rendered", target(1), 3);
    rig.render(&rendered, 0, ANY)?;
    rig.full_barrier();
    let _unordered = rig.filled("unordered", strip(1), 4);
    let texture = rig.mapped("texture", strip(8).mip_levels(2), 0);
    let _other_kind = rig.mapped("other kind", BufferDesc::tiles(1), 5);
    rig.map(&texture, tile(6), &rig.create_tile_pool("released", PoolDesc::tiles(1))?, 0)?;
    rig.unmap(&texture, run(7, 2))?;
    let expected = [
        PartialMipTail,
        NullAccess,
        ReleasedHeapAccess,
        BufferTextureSwitch,
        MissingBarrier,
        RenderedAlias,
        IncompatibleAlias,
        UndefinedContents,
        RecycledTileRead,
    ];
    assert_eq!(errors_in_turn(&rig, || rig.read(&texture, 0)), expected);
    Ok(())
}

/// A draw has no NO_OVERWRITE flag, and an update needs no clear.
#[test]
fn a_write_that_breaks_many_rules_fails_by_the_first() -> Result<()> {
    let scene = || {
        let rig = Rig::new();
        let _recycled = rig.filled("recycled", strip(1), 0);
        let array = rig.mapped("array", target(5).array_size(2), 0);
        rig.map_to_single(&array, run(2, 2), &rig.pool, 2)?;
        rig.map(&array, TileCoord::new(0, 0, 1), &rig.pool, 1)?;
        rig.update_tiles(&array, TileCoord::new(0, 0, 1), ANY)?;
        let _unordered = rig.filled("unordered", strip(1), 4);
        Ok::<_, Error>((rig, array))
    };
    let (rig, array) = scene()?;
    assert_eq!(
        errors_in_turn(&rig, || rig.no_overwrite().render(&array, 0, ANY)),
        [MissingBarrier, StaleRenderTarget, DuplicateWrite, MissingSubresourceBarrier, UnorderedRecycle]
    );
    let ((rig, array), bytes) = (scene()?, noise(1, 5 * TILE));
    assert_eq!(
        errors_in_turn(&rig, || rig.no_overwrite().update_subresource(&array, 0, &bytes)),
        [NoOverwriteHazard, MissingBarrier, DuplicateWrite, MissingSubresourceBarrier, UnorderedRecycle]
    );
    Ok(())
}

#[test]
fn the_first_rule_wins_whichever_side_of_a_copy_breaks_it() -> Result<()> {
    let rig = Rig::new();
    let (source, destination) = rig.aliases(strip(3));
    let _unordered = rig.filled("unordered", target(1), 0);
    rig.unmap(&destination, tile(2))?;
    let expected = [NullAccess, OverlappingCopy, MissingBarrier, IncompatibleAlias];
    assert_eq!(errors_in_turn(&rig, || rig.copy_resource(&destination, &source)), expected);
    Ok(())
}

#[test]
fn rejections_come_before_rules_and_regions_before_tiles() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.unmapped("texture", two_tile_tail());
    rig.map(&texture, TileCoord::new(0, 0, 1), &rig.pool, 0)?;
    assert!(matches!(rejection(rig.map(&texture, tile(3), &rig.pool, 256)), Why::PoolOverrun { .. }));
    assert!(matches!(rejection(rig.update_tiles(&texture, WHOLE, &RED)), Why::DataTooShort { .. }));
    assert!(matches!(rejection(rig.render(&texture, 9, ANY)), Why::MissingBindFlag { .. }));
    rig.breaks(RegionOutOfBounds, rig.update_tiles(&texture, run(0, 9), ANY));
    rig.breaks(PackedTileCopy, rig.update_tiles(&texture, run(0, 8), ANY));
    Ok(())
}

#[test]
fn a_call_that_goes_on_logs_every_warning_and_one_that_fails_logs_none() {
    let rig = Rig::with_level(NullAccess, Level::Warning);
    let texture = rig.mapped("texture", strip(2), 0);
    rig.silent(rig.unmap(&texture, tile(1)));
    rig.breaks(UndefinedContents, rig.read(&texture, 0));
    assert!(rig.read_tiles(&texture, WHOLE).is_ok());
    assert_eq!(rig.reports().rules(), [NullAccess, UndefinedCopy]);
}

#[test]
fn a_failed_write_changes_no_bytes_no_layout_and_no_history() -> Result<()> {
    let rig = Rig::new();
    let (owner, bytes) = (rig.mapped("owner", strip(1), 0), noise(1, TILE));
    rig.update_tiles(&owner, WHOLE, &bytes)?;
    let intruder = rig.mapped("intruder", target(3), 0);
    rig.unmap(&intruder, tile(2))?;
    let memory = rig.stats().memory;
    rig.breaks(NullAccess, rig.update_tiles(&intruder, WHOLE, &noise(2, 3 * TILE)));
    assert_eq!(rig.stats().memory, memory);
    assert!(rig.silent(rig.read(&owner, 0)) == bytes);
    rig.breaks(UndefinedContents, rig.read(&intruder, texel(0, 128, 0)));
    rig.breaks(StaleRenderTarget, rig.render(&intruder, texel(0, 128, 0), ANY));
    Ok(())
}

#[test]
fn a_failed_read_fills_no_memory_and_is_no_access() -> Result<()> {
    let rig = Rig::new();
    let (owner, reader) = (rig.filled("owner", strip(1), 0), rig.mapped("reader", strip(2), 0));
    rig.full_barrier();
    let mut out = vec![7; 2 * TILE];
    rig.breaks(UndefinedContents, rig.read_into(&reader, 0, &mut out));
    assert!(out == [7; 2 * TILE]);
    rig.silent(rig.update_tiles(&owner, WHOLE, ANY));
    Ok(())
}

#[test]
fn a_failed_mapping_or_resize_changes_no_tile_and_no_kind() -> Result<()> {
    let rig = Rig::with_level(MappedPastPoolEnd, Level::Error);
    let (texture, buffer) =
        (rig.filled("texture", strip(1), 0), rig.unmapped("buffer", BufferDesc::tiles(1)));
    let ranges = [TileRange::Pool { first: 0, count: 2 }];
    rig.breaks(
        RegionOutOfBounds,
        rig.update_tile_mappings(&buffer, &[run(0, 1), run(1, 1)], Some(&rig.pool), &ranges),
    );
    rig.breaks(MappedPastPoolEnd, rig.resize_tile_pool(&rig.pool, 0));
    assert_eq!((rig.table(&buffer), rig.pool.tiles()), ("-".into(), POOL_TILES));
    rig.silent(rig.read(&texture, 0));
    Ok(())
}
