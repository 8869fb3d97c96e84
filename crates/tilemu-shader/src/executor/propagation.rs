//! How a taint passes through an arithmetic op. Like Memcheck, it follows single bits where the op keeps them apart.
//! It also follows multiples of a bad float, which may cancel.

use super::{
    alu::Alu,
    bounds::Bounds,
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

    fn bounds(self) -> Bounds {
        if self.taint.is_clean() { Bounds::exactly(self.float()) } else { self.taint.bounds }
    }

    /// The taint of its product with a clean float. Zero times a NaN or an infinity is not zero.
    fn taint_of_multiple(self, factor: f32) -> Taint {
        if self.taint.is_clean() || factor == 0.0 && self.taint.bounds.is_finite() && self.float().is_finite()
        {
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
        Alu::Flush => Some([(a, 1.0), nothing]),
        Alu::Negate => Some([(a, -1.0), nothing]),
        Alu::Add => Some([(a, 1.0), (b, 1.0)]),
        Alu::Subtract => Some([(a, 1.0), (b, -1.0)]),
        Alu::Mul | Alu::Mad => Some([product(a, b, ledger), (c, 1.0)]),
        Alu::Div if b.taint.is_clean() => Some([(a, b.float().recip()), nothing]),
        _ => None,
    };
    let bounds = Bounds::of_result(alu, sources.map(Word::bounds));
    let taint = match terms {
        Some(terms) => sum(terms, ledger),
        // These choose a side, and as in `max(shadow, 1)` it may never be the bad one.
        None if matches!(alu, Alu::Min | Alu::Max | Alu::Saturate) && bounds.is_exact() => Taint::default(),
        None => Taint { unknown: new_unknown(alu, &sources), factor: 1.0, ..mix(alu, sources, ledger) },
    };
    Taint { bounds, ..taint }
}

/// A float that may be tainted, and the clean float that multiplies it.
type Term = (Word, f32);

fn product(a: Word, b: Word, ledger: &mut Ledger) -> Term {
    if a.taint.is_clean() || b.taint.is_clean() {
        return if a.taint.is_clean() { (b, a.float()) } else { (a, b.float()) };
    }
    // The compiler may write one product twice, in either order and with either sign.
    let [(first, first_sign), (second, second_sign)] = [a, b].map(|word| {
        let sign = word.taint.factor.signum();
        let taint = Taint { factor: word.taint.factor.abs(), ..word.taint };
        (new_unknown(Alu::Mul, &[Word { value: (word.float() * sign + 0.0).to_bits(), taint }]), sign)
    });
    let taint = Taint {
        bounds: Bounds::of_result(Alu::Mul, [a, b, Word::default(), Word::default()].map(Word::bounds)),
        unknown: first.wrapping_add(second),
        factor: first_sign * second_sign,
        ..ledger.join(a.taint, b.taint)
    };
    (Word { value: (a.float() * b.float()).to_bits(), taint }, 1.0)
}

fn sum(terms: [Term; 2], ledger: &mut Ledger) -> Taint {
    let [first, second] = terms.map(|(word, factor)| word.taint_of_multiple(factor));
    if first.is_clean() || second.is_clean() {
        return ledger.join(first, second);
    }
    if (first.entry, first.unknown) != (second.entry, second.unknown) {
        let words = [Word { taint: first, ..terms[0].0 }, Word { taint: second, ..terms[1].0 }];
        return Taint { unknown: new_unknown(Alu::Add, &words), factor: 1.0, ..ledger.join(first, second) };
    }
    // `lerp(bad, good, 1)` is `bad + (good - bad)`, which leaves nothing of `bad` but a rounding error.
    let factor = first.factor + second.factor;
    let is_small = |(word, factor): Term| {
        word.taint.bounds.is_finite() && (word.float() * factor).abs() <= MAX_CANCELLED
    };
    if factor == 0.0 && terms.into_iter().all(is_small) {
        Taint::default()
    } else {
        Taint { factor, ..first }
    }
}

/// A hash, so that the same op on the same words gives the same number, as `abs(bad)` must in two instructions.
fn new_unknown(alu: Alu, sources: &[Word]) -> u32 {
    let parts = sources
        .iter()
        .flat_map(|Word { value, taint }| [*value, taint.entry, taint.unknown, taint.factor.to_bits()]);
    parts.fold(alu as u32, |hash, part| (hash.rotate_left(5) ^ part).wrapping_mul(0x9e37_79b9))
}

/// The bad bits of a result that is no sum of terms, and where they came from.
fn mix(alu: Alu, sources: [Word; 4], ledger: &mut Ledger) -> Taint {
    let ([a, b, c, d], clean) = (sources, Taint::default());
    let either = |test: fn(u32) -> bool| a.is_clean_and(test) || b.is_clean_and(test);
    let places_are_clean = a.taint.is_clean() && b.taint.is_clean();
    let taints = match alu {
        Alu::Not => return a.taint,
        Alu::Movc => {
            let chosen = if a.value != 0 { b.taint } else { c.taint };
            return Taint { bits: u32::MAX, ..ledger.join(a.taint, chosen) };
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
    Taint { bits: if alu == Alu::F32tof16 { 0xffff } else { u32::MAX }, ..taint }
}
