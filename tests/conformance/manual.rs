//! The suite and the manual name each other.

use std::{collections::BTreeSet, fmt::Write};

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

#[test]
fn the_rules_page_ends_with_the_text_of_every_rule() {
    let mut list = String::from("## Every rule\n");
    for rule in Rule::all() {
        let dagger = if rule.removes_device() { " †" } else { "" };
        write!(list, "\n### `{rule}`{dagger}\n\n{}\n\n", rule.broken_when()).unwrap();
        writeln!(list, "- Level: {}\n- Why: {}", rule.default_level(), rule.consequence()).unwrap();
        writeln!(list, "- Fix: {}\n- Source: {}", rule.fix(), rule.source()).unwrap();
    }
    let page = include_str!("../../docs/rules.md").replace("\r\n", "\n");
    assert!(page.ends_with(&list), "docs/rules.md must end with:\n{list}END");
}
