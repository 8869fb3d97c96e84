//! Holds the device against a naive model, over random sequences of calls.
//!
//! The model is written from the rules and shares no code with the device. For each call it predicts
//! the error, the warnings, the page tables and every defined byte that is read.
//!
//! `PROPTEST_CASES=20000 PROPTEST_RNG_SEED=7 cargo test --release --test model` searches further.

mod access;
mod call;
mod contents;
mod generate;
mod mapping;
mod predict;
mod shape;
mod state;
mod subject;

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    env,
};

use call::Call;
use generate::Dice;
use predict::Prediction;
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{RngSeed, TestError, TestRunner},
};
use state::{Bytes, KNOWN, Model, Stop};
use subject::Subject;
use tilemu::{Error, Level, Rule};

/// What the cases have exercised.
#[derive(Debug, Default)]
struct Tally {
    calls: u64,
    unpredictable: u64,
    accepted_accesses: u64,
    bytes_compared: u64,
    errors: BTreeMap<&'static str, u64>,
    warnings: BTreeMap<&'static str, u64>,
}

struct Case<'a> {
    model: Model,
    subject: Subject,
    /// The calls so far, to print if one goes wrong.
    script: Vec<(Call, &'static str)>,
    tally: &'a mut Tally,
}

impl Case<'_> {
    fn step(&mut self, call: Call) -> Result<(), String> {
        let Prediction { result: expected, warnings } = self.model.predict(&call);
        let expected_code = match expected {
            Ok(_) | Err(Stop::Dropped) => "ok",
            Err(Stop::InvalidArgument) => "invalid-argument",
            Err(Stop::DeviceRemoved) => "device-removed",
            Err(Stop::Error(rule)) => rule.code(),
            Err(Stop::Unpredictable) => {
                self.tally.unpredictable += 1;
                return Ok(());
            }
        };
        let device = self.subject.device.clone();
        let accesses = device.stats().accesses;
        let result = self.subject.make(&device, &call);
        let (code, reports) = (result.as_ref().map_or_else(Error::code, |_| "ok"), device.take_reports());
        let warned: BTreeSet<_> = reports
            .iter()
            .filter(|report| report.level() == Level::Warning)
            .map(|report| report.rule())
            .collect();
        self.script.push((call, code));

        if (code, &warned) != (expected_code, &warnings) {
            let error = result.err();
            return Err(format!("{code} {warned:?}, not {expected_code} {warnings:?}\n{error:?}\n{reports}"));
        }
        if let (Ok(found), Ok(expected)) = (&result, &expected) {
            self.tally.bytes_compared += compare_bytes(found, expected)?;
            self.tally.accepted_accesses += device.stats().accesses - accesses;
        }
        self.tally.calls += 1;
        *self.tally.errors.entry(code).or_default() += 1;
        warned.iter().for_each(|rule| *self.tally.warnings.entry(rule.code()).or_default() += 1);
        self.subject.compare_mappings(&self.model)
    }
}

/// Compares the bytes whose values the model knows, and counts them.
fn compare_bytes(found: &[u8], expected: &Bytes) -> Result<u64, String> {
    const CHUNK: usize = 256;
    let mut compared = 0;
    for (nth, states) in
        expected.states.chunks(CHUNK).enumerate().filter(|(_, states)| states.contains(&KNOWN))
    {
        let chunk = nth * CHUNK..nth * CHUNK + states.len();
        if found.get(chunk.clone()) == Some(&expected.values[chunk.clone()]) {
            compared += chunk.len() as u64;
            continue;
        }
        for byte in chunk.filter(|&byte| expected.states[byte] == KNOWN) {
            if found.get(byte) != Some(&expected.values[byte]) {
                return Err(format!("byte {byte} is {:?}, not {}", found.get(byte), expected.values[byte]));
            }
            compared += 1;
        }
    }
    Ok(compared)
}

/// One seed picks the options and the opening, and each of the others a call, so that a failure shrinks
/// by leaving calls out.
fn run_case(opening: u64, seeds: &[u64], tally: &mut Tally) -> Result<(), String> {
    let mut dice = Dice(opening);
    let options = dice.options();
    let (model, subject) = (Model::new(options.clone()), Subject::new(&options));
    let mut case = Case { model, subject, script: Vec::new(), tally };
    let outcome = dice
        .opening(&options)
        .into_iter()
        .try_for_each(|call| case.step(call))
        .and_then(|()| seeds.iter().try_for_each(|&seed| case.step(Dice(seed).call(&case.model))));
    outcome.map_err(|difference| {
        let script: Vec<_> = case.script.iter().map(|(call, code)| format!("{call:?}: {code}")).collect();
        format!("{options:?}\n{}\nthe device gave {difference}", script.join("\n"))
    })
}

#[test]
fn the_device_agrees_with_a_naive_model() {
    let mut config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    if env::var_os("PROPTEST_RNG_SEED").is_none() {
        config.rng_seed = RngSeed::Fixed(1);
    }
    let (seed, tally) = (|| any::<u64>().no_shrink(), RefCell::default());
    let outcome = TestRunner::new(config).run(&(seed(), vec(seed(), 0..160)), |(opening, seeds)| {
        run_case(opening, &seeds, &mut tally.borrow_mut()).map_err(TestCaseError::fail)
    });
    if let Err(TestError::Fail(reason, _) | TestError::Abort(reason)) = outcome {
        panic!("{reason}");
    }

    let tally: Tally = tally.into_inner();
    println!("{tally:#?}");
    for code in Rule::all().filter(|&rule| rule != Rule::PossibleNullAccess).map(Rule::code) {
        assert!(tally.errors.contains_key(code), "no case had {code} as an error");
        assert!(tally.warnings.contains_key(code), "no case had {code} as a warning");
    }
    assert!(tally.errors.contains_key("invalid-argument") && tally.errors.contains_key("device-removed"));
    assert!(tally.accepted_accesses > 3000 && tally.bytes_compared > 10_000_000);
    assert!(tally.unpredictable * 100 < tally.calls);
}
