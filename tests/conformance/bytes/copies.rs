//! CopySubresourceRegion and CopyResource.

use Format::*;

use crate::support::*;

/// What copying all of subresource 0 between two new resources comes to.
fn copy(source: impl Into<ResourceDesc>, destination: impl Into<ResourceDesc>) -> Result<()> {
    let rig = Rig::new();
    rig.copy_subresource_region(
        &rig.mapped("destination", destination, 100),
        0,
        &rig.mapped("source", source, 0),
        0,
    )
}

/// Reference, CopySubresourceRegion.
#[test]
fn a_box_is_copied_between_standard_and_packed_mips_under_every_profile() -> Result<()> {
    let image = noise(1, 384 * 256 * 4);
    for rig in Rig::of_each_profile() {
        let [a, b] = [0, 100].map(|first| rig.mapped("texture", two_tile_tail(), first));
        rig.update_subresource(&a, 0, &image)?;
        rig.copy_subresource_region(&b, Corner::texel(1, 3, 50), &a, Area::texels(0, 100..270, 90..160))?;
        rig.copy_subresource_region(&b, Corner::texel(0, 200, 101), &b, Area::texels(1, 3..173, 50..120))?;
        let copied = rig.silent(rig.read(&b, Area::texels(0, 200..370, 101..171)));
        assert!(copied == crop(&image, 384 * 4, 400..1080, 90..160));
    }
    Ok(())
}

/// Specification 5.6.2.1.
#[test]
fn a_copy_within_one_subresource_reads_its_source_first() -> Result<()> {
    let rig = Rig::new();
    let (buffer, mut bytes) = (rig.mapped("buffer", BufferDesc::tiles(3), 0), noise(1, 3 * TILE));
    rig.update_subresource(&buffer, 0, &bytes)?;
    for (from, to) in [(10, 17), (40, 3)] {
        rig.copy_subresource_region(
            &buffer,
            Corner::byte(to as u64),
            &buffer,
            Area::bytes(from as u64..150_000),
        )?;
        bytes.copy_within(from..150_000, to);
        assert!(rig.silent(rig.read(&buffer, 0)) == bytes);
    }
    Ok(())
}

/// Reference, CopyResource.
#[test]
fn copy_resource_copies_every_mip_and_slice() -> Result<()> {
    for rig in Rig::of_each_profile() {
        for (desc, subresources) in [(two_tile_tail(), 9), (rgba(256, 256).mip_levels(2).array_size(3), 6)] {
            let [source, copy] = [0, 100].map(|first| rig.mapped("texture", desc, first));
            (0..subresources)
                .try_for_each(|nth| rig.update_subresource(&source, nth, Data::repeat(&noise(nth, 12))))?;
            rig.copy_resource(&copy, &source)?;
            for nth in 0..subresources {
                let bytes = rig.silent(rig.read(&copy, nth));
                assert!(bytes == noise(nth, 12).repeat(bytes.len() / 12 + 1)[..bytes.len()]);
            }
        }
    }
    Ok(())
}

/// Reference, CopyResource.
#[test]
fn copy_resource_needs_two_resources_of_one_size() {
    let rig = Rig::new();
    let square = rgba(256, 256);
    let source = rig.mapped("source", square, 0);
    assert_eq!(rejection(rig.copy_resource(&source, &source)), Why::CopyResourceOntoItself);
    let others = [
        (rgba(384, 256), [384, 256, 1, 1]),
        (rgba(256, 128), [256, 128, 1, 1]),
        (square.mip_levels(2), [256, 256, 2, 1]),
        (square.array_size(2), [256, 256, 1, 2]),
    ];
    for (desc, destination_size) in others {
        let cause = Why::CopyResourceSizes { source_size: [256, 256, 1, 1], destination_size };
        assert_eq!(rejection(rig.copy_resource(&rig.mapped("other", desc, 9), &source)), cause);
    }
    let buffer = rig.mapped("buffer", BufferDesc::tiles(4), 9);
    assert_eq!(rejection(rig.copy_resource(&buffer, &source)), Why::CopyBetweenBufferAndTexture);
}

/// Reference, CopySubresourceRegion.
#[test]
fn a_copy_stays_among_buffers_or_among_textures() {
    assert_eq!(rejection(copy(BufferDesc::bytes(4), strip(1))), Why::CopyBetweenBufferAndTexture);
    assert_eq!(rejection(copy(rgba(1, 1), BufferDesc::tiles(1))), Why::CopyBetweenBufferAndTexture);
}

/// Guide, Format Conversion using Direct3D 10.1.
#[test]
fn a_copy_keeps_to_one_family_or_a_listed_pair() {
    let cases = [
        (R8G8B8A8_UNORM, R8G8B8A8_SINT, true),
        (R8G8B8A8_UNORM, B8G8R8A8_UNORM, false),
        (R32_UINT, R8G8B8A8_UINT, false),
        (R32_SINT, R9G9B9E5_SHAREDEXP, true),
        (R32_FLOAT, R9G9B9E5_SHAREDEXP, false),
        (R16G16B16A16_UINT, BC1_UNORM, true),
        (R32G32_SINT, BC4_SNORM, true),
        (R32G32_FLOAT, BC1_UNORM, false),
        (R32G32_UINT, R16G16B16A16_UINT, false),
        (R32G32_UINT, BC3_UNORM, false),
        (R32G32B32A32_UINT, BC7_UNORM, true),
        (BC2_UNORM, BC3_UNORM, false),
    ];
    let eight_elements =
        |format: Format| TextureDesc::new(format, 8 * format.block_size(), 8 * format.block_size());
    for (a, b, is_legal) in cases {
        for (source_format, destination_format) in [(a, b), (b, a)] {
            let cause = (!is_legal).then_some(Why::CopyFormats { source_format, destination_format });
            assert_eq!(
                copy(eight_elements(source_format), eight_elements(destination_format)).err(),
                cause.map(Error::from)
            );
        }
    }
}

