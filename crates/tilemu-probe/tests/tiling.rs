//! The CSV, the generated cases and the comparison with profiles. None of it needs Vulkan.

use std::collections::HashSet;

use tilemu::{Format, TextureDesc};
use tilemu_probe::tiling::{
    Answer, Case, CaseError, Row, TableError, compare, generated_cases, read_cases, read_rows, write_rows,
};

const NVIDIA: &str = include_str!("../../../tests/data/hardware/tiling-nvidia.csv");
const LAVAPIPE: &str = include_str!("../../../tests/data/hardware/tiling-lavapipe.csv");
const HEADER: &str = "format,width,height,mip_levels,array_size,samples";

fn rows(csv: &str) -> Vec<Row> {
    read_rows(csv.as_bytes()).unwrap()
}

fn cases(lines: &str) -> Result<Vec<Case>, TableError> {
    read_cases(format!("{HEADER}\n{lines}\n").as_bytes())
}

fn matching_profiles(rows: &[Row]) -> Vec<String> {
    compare(rows).iter().filter(|c| c.differing.is_empty()).map(|c| c.profile.to_string()).collect()
}

#[test]
fn captures_are_written_back_byte_for_byte() {
    for capture in [NVIDIA, LAVAPIPE] {
        let mut written = Vec::new();
        write_rows(&mut written, &rows(capture)).unwrap();
        assert!(written == capture.as_bytes());
    }
}

#[test]
fn each_capture_matches_its_own_profile_alone() {
    assert_eq!(matching_profiles(&rows(NVIDIA)), ["nvidia"]);
    assert_eq!(matching_profiles(&rows(LAVAPIPE)), ["lavapipe"]);
}

#[test]
fn a_change_to_any_answer_is_one_differing_row() {
    let changes: [fn(&mut Answer); 4] =
        [|a| a.tile_width *= 2, |a| a.tile_height *= 2, |a| a.standard_mips += 1, |a| a.packed_tiles += 1];
    for change in changes {
        let mut rows = rows(NVIDIA);
        change(&mut rows[2].answer);
        assert_eq!(compare(&rows)[3].to_string(), "nvidia: 1 row differs: R8_UNORM,4,4,3,1,1");
    }
}

#[test]
fn the_verdicts_count_the_differing_rows() {
    // The H100's first two rows: both are all tail, and `padded` gives each of two mips a tile.
    let verdicts: Vec<_> = compare(&rows(NVIDIA)[..2]).iter().map(ToString::to_string).collect();
    let expected = [
        "compact: matches",
        "padded: 1 row differs: R8_UNORM,2,2,2,1,1",
        "late: matches",
        "nvidia: matches",
        "lavapipe: 2 rows differ, the first R8_UNORM,1,1,1,1,1",
    ];
    assert_eq!(verdicts, expected);
}

#[test]
fn a_file_from_a_spreadsheet_reads_as_a_clean_one() {
    let saved = "\u{feff}samples,note,format, width,height,mip_levels,array_size\r\n\
                 1,\"a, b\",\"bc7_unorm\", 512 ,256,3,1\r\n\r\n";
    let expected = Case::new(TextureDesc::new(Format::BC7_UNORM, 512, 256).mip_levels(3)).unwrap();
    assert_eq!(read_cases(saved.as_bytes()).unwrap(), [expected]);
}

#[test]
fn zero_mips_is_the_full_chain() {
    assert_eq!(cases("R8_UNORM,1024,4,0,1,1").unwrap()[0].to_string(), "R8_UNORM,1024,4,11,1,1");
}

#[test]
fn a_texture_that_tier_1_rejects_never_reaches_a_driver() {
    for line in [
        "R8_UNORM,0,1,1,1,1",
        "R8_UNORM,16385,1,1,1,1",
        "R8_UNORM,4,4,4,1,1",
        "R8_UNORM,256,256,1,0,1",
        "R8_UNORM,256,256,2,2,1",
        "R8_UNORM,256,256,1,1,0",
        "R8_UNORM,256,256,1,1,3",
        "R8_UNORM,256,256,2,1,4",
        "BC1_UNORM,6,6,1,1,1",
        "RGBA,1,1,1,1,1",
    ] {
        let error = cases(&format!("R8_UNORM,1,1,1,1,1\r\n{line}")).unwrap_err();
        assert!(
            matches!(error, TableError::Case { row: 3, cause: CaseError::NotTier1(_) }),
            "{line}: {error}"
        );
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let message = |csv: &[u8]| read_cases(csv).unwrap_err().to_string();
    assert_eq!(message(b""), "the file describes no texture");
    assert_eq!(message(HEADER.as_bytes()), "the file describes no texture");
    assert_eq!(
        message(b"format;width\nR8_UNORM;1"),
        "the header has no column named format; columns are separated by commas"
    );
    assert!(message(b"\xff\xfef\0o\0").contains("invalid utf-8"));

    let message = |line| cases(line).unwrap_err().to_string();
    assert_eq!(
        message("R8_UNORM,1,-1\x1b,1,1,1"),
        r#"row 2: height is "-1\u{1b}", not a whole number from 0 to 4294967295"#
    );
    assert!(!message("\x1b[2J,1,1,1,1,1").contains('\x1b'));
    assert!(
        message("R8_UINT,1,1,1,1,1").starts_with("row 2: the probe does not measure R8_UINT; it measures")
    );
    assert!(message("R8_UNORM,1").contains("2 fields"));
}

#[test]
fn generated_cases_are_distinct_and_cover_what_the_captures_do() {
    let generated = generated_cases();
    assert_eq!(generated.iter().collect::<HashSet<_>>().len(), generated.len());

    let kinds = |cases: &[Case]| -> HashSet<_> {
        cases
            .iter()
            .map(Case::desc)
            .map(|d| (d.format, d.samples, d.array_size > 1, d.mip_levels > 1))
            .collect()
    };
    let captured = read_cases(NVIDIA.as_bytes()).unwrap();
    assert!(kinds(&generated).is_superset(&kinds(&captured)));
}

#[test]
fn generated_cases_tell_every_profile_from_every_other() {
    let generated = generated_cases();
    let packings: HashSet<Vec<_>> = tilemu::Profile::built_in()
        .map(|profile| {
            let tilings = generated.iter().map(|case| tilemu::Tiling::new(case.desc(), &profile).unwrap());
            tilings.map(|tiling| (tiling.standard_mips(), tiling.packed_tiles())).collect()
        })
        .collect();
    assert_eq!(packings.len(), tilemu::Profile::built_in().count());
}
