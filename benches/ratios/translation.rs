//! Address translation against the floor: a bare page-table load whose index is already known.

use std::{hint::black_box, sync::Barrier, thread, time::Duration};

use tilemu::{Backend, Profile, Result, Tiling, Translation};

use crate::{
    table::{at_least, at_most, figure, header, row},
    timing::fastest_by_wall_clock,
    unchecked::Unchecked,
    workloads::{BATCH, Queries, Shape, Workload, shapes},
};

/// Batches in one timed round.
const REPEATS: usize = 8;
/// The time for one pair of jobs.
const BUDGET: Duration = Duration::from_millis(120);
/// The leading shapes that are measured under every profile, and held to the targets.
const SHAPES_WITH_TARGETS: usize = 3;

pub fn run() -> Result<()> {
    let batches = Backend::supported().map(|backend| (format!("Batch, {backend}"), batch_target(backend)));
    let (titles, targets): (Vec<_>, Vec<_>) = [("Floor, ns".into(), None)]
        .into_iter()
        .chain(batches)
        .chain([("One address".into(), Some(5.0)), ("One address over unchecked".into(), Some(1.05))])
        .unzip();
    header(&[vec!["Translation over the floor".into()], titles].concat());
    let target_cells = targets.iter().map(|target| target.map_or(String::new(), |target| target.to_string()));
    row(&[vec!["Target of the next three rows".into()], target_cells.collect()].concat());

    for (nth, shape) in shapes().iter().enumerate() {
        let has_targets = nth < SHAPES_WITH_TARGETS;
        let mut worst = measure(shape, Profile::default())?;
        for profile in Profile::built_in().filter(|profile| has_targets && *profile != Profile::default()) {
            for (worst, other) in worst.iter_mut().zip(measure(shape, profile)?).skip(1) {
                *worst = worst.zip(other).map(|(worst, other)| worst.max(other));
            }
        }
        let cells = worst.into_iter().zip(&targets).map(|(value, target)| match (value, target) {
            (None, _) => String::new(),
            (Some(value), &Some(target)) if has_targets => at_most(target, value),
            (Some(value), _) => figure(value),
        });
        row(&[vec![shape.name.into()], cells.collect()].concat());
    }
    Ok(())
}

fn batch_target(backend: Backend) -> Option<f64> {
    match backend {
        Backend::Avx512 => Some(1.2),
        Backend::Avx2 => Some(1.6),
        _ => None,
    }
}

/// One row's figures. The last is `None` where the unchecked look-up cannot do the work.
fn measure(shape: &Shape, profile: Profile) -> Result<Vec<Option<f64>>> {
    let tiling = Tiling::new(shape.desc, &profile)?;
    let workload = Workload::new(shape, profile)?;
    let mut floor = repeated(REPEATS, |results| workload.floor(results));
    let mut one = repeated(REPEATS, |results| workload.one_at_a_time(results));
    let [floor_time, one_time] = fastest_by_wall_clock(BUDGET, [&mut floor, &mut one]);

    let mut figures = vec![Some(floor_time / (REPEATS * BATCH) as f64)];
    for backend in Backend::supported() {
        let translator = workload.translator.with_backend(backend)?;
        figures.push(Some(ratio(
            &mut repeated(REPEATS, |results| workload.batch(&translator, results)),
            &mut floor,
        )));
    }
    figures.push(Some(one_time / floor_time));
    let peer = match &workload.queries {
        Queries::Texels(texels) => Unchecked::new(&tiling, &workload.translator, texels),
        Queries::Offsets(_) => None,
    };
    figures.push(
        peer.map(|peer| ratio(&mut one, &mut repeated(REPEATS, |results| peer.one_at_a_time(results)))),
    );
    Ok(figures)
}

/// Only two jobs take turns, since AVX-512 lowers the clock of some processors for the jobs after it.
fn ratio(job: &mut dyn FnMut(), baseline: &mut dyn FnMut()) -> f64 {
    let [time, baseline_time] = fastest_by_wall_clock(BUDGET, [job, baseline]);
    time / baseline_time
}

/// A job that runs `batch` over and over into results of its own.
fn repeated<T: Clone + Default>(repeats: usize, batch: impl Fn(&mut [T])) -> impl FnMut() {
    let mut results = vec![T::default(); BATCH];
    move || (0..repeats).for_each(|_| batch(black_box(&mut results)))
}

/// Each thread does the same work through the same snapshot, so twice the work in the same time is 2.
pub fn two_threads() -> Result<()> {
    let workload = Workload::new(&shapes()[0], Profile::default())?;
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
    let [one, two] =
        fastest_by_wall_clock(Duration::from_secs(2), [&mut || on_threads(1), &mut || on_threads(2)]);
    header(&["Threads", "Speed over one thread's (at least 1.8)"]);
    row(&["Two that share a translator", &at_least(1.8, 2.0 * one / two)]);
    Ok(())
}