/// Guide, Format Conversion using Direct3D 10.1: one texel stands for one block.
#[test]
fn integer_texels_are_copied_to_bc_blocks_and_back() -> Result<()> {
    let rig = Rig::new();
    let [texels, back] =
        [0, 1].map(|first| rig.mapped("texels", TextureDesc::new(R32G32_UINT, 16, 8), first));
    let (blocks, bytes) =
        (rig.mapped("blocks", TextureDesc::new(BC1_UNORM, 64, 32), 2), noise(1, 16 * 8 * 8));
    rig.update_subresource(&texels, 0, &bytes)?;
    rig.copy_subresource_region(&blocks, Corner::texel(0, 8, 4), &texels, Area::texels(0, 1..4, 2..4))?;
    rig.copy_resource(&back, &blocks)?;
    assert_eq!(rig.silent(rig.read(&back, Area::texels(0, 2..5, 1..3))), crop(&bytes, 128, 8..32, 2..4));
    for (x, y, edge) in [(2, 0, 2), (0, 5, 5)] {
        let result = rig.copy_subresource_region(&blocks, Corner::texel(0, x, y), &texels, 0);
        assert_eq!(rejection(result), Why::BoxNotWholeBlocks { edge });
    }
    Ok(())
}

/// Reference, CopySubresourceRegion.
#[test]
fn a_copy_keeps_its_number_of_samples() {
    let cause = Why::CopySampleCounts { source_samples: 4, destination_samples: 1 };
    assert_eq!(rejection(copy(target(1).samples(4), target(1))), cause);
}

/// Reference, CopySubresourceRegion.
#[test]
fn depth_and_multisampled_textures_are_copied_whole() -> Result<()> {
    let depth = |width| TextureDesc::new(R32_TYPELESS, width, 128).bind(DSV);
    for (desc, wider) in [(depth(128), depth(256)), (target(1).samples(4), target(2).samples(4))] {
        let rig = Rig::new();
        let ([source, destination], bytes) =
            ([0, 9].map(|first| rig.mapped("texture", desc, first)), noise(1, 4 * TILE));
        rig.update_tiles(&source, WHOLE, &bytes)?;
        rig.copy_subresource_region(&destination, 0, &source, 0)?;
        assert!(bytes.starts_with(&rig.silent(rig.read_tiles(&destination, WHOLE))));
        let partial = [
            rig.copy_subresource_region(&destination, 0, &source, Area::texels(0, 0..128, 0..128)),
            rig.copy_subresource_region(&destination, Corner::texel(0, 1, 0), &source, 0),
            copy(desc, wider),
        ];
        assert_eq!(partial.map(rejection), [const { Why::PartialDepthOrMultisampledCopy }; 3]);
    }
    assert_eq!(rejection(copy(depth(128), depth(256).bind(SRV))), Why::PartialDepthOrMultisampledCopy);
    assert_eq!(rejection(copy(depth(128).bind(SRV), depth(256))), Why::PartialDepthOrMultisampledCopy);
    Ok(())
}

/// Specification 5.6.5.
#[test]
fn structured_buffers_copy_whole_structures_of_one_stride() -> Result<()> {
    let plain = BufferDesc::bytes(48).bind(SRV);
    for (source, destination) in [
        (plain.structured(12), plain.structured(12)),
        (plain, plain.structured(12)),
        (plain.structured(12), plain),
    ] {
        copy(source, destination)?;
    }
    let cause = Why::CopyStrides { source_stride: 12, destination_stride: 16 };
    assert_eq!(rejection(copy(plain.structured(12), plain.structured(16))), cause);

    let rig = Rig::new();
    let (plain, structured) =
        (rig.mapped("plain", plain, 0), rig.mapped("structured", plain.structured(12), 1));
    let split = [
        rig.copy_subresource_region(&plain, 0, &structured, Area::bytes(0..4)),
        rig.copy_subresource_region(&structured, 0, &plain, Area::bytes(0..4)),
        rig.copy_subresource_region(&structured, Corner::byte(4), &plain, Area::bytes(0..12)),
    ];
    assert_eq!(split.map(rejection), [const { Why::BoxNotWholeStructures { edge: 4, stride: 12 } }; 3]);
    Ok(())
}

/// Reference, CopyResource.
#[test]
fn a_copy_needs_equal_sample_qualities() {
    let rig = Rig::new();
    let desc = rgba(64, 64).samples(4).bind(RTV);
    let (plain, standard) = (
        rig.mapped("plain", desc, 0),
        rig.mapped("standard", desc.quality(TextureDesc::STANDARD_PATTERN), 1),
    );
    let cause = Why::CopySampleQualities { source_quality: 0xffff_ffff, destination_quality: 0 };
    assert_eq!(rejection(rig.copy_resource(&plain, &standard)), cause);
    assert_eq!(rejection(rig.copy_subresource_region(&plain, 0, &standard, 0)), cause);
}

/// Reference, CopySubresourceRegion: an empty box results in no operation.
#[test]
fn an_empty_box_is_no_operation_wherever_its_corner_lies() {
    let rig = Rig::new();
    let depth = TextureDesc::new(Format::D32_FLOAT, 128, 128).bind(DSV);
    for desc in [TextureDesc::new(Format::BC7_UNORM, 256, 256), depth] {
        let (a, b) = (rig.unmapped("a", desc), rig.unmapped("b", desc));
        rig.silent(rig.copy_subresource_region(&a, Corner::texel(0, 1, 3), &b, Area::texels(0, 5..5, 1..2)));
    }
}
