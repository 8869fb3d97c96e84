//! Renaming, as a debug name does.

use crate::support::*;

#[test]
fn later_reports_use_a_new_label() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.mapped("texture", strip(1), 4);
    rig.set_label(&texture, "grass")?;
    rig.set_pool_label(&rig.pool, "streaming")?;
    let report = rig.breaks(Rule::UndefinedContents, rig.read(&texture, 0));
    assert_eq!((report.label(), texture.label()), ("grass", "texture"));
    assert!(report.notes()[1].starts_with(r#"tile 4 of "streaming""#), "{report}");
    Ok(())
}

#[test]
fn a_barrier_still_orders_what_was_done_under_the_old_label() -> Result<()> {
    let rig = Rig::new();
    let (a, b) = rig.aliases(strip(1));
    rig.update_tiles(&a, WHOLE, ANY)?;
    rig.set_label(&a, "renamed")?;
    rig.breaks(Rule::MissingBarrier, rig.read(&b, 0));
    rig.barrier(Some(&a), None)?;
    rig.silent(rig.read(&b, 0));
    Ok(())
}
