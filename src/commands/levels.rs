//! Changes to the levels of rules.

use super::{
    execution::Execution,
    info::{CallInfo, Timing},
};
use crate::{
    report::{Level, Moment, Result, Rule},
    types::ResourceId,
};

#[derive(Clone, Copy, Debug)]
pub(crate) enum LevelCommand {
    SetForDevice {
        rule: Rule,
        level: Level,
    },
    SetForResource {
        resource: ResourceId,
        rule: Rule,
        level: Level,
    },
    /// The scope is named by this call's moment.
    BeginScope {
        rule: Rule,
        level: Level,
    },
    EndScope {
        rule: Rule,
        scope: Moment,
    },
}

impl LevelCommand {
    pub(super) fn info(&self) -> CallInfo {
        let name = match self {
            Self::SetForDevice { .. } | Self::SetForResource { .. } => "set_level",
            Self::BeginScope { .. } => "begin_scope",
            Self::EndScope { .. } => "end_scope",
        };
        CallInfo::new(name, Timing::Bookkeeping)
    }

    pub(super) fn run(&self, execution: &mut Execution<'_>) -> Result<()> {
        let gpu = &mut *execution.gpu;
        match *self {
            Self::SetForDevice { rule, level } => {
                gpu.device_levels.set(rule, level);
                gpu.level_after_first_wait.take_if(|_| rule == Rule::NoOverwriteHazard);
            }
            Self::SetForResource { resource, rule, level } => {
                gpu.edit(resource, |resource, _, _| resource.levels.set(rule, Some(level)));
                gpu.resource_levels.set(rule, Some(level));
            }
            Self::BeginScope { rule, level } => gpu.scopes.open(execution.call, rule, level),
            Self::EndScope { rule, scope } => gpu.scopes.close(rule, scope),
        }
        Ok(())
    }
}
