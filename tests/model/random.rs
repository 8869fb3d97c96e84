//! Random sequences of calls, and the evidence that they reach every rule.

use std::{cell::RefCell, collections::BTreeMap, env};

use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{RngSeed, TestError, TestRunner},
};
use tilemu::Rule::{self, *};
use tilemu_model::{Call, Focus, Outcome};

use crate::case::Case;

/// The rules that any read of a resource can break.
const READ_RULES: [Rule; 9] = [
    PartialMipTail,
    NullAccess,
    ReleasedHeapAccess,
    BufferTextureSwitch,
    MissingBarrier,
    RenderedAlias,
    IncompatibleAlias,
    UndefinedContents,
    MissingSubresourceBarrier,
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
    /// For samples, loads and GenerateMips: how often each code came, as an outcome or a warning.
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
    warnings.clone().for_each(|code| *tally.warnings.entry(code).or_default() += 1);
    let name = match call.without_flag() {
        Call::Sample { .. } => "sample",
        Call::Load { .. } => "load",
        Call::GenerateMips(_) => "generate_mips",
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
    for code in tilemu_model::known_rules().filter(|&rule| rule != PossibleNullAccess).map(Rule::code) {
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
