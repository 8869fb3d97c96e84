//! Arbitrary calls through COM, in which every pointer is valid or NULL.
//!
//! libFuzzer's panic hook ends the process, so a panic fails even though the device would have caught it.

#![no_main]

mod arguments;
mod calls;
mod descriptions;
#[allow(dead_code, reason = "shared with the other target")]
#[path = "../calls/input.rs"]
mod input;
mod scene;

use std::time::{Duration, Instant};

use arbitrary::Unstructured;
use arguments::Arguments;
use d3d11::bindings::{IUnknown, Interface};
use input::Input;

const MOST_CALLS: usize = 100;
/// No call starts after this, so a timeout means one slow call.
const PATIENCE: Duration = Duration::from_millis(500);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let objects = scene::create().expect("the scene is legal");
    let device: IUnknown = objects[0].clone();
    let (mut arguments, start) = (Arguments::new(Input(Unstructured::new(bytes)), objects), Instant::now());
    for _ in 0..MOST_CALLS {
        if arguments.input.0.is_empty() || start.elapsed() > PATIENCE {
            break;
        }
        arguments.for_one_call(calls::make_one);
    }

    drop(arguments);
    let release = device.vtable().Release;
    // SAFETY: `into_raw` hands over the reference.
    assert_eq!(unsafe { release(device.into_raw()) }, 0, "something still holds the device");
});
