//! When an access to a NULL tile or to unwritten texels is a fault, on Tier 1.

use tilemu::{BindFlags, Format, Initial, Rule, TextureDesc, Tier};
use tilemu_shader::{DepthStencilView, Shader, ShaderResourceView};

use crate::rig::{Rig, compute_bytecode, pixel_bytecode};

/// Loads of `t6` into `r1`.
const UNWRITTEN: &str = "ld r1, l(130 0 0 0), t6";
const NULL: &str = "ld r1, l(300 0 0 0), t6";

fn rules_of(rig: &mut Rig, bytecode: &[u8]) -> Vec<Rule> {
    rig.run(&Shader::new(bytecode).unwrap()).unwrap();
    rig.device.take_reports().rules()
}

/// The rules that a pixel shader breaks with each of the two loads in place of `LOAD`.
fn verdicts(mut rig: Rig, listing: &str) -> [Vec<Rule>; 2] {
    [NULL, UNWRITTEN].map(|load| rules_of(&mut rig, &pixel_bytecode(&listing.replace("LOAD", load))))
}

fn whole_quad() -> Rig {
    Rig::new(Tier::One, 1, 2.0)
}

fn left_column() -> Rig {
    Rig::new(Tier::One, 1, 1.0)
}

#[test]
fn a_value_that_reaches_an_output_a_store_an_address_or_a_branch_breaks_every_rule() {
    for listing in [
        "LOAD; add r0, r1, l(1.0)",
        "LOAD; store_raw u2.x, l(0), r1.x",
        "LOAD; store_uav_typed u4, l(0), r1",
        "LOAD; atomic_iadd u2, l(0), r1.x",
        "LOAD; ld_raw r2.x, r1.x, t2.x",
        "LOAD; sample_l r2, r1, t0, s0, l(0.0)",
        "LOAD; sample_l r2, l(0.5), t0, s0, r1.x",
        "LOAD; mov r2, cb0[r1.x+0]",
        "dcl_indexabletemp 0, 2, 4; LOAD; mov x0[r1.x+0], l(1)",
        "LOAD; if_nz r1.x; endif",
        "LOAD; switch r1.x; case l(1); break; endswitch",
        "LOAD; discard_nz r1.x",
        "LOAD; discard_z r1.x",
        "dcl_output oMask; LOAD; mov oMask.x, r1.x",
    ] {
        assert_eq!(
            verdicts(whole_quad(), listing),
            [[Rule::NullAccess], [Rule::UndefinedContents]],
            "{listing}"
        );
    }
}

#[test]
fn a_value_that_is_thrown_away_breaks_only_the_rules_that_remove_the_device() {
    for listing in ["LOAD", "LOAD; movc r0, l(0), r1, l(1)", "LOAD; mov r0, r1; discard_z l(0)"] {
        assert_eq!(verdicts(whole_quad(), listing), [vec![Rule::NullAccess], vec![]], "{listing}");
    }
}

#[test]
fn an_output_that_is_masked_off_is_thrown_away() {
    for (mask, unwritten) in [(0b1011, vec![]), (0b0100, vec![Rule::UndefinedContents])] {
        let mut rig = whole_quad();
        rig.pipeline.blend.targets[0].write_mask = mask;
        assert_eq!(verdicts(rig, "LOAD; mov r0.z, r1.x"), [vec![Rule::NullAccess], unwritten]);
    }
}

#[test]
fn an_access_in_a_helper_lane_is_only_possible() {
    let in_right_column = "ge r2.x, v1.x, l(1.0); if_nz r2.x; LOAD; if_nz r1.x; endif; mov r0, r1; endif";
    assert_eq!(verdicts(left_column(), in_right_column), [vec![Rule::PossibleNullAccess], vec![]]);
    let after_discard = "discard_z l(0); LOAD; store_raw u2.x, l(0), r1.x";
    assert_eq!(verdicts(whole_quad(), after_discard), [vec![Rule::PossibleNullAccess], vec![]]);
}

#[test]
fn a_helper_lanes_value_counts_when_a_derivative_takes_it() {
    let listing = "ge r2.x, v1.x, l(1.0); if_nz r2.x; LOAD; endif; deriv_rtx_fine r0.x, r1.x";
    assert_eq!(verdicts(left_column(), listing), [[Rule::NullAccess], [Rule::UndefinedContents]]);
    assert_eq!(
        verdicts(left_column(), &listing.replace("rtx", "rty")),
        [vec![Rule::PossibleNullAccess], vec![]]
    );
}

