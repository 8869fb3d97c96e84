//! What a recording holds, and what happens when it cannot be written.

use std::io::{self, Write};

use fastrand::Rng;
use tilemu::{
    Area, BufferDesc, Call, Data, Device, Format, InvalidArgument, MappingArrays, PoolDesc, Profile,
    Resource, Result, TILE_BYTES, TextureDesc, TileCoord, TileRegion,
    trace::{RecordedData, Replay, ReplayOptions},
};

use crate::{
    replay, surprises,
    tape::{Run, Tape},
};

fn noise(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    Rng::with_seed(1).fill(&mut bytes);
    bytes
}

fn mapped_buffer(device: &Device, tiles: u32) -> Result<Resource> {
    let pool = device.create_tile_pool("pool", PoolDesc::tiles(tiles))?;
    let buffer = device.create_buffer("buffer", BufferDesc::tiles(tiles))?;
    device.map(&buffer, TileRegion::Whole, &pool, 0)?;
    Ok(buffer)
}

#[test]
fn a_long_call_is_spread_over_parts() -> Result<()> {
    let (mut run, bytes) = (Run::new(Device::builder(), RecordedData::Full), noise(48 << 16));
    let buffer = mapped_buffer(&run.device, 48)?;
    run.device.update_tiles(&buffer, TileRegion::Whole, &bytes)?;
    for tile in [0, 20, 47] {
        run.device.read_tiles(&buffer, TileCoord::new(tile as u32, 0, 0))?;
        run.expect(format!(r#""bytes": "{}""#, hex::encode(&bytes[tile << 16..][..1 << 16])));
    }
    let trace = run.trace();
    assert!(trace.matches(r#""part""#).count() >= 2 && trace.lines().all(|line| line.len() < 3 << 20));
    run.assert_replays();
    Ok(())
}

#[test]
fn a_summary_holds_none_of_the_bytes() -> Result<()> {
    let (run, bytes) = (Run::new(Device::builder(), RecordedData::Summary), noise(8 << 16));
    let buffer = mapped_buffer(&run.device, 8)?;
    run.device.update_tiles(&buffer, TileRegion::Whole, &bytes)?;
    let trace = run.trace();
    assert!(trace.len() < 2000 && !trace.contains(&hex::encode(&bytes[..8])), "{trace}");
    Ok(())
}

#[test]
fn labels_may_be_anything_and_need_not_differ() -> Result<()> {
    let mut run = Run::new(Device::builder(), RecordedData::Summary);
    let mut textures = Vec::new();
    for label in ["twin", "twin", "", "#1", "\"\\\n\u{1b}é", &"long".repeat(50)] {
        textures.push(run.device.create_texture(label, TextureDesc::new(Format::R8_UNORM, 256, 256))?);
    }
    for texture in &textures {
        run.note(run.device.read(texture, Area::subresource(0)));
    }
    assert_eq!(run.faults.len(), 6);
    run.assert_replays();
    Ok(())
}

#[test]
fn a_call_that_fails_for_a_cause_outside_the_trace_fails_in_the_replay_too() -> Result<()> {
    let options = Device::builder().memory_budget(1 << 20);
    let hook =
        |call: &Call| if call.name() == "submit" { Err(InvalidArgument::NoRanges.into()) } else { Ok(()) };
    for data in [RecordedData::Full, RecordedData::Summary] {
        let mut run = Run::new(options.clone().before_each_call(hook), data);
        let (device, buffer) = (run.device.clone(), mapped_buffer(&run.device, 32)?);
        let blocks = device.create_texture("blocks", TextureDesc::new(Format::BC7_UNORM, 256, 256))?;
        let first = TileCoord::buffer(0);
        run.note(device.update_tiles(&buffer, first, &[1; TILE_BYTES as usize - 1]));
        run.note(device.read(&buffer, Area::bytes(0..1)));
        run.note(device.update_tiles(&buffer, first, Data::pitched(&noise(1 << 16), 256)));
        run.note(device.read_into(&buffer, Area::bytes(0..2), &mut [0]));
        run.note(device.read(&blocks, Area::texels(0, 1..2, 0..4)));
        run.note(device.update_tiles(&buffer, TileRegion::Whole, &noise(32 << 16)));
        run.note(device.update_tile_mappings_d3d(&buffer, None, &MappingArrays::default()));
        run.note(
            Device::new()
                .create_buffer("foreign", BufferDesc::tiles(1))
                .and_then(|foreign| device.read(&foreign, 0)),
        );
        run.note(device.submit());
        run.note(Err::<(), _>(device.reject("draw", "the pointer is \u{1b}NULL")));
        assert_eq!(run.faults.len(), 10);
        assert!(!run.faults[9].contains('\u{1b}'));
        run.assert_replays();
        assert_eq!(surprises(&replay(run.trace()).0).len(), 10);
    }
    Ok(())
}

#[test]
fn the_header_each_report_and_ensure_clean_are_flushed() -> Result<()> {
    let tape = Tape::default();
    let device = Device::builder().profile(Profile::Nvidia).record(tape.clone(), RecordedData::Summary);
    let seen = Replay::new(tape.text().as_bytes(), ReplayOptions::new().profile(Profile::Late))
        .unwrap()
        .recorded_profile()
        .cloned();
    assert_eq!(seen, Some(Profile::Nvidia));
    let buffer = mapped_buffer(&device, 1)?;
    device.ensure_clean()?;
    assert!(tape.text().contains("update_tile_mappings"));
    device.read_tiles(&buffer, TileRegion::Whole)?;
    assert_eq!(replay(tape.text()).1.warnings, 1);
    Ok(())
}

#[test]
fn a_summary_notes_a_solid_dummy_once() -> Result<()> {
    let run = Run::new(Device::builder(), RecordedData::Summary);
    let (device, source) = (&run.device, mapped_buffer(&run.device, 100)?);
    let (pool, copy) = (
        device.create_tile_pool("dummy", PoolDesc::tiles(1))?,
        device.create_buffer("copy", BufferDesc::tiles(100))?,
    );
    device.map_to_single(&copy, TileRegion::Whole, &pool, 0)?;
    device.update_tiles(&copy, TileCoord::buffer(0), &noise(1 << 16))?;
    device.update_tiles(&source, TileRegion::Whole, Data::zeros())?;
    device.copy_resource(&copy, &source)?;
    assert_eq!(run.trace().matches(r#""solid""#).count(), 1);
    Ok(())
}

#[test]
fn a_writer_that_panics_is_an_ordinary_panic() {
    struct Panics(u32);
    impl Write for Panics {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            Ok(bytes.len())
        }
        fn flush(&mut self) -> io::Result<()> {
            self.0 += 1;
            assert!(self.0 < 2, "the writer gives up");
            Ok(())
        }
    }
    let program = || {
        let device = Device::builder().record(Panics(0), RecordedData::Full);
        device.read(&mapped_buffer(&device, 1)?, 0)
    };
    let panic = std::panic::catch_unwind(program).unwrap_err();
    assert_eq!(panic.downcast_ref::<&str>(), Some(&"the writer gives up"));
}

#[test]
fn a_full_disk_does_not_disturb_the_device() -> Result<()> {
    struct FullDisk;
    impl Write for FullDisk {
        fn write(&mut self, _: &[u8]) -> io::Result<usize> {
            Err(io::ErrorKind::StorageFull.into())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let device = Device::builder().record(FullDisk, RecordedData::Full);
    let buffer = mapped_buffer(&device, 1)?;
    for _ in 0..2 {
        assert_eq!(device.flush_recording().unwrap_err().kind(), io::ErrorKind::StorageFull);
        device.update_tiles(&buffer, TileRegion::Whole, Data::repeat(&[7]))?;
        assert_eq!(device.read_tiles(&buffer, TileRegion::Whole)?, vec![7; TILE_BYTES as usize]);
    }
    Ok(())
}

#[test]
fn a_test_under_every_profile_keeps_only_the_recordings_of_its_failures() -> std::io::Result<()> {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("failed-profiles");
    _ = std::fs::remove_dir_all(&folder);
    let failures = Device::builder().for_each_profile_recorded(&folder, RecordedData::Summary, |device| {
        let buffer = device.create_buffer("buffer", BufferDesc::tiles(1))?;
        if device.capabilities().profile == Profile::Lavapipe {
            device.read(&buffer, 0).map(drop)
        } else {
            Ok(())
        }
    });
    assert!(failures.unwrap_err().to_string().contains("failed-profiles"));
    let kept =
        std::fs::read_dir(&folder)?.map(|file| Ok(file?.path())).collect::<std::io::Result<Vec<_>>>()?;
    assert_eq!(kept, [folder.join("lavapipe.jsonl")]);
    assert!(std::fs::read_to_string(&kept[0])?.contains(r#""call": "read""#));
    Ok(())
}
