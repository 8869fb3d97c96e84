//! Ordinary workloads whose cost could outgrow their size, or the memory budget.

mod bounded;
mod linear;
mod setup;

use std::{env, process::Command, time::Duration};

use cpu_time::ProcessTime;
use tilemu::{Device, Error, Result};

use crate::figures::{peak_mb, print};

const BUDGET: u64 = 32 << 20;
/// Names the one workload that a child process is to run.
const CHILD: &str = "TILEMU_BOUNDED_WORKLOAD";

fn time(work: impl FnOnce() -> Result<()>) -> Result<Duration> {
    let start = ProcessTime::now();
    work().map(|()| start.elapsed())
}

/// Each figure is 10 if the work is linear.
pub fn print_growth() -> Result<()> {
    for (name, workload) in linear::WORKLOADS {
        let [mut small, mut large] = [Duration::MAX; 2];
        for _ in 0..3 {
            small = small.min(time(|| workload(&Device::new(), 1))?);
            large = large.min(time(|| workload(&Device::new(), 10))?);
        }
        print(&format!("{name}_10_over_1"), large.div_duration_f64(small));
    }
    Ok(())
}

/// Each workload has a process to itself, since a process has only one peak.
pub fn print_bounds() {
    for (name, _) in bounded::WORKLOADS {
        let status = env::current_exe().and_then(|bench| Command::new(bench).env(CHILD, name).status());
        assert!(status.expect("the benchmark can start itself").success(), "{name} failed");
    }
}

/// `None` unless [`print_bounds`] started this process.
pub fn run_as_child() -> Option<Result<()>> {
    let wanted = env::var(CHILD).ok()?;
    let (name, workload) = bounded::WORKLOADS.iter().find(|(name, _)| *name == wanted)?;
    let start = ProcessTime::now();
    let outcome = match workload(&Device::builder().memory_budget(BUDGET).build()) {
        Ok(()) => "done",
        Err(Error::OutOfMemory(_)) => "refused",
        Err(error) => return Some(Err(error)),
    };
    print(&format!("{name}_{outcome}_ms"), start.elapsed().as_secs_f64() * 1e3);
    print(&format!("{name}_peak_mb"), peak_mb());
    Some(Ok(()))
}
