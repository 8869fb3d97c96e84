//! The handles that are integers in the headers which Linux programs use.

use windows_core::{CopyType, TypeKind};

#[cfg(windows)]
type Value = isize;
#[cfg(not(windows))]
type Value = i32;

/// A window. Zero is none.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HWND(pub Value);

/// A GDI device context. Zero is none.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HDC(pub Value);

impl TypeKind for HWND {
    type TypeKind = CopyType;
}

impl TypeKind for HDC {
    type TypeKind = CopyType;
}
