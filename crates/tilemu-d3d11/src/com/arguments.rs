//! Pointers that must not be NULL.

use std::{ffi::c_void, slice};

use crate::emulator::{Failure, Fallible};

/// The value behind a pointer, or the failure that says that the parameter `name` is NULL.
pub(crate) fn required<T>(value: Option<T>, name: &str) -> Fallible<T> {
    value.ok_or_else(|| Failure::invalid(format!("{name} is NULL")))
}

/// The bytes behind the parameter `name`.
///
/// # Safety
/// The pointer is NULL, or the caller promised `length` bytes for `'a`.
pub(crate) unsafe fn bytes<'a>(pointer: *const c_void, length: u64, name: &str) -> Fallible<&'a [u8]> {
    required((!pointer.is_null()).then_some(()), name)?;
    let length = isize::try_from(length)
        .map_err(|_| Failure::invalid(format!("{name} would have {length} bytes, which no memory holds")))?;
    // SAFETY: it is not NULL, and the length is promised and fits a slice.
    Ok(unsafe { slice::from_raw_parts(pointer.cast(), length.unsigned_abs()) })
}
