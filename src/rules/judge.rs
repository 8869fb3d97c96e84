//! Puts a call's accesses to every rule, in order of precedence.

use smallvec::SmallVec;

use super::{
    access::Access,
    context::{Accesses, RuleContext, TileRead, Violation},
    dropped::blame_dropped_call,
    table::{CHECKS, Check},
};
use crate::{
    report::{Finding, Level},
    state::Gpu,
};

/// The warnings that the accesses raise, or their first error.
pub(crate) fn judge(gpu: &Gpu, accesses: Accesses<'_>) -> Result<Vec<Violation>, Violation> {
    let mut contexts = SmallVec::<[_; 2]>::new();
    for access in
        accesses.all.iter().filter(|access| !(access.touches.is_empty() && access.possible.is_empty()))
    {
        let resource = &gpu[access.resource];
        contexts.push(RuleContext { gpu, call: accesses, access, resource, levels: gpu.levels(resource) });
    }
    let (contexts, mut warnings) = (&contexts[..], Vec::new());
    for &(rule, check) in &CHECKS {
        for context in contexts {
            let level = context.levels[rule];
            let finding = match check {
                _ if level == Level::Off => continue,
                Check::Arguments => continue,
                Check::EachAccess(check) => check(context),
                Check::EachRead(_) if context.access.role.writes() => continue,
                Check::EachRead(check) => first_read_to_break(context, check),
            };
            if let Some(finding) = finding {
                let violation = Violation::new(rule, blame_dropped_call(gpu, context.resource, finding));
                if level == Level::Error {
                    return Err(violation);
                }
                warnings.push(violation);
            }
        }
    }
    Ok(warnings)
}

fn first_read_to_break(
    context: &RuleContext<'_>,
    check: fn(&TileRead<'_>) -> Option<Finding>,
) -> Option<Finding> {
    let &RuleContext { gpu, resource, access: &Access { role, has_padding, .. }, .. } = context;
    let mut reads = context.on_tracked_pages().filter(|(touch, _)| !touch.span().is_empty());
    reads.find_map(|(touch, page)| check(&TileRead { gpu, resource, role, has_padding, touch, page }))
}
