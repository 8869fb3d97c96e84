//! How a call fails: an HRESULT, and a text that the thread can ask for.

use std::{
    any::Any,
    cell::RefCell,
    ffi::{CString, c_char},
    fmt,
    panic::{AssertUnwindSafe, catch_unwind},
};

use tilemu::{Error, InvalidArgument};

use crate::text::c_string;

/// An HRESULT: negative for a failure, and then the call has changed nothing.
pub type TilemuResult = i32;

/// `S_OK`.
pub const TILEMU_OK: TilemuResult = 0;
/// `S_FALSE`: the call is valid, but there was nowhere to put a handle, or no room for every result.
pub const TILEMU_FALSE: TilemuResult = 1;
/// `E_INVALIDARG`, 0x80070057: Direct3D would reject the call, or a handle or a pointer is bad.
pub const TILEMU_E_INVALIDARG: TilemuResult = -0x7ff8_ffa9;
/// `E_OUTOFMEMORY`, 0x8007000E: the call would pass a limit.
pub const TILEMU_E_OUTOFMEMORY: TilemuResult = -0x7ff8_fff2;
/// `DXGI_ERROR_DEVICE_REMOVED`, 0x887A0005.
pub const TILEMU_E_DEVICE_REMOVED: TilemuResult = -0x7785_fffb;
/// 0x80040200: Direct3D would accept the call, and the result would be undefined.
pub const TILEMU_E_RULE_BROKEN: TilemuResult = -0x7ffb_fe00;
/// `E_FAIL`, 0x80004005: a recording could not be written, or a test that the library ran has failed.
pub const TILEMU_E_FAIL: TilemuResult = -0x7fff_bffb;
/// `E_UNEXPECTED`, 0x8000FFFF: a bug in tilemu. Destroy the device.
pub const TILEMU_E_UNEXPECTED: TilemuResult = -0x7fff_0001;

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub(crate) enum Failure {
    Device(Error),
    /// A bad handle, pointer or flag: an argument that cannot be converted for the device.
    Argument(String),
    /// The allocator refused this library itself.
    HostMemory {
        bytes: usize,
    },
    Recording(String),
    /// A test that the library ran for the caller.
    Test(String),
    Internal(String),
}

/// Fails the enclosing call with `E_INVALIDARG` and a formatted message, unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err($crate::status::Failure::Argument(format!($($message)+)));
        }
    };
}
pub(crate) use require;

impl Failure {
    pub fn result(&self) -> TilemuResult {
        match self {
            Self::Device(Error::InvalidArgument(_)) | Self::Argument(_) => TILEMU_E_INVALIDARG,
            Self::Device(Error::OutOfMemory(_)) | Self::HostMemory { .. } => TILEMU_E_OUTOFMEMORY,
            Self::Device(Error::DeviceRemoved(_)) => TILEMU_E_DEVICE_REMOVED,
            Self::Device(Error::Rule(_) | Error::Reported(_)) => TILEMU_E_RULE_BROKEN,
            Self::Device(_) | Self::Recording(_) | Self::Test(_) => TILEMU_E_FAIL,
            Self::Internal(_) => TILEMU_E_UNEXPECTED,
        }
    }

    pub fn code(&self) -> &'static str {
        match self {
            Self::Device(error) => error.code(),
            Self::Argument(_) => "invalid-argument",
            Self::HostMemory { .. } => "out-of-memory",
            Self::Recording(_) => "recording",
            Self::Test(_) => "test-failed",
            Self::Internal(_) => "internal",
        }
    }

    /// Why the call failed, if the device does not know that it did.
    pub fn cause_unknown_to_device(&self) -> Option<String> {
        match self {
            Self::Argument(message) => Some(message.clone()),
            Self::HostMemory { .. } | Self::Internal(_) => Some(self.to_string()),
            Self::Device(_) | Self::Recording(_) | Self::Test(_) => None,
        }
    }

    fn of_panic(payload: &(dyn Any + Send)) -> Self {
        let message = payload.downcast_ref::<String>().map(String::as_str);
        Self::Internal(message.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a panic").into())
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Device(error) => error.fmt(f),
            Self::HostMemory { bytes } => {
                write!(f, "error[{}]: the host cannot spare {bytes} bytes", self.code())
            }
            Self::Argument(message)
            | Self::Recording(message)
            | Self::Test(message)
            | Self::Internal(message) => {
                write!(f, "error[{}]: {message}", self.code())
            }
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Device(error)
    }
}

impl From<InvalidArgument> for Failure {
    fn from(cause: InvalidArgument) -> Self {
        Self::Argument(cause.to_string())
    }
}

#[derive(Default)]
struct LastError {
    code: CString,
    text: CString,
}

thread_local! {
    static LAST_ERROR: RefCell<LastError> = RefCell::default();
}

pub(crate) fn catch_panic<T>(body: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
    catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|payload| Err(Failure::of_panic(&*payload)))
}

/// The body of every exported function that can fail.
pub(crate) fn guard(body: impl FnOnce() -> Outcome) -> TilemuResult {
    let remember = |failure: &Failure| {
        let last = LastError { code: c_string(failure.code()), text: c_string(failure) };
        // A C++ static's destructor may call in after the thread's storage is gone.
        _ = LAST_ERROR.try_with(|slot| slot.replace(last));
        failure.result()
    };
    // A failure's text is made only now, and that may panic too.
    catch_panic(|| Ok(body().map_or_else(|failure| remember(&failure), |()| TILEMU_OK)))
        .unwrap_or_else(|failure| remember(&failure))
}

pub(crate) fn last_error_text() -> String {
    LAST_ERROR.try_with(|last| last.borrow().text.to_string_lossy().into()).unwrap_or_default()
}

fn last_error(part: impl FnOnce(&LastError) -> &CString) -> *const c_char {
    LAST_ERROR.try_with(|last| part(&last.borrow()).as_ptr()).unwrap_or(c"".as_ptr())
}

/// Why this thread's latest failed call failed, or "" if none has. It lasts until the next one fails.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_last_error() -> *const c_char {
    last_error(|last| &last.text)
}

/// The code of that failure, such as "null-access" or "invalid-argument". It lasts as long.
#[unsafe(no_mangle)]
pub extern "C" fn tilemu_last_error_code() -> *const c_char {
    last_error(|last| &last.code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_result_and_a_text() {
        assert_eq!(guard(|| panic!("tile {}", std::hint::black_box(7))) as u32, 0x8000_ffff);
        LAST_ERROR.with_borrow(|last| assert_eq!(last.text.to_str(), Ok("error[internal]: tile 7")));
    }
}
