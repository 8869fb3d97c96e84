//! Maps of known bytes, and copies that have rows in a buffer on one side.

use crate::support::*;

#[test]
fn an_untiled_texture_starts_undefined_and_copies_to_and_from_a_tiled_one() -> Result<()> {
    let rig = Rig::new();
    let (untiled, tiled) =
        (rig.create_untiled_texture("untiled", two_tile_tail())?, rig.mapped("tiled", two_tile_tail(), 0));
    rig.breaks(Rule::UndefinedContents, rig.read(&untiled, 1));
    let bytes = noise(1, 192 * 128 * 4);
    rig.update_subresource(&untiled, 1, &bytes)?;
    rig.copy_resource(&tiled, &untiled)?;
    rig.copy_subresource_region(&untiled, Corner::texel(0, 100, 100), &tiled, 1)?;
    assert!(rig.silent(rig.read(&untiled, Area::texels(0, 100..292, 100..228))) == bytes);
    Ok(())
}

#[test]
fn an_untiled_resource_has_no_tiles_to_map_or_copy() -> Result<()> {
    let rig = Rig::new();
    let (untiled, tiled) =
        (rig.create_untiled_texture("untiled", strip(1))?, rig.mapped("tiled", strip(1), 0));
    assert_eq!(rejection(rig.map(&untiled, WHOLE, &rig.pool, 0)), Why::NotTiled);
    assert_eq!(rejection(rig.copy_tile_mappings(&tiled, tile(0), &untiled, tile(0))), Why::NotTiled);
    assert_eq!(rejection(rig.update_tiles(&untiled, WHOLE, ANY)), Why::NotTiled);
    assert_eq!(rejection(rig.copy_tiles_from_buffer(&tiled, WHOLE, &untiled, 0)), Why::NotABuffer);
    Ok(())
}

/// Reference, D3D11_USAGE and D3D11_MAP.
#[test]
fn a_map_needs_the_access_and_the_mode_of_its_usage() {
    use MapMode::*;
    let modes = [Wait, Discard, NoWait];
    for (api, writes, reads) in [
        (Api::D3D11, [false, true, true], [true, false, false]),
        (Api::D3D12, [false, false, true], [false, false, true]),
    ] {
        let rig = Rig::with(Device::builder().api(api).level(Rule::UndefinedContents, Level::Off));
        let (upload, readback) = (rig.upload_buffer(1), rig.readback_buffer(1));
        assert_eq!(modes.map(|mode| rig.cpu_write(&upload, 0, ANY, mode).is_ok()), writes);
        assert_eq!(modes.map(|mode| rig.cpu_read(&readback, 0, mode).is_ok()), reads);
        assert_eq!(rig.cpu_read(&upload, 0, NoWait).is_ok(), api == Api::D3D12);
        let tiled = rig.mapped("tiled", strip(1), 0);
        assert!(matches!(rejection(rig.cpu_write(&tiled, 0, ANY, NoWait)), Why::MissingCpuAccess { .. }));
    }
}

/// Specification 5.9.3.3.
#[test]
fn tiles_lie_end_to_end_in_a_buffer_from_any_offset() -> Result<()> {
    let rig = Rig::new();
    let (texture, ring, readback) =
        (rig.mapped("terrain", strip(2), 0), rig.upload_buffer(3), rig.readback_buffer(3));
    let bytes = noise(1, 3 * TILE);
    rig.cpu_write(&ring, 0, &bytes, MapMode::NoWait)?;
    rig.copy_tiles_from_buffer(&texture, WHOLE, &ring, 100)?;
    assert!(rig.read(&texture, Area::texels(0, 128..256, 0..128))? == bytes[100 + TILE..][..TILE]);
    rig.copy_tiles_to_buffer(&readback, 7, &texture, WHOLE)?;
    assert!(
        rig.silent(rig.cpu_read(&readback, Area::bytes(7..7 + 2 * TILE_BYTES), MapMode::Wait))
            == bytes[100..][..2 * TILE]
    );
    rig.breaks(Rule::UndefinedContents, rig.cpu_read(&readback, Area::bytes(6..8), MapMode::Wait));
    rig.breaks(Rule::RegionOutOfBounds, rig.copy_tiles_from_buffer(&texture, WHOLE, &ring, TILE_BYTES + 1));
    rig.breaks(Rule::RegionOutOfBounds, rig.copy_tiles_from_buffer(&texture, WHOLE, &ring, u64::MAX));
    Ok(())
}

