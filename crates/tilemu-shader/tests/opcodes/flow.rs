//! Control flow on which the lanes disagree (section 22.7), indexing, and thread groups.

use tilemu::Tier;
use tilemu_shader::{DrawError, Shader, Stage};

use crate::{
    cases::{Case, RunAs, check},
    rig::{Rig, compute_bytecode, pixel_bytecode},
};

#[rustfmt::skip]
pub const BLOCKS: &[Case] = &[
    ("nop; debug_break; mov r0.x, vIndex.x", "0; 1; 2; 3"),
    ("and r1.x, vIndex.x, l(1); if_nz r1.x; mov r0.x, l(5); else; mov r0.x, l(6); endif", "6; 5; 6; 5"),
    ("if_z vIndex.x; mov r0.x, l(5); endif; iadd r0.x, r0.x, l(1)", "6; 1; 1; 1"),
    ("if_nz l(0); if_z l(0); mov r0.x, l(1); else; mov r0.x, l(2); endif; else; mov r0.y, l(3); endif", "0 3"),
    ("loop; uge r1.x, r0.x, vIndex.x; breakc_nz r1.x; iadd r0.xy, r0, l(1 10 0 0); endloop", "0 0; 1 10; 2 20; 3 30"),
    ("loop; iadd r0.x, r0.x, l(1); ult r1.x, r0.x, vIndex.x; if_nz r1.x; continue; endif; break; endloop", "1; 1; 2; 3"),
    ("loop; ieq r1.y, r1.x, l(4); breakc_nz r1.y; xor r1.y, r1.x, vIndex.x; iadd r1.x, r1.x, l(1)
      continuec_z r1.y; iadd r0.x, r0.x, r1.x; endloop", "9; 8; 7; 6"),
    ("switch vIndex.x; case l(3); case l(0); mov r0.x, l(1); break; default; mov r0.x, l(2); break
      case l(2); mov r0.x, l(3); break; endswitch; iadd r0.x, r0.x, l(10)", "11; 12; 13; 11"),
    ("switch vIndex.x; case l(1); switch l(7); case l(7); mov r0.x, l(1); break; endswitch; mov r0.y, l(2); break
      case l(7); mov r0.x, l(9); break; endswitch", "0 0; 1 2; 0 0; 0 0"),
    // Inside a switch, `continue` is the loop's.
    ("loop; iadd r0.x, r0.x, l(1); iadd r1.x, r0.x, vIndex.x; switch r1.x; case l(1); case l(2); continue; endswitch
      break; endloop", "3; 2; 1; 1"),
    ("mov r0.x, l(7); retc_z vIndex.x", "0; 7; 7; 7"),
    ("mov r0.x, l(7); loop; if_nz vIndex.x; ret; endif; break; endloop", "7; 0; 0; 0"),
    ("mov r0.x, l(7); if_z vIndex.x; abort; endif", "0; 7; 7; 7"),
    ("call label0; call label0; iadd r0.y, r0.x, l(1)
      label label0; iadd r0.x, r0.x, l(1); retc_z vIndex.x; iadd r0.x, r0.x, l(10); ret", "2 3; 22 23; 22 23; 22 23"),
    ("callc_nz vIndex.x, label4; mov r0.z, l(3)
      label label2; mov r0.y, l(2); ret; label label4; call label2; mov r0.x, l(1); ret", "0 0 3; 1 2 3; 1 2 3; 1 2 3"),
];

#[rustfmt::skip]
pub const INDEXING: &[Case] = &[
    ("dcl_indexabletemp 3, 4, 4; mov x3[2], l(1 2 3 4); mov x3[vIndex.x+1].y, l(9); mov r0, x3[2]",
     "1 2 3 4; 1 9 3 4; 1 2 3 4; 1 2 3 4"),
    ("dcl_indexabletemp 0, 2, 4; mov x0[0], l(1 2 3 4); mov x0[1], l(5 6 7 8); mov r0, x0[vIndex.x+0].wx",
     "4 1; 8 5; 0 0; 0 0"),
    ("dcl_immediates 1 2 3 4 5 6 7 8; mov r0, icb[vIndex.x+-1].zy; mov r0.z, icb[1].x", "0 0 5; 3 2 5; 7 6 5; 0 0 5"),
    ("mov r0.xy, cb0[2].wx; mov r0.z, cb0[vIndex.x+2].y; mov r0.w, cb0[4].y", "11 8 9 0; 11 8 13 0; 11 8 0 0; 11 8 0 0"),
];

#[test]
fn lanes_take_their_own_way() {
    check(RunAs::Threads, BLOCKS);
}

#[test]
fn each_lane_has_its_own_index() {
    check(RunAs::Threads, INDEXING);
    let inputs = "ftou r1.x, v1.x; mov r0.x, v[r1.x+1].y; mov r0.y, v[r1.x+0].x";
    check(RunAs::Pixels, &[(inputs, "0.5 0; 0 1.5; 1.5 0; 0 1.5")]);
}

fn run(bytecode: &[u8]) -> Result<Vec<[u32; 4]>, DrawError> {
    let (shader, mut rig) = (Shader::new(bytecode).unwrap(), Rig::new(Tier::One, 1, 2.0));
    rig.run(&shader).map(|_| rig.results(shader.stage()))
}

const REVERSE: &str =
    "dcl_tgsm_structured g0, 4, 1000; store_structured g0.x, vIndex.x, l(0), vIndex.x; sync:3
    iadd r1.x, l(999), -vIndex.x; ld_structured r0.x, r1.x, l(0), g0.x";

#[test]
fn a_barrier_waits_for_every_thread_of_a_large_group() {
    let results = run(&compute_bytecode(1000, REVERSE)).unwrap();
    let expected = (0..1000).rev().chain([0; 24]);
    assert!(results.iter().map(|result| result[0]).eq(expected));
}

#[test]
fn threads_are_numbered_along_x_then_y_then_z() {
    let listing =
        "dcl_thread_group 5, 7, 3; mov r0.xyz, vThreadIDInGroup; iadd r0.w, vThreadID.y, vThreadGroupID.x";
    let expected = (0..3).flat_map(|z| (0..7).flat_map(move |y| (0..5).map(move |x| [x, y, z, y])));
    assert_eq!(run(&compute_bytecode(1, listing)).unwrap()[..105], Vec::from_iter(expected));
}

#[test]
fn a_register_never_holds_what_other_threads_left() {
    let results =
        run(&compute_bytecode(200, "iadd r0.x, r0.x, l(1); if_z vIndex.x; mov r0.y, l(1); endif")).unwrap();
    assert_eq!(results[0], [1, 1, 0, 0]);
    assert_eq!(results[1..200], [[1, 0, 0, 0]; 199]);
}

#[test]
fn calls_past_a_depth_of_32_are_skipped() {
    let routine = |label| format!("label label{label}; iadd r0.x, r0.x, l(1); call label{}; ret;", label + 1);
    let listing = format!("call label0; {} label label40; ret", String::from_iter((0..40).map(routine)));
    assert_eq!(run(&compute_bytecode(1, &listing)).unwrap()[0][0], 32);
}

#[test]
fn the_watchdog_ends_an_endless_shader_and_nothing_is_written() {
    let routine = |label| format!("label label{label}; call label{0}; call label{0}; ret;", label + 1);
    let doubling = format!("call label0; {} label label31; ret", String::from_iter((0..31).map(routine)));
    for listing in ["loop; endloop", "loop; sync:3; endloop", &doubling] {
        let listing = format!("store_structured u1, l(0), l(0), l(9); {listing}");
        let (shader, mut rig) =
            (Shader::new(&compute_bytecode(128, &listing)).unwrap(), Rig::new(Tier::One, 1, 2.0));
        assert!(matches!(rig.run(&shader), Err(DrawError::Watchdog { limit: 0x2_0000, .. })), "{listing}");
        assert_eq!(rig.results(Stage::Compute)[0], [0; 4]);
    }
}

#[test]
fn the_watchdog_allows_fewer_turns_of_a_loop_that_is_slow() {
    let finishes = |turns: u32, body: &str| {
        let listing = format!(
            "ld r3, l(130 0 0 0), t6; loop; {body}; iadd r1.x, r1.x, l(1); ult r1.y, r1.x, l({turns}); breakc_z r1.y; endloop"
        );
        run(&compute_bytecode(64, &listing)).is_ok()
    };
    assert!(finishes(1000, "mad r2, r2, r2, r2"));
    let slow = [
        "sincos r2, null, r2",
        "mad r3, r3, r3, r3",
        "sample_l r2, r2, t0, s1, l(0.0)",
        "ld r2, l(300 0 0 0), t6",
        "store_uav_typed u4, vIndex.x, r2; store_uav_typed u6, vIndex.x, r2",
    ];
    for body in slow {
        assert!(finishes(10, body) && !finishes(1000, body), "{body}");
    }
}

#[test]
fn discard_ends_a_loop_once_the_whole_quad_is_gone() {
    assert_eq!(run(&pixel_bytecode("mov r0, l(1); loop; discard_z l(0); endloop")).unwrap(), [[0; 4]; 4]);
}
