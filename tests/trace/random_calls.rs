//! The replay of a random sequence of calls gives its reports word for word, and with data its bytes.

use std::{cell::RefCell, collections::BTreeSet};

use proptest::{collection::vec, prelude::*};
use tilemu::{CustomProfile, Device, Level, Profile, Rule, TileRegion, trace::RecordedData};

use crate::{
    call::Call,
    generate::Dice,
    seeded_runner,
    state::{Model, Stop},
    subject::Subject,
    tape::Run,
};

fn record(opening: u64, seeds: &[u64], data: RecordedData) -> Run {
    let mut dice = Dice(opening);
    let mut options = dice.options();
    let mut profile = options.profile.clone();
    if opening.is_multiple_of(5) {
        // The model only steers here, so it need not know the profile, unless an error removes the device.
        options.device_removal = false;
        profile = Profile::from(CustomProfile::new("mine").packed_tiles(|_, fewest| fewest + 2));
    }
    let builder = Device::builder().profile(profile).tier(options.tier).api(options.api).seed(opening);
    let mut run = Run::new(builder.device_removal(options.device_removal), data);
    let (mut model, mut subject) = (Model::new(options.clone()), Subject::new(&options));

    let mut make = |model: &mut Model, call: Call| {
        if matches!(model.predict(&call).result, Err(Stop::Unpredictable)) && options.device_removal {
            return;
        }
        let accesses = run.device.stats().accesses;
        let result = subject.make(&run.device, &call);
        let was_made = run.device.stats().accesses > accesses;
        if let Some(bytes) = run.note(result).filter(|bytes| was_made && !bytes.is_empty()) {
            run.expect_of_data(|| format!(r#""bytes": "{}""#, hex::encode(bytes)));
        }
    };
    dice.opening(&options).into_iter().for_each(|call| make(&mut model, call));
    for &seed in seeds {
        let call = Dice(seed).call(&model);
        make(&mut model, call);
    }
    // Whatever no call has read.
    Rule::all().for_each(|rule| make(&mut model, Call::BeginScope { rule, level: Level::Warning }));
    for resource in 0..model.resources.len() {
        if !model.resources[resource].is_released {
            make(&mut model, Call::ReadTiles { resource, region: TileRegion::Whole });
        }
    }
    run
}

fn check(data: RecordedData, cases: u32) -> (BTreeSet<Rule>, u64) {
    let (seed, tally) = (|| any::<u64>().no_shrink(), RefCell::new((BTreeSet::new(), 0)));
    let outcome = seeded_runner(cases).run(&(seed(), vec(seed(), 0..120)), |(opening, seeds)| {
        let run = record(opening, &seeds, data);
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
    let (rules, reads) = check(RecordedData::Full, 32);
    assert!(rules.len() >= 12 && reads > 100, "{reads} reads, {rules:?}");
}

#[test]
fn a_summary_gives_the_same_reports() {
    let (rules, _) = check(RecordedData::Summary, 128);
    assert!(rules.len() >= 17, "{rules:?}");
}
