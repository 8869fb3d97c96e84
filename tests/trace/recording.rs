//! What a recording holds, and what happens when it cannot be written.

use std::io::{self, Write};

use fastrand::Rng;
use tilemu::{
    Area, BufferDesc, Data, Device, Format, InvalidArgument, MappingArrays, PoolDesc, Resource, Result,
    TILE_BYTES, TextureDesc, TileCoord, TileRegion, trace::RecordedData,
};

use crate::{replay, surprises, tape::Run};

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
fn a_fault_in_the_callers_memory_becomes_a_note() -> Result<()> {
    let run = Run::new(Device::builder(), RecordedData::Full);
    let buffer = mapped_buffer(&run.device, 1)?;
    let short = vec![1; TILE_BYTES as usize - 1];
    assert!(run.device.update_tiles(&buffer, TileRegion::Whole, &short).is_err());
    assert!(run.trace().lines().last().unwrap().starts_with(r#"{"note": "update_tiles failed"#));
    let no_offsets = run.device.update_tile_mappings_d3d(&buffer, None, &MappingArrays::default());
    assert_eq!(no_offsets, Err(InvalidArgument::RangeWithoutOffset { range: 0 }.into()));
    assert!(run.trace().lines().last().unwrap().starts_with(r#"{"note": "update_tile_mappings failed"#));
    assert_eq!(surprises(&replay(run.trace()).0), [""; 0]);
    Ok(())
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
