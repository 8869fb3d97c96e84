//! Recording and replay. By itself: `cargo test --features trace --test trace`.

mod changes;
mod every_call;
mod format;
mod malformed;
mod random_calls;
mod random_samples;
mod random_untiled;
mod recording;
mod stored;
mod tape;

use std::env;

use proptest::test_runner::{Config, RngSeed, TestRunner};
use tilemu::trace::{Replay, ReplayOptions, Step, Summary};

fn replay_with(options: ReplayOptions, trace: impl AsRef<[u8]>) -> (Vec<Step>, Summary) {
    let mut replay = Replay::new(trace.as_ref(), options).unwrap();
    let steps = replay.by_ref().map(|step| step.unwrap_or_else(|error| panic!("{error}\n{}", error.text())));
    (steps.collect(), replay.summary())
}

fn replay(trace: impl AsRef<[u8]>) -> (Vec<Step>, Summary) {
    replay_with(ReplayOptions::new(), trace)
}

/// Each fault that its line does not expect, as `line: code` or `line: expected …`.
fn surprises(steps: &[Step]) -> Vec<String> {
    let of_step = |step: &Step| {
        let reports = step.reports().iter().filter(|raised| !raised.expected);
        let rejection = step.rejection().filter(|rejection| !rejection.expected);
        (reports.map(|raised| raised.report.rule().code().to_owned()))
            .chain(rejection.map(|rejection| rejection.error.code().to_owned()))
            .chain(step.failed_expectations().iter().map(ToString::to_string))
            .map(|fault| format!("{}: {fault}", step.line()))
            .collect::<Vec<_>>()
    };
    steps.iter().flat_map(of_step).collect()
}

#[track_caller]
fn assert_passes(trace: impl AsRef<[u8]>) -> Summary {
    let (steps, summary) = replay(trace);
    assert_eq!(surprises(&steps), [""; 0]);
    assert!(summary.passed() && summary.warnings == 0 && summary.expectations_held > 0, "{summary:?}");
    summary
}

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` search further.
fn seeded_runner(cases: u32) -> TestRunner {
    let mut config = Config { failure_persistence: None, ..Config::default() };
    if env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    if env::var_os("PROPTEST_RNG_SEED").is_none() {
        config.rng_seed = RngSeed::Fixed(1);
    }
    TestRunner::new(config)
}
