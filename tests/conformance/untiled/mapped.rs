//! Map and Unmap of whole subresources.

use super::{staging, zeroed};
use crate::support::{MapKind::*, *};

fn dynamic_buffer(bytes: u64) -> BufferDesc {
    BufferDesc::bytes(bytes).bind(BindFlags::VERTEX_BUFFER).usage(Usage::Dynamic).cpu_access(CpuAccess::WRITE)
}

/// Reference, D3D11_MAP.
#[test]
fn each_usage_offers_its_own_kinds_of_map() {
    let rig = Rig::new();
    let offered = |desc: ResourceDesc| {
        let resource = zeroed(&rig, desc);
        let kinds = [Read, Write, ReadWrite, WriteDiscard, WriteNoOverwrite].into_iter();
        Vec::from_iter(kinds.filter(|&kind| rig.begin_map(&resource, 0, kind).is_ok()))
    };
    assert_eq!(offered(staging(rgba(4, 4)).into()), [Read, Write, ReadWrite]);
    assert_eq!(offered(staging(rgba(4, 4)).cpu_access(CpuAccess::WRITE).into()), [Write]);
    assert_eq!(offered(dynamic_buffer(16).into()), [WriteDiscard, WriteNoOverwrite]);
    assert_eq!(offered(rgba(4, 4).usage(Usage::Dynamic).cpu_access(CpuAccess::WRITE).into()), [WriteDiscard]);
    assert_eq!(offered(BufferDesc::bytes(16).bind(UAV).cpu_access(CpuAccess::READ).into()), [Read]);
    assert_eq!(offered(rgba(4, 4).cpu_access(CpuAccess::all()).into()), []);
}

#[test]
fn a_map_of_a_volume_has_every_depth_slice_of_its_mip() -> Result<()> {
    let rig = Rig::new();
    let volume = zeroed(&rig, staging(TextureDesc::volume(Format::R8_UINT, 6, 4, 4).mip_levels(2)));
    rig.update_subresource(&volume, 1, Data::repeat(&[9]))?;
    let mut mapped = rig.begin_map(&volume, 1, Write)?;
    assert_eq!((mapped.row_pitch(), mapped.depth_pitch(), mapped.bytes().as_ptr().addr() % 16), (3, 6, 0));
    mapped.bytes_mut()[6 + 3 + 1] = 5;
    rig.end_map(mapped)?;
    assert_eq!([rig.read(&volume, 1)?, rig.read(&volume, 3)?], [[9; 6], [0, 0, 0, 0, 5, 0]]);
    assert_eq!(
        rejection(rig.begin_map(&volume, 2, Read)),
        Why::NoSuchSubresource { subresource: 2, count: 2 }
    );
    Ok(())
}

#[test]
fn a_map_that_blocks_is_a_wait() -> Result<()> {
    for maps in [false, true] {
        let rig = Rig::new();
        let ((a, b), readback) = (rig.aliases(strip(1)), zeroed(&rig, staging(strip(1))));
        rig.update_tiles(&a, WHOLE, ANY)?;
        rig.copy_resource(&readback, &a)?;
        if maps {
            rig.end_map(rig.begin_map(&readback, 0, Read)?)?;
        }
        assert_eq!(rig.verdict(rig.update_tiles(&b, WHOLE, ANY)), (!maps).then_some(Rule::MissingBarrier));
    }
    Ok(())
}

#[test]
fn a_map_reports_only_the_undefined_bytes_that_came_from_tiles() -> Result<()> {
    let rig = Rig::new();
    let (tiled, readback) =
        (rig.mapped("terrain", strip(1), 0), rig.create_untiled_texture("readback", staging(strip(1)))?);
    rig.update_subresource(&tiled, texel(0, 0, 0), &RED)?;
    rig.copy_subresource_region(&readback, 0, &tiled, texel(0, 0, 0))?;
    assert_eq!(rig.silent(rig.begin_map(&readback, 0, Read)).bytes()[..4], RED);

    rig.copy_subresource_region(&readback, 0, &tiled, texel(0, 1, 0))?;
    rig.breaks(Rule::UndefinedContents, rig.begin_map(&readback, 0, Read));
    rig.update_subresource(&tiled, 0, ANY)?;
    rig.copy_resource(&readback, &tiled)?;
    assert_eq!(rig.verdict(rig.begin_map(&readback, 0, Read)), None);
    Ok(())
}

