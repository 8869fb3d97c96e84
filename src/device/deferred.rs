//! Calls that are made now and run later, as on a deferred context.

use std::{
    fmt,
    sync::{Arc, Weak},
};

use parking_lot::Mutex;

use super::context::{DeferredCalls, Device, SharedDevice};
use crate::{report::Result, types::InvalidArgument};

/// Calls that were [deferred](Device::defer). It holds a copy of their data, and keeps the pools and
/// resources that they name alive.
pub struct CommandList {
    device: Weak<SharedDevice>,
    calls: DeferredCalls,
}

impl fmt::Debug for CommandList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CommandList").field("calls", &self.calls.commands.len()).finish_non_exhaustive()
    }
}

impl Device {
    /// Keeps the calls that `record` makes through its handle, as a deferred context does. They are checked
    /// when the list is [executed](Self::execute_list), and reported with their own lines.
    ///
    /// Creation, releases, levels and the ends of frames take effect at once. A call that gives an answer or
    /// waits is rejected; a read into [`Sink::discard`](crate::Sink::discard) gives none.
    ///
    /// ```
    /// # use tilemu::*;
    /// # let device = Device::new();
    /// # let pool = device.create_tile_pool("pool", PoolDesc::tiles(1))?;
    /// # let buffer = device.create_buffer("buffer", BufferDesc::tiles(1))?;
    /// let list = device.defer(|deferred| deferred.map(&buffer, TileCoord::buffer(0), &pool, 0))?;
    /// assert_eq!(device.mapping(&buffer, TileCoord::buffer(0))?, None);
    /// device.execute_list(&list)?;
    /// assert_eq!(device.mapping(&buffer, TileCoord::buffer(0))?, Some(pool.tile(0)));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// Whatever `record` returns.
    pub fn defer(&self, record: impl FnOnce(&Self) -> Result<()>) -> Result<CommandList> {
        let (open, mut handle) = (Arc::new(Mutex::new(DeferredCalls::default())), self.clone());
        handle.deferred = Some(open.clone());
        let recorded = record(&handle);
        let calls =
            std::mem::replace(&mut *open.lock(), DeferredCalls { is_closed: true, ..Default::default() });
        recorded.map(|()| CommandList { device: Arc::downgrade(&self.shared), calls })
    }

    /// ExecuteCommandList: runs each call of a list in order, as often as you like. As on Direct3D, a call
    /// that fails does not stop the rest.
    ///
    /// # Errors
    /// The list is another device's, or the first error of its calls.
    #[track_caller]
    pub fn execute_list(&self, list: &CommandList) -> Result<()> {
        if list.device.as_ptr() != Arc::as_ptr(&self.shared) {
            return Err(self.fail("execute_list", InvalidArgument::ForeignHandle { what: "command list" }));
        }
        if let Some(outer) = &self.deferred
            && let mut outer = outer.lock()
            && !outer.is_closed
        {
            outer.commands.extend_from_slice(&list.calls.commands);
            outer.handles.extend_from_slice(&list.calls.handles);
            return Ok(());
        }
        let mut first_error = None;
        for (origin, command) in &list.calls.commands {
            first_error = first_error.or(self.shared.executor.execute(origin.clone(), command).err());
        }
        first_error.map_or(Ok(()), Err)
    }
}
