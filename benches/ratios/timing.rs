//! Measuring on a noisy machine: jobs take turns, and each keeps its fastest round.

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

/// Runs the jobs in turn until `budget` is spent, and gives each one's least time in nanoseconds.
/// It counts this thread's processor time, so that other programs disturb a long job less.
pub fn fastest<const N: usize>(budget: Duration, jobs: [&mut dyn FnMut(); N]) -> [f64; N] {
    // Windows counts a thread's time in steps of 16 ms.
    if cfg!(windows) {
        return fastest_by_wall_clock(budget, jobs);
    }
    take_turns(budget, jobs, ThreadTime::now, ThreadTime::elapsed)
}

/// For jobs on several threads, and for those under a millisecond: this clock is quicker to read.
pub fn fastest_by_wall_clock<const N: usize>(budget: Duration, jobs: [&mut dyn FnMut(); N]) -> [f64; N] {
    take_turns(budget, jobs, Instant::now, Instant::elapsed)
}

/// There are at least three rounds.
fn take_turns<const N: usize, T>(
    budget: Duration,
    mut jobs: [&mut dyn FnMut(); N],
    now: fn() -> T,
    elapsed: fn(&T) -> Duration,
) -> [f64; N] {
    let (start, mut least, mut rounds) = (Instant::now(), [Duration::MAX; N], 0);
    while rounds < 3 || start.elapsed() < budget {
        for (job, least) in jobs.iter_mut().zip(&mut least) {
            let before = now();
            job();
            *least = elapsed(&before).min(*least);
        }
        rounds += 1;
    }
    least.map(|time| time.as_secs_f64() * 1e9)
}
