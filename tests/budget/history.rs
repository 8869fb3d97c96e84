//! Workloads in which page tables grow, or the record of mappings, accesses and barriers.

use tilemu::*;

use crate::run::{Run, long_name, on_devices, square, tile, under_each_budget};

/// 262,144 tiles, none of them mapped.
fn large_array(run: &Run) -> Resource {
    run.check(run.device.create_texture("array", square(64).array_size(64))).unwrap()
}

#[test]
fn scattered_mappings() {
    under_each_budget(|run| {
        let array = large_array(run);
        run.past_refusal(50_000, |_| {
            run.check(run.device.map(&array, tile(run.below(1 << 18)), &run.pool, run.below(60_000)))
        });
    });
}

#[test]
fn mappings_from_long_sites() {
    under_each_budget(|run| {
        let array = large_array(run);
        run.past_refusal(50_000, |nth| {
            run.check(run.device.at(Site::new(long_name(), nth)).map(&array, tile(nth), &run.pool, 0))
        });
    });
}

#[test]
fn copied_mappings() {
    under_each_budget(|run| {
        let (source, array) = (run.on_dummy(square(16)).unwrap(), large_array(run));
        run.past_refusal(1000, |nth| {
            run.check(run.device.copy_tile_mappings(&array, tile(256 * nth), &source, TileRegion::Whole))
        });
    });
}

#[test]
fn unmapping_tile_by_tile_on_a_full_budget() {
    under_each_budget(|run| {
        let (array, mut mapped) = (large_array(run), 0);
        run.past_refusal(1000, |_| {
            run.check(run.device.map_to_single(&array, TileRegion::run(tile(mapped), 256), &run.pool, 0))?;
            mapped += 256;
            Some(())
        });
        for nth in 0..mapped.min(10_000) {
            run.check(run.device.at(Site::new(long_name(), nth)).unmap(&array, tile(nth))).unwrap();
        }
        run.check(run.device.unmap(&array, TileRegion::Whole)).unwrap();
    });
}

#[test]
fn unmapping_what_was_never_mapped() {
    under_each_budget(|run| {
        let array = large_array(run);
        for nth in 0..4096 {
            run.check(run.device.unmap(&array, tile(64 * nth))).unwrap();
        }
    });
}

#[test]
fn released_readers_of_one_tile() {
    under_each_budget(|run| {
        // Readers with different barriers after them cannot stand for one another.
        let others: Vec<_> = (0..16).map(|_| run.texture(square(1), 0).unwrap()).collect();
        run.past_refusal(10_000, |nth| {
            let reader = run.texture(square(1), 0)?;
            run.check(run.device.read_into(&reader, 0, Sink::discard()))?;
            let mut chosen = others.iter().enumerate().filter(|(bit, _)| nth >> bit & 1 == 1);
            chosen.try_for_each(|(_, other)| run.check(run.device.barrier(Some(&reader), Some(other))))
        });
    });
}

#[test]
fn many_readers_of_many_tiles() {
    under_each_budget(|run| {
        let mut readers = Vec::new();
        run.past_refusal(5000, |_| {
            readers.push(run.texture(square(8), 0)?);
            run.check(run.device.read_into(readers.last()?, 0, Sink::discard()))
        });
    });
}

#[test]
fn every_slice_reads_one_dummy() {
    under_each_budget(|run| {
        let mut arrays = Vec::new();
        run.past_refusal(1000, |_| {
            arrays.push(run.on_dummy(square(1).array_size(512))?);
            run.check(run.device.read_tiles_into(arrays.last()?, TileRegion::Whole, Sink::discard()))
        });
    });
}

#[test]
fn barriers_between_all_pairs() {
    under_each_budget(|run| {
        let count = run.gauge.budget.isqrt() as usize / 5;
        let textures: Vec<_> =
            (0..count).map(|_| run.device.create_texture("texture", square(1)).unwrap()).collect();
        run.past_refusal((count * count) as u32, |nth| {
            let (before, after) = (&textures[nth as usize / count], &textures[nth as usize % count]);
            run.check(run.device.barrier(Some(before), Some(after)))
        });
    });
}

#[test]
fn barriers_with_released_resources() {
    under_each_budget(|run| {
        let lasting = run.texture(square(1), 0).unwrap();
        for _ in 0..5000 {
            let Some(passing) = run.check(run.device.create_texture("passing", square(1))) else { continue };
            run.check(run.device.barrier(Some(&passing), Some(&lasting)));
            run.check(run.device.barrier(Some(&lasting), Some(&passing)));
        }
    });
}

#[test]
fn writes_to_null_tiles() {
    let workload = |run: &Run| {
        let array = large_array(run);
        run.past_refusal(50_000, |_| {
            run.check(run.device.update_tiles(&array, tile(run.below(1 << 18)), Data::unspecified()))
        });
    };
    on_devices(|builder| builder.tier(Tier::Two).build(), workload);
}

#[test]
fn frames_and_fences() {
    under_each_budget(|run| {
        for _ in 0..20_000 {
            run.device.end_frame();
            run.check(run.device.submit());
            run.check(run.device.signal().and_then(|fence| run.device.wait_for(&fence)));
        }
    });
}

#[test]
fn reports_that_nobody_takes() {
    under_each_budget(|run| {
        // The log keeps 1,000 reports, each with its call.
        run.keeps_reports.set(true);
        run.gauge.uncounted.set(1000 * 1024);
        let array = large_array(run);
        for nth in 0..5000 {
            run.check(run.device.at(Site::new("engine.cpp", nth)).unmap(&array, tile(1 << 18)));
        }
        assert_eq!(run.device.take_reports().omitted(), 4000);
    });
}
