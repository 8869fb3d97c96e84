//! Arbitrary text as a trace.

#![no_main]

use std::io::{Cursor, Read};

use serde_json::{Map, Value};
use tilemu::trace::{Replay, ReplayOptions};

/// A trace may ask for gigabytes, so its header is held to these.
const LIMITS: [(&str, u64); 2] = [("memory_budget", 8 << 20), ("address_space", 1 << 36)];

fn assert_safe_to_print(text: &str) {
    assert!(!text.contains(|letter: char| letter.is_control() && letter != '\n'), "{text:?}");
}

/// Splits a trace that opened after `opening` bytes into a header within [`LIMITS`], and the rest.
fn with_limits(trace: &[u8], opening: usize) -> (String, &[u8]) {
    let (mut header, calls) = match serde_json::from_slice::<Map<_, _>>(&trace[..opening]) {
        Ok(header) if header.contains_key("trace") => (header, &trace[opening..]),
        _ => (Map::from_iter([("trace".into(), 1.into())]), trace),
    };
    for (field, most) in LIMITS {
        let asked = header.get(field).and_then(Value::as_u64).unwrap_or(most);
        header.insert(field.into(), asked.min(most).into());
    }
    (format!("{}\n", Value::Object(header)), calls)
}

libfuzzer_sys::fuzz_target!(|trace: &[u8]| {
    let options = ReplayOptions::new().track_changes(trace.len().is_multiple_of(2));
    let opened = Replay::new(trace, options.clone()).and_then(|as_written| {
        let (header, calls) = with_limits(trace, as_written.bytes_read() as usize);
        Replay::new(Cursor::new(header).chain(calls), options)
    });
    let mut replay = match opened {
        Ok(replay) => replay,
        Err(error) => return assert_safe_to_print(&error.to_string()),
    };

    let mut last_line = 0;
    while let Some(step) = replay.next() {
        let step = match step {
            Ok(step) => step,
            Err(error) => {
                assert!(replay.next().is_none());
                return assert_safe_to_print(&error.to_string());
            }
        };
        assert!(step.line() > last_line);
        last_line = step.line();
        step.reports().iter().for_each(|raised| assert_safe_to_print(&raised.report.to_string()));
        step.rejection().iter().for_each(|rejection| assert_safe_to_print(&rejection.error.to_string()));
        step.failed_expectations().iter().for_each(|failed| assert_safe_to_print(&failed.to_string()));
        if step.ends_frame() {
            replay.take_changes();
        }
    }
    replay.take_changes();
    assert!(replay.summary().lines >= last_line);
});
