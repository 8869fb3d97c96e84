//! Puts a call's accesses to every rule, in order of precedence.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{
    access::Access,
    context::{Accesses, RuleContext, TileRead, Violation},
    table::{CHECKS, Check},
};
use crate::{
    report::{Call, Finding, Level, Report},
    state::Gpu,
};

/// The warnings that the accesses raise, or their first error.
pub(crate) fn judge(gpu: &Gpu, call: &Arc<Call>, accesses: Accesses<'_>) -> Result<Vec<Report>, Box<Report>> {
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
                let report = Report::new(rule, level, call, finding);
                if level == Level::Error {
                    return Err(Box::new(report));
                }
                warnings.push(report);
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

impl Violation {
    /// The report, at the level that the rule has for the finding's resource. `None` if it is off.
    pub fn report(self, gpu: &Gpu, call: &Arc<Call>) -> Option<Report> {
        let level = gpu.levels(&gpu[self.finding.resource.id])[self.rule];
        (level != Level::Off).then(|| Report::new(self.rule, level, call, *self.finding))
    }
}
