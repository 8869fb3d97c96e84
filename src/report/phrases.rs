//! Small pieces of the words of reports.

use std::fmt::Display;

use super::names::Identity;

/// Each detail comes with the facts that its text uses, so a missing one is simply left blank.
pub(super) fn show(fact: Option<impl Display>) -> String {
    fact.map(|fact| fact.to_string()).unwrap_or_default()
}

pub(super) fn count(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub(super) fn kind(resource: &Identity) -> &'static str {
    if resource.tiling.desc.is_buffer() { "buffer" } else { "texture" }
}
