//! Strings that cross the boundary, and the call site that one of them names.

use std::{
    borrow::Cow,
    ffi::{CStr, CString, c_char},
    fmt::Display,
    marker::PhantomData,
    sync::LazyLock,
};

use tilemu::{Profile, Site};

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

    pub(crate) fn or(self, default: &'a str) -> Cow<'a, str> {
        self.get().unwrap_or(default.into())
    }
}

impl<'a> From<&'a CStr> for Text<'a> {
    fn from(text: &'a CStr) -> Self {
        Self(text.as_ptr(), PhantomData)
    }
}

/// A zero byte would make this empty, but all text is the library's own or came from a C string.
pub(crate) fn c_string(text: impl Display) -> CString {
    CString::new(text.to_string()).unwrap_or_default()
}

/// The name of the `index`th built-in profile.
pub(crate) fn profile_name(index: usize) -> Option<&'static CStr> {
    static NAMES: LazyLock<Vec<CString>> = LazyLock::new(|| Profile::built_in().map(c_string).collect());
    NAMES.get(index).map(CString::as_c_str)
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
        Self::new(&site.file.or("an unknown place"), site.line)
    }
}

/// A site, with a file name that C can read.
pub(crate) struct OwnedSite(CString, u32);

impl OwnedSite {
    pub fn new(site: &Site) -> Self {
        Self(c_string(site.file()), site.line())
    }

    pub fn borrow(&self) -> TilemuSite<'_> {
        TilemuSite { file: self.0.as_c_str().into(), line: self.1 }
    }
}
