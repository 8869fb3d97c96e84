//! Arithmetic, by the tables and examples of sections 3.1, 3.2, 22.6 and 22.9 to 22.13. `0x1` is a denormal.

use crate::cases::{Case, RunAs, check};

#[rustfmt::skip]
pub const FLOATS: &[Case] = &[
    ("add r0, l(1.5 inf -0.0 0x1), l(2.25 -inf -0.0 0x1)", "3.75 nan -0.0 0.0"),
    ("add r0, l(1.0 0.0 -0.0 0x00800001), -l(3.0 0.0 0.0 0x00800000)", "-2.0 0.0 -0.0 0.0"),
    ("add r0, -|l(-1.0 1.0 0 0)|, |l(-3.0 4.0 0 0)|", "2.0 3.0"),
    ("mul r0, l(3.0 inf 0x80000001 1e-30), l(-0.5 0.0 1e30 -1e-10)", "-1.5 nan -0.0 -0.0"),
    ("mad r0, l(2.0 inf 0x1 0.0), l(3.0 1.0 1e38 1.0), l(1.0 -inf 0.0 0x1)", "7.0 nan 0.0 0.0"),
    ("div r0, l(3.0 -1.0 0.0 1.0), l(4.0 0x1 0.0 -inf)", "0.75 -inf nan -0.0"),
    ("dp2 r0, l(1.0 2.0 nan nan), l(5.0 6.0 7.0 8.0)", "17.0 17.0 17.0 17.0"),
    ("dp3 r0.y, l(1.0 2.0 3.0 nan), l(5.0 6.0 7.0 8.0)", "0 38.0 0 0"),
    ("dp4 r0.x, l(1.0 2.0 3.0 4.0), l(5.0 6.0 7.0 8.0)", "70.0"),
    ("min r0, l(1.0 nan 2.0 -inf), l(-1.0 3.0 nan nan)", "-1.0 3.0 2.0 -inf"),
    ("max r0, l(1.0 nan 2.0 nan), l(-1.0 3.0 nan nan)", "1.0 3.0 2.0 nan"),
    ("rcp r0, l(4.0 -0.0 0x1 -inf)", "0.25 -inf inf -0.0"),
    ("sqrt r0, l(6.25 -1.0 0x80000001 inf)", "2.5 nan -0.0 inf"),
    ("rsq r0, l(16.0 -1.0 0x80000001 inf)", "0.25 nan -inf 0.0"),
    ("exp r0, l(0.5 -inf 0x1 -130.0)", "~1.4142135 0.0 1.0 0.0"),
    ("log r0, l(8.0 -1.0 0x80000001 inf)", "~3.0 nan -inf inf"),
    ("sincos r0, null, l(0.5235988 0x80000001 inf nan)", "~0.5 -0.0 nan nan"),
    ("sincos null, r0, l(1.0471976 0x1 -inf 3.1415927)", "~0.5 1.0 nan ~-1.0"),
    ("frc r0, l(-1.25 -0.0 inf -1e-20)", "0.75 0.0 nan 0x3f7fffff"),
    ("round_ne r0, l(2.5 3.5 -0.25 8388609.0)", "2.0 4.0 -0.0 8388609.0"),
    ("round_ni r0, l(-0.25 0.75 0x80000001 -inf)", "-1.0 0.0 -0.0 -inf"),
    ("round_pi r0, l(-0.25 8388607.5 0x1 nan)", "-0.0 8388608.0 0.0 nan"),
    ("round_z r0, l(-1.75 1.75 -0.75 inf)", "-1.0 1.0 -0.0 inf"),
    ("add_sat r0, l(0.25 2.0 -3.0 nan), l(0.25)", "0.5 1.0 0.0 0.0"),
    ("eq r0, l(1.0 nan 0x1 1.0), l(1.0 nan -0.0 2.0)", "-1 0 -1 0"),
    ("ne r0, l(1.0 nan 0x1 1.0), l(1.0 nan -0.0 2.0)", "0 -1 0 -1"),
    ("lt r0, l(1.0 nan 0.0 -inf), l(2.0 1.0 0x1 -inf)", "-1 0 0 0"),
    ("ge r0, l(1.0 nan 0.0 -inf), l(2.0 1.0 0x1 -inf)", "0 0 -1 -1"),
    // A register that held a result may hold a denormal later, or in other lanes.
    ("mul r1.x, l(1.0), l(1.0); mov r1.x, l(0x1); mul r0.x, r1.x, l(1e38)", "0.0"),
    ("mov r1.x, l(0x1); if_z vIndex.x; mul r1.x, l(0.0), l(1.0); endif; mul r0.x, r1.x, l(1e38)", "0.0"),
];

