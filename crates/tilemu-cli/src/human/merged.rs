//! The reports of one trace or program under each profile. One that several profiles raise is printed once.

use std::{
    hash::Hash,
    io::{self, Write},
};

use indexmap::{IndexMap, IndexSet};

use super::diagnostics::{print_finding, print_finding_in_source, print_problem};
use crate::{
    outcome::{Finding, Outcome, SourceFiles},
    terminal::counted,
};

type Profiles<'a> = IndexSet<&'a str>;

pub fn print_reports(outcomes: &[Outcome], any_was_skipped: bool, out: &mut impl Write) -> io::Result<()> {
    let Some(first) = outcomes.first() else { return Ok(()) };
    let all_profiles: Profiles<'_> = outcomes.iter().filter_map(Outcome::profile).collect();
    let under = |profiles: Profiles<'_>| match all_profiles.len() {
        ..=1 if !any_was_skipped => None,
        all if all == profiles.len() && !any_was_skipped => Some("under every profile".into()),
        _ => {
            let count = counted(profiles.len() as u64, "profile");
            Some(format!("under {count}: {}", Vec::from_iter(profiles).join(", ")))
        }
    };

    let mut findings = merged(outcomes, |outcome| {
        // A program makes other calls under each profile, so only the mistake can be the same.
        let exact = |finding| (!outcome.is_of_program).then_some(finding);
        let unexpected = outcome.findings.kept().filter(|(_, finding)| !finding.expected);
        unexpected.map(move |(mistake, finding)| ((mistake, exact(finding)), finding))
    });
    findings.sort_by_key(|(finding, _): &(&Finding, _)| (finding.at.frame, finding.at.line));
    let mut sources = SourceFiles::default();
    for (finding, profiles) in findings {
        match first.is_of_program {
            true => print_finding_in_source(finding, &mut sources, under(profiles), out)?,
            false => print_finding(finding, &first.file, under(profiles), out)?,
        }
        writeln!(out)?;
    }
    for (problem, profiles) in merged(outcomes, |outcome| outcome.problems.iter().map(|it| (it, it))) {
        print_problem(problem, under(profiles), out)?;
        writeln!(out)?;
    }
    Ok(())
}

/// The first item with each key, and the profiles that have one with that key.
fn merged<'a, Key: Hash + Eq, Item, Items: Iterator<Item = (Key, Item)>>(
    outcomes: &'a [Outcome],
    items_of: impl Fn(&'a Outcome) -> Items,
) -> Vec<(Item, Profiles<'a>)> {
    let mut merged = IndexMap::new();
    for outcome in outcomes {
        for (key, item) in items_of(outcome) {
            merged.entry(key).or_insert((item, Profiles::new())).1.extend(outcome.profile());
        }
    }
    merged.into_values().collect()
}
