//! Faults that a test injects.

use crate::support::*;

#[test]
fn the_nth_allocation_fails_once_and_changes_nothing() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.mapped("terrain", strip(2), 0);
    rig.fail_allocation(2);
    rig.unmap(&texture, tile(0))?;
    rejection(rig.map(&texture, WHOLE, &rig.pool, POOL_TILES));
    rig.resize_tile_pool(&rig.pool, 300 * TILE_BYTES)?;
    assert_eq!(shortage(rig.map(&texture, WHOLE, &rig.pool, 5)).0, Limit::Injected);
    assert_eq!(rig.table(&texture), "- 1");
    assert!(rig.read(&texture, 0).unwrap_err().to_string().contains("failed with out-of-memory"));
    rig.map(&texture, WHOLE, &rig.pool, 5)?;

    rig.fail_allocation(1);
    rig.fail_allocation(0);
    rig.map(&texture, WHOLE, &rig.pool, 7)
}

#[test]
fn a_video_memory_budget_that_falls_keeps_what_exists_and_refuses_more() -> Result<()> {
    let rig = Rig::new();
    rig.set_video_memory_budget(10 * TILE_BYTES);
    rig.filled("tiled", strip(2), 0);
    rig.upload_buffer(1);
    let refused = shortage(rig.create_tile_pool("more", PoolDesc::tiles(1)));
    assert_eq!(refused, (Limit::VideoMemory, 257 * TILE_BYTES, 10 * TILE_BYTES));
    rig.resize_tile_pool(&rig.pool, 9 * TILE_BYTES)?;
    let _last = rig.create_untiled_texture("untiled", strip(1))?;
    assert_eq!(rig.stats().video_memory, 10 * TILE_BYTES);
    assert_eq!(shortage(rig.resize_tile_pool(&rig.pool, 10 * TILE_BYTES)).0, Limit::VideoMemory);
    Ok(())
}

#[test]
fn a_device_that_is_removed_on_purpose_rejects_every_call_and_is_still_clean() {
    let rig = Rig::streamer(Api::D3D12);
    let texture = rig.filled("terrain", strip(1), 0);
    rig.line(10).remove_device();
    let error = rig.read(&texture, 0).unwrap_err();
    assert_eq!(error.code(), "device-removed");
    assert!(error.to_string().contains("engine.rs:10"), "{error}");
    // Removal ends all work, so nothing is in flight.
    drop(texture);
    rig.ensure_clean().unwrap();
}

#[test]
fn a_test_is_run_with_each_allocation_failing_and_then_with_none() {
    let mut outcomes = Vec::new();
    let runs = Device::builder().for_each_allocation_failure(|device| {
        let pool = device.create_tile_pool("pool", PoolDesc::tiles(1));
        let buffer = device.create_buffer("buffer", BufferDesc::tiles(1));
        outcomes.push([pool.is_ok(), buffer.is_ok()]);
        pool.map(drop)
    });
    assert_eq!(runs, Ok(2));
    assert_eq!(outcomes, [[false, true], [true, false], [true, true]]);
}

#[test]
fn a_run_that_panics_fails_and_so_does_a_test_that_allocates_nothing() {
    let failed_runs = |test: fn(&Device) -> Result<()>| {
        let failures = Device::builder().for_each_allocation_failure(test).unwrap_err();
        Vec::from_iter(failures.iter().map(|(nth, _)| nth))
    };
    let unwraps = |device: &Device| {
        device.create_buffer("buffer", BufferDesc::tiles(1)).unwrap();
        Ok(())
    };
    assert_eq!(failed_runs(unwraps), [Some(1)]);
    assert_eq!(failed_runs(|_| Ok(())), [None]);
}
