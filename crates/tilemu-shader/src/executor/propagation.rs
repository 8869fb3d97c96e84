//! How a taint passes through an arithmetic op. Like Memcheck, it follows single bits where the op keeps them apart.

use super::{
    alu::Alu,
    ledger::{Ledger, Taint},
};

/// A value in one lane.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Word {
    pub value: u32,
    pub taint: Taint,
}

impl Word {
    fn is_clean_and(self, test: impl Fn(u32) -> bool) -> bool {
        self.taint.is_clean() && test(self.value)
    }

    fn taint_of_bits(self, bits: u32) -> Taint {
        Taint { bits, ..self.taint }
    }

    /// Whether a product with it is the same for any texel, because it is a clean zero.
    fn cancels_float(self, other: Self) -> bool {
        self.is_clean_and(|value| f32::from_bits(value) == 0.0)
            && other.taint.is_bounded
            && f32::from_bits(other.value).is_finite()
    }
}

/// The result of an op on up to four words, with its taint.
pub(super) fn compute(alu: Alu, sources: &[Word], ledger: &mut Ledger) -> Word {
    let sources: [Word; 4] = std::array::from_fn(|source| sources.get(source).copied().unwrap_or_default());
    let taint = match sources.iter().all(|source| source.taint.is_clean()) {
        true => Taint::default(),
        false => propagate(alu, sources, ledger),
    };
    Word { value: alu.apply(sources.map(|source| source.value)), taint }
}

/// The taint of an op's result.
pub(super) fn propagate(alu: Alu, sources: [Word; 4], ledger: &mut Ledger) -> Taint {
    let ([a, b, c, d], clean) = (sources, Taint::default());
    let either = |test: fn(u32) -> bool| a.is_clean_and(test) || b.is_clean_and(test);
    let places_are_clean = a.taint.is_clean() && b.taint.is_clean();
    let taints = match alu {
        Alu::Mov | Alu::Not => return a.taint,
        Alu::Movc => {
            let chosen = if a.value != 0 { b.taint } else { c.taint };
            if !a.taint.decides_test(a.value) {
                return chosen;
            }
            let is_bounded = [b, c].iter().all(|side| side.taint.is_clean() || side.taint.is_bounded);
            return Taint { bits: u32::MAX, is_bounded, ..ledger.join(a.taint, chosen) };
        }

        // A clean 0 decides a bit of `and`, and a clean 1 a bit of `or`.
        Alu::And | Alu::Or => {
            let passes =
                |word: Word| word.taint.bits | if alu == Alu::And { word.value } else { !word.value };
            return ledger
                .join(a.taint_of_bits(a.taint.bits & passes(b)), b.taint_of_bits(b.taint.bits & passes(a)));
        }
        Alu::Xor => return ledger.join(a.taint, b.taint),
        Alu::Ishl | Alu::Ishr | Alu::Ushr | Alu::Bfrev if b.taint.is_clean() => {
            return a.taint_of_bits(alu.apply([a.taint.bits, b.value, 0, 0]));
        }
        Alu::Ubfe | Alu::Ibfe | Alu::Bfi if places_are_clean => {
            let moved = |field, rest| alu.apply([a.value, b.value, field, rest]);
            return ledger
                .join(c.taint_of_bits(moved(c.taint.bits, 0)), d.taint_of_bits(moved(0, d.taint.bits)));
        }
        // Carries only go up.
        Alu::Iadd | Alu::Isub | Alu::Ineg => {
            let taint = ledger.join(a.taint, b.taint);
            return Taint { bits: taint.bits | taint.bits.wrapping_neg(), ..taint };
        }

        Alu::F16tof32 => [a.taint_of_bits(a.taint.bits & 0xffff), clean, clean, clean],
        Alu::Mul | Alu::Mad if a.cancels_float(b) || b.cancels_float(a) => [clean, clean, c.taint, clean],
        Alu::Imul | Alu::Imad | Alu::ImulHigh | Alu::UmulHigh | Alu::Umin if either(|value| value == 0) => {
            [clean, clean, c.taint, clean]
        }
        Alu::Umax if either(|value| value == u32::MAX) => return clean,
        _ => sources.map(|source| source.taint),
    };
    let taint = taints.into_iter().fold(clean, |sum, taint| ledger.join(sum, taint));
    if taint.is_clean() {
        return clean;
    }
    let is_bounded =
        taint.is_bounded || alu.compares() || matches!(alu, Alu::Saturate | Alu::Itof | Alu::Utof);
    Taint { bits: if alu == Alu::F32tof16 { 0xffff } else { u32::MAX }, is_bounded, ..taint }
}
