//! Releasing the program's own objects only when no lock is held, since their destructors may call back into the device.

use std::{
    cell::RefCell,
    mem::{self, ManuallyDrop},
};

use tilemu_d3d11_bindings::IUnknown;

thread_local! {
    /// `Some` while a [`PostponedReleases`] lives. It has no destructor, so it still works while the thread exits.
    static WAITING: RefCell<ManuallyDrop<Option<Vec<IUnknown>>>> = const { RefCell::new(ManuallyDrop::new(None)) };
}

/// Makes this thread's calls of [`release`] wait until it is dropped.
pub(crate) struct PostponedReleases {
    is_outermost: bool,
}

impl PostponedReleases {
    pub(crate) fn begin() -> Self {
        WAITING.with_borrow_mut(|waiting| {
            let is_outermost = waiting.is_none();
            waiting.get_or_insert_default();
            Self { is_outermost }
        })
    }
}

impl Drop for PostponedReleases {
    fn drop(&mut self) {
        if self.is_outermost {
            drop(WAITING.with_borrow_mut(|waiting| mem::take(&mut **waiting)));
        }
    }
}

pub(super) fn release(interface: IUnknown) {
    let mut now = Some(interface);
    WAITING.with_borrow_mut(|waiting| waiting.iter_mut().for_each(|waiting| waiting.extend(now.take())));
}
