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
