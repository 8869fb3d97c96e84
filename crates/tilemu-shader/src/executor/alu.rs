//! What each arithmetic op computes for one lane, by chapters 3.1 and 22 of the D3D11.3 specification.
//!
//! Float ops expect sources with no denormals, which the lowering sees to, and give none. The transcendentals
//! come from `libm` and every NaN is the same one, so that all machines give the same bits.

use half::f16;

const SIGN: u32 = 1 << 31;
const EXPONENT: u32 = 0xff << 23;
const QUIET_NAN: u32 = 0x7fc0_0000;
/// Every float this large is a whole number.
const WHOLE: f32 = (1 << 23) as f32;

/// Named as the instruction is, where there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[rustfmt::skip]
pub(super) enum Alu {
    Mov, Movc,
    Flush, Negate, Absolute, NegateAbsolute, Saturate,
    Add, Subtract, Mul, Mad, Div, Min, Max, Rcp, Sqrt, Rsq, Exp, Log, Sin, Cos,
    Frc, RoundNe, RoundNi, RoundPi, RoundZ,
    Eq, Ne, Lt, Ge, Ieq, Ine, Ilt, Ige, Ult, Uge,
    Ftoi, Ftou, Itof, Utof, F16tof32, F32tof16,
    Iadd, Isub, Ineg, Imul, ImulHigh, UmulHigh, Imad, Udiv, Urem, Carry, Borrow, Imin, Imax, Umin, Umax, Msad,
    And, Or, Xor, Not, Ishl, Ishr, Ushr, Ubfe, Ibfe, Bfi, Bfrev, Countbits, FirstbitHi, FirstbitLo, FirstbitShi,
}

/// Something to do with the function of an op, such as to run it over a row.
pub(super) trait Kernel {
    type Output;

    fn run<const N: usize>(self, function: impl Fn([u32; N]) -> u32) -> Self::Output;
}

#[inline(always)]
fn flush(bits: u32) -> u32 {
    if bits & EXPONENT == 0 { bits & SIGN } else { bits }
}

/// A float as a register holds it after arithmetic.
#[inline(always)]
pub(super) fn float_result(value: f32) -> u32 {
    if value.is_nan() { QUIET_NAN } else { flush(value.to_bits()) }
}

#[inline(always)]
fn float<const N: usize>(function: impl Fn([f32; N]) -> f32) -> impl Fn([u32; N]) -> u32 {
    #[inline(always)]
    move |sources| float_result(function(sources.map(f32::from_bits)))
}

#[inline(always)]
fn compare(function: impl Fn(f32, f32) -> bool) -> impl Fn([u32; 2]) -> u32 {
    #[inline(always)]
    move |[a, b]| truth(function(f32::from_bits(a), f32::from_bits(b)))
}

#[inline(always)]
fn truth(is_true: bool) -> u32 {
    u32::from(is_true).wrapping_neg()
}

/// The standard library's rounding is a call for each lane unless the processor is known to have SSE4.1.
#[inline(always)]
fn round_to_even(value: f32) -> f32 {
    if value.abs() < WHOLE { (value.abs() + WHOLE - WHOLE).copysign(value) } else { value }
}

#[inline(always)]
fn floor(value: f32) -> f32 {
    let nearest = round_to_even(value);
    if nearest > value { nearest - 1.0 } else { nearest }
}

/// Just below a whole number the difference rounds to 1, which is not a fraction.
#[inline(always)]
fn fraction(value: f32) -> f32 {
    let fraction = value - floor(value);
    if fraction == 1.0 { 1f32.next_down() } else { fraction }
}

#[inline(always)]
fn saturate(value: f32) -> f32 {
    if value >= f32::MIN_POSITIVE { value.min(1.0) } else { 0.0 }
}

/// Rounds toward zero, so that no finite number becomes infinite.
fn to_half(value: f32) -> u32 {
    let nearest = f16::from_f32(value);
    u32::from(nearest.to_bits()) - u32::from(nearest.to_f32().abs() > value.abs())
}

fn masked_differences([reference, source, sum]: [u32; 3]) -> u32 {
    let pairs = reference.to_le_bytes().into_iter().zip(source.to_le_bytes());
    pairs.filter(|pair| pair.0 != 0).fold(sum, |sum, (a, b)| sum.saturating_add(a.abs_diff(b).into()))
}

