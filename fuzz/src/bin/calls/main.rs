//! Arbitrary calls with extreme numbers, over the whole API.
//!
//! A twin device gets only the calls that succeed. If a failed call changed anything that a later call or
//! query can see, the two differ.

#![no_main]

mod arguments;
mod input;
mod program;
mod sampling;

use std::{
    alloc::System,
    fmt::Debug,
    time::{Duration, Instant},
};

use arbitrary::Unstructured;
use cap::Cap;
use input::Input;
use program::Program;
use tilemu::Error;

/// Only counts. It must pass `alloc_zeroed` on, or it would touch every page of a translator's table.
#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

const MOST_CALLS: usize = 100;
/// A legal call may touch millions of tiles. No call starts after this, so a timeout means one slow call.
const PATIENCE: Duration = Duration::from_millis(500);
/// The caller's data, the reports and whatever else the budget does not count.
const HEAP_ALLOWANCE: u64 = 4 << 20;

fn show(answer: impl Debug) -> Vec<u8> {
    format!("{answer:?}").into_bytes()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut input, heap_at_start) = (Input(Unstructured::new(bytes)), HEAP.allocated() as u64);
    let budget = input.pick([4 << 20, 1 << 20, 200_000, 20_000, 0]);
    let mut twin = Program::new(input.clone().device(budget));
    let mut program = Program::new(input.device(budget));

    let start = Instant::now();
    for _ in 0..MOST_CALLS {
        if input.0.is_empty() || start.elapsed() > PATIENCE {
            break;
        }
        let (mut same_input, before) = (input.clone(), program.device.stats());
        let result = program.call(&mut input);
        let (after, reports) = (program.device.stats(), program.device.take_reports());
        let text = format!("{reports} {:?}", result.as_ref().err());
        assert!(!text.contains('\u{1b}'), "a label or a site reached the terminal raw: {text:?}");

        let removes_device =
            matches!(result, Err(Error::Rule(_))) && program.device.check_not_removed().is_err();
        if result.is_ok() || removes_device || program.took_id {
            // Errors are compared by their words, since the twin numbers its calls differently.
            let answer = twin.call(&mut same_input);
            let [ours, theirs] = [&result, &answer].map(|result| result.as_ref().map_err(Error::to_string));
            assert!(ours == theirs, "a failed call changed {:?} to {:?}", theirs.err(), ours.err());
            assert_eq!(twin.device.take_reports().to_string(), reports.to_string());
        }
        if result.is_err() {
            assert_eq!((after.memory, after.address_space), (before.memory, before.address_space));
            assert_eq!(reports.len(), usize::from(matches!(result, Err(Error::Rule(_)))), "{reports}");
        }
        drop(result);

        assert!(
            program.may_unmap || after.memory <= budget.max(before.memory),
            "{before:?} became {after:?}"
        );
        assert!(after.memory <= 5 * budget, "{before:?} became {after:?}");
        let held = (HEAP.allocated() as u64).saturating_sub(heap_at_start);
        let counted = after.memory + program.translation_tables.values().sum::<u64>();
        assert!(
            held <= 2 * 2 * counted + HEAP_ALLOWANCE,
            "two devices hold {held} bytes, and each counts {counted}"
        );
    }

    program.assert_same_as(&twin);
    let device = program.device.clone();
    drop(program);
    assert_eq!(
        (device.stats().memory, device.stats().address_space),
        (0, 0),
        "something outlived its handles"
    );
});
