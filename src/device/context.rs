//! The device, and the step from any of its methods to the executor.

use std::{any::Any, fmt, ops::Deref, sync::Arc};

use parking_lot::Mutex;

use crate::{
    commands::{Answer, Command, DeviceState, Executor, Origin, Timing},
    report::{Error, Result, Site},
    types::{InvalidArgument, require},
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
    pub(super) shared: Arc<SharedDevice>,
    pub(super) site: Option<Site>,
    no_overwrite: bool,
    /// What its calls fail with, in the replay of a call that failed for a cause outside the trace.
    pub(crate) recorded_error: Option<Box<Error>>,
    /// Where its calls go while they are deferred.
    pub(super) deferred: Option<Arc<Mutex<DeferredCalls>>>,
}

pub(super) struct SharedDevice {
    capabilities: Capabilities,
    pub executor: Executor,
}

#[derive(Default)]
pub(super) struct DeferredCalls {
    pub commands: Vec<(Origin, Command<'static>)>,
    /// The handles that they name, which stay alive for as long as the commands can run.
    pub handles: Vec<Arc<dyn Any + Send + Sync>>,
    /// Set when the list is complete, after which a leftover handle makes ordinary calls.
    pub is_closed: bool,
}

impl Device {
    pub(super) fn with_executor(capabilities: Capabilities, executor: Executor) -> Self {
        Self {
            shared: Arc::new(SharedDevice { capabilities, executor }),
            site: None,
            no_overwrite: false,
            recorded_error: None,
            deferred: None,
        }
    }

    /// Its tier, API and profile, which answer questions about formats and tiling.
    pub fn capabilities(&self) -> &Capabilities {
        &self.shared.capabilities
    }

    /// A handle whose calls are reported as made at `site`, for bindings to other languages.
    /// A wrapper in Rust needs only `#[track_caller]`.
    #[must_use]
    pub fn at(&self, site: Site) -> Self {
        Self {
            shared: self.shared.clone(),
            site: Some(site),
            no_overwrite: self.no_overwrite,
            recorded_error: None,
            deferred: self.deferred.clone(),
        }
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
    pub(super) fn site(&self) -> Site {
        match &self.site {
            Some(site) => site.clone(),
            None => Site::caller(),
        }
    }

    /// Writes out what a [recording](crate::DeviceBuilder::record) has buffered. Without one it does nothing.
    ///
    /// # Errors
    /// The writer has failed, now or at any earlier call. The recording ends at the first failure.
    #[cfg(feature = "trace")]
    pub fn flush_recording(&self) -> std::io::Result<()> {
        self.shared.executor.flush_hooks()
    }

    /// A handle for an object to keep. Its site is the caller's, and it defers nothing.
    #[track_caller]
    pub(super) fn for_object(&self) -> Self {
        Self {
            shared: self.shared.clone(),
            site: Some(self.site()),
            no_overwrite: false,
            recorded_error: None,
            deferred: None,
        }
    }

    /// Runs a command, or adds it to the list that this handle is filling.
    #[track_caller]
    pub(crate) fn execute<'c>(&self, command: &'c Command<'_>) -> Result<Answer<'c>> {
        let origin = Origin {
            site: self.site(),
            no_overwrite: self.no_overwrite,
            recorded_error: self.recorded_error.clone(),
        };
        if let Some(deferred) = &self.deferred
            && let mut deferred = deferred.lock()
            && !deferred.is_closed
        {
            match command.info().timing {
                Timing::Queued => {
                    deferred.commands.push((origin, command.owned()));
                    return Ok(Answer::Nothing);
                }
                Timing::Answered => {
                    drop(deferred);
                    let call = command.info().name;
                    return Err(self.fail(call, InvalidArgument::NotDeferrable { call }));
                }
                Timing::Immediate | Timing::Bookkeeping => {}
            }
        }
        self.shared.executor.execute(origin, command)
    }

    /// Makes a call that can only fail, so that it is counted and recorded as any other.
    #[track_caller]
    pub(crate) fn fail(&self, name: &'static str, cause: InvalidArgument) -> Error {
        let command = Command::Malformed { name, resource: None, cause: cause.clone() };
        self.execute(&command).err().unwrap_or(cause.into())
    }

    /// Locks the state, to look at it.
    pub(crate) fn state(&self) -> impl Deref<Target = DeviceState> {
        self.shared.executor.state()
    }

    /// Rejects a handle of another device, and keeps one of this device alive for any deferred call.
    pub(super) fn check_handle<T: Any + Send + Sync>(
        &self,
        owner: &Self,
        handle: &Arc<T>,
        what: &'static str,
    ) -> Result<(), InvalidArgument> {
        require!(Arc::ptr_eq(&self.shared, &owner.shared), ForeignHandle { what });
        if let Some(deferred) = &self.deferred
            && let mut deferred = deferred.lock()
            && !deferred.is_closed
        {
            deferred.handles.push(handle.clone());
        }
        Ok(())
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Device").field("capabilities", self.capabilities()).finish_non_exhaustive()
    }
}
