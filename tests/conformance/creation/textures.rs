//! The limits of a tiled texture.

use super::*;

/// Specification 5.9.2.8.2.
#[test]
fn only_2d_textures_are_tiled() {
    for dimension in [Dimension::Texture1D, Dimension::Texture3D] {
        boundary(rgba(128, 1), rgba(128, 1).dimension(dimension), Why::Dimension { dimension });
    }
}

/// Reference, D3D11_TEXTURE2D_DESC.
#[test]
fn a_texture_is_1_to_16384_texels_each_way() {
    for (legal, illegal) in [(1, 0), (16384, 16385), (16384, u32::MAX)] {
        let cause = |width, height| Why::TextureSize { width, height, max: 16384 };
        boundary(rgba(legal, 8), rgba(illegal, 8), cause(illegal, 8));
        boundary(rgba(8, legal).full_mip_chain(), rgba(8, illegal).full_mip_chain(), cause(8, illegal));
    }
}

/// Reference, D3D11_TEXTURE2D_DESC.
#[test]
fn an_array_has_1_to_2048_slices() {
    for (legal, array_size) in [(1, 0), (2048, 2049), (2048, u32::MAX)] {
        let cause = Why::ArraySize { array_size, max: 2048 };
        boundary(strip(1).array_size(legal), strip(1).array_size(array_size), cause);
    }
}

/// Reference, D3D11_TEXTURE2D_DESC.
#[test]
fn zero_mips_asks_for_the_full_chain_and_reads_back_as_its_length() -> Result<()> {
    for (width, height, mips) in [(1, 1, 1), (2, 1, 2), (255, 3, 8), (3, 256, 9), (16384, 16384, 15)] {
        let tiling = create(rgba(width, height).mip_levels(0))?;
        assert_eq!(tiling.desc(), &rgba(width, height).mip_levels(mips).into());
    }
    Ok(())
}

/// Reference, D3D11_TEXTURE2D_DESC: the chain ends at 1x1.
#[test]
fn a_texture_has_no_more_mips_than_the_full_chain() {
    for mip_levels in [10, 33, u32::MAX] {
        let cause = Why::TooManyMips { mip_levels, max: 9 };
        boundary(rgba(511, 4).mip_levels(9), rgba(511, 4).mip_levels(mip_levels), cause);
    }
}

/// Guide, Block Compression: smaller mips need not be.
#[test]
fn mip_0_of_a_bc_texture_is_whole_blocks() {
    let bc = |width, height| TextureDesc::new(Format::BC1_UNORM, width, height).full_mip_chain();
    for (width, height) in [(10, 12), (12, 10), (1, 1)] {
        boundary(bc(12, 12), bc(width, height), Why::NotWholeBlocks { width, height });
    }
}

/// Specification 5.3.8.
#[test]
fn a_cube_is_square() {
    boundary(rgba(256, 256).cube(), rgba(256, 128).cube(), Why::CubeNotSquare { width: 256, height: 128 });
}

/// Wine's Direct3D 11 tests: Windows accepts 7, 9 and 10, though the reference asks for a multiple of 6.
#[test]
fn a_cube_has_at_least_6_slices() {
    let cube = |slices| strip(1).cube().array_size(slices);
    for (legal, array_size) in [(6, 5), (7, 3), (10, 1)] {
        boundary(cube(legal), cube(array_size), Why::CubeTooFewSlices { array_size });
    }
}

/// Specification 5.9.2.8.2 and 5.9.7.1.1.
#[test]
fn a_texture_has_1_or_4_samples() {
    for samples in [0, 2, 3, 8, 16, u32::MAX] {
        boundary(target(1).samples(4), target(1).samples(samples), Why::SampleCount { samples });
    }
}

/// Specification 5.9.7.1.1.
#[test]
fn a_128_bit_format_is_not_multisampled() {
    let multisampled = |format| TextureDesc::new(format, 64, 64).bind(RTV).samples(4);
    let format = Format::R32G32B32A32_FLOAT;
    boundary(multisampled(Format::R32G32_FLOAT), multisampled(format), Why::MultisampledFormat { format });
}

/// Reference, D3D11_STANDARD_MULTISAMPLE_QUALITY_LEVELS.
#[test]
fn sample_quality_is_0_or_a_standard_pattern() {
    let texture = target(1).samples(4);
    for (legal, quality) in [(0, 1), (0xffff_ffff, 16), (0xffff_fffe, 0xffff_fffd)] {
        boundary(texture.quality(legal), texture.quality(quality), Why::SampleQuality { quality });
    }
}

/// Reference, D3D11_TEXTURE2D_DESC.
#[test]
fn a_multisampled_texture_has_one_mip() {
    let texture = target(1).samples(4);
    boundary(texture, texture.mip_levels(2), Why::MultisampledMips { mip_levels: 2 });
    boundary(texture, texture.full_mip_chain(), Why::MultisampledMips { mip_levels: 8 });
}

/// Reference, D3D11_SRV_DIMENSION: no view is a multisampled cube.
#[test]
fn a_cube_is_not_multisampled() {
    boundary(target(1).samples(4).array_size(6), target(1).samples(4).cube(), Why::MultisampledCube);
}

/// Specification 5.3.9.1.
#[test]
fn unordered_access_needs_one_sample_and_quality_0() {
    let texture = strip(1).bind(UAV);
    for (samples, quality) in [(4, 0), (1, 0xffff_ffff)] {
        let cause = Why::MultisampledUnorderedAccess { samples, quality };
        boundary(texture, texture.samples(samples).quality(quality), cause);
    }
}

/// Specification 5.9.7.1.1: mip 0 counts, and so does a mip that this profile would not pack.
#[test]
fn every_mip_of_an_array_or_cube_is_a_multiple_of_the_tile_shape() -> Result<()> {
    let cases = [
        (rgba(512, 512).mip_levels(3).array_size(2), rgba(512, 512).mip_levels(4).array_size(2), (3, 64, 64)),
        (rgba(384, 256).array_size(2), rgba(384, 256).mip_levels(2).array_size(2), (1, 192, 128)),
        (rgba(128, 129), rgba(128, 129).array_size(2), (0, 128, 129)),
        (rgba(256, 256).mip_levels(2).cube(), rgba(256, 256).full_mip_chain().cube(), (2, 64, 64)),
    ];
    for rig in Rig::of_each_profile() {
        for (legal, illegal, expected) in cases {
            rig.create_texture("legal", legal)?;
            let cause = rejection(rig.create_texture("illegal", illegal));
            let Why::ArrayMipNotTileMultiple { mip, width, height, shape } = cause else { panic!("{cause}") };
            assert_eq!(((mip, width, height), shape.width, shape.height), (expected, 128, 128));
        }
    }
    Ok(())
}
