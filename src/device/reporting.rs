//! Rule levels, and the log of reports.

use super::{Device, command::Command, handles::Resource};
use crate::report::{Error, Level, Reports, Result, Rule};

/// Holds a rule at a level until it is dropped. See [`Device::scoped_level`].
#[derive(Debug)]
#[must_use = "the level lasts only until this is dropped"]
pub struct LevelScope {
    device: Device,
    scope: u64,
}

impl Drop for LevelScope {
    fn drop(&mut self) {
        let scope = self.scope;
        self.device.note(Command::EndScope { scope }, |engine| _ = engine.gpu.scoped_levels.remove(&scope));
    }
}

impl Device {
    /// Sets a rule's level for the whole device.
    #[track_caller]
    pub fn set_level(&self, rule: Rule, level: Level) {
        self.note(Command::SetLevel { resource: None, rule, level }, |engine| {
            engine.gpu.device_levels.set(rule, level)
        });
    }

    /// Sets a rule's level for accesses through one resource, in place of the device's.
    ///
    /// # Errors
    /// The resource is another device's.
    #[track_caller]
    pub fn set_resource_level(&self, resource: &Resource, rule: Rule, level: Level) -> Result<()> {
        self.call(Command::SetLevel { resource: Some(resource), rule, level }, |engine| {
            engine.gpu.edit(resource.id(), |resource, _, _| _ = resource.levels.insert(rule, level));
            Ok(())
        })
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
        let scope = self.note(Command::BeginScope { rule, level }, |engine| {
            engine.gpu.scoped_levels.insert(engine.call.sequence, (rule, level));
        });
        LevelScope { device: self.at(self.site()), scope }
    }

    /// The errors and warnings so far. An error is logged as well as returned, so it is found even if
    /// the engine under test swallows it. A rejection, such as [`Error::InvalidArgument`], is only returned.
    pub fn reports(&self) -> Reports {
        self.shared.state.lock().log.reports().clone()
    }

    /// The same, and empties the log: how a test goes on after a mistake that it makes on purpose.
    pub fn take_reports(&self) -> Reports {
        self.shared.state.lock().log.take()
    }

    /// The last line of a test.
    ///
    /// # Errors
    /// [`Error::Reported`], with every error and warning in the log, if there is any.
    pub fn ensure_clean(&self) -> Result<()> {
        let reports = self.reports();
        if reports.is_empty() { Ok(()) } else { Err(Error::Reported(reports)) }
    }

    /// GetDeviceRemovedReason.
    ///
    /// # Errors
    /// [`Error::DeviceRemoved`], with the report that removed it.
    pub fn check_not_removed(&self) -> Result<()> {
        self.shared.state.lock().removed_by.clone().map_or(Ok(()), |reason| Err(Error::DeviceRemoved(reason)))
    }
}
