//! Setting a rule's level, and device removal. `support::violation` runs each rule at each level.

use Level::{Error as Fails, Off, Warning};
use Rule::NullAccess;

use crate::support::*;

/// The level at which reading an unmapped resource is reported.
fn level_of(rig: &Rig, unmapped: &Resource) -> Level {
    let has_failed = rig.read(unmapped, 0).is_err();
    let level = rig.take_reports().first().map_or(Off, Report::level);
    assert_eq!(has_failed, level == Fails);
    level
}

#[test]
fn a_resource_outranks_the_device_and_a_scope_outranks_both() -> Result<()> {
    let rig = Rig::new();
    let resources = ["ordinary", "special"].map(|label| rig.unmapped(label, strip(1)));
    let levels = || resources.each_ref().map(|resource| level_of(&rig, resource));
    rig.set_resource_level(&resources[1], NullAccess, Warning)?;
    assert_eq!(levels(), [Fails, Warning]);
    rig.set_level(NullAccess, Off);
    assert_eq!(levels(), [Off, Warning]);
    let scope = rig.scoped_level(NullAccess, Fails);
    assert_eq!(levels(), [Fails, Fails]);
    drop(scope);
    assert_eq!(levels(), [Off, Warning]);
    Ok(())
}

#[test]
fn the_newest_open_scope_counts_in_whatever_order_they_close() {
    let rig = Rig::new();
    let texture = rig.unmapped("texture", strip(1));
    let [oldest, middle, newest] = [Off, Warning, Off].map(|level| rig.scoped_level(NullAccess, level));
    let _of_another_rule = rig.scoped_level(Rule::MissingBarrier, Off);
    for (scope, level_after) in [(oldest, Off), (newest, Warning), (middle, Fails)] {
        drop(scope);
        assert_eq!(level_of(&rig, &texture), level_after);
    }
}

#[test]
fn each_side_of_a_copy_has_the_level_of_its_own_resource() -> Result<()> {
    let rig = Rig::new();
    let [lenient, strict] = ["lenient", "strict"].map(|label| rig.unmapped(label, strip(1)));
    rig.set_resource_level(&lenient, NullAccess, Off)?;
    assert_eq!(rig.breaks(NullAccess, rig.copy_resource(&lenient, &strict)).label(), "strict");
    assert_eq!(rig.breaks(NullAccess, rig.copy_resource(&strict, &lenient)).label(), "strict");
    Ok(())
}

#[test]
fn a_shrink_is_judged_at_the_strictest_level_of_the_resources_that_it_strands() -> Result<()> {
    let rig = Rig::new();
    let [lenient, strict] =
        [("lenient", 9), ("strict", 5)].map(|(label, first)| rig.mapped(label, strip(1), first));
    rig.set_resource_level(&lenient, Rule::MappedPastPoolEnd, Off)?;
    rig.set_resource_level(&strict, Rule::MappedPastPoolEnd, Fails)?;
    assert_eq!(rig.breaks(Rule::MappedPastPoolEnd, rig.resize_tile_pool(&rig.pool, 0)).label(), "strict");
    rig.silent(rig.resize_tile_pool(&rig.pool, 6 * 65536));
    Ok(())
}

/// Specification 5.9.7.1.1.
#[test]
fn a_removed_device_rejects_every_call_with_the_first_report() -> Result<()> {
    let rig = Rig::with(Device::builder().device_removal(true));
    let (hole, good, fence) =
        (rig.unmapped("hole", strip(1)), rig.filled("good", target(1), 0), rig.signal()?);
    let reason = rig.breaks(NullAccess, rig.line(20).read(&hole, 0));
    let later = [
        rig.check_not_removed(),
        rig.read(&good, 0).map(drop),
        rig.read(&hole, 0).map(drop),
        rig.clear(&good, 0, &RED),
        rig.unmap(&good, WHOLE),
        rig.update_tile_mappings_d3d(&good, None, &MappingArrays::default()),
        rig.create_texture("invalid too", rgba(0, 0)).map(drop),
        rig.create_tile_pool("pool", PoolDesc::tiles(1)).map(drop),
        rig.resize_tile_pool(&rig.pool, 0),
        rig.barrier(None, None),
        rig.wait_for(&fence),
    ];
    for error in later.map(Result::unwrap_err) {
        assert_eq!((error.code(), error.report()), ("device-removed", Some(&reason)));
    }
    assert_snapshot!(rig.wait_idle().unwrap_err(), @r#"
    error[device-removed]: the device was removed by an earlier call
    error[null-access]: read of unmapped tile (0, 0) of mip 0 of "hole"
      at engine.rs:20, frame 0
      never mapped since the resource was created at setup.rs:1, frame 0
      on Tier 1 this is undefined and may remove the device (D3D11.3 specification, 5.9.7.1.1)
      help: map unused tiles to one zeroed dummy tile instead of NULL
    "#);
    assert_eq!(rig.table(&good), "0");
    rig.ensure_clean()
}

#[test]
fn without_the_option_the_device_goes_on() {
    let rig = Rig::new();
    rig.breaks(NullAccess, rig.read(&rig.unmapped("hole", strip(1)), 0));
    rig.silent(rig.read(&rig.filled("good", strip(1), 0), 0));
}
