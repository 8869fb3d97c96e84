//! Arbitrary calls with extreme numbers, over the whole API.
//!
//! A twin device gets only the calls that succeed. If a failed call changed anything that a later call or
//! query can see, the two differ.

#![no_main]

mod arguments;
mod input;
mod program;
mod sampling;
mod untiled;

use std::{
    alloc::System,
    fmt::Debug,
    time::{Duration, Instant},
};

use arbitrary::Unstructured;
use cap::Cap;
use input::Input;
use program::Program;
use tilemu::{Error, Limit, Report, Rule};

/// Only counts. It must pass `alloc_zeroed` on, or it would touch every page of a translator's table.
#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

const MOST_CALLS: usize = 100;
/// A legal call may touch millions of tiles. No call starts after this, so a timeout means one slow call.
const PATIENCE: Duration = Duration::from_millis(500);
/// The record of one call, or of one open scope.
const CALL_BYTES: u64 = 1024;
/// The caller's data, the reports and whatever else the budget does not count.
const HEAP_ALLOWANCE: u64 = 4 << 20;

fn show(answer: impl Debug) -> Vec<u8> {
    format!("{answer:?}").into_bytes()
}

/// The words of a report or an error, less the note and the help that name a failed call, which the twin never made.
fn words(ours: &str, theirs: &str) -> [String; 2] {
    const NOTE: &str = "would have prevented this";
    let names_failed_call = ours.contains(NOTE) || theirs.contains(NOTE);
    let is_kept = |line: &&str| !(line.contains(NOTE) || names_failed_call && line.starts_with("  help:"));
    [ours, theirs].map(|text| Vec::from_iter(text.lines().filter(is_kept)).join("\n"))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut input, heap_at_start) = (Input(Unstructured::new(bytes)), HEAP.allocated() as u64);
    let budget = input.pick([4 << 20, 1 << 20, 200_000, 20_000, 0]);
    let mut twin = Program::new(input.clone().device(budget));
    let mut program = Program::new(input.device(budget));

    let (start, mut failures) = (Instant::now(), 0);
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
        // A failure that was injected has been used up, and one for want of video memory counts as an allocation.
        let was_allocation = matches!(&result, Err(Error::OutOfMemory(cause)) if matches!(cause.limit, Limit::Injected | Limit::VideoMemory));
        if result.is_ok() || removes_device || was_allocation || program.took_id {
            // They are compared by their words, since the twin numbers its calls differently.
            let answer = twin.call(&mut same_input);
            let [ours, theirs] = [&result, &answer]
                .map(|result| result.as_ref().err().map(Error::to_string).unwrap_or_default());
            let [ours, theirs] = words(&ours, &theirs);
            // The budget counts the names of released objects that remembered failures hold, so the twin has more room.
            let is_over =
                matches!(&result, Err(Error::OutOfMemory(cause)) if cause.limit == Limit::MemoryBudget);
            if is_over && ours != theirs {
                return;
            }
            assert_eq!(ours, theirs, "a failed call changed an error");
            assert!(result.as_ref().ok() == answer.as_ref().ok(), "a failed call changed an answer");
            let [ours, theirs] = words(&reports.to_string(), &twin.device.take_reports().to_string());
            assert_eq!(ours, theirs, "a failed call changed a report");
        }
        if let Err(error) = &result {
            // Remembering this failure may let go of an old one, and of the names that it held.
            assert!(after.memory <= before.memory && after.address_space == before.address_space);
            let logged = reports.iter().map(Report::rule).filter(|&rule| rule != Rule::RejectedCall);
            let broken = matches!(error, Error::Rule(_)).then(|| error.rule()).flatten();
            assert!(logged.eq(broken) && reports.len() <= 1, "{reports}");
        }
        failures += u64::from(result.is_err());
        drop(result);

        assert!(
            program.cannot_be_refused || after.memory <= budget.max(before.memory) + CALL_BYTES,
            "{before:?} became {after:?}"
        );
        assert!(after.memory <= budget + MOST_CALLS as u64 * CALL_BYTES, "{before:?} became {after:?}");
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
    // The log and the failed calls that the device remembers hold names.
    device.take_reports();
    let left = device.stats();
    assert!(left.memory <= failures * CALL_BYTES, "something outlived its handles: {left:?}");
    assert_eq!((left.address_space, left.video_memory, left.pool_tiles_in_use), (0, 0, 0));
    assert_eq!(device.live_objects(), []);
});
