//! The queries agree with creation.

use crate::support::*;

fn feature<D>(gpu: &Gpu, feature: D3D11_FEATURE, mut data: D) -> windows_core::Result<D> {
    unsafe { gpu.device.CheckFeatureSupport(feature, (&raw mut data).cast(), size_of::<D>() as u32) }
        .map(|()| data)
}

fn formats() -> impl Iterator<Item = DXGI_FORMAT> {
    (0..=DXGI_FORMAT_V408.0).map(DXGI_FORMAT)
}

fn can_create(gpu: &Gpu, desc: D3D11_TEXTURE2D_DESC) -> bool {
    unsafe { gpu.device.CreateTexture2D(&desc, None, None) }.is_ok()
}

#[test]
fn only_level_11_has_tiled_resources() {
    for (level, tier) in [(D3D_FEATURE_LEVEL_11_0, 1), (D3D_FEATURE_LEVEL_10_1, 0)] {
        let gpu = Gpu::with(&[level], Default::default()).unwrap();
        let options =
            feature(&gpu, D3D11_FEATURE_D3D11_OPTIONS1, D3D11_FEATURE_DATA_D3D11_OPTIONS1::default())
                .unwrap();
        assert_eq!((options.TiledResourcesTier.0, options.MinMaxFiltering.0), (tier, 0));
        assert_eq!(gpu.buffer(buffer_desc(TILE, 0, TILE_POOL), &[]).is_ok(), tier == 1);
    }
}

#[test]
fn a_wrong_size_is_a_fault_and_an_unknown_feature_is_not() {
    let gpu = Gpu::new();
    assert_eq!(code(feature(&gpu, D3D11_FEATURE(99), 0_u32)), E_INVALIDARG);
    assert_eq!(code(unsafe { gpu.device.CheckFormatSupport(DXGI_FORMAT(999)) }), E_FAIL);
    gpu.assert_clean();
    assert_eq!(code(feature(&gpu, D3D11_FEATURE_THREADING, 0_u32)), E_INVALIDARG);
    gpu.assert_reported("FeatureSupportDataSize is 4, and must be 8");
}

#[test]
fn format_support_says_what_can_be_created() {
    let (gpu, mut tileable) = (Gpu::new(), 0);
    for format in formats() {
        let support = unsafe { gpu.device.CheckFormatSupport(format) }.unwrap_or(0);
        let has = |flag: D3D11_FORMAT_SUPPORT| support & flag.0 as u32 != 0;
        assert_eq!(
            can_create(&gpu, texture_desc(format, 8, 8, 0, 0)),
            has(D3D11_FORMAT_SUPPORT_TEXTURE2D),
            "{format:?}"
        );
        for (flag, bind) in [
            (D3D11_FORMAT_SUPPORT_RENDER_TARGET, RENDER_TARGET),
            (D3D11_FORMAT_SUPPORT_DEPTH_STENCIL, DEPTH_STENCIL),
            (D3D11_FORMAT_SUPPORT_SHADER_SAMPLE, SHADER_RESOURCE),
            (D3D11_FORMAT_SUPPORT_TYPED_UNORDERED_ACCESS_VIEW, UNORDERED_ACCESS),
        ] {
            assert!(
                !has(flag) || can_create(&gpu, texture_desc(format, 8, 8, bind, 0)),
                "{format:?} {flag:?}"
            );
        }
        let asked = D3D11_FEATURE_DATA_FORMAT_SUPPORT2 { InFormat: format, OutFormatSupport2: 0 };
        let support2 = feature(&gpu, D3D11_FEATURE_FORMAT_SUPPORT2, asked).unwrap_or(asked).OutFormatSupport2;
        let can_tile = support2 & D3D11_FORMAT_SUPPORT2_TILED.0 as u32 != 0;
        assert_eq!(can_create(&gpu, texture_desc(format, 8, 8, 0, TILED)), can_tile, "{format:?}");
        tileable += u32::from(can_tile);
    }
    assert_eq!(tileable, 85);
}

#[test]
fn quality_levels_say_what_can_be_multisampled() {
    let gpu = Gpu::new();
    for (format, bind, untiled, tiled) in [
        (DXGI_FORMAT_R8G8B8A8_UNORM, RENDER_TARGET, &[1, 2, 4, 8][..], &[1, 4][..]),
        (DXGI_FORMAT_R32G32B32A32_FLOAT, RENDER_TARGET, &[1, 2, 4, 8], &[1]),
        (DXGI_FORMAT_D24_UNORM_S8_UINT, DEPTH_STENCIL, &[1, 2, 4, 8], &[]),
        (DXGI_FORMAT_BC1_UNORM, SHADER_RESOURCE, &[1], &[1]),
    ] {
        for (misc, flags, expected) in [(0, 0, untiled), (TILED, 1, tiled)] {
            for samples in [1, 2, 3, 4, 8, 16] {
                let levels =
                    unsafe { gpu.device.CheckMultisampleQualityLevels1(format, samples, flags) }.unwrap();
                let mut desc = texture_desc(format, 8, 8, bind, misc);
                desc.SampleDesc.Count = samples;
                assert_eq!(
                    [levels == 1, can_create(&gpu, desc)],
                    [expected.contains(&samples); 2],
                    "{desc:?}"
                );
            }
        }
    }
    assert_eq!(code(unsafe { gpu.device.CheckMultisampleQualityLevels(DXGI_FORMAT_R8_UNORM, 33) }), E_FAIL);
}