#[test]
fn an_access_in_a_pixel_that_fails_the_depth_test_is_only_possible() {
    let mut rig = whole_quad();
    let desc = TextureDesc::new(Format::D32_FLOAT, 2, 2).bind(BindFlags::DEPTH_STENCIL);
    let nearest = rig.device.create_untiled_with("depth", desc, Initial::Zeros).unwrap();
    rig.pipeline.depth_stencil_view = Some(DepthStencilView::new(&nearest, None).unwrap());
    assert_eq!(
        verdicts(rig, "LOAD; if_nz r1.x; endif; mov r0, r1"),
        [vec![Rule::PossibleNullAccess], vec![]]
    );
}

#[test]
fn a_lane_that_is_not_active_makes_no_access() {
    let listing =
        "lt r2.x, v1.x, l(1.0); movc r2.y, r2.x, l(0), l(300); if_nz r2.x; ld r0, r2.yzzz, t6; endif
        if_nz l(0); LOAD; mov r0, r1; endif";
    assert_eq!(verdicts(whole_quad(), listing), [[]; 2]);
}

/// Whether a compute shader uses unwritten memory, with a load of it in `r1`.
fn assert_use(is_used: bool, listings: &[&str]) {
    let (mut rig, expected) = (whole_quad(), Vec::from_iter(is_used.then_some(Rule::UndefinedContents)));
    for listing in listings {
        assert_eq!(
            rules_of(&mut rig, &compute_bytecode(100, &format!("{UNWRITTEN}; {listing}"))),
            expected,
            "{listing}"
        );
    }
}

#[test]
fn a_result_that_no_texel_could_change_is_clean() {
    #[rustfmt::skip]
    assert_use(false, &[
        "mov r0, r1; mov r0, l(1)",
        "movc r0, l(1), l(2), r1",
        "and r0, r1, l(0)",
        "or r0, l(-1), r1",
        "imul null, r0, r1, l(0)",
        "mul r0, r1, l(0.0)",
        "sample_c_lz r2.x, l(0.5), t1.x, s2, r1.x",
        "add r2, r1, -l(0.5); mad r0, l(0.0), r2, l(0.5)",
        // `lerp(bad, good, 1)`, and the same of `bad * 2 - 1`, of `abs(bad)` and of a mixture of bad values.
        "add r2, l(0.25), -r1; mad r0, l(1.0), r2, r1",
        "mad r2, r1, l(-2.0), l(1.25); mad r1, r1, l(2.0), l(-1.0); mad r0, r2, l(1.0), r1",
        "add r2, l(0.25), |r1|; mad r0, l(1.0), r2, -|r1|",
        "mul r1, r1, r1.yzwx; add r2, l(0.25), -r1; mul r2, r2, l(1.0); add r0, r1, r2",
        "or r2.x, r1.x, l(256); ine r0.x, r2.x, l(0)",
        // The compiler's `lerp(normalize(bad), good, 1)`.
        "dp3 r2.x, r1, r1; rsq r2.x, r2.x; mul r3, r2.x, r1; mad r2, -r1, r2.x, l(0.25); mad r0, l(1.0), r2, r3",
        "max r0.x, r1.x, l(1.0); min r0.y, l(0.0), r1.y; add_sat r0.z, r1.z, l(1.0)",
        "dp4 r2.x, r1, l(0.25); max r0.x, r2.x, l(1.0)",
        "ld r2, l(130 0 0 0), t7; max r2, r2, l(0.0); min r2, r2, l(64.0); mul r0, r2, l(0.0)",
        "exp r2, r1; mul r2, r2, r2; mul r2, r2, r2; mul r2, r2, r2; mul r0, r2, l(0.0)",
        "mov r1.xy, l(1.0); dp3 r0, r1, l(0.5 0.5 0.0 0.0)",
        "lt r2.x, r1.x, l(0.5); and r2.x, r2.x, l(0); if_nz r2.x; endif",
        "or r2.x, r1.x, l(1); if_nz r2.x; endif",
        "ld r2, l(130 0 0 0), t7; mov_sat r2, r2; mul r0, r2, l(0.0)",
        // The format has only red, and `u4` has too.
        "ld r0.yzw, l(130 0 0 0), t7",
        "ld_uav_typed r0.yzw, l(130 0 0 0), u6",
        "mov r1.x, l(1); store_uav_typed u4, l(0), r1",
        // The two left texels of this gather are written.
        "gather4 r0.xw, l(0.33333334 0.5 0 0), t7, s0.x",
        // Two bytes of this word are written.
        "ld_raw r2.x, l(0x10000), t8.x; and r0.x, r2.x, l(0xffff); f16tof32 r0.y, r2.x; ishl r0.z, r2.x, l(16)
            ubfe r0.w, l(8), l(8), r2.x",
        "ld_raw r2, l(0xfff8), t8; mov r0.xy, r2",
        // Of the threads that read across the end of the written tile, only those before it keep their value.
        "imad r2.x, vIndex.x, l(8), l(0xff00); ld_raw r2.y, r2.x, t8.x; ult r2.x, r2.x, l(0x10000); and r0.x, r2.x, r2.y",
        "mov r2, cb1[0]; mov r0.x, r2.x; mul r0.y, cb1[0].x, l(2.0)",
        "store_raw u2.x, l(32), r1.x",
        "dcl_indexabletemp 0, 2, 4; mov r2.x, l(1); mov x0[r2.x+0], r1; mov r0, x0[0]",
        "dcl_tgsm_raw g0, 8; store_raw g0.x, l(0), r1.x; sync:3; ld_raw r0.x, l(4), g0.x",
        "store_uav_typed u6, l(131 0 0 0), l(1.0); ld_uav_typed r0, l(131 0 0 0), u6",
    ]);
}

