//! Traces of each version of the format, which every release must read. Never edit these files; add one.

use std::collections::BTreeSet;

use crate::assert_passes;

const VERSION_1: &str = include_str!("../data/stored/version-1.jsonl");

#[test]
fn version_1_opens_whole() {
    let summary = assert_passes(VERSION_1);
    assert_eq!(summary.lines, VERSION_1.lines().count() as u64);
}

#[test]
fn the_stored_traces_make_exactly_the_calls_in_the_manual() {
    let page = include_str!("../../docs/traces.md").replace("\r\n", "\n");
    let tables = page.split("| Call | Fields |\n|---|---|\n").skip(1);
    let rows = tables.flat_map(|table| table.lines().take_while(|row| row.starts_with('|')));
    let documented: BTreeSet<_> = rows.filter_map(|row| row.split('`').nth(1)).chain(["part"]).collect();
    let made = VERSION_1.split(r#""call": ""#).skip(1).filter_map(|rest| rest.split('"').next());
    assert_eq!(documented, made.collect());
}
