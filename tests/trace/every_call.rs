//! Every call in the manual is recorded, and replayed to the same effect. Add a new call to a step here.

use std::collections::BTreeSet;

use tilemu::{trace::RecordedData, *};

use crate::{assert_passes, tape::Run};

/// Queries, which a recording leaves out.
const HAND_WRITTEN: &str = r#"{"call": "create_buffer", "id": "b", "size": 131072}
{"call": "get_resource_tiling", "resource": "b", "expect": {"total_tiles": 2}}
{"call": "mappings", "resource": "b", "expect": {"tiles": [null, null]}}
"#;

fn documented_calls() -> BTreeSet<String> {
    let page = include_str!("../../docs/traces.md").replace("\r\n", "\n");
    let tables = page.split("| Call | Fields |\n|---|---|\n").skip(1);
    let rows = tables.flat_map(|table| table.lines().take_while(|row| row.starts_with('|')));
    rows.filter_map(|row| row.split('`').nth(1)).chain(["part"]).map(String::from).collect()
}

fn calls_in(trace: &str) -> impl Iterator<Item = String> {
    trace.split(r#""call": ""#).skip(1).filter_map(|rest| rest.split('"').next()).map(String::from)
}

fn buffer_calls(run: &mut Run, pool: &TilePool) -> Result<()> {
    let device = run.device.clone();
    let desc = BufferDesc::tiles(20).bind(BindFlags::UNORDERED_ACCESS);
    let (first, second) = (device.create_buffer("first", desc)?, device.create_buffer("second", desc)?);
    device.map(&first, TileRegion::Whole, pool, 0)?;
    device.map(&second, TileRegion::Whole, pool, 20)?;
    // Long enough for a `part`.
    let mut noise = vec![0; 20 << 16];
    fastrand::Rng::with_seed(1).fill(&mut noise);
    device.update_tiles(&first, TileRegion::Whole, &noise)?;
    // Two halves of one colour, for a `solid`.
    for half in [0..1 << 15, 1 << 15..1 << 16] {
        device.update_subresource(&first, Area::bytes(half), Data::repeat(&[1]))?;
    }
    device.shader_write(&first, Area::bytes(1 << 16..(1 << 16) + 4), &[2, 3, 4, 5])?;
    device.copy_resource(&second, &first)?;
    device.copy_subresource_region(
        &second,
        Corner::texel(0, 2, 0),
        &first,
        Area::bytes(1 << 16..(1 << 16) + 2),
    )?;
    device.read_tiles(&second, TileCoord::new(0, 0, 0))?;
    run.expect_of_data(|| r#""bytes": [["01010203", 4], ["01", 65532]]"#.into());

    device.copy_tile_mappings(&first, TileCoord::new(0, 0, 0), &second, TileCoord::new(0, 0, 0))?;
    device.barrier(Some(&second), Some(&first))?;
    device.shader_read(&first, Area::bytes(0..4), Sink::discard())?;
    run.expect_of_data(|| r#""bytes": "01010203""#.into());
    Ok(())
}

fn texture_calls(run: &mut Run, pool: &TilePool) -> Result<()> {
    let (device, sampler, map) = (run.device.clone(), Sampler::point(), MapDesc::new(1, 1));
    let desc = TextureDesc::new(Format::R8G8B8A8_UNORM, 128, 128)
        .mip_levels(2)
        .bind(BindFlags::SHADER_RESOURCE | BindFlags::RENDER_TARGET)
        .misc(MiscFlags::GENERATE_MIPS | MiscFlags::RESOURCE_CLAMP);
    let texture = device.create_texture("texture", desc)?;
    device.map(&texture, TileRegion::Whole, pool, 40)?;
    device.clear(&texture, 0, &[255, 0, 0, 255])?;
    device.generate_mips(&texture)?;
    device.render(&texture, Area::texels(0, 0..1, 0..1), Data::repeat(&[0, 255, 0, 255]))?;
    for (mut draw, x) in [(device.begin_draw(), 1), (device.begin_dispatch(), 2)] {
        let slot = draw.bind(&texture, draw::Binding::Target)?;
        let mut worker = draw.worker();
        worker.write(slot, draw::Position::texel([x, 0], 0), &[0, 0, 255, 255], draw::Origin::default());
        let work = worker.finish();
        draw.finish([work], |_| String::new())?;
    }
    device.load(&texture, Load::texel([2, 0], 0))?;
    run.expect_of_data(|| r#""value": [0, 0, 1, 1]"#.into());
    device.load(&texture, Load::texel([0, 0], 0))?;
    run.expect_of_data(|| r#""value": [0, 1, 0, 1]"#.into());
    assert!(device.prove_residency(&texture, &sampler, &ResidencyMap::new(map, [0u8])?)?.is_safe());
    run.expect(r#""safe": true"#);
    device.finest_safe_map(&texture, &sampler, map)?;
    run.expect(r#""lods": [0]"#);
    device.set_resource_min_lod(&texture, 1.0)?;
    device.sample(&texture, &sampler, Sample::level([0.0, 0.0], 0.0))?;
    run.expect_of_data(|| r#""value": [1, 0, 0, 1]"#.into());
    Ok(())
}

fn plain_resource_calls(run: &mut Run, _: &TilePool) -> Result<()> {
    let device = run.device.clone();
    let desc = TextureDesc::volume(Format::R8_UNORM, 1, 1, 2).usage(Usage::Immutable);
    let volume = device.create_untiled_with(
        "volume",
        desc,
        Initial::Data(&[Data::bytes(&[0]), Data::bytes(&[255])]),
    )?;
    let sample = Sample::grad([0.0, 0.0, 0.75], [0.0; 3], [0.0; 3]).in_volume().offset_w(2).bias(1.0);
    device.sample(
        &volume,
        &Sampler::point().address(AddressMode::Border).address_w(AddressMode::Wrap),
        sample,
    )?;
    run.expect_of_data(|| r#""value": [1, 0, 0, 1]"#.into());
    run.note(device.create_untiled_with("short", desc, Initial::Data(&[])));

    let desc = TextureDesc::new(Format::R8_UNORM, 1, 1).bind(BindFlags::RENDER_TARGET);
    let scene = device.create_untiled_with("scene", desc.samples(2), Initial::Zeros)?;
    let picture = device.create_untiled_texture("picture", desc)?;
    device.render(&scene, 0, &[10, 20])?;
    device.resolve_subresource(&picture, 0, &scene, 0, Format::R8_UNORM)?;
    let desc = desc.bind(BindFlags::empty()).usage(Usage::Staging).cpu_access(CpuAccess::all());
    let staging = device.create_untiled_texture("staging", desc)?;
    device.copy_resource(&staging, &picture)?;
    let mapped = device.begin_map(&staging, 0, MapKind::ReadWrite)?;
    run.expect_of_data(|| r#""bytes": "0f""#.into());
    device.end_map(mapped)?;

    let desc = TextureDesc::new(Format::D24_UNORM_S8_UINT, 1, 1).bind(BindFlags::DEPTH_STENCIL);
    let depth = device.create_untiled_with("depth", desc, Initial::Zeros)?;
    device.clear_depth_stencil(&depth, 0, Some(1.0), None)?;
    device.clear_depth_stencil(&depth, 0, None, Some(5))?;
    device.read(&depth, 0)?;
    run.expect(r#""bytes": "ffffff05""#);

    let desc = BufferDesc::bytes(2).bind(BindFlags::SHADER_RESOURCE);
    let buffer = device.create_untiled_with("numbers", desc, Initial::Data(&[Data::bytes(&[3, 4])]))?;
    device.load(buffer.view(ViewDesc::default().format(Format::R8_UINT).elements(1..2)), Load::element(0))?;
    run.expect_of_data(|| r#""value": [4, 0, 0, 1]"#.into());
    Ok(())
}

fn order_and_level_calls(run: &mut Run, pool: &TilePool) -> Result<()> {
    let device = run.device.clone();
    let fence = device.signal()?;
    device.submit()?;
    device.wait_for(&fence)?;
    device.end_frame();

    let buffer = device.create_buffer("unwritten", BufferDesc::tiles(1))?;
    device.map(&buffer, TileRegion::Whole, pool, 42)?;
    let faults = run.faults.len();
    let scope = device.scoped_level(Rule::UndefinedContents, Level::Off);
    run.note(device.read(&buffer, 0));
    drop(scope);
    device.set_level(Rule::UndefinedContents, Level::Warning);
    run.note(device.read(&buffer, 0));
    device.mark_scratch(pool, 42)?;
    run.note(device.read(&buffer, 0));
    assert_eq!(run.faults.len() - faults, 1);

    device.set_label(&buffer, "renamed")?;
    device.set_pool_label(pool, "renamed pool")?;
    device.map(&buffer, TileRegion::Whole, pool, 43)?;
    device.update_tiles(&buffer, TileRegion::Whole, Data::zeros())?;
    device.discard(&buffer, Area::bytes(8..12))?;
    run.note(device.read(&buffer, 0));
    run.note(Err::<(), _>(device.reject("draw", "a NULL pointer")));
    assert!(
        run.faults[faults + 1].contains(r#"discarded tile 43 of "renamed pool" through tile 0 of "renamed""#)
    );
    Ok(())
}

fn untiled_calls(run: &mut Run, pool: &TilePool) -> Result<()> {
    let device = run.device.clone();
    let staging =
        BufferDesc::tiles(2).usage(Usage::Staging).cpu_access(CpuAccess::all()).bind(BindFlags::empty());
    let (staging, mode) = (device.create_untiled_buffer("staging", staging)?, MapMode::NoWait);
    let texture = device.create_texture("streamed", TextureDesc::new(Format::R8_UNORM, 256, 256))?;
    device.map(&texture, TileRegion::Whole, pool, 0)?;
    device.cpu_write(&staging, Area::bytes(0..TILE_BYTES), Data::repeat(&[1]), mode)?;
    device.copy_tiles_from_buffer(&texture, TileRegion::Whole, &staging, 0)?;
    device.cpu_write(&staging, Area::bytes(TILE_BYTES..TILE_BYTES + 1), &[2], mode)?;
    device.copy_texels_from_buffer(&texture, Area::texels(0, 1..2, 0..1), &staging, TILE_BYTES, 256)?;
    device.copy_tiles_to_buffer(&staging, TILE_BYTES, &texture, TileRegion::Whole)?;
    device.copy_texels_to_buffer(&staging, TILE_BYTES + 512, 256, &texture, Area::texels(0, 1..2, 0..1))?;
    let read_back = |at| device.cpu_read(&staging, Area::bytes(TILE_BYTES + at..TILE_BYTES + at + 2), mode);
    run.note(read_back(0));
    assert!(run.faults[0].starts_with("error[staging-hazard]"));
    device.wait_idle()?;
    for (at, bytes) in [(0, "0102"), (512, "0201")] {
        read_back(at)?;
        run.expect_of_data(|| format!(r#""bytes": "{bytes}""#));
    }
    device.mark_dummy(pool, 0)?;
    run.note(device.read(&texture, 0));
    assert!(run.faults[1].starts_with("warning[dummy-read]"));
    device.wait_idle()
}

fn fault_calls(run: &mut Run, pool: &TilePool) -> Result<()> {
    let device = run.device.clone();
    let create = |run: &mut Run| run.note(device.create_tile_pool("more", PoolDesc::tiles(1))).is_some();
    device.fail_allocation(2);
    assert_eq!([create(run), create(run), create(run)], [true, false, true]);
    device.set_video_memory_budget(u64::from(pool.tiles()) * TILE_BYTES);
    assert!(!create(run));
    device.remove_device();
    assert!(run.note(device.wait_idle()).is_none());
    Ok(())
}

#[test]
fn every_call_in_the_manual_is_recorded_and_replayed() -> Result<()> {
    assert_passes(HAND_WRITTEN);
    let mut made: BTreeSet<_> = calls_in(HAND_WRITTEN).filter(|call| call != "create_buffer").collect();
    for data in [RecordedData::Full, RecordedData::Summary] {
        let mut run = Run::new(Device::builder(), data);
        let pool = run.device.create_tile_pool("pool", PoolDesc::tiles(1))?;
        run.device.resize_tile_pool(&pool, 64 * TILE_BYTES)?;
        for step in [buffer_calls, texture_calls, plain_resource_calls, order_and_level_calls] {
            step(&mut run, &pool)?;
        }
        run.assert_replays();
        made.extend(calls_in(&run.trace()));

        let mut run = Run::new(Device::builder().api(Api::D3D12).preset(Preset::Streamer), data);
        let heap = run.device.create_tile_pool("heap", PoolDesc::tiles(1))?;
        untiled_calls(&mut run, &heap)?;
        fault_calls(&mut run, &heap)?;
        run.assert_replays();
        made.extend(calls_in(&run.trace()));
    }
    assert_eq!(made, documented_calls());
    Ok(())
}