#[test]
fn the_nearest_results_that_depend_on_texels_are_not() {
    #[rustfmt::skip]
    assert_use(true, &[
        "mov r0, r1; if_nz vIndex.x; mov r0, l(1); endif",
        "movc r0, l(0), l(2), r1",
        "movc r0, r1, l(2), l(3)",
        "and r0, r1, l(1)",
        "or r0, l(-2), r1",
        "sample_c_lz r0.x, l(0.5), t1.x, s2, r1.x",
        "mul r0, r1, l(1e-30)",
        "mad r0, l(0.0), l(1.0), r1",
        "add r2, l(0.25), -r1; mad r0, l(0.999), r2, r1",
        "add r2, l(0.25), -r1; mad r0, l(1.0), r2, r1.yzwx",
        "ld r2, l(131 0 0 0), t6; add r0, r1, -r2",
        "add r2, l(0.25), -r1; mov_sat r2, r2; add r0, r1, r2",
        "or r2.x, r1.x, l(256); ine r0.x, r2.x, l(256)",
        "mul r2, r1, r1.yzwx; mad r0, -r1, r1.zwxy, r2",
        "max r0.x, r1.x, l(0.999)",
        "add_sat r0.x, r1.x, l(0.999)",
        "mad r0, r1, l(1e-20), l(1.0)",
        "ld r2, l(130 0 0 0), t7; max r0.x, r2.x, l(1.0)",
        // The rounding error of so large a value shows.
        "add r1, r1, l(1.0); mul r1, r1, l(1e9); add r2, l(0.25), -r1; add r0, r1, r2",
        // An unwritten float may be a NaN.
        "ld r1, l(130 0 0 0), t7; add r2.x, l(0.25), -r1.x; add r0.x, r1.x, r2.x",
        "ld r2, l(130 0 0 0), t7; mul r0.x, r2.x, l(0.0)",
        "ld_uav_typed r0.x, l(130 0 0 0), u6",
        "gather4 r0.y, l(0.33333334 0.5 0 0), t7, s0.x",
        "ld_raw r2.x, l(0x10000), t8.x; ushr r0.x, r2.x, l(16)",
        "ld_raw r2, l(0xfff8), t8; mov r0.z, r2",
        "imad r2.x, vIndex.x, l(8), l(0xff00); ld_raw r2.y, r2.x, t8.x; ieq r2.x, vIndex.x, l(40); and r0.x, r2.x, r2.y",
        "mul r0.y, cb1[0].y, l(2.0)",
        "mov r0.x, cb1[r2.x+0].w",
        "dcl_indexabletemp 0, 2, 4; mov r2.x, l(1); mov x0[r2.x+0], r1; mov r0, x0[1]",
        // From the first thread to the last, which is in another wave.
        "dcl_tgsm_raw g0, 8; if_z vIndex.x; store_raw g0.x, l(0), r1.x; endif; sync:3
            ieq r2.x, vIndex.x, l(99); if_nz r2.x; ld_raw r0.x, l(0), g0.x; endif",
        "dcl_tgsm_raw g0, 4; atomic_iadd g0, l(0), r1.x; sync:3; ld_raw r0.x, l(0), g0.x",
    ]);
}

