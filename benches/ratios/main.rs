//! Prints `name=value` lines. The two sides of each ratio are measured in turns, in one run.
//!
//! `cargo bench --bench ratios -- translation` runs only the sections that are named.

mod copies;
mod peer;
mod remap;
#[cfg(feature = "sampling")]
mod sampling;
mod timing;
mod translation;
#[path = "../workloads/mod.rs"]
mod workloads;

type Section = fn() -> tilemu::Result<()>;

const SECTIONS: &[(&str, Section)] = &[
    ("translation", translation::run),
    ("copies", copies::run),
    ("remap", remap::run),
    #[cfg(feature = "sampling")]
    ("sampling", sampling::run),
    ("peer", peer::run),
];

fn main() -> tilemu::Result<()> {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|wanted| name.contains(wanted));
    SECTIONS.iter().filter(|(name, _)| is_wanted(name)).try_for_each(|(_, run)| run())
}
