//! Direct3D 11.2 and DXGI 1.3 declarations that build on Windows and Linux.
//!
//! Types, constants and the methods that a caller uses are those of the `windows` crate. The `_Impl` traits differ:
//! each method has the parameters and the result that C sees, with [`In`] and [`Out`] for pointers, so that an
//! implementation sees a NULL pointer and can return `S_FALSE`.

#![allow(unsafe_code, non_snake_case, non_camel_case_types, clippy::upper_case_acronyms)]

mod handles;
mod implement;
mod pointers;
mod strings;

#[rustfmt::skip]
#[allow(non_upper_case_globals, missing_docs, missing_debug_implementations, clippy::all, clippy::undocumented_unsafe_blocks)]
mod generated;

pub use generated::*;
pub use handles::{HDC, HWND};
pub use implement::{IUnknown_Impl, Implement, Lineage};
pub use pointers::{In, Out};
pub use strings::{PCSTR, PCWSTR, PSTR, WCHAR};
pub use windows_core::{BOOL, GUID, HRESULT, IUnknown, Interface, Ref};
