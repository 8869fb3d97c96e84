//! Workloads in which the bytes of tiles grow, or the record of who wrote which.

use tilemu::*;

use crate::run::{NOISE, Run, TILE_SIDE, on_devices, square, tile, under_each_budget};

/// A few texels somewhere in a square of tiles.
fn scrap(run: &Run, tiles: u32) -> Area {
    let [x, y] = [(); 2].map(|()| run.below(tiles * TILE_SIDE - 8));
    Area::texels(0, x..x + 1 + run.below(8), y..y + 1 + run.below(8))
}

/// One column of texels, down a square of tiles.
fn column(x: u32, tiles: u32) -> Area {
    Area::texels(0, x..x + 1, 0..tiles * TILE_SIDE)
}

#[test]
fn uploads() {
    under_each_budget(|run| {
        let texture = run.texture(square(16), 0).unwrap();
        run.past_refusal(256, |nth| {
            let at = TileCoord::new(nth % 16, nth / 16, 0);
            run.check(run.device.update_tiles(&texture, at, Data::bytes(&NOISE)))
        });
    });
}

#[test]
fn ragged_writes() {
    under_each_budget(|run| {
        let texture = run.texture(square(16), 0).unwrap();
        run.past_refusal(5000, |_| {
            let data = [Data::unspecified(), Data::zeros(), Data::bytes(&NOISE)][run.below(3) as usize];
            run.check(match run.below(4) {
                0 => run.device.update_subresource(&texture, scrap(run, 16), data),
                1 => run.device.render(&texture, scrap(run, 16), data),
                2 => run.device.shader_write(&texture, scrap(run, 16), data),
                _ => run.device.clear(&texture, scrap(run, 16), &[1]),
            })
        });
    });
}

#[test]
fn columns_of_unspecified_data() {
    under_each_budget(|run| {
        let texture = run.texture(square(16), 0).unwrap();
        run.past_refusal(1024, |nth| {
            let area = column(nth % 16 * TILE_SIDE + nth / 16 * 2, 16);
            run.check(run.device.update_subresource(&texture, area, Data::unspecified()))
        });
    });
}

#[test]
fn stray_writes_on_one_dummy() {
    under_each_budget(|run| {
        let texture = run.on_dummy(square(64)).unwrap();
        for _ in 0..5000 {
            run.check(run.device.shader_write(&texture, scrap(run, 64), Data::unspecified()));
        }
    });
}

#[test]
fn one_texel_through_each_of_many_released_aliases() {
    under_each_budget(|run| {
        run.past_refusal(1 << 16, |nth| {
            let (alias, x, y) = (run.texture(square(1), 0)?, nth % TILE_SIDE, nth / TILE_SIDE);
            run.check(run.device.render(&alias, Area::texels(0, x..x + 1, y..y + 1), Data::unspecified()))
        });
    });
}

#[test]
fn copies_of_a_partly_written_dummy() {
    under_each_budget(|run| {
        let source = run.on_dummy(square(4)).unwrap();
        run.check(run.device.update_subresource(&source, column(8, 1), Data::unspecified())).unwrap();
        let mut copies = Vec::new();
        run.past_refusal(1000, |nth| {
            copies.push(run.texture(square(4), 1 + 16 * nth)?);
            run.check(run.device.copy_resource(copies.last()?, &source))
        });
    });
}

#[test]
fn one_large_copy_of_a_partly_written_dummy() {
    under_each_budget(|run| {
        let (source, copy) = (run.on_dummy(square(32)).unwrap(), run.texture(square(32), 1).unwrap());
        run.check(run.device.update_subresource(&source, column(8, 1), Data::unspecified()));
        run.check(run.device.copy_resource(&copy, &source));
        let all_but_an_edge = Area::texels(0, 1..32 * TILE_SIDE, 1..32 * TILE_SIDE);
        run.check(run.device.copy_subresource_region(
            &copy,
            Corner::texel(0, 0, 0),
            &source,
            all_but_an_edge,
        ));
        assert!(run.gauge.refusals.get() > 0);
    });
}

#[test]
fn shared_bytes_that_writes_part() {
    under_each_budget(|run| {
        let (source, copy) = (run.on_dummy(square(8)).unwrap(), run.texture(square(8), 1).unwrap());
        run.check(run.device.update_tiles(&source, tile(0), Data::bytes(&NOISE))).unwrap();
        run.past_refusal(64, |nth| {
            let [x, y] = [nth % 8, nth / 8].map(|tiles| tiles * TILE_SIDE);
            let first_tile = Area::texels(0, 0..TILE_SIDE, 0..TILE_SIDE);
            run.check(run.device.copy_subresource_region(&copy, Corner::texel(0, x, y), &source, first_tile));
            run.check(run.device.clear(&copy, Area::texels(0, x..x + 1, y..y + 1), &[1]))
        });
    });
}

#[test]
fn writes_that_disagree_on_shared_tiles() {
    under_each_budget(|run| {
        let texture = run.texture(square(2), 0).unwrap();
        run.past_refusal(1000, |nth| {
            run.check(run.device.map_to_single(&texture, TileRegion::Whole, &run.pool, nth))?;
            run.check(run.device.update_subresource(&texture, 0, Data::bytes(&NOISE)))
        });
    });
}

#[test]
fn discards() {
    for api in [Api::D3D11, Api::D3D12] {
        let workload = |run: &Run| {
            let texture = run.texture(square(16), 0).unwrap();
            run.check(run.device.clear(&texture, 0, &[1])).unwrap();
            run.past_refusal(5000, |_| run.check(run.device.discard(&texture, scrap(run, 16))));
            run.check(run.device.discard_resource(&texture));
        };
        on_devices(|builder| builder.api(api).build(), workload);
    }
}

#[test]
fn scratch_tiles() {
    under_each_budget(|run| {
        let texture = run.texture(square(1), 0).unwrap();
        run.past_refusal(60_000, |nth| {
            run.check(run.device.mark_scratch(&run.pool, nth))?;
            run.check(run.device.map(&texture, tile(0), &run.pool, nth))?;
            run.check(run.device.discard(&texture, scrap(run, 1)))
        });
    });
}

#[test]
fn reads_and_writes_of_very_many_tiles() {
    under_each_budget(|run| {
        let desc = square(64).array_size(64);
        let [a, b] = [(); 2].map(|()| run.check(run.device.create_texture("unmapped", desc)).unwrap());
        run.check(run.device.read_tiles_into(&a, TileRegion::Whole, Sink::discard()));
        run.check(run.device.update_tiles(&a, TileRegion::Whole, Data::zeros()));
        run.check(run.device.copy_resource(&a, &b));
        run.check(run.device.read(&a, 0).map(drop));
        run.check(run.device.discard_resource(&a));
    });
}
