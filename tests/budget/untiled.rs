//! Untiled resources, Map, the copies through buffers, and what the streamers' rules keep.

use tilemu::*;

use crate::run::{NOISE, Run, TILE_SIDE, long_name, on_devices, square, tile};

fn on_d3d12(workload: impl Fn(&Run)) {
    on_devices(|builder| builder.api(Api::D3D12).build(), workload);
}

fn ring(run: &Run, tiles: u32) -> Resource {
    let desc = BufferDesc::tiles(tiles).usage(Usage::Staging).cpu_access(CpuAccess::all());
    run.device.create_untiled_buffer("ring", desc.bind(BindFlags::empty())).unwrap()
}

#[test]
fn many_untiled_resources() {
    for (label, tiles) in [(long_name(), 1), ("", 1), ("", 8)] {
        on_d3d12(|run| {
            let mut textures = Vec::new();
            run.past_refusal(5000, |_| {
                textures.extend(run.check(run.device.create_untiled_texture(label, square(tiles))))
            });
        });
    }
}

#[test]
fn one_huge_untiled_buffer() {
    on_d3d12(|run| {
        assert!(run.check(run.device.create_untiled_buffer("huge", BufferDesc::bytes(1 << 38))).is_none())
    });
}

#[test]
fn writes_by_the_cpu() {
    on_d3d12(|run| {
        let ring = ring(run, 256);
        run.past_refusal(5000, |_| {
            let start = u64::from(run.below(255 << 16));
            run.check(run.device.cpu_write(
                &ring,
                Area::bytes(start..start + 100),
                Data::bytes(&NOISE),
                MapMode::NoWait,
            ))
        });
    });
}

#[test]
fn discarding_writes_of_many_dynamic_buffers() {
    let workload = |run: &Run| {
        let desc = BufferDesc::tiles(16).usage(Usage::Dynamic).cpu_access(CpuAccess::WRITE);
        let mut buffers = Vec::new();
        run.past_refusal(1000, |_| {
            buffers.push(
                run.check(run.device.create_untiled_buffer("buffer", desc.bind(BindFlags::SHADER_RESOURCE)))?,
            );
            let area = Area::bytes(100..TILE_BYTES + 100);
            run.check(run.device.cpu_write(buffers.last()?, area, Data::bytes(&NOISE), MapMode::Discard))
        });
    };
    on_devices(DeviceBuilder::build, workload);
}

#[test]
fn small_copies_from_a_ring_that_no_wait_covers() {
    on_d3d12(|run| {
        let (ring, texture) = (ring(run, 256), run.texture(square(1), 0).unwrap());
        run.past_refusal(30_000, |nth| {
            let (device, offset) = (run.device.at(Site::new(&long_name()[..100], nth)), 512 * u64::from(nth));
            run.check(device.copy_texels_from_buffer(
                &texture,
                Area::texels(0, 0..16, 0..2),
                &ring,
                offset,
                256,
            ))
        });
    });
}

#[test]
fn tiles_through_a_ring_and_back() {
    on_d3d12(|run| {
        let (ring, texture) = (ring(run, 256), run.texture(square(16), 0).unwrap());
        let staged = Area::bytes(0..2 * TILE_BYTES);
        run.check(run.device.cpu_write(&ring, staged, Data::bytes(&NOISE), MapMode::NoWait)).unwrap();
        run.past_refusal(250, |nth| {
            let at = TileCoord::at([nth % 16, nth / 16], 0);
            run.check(run.device.copy_tiles_from_buffer(&texture, at, &ring, nth.into()));
            run.check(run.device.copy_tiles_to_buffer(
                &ring,
                u64::from(2 + nth) * TILE_BYTES + 4,
                &texture,
                at,
            ))
        });
    });
}

#[test]
fn one_copy_of_very_many_rows() {
    on_d3d12(|run| {
        let (ring, texture) = (ring(run, 1024), run.on_dummy(square(64)).unwrap());
        let column = Area::texels(0, 0..4096, 0..64 * TILE_SIDE);
        run.check(run.device.copy_texels_from_buffer(&texture, column.clone(), &ring, 0, 4096));
        run.check(run.device.copy_texels_to_buffer(&ring, 0, 4096, &texture, column));
    });
}

#[test]
fn marked_dummies() {
    on_d3d12(|run| run.past_refusal(60_000, |nth| run.check(run.device.mark_dummy(&run.pool, nth))));
}

#[test]
fn one_pool_tile_handed_over_texel_by_texel() {
    on_d3d12(|run| {
        let (owner, newcomer) = (run.texture(square(1), 0).unwrap(), run.texture(square(1), 1).unwrap());
        run.past_refusal(20_000, |nth| {
            let (x, y) = (nth % TILE_SIDE, nth / TILE_SIDE);
            run.check(run.device.map(&newcomer, tile(0), &run.pool, 0));
            run.check(run.device.unmap(&newcomer, tile(0)));
            run.check(run.device.update_subresource(
                &owner,
                Area::texels(0, x..x + 1, y..y + 1),
                Data::unspecified(),
            ))
        });
    });
}

#[test]
fn heaps_that_remember_their_last_use() {
    on_d3d12(|run| {
        let (texture, mut heaps) = (run.texture(square(1), 0).unwrap(), Vec::new());
        run.past_refusal(5000, |nth| {
            heaps.push(run.check(run.device.create_tile_pool("heap", PoolDesc::tiles(1)))?);
            let device = run.device.at(Site::new(long_name(), nth));
            run.check(device.map(&texture, tile(0), heaps.last()?, 0))?;
            run.check(device.read_into(&texture, 0, Sink::discard()))
        });
    });
}

#[test]
fn rejected_calls() {
    on_d3d12(|run| {
        for _ in 0..5000 {
            run.device.mark_dummy(&run.pool, u32::MAX).unwrap_err();
            run.check(Ok(()));
        }
    });
}