/// A bit field moved to the top of the word, and how far down it must come. `None` if it is empty.
#[inline(always)]
fn field_at_top([width, offset, value]: [u32; 3]) -> Option<(u32, u32)> {
    let (width, offset) = (width & 31, offset & 31);
    let above = 32u32.saturating_sub(width + offset);
    (width > 0).then(|| (value << above, above + offset))
}

#[inline(always)]
fn insert_field([width, offset, field, rest]: [u32; 4]) -> u32 {
    let mask = (1u32.wrapping_shl(width) - 1).wrapping_shl(offset);
    field.wrapping_shl(offset) & mask | rest & !mask
}

#[inline(always)]
fn bit_found(position: u32) -> u32 {
    if position == 32 { u32::MAX } else { position }
}

impl Alu {
    #[inline(always)]
    pub fn dispatch<K: Kernel>(self, kernel: K) -> K::Output {
        let signed = u32::cast_signed;
        match self {
            Self::Mov => kernel.run(|[a]| a),
            Self::Movc => kernel.run(|[condition, a, b]| if condition != 0 { a } else { b }),
            Self::Flush => kernel.run(|[a]| flush(a)),
            Self::Negate => kernel.run(|[a]| flush(a) ^ SIGN),
            Self::Absolute => kernel.run(|[a]| flush(a) & !SIGN),
            Self::NegateAbsolute => kernel.run(|[a]| flush(a) | SIGN),
            Self::Saturate => kernel.run(|[a]| saturate(f32::from_bits(a)).to_bits()),

            Self::Add => kernel.run(float(|[a, b]| a + b)),
            Self::Subtract => kernel.run(float(|[a, b]| a - b)),
            Self::Mul => kernel.run(float(|[a, b]| a * b)),
            Self::Mad => kernel.run(float(|[a, b, c]| a * b + c)),
            Self::Div => kernel.run(float(|[a, b]| a / b)),
            Self::Min => kernel.run(float(|[a, b]| if a < b || b.is_nan() { a } else { b })),
            Self::Max => kernel.run(float(|[a, b]| if a >= b || b.is_nan() { a } else { b })),
            Self::Rcp => kernel.run(float(|[a]| 1.0 / a)),
            Self::Sqrt => kernel.run(float(|[a]| a.sqrt())),
            Self::Rsq => kernel.run(float(|[a]| 1.0 / a.sqrt())),
            Self::Exp => kernel.run(float(|[a]| libm::exp2f(a))),
            Self::Log => kernel.run(float(|[a]| libm::log2f(a))),
            Self::Sin => kernel.run(float(|[a]| libm::sinf(a))),
            Self::Cos => kernel.run(float(|[a]| libm::cosf(a))),
            Self::Frc => kernel.run(float(|[a]| fraction(a))),
            Self::RoundNe => kernel.run(float(|[a]| round_to_even(a))),
            Self::RoundNi => kernel.run(float(|[a]| floor(a))),
            Self::RoundPi => kernel.run(float(|[a]| -floor(-a))),
            Self::RoundZ => kernel.run(float(|[a]| floor(a.abs()).copysign(a))),

            Self::Eq => kernel.run(compare(|a, b| a == b)),
            Self::Ne => kernel.run(compare(|a, b| a != b)),
            Self::Lt => kernel.run(compare(|a, b| a < b)),
            Self::Ge => kernel.run(compare(|a, b| a >= b)),
            Self::Ieq => kernel.run(|[a, b]| truth(a == b)),
            Self::Ine => kernel.run(|[a, b]| truth(a != b)),
            Self::Ilt => kernel.run(|[a, b]| truth(signed(a) < signed(b))),
            Self::Ige => kernel.run(|[a, b]| truth(signed(a) >= signed(b))),
            Self::Ult => kernel.run(|[a, b]| truth(a < b)),
            Self::Uge => kernel.run(|[a, b]| truth(a >= b)),

            Self::Ftoi => kernel.run(|[a]| f32::from_bits(a) as i32 as u32),
            Self::Ftou => kernel.run(|[a]| f32::from_bits(a) as u32),
            Self::Itof => kernel.run(|[a]| (signed(a) as f32).to_bits()),
            Self::Utof => kernel.run(|[a]| (a as f32).to_bits()),
            Self::F16tof32 => kernel.run(|[a]| float_result(f16::from_bits(a as u16).to_f32())),
            Self::F32tof16 => kernel.run(|[a]| to_half(f32::from_bits(a))),

            Self::Iadd => kernel.run(|[a, b]| a.wrapping_add(b)),
            Self::Isub => kernel.run(|[a, b]| a.wrapping_sub(b)),
            Self::Ineg => kernel.run(|[a]| a.wrapping_neg()),
            Self::Imul => kernel.run(|[a, b]| a.wrapping_mul(b)),
            Self::ImulHigh => {
                kernel.run(|[a, b]| ((i64::from(signed(a)) * i64::from(signed(b))) >> 32) as u32)
            }
            Self::UmulHigh => kernel.run(|[a, b]| ((u64::from(a) * u64::from(b)) >> 32) as u32),
            Self::Imad => kernel.run(|[a, b, c]| a.wrapping_mul(b).wrapping_add(c)),
            Self::Udiv => kernel.run(|[a, b]| a.checked_div(b).unwrap_or(u32::MAX)),
            Self::Urem => kernel.run(|[a, b]| a.checked_rem(b).unwrap_or(u32::MAX)),
            Self::Carry => kernel.run(|[a, b]| a.overflowing_add(b).1.into()),
            Self::Borrow => kernel.run(|[a, b]| (a < b).into()),
            Self::Imin => kernel.run(|[a, b]| signed(a).min(signed(b)) as u32),
            Self::Imax => kernel.run(|[a, b]| signed(a).max(signed(b)) as u32),
            Self::Umin => kernel.run(|[a, b]| a.min(b)),
            Self::Umax => kernel.run(|[a, b]| a.max(b)),
            Self::Msad => kernel.run(masked_differences),

            Self::And => kernel.run(|[a, b]| a & b),
            Self::Or => kernel.run(|[a, b]| a | b),
            Self::Xor => kernel.run(|[a, b]| a ^ b),
            Self::Not => kernel.run(|[a]| !a),
            Self::Ishl => kernel.run(|[a, b]| a.wrapping_shl(b)),
            Self::Ishr => kernel.run(|[a, b]| signed(a).wrapping_shr(b) as u32),
            Self::Ushr => kernel.run(|[a, b]| a.wrapping_shr(b)),
            Self::Ubfe => kernel.run(|field| field_at_top(field).map_or(0, |(top, down)| top >> down)),
            Self::Ibfe => {
                kernel.run(|field| field_at_top(field).map_or(0, |(top, down)| signed(top) >> down) as u32)
            }
            Self::Bfi => kernel.run(insert_field),
            Self::Bfrev => kernel.run(|[a]| a.reverse_bits()),
            Self::Countbits => kernel.run(|[a]| a.count_ones()),
            Self::FirstbitHi => kernel.run(|[a]| bit_found(a.leading_zeros())),
            Self::FirstbitLo => kernel.run(|[a]| bit_found(a.trailing_zeros())),
            Self::FirstbitShi => kernel.run(|[a]| bit_found((a ^ truth(signed(a) < 0)).leading_zeros())),
        }
    }

    /// The result for one lane. Sources that the op does not take are ignored.
    pub fn apply(self, sources: [u32; 4]) -> u32 {
        struct OneLane([u32; 4]);
        impl Kernel for OneLane {
            type Output = u32;

            fn run<const N: usize>(self, function: impl Fn([u32; N]) -> u32) -> u32 {
                function(std::array::from_fn(|source| self.0[source]))
            }
        }
        self.dispatch(OneLane(sources))
    }

    /// Whether its result is a float, and so never a denormal.
    pub fn gives_float(self) -> bool {
        (Self::Flush as u8..=Self::RoundZ as u8).contains(&(self as u8))
            || matches!(self, Self::Itof | Self::Utof | Self::F16tof32)
    }

    pub fn compares(self) -> bool {
        (Self::Eq as u8..=Self::Uge as u8).contains(&(self as u8))
    }
}
