//! Completes the recordings of a program that exits without destroying its devices.

use std::{ffi::c_int, process, sync::OnceLock};

use crate::instance::Instance;

unsafe extern "C" {
    safe fn atexit(function: extern "C" fn()) -> c_int;
}

static RECORDING_PROCESS: OnceLock<u32> = OnceLock::new();

pub(crate) fn flush_recordings_at_exit() {
    RECORDING_PROCESS.get_or_init(|| {
        // Miri has no `atexit`.
        if !cfg!(miri) {
            atexit(flush_recordings);
        }
        process::id()
    });
}

extern "C" fn flush_recordings() {
    // A forked child holds a copy of its parent's buffers, and would write their lines a second time.
    if RECORDING_PROCESS.get() == Some(&process::id()) {
        Instance::flush_all();
    }
}
