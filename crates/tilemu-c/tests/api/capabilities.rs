//! Questions about formats, and the header's constants. `.ci/c` compares their values with Direct3D's.

use tilemu::{BindFlags, Format, MiscFlags};

use crate::rig::*;

fn support(rig: &Rig, format: u32) -> TilemuFormatSupport {
    let mut support = TilemuFormatSupport { size: 48, cube: 7, ..Default::default() };
    ok!(tilemu_check_format_support_at(rig.device, format, &mut support));
    support
}

#[test]
fn formats_say_what_a_tiled_texture_can_do() {
    let rig = Rig::new();
    let shape =
        |width, height| TilemuTileShape { WidthInTexels: width, HeightInTexels: height, DepthInTexels: 1 };
    let none = TilemuFormatSupport { size: 48, ..Default::default() };
    let bc1 = TilemuFormatSupport {
        tiled: 1,
        tile_shape: shape(512, 256),
        bind_flags: 0x8,
        cube: 1,
        filter: 1,
        ..none
    };
    let rgba8 = TilemuFormatSupport {
        tile_shape: shape(128, 128),
        multisampled_tile_shape: shape(64, 64),
        bind_flags: 0x8 | 0x20 | 0x80,
        generate_mips: 1,
        ..bc1
    };
    assert_eq!(support(&rig, TILEMU_FORMAT_BC1_UNORM), bc1);
    assert_eq!(support(&rig, TILEMU_FORMAT_R8G8B8A8_UNORM), rgba8);
    assert_eq!(support(&rig, TILEMU_FORMAT_R32G32B32_FLOAT), none);
    fails!(E_INVALIDARG, "999", tilemu_check_format_support_at(rig.device, 999, &mut { none }));

    let levels = [1, 2, 4, 8]
        .map(|samples| out!(tilemu_check_multisample_quality_levels_at(rig.device, RGBA8, samples)));
    assert_eq!(levels, [1, 0, 1, 0]);
}

#[test]
#[cfg_attr(miri, ignore = "it runs no unsafe code, and is slow")]
fn the_header_names_every_format_and_flag() {
    let formats = Format::all().map(|format| format!("FORMAT_{format} {}", format as u32));
    let bind = BindFlags::all().iter_names().map(|(name, flag)| format!("BIND_{name} {}", flag.bits()));
    let misc = MiscFlags::all().iter_names().map(|(name, flag)| format!("MISC_{name} {}", flag.bits()));
    for constant in formats.chain(bind).chain(misc) {
        let line = format!("#define TILEMU_{constant}");
        assert!(include_str!("../../include/tilemu.h").lines().any(|found| found == line), "{line}");
    }
}
