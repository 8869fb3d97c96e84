//! Workloads in which pools, resources, names and scopes grow.

use tilemu::*;

use crate::run::{Run, long_name, on_devices, square, tile, under_each_budget};

/// Makes objects until the budget is full, and releases them.
fn fill_with<T>(run: &Run, make: impl Fn() -> Result<T>) {
    let mut objects = Vec::new();
    run.past_refusal(50_000, |_| objects.extend(run.check(make())));
    drop(objects);
    run.check(Ok(()));
}

#[test]
fn each_kind_of_object_in_turn() {
    under_each_budget(|run| {
        let (device, mipped) = (&run.device, square(64).full_mip_chain());
        for label in ["", long_name()] {
            fill_with(run, || device.create_texture(label, square(1)));
            fill_with(run, || device.create_tile_pool(label, PoolDesc::tiles(1)));
            fill_with(run, || device.create_buffer(label, BufferDesc::tiles(1)));
            fill_with(run, || {
                device.at(Site::new(label, 1)).create_tile_pool("pool", PoolDesc::tiles(60_000))
            });
            fill_with(run, || device.at(Site::new(label, 1)).create_texture("texture", mipped));
        }
    });
}

#[test]
fn objects_that_come_and_go() {
    under_each_budget(|run| {
        for _ in 0..10_000 {
            let pool = run.check(run.device.create_tile_pool("pool", PoolDesc::tiles(1))).unwrap();
            let texture = run.check(run.device.create_texture("texture", square(1))).unwrap();
            run.check(run.device.map(&texture, tile(0), &pool, 0)).unwrap();
            run.check(run.device.clear(&texture, 0, &[1])).unwrap();
        }
    });
}

#[test]
fn released_heaps_that_stay_mapped() {
    let workload = |run: &Run| {
        let texture = run.check(run.device.create_texture("texture", square(64))).unwrap();
        run.past_refusal(4096, |nth| {
            let heap = run.check(run.device.create_tile_pool(long_name(), PoolDesc::tiles(1)))?;
            let mapped = run.check(run.device.map(&texture, tile(nth), &heap, 0));
            heap.release_at(Site::new(long_name(), nth));
            mapped
        });
    };
    on_devices(|builder| builder.api(Api::D3D12).build(), workload);
}

#[test]
fn released_pools_that_only_history_names() {
    under_each_budget(|run| {
        let texture = run.check(run.device.create_texture("texture", square(64))).unwrap();
        run.past_refusal(4096, |nth| {
            let pool = run.check(run.device.create_tile_pool(long_name(), PoolDesc::tiles(1)))?;
            run.check(run.device.map(&texture, tile(nth), &pool, 0))
        });
    });
}

#[test]
fn a_pool_that_grows_and_shrinks() {
    under_each_budget(|run| {
        let texture = run.check(run.device.create_texture("texture", square(64).array_size(16))).unwrap();
        run.past_refusal(256, |nth| {
            run.check(run.device.resize_tile_pool(&run.pool, 1 << 40))?;
            let tiles = TileRegion::run(tile(256 * nth), 256);
            run.check(run.device.map(&texture, tiles, &run.pool, 1000 * nth));
            run.check(run.device.resize_tile_pool(&run.pool, 0))
        });
    });
}

#[test]
fn old_names_that_history_keeps() {
    under_each_budget(|run| {
        let texture = run.check(run.device.create_texture("texture", square(64))).unwrap();
        run.past_refusal(4096, |nth| {
            run.check(run.device.set_label(&texture, long_name()));
            run.check(run.device.set_pool_label(&run.pool, long_name()));
            run.check(run.device.map(&texture, tile(nth), &run.pool, nth))
        });
    });
}

#[test]
fn open_scopes() {
    under_each_budget(|run| {
        let mut scopes = Vec::new();
        run.past_refusal(50_000, |_| {
            // Opening a scope cannot fail, so it is the next creation that is refused.
            let before = run.device.stats().memory;
            scopes.push(run.device.scoped_level(Rule::UndefinedCopy, Level::Off));
            run.gauge.overdraft.set(run.gauge.overdraft.get() + run.device.stats().memory - before);
            run.check(run.device.create_buffer("buffer", BufferDesc::tiles(1)).map(drop))
        });
    });
}
