//! Random sequences of calls, and the evidence that they reach every rule.

use std::{cell::RefCell, collections::BTreeMap, env};

use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{RngSeed, TestError, TestRunner},
};
use tilemu::Rule::{self, *};
use tilemu_model::{Call, Focus, LinearPart, Outcome};

use crate::case::Case;

/// The rules that any read of a resource can break.
const READ_RULES: [Rule; 10] = [
    PartialMipTail,
    NullAccess,
    ReleasedHeapAccess,
    BufferTextureSwitch,
    MissingBarrier,
    RenderedAlias,
    IncompatibleAlias,
    UndefinedContents,
    MissingSubresourceBarrier,
    RecycledTileRead,
];

/// The rules that the streamer preset switches on.
const STREAMER_RULES: [Rule; 9] = [
    RejectedCall,
    EmptyRegion,
    ReleasedInFlight,
    StagingHazard,
    DummyWrite,
    StaleMappingRead,
    DummyRead,
    NoOverwriteHazard,
    RecycledTileRead,
];

/// What the cases have exercised.
#[derive(Debug, Default)]
struct Tally {
    calls: u64,
    unpredictable: u64,
    left_out_for_known_gaps: BTreeMap<&'static str, u64>,
    accepted_accesses: u64,
    bytes_compared: u64,
    channels_compared: u64,
    errors: BTreeMap<&'static str, u64>,
    warnings: BTreeMap<&'static str, u64>,
    /// For some kinds of call: how often each code came, as an outcome or a warning.
    by_call: BTreeMap<&'static str, BTreeMap<&'static str, u64>>,
}

fn step(case: &mut Case, call: &Call, tally: &mut Tally) -> Result<(), String> {
    let prediction = case.model.predict(call);
    if prediction.outcome == Outcome::Unpredictable {
        tally.unpredictable += 1;
        return Ok(());
    } else if let Some(gap) = prediction.known_gap {
        *tally.left_out_for_known_gaps.entry(gap).or_default() += 1;
        return Ok(());
    }
    let agreed = case.make(call, prediction)?;
    tally.calls += 1;
    tally.accepted_accesses += agreed.accepted_accesses;
    tally.bytes_compared += agreed.bytes_compared;
    tally.channels_compared += agreed.channels_compared;
    let warnings = agreed.warnings.iter().map(|rule| rule.code());
    *tally.errors.entry(agreed.code).or_default() += 1;
    if let Some(rule) = agreed.logged_error.filter(|rule| rule.code() != agreed.code) {
        *tally.errors.entry(rule.code()).or_default() += 1;
    }
    warnings.clone().for_each(|code| *tally.warnings.entry(code).or_default() += 1);
    let name = match call.without_flag() {
        Call::Sample { .. } => "sample",
        Call::Load { .. } => "load",
        Call::GenerateMips(_) => "generate_mips",
        Call::LinearCopy { part: LinearPart::Tiles(_), to_buffer: false, .. } => "copy_tiles_from_buffer",
        Call::LinearCopy { part: LinearPart::Tiles(_), .. } => "copy_tiles_to_buffer",
        Call::LinearCopy { to_buffer: false, .. } => "copy_texels_from_buffer",
        Call::LinearCopy { .. } => "copy_texels_to_buffer",
        Call::CpuRead { .. } => "cpu_read",
        Call::CpuWrite { .. } => "cpu_write",
        Call::Discard { .. } => "discard",
        _ => return Ok(()),
    };
    let counts = tally.by_call.entry(name).or_default();
    warnings.chain([agreed.code]).for_each(|code| *counts.entry(code).or_default() += 1);
    Ok(())
}

fn run_case(focus: Focus, opening: u64, seeds: &[u64], tally: &mut Tally) -> Result<(), String> {
    let (options, calls) = focus.random_opening(opening);
    let mut case = Case::new(options);
    calls.iter().try_for_each(|call| step(&mut case, call, tally))?;
    seeds.iter().try_for_each(|&seed| {
        let call = focus.random_call(seed, &case.model);
        step(&mut case, &call, tally)
    })
}

fn run_cases(focus: Focus, cases: u32, most_calls: usize) -> Tally {
    let mut config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    if env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    if env::var_os("PROPTEST_RNG_SEED").is_none() {
        config.rng_seed = RngSeed::Fixed(1);
    }
    let (seed, tally) = (|| any::<u64>().no_shrink(), RefCell::default());
    let outcome = TestRunner::new(config).run(&(seed(), vec(seed(), 0..most_calls)), |(opening, seeds)| {
        run_case(focus, opening, &seeds, &mut tally.borrow_mut()).map_err(TestCaseError::fail)
    });
    if let Err(TestError::Fail(reason, _) | TestError::Abort(reason)) = outcome {
        panic!("{reason}");
    }

    let tally: Tally = tally.into_inner();
    println!("{tally:#?}");
    assert!(tally.unpredictable * 100 < tally.calls);
    assert!(tally.left_out_for_known_gaps.values().sum::<u64>() * 20 < tally.calls);
    tally
}

#[test]
fn the_device_agrees_with_a_naive_model() {
    let tally = run_cases(Focus::EveryCall, 128, 160);
    for code in Rule::all()
        .filter(|rule| *rule != PossibleNullAccess && !STREAMER_RULES.contains(rule))
        .map(Rule::code)
    {
        assert!(tally.errors.contains_key(code), "no case had {code} as an error");
        assert!(tally.warnings.contains_key(code), "no case had {code} as a warning");
    }
    assert!(tally.errors.contains_key("invalid-argument") && tally.errors.contains_key("device-removed"));
    assert!(tally.accepted_accesses > 3000 && tally.bytes_compared > 10_000_000);
}

#[test]
fn samples_loads_and_generated_mips_agree_too() {
    let (tally, possible) = (run_cases(Focus::Sampling, 256, 80), PossibleNullAccess.code());
    assert!(tally.errors.contains_key(possible) && tally.warnings.contains_key(possible));
    assert!(tally.channels_compared > 2000);
    for (call, other_rules) in [
        ("sample", &[PossibleNullAccess][..]),
        ("load", &[]),
        ("generate_mips", &[DuplicateWrite, UnorderedRecycle]),
    ] {
        let count = |code| tally.by_call[call].get(code).copied().unwrap_or(0);
        assert!(count("ok") >= 100, "{call} was accepted {} times", count("ok"));
        for code in READ_RULES.iter().chain(other_rules).map(|rule| rule.code()) {
            assert!(count(code) >= 3, "{call} broke {code} {} times", count(code));
        }
    }
}

#[test]
fn so_do_dummies_rings_and_the_streamer_preset() {
    let tally = run_cases(Focus::Streaming, 128, 140);
    for code in STREAMER_RULES.map(Rule::code) {
        let [errors, warnings] =
            [&tally.errors, &tally.warnings].map(|counts| counts.get(code).copied().unwrap_or(0));
        assert!(
            errors >= 3 && warnings >= 3,
            "{code} came {errors} times as an error, and {warnings} as a warning"
        );
    }
    let count = |call, code| tally.by_call[call].get(code).copied().unwrap_or(0);
    for call in [
        "copy_tiles_from_buffer",
        "copy_tiles_to_buffer",
        "copy_texels_from_buffer",
        "copy_texels_to_buffer",
        "cpu_read",
        "cpu_write",
        "discard",
    ] {
        assert!(count(call, "ok") >= 20, "{call} was accepted {} times", count(call, "ok"));
    }
    for call in ["cpu_read", "cpu_write"] {
        assert!(count(call, StagingHazard.code()) >= 10, "{call} seldom raced with the GPU");
    }
}
