//! Resolves, and clears of depth and stencil.

use super::zeroed;
use crate::support::{Format::*, *};

/// Specification 5.6.6: sRGB is averaged as light, and half of white is the code 188.
#[test]
fn a_resolve_is_the_mean_of_the_samples_in_its_format() -> Result<()> {
    let desc = TextureDesc::new(R8G8B8A8_TYPELESS, 200, 150).bind(RTV);
    for (samples, format, grey) in [(2, RGBA, 128), (8, RGBA, 128), (4, R8G8B8A8_UNORM_SRGB, 188)] {
        let rig = Rig::new();
        let (from, to) = (zeroed(&rig, desc.samples(samples)), rig.mapped("tiled", desc, 0));
        rig.clear(&from, 0, &BLUE)?;
        rig.render(&from, texel(0, 130, 140), Data::repeat(&[255, 0, 255, 255, 0, 0, 255, 0]))?;
        rig.resolve_subresource(&to, 0, &from, 0, format)?;
        let mut expected = BLUE.repeat(200 * 150);
        expected[4 * (140 * 200 + 130)..][..4].copy_from_slice(&[grey, 0, 255, 128]);
        assert!(rig.silent(rig.read(&to, 0)) == expected, "{samples} {format}");
    }
    Ok(())
}

#[test]
fn a_resolve_of_tiles_obeys_the_rules_of_a_copy() -> Result<()> {
    let rig = Rig::new();
    let (from, to) = (rig.unmapped("scene", target(1).samples(4)), zeroed(&rig, target(1)));
    rig.breaks(Rule::NullAccess, rig.resolve_subresource(&to, 0, &from, 0, RGBA));
    rig.map(&from, WHOLE, &rig.pool, 0)?;
    rig.clear(&from, Area::texels(0, 0..70, 0..128), &RED)?;
    rig.silent(rig.resolve_subresource(&to, 0, &from, 0, RGBA));
    assert_eq!(rig.silent(rig.read(&to, texel(0, 69, 127))), RED);
    rig.breaks(Rule::UndefinedContents, rig.read(&to, texel(0, 70, 127)));
    rig.breaks(Rule::RegionOutOfBounds, rig.resolve_subresource(&to, 1, &from, 0, RGBA));
    Ok(())
}

/// Reference, ResolveSubresource.
#[test]
fn a_resolve_needs_matching_textures_and_a_format_with_a_mean() {
    let rig = Rig::new();
    let why = |to: TextureDesc, from: TextureDesc, format| {
        rejection(rig.resolve_subresource(&zeroed(&rig, to), 0, &zeroed(&rig, from), 0, format))
    };
    let (plain, integers) = (rgba(8, 8), TextureDesc::new(R8G8B8A8_UINT, 8, 8));
    assert_eq!(why(plain, plain, RGBA), Why::ResolveSamples { source_samples: 1, destination_samples: 1 });
    assert_eq!(
        why(rgba(8, 4), plain.samples(4), RGBA),
        Why::ResolveSizes { source_size: [8, 8], destination_size: [8, 4] }
    );
    assert_eq!(
        why(integers, integers.samples(4), R8G8B8A8_UINT),
        Why::ResolveFormat { format: R8G8B8A8_UINT }
    );
    assert!(matches!(why(plain, plain.samples(4), R8G8B8A8_UNORM_SRGB), Why::ViewFormat { .. }));
}

#[test]
fn depth_and_stencil_are_cleared_apart() -> Result<()> {
    for (format, half_and_7, one_and_7, one_and_9) in [
        (R24G8_TYPELESS, &[0, 0, 0x80, 7][..], &[255, 255, 255, 7][..], &[255, 255, 255, 9][..]),
        (
            D32_FLOAT_S8X24_UINT,
            &[0, 0, 0, 0x3f, 7, 0, 0, 0],
            &[0, 0, 0x80, 0x3f, 7, 0, 0, 0],
            &[0, 0, 0x80, 0x3f, 9, 0, 0, 0],
        ),
    ] {
        let rig = Rig::new();
        let depth = rig.create_untiled_texture("depth", TextureDesc::new(format, 300, 2).bind(DSV))?;
        rig.clear_depth_stencil(&depth, 0, Some(0.5), Some(1))?;
        rig.clear_depth_stencil(&depth, 0, None, Some(7))?;
        rig.clear_depth_stencil(&depth, Area::texels(0, 1..300, 0..2), Some(3.0), None)?;
        rig.clear_depth_stencil(&depth, Area::texels(0, 2..300, 0..2), None, Some(9))?;
        let row = [half_and_7, one_and_7, &one_and_9.repeat(298)].concat();
        assert!(rig.silent(rig.read(&depth, 0)) == row.repeat(2), "{format}");
    }
    Ok(())
}

#[test]
fn a_clear_of_depth_readies_a_tiled_target() -> Result<()> {
    let rig = Rig::new();
    let depth = rig.mapped("shadows", TextureDesc::new(R16_TYPELESS, 256, 128).bind(DSV), 0);
    rig.clear_depth_stencil(&depth, 0, None, Some(1))?;
    rig.breaks(Rule::StaleRenderTarget, rig.render(&depth, texel(0, 1, 0), ANY));
    rig.clear_depth_stencil(&depth, 0, Some(0.25), None)?;
    rig.silent(rig.render(&depth, texel(0, 1, 0), ANY));
    assert_eq!(rig.read(&depth, texel(0, 0, 0))?, 16384u16.to_le_bytes());
    Ok(())
}
