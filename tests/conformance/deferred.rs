//! Calls that run later, and the hook that runs before each call.

use std::sync::{Arc, Mutex};

use crate::support::*;

/// Specification 6.3.1.
#[test]
fn a_list_does_nothing_until_it_is_executed_and_holds_its_own_data() -> Result<()> {
    let rig = Rig::new();
    let (texture, mut bytes) = (rig.unmapped("texture", strip(1)), noise(1, TILE));
    let list = rig.defer(|deferred| {
        deferred.map(&texture, WHOLE, &rig.pool, 3)?;
        deferred.update_tiles(&texture, WHOLE, &bytes)
    })?;
    bytes.fill(0);
    assert_eq!(rig.table(&texture), "-");
    for _ in 0..2 {
        rig.execute_list(&list)?;
        assert_eq!((rig.table(&texture), rig.read_tiles(&texture, WHOLE)?), ("3".into(), noise(1, TILE)));
        rig.update_tiles(&texture, WHOLE, Data::zeros())?;
    }
    rig.ensure_clean()
}

#[test]
fn a_deferred_call_is_judged_when_it_runs_and_reported_at_its_own_line() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.filled("texture", strip(1), 0);
    let list = rig.defer(|deferred| {
        deferred.at(Site::new("worker.rs", 7)).read_into(&texture, 0, Sink::discard())?;
        deferred.map(&texture, WHOLE, &rig.pool, 0)
    })?;
    rig.unmap(&texture, WHOLE)?;
    let report = rig.breaks(Rule::NullAccess, rig.execute_list(&list));
    assert_eq!(report.call().site().to_string(), "worker.rs:7");
    assert_eq!(rig.table(&texture), "0", "the call after the failed one ran");
    Ok(())
}

/// Specification 6.3.7.
#[test]
fn lists_nest_and_keep_what_they_name_alive() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.unmapped("texture", strip(1));
    let inner = rig.defer(|deferred| deferred.map(&texture, WHOLE, &rig.pool, 0))?;
    let outer = rig.defer(|deferred| deferred.execute_list(&inner))?;
    drop((texture, inner));
    assert_eq!(rig.pool_use(&rig.pool)?.mapped, 0);
    rig.execute_list(&outer)?;
    assert_eq!(rig.pool_use(&rig.pool)?.mapped, 1);
    drop(outer);
    assert_eq!(rig.stats().address_space, 0);
    Ok(())
}

/// Specification 6.3.2.
#[test]
fn a_call_that_answers_or_waits_cannot_be_deferred() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.filled("texture", strip(1), 0);
    assert_eq!(
        rejection(rig.defer(|deferred| deferred.read(&texture, 0).map(drop))),
        Why::NotDeferrable { call: "read" }
    );
    assert_eq!(rejection(rig.defer(Device::wait_idle)), Why::NotDeferrable { call: "wait" });
    let foreign = Device::new().defer(Device::submit)?;
    assert_eq!(rejection(rig.execute_list(&foreign)), Why::ForeignHandle { what: "command list" });
    Ok(())
}

#[test]
fn a_hook_sees_each_call_first_and_may_fail_it() {
    let seen = Arc::new(Mutex::new(Vec::new()));
    let log = seen.clone();
    let rig = Rig::with(Device::builder().before_each_call(move |call| {
        log.lock().unwrap().push(call.name());
        if call.name() == "update_tile_mappings" { Err(Why::NoRanges.into()) } else { Ok(()) }
    }));
    let texture = rig.unmapped("texture", strip(1));
    assert_eq!(rejection(rig.map(&texture, WHOLE, &rig.pool, 0)), Why::NoRanges);
    assert_eq!(rig.table(&texture), "-");
    assert_eq!(*seen.lock().unwrap(), ["create_tile_pool", "create_texture", "update_tile_mappings"]);
}