#[test]
fn a_weight_of_zero_drops_a_texel_unless_its_format_has_infinities() {
    let formats = [
        (Format::BC7_UNORM, true),
        (Format::R8G8_SNORM, true),
        (Format::BC6H_UF16, true),
        (Format::R9G9B9E5_SHAREDEXP, true),
        (Format::BC6H_SF16, false),
        (Format::R11G11B10_FLOAT, false),
    ];
    for (format, is_finite) in formats {
        let mut rig = whole_quad();
        let desc = TextureDesc::new(format, 4, 4).bind(BindFlags::SHADER_RESOURCE);
        let unwritten = rig.device.create_untiled_texture("unwritten", desc).unwrap();
        rig.pipeline.compute.views.set(10, ShaderResourceView::new(&unwritten, None).unwrap());
        let rules = rules_of(&mut rig, &compute_bytecode(1, "ld r1, l(0), t10; mul r0, r1, l(0.0)"));
        assert_eq!(rules, Vec::from_iter((!is_finite).then_some(Rule::UndefinedContents)), "{format:?}");
    }
}

#[test]
fn every_pixel_that_makes_the_same_bad_access_is_marked() {
    for listing in ["store_uav_typed u6, l(300 0 0 0), l(0)", "ld_raw r0.x, l(0x10004), t8.x"] {
        let outcome = whole_quad().run(&Shader::new(&pixel_bytecode(listing)).unwrap()).unwrap();
        assert_eq!(outcome.faulting_pixels.len(), 4, "{listing}");
    }
}

#[test]
fn a_value_from_two_accesses_blames_both() {
    let mut rig = whole_quad();
    let listing =
        format!("{UNWRITTEN}; ld r2, l(130 0 0 0), t7; ld_raw r3.x, l(0x10004), t8.x; add r0.x, r1.x, r2.x");
    rig.run(&Shader::new(&compute_bytecode(4, &listing)).unwrap()).unwrap();
    let reports = rig.device.take_reports().to_string();
    assert!(
        reports.contains("colours") && reports.contains("depths") && !reports.contains("\"words\""),
        "{reports}"
    );
}

#[test]
fn a_report_names_the_shader_the_instruction_the_slot_and_the_lane() {
    let shaders = [
        (
            compute_bytecode(100, "ieq r1.x, vIndex.x, l(70); if_nz r1.x; ld r0, l(300 0 0 0), t6; endif"),
            "compute shader \"a\\nb\", instruction 2 (ld), t6, thread (70, 0, 0)",
        ),
        (
            compute_bytecode(100, "iadd r1.x, vIndex.x, l(0x3ff6); ld_structured r1.x, r1.x, l(4), t9.x"),
            "compute shader \"a\\nb\", instruction 1 (ld_structured), t9, thread (10, 0, 0)",
        ),
        (
            pixel_bytecode(
                "add r1.x, v1.x, v1.y; ge r1.x, r1.x, l(3.0); if_nz r1.x; store_uav_typed u6, l(300 0 0 0), l(0); endif",
            ),
            "pixel shader \"a\\nb\", instruction 3 (store_uav_typed), u6, pixel (1, 1)",
        ),
    ];
    for (bytecode, words) in shaders {
        let (mut rig, shader) = (whole_quad(), Shader::new(&bytecode).unwrap());
        shader.set_label("a\nb");
        rig.run(&shader).unwrap();
        let reports = rig.device.take_reports().to_string();
        assert!(reports.contains(words), "{reports}");
    }
}

#[test]
fn with_debug_information_it_gives_the_hlsl_line_and_name() {
    let shader = Shader::new(include_bytes!("../bytecode/shaders/lines.dxbc")).unwrap();
    let mut rig = whole_quad();
    rig.run(&shader).unwrap();
    let reports = rig.device.take_reports().to_string();
    for words in [
        "(ld) at lines.hlsl:14, t6 \"colours\"",
        "(ld) at lines.hlsli:5, t7 \"depths\"",
        "at lines.hlsl:8, t8 \"words\"",
        "at lines.hlsl:18, t9 \"pairs\"",
    ] {
        assert!(reports.contains(words), "{words} is not in {reports}");
    }
}