#[test]
fn an_upload_from_a_slot_that_was_never_filled_is_reported_where_it_is_read() -> Result<()> {
    let rig = Rig::new();
    let (texture, ring) = (rig.filled("terrain", strip(1), 0), rig.upload_buffer(1));
    rig.cpu_write(&ring, Area::bytes(0..512), ANY, MapMode::NoWait)?;
    rig.silent(rig.copy_tiles_from_buffer(&texture, WHOLE, &ring, 0));
    rig.silent(rig.read(&texture, Area::texels(0, 0..128, 0..1)));
    rig.breaks(Rule::UndefinedContents, rig.read(&texture, texel(0, 0, 1)));
    Ok(())
}

/// Direct3D 12 reference, D3D12_PLACED_SUBRESOURCE_FOOTPRINT.
#[test]
fn a_footprint_fills_a_packed_mip_row_by_row() -> Result<()> {
    let rig = Rig::with(Device::builder().api(Api::D3D12));
    let (texture, ring, readback) =
        (rig.mapped("terrain", two_tile_tail(), 0), rig.upload_buffer(3), rig.readback_buffer(2));
    let bytes = noise(1, 3 * TILE);
    rig.cpu_write(&ring, 0, &bytes, MapMode::NoWait)?;
    rig.copy_texels_from_buffer(&texture, 1, &ring, 512, 1024)?;
    let mip = crop(&bytes[512..], 1024, 0..768, 0..128);
    assert!(rig.read(&texture, 1)? == mip);
    rig.copy_texels_to_buffer(&readback, 0, 768, &texture, 1)?;
    assert!(rig.silent(rig.cpu_read(&readback, Area::bytes(0..768 * 128), MapMode::NoWait)) == mip);
    let dynamic =
        rig.create_untiled_texture("dynamic", strip(1).usage(Usage::Dynamic).cpu_access(CpuAccess::WRITE))?;
    rig.silent(rig.copy_texels_to_buffer(&readback, 0, 512, &dynamic, 0));
    assert_eq!(rejection(rig.copy_texels_from_buffer(&dynamic, 0, &ring, 0, 512)), Why::UpdateOfDynamic);
    for (offset, row_pitch) in [(256, 1024), (512, 1000)] {
        assert_eq!(
            rejection(rig.copy_texels_from_buffer(&texture, 1, &ring, offset, row_pitch)),
            Why::FootprintAlignment { offset, row_pitch }
        );
    }
    Ok(())
}

#[cfg(feature = "sampling")]
#[test]
fn a_residency_map_is_sampled_and_cannot_be_rewritten_under_a_frame() -> Result<()> {
    let rig = Rig::with_level(Rule::StagingHazard, Level::Error);
    let desc = TextureDesc::new(Format::R8_UNORM, 2, 1).usage(Usage::Dynamic).cpu_access(CpuAccess::WRITE);
    let map = rig.create_untiled_texture("map", desc)?;
    rig.cpu_write(&map, 0, &[0, 255], MapMode::Discard)?;
    let sampled = rig.sample(&map, &Sampler::linear(), Sample::level([0.5, 0.5], 0.0))?;
    assert_eq!(sampled, [0.5, 0.0, 0.0, 1.0]);
    rig.breaks(Rule::StagingHazard, rig.cpu_write(&map, 0, &[0, 0], MapMode::NoWait));
    Ok(())
}
