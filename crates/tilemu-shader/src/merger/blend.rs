//! The blend equations (specification 17.1 and 17.5).

use crate::{
    bits::ones,
    state::{Blend, BlendFactor, BlendOp, TargetBlend},
};

const ALPHA: usize = 3;

/// The colours that enter a blend.
#[derive(Clone, Copy)]
pub(super) enum Operand {
    Source,
    Second,
    Destination,
    Constant,
}

/// A value for each [`Operand`].
pub(super) type Operands<T> = [T; 4];

/// The operand and the channel that a factor takes, and whether it is 1 less that.
fn term(factor: BlendFactor, channel: usize) -> Option<(Operand, usize, bool)> {
    use {BlendFactor::*, Operand as O};
    Some(match factor {
        Zero | One | SourceAlphaSaturate => return None,
        SourceColor | InverseSourceColor => (O::Source, channel, factor == InverseSourceColor),
        SourceAlpha | InverseSourceAlpha => (O::Source, ALPHA, factor == InverseSourceAlpha),
        DestinationColor | InverseDestinationColor => {
            (O::Destination, channel, factor == InverseDestinationColor)
        }
        DestinationAlpha | InverseDestinationAlpha => {
            (O::Destination, ALPHA, factor == InverseDestinationAlpha)
        }
        Constant | InverseConstant => (O::Constant, channel, factor == InverseConstant),
        SecondColor | InverseSecondColor => (O::Second, channel, factor == InverseSecondColor),
        SecondAlpha | InverseSecondAlpha => (O::Second, ALPHA, factor == InverseSecondAlpha),
    })
}

fn equation(state: &TargetBlend, channel: usize) -> Blend {
    if channel == ALPHA { state.alpha } else { state.color }
}

/// The channels of each operand on which these channels of the result depend.
pub(super) fn dependencies(state: &TargetBlend, channels: u8) -> Operands<u8> {
    let mut needed = [0; 4];
    let mut need = |operand: Operand, channel: usize| needed[operand as usize] |= 1 << channel;
    for channel in ones(channels) {
        let Blend { source, destination, op } = equation(state, channel);
        for (operand, factor) in [(Operand::Source, source), (Operand::Destination, destination)] {
            let factor = if matches!(op, BlendOp::Min | BlendOp::Max) { BlendFactor::One } else { factor };
            if factor != BlendFactor::Zero {
                need(operand, channel);
            }
            if let Some((operand, channel, _)) = term(factor, channel) {
                need(operand, channel);
            } else if factor == BlendFactor::SourceAlphaSaturate && channel != ALPHA {
                need(Operand::Source, ALPHA);
                need(Operand::Destination, ALPHA);
            }
        }
    }
    needed
}

/// Those of some channels in which a pixel weights the old colour by 0. The old colour must be finite.
pub(super) fn opaque_channels(state: &TargetBlend, channels: u8, operands: &Operands<[f32; 4]>) -> u8 {
    let is_opaque = |&channel: &usize| {
        let Blend { source, destination, op } = equation(state, channel);
        let takes_old = |factor| {
            factor == BlendFactor::SourceAlphaSaturate
                || matches!(term(factor, channel), Some((Operand::Destination, ..)))
        };
        let is_zero = term(destination, channel).is_some_and(|(operand, channel, is_inverse)| {
            operands[operand as usize][channel] == f32::from(is_inverse)
        });
        is_zero && !takes_old(source) && !takes_old(destination) && !matches!(op, BlendOp::Min | BlendOp::Max)
    };
    ones(channels).filter(is_opaque).fold(0, |all, channel| all | 1 << channel)
}

pub(super) fn blend(state: &TargetBlend, operands: &Operands<[f32; 4]>) -> [f32; 4] {
    let [source, _, destination, _] = operands;
    std::array::from_fn(|channel| {
        let weighted = |value: f32, factor: BlendFactor| match term(factor, channel) {
            Some((operand, channel, false)) => value * operands[operand as usize][channel],
            Some((operand, channel, true)) => value * (1.0 - operands[operand as usize][channel]),
            // The value is dropped, so that memory which was never written cannot give a NaN.
            None if factor == BlendFactor::Zero => 0.0,
            None if factor == BlendFactor::One || channel == ALPHA => value,
            None => value * source[ALPHA].min(1.0 - destination[ALPHA]),
        };
        let (factors, new, old) = (equation(state, channel), source[channel], destination[channel]);
        match factors.op {
            BlendOp::Add => weighted(new, factors.source) + weighted(old, factors.destination),
            BlendOp::Subtract => weighted(new, factors.source) - weighted(old, factors.destination),
            BlendOp::ReverseSubtract => weighted(old, factors.destination) - weighted(new, factors.source),
            BlendOp::Min => new.min(old),
            BlendOp::Max => new.max(old),
        }
    })
}
