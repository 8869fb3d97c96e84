//! The suite and the manual name each other.

use std::collections::BTreeSet;

use crate::support::*;

fn tests_in(source: &str) -> impl Iterator<Item = &str> {
    source.split("#[test]").skip(1).filter_map(|test| test.split_once("fn ")?.1.split('(').next())
}

#[test]
fn the_table_of_tiers_and_apis_names_exactly_the_tests_of_those_two_modules() {
    let rows = include_str!("../../docs/tiers-and-apis.md").lines().filter(|line| line.starts_with("| "));
    let named: BTreeSet<_> =
        rows.skip(1).filter_map(|row| row.rsplit('`').nth(1).map(String::from)).collect();
    let modules = [("tiers", include_str!("tiers.rs")), ("apis", include_str!("apis.rs"))];
    let paths = modules.map(|(module, source)| tests_in(source).map(move |test| format!("{module}::{test}")));
    assert_eq!(named, paths.into_iter().flatten().collect());
}

#[test]
fn each_rule_has_a_test_named_for_it() -> std::io::Result<()> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/conformance/rules"))?;
    let sources =
        files.map(|file| std::fs::read_to_string(file?.path())).collect::<std::io::Result<String>>()?;
    for rule in Rule::all() {
        assert!(tests_in(&sources).any(|test| test == rule.code().replace('-', "_")), "{rule} has no test");
    }
    Ok(())
}
