//! Faults that the model and the fuzzers have found, each as its smallest case.

use tilemu::*;

/// A resource of one tile, mapped to a pool of its own.
fn mapped_target(device: &Device) -> Result<Resource> {
    let bind = BindFlags::RENDER_TARGET | BindFlags::UNORDERED_ACCESS;
    let target = device.create_texture("target", TextureDesc::new(Format::R32_UINT, 128, 128).bind(bind))?;
    device.map(&target, TileRegion::Whole, &device.create_tile_pool("pool", PoolDesc::tiles(1))?, 0)?;
    Ok(target)
}

#[test]
fn clears_and_draws_make_no_promise_of_no_overwrite() -> Result<()> {
    let device = Device::builder().level(Rule::NoOverwriteHazard, Level::Error).build().no_overwrite();
    let target = mapped_target(&device)?;
    device.update_subresource(&target, 0, Data::zeros())?;
    device.clear(&target, 0, &[0; 4])?;
    device.render(&target, 0, Data::unspecified())?;
    device.shader_write(&target, 0, Data::unspecified())?;
    let update = device.update_subresource(&target, 0, Data::zeros());
    assert_eq!(update.unwrap_err().rule(), Some(Rule::NoOverwriteHazard));
    Ok(())
}

#[test]
fn a_read_replaces_its_own_earlier_one_whoever_read_between() -> Result<()> {
    let device = Device::builder().level(Rule::MissingBarrier, Level::Warning).build();
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(1))?;
    let [first, second, writer] =
        ["first", "second", "writer"].map(|label| device.create_buffer(label, BufferDesc::tiles(1)).unwrap());
    device.map(&first, TileRegion::Whole, &pool, 0)?;
    device.map(&second, TileRegion::Whole, &pool, 0)?;
    device.update_subresource(&first, 0, Data::zeros())?;
    device.wait_idle()?;
    device.read(&first, 0)?;
    device.read(&second, 0)?;
    device.barrier(Some(&second), None)?;
    device.map(&writer, TileRegion::Whole, &pool, 0)?;
    device.read(&first, 0)?;

    device.set_level(Rule::UnorderedRecycle, Level::Warning);
    device.update_subresource(&writer, 0, Data::zeros())?;
    assert_eq!(device.reports().rules(), [Rule::MissingBarrier]);
    Ok(())
}

#[test]
fn history_and_scratch_tiles_count_against_the_budget() {
    for level in [Level::Off, Level::Error] {
        let fits = |budget: &u64| {
            let device =
                Device::builder().memory_budget(*budget).level(Rule::NoOverwriteHazard, level).build();
            let spare = device.create_tile_pool("spare", PoolDesc::tiles(1)).unwrap();
            let program = || {
                device.mark_scratch(&spare, 0)?;
                let target = mapped_target(&device)?;
                assert!(device.stats().memory <= *budget);
                device.clear(&target, 0, &[0; 4])?;
                assert!(device.stats().memory <= *budget);
                Ok(())
            };
            let result: Result<()> = program();
            assert!(device.stats().memory <= *budget);
            result.inspect_err(|error| assert_eq!(error.code(), "out-of-memory")).is_ok()
        };
        assert!((1..400).contains(&(0..40_000).step_by(100).filter(fits).count()));
    }
}

/// A refusal that had listed the tiles first would stop counting at one past the limit.
#[test]
fn an_access_past_the_limit_is_refused_before_its_tiles_are_listed() -> Result<()> {
    let device = Device::builder().tier(Tier::Two).api(Api::D3D12).build();
    let buffer = device.create_buffer("buffer", BufferDesc::tiles(1 << 23))?;
    let desc = TextureDesc::new(Format::R8G8B8A8_UNORM, 16384, 16384 - 1).array_size(256 + 1);
    let device_of_two = Device::builder().tier(Tier::Two).build();
    let [a, b] = ["a", "b"].map(|label| device_of_two.create_texture(label, desc).unwrap());
    let every_slice = TileRegion::At(TileCoord::new(0, 0, 0), RegionSize::Box([128, 128, 257]));
    for (result, tiles) in [
        (device.update_tiles(&buffer, TileRegion::Whole, Data::zeros()), 1 << 23),
        (device.update_subresource(&buffer, Area::bytes(65537..(1 << 39) - 1), Data::zeros()), (1 << 23) - 1),
        (device_of_two.copy_resource(&a, &b), 128 * 128 * 257),
        (device_of_two.update_tiles(&a, every_slice, Data::zeros()), 128 * 128 * 257),
    ] {
        let Err(Error::OutOfMemory(refusal)) = result else { panic!("{result:?}") };
        assert_eq!((refusal.limit, refusal.needed, refusal.max), (Limit::TilesInOneCall, tiles, 1 << 22));
    }
    Ok(())
}

#[test]
fn the_last_tile_of_a_huge_resource_does_not_slip_past_the_budget() -> Result<()> {
    let device = Device::builder().api(Api::D3D12).memory_budget(20_000).build();
    let pool = device.create_tile_pool("heap", PoolDesc::tiles(1))?;
    let buffer = device.create_buffer("buffer", BufferDesc::tiles(1 << 24))?;
    let last = device.map(&buffer, TileCoord::new((1 << 24) - 1, 0, 0), &pool, 0);
    assert_eq!(last.unwrap_err().code(), "out-of-memory");
    device.map(&buffer, TileCoord::new(0, 0, 0), &pool, 0)
}

#[test]
fn a_partly_written_tile_needs_its_bytes_to_become_scratch() -> Result<()> {
    let device = Device::builder().memory_budget(20_000).build();
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(2))?;
    let buffer = device.create_buffer("buffer", BufferDesc::tiles(2))?;
    device.map(&buffer, TileRegion::Whole, &pool, 0)?;
    device.update_subresource(&buffer, Area::bytes(0..TILE_BYTES + 1), Data::zeros())?;
    device.mark_scratch(&pool, 0)?;
    assert_eq!(device.mark_scratch(&pool, 1).unwrap_err().code(), "out-of-memory");
    Ok(())
}

#[cfg(feature = "sampling")]
#[test]
fn a_load_from_a_short_ring_does_not_race_with_a_write_beside_it() -> Result<()> {
    let device = Device::builder().preset(Preset::Streamer).build();
    let desc = BufferDesc::bytes(256).bind(BindFlags::SHADER_RESOURCE);
    let ring =
        device.create_untiled_buffer("ring", desc.usage(Usage::Dynamic).cpu_access(CpuAccess::WRITE))?;
    device.cpu_write(&ring, 0, &[1; 256], MapMode::Discard)?;
    device.load(ring.view(ViewDesc::default().format(Format::R32_UINT)), Load::element(0))?;
    device.cpu_write(&ring, Area::bytes(128..256), &[2; 128], MapMode::NoWait)?;
    let over_all = device.cpu_write(&ring, 0, &[3; 256], MapMode::NoWait);
    assert_eq!(over_all.unwrap_err().rule(), Some(Rule::StagingHazard));
    Ok(())
}
