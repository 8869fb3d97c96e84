//! Which untiled resources can be created, what they start with, and the queries about them.

use super::{staging, zeroed};
use crate::support::{Format::*, *};

const NO_BINDS: BindFlags = BindFlags::empty();

/// Reference, "Format support for Direct3D feature level 11.0 hardware".
#[test]
fn the_format_queries_give_what_level_11_requires() {
    let capabilities = Capabilities::default();
    for row in rows(include_str!("../../data/formats.csv")) {
        let format: Format = row["name"].parse().unwrap();
        let uses = capabilities.format_uses(format);
        if row["kind"] == "video" || matches!(format, UNKNOWN | R1_UNORM) {
            assert!(uses.is_empty(), "{format}");
            continue;
        }
        let typed_loads = capabilities.format_uses2(format).contains(FormatUses2::UAV_TYPED_LOAD);
        for (column, is_offered) in [
            ("render_target", uses.contains(FormatUses::RENDER_TARGET)),
            ("depth_target", uses.contains(FormatUses::DEPTH_STENCIL)),
            ("typed_uav", uses.contains(FormatUses::TYPED_UNORDERED_ACCESS_VIEW)),
            ("msaa_4x", uses.contains(FormatUses::MULTISAMPLE_RENDERTARGET)),
            ("mip_autogen", uses.contains(FormatUses::MIP_AUTOGEN)),
            ("shader_sample", uses.contains(FormatUses::SHADER_SAMPLE)),
            ("texture2d", uses.contains(FormatUses::TEXTURE2D)),
            ("texture_cube", uses.contains(FormatUses::TEXTURECUBE)),
            ("typed_buffer", uses.contains(FormatUses::BUFFER)),
            ("typed_uav_load", typed_loads),
        ] {
            assert!(
                row[column] == "optional" || is_offered == (row[column] == "required"),
                "{format} {column}"
            );
        }
    }
}

#[test]
fn creation_agrees_with_the_queries() {
    let (rig, capabilities) = (Rig::new(), Capabilities::default());
    let is_created = |desc: TextureDesc| rig.create_untiled_texture("probe", desc).is_ok();
    for format in Format::all() {
        let (uses, desc) = (capabilities.format_uses(format), TextureDesc::new(format, 8, 8).bind(NO_BINDS));
        let line = TextureDesc::new(format, 8, 1).bind(NO_BINDS).dimension(Dimension::Texture1D);
        for (desc, needs) in [
            (desc, FormatUses::TEXTURE2D),
            (line, FormatUses::TEXTURE1D),
            (desc.dimension(Dimension::Texture3D), FormatUses::TEXTURE3D),
            (desc.cube(), FormatUses::TEXTURECUBE),
            (desc.mip_levels(2), FormatUses::MIP),
        ] {
            assert_eq!(is_created(desc), uses.contains(needs), "{format} {needs:?}");
        }
        for samples in [0, 1, 2, 3, 4, 8, 16] {
            assert_eq!(
                is_created(desc.samples(samples)),
                capabilities.untiled_quality_levels(format, samples) == 1
            );
        }
    }
    let counts =
        |format| [1, 2, 3, 4, 8, 16].map(|samples| capabilities.untiled_quality_levels(format, samples));
    assert_eq!([D24_UNORM_S8_UINT, BC1_UNORM].map(counts), [[1, 1, 0, 1, 1, 0], [1, 0, 0, 0, 0, 0]]);
}

/// Reference, D3D11_USAGE, D3D11_BIND_FLAG and the three texture descriptions.
#[test]
fn a_description_that_direct3d_rejects_is_rejected() {
    let rig = Rig::new();
    let why = |desc: ResourceDesc| rejection(rig.create_untiled_with("bad", desc, Initial::Zeros));
    let constants = |bytes| BufferDesc::bytes(bytes).bind(BindFlags::CONSTANT_BUFFER);
    assert_eq!(why(constants(24).into()), Why::ConstantBufferSize { bytes: 24 });
    assert_eq!(why(constants(16).usage(Usage::Immutable).into()), Why::NoInitialData);
    assert!(matches!(why(constants(16).cpu_access(CpuAccess::WRITE).into()), Why::UsageAccess { .. }));
    assert!(matches!(
        why(constants(16).bind(BindFlags::CONSTANT_BUFFER | SRV).into()),
        Why::ExclusiveBindFlags { .. }
    ));
    assert!(matches!(why(target(1).usage(Usage::Immutable).into()), Why::UsageBindFlags { .. }));
    assert_eq!(why(rgba(8, 2).dimension(Dimension::Texture1D).into()), Why::Texture1DHeight { height: 2 });
    assert!(matches!(why(TextureDesc::volume(RGBA, 4096, 1, 1).into()), Why::TextureSize { max: 2048, .. }));
    assert!(matches!(
        why(TextureDesc::volume(R32_TYPELESS, 4, 4, 4).bind(DSV).into()),
        Why::BindFlags { .. }
    ));
    assert!(matches!(why(staging(rgba(8, 8)).samples(4).into()), Why::MultisampledKind { .. }));
    assert_eq!(why(TextureDesc::new(R8G8_B8G8_UNORM, 3, 1).into()), Why::OddPairedEdge { edge: 3 });
}

