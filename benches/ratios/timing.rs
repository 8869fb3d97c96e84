//! Measuring on a noisy machine: jobs take turns, and each keeps its fastest round.

use std::{
    collections::BTreeMap,
    sync::Mutex,
    time::{Duration, Instant},
};

/// Runs the jobs in turn until `budget` is spent, and gives each one's least time in nanoseconds.
/// There are at least three rounds. A job should take 20 µs or more, to dwarf reading the clock.
pub fn fastest<const N: usize>(budget: Duration, mut jobs: [&mut dyn FnMut(); N]) -> [f64; N] {
    let (start, mut least, mut rounds) = (Instant::now(), [Duration::MAX; N], 0);
    while rounds < 3 || start.elapsed() < budget {
        for (job, least) in jobs.iter_mut().zip(&mut least) {
            let before = Instant::now();
            job();
            *least = before.elapsed().min(*least);
        }
        rounds += 1;
    }
    least.map(|time| time.as_secs_f64() * 1e9)
}

static PRINTED: Mutex<BTreeMap<String, f64>> = Mutex::new(BTreeMap::new());

/// A figure from earlier in this run.
pub fn printed(name: &str) -> Option<f64> {
    PRINTED.lock().unwrap().get(name).copied()
}

/// Prints one figure.
pub fn print(name: &str, value: f64) {
    PRINTED.lock().unwrap().insert(name.into(), value);
    println!("{name}={value:.3}");
}
