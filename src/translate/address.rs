//! A translator's queries and results. Each is 8 bytes, so a batch is a plain array.

use std::fmt;

use super::hint::unlikely;
use crate::{
    report::Rule,
    types::{PoolId, PoolTile},
};

/// One sample of one texel. In a BC texture it stands for the block that holds the texel.
///
/// In memory it is four little-endian `u16`s: subresource, x, y and sample.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Texel([u8; 8]);

impl Texel {
    /// Sample 0 of texel (`x`, `y`). A value past 65,535 becomes 65,535, which no texture has.
    #[inline]
    pub const fn new(subresource: u32, x: u32, y: u32) -> Self {
        Self((saturate(subresource) | saturate(x) << 16 | saturate(y) << 32).to_le_bytes())
    }

    /// The same, with arguments that cannot be confused. [`TileCoord::at`](crate::TileCoord::at) takes them alike.
    #[inline]
    pub const fn at([x, y]: [u32; 2], subresource: u32) -> Self {
        Self::new(subresource, x, y)
    }

    /// Another sample of the same texel.
    #[inline]
    #[must_use]
    pub const fn with_sample(self, sample: u32) -> Self {
        Self((self.to_bits() & u64::MAX >> 16 | saturate(sample) << 48).to_le_bytes())
    }

    /// `mip + slice * mip_levels`.
    #[inline]
    pub const fn subresource(self) -> u32 {
        self.field(0)
    }

    /// The column, in texels of its mip.
    #[inline]
    pub const fn x(self) -> u32 {
        self.field(1)
    }

    /// The row, in texels of its mip.
    #[inline]
    pub const fn y(self) -> u32 {
        self.field(2)
    }

    /// 0 unless the texture is multisampled.
    #[inline]
    pub const fn sample(self) -> u32 {
        self.field(3)
    }

    #[inline]
    const fn field(self, nth: u32) -> u32 {
        (self.to_bits() >> (16 * nth)) as u16 as u32
    }

    #[inline]
    pub(super) const fn to_bits(self) -> u64 {
        u64::from_le_bytes(self.0)
    }

    /// Whether each field is below 2^15, and at most that of the texel whose bits are `last`.
    /// One subtraction compares all four: the lowest that is too large borrows, which sets its top bit.
    #[inline(always)]
    pub(super) const fn is_within(self, last: u64) -> bool {
        (last.wrapping_sub(self.to_bits()) | self.to_bits()) & 0x8000_8000_8000_8000 == 0
    }
}

impl fmt::Debug for Texel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "sample {} of texel ({}, {}) of subresource {}",
            self.sample(),
            self.x(),
            self.y(),
            self.subresource()
        )
    }
}

#[inline]
const fn saturate(value: u32) -> u64 {
    if value > u16::MAX as u32 { u16::MAX as u64 } else { value as u64 }
}

const TILE_SHIFT: u32 = 16;
const POOL_SHIFT: u32 = 40;

/// A byte of pool memory: a pool, a tile of it, and an offset in that tile's vendor layout.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Address(u64);

impl Address {
    /// The first byte of a tile.
    pub(crate) fn of(tile: PoolTile) -> Self {
        Self(u64::from(tile.pool.0) << POOL_SHIFT | u64::from(tile.index) << TILE_SHIFT)
    }

    /// The pool that holds the byte.
    #[inline]
    pub fn pool(self) -> PoolId {
        PoolId((self.0 >> POOL_SHIFT) as u32)
    }

    /// The tile that holds the byte.
    #[inline]
    pub fn tile(self) -> PoolTile {
        PoolTile { pool: self.pool(), index: (self.pool_offset() >> TILE_SHIFT) as u32 }
    }

    /// The bytes from the start of the tile.
    #[inline]
    pub fn offset(self) -> u32 {
        u32::from(self.0 as u16)
    }

    /// The bytes from the start of the pool.
    #[inline]
    pub fn pool_offset(self) -> u64 {
        self.0 & ((1 << POOL_SHIFT) - 1)
    }

