//! The device: the public face of the emulator. Each submodule adds one family of calls.

mod builder;
mod command;
mod creation;
mod draw;
mod every_profile;
#[cfg(feature = "sampling")]
mod generate_mips;
mod handles;
mod mapping;
mod ordering;
mod queries;
mod reporting;
#[cfg(feature = "sampling")]
mod sample;
#[cfg(feature = "sampling")]
mod sample_access;
#[cfg(feature = "sampling")]
mod sample_residency;
#[cfg(feature = "sampling")]
mod sample_words;
mod transfer;
mod translate;

use std::{
    fmt,
    sync::{
        Arc,
        atomic::{AtomicU32, AtomicU64},
    },
};

pub use builder::DeviceBuilder;
pub(crate) use command::{Command, Journal, JournalEntry};
pub use every_profile::{ProfileFailures, for_each_profile};
pub use handles::{Resource, TilePool};
pub use ordering::Fence;
use parking_lot::Mutex;
pub use queries::{PoolUse, Residency, Stats};
pub use reporting::LevelScope;
#[cfg(feature = "sampling")]
pub use sample::View;
#[cfg(feature = "trace")]
pub(crate) use sample::ViewCall;

use crate::{
    commands::Engine,
    report::{Call, Error, Log, Report, Result, Site},
    state::Gpu,
    types::require,
    validation::capabilities::Capabilities,
};

/// An emulated GPU with its immediate context: Direct3D 11 Tier 1, unless [built](Device::builder)
/// otherwise.
///
/// Clones are handles to one device, and any thread may use them. No lock outlives a call.
///
/// # Errors
///
/// Any call may fail in the three ways below, and then it has changed nothing. A method lists only what
/// is particular to it.
///
/// - Direct3D would reject it: [`Error::InvalidArgument`] or [`Error::OutOfMemory`].
/// - It breaks a [`Rule`](crate::Rule) whose level is *error*: [`Error::Rule`].
/// - An earlier error removed the device: [`Error::DeviceRemoved`].
#[derive(Clone)]
pub struct Device {
    shared: Arc<Shared>,
    site: Option<Site>,
    no_overwrite: bool,
}

struct Shared {
    capabilities: Capabilities,
    removes_device: bool,
    pools_created: AtomicU32,
    resources_created: AtomicU64,
    state: Mutex<State>,
}

struct State {
    gpu: Gpu,
    log: Log,
    removed_by: Option<Box<Report>>,
    journal: Option<Box<dyn Journal>>,
    calls: u64,
    accesses: u64,
    frame: u64,
}

impl Device {
    /// A Direct3D 11 Tier 1 device with the `compact` profile.
    pub fn new() -> Self {
        Self::builder().build()
    }

    /// Starts on a device with other options.
    pub fn builder() -> DeviceBuilder {
        DeviceBuilder::default()
    }

    /// Its tier, API and profile, which answer questions about formats and tiling.
    pub fn capabilities(&self) -> &Capabilities {
        &self.shared.capabilities
    }

    /// A handle whose calls are reported as made at `site`, for bindings to other languages.
    /// A wrapper in Rust needs only `#[track_caller]`.
    #[must_use]
    pub fn at(&self, site: Site) -> Self {
        Self { shared: self.shared.clone(), site: Some(site), no_overwrite: self.no_overwrite }
    }

    /// A handle whose mappings and copies carry Direct3D's NO_OVERWRITE flag: a promise that no
    /// unfinished work uses their tiles. Such a mapping does not order a recycled tile's accesses.
    ///
    /// ```
    /// # use tilemu::*;
    /// # let device = Device::new();
    /// # let pool = device.create_tile_pool("pool", PoolDesc::tiles(1))?;
    /// # let buffer = device.create_buffer("buffer", BufferDesc::tiles(1))?;
    /// device.no_overwrite().map(&buffer, TileCoord::buffer(0), &pool, 0)?;
    /// # Ok::<(), Error>(())
    /// ```
    #[must_use]
    pub fn no_overwrite(&self) -> Self {
        Self { no_overwrite: true, ..self.clone() }
    }

    #[track_caller]
    fn site(&self) -> Site {
        match &self.site {
            Some(site) => site.clone(),
            None => Site::caller(),
        }
    }

    /// Every call goes through here: it is numbered, checked, run, logged and recorded under one lock.
    #[track_caller]
    fn call<T>(&self, command: Command<'_>, run: impl FnOnce(&mut Engine<'_>) -> Result<T>) -> Result<T> {
        let summary = command.summary();
        summary.resources.iter().flatten().try_for_each(|resource| self.check_resource(resource))?;
        summary.pool.map_or(Ok(()), |pool| self.check_pool(pool))?;
        let (site, resource) =
            (self.site(), summary.resources[0].map(|resource| resource.identity().clone()));

        let state = &mut *self.shared.state.lock();
        state.calls += 1;
        let call = Call { sequence: state.calls, frame: state.frame, site, name: summary.name, resource };
        let no_overwrite = self.no_overwrite && command.takes_no_overwrite();
        let mut engine = Engine::new(&mut state.gpu, Arc::new(call), no_overwrite);
        let result = match &state.removed_by {
            Some(reason) if !command.survives_removal() => Err(Error::DeviceRemoved(reason.clone())),
            _ => run(&mut engine),
        };
        let Engine { call, warnings, checked_access, .. } = engine;
        state.accesses += u64::from(checked_access);
        state.frame += u64::from(matches!(command, Command::EndFrame));

        if let Some(journal) = &mut state.journal {
            let outcome = result.as_ref().map(|_| warnings.as_slice());
            journal.record(JournalEntry {
                call: &call,
                command: &command,
                no_overwrite,
                outcome,
                gpu: &state.gpu,
            });
        }
        match &result {
            Ok(_) => warnings.into_iter().for_each(|warning| state.log.push(warning)),
            Err(Error::Rule(report)) => {
                state.log.push(Report::clone(report));
                if self.shared.removes_device && report.rule().removes_device() {
                    state.removed_by = Some(report.clone());
                }
            }
            Err(_) => {}
        }
        result
    }

    /// A call that only keeps books, and so cannot fail. Returns its sequence number.
    #[track_caller]
    fn note(&self, command: Command<'_>, run: impl FnOnce(&mut Engine<'_>)) -> u64 {
        let noted = self.call(command, |engine| {
            run(engine);
            Ok(engine.call.sequence)
        });
        noted.unwrap_or_default()
    }

    /// Reaches the state without making a call.
    #[cfg(feature = "trace")]
    pub(crate) fn inspect<T>(&self, look: impl FnOnce(&mut Gpu) -> T) -> T {
        look(&mut self.shared.state.lock().gpu)
    }

    /// Writes out what a [recording](DeviceBuilder::record) has buffered. Without one it does nothing.
    ///
    /// # Errors
    /// The writer has failed, now or at any earlier call. The recording ends at the first failure.
    #[cfg(feature = "trace")]
    pub fn flush_recording(&self) -> std::io::Result<()> {
        self.shared.state.lock().journal.as_mut().map_or(Ok(()), |journal| journal.flush())
    }

    fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.shared, &other.shared)
    }

    fn check_resource(&self, resource: &Resource) -> Result<()> {
        require!(self.is(resource.device()), ForeignHandle { what: "resource" });
        Ok(())
    }

    fn check_pool(&self, pool: &TilePool) -> Result<()> {
        require!(self.is(pool.device()), ForeignHandle { what: "pool" });
        Ok(())
    }
}

impl Default for Device {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Device").field("capabilities", self.capabilities()).finish_non_exhaustive()
    }
}
