//! What a swap chain needs of Windows. Other systems have neither its windows nor its events.

pub(super) use platform::{client_size, ready_event, set_event};

#[cfg(windows)]
mod platform {
    use std::{ffi::c_void, ptr};

    use tilemu_d3d11_bindings::{BOOL, HANDLE, HWND, RECT};

    use crate::emulator::{Failure, Fallible};

    windows_core::link!("user32.dll" "system" fn GetClientRect(window: HWND, area: *mut RECT) -> BOOL);
    windows_core::link!("kernel32.dll" "system" fn SetEvent(event: HANDLE) -> BOOL);
    windows_core::link!("kernel32.dll" "system" fn CreateEventW(
        security: *const c_void, is_reset_by_hand: BOOL, is_set: BOOL, name: *const u16) -> HANDLE);

    /// The width and height of a window's inside, or `None` if there is no such window.
    pub fn client_size(window: HWND) -> Option<[u32; 2]> {
        let mut area = RECT::default();
        // SAFETY: Windows checks the handle, and the pointer is to a local value.
        unsafe { GetClientRect(window, &mut area) }
            .as_bool()
            .then(|| [area.right, area.bottom].map(i32::unsigned_abs))
    }

    pub fn set_event(event: HANDLE) -> Fallible {
        // SAFETY: Windows checks the handle.
        unsafe { SetEvent(event) }
            .as_bool()
            .then_some(())
            .ok_or_else(|| Failure::invalid("hEvent is not an event"))
    }

    /// A new event that stays set. The program closes it.
    pub fn ready_event() -> Fallible<HANDLE> {
        // SAFETY: both pointers may be NULL.
        Ok(unsafe { CreateEventW(ptr::null(), true.into(), true.into(), ptr::null()) })
    }
}

#[cfg(not(windows))]
mod platform {
    use tilemu_d3d11_bindings::{HANDLE, HWND};

    use crate::emulator::{Failure, Fallible};

    pub fn client_size(_: HWND) -> Option<[u32; 2]> {
        None
    }

    pub fn set_event(_: HANDLE) -> Fallible {
        Err(Failure::unsupported("events outside Windows (EnqueueSetEvent)"))
    }

    pub fn ready_event() -> Fallible<HANDLE> {
        Err(Failure::unsupported("events outside Windows (GetFrameLatencyWaitableObject)"))
    }
}