    /// From the top: the pool's id in 24 bits, the tile in 24 and the offset in 16.
    #[inline]
    pub fn to_bits(self) -> u64 {
        self.0
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "byte {} of tile {} of pool {}", self.offset(), self.tile().index, self.pool().0)
    }
}

impl fmt::Debug for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Declares each fault with its code and its message, which is also its documentation.
macro_rules! faults {
    ($($fault:ident = $code:literal => $message:tt,)*) => {
        /// Why a texel or a buffer offset has no address.
        ///
        /// Bounds are judged first, in the order subresource, x, y, sample, and then the rules.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
        #[repr(u8)]
        #[non_exhaustive]
        pub enum Fault {
            $(#[doc = concat!("“", $message, "”")] #[error($message)] $fault = $code,)*
        }

        impl Fault {
            #[inline]
            fn from_code(code: u8) -> Self {
                match code {
                    $($code => Self::$fault,)*
                    _ => Self::NotTranslated,
                }
            }
        }
    };
}

faults! {
    NotTranslated = 0 => "no translator has written this result",
    Unmapped = 1 => "the tile is unmapped, which is legal on Tier 2 or with null-access off",
    NullAccess = 2 => "null-access: the tile is unmapped",
    PartialMipTail = 3 => "partial-mip-tail: some, but not all, of the packed tiles are mapped",
    ReleasedHeapAccess = 4 => "released-heap-access: the tile's heap was released",
    BufferTextureSwitch = 5 => "buffer-texture-switch: the pool tile now serves the other kind of resource",
    SubresourceOutOfBounds = 6 => "the texture has no such subresource",
    XOutOfBounds = 7 => "x is past the mip's width",
    YOutOfBounds = 8 => "y is past the mip's height",
    SampleOutOfBounds = 9 => "the texture has no such sample",
    OffsetOutOfBounds = 10 => "the offset is past the buffer's end",
    NotATexture = 11 => "a buffer has byte offsets, not texels",
    NotABuffer = 12 => "a texture has texels, not byte offsets",
}

const RULE_FAULTS: [(Rule, Fault); 4] = [
    (Rule::PartialMipTail, Fault::PartialMipTail),
    (Rule::NullAccess, Fault::NullAccess),
    (Rule::ReleasedHeapAccess, Fault::ReleasedHeapAccess),
    (Rule::BufferTextureSwitch, Fault::BufferTextureSwitch),
];

impl Fault {
    /// The rule that an access would break, if the fault is one of those.
    pub fn rule(self) -> Option<Rule> {
        RULE_FAULTS.into_iter().find_map(|(rule, fault)| (fault == self).then_some(rule))
    }

    pub(crate) fn of(broken: Rule) -> Option<Self> {
        RULE_FAULTS.into_iter().find_map(|(rule, fault)| (rule == broken).then_some(fault))
    }

    /// The fault as a [`Translation`] holds it: pool 0, and the code in the place of the tile.
    #[inline]
    pub(super) const fn to_bits(self) -> u32 {
        (self as u32) << TILE_SHIFT
    }
}

/// One result of a batch: an [`Address`] or a [`Fault`].
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Translation(pub(super) u64);

impl Translation {
    /// The address, or why there is none.
    #[inline]
    pub fn address(self) -> Result<Address, Fault> {
        if self.0 >= 1 << POOL_SHIFT {
            Ok(Address(self.0))
        } else {
            unlikely();
            Err(Fault::from_code((self.0 >> TILE_SHIFT) as u8))
        }
    }

    /// An address as [`Address::to_bits`] gives it. A fault has pool 0 and `fault as u8` for its
    /// tile; its offset is that of the texel, or 0 if out of bounds.
    #[inline]
    pub fn to_bits(self) -> u64 {
        self.0
    }

    /// The reverse of [`to_bits`](Self::to_bits), for bindings to other languages.
    #[inline]
    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }
}

impl From<Address> for Translation {
    #[inline]
    fn from(address: Address) -> Self {
        Self(address.0)
    }
}

impl From<Fault> for Translation {
    #[inline]
    fn from(fault: Fault) -> Self {
        Self(fault.to_bits().into())
    }
}

impl fmt::Debug for Translation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.address().fmt(f)
    }
}
