//! Prints the tables of `docs/performance.md`. Both sides of each ratio are measured in one run.
//!
//! `cargo bench --bench ratios -- translation copies` runs only the sections that are named.

mod copies;
mod lavapipe;
mod processor;
mod remap;
#[cfg(feature = "sampling")]
mod residency;
#[cfg(feature = "sampling")]
mod sampling;
mod table;
mod timing;
mod translation;
mod unchecked;
#[cfg(feature = "sampling")]
#[path = "../../crates/tilemu-probe/src/timing/work.rs"]
mod work;
#[path = "../workloads/mod.rs"]
mod workloads;

use std::{env, error::Error};

type Section = fn() -> tilemu::Result<()>;

const SECTIONS: &[(&str, Section)] = &[
    ("translation", translation::run),
    ("threads", translation::two_threads),
    ("copies", copies::run),
    ("remap", remap::run),
    #[cfg(feature = "sampling")]
    ("sampling", sampling::run),
    #[cfg(feature = "sampling")]
    ("anisotropy", sampling::anisotropy),
    #[cfg(feature = "sampling")]
    ("residency", residency::run),
];

fn main() -> Result<(), Box<dyn Error>> {
    let wanted: Vec<String> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|wanted| name.contains(wanted));
    let sections: Vec<_> = SECTIONS.iter().filter(|(name, _)| is_wanted(name)).collect();
    if sections.is_empty() {
        // Not an error: `cargo bench FILTER` hands the filter to every benchmark.
        let names: Vec<_> = SECTIONS.iter().map(|(name, _)| *name).collect();
        println!("Nothing was measured. The sections are {}.", names.join(", "));
        return Ok(());
    }
    println!("Processor: {}.", processor::name().unwrap_or_else(|| "not named by this system".into()));
    Ok(sections.into_iter().try_for_each(|(_, run)| run())?)
}
