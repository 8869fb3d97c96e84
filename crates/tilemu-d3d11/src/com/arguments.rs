//! Pointers that must not be NULL, and arrays whose length the program gives.

use std::{ffi::c_void, slice};

use tilemu_d3d11_bindings::In;

use super::memory_probe::may_exist;
use crate::emulator::{Failure, Fallible};

/// Up to this many bytes a length is believed, which spares the usual upload a system call.
const TRUSTED_BYTES: u64 = 1 << 16;

/// The value behind a pointer, or the failure that says that the parameter `name` is NULL.
pub(crate) fn required<T>(value: Option<T>, name: &str) -> Fallible<T> {
    value.ok_or_else(|| Failure::invalid(format!("{name} is NULL")))
}

/// Fails for a wild length, such as -1 or a variable that was never set: one that ends where there is no memory.
fn check_length(start: usize, bytes: u64, name: &str) -> Fallible<usize> {
    let length = isize::try_from(bytes).ok().map(isize::unsigned_abs);
    let is_plausible =
        |&length: &usize| bytes <= TRUSTED_BYTES || start.checked_add(length - 1).is_some_and(may_exist);
    length.filter(is_plausible).ok_or_else(|| {
        Failure::invalid(format!(
            "{name} would have {bytes} bytes, and the process has no memory where they end"
        ))
    })
}

/// The bytes behind the parameter `name`.
///
/// # Safety
/// The pointer is NULL, or the caller promised `length` bytes for `'a`.
pub(crate) unsafe fn bytes<'a>(pointer: *const c_void, length: u64, name: &str) -> Fallible<&'a [u8]> {
    required((!pointer.is_null()).then_some(()), name)?;
    let length = check_length(pointer.addr(), length, name)?;
    // SAFETY: it is not NULL, and the length is promised and fits a slice.
    Ok(unsafe { slice::from_raw_parts(pointer.cast(), length) })
}

/// The array behind the parameter `name`, or `None` for NULL.
///
/// # Safety
/// The pointer is NULL, or the caller promised `count` entries.
pub(crate) unsafe fn array<'a, T>(pointer: In<'a, T>, count: u32, name: &str) -> Fallible<Option<&'a [T]>> {
    if !pointer.is_null() {
        check_length(pointer.as_ptr().addr(), u64::from(count) * size_of::<T>() as u64, name)?;
    }
    // SAFETY: the caller's promise.
    Ok(unsafe { pointer.slice(count) })
}
