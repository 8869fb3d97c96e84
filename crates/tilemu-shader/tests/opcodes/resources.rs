//! Samples, loads, stores, atomics and queries (sections 22.4, 22.5 and 22.17), on what the rig binds.

use tilemu::Tier;
use tilemu_shader::{DrawError, Shader};

use crate::{
    cases::{Case, RunAs, check},
    rig::{Rig, compute_bytecode},
};

#[rustfmt::skip]
pub const TEXTURES: &[Case] = &[
    ("sample_l r0, l(0.625 0.375 0 0), t0, s0, l(0.0)", "2.0 1.0 0.0 12.0"),
    ("sample_l r0.xy, l(0.5 0.5 0 0), t0.zx, s1, l(0.25)", "0.25 1.25"),
    ("sample_l@-1,2 r0, l(0.625 0.375 0 0), t0, s0, l(0.0)", "1.0 3.0 0.0 31.0"),
    ("sample_d r0.x, l(0.5), t0.z, s1, l(0.5 0 0 0), l(0 0.5 0 0)", "1.0"),
    ("sample_c_lz r0.x, l(0.5), t1.x, s2, l(0.2)", "0.75"),
    ("sample_l r0.x, l(0 0 -1.0 0), t11.x, s0, l(0.0); sample_l r0.y, l(0 0 2.6 0), t12.x, s0, l(0.0)
      sample_l@0,0,1 r0.z, l(0.5 0.75 0.5 0), t13.x, s0, l(0.0)", "5.0 3.0 5.0"),
    ("mov r0, l(9); sample_l r0, l(0.5), t10, s0, l(0.0)", "0 0 0 0"),
    ("if_nz vIndex.x; utof r1.x, vIndex.x; mul r1.x, r1.x, l(0.26); sample_l r0.x, r1, t0.x, s0, l(0.0); endif",
     "0.0; 1.0; 2.0; 3.0"),
    ("gather4 r0, l(0.5), t0, s0.w", "21.0 22.0 12.0 11.0"),
    ("gather4_po r0, l(0.5), l(1 63 0 0), t0, s0.w", "12.0 13.0 3.0 2.0"),
    ("gather4_c r0, l(0.5), t1, s2.x, l(0.3)", "1.0 1.0 0.0 0.0"),
    ("gather4_po_c r0, l(0.5), l(1 0 0 0), t1, s2.x, l(0.2)", "1.0 1.0 1.0 1.0"),
    ("ld r0, l(1 0 9 1), t0", "1.0 0.0 1.0 1.0"),
    ("mov r1.x, vIndex.x; ld@-1,1 r0, r1, t1", "0 0 0 1.0; 0.375 0 0 1.0; 0.5 0 0 1.0; 0 0 0 1.0"),
    ("ld r0.x, l(0 0 4 0), t12; ld r0.y, l(0 1 1 0), t13.x", "4.0 3.0"),
    ("ld_ms r0, l(1 0 0 0), t5, vIndex.x", "54 0 0 1; 55 0 0 1; 56 0 0 1; 57 0 0 1"),
    ("resinfo:2 r0, vIndex.x, t0", "4 4 0 3; 2 2 0 3; 1 1 0 3; 0 0 0 3"),
    ("resinfo r0, l(0), t13", "1.0 2.0 3.0 1.0"),
    ("resinfo:1 r0, l(0), t12.zwxy", "6.0 1.0 1.0 1.0"),
    ("resinfo:1 r0.xy, l(0), t0.xz; resinfo:1 r0.zw, l(0), t10.xxxw", "0.25 0.0 inf 0.0"),
    ("resinfo:2 r0.xy, l(0), t11.xz; resinfo:2 r0.zw, l(0), u4.xxyw", "1 0 2 1"),
    ("sample_info r0.xy, t5; sample_info:1 r0.z, t5.x", "4.0 0 4"),
    ("iadd r1.x, vIndex.x, l(1); sample_pos r0, t5, r1.x", "0.375 -0.125 0 0; -0.375 0.125; 0.125 0.375; 0 0"),
];

#[rustfmt::skip]
pub const BUFFERS: &[Case] = &[
    ("ld r0, vIndex.x, t4", "1 -2 0 1; 3 -4 0 1; 0 0 0 1; 0 0 0 1"),
    ("ld_raw r0, l(20), t2.yxzw", "106 105 107 0"),
    ("mov r0, l(9); ld_raw r0, l(0xfffffffc), t2", "0 0 0 0"),
    ("iadd r1.x, vIndex.x, l(2); ld_structured r0.x, r1.x, l(4), t3.x", "105; 107; 0; 0"),
    ("ld_structured r0.x, l(0x20000000), l(0), t3.x", "0"),
    // Lanes whose words overlap, lie apart, go down, and pass the end.
    ("ishl r1.x, vIndex.x, l(3); ld_raw r0.xyz, r1.x, t2.wyz", "103 101 102; 105 103 104; 107 105 106; 0 107 0"),
    ("iadd r1.x, l(3), -vIndex.x; ld_structured r0.x, r1.x, l(0), t3.y", "107; 105; 103; 101"),
    ("imul null, r1.x, vIndex.x, l(12); mov r2, vIndex.x; store_raw u2.xyz, r1.x, r2; ld_raw r0, l(16), u2", "1 1 2 2"),
    ("ishl r1.x, vIndex.x, l(3); store_raw u2.x, r1.x, vIndex.x; ld_raw r0, l(16), u2", "2 12 3 12"),
    ("bufinfo r0.x, t2; bufinfo r0.y, t3; bufinfo r0.z, t4; bufinfo r0.w, u5", "32 4 2 2"),
    ("store_raw u2.xyz, l(24), l(1 2 3 4); ld_raw r0, l(20), u2", "12 1 2 0"),
    ("store_structured u3.x, vIndex.x, l(4), vIndex.x; ld_structured r0.xy, l(3), l(0), u3", "12 3"),
    ("store_raw u2.x, l(0), vIndex.x; ld_raw r0.x, l(0), u2", "3"),
    ("store_uav_typed u4, l(1 0 0 0), l(5); store_uav_typed u4, l(2 0 0 0), l(6)
      ld_uav_typed r0.x, l(1 0 0 0), u4; ld_uav_typed r0.yzw, l(0 1 0 0), u4.xxyw", "5 12 0 1"),
    ("store_uav_typed u5, l(1), l(2.0 -1.0 nan 0.2); ld_uav_typed r0, l(1), u5", "1.0 0.0 0.0 0.2"),
    ("dcl_tgsm_raw g0, 8; dcl_tgsm_raw g1, 8; store_raw g1.xy, l(0), l(1 2 0 0); store_raw g0.xy, l(4), l(3 4 0 0)
      sync:3; ld_raw r0.xy, l(0), g1; ld_raw r0.z, l(4), g0.x", "1 2 3"),
    // The order of threads is free, so these fold what the four got.
    ("imm_atomic_alloc r1.x, u3; ishl r1.x, l(1), r1.x; atomic_or u2, l(0), r1.x; ld_raw r0.x, l(0), u2", "0x1ec"),
    ("imm_atomic_consume r1.x, u3; atomic_iadd u2, l(0), r1.x; ld_raw r0.x, l(0), u2", "22"),
    ("atomic_and u2, l(0), l(10); atomic_or u2, l(4), l(10); if_z vIndex.x; atomic_xor u2, l(8), l(10); endif
      atomic_iadd u2, l(12), vIndex.x; ld_raw r0, l(0), u2", "8 14 6 18"),
    ("atomic_imax u2, l(0), l(-1); atomic_imin u2, l(4), l(-1); atomic_umax u2, l(8), l(-1)
      atomic_umin u2, l(12), l(-1); ld_raw r0, l(0), u2", "12 -1 -1 12"),
    ("atomic_cmp_store u3, l(1 0 0 0), l(12), l(7); atomic_cmp_store u3, l(1 4 0 0), l(11), l(7)
      ld_structured r0.xy, l(1), l(0), u3", "7 12"),
    ("atomic_iadd u4, l(1 1 0 0), l(2); atomic_iadd u4, l(2 0 0 0), l(2); ld_uav_typed r0.x, l(1), u4", "20"),
    ("ishl r1.x, vIndex.x, l(2); imm_atomic_iadd r0.x, u2, r1.x, l(3); imm_atomic_and r0.y, u2, r1.x, l(6)
      imm_atomic_or r0.z, u2, r1.x, l(3); ld_raw r0.w, r1.x, u2.x", "12 15 6 7"),
    ("ishl r1.x, vIndex.x, l(2); imm_atomic_xor r0.x, u2, r1.x, l(5); imm_atomic_exch r0.y, u2, r1.x, l(2)
      imm_atomic_cmp_exch r0.z, u2, r1.x, l(2), l(8); ld_raw r0.w, r1.x, u2.x", "12 9 2 8"),
    ("ishl r1.x, vIndex.x, l(2); imm_atomic_imin r0.x, u2, r1.x, l(-3); imm_atomic_imax r0.y, u2, r1.x, l(4)
      imm_atomic_umax r0.z, u2, r1.x, l(-9); imm_atomic_umin r0.w, u2, r1.x, l(1); ld_raw r0.x, r1.x, u2.x", "1 -3 4 -9"),
];

/// Runs a Tier 2 form at a mapped address in lanes 0 and 1, and at a NULL one in 2 and 3. It leaves its status
/// in `r1.x`, which is checked into `r0.y`.
macro_rules! with_status {
    ($null:literal, $form:literal, $expected:literal) => {
        (
            concat!(
                "uge r2.x, vIndex.x, l(2); and r2.x, r2.x, l(",
                $null,
                ");",
                $form,
                "; check_access_fully_mapped r0.y, r1.x"
            ),
            concat!($expected, " -1;", $expected, " -1; 0 0; 0 0"),
        )
    };
}

#[rustfmt::skip]
pub const STATUS_FORMS: &[Case] = &[
    with_status!("0.9", "sample_l_s r0.x, r1.x, r2, t7, s1, l(0.0)", "1.0"),
    with_status!("0.9", "sample_c_lz_s r0.x, r1.x, r2, t7, s2, l(0.5)", "1.0"),
    with_status!("0.9", "sample_d_cl_s r0.x, r1.x, r2, t7, s1, l(0), l(0), l(0.0)", "1.0"),
    with_status!("0.9", "gather4_s r0.x, r1.x, r2, t7, s1.x", "1.0"),
    with_status!("0.9", "gather4_c_s r0.x, r1.x, r2, t7, s2.x, l(0.5)", "1.0"),
    with_status!("0.9", "gather4_po_s r0.x, r1.x, r2, l(1), t7, s1.x", "1.0"),
    with_status!("0.9", "gather4_po_c_s r0.x, r1.x, r2, l(1), t7, s2.x, l(0.5)", "1.0"),
    with_status!("300", "ld_s r0.x, r1.x, r2, t7", "1.0"),
    with_status!("300", "ld_uav_typed_s r0.x, r1.x, r2, u6", "1.0"),
    with_status!("0x20000", "ld_raw_s r0.x, r1.x, r2.x, t8", "0x01010101"),
    with_status!("0x4000", "ld_structured_s r0.x, r1.x, r2.x, l(4), t9", "0x01010101"),
    // The compiler drops the destination when only the status is used.
    with_status!("0x20000", "ld_raw_s null, r1.x, r2.x, t8.x", "0"),
    with_status!("0x4000", "ld_structured_s null, r1.x, r2.x, l(0), t9", "0"),
    with_status!("4", "iadd r2.x, r2.x, l(0x1fff8); ld_raw_s null, r1.x, r2.x, t8.xyxx", "0"),
    with_status!("300", "ld_uav_typed_s null, r1.x, r2, u6", "0"),
    ("sample_d_cl_s r0.x, r1.x, l(0.5), t0.z, s1, l(0.5 0 0 0), l(0), null", "1.0"),
    ("ld_ms_s r0.x, r1.x, l(0), t5, l(2); check_access_fully_mapped r0.y, r1.x", "52 -1"),
    ("sample_d_cl_s r0.x, null, l(0.5), t0.z, s1, l(0), l(0), l(1.5)", "1.5"),
];

/// `v1.xy` grows by 1 from pixel to pixel, so half of it steps over two texels of `t0`, which is LOD 1.
#[rustfmt::skip]
pub const PIXELS: &[Case] = &[
    ("mul r1.x, v1.x, v1.y; deriv_rtx_fine r0.x, r1.x; deriv_rty_fine r0.y, -r1.x", "0.5 -0.5; 0.5 -1.5; 1.5 -0.5; 1.5 -1.5"),
    ("mul r1.xy, v1, l(2.0 3.0 0 0); deriv_rtx_coarse r0.xy, r1; deriv_rty_coarse r0.zw, r1.xxxy", "2.0 0.0 0.0 3.0"),
    ("mul r1.xy, v1, l(2.0 3.0 0 0); deriv_rtx r0.xy, r1; deriv_rty r0.zw, r1.xxxy", "2.0 0.0 0.0 3.0"),
    ("lt r1.x, v1.x, l(1.0); if_z r1.x; deriv_rtx r0.x, -v1.x; endif", "0; -1.0; 0; -1.0"),
    ("mul r1, v1, l(0.5); sample r0, r1, t0, s0", "0.0 0.0 1.0; 1.0 0.0 1.0; 0.0 1.0 1.0; 1.0 1.0 1.0"),
    ("mul r1, v1, l(0.5); sample_b r0.x, r1, t0.z, s1, l(-0.75)", "0.25"),
    ("mul r1, v1, l(0.5); sample_c r0.x, r1, t1.x, s2, l(0.3)", "0.0; 0.0; 1.0; 1.0"),
    ("mul r1, v1, l(4.0); lod r0, r1, t0, s1", "2.0 4.0 0 0"),
    ("mul r1, v1, l(0.5); sample_cl_s r0.x, r2.x, r1, t0.z, s1, l(1.5); check_access_fully_mapped r0.y, r2.x", "1.5 -1"),
    ("mul r1, v1, l(0.5); sample_b_cl_s r0.x, null, r1, t0.z, s1, l(-0.75), l(0.5)
      sample_b_cl_s r0.y, null, r1, t0.z, s1, l(0.75), l(0.5)", "0.5 1.75"),
    ("mul r1, v1, l(0.5); sample_c_cl_s r0.x, null, r1, t1.x, s2, l(0.3), l(0.0)", "0.0; 0.0; 1.0; 1.0"),
    // A discarded pixel still gives derivatives, and stores nothing.
    ("lt r1.x, v1.x, l(1.0); discard_nz r1.x; add r1.y, v1.x, v1.x; deriv_rtx r0.x, r1.y
      atomic_iadd u2, l(0), l(1); ld_raw r0.y, l(0), u2.x", "0 0; 2.0 14; 0 0; 2.0 14"),
];

#[rustfmt::skip]
pub const MULTISAMPLED_PIXELS: &[Case] = &[
    ("eval_snapped r0.xy, v1, l(8 0x14 0 0)", "0.0 0.75; 1.0 0.75; 0.0 1.75; 1.0 1.75"),
    ("eval_sample_index r0.xy, v1.yx, l(1)", "0.375 0.875; 0.375 1.875; 1.375 0.875; 1.375 1.875"),
    // The centroid is inside the triangle, where the centre of the right column is not.
    ("eval_centroid r1.x, v1; lt r0.x, r1.x, l(1.5); lt r0.y, r1.x, v1.x", "-1 0; -1 -1; -1 0; -1 -1"),
    ("sample_info:1 r0.x, rasterizer.x; sample_pos r0.yz, rasterizer.xxy, l(0)", "4 -0.125 -0.375"),
    ("dcl_input vCoverage; mov r0.x, vCoverage.x", "15; 5; 15; 5"),
];

#[test]
fn textures_are_sampled_loaded_and_measured() {
    check(RunAs::Threads, TEXTURES);
}

#[test]
fn buffers_are_read_and_written_within_bounds() {
    check(RunAs::Threads, BUFFERS);
}

#[test]
fn a_status_tells_of_null_tiles_on_tier_2() {
    check(RunAs::Threads, STATUS_FORMS);
}

#[test]
fn quads_give_derivatives_and_lods() {
    check(RunAs::Pixels, PIXELS);
}

#[test]
fn inputs_are_evaluated_at_other_places() {
    check(RunAs::MultisampledPixels, MULTISAMPLED_PIXELS);
}

#[test]
fn a_view_must_have_the_stride_and_the_type_that_the_shader_declares() {
    let cases = [
        ("structured t20, 8; ld_structured r0, l(0), l(0), t20", 3, None),
        (
            "structured t20, 4; ld_structured r0, l(0), l(0), t20",
            3,
            Some("4-byte structures, and the view is a buffer of 8-byte"),
        ),
        ("structured t20, 4; ld_structured r0, l(0), l(0), t20", 2, Some("and the view is a raw buffer")),
        ("raw t20; ld_raw r0, l(0), t20", 3, Some("declares a raw buffer")),
        ("raw t20; ld_raw r0, l(0), t20", 4, Some("and the view is a Buffer of R16G16_SINT")),
        (":1 t20, 0x4444; ld r0, l(0), t20", 4, None),
        (":1 t20, 0x5555; ld r0, l(0), t20", 4, Some("declares a Buffer of floats")),
        (":3 t20, 0x1111; ld r0, l(0), t20", 1, None),
        (
            ":3 t20, 0x4444; ld r0, l(0), t20",
            1,
            Some("of integers, and the view is a Texture2D of R32_FLOAT"),
        ),
    ];
    for (listing, slot, words) in cases {
        let mut rig = Rig::new(Tier::One, 1, 2.0);
        let views = &mut rig.pipeline.compute.views;
        views.set(20, views.get(slot).cloned());
        let listing = format!("dcl_resource_{listing}").replace("_:", ":");
        match (rig.run(&Shader::new(&compute_bytecode(1, &listing)).unwrap()), words) {
            (Ok(_), None) => {}
            (Err(DrawError::Invalid(error)), Some(words)) => {
                assert!(error.to_string().contains(words), "{error}")
            }
            (result, _) => panic!("{listing}: {result:?}"),
        }
    }
}

#[test]
fn an_unsuitable_binding_is_an_error_only_if_it_is_used() {
    let cases = [
        (
            "ld r0, l(0), t10",
            "instruction 1 (ld), t10: the shader declares a Texture2D of floats, and the view is a raw buffer",
        ),
        ("sample_l r0, l(0), t1, s2, l(0)", "instruction 1 (sample_l), t1: a comparison needs"),
        ("imm_atomic_alloc r0.x, u1", "instruction 1 (imm_atomic_alloc), u1: the view has no counter"),
        ("atomic_iadd u5, l(0), l(1)", "instruction 1 (atomic_iadd), u5: an atomic needs"),
    ];
    for (listing, words) in cases {
        let mut rig = Rig::new(Tier::One, 1, 2.0);
        let views = &mut rig.pipeline.compute.views;
        views.set(10, views.get(2).cloned());
        let mut run = |test| {
            rig.run(&Shader::new(&compute_bytecode(1, &format!("{test} l(0); {listing}; endif"))).unwrap())
        };
        run("if_nz").unwrap();
        let Err(DrawError::Invalid(error)) = run("if_z") else { panic!("{listing} ran") };
        assert!(error.to_string().contains(words), "{error}");
    }
}
