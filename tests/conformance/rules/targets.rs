//! `stale-render-target` and `rendered-alias`.

use Rule::{RenderedAlias, StaleRenderTarget};

use crate::support::*;

/// Clears a target, renders to a box of it, and orders that before whatever follows.
fn draw(rig: &Rig, target: &Resource, area: impl Into<Area>, data: Data<'_>) -> Result<()> {
    rig.clear(target, 0, &RED)?;
    rig.line(10).render(target, area, data)?;
    rig.barrier(None, None)
}

/// Specification 5.9.4.4.4.
#[test]
fn stale_render_target() {
    let render = |rig: &Rig, cleared_rows| {
        let shadows = rig.unmapped("shadows", target(1));
        rig.line(10).map(&shadows, WHOLE, &rig.pool, 0)?;
        rig.clear(&shadows, Area::texels(0, 0..128, 0..cleared_rows), &RED)?;
        rig.line(20).render(&shadows, texel(0, 0, 0), ANY)
    };
    assert_snapshot!(violation(StaleRenderTarget, |rig| render(rig, 127)), @r#"
    error[stale-render-target]: render writes tile (0, 0) of mip 0 of "shadows", which needs a clear first
      at engine.rs:20, frame 0
      it was mapped to tile 0 of "pool" at engine.rs:10, frame 0
      the target's compression state is stale, so the result is undefined (D3D11.3 specification, 5.9.4.4.4)
      help: clear texels 0..128 by 0..128 of subresource 0, or overwrite it with a copy, before rendering
    "#);
    let rig = Rig::new();
    rig.silent(render(&rig, 128));
}

/// Specification 5.9.4.4.4; the API reference mentions only a clear.
#[test]
fn clears_and_copies_together_freshen_a_tile_and_shader_writes_do_not() -> Result<()> {
    let rig = Rig::new();
    let (shadows, source) =
        (rig.mapped("shadows", target(2).bind(RTV | UAV), 0), rig.filled("source", strip(1), 9));
    let render = |x| rig.verdict(rig.render(&shadows, texel(0, x, 0), ANY));
    rig.shader_write(&shadows, 0, ANY)?;
    rig.clear(&shadows, Area::texels(0, 0..128, 0..40), &RED)?;
    rig.update_subresource(&shadows, Area::texels(0, 0..128, 40..80), ANY)?;
    assert_eq!(render(0), Some(StaleRenderTarget));
    rig.copy_subresource_region(&shadows, Corner::texel(0, 0, 80), &source, Area::texels(0, 0..128, 0..48))?;
    assert_eq!([render(0), render(128)], [None, Some(StaleRenderTarget)]);
    rig.update_tiles(&shadows, tile(1), ANY)?;
    assert_eq!([render(128), render(128)], [None, None]);
    Ok(())
}

/// Specification 5.9.4.4.4.
#[test]
fn only_a_real_change_of_mapping_makes_a_tile_stale() -> Result<()> {
    let rig = Rig::new();
    let depth = rig.mapped("depth", TextureDesc::new(Format::D32_FLOAT, 128, 128).bind(DSV), 0);
    rig.clear(&depth, 0, &[0; 4])?;
    rig.map(&depth, WHOLE, &rig.pool, 0)?;
    rig.silent(rig.render(&depth, 0, ANY));

    rig.unmap(&depth, WHOLE)?;
    rig.map(&depth, WHOLE, &rig.pool, 0)?;
    rig.breaks(StaleRenderTarget, rig.render(&depth, 0, ANY));
    // What was cleared before the change no longer counts.
    rig.clear(&depth, texel(0, 0, 0), &[0; 4])?;
    rig.breaks(StaleRenderTarget, rig.render(&depth, texel(0, 0, 0), ANY));
    Ok(())
}

/// Specification 5.9.4.4.4.
#[test]
fn a_write_by_another_resource_makes_a_tile_stale_and_a_read_does_not() -> Result<()> {
    let rig = Rig::new();
    let (a, b) = rig.aliases(target(1));
    rig.clear(&a, 0, &RED)?;
    rig.full_barrier();
    rig.read(&b, 0)?;
    rig.full_barrier();
    rig.silent(rig.render(&a, 0, ANY));

    rig.full_barrier();
    rig.line(10).clear(&b, texel(0, 0, 0), &BLUE)?;
    rig.full_barrier();
    rig.clear(&a, texel(0, 0, 0), &RED)?;
    assert_snapshot!(rig.breaks(StaleRenderTarget, rig.line(20).render(&a, 0, ANY)), @r#"
    error[stale-render-target]: render writes tile (0, 0) of mip 0 of "a", which needs a clear first
      at engine.rs:20, frame 0
      clear wrote tile 0 of "pool" through tile (0, 0) of mip 0 of "b" at engine.rs:10, frame 0
      the target's compression state is stale, so the result is undefined (D3D11.3 specification, 5.9.4.4.4)
      help: clear texels 0..128 by 0..128 of subresource 0, or overwrite it with a copy, before rendering
    "#);

    // The report blames whichever came last.
    rig.unmap(&a, WHOLE)?;
    rig.line(30).map(&a, WHOLE, &rig.pool, 0)?;
    let report = rig.breaks(StaleRenderTarget, rig.render(&a, 0, ANY));
    assert_eq!(report.earlier_call().map(|call| call.site().line()), Some(30));
    rig.clear(&a, 0, &RED)?;
    rig.silent(rig.render(&a, 0, ANY));
    Ok(())
}

/// Specification 5.9.4.4.4: no clear can reach padding, or knows what else is in a packed tile.
#[test]
fn only_real_texels_need_clearing_and_in_a_tail_only_those_of_the_rendered_mip() -> Result<()> {
    for rig in Rig::of_each_profile() {
        let shadows = rig.mapped("shadows", rgba(200, 130).full_mip_chain().bind(RTV), 0);
        for mip in [0, 3] {
            rig.clear(&shadows, mip, &RED)?;
            rig.silent(rig.render(&shadows, mip, ANY));
        }
        rig.clear(&shadows, texel(2, 0, 0), &RED)?;
        rig.breaks(StaleRenderTarget, rig.render(&shadows, texel(2, 0, 0), ANY));
    }
    Ok(())
}

/// Specification 5.9.4.4.4.
#[test]
fn a_packed_tile_is_stale_only_for_a_render_that_reaches_it() -> Result<()> {
    let rig = Rig::new();
    let shadows = rig.mapped("shadows", two_tile_tail().bind(RTV), 0);
    rig.clear(&shadows, 1, &RED)?;
    rig.line(10).map(&shadows, TileCoord::new(1, 0, 1), &rig.pool, 99)?;
    rig.silent(rig.render(&shadows, texel(1, 0, 0), ANY));
    assert_snapshot!(rig.breaks(StaleRenderTarget, rig.line(20).render(&shadows, texel(1, 0, 127), ANY)), @r#"
    error[stale-render-target]: render writes tile 1 of the mip tail of "shadows", which needs a clear first
      at engine.rs:20, frame 0
      it was mapped to tile 99 of "pool" at engine.rs:10, frame 0
      the target's compression state is stale, so the result is undefined (D3D11.3 specification, 5.9.4.4.4)
      help: clear the whole mip, or overwrite it with a copy, before rendering
    "#);
    Ok(())
}

/// Specification 5.9.4.4.5.
#[test]
fn rendered_alias() {
    let read = |rig: &Rig, x| {
        let (a, b) = rig.aliases(target(1));
        draw(rig, &a, texel(0, 0, 0), ANY)?;
        rig.line(20).read(&b, texel(0, x, 0))
    };
    assert_snapshot!(violation(RenderedAlias, |rig| read(rig, 0)), @r#"
    error[rendered-alias]: read of tile (0, 0) of mip 0 of "b", which was rendered through another mapping
      at engine.rs:20, frame 0
      render wrote tile 0 of "pool" through tile (0, 0) of mip 0 of "a" at engine.rs:10, frame 0
      rendered data may be compressed in a way that only the rendering tile can read (D3D11.3 specification, 5.9.4.4.5)
      help: read through the tile that rendered, or first copy from it to this one
    "#);
    let rig = Rig::new();
    assert_eq!(rig.silent(read(&rig, 1)), RED);
}

/// Specification 5.9.4.4.5.
#[test]
fn rendered_data_is_read_only_through_the_very_tile_that_rendered_it() -> Result<()> {
    let rig = Rig::new();
    let (shadows, other) = (rig.on_one_tile("shadows", target(2), 0), rig.mapped("other", target(2), 1));
    draw(&rig, &shadows, texel(0, 0, 0), Data::bytes(&BLUE))?;
    assert_eq!(rig.silent(rig.read(&shadows, texel(0, 0, 0))), BLUE);
    rig.breaks(RenderedAlias, rig.read(&shadows, texel(0, 128, 0)));
    rig.breaks(RenderedAlias, rig.read_tiles(&shadows, tile(1)));
    rig.breaks(RenderedAlias, rig.copy_resource(&other, &shadows));

    // A clear is a copy, and takes the place of what was rendered.
    rig.clear(&shadows, texel(0, 0, 0), &BLUE)?;
    assert_eq!(rig.silent(rig.read(&shadows, texel(0, 128, 0))), BLUE);
    Ok(())
}

/// Specification 5.9.4.4.5: with no barrier before the copy.
#[test]
fn copying_rendered_bytes_onto_themselves_shows_them_through_the_alias() -> Result<()> {
    for (desc, mip) in
        [(target(2), 0), (two_tile_tail().bind(RTV | SRV), 8), (two_tile_tail().bind(RTV | SRV), 1)]
    {
        let rig = Rig::new();
        let (a, b) = rig.aliases(desc);
        rig.clear(&a, mip, &RED)?;
        rig.render(&a, mip, Data::repeat(&BLUE))?;
        rig.silent(rig.copy_subresource_region(&b, mip, &a, mip));
        assert_eq!(rig.silent(rig.read(&b, texel(mip, 0, 0))), BLUE);
    }
    Ok(())
}

/// Specification 5.9.4.4.5.
#[test]
fn when_rendered_alias_is_lowered_only_the_rendered_bytes_are_garbage() -> Result<()> {
    let rig = Rig::with_level(RenderedAlias, Level::Warning);
    let (a, b) = rig.aliases(target(1));
    draw(&rig, &a, Area::texels(0, 0..128, 0..64), Data::zeros())?;
    let bytes = rig.warns(RenderedAlias, rig.read(&b, 0));
    assert!(is_garbage(&bytes[..TILE / 2]) && bytes[TILE / 2..] == RED.repeat(TILE / 8));
    Ok(())
}

#[test]
fn with_rendered_alias_off_an_alias_shows_what_was_rendered() -> Result<()> {
    let rig = Rig::with_level(Rule::RenderedAlias, Level::Off);
    let ((a, b), bytes) = (rig.aliases(target(1)), noise(1, TILE));
    rig.clear(&a, 0, &RED)?;
    rig.render(&a, 0, &bytes)?;
    rig.full_barrier();
    assert_eq!(rig.silent(rig.read(&b, 0)), bytes);
    Ok(())
}

/// Past eight tiles that write parts of one pool tile, the device keeps their bytes in another way.
#[test]
fn each_texel_of_a_much_shared_tile_remembers_who_rendered_it() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.on_one_tile("texture", target(40), 0);
    rig.clear(&texture, 0, &RED)?;
    (0..30).try_for_each(|x| rig.render(&texture, texel(0, 128 * x + x, 0), &BLUE))?;
    rig.update_subresource(&texture, texel(0, 7, 0), &RED)?;
    for x in 0..32 {
        assert_eq!(
            rig.silent(rig.read(&texture, texel(0, 128 * x + x, 0))),
            if x < 30 && x != 7 { BLUE } else { RED }
        );
        let verdict = rig.verdict(rig.read(&texture, texel(0, 128 * 39 + x, 0)));
        assert_eq!(verdict, (x < 30 && x != 7).then_some(Rule::RenderedAlias), "texel {x}");
    }
    Ok(())
}
