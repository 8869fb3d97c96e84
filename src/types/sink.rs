//! Where the bytes that a call reads go.

use std::fmt;

/// Where to put what is read, laid out as [`Data`](crate::Data) is. Mutable slices, arrays and vectors
/// of bytes convert into it; none of them is resized.
pub struct Sink<'a>(pub(crate) SinkKind<'a>);

pub(crate) enum SinkKind<'a> {
    Discard,
    Memory { bytes: &'a mut [u8], row_pitch: Option<u64> },
}

impl<'a> Sink<'a> {
    /// Nowhere: the read is checked and counts as an access, but moves no bytes. Its box may split BC blocks.
    pub const fn discard() -> Self {
        Self(SinkKind::Discard)
    }

    /// Rows that are tightly packed.
    pub const fn bytes(bytes: &'a mut [u8]) -> Self {
        Self(SinkKind::Memory { bytes, row_pitch: None })
    }

    /// Rows that start `row_pitch` bytes apart. What lies between them is left alone.
    pub const fn pitched(bytes: &'a mut [u8], row_pitch: u64) -> Self {
        Self(SinkKind::Memory { bytes, row_pitch: Some(row_pitch) })
    }
}

impl<'a, T: AsMut<[u8]> + ?Sized> From<&'a mut T> for Sink<'a> {
    fn from(bytes: &'a mut T) -> Self {
        Self::bytes(bytes.as_mut())
    }
}

impl fmt::Debug for Sink<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sink").finish_non_exhaustive()
    }
}
