//! The string pointers, which windows-core has only on Windows.

use std::ffi::CStr;

use windows_core::{CopyType, TypeKind};

/// A UTF-16 code unit.
#[cfg(windows)]
pub type WCHAR = u16;
/// A `wchar_t`, which outside Windows holds a whole character.
#[cfg(not(windows))]
pub type WCHAR = u32;

macro_rules! string_pointer {
    ($(#[$doc:meta])* $name:ident($pointer:ty)) => {
        $(#[$doc])*
        #[repr(transparent)]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $name(pub $pointer);

        impl TypeKind for $name {
            type TypeKind = CopyType;
        }
    };
}

string_pointer! {
    /// Bytes that end with a zero, or NULL.
    PCSTR(*const u8)
}
string_pointer! {
    /// Room for bytes that end with a zero, or NULL.
    PSTR(*mut u8)
}
string_pointer! {
    /// Wide characters that end with a zero, or NULL.
    PCWSTR(*const WCHAR)
}

impl From<&'static CStr> for PCSTR {
    fn from(text: &'static CStr) -> Self {
        Self(text.as_ptr().cast())
    }
}

impl PCSTR {
    /// The text, or `None` for NULL. What is not UTF-8 is replaced.
    ///
    /// # Safety
    /// The pointer is NULL, or can be read up to a zero.
    pub unsafe fn text(self) -> Option<String> {
        // SAFETY: the caller's promise.
        (!self.0.is_null()).then(|| unsafe { CStr::from_ptr(self.0.cast()) }.to_string_lossy().into_owned())
    }
}

impl PCWSTR {
    /// The text, or `None` for NULL. What is not Unicode is replaced.
    ///
    /// # Safety
    /// The pointer is NULL, or can be read up to a zero.
    pub unsafe fn text(self) -> Option<String> {
        // SAFETY: the caller's promise.
        let units = (0..).map(|index| unsafe { self.0.add(index).read_unaligned() });
        (!self.0.is_null()).then(|| Self::decode(units))
    }

    /// The text of some wide characters, up to the first zero.
    pub fn decode(units: impl Iterator<Item = WCHAR>) -> String {
        let units = units.take_while(|&unit| unit != 0);
        #[cfg(windows)]
        let characters = char::decode_utf16(units).map(Result::ok);
        #[cfg(not(windows))]
        let characters = units.map(char::from_u32);
        characters.map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    }
}
