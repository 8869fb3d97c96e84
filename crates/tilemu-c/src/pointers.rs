//! The caller's arrays and memory.

use std::{ffi::c_void, mem::MaybeUninit, ptr, slice};

use tilemu::{Data, Sink};

use crate::status::{Failure, Outcome, require};

/// The most entries in one array: as many as the default address space has tiles.
const MAX_ENTRIES: usize = 1 << 24;
/// The address of the header's `TILEMU_NO_DATA`.
const NO_DATA: usize = usize::MAX;
/// The most bytes that a structure with a `size` field may claim.
const MAX_STRUCT_BYTES: usize = 4096;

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

fn check_array<T>(first: *const T, count: usize, name: &str) -> Outcome {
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

/// An array to write to, which may be NULL only if it is empty.
pub(crate) unsafe fn array_mut<'a, T>(first: *mut T, count: usize, name: &str) -> Outcome<&'a mut [T]> {
    if count == 0 {
        return Ok(&mut []);
    }
    check_array(first, count, name)?;
    // SAFETY: it is aligned and not NULL, and the caller vouches for its length.
    Ok(unsafe { slice::from_raw_parts_mut(first, count) })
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

    fn len(self) -> usize {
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

    pub unsafe fn sink<'a>(self) -> Outcome<Sink<'a>> {
        if self.is_no_data() {
            return Ok(Sink::discard());
        }
        // SAFETY: passed on from the caller. A sink only writes, so the memory may be uninitialised.
        let bytes = unsafe { array_mut(self.start.cast_mut().cast(), self.len(), "data") }?;
        Ok(if self.row_pitch == 0 { Sink::bytes(bytes) } else { Sink::pitched(bytes, self.row_pitch.into()) })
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

/// The bytes of a structure whose first field is its `size`. A later header's may be longer than `T`.
/// When `T` itself grows, its first release's size stays the least that is taken.
unsafe fn claimed_size<T>(first: *const T, name: &str) -> Outcome<usize> {
    check_array(first, 1, name)?;
    // SAFETY: it is aligned and not NULL, and every version starts with the size.
    let (size, least) = (unsafe { first.cast::<u32>().read() } as usize, size_of::<T>());
    require!(
        (least..=MAX_STRUCT_BYTES).contains(&size),
        "`{name}->size` is {size}; set it to the structure's sizeof, which is {least} in this library"
    );
    Ok(size)
}

/// Reads options, and refuses any from a later header that are set.
pub(crate) unsafe fn read_growable<T: Copy>(first: *const T, name: &str) -> Outcome<T> {
    // SAFETY: the structure has as many bytes as it claims, and that is at least a `T`.
    let (known, later) = unsafe {
        let size = claimed_size(first, name)?;
        (first.read(), slice::from_raw_parts(first.add(1).cast::<u8>(), size - size_of::<T>()))
    };
    check_reserved(later, name)?;
    Ok(known)
}

/// Writes results, and zeros for those of a later header.
pub(crate) unsafe fn write_growable<T>(first: *mut T, name: &str, value: impl FnOnce(u32) -> T) -> Outcome {
    // SAFETY: the structure has as many bytes as it claims, and that is at least a `T`.
    unsafe {
        let size = claimed_size(first, name)?;
        ptr::write_bytes(first.cast::<u8>(), 0, size);
        first.write(value(size as u32));
    }
    Ok(())
}
