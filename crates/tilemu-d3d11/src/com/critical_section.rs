//! The lock behind ID3D11Multithread.

use std::{
    mem,
    sync::atomic::{AtomicBool, Ordering},
};

use parking_lot::{ReentrantMutex, ReentrantMutexGuard};

use crate::emulator::{Failure, Fallible};

#[derive(Default)]
pub(crate) struct CriticalSection {
    lock: ReentrantMutex<()>,
    is_protected: AtomicBool,
}

impl CriticalSection {
    /// For each call of the immediate context: if protection is on, it waits for other threads to leave.
    pub(crate) fn hold(&self) -> Option<ReentrantMutexGuard<'_, ()>> {
        self.is_protected().then(|| self.lock.lock())
    }

    pub(super) fn enter(&self) {
        mem::forget(self.lock.lock());
    }

    pub(super) fn leave(&self) -> Fallible {
        if !self.lock.is_owned_by_current_thread() {
            return Err(Failure::invalid("this thread has not called Enter"));
        }
        // SAFETY: this thread holds the lock, and outside any other call only `enter` can have left it so.
        unsafe { self.lock.force_unlock() };
        Ok(())
    }

    pub(super) fn is_protected(&self) -> bool {
        self.is_protected.load(Ordering::Relaxed)
    }

    /// Returns the setting before.
    pub(super) fn set_protected(&self, is_protected: bool) -> bool {
        self.is_protected.swap(is_protected, Ordering::Relaxed)
    }
}
