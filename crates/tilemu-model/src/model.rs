//! The model's answer to a call: plan it, judge it, and if nothing stops it, commit it.

use std::collections::BTreeSet;

use tilemu::{Level, Rule};

use crate::{
    call::{Call, Options},
    commit::commit,
    effect::Effect,
    known_gaps::Judged,
    plan::{Refusal, plan},
    rules::{Touch, violations},
    state::{Contents, PoolTile, State},
    writing::contents_after,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Accepted,
    InvalidArgument,
    DeviceRemoved,
    Error(Rule),
    /// It depends on bytes whose values the rules leave open.
    Unpredictable,
}

impl Outcome {
    /// As `tilemu::Error::code` spells it.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "ok",
            Self::InvalidArgument => "invalid-argument",
            Self::DeviceRemoved => "device-removed",
            Self::Error(rule) => rule.code(),
            Self::Unpredictable => "unpredictable",
        }
    }
}

pub struct Prediction {
    pub outcome: Outcome,
    pub warnings: BTreeSet<Rule>,
    /// The rule that is logged as an error. A rejected call and a release may log one that is not their outcome.
    pub logged_error: Option<Rule>,
    /// The name of a known gap in the device, for which it may answer otherwise.
    pub known_gap: Option<&'static str>,
    pub(crate) effect: Effect,
    written: Vec<(PoolTile, Contents)>,
}

impl Prediction {
    fn of(outcome: Outcome) -> Self {
        Self {
            outcome,
            warnings: BTreeSet::new(),
            logged_error: if let Outcome::Error(rule) = outcome { Some(rule) } else { None },
            known_gap: None,
            effect: Effect::default(),
            written: Vec::new(),
        }
    }

    /// Adds a rule that changes no outcome, even as an error.
    fn logging(mut self, rule: Rule, level: Level) -> Self {
        self.warnings.extend((level == Level::Warning).then_some(rule));
        Self { logged_error: (level == Level::Error).then_some(rule), ..self }
    }
}

pub struct Model {
    pub(crate) state: State,
}

impl Model {
    pub fn new(options: Options) -> Self {
        Self { state: State::new(options) }
    }

    /// The numbers of the resources that have not been released.
    pub fn live_resources(&self) -> Vec<usize> {
        (0..self.state.resources.len()).filter(|&number| !self.state.resources[number].is_released).collect()
    }

    pub fn predict(&self, call: &Call) -> Prediction {
        let state = &self.state;
        if state.is_removed && !outlives_removal(call.without_flag()) {
            return Prediction::of(Outcome::DeviceRemoved);
        }
        let effect = match plan(state, call) {
            Ok(effect) => effect,
            Err(Refusal::OutOfBounds(rule, resource)) => {
                Effect { out_of_bounds: Some((rule, resource)), ..Effect::default() }
            }
            Err(Refusal::InvalidArgument) => {
                let level = state.level(Rule::RejectedCall, call.resource());
                return Prediction::of(Outcome::InvalidArgument).logging(Rule::RejectedCall, level);
            }
            Err(Refusal::Unpredictable) => return Prediction::of(Outcome::Unpredictable),
        };
        let touches = Touch::all(state, &effect);
        let violations = violations(state, &effect, &touches);
        let judged = Judged { state, effect: &effect, touches: &touches, violations: &violations };
        let known_gap = judged.known_gap();

        if let (Some(_), [violation]) = (effect.release, &violations[..]) {
            return Prediction::of(Outcome::Accepted).logging(violation.rule, violation.level);
        } else if let Some(error) = violations.iter().find(|violation| violation.level == Level::Error) {
            let outcome = if error.is_certain { Outcome::Error(error.rule) } else { Outcome::Unpredictable };
            return Prediction { known_gap, ..Prediction::of(outcome) };
        }
        match contents_after(state, &effect) {
            Ok(written) if violations.iter().all(|violation| violation.is_certain) => {
                let warnings = violations.iter().map(|violation| violation.rule).collect();
                Prediction {
                    outcome: Outcome::Accepted,
                    warnings,
                    logged_error: None,
                    known_gap,
                    effect,
                    written,
                }
            }
            _ => Prediction::of(Outcome::Unpredictable),
        }
    }

    /// Moves on to the state after a call, given the prediction just made for it.
    pub fn advance(&mut self, call: &Call, prediction: Prediction) {
        let state = &mut self.state;
        match prediction.outcome {
            Outcome::Accepted => commit(state, call.without_flag(), &prediction.effect, prediction.written),
            Outcome::Error(
                Rule::PartialMipTail
                | Rule::NullAccess
                | Rule::ReleasedHeapAccess
                | Rule::BufferTextureSwitch,
            ) => {
                state.is_removed = state.options.device_removal;
            }
            _ => {}
        }
        state.now += 1;
    }
}

fn outlives_removal(call: &Call) -> bool {
    matches!(
        call,
        Call::ReleasePool(_)
            | Call::ReleaseResource(_)
            | Call::SetLevel { .. }
            | Call::BeginScope { .. }
            | Call::EndScope(_)
    )
}
