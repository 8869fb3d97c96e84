//! What a replay and a recording keep beside the device.

use std::io;

use tilemu::{
    trace::{RecordedData, Replay, ReplayOptions},
    *,
};

use crate::run::{BUDGETS, Gauge, NOISE, Run, long_name, on_devices, square, tile};

/// A trace's reader or writer holds a buffer and the line in hand.
const BUFFER_BYTES: u64 = 256 << 10;

/// Replays the lines for each number below `steps`, and gives the least number of refusals under a budget.
/// `name_bytes` is what the manual lets a replay keep for each step's id or signal.
fn replay(steps: u32, name_bytes: u64, lines: impl Fn(u32) -> String) -> u32 {
    const OPENING: &str = r#"{"call": "create_tile_pool", "id": "pool", "size": 65536}
{"call": "create_texture", "id": "texture", "format": "R8_UNORM", "width": 16384, "height": 16384, "array_size": 8, "bind": "RENDER_TARGET"}"#;
    let calls = Vec::from_iter((0..steps).map(lines)).join("\n");
    let refusals = BUDGETS.map(|budget| {
        let trace = format!("{{\"trace\": 1, \"memory_budget\": {budget}}}\n{OPENING}\n{calls}");
        let gauge = Gauge::new(budget);
        gauge.uncounted.set(u64::from(steps) * name_bytes);
        let mut replay = Replay::new(trace.as_bytes(), ReplayOptions::new()).unwrap();
        while let Some(step) = replay.next() {
            let is_refused =
                step.unwrap().rejection().is_some_and(|rejection| rejection.error.code() == "out-of-memory");
            gauge.refusals.set(gauge.refusals.get() + u32::from(is_refused));
            gauge.check(replay.device());
        }
        gauge.refusals.get()
    });
    refusals.into_iter().min().unwrap()
}

fn creation(id: &str) -> String {
    format!(r#"{{"call": "create_buffer", "id": "{id}", "label": "buffer", "size": 65536}}"#)
}

#[test]
fn a_replay_of_many_resources() {
    assert!(replay(10_000, 32, |nth| creation(&nth.to_string())) > 0);
}

#[test]
fn a_replay_of_resources_with_long_ids() {
    assert!(replay(4000, 64, |nth| creation(&format!("{nth}{}", long_name()))) > 0);
}

#[test]
fn a_replay_of_resources_that_come_and_go() {
    replay(10_000, 0, |nth| {
        format!("{}\n{{\"call\": \"release\", \"id\": \"{nth}\"}}", creation(&nth.to_string()))
    });
}

#[test]
fn a_replay_of_mappings() {
    let map = |nth| {
        let TileCoord { x, y, subresource, .. } = tile(nth);
        format!(
            r#"{{"call": "update_tile_mappings", "resource": "texture", "pool": "pool", "coordinates": [[{x}, {y}, 0, {subresource}]], "offsets": [0]}}"#
        )
    };
    assert!(replay(12_000, 0, map) > 0);
}

#[test]
fn a_replay_of_fences() {
    replay(30_000, 64, |nth| format!(r#"{{"call": "signal", "fence": {nth}}}"#));
}

fn record(workload: impl Fn(&Run)) {
    for data in [RecordedData::Summary, RecordedData::Full] {
        let with_buffer = |run: &Run| {
            run.gauge.uncounted.set(BUFFER_BYTES);
            workload(run);
        };
        on_devices(|builder| builder.record(io::sink(), data), with_buffer);
    }
}

#[test]
fn a_recording_of_many_resources() {
    record(|run| {
        let mut buffers = Vec::new();
        run.past_refusal(50_000, |nth| {
            buffers.extend(run.check(run.device.create_buffer(&format!("{nth:064}"), BufferDesc::tiles(1))));
        });
    });
}

#[test]
fn a_recording_of_resources_that_come_and_go() {
    record(|run| {
        for nth in 0..5000 {
            run.check(run.device.create_buffer(&format!("{nth:064}"), BufferDesc::tiles(1))).unwrap();
        }
    });
}

#[test]
fn a_recording_of_uploads() {
    record(|run| {
        let texture = run.texture(square(16), 0).unwrap();
        run.past_refusal(256, |nth| {
            let [x, y] = [nth % 16 * 256, nth / 16 * 256];
            run.check(run.device.update_subresource(
                &texture,
                Area::texels(0, x..x + 32, y..y + 32),
                Data::bytes(&NOISE),
            ))
        });
    });
}
