//! The cases in which the device is known to differ from the rules. Random tests do not make such a call.
//!
//! This is the only file that knows anything of the device's workings. `tests/model/scripts.rs` has the
//! smallest case of each gap, and fails once the device gets it right: the gap is then to be deleted here.

use tilemu::{Level, Rule};

use crate::{
    call::Call,
    effect::Effect,
    rules::{Touch, Violation, contents, mappings, ordering},
    state::{ResourceTile, State, TileAccess, Time},
};

/// A call as the model has judged it.
pub struct Judged<'a> {
    pub state: &'a State,
    pub call: &'a Call,
    pub effect: &'a Effect,
    pub touches: &'a [Touch<'a>],
    pub violations: &'a [Violation],
}

type Applies = fn(&Judged<'_>) -> bool;

const KNOWN_GAPS: &[(&str, Applies)] = &[
    ("a copy onto itself races with a third resource", copy_in_place_races),
    (
        "a later write, or a later read of the same subresource, hides an access",
        only_races_with_hidden_accesses,
    ),
    ("an unordered reader is one of many released", only_races_with_many_released_readers),
    ("the tile was used while no-overwrite-hazard was off", only_uses_while_the_rule_was_off),
    ("NO_OVERWRITE drops tiles in use by naming another pool", only_uses_of_dropped_tiles),
    ("the old owner wrote again after the tile was recycled", only_leftovers_of_a_later_writer),
    ("GenerateMips writes over its source through an alias", generate_mips_overlaps),
    ("a sample reads only the border of a texture with a partial tail", border_sample_with_a_partial_tail),
    ("a rendered alias is read with the rule off", rendered_alias_with_the_rule_off),
    ("CopyTileMappings copies mappings past a pool's end", copies_stranded_mappings),
    ("an empty box is copied to the inside of a BC block", empty_copy_into_a_block),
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

fn copy_in_place_races(judged: &Judged<'_>) -> bool {
    // Even with the rule off, the device goes on to forget the race.
    judged.touches.iter().any(|touch| {
        let pool_tile = judged.state.entry(touch.tile).mapped_to;
        pool_tile.is_some_and(|to| judged.effect.copied_in_place.contains(&to))
            && !ordering::races(touch).is_empty()
    })
}

fn only_races_with_hidden_accesses(judged: &Judged<'_>) -> bool {
    judged.rests_on_missed(|touch| {
        let history = touch.memory.map_or(&[][..], |memory| &memory.accesses);
        let subresource = |access: &TileAccess| (access.through.resource, access.subresource);
        let is_hidden = |earlier: &TileAccess| {
            let hides = |later: &TileAccess| {
                later.is_write || !earlier.is_write && subresource(later) == subresource(earlier)
            };
            history.iter().any(|later| later.time > earlier.time && hides(later))
        };
        ordering::races(touch).into_iter().map(|(rule, earlier)| (rule, is_hidden(earlier))).collect()
    })
}

fn only_races_with_many_released_readers(judged: &Judged<'_>) -> bool {
    let resources = &judged.state.resources;
    resources.len() > 16
        && judged.rests_on_missed(|touch| {
            let races = ordering::races(touch).into_iter();
            races
                .map(|(rule, earlier)| {
                    (rule, !earlier.is_write && resources[earlier.through.resource].is_released)
                })
                .collect()
        })
}

fn rule_was_off(state: &State, &(tile, time): &(ResourceTile, Time)) -> bool {
    state.levels.at(time, Rule::NoOverwriteHazard, tile.resource) == Level::Off
}

fn only_uses_while_the_rule_was_off(judged: &Judged<'_>) -> bool {
    let uses = mappings::unfinished_uses(judged.state, judged.effect);
    judged.reports(Rule::NoOverwriteHazard)
        && !uses.is_empty()
        && uses.iter().all(|used| rule_was_off(judged.state, used))
}

fn only_uses_of_dropped_tiles(judged: &Judged<'_>) -> bool {
    let Some(remap) = &judged.effect.remap else { return false };
    let uses = mappings::unfinished_uses(judged.state, judged.effect).into_iter();
    let (named, dropped): (Vec<_>, Vec<_>) =
        uses.partition(|&(tile, _)| remap.changes.iter().any(|&(named, _)| named == tile));
    judged.reports(Rule::NoOverwriteHazard)
        && !dropped.is_empty()
        && named.iter().all(|used| rule_was_off(judged.state, used))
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
        contents::leftovers_read(touch)
            .filter(|_| contents::recycled_tile_read(touch).unwrap_or(true))
            .map(|write| (Rule::RecycledTileRead, wrote_again(write.through)))
            .collect()
    })
}

fn generate_mips_overlaps(judged: &Judged<'_>) -> bool {
    matches!(judged.call, Call::GenerateMips(_)) && judged.reports(Rule::OverlappingCopy)
}

fn border_sample_with_a_partial_tail(&Judged { state, effect, touches, .. }: &Judged<'_>) -> bool {
    let is_reported = |tile: &ResourceTile| {
        state.has_partial_tail(tile.resource)
            && state.level(Rule::PartialMipTail, tile.resource) != Level::Off
    };
    touches.is_empty() && effect.possibly_touched.iter().any(is_reported)
}

fn rendered_alias_with_the_rule_off(judged: &Judged<'_>) -> bool {
    let is_off =
        |touch: &Touch<'_>| judged.state.level(Rule::RenderedAlias, touch.tile.resource) == Level::Off;
    judged.touches.iter().any(|touch| is_off(touch) && contents::rendered_alias(touch).unwrap_or(true))
}

fn copies_stranded_mappings(judged: &Judged<'_>) -> bool {
    matches!(judged.call, Call::CopyMappings { .. }) && judged.reports(Rule::MappedPastPoolEnd)
}

fn empty_copy_into_a_block(judged: &Judged<'_>) -> bool {
    let &Call::CopyRegion { destination, x, y, ref area, .. } = judged.call else { return false };
    let block = judged.state.desc(destination).block();
    area.is_empty() && (x % block != 0 || y % block != 0)
}
