//! The cases in which the device is known to differ from the rules. Random tests do not make such a call.
//!
//! This is the only file that knows anything of the device's workings. `tests/model/scripts.rs` has the
//! smallest case of each gap, and fails once the device gets it right: the gap is then to be deleted here.

use tilemu::{Level, Rule};

use crate::{
    effect::Effect,
    rules::{Touch, Violation, mappings, streaming},
    state::{ResourceTile, State, TileAccess, Time},
};

/// A call as the model has judged it.
pub struct Judged<'a> {
    pub state: &'a State,
    pub effect: &'a Effect,
    pub touches: &'a [Touch<'a>],
    pub violations: &'a [Violation],
}

type Applies = fn(&Judged<'_>) -> bool;

const KNOWN_GAPS: &[(&str, Applies)] = &[
    ("a use from while no-overwrite-hazard was off is hidden by another", only_hidden_uses),
    ("the old owner wrote again after the tile was recycled", only_leftovers_of_a_later_writer),
];

impl Judged<'_> {
    pub fn known_gap(&self) -> Option<&'static str> {
        KNOWN_GAPS.iter().find(|(_, applies)| applies(self)).map(|&(name, _)| name)
    }

    /// Whether the device should tell of this rule: it is the error, or a warning of a call without one.
    fn reports(&self, rule: Rule) -> bool {
        match self.violations.iter().find(|violation| violation.level == Level::Error) {
            Some(error) => error.rule == rule,
            None => self.violations.iter().any(|violation| violation.rule == rule),
        }
    }

    /// Whether some rule is reported only for causes that the device misses.
    /// `causes` gives the rule that each cause breaks, and whether it is missed.
    fn rests_on_missed(&self, causes: impl Fn(&Touch<'_>) -> Vec<(Rule, bool)>) -> bool {
        let mut all = Vec::new();
        for touch in self.touches {
            let level = |rule| self.state.level(rule, touch.tile.resource);
            all.extend(causes(touch).into_iter().map(|(rule, is_missed)| (rule, level(rule), is_missed)));
        }
        all.iter().any(|&(rule, level, _)| {
            level != Level::Off && self.reports(rule) && !all.contains(&(rule, level, false))
        })
    }
}

/// Of one call's accesses, a pool tile remembers only one tile of each subresource.
fn only_hidden_uses(judged: &Judged<'_>) -> bool {
    let (state, uses) = (judged.state, mappings::unfinished_uses(judged.state, judged.effect));
    let is_hidden = |&(tile, time): &(ResourceTile, Time)| {
        let history = state.entry(tile).mapped_to.map_or(&[][..], |to| &state.memory(to).accesses);
        let shares_its_call = |other: &TileAccess| other.time == time && other.through != tile;
        !state.levels.watched_uses(time, tile.resource) && history.iter().any(shares_its_call)
    };
    judged.reports(Rule::NoOverwriteHazard) && !uses.is_empty() && uses.iter().all(is_hidden)
}

fn only_leftovers_of_a_later_writer(judged: &Judged<'_>) -> bool {
    judged.rests_on_missed(|touch| {
        let (mapped_at, accesses) = (
            judged.state.entry(touch.tile).mapped_at,
            touch.memory.map_or(&[][..], |memory| &memory.accesses),
        );
        let wrote_again = |tile| {
            accesses.iter().any(|access| access.is_write && access.through == tile && access.time > mapped_at)
        };
        streaming::leftovers_read(touch)
            .filter(|_| streaming::recycled_tile_read(touch).unwrap_or(true))
            .map(|write| (Rule::RecycledTileRead, wrote_again(write.through)))
            .collect()
    })
}
