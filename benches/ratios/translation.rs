//! Address translation against the floor: a bare page-table load whose index is already known.

use std::{hint::black_box, sync::Barrier, thread, time::Duration};

use tilemu::{Backend, Result, Translation};

use crate::{
    timing::{fastest, print},
    workloads::{BATCH, Workload},
};

/// Batches in one timed round.
const REPEATS: usize = 16;

pub fn run() -> Result<()> {
    println!("translate_backend={}", Backend::best());
    let rgba8 = Workload::rgba8()?;
    over_floor(&rgba8);
    over_one_at_a_time(&rgba8)?;
    for workload in Workload::other_shapes()? {
        over_one_at_a_time(&workload)?;
    }
    two_threads(&rgba8);
    Ok(())
}

/// A job that runs `batch` over and over into results of its own.
fn repeated<T: Clone + Default>(repeats: usize, batch: impl Fn(&mut [T])) -> impl FnMut() {
    let mut results = vec![T::default(); BATCH];
    move || (0..repeats).for_each(|_| batch(black_box(&mut results)))
}

fn over_floor(workload: &Workload) {
    let [floor, batch, one] = fastest(
        Duration::from_secs(3),
        [
            &mut repeated(REPEATS, |results| workload.floor(results)),
            &mut repeated(REPEATS, |results| workload.batch(&workload.translator, results)),
            &mut repeated(REPEATS, |results| workload.one_at_a_time(results)),
        ],
    );
    for (name, time) in [("floor", floor), ("batch", batch), ("one", one)] {
        print(&format!("translate_{name}_ns"), time / (REPEATS * BATCH) as f64);
    }
    print("translate_batch_over_floor", batch / floor);
    print("translate_one_over_floor", one / floor);
}

fn over_one_at_a_time(workload: &Workload) -> Result<()> {
    for backend in Backend::supported() {
        let translator = workload.translator.with_backend(backend)?;
        let [batch, one] = fastest(
            Duration::from_millis(300),
            [
                &mut repeated(REPEATS, |results| workload.batch(&translator, results)),
                &mut repeated(REPEATS, |results| workload.one_at_a_time(results)),
            ],
        );
        print(&format!("translate_{}_{backend}_over_one", workload.name), batch / one);
    }
    Ok(())
}

/// Each thread does the same work through the same snapshot, so twice the work in the same time is 2.
fn two_threads(workload: &Workload) {
    let on_threads = |threads| {
        let start = Barrier::new(threads);
        let work = || {
            let mut job =
                repeated::<Translation>(4096, |results| workload.batch(&workload.translator, results));
            start.wait();
            job();
        };
        thread::scope(|scope| {
            for _ in 1..threads {
                scope.spawn(work);
            }
            work();
        });
    };
    let [one, two] = fastest(Duration::from_secs(2), [&mut || on_threads(1), &mut || on_threads(2)]);
    print("two_threads_speedup", 2.0 * one / two);
}
