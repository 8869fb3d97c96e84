//! Why a method fails, and the `HRESULT` that says so.

use std::fmt::Display;

use tilemu::{Error, InvalidArgument, OutOfMemory};
use windows_core::HRESULT;

const E_NOTIMPL: HRESULT = HRESULT(0x8000_4001_u32 as i32);
const E_FAIL: HRESULT = HRESULT(0x8000_4005_u32 as i32);
const E_OUTOFMEMORY: HRESULT = HRESULT(0x8007_000E_u32 as i32);
const E_INVALIDARG: HRESULT = HRESULT(0x8007_0057_u32 as i32);
const DXGI_ERROR_DEVICE_REMOVED: HRESULT = HRESULT(0x887A_0005_u32 as i32);

/// The result of a method's body.
pub(crate) type Fallible<T = ()> = Result<T, Failure>;

/// Why a method fails.
#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub(super) cause: Box<Cause>,
    code: HRESULT,
}

#[derive(Clone, Debug)]
pub(super) enum Cause {
    Library(Error),
    Invalid(String),
    Unsupported(String),
    /// A fault of tilemu or of its setting, under this code.
    Trouble(&'static str, String),
    NoFault,
}

impl Failure {
    fn new(cause: Cause, code: HRESULT) -> Self {
        Self { cause: Box::new(cause), code }
    }

    /// Direct3D rejects the call: `E_INVALIDARG`. The reason follows "... was rejected as invalid-argument: ".
    pub fn invalid(reason: impl Display) -> Self {
        Self::new(Cause::Invalid(reason.to_string()), E_INVALIDARG)
    }

    /// Direct3D accepts the call and tilemu cannot: `E_NOTIMPL`. `what` follows "tilemu does not support ".
    pub fn unsupported(what: impl Display) -> Self {
        Self::new(Cause::Unsupported(what.to_string()), E_NOTIMPL)
    }

    /// An answer that is nobody's fault, such as `DXGI_ERROR_NOT_FOUND`. Nothing is reported.
    pub fn quiet(code: HRESULT) -> Self {
        Self::new(Cause::NoFault, code)
    }

    pub(super) fn trouble(code: &'static str, message: impl Display) -> Self {
        Self::new(Cause::Trouble(code, message.to_string()), E_FAIL)
    }

    /// The same failure under another code.
    #[must_use]
    pub fn returning(self, code: HRESULT) -> Self {
        Self { code, ..self }
    }

    /// What the method returns.
    pub fn code(&self) -> HRESULT {
        self.code
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let code = match error {
            Error::InvalidArgument(_) => E_INVALIDARG,
            Error::OutOfMemory(_) => E_OUTOFMEMORY,
            // The device keeps going, so a broken rule fails only the call that removes it.
            Error::Rule(_) | Error::DeviceRemoved(_) => DXGI_ERROR_DEVICE_REMOVED,
            _ => E_FAIL,
        };
        Self::new(Cause::Library(error), code)
    }
}

impl From<InvalidArgument> for Failure {
    fn from(cause: InvalidArgument) -> Self {
        Error::from(cause).into()
    }
}

impl From<OutOfMemory> for Failure {
    fn from(cause: OutOfMemory) -> Self {
        Error::from(cause).into()
    }
}

/// The failure of an inner call, which has been reported there.
impl From<windows_core::Error> for Failure {
    fn from(error: windows_core::Error) -> Self {
        Self::quiet(error.code())
    }
}
