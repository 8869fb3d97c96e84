//! Traces as earlier releases wrote them, which every later release must read.
//!
//! These files are frozen: a new call belongs in `every_call.rs`, and a new version gets a file of its own.

use crate::assert_passes;

const VERSION_1: &str = include_str!("../data/stored/version-1.jsonl");

#[test]
fn version_1_opens_whole() {
    let summary = assert_passes(VERSION_1);
    assert_eq!(summary.lines, VERSION_1.lines().count() as u64);
}

#[test]
fn version_1_has_not_been_edited() {
    let bytes: usize = VERSION_1.lines().map(str::len).sum();
    assert_eq!((VERSION_1.lines().count(), bytes), (51, 5005));
}
