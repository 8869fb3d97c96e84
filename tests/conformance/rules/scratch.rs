//! Scratch tiles, which absorb writes in peace.

use crate::support::*;

/// Guide, Tier 1: writes to tiles that are not resident go to a dummy.
#[test]
fn no_rule_about_contents_aliases_or_barriers_is_judged_on_a_scratch_tile() -> Result<()> {
    let rig = Rig::new();
    Rule::all().for_each(|rule| rig.set_level(rule, Level::Error));
    rig.mark_scratch(&rig.pool, 0)?;
    let [a, b] = ["a", "b"].map(|label| rig.on_one_tile(label, target(2).array_size(2), 0));
    rig.read(&a, 0)?;
    rig.render(&a, 0, ANY)?;
    rig.read(&a, 1)?;
    rig.read_tiles(&b, WHOLE)?;
    rig.update_tiles(&b, WHOLE, &noise(1, 4 * TILE))?;
    rig.copy_subresource_region(&a, Corner::texel(0, 1, 1), &b, Area::texels(0, 0..9, 0..9))?;
    let other_layout = rig.mapped("other layout", TextureDesc::new(Format::R8_UNORM, 256, 256), 0);
    rig.read(&other_layout, 0)?;
    rig.update_subresource(&other_layout, texel(0, 0, 0), ANY)?;
    rig.read(&a, 0)?;
    rig.ensure_clean()
}

/// Guide, Tier 1: the hardware knows nothing of the mark.
#[test]
fn a_scratch_tile_is_still_of_one_kind_and_its_neighbours_are_still_judged() -> Result<()> {
    let rig = Rig::new();
    rig.mark_scratch(&rig.pool, 0)?;
    let (buffer, texture) =
        (rig.mapped("buffer", BufferDesc::tiles(1), 0), rig.mapped("texture", strip(2), 0));
    rig.breaks(Rule::BufferTextureSwitch, rig.read(&buffer, 0));
    assert_eq!(
        rig.breaks(Rule::UndefinedContents, rig.read(&texture, 0)).pool_tile(),
        Some(rig.pool.tile(1))
    );
    assert_eq!(
        rejection(rig.mark_scratch(&rig.pool, 256)),
        Why::NoSuchPoolTile { index: 256, pool_tiles: 256 }
    );
    Ok(())
}

#[test]
fn marking_a_used_tile_silences_its_past_and_keeps_its_bytes() -> Result<()> {
    let rig = Rig::new();
    let (a, b) = rig.aliases(strip(1));
    rig.update_subresource(&a, texel(0, 0, 0), &RED)?;
    rig.mark_scratch(&rig.pool, 0)?;
    assert_eq!(rig.silent(rig.read(&b, 0))[..4], RED);
    // What is copied out of it is not undefined either.
    let copy = rig.mapped("copy", strip(1), 1);
    rig.copy_resource(&copy, &b)?;
    rig.silent(rig.read(&copy, 0));
    Ok(())
}
