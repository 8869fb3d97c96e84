//! What the CPU does to memory and objects that unfinished work uses.

use Rule::{ReleasedInFlight, StagingHazard};

use crate::support::*;

/// Direct3D 12 reference, CreateHeap.
#[test]
fn released_in_flight() -> Result<()> {
    let rig = Rig::streamer(Api::D3D12);
    let (texture, heap) =
        (rig.unmapped("terrain", strip(1)), rig.line(5).create_tile_pool("heap", PoolDesc::tiles(1))?);
    rig.map(&texture, WHOLE, &heap, 0)?;
    rig.wait_idle()?;
    rig.line(10).update_tiles(&texture, WHOLE, ANY)?;
    drop(heap);
    drop(texture);
    let reports = rig.take_reports();
    let messages = Vec::from_iter(reports.iter().map(|report| report.to_string()));
    assert_eq!(reports.len(), 2, "{reports}");
    assert!(messages[0].starts_with(r#"error[released-in-flight]: the heap "heap" is released while"#));
    assert!(messages[1].starts_with(r#"error[released-in-flight]: "terrain" is released while"#));
    assert!(messages[0].contains("at engine.rs:5, frame 0\n  that line created it"));
    assert!(messages.iter().all(|message| message.contains("at engine.rs:10")), "{reports}");
    assert_eq!(rig.live_objects().len(), 1);
    Ok(())
}

#[test]
fn a_mapping_call_is_a_use_that_only_a_later_fence_covers_and_only_on_direct3d_12() -> Result<()> {
    for (api, signals_after, is_reported) in
        [(Api::D3D12, false, true), (Api::D3D12, true, false), (Api::D3D11, false, false)]
    {
        let rig = Rig::streamer(api);
        let early = rig.signal()?;
        let texture = rig.mapped("terrain", strip(1), 0);
        rig.wait_for(&if signals_after { rig.signal()? } else { early })?;
        drop((texture, rig.unmapped("unused", strip(1))));
        assert_eq!(rig.take_reports().rules(), Vec::from_iter(is_reported.then_some(ReleasedInFlight)));
    }
    Ok(())
}

fn slot(nth: u64) -> Area {
    Area::bytes(nth * TILE_BYTES..(nth + 1) * TILE_BYTES)
}

#[test]
fn staging_hazard() -> Result<()> {
    let restage = |rig: &Rig, area: Area, waits| {
        let (texture, ring) = (rig.mapped("terrain", strip(1), 0), rig.upload_buffer(2));
        rig.cpu_write(&ring, slot(0), ANY, MapMode::NoWait)?;
        rig.line(10).copy_tiles_from_buffer(&texture, WHOLE, &ring, 0)?;
        if waits {
            rig.wait_idle()?;
        }
        rig.line(20).cpu_write(&ring, area, ANY, MapMode::NoWait)
    };
    assert_snapshot!(violation(StagingHazard, |rig| restage(rig, Area::bytes(65535..65540), false)), @r#"
    warning[staging-hazard]: cpu_write writes "ring" while unfinished work uses it
      at engine.rs:20, frame 0
      copy_tiles_from_buffer read byte 65535 at engine.rs:10, frame 0, and no wait has covered it
      the GPU and the CPU race for those bytes (a check of tilemu's own)
      help: wait for a fence that follows that work, or use another part of the ring
    "#);
    let rig = Rig::with_level(StagingHazard, Level::Error);
    rig.silent(restage(&rig, slot(1), false));
    rig.silent(restage(&rig, slot(0), true));
    Ok(())
}

/// Reference, D3D11_MAP.
#[test]
fn a_map_that_discards_or_waits_races_with_nothing() -> Result<()> {
    let rig = Rig::streamer(Api::D3D11);
    let (texture, ring, readback) =
        (rig.mapped("terrain", strip(1), 0), rig.upload_buffer(2), rig.readback_buffer(1));
    for _ in 0..2 {
        rig.silent(rig.cpu_write(&ring, slot(0), ANY, MapMode::Discard));
        rig.copy_tiles_from_buffer(&texture, WHOLE, &ring, 0)?;
    }
    rig.copy_tiles_to_buffer(&readback, 0, &texture, WHOLE)?;
    rig.silent(rig.cpu_read(&readback, 0, MapMode::Wait));
    // That wait finished the earlier copy too.
    rig.silent(rig.cpu_write(&ring, slot(0), ANY, MapMode::NoWait));
    rig.cpu_write(&ring, slot(1), ANY, MapMode::Discard)?;
    rig.breaks(Rule::UndefinedContents, rig.read(&ring, slot(0)));
    Ok(())
}

#[test]
fn the_cpu_reads_feedback_only_behind_its_fence() -> Result<()> {
    let rig = Rig::streamer(Api::D3D12);
    let (texture, readback, fence) =
        (rig.filled("terrain", strip(1), 0), rig.readback_buffer(2), rig.create_fence());
    for frame in 0..2 {
        rig.copy_tiles_to_buffer(&readback, frame * TILE_BYTES, &texture, WHOLE)?;
        rig.signal_value(&fence, 10 * (frame + 1))?;
    }
    rig.wait_for_value(&fence, 7)?;
    assert_eq!(fence.completed_value(), 10);
    rig.silent(rig.cpu_read(&readback, slot(0), MapMode::NoWait));
    rig.breaks(StagingHazard, rig.cpu_read(&readback, slot(1), MapMode::NoWait));
    assert_eq!(rejection(rig.wait_for_value(&fence, 21)), Why::FenceValueNeverSignalled { value: 21 });
    assert_eq!(rejection(rig.signal_value(&fence, 20)), Why::FenceValueDoesNotRise { value: 20, latest: 20 });
    Ok(())
}
