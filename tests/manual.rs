//! The manual's list of rules is the library's own text.

use std::fmt::Write;

use tilemu::Rule;

#[test]
fn the_rules_page_ends_with_the_text_of_every_rule() {
    let mut list = String::from("## Every rule\n");
    for rule in Rule::all() {
        let dagger = if rule.removes_device() { " †" } else { "" };
        write!(list, "\n### `{rule}`{dagger}\n\n{}\n\n", rule.broken_when()).unwrap();
        writeln!(list, "- Level: {}\n- Why: {}", rule.default_level(), rule.consequence()).unwrap();
        writeln!(list, "- Fix: {}\n- Source: {}", rule.fix(), rule.source()).unwrap();
    }
    let page = include_str!("../docs/rules.md").replace("\r\n", "\n");
    assert!(page.ends_with(&list), "docs/rules.md must end with:\n{list}END");
}
