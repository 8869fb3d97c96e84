//! The least and the greatest float that a tainted value could be, whatever the bad texels hold.

use tilemu::Format;

use super::alu::Alu;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bounds([f32; 2]);

/// Far enough from infinity that a product of two such numbers is finite.
const LARGE: f32 = (1u64 << 32) as f32;

impl Bounds {
    /// It could be infinite or NaN.
    pub const NONE: Self = Self([f32::NEG_INFINITY, f32::INFINITY]);
    pub const ZERO_TO_ONE: Self = Self([0.0, 1.0]);
    const FINITE: Self = Self([-LARGE, LARGE]);

    pub fn exactly(value: f32) -> Self {
        Self([value; 2])
    }

    /// Signed BC6H has none, since it can hold minus infinity.
    pub fn of_format(format: Format) -> Self {
        match format {
            Format::BC6H_UF16 | Format::R9G9B9E5_SHAREDEXP => Self([0.0, LARGE]),
            _ if format.name().contains("UNORM") => Self::ZERO_TO_ONE,
            _ if format.name().contains("SNORM") => Self([-1.0, 1.0]),
            _ => Self::NONE,
        }
    }

    /// Of an op's result. A clean source is [`exactly`](Self::exactly) its value.
    ///
    /// A function such as `rsq` or `log` of a finite value counts as finite. Only a few texels could make it
    /// infinite, and a shader that normalises a bad normal and then drops it is not at fault.
    pub fn of_result(alu: Alu, sources: [Self; 4]) -> Self {
        use Alu::*;
        let are_finite =
            |sources: &[Self]| sources.iter().all(|source| source.is_exact() || source.is_finite());
        match alu {
            Flush | Negate | Saturate | Add | Subtract | Mul | Mad | Min | Max => {}
            Div if sources[1].is_exact() && sources[1].0[0] != 0.0 => {}
            Movc if are_finite(&sources[1..]) => return Self::FINITE,
            _ if are_finite(&sources) || alu.compares() || matches!(alu, Itof | Utof) => return Self::FINITE,
            _ => return Self::NONE,
        }
        // Each of these only rises or only falls with each source, so its extremes are at theirs.
        let varying = (0..3).fold(0, |mask, nth| mask | usize::from(!sources[nth].is_exact()) << nth);
        let [mut least, mut greatest] = [f32::INFINITY, f32::NEG_INFINITY];
        for corner in (0..8).filter(|corner| corner & !varying == 0) {
            let result = f32::from_bits(
                alu.apply([0, 1, 2, 3].map(|nth| sources[nth].0[corner >> nth & 1].to_bits())),
            );
            if result.is_nan() {
                return Self::NONE;
            }
            [least, greatest] = [least.min(result), greatest.max(result)];
        }
        match are_finite(&sources) {
            true => Self([least.clamp(-LARGE, LARGE.next_down()), greatest.clamp(-LARGE.next_down(), LARGE)]),
            false => Self([least, greatest]),
        }
    }

    pub fn is_finite(self) -> bool {
        self.0.iter().all(|end| end.is_finite())
    }

    pub fn is_exact(self) -> bool {
        self.0[0].to_bits() == self.0[1].to_bits()
    }
}
