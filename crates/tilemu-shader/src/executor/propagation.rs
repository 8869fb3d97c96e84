//! How a taint passes through an arithmetic op. Like Memcheck, it follows single bits where the op keeps them apart.

use super::{
    alu::Alu,
    ledger::{Ledger, Taint},
    weights,
};

/// A bad value that is added and taken away again leaves a rounding error. Up to this size, that is under 1/255.
const MAX_CANCELLED: f32 = 32768.0;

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

    fn float(self) -> f32 {
        f32::from_bits(self.value)
    }

    /// The taint of its product with a clean float. Zero times a NaN or an infinity is not zero.
    fn taint_of_multiple(self, factor: f32) -> Taint {
        if self.taint.is_clean() || factor == 0.0 && self.taint.is_bounded && self.float().is_finite() {
            return Taint::default();
        }
        Taint { bits: u32::MAX, factor: self.taint.factor * factor, ..self.taint }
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
    ledger.weight += weights::TAINTED_LANE;
    let ([a, b, c, _], nothing) = (sources, (Word::default(), 0.0));
    let terms = match alu {
        Alu::Mov => return a.taint,
        Alu::Movc if !a.taint.decides_test(a.value) => return if a.value != 0 { b.taint } else { c.taint },
        Alu::NegateAbsolute => return Taint { factor: -1.0, ..propagate(Alu::Absolute, sources, ledger) },
        Alu::Flush => [(a, 1.0), nothing],
        Alu::Negate => [(a, -1.0), nothing],
        Alu::Add => [(a, 1.0), (b, 1.0)],
        Alu::Subtract => [(a, 1.0), (b, -1.0)],
        Alu::Mul | Alu::Mad if b.taint.is_clean() => [(a, b.float()), (c, 1.0)],
        Alu::Mul | Alu::Mad if a.taint.is_clean() => [(b, a.float()), (c, 1.0)],
        Alu::Div if b.taint.is_clean() => [(a, b.float().recip()), nothing],
        _ => return Taint { unknown: new_unknown(alu, sources), factor: 1.0, ..mix(alu, sources, ledger) },
    };
    let [first, second] = terms.map(|(word, factor)| word.taint_of_multiple(factor));
    if first.is_clean() || second.is_clean() {
        return ledger.join(first, second);
    }
    if (first.entry, first.unknown) != (second.entry, second.unknown) {
        return Taint { unknown: new_unknown(alu, sources), factor: 1.0, ..ledger.join(first, second) };
    }
    // `lerp(bad, good, 1)` is `bad + (good - bad)`, which leaves nothing of `bad` but a rounding error.
    let factor = first.factor + second.factor;
    let is_small = terms.iter().all(|(word, factor)| (word.float() * factor).abs() <= MAX_CANCELLED);
    if factor == 0.0 && first.is_bounded && is_small { Taint::default() } else { Taint { factor, ..first } }
}

/// A hash, so that the same op on the same words gives the same number, as `abs(bad)` must in two instructions.
fn new_unknown(alu: Alu, sources: [Word; 4]) -> u32 {
    let parts =
        sources.map(|Word { value, taint }| [value, taint.entry, taint.unknown, taint.factor.to_bits()]);
    parts
        .as_flattened()
        .iter()
        .fold(alu as u32, |hash, part| (hash.rotate_left(5) ^ part).wrapping_mul(0x9e37_79b9))
}

/// The bad bits of a result that is no multiple of a source, and where they came from.
fn mix(alu: Alu, sources: [Word; 4], ledger: &mut Ledger) -> Taint {
    let ([a, b, c, d], clean) = (sources, Taint::default());
    let either = |test: fn(u32) -> bool| a.is_clean_and(test) || b.is_clean_and(test);
    let places_are_clean = a.taint.is_clean() && b.taint.is_clean();
    let taints = match alu {
        Alu::Not => return a.taint,
        Alu::Movc => {
            let chosen = if a.value != 0 { b.taint } else { c.taint };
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
        Alu::Ieq | Alu::Ine if (a.value ^ b.value) & !(a.taint.bits | b.taint.bits) != 0 => return clean,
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
