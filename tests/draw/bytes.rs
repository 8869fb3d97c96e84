//! Reads and writes of bytes, against a plain array.

use crate::rig::*;

#[test]
fn random_runs_by_two_workers_match_a_plain_array() -> Result<()> {
    let mut random = fastrand::Rng::with_seed(2);
    // With mips 1 and 2 packed, in a tail of two tiles.
    let desc = TextureDesc::new(RGBA, 384, 256).mip_levels(3).bind(TARGET);
    for (is_tiled, mip) in [(true, 0), (true, 1), (false, 0), (false, 2)] {
        let rig = Rig::new();
        let create = if is_tiled { Device::create_texture } else { Device::create_untiled_texture };
        let target = create(&rig.device, "target", desc)?;
        if is_tiled {
            rig.device.map(&target, TileRegion::Whole, &rig.pool, 0)?;
        }
        rig.device.clear(&target, mip, &[1, 2, 3, 4])?;
        let (width, height) = (384 >> mip, 256 >> mip);
        let mut expected = [1, 2, 3, 4].repeat(width * height);

        let mut draw = rig.device.begin_draw();
        let slot = draw.bind(&target, Binding::Target)?;
        let mut workers = [draw.worker(), draw.worker()];
        for _ in 0..400 {
            let (y, start) = (random.usize(..height), random.usize(..4 * width));
            let run = &mut expected[4 * width * y..][start..random.usize(start..=4 * width)];
            let (worker, at) = (
                &mut workers[y % 2],
                Position::texel([start as u32 / 4, y as u32], mip).skip(start as u32 % 4),
            );
            if random.bool() {
                random.fill(run);
                assert!(!worker.write(slot, at, run, pixel(0)));
            } else {
                let mut read = vec![0; run.len()];
                assert_eq!(worker.read(slot, at, &mut read, pixel(0)), None);
                assert_eq!(read, run);
            }
        }
        let works = workers.map(Worker::finish);
        draw.finish(works, describe)?;
        assert!(rig.device.read(&target, mip)? == expected, "tiled: {is_tiled}, mip {mip}");
        rig.device.ensure_clean()?;
    }
    Ok(())
}

#[test]
fn exactly_the_written_bytes_become_defined() -> Result<()> {
    let rig = Rig::new();
    let buffer = rig.device.create_buffer("buffer", BufferDesc::tiles(1).bind(UAV))?;
    rig.device.map(&buffer, tile(0), &rig.pool, 0)?;
    rig.work_on(&buffer, Binding::UnorderedAccess, |worker, slot| {
        [0, 16, 32, 40]
            .into_iter()
            .for_each(|at| _ = worker.write(slot, Position::byte(at), &[7; 4], pixel(0)));
        assert_eq!(worker.read(slot, Position::byte(16), &mut [0; 4], pixel(0)), None);
        assert!(worker.read(slot, Position::byte(17), &mut [0; 4], pixel(0)).is_some());
    })?;
    for at in (0..64).step_by(4) {
        let read = rig.device.read(&buffer, Area::bytes(at..at + 4)).ok();
        assert_eq!(read, [0, 16, 32, 40].contains(&at).then(|| vec![7; 4]), "{at}");
    }
    Ok(())
}

#[test]
fn a_write_breaks_the_rules_of_its_binding_and_then_changes_nothing() -> Result<()> {
    let rig = Rig::new();
    let target = rig.device.create_texture("target", TextureDesc::new(RGBA, 512, 128).bind(TARGET))?;
    [(0, 0), (1, 1), (2, 0)]
        .into_iter()
        .try_for_each(|(x, to)| rig.device.map(&target, tile(x), &rig.pool, to))?;
    [0, 256]
        .into_iter()
        .try_for_each(|x| rig.device.clear(&target, Area::texels(0, x..x + 128, 0..128), &[0; 4]))?;
    let render = |columns: &[u32]| {
        rig.work_on(&target, Binding::Target, |worker, slot| {
            for &x in columns {
                assert_eq!(
                    worker.write(slot, Position::texel([x, 5], 0), &[1; 4], pixel(x as usize)),
                    (128..256).contains(&x) || x >= 384
                );
            }
        })
    };
    let error = render(&[0, 400]).unwrap_err().to_string();
    assert!(
        error.contains("null-access") && error.contains("pixel 400: the write starts at texel (400, 5)"),
        "{error}"
    );
    assert_eq!(render(&[0, 130]).unwrap_err().rule(), Some(Rule::StaleRenderTarget));
    assert_eq!(rig.device.read(&target, Area::texels(0, 0..1, 5..6))?, [0; 4]);
    rig.take_rules();
    render(&[0, 256])?;
    assert_eq!(rig.take_rules(), [Rule::DuplicateWrite]);
    Ok(())
}

