//! Structures that start with their own `size`, so that later versions can add fields at the end.

use std::{ptr, slice};

use crate::{
    pointers::{check_array, check_reserved},
    status::{Outcome, require},
};

/// The most bytes that a structure may claim.
const MAX_BYTES: usize = 4096;

/// # Safety
/// The type is `repr(C)`, its first field is the `u32` size, and all zeros is a value of it.
pub(crate) unsafe trait Growable: Copy {
    /// Its size in the release that introduced it, which is the least that is taken. That release had no
    /// padding at the end, where an old program's junk would pass for a later field.
    const FIRST_SIZE: usize;
}

/// The size that the caller's structure claims, and how much of that is whole fields of `T`.
unsafe fn sizes<T: Growable>(first: *const T, name: &str) -> Outcome<(usize, usize)> {
    check_array(first, 1, name)?;
    // SAFETY: it is aligned and not NULL, and every version starts with the size.
    let claimed = unsafe { first.cast::<u32>().read() } as usize;
    require!(
        (T::FIRST_SIZE..=MAX_BYTES).contains(&claimed),
        "`{name}->size` is {claimed}; set it to the structure's sizeof, which is {} in this library",
        size_of::<T>()
    );
    Ok((claimed, size_of::<T>().min(claimed - claimed % align_of::<T>())))
}

/// Fields that an earlier header lacks are zero. Those of a later header are refused unless they are zero.
pub(crate) unsafe fn read<T: Growable>(first: *const T, name: &str) -> Outcome<T> {
    // SAFETY: the structure has as many bytes as it claims, and zeros are a `T`.
    unsafe {
        let (claimed, known) = sizes(first, name)?;
        check_reserved(slice::from_raw_parts(first.cast::<u8>().add(known), claimed - known), name)?;
        let mut value: T = std::mem::zeroed();
        ptr::copy_nonoverlapping(first.cast::<u8>(), (&raw mut value).cast(), known);
        Ok(value)
    }
}

/// Writes the fields that the caller's header has, with zeros for any of a later one. Its `size` stays.
pub(crate) unsafe fn write<T: Growable>(
    first: *mut T,
    name: &str,
    value: impl FnOnce() -> Outcome<T>,
) -> Outcome {
    // SAFETY: passed on from the caller.
    let (claimed, known) = unsafe { sizes(first, name) }?;
    let value = value()?;
    // SAFETY: the structure has as many bytes as it claims.
    unsafe {
        ptr::write_bytes(first.cast::<u8>(), 0, claimed);
        ptr::copy_nonoverlapping((&raw const value).cast(), first.cast::<u8>(), known);
        first.cast::<u32>().write(claimed as u32);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A structure whose first release ended after `old`.
    #[repr(C)]
    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Grown {
        size: u32,
        old: u32,
        new: u32,
    }

    // SAFETY: it is all `u32`, and starts with the size.
    unsafe impl Growable for Grown {
        const FIRST_SIZE: usize = 8;
    }

    #[test]
    fn a_structure_that_has_grown_still_takes_its_first_size() {
        let mut first_release = [8u32, 5, 0xdead];
        let pointer = first_release.as_mut_ptr().cast::<Grown>();
        // SAFETY: the array has more bytes than it claims.
        unsafe {
            assert_eq!(read(pointer, "it").unwrap(), Grown { size: 8, old: 5, new: 0 });
            write(pointer, "it", || Ok(Grown { size: 0, old: 6, new: 7 })).unwrap();
            assert!(read([4u32, 0, 0].as_ptr().cast::<Grown>(), "it").is_err());
        }
        assert_eq!(first_release, [8, 6, 0xdead]);
    }
}
