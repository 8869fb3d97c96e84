//! A recording holds what a draw touched, and replays to the same reports.

use std::{
    io::{self, Write},
    sync::{Arc, Mutex},
};

use tilemu::trace::{RecordedData, Replay, ReplayOptions, Step};

use crate::rig::*;

#[derive(Clone, Default)]
struct Tape(Arc<Mutex<Vec<u8>>>);

impl Write for Tape {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn replay(trace: &str) -> Vec<Step> {
    Replay::new(trace.as_bytes(), ReplayOptions::new()).unwrap().map(Result::unwrap).collect()
}

fn record(data: RecordedData, run: impl FnOnce(&Rig) -> Result<()>) -> Result<(String, Vec<String>)> {
    let tape = Tape::default();
    let rig = Rig::on(Device::builder().record(tape.clone(), data));
    run(&rig)?;
    rig.device.flush_recording().unwrap();
    let trace = String::from_utf8(tape.0.lock().unwrap().clone()).unwrap();
    Ok((trace, rig.device.reports().iter().map(Report::to_string).collect()))
}

#[test]
fn reports_replay_word_for_word() -> Result<()> {
    for data in [RecordedData::Full, RecordedData::Summary] {
        let (trace, reports) = record(data, |rig| {
            let strip = rig.strip()?;
            for (tile, reach) in [(1, Reach::Made), (1, Reach::Used), (2, Reach::Possible), (2, Reach::Made)]
            {
                _ = rig.shade(&strip, &Sampler::linear(), &[middle_of(0), middle_of(tile)], reach);
            }
            let twice = rig.device.create_buffer("twice", BufferDesc::tiles(2).bind(UAV))?;
            rig.device.map_to_single(&twice, TileRegion::Whole, &rig.pool, 30)?;
            // Only the second pair of values differs.
            for second in [1, 2] {
                rig.work_on(&twice, Binding::UnorderedAccess, |worker, slot| {
                    worker.write(slot, Position::byte(0), &[1; 8], pixel(0));
                    worker.write(slot, Position::byte(TILE_BYTES), &[second; 8], pixel(1));
                })?;
            }
            Ok(())
        })?;
        let steps = replay(&trace);
        let replayed: Vec<_> = steps.iter().flat_map(Step::reports).map(|it| it.report.to_string()).collect();
        assert_eq!((replayed, reports.len()), (reports, 4), "{trace}");
    }
    Ok(())
}

#[test]
fn a_full_recording_replays_whole_and_partial_tiles_to_the_same_bytes() -> Result<()> {
    let (trace, _) = record(RecordedData::Full, |rig| {
        let buffer = rig.device.create_buffer("b", BufferDesc::tiles(3).bind(UAV))?;
        rig.device.map(&buffer, TileRegion::Whole, &rig.pool, 0)?;
        let bytes = [&[1, 2][..], &[3; 65535], &[4, 5, 6]].concat();
        rig.work_on(&buffer, Binding::UnorderedAccess, |worker, slot| {
            worker.write(slot, Position::byte(TILE_BYTES - 2), &bytes, pixel(0));
        })?;
        assert!(rig.device.read(&buffer, Area::bytes(TILE_BYTES - 2..2 * TILE_BYTES + 2))? == bytes);
        Ok(())
    })?;
    let expect = r#""expect": {"bytes": [["0102", 2], ["03", 65535], ["040506", 3]]}, "call": "read""#;
    let steps = replay(&trace.replace(r#""call": "read""#, expect));
    assert!(
        trace.contains(r#""call": "read""#) && steps.iter().all(|step| step.failed_expectations().is_empty())
    );
    Ok(())
}

#[test]
fn a_line_does_not_grow_with_the_samples() -> Result<()> {
    let (trace, _) = record(RecordedData::Summary, |rig| {
        rig.shade(&rig.strip()?, &Sampler::linear(), &[middle_of(0); 5000], Reach::Used).map(drop)
    })?;
    let line = trace.lines().find(|line| line.contains(r#""call": "draw""#)).unwrap();
    assert!(line.contains(r#""as": "read", "tiles": [[0, 1]]}]"#) && line.len() < 160, "{line}");
    Ok(())
}

#[test]
fn a_touch_outside_its_resource_is_rejected() {
    for touch in [
        r#""as": "read", "tiles": [[1, 2]]"#,
        r#""as": "read", "tiles": [[4294967295, 4294967295]]"#,
        r#""as": "read", "possible": [2]"#,
        r#""as": "read", "spans": [[0, 0, 65535, 2, 2, 1]]"#,
        r#""as": "read", "spans": [[0, 0, 0, 4, 2, 2]]"#,
        r#""as": "read", "spans": [[0, 0, 0, 4, 4294967295, 2]]"#,
        r#""as": "read", "spans": [[0, 0, 0, 4, 4, 0]]"#,
        r#""as": "read", "spans": [[0, 1, 0, 4, 4, 1]]"#,
        r#""as": "render", "tiles": [[0, 1]]"#,
    ] {
        let create = r#"{"call": "create_buffer", "id": "b", "size": 131072}"#;
        let steps = replay(&format!(
            "{create}\n{{\"call\": \"draw\", \"touches\": [{{\"resource\": \"b\", {touch}}}]}}\n"
        ));
        assert!(steps[1].rejection().is_some(), "{touch}");
    }
}

#[test]
fn a_summary_knows_that_a_shader_zeroed_a_tile() -> Result<()> {
    let (trace, reports) = record(RecordedData::Summary, |rig| {
        let zeroed = rig.device.create_texture("zeroed", TextureDesc::new(RGBA, 128, 128).bind(UAV))?;
        let other = rig.device.create_texture("other", TextureDesc::new(Format::R8_UNORM, 256, 256))?;
        [&zeroed, &other].into_iter().try_for_each(|it| rig.device.map(it, tile(0), &rig.pool, 0))?;
        rig.work_on(&zeroed, Binding::UnorderedAccess, |worker, slot| {
            (0..128).for_each(|y| _ = worker.write(slot, Position::texel([0, y], 0), &[0; 512], pixel(0)));
        })?;
        rig.device.wait_idle()?;
        rig.device.read(&other, 0).map(drop)
    })?;
    assert!(reports.is_empty() && replay(&trace).iter().all(|step| step.reports().is_empty()), "{trace}");
    Ok(())
}

#[test]
fn a_stale_target_that_was_only_tested_replays_as_stale() -> Result<()> {
    let (trace, reports) = record(RecordedData::Summary, |rig| {
        let target = rig.device.create_texture("target", TextureDesc::new(RGBA, 128, 128).bind(TARGET))?;
        rig.device.map(&target, tile(0), &rig.pool, 0)?;
        _ = rig.work_on(&target, Binding::Target, |worker, slot| {
            worker.read(slot, Position::texel([0, 0], 0), &mut [0; 4], pixel(0));
        });
        Ok(())
    })?;
    let replayed: Vec<_> =
        replay(&trace).iter().flat_map(Step::reports).map(|it| it.report.to_string()).collect();
    assert!(reports[0].starts_with("error[stale-render-target]") && replayed == reports, "{trace}");
    Ok(())
}
