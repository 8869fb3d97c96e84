//! Translation throughput, in addresses a second, for each shape of resource and each back end.
#![allow(missing_docs, reason = "criterion's macros make undocumented functions")]

mod workloads;

use std::{hint::black_box, time::Duration};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use tilemu::{Backend, Profile, Translation};
use workloads::{BATCH, Workload, shapes};

fn translate(criterion: &mut Criterion) {
    for shape in shapes() {
        let workload = Workload::new(&shape, Profile::default()).unwrap();
        let mut group = criterion.benchmark_group(shape.name);
        group.throughput(Throughput::Elements(BATCH as u64));
        let (mut bits, mut results) = (vec![0; BATCH], vec![Translation::default(); BATCH]);
        group.bench_function("floor", |bencher| bencher.iter(|| workload.floor(black_box(&mut bits))));
        group.bench_function("one", |bencher| bencher.iter(|| workload.one_at_a_time(black_box(&mut bits))));
        for backend in Backend::supported() {
            let translator = workload.translator.with_backend(backend).unwrap();
            group.bench_function(backend.name(), |bencher| {
                bencher.iter(|| workload.batch(&translator, black_box(&mut results)));
            });
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_secs(1));
    targets = translate
}
criterion_main!(benches);
