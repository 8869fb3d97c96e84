//! Puts a call's accesses to every rule, in order of precedence.

use super::{
    access::Access,
    context::{Accesses, RuleContext, TileRead, Violation},
    dropped::blame_dropped_call,
    table::{Check, READ_CHECKS, WRITE_CHECKS},
};
use crate::{
    report::{Finding, Level, Rule},
    state::Gpu,
};

/// The warnings that the accesses raise, or their first error.
#[cfg(feature = "sampling")]
pub(crate) fn judge(gpu: &Gpu, accesses: Accesses<'_>) -> Result<Vec<Violation>, Violation> {
    let is_error = |violation: &Violation| violation.level(gpu) == Level::Error;
    broken_rules(gpu, accesses)
        .into_iter()
        .map(|broken| if is_error(&broken) { Err(broken) } else { Ok(broken) })
        .collect()
}

/// The rules that the accesses break, in order of precedence.
///
/// An access is judged as far as its first error. If the call keeps going, errors on its other tiles follow.
pub(crate) fn broken_rules(gpu: &Gpu, accesses: Accesses<'_>) -> Vec<Violation> {
    let mut broken = Vec::new();
    for access in
        accesses.all.iter().filter(|access| !(access.touches.is_empty() && access.possible.is_empty()))
    {
        let resource = &gpu[access.resource];
        let context = RuleContext {
            gpu,
            call: accesses,
            access,
            resource,
            levels: gpu.levels(resource),
            is_known_ordered: false.into(),
        };
        let checks: &[_] = if access.role.writes() { &WRITE_CHECKS } else { &READ_CHECKS };
        let (first, mut least_level) = (broken.len(), Level::Warning);
        for (rule, check) in checks {
            if context.levels[*rule] < least_level {
                continue;
            }
            let finding = &mut match *check {
                Check::EachAccess(check) | Check::EachWrite(check) => check(&context),
                Check::EachRead(check) => first_read_to_break(&context, check),
                Check::Arguments => continue,
            };
            if finding.is_some() && note(&mut broken, first, &context, *rule, finding) == Level::Error {
                // A partial tail makes every tile of the access undefined.
                if gpu.on_error.fails_call_for(*rule) || *rule == Rule::PartialMipTail {
                    break;
                }
                least_level = Level::Error;
            }
        }
    }
    broken.sort_by_key(|violation| violation.rule);
    broken
}

/// Adds a finding to those of its access, which start at `first`, unless one of them is an error on the same tile.
/// Kept apart, so that an access which breaks nothing moves no finding about.
#[cold]
fn note(
    broken: &mut Vec<Violation>,
    first: usize,
    context: &RuleContext<'_>,
    rule: Rule,
    finding: &mut Option<Finding>,
) -> Level {
    let is_at_fault = |tile| {
        broken[first..]
            .iter()
            .any(|known| known.finding.tile == tile && context.levels[known.rule] == Level::Error)
    };
    if let Some(finding) = finding.take().filter(|finding| !is_at_fault(finding.tile)) {
        broken.push(Violation::new(rule, blame_dropped_call(context.gpu, context.resource, finding)));
    }
    context.levels[rule]
}

fn first_read_to_break(
    context: &RuleContext<'_>,
    check: fn(&TileRead<'_>) -> Option<Finding>,
) -> Option<Finding> {
    let &RuleContext { gpu, resource, access: &Access { role, has_padding, .. }, .. } = context;
    for (touch, page) in context.on_tracked_pages().filter(|(touch, _)| !touch.span().is_empty()) {
        let finding = check(&TileRead { gpu, resource, role, has_padding, touch, page });
        if finding.is_some() {
            return finding;
        }
    }
    None
}
