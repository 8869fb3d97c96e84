//! Pointer parameters. Having one is the caller's promise that it is NULL or valid for the call.

use std::{marker::PhantomData, ptr, slice};

/// A `const T*` parameter: one value, an array, or NULL.
#[repr(transparent)]
#[derive(Debug)]
pub struct In<'a, T>(*const T, PhantomData<&'a T>);

impl<'a, T> In<'a, T> {
    /// Wraps a pointer.
    ///
    /// # Safety
    /// It is NULL, or can be read for `'a`.
    pub unsafe fn new(pointer: *const T) -> Self {
        Self(pointer, PhantomData)
    }

    /// Whether the caller passed NULL.
    pub fn is_null(self) -> bool {
        self.0.is_null()
    }

    /// The value, or `None` for NULL.
    pub fn get(self) -> Option<&'a T> {
        // SAFETY: the promise that comes with the type.
        unsafe { self.0.as_ref() }
    }

    /// The array, or `None` for NULL.
    ///
    /// # Safety
    /// The caller promised `count` elements.
    pub unsafe fn slice(self, count: u32) -> Option<&'a [T]> {
        // SAFETY: it is not NULL, and the length is promised.
        (!self.is_null()).then(|| unsafe { slice::from_raw_parts(self.0, count as usize) })
    }

    /// The pointer itself.
    pub fn as_ptr(self) -> *const T {
        self.0
    }
}

impl<'a, T> From<&'a T> for In<'a, T> {
    fn from(value: &'a T) -> Self {
        Self(value, PhantomData)
    }
}

/// A `T*` parameter: room for one value or an array, or NULL. What it held is never dropped.
#[repr(transparent)]
#[derive(Debug)]
pub struct Out<'a, T>(*mut T, PhantomData<&'a mut T>);

impl<T> Out<'_, T> {
    /// Wraps a pointer.
    ///
    /// # Safety
    /// It is NULL, or can be written for as long as the result is used.
    pub unsafe fn new(pointer: *mut T) -> Self {
        Self(pointer, PhantomData)
    }

    /// Whether the caller passed NULL.
    pub fn is_null(self) -> bool {
        self.0.is_null()
    }

    /// Stores the value. For NULL it drops the value, and returns false.
    pub fn write(self, value: T) -> bool {
        if !self.is_null() {
            // SAFETY: the promise that comes with the type.
            unsafe { self.0.write_unaligned(value) };
        }
        !self.is_null()
    }

    /// Stores the values one after another, or none for NULL.
    ///
    /// # Safety
    /// The caller promised room for them all.
    pub unsafe fn fill(self, values: impl IntoIterator<Item = T>) {
        if !self.is_null() {
            for (index, value) in values.into_iter().enumerate() {
                // SAFETY: it is not NULL, and the room is promised.
                unsafe { self.0.add(index).write_unaligned(value) };
            }
        }
    }

    /// The pointer itself.
    pub fn as_ptr(self) -> *mut T {
        self.0
    }
}

impl<T: Copy> Out<'_, T> {
    /// The value of a parameter that goes both in and out, such as a count, or `None` for NULL.
    pub fn read(self) -> Option<T> {
        // SAFETY: the promise that comes with the type.
        (!self.is_null()).then(|| unsafe { self.0.read_unaligned() })
    }
}

impl<'a, T> From<&'a mut T> for Out<'a, T> {
    fn from(value: &'a mut T) -> Self {
        Self(value, PhantomData)
    }
}

/// Written out because a derive would ask the same of `T`.
macro_rules! copy_and_null {
    ($($name:ident),*) => {$(
        impl<T> Copy for $name<'_, T> {}

        impl<T> Clone for $name<'_, T> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<T> Default for $name<'_, T> {
            /// NULL.
            fn default() -> Self {
                Self(ptr::null_mut(), PhantomData)
            }
        }
    )*};
}

copy_and_null!(In, Out);
