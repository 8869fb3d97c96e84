//! The small values that pass between an interpreter and a draw.

use std::num::NonZeroU32;

/// A view that a draw samples or loads, from [`Draw::bind_view`](super::Draw::bind_view).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ViewSlot(pub(super) u32);

/// A resource whose bytes a draw reads or writes, from [`Draw::bind`](super::Draw::bind).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot(pub(super) u32);

/// How a draw uses a resource's bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Binding {
    /// It only reads them: vertices, indices, constants, arguments, or a raw or structured shader resource.
    Input,
    /// A shader reads and writes them through an unordered-access view.
    UnorderedAccess,
    /// They are colour, depth or stencil.
    Target,
}

/// Where a run of bytes starts. A row holds its texels in order, and a texel its samples.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Position {
    pub(super) subresource: u32,
    pub(super) x: u64,
    pub(super) y: u32,
    pub(super) skipped: u32,
}

impl Position {
    /// A byte of a buffer.
    #[inline]
    pub const fn byte(offset: u64) -> Self {
        Self { subresource: 0, x: offset, y: 0, skipped: 0 }
    }

    /// The first byte of a texel. In a BC format, `x` and `y` count blocks.
    #[inline]
    pub const fn texel([x, y]: [u32; 2], subresource: u32) -> Self {
        Self { subresource, x: x as u64, y, skipped: 0 }
    }

    /// This many bytes further along the row, as for a later sample of the texel, or its stencil.
    #[inline]
    pub const fn skip(self, bytes: u32) -> Self {
        Self { skipped: self.skipped.saturating_add(bytes), ..self }
    }
}

/// Who makes an access. The numbers mean what the interpreter likes: it turns them into words for a report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Origin {
    /// The shader, or the fixed part of the pipeline.
    pub stage: u32,
    /// The instruction, or the slot of a fixed part.
    pub instruction: u32,
    /// The vertex, pixel or thread.
    pub invocation: [u32; 4],
}

/// An access that met a NULL tile or bad texels. It breaks no rule until it is [blamed](super::Worker::blame).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Suspect(pub(super) NonZeroU32);

impl Suspect {
    /// A number that is never 0, for keeping beside a register's lane.
    #[inline]
    pub const fn to_bits(self) -> u32 {
        self.0.get()
    }

    /// The reverse of [`to_bits`](Self::to_bits). 0 gives `None`.
    #[inline]
    pub fn from_bits(bits: u32) -> Option<Self> {
        NonZeroU32::new(bits).map(Self)
    }
}

/// How far a suspect access went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Reach {
    /// Only some GPUs make it: it is in a helper lane, or in a pixel that failed the depth test. A NULL tile is
    /// `possible-null-access`, and nothing else is a fault.
    Possible,
    /// The GPU made it, and its value was thrown away. It breaks only the rules that may remove the device.
    Made,
    /// Its value reached an output, a store, an address or a branch. It breaks any rule.
    Used,
}

/// What one lane gets from a sample or a load.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fetched {
    /// Red, green, blue and alpha as a register holds them: integers from an integer format, and otherwise floats.
    pub bits: [u32; 4],
    /// Whether every texel that had weight was mapped: Tier 2's status.
    pub fully_mapped: bool,
    /// Set if the access may be a fault.
    pub suspect: Option<Suspect>,
    /// Bit `n` is set if component `n` came from bad texels. It is 0 without a suspect.
    pub bad_components: u8,
}