#[test]
fn initial_data_is_checked_before_anything_is_created() {
    let rig = Rig::new();
    let create = |desc: TextureDesc, data: &[Data<'_>]| {
        rejection(rig.create_untiled_with("bad", desc, Initial::Data(data)))
    };
    let desc = rgba(2, 2).mip_levels(2);
    assert_eq!(create(desc, &[ANY]), Why::ListLength { list: "initial data", length: 1, expected: 2 });
    assert_eq!(create(desc, &[ANY, Data::bytes(&[0; 3])]), Why::DataTooShort { bytes: 3, needed: 4 });
    assert_eq!(create(rgba(2, 2).samples(4), &[ANY]), Why::MultisampledInitialData);
    assert_eq!(rig.live_objects().len(), 1, "the pool");
}

#[test]
fn an_immutable_resource_keeps_its_initial_data() -> Result<()> {
    let (rig, desc) = (Rig::new(), TextureDesc::new(R8_UINT, 2, 2));
    let data = [Data::pitched(&[1, 2, 0, 3, 4], 3)];
    let (fixed, other) = (
        rig.create_untiled_with("fixed", desc.usage(Usage::Immutable), Initial::Data(&data))?,
        zeroed(&rig, desc),
    );
    assert_eq!(rejection(rig.update_subresource(&fixed, 0, ANY)), Why::WriteOfImmutable);
    assert_eq!(rejection(rig.copy_resource(&fixed, &other)), Why::WriteOfImmutable);
    assert_eq!(rig.silent(rig.read(&fixed, 0)), [1, 2, 3, 4]);
    assert_eq!(rig.silent(rig.read(&other, 0)), [0; 4]);
    Ok(())
}

/// Specification 5.3: each side of a volume halves, down to 1.
#[test]
fn a_volume_has_fewer_depth_slices_in_each_mip() {
    let rig = Rig::new();
    let volume = zeroed(&rig, TextureDesc::volume(RGBA, 4, 2, 11).full_mip_chain());
    let sizes: Vec<_> = (0..).map_while(|mip| volume.tiling().mip_size(mip)).collect();
    assert_eq!(sizes, [[4, 2, 11], [2, 1, 5], [1, 1, 2], [1, 1, 1]]);
    assert_eq!([4, 5].map(|z| volume.tiling().subresource(1, z)), [Some(17), None]);
    assert_eq!(rig.silent(rig.read(&volume, 17)), [0; 8]);
    rig.breaks(Rule::RegionOutOfBounds, rig.read(&volume, 21));
}

#[test]
fn zeros_and_small_buffers_take_little_memory() -> Result<()> {
    let rig = Rig::with(Device::builder().memory_budget(4 << 20));
    let _sixty_four_megabytes = zeroed(&rig, rgba(4096, 4096));
    let constants: Vec<_> = (0..200).map(|_| zeroed(&rig, BufferDesc::bytes(256))).collect();
    for (seed, buffer) in (0..).zip(&constants) {
        rig.update_subresource(buffer, 0, &noise(seed, 256))?;
    }
    assert!(rig.read(&constants[7], 0)? == noise(7, 256));
    Ok(())
}

/// Reference, the descriptions of the four kinds of view.
#[test]
fn a_view_needs_a_typed_format_of_the_resource_that_suits_its_use() {
    let texture = |format, bind| ResourceDesc::from(TextureDesc::new(format, 8, 8).bind(bind));
    let buffer = BufferDesc::bytes(64).bind(SRV | UAV);
    for (desc, format, bind, is_legal) in [
        (texture(R24G8_TYPELESS, SRV | DSV), D24_UNORM_S8_UINT, DSV, true),
        (texture(R24G8_TYPELESS, SRV | DSV), R24_UNORM_X8_TYPELESS, SRV, true),
        (texture(R24G8_TYPELESS, SRV | DSV), D24_UNORM_S8_UINT, SRV, false),
        (texture(R24G8_TYPELESS, SRV), D24_UNORM_S8_UINT, DSV, false),
        (texture(R8G8B8A8_TYPELESS, RTV), R8G8B8A8_TYPELESS, RTV, false),
        (texture(R8G8B8A8_TYPELESS, RTV), R8G8B8A8_UNORM_SRGB, RTV, true),
        (texture(R8G8B8A8_UNORM, RTV), R8G8B8A8_UNORM_SRGB, RTV, false),
        (texture(R8G8B8A8_TYPELESS, UAV), R32_UINT, UAV, true),
        (texture(R8G8B8A8_TYPELESS, SRV), R32_UINT, SRV, false),
        (buffer.into(), R32G32B32_FLOAT, SRV, true),
        (buffer.into(), R32G32B32_FLOAT, UAV, false),
        (buffer.into(), R32_TYPELESS, UAV, false),
        (buffer.misc(MiscFlags::BUFFER_ALLOW_RAW_VIEWS).into(), R32_TYPELESS, UAV, true),
        (buffer.structured(16).into(), UNKNOWN, SRV, true),
        (buffer.structured(16).into(), R32_UINT, SRV, false),
    ] {
        assert_eq!(
            Capabilities::default().check_view_format(&desc, format, bind).is_ok(),
            is_legal,
            "{desc:?} {format}"
        );
    }
}