#[test]
fn undefined_texels_among_defined_ones_are_a_warning_since_the_cpu_may_leave_them_alone() -> Result<()> {
    // The written texel is in the same 64 KB as the first undefined one, or in another.
    for written in [0, 200] {
        let rig = Rig::new();
        let tiled = rig.mapped("terrain", strip(2), 0);
        let readback = rig.create_untiled_texture("readback", staging(strip(2)))?;
        rig.update_subresource(&tiled, texel(0, written, 127), &RED)?;
        rig.copy_resource(&readback, &tiled)?;
        let mapped = rig.warns(Rule::UndefinedCopy, rig.begin_map(&readback, 0, Read));
        assert_eq!(mapped.bytes()[4 * (127 * 256 + written as usize)..][..4], RED);

        // Nor does it matter which of them came last.
        rig.copy_subresource_region(&readback, 0, &tiled, texel(0, 1, 1))?;
        _ = rig.warns(Rule::UndefinedCopy, rig.begin_map(&readback, 0, Read));
    }
    Ok(())
}

#[test]
fn a_map_knows_undefined_texels_that_came_through_another_untiled_texture() -> Result<()> {
    let rig = Rig::new();
    let (tiled, between) =
        (rig.mapped("terrain", strip(1), 0), rig.create_untiled_texture("between", strip(1))?);
    let readback = rig.create_untiled_texture("readback", staging(strip(1)))?;
    rig.copy_resource(&readback, &between)?;
    assert_eq!(rig.verdict(rig.begin_map(&readback, 0, Read)), None);

    // The rest of `between` was never written either, but not for want of an upload.
    rig.copy_subresource_region(&between, 0, &tiled, texel(0, 0, 0))?;
    rig.copy_subresource_region(&readback, 0, &between, texel(0, 9, 9))?;
    assert_eq!(rig.verdict(rig.begin_map(&readback, 0, Read)), None);

    rig.copy_resource(&between, &tiled)?;
    rig.copy_resource(&readback, &between)?;
    rig.breaks(Rule::UndefinedContents, rig.begin_map(&readback, 0, Read));
    Ok(())
}

#[test]
fn no_overwrite_races_only_where_the_bytes_changed() -> Result<()> {
    let rig = Rig::with_level(Rule::StagingHazard, Level::Error);
    let (ring, other) = (zeroed(&rig, dynamic_buffer(100_000)), zeroed(&rig, BufferDesc::bytes(100)));
    let write = |offsets: &[usize]| {
        let mut mapped = rig.begin_map(&ring, 0, WriteNoOverwrite)?;
        offsets.iter().for_each(|&offset| mapped.bytes_mut()[offset] += 1);
        rig.end_map(mapped)
    };
    rig.copy_subresource_region(&other, 0, &ring, Area::bytes(100..200))?;
    rig.silent(write(&[99, 200, 65535, 65536]));
    rig.silent(write(&[99]));
    rig.breaks(Rule::StagingHazard, write(&[199]));
    let bytes = rig.read(&ring, 0)?;
    let written = Vec::from_iter(bytes.into_iter().enumerate().filter(|&(_, byte)| byte != 0));
    assert_eq!(written, [(99, 2), (200, 1), (65535, 1), (65536, 1)]);
    Ok(())
}

#[test]
fn inspecting_is_no_call_and_breaks_no_rule() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.unmapped("terrain", strip(2));
    rig.map(&texture, tile(0), &rig.pool, 0)?;
    rig.update_tiles(&texture, tile(0), Data::repeat(&RED))?;
    let (calls, mut bytes) = (rig.stats().calls, [0; 8]);
    rig.silent(rig.inspect(&texture, Area::texels(0, 127..129, 0..1), &mut bytes));
    assert_eq!((&bytes[..4], rig.stats().calls), (&RED[..], calls));
    assert_eq!(rejection(rig.inspect(&texture, 1, &mut bytes)), Why::AreaOutside { subresource: 1 });
    Ok(())
}

#[test]
fn the_streamer_preset_checks_no_overwrite_once_a_map_has_waited() -> Result<()> {
    let rig = Rig::with(Device::builder().preset(Preset::Streamer));
    let (tiled, readback) =
        (rig.mapped("terrain", strip(1), 0), rig.create_untiled_texture("readback", staging(strip(1)))?);
    rig.update_subresource(&tiled, 0, ANY)?;
    rig.copy_resource(&readback, &tiled)?;
    rig.end_map(rig.begin_map(&readback, 0, Read)?)?;

    rig.copy_resource(&readback, &tiled)?;
    rig.breaks(Rule::NoOverwriteHazard, rig.no_overwrite().update_tiles(&tiled, TileRegion::Whole, ANY));
    Ok(())
}
