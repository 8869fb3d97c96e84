//! The bytes that a call writes. A caller's slice stands for any untiled buffer or staging texture.

// Only traces make runs and cells.
#![cfg_attr(not(feature = "trace"), allow(dead_code))]

use std::fmt;

use super::{cells::Cells, runs::Runs};

/// What to write. Slices, arrays and vectors of bytes convert into it.
///
/// Tiles are laid end to end, 65536 bytes each, row by row at the full width of a tile. A box is laid
/// row by row, a row of BC being a row of blocks. Each pixel's samples are together.
#[derive(Clone, Copy)]
pub struct Data<'a>(pub(crate) DataKind<'a>);

impl fmt::Debug for Data<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Data").finish_non_exhaustive()
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum DataKind<'a> {
    Memory { bytes: &'a [u8], row_pitch: Option<u64> },
    Repeat(&'a [u8]),
    Runs(&'a Runs),
    Cells(&'a Cells),
    Unspecified,
}

impl<'a> Data<'a> {
    pub(crate) fn row_pitch(self) -> Option<u64> {
        if let DataKind::Memory { row_pitch, .. } = self.0 { row_pitch } else { None }
    }

    /// Rows that are tightly packed. Bytes past those that the call needs are ignored.
    pub const fn bytes(bytes: &'a [u8]) -> Self {
        Self(DataKind::Memory { bytes, row_pitch: None })
    }

    /// Rows that start `row_pitch` bytes apart. For whole tiles it must be the tile's own.
    pub const fn pitched(bytes: &'a [u8], row_pitch: u64) -> Self {
        Self(DataKind::Memory { bytes, row_pitch: Some(row_pitch) })
    }

    /// A pattern repeated for as long as the call needs. Tiles of one colour take no memory.
    pub const fn repeat(pattern: &'a [u8]) -> Self {
        Self(DataKind::Repeat(pattern))
    }

    /// Zeros, which take no memory.
    pub const fn zeros() -> Self {
        Self::repeat(&[0])
    }

    /// Some defined content, for a test that has no texel data. It takes no memory. It is neither zero
    /// nor one colour, and is the same in every tile, so it is never a `duplicate-write`.
    pub const fn unspecified() -> Self {
        Self(DataKind::Unspecified)
    }
}

/// What an untiled resource holds when it is created.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Initial<'a> {
    /// Nothing that may be read.
    Undefined,
    /// Zeros, which take no memory.
    Zeros,
    /// The bytes of each subresource, by its index. The entries of depth slices that a volume's mip lacks are ignored.
    Data(&'a [Data<'a>]),
}

/// Which [`Initial`] a creation has. The data itself follows in calls of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InitialKind {
    Undefined,
    Zeros,
    Data,
}

/// The data of a command: the caller's own, or a copy for a command that outlives its call.
#[derive(Clone, Debug)]
pub(crate) enum Payload<'a> {
    Borrowed(Data<'a>),
    Memory { bytes: Box<[u8]>, row_pitch: Option<u64> },
    Repeat(Box<[u8]>),
    Runs(Runs),
    Cells(Cells),
}

impl Payload<'_> {
    pub fn data(&self) -> Data<'_> {
        Data(match self {
            Self::Borrowed(data) => data.0,
            Self::Memory { bytes, row_pitch } => DataKind::Memory { bytes, row_pitch: *row_pitch },
            Self::Repeat(pattern) => DataKind::Repeat(pattern),
            Self::Runs(runs) => DataKind::Runs(runs),
            Self::Cells(cells) => DataKind::Cells(cells),
        })
    }

    pub fn owned(&self) -> Payload<'static> {
        match self.data().0 {
            DataKind::Memory { bytes, row_pitch } => Payload::Memory { bytes: bytes.into(), row_pitch },
            DataKind::Repeat(pattern) => Payload::Repeat(pattern.into()),
            DataKind::Runs(runs) => Payload::Runs(runs.clone()),
            DataKind::Cells(cells) => Payload::Cells(cells.clone()),
            DataKind::Unspecified => Payload::Borrowed(Data::unspecified()),
        }
    }
}

impl<'a, T: AsRef<[u8]> + ?Sized> From<&'a T> for Data<'a> {
    fn from(bytes: &'a T) -> Self {
        Self::bytes(bytes.as_ref())
    }
}
