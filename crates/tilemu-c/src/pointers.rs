//! The caller's arrays and memory.

use std::{ffi::c_void, mem::MaybeUninit, slice};

use tilemu::Data;

use crate::status::{Failure, Outcome, require};

/// The most entries in one array: as many as the default address space has tiles.
const MAX_ENTRIES: usize = 1 << 24;
/// The address of the header's `TILEMU_NO_DATA`.
const NO_DATA: usize = usize::MAX;

/// Where a result goes. It may be NULL, and need not be initialised.
pub type Out<'a, T> = Option<&'a mut MaybeUninit<T>>;

pub(crate) fn required<T>(pointer: Option<T>, name: &str) -> Outcome<T> {
    pointer.ok_or_else(|| Failure::Argument(format!("`{name}` is NULL")))
}

/// Stores a result that the caller may not want.
pub(crate) fn store_if_wanted<T>(out: Out<'_, T>, value: T) {
    if let Some(out) = out {
        out.write(value);
    }
}

/// Refuses a count that is too large to size an allocation by.
pub(crate) fn bounded(count: usize, name: &str) -> Outcome<usize> {
    require!(count <= MAX_ENTRIES, "`{name}` is {count}, and the limit is {MAX_ENTRIES}");
    Ok(count)
}

pub(crate) fn check_array<T>(first: *const T, count: usize, name: &str) -> Outcome {
    require!(!first.is_null(), "`{name}` is NULL");
    require!(first.is_aligned(), "`{name}` is not aligned to {} bytes", align_of::<T>());
    let bytes = count.checked_mul(size_of::<T>()).filter(|&bytes| isize::try_from(bytes).is_ok());
    let end = bytes.and_then(|bytes| first.addr().checked_add(bytes));
    require!(end.is_some(), "`{name}` cannot have {count} entries: that passes the end of memory");
    Ok(())
}

/// An array that may be NULL only if it is empty.
pub(crate) unsafe fn array<'a, T>(first: *const T, count: usize, name: &str) -> Outcome<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check_array(first, count, name)?;
    // SAFETY: it is aligned and not NULL, and the caller vouches for its length.
    Ok(unsafe { slice::from_raw_parts(first, count) })
}

/// An array to write to, which need not be initialised, and may be NULL only if it is empty.
pub(crate) unsafe fn array_mut<'a, T>(
    first: *mut T,
    count: usize,
    name: &str,
) -> Outcome<&'a mut [MaybeUninit<T>]> {
    if count == 0 {
        return Ok(&mut []);
    }
    check_array(first, count, name)?;
    // SAFETY: it is aligned and not NULL, and the caller vouches for its length.
    Ok(unsafe { slice::from_raw_parts_mut(first.cast(), count) })
}

/// An array of results that the caller may not want. It is empty if the pointer is NULL.
pub(crate) unsafe fn array_if_wanted<'a, T>(
    first: *mut T,
    count: usize,
    name: &str,
) -> Outcome<&'a mut [MaybeUninit<T>]> {
    // SAFETY: passed on from the caller.
    unsafe { array_mut(first, if first.is_null() { 0 } else { count }, name) }
}

/// Stores as many values as the array has room for.
pub(crate) fn store_all<T>(array: &mut [MaybeUninit<T>], values: impl IntoIterator<Item = T>) {
    array.iter_mut().zip(values).for_each(|(out, value)| _ = out.write(value));
}

/// An array for which NULL has a meaning of its own.
pub(crate) unsafe fn optional_array<'a, T>(
    first: *const T,
    count: usize,
    name: &str,
) -> Outcome<Option<&'a [T]>> {
    // SAFETY: passed on from the caller.
    (!first.is_null()).then(|| unsafe { array(first, count, name) }).transpose()
}

/// Bytes of the caller's memory, or `TILEMU_NO_DATA`. A row pitch of 0 means tightly packed rows.
#[derive(Clone, Copy)]
pub(crate) struct CallerBytes {
    pub start: *const c_void,
    pub bytes: u64,
    pub row_pitch: u32,
}

impl CallerBytes {
    pub fn is_no_data(self) -> bool {
        self.start.addr() == NO_DATA
    }

    pub fn len(self) -> usize {
        self.bytes.try_into().unwrap_or(usize::MAX)
    }

    pub unsafe fn data<'a>(self) -> Outcome<Data<'a>> {
        if self.is_no_data() {
            return Ok(Data::unspecified());
        }
        // SAFETY: passed on from the caller.
        let bytes = unsafe { array(self.start.cast(), self.len(), "data") }?;
        Ok(if self.row_pitch == 0 { Data::bytes(bytes) } else { Data::pitched(bytes, self.row_pitch.into()) })
    }
}

/// Refuses what a later header has put in a structure's spare words.
pub(crate) fn check_reserved<T: Default + PartialEq>(spare: &[T], name: &str) -> Outcome {
    require!(
        spare.iter().all(|word| *word == T::default()),
        "`{name}` was not zeroed, or sets a field that is newer than this library"
    );
    Ok(())
}
