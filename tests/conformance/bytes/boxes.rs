//! UpdateSubresource and reading a box.

use crate::support::*;

/// Specification 5.9.2.8.5: packed mips are reached by the ordinary calls.
#[test]
fn every_mip_keeps_its_own_bytes_under_every_profile() -> Result<()> {
    // The format, its block in texels, and the block's bytes.
    let formats =
        [(Format::R8_UNORM, 1, 1), (RGBA, 1, 4), (Format::BC1_UNORM, 4, 8), (Format::BC7_UNORM, 4, 16)];
    let bytes = noise(1, 1 << 20);
    for rig in Rig::of_each_profile() {
        for (format, block, block_bytes) in formats {
            for (width, height) in [(512, 256), (300, 260), (1028, 12)] {
                let texture =
                    rig.mapped("texture", TextureDesc::new(format, width, height).full_mip_chain(), 0);
                let blocks = |size: u32, mip: u32| (size >> mip).max(1).div_ceil(block) as usize;
                let image = |mip| {
                    &bytes[mip as usize * 999..][..blocks(width, mip) * blocks(height, mip) * block_bytes]
                };
                let mips = 0..=width.ilog2();
                mips.clone().try_for_each(|mip| rig.update_subresource(&texture, mip, image(mip)))?;
                for mip in mips {
                    assert!(
                        rig.read(&texture, mip)? == image(mip),
                        "{:?} {format} mip {mip}",
                        rig.capabilities()
                    );
                }
            }
        }
        rig.ensure_clean()?;
    }
    Ok(())
}

/// Reference, UpdateSubresource: a box is half-open.
#[test]
fn a_box_changes_only_its_own_texels_in_standard_and_packed_mips() -> Result<()> {
    let rig = Rig::new();
    let texture = rig.mapped("texture", two_tile_tail(), 0);
    // Both boxes cross from one tile into another.
    for (mip, width, height, top) in [(0, 384, 256, 126), (1, 192, 128, 83)] {
        let (mut image, patch) = (noise(1, width * height * 4), noise(2, 80 * 4 * 4));
        rig.update_subresource(&texture, mip, &image)?;
        let area = Area::texels(mip, 60..140, top as u32..top as u32 + 4);
        rig.update_subresource(&texture, area.clone(), &patch)?;
        for (row, bytes) in patch.chunks(320).enumerate() {
            image[((top + row) * width + 60) * 4..][..320].copy_from_slice(bytes);
        }
        assert!(rig.read(&texture, mip)? == image && rig.read(&texture, area)? == patch);
    }
    Ok(())
}

/// Reference, UpdateSubresource: the last row needs no padding.
#[test]
fn rows_lie_a_pitch_apart() -> Result<()> {
    let rig = Rig::new();
    let (texture, area) = (rig.mapped("texture", strip(2), 0), Area::texels(0, 127..129, 5..7));
    rig.update_subresource(&texture, area.clone(), Data::pitched(b"abcdefgh..ijklmnop", 10))?;
    let mut out = [b'-'; 20];
    rig.read_into(&texture, area.clone(), Sink::pitched(&mut out, 11))?;
    assert_eq!(&out, b"abcdefgh---ijklmnop-");

    let update = |bytes, pitch| rig.update_subresource(&texture, area.clone(), Data::pitched(bytes, pitch));
    assert_eq!(rejection(update(&out[..17], 10)), Why::DataTooShort { bytes: 17, needed: 18 });
    assert_eq!(rejection(update(&out, 7)), Why::RowPitch { pitch: 7, row_bytes: 8 });
    update(&out, 8)
}

/// Guide, Block Compression: a row is a row of blocks.
#[test]
fn a_bc_box_is_whole_blocks() -> Result<()> {
    let rig = Rig::new();
    let (texture, image) =
        (rig.mapped("bc", TextureDesc::new(Format::BC1_UNORM, 512, 256), 0), noise(1, TILE));
    rig.update_subresource(&texture, 0, &image)?;
    assert_eq!(rig.read(&texture, Area::texels(0, 4..12, 8..20))?, crop(&image, 1024, 8..24, 2..5));
    for (x, y, edge) in [(1..8, 0..4, 1), (0..7, 0..4, 7), (0..4, 2..4, 2), (0..4, 0..6, 6)] {
        let area = Area::texels(0, x, y);
        assert_eq!(
            rejection(rig.update_subresource(&texture, area.clone(), ANY)),
            Why::BoxNotWholeBlocks { edge }
        );
        assert_eq!(rejection(rig.read(&texture, area)), Why::BoxNotWholeBlocks { edge });
    }
    Ok(())
}

