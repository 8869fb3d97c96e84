//! Rule levels, and the log of reports.

use super::{context::Device, handles::Resource};
use crate::{
    commands::{Answer, Command, LevelCommand},
    report::{Error, Level, Moment, Reports, Result, Rule},
    types::InvalidArgument,
};

/// Holds a rule at a level until it is dropped. See [`Device::scoped_level`].
#[derive(Debug)]
#[must_use = "the level lasts only until this is dropped"]
pub struct LevelScope {
    device: Device,
    rule: Rule,
    scope: Moment,
}

impl Drop for LevelScope {
    fn drop(&mut self) {
        _ = self
            .device
            .execute(&Command::Level(LevelCommand::EndScope { rule: self.rule, scope: self.scope }));
    }
}

impl Device {
    /// Sets a rule's level for the whole device.
    #[track_caller]
    pub fn set_level(&self, rule: Rule, level: Level) {
        _ = self.execute(&Command::Level(LevelCommand::SetForDevice { rule, level }));
    }

    /// Sets a rule's level for accesses through one resource, in place of the device's.
    ///
    /// # Errors
    /// The resource is another device's.
    #[track_caller]
    pub fn set_resource_level(&self, resource: &Resource, rule: Rule, level: Level) -> Result<()> {
        self.execute(&Command::Level(LevelCommand::SetForResource {
            resource: self.id_of(resource)?,
            rule,
            level,
        }))
        .map(drop)
    }

    /// Sets a rule's level for a stretch of calls, from any handle or thread, in place of the device's
    /// and every resource's. Of the scopes that are open, the newest counts.
    ///
    /// ```
    /// # use tilemu::*;
    /// # let device = Device::new();
    /// {
    ///     let _defragmenting = device.scoped_level(Rule::UndefinedCopy, Level::Off);
    ///     // Tiles that were never written may be moved here.
    /// }
    /// ```
    #[track_caller]
    pub fn scoped_level(&self, rule: Rule, level: Level) -> LevelScope {
        let Ok(Answer::Moment(scope)) =
            self.execute(&Command::Level(LevelCommand::BeginScope { rule, level }))
        else {
            unreachable!("a scope cannot fail to open")
        };
        LevelScope { device: self.for_object(), rule, scope }
    }

    /// The errors and warnings so far. An error is logged as well as returned, so it is found even if
    /// the engine under test swallows it. A rejection, such as [`Error::InvalidArgument`], is only returned.
    pub fn reports(&self) -> Reports {
        self.state().log.reports().clone()
    }

    /// The same, and empties the log: how a test goes on after a mistake that it makes on purpose.
    pub fn take_reports(&self) -> Reports {
        self.shared.executor.take_reports()
    }

    /// The last line of a test. It also flushes any recording.
    ///
    /// # Errors
    /// [`Error::Reported`], with every error and warning in the log, if there is any.
    pub fn ensure_clean(&self) -> Result<()> {
        // The program may exit with the device alive. A failure to write is for `flush_recording` to tell.
        _ = self.shared.executor.flush_hooks();
        let reports = self.reports();
        if reports.is_empty() { Ok(()) } else { Err(Error::Reported(reports)) }
    }

    /// Counts and records a call that a binding rejects before it can reach the device, such as one with a NULL
    /// pointer, so that the run does not replay as passed. Returns the error that the call should give.
    #[track_caller]
    pub fn reject(&self, call: &'static str, reason: &str) -> Error {
        self.fail(call, InvalidArgument::described(reason))
    }

    /// GetDeviceRemovedReason.
    ///
    /// # Errors
    /// [`Error::DeviceRemoved`], with the report that removed it.
    pub fn check_not_removed(&self) -> Result<()> {
        self.state().gpu.removed_by.clone().map_or(Ok(()), |reason| Err(Error::DeviceRemoved(reason)))
    }
}
