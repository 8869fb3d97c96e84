use insta::assert_snapshot;

use crate::{Run, command, run, tilemu};

#[test]
fn profiles_side_by_side() {
    assert_snapshot!(tilemu("tiling --format BC7_UNORM --size 4096x2560"));
}

#[test]
fn buffer() {
    assert_snapshot!(tilemu("tiling --buffer 1000000 --profile compact"));
}

#[test]
fn rejections_offer_what_would_be_taken() {
    let runs = [
        "--format BC7_UNORM --size 4096 --cube",
        "--format BC7_UNORM --size 1000 --cube",
        "--format BC7_UNORM --size 1000 --cube --tier 2",
        "--format R8G8B8A8_UNORM --size 1920x1080 --array-size 4 --mips 1",
        "--format R8G8B8A8_UNORM --size 384x384 --array-size 2 --mips 2",
        "--format dxgi_format_bc1_unorm --size 1001x20000",
        "--format 28 --size 512 --samples 8",
        "--format R8_UNORM --size 64 --mips 4294967295",
        "--format D24_UNORM_S8_UINT --size 512 --bind depth_stencil",
        "--buffer 18446744073709551615",
    ];
    let text = runs.map(|arguments| format!("$ {arguments}\n{}", tilemu(&format!("tiling {arguments}"))));
    assert_snapshot!(text.join("\n\n"));
}

#[test]
fn bad_options_exit_2() {
    for (arguments, message) in [
        ("--format BC7_UNROM --size 64", "the nearest is `BC7_UNORM`"),
        ("--format BC7_UNORM --size 64by64", "written like 4096x2048"),
        ("--format BC7_UNORM", "--size"),
        ("--format 191 --size 64", "the DXGI format A4B4G4R4_UNORM (191) is newer"),
        ("--format a4b4g4r4_unorm --size 64", "the DXGI format A4B4G4R4_UNORM (191) is newer"),
        ("missing.dds", "missing.dds: "),
    ] {
        let run = tilemu(&format!("tiling {arguments}"));
        assert!(run.status == 2 && run.err.contains(message), "{run}");
    }
}

/// The header of a 1024x1024 texture with 2 mips. `pixel_format` runs from its flags to its masks.
fn dds(pixel_format: [u32; 7], caps2: u32, extension: &[u32]) -> Vec<u8> {
    let mut words = [0; 32];
    words[..8].copy_from_slice(&[u32::from_le_bytes(*b"DDS "), 124, 0x2_1007, 1024, 1024, 0, 0, 2]);
    words[19] = 32;
    words[20..27].copy_from_slice(&pixel_format);
    words[28] = caps2;
    words.iter().chain(extension).flat_map(|word| word.to_le_bytes()).collect()
}

fn four_cc(code: &[u8; 4]) -> [u32; 7] {
    [4, u32::from_le_bytes(*code), 0, 0, 0, 0, 0]
}

fn tiling_of(file: &[u8], options: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("t.dds"), file).unwrap();
    run(command(&format!("tiling t.dds {options}")).current_dir(&folder), "")
}

#[test]
fn a_dds_header_gives_what_the_options_give() {
    for (file, options) in [
        (dds(four_cc(b"DXT1"), 0, &[]), "BC1_UNORM"),
        (dds(four_cc(b"DXT5"), 0xfe00, &[]), "BC3_UNORM --cube"),
        (dds(four_cc(b"DXT2"), 0, &[]), "BC2_UNORM"),
        (dds(four_cc(b"RXGB"), 0, &[]), "BC3_UNORM"),
        (dds([0x40, 0, 32, 0xff, 0xff00, 0xff_0000, 0], 0, &[]), "R8G8B8A8_UNORM"),
        (dds(four_cc(b"BC5S"), 0, &[]), "BC5_SNORM"),
        (dds(four_cc(&[113, 0, 0, 0]), 0, &[]), "R16G16B16A16_FLOAT"),
        (dds([0x41, 0, 32, 0xff_0000, 0xff00, 0xff, 0xff00_0000], 0, &[]), "B8G8R8A8_UNORM"),
        (dds([0x2_0000, 0, 8, 0xff, 0, 0, 0], 0, &[]), "R8_UNORM"),
        (dds(four_cc(b"DX10"), 0, &[98, 3, 0, 5, 0]), "BC7_UNORM --array-size 5"),
        (dds(four_cc(b"DX10"), 0xfe00, &[95, 3, 4, 2, 0]), "BC6H_UF16 --cube --array-size 12"),
    ] {
        let expected = tilemu(&format!("tiling --size 1024 --mips 2 --format {options}"));
        assert_eq!((tiling_of(&file, "").out, expected.status), (expected.out, 0));
    }
}

#[test]
fn options_override_a_dds_header() {
    let run = tiling_of(&dds(four_cc(b"DXT1"), 0, &[]), "--mips 0 --size 512x256");
    assert!(run.out.starts_with("BC1_UNORM 512x256, 10 mips\n"), "{run}");
}

#[test]
fn dds_files_that_cannot_be_tiled_or_read() {
    let files = [
        dds(four_cc(b"DXT1"), 0x20_0000, &[]),
        dds(four_cc(b"DX10"), 0, &[98, 3, 4, u32::MAX, 0]),
        dds(four_cc(b"DXT1"), 0x0e00, &[]),
        dds(four_cc(b"\x1b[2J"), 0, &[]),
        dds([0x40, 0, 24, 0xff_0000, 0xff00, 0xff, 0], 0, &[]),
        dds(four_cc(b"DX10"), 0, &[999, 3, 0, 1, 0]),
        dds(four_cc(b"DX10"), 0, &[98]),
        b"\x89PNG\r\n".to_vec(),
    ];
    assert_snapshot!(files.map(|file| tiling_of(&file, "").to_string()).join("\n\n"));
}

#[test]
fn either_mark_makes_a_dds_file_a_volume() {
    let mut by_depth_flag = dds(four_cc(b"DXT1"), 0, &[]);
    by_depth_flag[10] |= 0x80;
    by_depth_flag[24] = 16;
    for file in [by_depth_flag, dds(four_cc(b"DXT1"), 0x20_0000, &[])] {
        let run = tiling_of(&file, "");
        assert!(run.status == 1 && run.out.contains("not a Texture3D"), "{run}");
    }
}

#[test]
fn a_later_dxgi_format_is_named() {
    for (number, name) in [(189, "SAMPLER_FEEDBACK_MIN_MIP_OPAQUE"), (191, "A4B4G4R4_UNORM")] {
        let run = tiling_of(&dds(four_cc(b"DX10"), 0, &[number, 3, 0, 1, 0]), "");
        assert!(run.status == 2 && run.err.contains(&format!("the DXGI format {name}")), "{run}");
    }
}
