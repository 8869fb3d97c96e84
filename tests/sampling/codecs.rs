//! Texels to and from a shader's register. The values follow from the specification's section 3.2.

use tilemu::{DepthCodec, Format, Format::*, TexelCodec, TexelKind};

fn written(format: Format, write: impl FnOnce(TexelCodec, &mut [u8])) -> u128 {
    let mut texel = [0; 16];
    write(TexelCodec::new(format).unwrap(), &mut texel);
    u128::from_le_bytes(texel)
}

#[test]
fn floats_are_clamped_and_rounded_as_their_format_says() {
    let (nan, infinity) = (f32::NAN, f32::INFINITY);
    for (format, color, expected) in [
        (R8G8B8A8_UNORM, [0.5, nan, 2.0, -1.0], 0x00ff_0080),
        (B8G8R8A8_UNORM_SRGB, [0.5, 0.001, 1.0, 0.5], 0x80bc_03ff),
        (R8G8B8A8_SNORM, [-2.0, 1.0, -0.5, nan], 0x00c0_7f81),
        (R10G10B10A2_UNORM, [1.0, 0.0, 0.5, 0.34], 0x6000_03ff),
        (B5G6R5_UNORM, [1.0, 0.0, 0.5, 1.0], 0xf810),
        (A8_UNORM, [1.0, 1.0, 1.0, 0.2], 51),
        (R24_UNORM_X8_TYPELESS, [1.0, 0.0, 0.0, 0.0], 0xff_ffff),
        // Toward zero: a hair under 1 is the half before 1, and too much is the greatest finite half.
        (R16G16B16A16_FLOAT, [0.99999, 1e9, -infinity, 6e-8], 0x0001_fc00_7bff_3bff),
        (R16G16_FLOAT, [-1e9, nan, 0.0, 0.0], 0x7e00_fbff),
        (R11G11B10_FLOAT, [1.999, -1.0, 1e9, 0.0], 0x3df << 22 | 0x3ff),
        (R11G11B10_FLOAT, [infinity, -infinity, nan, 0.0], 0x3ff << 22 | 0x7c0),
        (R9G9B9E5_SHAREDEXP, [1.0, 0.5, -1.0, 0.0], 16 << 27 | 128 << 9 | 256),
        (R9G9B9E5_SHAREDEXP, [infinity, nan, 128.0, 0.0], 31 << 27 | 1 << 18 | 511),
        (R9G9B9E5_SHAREDEXP, [0.9999, 0.0, 0.0, 0.0], 16 << 27 | 256),
        (R32G32B32_FLOAT, [1.0, -0.0, 2.0, 5.0], 0x4000_0000_8000_0000_3f80_0000),
        // Specification 5.2.3.3.
        (R8G8B8A8_UINT, [235.9, -3.0, 1e9, nan], 0x00ff_00eb),
        (R16G16_SINT, [-1.9, -1e9, 0.0, 0.0], 0x8000_ffff),
    ] {
        assert_eq!(
            written(format, |codec, texel| codec.encode_floats(color, texel)),
            expected,
            "{format} {color:?}"
        );
    }
}

/// Specification 3.2.3.13 and 5.2.3.2.
#[test]
fn a_store_saturates_integers_and_a_clear_keeps_their_low_bits() {
    let value = [0x123, -200i32 as u32, 3, 4];
    for (format, stored, cleared) in [
        (R8G8B8A8_UINT, 0x0403_ffff, 0x0403_3823),
        (R8G8B8A8_SINT, 0x0403_807f, 0x0403_3823),
        (R32G32_SINT, 0xffff_ff38_0000_0123, 0xffff_ff38_0000_0123),
    ] {
        assert_eq!(written(format, |codec, texel| codec.encode(value, texel)), stored, "{format}");
        assert_eq!(written(format, |codec, texel| codec.encode_low_bits(value, texel)), cleared, "{format}");
    }
    assert_eq!(
        written(R11G11B10_FLOAT, |codec, texel| codec.encode_low_bits([1, 2, 3, 4], texel)),
        0x00c0_1001
    );
}

#[test]
fn a_missing_component_is_zero_and_a_missing_alpha_one() {
    let decode = |format, texel: &[u8]| TexelCodec::new(format).unwrap().decode(texel);
    assert_eq!(decode(R8G8_SNORM, &[0x80, 0x7f]), [-1.0, 1.0, 0.0, 1.0].map(f32::to_bits));
    assert_eq!(decode(R16_SINT, &[0xfe, 0xff]), [-2i32 as u32, 0, 0, 1]);
    assert_eq!(decode(X24_TYPELESS_G8_UINT, &[1, 2, 3, 4]), [0, 4, 0, 1]);
    assert_eq!(
        TexelCodec::new(R32G32B32_UINT).map(|codec| (codec.bytes(), codec.kind())),
        Some((12, TexelKind::Uint))
    );
    assert!(
        [R32_TYPELESS, BC1_UNORM, D32_FLOAT, NV12]
            .into_iter()
            .all(|format| TexelCodec::new(format).is_none())
    );
}

/// Specification 3.2.3.8.
#[test]
fn srgb_takes_the_nearest_code_of_the_curve() {
    let codec = TexelCodec::new(R8G8B8A8_UNORM_SRGB).unwrap();
    for linear in (0..=20_000).map(|step| step as f32 / 20_000.0) {
        let wide = f64::from(linear);
        let exact =
            255.0 * if wide <= 0.003_130_8 { 12.92 * wide } else { 1.055 * wide.powf(1.0 / 2.4) - 0.055 };
        let mut texel = [0; 4];
        codec.encode_floats([linear; 4], &mut texel);
        assert!((f64::from(texel[0]) - exact).abs() <= 0.5001, "{linear}");
    }
}

#[test]
fn depth_is_quantised_to_its_format() {
    for (format, bytes, stored) in [
        (D16_UNORM, &[0x33, 0x33][..], 0.2),
        (D24_UNORM_S8_UINT, &[0x33, 0x33, 0x33, 9], 0.2),
        (D32_FLOAT_S8X24_UINT, &[0xce, 0xcc, 0x4c, 0x3e, 9, 0, 0, 0], 0.2f32.next_up()),
    ] {
        let (codec, mut texel) = (DepthCodec::new(format).unwrap(), [0; 8]);
        codec.set_stencil(9, &mut texel);
        codec.set_depth(0.2f32.next_up(), &mut texel);
        assert_eq!(&texel[..codec.bytes()], bytes);
        assert_eq!([codec.depth(&texel), codec.quantize(0.2f32.next_up())], [stored; 2]);
        assert_eq!(codec.stencil(&texel), if format == D16_UNORM { 0 } else { 9 });
    }
}
