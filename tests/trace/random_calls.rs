//! The replay of a random sequence of calls gives its reports word for word, and with data its bytes.

use std::{cell::RefCell, collections::BTreeSet};

use proptest::{collection::vec, prelude::*};
use tilemu::{CustomProfile, Level, Profile, Rule, TileRegion, trace::RecordedData};
use tilemu_model::{Call, Driver, Focus, Model, Outcome};

use crate::{seeded_runner, tape::Run};

fn record(focus: Focus, opening: u64, seeds: &[u64], data: RecordedData) -> Run {
    let (mut options, opening_calls) = focus.random_opening(opening);
    let mut profile = options.profile.clone();
    if opening.is_multiple_of(5) {
        // The model only steers here, so it need not know the profile, unless an error removes the device.
        options.device_removal = false;
        profile = Profile::from(CustomProfile::new("mine").packed_tiles(|_, fewest| fewest + 2));
    }
    let mut run = Run::new(options.builder().profile(profile).seed(opening), data);
    let (mut model, mut driver) = (Model::new(options.clone()), Driver::default());

    let mut make = |model: &mut Model, call: Call| {
        let prediction = model.predict(&call);
        if prediction.outcome == Outcome::Unpredictable && options.device_removal {
            return;
        }
        // Mips that are made from stand-in bytes may agree where the real ones differed.
        let writes_twice = prediction.outcome == Outcome::Error(Rule::DuplicateWrite)
            || prediction.warnings.contains(&Rule::DuplicateWrite);
        if writes_twice
            && data == RecordedData::Summary
            && matches!(call.without_flag(), Call::GenerateMips(_))
        {
            return;
        }
        model.advance(&call, prediction);
        let accesses = run.device.stats().accesses;
        let result = driver.make(&run.device, &call).map(|answer| answer.bytes);
        let was_made = run.device.stats().accesses > accesses;
        if let Some(bytes) = run.note(result).filter(|bytes| was_made && !bytes.is_empty()) {
            run.expect_of_data(|| format!(r#""bytes": "{}""#, hex::encode(bytes)));
        }
    };
    opening_calls.into_iter().for_each(|call| make(&mut model, call));
    for &seed in seeds {
        let call = focus.random_call(seed, &model);
        make(&mut model, call);
    }
    // Whatever no call has read.
    Rule::all().for_each(|rule| make(&mut model, Call::BeginScope { rule, level: Level::Warning }));
    for resource in model.live_resources() {
        make(&mut model, Call::ReadTiles { resource, region: TileRegion::Whole });
    }
    // What is left is released all at once, with no chance to take its reports one by one.
    make(&mut model, Call::BeginScope { rule: Rule::ReleasedInFlight, level: Level::Off });
    run
}

fn check(focus: Focus, data: RecordedData, cases: u32) -> (BTreeSet<Rule>, u64) {
    let (seed, tally) = (|| any::<u64>().no_shrink(), RefCell::new((BTreeSet::new(), 0)));
    let outcome = seeded_runner(cases).run(&(seed(), vec(seed(), 0..120)), |(opening, seeds)| {
        let run = record(focus, opening, &seeds, data);
        run.assert_replays();
        let (rules, answers) = &mut *tally.borrow_mut();
        let is_raised = |rule: &Rule| run.faults.iter().any(|fault| fault.contains(&format!("[{rule}]")));
        rules.extend(Rule::all().filter(is_raised));
        *answers += run.answers;
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    tally.into_inner()
}

#[test]
fn a_full_recording_gives_the_same_reports_and_bytes() {
    let (rules, reads) = check(Focus::EveryCall, RecordedData::Full, 32);
    assert!(rules.len() >= 12 && reads > 100, "{reads} reads, {rules:?}");
}

#[test]
fn a_summary_gives_the_same_reports() {
    let (rules, _) = check(Focus::EveryCall, RecordedData::Summary, 128);
    assert!(rules.len() >= 17, "{rules:?}");
}

#[test]
fn a_streamers_recordings_replay_alike() {
    use Rule::*;
    let (_, reads) = check(Focus::Streaming, RecordedData::Full, 16);
    assert!(reads > 50, "{reads} reads");
    let (rules, _) = check(Focus::Streaming, RecordedData::Summary, 64);
    for rule in
        [RejectedCall, EmptyRegion, ReleasedInFlight, StagingHazard, DummyWrite, StaleMappingRead, DummyRead]
    {
        assert!(rules.contains(&rule), "no case broke {rule}");
    }
}
