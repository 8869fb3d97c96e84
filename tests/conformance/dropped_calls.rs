//! A fault that follows from a failed call names that call.

use crate::support::*;

fn blamed_line(report: &Report) -> u32 {
    report.earlier_call().unwrap().site().line()
}

#[test]
fn a_render_after_a_failed_clear_names_the_clear() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.unmapped("shadows", target(2));
    rig.line(10).map(&texture, tile(0), &rig.pool, 0)?;
    rig.breaks(Rule::NullAccess, rig.line(20).clear(&texture, 0, &RED));
    let report = rig.breaks(Rule::StaleRenderTarget, rig.line(30).render(&texture, texel(0, 0, 0), ANY));
    assert_snapshot!(report, @r#"
    error[stale-render-target]: render writes tile (0, 0) of mip 0 of "shadows", which needs a clear first
      at engine.rs:30, frame 0
      it was mapped to tile 0 of "pool" at engine.rs:10, frame 0
      clear at engine.rs:20, frame 0 would have prevented this, but it failed with null-access and did nothing
      the target's compression state is stale, so the result is undefined (D3D11.3 specification, 5.9.4.4.4)
      help: mend the clear at engine.rs:20 first
    "#);
    // The failed render would not have helped another, but it would have defined its own texel.
    assert_eq!(
        blamed_line(&rig.breaks(Rule::StaleRenderTarget, rig.render(&texture, texel(0, 0, 0), ANY))),
        20
    );
    assert_eq!(blamed_line(&rig.breaks(Rule::UndefinedContents, rig.read(&texture, texel(0, 5, 5)))), 20);
    Ok(())
}

#[test]
fn an_access_after_a_rejected_mapping_or_upload_names_that() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.unmapped("texture", strip(2));
    rejection(rig.line(10).map(&texture, tile(0), &rig.pool, POOL_TILES));
    assert_eq!(blamed_line(&rig.breaks(Rule::NullAccess, rig.read_tiles(&texture, tile(0)))), 10);
    assert_eq!(blamed_line(&rig.breaks(Rule::NullAccess, rig.read_tiles(&texture, tile(1)))), 1);

    rig.line(20).map(&texture, WHOLE, &rig.pool, 0)?;
    rejection(rig.line(30).update_subresource(&texture, Area::texels(0, 0..2, 0..1), &[0; 7]));
    assert_eq!(blamed_line(&rig.breaks(Rule::UndefinedContents, rig.read(&texture, texel(0, 1, 0)))), 30);
    assert_eq!(blamed_line(&rig.breaks(Rule::UndefinedContents, rig.read(&texture, texel(0, 2, 0)))), 20);
    Ok(())
}

#[test]
fn a_failed_call_is_not_blamed_once_the_tile_is_mapped_anew() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.unmapped("texture", target(1));
    rig.breaks(Rule::NullAccess, rig.line(10).clear(&texture, 0, &RED));
    rig.line(20).map(&texture, WHOLE, &rig.pool, 0)?;
    assert_eq!(blamed_line(&rig.breaks(Rule::StaleRenderTarget, rig.render(&texture, 0, ANY))), 20);
    Ok(())
}
