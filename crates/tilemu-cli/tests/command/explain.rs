use insta::assert_snapshot;
use tilemu::Rule;

use crate::tilemu;

fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn one_rule() {
    assert_snapshot!(tilemu("explain null-access"));
}

#[test]
fn every_rule_is_listed_and_explained_in_the_librarys_words() {
    let list = unwrapped(&tilemu("explain").out);
    for rule in Rule::all() {
        assert!(list.contains(&format!("{rule} {}", rule.default_level())), "{rule}");
        let text = unwrapped(&tilemu(&format!("explain {rule}")).out);
        for part in [rule.broken_when(), rule.consequence(), rule.source(), rule.fix()] {
            assert!(text.contains(part), "{rule} lacks {part:?}");
        }
    }
}

#[test]
fn a_typo_gets_the_nearest_name() {
    for (typo, nearest) in [("nul_acess", "null-access"), ("tail", "partial-mip-tail")] {
        let run = tilemu(&format!("explain {typo}"));
        assert_eq!(run.status, 2);
        assert!(run.err.contains(&format!("the nearest is `{nearest}`")), "{run}");
    }
}

#[test]
fn a_rule_of_the_preset_shows_its_level_there() {
    assert!(
        tilemu("explain dummy-read")
            .out
            .starts_with("dummy-read (off by default, warning in the streamer preset)")
    );
    let list = unwrapped(&tilemu("explain").out);
    assert!(list.contains("dummy-write off error") && list.contains("null-access error error"), "{list}");
}