#[test]
fn a_draw_may_not_read_through_one_resource_a_pool_tile_that_it_writes_through_another() -> Result<()> {
    let rig = Rig::new();
    let create = |label| rig.device.create_buffer(label, BufferDesc::tiles(2).bind(UAV));
    let (source, destination) = (create("source")?, create("destination")?);
    rig.device.map(&source, TileRegion::Whole, &rig.pool, 0)?;
    rig.device.map(&destination, TileRegion::Whole, &rig.pool, 1)?;
    for (read_at, rule) in [(0, None), (TILE_BYTES, Some(Rule::MissingBarrier))] {
        rig.device.barrier(None, None)?;
        let mut draw = rig.device.begin_dispatch();
        let (from, to) =
            (draw.bind(&source, Binding::Input)?, draw.bind(&destination, Binding::UnorderedAccess)?);
        let mut worker = draw.worker();
        worker.read(from, Position::byte(read_at), &mut [0; 4], pixel(0));
        worker.read(to, Position::byte(0), &mut [0; 4], pixel(0));
        worker.write(to, Position::byte(0), &[1; 4], pixel(0));
        let work = worker.finish();
        let error = draw.finish([work], describe).err();
        assert_eq!(error.as_ref().and_then(Error::rule), rule);
        assert!(error.is_none_or(|it| {
            it.to_string().contains(r#"it reads tile 1 of "pool" through tile 1 of "source""#)
        }));
    }
    Ok(())
}

#[test]
fn a_ring_may_be_refilled_beside_what_a_draw_read_but_not_over_it() -> Result<()> {
    let rig = Rig::on(Device::builder().preset(Preset::Streamer).build());
    let desc = BufferDesc::bytes(1024).usage(Usage::Dynamic).cpu_access(CpuAccess::WRITE);
    let ring = rig.device.create_untiled_buffer("ring", desc.bind(BindFlags::VERTEX_BUFFER))?;
    let fill = |bytes, mode| rig.device.cpu_write(&ring, Area::bytes(bytes), Data::unspecified(), mode);
    fill(0..64, MapMode::Discard)?;
    rig.work_on(&ring, Binding::Input, |worker, slot| {
        (0..64)
            .step_by(16)
            .for_each(|at| assert_eq!(worker.read(slot, Position::byte(at), &mut [0; 16], pixel(0)), None));
    })?;
    fill(64..128, MapMode::NoWait)?;
    assert_eq!(fill(48..64, MapMode::NoWait).unwrap_err().rule(), Some(Rule::StagingHazard));
    Ok(())
}

#[test]
fn bad_arguments_fail_the_draw() -> Result<()> {
    let rig = Rig::new();
    let buffer = rig.device.create_untiled_buffer("buffer", BufferDesc::bytes(8).bind(UAV))?;
    let failure =
        |binding, run: fn(&mut Worker<'_>, Slot)| rig.work_on(&buffer, binding, run).unwrap_err().to_string();
    let write = |worker: &mut Worker<'_>, slot| _ = worker.write(slot, Position::byte(6), &[0; 4], pixel(0));
    assert!(
        failure(Binding::UnorderedAccess, write).contains("4 bytes at (6, 0) of subresource 0 leave its row")
    );
    assert!(failure(Binding::Input, write).contains("writes to one of its inputs"));
    assert!(failure(Binding::Target, write).contains("RENDER_TARGET"));
    let far = |worker: &mut Worker<'_>, slot| {
        _ = worker.read(slot, Position::byte(u64::MAX).skip(9), &mut [0], pixel(0))
    };
    assert!(failure(Binding::Input, far).contains("leave its row"));

    let foreign = rig.device.begin_draw().worker().finish();
    assert!(
        rig.device
            .begin_draw()
            .finish([foreign], describe)
            .unwrap_err()
            .to_string()
            .contains("another draw's")
    );
    assert!(Device::new().begin_draw().bind(&buffer, Binding::Input).is_err());
    Ok(())
}

#[test]
fn a_draw_stops_taking_memory_at_the_budget() -> Result<()> {
    let rig = Rig::on(Device::builder().memory_budget(4 << 20).build());
    let buffer = rig.device.create_buffer("huge", BufferDesc::tiles(50_000).bind(UAV))?;
    let result = rig.work_on(&buffer, Binding::UnorderedAccess, |worker, slot| {
        (0..50_000)
            .for_each(|tile| _ = worker.write(slot, Position::byte(tile * TILE_BYTES), &[1], pixel(0)));
    });
    assert!(matches!(result, Err(Error::OutOfMemory(_))), "{result:?}");
    Ok(())
}