#[rustfmt::skip]
pub const MOVES_AND_CONVERSIONS: &[Case] = &[
    ("mov r0, l(0x1 0x7f800001 -0.0 7)", "0x1 0x7f800001 -0.0 7"),
    ("mov r0, l(1 2 3 4); mov r0.xyw, r0.yxzx", "2 1 3 1"),
    ("mov_sat r0, -l(-0.5 1.0 -2.0 nan)", "0.5 0.0 1.0 0.0"),
    ("movc r0, l(1 0 0x80000000 0x1), l(0x1 2 3 4), l(5 6 7 8)", "0x1 6 3 4"),
    ("mov r0, l(1 2 3 4); mov r1, l(5 6 7 8); swapc r0, r1, l(1 0 1 0), r0, r1", "5 2 7 4"),
    ("swapc r1, r0, l(1 0 1 0), l(1 2 3 4), l(5 6 7 8)", "1 6 3 8"),
    ("ftoi r0, l(-1.75 nan 3e9 -inf)", "-1 0 0x7fffffff 0x80000000"),
    ("ftou r0, l(3e9 nan -1.0 inf)", "3000000000 0 0 0xffffffff"),
    ("itof r0, -l(3 -16777217 0 0x80000000)", "-3.0 16777216.0 0.0 -2147483648.0"),
    ("utof r0, l(3 0xffffffff 0 16777219)", "3.0 4294967296.0 0.0 16777220.0"),
    ("f16tof32 r0, l(0xabcd3c00 0x0001 0xfc00 0x7e00)", "1.0 0x33800000 -inf nan"),
    ("f32tof16 r0, l(0x3f801fff -1e10 inf 0x33ffffff)", "0x3c00 0xfbff 0x7c00 0x0001"),
];

#[rustfmt::skip]
pub const INTEGERS: &[Case] = &[
    ("iadd r0, l(1 0xffffffff 0 0), -l(3 -2 0 0)", "-2 1"),
    ("ineg r0, l(1 0x80000000 0 -5)", "-1 0x80000000 0 5"),
    ("imul r0.xy, r0.zw, l(-2 0x40000000 -2 0x40000000), l(3 8 3 8)", "-1 2 -6 0"),
    ("umul r0.x, r0.y, l(0xffffffff), l(0xffffffff)", "0xfffffffe 1"),
    ("imad r0.x, l(-3), l(4), l(5)", "-7"),
    ("umad r0.x, l(0x80000001), l(2), l(5)", "7"),
    ("udiv r0.xy, r0.zw, l(17), l(5 0 5 0)", "3 0xffffffff 2 0xffffffff"),
    ("mov r0, l(17 5 0 0); udiv r0.x, r0.y, r0.x, r0.y", "3 2"),
    ("uaddc r0.xy, r0.zw, l(0xffffffff 1 0xffffffff 1), l(2)", "1 3 1 0"),
    ("usubb r0.xy, r0.zw, l(1 2 1 2), l(2)", "-1 0 1 0"),
    ("imin r0, l(-1 1 0 0), l(0)", "-1 0"),
    ("imax r0, l(-1 1 0 0), l(0)", "0 1"),
    ("umin r0, l(-1 1 0 0), l(2)", "2 1"),
    ("umax r0, l(-1 1 0 0), l(2)", "-1 2"),
    ("msad r0, l(0x0a000503 0x01010101 0 0), l(0x01ff0801), l(100 0 7 0)", "114 261 7"),
    ("ieq r0, l(1 0 0 0), l(1 0x80000000 0 0)", "-1 0"),
    ("ine r0, l(1 0 0 0), l(1 0x80000000 0 0)", "0 -1"),
    ("ilt r0, l(-1 1 2 0), l(1)", "-1 0 0"),
    ("ige r0, l(-1 1 2 0), l(1)", "0 -1 -1"),
    ("ult r0, l(-1 1 0 0), l(1)", "0 0 -1"),
    ("uge r0, l(-1 1 0 0), l(1)", "-1 -1 0"),
    ("and r0.x, l(12), l(10); or r0.y, l(12), l(10); xor r0.z, l(12), l(10); not r0.w, l(12)", "8 14 6 0xfffffff3"),
    ("ishl r0, l(3), l(1 31 32 33)", "6 0x80000000 3 6"),
    ("ishr r0, l(-8), l(1 31 32 34)", "-4 -1 -8 -2"),
    ("ushr r0, l(0x80000000), l(1 31 32 34)", "0x40000000 1 0x80000000 0x20000000"),
    ("ubfe r0, l(8 0 16 40), l(4 4 28 32), l(0x87654fa1)", "0xfa 0 8 0xa1"),
    ("ibfe r0, l(8 0 16 4), l(4 4 28 0), l(0x87654fa1)", "-6 0 -8 1"),
    ("bfi r0, l(8 0 8 36), l(4 4 28 32), l(0xabc), l(0x11111111)", "0x11111bc1 0x11111111 0xc1111111 0x1111111c"),
    ("bfrev r0.x, l(0x12345678)", "0x1e6a2c48"),
    ("countbits r0, l(0 -1 0x80000011 0)", "0 32 3"),
    ("firstbit_hi r0, l(0x10000000 1 0 -1)", "3 31 -1 0"),
    ("firstbit_lo r0, l(1 0x80000000 0 12)", "0 31 -1 2"),
    ("firstbit_shi r0, l(0x10000000 0xefffffff 0 -1)", "3 3 -1 -1"),
];

#[test]
fn floats_follow_the_rules_for_nan_zero_and_denormals() {
    check(RunAs::Threads, FLOATS);
}

#[test]
fn moves_keep_bits_and_conversions_clamp() {
    check(RunAs::Threads, MOVES_AND_CONVERSIONS);
}

#[test]
fn integers_wrap() {
    check(RunAs::Threads, INTEGERS);
}
