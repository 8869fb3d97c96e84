//! The one path of every call: it is numbered, offered to the hooks, run, logged and recorded under one lock.

use std::{io, ops::Deref, sync::Arc};

use parking_lot::{Mutex, MutexGuard};

use super::{
    command::{Answer, Command},
    execution::{Execution, GpuLock, WrittenTile},
    info::Timing,
};
use crate::{
    report::{Call, Error, Level, Log, Report, Reports, Result, Rule, Site},
    rules::rejected_call,
    state::{DroppedCall, Gpu},
    types::Charge,
};

/// Where a command comes from.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub site: Site,
    /// Whether the caller promises NO_OVERWRITE. It counts only for a call that has such a flag.
    pub no_overwrite: bool,
    /// The error with which the call failed in a recording, for a cause that a replay cannot meet.
    pub recorded_error: Option<Box<Error>>,
}

/// One call and what came of it.
#[cfg_attr(not(feature = "trace"), allow(dead_code, reason = "only a recorder reads it"))]
pub(crate) struct Executed<'a> {
    pub call: &'a Call,
    pub command: &'a Command<'a>,
    pub no_overwrite: bool,
    /// The call's warnings, or why it failed.
    pub outcome: Result<&'a [Report], &'a Error>,
    /// Whether a hook failed it before it ran.
    pub failed_by_hook: bool,
    /// Every tile whose bytes it wrote, whichever command it was.
    pub written: &'a [WrittenTile],
    /// The state after the call.
    pub gpu: &'a Gpu,
}

/// Is told of every call in order, with the device locked. It must hold no handle.
pub(crate) trait Hook: Send {
    /// Runs before a command that can fail, and may fail it.
    fn before(&mut self, _call: &Call, _command: &Command<'_>) -> Result<()> {
        Ok(())
    }

    fn after(&mut self, _executed: &Executed<'_>) {}

    /// Runs after [`after`](Self::after), for each report of the call.
    fn logged(&mut self, _report: &Report) {}

    /// Writes out anything that it has buffered.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Everything that the device's lock guards.
pub(crate) struct DeviceState {
    pub gpu: Gpu,
    pub log: Log,
    /// The calls that accessed memory and were put to the rules.
    pub accesses: u64,
    hooks: Vec<Box<dyn Hook>>,
}

pub(crate) struct Executor {
    state: Mutex<DeviceState>,
}

impl GpuLock for MutexGuard<'_, DeviceState> {
    fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    fn unlocked<T>(&mut self, work: impl FnOnce() -> T) -> T {
        MutexGuard::unlocked(self, work)
    }
}

impl Executor {
    pub fn new(gpu: Gpu, hooks: Vec<Box<dyn Hook>>) -> Self {
        let state = DeviceState { gpu, log: Log::default(), accesses: 0, hooks };
        Self { state: Mutex::new(state) }
    }

    /// Locks the state, to look at it.
    pub fn state(&self) -> impl Deref<Target = DeviceState> {
        self.state.lock()
    }

    pub fn take_reports(&self) -> Reports {
        self.state.lock().log.take()
    }

    pub fn flush_hooks(&self) -> io::Result<()> {
        self.state.lock().hooks.iter_mut().try_for_each(|hook| hook.flush())
    }

    pub fn execute<'c>(&self, origin: Origin, command: &'c Command<'_>) -> Result<Answer<'c>> {
        let (info, mut lock) = (command.info(), self.state.lock());
        let prepared = command.prepare(&mut lock);
        let DeviceState { gpu, log, accesses, hooks } = &mut *lock;
        let call = Arc::new(Call {
            moment: gpu.timeline.begin_call(),
            frame: gpu.timeline.frames,
            site: origin.site,
            name: info.name,
            resource: info.resource.map(|resource| gpu[resource].identity().clone()),
            charge: Charge::default(),
        });
        gpu.revision += u64::from(!info.only_reads);

        let no_overwrite = origin.no_overwrite && info.takes_no_overwrite;
        let admitted = match &gpu.removed_by {
            _ if info.timing == Timing::Bookkeeping => Ok(()),
            Some(reason) => Err(Error::DeviceRemoved(reason.clone())),
            None => origin
                .recorded_error
                .map_or(Ok(()), |error| Err(*error))
                .and_then(|()| hooks.iter_mut().try_for_each(|hook| hook.before(&call, command))),
        };
        let failed_by_hook = admitted.is_err() && gpu.removed_by.is_none();
        let mut execution = Execution::new(gpu, &call, no_overwrite, !hooks.is_empty());
        let result = admitted.and_then(|()| command.run(&mut execution, prepared));
        let Execution { warnings, dropped_for, checked_access, written, .. } = execution;
        *accesses += u64::from(checked_access);
        // Any holder but this function and the call's own warnings is history, which the budget counts.
        if result.is_ok() && Arc::strong_count(&call) > 1 + warnings.len() {
            gpu.meter.charge(&call.charge, call.bytes());
        }
        if let Some(code) = result.as_ref().err().map(Error::code).or(dropped_for.map(Rule::code))
            && let Some(intent) = command.intent(gpu)
        {
            gpu.dropped.push(DroppedCall { call: call.clone(), code, intent });
        }

        for hook in hooks.iter_mut() {
            let (outcome, written) =
                (result.as_ref().map(|_| &warnings[..]), written.as_deref().unwrap_or_default());
            hook.after(&Executed {
                call: &call,
                command,
                no_overwrite,
                outcome,
                failed_by_hook,
                written,
                gpu,
            });
        }
        let mut publish = |report: Report| {
            hooks.iter_mut().for_each(|hook| hook.logged(&report));
            log.push(report);
        };
        match &result {
            Ok(_) => warnings.into_iter().for_each(publish),
            Err(Error::Rule(report)) => {
                publish(Report::clone(report));
                if gpu.on_error.removes_device_for(report.rule()) {
                    gpu.removed_by = Some(report.clone());
                }
            }
            Err(rejection) => {
                if let Some(violation) = rejected_call(&call, rejection) {
                    match violation.level(gpu) {
                        Level::Off if !gpu.on_error.keeps_going => {}
                        Level::Off => publish(violation.report(level_of_rejection(&call, rejection), &call)),
                        level => publish(violation.report(level, &call)),
                    }
                }
            }
        }
        result
    }
}

/// The level on a device that keeps going, if `rejected-call` has none. A program must look at the result of a call
/// that creates, resizes or asks, so it may try one on purpose. It seldom looks at the others'.
fn level_of_rejection(call: &Call, rejection: &Error) -> Level {
    let name = call.name.to_ascii_lowercase();
    let is_answer =
        ["create", "resize", "check"].iter().any(|verb| name.trim_start_matches("d3d11").starts_with(verb));
    if is_answer && matches!(rejection, Error::InvalidArgument(_)) { Level::Warning } else { Level::Error }
}