/// Guide, Block Compression: a small mip is stored as whole blocks.
#[test]
fn a_bc_box_may_end_at_the_true_or_the_padded_edge_of_a_mip() -> Result<()> {
    let rig = Rig::new();
    // Mip 1 is 6x10 texels, and 2x3 blocks.
    let (texture, blocks) =
        (rig.mapped("bc", TextureDesc::new(Format::BC7_UNORM, 12, 20).mip_levels(2), 0), noise(1, 96));
    rig.update_subresource(&texture, Area::texels(1, 0..6, 0..10), &blocks)?;
    assert_eq!(rig.read(&texture, Area::texels(1, 0..8, 0..12))?, blocks);
    rig.breaks(Rule::RegionOutOfBounds, rig.read(&texture, Area::texels(1, 0..12, 0..12)));
    Ok(())
}

/// Reference, UpdateSubresource.
#[test]
fn an_empty_box_does_nothing_wherever_it_is() {
    let rig = Rig::new();
    let unmapped = rig.unmapped("unmapped", strip(1).mip_levels(2));
    let structured = rig.unmapped("structured", BufferDesc::tiles(1).structured(16));
    for (left, right, bottom, back) in [(5, 5, 1, 1), (999, 3, 1, 1), (1, 999, 0, 1), (1, 999, 1, 0)] {
        for (resource, subresource) in [(&unmapped, 0), (&unmapped, 1), (&structured, 0)] {
            let area = Area::from_box(subresource, left..right, 0..bottom, 0..back);
            rig.silent(rig.update_subresource(resource, area.clone(), &[]));
            rig.silent(rig.copy_subresource_region(resource, 0, resource, area.clone()));
            assert_eq!(rig.silent(rig.read(resource, area)), [0u8; 0]);
        }
    }
}

/// Specification 5.6.8.
#[test]
fn update_subresource_cannot_write_depth_or_multisampled_textures() {
    let rig = Rig::new();
    for desc in [TextureDesc::new(Format::D32_FLOAT, 128, 128).bind(DSV), target(1).samples(4)] {
        let texture = rig.mapped("texture", desc, 0);
        assert_eq!(rejection(rig.update_subresource(&texture, 0, ANY)), Why::UpdateOfDepthOrMultisampled);
        rig.silent(rig.update_tiles(&texture, WHOLE, ANY));
    }
}

/// Specification 5.6.8 and 5.9.2.8.4: a structure may straddle two tiles.
#[test]
fn a_structured_buffer_is_updated_in_whole_structures() -> Result<()> {
    let rig = Rig::new();
    let buffer = rig.mapped("buffer", BufferDesc::tiles(2).bind(SRV).structured(12), 0);
    rig.update_subresource(&buffer, Area::bytes(65532..65544), b"twelve bytes")?;
    assert_eq!(rig.read(&buffer, Area::bytes(65532..65544))?, b"twelve bytes");
    rig.update_subresource(&buffer, Area::bytes(12..131_072), ANY)?;
    for (bytes, edge) in [(4..12, 4), (12..28, 28)] {
        let cause = Why::BoxNotWholeStructures { edge, stride: 12 };
        assert_eq!(rejection(rig.update_subresource(&buffer, Area::bytes(bytes), ANY)), cause);
    }
    Ok(())
}

/// Specification 5.9.2.8.5.
#[test]
fn a_packed_mip_whose_rows_are_nearly_a_tile_long_keeps_its_bytes() -> Result<()> {
    let (rig, bytes) = (Rig::new(), noise(1, 12_001 * 9 * 4));
    let texture = rig.mapped("wide", rgba(12_001, 9), 0);
    rig.update_subresource(&texture, 0, &bytes)?;
    assert!(rig.read(&texture, 0)? == bytes);
    assert!(
        rig.read(&texture, Area::texels(0, 4000..4100, 0..9))? == crop(&bytes, 48_004, 16_000..16_400, 0..9)
    );
    Ok(())
}
