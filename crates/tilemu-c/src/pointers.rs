//! The caller's strings, arrays and memory.

use std::{
    borrow::Cow,
    ffi::{CStr, CString, c_char, c_void},
    fmt::Display,
    marker::PhantomData,
    mem::MaybeUninit,
    ptr, slice,
};

use tilemu::{Data, Sink, Site};

use crate::status::{Failure, Outcome, require};

/// The most entries in one array: as many as the default address space has tiles.
const MAX_ENTRIES: usize = 1 << 24;
/// The address of the header's `TILEMU_NO_DATA`.
const NO_DATA: usize = usize::MAX;
/// The most bytes that a structure with a `size` field may claim.
const MAX_STRUCT_BYTES: usize = 4096;

/// Where a result goes. It may be NULL, and need not be initialised.
pub type Out<'a, T> = Option<&'a mut MaybeUninit<T>>;

/// A `const char *`: NULL, or UTF-8 that ends in a zero.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Text<'a>(*const c_char, PhantomData<&'a CStr>);

impl<'a> Text<'a> {
    /// The string, unless the pointer is NULL.
    pub fn get(self) -> Option<Cow<'a, str>> {
        // SAFETY: it came from a `CStr`, or from a C caller who promises the same.
        (!self.0.is_null()).then(|| unsafe { CStr::from_ptr(self.0) }.to_string_lossy())
    }
}

impl<'a> From<&'a CStr> for Text<'a> {
    fn from(text: &'a CStr) -> Self {
        Self(text.as_ptr(), PhantomData)
    }
}

/// Strings from C hold no zero byte, so neither does any text that is made of them.
pub(crate) fn c_string(text: impl Display) -> CString {
    CString::new(text.to_string()).unwrap_or_default()
}

/// A place in the caller's source. The library copies what it keeps.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct TilemuSite<'a> {
    /// NULL if it is unknown.
    pub file: Text<'a>,
    /// 0 if it is unknown.
    pub line: u32,
}

impl From<TilemuSite<'_>> for Site {
    fn from(site: TilemuSite<'_>) -> Self {
        Self::new(site.file.get().as_deref().unwrap_or("an unknown place"), site.line)
    }
}

pub(crate) fn required<T>(pointer: Option<T>, name: &str) -> Outcome<T> {
    pointer.ok_or_else(|| Failure::Argument(format!("`{name}` is NULL")))
}

/// Stores a result that the caller may not want.
pub(crate) fn offer<T>(out: Out<'_, T>, value: T) {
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

/// A block of the caller's memory, or `TILEMU_NO_DATA`. A row pitch of 0 means tightly packed rows.
#[derive(Clone, Copy)]
pub(crate) struct Block {
    pub start: *const c_void,
    pub bytes: u64,
    pub row_pitch: u32,
}

impl Block {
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
